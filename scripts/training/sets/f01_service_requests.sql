-- today: 2024-10-08
-- offers: false
CREATE TABLE _r AS SELECT i, DATE '2023-01-01'+num(i,'d',0,642)::INT AS d, num(i,'t',0,40)*num(i,'t2',1,3)//3 AS took, 1+floor(rnd(i,'k')**1.5*8)::INT AS k, rnd(i,'s')<0.86 AS done FROM range(1,1901) t(i);
CREATE TABLE "311 Requests" AS SELECT 'SR-'||(410000+i) AS "Request Number", d AS "Created Date", d+[14,10,21,3,30,7,5,28][k] AS "Due Date", CASE WHEN done AND d+took::INT<=DATE '2024-10-04' THEN d+took::INT END AS "Closed Date", ['Pothole','Illegal Dumping','Graffiti','Missed Trash Pickup','Street Light Out','Noise Complaint','Abandoned Vehicle','Tree Trimming'][k] AS "Request Type", ['Streets','Sanitation','Public Works','Sanitation','Streets','Police','Police','Parks'][k] AS "Responsible Agency", CASE WHEN "Closed Date" IS NOT NULL THEN 'Closed' ELSE pick(i,'st',['Open','In Progress']) END AS "Status", pick(i,'c',['Phone','Mobile App','Website','Walk-In']) AS "Source", pick(i,'n',['Riverside','Old Town','Fairmount','Kensington','Maple Heights','Southgate','Westbrook']) AS "Neighborhood", num(i,'w',1,9) AS "Council District", pick(i,'p',['Standard','High','Emergency']) AS "Priority", CASE WHEN rnd(i,'ro')<0.08 THEN 'Y' ELSE 'N' END AS "Reopened", CASE WHEN "Closed Date" IS NOT NULL AND rnd(i,'sv')<0.4 THEN num(i,'sc',1,5) END AS "Survey Score" FROM _r;
--? how many requests came in last month
SELECT count(*) FROM "311 Requests" WHERE "Created Date" BETWEEN '2024-09-01' AND '2024-09-30'
--? requests by type this year
SELECT count(*) FROM "311 Requests" WHERE year("Created Date")=2024 GROUP BY "Request Type"
--? number of potholes reported in Old Town
SELECT count(*) FROM "311 Requests" WHERE "Request Type"='Pothole' AND Neighborhood='Old Town'
--? what's the status of SR-410377
SELECT Status FROM "311 Requests" WHERE "Request Number"='SR-410377'
--? avg survey score per agency
SELECT avg("Survey Score") FROM "311 Requests" GROUP BY "Responsible Agency"
--? how many did sanitation close in august?
SELECT count(*) FROM "311 Requests" WHERE "Responsible Agency"='Sanitation' AND "Closed Date" BETWEEN '2024-08-01' AND '2024-08-31'
--? emergency requests in district 4
SELECT count(*) FROM "311 Requests" WHERE Priority='Emergency' AND "Council District"=4
SELECT "Request Number" FROM "311 Requests" WHERE Priority='Emergency' AND "Council District"=4
--? noise complaints in 2023 split by neighbourhood
SELECT count(*) FROM "311 Requests" WHERE "Request Type"='Noise Complaint' AND year("Created Date")=2023 GROUP BY Neighborhood
--? how big is the backlog
SELECT count(*) FROM "311 Requests" WHERE Status<>'Closed'
--? how long does it take us to fix a pothole
SELECT avg("Closed Date"-"Created Date") FROM "311 Requests" WHERE "Request Type"='Pothole'
--? which department is slowest?
/*first*/ SELECT "Responsible Agency" FROM "311 Requests" GROUP BY 1 ORDER BY avg("Closed Date"-"Created Date") DESC
--? where do people complain the most
/*first*/ SELECT Neighborhood FROM "311 Requests" GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT "Council District" FROM "311 Requests" GROUP BY 1 ORDER BY count(*) DESC
--? how many are overdue right now
SELECT count(*) FROM "311 Requests" WHERE Status<>'Closed' AND "Due Date"<'2024-10-08'
--? how many were called in about graffiti
SELECT count(*) FROM "311 Requests" WHERE Source='Phone' AND "Request Type"='Graffiti'
--? what % come through the app
/*among*/ SELECT avg((Source='Mobile App')::INT) FROM "311 Requests"
--? reopen rate by agency
SELECT avg((Reopened='Y')::INT) FROM "311 Requests" GROUP BY "Responsible Agency"
--? of the closed ones, what share met their deadline?
/*among*/ SELECT avg(("Closed Date"<="Due Date")::INT) FROM "311 Requests" WHERE Status='Closed'
--? illegal dumping as a proportion of all Riverside requests
/*among*/ SELECT avg(("Request Type"='Illegal Dumping')::INT) FROM "311 Requests" WHERE Neighborhood='Riverside'
--? Q3 volume this year vs Q3 last year
/*among*/ SELECT count(*) FROM "311 Requests" WHERE quarter("Created Date")=3 GROUP BY year("Created Date")
--? do emergency tickets get closed faster than standard ones
/*among*/ SELECT avg("Closed Date"-"Created Date") FROM "311 Requests" WHERE Priority IN ('Emergency','Standard') GROUP BY Priority
--? are residents happier in Fairmount or Southgate
/*among*/ SELECT avg("Survey Score") FROM "311 Requests" WHERE Neighborhood IN ('Fairmount','Southgate') GROUP BY Neighborhood
--? top 3 issues
SELECT "Request Type" FROM "311 Requests" GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? district with the most unresolved requests
/*first*/ SELECT "Council District" FROM "311 Requests" WHERE Status<>'Closed' GROUP BY 1 ORDER BY count(*) DESC
--? which request type gets the worst feedback
/*first*/ SELECT "Request Type" FROM "311 Requests" GROUP BY 1 ORDER BY avg("Survey Score")
--? monthly pothole reports for 2023
SELECT count(*) FROM "311 Requests" WHERE "Request Type"='Pothole' AND year("Created Date")=2023 GROUP BY month("Created Date")
--? graffiti reports in Kensington >> and Westbrook?
SELECT count(*) FROM "311 Requests" WHERE "Request Type"='Graffiti' AND Neighborhood='Westbrook'
--? requests by source >> only high priority
SELECT count(*) FROM "311 Requests" WHERE Priority='High' GROUP BY Source
--? average days to close >> break that down by request type
SELECT avg("Closed Date"-"Created Date") FROM "311 Requests" GROUP BY "Request Type"
--? how much did pothole repairs cost us last year
--? requests per 1000 residents by neighborhood
