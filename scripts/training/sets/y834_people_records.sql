-- today: 2025-10-03
-- weight: 3
CREATE TABLE employees AS SELECT v_c0 AS "Employee ID", v_N AS "Full Name", v_c2 AS "Dept Code", v_G AS "Gender", v_L AS "Work Location", v_D AS "Hire Date", v_X AS "Exit Date", v_S AS "Annual Salary", v_P AS "Performance Rating", v_T AS "Training Hours", v_A AS "Absence Days" FROM (SELECT 'E'||i AS v_c0, ['Amy','Bo','Cy','Di','Ed','Flo','Gus','Hal','Ida','Jo'][1+i%10]||' '||chr((65+i//10%15)::INT)||'. '||['Reed','Park','Diaz','Khan','Lund','Webb','Cruz'][1+i//150] AS v_N, num(i,'20_people_recordsDept Code',1,5) AS v_c2, pick(i,'20_people_recordsG Gender',['Female', 'Male']) AS v_G, pick(i,'20_people_recordsL Work Location',['Headquarters', 'Remote']) AS v_L, DATE '2018-01-01'+num(i,'20_people_recordsD Hire Date',0,2820)::INT AS v_D, if(rnd(i,'20_people_recordsX Exit Date')<.2,v_D+((DATE '2025-09-30'-v_D)*rnd(i,'e'))::INT,NULL) AS v_X, num(i,'20_people_recordsS Annual Salary',38000,160000) AS v_S, pick(i,'20_people_recordsP Performance Rating',['3 - Meets', '4 - Exceeds', '2 - Needs Improvement']) AS v_P, num(i,'20_people_recordsT Training Hours',0,60) AS v_T, num(i,'20_people_recordsA Absence Days',0,18) AS v_A FROM range(1,901) t(i));
CREATE TABLE departments AS SELECT v_c0 AS "Dept Code", v_K AS "Department" FROM (SELECT i AS v_c0, ['Finance', 'Engineering', 'Sales', 'Legal', 'Marketing'][1+(i-1)%5] AS v_K FROM range(1,6) t(i));
--? current headcount
SELECT count(*) FROM employees WHERE "Exit Date" IS NULL
--? average salary by department
SELECT avg("Annual Salary") FROM employees NATURAL JOIN departments GROUP BY "Department"
SELECT avg("Annual Salary") FROM employees NATURAL JOIN departments WHERE "Exit Date" IS NULL GROUP BY "Department"
--? hires this year
SELECT count(*) FROM employees WHERE year("Hire Date")=2025
--? exits in 2024
SELECT count(*) FROM employees WHERE year("Exit Date")=2024
--? training hours in Legal
SELECT sum("Training Hours") FROM employees NATURAL JOIN departments WHERE "Department" IN ('Legal')
--? how many remote employees
SELECT count(*) FROM employees WHERE "Work Location" IN ('Remote')
SELECT count(*) FROM employees WHERE "Work Location" IN ('Remote') AND "Exit Date" IS NULL
--? employees by rating
SELECT count(*) FROM employees GROUP BY "Performance Rating"
SELECT count(*) FROM employees WHERE "Exit Date" IS NULL GROUP BY "Performance Rating"
--? average absence days
SELECT avg("Absence Days") FROM employees
SELECT avg("Absence Days") FROM employees WHERE "Exit Date" IS NULL
--? what's our payroll?
SELECT sum("Annual Salary") FROM employees WHERE "Exit Date" IS NULL
SELECT sum("Annual Salary") FROM employees
--? how many people left us this year?
SELECT count(*) FROM employees WHERE year("Exit Date")=2025
--? which team is off most?
/*first*/ SELECT "Department" FROM employees NATURAL JOIN departments GROUP BY "Department" ORDER BY sum("Absence Days") DESC
/*first*/ SELECT "Department" FROM employees NATURAL JOIN departments GROUP BY "Department" ORDER BY avg("Absence Days") DESC
--? how many are underperforming?
SELECT count(*) FROM employees WHERE "Performance Rating" IN ('2 - Needs Improvement')
SELECT count(*) FROM employees WHERE "Performance Rating" IN ('2 - Needs Improvement') AND "Exit Date" IS NULL
--? attrition rate by department
SELECT avg(("Exit Date" IS NOT NULL)::INT) FROM employees NATURAL JOIN departments GROUP BY "Department"
--? percent female
/*among*/ SELECT avg(("Gender" IN ('Female'))::INT) FROM employees
/*among*/ SELECT avg(("Gender" IN ('Female'))::INT) FROM employees WHERE "Exit Date" IS NULL
--? share working remotely
/*among*/ SELECT avg(("Work Location" IN ('Remote'))::INT) FROM employees
/*among*/ SELECT avg(("Work Location" IN ('Remote'))::INT) FROM employees WHERE "Exit Date" IS NULL
--? hires per year
SELECT count(*) FROM employees GROUP BY year("Hire Date")
--? Are men paid more than women on average?
/*among*/ SELECT avg("Annual Salary") FROM employees GROUP BY "Gender"
/*among*/ SELECT avg("Annual Salary") FROM employees WHERE "Exit Date" IS NULL GROUP BY "Gender"
--? Sales vs Finance average training hours
/*among*/ SELECT avg("Training Hours") FROM employees NATURAL JOIN departments WHERE "Department" IN ('Sales','Finance') GROUP BY "Department"
--? who is the highest paid?
/*first*/ SELECT "Full Name" FROM employees GROUP BY "Full Name" ORDER BY max("Annual Salary") DESC
/*first*/ SELECT "Full Name" FROM employees WHERE "Exit Date" IS NULL GROUP BY "Full Name" ORDER BY max("Annual Salary") DESC
--? biggest department
/*first*/ SELECT "Department" FROM employees NATURAL JOIN departments GROUP BY "Department" ORDER BY count(*) DESC
/*first*/ SELECT "Department" FROM employees NATURAL JOIN departments WHERE "Exit Date" IS NULL GROUP BY "Department" ORDER BY count(*) DESC
--? current headcount >> by department
SELECT count(*) FROM employees NATURAL JOIN departments WHERE "Exit Date" IS NULL GROUP BY "Department"
--? hires this year >> and last year
SELECT count(*) FROM employees WHERE year("Hire Date")=2024
--? training hours in Legal >> and Marketing
SELECT sum("Training Hours") FROM employees NATURAL JOIN departments WHERE "Department" IN ('Marketing')
--? average bonus
--? how many were promoted?
