-- today: 2015-04-15
CREATE TABLE closings AS FROM rdataset('Stat2Data/GrinnellHouses');
--? How many houses sold last year?
SELECT count(*) FROM closings WHERE YearSold=2014
--? average sale price in 2013
SELECT avg(SalePrice) FROM closings WHERE YearSold=2013
--? Median sale price by bedrooms
SELECT median(SalePrice) FROM closings GROUP BY Bedrooms
--? how many 4 bedroom homes went for over 200k
SELECT count(*) FROM closings WHERE Bedrooms=4 AND SalePrice>200000
--? Average square footage of houses built before 1950
SELECT avg(SquareFeet) FROM closings WHERE YearBuilt<1950
--? number of sales in June 2012
SELECT count(*) FROM closings WHERE YearSold=2012 AND MonthSold=6
--? average lot size
SELECT avg(LotSize) FROM closings
--? What was our dollar volume in 2014?
SELECT sum(SalePrice) FROM closings WHERE YearSold=2014
--? how many went over asking?
SELECT count(*) FROM closings WHERE SalePrice>ListPrice
SELECT count(*) FROM closings WHERE SalePrice>OrigPrice
--? How much do buyers usually knock off?
SELECT avg(ListPrice-SalePrice) FROM closings
SELECT median(ListPrice-SalePrice) FROM closings
SELECT avg(OrigPrice-SalePrice) FROM closings
SELECT 100-avg(SPLPPct) FROM closings
--? which property has the most land
/*first*/ SELECT Address FROM closings ORDER BY LotSize DESC
--? What's the cheapest place we ever closed on?
/*first*/ SELECT Address FROM closings ORDER BY SalePrice
--? What share of sales were under $100,000?
/*among*/ SELECT avg((SalePrice<100000)::INT) FROM closings
--? sale to list ratio in 2010
SELECT avg(SPLPPct) FROM closings WHERE YearSold=2010
SELECT avg(SalePrice/ListPrice) FROM closings WHERE YearSold=2010
SELECT sum(SalePrice)/sum(ListPrice) FROM closings WHERE YearSold=2010
--? percent of homes with 3 bedrooms
/*among*/ SELECT avg((Bedrooms=3)::INT) FROM closings
--? Average sale price by year
SELECT avg(SalePrice) FROM closings GROUP BY YearSold
--? Did we sell more houses in 2013 than 2012?
/*among*/ SELECT count(*) FROM closings WHERE YearSold IN (2012,2013) GROUP BY YearSold
--? average sale price 2 bed vs 3 bed
/*among*/ SELECT avg(SalePrice) FROM closings WHERE Bedrooms IN (2,3) GROUP BY Bedrooms
--? 3 most expensive houses sold
SELECT Address FROM closings ORDER BY SalePrice DESC LIMIT 3
--? In which year did we sell the most homes?
/*first*/ SELECT YearSold FROM closings GROUP BY 1 ORDER BY count(*) DESC
--? How many houses sold last year? >> by month
SELECT count(*) FROM closings WHERE YearSold=2014 GROUP BY MonthSold
--? average sale price in 2013 >> and list price?
SELECT avg(ListPrice) FROM closings WHERE YearSold=2013
--? how many 4 bedroom homes went for over 200k >> 5 bedrooms?
SELECT count(*) FROM closings WHERE Bedrooms=5 AND SalePrice>200000
--? Average days on market
--? which agent sold the most?
