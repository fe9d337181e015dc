-- today: 2024-09-04
CREATE TABLE tickets AS SELECT 70000+i AS "Ticket Number", TIMESTAMP '2023-09-01 08:00:00'+to_days(num(i,'d',0,365)::INT)+to_minutes(num(i,'m',0,600)) AS "Created At", pick(i,'c',['Acme Retail','Bluebird Travel','Cobalt Health','Delta Print','Evergreen Schools','Foxglove Media','Granite Legal','Harbor Foods']) AS Company, pick(i,'ch',['Email','Chat','Phone','Web Form']) AS Channel, pick(i,'t',['Login','Billing','Bug','How-to','Feature Request']) AS "Issue Type", pick(i,'p',['Medium','Low','High','Urgent']) AS Priority, pick(i,'a',['Nina Park','Omar Haddad','Lucy Grant','Raj Mehta','Sofia Rossi','Will Turner']) AS Agent, CASE WHEN rnd(i,'s')<(CASE WHEN "Created At">'2024-08-01' THEN 0.4 ELSE 0.02 END) THEN pick(i,'s2',['Open','Pending']) ELSE 'Resolved' END AS Status, num(i,'f',2,CASE Channel WHEN 'Email' THEN 240 WHEN 'Web Form' THEN 200 ELSE 25 END) AS "First Response (min)", CASE WHEN Status='Resolved' THEN num(i,'r',41,CASE Priority WHEN 'Urgent' THEN 200 ELSE 600 END)/10 END AS "Resolution Time (hrs)", "Created At"+to_minutes(("Resolution Time (hrs)"*60)::BIGINT) AS "Resolved At", CASE WHEN "Resolution Time (hrs)">48 OR "First Response (min)">210 THEN 'Yes' ELSE 'No' END AS "SLA Breached", CASE WHEN rnd(i,'e')<0.11 THEN 'Yes' ELSE 'No' END AS Escalated, CASE WHEN Status='Resolved' AND rnd(i,'cs')<0.65 THEN pick(i,'cv',[5,4,3,2,1]) END AS "Satisfaction Rating" FROM range(1,2401) t(i);
--? How many tickets did we get last month?
SELECT count(*) FROM tickets WHERE "Created At">='2024-08-01'
--? tickets by priority
SELECT count(*) FROM tickets GROUP BY Priority
--? Average resolution time for billing issues
SELECT avg("Resolution Time (hrs)") FROM tickets WHERE "Issue Type"='Billing'
--? how many urgent tickets were escalated?
SELECT count(*) FROM tickets WHERE Priority='Urgent' AND Escalated='Yes'
--? average satisfaction by agent
SELECT avg("Satisfaction Rating") FROM tickets GROUP BY Agent
--? How many tickets did Omar resolve in July?
SELECT count(*) FROM tickets WHERE Agent='Omar Haddad' AND Status='Resolved' AND month("Resolved At")=7
SELECT count(*) FROM tickets WHERE Agent='Omar Haddad' AND Status='Resolved' AND month("Created At")=7
--? Number of tickets from Cobalt Health this year
SELECT count(*) FROM tickets WHERE Company='Cobalt Health' AND year("Created At")=2024
--? How big is our backlog?
SELECT count(*) FROM tickets WHERE Status<>'Resolved'
SELECT count(*) FROM tickets WHERE Status='Open'
--? how long do people wait to hear back from us?
SELECT avg("First Response (min)") FROM tickets
SELECT median("First Response (min)") FROM tickets
--? What do people contact us about most?
/*first*/ SELECT "Issue Type" FROM tickets GROUP BY 1 ORDER BY count(*) DESC
--? who fixes things fastest?
/*first*/ SELECT Agent FROM tickets GROUP BY 1 ORDER BY avg("Resolution Time (hrs)")
/*first*/ SELECT Agent FROM tickets GROUP BY 1 ORDER BY median("Resolution Time (hrs)")
--? Which client is the least happy?
/*first*/ SELECT Company FROM tickets GROUP BY 1 ORDER BY avg("Satisfaction Rating")
--? SLA breach rate
/*among*/ SELECT avg(("SLA Breached"='Yes')::INT) FROM tickets
--? What share of tickets come in by chat?
/*among*/ SELECT avg((Channel='Chat')::INT) FROM tickets
--? escalation rate by issue type
SELECT avg((Escalated='Yes')::INT) FROM tickets GROUP BY "Issue Type"
--? Ticket volume by month
SELECT count(*) FROM tickets GROUP BY date_trunc('month',"Created At")
--? Is first response quicker on phone than email?
/*among*/ SELECT avg("First Response (min)") FROM tickets WHERE Channel IN ('Phone','Email') GROUP BY Channel
/*among*/ SELECT median("First Response (min)") FROM tickets WHERE Channel IN ('Phone','Email') GROUP BY Channel
--? bug tickets Q1 vs Q2
/*among*/ SELECT count(*) FROM tickets WHERE "Issue Type"='Bug' AND quarter("Created At") IN (1,2) GROUP BY quarter("Created At")
--? Top 3 companies by number of tickets
SELECT Company, count(*) FROM tickets GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which agent has the most SLA breaches?
/*first*/ SELECT Agent FROM tickets WHERE "SLA Breached"='Yes' GROUP BY 1 ORDER BY count(*) DESC
--? How many tickets did we get last month? >> break that down by channel
SELECT count(*) FROM tickets WHERE "Created At">='2024-08-01' GROUP BY Channel
--? tickets by priority >> only the pending ones
SELECT count(*) FROM tickets WHERE Status='Pending' GROUP BY Priority
--? Average resolution time for billing issues >> and for login?
SELECT avg("Resolution Time (hrs)") FROM tickets WHERE "Issue Type"='Login'
--? How many tickets were reopened?
--? what's our cost per ticket?
