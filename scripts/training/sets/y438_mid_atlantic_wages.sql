-- today: 2010-01-15
-- weight: 3
CREATE TABLE workers AS SELECT * FROM rdataset('ISLR/Wage');
--? What's the average wage?
SELECT avg(wage) FROM workers
--? Average wage by education
SELECT avg(wage) FROM workers GROUP BY education
--? How many workers were surveyed in 2008?
SELECT count(*) FROM workers WHERE year=2008
--? median wage last year
SELECT median(wage) FROM workers WHERE year=2009
--? How many divorced workers are over 50?
SELECT count(*) FROM workers WHERE maritl='4. Divorced' AND age>50
--? Average age by job class
SELECT avg(age) FROM workers GROUP BY jobclass
--? workers by race
SELECT count(*) FROM workers GROUP BY race
--? How many are uninsured?
SELECT count(*) FROM workers WHERE health_ins='2. No'
--? What do high school dropouts earn?
SELECT avg(wage) FROM workers WHERE education='1. < HS Grad'
SELECT median(wage) FROM workers WHERE education='1. < HS Grad'
--? How old is the typical worker?
SELECT avg(age) FROM workers
SELECT median(age) FROM workers
--? What do people in their thirties make?
SELECT avg(wage) FROM workers WHERE age BETWEEN 30 AND 39
SELECT median(wage) FROM workers WHERE age BETWEEN 30 AND 39
--? How much does the top earner get?
SELECT max(wage) FROM workers
--? What share have health insurance?
/*among*/ SELECT avg((health_ins='1. Yes')::INT) FROM workers
--? Percent with an advanced degree by job class
SELECT avg((education='5. Advanced Degree')::INT) FROM workers GROUP BY jobclass
--? What percentage of industrial workers are married?
/*among*/ SELECT avg((maritl='2. Married')::INT) FROM workers WHERE jobclass='1. Industrial'
--? Average wage over the years
SELECT avg(wage) FROM workers GROUP BY year
--? Do information jobs pay more than industrial ones?
/*among*/ SELECT avg(wage) FROM workers GROUP BY jobclass
--? How much did the average wage grow from 2003 to 2009?
/*among*/ SELECT avg(wage) FILTER(year=2003),avg(wage) FILTER(year=2009) FROM workers
/*among*/ SELECT avg(wage) FILTER(year=2009)-avg(wage) FILTER(year=2003) FROM workers
/*among*/ SELECT avg(wage) FILTER(year=2009)/avg(wage) FILTER(year=2003)-1 FROM workers
--? Which race has the highest average wage?
/*first*/ SELECT race FROM workers GROUP BY 1 ORDER BY avg(wage) DESC
--? Which year had the fewest workers?
/*first*/ SELECT year FROM workers GROUP BY 1 ORDER BY count(*)
--? What's the average wage? >> for college grads
SELECT avg(wage) FROM workers WHERE education='4. College Grad'
SELECT avg(wage) FROM workers WHERE education IN ('4. College Grad','5. Advanced Degree')
--? median wage last year >> and in 2005?
SELECT median(wage) FROM workers WHERE year=2005
--? How many workers were surveyed in 2008? >> by marital status
SELECT count(*) FROM workers WHERE year=2008 GROUP BY maritl
--? Average hours worked per week
--? What do union members earn?
