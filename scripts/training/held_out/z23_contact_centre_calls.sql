-- today: 2024-10-01
CREATE TABLE calls AS SELECT 'CL'||(300000+i) "Call Ref", TIMESTAMP '2024-01-01 08:00:00'+to_days(num(i,'d',0,273)::INT)+to_minutes(num(i,'t',0,300)+num(i,'u',0,299)) "Call Start", pick(i,'q',['Billing','Tech Support','New Orders','Cancellations','Complaints']) "Queue", pick(i,'l',['English','English','English','Spanish']) "Language", if(rnd(i,'a')<0.12,'Abandoned','Answered') "Outcome", if("Outcome"='Answered',pick(i,'g',['Priya','Marcus','Elena','Joel','Tanya','Omar','Bea','Connor']),NULL) "Agent", CASE WHEN "Agent" IN ('Priya','Joel','Bea','Omar') THEN 'Phoenix' WHEN "Agent" IS NOT NULL THEN 'Tampa' END "Site", num(i,'w',3,if("Outcome"='Answered',180,420)) "Wait (sec)", if("Outcome"='Answered',num(i,'k',45,780),NULL) "Talk (sec)", if("Outcome"='Answered',num(i,'p',10,140),NULL) "Wrap-up (sec)", if("Outcome"='Answered',if(rnd(i,'r')<0.76,'Yes','No'),NULL) "Resolved", if(rnd(i,'e')<0.1 AND "Outcome"='Answered','Yes','No') "Escalated", if("Outcome"='Answered' AND rnd(i,'v')<0.55,pick(i,'c',[5,4,4,3,2,1]),NULL) "CSAT (1-5)" FROM range(3000) t(i);
--? How many calls last month?
SELECT count(*) FROM calls WHERE month("Call Start")=9
--? calls by queue
SELECT count(*) FROM calls GROUP BY Queue
--? Average talk time for billing
SELECT avg("Talk (sec)") FROM calls WHERE Queue='Billing'
--? How many calls did Marcus take in August?
SELECT count(*) FROM calls WHERE Agent='Marcus' AND month("Call Start")=8
--? average csat by agent
SELECT avg("CSAT (1-5)") FROM calls WHERE Agent IS NOT NULL GROUP BY Agent
--? escalated calls in Tampa
SELECT count(*) FROM calls WHERE Escalated='Yes' AND Site='Tampa'
--? How many Spanish calls did we get this year?
SELECT count(*) FROM calls WHERE Language='Spanish'
--? How many people hung up before we got to them?
SELECT count(*) FROM calls WHERE Outcome='Abandoned'
--? how long are callers on hold
SELECT avg("Wait (sec)") FROM calls
SELECT avg("Wait (sec)") FROM calls WHERE Outcome='Answered'
--? What's our AHT?
SELECT avg("Talk (sec)"+"Wrap-up (sec)") FROM calls
--? busiest hour of the day
/*first*/ SELECT hour("Call Start") FROM calls GROUP BY 1 ORDER BY count(*) DESC
--? What do people phone about most?
/*first*/ SELECT Queue FROM calls GROUP BY 1 ORDER BY count(*) DESC
--? abandonment rate by queue
SELECT avg((Outcome='Abandoned')::INT) FROM calls GROUP BY Queue
--? What's our resolution rate?
/*among*/ SELECT avg((Resolved='Yes')::INT) FROM calls
/*among*/ SELECT count(*) FILTER(Resolved='Yes')/count(*) FROM calls
--? What percent of calls are complaints?
/*among*/ SELECT avg((Queue='Complaints')::INT) FROM calls
--? Call volume by month
SELECT count(*) FROM calls GROUP BY month("Call Start")
--? phoenix vs tampa csat
/*among*/ SELECT avg("CSAT (1-5)") FROM calls WHERE Site IS NOT NULL GROUP BY Site
--? Did average wait go down from August to September?
/*among*/ SELECT avg("Wait (sec)") FROM calls WHERE month("Call Start")>=8 GROUP BY month("Call Start")
--? Which agent has the longest average talk time?
/*first*/ SELECT Agent FROM calls WHERE Agent IS NOT NULL GROUP BY 1 ORDER BY avg("Talk (sec)") DESC
--? top 3 agents by calls answered
SELECT Agent FROM calls WHERE Agent IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? How many calls last month? >> how many were abandoned?
SELECT count(*) FROM calls WHERE month("Call Start")=9 AND Outcome='Abandoned'
--? Average talk time for billing >> and tech support
SELECT avg("Talk (sec)") FROM calls WHERE Queue='Tech Support'
--? calls by queue >> for July only
SELECT count(*) FROM calls WHERE month("Call Start")=7 GROUP BY Queue
--? What's our cost per call?
--? how many emails did we answer in June
