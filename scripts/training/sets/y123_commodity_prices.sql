-- today: 2023-01-09
-- weight: 3
CREATE TABLE commodity_prices AS SELECT * FROM rdataset('stevedata/commodity_prices');
--? Brent price last month
SELECT oil_brent FROM commodity_prices WHERE date='2022-12-01'
--? average arabica price in 2021
SELECT avg(coffee_arabica) FROM commodity_prices WHERE date LIKE '2021%'
--? What was the world sugar price in March 2020?
SELECT sugar_world FROM commodity_prices WHERE date='2020-03-01'
--? Mombasa tea average last year
SELECT avg(tea_mombasa) FROM commodity_prices WHERE date LIKE '2022%'
--? highest Dubai oil price ever
SELECT max(oil_dubai) FROM commodity_prices
/*first*/ SELECT oil_dubai FROM commodity_prices ORDER BY 1 DESC
--? lowest robusta price since 2010
SELECT min(coffee_robustas) FROM commodity_prices WHERE date>='2010'
/*first*/ SELECT coffee_robustas FROM commodity_prices WHERE date>='2010' ORDER BY 1
--? How many months was Brent above 100?
SELECT count(*) FROM commodity_prices WHERE oil_brent>100
--? What's North Sea crude going for now?
SELECT oil_brent FROM commodity_prices WHERE date='2022-12-01'
--? what did Kenyan tea fetch in 2019
SELECT avg(tea_mombasa) FROM commodity_prices WHERE date LIKE '2019%'
--? When was a barrel dearest?
/*first*/ SELECT date FROM commodity_prices ORDER BY oil_brent DESC
/*first*/ SELECT date FROM commodity_prices ORDER BY oil_dubai DESC
--? what were Americans paying for sugar in 2015
SELECT avg(sugar_us) FROM commodity_prices WHERE date LIKE '2015%'
--? Where did Sri Lankan tea end 2022?
SELECT tea_columbo FROM commodity_prices WHERE date='2022-12-01'
--? ratio of arabica to robusta price in December 2022
/*among*/ SELECT coffee_arabica/coffee_robustas FROM commodity_prices WHERE date='2022-12-01'
--? In what share of months since 2000 was Brent over 80?
/*among*/ SELECT avg((oil_brent>80)::INT) FROM commodity_prices WHERE date>='2000'
--? world sugar price as a percent of the US price last month
/*among*/ SELECT sugar_world/sugar_us FROM commodity_prices WHERE date='2022-12-01'
--? arabica month by month in 2022
SELECT coffee_arabica FROM commodity_prices WHERE date LIKE '2022%'
--? How much did Brent rise from 2020 to 2022?
/*among*/ SELECT avg(oil_brent) FROM commodity_prices WHERE left(date,4) IN ('2020','2022') GROUP BY left(date,4)
/*among*/ SELECT avg(oil_brent) FILTER(date LIKE '2022%')-avg(oil_brent) FILTER(date LIKE '2020%') FROM commodity_prices
/*among*/ SELECT avg(oil_brent) FILTER(date LIKE '2022%')/avg(oil_brent) FILTER(date LIKE '2020%')-1 FROM commodity_prices
--? Was Kolkata tea cheaper than Mombasa last year?
/*among*/ SELECT avg(tea_kolkata),avg(tea_mombasa) FROM commodity_prices WHERE date LIKE '2022%'
/*among*/ SELECT unnest([avg(tea_kolkata),avg(tea_mombasa)]) FROM commodity_prices WHERE date LIKE '2022%'
--? Which year had the highest average robusta price?
/*first*/ SELECT year(date::DATE) FROM commodity_prices GROUP BY 1 ORDER BY avg(coffee_robustas) DESC
--? 3 most expensive months for world sugar
SELECT date FROM commodity_prices ORDER BY sugar_world DESC LIMIT 3
SELECT date,sugar_world FROM commodity_prices ORDER BY sugar_world DESC LIMIT 3
--? Brent price last month >> and Dubai?
SELECT oil_dubai FROM commodity_prices WHERE date='2022-12-01'
--? average arabica price in 2021 >> what about 2011
SELECT avg(coffee_arabica) FROM commodity_prices WHERE date LIKE '2011%'
--? Mombasa tea average last year >> by quarter
SELECT avg(tea_mombasa) FROM commodity_prices WHERE date LIKE '2022%' GROUP BY quarter(date::DATE)
--? cocoa price last month
--? How many tonnes of coffee did we buy in 2022?
