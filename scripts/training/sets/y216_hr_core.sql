-- today: 2025-01-08
-- weight: 3
CREATE TABLE Department AS FROM (VALUES (10,'Operations','Leeds'),(20,'Sales','London'),(30,'Engineering','Bristol'),(40,'Customer Service','Leeds'),(50,'Finance','London'),(60,'Marketing','London')) t(Dept_No,Dept_Name,Location);
CREATE TABLE Employee AS SELECT 1000+i AS Emp_No, ['Alice','Brian','Cara','Dylan','Elena','Frank','Gita','Hugo','Isla','Jack','Kemi','Liam','Mona','Niall','Olga','Pete','Rosa','Sean','Tara','Vik'][1+i%20]||' '||['Abbott','Barnes','Chowdhury','Dale','Evans','Frost','Gill','Hart','Irwin','Jones','Kaur','Lowe','Moss','Nash','Owens','Platt'][1+i//20] AS Full_Name, CASE WHEN i%2=0 THEN 'F' ELSE 'M' END AS Gender, pick(i,'d',[10,20,30,40,50,60]) AS Dept_No, pick(i,'j',['Associate','Specialist','Team Lead','Manager']) AS Job_Title, pick(i,'t',['Full-time','Full-time','Full-time','Part-time']) AS Employment_Type, DATE '2016-01-04'+num(i,'h',0,3270)::INT AS Hire_Date, CASE WHEN rnd(i,'x')<0.25 AND Hire_Date<'2024-01-01' THEN greatest(Hire_Date+200,DATE '2022-01-10'+num(i,'l',0,1080)::INT) END AS Termination_Date, CASE WHEN Termination_Date IS NULL THEN 'Active' ELSE 'Terminated' END AS Status, CASE WHEN Status='Terminated' THEN pick(i,'r',['Resigned','Resigned','Redundancy','Dismissed','Retired']) END AS Termination_Reason, CASE Job_Title WHEN 'Associate' THEN 26000 WHEN 'Specialist' THEN 37000 WHEN 'Team Lead' THEN 46000 ELSE 60000 END+num(i,'s',0,1400)*10 AS Annual_Salary FROM range(320) t(i);
CREATE TABLE Absence AS SELECT i AS Absence_ID, Emp_No, DATE '2023-01-02'+num(i,'d',0,720)::INT AS Start_Date, pick(i,'t',['Annual Leave','Annual Leave','Sick','Training','Unpaid']) AS Absence_Type, num(i,'n',1,8) AS Days FROM range(1,2200) t(i) JOIN Employee ON Emp_No=1000+num(i,'e',0,319) WHERE Start_Date BETWEEN Hire_Date AND coalesce(Termination_Date,DATE '2025-01-01') ORDER BY 1;
--? How many employees do we have?
SELECT count(*) FROM Employee WHERE Status='Active'
--? headcount by department
SELECT count(*) FROM Employee WHERE Status='Active' GROUP BY Dept_No
--? Average salary in engineering
SELECT avg(Annual_Salary) FROM Employee WHERE Dept_No=30 AND Status='Active'
SELECT avg(Annual_Salary) FROM Employee WHERE Dept_No=30
--? How many people did we hire last year?
SELECT count(*) FROM Employee WHERE year(Hire_Date)=2024
--? Sick days in 2024
SELECT sum(Days) FROM Absence WHERE Absence_Type='Sick' AND year(Start_Date)=2024
--? When did Cara Evans start?
SELECT Hire_Date FROM Employee WHERE Full_Name='Cara Evans'
--? days off by type last month
SELECT sum(Days) FROM Absence WHERE Start_Date>='2024-12-01' GROUP BY Absence_Type
--? What's our yearly wage bill?
SELECT sum(Annual_Salary) FROM Employee WHERE Status='Active'
--? How many people quit in 2024?
SELECT count(*) FROM Employee WHERE Termination_Reason='Resigned' AND year(Termination_Date)=2024
--? Who's been with us the longest?
/*first*/ SELECT Full_Name FROM Employee WHERE Status='Active' ORDER BY Hire_Date
--? which team is off ill the most?
/*first*/ SELECT Dept_Name FROM Absence JOIN Employee USING(Emp_No) JOIN Department USING(Dept_No) WHERE Absence_Type='Sick' GROUP BY 1 ORDER BY sum(Days) DESC
/*first*/ SELECT Dept_Name FROM Employee JOIN Department USING(Dept_No) LEFT JOIN Absence USING(Emp_No) GROUP BY 1 ORDER BY sum(Days) FILTER(Absence_Type='Sick')/count(DISTINCT Emp_No) DESC
--? How much holiday was taken in August?
SELECT sum(Days) FROM Absence WHERE Absence_Type='Annual Leave' AND strftime(Start_Date,'%Y-%m')='2024-08'
--? What percent of our staff are women?
/*among*/ SELECT avg((Gender='F')::INT) FROM Employee WHERE Status='Active'
/*among*/ SELECT avg((Gender='F')::INT) FROM Employee
--? share of current employees who are part time
/*among*/ SELECT avg((Employment_Type='Part-time')::INT) FROM Employee WHERE Status='Active'
--? What share of leavers were made redundant?
/*among*/ SELECT avg((Termination_Reason='Redundancy')::INT) FROM Employee WHERE Status='Terminated'
--? hires per year
SELECT count(*) FROM Employee GROUP BY year(Hire_Date)
--? Do men earn more than women?
/*among*/ SELECT avg(Annual_Salary) FROM Employee WHERE Status='Active' GROUP BY Gender
/*among*/ SELECT avg(Annual_Salary) FROM Employee GROUP BY Gender
--? Leavers 2023 vs 2024
/*among*/ SELECT count(*) FROM Employee WHERE year(Termination_Date) IN (2023,2024) GROUP BY year(Termination_Date)
--? 5 highest paid employees
SELECT Full_Name FROM Employee WHERE Status='Active' ORDER BY Annual_Salary DESC LIMIT 5
SELECT Full_Name FROM Employee ORDER BY Annual_Salary DESC LIMIT 5
--? Which location has the most staff?
/*first*/ SELECT Location FROM Employee JOIN Department USING(Dept_No) WHERE Status='Active' GROUP BY 1 ORDER BY count(*) DESC
--? Average salary in engineering >> what about sales?
SELECT avg(Annual_Salary) FROM Employee WHERE Dept_No=20 AND Status='Active'
SELECT avg(Annual_Salary) FROM Employee WHERE Dept_No=20
--? Sick days in 2024 >> by month
SELECT sum(Days) FROM Absence WHERE Absence_Type='Sick' AND year(Start_Date)=2024 GROUP BY month(Start_Date)
--? How many people did we hire last year? >> how many in London?
SELECT count(*) FROM Employee JOIN Department USING(Dept_No) WHERE year(Hire_Date)=2024 AND Location='London'
--? What's the average age of our staff?
--? total bonuses paid last year
