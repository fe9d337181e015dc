-- today: 1989-01-05
-- weight: 3
CREATE TABLE us_births AS FROM rdataset('mosaicData/Births');
--? How many births last year?
SELECT sum(births) FROM us_births WHERE year=1988
--? births last month
SELECT sum(births) FROM us_births WHERE year=1988 AND month=12
--? Average births per day
SELECT avg(births) FROM us_births
--? Total births by month in 1988
SELECT sum(births) FROM us_births WHERE year=1988 GROUP BY month
--? How many births on July 4, 1976?
SELECT births FROM us_births WHERE date='1976-07-04'
--? average births by day of the week
SELECT avg(births) FROM us_births GROUP BY wday
--? Births in March 1980
SELECT sum(births) FROM us_births WHERE year=1980 AND month=3
--? How many days had more than 12,000 births?
SELECT count(*) FROM us_births WHERE births>12000
--? How many babies arrived in 1975?
SELECT sum(births) FROM us_births WHERE year=1975
--? What was our busiest day ever?
/*first*/ SELECT date FROM us_births ORDER BY births DESC
--? How many Christmas Day babies in 1987?
SELECT births FROM us_births WHERE date='1987-12-25'
--? which day of the week is quietest for deliveries?
/*first*/ SELECT wday FROM us_births GROUP BY 1 ORDER BY avg(births)
--? What share of births happen on weekends?
/*among*/ SELECT (SELECT sum(births) FROM us_births WHERE wday IN ('Sat','Sun'))/(SELECT sum(births) FROM us_births)
--? Percent of 1988 births that were in August
/*among*/ SELECT (SELECT sum(births) FROM us_births WHERE year=1988 AND month=8)/(SELECT sum(births) FROM us_births WHERE year=1988)
--? what share of days had fewer than 8000 births
/*among*/ SELECT avg((births<8000)::INT) FROM us_births
--? Births per year
SELECT sum(births) FROM us_births GROUP BY year
--? How much did births grow from 1978 to 1988?
/*among*/ SELECT (SELECT sum(births) FROM us_births WHERE year=1988), (SELECT sum(births) FROM us_births WHERE year=1978)
/*among*/ SELECT (SELECT sum(births) FROM us_births WHERE year=1988)-(SELECT sum(births) FROM us_births WHERE year=1978)
/*among*/ SELECT (SELECT sum(births) FROM us_births WHERE year=1988)/(SELECT sum(births) FROM us_births WHERE year=1978)-1
--? Are more babies born on Mondays or Fridays?
/*among*/ SELECT (SELECT sum(births) FROM us_births WHERE wday='Fri'), (SELECT sum(births) FROM us_births WHERE wday='Mon')
/*among*/ SELECT (SELECT sum(births) FROM us_births WHERE wday='Fri')-(SELECT sum(births) FROM us_births WHERE wday='Mon')
/*among*/ SELECT (SELECT avg(births) FROM us_births WHERE wday='Fri'), (SELECT avg(births) FROM us_births WHERE wday='Mon')
/*among*/ SELECT (SELECT avg(births) FROM us_births WHERE wday='Fri')-(SELECT avg(births) FROM us_births WHERE wday='Mon')
/*first*/ SELECT wday FROM us_births WHERE wday IN ('Mon','Fri') GROUP BY 1 ORDER BY sum(births) DESC
--? Top 3 years for births
SELECT year FROM us_births GROUP BY 1 ORDER BY sum(births) DESC LIMIT 3
--? Which year had the fewest births?
/*first*/ SELECT year FROM us_births GROUP BY 1 ORDER BY sum(births)
--? How many births last year? >> and the year before?
SELECT sum(births) FROM us_births WHERE year=1987
--? Average births per day >> only Sundays
SELECT avg(births) FROM us_births WHERE wday='Sun'
--? Births in March 1980 >> what about April
SELECT sum(births) FROM us_births WHERE year=1980 AND month=4
--? How many girls were born in 1985?
--? births by state last year
