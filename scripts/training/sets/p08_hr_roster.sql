-- today: 2024-04-02
CREATE TABLE _e AS SELECT i,DATE '2012-01-09'+num(i,'h',0,4440)::INT AS h,h+num(i,'t',40,2600)::INT AS e,rnd(i,'x')<0.45 AND e<'2024-03-29' AS gone,pick(i,'p',[1,2,3,4,5,6,7,8]) AS p FROM range(480) t(i);
CREATE TABLE HRDataset AS SELECT ['Adams','Baczenski','Carr','Delgado','Evans','Foster','Gill','Huynh','Ivey','Jung','Keatts','Lynch','Monroe','Ndzi','Owens','Patel','Quinn','Rossi','Soto','Tran','Usher','Vega','Walsh','Young'][1+i%24]||', '||['Maria','James','Linda','Omar','Nina','Carl','Tanya','Ben','Alice','Raj','Erin','Luis','Joan','Peter','Dana','Sean','Mia','Theo','Ruth','Kyle'][1+i//24] AS Employee_Name,10001+i AS EmpID,['Production Technician I','Production Technician II','Area Sales Manager','Software Engineer','Data Analyst','IT Support','Accountant','Production Manager'][p] AS "Position",['Production','Production','Sales','Software Engineering','IT/IS','IT/IS','Admin Offices','Production'][p] AS Department,[48000,56000,66000,94000,82000,58000,63000,76000][p]+num(i,'s',0,15000) AS Salary,pick(i,'st',['MA','MA','CT','NH','TX']) AS State,h-num(i,'b',7700,16500)::INT AS DOB,CASE WHEN (i//24)%2=0 THEN 'F' ELSE 'M' END AS Sex,pick(i,'m',['Single','Married','Divorced','Widowed']) AS MaritalDesc,h AS DateofHire,CASE WHEN gone THEN e END AS DateofTermination,gone::INT AS Termd,CASE WHEN NOT gone THEN 'Active' WHEN rnd(i,'v')<0.8 THEN 'Voluntarily Terminated' ELSE 'Terminated for Cause' END AS EmploymentStatus,CASE WHEN NOT gone THEN 'N/A-StillEmployed' WHEN rnd(i,'v')<0.8 THEN pick(i,'r',['Another position','more money','unhappy','career change','relocation']) ELSE pick(i,'r',['attendance','performance']) END AS TermReason,['Kelley Spirea','Elijiah Gray','John Smith','Alex Sweetwater','Brian Champaigne','Eric Dougall','Brandon LeBlanc','Janet King'][p] AS ManagerName,pick(i,'rs',['Indeed','LinkedIn','Google Search','Employee Referral','Diversity Job Fair']) AS RecruitmentSource,pick(i,'pf',['Fully Meets','Fully Meets','Fully Meets','Exceeds','Needs Improvement','PIP']) AS PerformanceScore,round(2+rnd(i,'en')*3,2) AS EngagementSurvey,num(i,'sa',2,5) AS EmpSatisfaction,floor(rnd(i,'sp')**4*8)::INT AS SpecialProjectsCount,num(i,'ab',0,20) AS Absences FROM _e;
--? current headcount
SELECT count(*) FROM HRDataset WHERE Termd=0
--? average salary by department
SELECT avg(Salary) FROM HRDataset GROUP BY Department
SELECT avg(Salary) FROM HRDataset WHERE Termd=0 GROUP BY Department
--? how many people did we hire in 2022
SELECT count(*) FROM HRDataset WHERE year(DateofHire)=2022
--? top reason for leaving
/*first*/ SELECT TermReason FROM HRDataset WHERE Termd=1 GROUP BY 1 ORDER BY count(*) DESC
--? who is the highest paid employee
/*first*/ SELECT Employee_Name FROM HRDataset ORDER BY Salary DESC
/*first*/ SELECT Employee_Name FROM HRDataset WHERE Termd=0 ORDER BY Salary DESC
--? Who does Nina Patel report to?
SELECT ManagerName FROM HRDataset WHERE Employee_Name='Patel, Nina'
--? leavers last year
SELECT count(*) FROM HRDataset WHERE year(DateofTermination)=2023
SELECT Employee_Name FROM HRDataset WHERE year(DateofTermination)=2023
--? hires by recruitment source
SELECT count(*) FROM HRDataset GROUP BY RecruitmentSource
--? how many active staff are on a PIP
SELECT count(*) FROM HRDataset WHERE Termd=0 AND PerformanceScore='PIP'
--? total salary bill for active employees
SELECT sum(Salary) FROM HRDataset WHERE Termd=0
--? avg engagement by manager
SELECT avg(EngagementSurvey) FROM HRDataset GROUP BY ManagerName
SELECT avg(EngagementSurvey) FROM HRDataset WHERE Termd=0 GROUP BY ManagerName
--? how many women work in production
SELECT count(*) FROM HRDataset WHERE Sex='F' AND Department='Production' AND Termd=0
SELECT count(*) FROM HRDataset WHERE Sex='F' AND Department='Production'
--? total absenses in sales
SELECT sum(Absences) FROM HRDataset WHERE Department='Sales'
--? start date of employee 10233
SELECT DateofHire FROM HRDataset WHERE EmpID=10233
--? turnover rate by department
SELECT avg(Termd) FROM HRDataset GROUP BY Department
--? gender pay gap
/*among*/ SELECT avg(Salary) FROM HRDataset GROUP BY Sex
/*among*/ SELECT avg(Salary) FROM HRDataset WHERE Termd=0 GROUP BY Sex
/*among*/ SELECT 1-avg(Salary) FILTER(Sex='F')/avg(Salary) FILTER(Sex='M') FROM HRDataset
/*among*/ SELECT avg(Salary) FILTER(Sex='M')-avg(Salary) FILTER(Sex='F') FROM HRDataset
/*among*/ SELECT 1-avg(Salary) FILTER(Sex='F')/avg(Salary) FILTER(Sex='M') FROM HRDataset WHERE Termd=0
--? what % of terminations were voluntary
/*among*/ SELECT avg((EmploymentStatus LIKE 'Vol%')::INT) FROM HRDataset WHERE Termd=1
--? hiring trend by year
SELECT count(*) FROM HRDataset GROUP BY year(DateofHire)
--? LinkedIn vs Indeed hires
/*among*/ SELECT count(*) FROM HRDataset WHERE RecruitmentSource IN ('LinkedIn','Indeed') GROUP BY RecruitmentSource
--? absences per employee by performance score
SELECT avg(Absences) FROM HRDataset GROUP BY PerformanceScore
--? how many left within a year of being hired
SELECT count(*) FROM HRDataset WHERE DateofTermination-DateofHire<=365
--? on average how many days did leavers stay with us
SELECT avg(DateofTermination-DateofHire) FROM HRDataset
--? how many current employees were born before 1975
SELECT count(*) FROM HRDataset WHERE Termd=0 AND year(DOB)<1975
--? is engagement related to absences
/*among*/ SELECT corr(EngagementSurvey,Absences) FROM HRDataset
--? current headcount >> by state
SELECT count(*) FROM HRDataset WHERE Termd=0 GROUP BY State
--? how many people did we hire in 2022 >> how many of them have left
SELECT count(*) FROM HRDataset WHERE year(DateofHire)=2022 AND Termd=1
--? Who does Nina Patel report to? >> what's her salary
SELECT Salary FROM HRDataset WHERE Employee_Name='Patel, Nina'
--? average bonus by department
--? how many promotions were there in 2023
--? how many employees have a masters degree
