-- today: 2016-01-03
-- weight: 3
CREATE TABLE pizzaplace AS SELECT * FROM rdataset('gt/pizzaplace') WHERE date>='2015-09-01';
--? Sales last month
SELECT sum(price) FROM pizzaplace WHERE date>='2015-12-01'
--? How many orders did we have in October?
SELECT count(DISTINCT id) FROM pizzaplace WHERE date LIKE '2015-10%'
--? how many large pizzas did we sell
SELECT count(*) FROM pizzaplace WHERE size='L'
--? revenue by category
SELECT sum(price) FROM pizzaplace GROUP BY type
--? Average price of a veggie pizza
SELECT avg(price) FROM pizzaplace WHERE type='veggie'
--? hawaiians sold in november
SELECT count(*) FROM pizzaplace WHERE name='hawaiian' AND date LIKE '2015-11%'
--? pizzas sold by size
SELECT count(*) FROM pizzaplace GROUP BY size
--? What did we ring up on Christmas Eve?
SELECT sum(price) FROM pizzaplace WHERE date='2015-12-24'
--? what's our average ticket?
SELECT sum(price)/count(DISTINCT id) FROM pizzaplace
--? What time of day is the rush?
/*first*/ SELECT hour(time::TIME) FROM pizzaplace GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT hour(time::TIME) FROM pizzaplace GROUP BY 1 ORDER BY count(DISTINCT id) DESC
--? which pie is hardly moving?
/*first*/ SELECT name FROM pizzaplace GROUP BY 1 ORDER BY count(*)
--? how much do we take on a typical day
SELECT sum(price)/count(DISTINCT date) FROM pizzaplace
SELECT median(s) FROM (SELECT sum(price) s FROM pizzaplace GROUP BY date)
--? What share of revenue is from the classic range?
/*among*/ SELECT sum(price) FILTER(type='classic')/sum(price) FROM pizzaplace
--? pizzas per order
SELECT count(*)/count(DISTINCT id) FROM pizzaplace
--? what percent of pizzas sold are smalls
/*among*/ SELECT avg((size='S')::INT) FROM pizzaplace
--? monthly sales trend
SELECT sum(price) FROM pizzaplace GROUP BY left(date,7)
--? Did we make more money in November than October?
/*among*/ SELECT sum(price) FROM pizzaplace WHERE left(date,7) IN ('2015-10','2015-11') GROUP BY left(date,7)
/*among*/ SELECT sum(price) FILTER(date LIKE '2015-11%')-sum(price) FILTER(date LIKE '2015-10%') FROM pizzaplace
--? veggie vs supreme, number sold
/*among*/ SELECT count(*) FROM pizzaplace WHERE type IN ('veggie','supreme') GROUP BY type
--? Top 5 pizzas by revenue
SELECT name FROM pizzaplace GROUP BY 1 ORDER BY sum(price) DESC LIMIT 5
SELECT name,sum(price) FROM pizzaplace GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? Which date had our highest sales?
/*first*/ SELECT date FROM pizzaplace GROUP BY 1 ORDER BY sum(price) DESC
--? Sales last month >> split by size
SELECT sum(price) FROM pizzaplace WHERE date>='2015-12-01' GROUP BY size
--? How many orders did we have in October? >> and September?
SELECT count(DISTINCT id) FROM pizzaplace WHERE date LIKE '2015-09%'
--? how many large pizzas did we sell >> what did they bring in?
SELECT sum(price) FROM pizzaplace WHERE size='L'
--? What's our margin on the hawaiian?
--? how many orders were delivery vs pickup
