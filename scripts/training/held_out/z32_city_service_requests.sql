-- today: 2024-08-02
CREATE TABLE requests AS SELECT 'SR24-'||(10000+i) SR_NUMBER, DATE '2023-01-01'+num(i,'d',0,577)::INT OPENED_DATE, pick(i,'t',['Pothole','Missed Trash Pickup','Graffiti','Noise Complaint','Streetlight Out','Abandoned Vehicle','Rodent Sighting']) REQUEST_TYPE, CASE WHEN REQUEST_TYPE IN ('Pothole','Streetlight Out') THEN 'Transportation' WHEN REQUEST_TYPE IN ('Noise Complaint','Abandoned Vehicle') THEN 'Police' ELSE 'Sanitation' END DEPARTMENT, pick(i,'n',['Downtown','Eastside','Hillcrest','Riverbend','Oak Park','Westlake']) NEIGHBORHOOD, num(NEIGHBORHOOD,'w',1,9) COUNCIL_DISTRICT, pick(i,'c',['Phone','Mobile App','Web','Email']) SOURCE, pick(i,'p',['3 - Routine','3 - Routine','2 - Elevated','1 - Urgent']) PRIORITY, if(DEPARTMENT='Transportation',14,7) TARGET_DAYS, if(rnd(i,'o')<0.04,NULL,nullif(least(OPENED_DATE+floor(rnd(i,'l')**2*TARGET_DAYS*2)::INT,DATE '2024-08-01'),DATE '2024-08-01')) CLOSED_DATE, if(CLOSED_DATE IS NULL,'Open','Closed') STATUS, CLOSED_DATE-OPENED_DATE DAYS_TO_CLOSE, CASE WHEN DAYS_TO_CLOSE<=TARGET_DAYS THEN 'Y' WHEN DAYS_TO_CLOSE>TARGET_DAYS THEN 'N' END MET_TARGET, num(i,'a',10,2400)||' '||pick(i,'s',['MAIN ST','CEDAR AVE','MILL RD','PARK BLVD']) STREET_ADDRESS FROM range(3000) t(i);
--? How many requests came in last month?
SELECT count(*) FROM requests WHERE OPENED_DATE>='2024-07-01'
--? requests by type
SELECT count(*) FROM requests GROUP BY REQUEST_TYPE
--? How many are still open?
SELECT count(*) FROM requests WHERE STATUS='Open'
--? potholes in Hillcrest this year
SELECT count(*) FROM requests WHERE REQUEST_TYPE='Pothole' AND NEIGHBORHOOD='Hillcrest' AND year(OPENED_DATE)=2024
--? Average days to close by department
SELECT avg(DAYS_TO_CLOSE) FROM requests GROUP BY DEPARTMENT
--? urgent requests in 2023
SELECT count(*) FROM requests WHERE PRIORITY='1 - Urgent' AND year(OPENED_DATE)=2023
--? How many did we close in June 2024?
SELECT count(*) FROM requests WHERE CLOSED_DATE BETWEEN '2024-06-01' AND '2024-06-30'
--? Which area has the worst rat problem?
/*first*/ SELECT NEIGHBORHOOD FROM requests WHERE REQUEST_TYPE='Rodent Sighting' GROUP BY 1 ORDER BY count(*) DESC
--? how long does it take us to fix a street lamp
SELECT avg(DAYS_TO_CLOSE) FROM requests WHERE REQUEST_TYPE='Streetlight Out'
--? backlog by department
SELECT count(*) FROM requests WHERE STATUS='Open' GROUP BY DEPARTMENT
--? How do residents get in touch?
SELECT count(*) FROM requests GROUP BY SOURCE
SELECT count(*)/3000 FROM requests GROUP BY SOURCE
--? how many dumped cars were reported
SELECT count(*) FROM requests WHERE REQUEST_TYPE='Abandoned Vehicle'
--? What percent of requests meet the target?
/*among*/ SELECT avg((MET_TARGET='Y')::INT) FROM requests
/*among*/ SELECT count(*) FILTER(MET_TARGET='Y')/count(*) FROM requests
--? share of requests from the app
/*among*/ SELECT avg((SOURCE='Mobile App')::INT) FROM requests
--? Closure rate by neighborhood
SELECT avg((STATUS='Closed')::INT) FROM requests GROUP BY NEIGHBORHOOD
--? graffiti reports by month this year
SELECT count(*) FROM requests WHERE REQUEST_TYPE='Graffiti' AND year(OPENED_DATE)=2024 GROUP BY month(OPENED_DATE)
--? Noise complaints Downtown vs Eastside
/*among*/ SELECT count(*) FROM requests WHERE REQUEST_TYPE='Noise Complaint' AND NEIGHBORHOOD IN ('Downtown','Eastside') GROUP BY NEIGHBORHOOD
--? Are we closing requests faster this year than last?
/*among*/ SELECT avg(DAYS_TO_CLOSE) FROM requests GROUP BY year(OPENED_DATE)
/*among*/ SELECT avg(DAYS_TO_CLOSE) FROM requests WHERE STATUS='Closed' GROUP BY year(CLOSED_DATE)
--? Top 3 request types
SELECT REQUEST_TYPE FROM requests GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which neighborhood has the highest average days to close?
/*first*/ SELECT NEIGHBORHOOD FROM requests GROUP BY 1 ORDER BY avg(DAYS_TO_CLOSE) DESC
--? How many are still open? >> only the urgent ones
SELECT count(*) FROM requests WHERE STATUS='Open' AND PRIORITY='1 - Urgent'
--? potholes in Hillcrest this year >> last year?
SELECT count(*) FROM requests WHERE REQUEST_TYPE='Pothole' AND NEIGHBORHOOD='Hillcrest' AND year(OPENED_DATE)=2023
--? How many requests came in last month? >> by source
SELECT count(*) FROM requests WHERE OPENED_DATE>='2024-07-01' GROUP BY SOURCE
--? What did pothole repairs cost us?
--? resident satisfaction by department
