-- today: 2015-04-20
-- offers: false
CREATE TABLE house_sales AS SELECT * REPLACE(trim(Address) AS Address) FROM rdataset('Stat2Data/GrinnellHouses');
--? How many houses were sold in 2014?
SELECT count(*) FROM house_sales WHERE YearSold=2014
--? What is the median sale price?
SELECT median(SalePrice) FROM house_sales
--? Show the average sale price by number of bedrooms.
SELECT avg(SalePrice) FROM house_sales GROUP BY Bedrooms
--? What was the total value of sales last year?
SELECT sum(SalePrice) FROM house_sales WHERE YearSold=2014
--? When was 1020 Center St built?
SELECT DISTINCT YearBuilt FROM house_sales WHERE Address='1020 Center St'
--? How many homes sold for more than $300,000?
SELECT count(*) FROM house_sales WHERE SalePrice>300000
--? How many sales closed in June 2012?
SELECT count(*) FROM house_sales WHERE YearSold=2012 AND MonthSold=6
--? What is the average list price for homes with at least three bathrooms?
SELECT avg(ListPrice) FROM house_sales WHERE Baths>=3
--? How many homes went for more than the asking price?
SELECT count(*) FROM house_sales WHERE SalePrice>ListPrice
--? How big is the average four-bedroom house?
SELECT avg(SquareFeet) FROM house_sales WHERE Bedrooms=4
--? How many sellers had to drop their original price before selling?
SELECT count(*) FROM house_sales WHERE ListPrice<OrigPrice
--? How many dollars do buyers knock off the list price on average?
SELECT avg(ListPrice-SalePrice) FROM house_sales
--? Which property has the most land?
/*first*/ SELECT Address FROM house_sales ORDER BY LotSize DESC
--? What do houses on Broad St fetch on average?
SELECT avg(SalePrice) FROM house_sales WHERE Address ILIKE '%Broad St%'
--? What percentage of the list price do sellers get on average?
/*among*/ SELECT avg(SalePrice/ListPrice) FROM house_sales
/*among*/ SELECT avg(SPLPPct) FROM house_sales
/*among*/ SELECT sum(SalePrice)/sum(ListPrice) FROM house_sales
--? What share of sales were under $100,000?
/*among*/ SELECT avg((SalePrice<100000)::INT) FROM house_sales
--? What was the average price per square foot in 2013?
SELECT avg(CostPerSqFt) FROM house_sales WHERE YearSold=2013
SELECT avg(SalePrice/SquareFeet) FROM house_sales WHERE YearSold=2013
SELECT sum(SalePrice)/sum(SquareFeet) FROM house_sales WHERE YearSold=2013 AND SquareFeet>0
--? What proportion of the homes sold were built before 1940?
/*among*/ SELECT avg((YearBuilt<1940)::INT) FROM house_sales
--? Did we sell more houses in 2009 than in 2007?
/*among*/ SELECT count(*) FROM house_sales WHERE YearSold IN (2007,2009) GROUP BY YearSold
--? By what percentage did the average sale price change from 2010 to 2014?
/*among*/ SELECT avg(SalePrice) FILTER(YearSold=2014)/avg(SalePrice) FILTER(YearSold=2010)-1 FROM house_sales
--? Do homes built in 2000 or later sell for more than older ones?
/*among*/ SELECT avg(SalePrice) FROM house_sales GROUP BY YearBuilt>=2000
--? What are the addresses of the three most expensive sales?
SELECT Address FROM house_sales ORDER BY SalePrice DESC LIMIT 3
--? Which year had the most sales?
/*first*/ SELECT YearSold FROM house_sales GROUP BY 1 ORDER BY count(*) DESC
--? Which house sold the furthest below its original price, in dollars?
/*first*/ SELECT Address FROM house_sales ORDER BY OrigPrice-SalePrice DESC
--? How has the median sale price moved year by year?
SELECT median(SalePrice) FROM house_sales GROUP BY YearSold
--? What is the average sale price of a three-bedroom home? >> Just for 2014.
SELECT avg(SalePrice) FROM house_sales WHERE Bedrooms=3 AND YearSold=2014
--? How many houses sold in 2011? >> Show that by month.
SELECT count(*) FROM house_sales WHERE YearSold=2011 GROUP BY MonthSold
--? What was the highest sale price in 2008? >> And the lowest?
SELECT min(SalePrice) FROM house_sales WHERE YearSold=2008
--? How many days do houses stay on the market?
--? Do homes with a garage sell for more?
