-- today: 2007-01-08
-- weight: 3
CREATE TABLE SaratogaHouses AS FROM rdataset('mosaicData/SaratogaHouses');
--? What's the median house price?
SELECT median(price) FROM SaratogaHouses
--? average price by number of bedrooms
SELECT avg(price) FROM SaratogaHouses GROUP BY bedrooms
--? How many waterfront homes do we have?
SELECT count(*) FROM SaratogaHouses WHERE waterfront='Yes'
--? total land value
SELECT sum(landValue) FROM SaratogaHouses
--? 3 bed houses under 150k, how many
SELECT count(*) FROM SaratogaHouses WHERE bedrooms=3 AND price<150000
--? average lot size for homes on septic
SELECT avg(lotSize) FROM SaratogaHouses WHERE sewer='septic'
--? number of houses by fuel type
SELECT count(*) FROM SaratogaHouses GROUP BY fuel
--? What does a new build go for on average?
SELECT avg(price) FROM SaratogaHouses WHERE newConstruction='Yes'
--? how many places have AC?
SELECT count(*) FROM SaratogaHouses WHERE centralAir='Yes'
--? what's the average square footage?
SELECT avg(livingArea) FROM SaratogaHouses
--? How many homes are more than a century old?
SELECT count(*) FROM SaratogaHouses WHERE age>100
--? how many properties sit on over two acres
SELECT count(*) FROM SaratogaHouses WHERE lotSize>2
--? price per square foot
/*among*/ SELECT sum(price)/sum(livingArea) FROM SaratogaHouses
/*among*/ SELECT avg(price/livingArea) FROM SaratogaHouses
--? What percent of houses have a fireplace?
/*among*/ SELECT avg((fireplaces>0)::INT) FROM SaratogaHouses
--? land value as a share of price
/*among*/ SELECT sum(landValue)/sum(price) FROM SaratogaHouses
/*among*/ SELECT avg(landValue/price) FROM SaratogaHouses
--? How much more do waterfront homes cost than the rest?
/*among*/ SELECT avg(price) FILTER(waterfront='Yes'),avg(price) FILTER(waterfront='No') FROM SaratogaHouses
/*among*/ SELECT avg(price) FILTER(waterfront='Yes')-avg(price) FILTER(waterfront='No') FROM SaratogaHouses
/*among*/ SELECT avg(price) FILTER(waterfront='Yes')/avg(price) FILTER(waterfront='No')-1 FROM SaratogaHouses
--? Are oil heated houses older than gas ones?
/*among*/ SELECT avg(age) FILTER(fuel='oil'),avg(age) FILTER(fuel='gas') FROM SaratogaHouses
--? average living area, 3 bedrooms vs 4
/*among*/ SELECT avg(livingArea) FILTER(bedrooms=3),avg(livingArea) FILTER(bedrooms=4) FROM SaratogaHouses
--? Which heating type has the lowest average price?
/*first*/ SELECT heating FROM SaratogaHouses GROUP BY 1 ORDER BY avg(price)
--? 3 biggest lots
SELECT lotSize FROM SaratogaHouses ORDER BY 1 DESC LIMIT 3
--? How many waterfront homes do we have? >> what's their average price?
SELECT avg(price) FROM SaratogaHouses WHERE waterfront='Yes'
--? average price by number of bedrooms >> only with central air
SELECT avg(price) FROM SaratogaHouses WHERE centralAir='Yes' GROUP BY bedrooms
--? 3 bed houses under 150k, how many >> and 4 bed?
SELECT count(*) FROM SaratogaHouses WHERE bedrooms=4 AND price<150000
--? How long do houses stay on the market?
--? how many have a garage
