-- today: 2024-09-04
-- weight: 3
CREATE TABLE agents AS FROM (VALUES (11,'Amy Brooks','Tier 1'),(12,'Ben Okafor','Tier 1'),(13,'Chloe Martin','Tier 1'),(14,'Diego Ruiz','Tier 2'),(15,'Eva Lindqvist','Tier 2'),(16,'Farid Khan','Escalations')) t(id,name,team);
CREATE TABLE organizations AS SELECT 500+i AS id, ['Northgate','Pinecrest','Quarry','Redwood','Summit','Tidewater'][1+i%6]||' '||['Dental','Logistics','Realty','Media'][1+i//6] AS name, pick(i,'p',['Starter','Business','Enterprise']) AS plan, num(i,'s',5,300) AS seats FROM range(24) t(i);
CREATE TABLE tickets AS SELECT 30000+i AS id, TIMESTAMP '2024-01-01 07:00:00'+to_days((i*243//1800)::INT)+to_minutes(num(i,'t',0,700)) AS created_at, 500+floor(rnd(i,'o')**1.5*24)::INT AS organization_id, CASE WHEN i>1600 AND rnd(i,'s')<0.5 OR rnd(i,'s')<0.02 THEN pick(i,'st',['open','pending','new']) ELSE 'solved' END AS status, CASE WHEN status<>'new' THEN pick(i,'a',[11,12,13,14,15,16]) END AS assignee_id, pick(i,'p',['normal','low','high','urgent']) AS priority, pick(i,'c',['email','chat','web','phone']) AS channel, pick(i,'k',['Login','Billing','Bug','How-to','Integration']) AS category, CASE WHEN status<>'new' THEN num(i,'f',2,CASE channel WHEN 'chat' THEN 20 ELSE 240 END) END AS first_reply_minutes, CASE WHEN status='solved' THEN created_at+to_hours(num(i,'r',5,70)) END AS solved_at, CASE WHEN status='solved' THEN pick(i,'ro',[0,0,0,0,0,0,1,2]) ELSE 0 END AS reopens, rnd(i,'b')<0.13 AS sla_breached, CASE WHEN status='solved' AND rnd(i,'q')<0.45 THEN pick(i,'cs',[5,4,5,3,2,1]) END AS satisfaction_score FROM range(1801) t(i);
--? How many tickets came in last month?
SELECT count(*) FROM tickets WHERE month(created_at)=8
--? tickets by channel
SELECT count(*) FROM tickets GROUP BY channel
--? Average satisfaction by agent
SELECT avg(satisfaction_score) FROM tickets WHERE assignee_id IS NOT NULL GROUP BY assignee_id
SELECT avg(satisfaction_score) FROM tickets GROUP BY assignee_id
--? How many tickets did Amy solve in July?
SELECT count(*) FROM tickets WHERE assignee_id=11 AND month(solved_at)=7
--? number of urgent tickets from enterprise customers
SELECT count(*) FROM tickets t JOIN organizations o ON o.id=organization_id WHERE plan='Enterprise' AND priority='urgent'
--? Total seats by plan
SELECT sum(seats) FROM organizations GROUP BY plan
--? How many agents are in Tier 2?
SELECT count(*) FROM agents WHERE team='Tier 2'
--? How big is our backlog?
SELECT count(*) FROM tickets WHERE status<>'solved'
SELECT count(*) FROM tickets WHERE status IN ('open','new')
--? How long do people wait to hear back from us?
SELECT avg(first_reply_minutes) FROM tickets
SELECT median(first_reply_minutes) FROM tickets
--? how many has nobody picked up yet?
SELECT count(*) FROM tickets WHERE assignee_id IS NULL
--? Which client bugs us the most?
/*first*/ SELECT o.name FROM tickets t JOIN organizations o ON o.id=organization_id GROUP BY 1 ORDER BY count(*) DESC
--? What's our CSAT?
SELECT avg(satisfaction_score) FROM tickets
/*among*/ SELECT avg((satisfaction_score>=4)::INT) FROM tickets
--? SLA breach rate by priority
SELECT avg(sla_breached::INT) FROM tickets GROUP BY priority
--? What percent of tickets get reopened?
/*among*/ SELECT avg((reopens>0)::INT) FROM tickets
/*among*/ SELECT avg((reopens>0)::INT) FROM tickets WHERE status='solved'
--? What share of tickets are about billing?
/*among*/ SELECT avg((category='Billing')::INT) FROM tickets
--? Monthly ticket volume
SELECT count(*) FROM tickets GROUP BY month(created_at)
--? Do we reply faster on chat than email?
/*among*/ SELECT avg(first_reply_minutes) FROM tickets WHERE channel IN ('chat','email') GROUP BY channel
/*among*/ SELECT median(first_reply_minutes) FROM tickets WHERE channel IN ('chat','email') GROUP BY channel
--? SLA breaches Q1 vs Q2
/*among*/ SELECT count(*) FROM tickets WHERE sla_breached AND quarter(created_at)<3 GROUP BY quarter(created_at)
/*among*/ SELECT avg(sla_breached::INT) FROM tickets WHERE quarter(created_at)<3 GROUP BY quarter(created_at)
--? Top 3 agents by tickets solved
SELECT name FROM tickets t JOIN agents a ON a.id=assignee_id WHERE status='solved' GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which category takes longest to resolve?
/*first*/ SELECT category FROM tickets GROUP BY 1 ORDER BY avg(epoch(solved_at-created_at)) DESC
--? How many tickets came in last month? >> how many of those were urgent?
SELECT count(*) FROM tickets WHERE month(created_at)=8 AND priority='urgent'
--? tickets by channel >> for Redwood Dental
SELECT count(*) FROM tickets WHERE organization_id=503 GROUP BY channel
--? How many tickets did Amy solve in July? >> and Diego?
SELECT count(*) FROM tickets WHERE assignee_id=14 AND month(solved_at)=7
--? What's our cost per ticket?
--? tickets by customer country
