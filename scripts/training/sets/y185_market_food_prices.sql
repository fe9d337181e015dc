-- today: 2024-07-10
-- weight: 3
CREATE TABLE markets AS FROM (VALUES (1,'Kasoro','Northern',0),(2,'Mbale Road','Eastern',1),(3,'Lwanda','Northern',0),(4,'Port Sele','Coast',1),(5,'Tamu','Eastern',0),(6,'Baraka','Coast',1)) t(mkt_id,mkt_name,province,is_urban);
CREATE TABLE _c AS FROM (VALUES (51,'Maize','cereals','KG',58),(52,'Rice','cereals','KG',135),(53,'Sorghum','cereals','KG',72),(61,'Beans','pulses','KG',118),(71,'Vegetable oil','oils and fats','L',290),(81,'Sugar','other food','KG',150),(91,'Diesel','non-food','L',175)) t(cm_id,cm_name,cm_group,unit,b);
CREATE TABLE commodities AS SELECT * EXCLUDE(b) FROM _c;
CREATE TABLE prices AS SELECT (DATE '2022-01-15'+to_months(m::INT))::DATE AS date,mkt_id,cm_id,pt AS price_type,'KES' AS currency,round(b*f*(0.8+0.4*rnd(mkt_id*100+cm_id,'k'))*(1+m*0.011)*(0.92+0.16*rnd(m*10000+mkt_id*100+cm_id,'p')),2)::DOUBLE AS price,round(price/(113+m*1.1),3) AS usd_price,(rnd(m*10000+mkt_id*100+cm_id,pt)<0.07)::INT AS imputed FROM range(30) r(m),markets,_c,(VALUES ('Retail',1.0),('Wholesale',0.8)) t(pt,f) ORDER BY 1,2,3,4;
--? Average retail price of maize last month
SELECT avg(price) FROM prices WHERE cm_id=51 AND price_type='Retail' AND date='2024-06-15'
--? retail rice price by market in 2023
SELECT avg(price) FROM prices WHERE cm_id=52 AND price_type='Retail' AND year(date)=2023 GROUP BY mkt_id
--? How many markets do we monitor?
SELECT count(*) FROM markets
--? What's the latest wholesale price of beans in Tamu?
SELECT price FROM prices WHERE cm_id=61 AND price_type='Wholesale' AND mkt_id=5 AND date='2024-06-15'
--? Highest retail sugar price this year
SELECT max(price) FROM prices WHERE cm_id=81 AND price_type='Retail' AND year(date)=2024
--? average wholesale price by commodity in May 2024
SELECT avg(price) FROM prices WHERE price_type='Wholesale' AND date='2024-05-15' GROUP BY cm_id
--? How many prices were imputed in 2023?
SELECT sum(imputed) FROM prices WHERE year(date)=2023
--? What did shoppers pay for cooking oil in June 2024?
SELECT avg(price) FROM prices WHERE cm_id=71 AND price_type='Retail' AND date='2024-06-15'
--? Where is fuel cheapest?
/*first*/ SELECT mkt_name FROM prices JOIN markets USING(mkt_id) WHERE cm_id=91 GROUP BY 1 ORDER BY avg(price)
/*first*/ SELECT mkt_name FROM prices JOIN markets USING(mkt_id) WHERE cm_id=91 AND date='2024-06-15' AND price_type='Retail' ORDER BY price
--? what's a kilo of rice in dollars in Baraka right now
SELECT usd_price FROM prices WHERE cm_id=52 AND mkt_id=6 AND price_type='Retail' AND date='2024-06-15'
SELECT usd_price FROM prices WHERE cm_id=52 AND mkt_id=6 AND date='2024-06-15'
--? Which grains do we track?
SELECT cm_name FROM commodities WHERE cm_group='cereals'
--? What did corn go for in bulk last year?
SELECT avg(price) FROM prices WHERE cm_id=51 AND price_type='Wholesale' AND year(date)=2023
--? What share of prices are imputed?
/*among*/ SELECT avg(imputed) FROM prices
--? Ratio of retail to wholesale price for sugar
/*among*/ SELECT avg(price) FILTER (price_type='Retail')/avg(price) FILTER (price_type='Wholesale') FROM prices WHERE cm_id=81
--? what percent of our markets are urban
/*among*/ SELECT avg(is_urban) FROM markets
--? Retail maize price by month this year
SELECT avg(price) FROM prices WHERE cm_id=51 AND price_type='Retail' AND year(date)=2024 GROUP BY date
--? How much did retail beans go up from 2022 to 2023?
/*among*/ SELECT avg(price) FROM prices WHERE cm_id=61 AND price_type='Retail' AND year(date)<2024 GROUP BY year(date)
/*among*/ SELECT avg(price) FILTER (year(date)=2023)-avg(price) FILTER (year(date)=2022) FROM prices WHERE cm_id=61 AND price_type='Retail'
/*among*/ SELECT avg(price) FILTER (year(date)=2023)/avg(price) FILTER (year(date)=2022)-1 FROM prices WHERE cm_id=61 AND price_type='Retail'
--? Is retail rice dearer on the Coast than in Northern?
/*among*/ SELECT avg(price) FROM prices JOIN markets USING(mkt_id) WHERE cm_id=52 AND price_type='Retail' AND province<>'Eastern' GROUP BY province
/*among*/ SELECT avg(price) FROM prices JOIN markets USING(mkt_id) WHERE cm_id=52 AND price_type='Retail' AND province<>'Eastern' AND date='2024-06-15' GROUP BY province
--? Which market had the highest retail sorghum price last month?
/*first*/ SELECT mkt_name FROM prices JOIN markets USING(mkt_id) WHERE cm_id=53 AND price_type='Retail' AND date='2024-06-15' ORDER BY price DESC
--? 3 most expensive commodities this year
SELECT cm_name FROM prices JOIN commodities USING(cm_id) WHERE year(date)=2024 GROUP BY 1 ORDER BY avg(price) DESC LIMIT 3
--? Average retail price of maize last month >> and wholesale?
SELECT avg(price) FROM prices WHERE cm_id=51 AND price_type='Wholesale' AND date='2024-06-15'
--? retail rice price by market in 2023 >> same for sugar
SELECT avg(price) FROM prices WHERE cm_id=81 AND price_type='Retail' AND year(date)=2023 GROUP BY mkt_id
--? How many prices were imputed in 2023? >> by province
SELECT sum(imputed) FROM prices JOIN markets USING(mkt_id) WHERE year(date)=2023 GROUP BY province
--? How many tonnes of maize were sold in Kasoro?
--? price of milk last month
