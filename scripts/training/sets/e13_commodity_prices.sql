-- today: 2023-01-16
-- offers: false
CREATE TABLE commodity_prices AS SELECT * REPLACE ("date"::DATE AS "date") FROM rdataset('stevedata/commodity_prices');
--? average brent price in 2022
SELECT avg(oil_brent) FROM commodity_prices WHERE year("date")=2022
--? arabica price in March 2011
SELECT coffee_arabica FROM commodity_prices WHERE "date"='2011-03-01'
--? highest world sugar price on record
SELECT max(sugar_world) FROM commodity_prices
--? lowest dubai oil price since 2000
SELECT min(oil_dubai) FROM commodity_prices WHERE year("date")>=2000
--? how many months has brent been above 100
SELECT count(*) FROM commodity_prices WHERE oil_brent>100
--? mombasa tea, yearly average from 2015 to 2020
SELECT avg(tea_mombasa) FROM commodity_prices WHERE year("date") BETWEEN 2015 AND 2020 GROUP BY year("date")
--? median robusta price in the 1990s
SELECT median(coffee_robustas) FROM commodity_prices WHERE year("date") BETWEEN 1990 AND 1999
--? latest EU sugar price
SELECT sugar_eu FROM commodity_prices ORDER BY "date" DESC LIMIT 1
--? what was a barrel of brent going for last month
SELECT oil_brent FROM commodity_prices WHERE "date"='2022-12-01'
--? when did arabica peak
/*first*/ SELECT "date" FROM commodity_prices ORDER BY coffee_arabica DESC
--? how cheap did brent get in 2020
SELECT min(oil_brent) FROM commodity_prices WHERE year("date")=2020
--? what did american sugar cost on average last year
SELECT avg(sugar_us) FROM commodity_prices WHERE year("date")=2022
--? when did dubai crude first break 50
/*first*/ SELECT "date" FROM commodity_prices WHERE oil_dubai>50 ORDER BY 1
--? how far back do these prices go
/*among*/ SELECT min("date") FROM commodity_prices
--? ratio of arabica to robusta price in 2022
/*among*/ SELECT avg(coffee_arabica)/avg(coffee_robustas) FROM commodity_prices WHERE year("date")=2022
/*among*/ SELECT avg(coffee_arabica/coffee_robustas) FROM commodity_prices WHERE year("date")=2022
--? in what percent of months was dubai dearer than brent
/*among*/ SELECT avg((oil_dubai>oil_brent)::INT) FROM commodity_prices
--? % change in average brent from 2021 to 2022
/*among*/ SELECT avg(oil_brent) FILTER (year("date")=2022)/avg(oil_brent) FILTER (year("date")=2021)-1 FROM commodity_prices
--? what share of months since 2010 had arabica over 4
/*among*/ SELECT avg((coffee_arabica>4)::INT) FROM commodity_prices WHERE year("date")>=2010
--? was sugar more expensive in the EU or the US in 2021
/*among*/ SELECT avg(sugar_eu),avg(sugar_us) FROM commodity_prices WHERE year("date")=2021
--? colombo tea 2022 vs 2012
/*among*/ SELECT avg(tea_columbo) FROM commodity_prices WHERE year("date") IN (2012,2022) GROUP BY year("date")
--? compare the three tea prices for december 2022
/*among*/ SELECT tea_columbo,tea_kolkata,tea_mombasa FROM commodity_prices WHERE "date"='2022-12-01'
--? 5 most expensive years for brent
SELECT year("date") FROM commodity_prices GROUP BY 1 ORDER BY avg(oil_brent) DESC LIMIT 5
--? which year was robusta cheapest
/*first*/ SELECT year("date") FROM commodity_prices GROUP BY 1 ORDER BY avg(coffee_robustas)
/*first*/ SELECT year("date") FROM commodity_prices ORDER BY coffee_robustas
--? month with the biggest jump in brent over the month before
/*first*/ SELECT "date" FROM commodity_prices ORDER BY oil_brent-lag(oil_brent) OVER (ORDER BY "date") DESC NULLS LAST
/*first*/ SELECT "date" FROM commodity_prices ORDER BY oil_brent/lag(oil_brent) OVER (ORDER BY "date") DESC NULLS LAST
--? world sugar price by decade
SELECT avg(sugar_world) FROM commodity_prices GROUP BY year("date")//10
--? average arabica price in 2019 >> and robusta
SELECT avg(coffee_robustas) FROM commodity_prices WHERE year("date")=2019
--? highest kolkata tea price >> when was that
/*first*/ SELECT "date" FROM commodity_prices ORDER BY tea_kolkata DESC
--? brent by month in 2022 >> same for 2008
SELECT oil_brent FROM commodity_prices WHERE year("date")=2008
--? cocoa price last year
--? how many tonnes of coffee were traded in 2020
