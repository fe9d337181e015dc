-- today: 2008-06-01
-- offers: false
CREATE TABLE home_sales AS FROM rdataset('modeldata/Sacramento');
--? median price in Elk Grove
SELECT median(price) FROM home_sales WHERE city='ELK_GROVE'
--? how many condos sold
SELECT count(*) FROM home_sales WHERE type='Condo'
--? average price by number of bedrooms
SELECT avg(price) FROM home_sales GROUP BY beds
--? total sales value in roseville
SELECT sum(price) FROM home_sales WHERE city='ROSEVILLE'
--? number of sales in 95823
SELECT count(*) FROM home_sales WHERE zip='z95823'
--? 3 bed 2 bath homes under 200k - how many?
SELECT count(*) FROM home_sales WHERE beds=3 AND baths=2 AND price<200000
--? avg square footage per property type
SELECT avg(sqft) FROM home_sales GROUP BY type
--? how many zip codes are covered
SELECT count(DISTINCT zip) FROM home_sales
--? what does a four bedroom go for in Folsom
SELECT avg(price) FROM home_sales WHERE beds=4 AND city='FOLSOM'
SELECT median(price) FROM home_sales WHERE beds=4 AND city='FOLSOM'
--? what's the least anyone paid in Antelope
SELECT min(price) FROM home_sales WHERE city='ANTELOPE'
--? how big are the homes in el dorado hills
SELECT avg(sqft) FROM home_sales WHERE city='EL_DORADO_HILLS'
SELECT median(sqft) FROM home_sales WHERE city='EL_DORADO_HILLS'
--? how many places fetched more than half a million
SELECT count(*) FROM home_sales WHERE price>500000
--? which town was busiest apart from Sacramento itself
/*first*/ SELECT city FROM home_sales WHERE city<>'SACRAMENTO' GROUP BY 1 ORDER BY count(*) DESC
--? what did the largest house sell for
/*first*/ SELECT price FROM home_sales ORDER BY sqft DESC
--? price per square foot by type
SELECT avg(price/sqft) FROM home_sales GROUP BY type
SELECT sum(price)/sum(sqft) FROM home_sales GROUP BY type
--? what share of sales were in the city of Sacramento
/*among*/ SELECT avg((city='SACRAMENTO')::INT) FROM home_sales
--? percent of homes with at least 3 bathrooms
/*among*/ SELECT avg((baths>=3)::INT) FROM home_sales
--? multi family as a proportion of dollar volume
/*among*/ SELECT sum(price) FILTER (type='Multi_Family')/sum(price) FROM home_sales
--? is rocklin pricier than lincoln
/*among*/ SELECT avg(price) FROM home_sales WHERE city IN ('ROCKLIN','LINCOLN') GROUP BY city
/*among*/ SELECT median(price) FROM home_sales WHERE city IN ('ROCKLIN','LINCOLN') GROUP BY city
--? how much more does a 4 bed cost than a 3 bed on average
/*among*/ SELECT avg(price) FROM home_sales WHERE beds IN (3,4) GROUP BY beds
/*among*/ SELECT avg(price) FILTER (beds=4)-avg(price) FILTER (beds=3) FROM home_sales
--? galt vs carmichael, homes sold
/*among*/ SELECT count(*) FROM home_sales WHERE city IN ('GALT','CARMICHAEL') GROUP BY city
--? 5 most expensive cities on average, with at least 10 sales
SELECT city FROM home_sales GROUP BY 1 HAVING count(*)>=10 ORDER BY avg(price) DESC LIMIT 5
--? zip with the most sales
/*first*/ SELECT zip FROM home_sales GROUP BY 1 ORDER BY count(*) DESC
--? where was the top sale
/*first*/ SELECT city FROM home_sales ORDER BY price DESC
--? count of sales in 100k price bands
SELECT count(*) FROM home_sales GROUP BY price//100000
--? average price in citrus heights >> what about Rancho Cordova
SELECT avg(price) FROM home_sales WHERE city='RANCHO_CORDOVA'
--? how many homes are over 3000 sq ft >> their average price?
SELECT avg(price) FROM home_sales WHERE sqft>3000
--? median price by type >> Sacramento city only
SELECT median(price) FROM home_sales WHERE city='SACRAMENTO' GROUP BY type
--? average days on market
--? how many sold above asking
