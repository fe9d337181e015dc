-- today: 2025-07-03
-- weight: 3
CREATE TABLE foi_log AS SELECT 'IR/'||(10000+i) AS Reference, DATE '2023-01-03'+num(i,'d',0,909)::INT AS "Date received", "Date received"+28 AS "Statutory deadline", CASE WHEN "Date received"+w<=DATE '2025-07-01' THEN "Date received"+w END AS "Date responded", pick(i,'g',['FOI','FOI','EIR','Subject access']) AS Regime, pick(i,'a',['Member of public','Journalist','Business','Campaign group','Researcher','MP or councillor']) AS "Applicant type", pick(i,'v',['Highways','Planning','Housing','Adult Social Care','Finance','Education','Waste']) AS "Service area", pick(i,'h',['Email','Web form','Letter']) AS "Received via", CASE WHEN "Date responded" IS NULL THEN 'Open' ELSE 'Closed' END AS Status, CASE WHEN "Date responded" IS NOT NULL THEN pick(i,'o',['Granted in full','Granted in full','Partly withheld','Refused','Not held']) END AS Outcome, CASE WHEN Outcome IN ('Refused','Partly withheld') THEN pick(i,'x',['Personal data','Cost limit','Commercial interests','Law enforcement','Vexatious']) END AS "Exemption applied", "Date responded"-"Date received" AS "Days taken", CASE WHEN "Date responded"<="Statutory deadline" THEN 'Yes' WHEN "Date responded">"Statutory deadline" THEN 'No' END AS "In time?", num(i,'hr',1,36)/2 AS "Officer hours", CASE WHEN "Exemption applied" IS NOT NULL AND rnd(i,'r')<.25 THEN 'Yes' ELSE 'No' END AS "Internal review?", pick(i,'su',['Copies of correspondence','Contract values and end dates','Complaint numbers','Agency staff numbers','Inspection records']) AS "Summary of request" FROM (SELECT i,num(i,'w',3,35)::INT w FROM range(1900) t(i));
--? How many requests did we get last month?
SELECT count(*) FROM foi_log WHERE strftime("Date received",'%Y-%m')='2025-06'
--? requests by service area this year
SELECT count(*) FROM foi_log WHERE year("Date received")=2025 GROUP BY "Service area"
--? How many are still open?
SELECT count(*) FROM foi_log WHERE Status='Open'
--? Average days to respond
SELECT avg("Days taken") FROM foi_log
--? journalist requests in 2024
SELECT count(*) FROM foi_log WHERE "Applicant type"='Journalist' AND year("Date received")=2024
--? How many did we refuse last year?
SELECT count(*) FROM foi_log WHERE Outcome='Refused' AND year("Date received")=2024
SELECT count(*) FROM foi_log WHERE Outcome='Refused' AND year("Date responded")=2024
--? officer hours spent on Planning requests
SELECT sum("Officer hours") FROM foi_log WHERE "Service area"='Planning'
--? Breakdown of outcomes
SELECT count(*) FROM foi_log GROUP BY Outcome
SELECT count(*) FROM foi_log WHERE Outcome IS NOT NULL GROUP BY Outcome
--? How many responses went out in May?
SELECT count(*) FROM foi_log WHERE strftime("Date responded",'%Y-%m')='2025-05'
--? number of internal reviews for Housing
SELECT count(*) FROM foi_log WHERE "Internal review?"='Yes' AND "Service area"='Housing'
--? how many EIR requests came by letter
SELECT count(*) FROM foi_log WHERE Regime='EIR' AND "Received via"='Letter'
--? Which department drags its feet most?
/*first*/ SELECT "Service area" FROM foi_log GROUP BY "Service area" ORDER BY avg("Days taken") DESC LIMIT 1
/*first*/ SELECT "Service area" FROM foi_log GROUP BY "Service area" ORDER BY avg(("In time?"='No')::INT) DESC LIMIT 1
/*first*/ SELECT "Service area" FROM foi_log GROUP BY "Service area" ORDER BY sum(("In time?"='No')::INT) DESC LIMIT 1
--? How many times has the press come asking this year?
SELECT count(*) FROM foi_log WHERE "Applicant type"='Journalist' AND year("Date received")=2025
--? What percentage do we answer in time?
/*among*/ SELECT (SELECT count(*) FROM foi_log WHERE "In time?"='Yes')/(SELECT count(*) FROM foi_log)
/*among*/ SELECT (SELECT count(*) FROM foi_log WHERE Status='Closed' AND "In time?"='Yes')/(SELECT count(*) FROM foi_log WHERE Status='Closed')
--? refusal rate by applicant type
SELECT count(*) FILTER (Outcome='Refused')/count(*) FROM foi_log GROUP BY "Applicant type"
SELECT count(*) FILTER (Outcome='Refused')/count(*) FROM foi_log WHERE Status='Closed' GROUP BY "Applicant type"
--? What share of requests come through the web form?
/*among*/ SELECT (SELECT count(*) FROM foi_log WHERE "Received via"='Web form')/(SELECT count(*) FROM foi_log)
--? What proportion of refusals go to internal review?
/*among*/ SELECT (SELECT count(*) FROM foi_log WHERE Outcome='Refused' AND "Internal review?"='Yes')/(SELECT count(*) FROM foi_log WHERE Outcome='Refused')
--? monthly requests in 2024
SELECT count(*) FROM foi_log WHERE year("Date received")=2024 GROUP BY date_trunc('month',"Date received")
--? Were we faster in 2024 than in 2023?
/*among*/ SELECT (SELECT avg("Days taken") FROM foi_log WHERE year("Date received")=2024), (SELECT avg("Days taken") FROM foi_log WHERE year("Date received")=2023)
/*among*/ SELECT (SELECT avg("Days taken") FROM foi_log WHERE year("Date received")=2024)-(SELECT avg("Days taken") FROM foi_log WHERE year("Date received")=2023)
/*among*/ SELECT (SELECT avg("Days taken") FROM foi_log WHERE year("Date received")=2024)/(SELECT avg("Days taken") FROM foi_log WHERE year("Date received")=2023)-1
/*among*/ SELECT (SELECT avg("Days taken") FROM foi_log WHERE year("Date responded")=2024), (SELECT avg("Days taken") FROM foi_log WHERE year("Date responded")=2023)
/*among*/ SELECT (SELECT avg("Days taken") FROM foi_log WHERE year("Date responded")=2024)-(SELECT avg("Days taken") FROM foi_log WHERE year("Date responded")=2023)
/*among*/ SELECT (SELECT avg("Days taken") FROM foi_log WHERE year("Date responded")=2024)/(SELECT avg("Days taken") FROM foi_log WHERE year("Date responded")=2023)-1
--? Highways vs Housing request numbers
/*among*/ SELECT (SELECT count(*) FROM foi_log WHERE "Service area"='Highways'), (SELECT count(*) FROM foi_log WHERE "Service area"='Housing')
/*among*/ SELECT (SELECT count(*) FROM foi_log WHERE "Service area"='Highways')-(SELECT count(*) FROM foi_log WHERE "Service area"='Housing')
--? change in officer hours from Q1 to Q2
/*among*/ SELECT (SELECT sum("Officer hours") FROM foi_log WHERE year("Date received")=2025 AND quarter("Date received")=2), (SELECT sum("Officer hours") FROM foi_log WHERE year("Date received")=2025 AND quarter("Date received")=1)
/*among*/ SELECT (SELECT sum("Officer hours") FROM foi_log WHERE year("Date received")=2025 AND quarter("Date received")=2)-(SELECT sum("Officer hours") FROM foi_log WHERE year("Date received")=2025 AND quarter("Date received")=1)
/*among*/ SELECT (SELECT sum("Officer hours") FROM foi_log WHERE year("Date received")=2025 AND quarter("Date received")=2)/(SELECT sum("Officer hours") FROM foi_log WHERE year("Date received")=2025 AND quarter("Date received")=1)-1
/*among*/ SELECT (SELECT sum("Officer hours") FROM foi_log WHERE year("Date responded")=2025 AND quarter("Date responded")=2), (SELECT sum("Officer hours") FROM foi_log WHERE year("Date responded")=2025 AND quarter("Date responded")=1)
/*among*/ SELECT (SELECT sum("Officer hours") FROM foi_log WHERE year("Date responded")=2025 AND quarter("Date responded")=2)-(SELECT sum("Officer hours") FROM foi_log WHERE year("Date responded")=2025 AND quarter("Date responded")=1)
/*among*/ SELECT (SELECT sum("Officer hours") FROM foi_log WHERE year("Date responded")=2025 AND quarter("Date responded")=2)/(SELECT sum("Officer hours") FROM foi_log WHERE year("Date responded")=2025 AND quarter("Date responded")=1)-1
--? Most used exemption
/*first*/ SELECT "Exemption applied" FROM foi_log GROUP BY "Exemption applied" ORDER BY count("Exemption applied") DESC LIMIT 1
--? top 3 services by officer hours
SELECT "Service area" FROM foi_log GROUP BY "Service area" ORDER BY sum("Officer hours") DESC LIMIT 3
--? Which kind of applicant sends the fewest requests?
/*first*/ SELECT "Applicant type" FROM foi_log GROUP BY "Applicant type" ORDER BY count(*) LIMIT 1
--? Which service has the most late responses?
/*first*/ SELECT "Service area" FROM foi_log WHERE "In time?"='No' GROUP BY "Service area" ORDER BY count(*) DESC LIMIT 1
--? How many requests did we get last month? >> by applicant type
SELECT count(*) FROM foi_log WHERE strftime("Date received",'%Y-%m')='2025-06' GROUP BY "Applicant type"
--? Average days to respond >> for subject access only
SELECT avg("Days taken") FROM foi_log WHERE Regime='Subject access'
--? journalist requests in 2024 >> and 2023?
SELECT count(*) FROM foi_log WHERE "Applicant type"='Journalist' AND year("Date received")=2023
--? Which officer handles the most requests?
--? How much did we collect in fees?
