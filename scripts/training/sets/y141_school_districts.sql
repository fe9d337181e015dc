-- today: 1999-09-01
-- weight: 3
CREATE TABLE CASchools AS FROM rdataset('AER/CASchools');
--? How many students do we have in total?
SELECT sum(students) FROM CASchools
--? average math score in Los Angeles county
SELECT avg(math) FROM CASchools WHERE county='Los Angeles'
SELECT sum(math*students)/sum(students) FROM CASchools WHERE county='Los Angeles'
--? number of districts by county
SELECT count(*) FROM CASchools GROUP BY county
--? teachers in Kern
SELECT sum(teachers) FROM CASchools WHERE county='Kern'
--? How many districts have more than 10,000 students?
SELECT count(*) FROM CASchools WHERE students>10000
--? average reading score by grade span
SELECT avg(read) FROM CASchools GROUP BY grades
SELECT sum(read*students)/sum(students) FROM CASchools GROUP BY grades
--? How many computers does Yreka Union Elementary have?
SELECT computer FROM CASchools WHERE school='Yreka Union Elementary'
--? What do we spend per child on average?
SELECT avg(expenditure) FROM CASchools
SELECT sum(expenditure*students)/sum(students) FROM CASchools
--? how many kids are enrolled in Fresno county?
SELECT sum(students) FROM CASchools WHERE county='Fresno'
--? Which district is in the richest area?
/*first*/ SELECT school FROM CASchools ORDER BY income DESC
/*first*/ SELECT district FROM CASchools ORDER BY income DESC
--? how many districts don't have a single PC?
SELECT count(*) FROM CASchools WHERE computer=0
--? Which district has the most crowded classrooms?
/*first*/ SELECT school FROM CASchools ORDER BY students/teachers DESC
/*first*/ SELECT district FROM CASchools ORDER BY students/teachers DESC
--? student teacher ratio in San Diego
/*among*/ SELECT sum(students)/sum(teachers) FROM CASchools WHERE county='San Diego'
/*among*/ SELECT avg(students/teachers) FROM CASchools WHERE county='San Diego'
--? What share of our students are in Orange county?
/*among*/ SELECT sum(students) FILTER(county='Orange')/sum(students) FROM CASchools
--? computers per student
/*among*/ SELECT sum(computer)/sum(students) FROM CASchools
/*among*/ SELECT avg(computer/students) FROM CASchools
--? Does Sonoma do better than Tulare in reading?
/*among*/ SELECT avg(read) FILTER(county='Sonoma'),avg(read) FILTER(county='Tulare') FROM CASchools
/*among*/ SELECT sum(read*students) FILTER(county='Sonoma')/sum(students) FILTER(county='Sonoma'),sum(read*students) FILTER(county='Tulare')/sum(students) FILTER(county='Tulare') FROM CASchools
--? Are our scores higher in math or reading?
/*among*/ SELECT avg(math),avg(read) FROM CASchools
/*among*/ SELECT sum(math*students)/sum(students),sum(read*students)/sum(students) FROM CASchools
--? average spending, Marin vs Merced
/*among*/ SELECT avg(expenditure) FILTER(county='Marin'),avg(expenditure) FILTER(county='Merced') FROM CASchools
/*among*/ SELECT sum(expenditure*students) FILTER(county='Marin')/sum(students) FILTER(county='Marin'),sum(expenditure*students) FILTER(county='Merced')/sum(students) FILTER(county='Merced') FROM CASchools
--? Top 5 schools for math
SELECT school FROM CASchools ORDER BY math DESC LIMIT 5
--? Which county has the most students?
/*first*/ SELECT county FROM CASchools GROUP BY 1 ORDER BY sum(students) DESC
--? teachers in Kern >> and students?
SELECT sum(students) FROM CASchools WHERE county='Kern'
--? Top 5 schools for math >> now for reading
SELECT school FROM CASchools ORDER BY read DESC LIMIT 5
--? How many districts have more than 10,000 students? >> just in Los Angeles
SELECT count(*) FROM CASchools WHERE students>10000 AND county='Los Angeles'
--? What's the average teacher salary?
--? attendance rate by county
