-- today: 2024-11-05
CREATE TABLE tickets_export AS SELECT 40100+i AS "Ticket ID", pick(i,'s',['Cannot sign in','Wrong amount on invoice','Report will not load','Add a new user','Sync stopped','Request for quote']) AS "Subject", CASE WHEN rnd(i,'st')<(CASE WHEN i>2250 THEN .45 ELSE .015 END) THEN pick(i,'s2',['Open','Pending']) ELSE pick(i,'s3',['Closed','Resolved']) END AS "Status", pick(i,'p',['Low','Medium','High','Urgent']) AS "Priority", pick(i,'so',['Email','Portal','Chat','Phone']) AS "Source", pick(i,'t',['Question','Incident','Problem','Feature Request','Refund']) AS "Type", CASE WHEN "Status"='Open' AND rnd(i,'na')<.3 THEN 'No Agent' ELSE pick(i,'a',['Priya Nair','Tom Becker','Lucy Hall','Omar Said','Grace Kim','Ben Ortiz']) END AS "Agent", pick(i,'g',['Tier 1','Billing','Tier 2','Onboarding']) AS "Group", TIMESTAMP '2023-07-01 08:00:00'+to_days((i*489//2400)::INT)+to_minutes(num(i,'m',0,600)) AS "Created time", "Created time"+to_hours(48) AS "Due by Time", round(.1+rnd(i,'f')**2*9,2) AS "First response time (in hrs)", CASE WHEN "Status" IN ('Closed','Resolved') THEN round("First response time (in hrs)"+rnd(i,'r')**2*62,2) END AS "Resolution time (in hrs)", "Created time"+to_minutes(("Resolution time (in hrs)"*60)::INT) AS "Resolved time", num(i,'ai',1,8) AS "Agent interactions", num(i,'ci',1,6) AS "Customer interactions", CASE WHEN "Resolution time (in hrs)">48 THEN 'SLA Violated' WHEN "Resolution time (in hrs)"<=48 THEN 'Within SLA' END AS "Resolution status", CASE WHEN "Resolved time" IS NOT NULL AND rnd(i,'v')<.4 THEN pick(i,'cs',[5,4,3,2,1]) END AS "Survey rating", pick(i,'c',['Alder Logistics','Bexley Dental','Corvid Media','Dunmore Foods','Elm Street Legal','Fairway Hotels','Gable Homes','Harbor Credit','Ionic Labs']) AS "Company Name" FROM range(2400) t(i);
--? How many tickets came in last month?
SELECT count(*) FROM tickets_export WHERE "Created time">='2024-10-01'
--? open tickets by priority
SELECT count(*) FROM tickets_export WHERE Status='Open' GROUP BY Priority
SELECT count(*) FROM tickets_export WHERE Status IN ('Open','Pending') GROUP BY Priority
--? Average resolution time for urgent tickets
SELECT avg("Resolution time (in hrs)") FROM tickets_export WHERE Priority='Urgent'
--? tickets by channel this year
SELECT count(*) FROM tickets_export WHERE year("Created time")=2024 GROUP BY Source
--? how many tickets did Priya resolve in September
SELECT count(*) FROM tickets_export WHERE Agent='Priya Nair' AND strftime("Resolved time",'%Y-%m')='2024-09'
--? How many refund requests have we had this year?
SELECT count(*) FROM tickets_export WHERE year("Created time")=2024 AND Type='Refund'
--? average first response by team
SELECT avg("First response time (in hrs)") FROM tickets_export GROUP BY "Group"
--? Bexley Dental ticket count
SELECT count(*) FROM tickets_export WHERE "Company Name"='Bexley Dental'
--? How big is our backlog?
SELECT count(*) FROM tickets_export WHERE Status IN ('Open','Pending')
SELECT count(*) FROM tickets_export WHERE Status='Open'
--? what's our CSAT
SELECT avg("Survey rating") FROM tickets_export
/*among*/ SELECT avg(("Survey rating">=4)::INT) FROM tickets_export
--? How long do people wait to hear back from us?
SELECT avg("First response time (in hrs)") FROM tickets_export
--? how many tickets has nobody picked up
SELECT count(*) FROM tickets_export WHERE Agent='No Agent'
--? What percent of tickets breach SLA?
/*among*/ SELECT avg(("Resolution status"='SLA Violated')::INT) FROM tickets_export
/*among*/ SELECT count(*) FILTER ("Resolution status"='SLA Violated')/count(*) FROM tickets_export
--? share of tickets that come by chat
/*among*/ SELECT avg((Source='Chat')::INT) FROM tickets_export
--? What share of last month's tickets were urgent?
/*among*/ SELECT avg((Priority='Urgent')::INT) FROM tickets_export WHERE "Created time">='2024-10-01'
--? ticket volume by month this year
SELECT count(*) FROM tickets_export WHERE year("Created time")=2024 GROUP BY month("Created time")
--? Does Tier 2 take longer to resolve than Tier 1?
/*among*/ SELECT (SELECT avg("Resolution time (in hrs)") FROM tickets_export WHERE "Group"='Tier 2'), (SELECT avg("Resolution time (in hrs)") FROM tickets_export WHERE "Group"='Tier 1')
/*among*/ SELECT (SELECT avg("Resolution time (in hrs)") FROM tickets_export WHERE "Group"='Tier 2')-(SELECT avg("Resolution time (in hrs)") FROM tickets_export WHERE "Group"='Tier 1')
--? incidents in Q3 2024 vs Q3 2023
/*among*/ SELECT (SELECT count(*) FROM tickets_export WHERE Type='Incident' AND year("Created time")=2024 AND quarter("Created time")=3), (SELECT count(*) FROM tickets_export WHERE Type='Incident' AND year("Created time")=2023 AND quarter("Created time")=3)
/*among*/ SELECT (SELECT count(*) FROM tickets_export WHERE Type='Incident' AND year("Created time")=2024 AND quarter("Created time")=3)-(SELECT count(*) FROM tickets_export WHERE Type='Incident' AND year("Created time")=2023 AND quarter("Created time")=3)
/*among*/ SELECT (SELECT count(*) FROM tickets_export WHERE Type='Incident' AND year("Created time")=2024 AND quarter("Created time")=3)/(SELECT count(*) FROM tickets_export WHERE Type='Incident' AND year("Created time")=2023 AND quarter("Created time")=3)-1
--? Which 3 customers raise the most tickets?
SELECT "Company Name" FROM tickets_export GROUP BY "Company Name" ORDER BY count(*) DESC LIMIT 3
--? which agent has the best rating
/*first*/ SELECT Agent FROM tickets_export GROUP BY Agent ORDER BY avg("Survey rating") DESC
--? How many tickets came in last month? >> just the billing team
SELECT count(*) FROM tickets_export WHERE "Created time">='2024-10-01' AND "Group"='Billing'
--? Average resolution time for urgent tickets >> what about low?
SELECT avg("Resolution time (in hrs)") FROM tickets_export WHERE Priority='Low'
--? How many refund requests have we had this year? >> by agent
SELECT count(*) FROM tickets_export WHERE year("Created time")=2024 AND Type='Refund' GROUP BY Agent
--? How many tickets were reopened?
--? tickets by customer country
