-- today: 2025-04-07
-- offers: false
CREATE TABLE _o AS SELECT i, num(i,'p',1,8) p, pick(i,'q',[1,1,2,3,4]) q, TIMESTAMP '2024-01-01' + to_minutes(i*470+num(i,'t',0,400)) ts, pick(i,'f',['paid','paid','paid','paid','paid','paid','paid','refunded','pending','partially_refunded','voided']) f, pick(i,'d',[NULL,NULL,NULL,'WELCOME10','VIP20','FRIEND15']) d, num(i,'c',1,520) c FROM range(1,1401) t(i);
CREATE TABLE _p AS SELECT *, [28,64,19,120,42,35,89,14][p] pr, round(q*pr*coalesce(right(d,2)::INT,0)/100,2) da, q*pr-da sub, CASE WHEN sub>=75 THEN 0 ELSE 6.95 END sh, round(sub*0.07,2) tx FROM _o;
CREATE TABLE orders_export AS SELECT '#'||(1000+i) "Name", ['ana','ben','cara','dev','eli'][1+c%5]||c||'@example.com' "Email", f "Financial Status", CASE WHEN f IN ('pending','voided') OR rnd(i,'u')<0.04 THEN 'unfulfilled' ELSE 'fulfilled' END "Fulfillment Status", CASE WHEN "Fulfillment Status"='fulfilled' THEN ts+to_hours(num(i,'h',4,110)) END "Fulfilled at", if(rnd(c,'m')<0.55,'yes','no') "Accepts Marketing", sub "Subtotal", sh "Shipping", tx "Taxes", round(sub+sh+tx,2) "Total", d "Discount Code", da "Discount Amount", ts "Created at", q "Lineitem quantity", ['Cedar Candle','Linen Throw','Stoneware Mug','Wool Rug','Oak Tray','Glass Vase','Table Lamp','Coaster Set'][p] "Lineitem name", pr "Lineitem price", pick(c,'s',['CA','NY','TX','WA','FL','CO']) "Shipping Province", pick(i,'pm',['Shopify Payments','PayPal Express Checkout','Gift Card']) "Payment Method", CASE f WHEN 'refunded' THEN "Total" WHEN 'partially_refunded' THEN round("Total"*0.3,2) ELSE 0 END "Refunded Amount" FROM _p;
--? How many orders last month?
SELECT count(*) FROM orders_export WHERE strftime("Created at",'%Y-%m')='2025-03'
--? Total tax on 2024 orders
SELECT sum(Taxes) FROM orders_export WHERE year("Created at")=2024
--? Units sold by product
SELECT sum("Lineitem quantity") FROM orders_export GROUP BY "Lineitem name"
SELECT sum("Lineitem quantity") FROM orders_export WHERE "Financial Status"<>'voided' GROUP BY "Lineitem name"
--? What was the total on order #1342?
SELECT Total FROM orders_export WHERE Name='#1342'
--? How many paid orders are still unfulfilled?
SELECT count(*) FROM orders_export WHERE "Financial Status"='paid' AND "Fulfillment Status"='unfulfilled'
--? orders by payment method
SELECT count(*) FROM orders_export GROUP BY "Payment Method"
--? How many times was VIP20 used this year?
SELECT count(*) FROM orders_export WHERE "Discount Code"='VIP20' AND year("Created at")=2025
--? How many orders over $200?
SELECT count(*) FROM orders_export WHERE Total>200
--? What's our AOV?
SELECT avg(Total) FROM orders_export
SELECT avg(Subtotal) FROM orders_export
--? How much have we given back to customers?
SELECT sum("Refunded Amount") FROM orders_export
--? How many different people have bought from us?
SELECT count(DISTINCT Email) FROM orders_export
--? How long do we take to ship, in days?
SELECT avg(epoch("Fulfilled at"-"Created at"))/86400 FROM orders_export
SELECT avg(date_diff('day',"Created at","Fulfilled at")) FROM orders_export
--? What did coupons cost us last quarter?
SELECT sum("Discount Amount") FROM orders_export WHERE year("Created at")=2025 AND quarter("Created at")=1
--? how many mugs went to Texas
SELECT sum("Lineitem quantity") FROM orders_export WHERE "Lineitem name"='Stoneware Mug' AND "Shipping Province"='TX'
SELECT sum("Lineitem quantity") FROM orders_export WHERE "Lineitem name"='Stoneware Mug' AND "Shipping Province"='TX' AND "Fulfillment Status"='fulfilled'
--? What share of orders use a discount code?
/*among*/ SELECT count("Discount Code")/count(*) FROM orders_export
--? What percent of orders got free shipping?
/*among*/ SELECT avg((Shipping=0)::INT) FROM orders_export
--? Refunds as a % of total sales
/*among*/ SELECT sum("Refunded Amount")/sum(Total) FROM orders_export
--? What share of customers ordered more than once?
/*among*/ SELECT avg((n>1)::INT) FROM (SELECT count(*) n FROM orders_export GROUP BY Email)
--? Sales in Q1 this year vs Q1 last year
/*among*/ SELECT sum(Total) FROM orders_export WHERE quarter("Created at")=1 GROUP BY year("Created at")
/*among*/ SELECT sum(Subtotal) FROM orders_export WHERE quarter("Created at")=1 GROUP BY year("Created at")
--? Do people who accept marketing spend more per order?
/*among*/ SELECT avg(Total) FROM orders_export GROUP BY "Accepts Marketing"
--? CA vs NY order count
/*among*/ SELECT count(*) FROM orders_export WHERE "Shipping Province" IN ('CA','NY') GROUP BY "Shipping Province"
--? Top 3 products by revenue
SELECT "Lineitem name" FROM orders_export GROUP BY 1 ORDER BY sum(Subtotal) DESC LIMIT 3
--? Who's our biggest spender?
/*first*/ SELECT Email FROM orders_export GROUP BY 1 ORDER BY sum(Total) DESC
--? Which state orders least?
/*first*/ SELECT "Shipping Province" FROM orders_export GROUP BY 1 ORDER BY count(*)
--? Monthly order count for 2024
SELECT count(*) FROM orders_export WHERE year("Created at")=2024 GROUP BY month("Created at")
--? How many orders in February? >> and January?
SELECT count(*) FROM orders_export WHERE strftime("Created at",'%Y-%m')='2025-01'
--? Refunded amount by product >> just this year
SELECT sum("Refunded Amount") FROM orders_export WHERE year("Created at")=2025 GROUP BY "Lineitem name"
--? How many orders are pending? >> what are they worth?
SELECT sum(Total) FROM orders_export WHERE "Financial Status"='pending'
--? What's our cart abandonment rate?
--? Margin on the wool rug?
