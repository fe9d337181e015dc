-- today: 2025-10-02
-- weight: 3
CREATE TABLE projects AS FROM (VALUES ('P1','Website Redesign','Marlow Bank','Active',180000),('P2','Mobile App','Orchid Health','Active',210000),('P3','Data Migration','Marlow Bank','Active',95000),('P4','Billing Portal','Vantage Energy','Active',120000),('P5','Intranet','Orchid Health','On Hold',60000),('P6','Store Locator','Tully Foods','Active',45000)) t(projectKey,projectName,client,projectStatus,budget);
CREATE TABLE members AS FROM (VALUES (1,'Nora Ellis','Developer',120),(2,'Sam Whitaker','Developer',110),(3,'Priya Nair','Designer',105),(4,'Leo Brandt','Tester',85),(5,'Maya Cohen','Analyst',130),(6,'Owen Price','Developer',95)) t(memberId,displayName,role,hourlyRate);
CREATE TABLE tasks AS SELECT 'T-'||i AS taskId, pick(i,'p',['P1','P2','P3','P4','P5','P6']) AS projectKey, pick(i,'t',['Story','Bug','Chore']) AS taskType, pick(i,'pr',['Medium','Low','High','Blocker']) AS priority, pick(i,'a',[1,2,3,4,5,6]) AS assigneeId, DATE '2025-01-06'+(i*245//500)::INT AS createdDate, createdDate+num(i,'du',10,40)::INT AS dueDate, CASE WHEN rnd(i,'s')<0.9-i/1200 THEN 'Done' ELSE pick(i,'s2',['In Progress','To Do','In Review']) END AS status, CASE WHEN status='Done' THEN least(createdDate+num(i,'c',8,32)::INT,DATE '2025-09-30') END AS completedDate, pick(i,'sp',[3,2,5,1,8]) AS storyPoints, storyPoints*3+num(i,'e',0,4) AS estimateHours FROM range(1,501) t(i);
CREATE TABLE worklogs AS SELECT row_number() OVER (ORDER BY taskId,j) AS worklogId, taskId, assigneeId AS memberId, createdDate+j::INT AS workDate, num(taskId||j,'h',2,14)/2 AS hours, rnd(taskId||j,'b')<0.8 AS isBillable FROM tasks, range(1,8) t(j) WHERE status<>'To Do' AND j<=num(taskId,'n',1,7);
--? hours logged by project
SELECT sum(hours) FROM worklogs JOIN tasks USING(taskId) GROUP BY projectKey
--? How many tasks did we complete last month?
SELECT count(*) FROM tasks WHERE month(completedDate)=9
--? How many open bugs are there?
SELECT count(*) FROM tasks WHERE taskType='Bug' AND status<>'Done'
--? Total budget by client
SELECT sum(budget) FROM projects GROUP BY client
--? Nora's billable hours in August
SELECT sum(hours) FROM worklogs WHERE memberId=1 AND isBillable AND month(workDate)=8
--? Estimated hours for the mobile app
SELECT sum(estimateHours) FROM tasks WHERE projectKey='P2'
--? average developer rate
SELECT avg(hourlyRate) FROM members WHERE role='Developer'
--? How many tasks have slipped past their deadline and still aren't finished?
SELECT count(*) FROM tasks WHERE status<>'Done' AND dueDate<'2025-10-02'
--? Who has the most on their plate?
/*first*/ SELECT displayName FROM tasks JOIN members ON memberId=assigneeId WHERE status<>'Done' GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT displayName FROM tasks JOIN members ON memberId=assigneeId WHERE status<>'Done' GROUP BY 1 ORDER BY sum(estimateHours) DESC
--? What's our average turnaround?
SELECT avg(completedDate-createdDate) FROM tasks
--? How much can we invoice for August?
SELECT sum(hours*hourlyRate) FROM worklogs JOIN members USING(memberId) WHERE isBillable AND month(workDate)=8
--? which project is paused?
SELECT projectName FROM projects WHERE projectStatus='On Hold'
--? What percent of our hours are billable?
/*among*/ SELECT sum(hours) FILTER(isBillable)/sum(hours) FROM worklogs
--? completion rate by project
SELECT avg((status='Done')::INT) FROM tasks GROUP BY projectKey
--? What share of finished tasks were on time?
/*among*/ SELECT avg((completedDate<=dueDate)::INT) FROM tasks WHERE status='Done'
--? story points completed per month
SELECT sum(storyPoints) FROM tasks WHERE status='Done' GROUP BY month(completedDate)
--? Estimated vs actual hours on Data Migration
/*among*/ SELECT (SELECT sum(estimateHours) FROM tasks WHERE projectKey='P3'), sum(hours) FROM worklogs JOIN tasks USING(taskId) WHERE projectKey='P3'
--? Did we log more hours in July than June?
/*among*/ SELECT sum(hours) FROM worklogs WHERE month(workDate) IN (6,7) GROUP BY month(workDate)
/*among*/ SELECT sum(CASE month(workDate) WHEN 7 THEN hours WHEN 6 THEN -hours END) FROM worklogs
--? Which project has the most bugs?
/*first*/ SELECT projectName FROM tasks JOIN projects USING(projectKey) WHERE taskType='Bug' GROUP BY 1 ORDER BY count(*) DESC
--? top 3 people by hours
SELECT displayName FROM worklogs JOIN members USING(memberId) GROUP BY 1 ORDER BY sum(hours) DESC LIMIT 3
--? hours logged by project >> non-billable only
SELECT sum(hours) FROM worklogs JOIN tasks USING(taskId) WHERE NOT isBillable GROUP BY projectKey
--? How many open bugs are there? >> by priority
SELECT count(*) FROM tasks WHERE taskType='Bug' AND status<>'Done' GROUP BY priority
--? Nora's billable hours in August >> and in May?
SELECT sum(hours) FROM worklogs WHERE memberId=1 AND isBillable AND month(workDate)=5
--? How much has Marlow Bank paid us so far?
--? How many vacation days has Sam taken?
