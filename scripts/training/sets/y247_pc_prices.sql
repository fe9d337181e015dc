-- today: 1995-12-05
-- weight: 3
CREATE TABLE pc_price_list AS SELECT * FROM rdataset('Ecdat/Computers');
--? What's the average price of a PC?
SELECT avg(price) FROM pc_price_list
--? average price by screen size
SELECT avg(price) FROM pc_price_list GROUP BY screen
--? How many listings have 16 MB of RAM?
SELECT count(*) FROM pc_price_list WHERE ram=16
--? how many are under $1,500
SELECT count(*) FROM pc_price_list WHERE price<1500
--? Average price for premium machines with a CD drive
SELECT avg(price) FROM pc_price_list WHERE premium='yes' AND cd='yes'
--? count by speed
SELECT count(*) FROM pc_price_list GROUP BY speed
--? Cheapest price with a 17 inch screen
SELECT min(price) FROM pc_price_list WHERE screen=17
--? How much memory does the typical machine have?
SELECT avg(ram) FROM pc_price_list
SELECT median(ram) FROM pc_price_list
SELECT mode(ram) FROM pc_price_list
--? what does a 100 MHz box go for
SELECT avg(price) FROM pc_price_list WHERE speed=100
SELECT median(price) FROM pc_price_list WHERE speed=100
--? What's the biggest disk on offer?
SELECT max(hd) FROM pc_price_list
--? how many no-name clones are listed
SELECT count(*) FROM pc_price_list WHERE premium='no'
--? What's the most common monitor?
/*first*/ SELECT screen FROM pc_price_list GROUP BY 1 ORDER BY count(*) DESC
--? What share come with a CD-ROM?
/*among*/ SELECT avg((cd='yes')::INT) FROM pc_price_list
--? percent of premium PCs with a multimedia kit
/*among*/ SELECT avg((multi='yes')::INT) FROM pc_price_list WHERE premium='yes'
--? What fraction cost more than 3000?
/*among*/ SELECT avg((price>3000)::INT) FROM pc_price_list
--? Are premium brands more expensive than the others?
/*among*/ SELECT avg(price) FROM pc_price_list GROUP BY premium
/*among*/ SELECT median(price) FROM pc_price_list GROUP BY premium
--? price of 8 MB vs 4 MB RAM
/*among*/ SELECT avg(price) FROM pc_price_list WHERE ram IN (4,8) GROUP BY ram
/*among*/ SELECT avg(price) FILTER (ram=8)-avg(price) FILTER (ram=4) FROM pc_price_list
--? How has the average price moved over time?
SELECT avg(price) FROM pc_price_list GROUP BY trend
/*among*/ SELECT avg(price) FROM pc_price_list WHERE trend IN (1,35) GROUP BY trend
--? Which speed has the highest average price?
/*first*/ SELECT speed FROM pc_price_list GROUP BY 1 ORDER BY avg(price) DESC
--? 3 most common RAM sizes
SELECT ram FROM pc_price_list GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? How many listings have 16 MB of RAM? >> and 32?
SELECT count(*) FROM pc_price_list WHERE ram=32
--? average price by screen size >> only those with a CD
SELECT avg(price) FROM pc_price_list WHERE cd='yes' GROUP BY screen
--? how many are under $1,500 >> break that down by RAM
SELECT count(*) FROM pc_price_list WHERE price<1500 GROUP BY ram
--? What's our margin on premium machines?
--? average price of a Dell
