-- today: 2014-03-03
-- weight: 3
CREATE TABLE goog AS FROM rdataset('openintro/goog');
--? What was the latest closing price?
SELECT close FROM goog WHERE date LIKE '2014-02%'
--? Average close in 2013
SELECT avg(close) FROM goog WHERE date LIKE '2013%'
--? Highest price in 2012
SELECT max(high) FROM goog WHERE date LIKE '2012%'
SELECT max(close) FROM goog WHERE date LIKE '2012%'
--? total volume last year
SELECT sum(volume) FROM goog WHERE date LIKE '2013%'
--? Opening price in January 2010
SELECT open FROM goog WHERE date LIKE '2010-01%'
--? What was the low in November 2008?
SELECT low FROM goog WHERE date LIKE '2008-11%'
--? How many months closed above 1000?
SELECT count(*) FROM goog WHERE close>1000
--? average volume by year
SELECT avg(volume) FROM goog GROUP BY year(date::DATE)
--? What's the all-time peak?
SELECT max(high) FROM goog
SELECT max(close) FROM goog
/*first*/ SELECT date, high FROM goog ORDER BY high DESC
--? When was trading heaviest?
/*first*/ SELECT date FROM goog ORDER BY volume DESC
--? Where did the stock finish 2011?
SELECT close FROM goog WHERE date LIKE '2011-12%'
--? how many shares changed hands in October 2013?
SELECT volume FROM goog WHERE date LIKE '2013-10%'
--? What share of months closed higher than they opened?
/*among*/ SELECT avg((close>open)::INT) FROM goog
--? Percent of months with a close above 600
/*among*/ SELECT avg((close>600)::INT) FROM goog
--? What share of total volume was in 2006?
/*among*/ SELECT (SELECT sum(volume) FROM goog WHERE date LIKE '2006%')/(SELECT sum(volume) FROM goog)
--? Closing price by month in 2013
SELECT close FROM goog WHERE date LIKE '2013%'
--? How much did the close rise from December 2012 to December 2013?
/*among*/ SELECT (SELECT close FROM goog WHERE date LIKE '2013-12%'), (SELECT close FROM goog WHERE date LIKE '2012-12%')
/*among*/ SELECT (SELECT close FROM goog WHERE date LIKE '2013-12%')-(SELECT close FROM goog WHERE date LIKE '2012-12%')
/*among*/ SELECT (SELECT close FROM goog WHERE date LIKE '2013-12%')/(SELECT close FROM goog WHERE date LIKE '2012-12%')-1
--? Was average volume higher in 2008 than in 2009?
/*among*/ SELECT (SELECT avg(volume) FROM goog WHERE date LIKE '2008%'), (SELECT avg(volume) FROM goog WHERE date LIKE '2009%')
/*among*/ SELECT (SELECT avg(volume) FROM goog WHERE date LIKE '2008%')-(SELECT avg(volume) FROM goog WHERE date LIKE '2009%')
--? Top 3 months by closing price
SELECT date FROM goog ORDER BY close DESC LIMIT 3
SELECT close FROM goog ORDER BY close DESC LIMIT 3
--? Which year had the lowest average close?
/*first*/ SELECT year(date::DATE) FROM goog GROUP BY 1 ORDER BY avg(close)
--? Average close in 2013 >> and 2007?
SELECT avg(close) FROM goog WHERE date LIKE '2007%'
--? Highest price in 2012 >> and the lowest?
SELECT min(low) FROM goog WHERE date LIKE '2012%'
SELECT min(close) FROM goog WHERE date LIKE '2012%'
--? total volume last year >> by quarter
SELECT sum(volume) FROM goog WHERE date LIKE '2013%' GROUP BY quarter(date::DATE)
--? What dividends did we get in 2013?
--? What was the closing price in June 2004?
