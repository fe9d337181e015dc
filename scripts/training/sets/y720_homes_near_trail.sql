-- today: 2014-12-15
-- weight: 3
CREATE TABLE RailsTrails AS SELECT * FROM rdataset('Stat2Data/RailsTrails');
--? Average house price in 2014
SELECT avg(Price2014) FROM RailsTrails
SELECT avg(Price2014)*1000 FROM RailsTrails
--? How many homes have 3 bedrooms?
SELECT count(*) FROM RailsTrails WHERE Bedrooms=3
--? average 2014 price by zip code
SELECT avg(Price2014) FROM RailsTrails GROUP BY Zip
SELECT avg(Price2014)*1000 FROM RailsTrails GROUP BY Zip
--? median square footage
SELECT median(SquareFeet) FROM RailsTrails
SELECT median(SquareFeet)*1000 FROM RailsTrails
--? How many houses on Ryan Road?
SELECT count(*) FROM RailsTrails WHERE StreetName='Ryan Road'
--? average walk score for homes with a garage
SELECT avg(WalkScore) FROM RailsTrails WHERE GarageGroup='yes'
--? what was house 12 worth in 2007
SELECT Price2007 FROM RailsTrails WHERE HouseNum=12
SELECT Price2007*1000 FROM RailsTrails WHERE HouseNum=12
--? number of homes by full bathrooms
SELECT count(*) FROM RailsTrails GROUP BY NumFullBaths
--? How big is the average lot?
SELECT avg(Acre) FROM RailsTrails
--? how far is the typical home from the trail
SELECT avg(Distance) FROM RailsTrails
SELECT median(Distance) FROM RailsTrails
--? How many properties have lost value since 1998?
SELECT count(*) FROM RailsTrails WHERE Diff2014<0
SELECT count(*) FROM RailsTrails WHERE Price2014<Price1998
--? How good is Laurel Park for cyclists?
SELECT avg(BikeScore) FROM RailsTrails WHERE StreetName='Laurel Park'
--? What percent of homes have no garage?
/*among*/ SELECT avg((GarageGroup='no')::INT) FROM RailsTrails
--? share of houses with 4 or more bedrooms
/*among*/ SELECT avg((Bedrooms>=4)::INT) FROM RailsTrails
--? 2014 price per square foot
/*among*/ SELECT sum(Price2014)/sum(SquareFeet) FROM RailsTrails
/*among*/ SELECT avg(Price2014/SquareFeet) FROM RailsTrails
--? Are homes closer to the trail worth more than those farther away?
/*among*/ SELECT avg(Price2014) FROM RailsTrails GROUP BY DistGroup
/*among*/ SELECT avg(Price2014)*1000 FROM RailsTrails GROUP BY DistGroup
/*among*/ SELECT median(Price2014) FROM RailsTrails GROUP BY DistGroup
--? average price 2007 vs 2011
/*among*/ SELECT avg(Price2007),avg(Price2011) FROM RailsTrails
/*among*/ SELECT avg(Adj2007),avg(Adj2011) FROM RailsTrails
/*among*/ SELECT avg(Price2007)*1000,avg(Price2011)*1000 FROM RailsTrails
--? How much did the average price rise from 1998 to 2014?
/*among*/ SELECT avg(Price2014-Price1998) FROM RailsTrails
/*among*/ SELECT avg(Price2014),avg(Price1998) FROM RailsTrails
/*among*/ SELECT avg(Price2014)/avg(Price1998)-1 FROM RailsTrails
/*among*/ SELECT avg(Diff2014) FROM RailsTrails
/*among*/ SELECT avg(PctChange) FROM RailsTrails
--? 5 most expensive homes in 2014
SELECT HouseNum FROM RailsTrails ORDER BY Price2014 DESC LIMIT 5
SELECT StreetNum,StreetName FROM RailsTrails ORDER BY Price2014 DESC LIMIT 5
--? Which house had the biggest percent gain?
/*first*/ SELECT HouseNum FROM RailsTrails ORDER BY PctChange DESC
/*first*/ SELECT StreetNum,StreetName FROM RailsTrails ORDER BY PctChange DESC
--? Average house price in 2014 >> and in 1998?
SELECT avg(Price1998) FROM RailsTrails
SELECT avg(Price1998)*1000 FROM RailsTrails
--? How many homes have 3 bedrooms? >> only in zip 1060
SELECT count(*) FROM RailsTrails WHERE Bedrooms=3 AND Zip=1060
--? average walk score for homes with a garage >> and without one?
SELECT avg(WalkScore) FROM RailsTrails WHERE GarageGroup='no'
--? What's the average property tax?
--? how many homes were built before 1950
