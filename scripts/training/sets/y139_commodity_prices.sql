-- today: 2023-01-09
-- weight: 3
CREATE TABLE commodity_prices AS FROM rdataset('stevedata/commodity_prices');
--? What was Brent last month?
SELECT oil_brent FROM commodity_prices WHERE date='2022-12-01'
--? average arabica price in 2021
SELECT avg(coffee_arabica) FROM commodity_prices WHERE year(date::DATE)=2021
--? world sugar price March 2020
SELECT sugar_world FROM commodity_prices WHERE date='2020-03-01'
--? Highest price for Mombasa tea
SELECT max(tea_mombasa) FROM commodity_prices
--? average Dubai oil price in the 1980s
SELECT avg(oil_dubai) FROM commodity_prices WHERE year(date::DATE) BETWEEN 1980 AND 1989
--? How many months was Brent above $100?
SELECT count(*) FROM commodity_prices WHERE oil_brent>100
--? lowest robusta price since 2010
SELECT min(coffee_robustas) FROM commodity_prices WHERE year(date::DATE)>=2010
--? What did a barrel of North Sea crude cost in July 2008?
SELECT oil_brent FROM commodity_prices WHERE date='2008-07-01'
--? what's Kenyan tea going for now?
SELECT tea_mombasa FROM commodity_prices WHERE date='2022-12-01'
--? What were the Europeans paying for sugar in 2015, on average?
SELECT avg(sugar_eu) FROM commodity_prices WHERE year(date::DATE)=2015
--? when did arabica peak?
/*first*/ SELECT date FROM commodity_prices ORDER BY coffee_arabica DESC NULLS LAST
--? average Brent-Dubai spread last year
/*among*/ SELECT avg(oil_brent-oil_dubai) FROM commodity_prices WHERE year(date::DATE)=2022
--? ratio of arabica to robusta price in 2022
/*among*/ SELECT avg(coffee_arabica)/avg(coffee_robustas) FROM commodity_prices WHERE year(date::DATE)=2022
/*among*/ SELECT avg(coffee_arabica/coffee_robustas) FROM commodity_prices WHERE year(date::DATE)=2022
--? In what share of months was US sugar dearer than EU sugar?
/*among*/ SELECT avg((sugar_us>sugar_eu)::INT) FROM commodity_prices
--? What percent of months since 2000 was Brent under $50?
/*among*/ SELECT avg((oil_brent<50)::INT) FROM commodity_prices WHERE year(date::DATE)>=2000
--? Brent by month in 2022
SELECT oil_brent FROM commodity_prices WHERE year(date::DATE)=2022
--? How much did arabica go up from 2020 to 2022?
/*among*/ SELECT avg(coffee_arabica) FILTER(year(date::DATE)=2022)-avg(coffee_arabica) FILTER(year(date::DATE)=2020) FROM commodity_prices
/*among*/ SELECT avg(coffee_arabica) FILTER(year(date::DATE)=2022)/avg(coffee_arabica) FILTER(year(date::DATE)=2020)-1 FROM commodity_prices
/*among*/ SELECT avg(coffee_arabica) FILTER(year(date::DATE)=2022),avg(coffee_arabica) FILTER(year(date::DATE)=2020) FROM commodity_prices
--? Was Kolkata tea cheaper than Mombasa tea last year?
/*among*/ SELECT avg(tea_kolkata),avg(tea_mombasa) FROM commodity_prices WHERE year(date::DATE)=2022
--? Which year had the highest average world sugar price?
/*first*/ SELECT year(date::DATE) FROM commodity_prices GROUP BY 1 ORDER BY avg(sugar_world) DESC
--? 3 most expensive months for Dubai oil
SELECT date FROM commodity_prices ORDER BY oil_dubai DESC NULLS LAST LIMIT 3
--? average arabica price in 2021 >> and robusta?
SELECT avg(coffee_robustas) FROM commodity_prices WHERE year(date::DATE)=2021
--? world sugar price March 2020 >> and in March 2022?
SELECT sugar_world FROM commodity_prices WHERE date='2022-03-01'
--? How many months was Brent above $100? >> only since 2020
SELECT count(*) FROM commodity_prices WHERE oil_brent>100 AND year(date::DATE)>=2020
--? average cocoa price last year
--? How many tonnes of sugar did we buy in 2021?
