-- today: 2024-11-04
CREATE TABLE learners AS SELECT 'E'||(2000+i) AS employeeId,['Amara','Ben','Carla','Dev','Elena','Femi','Grace','Hugo','Isla','Jonas','Kira','Liam','Mei','Noah','Olga'][1+i%15]||' '||['Adams','Brandt','Costa','Dunn','Evans','Fischer','Gupta','Hale','Ito','Jensen','Khan','Lopez','Moran','Novak','Owens','Park'][1+i//15] AS fullName,pick(i,'d',['Operations','Customer Care','Sales','Technology','Finance','People']) AS department,pick(i,'o',['London','Leeds','Glasgow','Remote']) AS office,if(rnd(i,'m')<0.17,'Yes','No') AS isManager,DATE '2014-02-03'+num(i,'h',0,3200)::INT AS hireDate FROM range(240) t(i);
CREATE TABLE courses AS SELECT 'C0'||row_number() OVER () AS courseCode,* FROM (VALUES ('GDPR Essentials','Yes','eLearning',1.0,15),('Fire Safety','Yes','eLearning',0.5,10),('Anti-Bribery','Yes','eLearning',1.5,18),('Cyber Awareness','Yes','Webinar',2.0,25),('First Aid','No','Classroom',7.0,140),('Advanced Excel','No','Webinar',4.0,85),('Leading Teams','No','Classroom',14.0,520),('Negotiation Skills','No','Classroom',6.0,310)) t(courseTitle,mandatory,deliveryMode,durationHrs,costPerSeat);
CREATE TABLE _e AS SELECT *,DATE '2023-01-09'+num(k,'a',0,660)::INT AS a,a+num(k,'c',1,55)::INT AS c,CASE WHEN c>DATE '2024-11-01' OR rnd(k,'s')<0.15 THEN pick(k,'s2',['Not Started','In Progress']) WHEN rnd(k,'f')<0.07 THEN 'Failed' ELSE 'Completed' END AS st FROM (SELECT *,employeeId||courseCode AS k FROM learners,courses) WHERE rnd(k,'in')<if(mandatory='Yes',0.88,0.25) AND rnd(employeeId,'no')>0.03;
CREATE TABLE training_records AS SELECT row_number() OVER (ORDER BY a,k) AS recordId,employeeId,courseCode,a AS assignedDate,a+45 AS dueDate,if(st='Completed',c,NULL) AS completedDate,st AS status,CASE st WHEN 'Completed' THEN num(k,'sc',70,100) WHEN 'Failed' THEN num(k,'sc',35,69) END AS scorePct,if(st='Not Started',0,pick(k,'at',[1,1,1,2,3])) AS attempts,if(st='Not Started',0,round(durationHrs*60*(0.6+rnd(k,'mi')*0.7)))::INT AS minutesSpent FROM _e;
CREATE VIEW _s AS SELECT *,status='Completed' AS ok FROM training_records JOIN learners USING(employeeId) JOIN courses USING(courseCode);
--? how many people completed fire safety
SELECT count(*) FROM _s WHERE ok AND courseTitle='Fire Safety'
--? average score by course
SELECT avg(scorePct) FROM _s GROUP BY courseTitle
SELECT avg(scorePct) FROM _s WHERE ok GROUP BY courseTitle
--? which courses are mandatory
SELECT courseTitle FROM courses WHERE mandatory='Yes'
--? who failed GDPR
SELECT fullName FROM _s WHERE status='Failed' AND courseCode='C01'
--? headcount by office
SELECT count(*) FROM learners GROUP BY office
--? completions last month
SELECT count(*) FROM _s WHERE completedDate BETWEEN '2024-10-01' AND '2024-10-31'
--? What courses has Carla Dunn been assigned?
SELECT courseTitle FROM _s WHERE fullName='Carla Dunn'
--? priciest course
/*first*/ SELECT courseTitle FROM courses ORDER BY costPerSeat DESC
--? total minutes spent on training by department
SELECT sum(minutesSpent) FROM _s GROUP BY department
--? status breakdown for cyber awareness
SELECT count(*) FROM _s WHERE courseCode='C04' GROUP BY status
--? which department has the most not started
/*first*/ SELECT department FROM _s WHERE status='Not Started' GROUP BY 1 ORDER BY count(*) DESC
--? how many managers are in Leeds
SELECT count(*) FROM learners WHERE isManager='Yes' AND office='Leeds'
--? top 3 employees by time spent
SELECT fullName,sum(minutesSpent) FROM _s GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? total cost of classroom training assigned in 2024
SELECT sum(costPerSeat) FROM _s WHERE deliveryMode='Classroom' AND year(assignedDate)=2024
--? completion rate by department
SELECT avg(ok::INT) FROM _s GROUP BY department
--? what % of mandatory training is completed
/*among*/ SELECT avg(ok::INT) FROM _s WHERE mandatory='Yes'
--? do managers score higher than non managers
/*among*/ SELECT avg(scorePct) FROM _s GROUP BY isManager
--? completions per month in 2024
SELECT count(*) FROM _s WHERE year(completedDate)=2024 GROUP BY month(completedDate)
--? average number of courses assigned per employee
SELECT count(*)/count(DISTINCT employeeId) FROM _s
SELECT count(*)/240 FROM _s
--? course with the highest failure rate
/*first*/ SELECT courseTitle FROM _s GROUP BY 1 ORDER BY avg((status='Failed')::INT) DESC
/*first*/ SELECT courseTitle FROM _s WHERE scorePct IS NOT NULL GROUP BY 1 ORDER BY avg((status='Failed')::INT) DESC
--? employees with no training records at all
SELECT fullName FROM learners ANTI JOIN training_records USING(employeeId)
--? how many were completed late
SELECT count(*) FROM _s WHERE completedDate>dueDate
--? average days from assignment to completion by delivery mode
SELECT avg(completedDate-assignedDate) FROM _s GROUP BY deliveryMode
--? How many people have completed at least 5 courses?
SELECT count(*) FROM (SELECT 1 FROM _s WHERE ok GROUP BY employeeId HAVING count(*)>=5)
--? average score in Sales >> and finance?
SELECT avg(scorePct) FROM _s WHERE department='Finance'
--? how many records are in progress >> per course
SELECT count(*) FROM _s WHERE status='In Progress' GROUP BY courseTitle
--? completions by office >> for anti-bribery
SELECT count(*) FROM _s WHERE ok AND courseCode='C03' GROUP BY office
--? which trainer gets the best feedback
--? completion rate by gender
--? how many people passed forklift training
