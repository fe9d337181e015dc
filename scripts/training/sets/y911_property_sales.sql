-- today: 2010-08-05
-- weight: 3
-- offers: false
CREATE TABLE ames AS SELECT * FROM rdataset('modeldata/ames');
--? How many houses sold last year?
SELECT count(*) FROM ames WHERE Year_Sold=2009
--? Average sale price
SELECT avg(Sale_Price) FROM ames
--? median price in Gilbert
SELECT median(Sale_Price) FROM ames WHERE Neighborhood='Gilbert'
--? sales by building type
SELECT count(*) FROM ames GROUP BY Bldg_Type
SELECT sum(Sale_Price) FROM ames GROUP BY Bldg_Type
--? How many homes sold in June 2008?
SELECT count(*) FROM ames WHERE Year_Sold=2008 AND Mo_Sold=6
--? average lot size in Stone Brook
SELECT avg(Lot_Area) FROM ames WHERE Neighborhood='Stone_Brook'
--? Total value of sales this year
SELECT sum(Sale_Price) FROM ames WHERE Year_Sold=2010
--? How many houses were built before 1900?
SELECT count(*) FROM ames WHERE Year_Built<1900
--? What does a three-bed go for?
SELECT avg(Sale_Price) FROM ames WHERE Bedroom_AbvGr=3
SELECT median(Sale_Price) FROM ames WHERE Bedroom_AbvGr=3
--? what's the priciest part of town?
/*first*/ SELECT Neighborhood FROM ames GROUP BY Neighborhood ORDER BY avg(Sale_Price) DESC NULLS LAST LIMIT 1
--? How many places have no AC?
SELECT count(*) FROM ames WHERE Central_Air='N'
--? how many have somewhere to swim
SELECT count(*) FROM ames WHERE Pool_Area>0
--? What share of homes have a fireplace?
/*among*/ SELECT avg((Fireplaces>0)::INT) FROM ames
--? price per square foot of living area
/*among*/ SELECT sum(Sale_Price)/sum(Gr_Liv_Area) FROM ames
/*among*/ SELECT avg(Sale_Price/Gr_Liv_Area) FROM ames
--? percent of houses with no garage
/*among*/ SELECT avg((Garage_Type='No_Garage')::INT) FROM ames
--? Average price by year sold
SELECT avg(Sale_Price) FROM ames GROUP BY Year_Sold
--? Did we sell more homes in 2009 than 2008?
/*among*/ SELECT count(*) FROM ames WHERE Year_Sold IN(2008,2009) GROUP BY Year_Sold
/*among*/ SELECT count(*) FILTER(WHERE Year_Sold=2009)-count(*) FILTER(WHERE Year_Sold=2008) FROM ames
--? one story vs two story average price
/*among*/ SELECT avg(Sale_Price) FROM ames WHERE House_Style IN('One_Story','Two_Story') GROUP BY House_Style
--? Top 5 neighborhoods by number of homes sold
SELECT Neighborhood FROM ames GROUP BY Neighborhood ORDER BY count(*) DESC NULLS LAST LIMIT 5
--? Which foundation type has the lowest average price?
/*first*/ SELECT Foundation FROM ames GROUP BY Foundation ORDER BY -avg(Sale_Price) DESC NULLS LAST LIMIT 1
--? How many houses sold last year? >> and 2007?
SELECT count(*) FROM ames WHERE Year_Sold=2007
--? Average sale price >> just duplexes
SELECT avg(Sale_Price) FROM ames WHERE Bldg_Type='Duplex'
--? median price in Gilbert >> what about Somerset
SELECT median(Sale_Price) FROM ames WHERE Neighborhood='Somerset'
--? Average days on the market
--? which agent sold the most?
