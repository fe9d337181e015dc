-- today: 2024-07-01
-- weight: 3
CREATE TABLE students AS SELECT z62 AS "student_no", S AS "school", X AS "sex", A AS "age", D AS "address", E AS "parent_edu", L AS "lunch", P AS "test_prep", H AS "studytime_hrs", B AS "absences", M AS "math_score", R AS "reading_score", W AS "writing_score", Z AS "passed" FROM (SELECT 1000+i_ AS z62, pick(i_,'s63',['Greenpark','Millside','St Anne']) AS S, pick(i_,'s64',['F','M']) AS X, num(i_,'s65',15,19) AS A, pick(i_,'s66',['Urban','Rural']) AS D, pick(i_,'s67',['high school','some college','bachelor','master']) AS E, pick(i_,'s68',['standard','free/reduced']) AS L, pick(i_,'s69',['none','completed']) AS P, num(i_,'s70',1,14) AS H, num(i_,'s71',0,24) AS B, num(i_,'s72',30,85)+H AS M, num(i_,'s73',35,100) AS R, num(i_,'s74',35,100) AS W, if(M+R+W>=180,'yes','no') AS Z FROM range(900) src(i_));
--? average math score by school
SELECT avg("math_score") FROM students GROUP BY "school"
--? average math score by school >> girls only
SELECT avg("math_score") FROM students WHERE "sex"='F' GROUP BY "school"
--? How many students passed?
SELECT count(*) FROM students WHERE "passed"='yes'
--? How many students passed? >> by school
SELECT count(*) FROM students WHERE "passed"='yes' GROUP BY "school"
--? average reading score at Millside
SELECT avg("reading_score") FROM students WHERE "school"='Millside'
--? average reading score at Millside >> and writing
SELECT avg("writing_score") FROM students WHERE "school"='Millside'
--? students by age
SELECT count(*) FROM students GROUP BY "age"
--? total absences at Greenpark
SELECT sum("absences") FROM students WHERE "school"='Greenpark'
--? how many completed test prep
SELECT count(*) FROM students WHERE "test_prep"='completed'
--? highest maths mark
SELECT max("math_score") FROM students
--? students with more than 20 absences
SELECT count(*) FROM students WHERE "absences">20
--? How many kids flunked?
SELECT count(*) FROM students WHERE "passed"='no'
--? How much do boys revise?
SELECT avg("studytime_hrs") FROM students WHERE "sex"='M'
--? Which school has the worst attendance?
/*first*/ SELECT "school" FROM students GROUP BY "school" ORDER BY avg("absences") DESC NULLS LAST LIMIT 1
--? How many live in the countryside?
SELECT count(*) FROM students WHERE "address"='Rural'
--? pass rate
/*among*/ SELECT avg(("passed"='yes')::INT) FROM students
--? share on free lunch
/*among*/ SELECT avg(("lunch"='free/reduced')::INT) FROM students
--? pass rate by parents' education
SELECT avg(("passed"='yes')::INT) FROM students GROUP BY "parent_edu"
--? boys vs girls in reading
/*among*/ SELECT avg("reading_score") FROM students GROUP BY "sex"
--? Do students who did test prep score higher in math?
/*among*/ SELECT avg("math_score") FROM students GROUP BY "test_prep"
--? urban vs rural absences
/*among*/ SELECT avg("absences") FROM students GROUP BY "address"
/*among*/ SELECT sum("absences") FROM students GROUP BY "address"
--? Which school is best at writing?
/*first*/ SELECT "school" FROM students GROUP BY "school" ORDER BY avg("writing_score") DESC NULLS LAST LIMIT 1
--? smallest school
/*first*/ SELECT "school" FROM students GROUP BY "school" ORDER BY count(*) ASC NULLS LAST LIMIT 1
--? average science score
--? pass rate by teacher
