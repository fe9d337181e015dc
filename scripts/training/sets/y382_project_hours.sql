-- today: 2025-08-04
-- weight: 3
-- offers: false
CREATE TABLE projects AS SELECT 'P'||(10+i) AS projectId, ['Atlas','Beacon','Comet','Delta','Ember','Falcon','Glacier','Horizon','Indigo','Juno','Kite','Lantern'][i] AS projectName, ['Norvik Bank','Pellam Health','City Transit','Oakway Retail'][1+i%4] AS client, ['Ruth Amos','Gil Baptiste','Wen Zhao'][1+i%3] AS projectManager, CASE WHEN i IN (4,9,11) THEN 'On Hold' ELSE 'Active' END AS projectStatus, 40000+((i*7)%12)*9000 AS budget FROM range(1,13) t(i);
CREATE TABLE people AS SELECT i AS personId, ['Alba Ruiz','Chris Neal','Deepa Rao','Emil Berg','Farah Aziz','Greg Holt','Hiro Sato','Ines Mota','Jack Lowe','Kara Flynn'][i] AS fullName, ['Developer','Designer','Analyst','Tester'][1+i%4] AS role, CASE WHEN i IN (3,7,8) THEN 'Contractor' ELSE 'Employee' END AS workerType, 70+i*8 AS hourlyRate FROM range(1,11) t(i);
CREATE TABLE timeLogs AS SELECT i AS logId, DATE '2024-01-01'+num(i,'d',0,577)::INT AS logDate, 'P'||(10+pick(i,'p',[2,6,1,8,3,12,5,7,10,4,9,11])) AS projectId, pick(i,'e',[4,1,3,9,5,2,7,10,6,8]) AS personId, pick(i,'t',['Build','Meetings','Planning','Support','Rework']) AS taskType, num(i,'h',2,16)/2 AS hours, CASE WHEN rnd(i,'b')<0.76 THEN 'Yes' ELSE 'No' END AS billable, CASE WHEN billable='Yes' THEN hours*(70+personId*8) ELSE 0 END AS billedAmount, CASE WHEN logDate>'2025-07-10' AND rnd(i,'a')<0.6 THEN 'Pending' ELSE 'Approved' END AS approval FROM range(2600) t(i);
--? Hours logged last month
SELECT sum(hours) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE year(logDate)=2025 AND month(logDate)=7
--? Hours logged last month >> by project
SELECT sum(hours) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE year(logDate)=2025 AND month(logDate)=7 GROUP BY projectName
--? How much have we billed Norvik Bank this year?
SELECT sum(billedAmount) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE year(logDate)=2025 AND client='Norvik Bank'
--? How much have we billed Norvik Bank this year? >> and last year?
SELECT sum(billedAmount) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE year(logDate)=2024 AND client='Norvik Bank'
--? How many active projects do we have?
SELECT count(*) FROM projects WHERE projectStatus='Active'
--? total budget by client
SELECT sum(budget) FROM projects GROUP BY client
--? Deepa's hours in June
SELECT sum(hours) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE year(logDate)=2025 AND month(logDate)=6 AND fullName='Deepa Rao'
--? hours by role
SELECT sum(hours) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) GROUP BY role
--? How many hours are pending approval?
SELECT sum(hours) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE approval='Pending'
--? Average hourly rate for contractors
SELECT avg(hourlyRate) FROM people WHERE workerType='Contractor'
--? Who manages Falcon?
SELECT projectManager FROM projects WHERE projectName='Falcon'
--? Non-billable hours on Beacon
SELECT sum(hours) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE billable='No' AND projectName='Beacon'
--? Billed amount by project manager
SELECT sum(billedAmount) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) GROUP BY projectManager
--? Who was busiest last month?
/*first*/ SELECT fullName FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE year(logDate)=2025 AND month(logDate)=7 GROUP BY fullName ORDER BY sum(hours) DESC NULLS LAST LIMIT 1
--? How much time goes on redoing things?
SELECT sum(hours) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE taskType='Rework'
/*among*/ SELECT (SELECT sum(hours) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE taskType='Rework')/(SELECT sum(hours) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId))
--? What percent of our hours are billable?
/*among*/ SELECT (SELECT sum(hours) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE billable='Yes')/(SELECT sum(hours) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId))
--? Share of hours spent in meetings this year
/*among*/ SELECT (SELECT sum(hours) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE (year(logDate)=2025) AND (taskType='Meetings'))/(SELECT sum(hours) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE year(logDate)=2025)
--? What share of billing comes from contractors?
/*among*/ SELECT (SELECT sum(billedAmount) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE workerType='Contractor')/(SELECT sum(billedAmount) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId))
--? How much of Atlas's budget have we billed, in percent?
/*among*/ SELECT sum(billedAmount)/max(budget) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE projectName='Atlas'
--? Monthly billed amount in 2025
SELECT sum(billedAmount) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE year(logDate)=2025 GROUP BY date_trunc('month',logDate)
--? Hours on Comet vs Horizon
/*among*/ SELECT (SELECT sum(hours) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE projectName='Comet'), (SELECT sum(hours) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE projectName='Horizon')
/*among*/ SELECT (SELECT sum(hours) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE projectName='Comet')-(SELECT sum(hours) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE projectName='Horizon')
--? Did we bill more in Q2 than Q1?
/*among*/ SELECT (SELECT sum(billedAmount) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE year(logDate)=2025 AND quarter(logDate)=2), (SELECT sum(billedAmount) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE year(logDate)=2025 AND quarter(logDate)=1)
/*among*/ SELECT (SELECT sum(billedAmount) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE year(logDate)=2025 AND quarter(logDate)=2)-(SELECT sum(billedAmount) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE year(logDate)=2025 AND quarter(logDate)=1)
/*among*/ SELECT (SELECT sum(billedAmount) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE year(logDate)=2025 AND quarter(logDate)=2)/(SELECT sum(billedAmount) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE year(logDate)=2025 AND quarter(logDate)=1)-1
--? Change in hours from June to July
/*among*/ SELECT (SELECT sum(hours) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE year(logDate)=2025 AND month(logDate)=7), (SELECT sum(hours) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE year(logDate)=2025 AND month(logDate)=6)
/*among*/ SELECT (SELECT sum(hours) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE year(logDate)=2025 AND month(logDate)=7)-(SELECT sum(hours) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE year(logDate)=2025 AND month(logDate)=6)
/*among*/ SELECT (SELECT sum(hours) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE year(logDate)=2025 AND month(logDate)=7)/(SELECT sum(hours) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE year(logDate)=2025 AND month(logDate)=6)-1
--? Top 3 projects by hours
SELECT projectName, sum(hours) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) GROUP BY projectName ORDER BY sum(hours) DESC NULLS LAST LIMIT 3
--? Top 3 projects by hours >> by billed amount instead
SELECT projectName, sum(billedAmount) FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) GROUP BY projectName ORDER BY sum(billedAmount) DESC NULLS LAST LIMIT 3
--? Which project has the biggest budget?
/*first*/ SELECT projectName FROM projects GROUP BY projectName ORDER BY max(budget) DESC NULLS LAST LIMIT 1
--? Which client have we billed the least?
/*first*/ SELECT client FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) GROUP BY client ORDER BY sum(billedAmount) ASC NULLS LAST LIMIT 1
--? Who has the most billable hours this year?
/*first*/ SELECT fullName FROM timeLogs JOIN projects USING(projectId) JOIN people USING(personId) WHERE year(logDate)=2025 AND billable='Yes' GROUP BY fullName ORDER BY sum(hours) DESC NULLS LAST LIMIT 1
--? Which projects missed their deadline?
--? Travel expenses by project
