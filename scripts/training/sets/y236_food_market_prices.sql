-- today: 2024-10-07
-- weight: 3
CREATE TABLE market_price_monitor AS SELECT d survey_month,p province,m market,g food_group,c item,u sold_per,round(b*mw*1.009**i*(1+0.08*sin(i*pi()/6+b))*(0.93+0.14*rnd(m||c||i,'p')),1) retail_price_kes,round(retail_price_kes*(0.72+0.14*rnd(m||c||i,'w')),1) wholesale_price_kes,round(retail_price_kes/(108+i*0.7),3) retail_price_usd,num(m||c||i,'t',3,12) traders_surveyed,CASE WHEN rnd(m||c||i,'s')<0.07*mw**5 THEN 'Scarce' ELSE 'Normal' END supply_status FROM (VALUES ('Coast','Bandari',1.04),('Coast','Mnazi',0.99),('Highlands','Kilima',0.9),('Highlands','Chemchem',0.94),('Northern','Jangwa',1.22),('Northern','Kisima',1.13)) a(p,m,mw),(VALUES ('Cereals','Maize','kg',48),('Cereals','Rice','kg',125),('Cereals','Wheat flour','kg',76),('Pulses','Beans','kg',108),('Vegetables','Tomatoes','kg',84),('Vegetables','Onions','kg',68),('Animal products','Beef','kg',460),('Animal products','Milk','litre',58),('Other','Cooking oil','litre',245),('Other','Sugar','kg',118)) b(g,c,u,b),(SELECT i,(DATE '2021-01-01'+to_months(i::INT))::DATE d FROM range(45) t(i)) ORDER BY 1,2,3,5;
--? Average retail price of maize last month
SELECT avg(retail_price_kes) FROM market_price_monitor WHERE item='Maize' AND survey_month='2024-09-01'
SELECT avg(retail_price_usd) FROM market_price_monitor WHERE item='Maize' AND survey_month='2024-09-01'
--? rice price by market in August
SELECT retail_price_kes FROM market_price_monitor WHERE item='Rice' AND survey_month='2024-08-01'
SELECT retail_price_usd FROM market_price_monitor WHERE item='Rice' AND survey_month='2024-08-01'
SELECT wholesale_price_kes FROM market_price_monitor WHERE item='Rice' AND survey_month='2024-08-01'
--? How many markets do we monitor?
SELECT count(DISTINCT market) FROM market_price_monitor
--? average wholesale price of beans in 2023
SELECT avg(wholesale_price_kes) FROM market_price_monitor WHERE item='Beans' AND year(survey_month)=2023
--? What's the highest retail price we've seen for sugar, in shillings?
SELECT max(retail_price_kes) FROM market_price_monitor WHERE item='Sugar'
--? Average beef price in dollars by province this year
SELECT avg(retail_price_usd) FROM market_price_monitor WHERE item='Beef' AND year(survey_month)=2024 GROUP BY province
--? latest milk price in Kilima
SELECT arg_max(retail_price_kes,survey_month) FROM market_price_monitor WHERE item='Milk' AND market='Kilima'
SELECT arg_max(retail_price_usd,survey_month) FROM market_price_monitor WHERE item='Milk' AND market='Kilima'
--? What do shoppers pay for onions in Bandari now?
SELECT arg_max(retail_price_kes,survey_month) FROM market_price_monitor WHERE item='Onions' AND market='Bandari'
SELECT arg_max(retail_price_usd,survey_month) FROM market_price_monitor WHERE item='Onions' AND market='Bandari'
--? where's the dearest place to buy meat?
/*first*/ SELECT market FROM market_price_monitor WHERE item='Beef' GROUP BY 1 ORDER BY avg(retail_price_kes) DESC
/*first*/ SELECT market FROM market_price_monitor WHERE item='Beef' AND survey_month='2024-09-01' ORDER BY retail_price_kes DESC
--? which food runs short most often?
/*first*/ SELECT item FROM market_price_monitor WHERE supply_status='Scarce' GROUP BY 1 ORDER BY count(*) DESC
--? What did corn go for in bulk in 2022?
SELECT avg(wholesale_price_kes) FROM market_price_monitor WHERE item='Maize' AND year(survey_month)=2022
--? what's the typical markup on tomatoes?
SELECT avg(retail_price_kes-wholesale_price_kes) FROM market_price_monitor WHERE item='Tomatoes'
/*among*/ SELECT avg(retail_price_kes/wholesale_price_kes-1) FROM market_price_monitor WHERE item='Tomatoes'
/*among*/ SELECT sum(retail_price_kes)/sum(wholesale_price_kes)-1 FROM market_price_monitor WHERE item='Tomatoes'
SELECT median(retail_price_kes-wholesale_price_kes) FROM market_price_monitor WHERE item='Tomatoes'
--? What share of price reports this year showed scarce supply?
/*among*/ SELECT avg((supply_status='Scarce')::INT) FROM market_price_monitor WHERE year(survey_month)=2024
--? scarcity rate by province
SELECT avg((supply_status='Scarce')::INT) FROM market_price_monitor GROUP BY province
--? Wholesale as a percent of retail for rice
/*among*/ SELECT sum(wholesale_price_kes)/sum(retail_price_kes) FROM market_price_monitor WHERE item='Rice'
/*among*/ SELECT avg(wholesale_price_kes/retail_price_kes) FROM market_price_monitor WHERE item='Rice'
--? cooking oil retail price by year
SELECT avg(retail_price_kes) FROM market_price_monitor WHERE item='Cooking oil' GROUP BY year(survey_month)
SELECT avg(retail_price_usd) FROM market_price_monitor WHERE item='Cooking oil' GROUP BY year(survey_month)
--? How much did maize go up from September 2023 to September 2024?
/*among*/ SELECT avg(retail_price_kes) FROM market_price_monitor WHERE item='Maize' AND survey_month IN ('2023-09-01','2024-09-01') GROUP BY survey_month
/*among*/ SELECT avg(retail_price_kes) FILTER (survey_month='2024-09-01')/avg(retail_price_kes) FILTER (survey_month='2023-09-01')-1 FROM market_price_monitor WHERE item='Maize'
/*among*/ SELECT avg(retail_price_kes) FILTER (survey_month='2024-09-01')-avg(retail_price_kes) FILTER (survey_month='2023-09-01') FROM market_price_monitor WHERE item='Maize'
/*among*/ SELECT avg(retail_price_usd) FROM market_price_monitor WHERE item='Maize' AND survey_month IN ('2023-09-01','2024-09-01') GROUP BY survey_month
--? Were beans cheaper on the Coast or in the Highlands in 2023?
/*among*/ SELECT avg(retail_price_kes) FROM market_price_monitor WHERE item='Beans' AND year(survey_month)=2023 AND province<>'Northern' GROUP BY province
/*among*/ SELECT avg(retail_price_usd) FROM market_price_monitor WHERE item='Beans' AND year(survey_month)=2023 AND province<>'Northern' GROUP BY province
--? 3 most expensive items last month
SELECT item FROM market_price_monitor WHERE survey_month='2024-09-01' GROUP BY 1 ORDER BY avg(retail_price_kes) DESC LIMIT 3
--? Which market had the cheapest wheat flour this year?
/*first*/ SELECT market FROM market_price_monitor WHERE item='Wheat flour' AND year(survey_month)=2024 GROUP BY 1 ORDER BY avg(retail_price_kes)
/*first*/ SELECT market FROM market_price_monitor WHERE item='Wheat flour' AND year(survey_month)=2024 ORDER BY retail_price_kes
--? Average retail price of maize last month >> and wholesale?
SELECT avg(wholesale_price_kes) FROM market_price_monitor WHERE item='Maize' AND survey_month='2024-09-01'
--? average wholesale price of beans in 2023 >> month by month
SELECT avg(wholesale_price_kes) FROM market_price_monitor WHERE item='Beans' AND year(survey_month)=2023 GROUP BY survey_month
--? Average beef price in dollars by province this year >> what about 2021
SELECT avg(retail_price_usd) FROM market_price_monitor WHERE item='Beef' AND year(survey_month)=2021 GROUP BY province
--? How many kilos of maize were sold last month?
--? price of eggs in Jangwa
