-- today: 2025-09-04
-- weight: 3
-- offers: false
CREATE TABLE Staff AS SELECT 3000+i AS Staff_ID, ['Aled','Bina','Cy','Dee','Ed','Fay','Gwen','Hal','Ida','Joss','Kay','Lev'][1+i%12]||' '||['Moran','Nye','Orr','Platt','Rudd','Sims','Todd','Udall','Voss','Wynn','Yates','Zeller'][1+i//12] AS Staff_Name, pick(i,'d',['Warehouse','Transport','Production','IT','Sales']) AS Department, pick(i,'l',['Auckland','Hamilton','Dunedin']) AS Branch FROM range(144) t(i);
CREATE TABLE Courses AS FROM (VALUES ('C1','Fire Safety','Safety','Yes','Online',1.5),('C2','First Aid','Safety','Yes','Classroom',8),('C3','Data Privacy','Compliance','Yes','Online',1),('C4','Forklift Licence','Technical','No','Classroom',16),('C5','Excel Basics','Technical','No','Online',4),('C6','Leading Teams','Leadership','No','Classroom',12),('C7','Anti-Bribery','Compliance','Yes','Online',2)) t(Course_Code,Course_Title,Course_Category,Mandatory,Delivery,Duration_Hours);
CREATE TABLE Enrolments AS SELECT i+1 AS Enrolment_ID, 3000+num(i,'s',0,143) AS Staff_ID, pick(i,'c',['C1','C3','C2','C7','C5','C4','C6']) AS Course_Code, DATE '2024-01-01'+num(i,'d',0,608)::INT AS Enrolled_Date, Enrolled_Date+45 AS Due_Date, CASE WHEN Enrolled_Date<'2025-08-01' AND rnd(i,'t')<0.86 THEN 'Completed' WHEN Due_Date<'2025-09-04' THEN 'Overdue' ELSE 'In Progress' END AS Status, CASE WHEN Status='Completed' THEN Enrolled_Date+num(i,'k',1,30)::INT END AS Completed_Date, CASE WHEN Status='Completed' THEN num(i,'sc',52,100) END AS Test_Score, CASE WHEN Test_Score>=60 THEN 'Pass' WHEN Test_Score<60 THEN 'Fail' END AS Result, [25,180,20,650,90,900,30][right(Course_Code,1)::INT] AS Fee_NZD FROM range(1000) t(i);
--? How many enrolments are overdue?
SELECT count(*) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE Status='Overdue'
--? How many enrolments are overdue? >> by department
SELECT count(*) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE Status='Overdue' GROUP BY Department
--? Total training fees this year
SELECT sum(Fee_NZD) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE year(Enrolled_Date)=2025
--? Total training fees this year >> just Hamilton
SELECT sum(Fee_NZD) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE year(Enrolled_Date)=2025 AND Branch='Hamilton'
--? Courses completed last month
SELECT count(*) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE year(Completed_Date)=2025 AND month(Completed_Date)=8
--? Average test score by course
SELECT avg(Test_Score) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) GROUP BY Course_Title
--? How many people have completed First Aid?
SELECT count(DISTINCT Staff_ID) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE Status='Completed' AND Course_Title='First Aid'
SELECT count(*) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE Status='Completed' AND Course_Title='First Aid'
--? fees by course category
SELECT sum(Fee_NZD) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) GROUP BY Course_Category
--? How many staff are in Dunedin?
SELECT count(*) FROM Staff WHERE Branch='Dunedin'
--? Enrolments in June
SELECT count(*) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE year(Enrolled_Date)=2025 AND month(Enrolled_Date)=6
--? Training hours completed by branch
SELECT sum(Duration_Hours) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE Status='Completed' GROUP BY Branch
--? How many mandatory courses do we have?
SELECT count(*) FROM Courses WHERE Mandatory='Yes'
--? Average score for the Transport department
SELECT avg(Test_Score) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE Department='Transport'
--? Which team is furthest behind on training?
/*first*/ SELECT Department FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) GROUP BY Department ORDER BY sum((Status='Overdue')::INT) DESC NULLS LAST LIMIT 1
/*first*/ SELECT Department FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) GROUP BY Department ORDER BY avg((Status='Overdue')::INT) DESC NULLS LAST LIMIT 1
/*first*/ SELECT Department FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) GROUP BY Department ORDER BY avg((Status='Completed')::INT) ASC NULLS LAST LIMIT 1
--? How many times has someone flunked?
SELECT count(*) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE Result='Fail'
--? What's our completion rate?
/*among*/ SELECT avg((Status='Completed')::INT) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code)
--? Pass rate by course
SELECT avg((Result='Pass')::INT) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) GROUP BY Course_Title
--? What percent of mandatory training is overdue?
/*among*/ SELECT (SELECT count(*) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE (Mandatory='Yes') AND (Status='Overdue'))/(SELECT count(*) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE Mandatory='Yes')
--? Classroom share of total fees
/*among*/ SELECT (SELECT sum(Fee_NZD) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE Delivery='Classroom')/(SELECT sum(Fee_NZD) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code))
--? Enrolments per month this year
SELECT count(*) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE year(Enrolled_Date)=2025 GROUP BY date_trunc('month',Enrolled_Date)
--? Online vs classroom average score
/*among*/ SELECT (SELECT avg(Test_Score) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE Delivery='Online'), (SELECT avg(Test_Score) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE Delivery='Classroom')
/*among*/ SELECT (SELECT avg(Test_Score) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE Delivery='Online')-(SELECT avg(Test_Score) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE Delivery='Classroom')
--? Did fees go up from Q1 to Q2 this year?
/*among*/ SELECT (SELECT sum(Fee_NZD) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE year(Enrolled_Date)=2025 AND quarter(Enrolled_Date)=2), (SELECT sum(Fee_NZD) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE year(Enrolled_Date)=2025 AND quarter(Enrolled_Date)=1)
/*among*/ SELECT (SELECT sum(Fee_NZD) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE year(Enrolled_Date)=2025 AND quarter(Enrolled_Date)=2)-(SELECT sum(Fee_NZD) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE year(Enrolled_Date)=2025 AND quarter(Enrolled_Date)=1)
/*among*/ SELECT (SELECT sum(Fee_NZD) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE year(Enrolled_Date)=2025 AND quarter(Enrolled_Date)=2)/(SELECT sum(Fee_NZD) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE year(Enrolled_Date)=2025 AND quarter(Enrolled_Date)=1)-1
--? Is completion better in Auckland than Hamilton?
/*among*/ SELECT (SELECT avg((Status='Completed')::INT) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE Branch='Auckland'), (SELECT avg((Status='Completed')::INT) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE Branch='Hamilton')
/*among*/ SELECT (SELECT avg((Status='Completed')::INT) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE Branch='Auckland')-(SELECT avg((Status='Completed')::INT) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE Branch='Hamilton')
--? Top 3 courses by enrolments
SELECT Course_Title, count(*) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) GROUP BY Course_Title ORDER BY count(*) DESC NULLS LAST LIMIT 3
--? Top 3 courses by enrolments >> by fees instead
SELECT Course_Title, sum(Fee_NZD) FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) GROUP BY Course_Title ORDER BY sum(Fee_NZD) DESC NULLS LAST LIMIT 3
--? Which department spends the most on training?
/*first*/ SELECT Department FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) GROUP BY Department ORDER BY sum(Fee_NZD) DESC NULLS LAST LIMIT 1
--? Which branch has the lowest average score?
/*first*/ SELECT Branch FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) GROUP BY Branch ORDER BY avg(Test_Score) ASC NULLS LAST LIMIT 1
--? Who has completed the most training hours?
/*first*/ SELECT Staff_Name FROM Enrolments JOIN Staff USING(Staff_ID) JOIN Courses USING(Course_Code) WHERE Status='Completed' GROUP BY Staff_Name ORDER BY sum(Duration_Hours) DESC NULLS LAST LIMIT 1
--? Which trainer gets the best feedback?
--? How many certificates expire next month?
