-- today: 2007-01-15
-- offers: false
CREATE TABLE houses AS FROM rdataset('mosaicData/SaratogaHouses');
--? median house price
SELECT median(price) FROM houses
--? average price by number of bedrooms
SELECT avg(price) FROM houses GROUP BY bedrooms
--? how many are waterfront
SELECT count(*) FROM houses WHERE waterfront='Yes'
--? count of homes by heating type
SELECT count(*) FROM houses GROUP BY heating
--? how many 4 bed houses under 200k
SELECT count(*) FROM houses WHERE bedrooms=4 AND price<200000
--? total land value
SELECT sum(landValue) FROM houses
--? average lot size for houses on septic
SELECT avg(lotSize) FROM houses WHERE sewer='septic'
--? homes with 3 or more bathrooms and a fireplace, how many
SELECT count(*) FROM houses WHERE bathrooms>=3 AND fireplaces>0
--? what does a new build go for
SELECT avg(price) FROM houses WHERE newConstruction='Yes'
SELECT median(price) FROM houses WHERE newConstruction='Yes'
--? how big is the typical 3 bedroom
SELECT avg(livingArea) FROM houses WHERE bedrooms=3
SELECT median(livingArea) FROM houses WHERE bedrooms=3
--? how many places are over a century old
SELECT count(*) FROM houses WHERE age>100
--? what's the least I could pay for something on the water
SELECT min(price) FROM houses WHERE waterfront='Yes'
--? how many have no AC
SELECT count(*) FROM houses WHERE centralAir='No'
--? how many sit on more than 2 acres
SELECT count(*) FROM houses WHERE lotSize>2
--? price per square foot
SELECT sum(price)/sum(livingArea) FROM houses
SELECT avg(price/livingArea) FROM houses
--? what percent of homes burn oil
/*among*/ SELECT avg((fuel='oil')::INT) FROM houses
--? share of new construction that has central air
/*among*/ SELECT avg((centralAir='Yes')::INT) FROM houses WHERE newConstruction='Yes'
--? land value as a share of price
/*among*/ SELECT sum(landValue)/sum(price) FROM houses
/*among*/ SELECT avg(landValue/price) FROM houses
--? do houses with a fireplace sell for more than those without
/*among*/ SELECT avg(price) FROM houses GROUP BY fireplaces>0
/*among*/ SELECT median(price) FROM houses GROUP BY fireplaces>0
--? are oil homes older than gas homes
/*among*/ SELECT avg(age) FROM houses WHERE fuel IN ('oil','gas') GROUP BY fuel
--? waterfront vs not, avg price
/*among*/ SELECT avg(price) FROM houses GROUP BY waterfront
--? which fuel type has the priciest homes
/*first*/ SELECT fuel FROM houses GROUP BY 1 ORDER BY avg(price) DESC
--? most common number of bedrooms
/*first*/ SELECT bedrooms FROM houses GROUP BY 1 ORDER BY count(*) DESC
--? what are the 5 highest prices
SELECT price FROM houses ORDER BY price DESC LIMIT 5
--? number of houses in each 100k price band
SELECT count(*) FROM houses GROUP BY price//100000
--? average price of a 2 bedroom >> with central air?
SELECT avg(price) FROM houses WHERE bedrooms=2 AND centralAir='Yes'
--? how many homes cost over 400,000 >> what's their average living area
SELECT avg(livingArea) FROM houses WHERE price>400000
--? average age by sewer type >> by heating instead
SELECT avg(age) FROM houses GROUP BY heating
--? how many have a garage
--? average days on market
