-- today: 2025-10-03
-- weight: 3
CREATE TABLE instructors AS FROM (VALUES (1,'Gary Holt','Manual',36),(2,'Sunita Rao','Automatic',40),(3,'Mick Doyle','Manual',35),(4,'Leanne Fox','Manual',38),(5,'Yusuf Kaya','Automatic',42),(6,'Pam Irwin','Manual',34)) t(instructor_id,instructor_name,gearbox,hourly_rate);
CREATE TABLE pupils AS SELECT 100+i AS pupil_id, ['Ella','Jack','Noor','Liam','Zoe','Finn','Isla','Theo','Maya','Owen','Ruby','Kai'][i%12+1]||' '||['Adams','Bell','Cole','Dunn','Eze','Ford','Gill','Hart','Iqbal','Jones'][i//12+1] AS pupil_name, num(i,'a',17,38) AS age, pick(i,'t',['Stockport','Bolton','Oldham','Bury']) AS town, pick(i,'s',['Google','Referral','Instagram','Flyer']) AS lead_source, rnd(i,'th')<.6 AS theory_passed FROM range(120) t(i);
CREATE TABLE lessons AS SELECT i AS lesson_id, DATE '2024-06-01'+num(i,'d',0,486)::INT AS lesson_date, lesson_date-num(i,'b',1,20)::INT AS booked_on, 100+num(i,'p',0,119) AS pupil_id, pick(pupil_id,'i',[1,2,3,4,5,6]) AS instructor_id, pick(i,'t',['Standard','Standard','Mock test','Motorway','Refresher']) AS lesson_type, pick(i,'s',['completed','completed','completed','completed','completed','cancelled','no_show']) AS status, pick(i,'h',[1,1.5,2]) AS duration_hrs, CASE WHEN status='completed' THEN duration_hrs*[36,40,35,38,42,34][instructor_id] ELSE 0 END AS amount_charged, CASE WHEN rnd(i,'u')<.06 THEN amount_charged ELSE 0 END AS balance_due, CASE WHEN status='completed' THEN num(i,'m',8,40) END AS miles FROM range(1,2601) t(i);
--? How much did we charge last month?
SELECT sum(amount_charged) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE (year(lesson_date)=2025 AND month(lesson_date)=09)
--? How much did we charge last month? >> per instructor
SELECT sum(amount_charged) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE (year(lesson_date)=2025 AND month(lesson_date)=09) GROUP BY instructor_id
--? Completed lessons this year
SELECT count(*) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE year(lesson_date)=2025 AND status='completed'
--? Completed lessons this year >> how many were mock tests?
SELECT count(*) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE year(lesson_date)=2025 AND status='completed' AND lesson_type='Mock test'
--? pupils by town
SELECT count(*) FROM pupils GROUP BY town
--? pupils by town >> only those who passed theory
SELECT count(*) FROM pupils WHERE theory_passed GROUP BY town
--? How many no shows in August?
SELECT count(*) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE (year(lesson_date)=2025 AND month(lesson_date)=08) AND status='no_show'
--? How many no shows in August? >> and July
SELECT count(*) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE (year(lesson_date)=2025 AND month(lesson_date)=07) AND status='no_show'
--? What's Leanne's hourly rate?
SELECT hourly_rate FROM instructors WHERE instructor_id=4
--? Average pupil age
SELECT avg(age) FROM pupils
--? miles driven by Gary Holt this year
SELECT sum(miles) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE year(lesson_date)=2025 AND instructor_id=1
--? miles driven by Gary Holt this year >> Sunita?
SELECT sum(miles) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE year(lesson_date)=2025 AND instructor_id=2
--? Hours of motorway lessons
SELECT sum(duration_hrs) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE lesson_type='Motorway'
SELECT sum(duration_hrs) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE lesson_type='Motorway' AND status='completed'
--? How much are we still owed?
SELECT sum(balance_due) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id)
--? how many learners came by word of mouth
SELECT count(*) FROM pupils WHERE lead_source='Referral'
--? Cancellation rate by instructor
SELECT avg((status='cancelled')::INT) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) GROUP BY instructor_id
--? What percent of pupils have passed theory?
/*among*/ SELECT (SELECT count(*) FROM pupils WHERE theory_passed)/(SELECT count(*) FROM pupils)
--? Share of revenue from automatic lessons
/*among*/ SELECT (SELECT sum(amount_charged) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE gearbox='Automatic')/(SELECT sum(amount_charged) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id))
--? no show rate this year
/*among*/ SELECT (SELECT count(*) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE status='no_show' AND year(lesson_date)=2025)/(SELECT count(*) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE year(lesson_date)=2025)
--? Revenue by month this year
SELECT sum(amount_charged) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE year(lesson_date)=2025 GROUP BY date_trunc('month',lesson_date)
--? Revenue Q3 vs Q2
/*among*/ SELECT (SELECT sum(amount_charged) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE (year(lesson_date)=2025 AND quarter(lesson_date)=2)) UNION ALL SELECT (SELECT sum(amount_charged) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE (year(lesson_date)=2025 AND quarter(lesson_date)=3))
/*among*/ SELECT (SELECT sum(amount_charged) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE (year(lesson_date)=2025 AND quarter(lesson_date)=3))-(SELECT sum(amount_charged) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE (year(lesson_date)=2025 AND quarter(lesson_date)=2))
/*among*/ SELECT (SELECT sum(amount_charged) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE (year(lesson_date)=2025 AND quarter(lesson_date)=3))/(SELECT sum(amount_charged) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE (year(lesson_date)=2025 AND quarter(lesson_date)=2))-1
--? Bolton vs Oldham completed lessons
/*among*/ SELECT count(*) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE status='completed' AND town IN('Bolton','Oldham') GROUP BY town
--? Were there more cancellations in September than August?
/*among*/ SELECT (SELECT count(*) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE (year(lesson_date)=2025 AND month(lesson_date)=08) AND status='cancelled') UNION ALL SELECT (SELECT count(*) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE (year(lesson_date)=2025 AND month(lesson_date)=09) AND status='cancelled')
/*among*/ SELECT (SELECT count(*) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE (year(lesson_date)=2025 AND month(lesson_date)=09) AND status='cancelled')-(SELECT count(*) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE (year(lesson_date)=2025 AND month(lesson_date)=08) AND status='cancelled')
/*among*/ SELECT (SELECT count(*) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE (year(lesson_date)=2025 AND month(lesson_date)=09) AND status='cancelled')/(SELECT count(*) FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE (year(lesson_date)=2025 AND month(lesson_date)=08) AND status='cancelled')-1
--? Which instructor brings in the most money?
/*first*/ SELECT instructor_name FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) GROUP BY instructor_name ORDER BY sum(amount_charged) DESC NULLS LAST LIMIT 1
--? Which instructor brings in the most money? >> and the least?
/*first*/ SELECT instructor_name FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) GROUP BY instructor_name ORDER BY sum(amount_charged) ASC NULLS LAST LIMIT 1
--? Top 3 pupils by amount charged
SELECT pupil_name FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) GROUP BY pupil_name ORDER BY sum(amount_charged) DESC NULLS LAST LIMIT 3
--? Which lead source gives us the most pupils?
/*first*/ SELECT lead_source FROM pupils GROUP BY lead_source ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? Which town has the most no shows?
/*first*/ SELECT town FROM lessons JOIN instructors USING(instructor_id) JOIN pupils USING(pupil_id) WHERE status='no_show' GROUP BY town ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? What's our practical test pass rate?
--? fuel cost last month
