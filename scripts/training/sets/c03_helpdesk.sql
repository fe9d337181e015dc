-- today: 2024-07-02
-- offers: false
CREATE TABLE _t AS SELECT i, TIMESTAMP '2023-10-01 07:00:00'+to_days(num(i,'d',0,270)::INT)+to_minutes(num(i,'m',0,720)) AS c, pick(i,'s',['solved','solved','solved','solved','solved','solved','open','pending']) AS st, num(i,'h',1,70) AS h, num(i,'f',3,59+(i%4)*70) AS fr FROM range(1,1701) t(i);
CREATE TABLE tickets AS SELECT 20000+i AS ticketId, c AS createdAt, CASE WHEN st='solved' THEN c+to_hours(h+4) END AS solvedAt, st AS status, pick(i,'p',['normal','low','high','urgent']) AS priority, pick(i,'ch',['email','chat','phone','web form']) AS channel, pick(i,'ca',['Login','Billing','Bug','How-to','Integration','Feature Request']) AS category, CASE WHEN st='solved' OR rnd(i,'u')>0.2 THEN pick(i,'a',['Maya Patel','Jonas Berg','Chloe Martin','Diego Alvarez','Ruth Kimani','Owen Price']) END AS assignee, pick(i,'o',['Larkspur Dental','Northfield Logistics','Oakley Farms','Pinecrest School','Redwood Legal','Saltmarsh Hotels','Tandem Cycles','Umber Studio','Vale Energy','Westway Motors']) AS organization, fr AS firstReplyMins, CASE WHEN st='solved' THEN h+4 END AS resolutionHrs, (fr>180)::INT AS slaBreached, (rnd(i,'e')<0.12)::INT AS isEscalated, pick(i,'ro',[0,0,0,0,0,1,2]) AS reopens, CASE WHEN st='solved' AND rnd(i,'cs')<0.55 THEN pick(i,'sc',[5,4,3,2,1]) END AS csat FROM _t;
--? How many tickets came in last month?
SELECT count(*) FROM tickets WHERE month(createdAt)=6
--? tickets by category
SELECT count(*) FROM tickets GROUP BY category
--? avg first reply time per channel
SELECT avg(firstReplyMins) FROM tickets GROUP BY channel
--? status of ticket 20877
SELECT status FROM tickets WHERE ticketId=20877
--? how many urgent tickets got escalated
SELECT count(*) FROM tickets WHERE priority='urgent' AND isEscalated=1
--? average csat for billing
SELECT avg(csat) FROM tickets WHERE category='Billing'
--? tickets Maya solved in May
SELECT count(*) FROM tickets WHERE assignee='Maya Patel' AND month(solvedAt)=5
--? median resolution time for bugs
SELECT median(resolutionHrs) FROM tickets WHERE category='Bug'
--? how big is the backlog
SELECT count(*) FROM tickets WHERE status<>'solved'
SELECT count(*) FROM tickets WHERE status='open'
--? how many tickets has nobody picked up
SELECT count(*) FROM tickets WHERE assignee IS NULL
--? how long do people wait to hear back from us
SELECT avg(firstReplyMins) FROM tickets
SELECT median(firstReplyMins) FROM tickets
--? what do people contact us about most
/*first*/ SELECT category FROM tickets GROUP BY 1 ORDER BY count(*) DESC
--? how happy is Redwood Legal with us
SELECT avg(csat) FROM tickets WHERE organization='Redwood Legal'
--? how many took more than 2 days to fix
SELECT count(*) FROM tickets WHERE resolutionHrs>48
--? what percent of tickets met the SLA
/*among*/ SELECT 1-avg(slaBreached) FROM tickets
--? escalation rate by priority
SELECT avg(isEscalated) FROM tickets GROUP BY priority
--? how often do tickets get reopened, as a %
/*among*/ SELECT avg((reopens>0)::INT) FROM tickets
/*among*/ SELECT avg((reopens>0)::INT) FROM tickets WHERE status='solved'
--? share of solved tickets that got a rating
/*among*/ SELECT count(csat)/count(*) FROM tickets WHERE status='solved'
--? do escalated tickets take longer to resolve?
/*among*/ SELECT avg(resolutionHrs) FROM tickets GROUP BY isEscalated
--? chat vs email satisfaction
/*among*/ SELECT avg(csat) FROM tickets WHERE channel IN ('chat','email') GROUP BY channel
--? ticket volume Q2 compared with Q1
/*among*/ SELECT count(*) FROM tickets WHERE year(createdAt)=2024 GROUP BY quarter(createdAt)
--? which agent resolves fastest
/*first*/ SELECT assignee FROM tickets WHERE status='solved' GROUP BY 1 ORDER BY avg(resolutionHrs)
--? the 3 customers that raise the most tickets
SELECT organization FROM tickets GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? busiest day of the week
/*first*/ SELECT dayname(createdAt) FROM tickets GROUP BY 1 ORDER BY count(*) DESC
--? sla breaches per month
SELECT sum(slaBreached) FROM tickets GROUP BY month(createdAt)
--? how many tickets are pending >> how many of those are urgent
SELECT count(*) FROM tickets WHERE status='pending' AND priority='urgent'
--? average csat by agent >> for phone only
SELECT avg(csat) FROM tickets WHERE channel='phone' AND status='solved' GROUP BY assignee
--? login tickets in march >> and april?
SELECT count(*) FROM tickets WHERE category='Login' AND month(createdAt)=4
--? what does a ticket cost us on average
--? tickets by customer country
