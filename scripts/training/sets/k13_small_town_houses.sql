-- today: 2015-04-20
-- offers: false
CREATE TABLE house_sales AS SELECT * EXCLUDE ("Date") REPLACE (trim(Address) AS Address) FROM rdataset('Stat2Data/GrinnellHouses');
--? how many houses sold last year
SELECT count(*) FROM house_sales WHERE YearSold=2014
--? average sale price for a 3 bed
SELECT avg(SalePrice) FROM house_sales WHERE Bedrooms=3
--? total sales value in 2012
SELECT sum(SalePrice) FROM house_sales WHERE YearSold=2012
--? median sale price
SELECT median(SalePrice) FROM house_sales
--? number of sales by bedrooms
SELECT count(*) FROM house_sales GROUP BY Bedrooms
--? how many went for over 300k
SELECT count(*) FROM house_sales WHERE SalePrice>300000
--? what did 1815 Manor Dr sell for each time
SELECT SalePrice FROM house_sales WHERE Address='1815 Manor Dr'
--? average square footage of homes built since 2000
SELECT avg(SquareFeet) FROM house_sales WHERE YearBuilt>=2000
--? how many went above asking
SELECT count(*) FROM house_sales WHERE SalePrice>ListPrice
--? how many sellers had to drop their list price from the original
SELECT count(*) FROM house_sales WHERE ListPrice<OrigPrice
--? when was the oldest house built
SELECT min(YearBuilt) FROM house_sales
--? how much do buyers knock off the list price on average, in dollars
SELECT avg(ListPrice-SalePrice) FROM house_sales
--? what month of the year is busiest
/*first*/ SELECT MonthSold FROM house_sales GROUP BY 1 ORDER BY count(*) DESC
--? what do places on Main St go for
SELECT avg(SalePrice) FROM house_sales WHERE Address ILIKE '%Main St%'
SELECT median(SalePrice) FROM house_sales WHERE Address ILIKE '%Main St%'
--? sale to list ratio in 2014
/*among*/ SELECT avg(SPLPPct)/100 FROM house_sales WHERE YearSold=2014
/*among*/ SELECT sum(SalePrice)/sum(ListPrice) FROM house_sales WHERE YearSold=2014
--? what percent sold under 100k
/*among*/ SELECT avg((SalePrice<100000)::INT) FROM house_sales
--? share of homes with 2 or more baths
/*among*/ SELECT avg((Baths>=2)::INT) FROM house_sales
--? price per square foot in 2013
/*among*/ SELECT avg(CostPerSqFt) FROM house_sales WHERE YearSold=2013
/*among*/ SELECT avg(SalePrice/SquareFeet) FROM house_sales WHERE YearSold=2013
/*among*/ SELECT sum(SalePrice)/sum(SquareFeet) FROM house_sales WHERE YearSold=2013 AND SquareFeet>0
--? were prices higher in 2014 than 2008
/*among*/ SELECT avg(SalePrice) FROM house_sales WHERE YearSold IN (2008,2014) GROUP BY YearSold
/*among*/ SELECT median(SalePrice) FROM house_sales WHERE YearSold IN (2008,2014) GROUP BY YearSold
--? 2 bed vs 4 bed average size
/*among*/ SELECT avg(SquareFeet) FROM house_sales WHERE Bedrooms IN (2,4) GROUP BY Bedrooms
--? do houses built before 1950 sell for less than the rest
/*among*/ SELECT avg(SalePrice) FROM house_sales GROUP BY YearBuilt<1950
--? 3 most expensive sales
SELECT Address FROM house_sales ORDER BY SalePrice DESC LIMIT 3
--? which year had the most sales
/*first*/ SELECT YearSold FROM house_sales GROUP BY 1 ORDER BY count(*) DESC
--? which property has the most land
/*first*/ SELECT Address FROM house_sales ORDER BY LotSize DESC NULLS LAST
--? average sale price over the years
SELECT avg(SalePrice) FROM house_sales GROUP BY YearSold
--? how many sold in 2010 >> and the year before
SELECT count(*) FROM house_sales WHERE YearSold=2009
--? lowest sale price >> where was that
/*first*/ SELECT Address FROM house_sales ORDER BY SalePrice
--? average sale price by bedrooms >> 2014 only
SELECT avg(SalePrice) FROM house_sales WHERE YearSold=2014 GROUP BY Bedrooms
--? average days on market
--? which agent sold the most
