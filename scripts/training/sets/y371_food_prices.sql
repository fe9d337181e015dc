-- today: 2025-05-13
-- weight: 3
-- offers: false
CREATE TABLE market_price_monitor AS SELECT (DATE '2022-01-01'+to_months(m::INT))::DATE AS ref_month,['Auckland','Wellington','Christchurch','Dunedin','Hamilton'][g] AS city,11000+k*7 AS item_cd,['Bread','Rice','Milk','Butter','Cheese','Eggs','Chicken','Beef mince','Potatoes','Apples','Tomatoes','Coffee'][k] AS item_desc,['Grocery','Grocery','Dairy and eggs','Dairy and eggs','Dairy and eggs','Dairy and eggs','Meat','Meat','Fruit and veg','Fruit and veg','Fruit and veg','Grocery'][k] AS food_group,['loaf','1kg','2L','500g','1kg','dozen','1kg','1kg','1kg','1kg','1kg','200g'][k] AS unit,round([2.4,3,3.8,5.5,11,6.5,12.5,16,2.3,3.6,6,7.2][k]*(1+m*(.002+rnd(k,'t')*.009))*(.94+rnd(g,'c')*.12)*(.97+rnd(concat(m,'-',g,k),'p')*.06),2) AS avg_price,round(avg_price*(.72+rnd(concat(m,'-',g,k),'l')*.2),2) AS low_price,round(avg_price*(1.08+rnd(concat(m,'-',g,k),'h')*.3),2) AS high_price,num(concat(m,'-',g,k),'n',12,60) AS n_quotes,round(n_quotes*rnd(concat(m,'-',g,k),'s')*.35)::INT AS n_quotes_on_special,(rnd(concat(m,'-',g,k),'i')<.04)::INT AS imputed FROM range(40) a(m),range(1,6) b(g),range(1,13) c(k);
--? Average price of butter last month
SELECT avg(avg_price) FROM market_price_monitor WHERE ref_month='2025-04-01' AND item_desc='Butter'
--? Milk price by city in April
SELECT avg_price FROM market_price_monitor WHERE ref_month='2025-04-01' AND item_desc='Milk'
--? What did eggs cost in Dunedin in January 2024?
SELECT avg_price FROM market_price_monitor WHERE item_desc='Eggs' AND city='Dunedin' AND ref_month='2024-01-01'
--? average price by item in 2024
SELECT avg(avg_price) FROM market_price_monitor WHERE year(ref_month)=2024 GROUP BY item_desc
--? How many items do we track?
SELECT count(DISTINCT item_desc) FROM market_price_monitor
--? How many price quotes were collected last month?
SELECT sum(n_quotes) FROM market_price_monitor WHERE ref_month='2025-04-01'
--? Highest price recorded for cheese
SELECT max(high_price) FROM market_price_monitor WHERE item_desc='Cheese'
--? bread price this year
SELECT avg(avg_price) FROM market_price_monitor WHERE year(ref_month)=2025 AND item_desc='Bread'
SELECT avg(avg_price) FROM market_price_monitor WHERE year(ref_month)=2025 AND item_desc='Bread' GROUP BY ref_month
--? Which items are in the meat group?
SELECT DISTINCT item_desc FROM market_price_monitor WHERE food_group='Meat'
--? quotes by city in 2024
SELECT sum(n_quotes) FROM market_price_monitor WHERE year(ref_month)=2024 GROUP BY city
--? Average coffee price in Wellington in 2023
SELECT avg(avg_price) FROM market_price_monitor WHERE item_desc='Coffee' AND city='Wellington' AND year(ref_month)=2023
--? What did spuds go for last month?
SELECT avg(avg_price) FROM market_price_monitor WHERE ref_month='2025-04-01' AND item_desc='Potatoes'
--? Where is chicken dearest?
/*first*/ SELECT city FROM market_price_monitor WHERE item_desc='Chicken' GROUP BY 1 ORDER BY avg(avg_price) DESC
/*first*/ SELECT city FROM market_price_monitor WHERE item_desc='Chicken' AND ref_month='2025-04-01' ORDER BY avg_price DESC
--? What share of quotes were on special last month?
/*among*/ SELECT sum(n_quotes_on_special)/sum(n_quotes) FROM market_price_monitor WHERE ref_month='2025-04-01'
--? What percent of prices are imputed?
/*among*/ SELECT avg(imputed) FROM market_price_monitor
--? share of quotes on special by food group
SELECT sum(n_quotes_on_special)/sum(n_quotes) FROM market_price_monitor GROUP BY food_group
--? Auckland's share of all quotes
/*among*/ SELECT sum(n_quotes) FILTER(city='Auckland')/sum(n_quotes) FROM market_price_monitor
--? Butter price by month in 2024
SELECT avg(avg_price) FROM market_price_monitor WHERE year(ref_month)=2024 AND item_desc='Butter' GROUP BY ref_month
--? How much did milk go up from April 2024 to April 2025?
/*among*/ SELECT avg(avg_price) FILTER(ref_month='2025-04-01')-avg(avg_price) FILTER(ref_month='2024-04-01') FROM market_price_monitor WHERE item_desc='Milk'
/*among*/ SELECT avg(avg_price) FILTER(ref_month='2025-04-01')/avg(avg_price) FILTER(ref_month='2024-04-01')-1 FROM market_price_monitor WHERE item_desc='Milk'
--? Was rice cheaper in Hamilton than Auckland last month?
/*among*/ SELECT avg_price FROM market_price_monitor WHERE ref_month='2025-04-01' AND item_desc='Rice' AND city IN('Hamilton','Auckland')
--? apples 2023 vs 2024
/*among*/ SELECT avg(avg_price) FROM market_price_monitor WHERE item_desc='Apples' AND year(ref_month) IN(2023,2024) GROUP BY year(ref_month)
--? Three most expensive items last month
SELECT item_desc FROM market_price_monitor WHERE ref_month='2025-04-01' GROUP BY 1 ORDER BY avg(avg_price) DESC LIMIT 3
--? Cheapest city for beef mince in 2024
/*first*/ SELECT city FROM market_price_monitor WHERE year(ref_month)=2024 AND item_desc='Beef mince' GROUP BY 1 ORDER BY avg(avg_price)
--? Which item rose most in price from 2022 to 2024?
/*first*/ SELECT item_desc FROM market_price_monitor GROUP BY 1 ORDER BY avg(avg_price) FILTER(year(ref_month)=2024)/avg(avg_price) FILTER(year(ref_month)=2022) DESC
/*first*/ SELECT item_desc FROM market_price_monitor GROUP BY 1 ORDER BY avg(avg_price) FILTER(year(ref_month)=2024)-avg(avg_price) FILTER(year(ref_month)=2022) DESC
--? In which month were tomatoes most expensive?
/*first*/ SELECT ref_month FROM market_price_monitor WHERE item_desc='Tomatoes' GROUP BY 1 ORDER BY avg(avg_price) DESC
/*first*/ SELECT strftime(ref_month,'%Y-%m') FROM market_price_monitor WHERE item_desc='Tomatoes' GROUP BY 1 ORDER BY avg(avg_price) DESC
--? Average price of butter last month >> and cheese?
SELECT avg(avg_price) FROM market_price_monitor WHERE ref_month='2025-04-01' AND item_desc='Cheese'
--? How many price quotes were collected last month? >> by food group
SELECT sum(n_quotes) FROM market_price_monitor WHERE ref_month='2025-04-01' GROUP BY food_group
--? Average coffee price in Wellington in 2023 >> what about 2024
SELECT avg(avg_price) FROM market_price_monitor WHERE item_desc='Coffee' AND city='Wellington' AND year(ref_month)=2024
--? Which supermarket is cheapest?
--? Price of petrol last month
