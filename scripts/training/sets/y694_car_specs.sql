-- today: 1979-04-15
-- weight: 3
CREATE TABLE auto AS FROM rdataset('causaldata/auto');
--? How many cars do we list?
SELECT count(*) FROM auto
--? Average price
SELECT avg(price) FROM auto
--? average mpg of foreign cars
SELECT avg(mpg) FROM auto WHERE "foreign"=1
--? How much is the Honda Civic?
SELECT price FROM auto WHERE make='Honda Civic'
--? How many cars cost under 5000?
SELECT count(*) FROM auto WHERE price<5000
--? number of cars by repair record
SELECT count(*) FROM auto GROUP BY rep78
SELECT count(*) FROM auto WHERE rep78 IS NOT NULL GROUP BY rep78
--? How many Buicks are there?
SELECT count(*) FROM auto WHERE make LIKE 'Buick%'
--? Average weight of domestic cars
SELECT avg(weight) FROM auto WHERE "foreign"=0
--? Which car is easiest on gas?
/*first*/ SELECT make FROM auto ORDER BY mpg DESC
--? What's our cheapest ride?
/*first*/ SELECT make FROM auto ORDER BY price
--? how many imports do we have?
SELECT count(*) FROM auto WHERE "foreign"=1
--? Which one has the biggest engine?
/*first*/ SELECT make FROM auto ORDER BY displacement DESC
--? What share of the cars are foreign?
/*among*/ SELECT avg("foreign") FROM auto
--? percent of cars that get over 25 mpg
/*among*/ SELECT avg((mpg>25)::INT) FROM auto
--? Price per pound for the Ford Mustang
/*among*/ SELECT price/weight FROM auto WHERE make='Ford Mustang'
--? Are foreign cars more expensive than domestic?
/*among*/ SELECT (SELECT avg(price) FROM auto WHERE "foreign"=1), (SELECT avg(price) FROM auto WHERE "foreign"=0)
/*among*/ SELECT (SELECT avg(price) FROM auto WHERE "foreign"=1)-(SELECT avg(price) FROM auto WHERE "foreign"=0)
--? Honda Accord vs Toyota Corolla mileage
/*among*/ SELECT (SELECT mpg FROM auto WHERE make='Toyota Corolla'), (SELECT mpg FROM auto WHERE make='Honda Accord')
/*among*/ SELECT (SELECT mpg FROM auto WHERE make='Toyota Corolla')-(SELECT mpg FROM auto WHERE make='Honda Accord')
--? compare trunk space for domestic and foreign cars
/*among*/ SELECT (SELECT avg(trunk) FROM auto WHERE "foreign"=0), (SELECT avg(trunk) FROM auto WHERE "foreign"=1)
/*among*/ SELECT (SELECT avg(trunk) FROM auto WHERE "foreign"=0)-(SELECT avg(trunk) FROM auto WHERE "foreign"=1)
--? 5 most expensive cars
SELECT make FROM auto ORDER BY price DESC LIMIT 5
--? Which car is the heaviest?
/*first*/ SELECT make FROM auto ORDER BY weight DESC
--? Average price >> only those over 30 mpg
SELECT avg(price) FROM auto WHERE mpg>30
--? How much is the Honda Civic? >> and the VW Rabbit?
SELECT price FROM auto WHERE make='VW Rabbit'
--? average mpg of foreign cars >> and their length?
SELECT avg(length) FROM auto WHERE "foreign"=1
--? Which car has the most horsepower?
--? How many Mustangs did we sell last year?
