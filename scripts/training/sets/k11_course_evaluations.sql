-- today: 2013-06-15
-- offers: false
CREATE TABLE evaluations AS SELECT course_id,prof_id,score,rank,gender,language,age,cls_perc_eval,cls_did_eval,cls_students,cls_level,cls_profs,cls_credits FROM rdataset('openintro/evals');
--? average score
SELECT avg(score) FROM evaluations
--? how many professors are there
SELECT count(DISTINCT prof_id) FROM evaluations
--? score by rank
SELECT avg(score) FROM evaluations GROUP BY rank
--? how many courses scored under 3.5
SELECT count(*) FROM evaluations WHERE score<3.5
--? total students in upper level classes
SELECT sum(cls_students) FROM evaluations WHERE cls_level='upper'
--? what did course 120 score
SELECT score FROM evaluations WHERE course_id=120
--? number of one credit courses
SELECT count(*) FROM evaluations WHERE cls_credits='one credit'
--? professor 34's average score
SELECT avg(score) FROM evaluations WHERE prof_id=34
--? how big is a typical class
SELECT avg(cls_students) FROM evaluations
SELECT median(cls_students) FROM evaluations
--? how many forms did we get back
SELECT sum(cls_did_eval) FROM evaluations
--? how many women teach for us
SELECT count(DISTINCT prof_id) FROM evaluations WHERE gender='female'
--? how many classes got full marks
SELECT count(*) FROM evaluations WHERE score=5
--? how are the over 60s rated
SELECT avg(score) FROM evaluations WHERE age>60
SELECT avg(score) FROM evaluations WHERE age>=60
--? how many students didn't bother to fill it in
SELECT sum(cls_students-cls_did_eval) FROM evaluations
--? response rate
/*among*/ SELECT sum(cls_did_eval)/sum(cls_students) FROM evaluations
/*among*/ SELECT avg(cls_perc_eval)/100 FROM evaluations
--? what share of courses are taught by tenured staff
/*among*/ SELECT avg((rank='tenured')::INT) FROM evaluations
--? percent of courses scoring 4 or better
/*among*/ SELECT avg((score>=4)::INT) FROM evaluations
--? on average how many courses does a professor teach
/*among*/ SELECT count(*)/count(DISTINCT prof_id) FROM evaluations
--? do men get better ratings than women
/*among*/ SELECT avg(score) FROM evaluations GROUP BY gender
--? are lower level classes bigger than upper
/*among*/ SELECT avg(cls_students) FROM evaluations GROUP BY cls_level
--? scores for classes over 100 students vs the rest
/*among*/ SELECT avg(score) FROM evaluations GROUP BY cls_students>100
--? worst rated professor
/*first*/ SELECT prof_id FROM evaluations GROUP BY 1 ORDER BY avg(score)
--? top 3 professors by students taught
SELECT prof_id FROM evaluations GROUP BY 1 ORDER BY sum(cls_students) DESC LIMIT 3
--? which is our largest course
/*first*/ SELECT course_id FROM evaluations ORDER BY cls_students DESC
--? average score by age in ten year bands
SELECT avg(score) FROM evaluations GROUP BY age//10
--? average score for tenured >> and tenure track
SELECT avg(score) FROM evaluations WHERE rank='tenure track'
--? courses by rank >> women only
SELECT count(*) FROM evaluations WHERE gender='female' GROUP BY rank
--? how many courses scored below 3 >> which ones
SELECT course_id FROM evaluations WHERE score<3
--? which department scores best
--? are scores up on last semester
