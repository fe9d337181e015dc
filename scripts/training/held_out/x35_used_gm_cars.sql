-- today: 2006-01-15
CREATE TABLE used_cars AS FROM rdataset('modeldata/car_prices');
--? How many cars do we have?
SELECT count(*) FROM used_cars
--? Average price of a Cadillac
SELECT avg(Price) FROM used_cars WHERE Cadillac=1
--? average price by number of cylinders
SELECT avg(Price) FROM used_cars GROUP BY Cylinder
--? How many cars are under $15,000?
SELECT count(*) FROM used_cars WHERE Price<15000
--? sedans with leather
SELECT count(*) FROM used_cars WHERE sedan=1 AND Leather=1
--? What's the average mileage?
SELECT avg(Mileage) FROM used_cars
--? how many 2 door cars
SELECT count(*) FROM used_cars WHERE Doors=2
--? What's the whole lot worth?
SELECT sum(Price) FROM used_cars
--? how many ragtops have we got
SELECT count(*) FROM used_cars WHERE convertible=1
--? What does a V8 go for?
SELECT avg(Price) FROM used_cars WHERE Cylinder=8
SELECT median(Price) FROM used_cars WHERE Cylinder=8
--? How many have less than 10k on the clock?
SELECT count(*) FROM used_cars WHERE Mileage<10000
--? what's the cheapest we can do an estate for
SELECT min(Price) FROM used_cars WHERE wagon=1
/*first*/ SELECT Price FROM used_cars WHERE wagon=1 ORDER BY 1
--? What percent have cruise control?
/*among*/ SELECT avg(Cruise) FROM used_cars
--? Saab share of total value
/*among*/ SELECT sum(Price*Saab)/sum(Price) FROM used_cars
--? what share of Chevys are hatchbacks
/*among*/ SELECT avg(hatchback) FROM used_cars WHERE Chevy=1
--? Do cars with leather cost more?
/*among*/ SELECT avg(Price) FROM used_cars GROUP BY Leather
/*among*/ SELECT avg(Price) FILTER(Leather=1)-avg(Price) FILTER(Leather=0) FROM used_cars
--? Buick vs Pontiac average price
/*among*/ SELECT avg(Price) FROM used_cars WHERE Buick+Pontiac=1 GROUP BY Buick
--? Is mileage higher on 4 door than 2 door cars?
/*among*/ SELECT avg(Mileage) FROM used_cars GROUP BY Doors
--? 5 most expensive cars
SELECT Price FROM used_cars ORDER BY 1 DESC LIMIT 5
--? Which make do we have most of?
/*first*/ SELECT CASE WHEN Buick=1 THEN 'Buick' WHEN Cadillac=1 THEN 'Cadillac' WHEN Chevy=1 THEN 'Chevy' WHEN Pontiac=1 THEN 'Pontiac' WHEN Saab=1 THEN 'Saab' ELSE 'Saturn' END FROM used_cars GROUP BY 1 ORDER BY count(*) DESC
--? Average price of a Cadillac >> and a Saturn?
SELECT avg(Price) FROM used_cars WHERE Saturn=1
--? How many cars are under $15,000? >> with cruise control
SELECT count(*) FROM used_cars WHERE Price<15000 AND Cruise=1
--? average price by number of cylinders >> mileage instead
SELECT avg(Mileage) FROM used_cars GROUP BY Cylinder
--? How many red cars do we have?
--? average days on the lot
