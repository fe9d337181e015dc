-- today: 1999-10-01
-- offers: false
CREATE TABLE districts AS FROM rdataset('Ecdat/Caschool');
--? how many districts are there?
SELECT count(*) FROM districts
--? total enrollment
SELECT sum(enrltot) FROM districts
--? average reading score by county
SELECT avg(readscr) FROM districts GROUP BY county
--? how many teachers in Kern county
SELECT sum(teachers) FROM districts WHERE county='Kern'
--? Wheatland Elementary's math score
SELECT mathscr FROM districts WHERE district='Wheatland Elementary'
--? districts with over 15,000 students
SELECT district FROM districts WHERE enrltot>15000
--? number of districts by grade span
SELECT count(*) FROM districts GROUP BY grspan
--? average spending per student
SELECT avg(expnstu) FROM districts
SELECT sum(expnstu*enrltot)/sum(enrltot) FROM districts
--? richest district?
/*first*/ SELECT district FROM districts ORDER BY avginc DESC
--? where are classes most crowded
/*first*/ SELECT district FROM districts ORDER BY str DESC
/*first*/ SELECT county FROM districts GROUP BY 1 ORDER BY avg(str) DESC
--? how many districts have no computers at all?
SELECT count(*) FROM districts WHERE computer=0
--? how many kids go to school in Sonoma
SELECT sum(enrltot) FROM districts WHERE county='Sonoma'
--? in how many districts do more than half the kids get subsidized lunch?
SELECT count(*) FROM districts WHERE mealpct>50
--? which district has the highest share of English learners
/*first*/ SELECT district FROM districts ORDER BY elpct DESC
--? students per computer overall
SELECT sum(enrltot)/sum(computer) FROM districts
--? what share of all students are in Los Angeles county?
/*among*/ SELECT sum(enrltot) FILTER (county='Los Angeles')/sum(enrltot) FROM districts
--? percent of districts with a test score above 660
/*among*/ SELECT avg((testscr>660)::INT) FROM districts
--? student teacher ratio in Fresno county
SELECT sum(enrltot)/sum(teachers) FROM districts WHERE county='Fresno'
SELECT avg(str) FROM districts WHERE county='Fresno'
--? are scores better in reading or math?
/*among*/ SELECT avg(readscr), avg(mathscr) FROM districts
--? Marin vs Merced test scores
/*among*/ SELECT avg(testscr) FILTER (county='Marin'), avg(testscr) FILTER (county='Merced') FROM districts
--? do districts with fewer than 20 students per teacher score higher than the rest?
/*among*/ SELECT avg(testscr) FILTER (str<20), avg(testscr) FILTER (str>=20) FROM districts
--? ten best districts on test scores
SELECT district FROM districts ORDER BY testscr DESC LIMIT 10
--? which county has the most districts
/*first*/ SELECT county FROM districts GROUP BY 1 ORDER BY count(*) DESC
--? 5 districts that spend the least per pupil
SELECT district FROM districts ORDER BY expnstu LIMIT 5
--? average test score for districts under 500 students, 500 to 5,000, and over 5,000
SELECT avg(testscr) FROM districts GROUP BY CASE WHEN enrltot<500 THEN 1 WHEN enrltot<=5000 THEN 2 ELSE 3 END
--? average math score in San Diego county >> and reading?
SELECT avg(readscr) FROM districts WHERE county='San Diego'
--? biggest district >> how many teachers does it have?
SELECT teachers FROM districts ORDER BY enrltot DESC LIMIT 1
--? total computers in Tulare county >> by district
SELECT computer FROM districts WHERE county='Tulare'
--? average teacher salary
--? which district improved most since last year?
