-- today: 2024-07-19
-- offers: false
CREATE TABLE _p AS SELECT i, num(i,'y',7,11) AS y, num(i,'ab',30,72) AS ab FROM range(0,400) t(i);
CREATE TABLE results AS SELECT 'P' || (3000+i) AS "Pupil ID", ['Aisha','Billy','Cara','Daniel','Ella','Finn','Georgia','Hassan','Imogen','Jacob','Keira','Leo','Mia','Nathan','Orla','Patrick','Ruby','Sami','Tilly','Zain'][1+i%20] || ' ' || ['Ahmed','Bell','Clarke','Dunn','Ellis','Foster','Green','Hussain','Irwin','James','Kaur','Lowe','Mills','Nash','Owens','Price','Rao','Shaw','Todd','Wood'][1+(i//20+i)%20] AS "Pupil Name", y AS "Year Group", y || pick(i,'f',['A','B','C']) AS "Form", CASE WHEN i%2=0 THEN 'Girl' ELSE 'Boy' END AS "Sex", CASE WHEN rnd(i,'fs')<0.26 THEN 'Yes' ELSE 'No' END AS "Free School Meals", CASE WHEN rnd(i,'se')<0.15 THEN 'Yes' ELSE 'No' END AS "SEN", round(100-rnd(i,'at')**2*24,1) AS "Attendance %", pick(i,'l',[0,0,1,2,3,5,8,12]) AS "Lates", floor(rnd(i,'de')**5*19)::INT AS "Detentions", round(ab+rnd(i,'m')*27,1) AS "Maths", round(ab+rnd(i,'e')*24+2,1) AS "English", round(ab+rnd(i,'s')*28-4,1) AS "Science", round(ab+rnd(i,'h')*25-2,1) AS "History", CASE WHEN rnd(i,'tf')<0.65 THEN round(ab+rnd(i,'fr')*25-7,1) END AS "French", ab+num(i,'tg',8,20) AS "Maths Target", pick(i,'ho',['Austen','Brunel','Curie','Darwin']) AS "House" FROM _p;
--? average maths mark by year group
SELECT avg("Maths") FROM results GROUP BY "Year Group"
--? how many pupils in year 9
SELECT count(*) FROM results WHERE "Year Group"=9
--? what did Ruby Shaw get in science
SELECT "Science" FROM results WHERE "Pupil Name"='Ruby Shaw'
--? detentions per house
SELECT sum("Detentions") FROM results GROUP BY "House"
--? number of children with attendance under 90%
SELECT count(*) FROM results WHERE "Attendance %"<90
--? highest english score in 10A
SELECT max("English") FROM results WHERE "Form"='10A'
--? list the year 11s who got below 45 in maths
SELECT "Pupil Name" FROM results WHERE "Year Group"=11 AND "Maths"<45
--? average for each subject
/*among*/ SELECT avg("Maths"),avg("English"),avg("Science"),avg("History"),avg("French") FROM results
--? how many kids take french
SELECT count("French") FROM results
--? how many fell short of their target in maths
SELECT count(*) FROM results WHERE "Maths"<"Maths Target"
--? which class is worst for punctuality
/*first*/ SELECT "Form" FROM results GROUP BY 1 ORDER BY sum("Lates") DESC
/*first*/ SELECT "Form" FROM results GROUP BY 1 ORDER BY avg("Lates") DESC
--? how are special needs pupils doing in english
SELECT avg("English") FROM results WHERE "SEN"='Yes'
/*among*/ SELECT avg("English") FROM results GROUP BY "SEN"
--? how many have never had a detention
SELECT count(*) FROM results WHERE "Detentions"=0
--? which year misses the most school
/*first*/ SELECT "Year Group" FROM results GROUP BY 1 ORDER BY avg("Attendance %")
--? science pass rate if the pass mark is 50
/*among*/ SELECT avg(("Science">=50)::INT) FROM results
--? % FSM in each year
SELECT avg(("Free School Meals"='Yes')::INT) FROM results GROUP BY "Year Group"
--? what share got at least 60 in both english and maths
/*among*/ SELECT avg(("English">=60 AND "Maths">=60)::INT) FROM results
--? what percentage of the boys are SEN
/*among*/ SELECT avg(("SEN"='Yes')::INT) FROM results WHERE "Sex"='Boy'
--? are girls better than boys at science?
/*among*/ SELECT avg("Science") FROM results GROUP BY "Sex"
--? attendance for free school meals pupils vs everyone else
/*among*/ SELECT avg("Attendance %") FROM results GROUP BY "Free School Meals"
--? did year 8 do better in history or english
/*among*/ SELECT avg("History"),avg("English") FROM results WHERE "Year Group"=8
--? top 5 pupils on maths, english and science combined
SELECT "Pupil Name" FROM results ORDER BY "Maths"+"English"+"Science" DESC LIMIT 5
--? best form for history
/*first*/ SELECT "Form" FROM results GROUP BY 1 ORDER BY avg("History") DESC
--? who came bottom in french
/*first*/ SELECT "Pupil Name" FROM results WHERE "French" IS NOT NULL ORDER BY "French"
--? spread of maths marks in bands of 10
SELECT count(*) FROM results GROUP BY floor("Maths"/10)
--? average english mark by house >> same for science
SELECT avg("Science") FROM results GROUP BY "House"
--? how many pupils are on free school meals >> girls only
SELECT count(*) FROM results WHERE "Free School Meals"='Yes' AND "Sex"='Girl'
--? average attendance in year 7 >> year 10?
SELECT avg("Attendance %") FROM results WHERE "Year Group"=10
--? average geography mark in year 9
--? which teacher gets the best maths results
