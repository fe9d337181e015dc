-- today: 2025-02-03
CREATE TABLE _l AS SELECT i,DATE '2019-01-02'+num(i,'a',0,2220)::INT AS a,a+num(i,'w',12,120)::INT AS b,pick(i,'t',[1,2,3,4,5,6]) AS k,CASE WHEN b>DATE '2025-01-31' THEN 'Pending' WHEN rnd(i,'x')<.07 THEN 'Denied' END AS p,(b+to_years(num(i,'y',2,5)::INT))::DATE AS e,pick(i,'c',[1,2,3,4,5,6,7,8]) AS c FROM range(0,1400) t(i);
CREATE TABLE Liquor_Licenses AS SELECT 'LQ-'||(40000+i) AS "License Number",['Alder','Baxter','Cobalt','Dunmore','Everly','Foxglove','Granite','Hollis','Ironwood','Jasper','Kinsey','Larkin','Meridian','Norwood','Osprey','Pioneer','Quarry','Redfern','Summit','Tamarack'][1+floor(rnd(i,'o')**1.6*20)::INT]||' '||pick(i,'o2',['Hospitality LLC','Group Inc','Holdings LLC','Beverage Co','Partners LP','Ventures LLC','Brands Inc','Enterprises']) AS "Licensee Name",['Restaurant','Tavern','Package Store','Brewery','Winery','Caterer'][k] AS "License Type",coalesce(p,CASE WHEN rnd(i,'r')<.04 THEN 'Revoked' WHEN e<DATE '2025-02-01' THEN 'Expired' WHEN rnd(i,'s')<.05 THEN 'Suspended' ELSE 'Active' END) AS "License Status",['Portland','Eugene','Salem','Bend','Gresham','Medford','Springfield','Ashland'][c] AS City,['Multnomah','Lane','Marion','Deschutes','Multnomah','Jackson','Lane','Jackson'][c] AS County,[97205,97401,97301,97701,97030,97501,97477,97520][c] AS ZIP,a AS "Application Date",CASE WHEN p IS NULL THEN b END AS "Issue Date",CASE WHEN p IS NULL THEN e END AS "Expiration Date",[150,250,200,300,300,100][k] AS "Application Fee",[800,1400,950,600,500,350][k]+num(i,'f',0,12)*25 AS "Annual Fee",CASE WHEN k IN (1,2,4) THEN num(i,'q',20,480) END AS "Max Occupancy",CASE WHEN k<>3 AND rnd(i,'u')<.4 THEN 'Y' ELSE 'N' END AS "Outdoor Seating",CASE WHEN rnd(i,'v')<.7 THEN 'Y' ELSE 'N' END AS "Sunday Sales",CASE WHEN p IS NULL THEN floor(rnd(i,'z')**5*6)::INT ELSE 0 END AS "Violations Count" FROM _l;
--? how many active licenses
SELECT count(*) FROM Liquor_Licenses WHERE "License Status"='Active'
--? licences by type
SELECT count(*) FROM Liquor_Licenses GROUP BY "License Type"
--? licenses issued in 2023
SELECT count(*) FROM Liquor_Licenses WHERE year("Issue Date")=2023
--? which city has the most breweries
/*first*/ SELECT City FROM Liquor_Licenses WHERE "License Type"='Brewery' GROUP BY 1 ORDER BY count(*) DESC
--? total annual fees from active licenses by county
SELECT sum("Annual Fee") FROM Liquor_Licenses WHERE "License Status"='Active' GROUP BY County
--? status of LQ-40217
SELECT "License Status" FROM Liquor_Licenses WHERE "License Number"='LQ-40217'
--? average occupancy of taverns
SELECT avg("Max Occupancy") FROM Liquor_Licenses WHERE "License Type"='Tavern'
--? who holds the most licenses
/*first*/ SELECT "Licensee Name" FROM Liquor_Licenses GROUP BY 1 ORDER BY count(*) DESC
--? how many expire next month
SELECT count(*) FROM Liquor_Licenses WHERE strftime("Expiration Date",'%Y-%m')='2025-03'
SELECT count(*) FROM Liquor_Licenses WHERE strftime("Expiration Date",'%Y-%m')='2025-03' AND "License Status"='Active'
--? list the suspended licenses in Portland
SELECT "License Number" FROM Liquor_Licenses WHERE "License Status"='Suspended' AND City='Portland'
SELECT "Licensee Name" FROM Liquor_Licenses WHERE "License Status"='Suspended' AND City='Portland'
--? How many restaurants have outdoor seating?
SELECT count(*) FROM Liquor_Licenses WHERE "License Type"='Restaurant' AND "Outdoor Seating"='Y'
SELECT count(*) FROM Liquor_Licenses WHERE "License Type"='Restaurant' AND "Outdoor Seating"='Y' AND "License Status"='Active'
--? top 3 cities by violations
SELECT City FROM Liquor_Licenses GROUP BY 1 ORDER BY sum("Violations Count") DESC LIMIT 3
--? application fees in 2024
SELECT sum("Application Fee") FROM Liquor_Licenses WHERE year("Application Date")=2024
--? date of the oldest pending application
SELECT min("Application Date") FROM Liquor_Licenses WHERE "License Status"='Pending'
/*first*/ SELECT "Application Date" FROM Liquor_Licenses WHERE "License Status"='Pending' ORDER BY 1
--? denial rate by license type
SELECT avg(("License Status"='Denied')::INT) FROM Liquor_Licenses GROUP BY "License Type"
SELECT avg(("License Status"='Denied')::INT) FROM Liquor_Licenses WHERE "License Status"<>'Pending' GROUP BY "License Type"
--? applications per year trend
SELECT count(*) FROM Liquor_Licenses GROUP BY year("Application Date")
--? what share of package stores can sell on sundays
/*among*/ SELECT avg(("Sunday Sales"='Y')::INT) FROM Liquor_Licenses WHERE "License Type"='Package Store'
/*among*/ SELECT avg(("Sunday Sales"='Y')::INT) FROM Liquor_Licenses WHERE "License Type"='Package Store' AND "License Status"='Active'
--? Eugene vs Salem active licenses
/*among*/ SELECT count(*) FROM Liquor_Licenses WHERE "License Status"='Active' AND City IN ('Eugene','Salem') GROUP BY City
--? violations per license by county
SELECT avg("Violations Count") FROM Liquor_Licenses GROUP BY County
SELECT avg("Violations Count") FROM Liquor_Licenses WHERE "Issue Date" IS NOT NULL GROUP BY County
--? percent change in licenses issued 2022 to 2024
/*among*/ SELECT count(*) FILTER(year("Issue Date")=2024)/count(*) FILTER(year("Issue Date")=2022)-1 FROM Liquor_Licenses
--? how long does it take from application to issue on average
SELECT avg("Issue Date"-"Application Date") FROM Liquor_Licenses
--? how many took over 90 days to be issued
SELECT count(*) FROM Liquor_Licenses WHERE "Issue Date"-"Application Date">90
--? number of licensees with licenses in at least 5 cities
SELECT count(*) FROM (SELECT 1 FROM Liquor_Licenses GROUP BY "Licensee Name" HAVING count(DISTINCT City)>=5)
SELECT count(*) FROM (SELECT 1 FROM Liquor_Licenses WHERE "Issue Date" IS NOT NULL GROUP BY "Licensee Name" HAVING count(DISTINCT City)>=5)
--? do bigger venues get more violations
/*among*/ SELECT corr("Max Occupancy","Violations Count") FROM Liquor_Licenses
--? how many active licenses >> in Lane county
SELECT count(*) FROM Liquor_Licenses WHERE "License Status"='Active' AND County='Lane'
--? licenses issued in 2023 >> split by type
SELECT count(*) FROM Liquor_Licenses WHERE year("Issue Date")=2023 GROUP BY "License Type"
--? average occupancy of taverns >> and restaurants?
SELECT avg("Max Occupancy") FROM Liquor_Licenses WHERE "License Type"='Restaurant'
--? most common reason for revocation
--? gallons of beer sold by breweries
--? licenses per 1000 residents by city
