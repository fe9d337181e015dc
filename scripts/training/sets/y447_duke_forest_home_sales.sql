-- today: 2020-12-01
-- weight: 3
CREATE TABLE home_sales AS SELECT * FROM rdataset('openintro/duke_forest');
--? What's the median sale price?
SELECT median(price) FROM home_sales
--? Average price by number of bedrooms
SELECT avg(price) FROM home_sales GROUP BY bed
--? How many homes sold for over $700,000?
SELECT count(*) FROM home_sales WHERE price>700000
--? average lot size
SELECT avg(lot) FROM home_sales
--? How many houses were built before 1960?
SELECT count(*) FROM home_sales WHERE year_built<1960
--? Average area of 4 bedroom homes
SELECT avg(area) FROM home_sales WHERE bed=4
--? How many have at least 3 bathrooms?
SELECT count(*) FROM home_sales WHERE bath>=3
--? How many places have central air?
SELECT count(*) FROM home_sales WHERE cooling='central'
--? What did 1616 Pinecrest Rd go for?
SELECT price FROM home_sales WHERE address LIKE '1616 Pinecrest%'
--? What's the typical square footage?
SELECT avg(area) FROM home_sales
SELECT median(area) FROM home_sales
--? Which is the oldest house?
/*first*/ SELECT address FROM home_sales GROUP BY 1 ORDER BY min(year_built)
--? How many sit on more than an acre?
SELECT count(*) FROM home_sales WHERE lot>1
--? Average price per square foot
/*among*/ SELECT avg(price/area) FROM home_sales
/*among*/ SELECT sum(price)/sum(area) FROM home_sales
--? What share of homes have a garage?
/*among*/ SELECT avg((parking ILIKE '%garage%')::INT) FROM home_sales
--? Percent of sales under $400,000
/*among*/ SELECT avg((price<400000)::INT) FROM home_sales
--? Do homes with central cooling sell for more?
/*among*/ SELECT avg(price) FROM home_sales GROUP BY cooling
/*among*/ SELECT median(price) FROM home_sales GROUP BY cooling
--? 3 bed vs 5 bed average area
/*among*/ SELECT avg(area) FROM home_sales WHERE bed IN (3,5) GROUP BY bed
--? Are houses built after 1980 pricier than older ones?
/*among*/ SELECT avg(price) FROM home_sales GROUP BY year_built>1980
/*among*/ SELECT median(price) FROM home_sales GROUP BY year_built>1980
--? Five most expensive homes
SELECT address FROM home_sales ORDER BY price DESC LIMIT 5
--? What's the most common heating?
/*first*/ SELECT heating FROM home_sales GROUP BY 1 ORDER BY count(*) DESC
--? What's the median sale price? >> for 3 bedroom homes
SELECT median(price) FROM home_sales WHERE bed=3
--? How many houses were built before 1960? >> what's their average price?
SELECT avg(price) FROM home_sales WHERE year_built<1960
--? How many homes sold for over $700,000? >> and over $1 million?
SELECT count(*) FROM home_sales WHERE price>1000000
--? Average days on market
--? Which agent sold the most homes?
