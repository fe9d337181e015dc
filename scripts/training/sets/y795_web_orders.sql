-- today: 2025-07-02
-- weight: 3
CREATE TABLE orders_export AS SELECT '#'||(1000+i) AS "Name", 'buyer'||num(i,'01_web_ordersn1',1,600)::INT||'@example.com' AS "Email", (DATE '2024-01-01'+((i-1)*547//1800)::INT) AS "Created at", pick(i,'01_web_orders3',['paid', 'paid', 'paid', 'paid', 'refunded', 'pending']) AS "Financial Status", if("Financial Status"='pending','unfulfilled','fulfilled') AS "Fulfillment Status", 'USD' AS "Currency", num(i,'01_web_ordersn6',20,240)::INT AS "Subtotal", if("Subtotal">100,0,7.5) AS "Shipping", round("Subtotal"*.07,2) AS "Taxes", "Subtotal"+"Shipping"+"Taxes" AS "Total", nullif(pick(i,'01_web_orders10',['-', '-', 'WELCOME10', 'VIP15']),'-') AS "Discount Code", if("Discount Code" IS NULL,0,round("Subtotal"*.11,2)) AS "Discount Amount", pick(i,'01_web_orders12',['California', 'Texas', 'Ohio', 'Oregon']) AS "Shipping Province Name", pick(i,'01_web_orders13',['Shopify Payments', 'PayPal', 'Klarna']) AS "Payment Method", if("Financial Status"='refunded',"Total",0) AS "Refunded Amount" FROM range(1,1801) t(i);
--? How many orders last month?
SELECT count(*) FROM orders_export WHERE (year("Created at")=2025 AND month("Created at")=6)
--? Sales this year
SELECT sum("Total") FROM orders_export WHERE year("Created at")=2025
SELECT sum("Subtotal") FROM orders_export WHERE year("Created at")=2025
SELECT sum("Total"-"Refunded Amount") FROM orders_export WHERE year("Created at")=2025
--? orders by state
SELECT count(*) FROM orders_export GROUP BY "Shipping Province Name"
--? average order value
SELECT avg("Total") FROM orders_export
SELECT avg("Subtotal") FROM orders_export
--? tax collected in March
SELECT sum("Taxes") FROM orders_export WHERE (year("Created at")=2025 AND month("Created at")=3)
SELECT sum("Taxes") FROM orders_export WHERE (year("Created at")=2025 AND month("Created at")=3) AND "Financial Status"='paid'
--? How many orders used VIP15?
SELECT count(*) FROM orders_export WHERE "Discount Code"='VIP15'
--? unfulfilled orders count
SELECT count(*) FROM orders_export WHERE "Fulfillment Status"='unfulfilled'
--? Total refunds in 2024
SELECT sum("Refunded Amount") FROM orders_export WHERE year("Created at")=2024
--? What did people pay us for postage this year?
SELECT sum("Shipping") FROM orders_export WHERE year("Created at")=2025
SELECT sum("Shipping") FROM orders_export WHERE year("Created at")=2025 AND "Financial Status"='paid'
--? how much have coupons cost us?
SELECT sum("Discount Amount") FROM orders_export
--? How many different shoppers have we had?
SELECT count(DISTINCT Email) FROM orders_export
--? how much money did we give back last month
SELECT sum("Refunded Amount") FROM orders_export WHERE (year("Created at")=2025 AND month("Created at")=6)
--? refund rate
/*among*/ SELECT count(*)  FILTER(WHERE "Financial Status"='refunded')/count(*) FROM orders_export
SELECT sum("Refunded Amount")/sum("Total") FROM orders_export
--? What share of orders ship free?
/*among*/ SELECT count(*)  FILTER(WHERE "Shipping"=0)/count(*) FROM orders_export
--? percent of orders paid with Klarna
/*among*/ SELECT count(*)  FILTER(WHERE "Payment Method"='Klarna')/count(*) FROM orders_export
--? monthly orders this year
SELECT count(*) FROM orders_export WHERE year("Created at")=2025 GROUP BY date_trunc('month',"Created at")
--? Texas vs Ohio sales
/*among*/ SELECT sum("Total")  FILTER(WHERE "Shipping Province Name"='Texas'),sum("Total")  FILTER(WHERE "Shipping Province Name"='Ohio') FROM orders_export
/*among*/ SELECT sum("Total")  FILTER(WHERE "Shipping Province Name"='Texas')-sum("Total")  FILTER(WHERE "Shipping Province Name"='Ohio') FROM orders_export
/*among*/ SELECT sum("Total")  FILTER(WHERE "Shipping Province Name"='Texas')/sum("Total")  FILTER(WHERE "Shipping Province Name"='Ohio')-1 FROM orders_export
/*among*/ SELECT sum("Subtotal")  FILTER(WHERE "Shipping Province Name"='Texas'),sum("Subtotal")  FILTER(WHERE "Shipping Province Name"='Ohio') FROM orders_export
/*among*/ SELECT sum("Subtotal")  FILTER(WHERE "Shipping Province Name"='Texas')-sum("Subtotal")  FILTER(WHERE "Shipping Province Name"='Ohio') FROM orders_export
/*among*/ SELECT sum("Subtotal")  FILTER(WHERE "Shipping Province Name"='Texas')/sum("Subtotal")  FILTER(WHERE "Shipping Province Name"='Ohio')-1 FROM orders_export
--? Did we get more orders in May than April?
/*among*/ SELECT count(*)  FILTER(WHERE (year("Created at")=2025 AND month("Created at")=5)),count(*)  FILTER(WHERE (year("Created at")=2025 AND month("Created at")=4)) FROM orders_export
/*among*/ SELECT count(*)  FILTER(WHERE (year("Created at")=2025 AND month("Created at")=5))-count(*)  FILTER(WHERE (year("Created at")=2025 AND month("Created at")=4)) FROM orders_export
/*among*/ SELECT count(*)  FILTER(WHERE (year("Created at")=2025 AND month("Created at")=5))/count(*)  FILTER(WHERE (year("Created at")=2025 AND month("Created at")=4))-1 FROM orders_export
--? Which state buys the most?
/*first*/ SELECT "Shipping Province Name" FROM orders_export GROUP BY "Shipping Province Name" ORDER BY sum("Total") DESC
--? most used promo code
/*first*/ SELECT "Discount Code" FROM orders_export WHERE "Discount Code" IS NOT NULL GROUP BY "Discount Code" ORDER BY count(*) DESC
--? How many orders last month? >> only PayPal
SELECT count(*) FROM orders_export WHERE (year("Created at")=2025 AND month("Created at")=6) AND "Payment Method"='PayPal'
--? Sales this year >> and last year?
SELECT sum("Total") FROM orders_export WHERE year("Created at")=2024
SELECT sum("Subtotal") FROM orders_export WHERE year("Created at")=2024
SELECT sum("Total"-"Refunded Amount") FROM orders_export WHERE year("Created at")=2024
--? average order value >> by payment method
SELECT avg("Total") FROM orders_export GROUP BY "Payment Method"
SELECT avg("Subtotal") FROM orders_export GROUP BY "Payment Method"
--? What's our best selling product?
--? site conversion rate last month
