-- today: 2025-04-02
-- weight: 3
-- offers: false
CREATE TABLE _t AS SELECT i, TIMESTAMP '2024-01-02 07:00:00'+to_days((i*455//2401)::INT)+to_minutes(num(i,'m',0,720)) AS c, CASE WHEN rnd(i,'s')<CASE WHEN i>2280 THEN 0.55 ELSE 0.012 END THEN pick(i,'o',['Open','Pending','On-hold']) WHEN i>2200 THEN 'Solved' ELSE 'Closed' END AS s, round(0.5+rnd(i,'r')**3*CASE WHEN i>2370 THEN 10 ELSE 110 END,1) AS h FROM range(1,2401) t(i);
CREATE TABLE tickets AS SELECT 81000+i AS "Ticket ID", c AS "Created at", CASE WHEN s IN ('Solved','Closed') THEN c+to_minutes((h*60)::INT) END AS "Solved at", s AS "Status", pick(i,'p',['Normal','Low','High','Urgent']) AS "Priority", pick(i,'v',['Email','Web form','Chat','Phone']) AS "Via", pick(i,'g',['Tier 1','Tier 2','Accounts']) AS "Group", pick(i,'a',['Maya Ortiz','Jon Becker','Priya Shah','Callum Ross','Lena Fischer','Tariq Bello','Sam Whitaker']) AS "Assignee", pick(i,'org',['Alder Dental','Bixby Freight','Cobalt Gyms','Dunmore Hotels','Evergreen Vets','Foxglove Retail','Granite Legal','Harbor Foods','Ironside Build','Juno Travel']) AS "Organization", pick(i,'t',['Login','Billing','Bug','How-to','Integration','Cancellation']) AS "Topic", least(num(i,'f',3,60)+CASE WHEN "Via"='Email' THEN num(i,'ff',0,120) ELSE 0 END,(h*60)::INT) AS "First reply time (min)", CASE WHEN s IN ('Solved','Closed') THEN h END AS "Full resolution time (hrs)", num(i,'rp',1,9) AS "Replies", CASE WHEN rnd(i,'ro')<0.09 THEN 1 ELSE 0 END AS "Reopens", CASE WHEN h>60 OR "First reply time (min)">150 THEN 'Yes' ELSE 'No' END AS "SLA Breached", CASE WHEN s IN ('Solved','Closed') AND rnd(i,'cs')<0.45 THEN CASE WHEN rnd(i,'gb')<0.84 THEN 'Good' ELSE 'Bad' END END AS "Satisfaction" FROM _t;
--? How many tickets came in last month?
SELECT count(*) FROM tickets WHERE "Created at">='2025-03-01'
--? tickets by topic this year
SELECT count(*) FROM tickets WHERE year("Created at")=2025 GROUP BY Topic
--? Average resolution time by priority
SELECT avg("Full resolution time (hrs)") FROM tickets GROUP BY Priority
--? urgent tickets from Bixby Freight
SELECT count(*) FROM tickets WHERE Priority='Urgent' AND Organization='Bixby Freight'
SELECT "Ticket ID" FROM tickets WHERE Priority='Urgent' AND Organization='Bixby Freight'
--? How many did Priya solve in February?
SELECT count(*) FROM tickets WHERE Assignee='Priya Shah' AND strftime("Solved at",'%Y-%m')='2025-02'
--? SLA breaches by group
SELECT count(*) FROM tickets WHERE "SLA Breached"='Yes' GROUP BY "Group"
--? average replies on a billing ticket
SELECT avg(Replies) FROM tickets WHERE Topic='Billing'
--? How big is our backlog?
SELECT count(*) FROM tickets WHERE "Solved at" IS NULL
--? How quickly do we get back to people?
SELECT avg("First reply time (min)") FROM tickets
SELECT median("First reply time (min)") FROM tickets
--? how many unhappy customers did we have in 2024
SELECT count(*) FROM tickets WHERE Satisfaction='Bad' AND year("Created at")=2024
SELECT count(*) FROM tickets WHERE Satisfaction='Bad' AND year("Solved at")=2024
SELECT count(DISTINCT Organization) FROM tickets WHERE Satisfaction='Bad' AND year("Created at")=2024
--? Who's our busiest agent?
/*first*/ SELECT Assignee FROM tickets GROUP BY 1 ORDER BY count(*) DESC
--? What do people contact us about most?
/*first*/ SELECT Topic FROM tickets GROUP BY 1 ORDER BY count(*) DESC
--? What's our CSAT?
/*among*/ SELECT avg((Satisfaction='Good')::INT) FROM tickets
--? SLA breach rate by agent
SELECT avg(("SLA Breached"='Yes')::INT) FROM tickets GROUP BY Assignee
--? What percentage of tickets get reopened?
/*among*/ SELECT avg(Reopens) FROM tickets
/*among*/ SELECT avg(Reopens) FROM tickets WHERE "Solved at" IS NOT NULL
--? bug tickets per month
SELECT count(*) FROM tickets WHERE Topic='Bug' GROUP BY date_trunc('month',"Created at")
--? Is first reply faster on chat than email?
/*among*/ SELECT avg("First reply time (min)") FROM tickets WHERE Via IN ('Chat','Email') GROUP BY Via
--? Phone tickets Q1 this year vs Q1 last year
/*among*/ SELECT count(*) FROM tickets WHERE Via='Phone' AND quarter("Created at")=1 GROUP BY year("Created at")
--? Top 3 customers by tickets
SELECT Organization FROM tickets GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which topic takes longest to resolve?
/*first*/ SELECT Topic FROM tickets GROUP BY 1 ORDER BY avg("Full resolution time (hrs)") DESC
--? How many tickets came in last month? >> by channel
SELECT count(*) FROM tickets WHERE "Created at">='2025-03-01' GROUP BY Via
--? How many did Priya solve in February? >> what about Jon
SELECT count(*) FROM tickets WHERE Assignee='Jon Becker' AND strftime("Solved at",'%Y-%m')='2025-02'
--? Average resolution time by priority >> Tier 2 only
SELECT avg("Full resolution time (hrs)") FROM tickets WHERE "Group"='Tier 2' GROUP BY Priority
--? What's our cost per ticket?
--? tickets by country
