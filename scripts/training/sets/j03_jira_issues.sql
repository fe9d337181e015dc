-- today: 2024-10-02
-- offers: false
CREATE TABLE _i AS SELECT i, DATE '2024-01-08'+num(i,'d',0,262)::INT c, c+num(i,'r',0,28)::INT r, CASE WHEN r<DATE '2024-10-01' AND rnd(i,'s')<0.84 THEN 'Done' ELSE pick(i,'o',['To Do','In Progress','In Review','Blocked']) END s, pick(i,'p',['Payments','Mobile App','Platform']) p FROM range(1,901) t(i);
CREATE TABLE jira AS SELECT CASE p WHEN 'Payments' THEN 'PAY' WHEN 'Platform' THEN 'PLAT' ELSE 'MOB' END||'-'||i "Issue key", 20000+i "Issue id", pick(i,'t',['Story','Bug','Task','Spike']) "Issue Type", s "Status", p "Project name", pick(i,'y',['Medium','High','Low','Highest']) "Priority", CASE WHEN s='Done' THEN pick(i,'e',['Done','Done','Done','Done','Won''t Do','Duplicate']) END "Resolution", CASE WHEN s='Done' OR rnd(i,'n')>0.2 THEN pick(i,'a',['Priya Nair','Tom Becker','Lena Ortiz','Sam Okafor','Yuki Mori','Dan Walsh']) END "Assignee", pick(i,'w',['Grace Lin','Omar Haddad','Tom Becker','Nina Petrov']) "Reporter", c "Created", CASE WHEN s='Done' THEN r END "Resolved", CASE WHEN rnd(i,'dd')<0.6 THEN c+21 END "Due date", pick(i,'k',['API','UI','Database','Auth','Notifications']) "Component/s", 'Sprint '||(1+(c-DATE '2024-01-08')//14) "Sprint", CASE WHEN "Issue Type"<>'Bug' THEN pick(i,'sp',[3,2,5,1,8,13]) END "Custom field (Story Points)", num(i,'oe',1,16)*3600 "Original Estimate", CASE WHEN s<>'To Do' THEN num(i,'ts',1,40)*1800 END "Time Spent" FROM _i;
--? Issues by status
SELECT count(*) FROM jira GROUP BY Status
--? How many bugs were created last month?
SELECT count(*) FROM jira WHERE "Issue Type"='Bug' AND month(Created)=9
--? Story points in sprint 12
SELECT sum("Custom field (Story Points)") FROM jira WHERE Sprint='Sprint 12'
--? How many are blocked?
SELECT count(*) FROM jira WHERE Status='Blocked'
--? How many issues did Lena resolve in August?
SELECT count(*) FROM jira WHERE Assignee='Lena Ortiz' AND month(Resolved)=8
--? Bugs per component
SELECT count(*) FROM jira WHERE "Issue Type"='Bug' GROUP BY "Component/s"
--? List the blocked issues in Payments
SELECT "Issue key" FROM jira WHERE Status='Blocked' AND "Project name"='Payments'
--? Average points per story
SELECT avg("Custom field (Story Points)") FROM jira WHERE "Issue Type"='Story'
--? How many bugs are still open?
SELECT count(*) FROM jira WHERE "Issue Type"='Bug' AND Status<>'Done'
--? How many tickets have no owner?
SELECT count(*) FROM jira WHERE Assignee IS NULL
--? How long does it take us to fix a bug?
SELECT avg(Resolved-Created) FROM jira WHERE "Issue Type"='Bug'
SELECT median(Resolved-Created) FROM jira WHERE "Issue Type"='Bug'
--? How many are overdue right now?
SELECT count(*) FROM jira WHERE Status<>'Done' AND "Due date"<DATE '2024-10-02'
--? Hours logged on Platform
SELECT sum("Time Spent")/3600 FROM jira WHERE "Project name"='Platform'
--? How many did Tom raise?
SELECT count(*) FROM jira WHERE Reporter='Tom Becker'
--? What share of issues are bugs?
/*among*/ SELECT avg(("Issue Type"='Bug')::INT) FROM jira
--? What percent of Mobile App is done?
/*among*/ SELECT avg((Status='Done')::INT) FROM jira WHERE "Project name"='Mobile App'
--? What % of resolved issues were duplicates?
/*among*/ SELECT avg((Resolution='Duplicate')::INT) FROM jira WHERE Status='Done'
--? What share of done issues went over the estimate?
/*among*/ SELECT avg(("Time Spent">"Original Estimate")::INT) FROM jira WHERE Status='Done'
--? Created vs resolved in September
/*among*/ SELECT count(*) FILTER (month(Created)=9), count(*) FILTER (month(Resolved)=9) FROM jira
--? Do Highest priority issues close faster than Low?
/*among*/ SELECT avg(Resolved-Created) FROM jira WHERE Priority IN ('Highest','Low') GROUP BY Priority
--? Did we get more bugs in Q3 than Q2?
/*among*/ SELECT count(*) FROM jira WHERE "Issue Type"='Bug' AND quarter(Created) IN (2,3) GROUP BY quarter(Created)
--? Who has the most on their plate?
/*first*/ SELECT Assignee FROM jira WHERE Status<>'Done' AND Assignee IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? Buggiest component?
/*first*/ SELECT "Component/s" FROM jira WHERE "Issue Type"='Bug' GROUP BY 1 ORDER BY count(*) DESC
--? Top 3 people by points completed
SELECT Assignee FROM jira WHERE Status='Done' GROUP BY 1 ORDER BY sum("Custom field (Story Points)") DESC LIMIT 3
--? Velocity by sprint
SELECT sum("Custom field (Story Points)") FROM jira WHERE Status='Done' GROUP BY Sprint
SELECT sum("Custom field (Story Points)") FROM jira WHERE Resolution='Done' GROUP BY Sprint
--? How many are in progress? >> by project
SELECT count(*) FROM jira WHERE Status='In Progress' GROUP BY "Project name"
--? How many bugs are assigned to Sam? >> and Yuki?
SELECT count(*) FROM jira WHERE "Issue Type"='Bug' AND Assignee='Yuki Mori'
--? Issues by priority >> leave out the done ones
SELECT count(*) FROM jira WHERE Status<>'Done' GROUP BY Priority
--? How many tickets got reopened?
--? Which release had the most bugs?
