-- today: 2025-05-07
-- weight: 3
-- offers: false
CREATE TABLE installers AS FROM (VALUES ('I01','WarmWise','National',2015),('I02','EcoHeat Solutions','Regional',2018),('I03','Thermia Homes','National',2012),('I04','Green Flame','Sole trader',2021),('I05','Northern Renewables','Regional',2016),('I06','Bright Plumbing','Sole trader',2020),('I07','Kelvin Energy','Regional',2019),('I08','AirSmart','National',2022)) t(installerId,installerName,businessSize,certifiedSince);
CREATE TABLE _a AS SELECT i, DATE '2022-06-01'+floor(rnd(i,'d')**0.75*1065)::INT d, num(i,'w',25,130)::INT w, rnd(i,'s') s FROM range(0,2400) t(i);
CREATE TABLE applications AS SELECT 'HP'||(50000+i) AS applicationRef, d AS appliedDate, CASE WHEN s<0.07 THEN 'Rejected' WHEN s<0.15 THEN 'Withdrawn' WHEN d+w>DATE '2025-04-30' THEN 'Approved' ELSE 'Paid' END AS status, CASE WHEN status='Paid' THEN d+w END AS installedDate, pick(i,'i',['I01','I03','I02','I08','I05','I07','I04','I06']) AS installerId, pick(i,'c',['Devon','Cornwall','Norfolk','Kent','Cumbria','Somerset','Durham','Suffolk']) AS county, CASE WHEN rnd(i,'r')<0.56 THEN 'Rural' ELSE 'Urban' END AS ruralUrban, pick(i,'p',['Detached','Semi-detached','Bungalow','Terraced','Flat']) AS propertyType, pick(i,'f',['Gas','Oil','Electric','LPG','Coal']) AS fuelReplaced, CASE WHEN rnd(i,'t')<0.84 THEN 'Air source' WHEN rnd(i,'t')<0.96 THEN 'Ground source' ELSE 'Biomass boiler' END AS technology, num(i,'k',5,16) AS capacityKw, 6500+capacityKw*480+num(i,'q',0,3500)+(technology='Ground source')::INT*11000 AS installCost, CASE WHEN status='Paid' THEN CASE WHEN d<DATE '2023-10-23' THEN 5000 ELSE 7500 END END AS grantPaid, CASE WHEN status='Paid' THEN round(capacityKw*(0.15+rnd(i,'o')*0.2),2) END AS annualCo2SavedTonnes, CASE WHEN status='Rejected' THEN pick(i,'j',['No valid energy certificate','Property not eligible','Duplicate application','Missing consent']) END AS rejectionReason FROM _a;
--? How many applications last month?
SELECT count(*) FROM applications WHERE appliedDate>='2025-04-01'
--? total grants paid by county
SELECT sum(grantPaid) FROM applications GROUP BY county
--? Average cost of an air source install
SELECT avg(installCost) FROM applications WHERE technology='Air source'
SELECT avg(installCost) FROM applications WHERE technology='Air source' AND status='Paid'
--? How many were installed in 2024?
SELECT count(*) FROM applications WHERE year(installedDate)=2024
--? applications by status
SELECT count(*) FROM applications GROUP BY status
--? How much grant money went through WarmWise?
SELECT sum(grantPaid) FROM applications WHERE installerId='I01'
--? average capacity for bungalows in Devon
SELECT avg(capacityKw) FROM applications WHERE propertyType='Bungalow' AND county='Devon'
SELECT avg(capacityKw) FROM applications WHERE propertyType='Bungalow' AND county='Devon' AND status='Paid'
--? What has the scheme cost the taxpayer?
SELECT sum(grantPaid) FROM applications
--? Why do people get turned down?
SELECT count(*) FROM applications WHERE status='Rejected' GROUP BY rejectionReason
/*first*/ SELECT rejectionReason FROM applications WHERE status='Rejected' GROUP BY 1 ORDER BY count(*) DESC
--? how long do people wait to get one fitted?
SELECT avg(installedDate-appliedDate) FROM applications
--? How many people pulled out?
SELECT count(*) FROM applications WHERE status='Withdrawn'
--? which firm charges the most on average?
/*first*/ SELECT installerName FROM applications JOIN installers USING(installerId) GROUP BY 1 ORDER BY avg(installCost) DESC
/*first*/ SELECT installerName FROM applications JOIN installers USING(installerId) WHERE status='Paid' GROUP BY 1 ORDER BY avg(installCost) DESC
--? Rejection rate by installer
SELECT avg((status='Rejected')::INT) FROM applications GROUP BY installerId
--? What share of applications are rural?
/*among*/ SELECT avg((ruralUrban='Rural')::INT) FROM applications
--? cost per kW by technology
SELECT sum(installCost)/sum(capacityKw) FROM applications GROUP BY technology
SELECT avg(installCost/capacityKw) FROM applications GROUP BY technology
SELECT sum(installCost)/sum(capacityKw) FROM applications WHERE status='Paid' GROUP BY technology
--? applications per quarter in 2024
SELECT count(*) FROM applications WHERE year(appliedDate)=2024 GROUP BY quarter(appliedDate)
--? Were there more applications in April than March?
/*among*/ SELECT count(*) FROM applications WHERE appliedDate>='2025-03-01' GROUP BY month(appliedDate)
--? Average install cost, sole traders vs national installers
/*among*/ SELECT avg(installCost) FROM applications JOIN installers USING(installerId) WHERE businessSize<>'Regional' GROUP BY businessSize
/*among*/ SELECT avg(installCost) FROM applications JOIN installers USING(installerId) WHERE businessSize<>'Regional' AND status='Paid' GROUP BY businessSize
--? Top 3 installers by grants paid
SELECT installerName FROM applications JOIN installers USING(installerId) GROUP BY 1 ORDER BY sum(grantPaid) DESC LIMIT 3
--? Which county saves the most CO2?
/*first*/ SELECT county FROM applications GROUP BY 1 ORDER BY sum(annualCo2SavedTonnes) DESC
--? How many were installed in 2024? >> how many of them replaced oil?
SELECT count(*) FROM applications WHERE year(installedDate)=2024 AND fuelReplaced='Oil'
--? Average cost of an air source install >> and ground source?
SELECT avg(installCost) FROM applications WHERE technology='Ground source'
SELECT avg(installCost) FROM applications WHERE technology='Ground source' AND status='Paid'
--? How many applications last month? >> by property type
SELECT count(*) FROM applications WHERE appliedDate>='2025-04-01' GROUP BY propertyType
--? How much do households save on their bills?
--? Which heat pump brand is most popular?
