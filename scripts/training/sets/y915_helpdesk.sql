-- today: 2024-09-02
-- weight: 3
-- offers: false
CREATE TABLE agents AS FROM (VALUES (1,'Maya Singh','Tier 1'),(2,'Joel Park','Tier 1'),(3,'Eva Novak','Tier 2'),(4,'Omar Said','Tier 2'),(5,'Kate Lowe','Escalations')) t(agent_id,agent_name,team);
CREATE TABLE accounts AS SELECT i account_id,['Alder','Birch','Cobalt','Delta','Ember'][i%5+1]||[' Foods',' Media',' Labs',' Freight'][i//5+1] account_name,pick(i,'p',['Starter','Growth','Enterprise']) plan_tier,num(i,'m',200,4000) mrr_usd FROM range(20) t(i);
CREATE TABLE tickets AS SELECT 7000+i ticket_id,DATE '2024-01-01'+num(i,'d',0,243)::INT created_on,num(i,'a',0,19) account_id,pick(i,'g',[1,2,3,4,5]) agent_id,pick(i,'c',['email','chat','phone']) via,pick(i,'t',['Billing','Login','Bug','How-to']) issue_type,pick(i,'p',['P3 - Normal','P2 - High','P1 - Urgent']) priority,CASE WHEN rnd(i,'s')<.87 THEN 'solved' ELSE 'open' END status,num(i,'f',2,150) frt_mins,CASE WHEN status='solved' THEN num(i,'r',30,400)/10 END ttr_hours,frt_mins>120 sla_breached,(rnd(i,'o')<.1)::INT reopened,CASE WHEN status='solved' AND rnd(i,'v')<.6 THEN pick(i,'z',[5,4,3,2,1]) END csat FROM range(1500) t(i);
--? How many tickets last month?
SELECT count(*) FROM tickets WHERE month(created_on)=8
--? tickets by channel
SELECT count(*) FROM tickets GROUP BY via
--? Average resolution time for bugs
SELECT avg(ttr_hours) FROM tickets WHERE issue_type='Bug'
--? urgent tickets still open
SELECT count(*) FROM tickets WHERE priority LIKE 'P1%' AND status='open'
SELECT ticket_id FROM tickets WHERE priority LIKE 'P1%' AND status='open'
--? csat by team
SELECT avg(csat) FROM tickets NATURAL JOIN agents GROUP BY team
--? How many did Maya solve?
SELECT count(*) FROM tickets WHERE agent_id=1 AND status='solved'
--? total MRR
SELECT sum(mrr_usd) FROM accounts
--? How many enterprise tickets in June?
SELECT count(*) FROM tickets NATURAL JOIN accounts WHERE plan_tier='Enterprise' AND month(created_on)=6
--? How big is our backlog?
SELECT count(*) FROM tickets WHERE status='open'
--? how long do people wait to hear back?
SELECT avg(frt_mins) FROM tickets
--? How happy are our customers?
SELECT avg(csat) FROM tickets
--? Who's the busiest rep?
/*first*/ SELECT agent_name FROM tickets NATURAL JOIN agents GROUP BY 1 ORDER BY count(*) DESC
--? What percent missed SLA?
/*among*/ SELECT avg(sla_breached::INT) FROM tickets
--? reopen rate by agent
SELECT avg(reopened) FROM tickets GROUP BY agent_id
--? share of tickets about billing
/*among*/ SELECT avg((issue_type='Billing')::INT) FROM tickets
--? Ticket volume month by month
SELECT count(*) FROM tickets GROUP BY month(created_on)
--? first response time chat vs email
/*among*/ SELECT avg(frt_mins) FROM tickets WHERE via<>'phone' GROUP BY via
--? Was satisfaction higher in August than July?
/*among*/ SELECT avg(csat) FROM tickets WHERE month(created_on)>6 GROUP BY month(created_on)
--? top 3 customers by MRR
SELECT account_name FROM accounts ORDER BY mrr_usd DESC LIMIT 3
--? Which issue takes longest to fix?
/*first*/ SELECT issue_type FROM tickets GROUP BY 1 ORDER BY avg(ttr_hours) DESC
--? How many tickets last month? >> split by priority
SELECT count(*) FROM tickets WHERE month(created_on)=8 GROUP BY priority
--? How many did Maya solve? >> and Omar?
SELECT count(*) FROM tickets WHERE agent_id=4 AND status='solved'
--? total MRR >> by plan
SELECT sum(mrr_usd) FROM accounts GROUP BY plan_tier
--? tickets by country
--? What is our cost per ticket?
