-- today: 2025-04-02
CREATE TABLE chats AS SELECT 'CH'||(80000+i) AS "Chat ID", TIMESTAMP '2024-10-01'+to_days(num(i,'d',0,181)::INT)+to_seconds(num(i,'t',28800,75000)) AS "Started At", 'V'||num(i,'v',1000,4000) AS "Visitor ID", pick(i,'q',['Orders','Billing','Technical','Returns','Sales']) AS Queue, pick(i,'c',['Web widget','Mobile app','WhatsApp']) AS Channel, pick(i,'l',['English','English','Spanish','French']) AS Language, CASE WHEN rnd(i,'m')<0.09 THEN 'Missed' ELSE pick(i,'o',['Resolved','Resolved','Escalated','Dropped']) END AS Outcome, CASE WHEN Outcome<>'Missed' THEN pick(i,'a',['Maya Chen','Omar Haddad','Julia Novak','Ben Foster','Ines Costa','Kofi Mensah']) END AS Agent, num(i,'w',3,240) AS "Wait Time (s)", CASE WHEN Outcome<>'Missed' THEN num(i,'u',90,1600) END AS "Duration (s)", coalesce("Duration (s)"//130,0)+num(i,'vm',1,5) AS "Visitor Msgs", coalesce("Duration (s)"//120+num(i,'am',1,4),0) AS "Agent Msgs", CASE WHEN Outcome<>'Missed' AND rnd(i,'x')<0.14 THEN 'Y' ELSE 'N' END AS Transferred, CASE WHEN Outcome<>'Missed' AND rnd(i,'s')<0.5 THEN least(5,num(i,'r',2,6)-("Wait Time (s)">150)::INT) END AS CSAT FROM range(1,2401) t(i);
--? chats last month
SELECT count(*) FROM chats WHERE "Started At">='2025-03-01'
--? average wait by queue
SELECT avg("Wait Time (s)") FROM chats GROUP BY Queue
--? who handled the most chats
/*first*/ SELECT Agent FROM chats WHERE Agent IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? Omar's csat
SELECT avg(CSAT) FROM chats WHERE Agent='Omar Haddad'
--? missed chats in january
SELECT count(*) FROM chats WHERE Outcome='Missed' AND month("Started At")=1
--? how many spanish chats came through whatsapp
SELECT count(*) FROM chats WHERE Language='Spanish' AND Channel='WhatsApp'
--? longest chat
/*among*/ SELECT max("Duration (s)") FROM chats
--? outcome breakdown
SELECT count(*) FROM chats GROUP BY Outcome
--? agent with the lowest satisfaction
/*first*/ SELECT Agent FROM chats WHERE CSAT IS NOT NULL GROUP BY 1 ORDER BY avg(CSAT)
--? unique visitors
SELECT count(DISTINCT "Visitor ID") FROM chats
--? what queue was CH80412 in
SELECT Queue FROM chats WHERE "Chat ID"='CH80412'
--? how many billing chats were transfered
SELECT count(*) FROM chats WHERE Queue='Billing' AND Transferred='Y'
--? messages sent by agents in Q4 2024
SELECT sum("Agent Msgs") FROM chats WHERE year("Started At")=2024
--? median duration for technical chats
SELECT median("Duration (s)") FROM chats WHERE Queue='Technical'
--? escalation rate per agent
SELECT avg((Outcome='Escalated')::INT) FROM chats WHERE Agent IS NOT NULL GROUP BY Agent
--? what % of chats do we miss
/*among*/ SELECT avg((Outcome='Missed')::INT) FROM chats
--? csat mobile app vs web widget
/*among*/ SELECT avg(CSAT) FROM chats WHERE Channel<>'WhatsApp' GROUP BY Channel
--? how did chat volume change from february to march
/*among*/ SELECT count(*) FROM chats WHERE month("Started At") IN (2,3) GROUP BY month("Started At")
/*among*/ SELECT count(*) FILTER(month("Started At")=3)-count(*) FILTER(month("Started At")=2) FROM chats
/*among*/ SELECT count(*) FILTER(month("Started At")=3)/count(*) FILTER(month("Started At")=2)-1 FROM chats
--? average chats per day
SELECT count(*)/count(DISTINCT "Started At"::DATE) FROM chats
--? wait time trend by month
SELECT avg("Wait Time (s)") FROM chats GROUP BY month("Started At")
--? busiest hour of the day
/*first*/ SELECT hour("Started At") FROM chats GROUP BY 1 ORDER BY count(*) DESC
--? how many chats waited more than 2 minutes
SELECT count(*) FROM chats WHERE "Wait Time (s)">120
--? count chats where the visitor sent more messages than the agent
SELECT count(*) FROM chats WHERE "Visitor Msgs">"Agent Msgs"
--? do longer waits go with lower csat?
/*among*/ SELECT corr("Wait Time (s)",CSAT) FROM chats
--? chats last month >> by channel
SELECT count(*) FROM chats WHERE "Started At">='2025-03-01' GROUP BY Channel
--? Omar's csat >> and Julia's
SELECT avg(CSAT) FROM chats WHERE Agent='Julia Novak'
--? missed chats in january >> december?
SELECT count(*) FROM chats WHERE Outcome='Missed' AND month("Started At")=12
--? chats by visitor country
--? how much revenue came from sales chats
--? average csat by team leader
