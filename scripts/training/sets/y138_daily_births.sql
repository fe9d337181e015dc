-- today: 2015-01-06
-- weight: 3
CREATE TABLE BirthsSSA AS FROM rdataset('mosaicData/BirthsSSA');
--? How many births were there last year?
SELECT sum(births) FROM BirthsSSA WHERE year=2014
--? births last month
SELECT sum(births) FROM BirthsSSA WHERE year=2014 AND month=12
--? Average births per day in 2010
SELECT avg(births) FROM BirthsSSA WHERE year=2010
--? average births by day of the week
SELECT avg(births) FROM BirthsSSA GROUP BY wday
--? births on September 11, 2001
SELECT births FROM BirthsSSA WHERE date='2001-09-11'
--? total births Q1 2012
SELECT sum(births) FROM BirthsSSA WHERE year=2012 AND month<=3
--? How many days had more than 15,000 births?
SELECT count(*) FROM BirthsSSA WHERE births>15000
--? How many babies arrived on Christmas Day 2013?
SELECT births FROM BirthsSSA WHERE date='2013-12-25'
--? how many leap day babies have there been?
SELECT sum(births) FROM BirthsSSA WHERE month=2 AND day_of_month=29
--? What was the quietest day ever on the maternity wards?
/*first*/ SELECT date FROM BirthsSSA ORDER BY births
--? how many deliveries on a typical Sunday?
SELECT avg(births) FROM BirthsSSA WHERE wday='Sun'
SELECT median(births) FROM BirthsSSA WHERE wday='Sun'
--? how many kids were born on a Friday the 13th
SELECT sum(births) FROM BirthsSSA WHERE wday='Fri' AND day_of_month=13
--? What share of births happen at the weekend?
/*among*/ SELECT sum(births) FILTER(wday IN('Sat','Sun'))/sum(births) FROM BirthsSSA
--? What percent of 2014's births were in August?
/*among*/ SELECT sum(births) FILTER(month=8)/sum(births) FROM BirthsSSA WHERE year=2014
--? share of days with fewer than 8000 births
/*among*/ SELECT avg((births<8000)::INT) FROM BirthsSSA
--? yearly trend in births
SELECT sum(births) FROM BirthsSSA GROUP BY year
--? How much did births fall between 2007 and 2013?
/*among*/ SELECT sum(births) FILTER(year=2007)-sum(births) FILTER(year=2013) FROM BirthsSSA
/*among*/ SELECT sum(births) FILTER(year=2013)-sum(births) FILTER(year=2007) FROM BirthsSSA
/*among*/ SELECT sum(births) FILTER(year=2013)/sum(births) FILTER(year=2007)-1 FROM BirthsSSA
/*among*/ SELECT 1-sum(births) FILTER(year=2013)/sum(births) FILTER(year=2007) FROM BirthsSSA
/*among*/ SELECT sum(births) FILTER(year=2013),sum(births) FILTER(year=2007) FROM BirthsSSA
--? Are more babies born on Tuesdays than on Mondays?
/*among*/ SELECT sum(births) FILTER(wday='Tue'),sum(births) FILTER(wday='Mon') FROM BirthsSSA
/*among*/ SELECT avg(births) FILTER(wday='Tue'),avg(births) FILTER(wday='Mon') FROM BirthsSSA
--? Which year had the most births?
/*first*/ SELECT year FROM BirthsSSA GROUP BY 1 ORDER BY sum(births) DESC
--? 5 busiest days of 2014
SELECT date FROM BirthsSSA WHERE year=2014 ORDER BY births DESC LIMIT 5
--? How many births were there last year? >> by month
SELECT sum(births) FROM BirthsSSA WHERE year=2014 GROUP BY month
--? Average births per day in 2010 >> Saturdays only
SELECT avg(births) FROM BirthsSSA WHERE year=2010 AND wday='Sat'
--? Which year had the most births? >> and the fewest?
/*first*/ SELECT year FROM BirthsSSA GROUP BY 1 ORDER BY sum(births)
--? How many girls were born in 2012?
--? c-section rate by year
