-- today: 2012-06-15
CREATE TABLE math_placement AS FROM rdataset('Stat2Data/MathPlacement');
--? How many students are there?
SELECT count(*) FROM math_placement
SELECT count(DISTINCT Student) FROM math_placement
--? average placement score
SELECT avg(PlcmtScore) FROM math_placement
--? Students by course
SELECT count(*) FROM math_placement GROUP BY Course
SELECT count(DISTINCT Student) FROM math_placement GROUP BY Course
--? average ACT math score in course 120
SELECT avg(ACTM) FROM math_placement WHERE Course=120
--? How many got a B+?
SELECT count(*) FROM math_placement WHERE Grade='B+'
--? Average GPA by recommendation
SELECT avg(GPAadj) FROM math_placement GROUP BY Recommends
--? how many students have a placement score over 40
SELECT count(*) FROM math_placement WHERE PlcmtScore>40
--? How many flunked?
SELECT count(*) FROM math_placement WHERE Grade='F'
SELECT count(*) FROM math_placement WHERE CourseSuccess=0
--? how many followed our advice?
SELECT count(*) FROM math_placement WHERE RecTaken=1
--? How many signed up for something above their level?
SELECT count(*) FROM math_placement WHERE TooHigh=1
--? what's our most popular class
/*first*/ SELECT Course FROM math_placement GROUP BY 1 ORDER BY count(*) DESC
--? How many are we still missing a mark for?
SELECT count(*) FROM math_placement WHERE Grade IS NULL
--? What's the course success rate?
/*among*/ SELECT avg(CourseSuccess) FROM math_placement
--? percent who took too low a course
/*among*/ SELECT avg(TooLow) FROM math_placement
--? What share of students were recommended R1?
/*among*/ SELECT avg((Recommends='R1')::INT) FROM math_placement
--? Do students who take the recommended course succeed more often?
/*among*/ SELECT avg(CourseSuccess) FROM math_placement GROUP BY RecTaken
--? placement score in course 122 vs 128
/*among*/ SELECT avg(PlcmtScore) FROM math_placement WHERE Course IN (122,128) GROUP BY Course
--? Did A students have higher ACT scores than C students?
/*among*/ SELECT avg(ACTM) FROM math_placement WHERE Grade IN ('A','C') GROUP BY Grade
/*among*/ SELECT avg(ACTM) FROM math_placement WHERE left(Grade,1) IN ('A','C') GROUP BY left(Grade,1)
--? Which course has the highest average placement score?
/*first*/ SELECT Course FROM math_placement GROUP BY 1 ORDER BY avg(PlcmtScore) DESC
--? 3 most common recommendations
SELECT Recommends,count(*) FROM math_placement GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? average placement score >> by recommendation
SELECT avg(PlcmtScore) FROM math_placement GROUP BY Recommends
--? average ACT math score in course 120 >> and SAT?
SELECT avg(SATM) FROM math_placement WHERE Course=120
--? How many got a B+? >> only in course 117
SELECT count(*) FROM math_placement WHERE Grade='B+' AND Course=117
--? Which instructor has the best results?
--? average SAT verbal score
