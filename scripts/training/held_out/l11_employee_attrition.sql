-- today: 2024-03-01
CREATE TABLE hr_attrition AS SELECT Age,Attrition,BusinessTravel,DailyRate,Department,DistanceFromHome,Education,EducationField,EnvironmentSatisfaction,Gender,HourlyRate,JobLevel,JobRole,JobSatisfaction,MaritalStatus,MonthlyIncome,NumCompaniesWorked,OverTime,PercentSalaryHike,PerformanceRating,TotalWorkingYears,WorkLifeBalance,YearsAtCompany,YearsInCurrentRole,YearsSinceLastPromotion FROM rdataset('modeldata/attrition');
CREATE VIEW _s AS SELECT *,(Attrition='Yes')::INT AS l FROM hr_attrition;
--? how many people left
SELECT sum(l) FROM _s
--? employees by department
SELECT count(*) FROM _s GROUP BY Department
SELECT count(*) FROM _s WHERE l=0 GROUP BY Department
--? average monthly income by job role
SELECT avg(MonthlyIncome) FROM _s GROUP BY JobRole
--? which role lost the most people
/*first*/ SELECT JobRole FROM _s GROUP BY 1 ORDER BY sum(l) DESC
--? average age of leavers
SELECT avg(Age) FROM _s WHERE l=1
--? how many women work overtime
SELECT count(*) FROM _s WHERE Gender='Female' AND OverTime='Yes'
SELECT count(*) FROM _s WHERE Gender='Female' AND OverTime='Yes' AND l=0
--? median monthly pay in sales
SELECT median(MonthlyIncome) FROM _s WHERE Department='Sales'
--? job satisfaction breakdown
SELECT count(*) FROM _s GROUP BY JobSatisfaction
--? longest tenure at the company
/*among*/ SELECT max(YearsAtCompany) FROM _s
--? avg raise for outstanding performers
SELECT avg(PercentSalaryHike) FROM _s WHERE PerformanceRating='Outstanding'
--? How many R&D staff have a doctorate?
SELECT count(*) FROM _s WHERE Department='Research_Development' AND Education='Doctor'
SELECT count(*) FROM _s WHERE Department='Research_Development' AND Education='Doctor' AND l=0
--? total monthly income of those who stayed
SELECT sum(MonthlyIncome) FROM _s WHERE l=0
--? average commute distance for lab technicians
SELECT avg(DistanceFromHome) FROM _s WHERE JobRole='Laboratory_Technician'
--? 3 lowest paid roles on average
SELECT JobRole,avg(MonthlyIncome) FROM _s GROUP BY 1 ORDER BY 2 LIMIT 3
--? attrition rate
/*among*/ SELECT avg(l) FROM _s
--? turnover rate by marital status
SELECT avg(l) FROM _s GROUP BY MaritalStatus
--? Are people who do overtime more likely to quit?
/*among*/ SELECT avg(l) FROM _s GROUP BY OverTime
--? gender pay gap
/*among*/ SELECT avg(MonthlyIncome) FROM _s GROUP BY Gender
/*among*/ SELECT median(MonthlyIncome) FROM _s GROUP BY Gender
/*among*/ SELECT avg(MonthlyIncome) FILTER(Gender='Male')-avg(MonthlyIncome) FILTER(Gender='Female') FROM _s
/*among*/ SELECT avg(MonthlyIncome) FILTER(Gender='Female')-avg(MonthlyIncome) FILTER(Gender='Male') FROM _s
/*among*/ SELECT 1-avg(MonthlyIncome) FILTER(Gender='Female')/avg(MonthlyIncome) FILTER(Gender='Male') FROM _s
--? what share of leavers travelled frequently
/*among*/ SELECT avg((BusinessTravel='Travel_Frequently')::INT) FROM _s WHERE l=1
--? job level with the worst attrition rate
/*first*/ SELECT JobLevel FROM _s GROUP BY 1 ORDER BY avg(l) DESC
--? attrition rate for under 30s, 30-45 and over 45
SELECT avg(l) FROM _s GROUP BY Age<30,Age>45
--? how strongly is income related to total working years
/*among*/ SELECT corr(MonthlyIncome,TotalWorkingYears) FROM _s
--? how many have gone at least 5 years without a promotion
SELECT count(*) FROM _s WHERE YearsSinceLastPromotion>=5
SELECT count(*) FROM _s WHERE YearsSinceLastPromotion>=5 AND l=0
--? how many employees have years at company equal to their total working years
SELECT count(*) FROM _s WHERE YearsAtCompany=TotalWorkingYears
--? number of leavers by department >> only men
SELECT sum(l) FROM _s WHERE Gender='Male' GROUP BY Department
--? average hourly rate for managers >> and research scientists?
SELECT avg(HourlyRate) FROM _s WHERE JobRole='Research_Scientist'
--? how many rate their work life balance as bad >> how many of them left
SELECT sum(l) FROM _s WHERE WorkLifeBalance='Bad'
--? leavers per month
--? average bonus by job level
--? sick days by department
