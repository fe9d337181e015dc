-- today: 2025-02-03
-- offers: false
CREATE TABLE units AS SELECT 'U'||(100+i) AS unitNo, pick(i,'f',['Canal Street','Northgate','Mill Lane','Station Yard']) AS facility, pick(i,'s',[50,25,100,75,150,200]) AS sizeSqFt, pick(i,'l',['Ground','First','Second']) AS floorLevel, rnd(i,'c')<0.35 AS climateControlled, round(sizeSqFt*(1.3+rnd(i,'r')*0.4)+climateControlled::INT*20) AS listRent, CASE WHEN rnd(i,'o')<0.79 THEN 'Occupied' WHEN rnd(i,'p')<0.75 THEN 'Vacant' ELSE 'Repair' END AS status, CASE WHEN status='Occupied' THEN pick(i,'t',['Household','Business','Student']) END AS tenantType, CASE WHEN status='Occupied' THEN DATE '2019-01-01'+num(i,'d',0,2220)::INT END AS moveInDate, CASE WHEN status='Occupied' THEN round(listRent*pick(i,'x',[1,1,0.9,0.8]),2) END AS monthlyRent, CASE WHEN status='Occupied' THEN CASE WHEN rnd(i,'a')<0.13 THEN round(monthlyRent*num(i,'m',1,4),2) ELSE 0 END END AS arrears, CASE WHEN status='Occupied' THEN CASE WHEN rnd(i,'y')<0.62 THEN 'Yes' ELSE 'No' END END AS autopay, CASE WHEN status='Occupied' THEN pick(i,'h',['Google','Drive-by','Referral','Facebook']) END AS leadSource FROM range(1,861) t(i);
--? how many units have we got
SELECT count(*) FROM units
--? monthly rent by facility
SELECT sum(monthlyRent) FROM units GROUP BY facility
--? vacant units at Northgate, how many
SELECT count(*) FROM units WHERE facility='Northgate' AND status='Vacant'
--? total arrears
SELECT sum(arrears) FROM units
--? how big is U417
SELECT sizeSqFt FROM units WHERE unitNo='U417'
--? average list rent for a 100 sq ft unit
SELECT avg(listRent) FROM units WHERE sizeSqFt=100
--? move ins last year
SELECT count(*) FROM units WHERE year(moveInDate)=2024
--? tenants by type
SELECT count(*) FROM units WHERE status='Occupied' GROUP BY tenantType
--? how many people are behind on rent
SELECT count(*) FROM units WHERE arrears>0
--? how much space is sitting empty
SELECT sum(sizeSqFt) FROM units WHERE status='Vacant'
SELECT sum(sizeSqFt) FROM units WHERE status<>'Occupied'
--? how do most customers find us
/*first*/ SELECT leadSource FROM units WHERE leadSource IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? how many pay less than list
SELECT count(*) FROM units WHERE monthlyRent<listRent
--? what would the vacant ones bring in a month if we let them all
SELECT sum(listRent) FROM units WHERE status='Vacant'
--? which units are being fixed at Mill Lane
SELECT unitNo FROM units WHERE status='Repair' AND facility='Mill Lane'
--? occupancy
/*among*/ SELECT avg((status='Occupied')::INT) FROM units
/*among*/ SELECT sum(sizeSqFt) FILTER (status='Occupied')/sum(sizeSqFt) FROM units
--? what % of tenants are on autopay
/*among*/ SELECT avg((autopay='Yes')::INT) FROM units
--? rent per square foot on the let units
/*among*/ SELECT sum(monthlyRent)/sum(sizeSqFt) FROM units WHERE status='Occupied'
/*among*/ SELECT avg(monthlyRent/sizeSqFt) FROM units
--? vacancy rate by floor
SELECT avg((status='Vacant')::INT) FROM units GROUP BY floorLevel
--? do climate controlled units rent for more
/*among*/ SELECT avg(monthlyRent) FROM units GROUP BY climateControlled
/*among*/ SELECT avg(listRent) FROM units GROUP BY climateControlled
--? who owes more in total, students or businesses
/*among*/ SELECT sum(arrears) FROM units WHERE tenantType IN ('Student','Business') GROUP BY tenantType
--? Canal Street v Station Yard occupancy rate
/*among*/ SELECT avg((status='Occupied')::INT) FROM units WHERE facility IN ('Canal Street','Station Yard') GROUP BY facility
--? 3 units with the biggest arrears
SELECT unitNo FROM units ORDER BY arrears DESC NULLS LAST LIMIT 3
--? which site is fullest
/*first*/ SELECT facility FROM units GROUP BY 1 ORDER BY avg((status='Occupied')::INT) DESC
--? most common unit size
/*first*/ SELECT sizeSqFt FROM units GROUP BY 1 ORDER BY count(*) DESC
--? current tenants by the year they moved in
SELECT count(*) FROM units WHERE moveInDate IS NOT NULL GROUP BY year(moveInDate)
--? how many vacant units >> just ground floor
SELECT count(*) FROM units WHERE status='Vacant' AND floorLevel='Ground'
--? average rent paid by businesses >> households?
SELECT avg(monthlyRent) FROM units WHERE tenantType='Household'
--? arrears by facility >> for those not on autopay
SELECT sum(arrears) FROM units WHERE autopay='No' GROUP BY facility
--? how many moved out last month
--? what do we spend on google ads
