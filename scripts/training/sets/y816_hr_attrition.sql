-- today: 2025-10-03
-- weight: 3
CREATE TABLE hr_attrition AS SELECT v_c0 AS "EmployeeNumber", v_A AS "Age", v_P AS "Department", v_G AS "Gender", v_B AS "BusinessTravel", v_L AS "JobLevel", v_M AS "MonthlyIncome", v_O AS "OverTime", v_X AS "Attrition", v_K AS "DistanceFromHome", v_J AS "JobSatisfaction", v_H AS "PercentSalaryHike", v_Y AS "YearsAtCompany", v_c13 AS "StandardHours" FROM (SELECT i AS v_c0, num(i,'02_hr_attritionA Age',22,60) AS v_A, pick(i,'02_hr_attritionP Department',['Research & Development', 'Sales', 'Human Resources']) AS v_P, pick(i,'02_hr_attritionG Gender',['Male', 'Female']) AS v_G, pick(i,'02_hr_attritionB BusinessTravel',['Travel_Rarely', 'Travel_Frequently', 'Non-Travel']) AS v_B, num(i,'02_hr_attritionL JobLevel',1,5) AS v_L, v_L*2000+num(i,'02_hr_attritionM MonthlyIncome',500,2500) AS v_M, if(rnd(i,'02_hr_attritionO OverTime')<.3,'Yes','No') AS v_O, if(rnd(i,'02_hr_attritionX Attrition')<if(v_O='Yes',.3,.1),'Yes','No') AS v_X, num(i,'02_hr_attritionK DistanceFromHome',1,29) AS v_K, num(i,'02_hr_attritionJ JobSatisfaction',1,4) AS v_J, num(i,'02_hr_attritionH PercentSalaryHike',11,25) AS v_H, least(v_A-20,num(i,'02_hr_attritionY YearsAtCompany',0,18)) AS v_Y, 80 AS v_c13 FROM range(1,1401) t(i));
--? headcount by department
SELECT count(*) FROM hr_attrition GROUP BY "Department"
SELECT count(*) FROM hr_attrition WHERE "Attrition" IN ('No') GROUP BY "Department"
--? average income in sales
SELECT avg("MonthlyIncome") FROM hr_attrition WHERE "Department" IN ('Sales')
--? How many work overtime?
SELECT count(*) FROM hr_attrition WHERE "OverTime" IN ('Yes')
SELECT count(*) FROM hr_attrition WHERE "OverTime" IN ('Yes') AND "Attrition" IN ('No')
--? average age
SELECT avg("Age") FROM hr_attrition
--? job satisfaction by level
SELECT avg("JobSatisfaction") FROM hr_attrition GROUP BY "JobLevel"
--? how many women in HR
SELECT count(*) FROM hr_attrition WHERE "Gender" IN ('Female') AND "Department" IN ('Human Resources')
SELECT count(*) FROM hr_attrition WHERE "Gender" IN ('Female') AND "Department" IN ('Human Resources') AND "Attrition" IN ('No')
--? frequent travellers count
SELECT count(*) FROM hr_attrition WHERE "BusinessTravel" IN ('Travel_Frequently')
--? staff under 30
SELECT count(*) FROM hr_attrition WHERE "Age"<30
SELECT count(*) FROM hr_attrition WHERE "Age"<30 AND "Attrition" IN ('No')
--? how many people quit?
SELECT count(*) FROM hr_attrition WHERE "Attrition" IN ('Yes')
--? what's our monthly wage bill?
SELECT sum("MonthlyIncome") FROM hr_attrition
SELECT sum("MonthlyIncome") FROM hr_attrition WHERE "Attrition" IN ('No')
--? how long is the typical commute?
SELECT avg("DistanceFromHome") FROM hr_attrition
SELECT median("DistanceFromHome") FROM hr_attrition
--? what raise do people get on average?
SELECT avg("PercentSalaryHike") FROM hr_attrition
--? attrition rate
/*among*/ SELECT avg(("Attrition" IN ('Yes'))::INT) FROM hr_attrition
--? turnover rate by department
SELECT avg(("Attrition" IN ('Yes'))::INT) FROM hr_attrition GROUP BY "Department"
--? what percent are women
/*among*/ SELECT avg(("Gender" IN ('Female'))::INT) FROM hr_attrition
--? average pay men vs women
/*among*/ SELECT avg("MonthlyIncome") FROM hr_attrition GROUP BY "Gender"
--? Is attrition higher with overtime?
/*among*/ SELECT avg(("Attrition" IN ('Yes'))::INT) FROM hr_attrition GROUP BY "OverTime"
--? average tenure of leavers vs stayers
/*among*/ SELECT avg("YearsAtCompany") FROM hr_attrition GROUP BY "Attrition"
--? which department is happiest?
/*first*/ SELECT "Department" FROM hr_attrition GROUP BY "Department" ORDER BY avg("JobSatisfaction") DESC
--? job level with highest attrition rate
/*first*/ SELECT "JobLevel" FROM hr_attrition GROUP BY "JobLevel" ORDER BY avg(("Attrition" IN ('Yes'))::INT) DESC
--? average income in sales >> and R&D?
SELECT avg("MonthlyIncome") FROM hr_attrition WHERE "Department" IN ('Research & Development')
--? How many work overtime? >> by gender
SELECT count(*) FROM hr_attrition WHERE "OverTime" IN ('Yes') GROUP BY "Gender"
SELECT count(*) FROM hr_attrition WHERE "OverTime" IN ('Yes') AND "Attrition" IN ('No') GROUP BY "Gender"
--? average age >> only leavers
SELECT avg("Age") FROM hr_attrition WHERE "Attrition" IN ('Yes')
--? sick days by department
--? attrition by office
