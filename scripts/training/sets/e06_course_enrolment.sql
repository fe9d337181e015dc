-- today: 2024-12-09
-- offers: false
CREATE TABLE courses AS SELECT 'C' || (100+i) AS course_code, ['Excel Basics','Python for Beginners','Web Design','Bookkeeping','Project Management','Digital Marketing','Spanish 1','Italian 1','Sign Language','Pottery','Photography','Life Drawing'][i] AS course_title, ['IT','Business','Languages','Arts'][1+(i-1)//3] AS faculty, ['Mark Deane','Sunita Rao','Mark Deane','Carol Finch','Ade Bello','Carol Finch','Lucia Vega','Lucia Vega','Pam Ortiz','Rob Kemp','Jo Hale','Rob Kemp'][i] AS tutor, [6,12,10,14,16,8,11,11,20,9,7,5][i] AS length_weeks, [140,420,360,390,560,280,210,215,330,260,190,120][i] AS list_fee FROM range(1,13) t(i);
CREATE TABLE learners AS SELECT i AS learner_id, num(i,'a',18,74) AS age, pick(i,'t',['Ashford','Maidstone','Dover','Canterbury','Margate']) AS home_town, pick(i,'e',['Employed','Unemployed','Retired','Self-employed','Student']) AS employment_status, pick(i,'h',['Web search','Friend','Leaflet','Facebook','Job centre']) AS heard_via FROM range(1,651) t(i);
CREATE TABLE _e AS SELECT i, 'C' || (100+pick(i,'c',[1,2,7,10,4,5,11,3,6,8,9,12])) AS course_code, DATE '2023-01-05'+num(i,'d',0,695)::INT AS d, pick(i,'di',[0,0,0,10,25,50]) AS disc FROM range(1,1401) t(i);
CREATE TABLE _f AS SELECT *, CASE WHEN rnd(i,'w')<0.17 THEN 'withdrawn' WHEN d>DATE '2024-09-01' THEN 'in_progress' ELSE 'completed' END AS st FROM _e;
CREATE TABLE enrolments AS SELECT i AS enrolment_id, num(i,'l',1,650) AS learner_id, course_code, d AS enrolled_date, pick(i,'m',['classroom','online','blended']) AS delivery_mode, st AS status, disc AS discount_pct, round(list_fee*(100-disc)/100,2) AS fee_due, round(list_fee*(100-disc)/100*pick(i,'pd',[1,1,1,1,1,0.5,0]),2) AS fee_paid, CASE WHEN st='completed' THEN num(i,'fm',35,98) END AS final_mark, CASE WHEN st='completed' AND rnd(i,'fb')<0.7 THEN pick(i,'fs',[5,4,4,3,2,1]) END AS feedback_rating FROM _f JOIN courses USING (course_code) ORDER BY i;
--? enrolments per faculty
SELECT count(*) FROM enrolments JOIN courses USING (course_code) GROUP BY faculty
--? fees paid on this year's enrolments
SELECT sum(fee_paid) FROM enrolments WHERE year(enrolled_date)=2024
--? who teaches pottery
SELECT tutor FROM courses WHERE course_title='Pottery'
--? avg final mark for bookkeeping
SELECT avg(final_mark) FROM enrolments JOIN courses USING (course_code) WHERE course_title='Bookkeeping'
--? how many learners live in Dover
SELECT count(*) FROM learners WHERE home_town='Dover'
--? online enrolments last month
SELECT count(*) FROM enrolments WHERE delivery_mode='online' AND strftime(enrolled_date,'%Y-%m')='2024-11'
--? which courses run longer than 10 weeks
SELECT course_title FROM courses WHERE length_weeks>10
--? how many learners have never enrolled on anything
SELECT count(*) FROM learners WHERE learner_id NOT IN (SELECT learner_id FROM enrolments)
--? how much are we still owed
SELECT sum(fee_due-fee_paid) FROM enrolments
--? how many dropped out of python
SELECT count(*) FROM enrolments JOIN courses USING (course_code) WHERE course_title='Python for Beginners' AND status='withdrawn'
--? how do people find out about us
SELECT count(*) FROM learners GROUP BY heard_via
--? how old are our retired learners on average
SELECT avg(age) FROM learners WHERE employment_status='Retired'
--? how many people have signed up more than once
SELECT count(*) FROM (SELECT learner_id FROM enrolments GROUP BY 1 HAVING count(*)>1)
--? which tutor do students like best
/*first*/ SELECT tutor FROM enrolments JOIN courses USING (course_code) GROUP BY 1 ORDER BY avg(feedback_rating) DESC
--? dropout rate by course
SELECT avg((status='withdrawn')::INT) FROM enrolments GROUP BY course_code
--? what % of fees due have we collected
/*among*/ SELECT sum(fee_paid)/sum(fee_due) FROM enrolments
--? share of enrolments that got a discount
/*among*/ SELECT avg((discount_pct>0)::INT) FROM enrolments
--? completion rate for 2023 enrolments
/*among*/ SELECT avg((status='completed')::INT) FROM enrolments WHERE year(enrolled_date)=2023
--? are online learners more likely to withdraw than classroom ones
/*among*/ SELECT avg((status='withdrawn')::INT) FROM enrolments WHERE delivery_mode IN ('online','classroom') GROUP BY delivery_mode
--? spanish vs italian sign ups
/*among*/ SELECT count(*) FROM enrolments JOIN courses USING (course_code) WHERE course_title IN ('Spanish 1','Italian 1') GROUP BY course_title
--? enrolments this september against last september
/*among*/ SELECT count(*) FROM enrolments WHERE month(enrolled_date)=9 GROUP BY year(enrolled_date)
--? most popular course with the over 60s
/*first*/ SELECT course_title FROM enrolments JOIN courses USING (course_code) JOIN learners USING (learner_id) WHERE age>60 GROUP BY 1 ORDER BY count(*) DESC
--? 3 courses that bring in the most money
SELECT course_title FROM enrolments JOIN courses USING (course_code) GROUP BY 1 ORDER BY sum(fee_paid) DESC LIMIT 3
--? cheapest course we offer
/*first*/ SELECT course_title FROM courses ORDER BY list_fee
--? enrolments quarter by quarter
SELECT count(*) FROM enrolments GROUP BY date_trunc('quarter',enrolled_date)
--? fees paid by faculty >> for 2023
SELECT sum(fee_paid) FROM enrolments JOIN courses USING (course_code) WHERE year(enrolled_date)=2023 GROUP BY faculty
--? which course has the highest average mark >> and the lowest
/*first*/ SELECT course_title FROM enrolments JOIN courses USING (course_code) GROUP BY 1 ORDER BY avg(final_mark)
--? how many enrolments are in progress >> break that down by tutor
SELECT count(*) FROM enrolments JOIN courses USING (course_code) WHERE status='in_progress' GROUP BY tutor
--? how many spare places are there on photography
--? what do we pay each tutor
