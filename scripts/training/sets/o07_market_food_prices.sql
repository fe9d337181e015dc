-- today: 2025-01-08
CREATE TABLE markets AS FROM (VALUES (181,'Nairobi','Nairobi','Urban',-1.28,36.82),(182,'Mombasa','Coast','Urban',-4.05,39.67),(183,'Kisumu','Nyanza','Urban',-0.1,34.75),(184,'Eldoret','Rift Valley','Urban',0.52,35.28),(185,'Lodwar','Rift Valley','Rural',3.12,35.6),(186,'Garissa','North Eastern','Rural',-0.45,39.65),(187,'Mandera','North Eastern','Rural',3.94,41.86),(188,'Kitui','Eastern','Rural',-1.37,38.01)) t(market_id,market,admin1,market_type,latitude,longitude);
CREATE TABLE _c AS FROM (VALUES ('Maize','cereals and tubers','KG',52),('Rice','cereals and tubers','KG',118),('Potatoes','cereals and tubers','KG',61),('Beans','pulses and nuts','KG',112),('Sugar','miscellaneous food','KG',128),('Vegetable oil','oil and fats','L',255),('Milk','milk and dairy','L',88),('Goat meat','meat, fish and eggs','KG',540)) t(c,g,u,b);
CREATE TABLE food_prices AS SELECT (DATE '2021-01-15'+to_months(i::INT))::DATE AS date,market_id,g AS category,c AS commodity,u AS unit,CASE WHEN rnd(i||c||market,'f')<.12 THEN 'estimated' ELSE 'actual' END AS priceflag,'Retail' AS pricetype,'KES' AS currency,round(b*(.85+.3*rnd(market,c)+CASE WHEN market_type='Rural' THEN .08 ELSE 0 END)*(1+i*(.003+.009*rnd(c,'g')))*(.93+.14*rnd(i||c,market)),2) AS price,round(price/(108+i*.65),4) AS usdprice FROM markets,_c,range(0,48) t(i) WHERE NOT (c='Potatoes' AND market IN ('Mandera','Lodwar')) AND NOT (c='Goat meat' AND market='Kisumu') ORDER BY 1,2,4;
--? average price of maize in 2024
SELECT avg(price) FROM food_prices JOIN markets USING(market_id) WHERE commodity='Maize' AND year(date)=2024
SELECT avg(usdprice) FROM food_prices JOIN markets USING(market_id) WHERE commodity='Maize' AND year(date)=2024
--? price of sugar in Mombasa in March 2023
SELECT price FROM food_prices JOIN markets USING(market_id) WHERE commodity='Sugar' AND market='Mombasa' AND date='2023-03-15'
SELECT usdprice FROM food_prices JOIN markets USING(market_id) WHERE commodity='Sugar' AND market='Mombasa' AND date='2023-03-15'
--? which market is cheapest for beans
/*first*/ SELECT market FROM food_prices JOIN markets USING(market_id) WHERE commodity='Beans' GROUP BY 1 ORDER BY avg(price)
/*first*/ SELECT market FROM food_prices JOIN markets USING(market_id) WHERE commodity='Beans' GROUP BY 1 ORDER BY avg(usdprice)
/*first*/ SELECT market FROM food_prices JOIN markets USING(market_id) WHERE commodity='Beans' AND date='2024-12-15' ORDER BY price
--? average usd price by commodity
SELECT avg(usdprice) FROM food_prices JOIN markets USING(market_id) WHERE true GROUP BY commodity
--? highest rice price ever recorded
SELECT max(price) FROM food_prices JOIN markets USING(market_id) WHERE commodity='Rice'
SELECT max(usdprice) FROM food_prices JOIN markets USING(market_id) WHERE commodity='Rice'
--? latest milk price in Nairobi
SELECT price FROM food_prices JOIN markets USING(market_id) WHERE commodity='Milk' AND market='Nairobi' AND date='2024-12-15'
SELECT usdprice FROM food_prices JOIN markets USING(market_id) WHERE commodity='Milk' AND market='Nairobi' AND date='2024-12-15'
--? how many markets are monitored
SELECT count(*) FROM markets
--? goat meat prices by market, december 2024
SELECT price FROM food_prices JOIN markets USING(market_id) WHERE commodity='Goat meat' AND date='2024-12-15'
SELECT usdprice FROM food_prices JOIN markets USING(market_id) WHERE commodity='Goat meat' AND date='2024-12-15'
--? 3 most expensive commodities
SELECT commodity FROM food_prices JOIN markets USING(market_id) WHERE true GROUP BY 1 ORDER BY avg(price) DESC LIMIT 3
SELECT commodity FROM food_prices JOIN markets USING(market_id) WHERE true GROUP BY 1 ORDER BY avg(usdprice) DESC LIMIT 3
--? which markets are in Rift Valley
SELECT market FROM markets WHERE admin1='Rift Valley'
--? What did a litre of vegetable oil cost on average in dollars in 2022?
SELECT avg(usdprice) FROM food_prices JOIN markets USING(market_id) WHERE commodity='Vegetable oil' AND year(date)=2022
--? number of estimated prices by year
SELECT count(*) FROM food_prices JOIN markets USING(market_id) WHERE priceflag='estimated' GROUP BY year(date)
--? median potato price in KES
SELECT median(price) FROM food_prices JOIN markets USING(market_id) WHERE commodity='Potatoes'
--? maize price by province
SELECT avg(price) FROM food_prices JOIN markets USING(market_id) WHERE commodity='Maize' GROUP BY admin1
SELECT avg(usdprice) FROM food_prices JOIN markets USING(market_id) WHERE commodity='Maize' GROUP BY admin1
--? rural vs urban rice price
/*among*/ SELECT avg(price) FROM food_prices JOIN markets USING(market_id) WHERE commodity='Rice' GROUP BY market_type
/*among*/ SELECT avg(usdprice) FROM food_prices JOIN markets USING(market_id) WHERE commodity='Rice' GROUP BY market_type
--? how much did beans go up from 2021 to 2024
/*among*/ SELECT avg(price) FILTER(year(date)=2024)/avg(price) FILTER(year(date)=2021)-1 FROM food_prices JOIN markets USING(market_id) WHERE commodity='Beans'
/*among*/ SELECT avg(usdprice) FILTER(year(date)=2024)/avg(usdprice) FILTER(year(date)=2021)-1 FROM food_prices JOIN markets USING(market_id) WHERE commodity='Beans'
/*among*/ SELECT avg(price) FILTER(year(date)=2024)-avg(price) FILTER(year(date)=2021) FROM food_prices JOIN markets USING(market_id) WHERE commodity='Beans'
/*among*/ SELECT avg(usdprice) FILTER(year(date)=2024)-avg(usdprice) FILTER(year(date)=2021) FROM food_prices JOIN markets USING(market_id) WHERE commodity='Beans'
/*among*/ SELECT avg(price) FROM food_prices JOIN markets USING(market_id) WHERE commodity='Beans' AND year(date) IN (2021,2024) GROUP BY year(date)
/*among*/ SELECT avg(usdprice) FROM food_prices JOIN markets USING(market_id) WHERE commodity='Beans' AND year(date) IN (2021,2024) GROUP BY year(date)
--? maize price trend in Garissa
SELECT price FROM food_prices JOIN markets USING(market_id) WHERE commodity='Maize' AND market='Garissa'
SELECT usdprice FROM food_prices JOIN markets USING(market_id) WHERE commodity='Maize' AND market='Garissa'
SELECT avg(price) FROM food_prices JOIN markets USING(market_id) WHERE commodity='Maize' AND market='Garissa' GROUP BY year(date)
SELECT avg(usdprice) FROM food_prices JOIN markets USING(market_id) WHERE commodity='Maize' AND market='Garissa' GROUP BY year(date)
--? which commodity had the biggest percent price rise from 2023 to 2024
/*first*/ SELECT commodity FROM food_prices JOIN markets USING(market_id) WHERE true GROUP BY 1 ORDER BY avg(price) FILTER(year(date)=2024)/avg(price) FILTER(year(date)=2023) DESC
/*first*/ SELECT commodity FROM food_prices JOIN markets USING(market_id) WHERE true GROUP BY 1 ORDER BY avg(usdprice) FILTER(year(date)=2024)/avg(usdprice) FILTER(year(date)=2023) DESC
--? what proportion of prices are actual rather than estimated
/*among*/ SELECT avg((priceflag='actual')::INT) FROM food_prices
--? sugar in Kisumu compared to Eldoret last year
/*among*/ SELECT avg(price) FROM food_prices JOIN markets USING(market_id) WHERE commodity='Sugar' AND year(date)=2024 AND market IN ('Kisumu','Eldoret') GROUP BY market
/*among*/ SELECT avg(usdprice) FROM food_prices JOIN markets USING(market_id) WHERE commodity='Sugar' AND year(date)=2024 AND market IN ('Kisumu','Eldoret') GROUP BY market
--? markets with no potato prices
SELECT market FROM markets WHERE market_id NOT IN (SELECT market_id FROM food_prices WHERE commodity='Potatoes')
--? gap between highest and lowest price for each commodity
SELECT max(price)-min(price) FROM food_prices JOIN markets USING(market_id) WHERE true GROUP BY commodity
SELECT max(usdprice)-min(usdprice) FROM food_prices JOIN markets USING(market_id) WHERE true GROUP BY commodity
--? how many months was maize above 60 shillings in Kitui
SELECT count(*) FROM food_prices JOIN markets USING(market_id) WHERE commodity='Maize' AND market='Kitui' AND price>60
--? is milk more expensive in Lodwar than in Nairobi?
/*among*/ SELECT avg(price) FROM food_prices JOIN markets USING(market_id) WHERE commodity='Milk' AND market IN ('Lodwar','Nairobi') GROUP BY market
/*among*/ SELECT avg(usdprice) FROM food_prices JOIN markets USING(market_id) WHERE commodity='Milk' AND market IN ('Lodwar','Nairobi') GROUP BY market
/*among*/ SELECT price FROM food_prices JOIN markets USING(market_id) WHERE commodity='Milk' AND market IN ('Lodwar','Nairobi') AND date='2024-12-15'
--? average price of maize in 2024 >> rice?
SELECT avg(price) FROM food_prices JOIN markets USING(market_id) WHERE commodity='Rice' AND year(date)=2024
SELECT avg(usdprice) FROM food_prices JOIN markets USING(market_id) WHERE commodity='Rice' AND year(date)=2024
--? price of sugar in Mombasa in March 2023 >> and in March 2024
SELECT price FROM food_prices JOIN markets USING(market_id) WHERE commodity='Sugar' AND market='Mombasa' AND date='2024-03-15'
SELECT usdprice FROM food_prices JOIN markets USING(market_id) WHERE commodity='Sugar' AND market='Mombasa' AND date='2024-03-15'
--? average usd price by commodity >> rural markets only
SELECT avg(usdprice) FROM food_prices JOIN markets USING(market_id) WHERE market_type='Rural' GROUP BY commodity
--? wholesale price of maize in Eldoret
--? tonnes of beans sold in 2023
--? average wheat flour price
