-- today: 2024-10-07
-- offers: false
CREATE TABLE _s AS SELECT i, pick(i,'d',['Operations','Sales','Customer Care','Engineering','Finance','Marketing','Legal']) AS dept, pick(i,'g',[1,2,3,4,5,6]) AS g, DATE '2013-01-07' + num(i,'s',0,4280)::INT AS st, num(i,'l',90,7000)::INT AS stay FROM range(1,626) t(i);
CREATE TABLE "Staff List" AS SELECT 20000+i AS "Employee No", ['Amira','Ben','Carla','Dev','Elena','Femi','Grace','Hugo','Isla','Jon','Kira','Liam','Maya','Noah','Olga','Priya','Quinn','Rosa','Sam','Tara','Umar','Vera','Will','Yara','Zoe'][1+i%25] || ' ' || ['Adams','Baker','Chen','Doyle','Evans','Fraser','Gupta','Hill','Iqbal','Jones','Khan','Lewis','Moore','Novak','Okafor','Patel','Reid','Silva','Turner','Usman','Vance','Walsh','Young','Zhang','Brooks'][1+(i//25+i*3)%25] AS "Full Name", dept AS "Department", pick(i,'o',['Leeds','London','Bristol','Glasgow','Remote']) AS "Work Location", 'G' || g AS "Grade", pick(i,'x',['F','M']) AS "Gender", pick(i,'c',['Permanent','Permanent','Permanent','Fixed Term','Apprentice']) AS "Contract Type", pick(i,'f',[1.0,1.0,1.0,0.8,0.6,0.5]) AS "FTE", 17000+g*8500+num(i,'p',0,9000) AS "Annual Salary (£)", CASE WHEN rnd(i,'b')<0.6 THEN num(i,'bb',4,60)*100 ELSE 0 END AS "Last Bonus (£)", DATE '1960-01-01'+num(i,'dob',0,12700)::INT AS "Date of Birth", st AS "Start Date", CASE WHEN st+stay<DATE '2024-10-01' THEN st+stay END AS "Leaving Date", CASE WHEN st+stay<DATE '2024-10-01' THEN pick(i,'r',['Resignation','Resignation','Redundancy','Relocation','Dismissal']) END AS "Leaving Reason", pick(i,'m',['Helen Marsh','Tom Ridley','Anita Shah','Paul Byrne','Joy Mensah','Ian Cole']) AS "Line Manager", CASE WHEN rnd(i,'pe')<0.82 THEN 'Yes' ELSE 'No' END AS "In Pension Scheme" FROM _s;
--? current headcount
SELECT count(*) FROM "Staff List" WHERE "Leaving Date" IS NULL
--? average salary by grade
SELECT avg("Annual Salary (£)") FROM "Staff List" GROUP BY "Grade"
SELECT avg("Annual Salary (£)") FROM "Staff List" WHERE "Leaving Date" IS NULL GROUP BY "Grade"
--? how many people started in 2023
SELECT count(*) FROM "Staff List" WHERE year("Start Date")=2023
--? total FTE per department, current staff only
SELECT sum("FTE") FROM "Staff List" WHERE "Leaving Date" IS NULL GROUP BY "Department"
--? who is Maya Khan's manager?
SELECT "Line Manager" FROM "Staff List" WHERE "Full Name"='Maya Khan'
--? leavers this year by reason
SELECT count(*) FROM "Staff List" WHERE year("Leaving Date")=2024 GROUP BY "Leaving Reason"
--? total bonuses for Sales
SELECT sum("Last Bonus (£)") FROM "Staff List" WHERE "Department"='Sales'
--? median pay in the London office
SELECT median("Annual Salary (£)") FROM "Staff List" WHERE "Work Location"='London'
SELECT median("Annual Salary (£)") FROM "Staff List" WHERE "Work Location"='London' AND "Leaving Date" IS NULL
--? how many part timers do we still employ
SELECT count(*) FROM "Staff List" WHERE "FTE"<1 AND "Leaving Date" IS NULL
--? how many quit last year?
SELECT count(*) FROM "Staff List" WHERE year("Leaving Date")=2023 AND "Leaving Reason"='Resignation'
SELECT count(*) FROM "Staff List" WHERE year("Leaving Date")=2023
--? of the people still here, who's been with us longest in Finance
/*first*/ SELECT "Full Name" FROM "Staff List" WHERE "Leaving Date" IS NULL AND "Department"='Finance' ORDER BY "Start Date"
--? how many people report to Anita
SELECT count(*) FROM "Staff List" WHERE "Line Manager"='Anita Shah' AND "Leaving Date" IS NULL
SELECT count(*) FROM "Staff List" WHERE "Line Manager"='Anita Shah'
--? what's the wage bill for engineering, leave out anyone who's gone
SELECT sum("Annual Salary (£)") FROM "Staff List" WHERE "Department"='Engineering' AND "Leaving Date" IS NULL
SELECT sum("Annual Salary (£)"*"FTE") FROM "Staff List" WHERE "Department"='Engineering' AND "Leaving Date" IS NULL
--? how many work from home
SELECT count(*) FROM "Staff List" WHERE "Work Location"='Remote' AND "Leaving Date" IS NULL
SELECT count(*) FROM "Staff List" WHERE "Work Location"='Remote'
--? what % of current staff are women
/*among*/ SELECT avg(("Gender"='F')::INT) FROM "Staff List" WHERE "Leaving Date" IS NULL
--? pension take-up by location
SELECT avg(("In Pension Scheme"='Yes')::INT) FROM "Staff List" GROUP BY "Work Location"
SELECT avg(("In Pension Scheme"='Yes')::INT) FROM "Staff List" WHERE "Leaving Date" IS NULL GROUP BY "Work Location"
--? what share of leavers were made redundant
/*among*/ SELECT avg(("Leaving Reason"='Redundancy')::INT) FROM "Staff List" WHERE "Leaving Date" IS NOT NULL
--? total bonus as a percentage of total salary
/*among*/ SELECT sum("Last Bonus (£)")/sum("Annual Salary (£)") FROM "Staff List"
--? do men earn more than women here?
/*among*/ SELECT avg("Annual Salary (£)") FROM "Staff List" GROUP BY "Gender"
/*among*/ SELECT avg("Annual Salary (£)") FROM "Staff List" WHERE "Leaving Date" IS NULL GROUP BY "Gender"
--? joiners vs leavers in 2022
/*among*/ SELECT count(*) FILTER (year("Start Date")=2022), count(*) FILTER (year("Leaving Date")=2022) FROM "Staff List"
--? is Bristol or Glasgow bigger by active headcount
/*among*/ SELECT count(*) FROM "Staff List" WHERE "Leaving Date" IS NULL AND "Work Location" IN ('Bristol','Glasgow') GROUP BY "Work Location"
--? 5 highest paid people
SELECT "Full Name" FROM "Staff List" ORDER BY "Annual Salary (£)" DESC LIMIT 5
SELECT "Full Name" FROM "Staff List" WHERE "Leaving Date" IS NULL ORDER BY "Annual Salary (£)" DESC LIMIT 5
--? which manager has lost the most people
/*first*/ SELECT "Line Manager" FROM "Staff List" GROUP BY 1 ORDER BY count("Leaving Date") DESC
--? which team pays worst on average
/*first*/ SELECT "Department" FROM "Staff List" GROUP BY 1 ORDER BY avg("Annual Salary (£)")
--? hires per year
SELECT count(*) FROM "Staff List" GROUP BY year("Start Date")
--? how many current employees in Leeds >> and on fixed term contracts?
SELECT count(*) FROM "Staff List" WHERE "Leaving Date" IS NULL AND "Work Location"='Leeds' AND "Contract Type"='Fixed Term'
--? average bonus by department >> by grade instead
SELECT avg("Last Bonus (£)") FROM "Staff List" GROUP BY "Grade"
--? number of leavers in 2023 >> what about the year before
SELECT count(*) FROM "Staff List" WHERE year("Leaving Date")=2022
--? how many people got promoted last year
--? average appraisal score in Finance
