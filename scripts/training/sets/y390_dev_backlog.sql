-- today: 2025-06-03
-- weight: 3
-- offers: false
CREATE TABLE work_items AS SELECT 'APP-'||(1+i) AS "Item Key", pick(i,'a',['Fix','Update','Review','Rebuild'])||' '||pick(i,'b',['login page','invoice export','search filter','push alerts','settings screen']) AS "Title", pick(i,'t',['Story','Bug','Task']) AS "Item Type", pick(i,'q',['Otters','Ravens','Pandas','Wolves']) AS "Squad", pick(i,'c',['Checkout','Accounts','Reporting','Notifications','API']) AS "Component", pick(i,'p',['Medium','High','Low','Blocker']) AS "Priority", DATE '2024-06-01'+num(i,'d',0,364)::INT AS "Created", CASE WHEN "Created">'2025-05-05' OR rnd(i,'s')<0.12 THEN pick(i,'st',['To Do','In Progress','Blocked']) ELSE 'Done' END AS "State", CASE WHEN "State"='To Do' AND rnd(i,'u')<0.4 THEN NULL ELSE pick(i,'w',['Priya Shah','Max Keller','Zoe Laurent','Tariq Ali','Elin Dahl','Rob Mercer','Suki Ono']) END AS "Assignee", CASE WHEN "State"='Done' THEN num(i,'y',1,25) END AS "Cycle Time (days)", "Created"+"Cycle Time (days)"::INT AS "Completed", pick(i,'sp',[3,2,5,1,8,13]) AS "Story Points", "Story Points"*3 AS "Estimate (h)", CASE WHEN "State"='Done' THEN round("Estimate (h)"*(0.6+rnd(i,'h')),1) END AS "Time Spent (h)", CASE WHEN rnd(i,'r')<0.2 THEN 'Yes' ELSE 'No' END AS "Customer Reported" FROM range(1500) t(i);
--? How many bugs were created last month?
SELECT count(*) FROM work_items WHERE "Item Type"='Bug' AND year(Created)=2025 AND month(Created)=5
--? How many bugs were created last month? >> by squad
SELECT count(*) FROM work_items WHERE "Item Type"='Bug' AND year(Created)=2025 AND month(Created)=5 GROUP BY Squad
--? How many items are in progress?
SELECT count(*) FROM work_items WHERE State='In Progress'
--? Story points completed in April
SELECT sum("Story Points") FROM work_items WHERE year(Completed)=2025 AND month(Completed)=4
--? Average cycle time by squad
SELECT avg("Cycle Time (days)") FROM work_items GROUP BY Squad
--? time spent on Checkout
SELECT sum("Time Spent (h)") FROM work_items WHERE Component='Checkout'
--? time spent on Checkout >> and Reporting?
SELECT sum("Time Spent (h)") FROM work_items WHERE Component='Reporting'
--? items by state
SELECT count(*) FROM work_items GROUP BY State
--? How many items has Priya completed?
SELECT count(*) FROM work_items WHERE Assignee='Priya Shah' AND State='Done'
--? How many items are unassigned?
SELECT count(*) FROM work_items WHERE Assignee IS NULL
--? High priority bugs by component
SELECT count(*) FROM work_items WHERE "Item Type"='Bug' AND Priority='High' GROUP BY Component
--? Total story points still to do
SELECT sum("Story Points") FROM work_items WHERE State='To Do'
SELECT sum("Story Points") FROM work_items WHERE State<>'Done'
--? Customer reported bugs this year
SELECT count(*) FROM work_items WHERE "Item Type"='Bug' AND year(Created)=2025 AND "Customer Reported"='Yes'
--? How many tickets are stuck?
SELECT count(*) FROM work_items WHERE State='Blocked'
--? Who's got the most on their plate?
/*first*/ SELECT Assignee FROM work_items WHERE State<>'Done' AND Assignee IS NOT NULL GROUP BY Assignee ORDER BY count(*) DESC NULLS LAST LIMIT 1
/*first*/ SELECT Assignee FROM work_items WHERE State<>'Done' AND Assignee IS NOT NULL GROUP BY Assignee ORDER BY sum("Story Points") DESC NULLS LAST LIMIT 1
--? What percent of items are bugs?
/*among*/ SELECT (SELECT count(*) FROM work_items WHERE "Item Type"='Bug')/(SELECT count(*) FROM work_items)
--? Completion rate by squad
SELECT avg((State='Done')::INT) FROM work_items GROUP BY Squad
--? What share of time spent goes on bugs?
/*among*/ SELECT (SELECT sum("Time Spent (h)") FROM work_items WHERE "Item Type"='Bug')/(SELECT sum("Time Spent (h)") FROM work_items)
--? What percent of bugs are customer reported?
/*among*/ SELECT (SELECT count(*) FROM work_items WHERE ("Item Type"='Bug') AND ("Customer Reported"='Yes'))/(SELECT count(*) FROM work_items WHERE "Item Type"='Bug')
--? Bugs created per month
SELECT count(*) FROM work_items WHERE "Item Type"='Bug' GROUP BY date_trunc('month',Created)
--? Otters vs Ravens story points completed
/*among*/ SELECT (SELECT sum("Story Points") FROM work_items WHERE (State='Done') AND (Squad='Otters')), (SELECT sum("Story Points") FROM work_items WHERE (State='Done') AND (Squad='Ravens'))
/*among*/ SELECT (SELECT sum("Story Points") FROM work_items WHERE (State='Done') AND (Squad='Otters'))-(SELECT sum("Story Points") FROM work_items WHERE (State='Done') AND (Squad='Ravens'))
--? Do bugs take longer than stories?
/*among*/ SELECT (SELECT avg("Cycle Time (days)") FROM work_items WHERE "Item Type"='Bug'), (SELECT avg("Cycle Time (days)") FROM work_items WHERE "Item Type"='Story')
/*among*/ SELECT (SELECT avg("Cycle Time (days)") FROM work_items WHERE "Item Type"='Bug')-(SELECT avg("Cycle Time (days)") FROM work_items WHERE "Item Type"='Story')
/*among*/ SELECT (SELECT avg("Time Spent (h)") FROM work_items WHERE "Item Type"='Bug'), (SELECT avg("Time Spent (h)") FROM work_items WHERE "Item Type"='Story')
/*among*/ SELECT (SELECT avg("Time Spent (h)") FROM work_items WHERE "Item Type"='Bug')-(SELECT avg("Time Spent (h)") FROM work_items WHERE "Item Type"='Story')
--? Items created in May vs April
/*among*/ SELECT (SELECT count(*) FROM work_items WHERE year(Created)=2025 AND month(Created)=5), (SELECT count(*) FROM work_items WHERE year(Created)=2025 AND month(Created)=4)
/*among*/ SELECT (SELECT count(*) FROM work_items WHERE year(Created)=2025 AND month(Created)=5)-(SELECT count(*) FROM work_items WHERE year(Created)=2025 AND month(Created)=4)
/*among*/ SELECT (SELECT count(*) FROM work_items WHERE year(Created)=2025 AND month(Created)=5)/(SELECT count(*) FROM work_items WHERE year(Created)=2025 AND month(Created)=4)-1
--? Which component has the most bugs?
/*first*/ SELECT Component FROM work_items WHERE "Item Type"='Bug' GROUP BY Component ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? Top 3 people by time spent
SELECT Assignee, sum("Time Spent (h)") FROM work_items GROUP BY Assignee ORDER BY sum("Time Spent (h)") DESC NULLS LAST LIMIT 3
--? Top 3 people by time spent >> only on bugs
SELECT Assignee, sum("Time Spent (h)") FROM work_items WHERE "Item Type"='Bug' GROUP BY Assignee ORDER BY sum("Time Spent (h)") DESC NULLS LAST LIMIT 3
--? Which squad has the shortest cycle time?
/*first*/ SELECT Squad FROM work_items GROUP BY Squad ORDER BY avg("Cycle Time (days)") ASC NULLS LAST LIMIT 1
--? Who completed the most story points?
/*first*/ SELECT Assignee FROM work_items WHERE State='Done' GROUP BY Assignee ORDER BY sum("Story Points") DESC NULLS LAST LIMIT 1
--? How many deployments did we do last month?
--? What's our test coverage?
