-- today: 2025-11-05
-- weight: 3
-- offers: false
CREATE TABLE worker_roster AS SELECT 'E'||(10000+i) AS "Employee No", ['Ana','Bo','Cara','Dan','Eve','Finn','Gia','Hugo','Isla','Jon','Kim','Leo','Mae','Nico','Orla','Paul','Rhea','Seth','Tia','Vik'][1+i%20]||' '||['Abbot','Baker','Cruz','Diaz','Egan','Frost','Grant','Hale','Ito','Jones','Kerr','Lund','Moss','Nash','Ochoa','Park','Quinn','Ross','Soto','Tran','Usher','Vega','Webb','Xu','Young','Zane','Boyd','Chase','Drake','Ellis'][1+i//20] AS "Full Name", pick(i,'d',['Production','Logistics','Engineering','Sales','Customer Care','Finance']) AS "Department", pick(i,'l',['Dayton','Reno','Tulsa','Macon']) AS "Work Location", pick(i,'j',['Associate','Specialist','Lead','Manager']) AS "Job Level", pick(i,'g',['Male','Female']) AS "Gender", CASE WHEN rnd(i,'t')<0.84 THEN 'Full-Time' ELSE 'Part-Time' END AS "Time Type", DATE '2025-10-31'-floor(rnd(i,'h')**1.4*3300)::INT AS "Hire Date", CASE WHEN rnd(i,'x')<0.27 AND "Hire Date"<'2025-03-01' THEN greatest("Hire Date"+60,DATE '2025-10-31'-num(i,'xd',0,660)::INT) END AS "Termination Date", CASE WHEN "Termination Date" IS NULL THEN 'Active' ELSE 'Terminated' END AS "Status", CASE WHEN "Status"='Terminated' THEN pick(i,'r',['Resigned','Dismissed','Retired','Redundancy']) END AS "Termination Reason", num(i,'s',38000,56000)+20000*(list_position(['Associate','Specialist','Lead','Manager'],"Job Level")-1) AS "Annual Salary", num(i,'b',0,60)*100 AS "Last Bonus", num(i,'a',28,63) AS "Age", pick(i,'p',[3,4,2,5,1]) AS "Performance Rating", CASE WHEN rnd(i,'w')<0.22 THEN 'Yes' ELSE 'No' END AS "Remote" FROM range(600) t(i);
--? How many active employees do we have?
SELECT count(*) FROM worker_roster WHERE Status='Active'
--? How many active employees do we have? >> by location
SELECT count(*) FROM worker_roster WHERE Status='Active' GROUP BY "Work Location"
--? Headcount by department
SELECT count(*) FROM worker_roster WHERE Status='Active' GROUP BY Department
--? Average salary in Engineering
SELECT avg("Annual Salary") FROM worker_roster WHERE Status='Active' AND Department='Engineering'
SELECT avg("Annual Salary") FROM worker_roster WHERE true AND Department='Engineering'
--? Average salary in Engineering >> what about Sales?
SELECT avg("Annual Salary") FROM worker_roster WHERE Status='Active' AND Department='Sales'
SELECT avg("Annual Salary") FROM worker_roster WHERE true AND Department='Sales'
--? How many people did we hire this year?
SELECT count(*) FROM worker_roster WHERE year("Hire Date")=2025
--? terminations in 2024
SELECT count(*) FROM worker_roster WHERE year("Termination Date")=2024
--? average age of active staff
SELECT avg(Age) FROM worker_roster WHERE Status='Active'
--? How many part-time people in Reno?
SELECT count(*) FROM worker_roster WHERE Status='Active' AND "Time Type"='Part-Time' AND "Work Location"='Reno'
SELECT count(*) FROM worker_roster WHERE true AND "Time Type"='Part-Time' AND "Work Location"='Reno'
--? Total bonus by department
SELECT sum("Last Bonus") FROM worker_roster WHERE Status='Active' GROUP BY Department
SELECT sum("Last Bonus") FROM worker_roster WHERE true GROUP BY Department
--? When was Cara Diaz hired?
SELECT "Hire Date" FROM worker_roster WHERE "Full Name"='Cara Diaz'
--? average performance rating by job level
SELECT avg("Performance Rating") FROM worker_roster WHERE Status='Active' GROUP BY "Job Level"
SELECT avg("Performance Rating") FROM worker_roster WHERE true GROUP BY "Job Level"
--? New hires last month
SELECT count(*) FROM worker_roster WHERE year("Hire Date")=2025 AND month("Hire Date")=10
--? What's our yearly wage bill?
SELECT sum("Annual Salary") FROM worker_roster WHERE Status='Active'
--? How many people quit this year?
SELECT count(*) FROM worker_roster WHERE year("Termination Date")=2025 AND "Termination Reason"='Resigned'
--? What percent of active staff are women?
/*among*/ SELECT (SELECT count(*) FROM worker_roster WHERE (Status='Active') AND (Gender='Female'))/(SELECT count(*) FROM worker_roster WHERE Status='Active')
--? Share of employees working remote
/*among*/ SELECT (SELECT count(*) FROM worker_roster WHERE (Status='Active') AND (Remote='Yes'))/(SELECT count(*) FROM worker_roster WHERE Status='Active')
/*among*/ SELECT (SELECT count(*) FROM worker_roster WHERE (true) AND (Remote='Yes'))/(SELECT count(*) FROM worker_roster WHERE true)
--? What share of terminations were dismissals?
/*among*/ SELECT (SELECT count(*) FROM worker_roster WHERE (Status='Terminated') AND ("Termination Reason"='Dismissed'))/(SELECT count(*) FROM worker_roster WHERE Status='Terminated')
--? Bonus as a percent of salary
/*among*/ SELECT sum("Last Bonus")/sum("Annual Salary") FROM worker_roster WHERE Status='Active'
/*among*/ SELECT sum("Last Bonus")/sum("Annual Salary") FROM worker_roster WHERE true
--? Hires per year
SELECT count(*) FROM worker_roster GROUP BY year("Hire Date")
--? Average salary, men vs women
/*among*/ SELECT (SELECT avg("Annual Salary") FROM worker_roster WHERE (Status='Active') AND (Gender='Male')), (SELECT avg("Annual Salary") FROM worker_roster WHERE (Status='Active') AND (Gender='Female'))
/*among*/ SELECT (SELECT avg("Annual Salary") FROM worker_roster WHERE (Status='Active') AND (Gender='Male'))-(SELECT avg("Annual Salary") FROM worker_roster WHERE (Status='Active') AND (Gender='Female'))
/*among*/ SELECT (SELECT avg("Annual Salary") FROM worker_roster WHERE (true) AND (Gender='Male')), (SELECT avg("Annual Salary") FROM worker_roster WHERE (true) AND (Gender='Female'))
/*among*/ SELECT (SELECT avg("Annual Salary") FROM worker_roster WHERE (true) AND (Gender='Male'))-(SELECT avg("Annual Salary") FROM worker_roster WHERE (true) AND (Gender='Female'))
--? Did we hire more in 2024 than 2023?
/*among*/ SELECT (SELECT count(*) FROM worker_roster WHERE year("Hire Date")=2024), (SELECT count(*) FROM worker_roster WHERE year("Hire Date")=2023)
/*among*/ SELECT (SELECT count(*) FROM worker_roster WHERE year("Hire Date")=2024)-(SELECT count(*) FROM worker_roster WHERE year("Hire Date")=2023)
/*among*/ SELECT (SELECT count(*) FROM worker_roster WHERE year("Hire Date")=2024)/(SELECT count(*) FROM worker_roster WHERE year("Hire Date")=2023)-1
--? Terminations by month this year
SELECT count(*) FROM worker_roster WHERE year("Termination Date")=2025 GROUP BY month("Termination Date")
--? Top 5 highest paid employees
SELECT "Full Name", max("Annual Salary") FROM worker_roster WHERE Status='Active' GROUP BY "Full Name" ORDER BY max("Annual Salary") DESC NULLS LAST LIMIT 5
SELECT "Full Name", max("Annual Salary") FROM worker_roster WHERE true GROUP BY "Full Name" ORDER BY max("Annual Salary") DESC NULLS LAST LIMIT 5
--? Top 5 highest paid employees >> only in Tulsa
SELECT "Full Name", max("Annual Salary") FROM worker_roster WHERE Status='Active' AND "Work Location"='Tulsa' GROUP BY "Full Name" ORDER BY max("Annual Salary") DESC NULLS LAST LIMIT 5
SELECT "Full Name", max("Annual Salary") FROM worker_roster WHERE true AND "Work Location"='Tulsa' GROUP BY "Full Name" ORDER BY max("Annual Salary") DESC NULLS LAST LIMIT 5
--? Which department has had the most leavers?
/*first*/ SELECT Department FROM worker_roster GROUP BY Department ORDER BY count("Termination Date") DESC NULLS LAST LIMIT 1
--? Which location has the lowest average salary?
/*first*/ SELECT "Work Location" FROM worker_roster WHERE Status='Active' GROUP BY "Work Location" ORDER BY avg("Annual Salary") ASC NULLS LAST LIMIT 1
/*first*/ SELECT "Work Location" FROM worker_roster WHERE true GROUP BY "Work Location" ORDER BY avg("Annual Salary") ASC NULLS LAST LIMIT 1
--? Most common reason for leaving
/*first*/ SELECT "Termination Reason" FROM worker_roster GROUP BY "Termination Reason" ORDER BY count("Termination Date") DESC NULLS LAST LIMIT 1
--? How many sick days did we have this year?
--? How many people were promoted in 2024?
