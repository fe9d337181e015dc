-- today: 2015-01-06
-- offers: false
CREATE TABLE births AS SELECT * REPLACE (date::DATE AS date) FROM rdataset('mosaicData/BirthsSSA') WHERE year>=2007;
--? Total births last year
SELECT sum(births) FROM births WHERE year=2014
--? Births last month
SELECT sum(births) FROM births WHERE year=2014 AND month=12
--? Average births per day
SELECT avg(births) FROM births
--? How many on March 3, 2011?
SELECT births FROM births WHERE date='2011-03-03'
--? Average by day of the week
SELECT avg(births) FROM births GROUP BY wday
--? 2013 births by month
SELECT sum(births) FROM births WHERE year=2013 GROUP BY month
--? How many days topped 14,000?
SELECT count(*) FROM births WHERE births>14000
--? Q3 2012 total
SELECT sum(births) FROM births WHERE year=2012 AND month BETWEEN 7 AND 9
--? How many Christmas Day babies in 2014?
SELECT births FROM births WHERE date='2014-12-25'
--? How busy is a normal Sunday?
SELECT avg(births) FROM births WHERE wday='Sun'
SELECT median(births) FROM births WHERE wday='Sun'
--? How many leap day babies altogether?
SELECT sum(births) FROM births WHERE month=2 AND day_of_month=29
--? Deliveries from June through August 2010
SELECT sum(births) FROM births WHERE year=2010 AND month BETWEEN 6 AND 8
--? What's the record for one day?
SELECT max(births) FROM births
--? How many arrive on an average Friday the 13th?
SELECT avg(births) FROM births WHERE wday='Fri' AND day_of_month=13
--? What share are born on weekends?
/*among*/ SELECT sum(births) FILTER (wday IN ('Sat','Sun'))/sum(births) FROM births
--? September's share of 2014 births
/*among*/ SELECT sum(births) FILTER (month=9)/sum(births) FROM births WHERE year=2014
--? What percent of days are under 8,000?
/*among*/ SELECT avg((births<8000)::INT) FROM births
--? Ratio of Tuesday births to Sunday births
/*among*/ SELECT sum(births) FILTER (wday='Tue')/sum(births) FILTER (wday='Sun') FROM births
--? 2014 vs 2013
/*among*/ SELECT sum(births) FROM births WHERE year>=2013 GROUP BY year
--? Percent change from 2007 to 2014
/*among*/ SELECT sum(births) FILTER (year=2014)/sum(births) FILTER (year=2007)-1 FROM births
--? Are Mondays busier than Fridays?
/*among*/ SELECT avg(births) FROM births WHERE wday IN ('Mon','Fri') GROUP BY wday
/*among*/ SELECT sum(births) FROM births WHERE wday IN ('Mon','Fri') GROUP BY wday
--? Which year had the fewest?
/*first*/ SELECT year FROM births GROUP BY 1 ORDER BY sum(births)
--? 5 busiest dates
SELECT date FROM births ORDER BY births DESC LIMIT 5
--? Quietest day of the week?
/*first*/ SELECT wday FROM births GROUP BY 1 ORDER BY avg(births)
--? Show the yearly trend
SELECT sum(births) FROM births GROUP BY year
--? Births in January 2009 >> and a year later?
SELECT sum(births) FROM births WHERE year=2010 AND month=1
--? Daily average in 2012 >> weekdays only
SELECT avg(births) FROM births WHERE year=2012 AND wday NOT IN ('Sat','Sun')
--? Busiest date in 2014? >> and the quietest?
/*first*/ SELECT date FROM births WHERE year=2014 ORDER BY births
--? How many were c-sections?
--? Boys vs girls last year
