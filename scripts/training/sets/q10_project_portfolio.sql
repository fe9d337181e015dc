-- today: 2025-03-03
CREATE TABLE Projects AS SELECT 'PRJ-'||(100+i) "Project ID", ['Atlas','Beacon','Cedar','Delta','Ember','Falcon','Granite','Horizon','Indigo','Juno'][1+i%10]||' '||['Migration','Rollout','Upgrade','Redesign','Pilot','Integration','Audit','Expansion'][1+i//10] "Project Name", pick(i,'m',['Yael Wilcox','Brenda Chandler','Nyasia Hunter','Aleena Khan','Kamari Norris','Deacon Delacruz']) "Project Manager", pick(i,'d',['IT','Supply Chain','Sales & Marketing','Finance','HR']) Department, pick(i,'c',['Medium','High','Low']) Complexity, pick(i,'s',['Completed','In Progress','Completed','On Hold','Cancelled']) Status, DATE '2023-01-09'+num(i,'st',0,480)::INT "Start Date", "Start Date"+num(i,'e',120,240)::INT "Planned End", CASE WHEN Status='Completed' THEN "Planned End"+num(i,'a',-25,55)::INT END "Actual End", num(i,'b',80,1900)*500 Budget, CASE WHEN Status='Completed' THEN 100 ELSE num(i,'p',10,90) END "Completion %", round(Budget*"Completion %"/100*(0.75+rnd(i,'ac')*0.55))::INT "Actual Cost", round(Budget*(1+rnd(i,'be')*2))::INT "Expected Benefit" FROM range(0,80) t(i);
CREATE TABLE Tasks AS SELECT 'T'||(5000+i) "Task ID", "Project ID", pick(i,'ph',['Build','Design','Test','Planning','Deploy']) Phase, pick(i,'as',['Sam Ortiz','Lena Fischer','Victor Osei','Mia Romano','Hugo Lam','Nora Quinn','Ravi Menon','Zoe Clarke']) "Assigned To", pick(i,'pr',['Normal','Urgent','Minor']) Priority, "Start Date"+num(i,'du',10,120)::INT "Due Date", CASE WHEN Status='Completed' THEN 'Done' ELSE pick(i,'ts',['Done','Not Started','Working','Blocked']) END "Task Status", num(i,'h',4,80) "Est. Hours", CASE WHEN "Task Status"='Not Started' THEN 0 ELSE round("Est. Hours"*(0.5+rnd(i,'l')),1) END "Hours Spent" FROM range(1,1201) t(i) JOIN Projects ON "Project ID"='PRJ-'||num(i,'p',100,179) ORDER BY i;
--? projects by status
SELECT count(*) FROM Projects GROUP BY Status
--? total budget by department
SELECT sum(Budget) FROM Projects GROUP BY Department
--? who manages Falcon Rollout
SELECT "Project Manager" FROM Projects WHERE "Project Name"='Falcon Rollout'
--? 5 most expensive projects by actual cost
SELECT "Project Name" FROM Projects ORDER BY "Actual Cost" DESC LIMIT 5
--? how many tasks are blocked
SELECT count(*) FROM Tasks WHERE "Task Status"='Blocked'
--? hours spent per person
SELECT sum("Hours Spent") FROM Tasks GROUP BY "Assigned To"
--? which projects are on hold
SELECT "Project Name" FROM Projects WHERE Status='On Hold'
--? how many projects kicked off in 2024
SELECT count(*) FROM Projects WHERE year("Start Date")=2024
--? average completion of in progress projects
SELECT avg("Completion %") FROM Projects WHERE Status='In Progress'
--? how much did we spend on cancelled projects
SELECT sum("Actual Cost") FROM Projects WHERE Status='Cancelled'
--? which project used the most hours
/*first*/ SELECT "Project Name" FROM Tasks JOIN Projects USING("Project ID") GROUP BY 1 ORDER BY sum("Hours Spent") DESC
--? how many urgent tasks does Lena have
SELECT count(*) FROM Tasks WHERE Priority='Urgent' AND "Assigned To"='Lena Fischer'
SELECT count(*) FROM Tasks WHERE Priority='Urgent' AND "Assigned To"='Lena Fischer' AND "Task Status"<>'Done'
--? expected benefit of high complexity projects
SELECT sum("Expected Benefit") FROM Projects WHERE Complexity='High'
--? number of tasks on Finance projects
SELECT count(*) FROM Tasks JOIN Projects USING("Project ID") WHERE Department='Finance'
--? budget vs actual by manager
SELECT sum(Budget),sum("Actual Cost") FROM Projects GROUP BY "Project Manager"
--? what % of tasks are done
/*among*/ SELECT avg(("Task Status"='Done')::INT) FROM Tasks
--? what share of the total budget goes to IT
/*among*/ SELECT sum(Budget) FILTER(Department='IT')/sum(Budget) FROM Projects
--? average number of tasks per project
SELECT count(*)/count(DISTINCT "Project ID") FROM Tasks
--? projects completed per quarter
SELECT count(*) FROM Projects WHERE Status='Completed' GROUP BY date_trunc('quarter',"Actual End")
--? benefit to budget ratio by department
SELECT sum("Expected Benefit")/sum(Budget) FROM Projects GROUP BY Department
--? which projects are over budget
SELECT "Project Name" FROM Projects WHERE "Actual Cost">Budget
--? how many projects finished late
SELECT count(*) FROM Projects WHERE "Actual End">"Planned End"
--? average duration in days of completed projects
SELECT avg("Actual End"-"Start Date") FROM Projects
--? how many overdue tasks
SELECT count(*) FROM Tasks WHERE "Task Status"<>'Done' AND "Due Date"<'2025-03-03'
SELECT count(*) FROM Tasks JOIN Projects USING("Project ID") WHERE "Task Status"<>'Done' AND Status<>'Cancelled'
--? estimated hours by phase >> just for Cedar Upgrade
SELECT sum("Est. Hours") FROM Tasks JOIN Projects USING("Project ID") WHERE "Project Name"='Cedar Upgrade' GROUP BY Phase
--? how many projects does Brenda manage >> what's their total budget
SELECT sum(Budget) FROM Projects WHERE "Project Manager"='Brenda Chandler'
--? project with the biggest budget >> smallest?
/*first*/ SELECT "Project Name" FROM Projects ORDER BY Budget
--? how many open risks per project
--? spend by vendor
--? what is Sam's hourly rate
