-- today: 2025-05-06
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE marketplace_orders AS WITH a AS (SELECT i, pick(i,'m',[1,2,3,4,5]) m, pick(i,'p',[1,2,3,4,5,6,7]) p, [1,0.79,0.92,10.6,18.5][m] fx FROM range(1,2001) t(i))
SELECT 'ORD-'||(300000+i) "order-id", DATE '2024-01-01'+floor(485*(i/2000)**0.9)::INT "order-date", ['United States','United Kingdom','Germany','Sweden','Mexico'][m] marketplace, CASE WHEN rnd(i,'s')<0.07 THEN 'Cancelled' ELSE 'Shipped' END "order-status", pick(i,'f',['Platform','Seller']) "fulfilled-by", ['Yoga Mat','Resistance Bands','Foam Roller','Jump Rope','Kettlebell','Gym Bag','Ankle Weights'][p] "product-name", pick(i,'q',[1,1,1,2,3,5]) qty, ['USD','GBP','EUR','SEK','MXN'][m] currency, round([32,15,24,11,48,39,19][p]*fx,2) "unit-price", round(qty*"unit-price",2) "order-amount", round("order-amount"/fx,2) "amount-usd", CASE WHEN "order-status"='Shipped' THEN round("amount-usd"*0.15,2) ELSE 0 END "fee-usd", (rnd(i,'b')<0.14)::INT "is-business", ("order-status"='Shipped' AND rnd(i,'g')<0.1)::INT "is-gift" FROM a;
--? What were total sales last month?
SELECT sum("amount-usd") FROM marketplace_orders WHERE "order-date">='2025-04-01' AND "order-status"='Shipped'
SELECT sum("amount-usd") FROM marketplace_orders WHERE "order-date">='2025-04-01' AND true
--? revenue by country
SELECT sum("amount-usd") FROM marketplace_orders WHERE "order-status"='Shipped' GROUP BY marketplace
SELECT sum("amount-usd") FROM marketplace_orders WHERE true GROUP BY marketplace
--? How many orders this year?
SELECT count(*) FROM marketplace_orders WHERE year("order-date")=2025 AND "order-status"='Shipped'
SELECT count(*) FROM marketplace_orders WHERE year("order-date")=2025 AND true
--? Average order value
SELECT avg("amount-usd") FROM marketplace_orders WHERE "order-status"='Shipped'
SELECT avg("amount-usd") FROM marketplace_orders WHERE true
--? UK sales in pounds for 2024
SELECT sum("order-amount") FROM marketplace_orders WHERE currency='GBP' AND NOT year("order-date")=2025 AND "order-status"='Shipped'
SELECT sum("order-amount") FROM marketplace_orders WHERE currency='GBP' AND NOT year("order-date")=2025 AND true
--? how many yoga mats have we shipped
SELECT sum(qty) FROM marketplace_orders WHERE "order-status"='Shipped' AND "product-name"='Yoga Mat'
--? Cancelled orders by country
SELECT count(*) FROM marketplace_orders WHERE NOT "order-status"='Shipped' GROUP BY marketplace
--? How much commission have we paid this year?
SELECT sum("fee-usd") FROM marketplace_orders WHERE year("order-date")=2025
--? What's our B2B revenue?
SELECT sum("amount-usd") FROM marketplace_orders WHERE "is-business"=1 AND "order-status"='Shipped'
SELECT sum("amount-usd") FROM marketplace_orders WHERE "is-business"=1 AND true
--? how many were bought as presents
SELECT count(*) FROM marketplace_orders WHERE "is-gift"=1
SELECT sum(qty) FROM marketplace_orders WHERE "is-gift"=1
--? How much did we lose on orders that fell through?
SELECT sum("amount-usd") FROM marketplace_orders WHERE NOT "order-status"='Shipped'
--? What did we take in pesos?
SELECT sum("order-amount") FROM marketplace_orders WHERE currency='MXN' AND "order-status"='Shipped'
SELECT sum("order-amount") FROM marketplace_orders WHERE currency='MXN' AND true
--? What share of sales comes from Sweden?
/*among*/ SELECT sum("amount-usd") FILTER(marketplace='Sweden')/sum("amount-usd") FROM marketplace_orders WHERE "order-status"='Shipped'
/*among*/ SELECT sum("amount-usd") FILTER(marketplace='Sweden')/sum("amount-usd") FROM marketplace_orders WHERE true
--? cancellation rate in Germany
/*among*/ SELECT avg((NOT "order-status"='Shipped')::INT) FROM marketplace_orders WHERE marketplace='Germany'
--? What percent of orders are business orders?
/*among*/ SELECT avg("is-business") FROM marketplace_orders WHERE "order-status"='Shipped'
/*among*/ SELECT avg("is-business") FROM marketplace_orders WHERE true
--? Monthly revenue this year
SELECT sum("amount-usd") FROM marketplace_orders WHERE year("order-date")=2025 AND "order-status"='Shipped' GROUP BY month("order-date")
SELECT sum("amount-usd") FROM marketplace_orders WHERE year("order-date")=2025 AND true GROUP BY month("order-date")
--? Is our revenue higher in Mexico or Germany?
/*among*/ SELECT sum("amount-usd") FROM marketplace_orders WHERE marketplace IN ('Mexico','Germany') AND "order-status"='Shipped' GROUP BY marketplace
/*among*/ SELECT sum("amount-usd") FROM marketplace_orders WHERE marketplace IN ('Mexico','Germany') AND true GROUP BY marketplace
/*first*/ SELECT marketplace FROM marketplace_orders WHERE marketplace IN ('Mexico','Germany') AND "order-status"='Shipped' GROUP BY 1 ORDER BY sum("amount-usd") DESC
--? Q1 2025 sales vs Q1 2024
/*among*/ SELECT sum("amount-usd") FROM marketplace_orders WHERE quarter("order-date")=1 AND "order-status"='Shipped' GROUP BY year("order-date")
/*among*/ SELECT sum("amount-usd") FROM marketplace_orders WHERE quarter("order-date")=1 AND true GROUP BY year("order-date")
--? Which country has the highest sales?
/*first*/ SELECT marketplace FROM marketplace_orders WHERE "order-status"='Shipped' GROUP BY 1 ORDER BY sum("amount-usd") DESC
--? top 3 products by revenue
SELECT "product-name" FROM marketplace_orders WHERE "order-status"='Shipped' GROUP BY 1 ORDER BY sum("amount-usd") DESC LIMIT 3
SELECT "product-name" FROM marketplace_orders WHERE true GROUP BY 1 ORDER BY sum("amount-usd") DESC LIMIT 3
SELECT "product-name",sum("amount-usd") FROM marketplace_orders WHERE "order-status"='Shipped' GROUP BY 1 ORDER BY sum("amount-usd") DESC LIMIT 3
SELECT "product-name",sum("amount-usd") FROM marketplace_orders WHERE true GROUP BY 1 ORDER BY sum("amount-usd") DESC LIMIT 3
--? What were total sales last month? >> by product
SELECT sum("amount-usd") FROM marketplace_orders WHERE "order-date">='2025-04-01' AND "order-status"='Shipped' GROUP BY "product-name"
SELECT sum("amount-usd") FROM marketplace_orders WHERE "order-date">='2025-04-01' AND true GROUP BY "product-name"
--? How many orders this year? >> without the cancelled ones
SELECT count(*) FROM marketplace_orders WHERE year("order-date")=2025 AND "order-status"='Shipped'
--? how many yoga mats have we shipped >> and kettlebells?
SELECT sum(qty) FROM marketplace_orders WHERE "order-status"='Shipped' AND "product-name"='Kettlebell'
--? How many repeat customers do we have?
--? What's our return rate?
