-- today: 2018-12-10
CREATE TABLE sp500 AS SELECT * REPLACE("Date"::DATE AS "Date") FROM rdataset('openintro/sp500_1950_2018') WHERE "Date">='2007-01-01';
--? Average close last month
SELECT avg(Close) FROM sp500 WHERE strftime(Date,'%Y-%m')='2018-11'
--? total volume this year
SELECT sum(Volume) FROM sp500 WHERE year(Date)=2018
--? What was the close on 15 September 2008?
SELECT Close FROM sp500 WHERE Date='2008-09-15'
--? how many trading days in 2017
SELECT count(*) FROM sp500 WHERE year(Date)=2017
--? average daily volume in October
SELECT avg(Volume) FROM sp500 WHERE strftime(Date,'%Y-%m')='2018-10'
--? How many days closed above 2800?
SELECT count(*) FROM sp500 WHERE Close>2800
--? lowest close in 2016
SELECT min(Close) FROM sp500 WHERE year(Date)=2016
--? Where's the market at now?
SELECT Close FROM sp500 ORDER BY Date DESC LIMIT 1
--? when did it bottom out?
/*first*/ SELECT Date FROM sp500 ORDER BY Close
/*first*/ SELECT Date FROM sp500 ORDER BY Low
--? what's the all-time peak
SELECT max(High) FROM sp500
SELECT max(Close) FROM sp500
--? How many shares changed hands in August?
SELECT sum(Volume) FROM sp500 WHERE strftime(Date,'%Y-%m')='2018-08'
--? average intraday swing this year
SELECT avg(High-Low) FROM sp500 WHERE year(Date)=2018
SELECT avg((High-Low)/Open) FROM sp500 WHERE year(Date)=2018
--? What percent of days close higher than they open?
/*among*/ SELECT avg((Close>Open)::INT) FROM sp500
--? share of this year's volume traded in February
/*among*/ SELECT sum(Volume) FILTER(month(Date)=2)/sum(Volume) FROM sp500 WHERE year(Date)=2018
--? what share of days in 2017 closed over 2500
/*among*/ SELECT avg((Close>2500)::INT) FROM sp500 WHERE year(Date)=2017
--? average close by year
SELECT avg(Close) FROM sp500 GROUP BY year(Date)
--? Was volume higher in 2008 than 2009?
/*among*/ SELECT sum(Volume) FROM sp500 WHERE year(Date) IN(2008,2009) GROUP BY year(Date)
/*among*/ SELECT avg(Volume) FROM sp500 WHERE year(Date) IN(2008,2009) GROUP BY year(Date)
--? How much did the index rise during 2017?
/*among*/ SELECT arg_max(Close,Date)/arg_min(Close,Date)-1 FROM sp500 WHERE year(Date)=2017
/*among*/ SELECT arg_max(Close,Date)-arg_min(Close,Date) FROM sp500 WHERE year(Date)=2017
/*among*/ SELECT arg_max(Close,Date)/arg_min(Open,Date)-1 FROM sp500 WHERE year(Date)=2017
/*among*/ SELECT arg_max(Close,Date)-arg_min(Open,Date) FROM sp500 WHERE year(Date)=2017
/*among*/ SELECT arg_max(Close,Date)/arg_min(Close,Date)-1 FROM sp500 WHERE Date BETWEEN '2016-12-30' AND '2017-12-31'
/*among*/ SELECT arg_max(Close,Date)-arg_min(Close,Date) FROM sp500 WHERE Date BETWEEN '2016-12-30' AND '2017-12-31'
--? top 5 days by volume
SELECT Date FROM sp500 ORDER BY Volume DESC LIMIT 5
--? Which year had the lowest average close?
/*first*/ SELECT year(Date) FROM sp500 GROUP BY 1 ORDER BY avg(Close)
--? total volume this year >> by month
SELECT sum(Volume) FROM sp500 WHERE year(Date)=2018 GROUP BY month(Date)
--? lowest close in 2016 >> and the highest?
SELECT max(Close) FROM sp500 WHERE year(Date)=2016
--? top 5 days by volume >> this year only
SELECT Date FROM sp500 WHERE year(Date)=2018 ORDER BY Volume DESC LIMIT 5
--? What's the dividend yield?
--? how did tech stocks do last month
