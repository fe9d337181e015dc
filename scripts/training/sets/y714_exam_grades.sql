-- today: 2003-06-20
-- weight: 3
CREATE TABLE exam_grades AS SELECT * FROM rdataset('openintro/exam_grades');
--? What's the average course grade?
SELECT avg(course_grade) FROM exam_grades
--? students per semester
SELECT count(*) FROM exam_grades GROUP BY semester
--? average on exam 2
SELECT avg(exam2) FROM exam_grades
--? How many women took the course?
SELECT count(*) FROM exam_grades WHERE sex='Woman'
--? Highest score on the third exam
SELECT max(exam3) FROM exam_grades
/*among*/ SELECT max(exam3) FROM exam_grades
--? median course grade in 2001-2
SELECT median(course_grade) FROM exam_grades WHERE semester='2001-2'
--? How many students scored under 60 on exam 1?
SELECT count(*) FROM exam_grades WHERE exam1<60
--? how many students did we have in 2000
SELECT count(*) FROM exam_grades WHERE semester LIKE '2000%'
--? How did the guys do on the first test?
SELECT avg(exam1) FROM exam_grades WHERE sex='Man'
--? which term had our biggest class?
/*first*/ SELECT semester FROM exam_grades GROUP BY 1 ORDER BY count(*) DESC
--? What's the worst overall mark anyone got?
SELECT min(course_grade) FROM exam_grades
/*among*/ SELECT min(course_grade) FROM exam_grades
--? How many people missed the first test?
SELECT count(*) FROM exam_grades WHERE exam1 IS NULL
--? What percent of students are female?
/*among*/ SELECT avg((sex='Woman')::INT) FROM exam_grades
--? share with a course grade of 70 or more
/*among*/ SELECT avg((course_grade>=70)::INT) FROM exam_grades
--? What share did better on exam 3 than exam 2?
/*among*/ SELECT avg((exam3>exam2)::INT) FROM exam_grades
--? Do women get better course grades than men?
/*among*/ SELECT avg(course_grade) FROM exam_grades GROUP BY sex
--? average course grade over time
SELECT avg(course_grade) FROM exam_grades GROUP BY semester
SELECT avg(course_grade) FROM exam_grades GROUP BY left(semester,4)
--? exam 1 vs exam 3 average
/*among*/ SELECT avg(exam1),avg(exam3) FROM exam_grades
--? Which semester had the lowest exam 2 average?
/*first*/ SELECT semester FROM exam_grades GROUP BY 1 ORDER BY avg(exam2)
--? top 5 course grades
SELECT course_grade FROM exam_grades ORDER BY course_grade DESC LIMIT 5
--? average on exam 2 >> by semester
SELECT avg(exam2) FROM exam_grades GROUP BY semester
--? What's the average course grade? >> just for 2003-1
SELECT avg(course_grade) FROM exam_grades WHERE semester='2003-1'
--? How many students scored under 60 on exam 1? >> and on exam 3?
SELECT count(*) FROM exam_grades WHERE exam3<60
--? average homework score
--? Which instructor gives the best grades?
