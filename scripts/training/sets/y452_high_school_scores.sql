-- today: 1982-07-01
-- weight: 3
CREATE TABLE students AS SELECT * FROM rdataset('openintro/hsb2');
--? What's the average math score?
SELECT avg(math) FROM students
--? Average reading score by program
SELECT avg("read") FROM students GROUP BY prog
--? How many students are in private schools?
SELECT count(*) FROM students WHERE schtyp='private'
--? students by race
SELECT count(*) FROM students GROUP BY race
--? How many scored over 60 in science?
SELECT count(*) FROM students WHERE science>60
--? Median writing score for female students
SELECT median("write") FROM students WHERE gender='female'
--? How many Hispanic students are in the academic program?
SELECT count(*) FROM students WHERE race='hispanic' AND prog='academic'
--? How do the poorest kids do in math?
SELECT avg(math) FROM students WHERE ses='low'
--? How many boys are on the vocational track?
SELECT count(*) FROM students WHERE gender='male' AND prog='vocational'
--? What's the average mark in social studies?
SELECT avg(socst) FROM students
--? How many Black pupils do we have?
SELECT count(*) FROM students WHERE race='african american'
--? How many come from well-off families?
SELECT count(*) FROM students WHERE ses='high'
--? What percent of students are female?
/*among*/ SELECT avg((gender='female')::INT) FROM students
--? Share scoring 50 or more in math, by school type
SELECT avg((math>=50)::INT) FROM students GROUP BY schtyp
--? What share of public school students are in the academic program?
/*among*/ SELECT avg((prog='academic')::INT) FROM students WHERE schtyp='public'
--? Do girls write better than boys?
/*among*/ SELECT avg("write") FROM students GROUP BY gender
--? Public vs private science scores
/*among*/ SELECT avg(science) FROM students GROUP BY schtyp
--? Are reading scores higher than math scores on average?
/*among*/ SELECT avg("read"),avg(math) FROM students
--? Which program has the lowest average science score?
/*first*/ SELECT prog FROM students GROUP BY 1 ORDER BY avg(science)
--? Which race has the highest average math score?
/*first*/ SELECT race FROM students GROUP BY 1 ORDER BY avg(math) DESC
--? What's the average math score? >> by socioeconomic status
SELECT avg(math) FROM students GROUP BY ses
--? Average reading score by program >> same for writing
SELECT avg("write") FROM students GROUP BY prog
--? How many scored over 60 in science? >> only the girls
SELECT count(*) FROM students WHERE science>60 AND gender='female'
--? What's the graduation rate?
--? Average math score by teacher
