-- today: 2025-06-04
-- weight: 3
-- offers: false
CREATE TABLE technicians AS FROM (VALUES (1,'Hana Brandt','Service Desk','Leeds'),(2,'Tom Ferris','Service Desk','Leeds'),(3,'Yusuf Kaya','Infrastructure','Bristol'),(4,'Clare Dunn','Applications','Bristol'),(5,'Noel Adams','Service Desk','Glasgow'),(6,'Mira Joshi','Applications','Leeds'),(7,'Ben Walsh','Infrastructure','Glasgow')) t(tech_id,tech_name,support_team,base);
CREATE TABLE requesters AS SELECT 500+i AS requester_id, ['Amy','Carl','Dina','Eric','Faye','Gus','Hope','Ian','Jo','Karl'][1+i%10]||' '||['Reed','Shaw','Tate','Vance','West','York','Bell','Cole'][1+i//10] AS requester_name, pick(i,'d',['Sales','Finance','Warehouse','Marketing','Legal']) AS department, (rnd(i,'v')<0.12)::INT AS is_vip FROM range(80) t(i);
CREATE TABLE tickets AS SELECT 'SD-'||(20000+i) AS ticket_ref, TIMESTAMP '2024-01-01 08:00:00'+to_days(num(i,'d',0,516)::INT)+to_minutes(num(i,'m',0,560)) AS opened_at, 500+floor(rnd(i,'r')**1.6*80)::INT AS requester_id, pick(i,'t',[2,1,5,4,3,6,7]) AS tech_id, pick(i,'c',['Password','Hardware','Email','Network','Printing','Software']) AS category, pick(i,'p',['3 - Normal','4 - Low','2 - High','1 - Critical']) AS priority, pick(i,'h',['Portal','Phone','Chat']) AS channel, CASE WHEN rnd(i,'s')<CASE WHEN opened_at>'2025-05-01' THEN 0.4 ELSE 0.03 END THEN 'Open' ELSE 'Closed' END AS status, num(i,'f',2,110) AS first_response_mins, CASE WHEN status='Closed' THEN num(i,'z',20,400)/10 END AS resolution_hours, opened_at+to_minutes((resolution_hours*60)::INT) AS closed_at, (coalesce(resolution_hours,rnd(i,'b')*45)>34)::INT AS sla_breached, (rnd(i,'o')<0.07)::INT AS reopened, CASE WHEN status='Closed' AND rnd(i,'q')<0.6 THEN pick(i,'cs',[5,4,3,2,1]) END AS satisfaction_score FROM range(2400) t(i);
--? How many tickets are still open?
SELECT count(*) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE status='Open'
--? How many tickets are still open? >> by priority
SELECT count(*) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE status='Open' GROUP BY priority
--? tickets opened last month
SELECT count(*) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE year(opened_at)=2025 AND month(opened_at)=5
--? tickets opened last month >> only Finance
SELECT count(*) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE year(opened_at)=2025 AND month(opened_at)=5 AND department='Finance'
--? Tickets by department this year
SELECT count(*) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE year(opened_at)=2025 GROUP BY department
--? Average resolution time by team
SELECT avg(resolution_hours) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) GROUP BY support_team
--? How many critical tickets in March?
SELECT count(*) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE year(opened_at)=2025 AND month(opened_at)=3 AND priority='1 - Critical'
--? What's Tom's average satisfaction score?
SELECT avg(satisfaction_score) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE tech_name='Tom Ferris'
--? SLA breaches this year
SELECT sum(sla_breached) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE year(opened_at)=2025
--? How many tickets came from VIPs?
SELECT sum(is_vip) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id)
--? ticket count by channel
SELECT count(*) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) GROUP BY channel
--? How many technicians are in Leeds?
SELECT count(*) FROM technicians WHERE base='Leeds'
--? Network tickets closed in April
SELECT count(*) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE category='Network' AND closed_at>='2025-04-01' AND closed_at<'2025-05-01'
--? How long do people wait to hear back from us?
SELECT avg(first_response_mins) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id)
--? Who has the biggest backlog?
/*first*/ SELECT tech_name FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE status='Open' GROUP BY tech_name ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? SLA breach rate by priority
SELECT avg(sla_breached) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) GROUP BY priority
--? What percent of tickets get reopened?
/*among*/ SELECT avg(reopened) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id)
--? Share of tickets from Sales this year
/*among*/ SELECT (SELECT count(*) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE (year(opened_at)=2025) AND (department='Sales'))/(SELECT count(*) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE year(opened_at)=2025)
--? What's the breach rate for the Infrastructure team?
/*among*/ SELECT avg(sla_breached) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE support_team='Infrastructure'
--? Tickets per month this year
SELECT count(*) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE year(opened_at)=2025 GROUP BY date_trunc('month',opened_at)
--? Is phone faster to resolve than portal?
/*among*/ SELECT (SELECT avg(resolution_hours) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE channel='Phone'), (SELECT avg(resolution_hours) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE channel='Portal')
/*among*/ SELECT (SELECT avg(resolution_hours) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE channel='Phone')-(SELECT avg(resolution_hours) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE channel='Portal')
--? Ticket volume May vs April
/*among*/ SELECT (SELECT count(*) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE year(opened_at)=2025 AND month(opened_at)=5), (SELECT count(*) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE year(opened_at)=2025 AND month(opened_at)=4)
/*among*/ SELECT (SELECT count(*) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE year(opened_at)=2025 AND month(opened_at)=5)-(SELECT count(*) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE year(opened_at)=2025 AND month(opened_at)=4)
/*among*/ SELECT (SELECT count(*) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE year(opened_at)=2025 AND month(opened_at)=5)/(SELECT count(*) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE year(opened_at)=2025 AND month(opened_at)=4)-1
--? Is satisfaction better this year than last?
/*among*/ SELECT (SELECT avg(satisfaction_score) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE year(opened_at)=2025), (SELECT avg(satisfaction_score) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE year(opened_at)=2024)
/*among*/ SELECT (SELECT avg(satisfaction_score) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE year(opened_at)=2025)-(SELECT avg(satisfaction_score) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE year(opened_at)=2024)
--? Top 3 ticket categories
SELECT category, count(*) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) GROUP BY category ORDER BY count(*) DESC NULLS LAST LIMIT 3
--? Top 3 ticket categories >> for 2025 only
SELECT category, count(*) FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) WHERE year(opened_at)=2025 GROUP BY category ORDER BY count(*) DESC NULLS LAST LIMIT 3
--? Which technician has the best satisfaction score?
/*first*/ SELECT tech_name FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) GROUP BY tech_name ORDER BY avg(satisfaction_score) DESC NULLS LAST LIMIT 1
--? Who raises the most tickets?
/*first*/ SELECT requester_name FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) GROUP BY requester_name ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? Which department has the slowest first response?
/*first*/ SELECT department FROM tickets JOIN technicians USING(tech_id) JOIN requesters USING(requester_id) GROUP BY department ORDER BY avg(first_response_mins) DESC NULLS LAST LIMIT 1
--? What's our cost per ticket?
--? How many tickets were escalated to the vendor?
