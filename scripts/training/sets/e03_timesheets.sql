-- today: 2024-07-03
-- offers: false
CREATE TABLE _t AS SELECT i, num(i,'e',1,12) AS e, pick(i,'p',[1,2,3,4,5,6,7,8]) AS p, DATE '2024-01-01'+(num(i,'w',0,25)*7+num(i,'d',0,4))::INT AS d FROM range(1,1901) t(i);
CREATE TABLE timeEntries AS SELECT i AS entryId, d AS workDate, ['Alice Monroe','Bilal Aziz','Chloe Tan','Dan Keller','Eva Lindqvist','Frank Osei','Gina Russo','Harry Webb','Ines Duarte','Jack Nolan','Kemi Ade','Luca Ferri'][e] AS userName, ['Partner','Manager','Senior','Associate'][1+e%4] AS userLevel, ['Norland Foods','Apex Mining','Norland Foods','Internal','Citywide Housing','Brightwave','Apex Mining','Tern Shipping'][p] AS clientName, ['ERP Rollout','Cost Review','Pricing Study','Practice Admin','Rent Model','Due Diligence','Safety Audit','Fleet Plan'][p] AS projectName, pick(i,'t',['Analysis','Meetings','Report Writing','Travel','Workshop']) AS taskType, num(i,'h',2,32)/4 AS hoursLogged, CASE WHEN rnd(i,'o')<0.12 THEN num(i,'oh',1,6)/2 ELSE 0 END AS overtimeHours, p<>4 AND rnd(i,'b')<0.86 AS isBillable, [320,230,170,110][1+e%4] AS billRate, [150,105,75,48][1+e%4] AS costRate, pick(i,'s',['approved','approved','approved','approved','pending','rejected']) AS approvalStatus, least(d+num(i,'su',0,11)::INT,DATE '2024-07-02') AS submittedDate FROM _t;
--? hours by client
SELECT sum(hoursLogged) FROM timeEntries GROUP BY clientName
--? billable hours last month
SELECT sum(hoursLogged) FROM timeEntries WHERE isBillable AND month(workDate)=6
--? how many hours did chloe log in march
SELECT sum(hoursLogged) FROM timeEntries WHERE userName='Chloe Tan' AND month(workDate)=3
--? overtime per person
SELECT sum(overtimeHours) FROM timeEntries GROUP BY userName
--? number of rejected entries
SELECT count(*) FROM timeEntries WHERE approvalStatus='rejected'
--? whats Dan Keller's bill rate
SELECT DISTINCT billRate FROM timeEntries WHERE userName='Dan Keller'
--? how many different people worked on Fleet Plan
SELECT count(DISTINCT userName) FROM timeEntries WHERE projectName='Fleet Plan'
--? Q1 hours on the ERP rollout by task
SELECT sum(hoursLogged) FROM timeEntries WHERE projectName='ERP Rollout' AND quarter(workDate)=1 GROUP BY taskType
--? how much can we charge Apex for May
SELECT sum(hoursLogged*billRate) FROM timeEntries WHERE isBillable AND clientName='Apex Mining' AND month(workDate)=5
SELECT sum(hoursLogged*billRate) FROM timeEntries WHERE isBillable AND clientName='Apex Mining' AND month(workDate)=5 AND approvalStatus='approved'
--? how much time goes on meetings
SELECT sum(hoursLogged) FROM timeEntries WHERE taskType='Meetings'
--? hours still waiting for sign off
SELECT sum(hoursLogged) FROM timeEntries WHERE approvalStatus='pending'
--? what has the pricing study cost us in labour
SELECT sum(hoursLogged*costRate) FROM timeEntries WHERE projectName='Pricing Study'
--? who's slowest at handing in timesheets
/*first*/ SELECT userName FROM timeEntries GROUP BY 1 ORDER BY avg(submittedDate-workDate) DESC
--? who was busiest in April
/*first*/ SELECT userName FROM timeEntries WHERE month(workDate)=4 GROUP BY 1 ORDER BY sum(hoursLogged) DESC
--? what percent of hours are billable
/*among*/ SELECT sum(hoursLogged*isBillable::INT)/sum(hoursLogged) FROM timeEntries
--? utilisation (billable over total hours) by level
SELECT sum(hoursLogged*isBillable::INT)/sum(hoursLogged) FROM timeEntries GROUP BY userLevel
--? Norland's share of our time
/*among*/ SELECT sum(hoursLogged) FILTER (clientName='Norland Foods')/sum(hoursLogged) FROM timeEntries
--? how often do entries get rejected, as a %
/*among*/ SELECT avg((approvalStatus='rejected')::INT) FROM timeEntries
--? Q2 v Q1 hours
/*among*/ SELECT sum(hoursLogged) FROM timeEntries GROUP BY quarter(workDate)
--? do associates do more overtime than partners
/*among*/ SELECT sum(overtimeHours) FROM timeEntries WHERE userLevel IN ('Associate','Partner') GROUP BY userLevel
/*among*/ SELECT avg(overtimeHours) FROM timeEntries WHERE userLevel IN ('Associate','Partner') GROUP BY userLevel
--? billable against non billable hours for Brightwave
/*among*/ SELECT sum(hoursLogged) FROM timeEntries WHERE clientName='Brightwave' GROUP BY isBillable
--? top 3 projects by billable value
SELECT projectName FROM timeEntries WHERE isBillable GROUP BY 1 ORDER BY sum(hoursLogged*billRate) DESC LIMIT 3
--? who spends the most time travelling
/*first*/ SELECT userName FROM timeEntries WHERE taskType='Travel' GROUP BY 1 ORDER BY sum(hoursLogged) DESC
--? which day of the week gets the fewest hours
/*first*/ SELECT dayname(workDate) FROM timeEntries GROUP BY 1 ORDER BY sum(hoursLogged)
--? weekly hours trend
SELECT sum(hoursLogged) FROM timeEntries GROUP BY date_trunc('week',workDate)
--? hours by project >> just the non-billable ones
SELECT sum(hoursLogged) FROM timeEntries WHERE NOT isBillable GROUP BY projectName
--? Eva's total hours in June >> and Frank
SELECT sum(hoursLogged) FROM timeEntries WHERE userName='Frank Osei' AND month(workDate)=6
--? total overtime >> month by month pls
SELECT sum(overtimeHours) FROM timeEntries GROUP BY month(workDate)
--? which projects are over budget
--? how much has Tern Shipping actually paid so far
