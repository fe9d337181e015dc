-- today: 2008-05-28
CREATE TABLE home_sales AS FROM rdataset('modeldata/Sacramento');
--? average sale price
SELECT avg(price) FROM home_sales
--? How many condos sold?
SELECT count(*) FROM home_sales WHERE type='Condo'
--? median price in Elk Grove
SELECT median(price) FROM home_sales WHERE city='ELK_GROVE'
--? Average price by number of bedrooms
SELECT avg(price) FROM home_sales GROUP BY beds
--? how many homes sold for over 500k
SELECT count(*) FROM home_sales WHERE price>500000
--? total sales value in Roseville
SELECT sum(price) FROM home_sales WHERE city='ROSEVILLE'
--? number of 3 bed 2 bath homes
SELECT count(*) FROM home_sales WHERE beds=3 AND baths=2
--? How big is a typical place in Folsom?
SELECT avg(sqft) FROM home_sales WHERE city='FOLSOM'
SELECT median(sqft) FROM home_sales WHERE city='FOLSOM'
--? what does a two-bedroom go for?
SELECT avg(price) FROM home_sales WHERE beds=2
SELECT median(price) FROM home_sales WHERE beds=2
--? Which town is the priciest?
/*first*/ SELECT city FROM home_sales GROUP BY 1 ORDER BY avg(price) DESC
/*first*/ SELECT city FROM home_sales GROUP BY 1 ORDER BY median(price) DESC
--? what's the least anyone paid
SELECT min(price) FROM home_sales
/*first*/ SELECT price FROM home_sales ORDER BY price
--? how many deals closed in Antelope
SELECT count(*) FROM home_sales WHERE city='ANTELOPE'
--? price per square foot by property type
SELECT sum(price)/sum(sqft) FROM home_sales GROUP BY type
SELECT avg(price/sqft) FROM home_sales GROUP BY type
--? What share of homes sold were in Sacramento itself?
/*among*/ SELECT avg((city='SACRAMENTO')::INT) FROM home_sales
--? percent of homes with 4 or more bedrooms
/*among*/ SELECT avg((beds>=4)::INT) FROM home_sales
--? Are condos cheaper than residential homes?
/*among*/ SELECT avg(price) FROM home_sales WHERE type IN ('Condo','Residential') GROUP BY type
/*among*/ SELECT median(price) FROM home_sales WHERE type IN ('Condo','Residential') GROUP BY type
--? Roseville vs Elk Grove average price
/*among*/ SELECT avg(price) FROM home_sales WHERE city IN ('ROSEVILLE','ELK_GROVE') GROUP BY city
--? How much more does a 4 bed cost than a 3 bed on average?
/*among*/ SELECT avg(price) FROM home_sales WHERE beds IN (3,4) GROUP BY beds
/*among*/ SELECT avg(price) FILTER(beds=4)-avg(price) FILTER(beds=3) FROM home_sales
--? top 3 cities by homes sold
SELECT city FROM home_sales GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which zip code had the most sales?
/*first*/ SELECT zip FROM home_sales GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT zip FROM home_sales GROUP BY 1 ORDER BY sum(price) DESC
--? median price in Elk Grove >> and Citrus Heights?
SELECT median(price) FROM home_sales WHERE city='CITRUS_HEIGHTS'
--? how many homes sold for over 500k >> by city
SELECT count(*) FROM home_sales WHERE price>500000 GROUP BY city
--? How many condos sold? >> what was their average size?
SELECT avg(sqft) FROM home_sales WHERE type='Condo'
--? average days on market
--? How many homes have a pool?
