-- today: 2025-04-01
CREATE TABLE extensions AS FROM (VALUES (201,'Dana Whitfield','Reservations','Leeds'),(202,'Imran Shah','Reservations','Leeds'),(203,'Chloe Baxter','Customer Care','Bristol'),(204,'Marek Nowak','Customer Care','Leeds'),(205,'Tessa Young','Accounts','Bristol'),(206,'Leo Grant','Reservations','Bristol'),(207,'Priya Nair','Tech Support','Glasgow'),(208,'Owen Price','Tech Support','Glasgow'),(209,'Ruth Adler','Accounts','Leeds')) t(Extension,"Agent Name",Department,Site);
CREATE TABLE call_log AS SELECT 880000+i "Call ID", TIMESTAMP '2024-10-01'+to_days(num(i,'d',0,181)::INT)+to_hours(pick(i,'h',[10,9,11,14,13,15,12,16,8,17,18,19]))+to_seconds(num(i,'x',0,3599)) "Start Time", pick(i,'di',['Inbound','Outbound']) Direction, '+44 7700 900'||num(i,'n',100,999) "External Number", pick(i,'e',[201,203,202,207,204,206,208,205]) Extension, CASE WHEN rnd(i,'r')<0.74 THEN 'Answered' WHEN Direction='Inbound' THEN pick(i,'r2',['Missed','Voicemail']) ELSE pick(i,'r2',['No Answer','Busy']) END "Call Result", num(i,'ri',2,55) "Ring Time (s)", CASE WHEN "Call Result"='Answered' THEN num(i,'t',20,900) ELSE 0 END "Talk Time (s)", CASE WHEN "Call Result"='Answered' AND rnd(i,'ho')<0.35 THEN num(i,'h2',10,300) ELSE 0 END "Hold Time (s)", CASE WHEN "Call Result"='Answered' THEN pick(i,'w',['New booking','Amendment','Refund','Complaint','General query']) END "Wrap-up Code", CASE WHEN "Call Result"='Answered' AND rnd(i,'tr')<0.15 THEN 'Y' ELSE 'N' END Transferred, CASE WHEN Direction='Outbound' THEN round("Talk Time (s)"/60*0.07,2) ELSE 0 END "Charge (GBP)" FROM range(1,2901) t(i);
--? missed calls last month
SELECT count(*) FROM call_log WHERE "Call Result"='Missed' AND month("Start Time")=3
--? calls per agent
SELECT count(*) FROM call_log GROUP BY Extension
SELECT count(e."Call ID") FROM extensions LEFT JOIN call_log e USING(Extension) GROUP BY "Agent Name"
--? average talk time on answered calls
SELECT avg("Talk Time (s)") FROM call_log WHERE "Call Result"='Answered'
--? call charges by department
SELECT sum("Charge (GBP)") FROM call_log JOIN extensions USING(Extension) GROUP BY Department
--? who made the most outbound calls
/*first*/ SELECT "Agent Name" FROM call_log JOIN extensions USING(Extension) WHERE Direction='Outbound' GROUP BY 1 ORDER BY count(*) DESC
--? what's Priya's extension
SELECT Extension FROM extensions WHERE "Agent Name"='Priya Nair'
--? how many complaint calls in January
SELECT count(*) FROM call_log WHERE "Wrap-up Code"='Complaint' AND month("Start Time")=1
--? total talk time in hours
SELECT sum("Talk Time (s)")/3600 FROM call_log
--? longest hold
/*among*/ SELECT max("Hold Time (s)") FROM call_log
--? how many incoming calls did Bristol get
SELECT count(*) FROM call_log JOIN extensions USING(Extension) WHERE Site='Bristol' AND Direction='Inbound'
--? calls yesterday
SELECT count(*) FROM call_log WHERE "Start Time"::DATE='2025-03-31'
SELECT "Call ID" FROM call_log WHERE "Start Time"::DATE='2025-03-31'
--? who works in tech support
SELECT "Agent Name" FROM extensions WHERE Department='Tech Support'
--? breakdown of call results
SELECT count(*) FROM call_log GROUP BY "Call Result"
--? how many calls did Marek transfer
SELECT count(*) FROM call_log WHERE Extension=204 AND Transferred='Y'
--? inbound answer rate
/*among*/ SELECT avg(("Call Result"='Answered')::INT) FROM call_log WHERE Direction='Inbound'
--? transfer rate by site
SELECT avg((Transferred='Y')::INT) FROM call_log JOIN extensions USING(Extension) GROUP BY Site
SELECT avg((Transferred='Y')::INT) FROM call_log JOIN extensions USING(Extension) WHERE "Call Result"='Answered' GROUP BY Site
--? call volume month by month
SELECT count(*) FROM call_log GROUP BY month("Start Time")
--? Dana vs Imran total talk time
/*among*/ SELECT sum("Talk Time (s)") FROM call_log WHERE Extension IN (201,202) GROUP BY Extension
--? average calls per day
SELECT count(*)/count(DISTINCT "Start Time"::DATE) FROM call_log
--? what percent of calls rang for more than 30 seconds
/*among*/ SELECT avg(("Ring Time (s)">30)::INT) FROM call_log
--? missed calls by hour of day
SELECT count(*) FROM call_log WHERE "Call Result"='Missed' GROUP BY hour("Start Time")
--? which agents have no calls at all
SELECT "Agent Name" FROM extensions WHERE Extension NOT IN (SELECT Extension FROM call_log)
--? how many calls had more hold time than talk time
SELECT count(*) FROM call_log WHERE "Hold Time (s)">"Talk Time (s)"
--? how many numbers called us more than once
SELECT count(*) FROM (SELECT 1 FROM call_log WHERE Direction='Inbound' GROUP BY "External Number" HAVING count(*)>1)
--? calls by department >> just voicemails
SELECT count(*) FROM call_log JOIN extensions USING(Extension) WHERE "Call Result"='Voicemail' GROUP BY Department
--? number of refund calls in February >> and March
SELECT count(*) FROM call_log WHERE "Wrap-up Code"='Refund' AND month("Start Time")=3
--? average ring time >> per site
SELECT avg("Ring Time (s)") FROM call_log JOIN extensions USING(Extension) GROUP BY Site
--? CSAT by agent
--? how much revenue came from new booking calls
--? missed calls in June 2024
