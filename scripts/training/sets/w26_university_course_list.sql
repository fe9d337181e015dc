-- today: 2018-12-17
CREATE TABLE courses AS FROM rdataset('openintro/ucla_f18');
--? How many courses do we offer?
SELECT count(*) FROM courses
--? number of Law courses
SELECT count(*) FROM courses WHERE subject='Law'
--? How many seminars in History?
SELECT count(*) FROM courses WHERE subject='History' AND seminar
--? how many subjects are there
SELECT count(DISTINCT subject) FROM courses
--? internship courses count
SELECT count(*) FROM courses WHERE internship
--? How many Psychology courses are independent study?
SELECT count(*) FROM courses WHERE subject='Psychology' AND ind_study
--? how many courses are numbered 200 or above
SELECT count(*) FROM courses WHERE course_numeric>=200
--? Which department has the biggest offering?
/*first*/ SELECT subject FROM courses GROUP BY 1 ORDER BY count(*) DESC
--? how many math classes are we running
SELECT count(*) FROM courses WHERE subject='Mathematics'
--? How many labs do we run?
SELECT count(*) FROM courses WHERE laboratory
--? how many classes are work placements
SELECT count(*) FROM courses WHERE internship
SELECT count(*) FROM courses WHERE internship OR apprenticeship
--? poli sci classes, how many?
SELECT count(*) FROM courses WHERE subject='Political Science'
--? What share of courses are seminars?
/*among*/ SELECT avg(seminar::INT) FROM courses
--? percent of Physics courses that are laboratory
/*among*/ SELECT avg(laboratory::INT) FROM courses WHERE subject='Physics'
--? What fraction of all courses is Theater?
/*among*/ SELECT avg((subject='Theater')::INT) FROM courses
--? Economics vs Sociology number of courses
/*among*/ SELECT count(*) FROM courses WHERE subject IN ('Economics','Sociology') GROUP BY subject
--? Does English have more seminars than History?
/*among*/ SELECT sum(seminar::INT) FROM courses WHERE subject IN ('English','History') GROUP BY subject
--? do we have more internships or apprenticeships
/*among*/ SELECT sum(internship::INT),sum(apprenticeship::INT) FROM courses
--? Top 5 subjects by number of courses
SELECT subject FROM courses GROUP BY 1 ORDER BY count(*) DESC LIMIT 5
--? which subject has the most independent study courses
/*first*/ SELECT subject FROM courses GROUP BY 1 ORDER BY sum(ind_study::INT) DESC
--? number of Law courses >> and Nursing?
SELECT count(*) FROM courses WHERE subject='Nursing'
--? How many seminars in History? >> across all subjects
SELECT count(*) FROM courses WHERE seminar
--? How many courses do we offer? >> only special topics
SELECT count(*) FROM courses WHERE special_topic
--? How many students are enrolled in Statistics?
--? how many courses ran in spring 2018
