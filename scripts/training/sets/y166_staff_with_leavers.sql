-- today: 2024-11-05
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE departments AS FROM (VALUES (10,'Production','Dayton'),(20,'Sales','Chicago'),(30,'IT','Austin'),(40,'Customer Service','Dayton'),(50,'Finance','Chicago'),(60,'Human Resources','Chicago')) t(DeptID,DeptName,City);
CREATE TABLE _e AS SELECT i,DATE '2014-01-06'+num(i,'h',0,3945)::INT h,h+num(i,'t',90,2600)::INT t0,if(rnd(i,'l')<0.45 AND t0<='2024-10-31',t0,NULL) t,pick(i,'j',[1,2,3,4]) j FROM range(1,781) r(i);
CREATE TABLE employees AS SELECT 1000+i EmpID,['Ana','Ben','Cara','Dev','Elle','Finn','Gia','Hugo','Iris','Jon','Kim','Leo','Mia','Ned','Ola','Paul','Quinn','Rosa','Sam','Tia','Uri','Vera','Will','Xena','Yan','Zoe'][1+i%26]||' '||['Adams','Baker','Cruz','Diaz','Evans','Ford','Gray','Hill','Ito','Jones','Khan','Lee','Moss','Nash','Ortiz','Park','Reed','Shah','Tran','Usher','Vega','Wood','Young','Zhang','Bell','Cole','Dunn','Fox','Grant','Hart','Kerr'][1+i//26] FullName,pick(i,'g',['Male','Female','Female','Male','Female','Male','Female','Unknown']) Gender,pick(i,'d',[10,20,30,40,50,60]) DeptID,['Associate','Specialist','Manager','Director'][j] JobLevel,h HireDate,t TermDate,if(t IS NULL,NULL,pick(i,'r',['Better offer','Relocation','Performance','Retirement','Layoff','Unknown'])) TermReason,[38000,55000,80000,120000][j]+num(i,'s',0,24000) Salary,(rnd(i,'w')<0.27)::INT Remote,num(i,'p',1,5) PerfRating,(t IS NULL)::INT Active FROM _e;
--? How many employees do we have?
SELECT count(*) FROM employees WHERE Active=1
--? headcount by department
SELECT count(*) FROM employees WHERE Active=1 GROUP BY DeptID
--? Average salary in IT
SELECT avg(Salary) FROM employees WHERE Active=1 AND DeptID=30
SELECT avg(Salary) FROM employees WHERE DeptID=30
--? How many people did we hire this year?
SELECT count(*) FROM employees WHERE year(HireDate)=2024
--? how many managers do we have in Chicago
SELECT count(*) FROM employees JOIN departments USING(DeptID) WHERE Active=1 AND JobLevel='Manager' AND City='Chicago'
--? Terminations in 2023
SELECT count(*) FROM employees WHERE year(TermDate)=2023
--? average performance rating by level
SELECT avg(PerfRating) FROM employees WHERE Active=1 GROUP BY JobLevel
SELECT avg(PerfRating) FROM employees GROUP BY JobLevel
--? What's our annual wage bill?
SELECT sum(Salary) FROM employees WHERE Active=1
--? How many of our staff work from home?
SELECT count(*) FROM employees WHERE Active=1 AND Remote=1
--? Why do people leave?
SELECT count(*) FROM employees WHERE Active=0 GROUP BY TermReason
SELECT count(*) FROM employees WHERE Active=0 AND TermReason<>'Unknown' GROUP BY TermReason
--? how many people were on the books at the end of 2022?
SELECT count(*) FROM employees WHERE HireDate<='2022-12-31' AND (TermDate IS NULL OR TermDate>'2022-12-31')
SELECT count(*) FROM employees WHERE HireDate<='2022-12-31' AND (TermDate IS NULL OR TermDate>='2022-12-31')
--? How many have we lost this year?
SELECT count(*) FROM employees WHERE year(TermDate)=2024
--? What percent of our workforce is female?
/*among*/ SELECT avg((Gender='Female')::INT) FROM employees WHERE Active=1
/*among*/ SELECT avg((Gender='Female')::INT) FROM employees WHERE Active=1 AND Gender<>'Unknown'
--? attrition rate by department
SELECT avg(1-Active) FROM employees GROUP BY DeptID
--? What share of leavers retired?
/*among*/ SELECT avg((TermReason='Retirement')::INT) FROM employees WHERE Active=0
/*among*/ SELECT avg((TermReason='Retirement')::INT) FROM employees WHERE Active=0 AND TermReason<>'Unknown'
--? Hires per year
SELECT count(*) FROM employees GROUP BY year(HireDate)
--? Do men earn more than women?
/*among*/ SELECT avg(Salary) FROM employees WHERE Active=1 AND Gender<>'Unknown' GROUP BY Gender
/*among*/ SELECT avg(Salary) FROM employees WHERE Gender<>'Unknown' GROUP BY Gender
--? Did more people leave in 2023 than in 2022?
/*among*/ SELECT count(*) FROM employees WHERE year(TermDate) IN (2022,2023) GROUP BY year(TermDate)
--? Who are our 5 highest paid employees?
SELECT FullName FROM employees WHERE Active=1 ORDER BY Salary DESC LIMIT 5
--? Which department has lost the most people?
/*first*/ SELECT DeptName FROM employees JOIN departments USING(DeptID) WHERE Active=0 GROUP BY 1 ORDER BY count(*) DESC
--? How many employees do we have? >> in Dayton?
SELECT count(*) FROM employees JOIN departments USING(DeptID) WHERE Active=1 AND City='Dayton'
--? How many people did we hire this year? >> how many of them are still here?
SELECT count(*) FROM employees WHERE year(HireDate)=2024 AND Active=1
--? Terminations in 2023 >> by reason
SELECT count(*) FROM employees WHERE year(TermDate)=2023 GROUP BY TermReason
--? What's the average age of our staff?
--? How many people were promoted this year?
