-- today: 2024-07-08
-- weight: 3
CREATE TABLE prices AS SELECT D AS "date", K AS "market_id", C AS "commodity", z80 AS "unit", F AS "priceflag", z82 AS "pricetype", z83 AS "currency", P AS "price" FROM (SELECT (DATE '2022-01-15'+to_months((i_//36)::INT))::DATE AS D, i_%6 AS K, ['Maize','Rice','Beans','Sugar','Salt','Wheat flour'][1+(i_//6)%6] AS C, 'KG' AS z80, pick(i_,'s81',['actual','actual','aggregate']) AS F, 'Retail' AS z82, 'USD' AS z83, round((.5+i_//6%6*.2)*(1+i_/3000)+rnd(i_,'s84')*.4,3) AS P FROM range(1080) src(i_));
CREATE TABLE markets AS SELECT K AS "market_id", M AS "market", R AS "admin1", z85 AS "latitude", z87 AS "longitude" FROM (SELECT i_ AS K, ['Kitale','Lodwar','Nakuru','Garissa','Kisumu','Wajir'][1+(i_)%6] AS M, ['Rift Valley','Rift Valley','Rift Valley','North Eastern','Nyanza','North Eastern'][1+(i_)%6] AS R, round(rnd(i_,'s86')*3,3) AS z85, round(35+rnd(i_,'s88')*4,3) AS z87 FROM range(6) src(i_));
--? average rice price last month
SELECT avg("price") FROM prices WHERE "commodity"='Rice' AND "date">='2024-06-01'
--? average rice price last month >> and sugar?
SELECT avg("price") FROM prices WHERE "commodity"='Sugar' AND "date">='2024-06-01'
--? maize price by market
SELECT avg("price") FROM prices NATURAL JOIN markets WHERE "commodity"='Maize' GROUP BY "market"
--? maize price by market >> this year only
SELECT avg("price") FROM prices NATURAL JOIN markets WHERE "commodity"='Maize' AND year("date")=2024 GROUP BY "market"
--? Average price of beans in 2023
SELECT avg("price") FROM prices WHERE "commodity"='Beans' AND year("date")=2023
--? Average price of beans in 2023 >> by region
SELECT avg("price") FROM prices NATURAL JOIN markets WHERE "commodity"='Beans' AND year("date")=2023 GROUP BY "admin1"
--? How many markets do we cover?
SELECT count(DISTINCT "market_id") FROM markets
--? highest sugar price ever
SELECT max("price") FROM prices WHERE "commodity"='Sugar'
--? average price by commodity
SELECT avg("price") FROM prices GROUP BY "commodity"
--? salt in Wajir in March 2024
SELECT "price" FROM prices NATURAL JOIN markets WHERE "commodity"='Salt' AND "market"='Wajir' AND "date"='2024-03-15'
--? markets in Rift Valley
SELECT "market" FROM markets WHERE "admin1"='Rift Valley'
SELECT count(*) FROM markets WHERE "admin1"='Rift Valley'
--? Where is rice cheapest?
/*first*/ SELECT "market" FROM prices NATURAL JOIN markets WHERE "commodity"='Rice' GROUP BY "market" ORDER BY avg("price") ASC NULLS LAST LIMIT 1
/*first*/ SELECT "market" FROM prices NATURAL JOIN markets WHERE "commodity"='Rice' ORDER BY "price" ASC NULLS LAST LIMIT 1
--? What did corn go for in 2022?
SELECT avg("price") FROM prices WHERE "commodity"='Maize' AND year("date")=2022
--? What's the dearest food?
/*first*/ SELECT "commodity" FROM prices GROUP BY "commodity" ORDER BY avg("price") DESC NULLS LAST LIMIT 1
--? What did a kilo of flour cost last year?
SELECT avg("price") FROM prices WHERE "commodity"='Wheat flour' AND year("date")=2023
--? share of prices flagged aggregate
/*among*/ SELECT avg(("priceflag"='aggregate')::INT) FROM prices
--? What percent of rice prices were above 1 dollar?
/*among*/ SELECT avg(("price">1)::INT) FROM prices WHERE "commodity"='Rice'
--? share of records from Nyanza
/*among*/ SELECT avg(("admin1"='Nyanza')::INT) FROM prices NATURAL JOIN markets WHERE "price">0
--? monthly maize price this year
SELECT avg("price") FROM prices WHERE "commodity"='Maize' AND year("date")=2024 GROUP BY "date"
--? rice price 2022 vs 2023
/*among*/ SELECT avg("price") FROM prices WHERE "commodity"='Rice' AND year("date")<2024 GROUP BY year("date")
--? Is sugar pricier in Lodwar than Nakuru?
/*among*/ SELECT avg("price") FROM prices NATURAL JOIN markets WHERE "commodity"='Sugar' AND "market" IN('Lodwar','Nakuru') GROUP BY "market"
--? 3 most expensive markets for beans
SELECT "market" FROM prices NATURAL JOIN markets WHERE "commodity"='Beans' GROUP BY "market" ORDER BY avg("price") DESC NULLS LAST LIMIT 3
--? Which region has the lowest average price?
/*first*/ SELECT "admin1" FROM prices NATURAL JOIN markets GROUP BY "admin1" ORDER BY avg("price") ASC NULLS LAST LIMIT 1
--? price of milk
--? How many tonnes of maize were sold?
