-- today: 1996-01-15
-- weight: 3
CREATE TABLE cigarettes AS FROM rdataset('AER/CigarettesSW');
--? Average price of a pack in 1995
SELECT avg(price) FROM cigarettes WHERE year=1995
--? How many states do we cover?
SELECT count(DISTINCT state) FROM cigarettes
--? packs per person in California in 1995
SELECT packs FROM cigarettes WHERE year=1995 AND state='CA'
--? Total population in 1985
SELECT sum(population) FROM cigarettes WHERE year=1985
--? average tax by year
SELECT avg(tax) FROM cigarettes GROUP BY year
SELECT avg(taxs) FROM cigarettes GROUP BY year
--? What was the cigarette price in NY last year?
SELECT price FROM cigarettes WHERE year=1995 AND state='NY'
--? How many states sold over 100 packs per capita in 1995?
SELECT count(*) FROM cigarettes WHERE year=1995 AND packs>100
--? Texas income 1985
SELECT income FROM cigarettes WHERE year=1985 AND state='TX'
--? Where did people smoke the most in 1995?
/*first*/ SELECT state FROM cigarettes WHERE year=1995 ORDER BY packs DESC
--? Where were smokes cheapest last year?
/*first*/ SELECT state FROM cigarettes WHERE year=1995 ORDER BY price
--? how many people lived in Florida in 1995?
SELECT population FROM cigarettes WHERE year=1995 AND state='FL'
--? Which state had the steepest duty in 1995?
/*first*/ SELECT state FROM cigarettes WHERE year=1995 ORDER BY tax DESC
/*first*/ SELECT state FROM cigarettes WHERE year=1995 ORDER BY taxs DESC
--? What share of the price was tax in 1995?
/*among*/ SELECT sum(tax)/sum(price) FROM cigarettes WHERE year=1995
/*among*/ SELECT avg(tax/price) FROM cigarettes WHERE year=1995
/*among*/ SELECT sum(taxs)/sum(price) FROM cigarettes WHERE year=1995
/*among*/ SELECT avg(taxs/price) FROM cigarettes WHERE year=1995
--? income per head in CT in 1995
/*among*/ SELECT income/population FROM cigarettes WHERE year=1995 AND state='CT'
/*among*/ SELECT 1000.0*income/population FROM cigarettes WHERE year=1995 AND state='CT'
--? What percent of the 1995 population was in CA?
/*among*/ SELECT (SELECT population FROM cigarettes WHERE year=1995 AND state='CA')/(SELECT sum(population) FROM cigarettes WHERE year=1995)
--? How much did the average price go up from 1985 to 1995?
/*among*/ SELECT (SELECT avg(price) FROM cigarettes WHERE year=1995), (SELECT avg(price) FROM cigarettes WHERE year=1985)
/*among*/ SELECT (SELECT avg(price) FROM cigarettes WHERE year=1995)-(SELECT avg(price) FROM cigarettes WHERE year=1985)
/*among*/ SELECT (SELECT avg(price) FROM cigarettes WHERE year=1995)/(SELECT avg(price) FROM cigarettes WHERE year=1985)-1
--? Did packs per capita fall between 1985 and 1995?
/*among*/ SELECT (SELECT avg(packs) FROM cigarettes WHERE year=1995), (SELECT avg(packs) FROM cigarettes WHERE year=1985)
/*among*/ SELECT (SELECT avg(packs) FROM cigarettes WHERE year=1995)-(SELECT avg(packs) FROM cigarettes WHERE year=1985)
/*among*/ SELECT (SELECT avg(packs) FROM cigarettes WHERE year=1995)/(SELECT avg(packs) FROM cigarettes WHERE year=1985)-1
/*among*/ SELECT (SELECT sum(packs*population)/sum(population) FROM cigarettes WHERE year=1995), (SELECT sum(packs*population)/sum(population) FROM cigarettes WHERE year=1985)
/*among*/ SELECT (SELECT sum(packs*population)/sum(population) FROM cigarettes WHERE year=1995)-(SELECT sum(packs*population)/sum(population) FROM cigarettes WHERE year=1985)
/*among*/ SELECT (SELECT sum(packs*population)/sum(population) FROM cigarettes WHERE year=1995)/(SELECT sum(packs*population)/sum(population) FROM cigarettes WHERE year=1985)-1
--? NY vs NJ price in 1995
/*among*/ SELECT (SELECT price FROM cigarettes WHERE year=1995 AND state='NY'), (SELECT price FROM cigarettes WHERE year=1995 AND state='NJ')
/*among*/ SELECT (SELECT price FROM cigarettes WHERE year=1995 AND state='NY')-(SELECT price FROM cigarettes WHERE year=1995 AND state='NJ')
--? Top 5 states by price in 1995
SELECT state FROM cigarettes WHERE year=1995 ORDER BY price DESC LIMIT 5
--? Which state had the fewest packs per person in 1985?
/*first*/ SELECT state FROM cigarettes WHERE year=1985 ORDER BY packs
--? Average price of a pack in 1995 >> and in 1985?
SELECT avg(price) FROM cigarettes WHERE year=1985
--? packs per person in California in 1995 >> what about Kentucky
SELECT packs FROM cigarettes WHERE year=1995 AND state='KY'
--? Top 5 states by price in 1995 >> by population instead
SELECT state FROM cigarettes WHERE year=1995 ORDER BY population DESC LIMIT 5
--? Average pack price in 1990
--? Which brand sold the most packs?
