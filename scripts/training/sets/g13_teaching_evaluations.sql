-- today: 2019-06-01
-- offers: false
CREATE TABLE evals AS FROM rdataset('openintro/evals');
--? Average score overall?
SELECT avg(score) FROM evals
--? How many professors?
SELECT count(DISTINCT prof_id) FROM evals
--? Courses by rank
SELECT count(*) FROM evals GROUP BY rank
--? Total enrolment
SELECT sum(cls_students) FROM evals
--? How many courses scored under 3?
SELECT count(*) FROM evals WHERE score<3
--? Who taught course 120?
SELECT prof_id FROM evals WHERE course_id=120
--? Average score for professor 34
SELECT avg(score) FROM evals WHERE prof_id=34
--? Average class size by level
SELECT avg(cls_students) FROM evals GROUP BY cls_level
--? How many students didn't bother with the form?
SELECT sum(cls_students-cls_did_eval) FROM evals
--? How many women are on the faculty?
SELECT count(DISTINCT prof_id) FROM evals WHERE gender='female'
--? How do the over 60s get rated?
SELECT avg(score) FROM evals WHERE age>60
--? How many classes got full marks?
SELECT count(*) FROM evals WHERE score=5
--? Who has taught the most kids?
/*first*/ SELECT prof_id FROM evals GROUP BY 1 ORDER BY sum(cls_students) DESC
--? How old is our oldest lecturer?
SELECT max(age) FROM evals
--? Response rate?
/*among*/ SELECT sum(cls_did_eval)/sum(cls_students) FROM evals
/*among*/ SELECT avg(cls_perc_eval)/100 FROM evals
--? What % of courses are taught by tenured staff?
/*among*/ SELECT avg((rank='tenured')::INT) FROM evals
--? Share of professors from a minority
/*among*/ SELECT count(DISTINCT prof_id) FILTER(ethnicity='minority')/count(DISTINCT prof_id) FROM evals
--? Average number of courses per professor
SELECT count(*)/count(DISTINCT prof_id) FROM evals
--? Do men score higher than women?
/*among*/ SELECT avg(score) FROM evals GROUP BY gender
--? One credit vs multi credit ratings
/*among*/ SELECT avg(score) FROM evals GROUP BY cls_credits
--? Do classes over 100 rate worse than the rest?
/*among*/ SELECT avg(score) FROM evals GROUP BY cls_students>100
--? Three lowest rated professors
SELECT prof_id FROM evals GROUP BY 1 ORDER BY avg(score) LIMIT 3
--? Which rank gets the best feedback?
/*first*/ SELECT rank FROM evals GROUP BY 1 ORDER BY avg(score) DESC
--? Which course is the biggest?
/*first*/ SELECT course_id FROM evals ORDER BY cls_students DESC
--? Average score by age in ten year bands
SELECT avg(score) FROM evals GROUP BY age//10
--? Average score by gender >> tenure track only
SELECT avg(score) FROM evals WHERE rank='tenure track' GROUP BY gender
--? How many courses had under half the class respond? >> Which ones?
SELECT course_id FROM evals WHERE cls_perc_eval<50
--? Students in upper level courses >> and lower?
SELECT sum(cls_students) FROM evals WHERE cls_level='lower'
--? Which department scores best?
--? Are scores up on last year?
