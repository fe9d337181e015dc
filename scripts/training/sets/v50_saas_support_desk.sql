-- today: 2025-05-05
CREATE TABLE agents AS FROM (VALUES (1,'Nadia Rahman','Tier 1','Dublin'),(2,'Oscar Lind','Tier 1','Dublin'),(3,'Mei Tan','Tier 1','Singapore'),(4,'Carlos Vega','Tier 2','Austin'),(5,'Ruth Adler','Tier 2','Dublin'),(6,'Jamal Price','Escalations','Austin')) t(agentId,agentName,team,office);
CREATE TABLE accounts AS SELECT i accountId, ['Acorn','Bolt','Cobalt','Drift','Ember','Fjord','Grove','Helix'][1+i%8]||' '||['Labs','Retail','Health','Logistics','Bank'][1+i%5] accountName, pick(i,'p',['Starter','Growth','Enterprise']) plan, num(i,'a',3,120)*1000 arr, num(i,'s',5,400) seats FROM range(1,41) t(i);
CREATE TABLE tickets AS SELECT * EXCLUDE(i,h) FROM (SELECT i, 44000+i ticketId, 1+floor(rnd(i,'ac')**1.6*40)::INT accountId, pick(i,'ag',[1,2,3,4,5,6]) agentId, TIMESTAMP '2024-03-01'+INTERVAL (num(i,'d',0,426*1440-1)) MINUTE createdAt, pick(i,'c',['Login','Billing','Bug','How-to','Integration','Feature Request']) issueType, issueType||pick(i,'su',[' - need help',' - follow up',' - question from admin']) subject, pick(i,'ch',['Email','Portal','Chat','Phone']) source, pick(i,'p',['P3 - Normal','P4 - Low','P2 - High','P1 - Urgent']) priority, round(.5+rnd(i,'h')**2*(35+agentId*6),1) h, CASE WHEN rnd(i,'s')<CASE WHEN createdAt>'2025-04-10' THEN .5 ELSE .03 END THEN pick(i,'s2',['Open','Waiting on Customer']) ELSE 'Resolved' END status, CASE WHEN status='Resolved' THEN createdAt+INTERVAL ((h*60)::INT) MINUTE END resolvedAt, least((h*60)::INT,(3+rnd(i,'f')**2*200)::INT) firstResponseMins, CASE WHEN status='Resolved' THEN h END resolutionHrs, h>40 slaBreached, (rnd(i,'ro')**9*3)::INT reopenCount, CASE WHEN status='Resolved' AND rnd(i,'cs')<.55 THEN pick(i,'cv',[5,4,3,2,1]) END csatScore FROM range(1,2401) t(i));
CREATE VIEW _j AS FROM tickets JOIN agents USING(agentId) JOIN accounts USING(accountId);
--? How many tickets came in last month?
SELECT count(*) FROM _j WHERE createdAt>='2025-04-01'
--? tickets by priority
SELECT count(*) FROM _j GROUP BY priority
--? Average resolution time per team
SELECT avg(resolutionHrs) FROM _j GROUP BY team
--? urgent bugs this year
SELECT count(*) FROM _j WHERE priority LIKE 'P1%' AND issueType='Bug' AND year(createdAt)=2025
--? What's Mei's average CSAT?
SELECT avg(csatScore) FROM _j WHERE agentId=3
--? how many tickets did we resolve in February
SELECT count(*) FROM _j WHERE strftime(resolvedAt,'%Y%m')='202502'
--? total ARR of enterprise accounts
SELECT sum(arr) FROM accounts WHERE plan='Enterprise'
--? How big is the backlog?
SELECT count(*) FROM _j WHERE status<>'Resolved'
SELECT count(*) FROM _j WHERE status='Open'
--? how long before someone gets back to a customer
SELECT avg(firstResponseMins) FROM _j
SELECT median(firstResponseMins) FROM _j
--? Who's our noisiest client?
/*first*/ SELECT accountName FROM _j GROUP BY 1 ORDER BY count(*) DESC
--? what do people contact us about most
/*first*/ SELECT issueType FROM _j GROUP BY 1 ORDER BY count(*) DESC
--? Who fixes things fastest?
/*first*/ SELECT agentName FROM _j GROUP BY 1 ORDER BY avg(resolutionHrs)
--? SLA breach rate by agent
SELECT avg(slaBreached::INT) FROM _j GROUP BY agentId
--? What percent of tickets get reopened?
/*among*/ SELECT avg((reopenCount>0)::INT) FROM _j
--? share of tickets via chat
/*among*/ SELECT avg((source='Chat')::INT) FROM _j
--? billing tickets per month
SELECT count(*) FROM _j WHERE issueType='Billing' GROUP BY year(createdAt),month(createdAt)
--? Do Enterprise accounts get a faster first response than Starter?
/*among*/ SELECT avg(firstResponseMins) FROM _j WHERE plan<>'Growth' GROUP BY plan
--? csat Dublin vs Austin
/*among*/ SELECT avg(csatScore) FROM _j WHERE office<>'Singapore' GROUP BY office
--? top 3 accounts by ARR
SELECT accountName FROM accounts ORDER BY arr DESC LIMIT 3
--? Which issue type has the lowest satisfaction?
/*first*/ SELECT issueType FROM _j GROUP BY 1 ORDER BY avg(csatScore)
--? How many tickets came in last month? >> how many breached SLA?
SELECT count(*) FROM _j WHERE createdAt>='2025-04-01' AND slaBreached
--? What's Mei's average CSAT? >> Oscar?
SELECT avg(csatScore) FROM _j WHERE agentId=2
--? urgent bugs this year >> all priorities
SELECT count(*) FROM _j WHERE issueType='Bug' AND year(createdAt)=2025
SELECT count(*) FROM _j WHERE issueType='Bug' AND year(createdAt)=2025 GROUP BY priority
--? What's our cost per ticket?
--? how many accounts churned last quarter
