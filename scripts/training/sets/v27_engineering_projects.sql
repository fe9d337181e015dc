-- today: 2025-05-06
CREATE TABLE projects AS SELECT 'PRJ-'||(100+i) "Project Code", ['Harbour','Millbrook','Eastfield','Kingsway','Ashdown','Redhill'][1+i%6]||' '||['Bridge','Depot','Pumping Station','Bypass'][1+i//6] "Project Name", pick(i,'c',['County Highways','Northern Water','Metro Rail','Port Authority']) "Client", pick(i,'m',['Sara Lund','Dev Kapoor','Joe Brandt','Mia Torres']) "Project Manager", pick(i,'t',['Fixed Fee','T&M']) "Contract Type", num(i,'v',20,95)*10000 "Contract Value", pick(i,'r',['Green','Amber','Red']) "RAG" FROM range(0,24) t(i);
CREATE TABLE tasks AS SELECT 'T-'||(1000+i) "Task ID", 'PRJ-'||(100+num(i,'p',0,23)) "Project Code", pick(i,'n',['Prepare drawings','Check calculations','Site survey','Write report','Update model','Client review']) "Task Name", pick(i,'di',['Civil','Structural','Geotechnical','Electrical']) "Discipline", pick(i,'a',['Anna Reid','Ben Okoro','Chloe Park','Dan Fisher','Eva Marin','Femi Cole','Gus Hall']) "Assigned To", pick(i,'pr',['3 - Normal','2 - High','4 - Low','1 - Critical']) "Priority", DATE '2024-03-01'+num(i,'d',0,520)::INT "Due Date", CASE WHEN "Due Date"<'2025-05-06' AND rnd(i,'s')<0.92 THEN 'Complete' ELSE pick(i,'s2',['In Progress','Not Started','Blocked']) END "Status", CASE WHEN "Status"='Complete' THEN least("Due Date"+num(i,'f',-12,7)::INT,DATE '2025-05-02') END "Completed On", num(i,'e',4,80) "Est. Hours", CASE "Status" WHEN 'Not Started' THEN 0 WHEN 'Complete' THEN round("Est. Hours"*(0.7+rnd(i,'h')*0.8),1) ELSE round("Est. Hours"*rnd(i,'h'),1) END "Actual Hours", round("Actual Hours"*num("Assigned To",'rt',55,110),2) "Labour Cost", CASE WHEN rnd(i,'rw')<0.12 THEN 'Yes' ELSE 'No' END "Rework?" FROM range(1,1501) t(i);
--? How many tasks are blocked?
SELECT count(*) FROM tasks WHERE Status='Blocked'
--? actual hours by discipline
SELECT sum("Actual Hours") FROM tasks GROUP BY Discipline
--? Labour cost on Harbour Bridge
SELECT sum("Labour Cost") FROM tasks JOIN projects USING("Project Code") WHERE "Project Name"='Harbour Bridge'
--? tasks completed last month
SELECT count(*) FROM tasks WHERE strftime("Completed On",'%Y-%m')='2025-04'
--? Total contract value by client
SELECT sum("Contract Value") FROM projects GROUP BY Client
--? how many critical tasks are due in June 2025
SELECT count(*) FROM tasks WHERE Priority='1 - Critical' AND strftime("Due Date",'%Y-%m')='2025-06'
--? average estimate for a site survey
SELECT avg("Est. Hours") FROM tasks WHERE "Task Name"='Site survey'
--? Which jobs are in trouble?
SELECT "Project Name" FROM projects WHERE RAG='Red'
SELECT "Project Name" FROM projects WHERE RAG<>'Green'
--? who has the most on their plate?
/*first*/ SELECT "Assigned To" FROM tasks WHERE Status<>'Complete' GROUP BY 1 ORDER BY count(*) DESC
--? How many things are overdue?
SELECT count(*) FROM tasks WHERE Status<>'Complete' AND "Due Date"<'2025-05-06'
--? what has doing things twice cost us
SELECT sum("Labour Cost") FROM tasks WHERE "Rework?"='Yes'
--? who's running Kingsway Depot
SELECT "Project Manager" FROM projects WHERE "Project Name"='Kingsway Depot'
--? What percent of completed tasks were finished on time?
/*among*/ SELECT avg(("Completed On"<="Due Date")::INT) FROM tasks WHERE Status='Complete'
--? rework rate by discipline
SELECT avg(("Rework?"='Yes')::INT) FROM tasks GROUP BY Discipline
--? Labour cost per hour
SELECT sum("Labour Cost")/sum("Actual Hours") FROM tasks
--? tasks completed per month this year
SELECT count(*) FROM tasks WHERE year("Completed On")=2025 GROUP BY month("Completed On")
--? Estimated vs actual hours on completed tasks
/*among*/ SELECT sum("Est. Hours"),sum("Actual Hours") FROM tasks WHERE Status='Complete'
/*among*/ SELECT avg("Est. Hours"),avg("Actual Hours") FROM tasks WHERE Status='Complete'
--? Has Anna logged more hours than Ben?
/*among*/ SELECT sum("Actual Hours") FROM tasks WHERE "Assigned To" IN('Anna Reid','Ben Okoro') GROUP BY "Assigned To"
--? top 5 projects by labour cost
SELECT "Project Name" FROM tasks JOIN projects USING("Project Code") GROUP BY 1 ORDER BY sum("Labour Cost") DESC LIMIT 5
SELECT "Project Code" FROM tasks GROUP BY 1 ORDER BY sum("Labour Cost") DESC LIMIT 5
--? Which client takes the most hours?
/*first*/ SELECT Client FROM tasks JOIN projects USING("Project Code") GROUP BY 1 ORDER BY sum("Actual Hours") DESC
--? How many tasks are blocked? >> by project manager
SELECT count(*) FROM tasks JOIN projects USING("Project Code") WHERE Status='Blocked' GROUP BY "Project Manager"
--? Labour cost on Harbour Bridge >> and hours?
SELECT sum("Actual Hours") FROM tasks JOIN projects USING("Project Code") WHERE "Project Name"='Harbour Bridge'
--? Total contract value by client >> fixed fee only
SELECT sum("Contract Value") FROM projects WHERE "Contract Type"='Fixed Fee' GROUP BY Client
--? How much have we invoiced Metro Rail so far?
--? materials cost by project
