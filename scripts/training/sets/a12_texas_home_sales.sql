-- today: 2015-08-14
-- offers: false
CREATE TABLE txhousing AS FROM rdataset('ggplot2/txhousing') WHERE year>=2011;
--? homes sold in Austin in 2014
SELECT sum(sales) FROM txhousing WHERE city='Austin' AND year=2014
--? median price in dallas last month
SELECT median FROM txhousing WHERE city='Dallas' AND year=2015 AND month=7
--? dollar volume by city for 2013
SELECT sum(volume) FROM txhousing WHERE year=2013 GROUP BY city
--? how many markets are covered
SELECT count(DISTINCT city) FROM txhousing
--? average monthly listings in El Paso during 2012
SELECT avg(listings) FROM txhousing WHERE city='El Paso' AND year=2012
--? number of sales so far this year
SELECT sum(sales) FROM txhousing WHERE year=2015
--? months of inventory in Waco, March 2015
SELECT inventory FROM txhousing WHERE city='Waco' AND year=2015 AND month=3
--? cities with a median above 250k in July 2015
SELECT city FROM txhousing WHERE year=2015 AND month=7 AND median>250000
--? how many houses were on the market in Houston in june 2015
SELECT listings FROM txhousing WHERE city='Houston' AND year=2015 AND month=6
--? how much money changed hands in San Antonio last year
SELECT sum(volume) FROM txhousing WHERE city='San Antonio' AND year=2014
--? where was it cheapest to buy in june 2015
/*first*/ SELECT city FROM txhousing WHERE year=2015 AND month=6 ORDER BY median
--? what did a typical house go for in Lubbock in january 2013
SELECT median FROM txhousing WHERE city='Lubbock' AND year=2013 AND month=1
--? closings in Fort Worth in Q1 this year
SELECT sum(sales) FROM txhousing WHERE city='Fort Worth' AND year=2015 AND month<=3
--? which market had the tightest supply last month
/*first*/ SELECT city FROM txhousing WHERE year=2015 AND month=7 ORDER BY inventory
--? Houston's share of all homes sold in 2014
/*among*/ SELECT sum(sales) FILTER (city='Houston')/sum(sales) FROM txhousing WHERE year=2014
--? average price per home sold in Austin in 2014
SELECT sum(volume)/sum(sales) FROM txhousing WHERE city='Austin' AND year=2014
--? sales to listings ratio for Tyler in May 2015
SELECT sales/listings FROM txhousing WHERE city='Tyler' AND year=2015 AND month=5
--? what percent of 2013 home sales happened june through august
/*among*/ SELECT sum(sales) FILTER (month BETWEEN 6 AND 8)/sum(sales) FROM txhousing WHERE year=2013
--? dallas vs houston homes sold last year
/*among*/ SELECT sum(sales) FROM txhousing WHERE year=2014 AND city IN ('Dallas','Houston') GROUP BY city
--? by what % did total dollar volume grow from 2013 to 2014
/*among*/ SELECT sum(volume) FILTER (year=2014)/sum(volume) FILTER (year=2013)-1 FROM txhousing
--? are Austin prices higher this july than july 2011?
/*among*/ SELECT median FROM txhousing WHERE city='Austin' AND month=7 AND year IN (2011,2015)
--? top 5 markets by dollar volume this year
SELECT city FROM txhousing WHERE year=2015 GROUP BY 1 ORDER BY sum(volume) DESC LIMIT 5
--? three priciest cities in 2014
SELECT city FROM txhousing WHERE year=2014 GROUP BY 1 ORDER BY avg(median) DESC LIMIT 3
--? best year for Amarillo by homes sold
/*first*/ SELECT year FROM txhousing WHERE city='Amarillo' GROUP BY 1 ORDER BY sum(sales) DESC
--? Corpus Christi home sales year by year
SELECT sum(sales) FROM txhousing WHERE city='Corpus Christi' GROUP BY year
--? homes sold in Abilene in 2012 >> and Laredo
SELECT sum(sales) FROM txhousing WHERE city='Laredo' AND year=2012
--? Galveston dollar volume for 2014 >> month by month
SELECT volume FROM txhousing WHERE city='Galveston' AND year=2014
--? which city had most listings in January 2015 >> how many did it have
SELECT max(listings) FROM txhousing WHERE year=2015 AND month=1
--? price per square foot in Dallas
--? how many of the sales were foreclosures
