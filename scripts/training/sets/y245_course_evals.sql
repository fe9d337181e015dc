-- today: 2002-07-01
-- weight: 3
CREATE TABLE teaching_ratings AS SELECT * FROM rdataset('AER/TeachingRatings');
--? What's our average evaluation score?
SELECT avg(eval) FROM teaching_ratings
--? How many professors do we have?
SELECT count(DISTINCT prof) FROM teaching_ratings
--? number of courses by division
SELECT count(*) FROM teaching_ratings GROUP BY division
--? Average eval for female instructors
SELECT avg(eval) FROM teaching_ratings WHERE gender='female'
--? how many courses scored below 3
SELECT count(*) FROM teaching_ratings WHERE eval<3
--? How many courses did professor 34 teach?
SELECT count(*) FROM teaching_ratings WHERE prof=34
--? average rating of single credit courses
SELECT avg(eval) FROM teaching_ratings WHERE credits='single'
--? How big are our classes on average?
SELECT avg(allstudents) FROM teaching_ratings
--? who's our best teacher?
/*first*/ SELECT prof FROM teaching_ratings GROUP BY 1 ORDER BY avg(eval) DESC
--? How many feedback forms came back in total?
SELECT sum(students) FROM teaching_ratings
--? how many women do we have on the faculty
SELECT count(DISTINCT prof) FROM teaching_ratings WHERE gender='female'
--? Whose lectures pull the biggest crowds?
/*first*/ SELECT prof FROM teaching_ratings GROUP BY 1 ORDER BY avg(allstudents) DESC
/*first*/ SELECT prof FROM teaching_ratings GROUP BY 1 ORDER BY sum(allstudents) DESC
--? What's the response rate on evaluations?
/*among*/ SELECT sum(students)/sum(allstudents) FROM teaching_ratings
/*among*/ SELECT avg(students/allstudents) FROM teaching_ratings
--? share of courses taught by minority instructors
/*among*/ SELECT avg((minority='yes')::INT) FROM teaching_ratings
--? What percent of courses scored 4.5 or higher?
/*among*/ SELECT avg((eval>=4.5)::INT) FROM teaching_ratings
--? Do men get better ratings than women?
/*among*/ SELECT avg(eval) FROM teaching_ratings GROUP BY gender
--? upper vs lower division average eval
/*among*/ SELECT avg(eval) FROM teaching_ratings GROUP BY division
--? Do native speakers score higher than non-native?
/*among*/ SELECT avg(eval) FROM teaching_ratings GROUP BY native
--? Which professor has the lowest average eval?
/*first*/ SELECT prof FROM teaching_ratings GROUP BY 1 ORDER BY avg(eval)
--? top 3 profs by total enrolment
SELECT prof FROM teaching_ratings GROUP BY 1 ORDER BY sum(allstudents) DESC LIMIT 3
--? What's our average evaluation score? >> just for instructors over 60
SELECT avg(eval) FROM teaching_ratings WHERE age>60
--? Average eval for female instructors >> split by tenure
SELECT avg(eval) FROM teaching_ratings WHERE gender='female' GROUP BY tenure
--? How many courses did professor 34 teach? >> and professor 20?
SELECT count(*) FROM teaching_ratings WHERE prof=20
--? Which department gets the best ratings?
--? did scores improve since last semester
