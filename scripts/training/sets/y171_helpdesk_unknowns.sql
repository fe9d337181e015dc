-- today: 2025-06-02
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE tickets AS SELECT 40000+i ticket_id,TIMESTAMP '2024-07-01 07:00:00'+to_days(num(i,'d',0,334)::INT)+to_minutes(num(i,'m',0,700)) created_at,pick(i,'c',['Email','Chat','Phone','Web form']) channel,pick(i,'k',['Billing','Login','Bug','Delivery','How-to','unknown']) category,pick(i,'p',['Low','Medium','High','Urgent']) priority,pick(i,'t',['Free','Pro','Enterprise','unknown']) customer_plan,if(rnd(i,'o')<if(created_at>'2025-05-10',0.55,0.03),pick(i,'s',['Open','Pending']),pick(i,'s',['Closed','Resolved'])) status,if(status='Open' AND rnd(i,'un')<0.45,'Unassigned',pick(i,'a',['Priya','Marcus','Elena','Tomas','Aiko','Sean','Nadia'])) agent,if(agent='Unassigned',NULL,num(i,'f',2,if(channel='Email',400,90))) first_response_min,if(status IN ('Closed','Resolved'),round(first_response_min/60+num(i,'r',2,if(priority='Urgent',150,600))/10,1),NULL) resolution_hours,(rnd(i,'e')<if(category='Bug',0.3,0.08))::INT escalated,(coalesce(first_response_min,999)>240 OR coalesce(resolution_hours,0)>56)::INT sla_breached,(status IN ('Closed','Resolved') AND rnd(i,'re')<0.07)::INT reopened,if(status IN ('Closed','Resolved') AND rnd(i,'cs')<0.55,pick(i,'v',[5,4,3,2,1]),NULL) csat FROM range(1,2401) t(i);
--? How many tickets did we get last month?
SELECT count(*) FROM tickets WHERE created_at>='2025-05-01'
--? tickets by category
SELECT count(*) FROM tickets GROUP BY category
SELECT count(*) FROM tickets WHERE category<>'unknown' GROUP BY category
--? Average resolution time for urgent tickets
SELECT avg(resolution_hours) FROM tickets WHERE priority='Urgent'
--? How many were escalated this year?
SELECT sum(escalated) FROM tickets WHERE year(created_at)=2025
--? How many agents do we have?
SELECT count(DISTINCT agent) FROM tickets WHERE agent<>'Unassigned'
--? csat by channel
SELECT avg(csat) FROM tickets GROUP BY channel
--? billing tickets in March
SELECT count(*) FROM tickets WHERE category='Billing' AND month(created_at)=3
--? How big is our backlog?
SELECT count(*) FROM tickets WHERE status IN ('Open','Pending')
--? how long do people wait to hear back from us?
SELECT avg(first_response_min) FROM tickets
SELECT median(first_response_min) FROM tickets
--? How happy are Enterprise customers?
SELECT avg(csat) FROM tickets WHERE customer_plan='Enterprise'
--? How many tickets has nobody picked up?
SELECT count(*) FROM tickets WHERE agent='Unassigned'
--? how many tickets are uncategorised?
SELECT count(*) FROM tickets WHERE category='unknown'
--? What percent of tickets met the SLA?
/*among*/ SELECT 1-avg(sla_breached) FROM tickets
/*among*/ SELECT 1-avg(sla_breached) FROM tickets WHERE status IN ('Closed','Resolved')
--? escalation rate by category
SELECT avg(escalated) FROM tickets GROUP BY category
SELECT avg(escalated) FROM tickets WHERE category<>'unknown' GROUP BY category
--? What share of tickets get a rating?
/*among*/ SELECT count(csat)/count(*) FROM tickets
/*among*/ SELECT count(csat)/count(*) FROM tickets WHERE status IN ('Closed','Resolved')
--? Ticket volume by month
SELECT count(*) FROM tickets GROUP BY date_trunc('month',created_at)
--? Do we respond faster on chat than email?
/*among*/ SELECT avg(first_response_min) FROM tickets WHERE channel IN ('Chat','Email') GROUP BY channel
--? SLA breaches April vs May
/*among*/ SELECT sum(sla_breached) FROM tickets WHERE month(created_at) IN (4,5) GROUP BY month(created_at)
/*among*/ SELECT avg(sla_breached) FROM tickets WHERE month(created_at) IN (4,5) GROUP BY month(created_at)
--? Which agent has the best satisfaction score?
/*first*/ SELECT agent FROM tickets GROUP BY 1 ORDER BY avg(csat) DESC NULLS LAST
--? Which agent has handled the fewest tickets?
/*first*/ SELECT agent FROM tickets WHERE agent<>'Unassigned' GROUP BY 1 ORDER BY count(*)
--? How many tickets did we get last month? >> by priority
SELECT count(*) FROM tickets WHERE created_at>='2025-05-01' GROUP BY priority
--? Average resolution time for urgent tickets >> and low?
SELECT avg(resolution_hours) FROM tickets WHERE priority='Low'
--? How many were escalated this year? >> and reopened?
SELECT sum(reopened) FROM tickets WHERE year(created_at)=2025
SELECT sum(reopened) FROM tickets WHERE year(created_at)=2025 AND escalated=1
--? Which customer raises the most tickets?
--? What's our cost per ticket?
