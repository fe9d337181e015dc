-- today: 1987-10-05
-- weight: 3
CREATE TABLE house_sales AS SELECT * FROM rdataset('AER/HousePrices');
--? How many houses did we sell?
SELECT count(*) FROM house_sales
--? average price by number of bedrooms
SELECT avg(price) FROM house_sales GROUP BY bedrooms
--? What's the median price?
SELECT median(price) FROM house_sales
--? How many 3 bedroom houses have a driveway?
SELECT count(*) FROM house_sales WHERE bedrooms=3 AND driveway='yes'
--? average lot size for houses over 100k
SELECT avg(lotsize) FROM house_sales WHERE price>100000
--? Total value of sales with gas heating
SELECT sum(price) FROM house_sales WHERE gasheat='yes'
--? houses with at least 2 bathrooms, how many
SELECT count(*) FROM house_sales WHERE bathrooms>=2
--? What does a bungalow go for?
SELECT avg(price) FROM house_sales WHERE stories=1
SELECT median(price) FROM house_sales WHERE stories=1
--? how many places have AC
SELECT count(*) FROM house_sales WHERE aircon='yes'
--? How big is the typical plot?
SELECT avg(lotsize) FROM house_sales
SELECT median(lotsize) FROM house_sales
--? what do homes in the sought-after part of town fetch
SELECT avg(price) FROM house_sales WHERE prefer='yes'
SELECT median(price) FROM house_sales WHERE prefer='yes'
--? How much did we shift in total, in dollars?
SELECT sum(price) FROM house_sales
--? What share have a full basement?
/*among*/ SELECT avg((fullbase='yes')::INT) FROM house_sales
--? price per square foot of lot
/*among*/ SELECT sum(price)/sum(lotsize) FROM house_sales
/*among*/ SELECT avg(price/lotsize) FROM house_sales
--? What percent of houses have no garage?
/*among*/ SELECT avg((garage=0)::INT) FROM house_sales
--? Do houses with air conditioning sell for more?
/*among*/ SELECT avg(price) FROM house_sales GROUP BY aircon
/*among*/ SELECT median(price) FROM house_sales GROUP BY aircon
--? 3 bed vs 4 bed average price
/*among*/ SELECT avg(price) FROM house_sales WHERE bedrooms IN (3,4) GROUP BY bedrooms
/*among*/ SELECT avg(price) FILTER (bedrooms=4)-avg(price) FILTER (bedrooms=3) FROM house_sales
--? Are lots bigger with a driveway or without?
/*among*/ SELECT avg(lotsize) FROM house_sales GROUP BY driveway
/*among*/ SELECT median(lotsize) FROM house_sales GROUP BY driveway
--? What was our most expensive sale?
/*first*/ SELECT price FROM house_sales ORDER BY price DESC
--? 2 largest lots
SELECT lotsize FROM house_sales ORDER BY lotsize DESC LIMIT 2
--? What's the median price? >> for two-story houses
SELECT median(price) FROM house_sales WHERE stories=2
--? average price by number of bedrooms >> by bathrooms instead
SELECT avg(price) FROM house_sales GROUP BY bathrooms
--? How many 3 bedroom houses have a driveway? >> what's their average price?
SELECT avg(price) FROM house_sales WHERE bedrooms=3 AND driveway='yes'
--? How long do houses stay on the market?
--? average price of houses with a pool
