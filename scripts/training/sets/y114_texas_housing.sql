-- today: 2015-08-10
-- weight: 3
CREATE TABLE txhousing AS SELECT * FROM rdataset('ggplot2/txhousing');
--? How many homes sold in Austin last year?
SELECT sum(sales) FROM txhousing WHERE city='Austin' AND year=2014
--? median price in Dallas last month
SELECT median FROM txhousing WHERE city='Dallas' AND year=2015 AND month=7
--? Houston dollar volume this year
SELECT sum(volume) FROM txhousing WHERE city='Houston' AND year=2015
--? homes sold by city 2013
SELECT sum(sales) FROM txhousing WHERE year=2013 GROUP BY city
--? active listings San Antonio June 2015
SELECT listings FROM txhousing WHERE city='San Antonio' AND year=2015 AND month=6
--? How many markets do we cover?
SELECT count(DISTINCT city) FROM txhousing
--? Total number of sales statewide in 2010
SELECT sum(sales) FROM txhousing WHERE year=2010
--? how many closings did Waco have last month
SELECT sum(sales) FROM txhousing WHERE city='Waco' AND year=2015 AND month=7
--? What does a typical house go for in El Paso right now?
SELECT median FROM txhousing WHERE city='El Paso' AND year=2015 AND month=7
--? where is supply tightest right now?
/*first*/ SELECT city FROM txhousing WHERE year=2015 AND month=7 ORDER BY inventory
--? how many houses are on the market in Fort Worth?
SELECT listings FROM txhousing WHERE city='Fort Worth' AND year=2015 AND month=7
--? How much money changed hands in Lubbock in 2014?
SELECT sum(volume) FROM txhousing WHERE city='Lubbock' AND year=2014
--? Houston's share of homes sold in 2014
/*among*/ SELECT sum(sales) FILTER(city='Houston')/sum(sales) FROM txhousing WHERE year=2014
--? dollar volume per sale in Austin last year
SELECT sum(volume)/sum(sales) FROM txhousing WHERE city='Austin' AND year=2014
--? What percent of this year's dollar volume came from Dallas?
/*among*/ SELECT sum(volume) FILTER(city='Dallas')/sum(volume) FROM txhousing WHERE year=2015
--? Austin home sales year by year
SELECT sum(sales) FROM txhousing WHERE city='Austin' GROUP BY year
--? How much did the number of homes sold fall from 2006 to 2010?
/*among*/ SELECT sum(sales) FROM txhousing WHERE year IN (2006,2010) GROUP BY year
/*among*/ SELECT sum(sales) FILTER(year=2010)-sum(sales) FILTER(year=2006) FROM txhousing
/*among*/ SELECT sum(sales) FILTER(year=2006)-sum(sales) FILTER(year=2010) FROM txhousing
/*among*/ SELECT sum(sales) FILTER(year=2010)/sum(sales) FILTER(year=2006)-1 FROM txhousing
--? Did Dallas sell more homes than Houston last year?
/*among*/ SELECT sum(sales) FROM txhousing WHERE year=2014 AND city IN ('Dallas','Houston') GROUP BY city
--? top 5 cities by dollar volume in 2014
SELECT city FROM txhousing WHERE year=2014 GROUP BY 1 ORDER BY sum(volume) DESC LIMIT 5
SELECT city,sum(volume) FROM txhousing WHERE year=2014 GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? Which market was most expensive in July 2015?
/*first*/ SELECT city FROM txhousing WHERE year=2015 AND month=7 ORDER BY median DESC
--? How many homes sold in Austin last year? >> by month
SELECT sum(sales) FROM txhousing WHERE city='Austin' AND year=2014 GROUP BY month
--? median price in Dallas last month >> what about Amarillo
SELECT median FROM txhousing WHERE city='Amarillo' AND year=2015 AND month=7
--? Houston dollar volume this year >> and in 2009?
SELECT sum(volume) FROM txhousing WHERE city='Houston' AND year=2009
--? price per square foot in Austin
--? How many foreclosures were there in Houston in 2009?
