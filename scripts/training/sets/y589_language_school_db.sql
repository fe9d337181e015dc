-- today: 2025-11-04
-- weight: 3
CREATE TABLE teachers AS SELECT i teacher_id,['Ana Ruiz','Paul Marchand','Ute Braun','Gina Rossi','Mark Hill'][i] teacher_name,24+i*3 hourly_pay FROM range(1,6) t(i);
CREATE TABLE courses AS SELECT i course_id,1+i%5 teacher_id,['Spanish','French','German','Italian','English'][teacher_id] AS language,pick(i,'l',['Beginner','Intermediate','Advanced']) AS level,pick(i,'m',['Classroom','Online']) delivery,num(i,'p',20,50)*10 course_fee FROM range(1,41) t(i);
CREATE TABLE students AS SELECT i student_id,num(i,'a',17,70) age,pick(i,'n',['Brazil','Japan','Turkey','Poland']) home_country FROM range(1,401) t(i);
CREATE TABLE enrolments AS SELECT i enrolment_id,num(i,'s',1,400) student_id,course_id,DATE '2024-01-01'+num(i,'d',0,669)::INT enrolled_on,pick(i,'t',['Completed','Completed','Active','Withdrawn']) status,course_fee fee_charged,CASE WHEN rnd(i,'p')<.85 THEN course_fee ELSE 100 END amount_paid,num(i,'a',45,100) attendance_pct,CASE WHEN status='Completed' THEN num(i,'e',35,98) END exam_score FROM range(1,1001) t(i) JOIN courses ON course_id=num(i,'c',1,40);
CREATE VIEW _v AS FROM enrolments JOIN courses USING(course_id) JOIN teachers USING(teacher_id) JOIN students USING(student_id);
--? enrolments last month
SELECT count(*) FROM _v WHERE enrolled_on>='2025-10-01'
--? Fees charged by language
SELECT sum(fee_charged) FROM _v GROUP BY language
--? How many online courses do we run?
SELECT count(*) FROM courses WHERE delivery='Online'
--? average exam score in German
SELECT avg(exam_score) FROM _v WHERE language='German'
--? students by home country
SELECT count(*) FROM students GROUP BY home_country
--? Amount paid this year for beginner courses
SELECT sum(amount_paid) FROM _v WHERE level='Beginner' AND year(enrolled_on)=2025
--? Average attendance by teacher
SELECT avg(attendance_pct) FROM _v GROUP BY teacher_name
--? how many dropouts have we had?
SELECT count(*) FROM _v WHERE status='Withdrawn'
SELECT count(DISTINCT student_id) FROM _v WHERE status='Withdrawn'
--? How much tuition is outstanding?
SELECT sum(fee_charged-amount_paid) FROM _v
SELECT sum(fee_charged-amount_paid) FROM _v WHERE status<>'Withdrawn'
--? Which tutor gets the best results?
/*first*/ SELECT teacher_name FROM _v GROUP BY 1 ORDER BY avg(exam_score) DESC
--? sign-ups in March
SELECT count(*) FROM _v WHERE strftime(enrolled_on,'%Y%m')='202503'
--? how old is our typical learner
SELECT avg(age) FROM students
SELECT median(age) FROM students
--? withdrawal rate by level
SELECT avg((status='Withdrawn')::INT) FROM _v GROUP BY level
--? What share of enrolments are online?
/*among*/ SELECT avg((delivery='Online')::INT) FROM _v
--? amount paid as a percent of fees charged
/*among*/ SELECT sum(amount_paid)/sum(fee_charged) FROM _v
--? Monthly enrolments in 2024
SELECT count(*) FROM _v WHERE year(enrolled_on)=2024 GROUP BY month(enrolled_on)
--? Is attendance better online or in the classroom?
/*among*/ SELECT avg(attendance_pct) FROM _v GROUP BY delivery
--? French vs Spanish enrolments this year
/*among*/ SELECT count(*) FROM _v WHERE language IN('French','Spanish') AND year(enrolled_on)=2025 GROUP BY language
--? Which language has the most enrolments?
/*first*/ SELECT language FROM _v GROUP BY 1 ORDER BY count(*) DESC
--? teacher with the highest hourly pay
/*first*/ SELECT teacher_name FROM teachers ORDER BY hourly_pay DESC
--? average exam score in German >> what about Italian
SELECT avg(exam_score) FROM _v WHERE language='Italian'
--? enrolments last month >> by level
SELECT count(*) FROM _v WHERE enrolled_on>='2025-10-01' GROUP BY level
--? Fees charged by language >> and amount paid?
SELECT sum(amount_paid) FROM _v GROUP BY language
--? How many students are on the waiting list?
--? enrolments by campus
