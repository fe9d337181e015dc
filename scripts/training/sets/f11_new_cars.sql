-- today: 1994-01-15
-- offers: false
CREATE TABLE cars AS SELECT * REPLACE (coalesce(AirBags,'None') AS AirBags) FROM rdataset('MASS/Cars93');
--? average price by type of car
SELECT avg(Price) FROM cars GROUP BY Type
--? how many models does ford have
SELECT count(*) FROM cars WHERE Manufacturer='Ford'
--? horsepower of the Mazda RX-7
SELECT Horsepower FROM cars WHERE Make='Mazda RX-7'
--? list all the vans
SELECT Make FROM cars WHERE Type='Van'
SELECT Model FROM cars WHERE Type='Van'
--? count of cars by drivetrain
SELECT count(*) FROM cars GROUP BY DriveTrain
--? avg highway mpg for small cars
SELECT avg("MPG.highway") FROM cars WHERE Type='Small'
--? how many have more than 200 hp
SELECT count(*) FROM cars WHERE Horsepower>200
--? median weight of midsize cars
SELECT median(Weight) FROM cars WHERE Type='Midsize'
--? which car is the most economical around town
/*first*/ SELECT Make FROM cars ORDER BY "MPG.city" DESC
/*first*/ SELECT Model FROM cars ORDER BY "MPG.city" DESC
--? what can I get that seats 7 or more
SELECT Make FROM cars WHERE Passengers>=7
SELECT Model FROM cars WHERE Passengers>=7
--? how many come with a stick shift
SELECT count(*) FROM cars WHERE "Man.trans.avail"='Yes'
--? how big is the trunk on the Camry
SELECT "Luggage.room" FROM cars WHERE Model='Camry'
--? how many imports are there
SELECT count(*) FROM cars WHERE Origin='non-USA'
--? cheapest sports car
/*first*/ SELECT Make FROM cars WHERE Type='Sporty' ORDER BY Price
/*first*/ SELECT Model FROM cars WHERE Type='Sporty' ORDER BY Price
--? what percent have no airbags
/*among*/ SELECT avg((AirBags='None')::INT) FROM cars
--? share of american cars that are front wheel drive
/*among*/ SELECT avg((DriveTrain='Front')::INT) FROM cars WHERE Origin='USA'
--? best power to weight ratio
/*first*/ SELECT Make FROM cars ORDER BY Horsepower/Weight DESC
/*first*/ SELECT Model FROM cars ORDER BY Horsepower/Weight DESC
--? what proportion get at least 30 mpg on the highway
/*among*/ SELECT avg(("MPG.highway">=30)::INT) FROM cars
--? are foreign cars pricier than domestic
/*among*/ SELECT avg(Price) FROM cars GROUP BY Origin
--? city vs highway mileage on average
/*among*/ SELECT avg("MPG.city"), avg("MPG.highway") FROM cars
--? which is heavier, the Accord or the Taurus
/*among*/ SELECT Weight FROM cars WHERE Model IN ('Accord','Taurus')
--? 3 most expensive cars
SELECT Make FROM cars ORDER BY Price DESC LIMIT 3
SELECT Model FROM cars ORDER BY Price DESC LIMIT 3
--? which brand has the highest average horsepower
/*first*/ SELECT Manufacturer FROM cars GROUP BY 1 ORDER BY avg(Horsepower) DESC
--? car with the largest gas tank
/*first*/ SELECT Make FROM cars ORDER BY "Fuel.tank.capacity" DESC
/*first*/ SELECT Model FROM cars ORDER BY "Fuel.tank.capacity" DESC
--? how does city mpg vary with number of cylinders
SELECT avg("MPG.city") FROM cars GROUP BY Cylinders
--? average engine size of large cars >> compacts?
SELECT avg(EngineSize) FROM cars WHERE Type='Compact'
--? how many 4WD models >> which ones
SELECT Make FROM cars WHERE DriveTrain='4WD'
SELECT Model FROM cars WHERE DriveTrain='4WD'
--? average length by type >> US makes only
SELECT avg(Length) FROM cars WHERE Origin='USA' GROUP BY Type
--? which model sold the most units
--? fastest 0-60 time
