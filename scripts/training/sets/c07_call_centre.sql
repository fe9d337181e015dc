-- today: 2025-03-03
-- offers: false
CREATE TABLE "Agents" AS SELECT 'A'||(10+i) AS "Agent ID", ['Aisha Khan','Ben Murray','Carla Rossi','Dev Sharma','Ellie Ward','Femi Adeyemi','Grace Liu','Harry Doyle','Ines Costa','Jack Nolan','Kasia Nowak','Liam Frost'][i] AS "Agent Name", ['Leeds','Glasgow','Cardiff'][1+i%3] AS "Site", CASE WHEN i<=6 THEN 'Moira Grant' ELSE 'Paul Ennis' END AS "Team Leader", CASE WHEN i%4=0 THEN 'Part-time' ELSE 'Full-time' END AS "Contract", DATE '2019-01-01'+num(i,'h',0,2000)::INT AS "Start Date" FROM range(1,13) t(i);
CREATE TABLE _c AS SELECT i, num(i,'w',2,40)+(rnd(i,'w2')**3*420)::INT AS w, rnd(i,'ab')<0.11 AS ab FROM range(1,1951) t(i);
CREATE TABLE "Calls" AS SELECT 700000+i AS "Call Ref", TIMESTAMP '2024-12-01 08:00:00'+to_days(num(i,'d',0,89)::INT)+to_minutes(num(i,'m',0,599)) AS "Call Start", pick(i,'q',['Billing','Tech Support','Sales','Cancellations','Complaints']) AS "Queue", CASE WHEN NOT ab THEN 'A'||num(i,'a',11,22) END AS "Agent ID", CASE WHEN ab THEN 'Abandoned' ELSE 'Answered' END AS "Outcome", w AS "Wait (sec)", CASE WHEN NOT ab THEN num(i,'t',45,900) END AS "Talk (sec)", CASE WHEN NOT ab THEN num(i,'wr',10,150) END AS "Wrap (sec)", CASE WHEN ab THEN NULL WHEN rnd(i,'tr')<0.15 THEN 'Yes' ELSE 'No' END AS "Transferred", CASE WHEN ab THEN NULL WHEN rnd(i,'f')<0.72 THEN 'Yes' ELSE 'No' END AS "Resolved First Call", CASE WHEN NOT ab AND rnd(i,'qa')<0.3 THEN num(i,'qs',55,100) END AS "QA Score" FROM _c;
--? calls in february
SELECT count(*) FROM Calls WHERE month("Call Start")=2
--? Average wait by queue
SELECT avg("Wait (sec)") FROM Calls GROUP BY Queue
--? how many calls did each site answer
SELECT count(*) FROM Calls JOIN Agents USING("Agent ID") GROUP BY Site
--? who is Grace Liu's team leader
SELECT "Team Leader" FROM Agents WHERE "Agent Name"='Grace Liu'
--? longest wait in January
SELECT max("Wait (sec)") FROM Calls WHERE month("Call Start")=1
--? number of part time agents
SELECT count(*) FROM Agents WHERE Contract='Part-time'
--? Femi's average QA score
SELECT avg("QA Score") FROM Calls JOIN Agents USING("Agent ID") WHERE "Agent Name"='Femi Adeyemi'
--? how many billing calls were transfered
SELECT count(*) FROM Calls WHERE Queue='Billing' AND Transferred='Yes'
--? how many callers hung up before we got to them
SELECT count(*) FROM Calls WHERE Outcome='Abandoned'
--? what's our AHT
SELECT avg("Talk (sec)"+"Wrap (sec)") FROM Calls
SELECT avg("Talk (sec)"+"Wrap (sec)")/60 FROM Calls
--? how many hours did Ben spend talking to customers
SELECT sum("Talk (sec)")/3600 FROM Calls JOIN Agents USING("Agent ID") WHERE "Agent Name"='Ben Murray'
--? how many people were kept waiting over 5 minutes
SELECT count(*) FROM Calls WHERE "Wait (sec)">300
--? who's been here longest
/*first*/ SELECT "Agent Name" FROM Agents ORDER BY "Start Date"
--? how many rang to cancel last month
SELECT count(*) FROM Calls WHERE Queue='Cancellations' AND month("Call Start")=2
--? abandon rate per queue
SELECT avg((Outcome='Abandoned')::INT) FROM Calls GROUP BY Queue
--? first call resolution rate
/*among*/ SELECT avg(("Resolved First Call"='Yes')::INT) FROM Calls
--? what % of calls are answered within 30 seconds
/*among*/ SELECT avg((Outcome='Answered' AND "Wait (sec)"<=30)::INT) FROM Calls
/*among*/ SELECT avg(("Wait (sec)"<=30)::INT) FROM Calls WHERE Outcome='Answered'
--? complaints as a share of all calls
/*among*/ SELECT avg((Queue='Complaints')::INT) FROM Calls
--? Moira's team vs Paul's team on quality
/*among*/ SELECT avg("QA Score") FROM Calls JOIN Agents USING("Agent ID") GROUP BY "Team Leader"
--? were we busier in december or january
/*among*/ SELECT count(*) FROM Calls WHERE month("Call Start") IN (12,1) GROUP BY month("Call Start")
--? do tech support calls last longer than sales calls
/*among*/ SELECT avg("Talk (sec)") FROM Calls WHERE Queue IN ('Tech Support','Sales') GROUP BY Queue
--? who takes the fewest calls
/*first*/ SELECT "Agent Name" FROM Calls JOIN Agents USING("Agent ID") GROUP BY 1 ORDER BY count(*)
--? bottom 3 agents on QA
SELECT "Agent Name" FROM Calls JOIN Agents USING("Agent ID") GROUP BY 1 ORDER BY avg("QA Score") LIMIT 3
--? which site has the highest transfer rate
/*first*/ SELECT Site FROM Calls JOIN Agents USING("Agent ID") GROUP BY 1 ORDER BY avg((Transferred='Yes')::INT) DESC
--? call volume by hour of day
SELECT count(*) FROM Calls GROUP BY hour("Call Start")
--? average talk time in Leeds >> and Cardiff
SELECT avg("Talk (sec)") FROM Calls JOIN Agents USING("Agent ID") WHERE Site='Cardiff'
--? abandoned calls in feb >> which queue had most of them
/*first*/ SELECT Queue FROM Calls WHERE Outcome='Abandoned' AND month("Call Start")=2 GROUP BY 1 ORDER BY count(*) DESC
--? average wrap time >> per agent
SELECT avg("Wrap (sec)") FROM Calls JOIN Agents USING("Agent ID") GROUP BY "Agent Name"
--? how many customers called more than once
--? revenue from the sales queue
