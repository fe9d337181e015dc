-- today: 2024-02-01
CREATE TABLE employee_attrition AS SELECT row_number() OVER() AS EmployeeNumber,Age,Attrition,BusinessTravel,replace(replace(Department,'Research_','Research & '),'_',' ') AS Department,DistanceFromHome,replace(Education,'_',' ') AS Education,replace(EducationField,'_',' ') AS EducationField,Gender,JobLevel,replace(JobRole,'_',' ') AS JobRole,replace(JobSatisfaction,'_',' ') AS JobSatisfaction,MaritalStatus,MonthlyIncome,NumCompaniesWorked,OverTime,PercentSalaryHike,PerformanceRating,StockOptionLevel,TotalWorkingYears,TrainingTimesLastYear,WorkLifeBalance,YearsAtCompany,YearsInCurrentRole,YearsSinceLastPromotion FROM rdataset('modeldata/attrition');
--? how many employees left
SELECT count(*) FROM employee_attrition WHERE Attrition='Yes'
--? average monthly income by job role
SELECT avg(MonthlyIncome) FROM employee_attrition GROUP BY JobRole
--? headcount by department
SELECT count(*) FROM employee_attrition GROUP BY Department
SELECT count(*) FROM employee_attrition WHERE Attrition='No' GROUP BY Department
--? which role lost the most people
/*first*/ SELECT JobRole FROM employee_attrition WHERE Attrition='Yes' GROUP BY 1 ORDER BY count(*) DESC
--? how many in sales do overtime
SELECT count(*) FROM employee_attrition WHERE Department='Sales' AND OverTime='Yes'
--? average age of managers
SELECT avg(Age) FROM employee_attrition WHERE JobRole='Manager'
--? avg tenure in R&D
SELECT avg(YearsAtCompany) FROM employee_attrition WHERE Department LIKE 'Research%'
--? highest monthly income
SELECT max(MonthlyIncome) FROM employee_attrition
--? job satisfaction breakdown
SELECT count(*) FROM employee_attrition GROUP BY JobSatisfaction
--? number of frequent travellers
SELECT count(*) FROM employee_attrition WHERE BusinessTravel='Travel_Frequently'
--? average raise for outstanding performers
SELECT avg(PercentSalaryHike) FROM employee_attrition WHERE PerformanceRating='Outstanding'
--? How many women have a doctorate?
SELECT count(*) FROM employee_attrition WHERE Gender='Female' AND Education='Doctor'
--? how many had no training last year
SELECT count(*) FROM employee_attrition WHERE TrainingTimesLastYear=0
--? what job does employee 412 do
SELECT JobRole FROM employee_attrition WHERE EmployeeNumber=412
--? attrition rate by department
SELECT avg((Attrition='Yes')::INT) FROM employee_attrition GROUP BY Department
--? attrition rate with overtime vs without
/*among*/ SELECT avg((Attrition='Yes')::INT) FROM employee_attrition GROUP BY OverTime
--? what share of leavers were single
/*among*/ SELECT avg((MaritalStatus='Single')::INT) FROM employee_attrition WHERE Attrition='Yes'
--? compare average pay of leavers and stayers
/*among*/ SELECT avg(MonthlyIncome) FROM employee_attrition GROUP BY Attrition
--? which education field has the highest attrition rate
/*first*/ SELECT EducationField FROM employee_attrition GROUP BY 1 ORDER BY avg((Attrition='Yes')::INT) DESC
--? percent female at each job level
SELECT avg((Gender='Female')::INT) FROM employee_attrition GROUP BY JobLevel
--? correlation between experience and income
/*among*/ SELECT corr(TotalWorkingYears,MonthlyIncome) FROM employee_attrition
--? how many have spent their entire working life at this company
SELECT count(*) FROM employee_attrition WHERE TotalWorkingYears=YearsAtCompany
--? attrition rate by age in 10 year bands
SELECT avg((Attrition='Yes')::INT) FROM employee_attrition GROUP BY Age//10
--? do leavers live further from work?
/*among*/ SELECT avg(DistanceFromHome) FROM employee_attrition GROUP BY Attrition
--? how many employees left >> just those under 30
SELECT count(*) FROM employee_attrition WHERE Attrition='Yes' AND Age<30
--? average monthly income by job role >> by job level instead
SELECT avg(MonthlyIncome) FROM employee_attrition GROUP BY JobLevel
--? average age of managers >> lab technicians?
SELECT avg(Age) FROM employee_attrition WHERE JobRole='Laboratory Technician'
--? attrition by month
--? average sick days per employee
--? which office has the most leavers
