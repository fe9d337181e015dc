-- today: 2024-03-01
-- offers: false
CREATE TABLE evals AS FROM rdataset('openintro/evals');
--? Average score overall
SELECT avg(score) FROM evals
--? Score by rank
SELECT avg(score) FROM evals GROUP BY rank
--? How many professors are there?
SELECT count(DISTINCT prof_id) FROM evals
--? How many courses scored under 3?
SELECT count(*) FROM evals WHERE score<3
--? Who teaches course 120?
SELECT prof_id FROM evals WHERE course_id=120
--? Courses by level
SELECT count(*) FROM evals GROUP BY cls_level
--? Average score for professor 34
SELECT avg(score) FROM evals WHERE prof_id=34
--? How many one credit courses?
SELECT count(*) FROM evals WHERE cls_credits='one credit'
--? How big is a typical class?
SELECT avg(cls_students) FROM evals
SELECT median(cls_students) FROM evals
--? How many forms did we get back?
SELECT sum(cls_did_eval) FROM evals
--? How many women have tenure?
SELECT count(DISTINCT prof_id) FROM evals WHERE gender='female' AND rank='tenured'
--? How many classes got a perfect 5?
SELECT count(*) FROM evals WHERE score=5
--? How many students didn't bother responding?
SELECT sum(cls_students-cls_did_eval) FROM evals
--? How are the over 60s rated?
SELECT avg(score) FROM evals WHERE age>60
SELECT avg(score) FROM evals WHERE age>=60
--? What's the response rate?
/*among*/ SELECT sum(cls_did_eval)/sum(cls_students) FROM evals
/*among*/ SELECT avg(cls_perc_eval)/100 FROM evals
--? What share of courses score 4.5 or better?
/*among*/ SELECT avg((score>=4.5)::INT) FROM evals
--? What percent of professors are minority?
/*among*/ SELECT count(DISTINCT prof_id) FILTER (ethnicity='minority')/count(DISTINCT prof_id) FROM evals
--? Courses per professor, on average
/*among*/ SELECT count(*)/count(DISTINCT prof_id) FROM evals
--? Do men get better ratings than women?
/*among*/ SELECT avg(score) FROM evals GROUP BY gender
--? Are lower level classes bigger than upper?
/*among*/ SELECT avg(cls_students) FROM evals GROUP BY cls_level
--? English vs non-english scores
/*among*/ SELECT avg(score) FROM evals GROUP BY language
--? Which professor is rated worst?
/*first*/ SELECT prof_id FROM evals GROUP BY 1 ORDER BY avg(score)
--? 3 largest courses
SELECT course_id FROM evals ORDER BY cls_students DESC LIMIT 3
--? Who teaches the most students?
/*first*/ SELECT prof_id FROM evals GROUP BY 1 ORDER BY sum(cls_students) DESC
--? Score by class size: under 30, 30 to 99, 100+
SELECT avg(score) FROM evals GROUP BY CASE WHEN cls_students<30 THEN 1 WHEN cls_students<100 THEN 2 ELSE 3 END
--? Average score for tenured >> tenure track?
SELECT avg(score) FROM evals WHERE rank='tenure track'
--? How many courses have over 200 students? >> how do they score?
SELECT avg(score) FROM evals WHERE cls_students>200
--? Courses by rank >> upper level only
SELECT count(*) FROM evals WHERE cls_level='upper' GROUP BY rank
--? Which department scores best?
--? Did scores improve since last semester?
