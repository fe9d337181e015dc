-- today: 2025-12-03
-- weight: 3
-- offers: false
CREATE TABLE orders_export AS SELECT '#'||(1001+i) AS "Order",TIMESTAMP '2024-06-01'+to_minutes(floor((i/2300)**0.8*548*1440)::BIGINT) AS "Created at",'shopper'||num(i,'c',1,900)||'@example.com' AS "Customer email",pick(i,'h',['Online Store','Instagram','Amazon','Pop-up']) AS "Sales channel",pick(i,'s',['NSW','VIC','QLD','WA','SA']) AS "Shipping state",CASE WHEN rnd(i,'f')<0.06 THEN 'refunded' ELSE 'paid' END AS "Payment status",CASE WHEN i>2260 AND "Payment status"='paid' AND rnd(i,'u')<0.7 THEN 'unfulfilled' ELSE 'fulfilled' END AS "Fulfillment status",pick(i,'q',[1,2,3,4,5]) AS "Items",round("Items"*num(i,'p',1800,4600)/100,2) AS "Subtotal",CASE WHEN rnd(i,'dc')<0.32 THEN pick(i,'k',['WELCOME10','GLOW20','VIP15']) END AS "Discount code",round("Subtotal"*coalesce(right("Discount code",2)::INT,0)/100,2) AS "Discount amount",CASE WHEN "Subtotal">=80 THEN 0 ELSE 8.95 END AS "Shipping",round(("Subtotal"-"Discount amount")*0.1,2) AS "Tax",round("Subtotal"-"Discount amount"+"Shipping"+"Tax",2) AS "Total",CASE WHEN "Payment status"='refunded' THEN "Total" ELSE 0 END AS "Refunded amount",pick(i,'m',['Card','PayPal','Afterpay']) AS "Payment method",CASE WHEN rnd(i,'a')<0.55 THEN 'yes' ELSE 'no' END AS "Accepts marketing" FROM range(2300) t(i);
--? Total sales last month
SELECT sum("Total") FROM orders_export WHERE (year("Created at")=2025 AND month("Created at")=11)
SELECT sum("Total") FROM orders_export WHERE (year("Created at")=2025 AND month("Created at")=11) AND "Payment status"='paid'
--? How many orders this year?
SELECT count(*) FROM orders_export WHERE year("Created at")=2025
--? sales by channel
SELECT sum("Total") FROM orders_export GROUP BY "Sales channel"
SELECT sum("Total") FROM orders_export WHERE "Payment status"='paid' GROUP BY "Sales channel"
--? What's our average order value?
SELECT avg("Total") FROM orders_export
SELECT avg("Total") FROM orders_export WHERE "Payment status"='paid'
--? How much did we refund in October 2025?
SELECT sum("Refunded amount") FROM orders_export WHERE (year("Created at")=2025 AND month("Created at")=10)
--? How many orders are unfulfilled?
SELECT count(*) FROM orders_export WHERE "Fulfillment status"='unfulfilled'
--? Orders by state
SELECT count(*) FROM orders_export GROUP BY "Shipping state"
--? How many orders used GLOW20?
SELECT count(*) FROM orders_export WHERE "Discount code"='GLOW20'
--? Instagram sales this year
SELECT sum("Total") FROM orders_export WHERE year("Created at")=2025 AND "Sales channel"='Instagram'
SELECT sum("Total") FROM orders_export WHERE year("Created at")=2025 AND "Sales channel"='Instagram' AND "Payment status"='paid'
--? total discounts by code
SELECT sum("Discount amount") FROM orders_export GROUP BY "Discount code"
SELECT sum("Discount amount") FROM orders_export WHERE "Discount code" IS NOT NULL GROUP BY "Discount code"
--? How many items did we sell last month?
SELECT sum("Items") FROM orders_export WHERE (year("Created at")=2025 AND month("Created at")=11)
SELECT sum("Items") FROM orders_export WHERE (year("Created at")=2025 AND month("Created at")=11) AND "Payment status"='paid'
--? How much did we charge for postage this year?
SELECT sum("Shipping") FROM orders_export WHERE year("Created at")=2025
SELECT sum("Shipping") FROM orders_export WHERE year("Created at")=2025 AND "Payment status"='paid'
--? How many different people have bought from us?
SELECT count(DISTINCT "Customer email") FROM orders_export
--? What's our refund rate?
/*among*/ SELECT avg(CASE WHEN "Payment status"='refunded' THEN 1 ELSE 0 END) FROM orders_export
/*among*/ SELECT sum("Refunded amount")/sum("Total") FROM orders_export
--? What percent of orders use a discount code?
/*among*/ SELECT avg(CASE WHEN "Discount code" IS NOT NULL THEN 1 ELSE 0 END) FROM orders_export
--? Amazon's share of sales
/*among*/ SELECT sum("Total") FILTER (WHERE "Sales channel"='Amazon')/sum("Total") FROM orders_export
/*among*/ SELECT sum("Total") FILTER (WHERE "Sales channel"='Amazon')/sum("Total") FROM orders_export WHERE "Payment status"='paid'
--? What share of orders get free shipping?
/*among*/ SELECT avg(CASE WHEN "Shipping"=0 THEN 1 ELSE 0 END) FROM orders_export
--? Monthly sales this year
SELECT sum("Total") FROM orders_export WHERE year("Created at")=2025 GROUP BY date_trunc('month',"Created at")
SELECT sum("Total") FROM orders_export WHERE year("Created at")=2025 AND "Payment status"='paid' GROUP BY date_trunc('month',"Created at")
--? November sales this year vs last year
/*among*/ SELECT (SELECT sum("Total") FROM orders_export WHERE (year("Created at")=2025 AND month("Created at")=11)), (SELECT sum("Total") FROM orders_export WHERE (year("Created at")=2024 AND month("Created at")=11))
/*among*/ SELECT (SELECT sum("Total") FROM orders_export WHERE (year("Created at")=2025 AND month("Created at")=11))-(SELECT sum("Total") FROM orders_export WHERE (year("Created at")=2024 AND month("Created at")=11))
/*among*/ SELECT (SELECT sum("Total") FROM orders_export WHERE (year("Created at")=2025 AND month("Created at")=11))/(SELECT sum("Total") FROM orders_export WHERE (year("Created at")=2024 AND month("Created at")=11))-1
/*among*/ SELECT (SELECT sum("Total") FROM orders_export WHERE (year("Created at")=2025 AND month("Created at")=11) AND "Payment status"='paid'), (SELECT sum("Total") FROM orders_export WHERE (year("Created at")=2024 AND month("Created at")=11) AND "Payment status"='paid')
/*among*/ SELECT (SELECT sum("Total") FROM orders_export WHERE (year("Created at")=2025 AND month("Created at")=11) AND "Payment status"='paid')-(SELECT sum("Total") FROM orders_export WHERE (year("Created at")=2024 AND month("Created at")=11) AND "Payment status"='paid')
/*among*/ SELECT (SELECT sum("Total") FROM orders_export WHERE (year("Created at")=2025 AND month("Created at")=11) AND "Payment status"='paid')/(SELECT sum("Total") FROM orders_export WHERE (year("Created at")=2024 AND month("Created at")=11) AND "Payment status"='paid')-1
--? Average order with Afterpay vs card
/*among*/ SELECT (SELECT avg("Total") FROM orders_export WHERE "Payment method"='Afterpay'), (SELECT avg("Total") FROM orders_export WHERE "Payment method"='Card')
/*among*/ SELECT (SELECT avg("Total") FROM orders_export WHERE "Payment method"='Afterpay' AND "Payment status"='paid'), (SELECT avg("Total") FROM orders_export WHERE "Payment method"='Card' AND "Payment status"='paid')
--? Did orders grow from Q2 to Q3 this year?
/*among*/ SELECT (SELECT count(*) FROM orders_export WHERE (year("Created at")=2025 AND quarter("Created at")=3)), (SELECT count(*) FROM orders_export WHERE (year("Created at")=2025 AND quarter("Created at")=2))
/*among*/ SELECT (SELECT count(*) FROM orders_export WHERE (year("Created at")=2025 AND quarter("Created at")=3))-(SELECT count(*) FROM orders_export WHERE (year("Created at")=2025 AND quarter("Created at")=2))
/*among*/ SELECT (SELECT count(*) FROM orders_export WHERE (year("Created at")=2025 AND quarter("Created at")=3))/(SELECT count(*) FROM orders_export WHERE (year("Created at")=2025 AND quarter("Created at")=2))-1
--? Top 5 customers by spend
SELECT "Customer email" FROM orders_export GROUP BY "Customer email" ORDER BY sum("Total") DESC NULLS LAST LIMIT 5
SELECT "Customer email" FROM orders_export WHERE "Payment status"='paid' GROUP BY "Customer email" ORDER BY sum("Total") DESC NULLS LAST LIMIT 5
--? Which state buys the most?
/*first*/ SELECT "Shipping state" FROM orders_export GROUP BY "Shipping state" ORDER BY sum("Total") DESC NULLS LAST
--? Which discount code is used most?
/*first*/ SELECT "Discount code" FROM orders_export WHERE "Discount code" IS NOT NULL GROUP BY "Discount code" ORDER BY count(*) DESC NULLS LAST
--? Which channel has the lowest average order?
/*first*/ SELECT "Sales channel" FROM orders_export GROUP BY "Sales channel" ORDER BY avg("Total") ASC NULLS LAST
/*first*/ SELECT "Sales channel" FROM orders_export WHERE "Payment status"='paid' GROUP BY "Sales channel" ORDER BY avg("Total") ASC NULLS LAST
--? Total sales last month >> by state
SELECT sum("Total") FROM orders_export WHERE (year("Created at")=2025 AND month("Created at")=11) GROUP BY "Shipping state"
SELECT sum("Total") FROM orders_export WHERE (year("Created at")=2025 AND month("Created at")=11) AND "Payment status"='paid' GROUP BY "Shipping state"
--? How many orders used GLOW20? >> and VIP15?
SELECT count(*) FROM orders_export WHERE "Discount code"='VIP15'
--? How many orders this year? >> only PayPal
SELECT count(*) FROM orders_export WHERE year("Created at")=2025 AND "Payment method"='PayPal'
--? What's our best selling product?
--? What was our profit last month?
