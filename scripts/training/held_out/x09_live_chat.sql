-- today: 2025-05-02
CREATE TABLE agents AS FROM (VALUES (1,'Noor Haddad','Tier 1','Manila'),(2,'Jake Price','Tier 1','Dublin'),(3,'Rosa Lim','Tier 1','Manila'),(4,'Emeka Obi','Tier 2','Dublin'),(5,'Tara Walsh','Tier 2','Dublin'),(6,'Paolo Cruz','Tier 1','Manila'),(7,'Yuki Mori','Tier 2','Manila')) t(agentId,agentName,team,office);
CREATE TABLE chats AS SELECT 'c_'||(100000+i) chatId,TIMESTAMP '2024-10-01 08:00'+to_days(num(i,'d',0,211)::INT)+to_minutes(num(i,'t',0,719)) startedAt,pick(i,'o',['resolved','resolved','resolved','escalated','missed']) outcome,if(outcome='missed',NULL,pick(i,'a',[3,1,2,6,4,5,7])) agentId,pick(i,'p',['Order status','Returns','Billing','Login','Product question']) topic,pick(i,'v',['Mobile','Desktop','Tablet']) device,pick(i,'l',['English','English','Spanish','French']) visitorLanguage,num(i,'q',4,240)+if(outcome='missed',150,0) queueTimeSec,if(outcome='missed',NULL,num(i,'u',120,1300)) durationSec,if(outcome='missed',1,num(i,'m',4,38)) messageCount,if(outcome='missed',0,pick(i,'x',[0,0,0,1,2])) transfers,if(outcome<>'missed' AND rnd(i,'r')<0.5,pick(i,'s',[5,4,3,1,2]),NULL) rating,rnd(i,'n')<0.38 isReturningVisitor FROM range(2600) t(i);
--? how many chats last month
SELECT count(*) FROM chats LEFT JOIN agents USING(agentId) WHERE startedAt>='2025-04-01'
--? Average rating by agent
SELECT avg(rating) FROM chats LEFT JOIN agents USING(agentId) WHERE agentId IS NOT NULL GROUP BY agentName
--? chats by topic this year
SELECT count(*) FROM chats LEFT JOIN agents USING(agentId) WHERE year(startedAt)=2025 GROUP BY topic
--? How many chats did we miss in March?
SELECT count(*) FROM chats LEFT JOIN agents USING(agentId) WHERE outcome='missed' AND month(startedAt)=3
--? average duration of billing chats
SELECT avg(durationSec) FROM chats LEFT JOIN agents USING(agentId) WHERE topic='Billing'
SELECT avg(durationSec)/60 FROM chats LEFT JOIN agents USING(agentId) WHERE topic='Billing'
--? How many chats did Rosa resolve?
SELECT count(*) FROM chats LEFT JOIN agents USING(agentId) WHERE agentId=3 AND outcome='resolved'
--? number of agents in Dublin
SELECT count(*) FROM agents WHERE office='Dublin'
--? How long before someone picks up?
SELECT avg(queueTimeSec) FROM chats LEFT JOIN agents USING(agentId)
SELECT avg(queueTimeSec) FROM chats LEFT JOIN agents USING(agentId) WHERE outcome<>'missed'
--? AHT by team
SELECT avg(durationSec) FROM chats LEFT JOIN agents USING(agentId) WHERE agentId IS NOT NULL GROUP BY team
SELECT avg(durationSec)/60 FROM chats LEFT JOIN agents USING(agentId) WHERE agentId IS NOT NULL GROUP BY team
--? what do people contact us about most?
/*first*/ SELECT topic FROM chats LEFT JOIN agents USING(agentId) GROUP BY 1 ORDER BY count(*) DESC
--? How happy were customers in April?
SELECT avg(rating) FROM chats LEFT JOIN agents USING(agentId) WHERE month(startedAt)=4
SELECT avg((rating>=4)::INT) FROM chats LEFT JOIN agents USING(agentId) WHERE month(startedAt)=4
--? what time of day are we busiest
/*first*/ SELECT hour(startedAt) FROM chats LEFT JOIN agents USING(agentId) GROUP BY 1 ORDER BY count(*) DESC
--? escalation rate
/*among*/ SELECT avg((outcome='escalated')::INT) FROM chats LEFT JOIN agents USING(agentId)
/*among*/ SELECT avg((outcome='escalated')::INT) FROM chats LEFT JOIN agents USING(agentId) WHERE outcome<>'missed'
--? What share of chats come from mobile?
/*among*/ SELECT avg((device='Mobile')::INT) FROM chats LEFT JOIN agents USING(agentId)
--? percent of chats that get a rating
/*among*/ SELECT count(rating)/count(*) FROM chats LEFT JOIN agents USING(agentId)
/*among*/ SELECT count(rating)/count(*) FROM chats LEFT JOIN agents USING(agentId) WHERE outcome<>'missed'
--? monthly chat volume
SELECT count(*) FROM chats LEFT JOIN agents USING(agentId) GROUP BY month(startedAt)
--? Manila vs Dublin average rating
/*among*/ SELECT avg(rating) FROM chats LEFT JOIN agents USING(agentId) WHERE agentId IS NOT NULL GROUP BY office
--? Did queue time go down from March to April?
/*among*/ SELECT avg(queueTimeSec) FROM chats LEFT JOIN agents USING(agentId) WHERE month(startedAt) IN (3,4) GROUP BY month(startedAt)
/*among*/ SELECT avg(queueTimeSec) FILTER(month(startedAt)=4)-avg(queueTimeSec) FILTER(month(startedAt)=3) FROM chats LEFT JOIN agents USING(agentId)
--? Which agent has the most transfers?
/*first*/ SELECT agentName FROM chats LEFT JOIN agents USING(agentId) GROUP BY 1 ORDER BY sum(transfers) DESC
--? lowest rated topic
/*first*/ SELECT topic FROM chats LEFT JOIN agents USING(agentId) GROUP BY 1 ORDER BY avg(rating)
--? how many chats last month >> in Spanish
SELECT count(*) FROM chats LEFT JOIN agents USING(agentId) WHERE startedAt>='2025-04-01' AND visitorLanguage='Spanish'
--? How many chats did Rosa resolve? >> and Jake?
SELECT count(*) FROM chats LEFT JOIN agents USING(agentId) WHERE agentId=2 AND outcome='resolved'
--? Average rating by agent >> for returns only
SELECT avg(rating) FROM chats LEFT JOIN agents USING(agentId) WHERE agentId IS NOT NULL AND topic='Returns' GROUP BY agentName
--? what's our cost per chat
--? How many phone calls did we take in April?
