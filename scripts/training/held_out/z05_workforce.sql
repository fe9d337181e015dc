-- today: 2025-01-06
CREATE TABLE departments AS FROM (VALUES (1,'Engineering','Technology','Ada Moreno'),(2,'Sales','Commercial','Ben Clarke'),(3,'Customer Service','Operations','Cara Singh'),(4,'Marketing','Commercial','Dan Weiss'),(5,'Finance','Corporate','Eve Tanaka'),(6,'Human Resources','Corporate','Femi Cole')) t(DepartmentID,DepartmentName,Division,DepartmentHead);
CREATE TABLE employees AS SELECT 1000+i AS EmployeeID, ['Amy','Brian','Chloe','David','Elena','Farid','Gina','Hugo','Iris','Jack','Kira','Leo','Mona','Nate','Olga','Paul','Rita','Sam','Tara','Victor'][1+i%20]||' '||['Abbott','Baker','Chen','Diaz','Evans','Fischer','Gupta','Hill','Ito','Jones','Khan','Lee','Miller','Novak','Ortiz','Patel','Quinn','Reed','Silva','Turner','Usman','Vega','Ward','Young','Zane'][1+i//20] AS FullName, CASE WHEN i%2=0 THEN 'Female' ELSE 'Male' END AS Gender, pick(i,'d',[1,2,3,4,5,6]) AS DepartmentID, pick(i,'l',['Junior','Mid','Senior','Manager','Director']) AS JobLevel, pick(i,'o',['Chicago','Austin','Denver','Boston']) AS Office, pick(i,'w',['Hybrid','On-site','Remote']) AS WorkMode, DATE '2016-01-04'+num(i,'h',0,3280)::INT AS HireDate, CASE WHEN rnd(i,'t')<0.22 AND HireDate<'2024-06-01' THEN HireDate+num(i,'td',90,DATE '2024-12-31'-HireDate)::INT END AS ExitDate, CASE WHEN ExitDate IS NULL THEN 'Active' WHEN rnd(i,'x')<0.75 THEN 'Resigned' ELSE 'Terminated' END AS Status, 30000+list_position(['Junior','Mid','Senior','Manager','Director'],JobLevel)*19000+num(i,'s',0,22000) AS AnnualSalary, round(AnnualSalary*rnd(i,'b')*0.12) AS Bonus, num(i,'p',1,5) AS PerformanceRating, num(i,'tr',0,60) AS TrainingHours FROM range(0,500) t(i);
CREATE TABLE leave_records AS SELECT row_number() OVER (ORDER BY j) AS LeaveID, EmployeeID, pick(j,'lt',['Vacation','Sick','Personal','Unpaid']) AS LeaveType, DATE '2023-01-02'+num(j,'sd',0,720)::INT AS StartDate, num(j,'n',1,8) AS DaysTaken FROM range(2600) t(j) JOIN employees ON EmployeeID=1000+num(j,'e',0,499) WHERE DATE '2023-01-02'+num(j,'sd',0,720)::INT BETWEEN HireDate AND coalesce(ExitDate,DATE '2025-01-01');
--? How many active employees do we have?
SELECT count(*) FROM employees WHERE Status='Active'
--? average salary by department
SELECT avg(AnnualSalary) FROM employees GROUP BY DepartmentID
SELECT avg(AnnualSalary) FROM employees WHERE Status='Active' GROUP BY DepartmentID
--? How many people did we hire in 2024?
SELECT count(*) FROM employees WHERE year(HireDate)=2024
--? Total bonuses in Sales
SELECT sum(Bonus) FROM employees WHERE DepartmentID=2
SELECT sum(Bonus) FROM employees WHERE DepartmentID=2 AND Status='Active'
--? vacation days taken in August
SELECT sum(DaysTaken) FROM leave_records WHERE LeaveType='Vacation' AND StartDate BETWEEN '2024-08-01' AND '2024-08-31'
--? headcount by office
SELECT count(*) FROM employees GROUP BY Office
SELECT count(*) FROM employees WHERE Status='Active' GROUP BY Office
--? Average performance rating for managers
SELECT avg(PerformanceRating) FROM employees WHERE JobLevel='Manager'
SELECT avg(PerformanceRating) FROM employees WHERE JobLevel='Manager' AND Status='Active'
--? What's our yearly wage bill?
SELECT sum(AnnualSalary) FROM employees WHERE Status='Active'
SELECT sum(AnnualSalary+Bonus) FROM employees WHERE Status='Active'
--? how many people quit last year?
SELECT count(*) FROM employees WHERE year(ExitDate)=2024 AND Status='Resigned'
--? How many staff work from home?
SELECT count(*) FROM employees WHERE WorkMode='Remote'
SELECT count(*) FROM employees WHERE WorkMode='Remote' AND Status='Active'
--? Which team is off ill the most?
/*first*/ SELECT DepartmentName FROM leave_records JOIN employees USING(EmployeeID) JOIN departments USING(DepartmentID) WHERE LeaveType='Sick' GROUP BY 1 ORDER BY sum(DaysTaken) DESC
/*first*/ SELECT DepartmentName FROM leave_records JOIN employees USING(EmployeeID) JOIN departments USING(DepartmentID) WHERE LeaveType='Sick' GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT DepartmentName FROM leave_records JOIN employees USING(EmployeeID) JOIN departments USING(DepartmentID) WHERE LeaveType='Sick' GROUP BY 1 ORDER BY sum(DaysTaken)/count(DISTINCT EmployeeID) DESC
--? who runs Finance?
SELECT DepartmentHead FROM departments WHERE DepartmentName='Finance'
--? What percentage of Engineering are women?
/*among*/ SELECT avg((Gender='Female')::INT) FROM employees WHERE DepartmentID=1
/*among*/ SELECT avg((Gender='Female')::INT) FROM employees WHERE DepartmentID=1 AND Status='Active'
--? attrition rate by department
SELECT avg((Status<>'Active')::INT) FROM employees GROUP BY DepartmentID
SELECT avg((Status='Resigned')::INT) FROM employees GROUP BY DepartmentID
--? What share of leave days are unpaid?
/*among*/ SELECT sum(DaysTaken) FILTER (LeaveType='Unpaid')/sum(DaysTaken) FROM leave_records
--? hires by year
SELECT count(*) FROM employees GROUP BY year(HireDate)
--? Are men paid more than women?
/*among*/ SELECT a,b FROM (SELECT avg(AnnualSalary) FILTER (Gender='Male') a, avg(AnnualSalary) FILTER (Gender='Female') b FROM employees)
/*among*/ SELECT a,b FROM (SELECT avg(AnnualSalary) FILTER (Gender='Male') a, avg(AnnualSalary) FILTER (Gender='Female') b FROM employees WHERE Status='Active')
/*among*/ SELECT a-b FROM (SELECT avg(AnnualSalary) FILTER (Gender='Male') a, avg(AnnualSalary) FILTER (Gender='Female') b FROM employees)
/*among*/ SELECT a-b FROM (SELECT avg(AnnualSalary) FILTER (Gender='Male') a, avg(AnnualSalary) FILTER (Gender='Female') b FROM employees WHERE Status='Active')
--? sick days 2023 vs 2024
/*among*/ SELECT sum(DaysTaken) FROM leave_records WHERE LeaveType='Sick' GROUP BY year(StartDate)
--? Who are our 5 highest paid employees?
SELECT FullName FROM employees ORDER BY AnnualSalary DESC LIMIT 5
SELECT FullName FROM employees ORDER BY AnnualSalary+Bonus DESC LIMIT 5
SELECT FullName FROM employees WHERE Status='Active' ORDER BY AnnualSalary DESC LIMIT 5
SELECT FullName FROM employees WHERE Status='Active' ORDER BY AnnualSalary+Bonus DESC LIMIT 5
--? Which office has the lowest average salary?
/*first*/ SELECT Office FROM employees GROUP BY 1 ORDER BY avg(AnnualSalary)
/*first*/ SELECT Office FROM employees WHERE Status='Active' GROUP BY 1 ORDER BY avg(AnnualSalary)
--? How many active employees do we have? >> by division
SELECT count(*) FROM employees JOIN departments USING(DepartmentID) WHERE Status='Active' GROUP BY Division
--? How many people did we hire in 2024? >> how many of them in Austin?
SELECT count(*) FROM employees WHERE year(HireDate)=2024 AND Office='Austin'
--? Total bonuses in Sales >> and Marketing
SELECT sum(Bonus) FROM employees WHERE DepartmentID=4
SELECT sum(Bonus) FROM employees WHERE DepartmentID=4 AND Status='Active'
--? How much overtime did we pay last month?
--? average age of our staff
