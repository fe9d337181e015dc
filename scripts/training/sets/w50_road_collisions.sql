-- today: 2025-01-15
CREATE TABLE crashes AS SELECT 900000+i AS CRASH_ID, DATE '2021-01-01'+num(i,'d',0,1460)::INT AS CRASH_DATE, num(i,'h',0,12)+num(i,'h2',0,11) AS CRASH_HOUR, pick(i,'t',['Fairview','Oakdale','Milton','Greenport','Ashby']) AS TOWN, pick(i,'r',['Route 9','Main St','I-84','Harbor Blvd','Ridge Rd','College Ave']) AS ROADWAY, CASE ROADWAY WHEN 'I-84' THEN 65 WHEN 'Route 9' THEN 45 WHEN 'Main St' THEN 25 ELSE 35 END AS POSTED_SPEED, pick(i,'m',['Rear End','Angle','Sideswipe','Fixed Object','Head On']) AS MANNER, if(month(CRASH_DATE) IN (12,1,2),pick(i,'w',['Dry','Snow/Ice','Wet']),pick(i,'w',['Dry','Dry','Wet'])) AS SURFACE, if(CRASH_HOUR BETWEEN 7 AND 18,'Daylight','Dark') AS LIGHT_COND, if(rnd(i,'a')<.09,'Y','N') AS ALCOHOL_FLG, if(rnd(i,'s')<.22,'Y','N') AS SPEEDING_FLG, if(rnd(i,'hr')<.07,'Y','N') AS HIT_RUN_FLG, if(MANNER='Fixed Object',1,pick(i,'v',[2,2,3,4])) AS NUM_VEH, num(i,'e',5,160)*50*NUM_VEH AS EST_DAMAGE FROM range(1400) t(i);
CREATE TABLE persons AS SELECT CRASH_ID, n AS PERSON_NO, if(n=1,'Driver',pick(k,'t',['Driver','Passenger','Passenger','Pedestrian','Bicyclist'])) AS PERSON_TYPE, num(k,'a',if(PERSON_TYPE='Driver',16,4),84) AS AGE, pick(k,'s',['M','F']) AS SEX, if(PERSON_TYPE IN ('Driver','Passenger'),if(rnd(k,'b')<.87,'Belted','None'),NULL) AS RESTRAINT, CASE WHEN rnd(k,'i')<if(RESTRAINT='Belted',.01,.06) THEN 'Fatal' WHEN rnd(k,'i')<.1 THEN 'Serious' WHEN rnd(k,'i')<.38 THEN 'Minor' ELSE 'No Injury' END AS INJURY, if(INJURY IN ('Fatal','Serious') OR INJURY='Minor' AND rnd(k,'e')<.3,'Y','N') AS EMS_TRANSPORT FROM (SELECT CRASH_ID,n,CRASH_ID*10+n k FROM crashes,range(1,4) t(n) WHERE n<=num(CRASH_ID,'n',1,3));
--? How many crashes last year?
SELECT count(*) FROM crashes WHERE year(CRASH_DATE)=2024
--? crashes by town
SELECT count(*) FROM crashes GROUP BY TOWN
--? rear end crashes on Route 9
SELECT count(*) FROM crashes WHERE MANNER='Rear End' AND ROADWAY='Route 9'
--? Total damage in December
SELECT sum(EST_DAMAGE) FROM crashes WHERE CRASH_DATE>='2024-12-01'
--? average age of drivers
SELECT avg(AGE) FROM persons WHERE PERSON_TYPE='Driver'
--? How many serious injuries in Oakdale?
SELECT count(*) FROM persons JOIN crashes USING(CRASH_ID) WHERE INJURY='Serious' AND TOWN='Oakdale'
--? how many crashes involved a pedestrian
SELECT count(DISTINCT CRASH_ID) FROM persons WHERE PERSON_TYPE='Pedestrian'
--? How many people died on our roads in 2023?
SELECT count(*) FROM persons JOIN crashes USING(CRASH_ID) WHERE INJURY='Fatal' AND year(CRASH_DATE)=2023
--? drunk driving accidents last year
SELECT count(*) FROM crashes WHERE ALCOHOL_FLG='Y' AND year(CRASH_DATE)=2024
--? Which street is our worst blackspot?
/*first*/ SELECT ROADWAY FROM crashes GROUP BY 1 ORDER BY count(*) DESC
--? how many were taken away by ambulance
SELECT count(*) FROM persons WHERE EMS_TRANSPORT='Y'
--? How many people on bikes got hurt?
SELECT count(*) FROM persons WHERE PERSON_TYPE='Bicyclist' AND INJURY<>'No Injury'
SELECT count(*) FROM persons WHERE PERSON_TYPE='Bicyclist' AND INJURY IN ('Minor','Serious')
--? What percent of crashes involve speeding?
/*among*/ SELECT avg((SPEEDING_FLG='Y')::INT) FROM crashes
--? hit and run rate by town
SELECT avg((HIT_RUN_FLG='Y')::INT) FROM crashes GROUP BY TOWN
--? share of passengers wearing a seat belt
/*among*/ SELECT avg((RESTRAINT='Belted')::INT) FROM persons WHERE PERSON_TYPE='Passenger'
--? Fatalities by year
SELECT count(*) FROM persons JOIN crashes USING(CRASH_ID) WHERE INJURY='Fatal' GROUP BY year(CRASH_DATE)
--? Were there fewer crashes in 2024 than 2021?
/*among*/ SELECT count(*) FROM crashes WHERE year(CRASH_DATE) IN (2021,2024) GROUP BY year(CRASH_DATE)
--? average damage wet vs dry
/*among*/ SELECT avg(EST_DAMAGE) FROM crashes WHERE SURFACE IN ('Wet','Dry') GROUP BY SURFACE
--? Which day of the week has the most crashes?
/*first*/ SELECT dayname(CRASH_DATE) FROM crashes GROUP BY 1 ORDER BY count(*) DESC
--? top 3 roads by damage
SELECT ROADWAY FROM crashes GROUP BY 1 ORDER BY sum(EST_DAMAGE) DESC LIMIT 3
--? How many crashes last year? >> only after dark
SELECT count(*) FROM crashes WHERE year(CRASH_DATE)=2024 AND LIGHT_COND='Dark'
--? How many serious injuries in Oakdale? >> what about Milton
SELECT count(*) FROM persons JOIN crashes USING(CRASH_ID) WHERE INJURY='Serious' AND TOWN='Milton'
--? rear end crashes on Route 9 >> per year
SELECT count(*) FROM crashes WHERE MANNER='Rear End' AND ROADWAY='Route 9' GROUP BY year(CRASH_DATE)
--? Which make of car crashes most?
--? how many drivers were texting
