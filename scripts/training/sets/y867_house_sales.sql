-- today: 2024-11-06
-- weight: 3
CREATE TABLE sales AS SELECT z16 AS "Id", N AS "Neighborhood", B AS "BldgType", Y AS "YearBuilt", A AS "GrLivArea", L AS "LotArea", R AS "BedroomAbvGr", G AS "GarageCars", C AS "CentralAir", M AS "MoSold", S AS "YrSold", P AS "SalePrice" FROM (SELECT i_+1 AS z16, pick(i_,'s17',['Northridge','Old Town','Edwards','Somerset','Brookside']) AS N, pick(i_,'s18',['Single family','Townhouse','Duplex']) AS B, num(i_,'s19',1920,2020) AS Y, num(i_,'s20',700,3400) AS A, num(i_,'s21',3000,18000) AS L, num(i_,'s22',1,5) AS R, num(i_,'s23',0,3) AS G, pick(i_,'s24',['Y','Y','Y','N']) AS C, num(i_,'s25',1,10) AS M, num(i_,'s26',2021,2024) AS S, A*num(i_,'s27',90,190) AS P FROM range(1300) src(i_));
--? How many houses sold last year?
SELECT count(*) FROM sales WHERE "YrSold"=2023
--? How many houses sold last year? >> by neighborhood
SELECT count(*) FROM sales WHERE "YrSold"=2023 GROUP BY "Neighborhood"
--? average price in Old Town
SELECT avg("SalePrice") FROM sales WHERE "Neighborhood"='Old Town'
--? average price in Old Town >> and Somerset
SELECT avg("SalePrice") FROM sales WHERE "Neighborhood"='Somerset'
--? median price by building type
SELECT median("SalePrice") FROM sales GROUP BY "BldgType"
--? median price by building type >> 2024 only
SELECT median("SalePrice") FROM sales WHERE "YrSold"=2024 GROUP BY "BldgType"
--? sales last month
SELECT count(*) FROM sales WHERE "YrSold"=2024 AND "MoSold"=10
SELECT sum("SalePrice") FROM sales WHERE "YrSold"=2024 AND "MoSold"=10
--? average lot size in Edwards
SELECT avg("LotArea") FROM sales WHERE "Neighborhood"='Edwards'
--? how many sold for over 400k
SELECT count(*) FROM sales WHERE "SalePrice">400000
--? total sales value in 2022
SELECT sum("SalePrice") FROM sales WHERE "YrSold"=2022
--? homes built before 1950
SELECT count(*) FROM sales WHERE "YearBuilt"<1950
--? What does a 3 bed go for?
SELECT avg("SalePrice") FROM sales WHERE "BedroomAbvGr"=3
SELECT median("SalePrice") FROM sales WHERE "BedroomAbvGr"=3
--? How big is the average townhouse?
SELECT avg("GrLivArea") FROM sales WHERE "BldgType"='Townhouse'
--? Which part of town is priciest?
/*first*/ SELECT "Neighborhood" FROM sales GROUP BY "Neighborhood" ORDER BY avg("SalePrice") DESC NULLS LAST LIMIT 1
--? How many have no garage?
SELECT count(*) FROM sales WHERE "GarageCars"=0
--? price per square foot
SELECT sum("SalePrice")/sum("GrLivArea") FROM sales
SELECT avg("SalePrice"/"GrLivArea") FROM sales
--? What share have air conditioning?
/*among*/ SELECT avg(("CentralAir"='Y')::INT) FROM sales
--? percent of sales that are duplexes
/*among*/ SELECT avg(("BldgType"='Duplex')::INT) FROM sales
--? average price by year sold
SELECT avg("SalePrice") FROM sales GROUP BY "YrSold"
--? number of sales 2022 vs 2023
/*among*/ SELECT count(*) FROM sales WHERE "YrSold" IN(2022,2023) GROUP BY "YrSold"
--? Is Brookside cheaper than Edwards?
/*among*/ SELECT avg("SalePrice") FROM sales WHERE "Neighborhood" IN('Brookside','Edwards') GROUP BY "Neighborhood"
--? Which neighborhood has the most sales?
/*first*/ SELECT "Neighborhood" FROM sales GROUP BY "Neighborhood" ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? cheapest building type on average
/*first*/ SELECT "BldgType" FROM sales GROUP BY "BldgType" ORDER BY avg("SalePrice") ASC NULLS LAST LIMIT 1
--? average days on market
--? Which agent sold the most?
