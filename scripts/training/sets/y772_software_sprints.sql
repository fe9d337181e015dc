-- today: 2025-03-18
-- weight: 3
CREATE TABLE sprints AS SELECT i+1 AS "Sprint Id", 'Sprint '||(i+1) AS "Sprint Name", DATE '2024-03-18'+(i*14)::INT AS "Sprint Start", "Sprint Start"+11 AS "Sprint End" FROM range(26) t(i);
CREATE TABLE people AS SELECT 'u'||(i+1) AS "Account Id", ['Alex Moore','Bea Santos','Chris Oduya','Dina Katz','Eli Novak','Fay Zhang','Gus Meyer','Hana Ito','Ian Clarke'][i+1] AS "Display Name", ['Platform','Growth','Payments'][1+i%3] AS "Team", ['Berlin','Lisbon'][1+i%2] AS "Office" FROM range(9) t(i);
CREATE TABLE issues AS SELECT 'APP-'||(i+1) AS "Issue key", 20400+i AS "Issue id", pick(i,'t',['Story','Bug','Task','Spike']) AS "Issue Type", pick(i,'c',['Checkout','Search','API','Login','Reporting','Notifications']) AS "Component/s", CASE WHEN "Issue Type"='Bug' THEN 'Fix ' ELSE 'Update ' END||lower("Component/s")||pick(i,'su',[' timeout',' layout',' validation',' logging']) AS "Summary", pick(i,'p',['Medium','High','Low','Highest']) AS "Priority", 1+i//55 AS "Sprint Id", DATE '2024-03-18'+(i//55*14-num(i,'cr',0,12))::INT AS "Created", CASE WHEN rnd(i,'s')<(CASE WHEN i>1300 THEN .5 ELSE .04 END) THEN pick(i,'s2',['To Do','In Progress','In Review','Blocked']) ELSE 'Done' END AS "Status", CASE WHEN "Status"='To Do' AND rnd(i,'un')<.5 THEN NULL ELSE 'u'||pick(i,'a',[2,1,3,6,4,5,8,7,9]) END AS "Assignee Id", CASE WHEN "Status"='Done' THEN DATE '2024-03-18'+(i//55*14+num(i,'re',1,11))::INT END AS "Resolved", pick(i,'sp',[3,2,5,1,8,13]) AS "Custom field (Story Points)", "Custom field (Story Points)"*2 AS "Original Estimate (h)", CASE WHEN "Status"<>'To Do' THEN round("Original Estimate (h)"*(.5+rnd(i,'h')*1.3),1) END AS "Time Spent (h)", pick(i,'l',[NULL,NULL,'tech-debt','customer-reported','security']) AS "Labels" FROM range(1430) t(i);
--? How many bugs are still open?
SELECT count(*) FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE "Issue Type"='Bug' AND Status<>'Done'
--? issues by status
SELECT count(*) FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" GROUP BY Status
--? story points completed in sprint 20
SELECT sum("Custom field (Story Points)") FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE Status='Done' AND "Sprint Name"='Sprint 20'
--? How many tickets did we close last month?
SELECT count(*) FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE strftime(Resolved,'%Y%m')='202502'
--? hours logged by team
SELECT sum("Time Spent (h)") FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE Team IS NOT NULL GROUP BY Team
SELECT sum("Time Spent (h)") FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" GROUP BY Team
--? how many bugs were reported in January
SELECT count(*) FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE "Issue Type"='Bug' AND strftime(Created,'%Y%m')='202501'
--? Time spent on checkout
SELECT sum("Time Spent (h)") FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE "Component/s"='Checkout'
--? how many stories has Bea finished
SELECT count(*) FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE Status='Done' AND "Issue Type"='Story' AND "Display Name"='Bea Santos'
--? What's our average velocity?
SELECT sum("Custom field (Story Points)")/count(DISTINCT "Sprint Id") FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE Status='Done'
--? how many tickets are stuck
SELECT count(*) FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE Status='Blocked'
--? How many days does it take us to fix a defect?
SELECT avg(Resolved-Created) FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE "Issue Type"='Bug'
--? how many tickets have no owner
SELECT count(*) FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE "Assignee Id" IS NULL
--? What percent of issues are bugs?
/*among*/ SELECT avg(("Issue Type"='Bug')::INT) FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id"
--? share of hours going to tech debt
/*among*/ SELECT sum("Time Spent (h)") FILTER (Labels='tech-debt')/sum("Time Spent (h)") FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id"
--? completion rate for sprint 26
/*among*/ SELECT avg((Status='Done')::INT) FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE "Sprint Id"=26
/*among*/ SELECT sum("Custom field (Story Points)") FILTER (Status='Done')/sum("Custom field (Story Points)") FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE "Sprint Id"=26
--? new bugs per month
SELECT count(*) FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE "Issue Type"='Bug' GROUP BY strftime(Created,'%Y%m')
--? Did Platform deliver more points than Payments?
/*among*/ SELECT (SELECT sum("Custom field (Story Points)") FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE Status='Done' AND Team='Platform'), (SELECT sum("Custom field (Story Points)") FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE Status='Done' AND Team='Payments')
/*among*/ SELECT (SELECT sum("Custom field (Story Points)") FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE Status='Done' AND Team='Platform')-(SELECT sum("Custom field (Story Points)") FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE Status='Done' AND Team='Payments')
--? tickets resolved in Q4 2024 vs Q3 2024
/*among*/ SELECT (SELECT count(*) FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE year(Resolved)=2024 AND quarter(Resolved)=4), (SELECT count(*) FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE year(Resolved)=2024 AND quarter(Resolved)=3)
/*among*/ SELECT (SELECT count(*) FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE year(Resolved)=2024 AND quarter(Resolved)=4)-(SELECT count(*) FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE year(Resolved)=2024 AND quarter(Resolved)=3)
/*among*/ SELECT (SELECT count(*) FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE year(Resolved)=2024 AND quarter(Resolved)=4)/(SELECT count(*) FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE year(Resolved)=2024 AND quarter(Resolved)=3)-1
--? Which part of the product has the most bugs?
/*first*/ SELECT "Component/s" FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE "Issue Type"='Bug' GROUP BY "Component/s" ORDER BY count(*) DESC
--? top 3 developers by points completed
SELECT "Display Name" FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE Status='Done' GROUP BY "Display Name" ORDER BY sum("Custom field (Story Points)") DESC LIMIT 3
--? How many bugs are still open? >> by priority
SELECT count(*) FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE "Issue Type"='Bug' AND Status<>'Done' GROUP BY Priority
--? story points completed in sprint 20 >> and sprint 21?
SELECT sum("Custom field (Story Points)") FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE Status='Done' AND "Sprint Name"='Sprint 21'
--? Time spent on checkout >> bugs only
SELECT sum("Time Spent (h)") FROM issues JOIN sprints USING("Sprint Id") LEFT JOIN people ON "Assignee Id"="Account Id" WHERE "Issue Type"='Bug' AND "Component/s"='Checkout'
--? How many deployments did we do last month?
--? test coverage by component
