-- today: 2024-10-03
CREATE TABLE _a AS SELECT i, TIMESTAMP '2023-01-01'+to_seconds(num(i,'d',0,639*86400-4000)) t, pick(i,'k',[1,1,1,2,3,4,5,6,7,8,9]) k, pick(i,'s',[3,1,7,4,12,9,15]) s, num(i,'to',40,130) tu, num(i,'tr',90,330)+s*9 tr FROM range(1,2801) t(i);
CREATE TABLE fire_incidents AS SELECT 'F'||strftime(t,'%y')||lpad(row_number() OVER (ORDER BY t)::VARCHAR,6,'0') AS "Incident Number", t AS "Alarm DtTm", t+to_seconds(tu+tr) AS "Arrival DtTm", t+to_seconds(tu+tr+num(i,'c',400,3000)) AS "Last Unit Cleared DtTm", [321,745,322,111,554,131,151,412,143][k] AS "NFIRS Code", ['EMS call, excluding vehicle accident','Alarm system activation, no fire','Motor vehicle accident with injuries','Building fire','Assist invalid','Passenger vehicle fire','Outside rubbish fire','Gas leak','Grass fire'][k] AS "Incident Type Description", ['3 - Rescue & EMS','7 - False Alarm','3 - Rescue & EMS','1 - Fire','5 - Service Call','1 - Fire','1 - Fire','4 - Hazardous Condition','1 - Fire'][k] AS "Incident Series", 'Station '||s AS "First Due Station", CASE WHEN s<5 THEN 'B1' ELSE 'B2' END AS "Battalion", pick(i,'sh',['A','B','C']) AS "Shift", pick(i,'n',['Downtown','Eastlake','Mill District','Fairmount','Harborview','Cedar Hills']) AS "Neighborhood District", pick(i,'p',['1 or 2 family dwelling','Multifamily dwelling','Mercantile, business','Nursing home','School']) AS "Property Use", tu AS "Turnout Time (sec)", tu+tr AS "Total Response Time (sec)", CASE WHEN k=4 THEN num(i,'u',4,9) ELSE num(i,'u',1,3) END AS "Apparatus Count", CASE WHEN k IN (4,6) THEN num(i,'l',2,CASE k WHEN 4 THEN 400 ELSE 50 END)*500 END AS "Est Property Loss", CASE WHEN k=4 THEN num(i,'cl',0,90)*250 END AS "Est Contents Loss", CASE WHEN k=4 AND rnd(i,'ci')<.2 THEN num(i,'cj',1,3) ELSE 0 END AS "Civilian Injuries", (k=4 AND rnd(i,'fi')<.09)::INT AS "Fire Service Injuries", CASE WHEN rnd(i,'m')<.08 THEN 'Y' ELSE 'N' END AS "Mutual Aid Received", CASE WHEN k=4 THEN pick(i,'ca',['Cooking','Electrical','Smoking materials','Heating','Intentional','Undetermined']) END AS "Ignition Cause" FROM _a ORDER BY t;
--? How many calls did we run last month?
SELECT count(*) FROM fire_incidents WHERE "Alarm DtTm">='2024-09-01'
--? calls by station this year
SELECT count(*) FROM fire_incidents WHERE year("Alarm DtTm")=2024 GROUP BY "First Due Station"
--? Average response time for Station 7
SELECT avg("Total Response Time (sec)") FROM fire_incidents WHERE "First Due Station"='Station 7'
SELECT avg("Total Response Time (sec)")/60 FROM fire_incidents WHERE "First Due Station"='Station 7'
--? building fires in 2023
SELECT count(*) FROM fire_incidents WHERE "Incident Type Description"='Building fire' AND year("Alarm DtTm")=2023
--? Total property loss this year
SELECT sum("Est Property Loss") FROM fire_incidents WHERE year("Alarm DtTm")=2024
--? How many gas leaks in Eastlake?
SELECT count(*) FROM fire_incidents WHERE "Incident Type Description"='Gas leak' AND "Neighborhood District"='Eastlake'
--? false alarms by neighborhood
SELECT count(*) FROM fire_incidents WHERE "Incident Series" LIKE '7%' GROUP BY "Neighborhood District"
--? How many civilians were injured this year?
SELECT sum("Civilian Injuries") FROM fire_incidents WHERE year("Alarm DtTm")=2024
--? How long does it take us to get there?
SELECT avg("Total Response Time (sec)") FROM fire_incidents
SELECT avg("Total Response Time (sec)")/60 FROM fire_incidents
SELECT median("Total Response Time (sec)") FROM fire_incidents
--? how many firefighters got hurt in 2023
SELECT sum("Fire Service Injuries") FROM fire_incidents WHERE year("Alarm DtTm")=2023
--? How many car crashes did we go to this year?
SELECT count(*) FROM fire_incidents WHERE "Incident Type Description" LIKE 'Motor%' AND year("Alarm DtTm")=2024
--? how many trucks do we send to a building fire on average
SELECT avg("Apparatus Count") FROM fire_incidents WHERE "Incident Type Description"='Building fire'
--? What share of our calls are false alarms?
/*among*/ SELECT avg(CASE WHEN "Incident Series" LIKE '7%' THEN 1 ELSE 0 END) FROM fire_incidents
--? percent of calls reached within 6 minutes
/*among*/ SELECT avg(CASE WHEN "Total Response Time (sec)"<=360 THEN 1 ELSE 0 END) FROM fire_incidents
--? Mutual aid rate by battalion
SELECT avg(CASE WHEN "Mutual Aid Received"='Y' THEN 1 ELSE 0 END) FROM fire_incidents GROUP BY "Battalion"
--? monthly call volume this year
SELECT count(*) FROM fire_incidents WHERE year("Alarm DtTm")=2024 GROUP BY month("Alarm DtTm")
--? Is A shift faster to respond than C shift?
/*among*/ SELECT (SELECT avg("Total Response Time (sec)") FROM fire_incidents WHERE "Shift"='A'), (SELECT avg("Total Response Time (sec)") FROM fire_incidents WHERE "Shift"='C')
/*among*/ SELECT (SELECT avg("Total Response Time (sec)") FROM fire_incidents WHERE "Shift"='A') - (SELECT avg("Total Response Time (sec)") FROM fire_incidents WHERE "Shift"='C')
--? Calls in August 2024 vs August 2023
/*among*/ SELECT (SELECT count(*) FROM fire_incidents WHERE year("Alarm DtTm")=2024 AND month("Alarm DtTm")=8), (SELECT count(*) FROM fire_incidents WHERE year("Alarm DtTm")=2023 AND month("Alarm DtTm")=8)
/*among*/ SELECT (SELECT count(*) FROM fire_incidents WHERE year("Alarm DtTm")=2024 AND month("Alarm DtTm")=8) - (SELECT count(*) FROM fire_incidents WHERE year("Alarm DtTm")=2023 AND month("Alarm DtTm")=8)
/*among*/ SELECT (SELECT count(*) FROM fire_incidents WHERE year("Alarm DtTm")=2024 AND month("Alarm DtTm")=8) / (SELECT count(*) FROM fire_incidents WHERE year("Alarm DtTm")=2023 AND month("Alarm DtTm")=8) - 1
--? Which station is slowest to respond?
/*first*/ SELECT "First Due Station" FROM fire_incidents GROUP BY "First Due Station" ORDER BY avg("Total Response Time (sec)") DESC
--? top 2 causes of building fires
SELECT "Ignition Cause" FROM fire_incidents WHERE "Incident Type Description"='Building fire' GROUP BY "Ignition Cause" ORDER BY count(*) DESC LIMIT 2
--? How many calls did we run last month? >> just Downtown
SELECT count(*) FROM fire_incidents WHERE "Alarm DtTm">='2024-09-01' AND "Neighborhood District"='Downtown'
--? building fires in 2023 >> and this year?
SELECT count(*) FROM fire_incidents WHERE "Incident Type Description"='Building fire' AND year("Alarm DtTm")=2024
--? Average response time for Station 7 >> split by shift
SELECT avg("Total Response Time (sec)") FROM fire_incidents WHERE "First Due Station"='Station 7' GROUP BY "Shift"
SELECT avg("Total Response Time (sec)")/60 FROM fire_incidents WHERE "First Due Station"='Station 7' GROUP BY "Shift"
--? How many of the homes had a working sprinkler?
--? overtime hours by station
