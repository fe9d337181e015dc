-- today: 2024-04-02
-- weight: 3
CREATE TABLE _n AS SELECT s, DATE '2023-04-01'+n::INT d, s||'-'||n k, [180,120,64,90,40,150,55,76][s] cap, floor(rnd(k,'u')**3*9)::INT un, least(cap-un,round((cap-un)*([.95,.9,.93,.82,.74,.96,.8,.86][s]+(month(d) IN (12,1,2))::INT*.06+(rnd(k,'o')-.5)*.14)))::INT occ FROM range(1,9) r(s), range(366) q(n);
CREATE TABLE daily_shelter_overnight_service_occupancy AS SELECT row_number() OVER (ORDER BY d,s) "_id", d OCCUPANCY_DATE, ['CITY HOUSING SERVICES','GOOD SHEPHERD MINISTRIES','YWCA METRO','GOOD SHEPHERD MINISTRIES','COVENANT OUTREACH','CITY HOUSING SERVICES','YWCA METRO','COVENANT OUTREACH'][s] ORGANIZATION_NAME, 1000+s*7 LOCATION_ID, ['SEATON HOUSE','HARBOUR LIGHT','ROSEWOOD PLACE','GATEWAY LODGE','SECOND BASE','BIRCHMOUNT RESIDENCE','WILLOW CENTRE','JUNCTION HALL'][s] LOCATION_NAME, ['MEN','MIXED ADULT','WOMEN','MEN','YOUTH','FAMILIES','WOMEN','MIXED ADULT'][s] SECTOR, CASE WHEN s IN (4,5,7) THEN 'TRANSITIONAL' ELSE 'EMERGENCY' END PROGRAM_MODEL, cap CAPACITY_FUNDING_BED, cap-un CAPACITY_ACTUAL_BED, occ OCCUPIED_BEDS, cap-un-occ UNOCCUPIED_BEDS, un UNAVAILABLE_BEDS, round(100*occ/(cap-un),2) OCCUPANCY_RATE_BEDS, num(k,'i',0,cap//20) NEW_ADMISSIONS, floor(rnd(k,'h')**4*3)::INT DISCHARGES_TO_PERMANENT_HOUSING, CASE WHEN occ=cap-un THEN num(k,'t',1,14) ELSE 0 END UNACCOMMODATED_REQUESTS, CASE WHEN month(d) IN (12,1,2) AND rnd(d,'c')<.35 THEN 'Y' ELSE 'N' END EXTREME_COLD_ALERT FROM _n;
--? How many beds were occupied on March 31?
SELECT sum(OCCUPIED_BEDS) FROM daily_shelter_overnight_service_occupancy WHERE OCCUPANCY_DATE='2024-03-31'
--? new intakes last month
SELECT sum(NEW_ADMISSIONS) FROM daily_shelter_overnight_service_occupancy WHERE OCCUPANCY_DATE>='2024-03-01'
--? Average occupancy rate by shelter
SELECT avg(OCCUPANCY_RATE_BEDS) FROM daily_shelter_overnight_service_occupancy GROUP BY LOCATION_NAME
SELECT sum(OCCUPIED_BEDS)/sum(CAPACITY_ACTUAL_BED) FROM daily_shelter_overnight_service_occupancy GROUP BY LOCATION_NAME
--? how many shelters do we have
SELECT count(DISTINCT LOCATION_NAME) FROM daily_shelter_overnight_service_occupancy
--? youth admissions this year
SELECT sum(NEW_ADMISSIONS) FROM daily_shelter_overnight_service_occupancy WHERE SECTOR='YOUTH' AND year(OCCUPANCY_DATE)=2024
--? How many funded beds does Seaton House have?
SELECT DISTINCT CAPACITY_FUNDING_BED FROM daily_shelter_overnight_service_occupancy WHERE LOCATION_NAME='SEATON HOUSE'
--? average empty beds at Gateway Lodge in February
SELECT avg(UNOCCUPIED_BEDS) FROM daily_shelter_overnight_service_occupancy WHERE LOCATION_NAME='GATEWAY LODGE' AND month(OCCUPANCY_DATE)=2
--? Total bed nights by operator
SELECT sum(OCCUPIED_BEDS) FROM daily_shelter_overnight_service_occupancy GROUP BY ORGANIZATION_NAME
--? How many people did we turn away in January?
SELECT sum(UNACCOMMODATED_REQUESTS) FROM daily_shelter_overnight_service_occupancy WHERE month(OCCUPANCY_DATE)=1
--? how many folks got a home of their own this year
SELECT sum(DISCHARGES_TO_PERMANENT_HOUSING) FROM daily_shelter_overnight_service_occupancy WHERE year(OCCUPANCY_DATE)=2024
--? Which site is the most crowded?
/*first*/ SELECT LOCATION_NAME FROM daily_shelter_overnight_service_occupancy GROUP BY 1 ORDER BY avg(OCCUPANCY_RATE_BEDS) DESC
--? how many nights was Harbour Light completely full
SELECT count(*) FROM daily_shelter_overnight_service_occupancy WHERE LOCATION_NAME='HARBOUR LIGHT' AND UNOCCUPIED_BEDS=0
--? What share of admissions are to women's shelters?
/*among*/ SELECT sum(NEW_ADMISSIONS) FILTER(SECTOR='WOMEN')/sum(NEW_ADMISSIONS) FROM daily_shelter_overnight_service_occupancy
--? percent of funded beds out of service last month
/*among*/ SELECT sum(UNAVAILABLE_BEDS)/sum(CAPACITY_FUNDING_BED) FROM daily_shelter_overnight_service_occupancy WHERE OCCUPANCY_DATE>='2024-03-01'
--? occupancy rate during cold alerts
/*among*/ SELECT avg(OCCUPANCY_RATE_BEDS) FROM daily_shelter_overnight_service_occupancy WHERE EXTREME_COLD_ALERT='Y'
/*among*/ SELECT sum(OCCUPIED_BEDS)/sum(CAPACITY_ACTUAL_BED) FROM daily_shelter_overnight_service_occupancy WHERE EXTREME_COLD_ALERT='Y'
--? Admissions by month
SELECT sum(NEW_ADMISSIONS) FROM daily_shelter_overnight_service_occupancy GROUP BY month(OCCUPANCY_DATE)
--? emergency vs transitional occupancy rate
/*among*/ SELECT avg(OCCUPANCY_RATE_BEDS) FROM daily_shelter_overnight_service_occupancy GROUP BY PROGRAM_MODEL
/*among*/ SELECT sum(OCCUPIED_BEDS)/sum(CAPACITY_ACTUAL_BED) FROM daily_shelter_overnight_service_occupancy GROUP BY PROGRAM_MODEL
--? Did we admit more people in March than in February?
/*among*/ SELECT sum(NEW_ADMISSIONS) FROM daily_shelter_overnight_service_occupancy WHERE OCCUPANCY_DATE>='2024-02-01' GROUP BY month(OCCUPANCY_DATE)
--? Which shelter moved the most people into housing?
/*first*/ SELECT LOCATION_NAME FROM daily_shelter_overnight_service_occupancy GROUP BY 1 ORDER BY sum(DISCHARGES_TO_PERMANENT_HOUSING) DESC
--? top 3 shelters by admissions in 2023
SELECT LOCATION_NAME FROM daily_shelter_overnight_service_occupancy WHERE year(OCCUPANCY_DATE)=2023 GROUP BY 1 ORDER BY sum(NEW_ADMISSIONS) DESC LIMIT 3
--? new intakes last month >> by sector
SELECT sum(NEW_ADMISSIONS) FROM daily_shelter_overnight_service_occupancy WHERE OCCUPANCY_DATE>='2024-03-01' GROUP BY SECTOR
--? How many beds were occupied on March 31? >> and how many were free?
SELECT sum(UNOCCUPIED_BEDS) FROM daily_shelter_overnight_service_occupancy WHERE OCCUPANCY_DATE='2024-03-31'
--? youth admissions this year >> what about families
SELECT sum(NEW_ADMISSIONS) FROM daily_shelter_overnight_service_occupancy WHERE SECTOR='FAMILIES' AND year(OCCUPANCY_DATE)=2024
--? How many of our clients are veterans?
--? cost per bed per night
