-- today: 2015-05-12
-- weight: 3
CREATE TABLE us_economics AS SELECT * FROM rdataset('ggplot2/economics');
--? How many were unemployed last month?
SELECT unemploy FROM us_economics WHERE date='2015-04-01'
SELECT unemploy*1000 FROM us_economics WHERE date='2015-04-01'
--? average savings rate in 2014
SELECT avg(psavert) FROM us_economics WHERE year(date::DATE)=2014
SELECT avg(psavert)/100 FROM us_economics WHERE year(date::DATE)=2014
--? What was the population in January 2000?
SELECT pop FROM us_economics WHERE date='2000-01-01'
SELECT pop*1000 FROM us_economics WHERE date='2000-01-01'
--? PCE in March
SELECT pce FROM us_economics WHERE date='2015-03-01'
--? Average number unemployed in 2009
SELECT avg(unemploy) FROM us_economics WHERE year(date::DATE)=2009
SELECT avg(unemploy)*1000 FROM us_economics WHERE year(date::DATE)=2009
--? how many months had a savings rate under 3
SELECT count(*) FROM us_economics WHERE psavert<3
--? median unemployment duration in June 2010
SELECT uempmed FROM us_economics WHERE date='2010-06-01'
--? How many people are out of work right now?
SELECT unemploy FROM us_economics WHERE date='2015-04-01'
SELECT unemploy*1000 FROM us_economics WHERE date='2015-04-01'
--? how long is it taking people to find a job these days
SELECT uempmed FROM us_economics WHERE date='2015-04-01'
SELECT avg(uempmed) FROM us_economics WHERE year(date::DATE)=2015
--? What was consumer spending in December 2014?
SELECT pce FROM us_economics WHERE date='2014-12-01'
--? when was joblessness at its worst?
/*first*/ SELECT date::DATE FROM us_economics ORDER BY unemploy DESC
/*first*/ SELECT strftime(date::DATE,'%Y-%m') FROM us_economics ORDER BY unemploy DESC
/*first*/ SELECT date::DATE FROM us_economics ORDER BY unemploy/pop DESC
/*first*/ SELECT year(date::DATE) FROM us_economics GROUP BY 1 ORDER BY avg(unemploy) DESC
--? How much of their pay were households putting away in 2005?
SELECT avg(psavert) FROM us_economics WHERE year(date::DATE)=2005
SELECT avg(psavert)/100 FROM us_economics WHERE year(date::DATE)=2005
--? Unemployed as a share of population last month
/*among*/ SELECT unemploy/pop FROM us_economics WHERE date='2015-04-01'
--? what percent of months had a savings rate above 10
/*among*/ SELECT avg((psavert>10)::INT) FROM us_economics
--? PCE per person in April 2015
/*among*/ SELECT pce/pop FROM us_economics WHERE date='2015-04-01'
/*among*/ SELECT pce/pop*1000000 FROM us_economics WHERE date='2015-04-01'
--? monthly unemployed this year
SELECT unemploy FROM us_economics WHERE year(date::DATE)=2015
SELECT unemploy*1000 FROM us_economics WHERE year(date::DATE)=2015
--? Was the savings rate higher in 2012 than 2007?
/*among*/ SELECT avg(psavert) FROM us_economics WHERE year(date::DATE) IN (2012,2007) GROUP BY year(date::DATE)
/*among*/ SELECT avg(psavert)/100 FROM us_economics WHERE year(date::DATE) IN (2012,2007) GROUP BY year(date::DATE)
--? How much did the population grow from January 2000 to January 2010?
/*among*/ SELECT pop FROM us_economics WHERE date IN ('2000-01-01','2010-01-01')
/*among*/ SELECT max(pop)-min(pop) FROM us_economics WHERE date IN ('2000-01-01','2010-01-01')
/*among*/ SELECT (max(pop)-min(pop))*1000 FROM us_economics WHERE date IN ('2000-01-01','2010-01-01')
/*among*/ SELECT max(pop)/min(pop)-1 FROM us_economics WHERE date IN ('2000-01-01','2010-01-01')
--? Which year had the lowest average savings rate?
/*first*/ SELECT year(date::DATE) FROM us_economics GROUP BY 1 ORDER BY avg(psavert)
--? top 3 years by average number unemployed
SELECT year(date::DATE) FROM us_economics GROUP BY 1 ORDER BY avg(unemploy) DESC LIMIT 3
--? average savings rate in 2014 >> and 1980?
SELECT avg(psavert) FROM us_economics WHERE year(date::DATE)=1980
SELECT avg(psavert)/100 FROM us_economics WHERE year(date::DATE)=1980
--? Average number unemployed in 2009 >> month by month
SELECT unemploy FROM us_economics WHERE year(date::DATE)=2009
SELECT unemploy*1000 FROM us_economics WHERE year(date::DATE)=2009
--? What was the population in January 2000? >> and the savings rate?
SELECT psavert FROM us_economics WHERE date='2000-01-01'
SELECT psavert/100 FROM us_economics WHERE date='2000-01-01'
--? What was inflation in 2014?
--? unemployment among women last year
