-- today: 2025-05-06
-- weight: 3
CREATE TABLE _b AS SELECT i, TIMESTAMP '2024-01-01'+to_minutes(floor(((i-1)/2400)**0.85*490*1440)::BIGINT) ts, num(i,'c',1,1300) c, num(i,'q',1,4) q, round(q*num(i,'p',14,68)-0.05,2) g, pick(i,'d',[NULL,NULL,NULL,'WELCOME10','FRIENDS15','NEST20']) code, round(g*coalesce(right(code,2)::INT,0)/100,2) disc, pick(i,'m',['Standard','Standard','Express','Local Pickup']) m, CASE WHEN m='Express' THEN 18 WHEN m='Standard' AND g<100 THEN 7.5 ELSE 0 END sh, round((g-disc)*0.075,2) tx, round(g-disc+sh+tx,2) tot, rnd(i,'s') r, CASE WHEN r<.03 THEN 'voided' WHEN r<.075 THEN 'refunded' WHEN r<.11 THEN 'partially_refunded' WHEN r<.2 AND i>2250 THEN 'pending' ELSE 'paid' END st, st NOT IN ('voided','pending') AND i<2372 ful FROM range(1,2401) t(i);
CREATE TABLE orders_export AS SELECT '#'||(1000+i) "Name", 'shopper'||c||'@example.com' "Email", st "Financial Status", CASE WHEN st NOT IN ('voided','pending') THEN ts+INTERVAL 1 MINUTE END "Paid at", CASE WHEN ful THEN 'fulfilled' ELSE 'unfulfilled' END "Fulfillment Status", CASE WHEN ful THEN ts+to_hours(num(i,'f',5,90)) END "Fulfilled at", CASE WHEN rnd(c,'k')<.44 THEN 'yes' ELSE 'no' END "Accepts Marketing", 'USD' "Currency", round(g-disc,2) "Subtotal", sh "Shipping", tx "Taxes", tot "Total", code "Discount Code", disc "Discount Amount", m "Shipping Method", ts "Created at", q "Item Quantity", pick(c,'s',['CA','NY','TX','WA','FL','IL','OR','CO']) "Shipping Province", 'US' "Shipping Country", pick(i,'n',[NULL,NULL,NULL,NULL,'Gift - no receipt please','Leave at side door']) "Notes", CASE WHEN st='voided' THEN ts+INTERVAL 2 HOUR END "Cancelled at", pick(i,'y',['Shopify Payments','PayPal Express Checkout','Klarna','Gift Card']) "Payment Method", CASE st WHEN 'refunded' THEN tot WHEN 'partially_refunded' THEN round(tot*.3,2) ELSE 0 END "Refunded Amount", CASE WHEN st='pending' THEN tot ELSE 0 END "Outstanding Balance", CASE WHEN rnd(i,'z')<.025 THEN 'High' WHEN rnd(i,'z')<.09 THEN 'Medium' ELSE 'Low' END "Risk Level", pick(i,'o',['web','web','instagram','shop_app']) "Source" FROM _b;
--? How many orders did we get last month?
SELECT count(*) FROM orders_export WHERE strftime("Created at",'%Y-%m')='2025-04'
SELECT count(*) FROM orders_export WHERE strftime("Created at",'%Y-%m')='2025-04' AND "Cancelled at" IS NULL
--? total sales this year
SELECT sum(Total) FROM orders_export WHERE year("Created at")=2025
SELECT sum(Total) FROM orders_export WHERE year("Created at")=2025 AND "Cancelled at" IS NULL
SELECT sum(Subtotal) FROM orders_export WHERE year("Created at")=2025
SELECT sum(Subtotal) FROM orders_export WHERE year("Created at")=2025 AND "Cancelled at" IS NULL
--? Orders by state
SELECT count(*) FROM orders_export GROUP BY "Shipping Province"
SELECT count(*) FROM orders_export WHERE "Cancelled at" IS NULL GROUP BY "Shipping Province"
--? How much did we refund in 2024?
SELECT sum("Refunded Amount") FROM orders_export WHERE year("Created at")=2024
--? sales tax collected in March
SELECT sum(Taxes) FROM orders_export WHERE year("Created at")=2025 AND month("Created at")=3
SELECT sum(Taxes) FROM orders_export WHERE year("Created at")=2025 AND month("Created at")=3 AND "Cancelled at" IS NULL
--? how many paypal orders from Texas
SELECT count(*) FROM orders_export WHERE "Payment Method" LIKE 'PayPal%' AND "Shipping Province"='TX'
SELECT count(*) FROM orders_export WHERE "Payment Method" LIKE 'PayPal%' AND "Shipping Province"='TX' AND "Cancelled at" IS NULL
--? How many different customers have ordered from us?
SELECT count(DISTINCT Email) FROM orders_export
SELECT count(DISTINCT Email) FROM orders_export WHERE "Cancelled at" IS NULL
--? discounts given with WELCOME10
SELECT sum("Discount Amount") FROM orders_export WHERE "Discount Code"='WELCOME10'
SELECT sum("Discount Amount") FROM orders_export WHERE "Discount Code"='WELCOME10' AND "Cancelled at" IS NULL
--? What's our AOV?
SELECT avg(Total) FROM orders_export
SELECT avg(Total) FROM orders_export WHERE "Cancelled at" IS NULL
SELECT avg(Subtotal) FROM orders_export
SELECT avg(Subtotal) FROM orders_export WHERE "Cancelled at" IS NULL
--? how many orders still haven't gone out?
SELECT count(*) FROM orders_export WHERE "Fulfilled at" IS NULL AND "Cancelled at" IS NULL
SELECT count(*) FROM orders_export WHERE "Fulfilled at" IS NULL
--? How much do customers still owe us?
SELECT sum("Outstanding Balance") FROM orders_export
--? which coupon gets used most
/*first*/ SELECT "Discount Code" FROM orders_export WHERE "Discount Code" IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? What percent of orders get cancelled?
/*among*/ SELECT avg(("Cancelled at" IS NOT NULL)::INT) FROM orders_export
--? share of revenue from Instagram
/*among*/ SELECT sum(Total) FILTER (Source='instagram')/sum(Total) FROM orders_export
/*among*/ SELECT sum(Total) FILTER (Source='instagram')/sum(Total) FROM orders_export WHERE "Cancelled at" IS NULL
/*among*/ SELECT sum(Subtotal) FILTER (Source='instagram')/sum(Subtotal) FROM orders_export
--? What share of orders used a promo code?
/*among*/ SELECT count("Discount Code")/count(*) FROM orders_export
/*among*/ SELECT count("Discount Code")/count(*) FROM orders_export WHERE "Cancelled at" IS NULL
--? monthly order count in 2024
SELECT count(*) FROM orders_export WHERE year("Created at")=2024 GROUP BY month("Created at")
SELECT count(*) FROM orders_export WHERE year("Created at")=2024 AND "Cancelled at" IS NULL GROUP BY month("Created at")
--? Do Klarna shoppers spend more per order than PayPal shoppers?
/*among*/ SELECT avg(Total) FROM orders_export WHERE "Payment Method" IN ('Klarna','PayPal Express Checkout') GROUP BY "Payment Method"
/*among*/ SELECT avg(Total) FROM orders_export WHERE "Cancelled at" IS NULL AND "Payment Method" IN ('Klarna','PayPal Express Checkout') GROUP BY "Payment Method"
--? Orders in Q1 2025 vs Q1 2024
/*among*/ SELECT count(*) FROM orders_export WHERE quarter("Created at")=1 GROUP BY year("Created at")
/*among*/ SELECT count(*) FROM orders_export WHERE quarter("Created at")=1 AND "Cancelled at" IS NULL GROUP BY year("Created at")
--? Top 3 states by revenue
SELECT "Shipping Province" FROM orders_export GROUP BY 1 ORDER BY sum(Total) DESC LIMIT 3
SELECT "Shipping Province" FROM orders_export WHERE "Cancelled at" IS NULL GROUP BY 1 ORDER BY sum(Total) DESC LIMIT 3
--? What was our biggest order ever?
/*first*/ SELECT Name FROM orders_export ORDER BY Total DESC
/*first*/ SELECT max(Total) FROM orders_export
--? How many orders did we get last month? >> and in February?
SELECT count(*) FROM orders_export WHERE year("Created at")=2025 AND month("Created at")=2
SELECT count(*) FROM orders_export WHERE year("Created at")=2025 AND month("Created at")=2 AND "Cancelled at" IS NULL
--? How much did we refund in 2024? >> split by payment type
SELECT sum("Refunded Amount") FROM orders_export WHERE year("Created at")=2024 GROUP BY "Payment Method"
--? Orders by state >> only express delivery
SELECT count(*) FROM orders_export WHERE "Shipping Method"='Express' GROUP BY "Shipping Province"
SELECT count(*) FROM orders_export WHERE "Shipping Method"='Express' AND "Cancelled at" IS NULL GROUP BY "Shipping Province"
--? What's our best selling product?
--? gross margin last month
