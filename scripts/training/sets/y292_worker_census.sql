-- today: 2025-09-04
-- weight: 3
-- offers: false
CREATE TABLE _w AS SELECT i, DATE '2025-08-29'-(rnd(i,'h')**1.6*4200)::INT AS h, pick(i,'l',[1,2,3,4,5]) AS l FROM range(0,620) t(i);
CREATE TABLE worker_census AS SELECT 'E'||(20000+i) AS "Associate ID", ['Ana','Brian','Chloe','Derek','Elena','Felix','Gina','Hector','Iris','Jamal','Kara','Luis','Mona','Neil','Olga','Paul','Rita','Seth','Tara','Victor','Wendy','Xavier','Yara','Zach','Alma'][1+i%25]||' '||['Abbott','Baker','Chen','Diaz','Ellis','Flynn','Gomez','Hayes','Ito','Jones','Khan','Lopez','Meyer','Nolan','Owens','Patel','Reyes','Stone','Tate','Ueda','Vance','Ward','Young','Zane','Moss'][1+i//25] AS "Legal Name", CASE WHEN i%25%2=0 THEN 'F' ELSE 'M' END AS "Gender", pick(i,'d',['Production','Warehouse','Customer Care','Engineering','Sales','Finance','Quality']) AS "Home Department", pick(i,'lo',['Dayton','Reno','Tulsa','Macon']) AS "Work Location", ['1 - Associate','2 - Senior','3 - Lead','4 - Manager','5 - Principal'][l] AS "Job Level", pick(i,'m',['Carol Dunn','Ravi Menon','Steve Albright','Joy Kimura','Marcus Bell','Dana Pruitt']) AS "Reports To", CASE WHEN rnd(i,'ft')<0.14 THEN 'Part Time' ELSE 'Full Time' END AS "Worker Category", CASE WHEN "Worker Category"='Part Time' THEN 0.5 ELSE 1.0 END AS "FTE", h AS "Hire Date", CASE WHEN rnd(i,'t')<0.27 AND h<'2025-05-01' THEN DATE '2025-08-31'-(rnd(i,'td')*least(960,DATE '2025-08-01'-h))::INT END AS "Termination Date", CASE WHEN "Termination Date" IS NULL THEN 'Active' ELSE 'Terminated' END AS "Position Status", CASE WHEN "Termination Date" IS NOT NULL THEN pick(i,'tr',['Resigned','Resigned','Dismissed','Layoff','Retired']) END AS "Termination Reason", round((28000+l*13000+num(i,'s',0,14000))*"FTE")::INT AS "Annual Salary", l*2.5 AS "Bonus Target %", num(i,'a',31,63) AS "Age", CASE WHEN h<'2025-01-01' THEN pick(i,'r',[3,3,4,2,5,1]) END AS "Last Review Score", CASE WHEN rnd(i,'u')<0.3 THEN 'Yes' ELSE 'No' END AS "Union Member", num(i,'pto',0,160) AS "PTO Balance (Hrs)" FROM _w;
--? Active employees by department
SELECT count(*) FROM worker_census WHERE "Position Status"='Active' GROUP BY "Home Department"
--? How many people did we hire this year?
SELECT count(*) FROM worker_census WHERE year("Hire Date")=2025
--? average salary in Engineering
SELECT avg("Annual Salary") FROM worker_census WHERE "Home Department"='Engineering'
SELECT avg("Annual Salary") FROM worker_census WHERE "Home Department"='Engineering' AND "Position Status"='Active'
--? Total FTE in Reno
SELECT sum(FTE) FROM worker_census WHERE "Work Location"='Reno' AND "Position Status"='Active'
SELECT sum(FTE) FROM worker_census WHERE "Work Location"='Reno'
--? terminations by reason in 2024
SELECT count(*) FROM worker_census WHERE year("Termination Date")=2024 GROUP BY "Termination Reason"
--? When did Gina Flynn start?
SELECT "Hire Date" FROM worker_census WHERE "Legal Name"='Gina Flynn'
--? How many active staff are over 55?
SELECT count(*) FROM worker_census WHERE Age>55 AND "Position Status"='Active'
--? What's our headcount?
SELECT count(*) FROM worker_census WHERE "Position Status"='Active'
--? How many people quit this year?
SELECT count(*) FROM worker_census WHERE "Termination Reason"='Resigned' AND year("Termination Date")=2025
--? what does our current payroll come to
SELECT sum("Annual Salary") FROM worker_census WHERE "Position Status"='Active'
--? Who has the biggest team?
/*first*/ SELECT "Reports To" FROM worker_census WHERE "Position Status"='Active' GROUP BY 1 ORDER BY count(*) DESC
--? How much unused vacation are people sitting on?
SELECT sum("PTO Balance (Hrs)") FROM worker_census WHERE "Position Status"='Active'
SELECT sum("PTO Balance (Hrs)") FROM worker_census
--? What percent of our staff are women?
/*among*/ SELECT avg((Gender='F')::INT) FROM worker_census WHERE "Position Status"='Active'
/*among*/ SELECT avg((Gender='F')::INT) FROM worker_census
--? union share by location
SELECT avg(("Union Member"='Yes')::INT) FROM worker_census WHERE "Position Status"='Active' GROUP BY "Work Location"
SELECT avg(("Union Member"='Yes')::INT) FROM worker_census GROUP BY "Work Location"
--? What share of leavers were dismissed?
/*among*/ SELECT avg(("Termination Reason"='Dismissed')::INT) FROM worker_census
--? hires per year
SELECT count(*) FROM worker_census GROUP BY year("Hire Date")
--? Do we pay men more than women?
/*among*/ SELECT avg("Annual Salary") FROM worker_census GROUP BY Gender
/*among*/ SELECT avg("Annual Salary") FROM worker_census WHERE "Position Status"='Active' GROUP BY Gender
--? Leavers 2024 vs 2023
/*among*/ SELECT count(*) FROM worker_census WHERE year("Termination Date") IN (2023,2024) GROUP BY year("Termination Date")
--? Our 5 highest paid people
SELECT "Legal Name" FROM worker_census WHERE "Position Status"='Active' ORDER BY "Annual Salary" DESC LIMIT 5
SELECT "Legal Name" FROM worker_census ORDER BY "Annual Salary" DESC LIMIT 5
--? Which department has the best review scores?
/*first*/ SELECT "Home Department" FROM worker_census GROUP BY 1 ORDER BY avg("Last Review Score") DESC
/*first*/ SELECT "Home Department" FROM worker_census WHERE "Position Status"='Active' GROUP BY 1 ORDER BY avg("Last Review Score") DESC
--? How many people did we hire this year? >> and last year?
SELECT count(*) FROM worker_census WHERE year("Hire Date")=2024
--? Active employees by department >> only part timers
SELECT count(*) FROM worker_census WHERE "Position Status"='Active' AND "Worker Category"='Part Time' GROUP BY "Home Department"
--? average salary in Engineering >> by level
SELECT avg("Annual Salary") FROM worker_census WHERE "Home Department"='Engineering' GROUP BY "Job Level"
SELECT avg("Annual Salary") FROM worker_census WHERE "Home Department"='Engineering' AND "Position Status"='Active' GROUP BY "Job Level"
--? How many people were promoted last year?
--? sick days by department
