-- today: 1998-09-01
-- weight: 3
-- offers: false
CREATE TABLE ma_schools AS SELECT * FROM rdataset('AER/MASchools');
--? How many districts are there?
SELECT count(*) FROM ma_schools
--? Average teacher salary
SELECT avg(salary) FROM ma_schools
--? 4th grade score in Acton
SELECT score4 FROM ma_schools WHERE municipality='Acton'
--? average student teacher ratio
SELECT avg(stratio) FROM ma_schools
--? How many districts scored over 720 in grade 4?
SELECT count(*) FROM ma_schools WHERE score4>720
--? Total spending per pupil in Amherst
SELECT exptot FROM ma_schools WHERE municipality='Amherst'
--? average eighth grade score
SELECT avg(score8) FROM ma_schools
--? districts with no 8th grade score, how many
SELECT count(*) FROM ma_schools WHERE score8 IS NULL
--? What does Agawam pay its teachers?
SELECT salary FROM ma_schools WHERE municipality='Agawam'
--? which town is the wealthiest?
/*first*/ SELECT municipality FROM ma_schools ORDER BY income DESC NULLS LAST LIMIT 1
--? Where are classes most crowded?
/*first*/ SELECT municipality FROM ma_schools ORDER BY stratio DESC NULLS LAST LIMIT 1
--? how many kids share a computer on average
SELECT avg(scratio) FROM ma_schools
--? What share of districts have over 20 students per teacher?
/*among*/ SELECT avg((stratio>20)::INT) FROM ma_schools
--? percent of districts with no English learners
/*among*/ SELECT avg((english=0)::INT) FROM ma_schools
--? What percent of Abington pupils get free lunch?
/*among*/ SELECT lunch FROM ma_schools WHERE municipality='Abington'
/*among*/ SELECT lunch/100 FROM ma_schools WHERE municipality='Abington'
--? Acton vs Agawam on 4th grade scores
/*among*/ SELECT score4 FROM ma_schools WHERE municipality IN('Acton','Agawam')
--? Does Amherst spend more per pupil than Amesbury?
/*among*/ SELECT exptot FROM ma_schools WHERE municipality IN('Amherst','Amesbury')
/*among*/ SELECT expreg FROM ma_schools WHERE municipality IN('Amherst','Amesbury')
--? compare average grade 4 and grade 8 scores
/*among*/ SELECT avg(score4),avg(score8) FROM ma_schools
--? Top 5 towns by teacher salary
SELECT municipality FROM ma_schools ORDER BY salary DESC NULLS LAST LIMIT 5
--? Which district has the lowest 4th grade score?
/*first*/ SELECT municipality FROM ma_schools ORDER BY -score4 DESC NULLS LAST LIMIT 1
/*first*/ SELECT district FROM ma_schools ORDER BY -score4 DESC NULLS LAST LIMIT 1
--? 4th grade score in Acton >> and Amesbury?
SELECT score4 FROM ma_schools WHERE municipality='Amesbury'
--? Average teacher salary >> what's the highest?
SELECT max(salary) FROM ma_schools
/*first*/ SELECT municipality FROM ma_schools ORDER BY salary DESC NULLS LAST LIMIT 1
--? How many districts scored over 720 in grade 4? >> over 730?
SELECT count(*) FROM ma_schools WHERE score4>730
--? What's the graduation rate in Acton?
--? teacher salary by county
