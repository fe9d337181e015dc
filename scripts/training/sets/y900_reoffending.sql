-- today: 1975-01-10
-- weight: 3
-- offers: false
CREATE TABLE rossi AS SELECT * FROM rdataset('carData/Rossi');
--? How many were arrested?
SELECT sum(arrest) FROM rossi
--? average age at release
SELECT avg(age) FROM rossi
--? How many got financial aid?
SELECT count(*) FROM rossi WHERE fin='yes'
--? Average number of prior convictions
SELECT avg(prio) FROM rossi
--? arrests by race
SELECT sum(arrest) FROM rossi GROUP BY race
--? how many were released on parole
SELECT count(*) FROM rossi WHERE paro='yes'
--? married men who were arrested
SELECT sum(arrest) FROM rossi WHERE mar='married'
--? How many are under 21?
SELECT count(*) FROM rossi WHERE age<21
--? How many stayed out of trouble?
SELECT count(*) FROM rossi WHERE arrest=0
--? how long until reoffenders get picked up, on average?
SELECT avg(week) FROM rossi WHERE arrest=1
--? How many had held a job before prison?
SELECT count(*) FROM rossi WHERE wexp='yes'
--? how many have more than five priors
SELECT count(*) FROM rossi WHERE prio>5
--? What's our recidivism rate?
/*among*/ SELECT avg(arrest) FROM rossi
--? arrest rate by education level
SELECT avg(arrest) FROM rossi GROUP BY educ
--? What share are married?
/*among*/ SELECT avg((mar='married')::INT) FROM rossi
--? Arrest rate with and without financial aid
/*among*/ SELECT avg(arrest) FROM rossi GROUP BY fin
--? Are parolees arrested less often than the others?
/*among*/ SELECT avg(arrest) FROM rossi GROUP BY paro
--? average age, arrested vs not arrested
/*among*/ SELECT avg(age) FROM rossi GROUP BY arrest
--? Which education level has the most arrests?
/*first*/ SELECT educ FROM rossi GROUP BY educ ORDER BY sum(arrest) DESC NULLS LAST LIMIT 1
--? most prior convictions anyone has
SELECT max(prio) FROM rossi
--? How many were arrested? >> only those on parole
SELECT sum(arrest) FROM rossi WHERE paro='yes'
--? average age at release >> by marital status
SELECT avg(age) FROM rossi GROUP BY mar
--? How many are under 21? >> and over 30?
SELECT count(*) FROM rossi WHERE age>30
--? Average sentence length
--? arrests by type of offence
