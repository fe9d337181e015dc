-- today: 2025-04-14
CREATE TABLE graduate_survey AS WITH b AS (SELECT i, pick(i,'p',[1,2,3,4,5,6,7,8]) p FROM range(1,1801) t(i)) SELECT 'R_'||upper(left(md5(i::VARCHAR),8)) "Response ID", num(i,'y',2021,2024) "Class Year", make_date("Class Year"+1,1,10)+num(i,'d',0,75)::INT "Date Submitted", ['Accounting','Nursing','Computer Science','Psychology','Marketing','Civil Engineering','History','Biology'][p] "Major", ['Business','Health','Engineering','Arts & Sciences','Business','Engineering','Arts & Sciences','Arts & Sciences'][p] "College", pick(i,'dg',['Bachelor','Bachelor','Master']) "Degree Level", CASE WHEN rnd(i,'fg')<.28 THEN 'Yes' ELSE 'No' END "First Gen", CASE WHEN rnd(i,'in')<.55 THEN 'Yes' ELSE 'No' END "Q1 Completed Internship", pick(i,'st',['Employed full-time','Employed full-time','Employed full-time','Continuing education','Employed part-time','Still seeking']) "Q2 Current Status", CASE WHEN "Q2 Current Status" LIKE 'Emp%' THEN pick(i,'em',['Norland Group','State Government','Mercy Network','Tekton','Pinnacle Partners','Redwood Labs']) END "Q3 Employer", CASE WHEN "Q2 Current Status" LIKE 'Emp%' AND rnd(i,'sk')<.9 THEN round(([58000,69000,84000,42000,50000,71000,40000,45000][p]*(.8+rnd(i,'sa')*.4)+("Class Year"-2021)*1800+CASE WHEN "Q1 Completed Internship"='Yes' THEN 4000 ELSE 0 END)*CASE WHEN "Q2 Current Status" LIKE '%part%' THEN .5 ELSE 1 END,-2)::INT END "Q4 Annual Salary ($)", CASE WHEN "Q2 Current Status" LIKE 'Emp%' THEN num(i,'mo',0,6) END "Q5 Months to First Offer", CASE WHEN rnd(i,'db')<.35 THEN 0 ELSE num(i,'de',40,620)*100 END "Q6 Loan Balance ($)", pick(i,'sat',[4,5,4,3,2,1]) "Q7 Overall Satisfaction (1-5)", CASE WHEN "Q7 Overall Satisfaction (1-5)"+rnd(i,'re')*2>3.8 THEN 'Yes' ELSE 'No' END "Q8 Would Recommend", CASE WHEN rnd(i,'c')<.2 THEN pick(i,'cc',['Great professors','Wish there was more career advice','Too expensive','Loved the campus']) END "Q9 Comments" FROM b ORDER BY 3;
CREATE TABLE _a AS SELECT *, "Class Year" y, "Q2 Current Status" st, "Q4 Annual Salary ($)" sal, "Q6 Loan Balance ($)" loan, "Q7 Overall Satisfaction (1-5)" sat FROM graduate_survey;
--? How many responses from the class of 2024?
SELECT count(*) FROM _a WHERE y=2024
--? average salary by major
SELECT avg(sal) FROM _a GROUP BY Major
--? How many nursing grads are employed full-time?
SELECT count(*) FROM _a WHERE Major='Nursing' AND st='Employed full-time'
--? satisfaction by college
SELECT avg(sat) FROM _a GROUP BY College
--? responses submitted last month
SELECT count(*) FROM _a WHERE "Date Submitted">='2025-03-01'
--? Median loan balance for first gen students
SELECT median(loan) FROM _a WHERE "First Gen"='Yes'
--? current status breakdown for the class of 2023
SELECT count(*) FROM _a WHERE y=2023 GROUP BY st
--? how long does it take our grads to land a job?
SELECT avg("Q5 Months to First Offer") FROM _a
SELECT median("Q5 Months to First Offer") FROM _a
--? How many left debt free?
SELECT count(*) FROM _a WHERE loan=0
--? Who hires most of our alumni?
/*first*/ SELECT "Q3 Employer" FROM _a WHERE st LIKE 'Emp%' GROUP BY 1 ORDER BY count(*) DESC
--? how many are out of work and looking
SELECT count(*) FROM _a WHERE st='Still seeking'
--? What do our CS people make?
SELECT avg(sal) FROM _a WHERE Major='Computer Science'
SELECT median(sal) FROM _a WHERE Major='Computer Science'
--? What percent would recommend us?
/*among*/ SELECT avg(("Q8 Would Recommend"='Yes')::INT) FROM _a
--? internship rate by college
SELECT avg(("Q1 Completed Internship"='Yes')::INT) FROM _a GROUP BY College
--? Share of biology majors continuing education
/*among*/ SELECT avg((st='Continuing education')::INT) FROM _a WHERE Major='Biology'
--? Do people who did an internship earn more?
/*among*/ SELECT avg(sal) FROM _a GROUP BY "Q1 Completed Internship"
/*among*/ SELECT median(sal) FROM _a GROUP BY "Q1 Completed Internship"
--? salary trend by class year
SELECT avg(sal) FROM _a GROUP BY y
SELECT median(sal) FROM _a GROUP BY y
--? Average loan balance, bachelor vs master
/*among*/ SELECT avg(loan) FROM _a GROUP BY "Degree Level"
--? Which major is least satisfied?
/*first*/ SELECT Major FROM _a GROUP BY 1 ORDER BY avg(sat)
--? top 3 majors by average loan balance
SELECT Major FROM _a GROUP BY 1 ORDER BY avg(loan) DESC LIMIT 3
--? average salary by major >> full-time only
SELECT avg(sal) FROM _a WHERE st='Employed full-time' GROUP BY Major
--? How many responses from the class of 2024? >> per college
SELECT count(*) FROM _a WHERE y=2024 GROUP BY College
--? How many nursing grads are employed full-time? >> what about marketing
SELECT count(*) FROM _a WHERE Major='Marketing' AND st='Employed full-time'
--? What was the survey response rate?
--? average GPA by major
