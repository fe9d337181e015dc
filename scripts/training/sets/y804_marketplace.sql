-- today: 2025-03-02
-- weight: 3
CREATE TABLE all_orders AS SELECT '203-'||(550000+i) AS "amazon-order-id", (DATE '2024-01-01'+((i-1)*425//2000)::INT) AS "purchase-date", pick(i,'10_marketplace2',['Shipped', 'Shipped', 'Shipped', 'Shipped', 'Shipped', 'Cancelled']) AS "order-status", pick(i,'10_marketplace3',['Amazon', 'Merchant']) AS "fulfillment-channel", pick(i,'10_marketplace4',['Standard', 'Expedited']) AS "ship-service-level", pick(i,'10_marketplace5',['Yoga Mat', 'Foam Roller', 'Kettlebell', 'Jump Rope', 'Resistance Bands']) AS "product-name", upper(left("product-name",3))||'-01' AS "sku", if("order-status"='Cancelled',0,num(i,'10_marketplacen7',1,4)::INT) AS "quantity", "quantity"*(length("product-name")*2-.01) AS "item-price", round("item-price"*.2,2) AS "item-tax", if("ship-service-level"='Expedited' AND "quantity">0,5.99,0) AS "shipping-price", if(rnd(i,'10_marketplacer11')<.2,round("item-price"*.1,2),0) AS "item-promotion-discount", pick(i,'10_marketplace12',['London', 'Bristol', 'Glasgow', 'Cardiff']) AS "ship-city", rnd(i,'10_marketplacer13')<.14 AS "is-business-order" FROM range(1,2001) t(i);
--? revenue last month
SELECT sum("item-price") FROM all_orders WHERE (year("purchase-date")=2025 AND month("purchase-date")=2)
SELECT sum("item-price"-"item-promotion-discount") FROM all_orders WHERE (year("purchase-date")=2025 AND month("purchase-date")=2)
SELECT sum("item-price"+"shipping-price") FROM all_orders WHERE (year("purchase-date")=2025 AND month("purchase-date")=2)
--? units sold in 2024
SELECT sum("quantity") FROM all_orders WHERE year("purchase-date")=2024
--? how many cancelled orders
SELECT count(*) FROM all_orders WHERE "order-status"='Cancelled'
--? sales by product
SELECT sum("item-price") FROM all_orders GROUP BY "product-name"
SELECT sum("item-price"-"item-promotion-discount") FROM all_orders GROUP BY "product-name"
--? orders to Glasgow this year
SELECT count(*) FROM all_orders WHERE year("purchase-date")=2025 AND "ship-city"='Glasgow'
SELECT count(*) FROM all_orders WHERE year("purchase-date")=2025 AND "ship-city"='Glasgow' AND "quantity">0
--? tax in January 2025
SELECT sum("item-tax") FROM all_orders WHERE (year("purchase-date")=2025 AND month("purchase-date")=1)
--? How many kettlebells did we sell?
SELECT sum("quantity") FROM all_orders WHERE "product-name"='Kettlebell'
--? number of orders by status
SELECT count(*) FROM all_orders GROUP BY "order-status"
--? how many FBA orders
SELECT count(*) FROM all_orders WHERE "fulfillment-channel"='Amazon'
SELECT count(*) FROM all_orders WHERE "fulfillment-channel"='Amazon' AND "quantity">0
--? what are B2B sales worth
SELECT sum("item-price") FROM all_orders WHERE "is-business-order"
SELECT sum("item-price"-"item-promotion-discount") FROM all_orders WHERE "is-business-order"
--? How much did we give away in deals?
SELECT sum("item-promotion-discount") FROM all_orders
--? what's our AOV
SELECT avg("item-price") FROM all_orders
SELECT avg("item-price"+"shipping-price") FROM all_orders
SELECT avg("item-price") FROM all_orders WHERE "quantity">0
SELECT avg("item-price"+"shipping-price") FROM all_orders WHERE "quantity">0
--? cancellation rate
/*among*/ SELECT count(*)  FILTER(WHERE "quantity"=0)/count(*) FROM all_orders
--? share of orders that are expedited
/*among*/ SELECT count(*)  FILTER(WHERE "ship-service-level"='Expedited')/count(*) FROM all_orders
/*among*/ SELECT count(*)  FILTER(WHERE "ship-service-level"='Expedited')/count(*) FROM all_orders WHERE "quantity">0
--? yoga mat share of revenue
/*among*/ SELECT sum("item-price")  FILTER(WHERE "product-name"='Yoga Mat')/sum("item-price") FROM all_orders
--? units per month
SELECT sum("quantity") FROM all_orders GROUP BY date_trunc('month',"purchase-date")
--? London vs Bristol sales
/*among*/ SELECT sum("item-price")  FILTER(WHERE "ship-city"='London'),sum("item-price")  FILTER(WHERE "ship-city"='Bristol') FROM all_orders
/*among*/ SELECT sum("item-price")  FILTER(WHERE "ship-city"='London')-sum("item-price")  FILTER(WHERE "ship-city"='Bristol') FROM all_orders
/*among*/ SELECT sum("item-price")  FILTER(WHERE "ship-city"='London')/sum("item-price")  FILTER(WHERE "ship-city"='Bristol')-1 FROM all_orders
--? Were units up in February on January?
/*among*/ SELECT sum("quantity")  FILTER(WHERE (year("purchase-date")=2025 AND month("purchase-date")=2)),sum("quantity")  FILTER(WHERE (year("purchase-date")=2025 AND month("purchase-date")=1)) FROM all_orders
/*among*/ SELECT sum("quantity")  FILTER(WHERE (year("purchase-date")=2025 AND month("purchase-date")=2))-sum("quantity")  FILTER(WHERE (year("purchase-date")=2025 AND month("purchase-date")=1)) FROM all_orders
/*among*/ SELECT sum("quantity")  FILTER(WHERE (year("purchase-date")=2025 AND month("purchase-date")=2))/sum("quantity")  FILTER(WHERE (year("purchase-date")=2025 AND month("purchase-date")=1))-1 FROM all_orders
--? top 3 products by units
SELECT "product-name" FROM all_orders GROUP BY "product-name" ORDER BY sum("quantity") DESC LIMIT 3
--? Which city cancels the most orders?
/*first*/ SELECT "ship-city" FROM all_orders WHERE "quantity"=0 GROUP BY "ship-city" ORDER BY count(*) DESC
--? revenue last month >> just foam rollers
SELECT sum("item-price") FROM all_orders WHERE (year("purchase-date")=2025 AND month("purchase-date")=2) AND "product-name"='Foam Roller'
SELECT sum("item-price"-"item-promotion-discount") FROM all_orders WHERE (year("purchase-date")=2025 AND month("purchase-date")=2) AND "product-name"='Foam Roller'
--? units sold in 2024 >> by city
SELECT sum("quantity") FROM all_orders WHERE year("purchase-date")=2024 GROUP BY "ship-city"
--? How many kettlebells did we sell? >> and jump ropes
SELECT sum("quantity") FROM all_orders WHERE "product-name"='Jump Rope'
--? What did we pay in seller fees?
--? average review rating
