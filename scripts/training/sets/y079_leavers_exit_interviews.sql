-- today: 2025-12-03
-- weight: 3
CREATE TABLE leavers AS SELECT 20000+i*3 AS "Employee No", pick(i,'d',['Warehouse','Customer Care','Production','Sales','Finance','Technology']) AS Department, pick(i,'l',['Leeds','Cardiff','Glasgow','Reading']) AS Location, pick(i,'g',['G1','G2','G3','G4','G5']) AS Grade, pick(i,'m',['Alan Frost','Bea Okoro','Chris Yates','Dana Weiss','Ed Malik','Fay Turner','Gil Ramos']) AS "Line Manager", DATE '2023-01-03'+num(i,'t',0,1060)::INT AS "Leave Date", round(.2+rnd(i,'y')**2*13,1) AS "Service (Yrs)", "Leave Date"-("Service (Yrs)"*365)::INT AS "Start Date", pick(i,'ty',['Resignation','Resignation','Resignation','Dismissal','Redundancy','Retirement']) AS "Leaver Type", CASE WHEN "Leaver Type"='Resignation' THEN pick(i,'r',['Pay','Career progression','Management','Workload','Relocation']) END AS "Primary Reason", CASE WHEN "Leaver Type"='Resignation' AND rnd(i,'rg')<.45 THEN 'Yes' ELSE 'No' END AS Regretted, 14000+right(Grade,1)::INT*9000+num(i,'s',0,700)*10 AS "Final Salary", CASE WHEN "Leaver Type"='Redundancy' THEN round("Final Salary"/52*(2+"Service (Yrs)"*1.5),2) END AS "Severance Paid", round(rnd(i,'h')*1400,2) AS "Holiday Pay Out", pick(i,'x',['Yes','Yes','No']) AS "Exit Interview Done", CASE WHEN "Exit Interview Done"='Yes' THEN num(i,'sc',1,10) END AS "Would Recommend (1-10)", CASE WHEN "Leaver Type"<>'Dismissal' AND rnd(i,'re')<.85 THEN 'Yes' ELSE 'No' END AS "Rehire Eligible", CASE WHEN "Exit Interview Done"='Yes' AND rnd(i,'c')<.3 THEN pick(i,'cc',['Will miss the team','Rota changed too often','Good first job']) END AS Comments FROM range(680) t(i);
--? How many leavers this year?
SELECT count(*) FROM leavers WHERE year("Leave Date")=2025
--? resignations by department
SELECT count(*) FROM leavers WHERE "Leaver Type"='Resignation' GROUP BY Department
--? Total severance paid in 2024
SELECT sum("Severance Paid") FROM leavers WHERE year("Leave Date")=2024
--? average final salary of Cardiff leavers
SELECT avg("Final Salary") FROM leavers WHERE Location='Cardiff'
--? Warehouse leavers last month
SELECT count(*) FROM leavers WHERE Department='Warehouse' AND "Leave Date">='2025-11-01'
--? average recommend score by location
SELECT avg("Would Recommend (1-10)") FROM leavers GROUP BY Location
--? How many regretted leavers in Sales?
SELECT count(*) FROM leavers WHERE Regretted='Yes' AND Department='Sales'
--? Why do people quit?
SELECT count(*) FROM leavers WHERE "Primary Reason" IS NOT NULL GROUP BY "Primary Reason"
SELECT count(*) FROM leavers GROUP BY "Primary Reason"
/*first*/ SELECT "Primary Reason" FROM leavers WHERE "Primary Reason" IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? how many did we sack last year
SELECT count(*) FROM leavers WHERE "Leaver Type"='Dismissal' AND year("Leave Date")=2024
--? How long do people stick around?
SELECT avg("Service (Yrs)") FROM leavers
--? which boss loses the most staff
/*first*/ SELECT "Line Manager" FROM leavers GROUP BY 1 ORDER BY count(*) DESC
--? How many would we take back?
SELECT count(*) FROM leavers WHERE "Rehire Eligible"='Yes'
--? exit interview completion rate
/*among*/ SELECT avg(("Exit Interview Done"='Yes')::INT) FROM leavers
--? What share of resignations are regretted?
/*among*/ SELECT avg((Regretted='Yes')::INT) FROM leavers WHERE "Leaver Type"='Resignation'
--? percent of leavers with under 1 year of service
/*among*/ SELECT avg(("Service (Yrs)"<1)::INT) FROM leavers
--? Leavers per quarter in 2024
SELECT count(*) FROM leavers WHERE year("Leave Date")=2024 GROUP BY quarter("Leave Date")
--? Were there more redundancies in 2024 than 2023?
/*among*/ SELECT count(*) FROM leavers WHERE "Leaver Type"='Redundancy' AND year("Leave Date")<2025 GROUP BY year("Leave Date")
--? average service Leeds vs Glasgow
/*among*/ SELECT avg("Service (Yrs)") FROM leavers WHERE Location IN ('Leeds','Glasgow') GROUP BY Location
--? Which department has the lowest recommend score?
/*first*/ SELECT Department FROM leavers GROUP BY 1 ORDER BY avg("Would Recommend (1-10)")
--? top 3 managers by holiday pay out
SELECT "Line Manager" FROM leavers GROUP BY 1 ORDER BY sum("Holiday Pay Out") DESC LIMIT 3
--? How many leavers this year? >> excluding retirements
SELECT count(*) FROM leavers WHERE year("Leave Date")=2025 AND "Leaver Type"<>'Retirement'
--? Total severance paid in 2024 >> by location
SELECT sum("Severance Paid") FROM leavers WHERE year("Leave Date")=2024 GROUP BY Location
--? Warehouse leavers last month >> what about October?
SELECT count(*) FROM leavers WHERE Department='Warehouse' AND strftime("Leave Date",'%Y%m')='202510'
--? What's our current headcount?
--? leavers by gender
