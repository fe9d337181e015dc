-- today: 2025-01-06
-- weight: 3
-- offers: false
CREATE TABLE Dept AS FROM (VALUES (1,'Production','Leeds'),(2,'Sales','London'),(3,'Engineering','Leeds'),(4,'Finance','London')) t(DeptID,DeptName,Site);
CREATE TABLE Staff AS SELECT i EmpID,pick(i,'d',[1,2,3,4]) DeptID,pick(i,'g',['Male','Female']) Sex,num(i,'a',24,63) Age,pick(i,'l',['Associate','Senior','Lead','Manager']) JobLevel,DATE '2016-01-01'+num(i,'h',0,2500)::INT DateofHire,CASE WHEN rnd(i,'t')<.2 THEN DATE '2023-01-01'+num(i,'e',0,725)::INT END DateofTermination,(DateofTermination IS NOT NULL)::INT Termd,CASE WHEN Termd=1 THEN pick(i,'r',['Better pay','Relocation','Career change','Performance']) END TermReason,num(i,'s',28000,85000) BaseSalary,pick(i,'c',['Indeed','Referral','Agency']) RecruitmentSource,num(i,'n',15,50)/10 EngagementSurvey,num(i,'b',0,20) AbsenceDays,pick(i,'o',['No','Yes']) OverTime FROM range(1,601) t(i);
CREATE TABLE Training AS SELECT i RecordID,num(i,'e',1,600) EmpID,pick(i,'c',['Safety','Excel','Leadership','Negotiation']) Course,DATE '2023-01-01'+num(i,'d',0,725)::INT CourseDate,num(i,'f',80,900) Fee,pick(i,'o',['Passed','Passed','Failed']) Outcome FROM range(800) t(i);
--? How many active employees?
SELECT count(*) FROM Staff WHERE Termd=0
--? average salary by department
SELECT avg(BaseSalary) FROM Staff GROUP BY DeptID
SELECT avg(BaseSalary) FROM Staff WHERE Termd=0 GROUP BY DeptID
--? How many did we hire in 2021?
SELECT count(*) FROM Staff WHERE year(DateofHire)=2021
--? training spend in 2024
SELECT sum(Fee) FROM Training WHERE year(CourseDate)=2024
--? Leavers by reason
SELECT count(*) FROM Staff WHERE Termd=1 GROUP BY TermReason
--? average age of managers
SELECT avg(Age) FROM Staff WHERE JobLevel='Manager'
SELECT avg(Age) FROM Staff WHERE JobLevel='Manager' AND Termd=0
--? total days absent in Leeds
SELECT sum(AbsenceDays) FROM Staff NATURAL JOIN Dept WHERE Site='Leeds'
--? How many hires came from referrals?
SELECT count(*) FROM Staff WHERE RecruitmentSource='Referral'
--? What's our wage bill?
SELECT sum(BaseSalary) FROM Staff WHERE Termd=0
SELECT sum(BaseSalary) FROM Staff
--? how many people did we lose last year?
SELECT count(*) FROM Staff WHERE year(DateofTermination)=2024
--? Which team has the worst morale?
/*first*/ SELECT DeptName FROM Staff NATURAL JOIN Dept GROUP BY 1 ORDER BY avg(EngagementSurvey)
/*first*/ SELECT DeptName FROM Staff NATURAL JOIN Dept WHERE Termd=0 GROUP BY 1 ORDER BY avg(EngagementSurvey)
--? how many current staff put in extra hours?
SELECT count(*) FROM Staff WHERE Termd=0 AND OverTime='Yes'
--? Attrition rate by department
SELECT avg(Termd) FROM Staff GROUP BY DeptID
--? what percent are women
/*among*/ SELECT avg((Sex='Female')::INT) FROM Staff
/*among*/ SELECT avg((Sex='Female')::INT) FROM Staff WHERE Termd=0
--? Pass rate on the safety course
/*among*/ SELECT avg((Outcome='Passed')::INT) FROM Training WHERE Course='Safety'
--? hires per year
SELECT count(*) FROM Staff GROUP BY year(DateofHire)
--? Do men earn more than women?
/*among*/ SELECT avg(BaseSalary) FROM Staff GROUP BY Sex
/*among*/ SELECT avg(BaseSalary) FROM Staff WHERE Termd=0 GROUP BY Sex
--? leavers 2023 vs 2024
/*among*/ SELECT count(*) FROM Staff WHERE Termd=1 GROUP BY year(DateofTermination)
--? Most popular course
/*first*/ SELECT Course FROM Training GROUP BY 1 ORDER BY count(*) DESC
--? Which department spends most on training?
/*first*/ SELECT DeptName FROM Training NATURAL JOIN Staff NATURAL JOIN Dept GROUP BY 1 ORDER BY sum(Fee) DESC
--? How many active employees? >> by site
SELECT count(*) FROM Staff NATURAL JOIN Dept WHERE Termd=0 GROUP BY Site
--? training spend in 2024 >> and the year before?
SELECT sum(Fee) FROM Training WHERE year(CourseDate)=2023
--? Leavers by reason >> only Sales
SELECT count(*) FROM Staff WHERE Termd=1 AND DeptID=2 GROUP BY TermReason
--? average bonus by level
--? How many vacancies do we have?
