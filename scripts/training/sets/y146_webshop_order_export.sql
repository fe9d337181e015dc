-- today: 2025-07-03
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE orders_export AS WITH l AS (SELECT i,j,1+(num(i,'p',0,9)+j*3)%10 p, pick(i*10+j,'q',[1,1,2,3]) q, [24,89,12,45,130,18,59,35,9,72][p] pr FROM range(1,1001) t(i), range(1,5) u(j) WHERE j<=num(i,'n',1,4))
SELECT '#'||(5000+i) "Order Number", DATE '2024-01-01'+floor(546*(i/1000)**0.9)::INT "Order Date", CASE WHEN rnd(i,'s')<0.09 THEN 'Cancelled' WHEN i>975 THEN 'Processing' ELSE 'Completed' END "Order Status", 'shopper'||num(i,'c',1,520)||'@example.com' "Customer Email", pick(num(i,'c',1,520),'st',['California','Texas','Colorado','Oregon','Utah','Ohio']) "Shipping State", pick(i,'pm',['Credit Card','PayPal','Apple Pay']) "Payment Method", CASE WHEN rnd(i,'cp')<0.25 THEN pick(i,'cc',['WELCOME10','TRAIL10','FRIEND10']) END "Coupon Code", sum(q*pr) OVER (PARTITION BY i) "Order Subtotal", CASE WHEN "Coupon Code" IS NULL THEN 0 ELSE round(sum(q*pr) OVER (PARTITION BY i)*0.1,2) END "Order Discount", CASE WHEN sum(q*pr) OVER (PARTITION BY i)>=150 THEN 0 ELSE 7.5 END "Order Shipping", "Order Subtotal"-"Order Discount"+"Order Shipping" "Order Total", ['Water Bottle','Daypack','Wool Socks','Headlamp','Rain Jacket','Beanie','Trekking Poles','Camp Stove','Carabiner','Hammock'][p] "Item Name", q "Item Quantity", pr "Item Price" FROM l ORDER BY i,j;
--? Total revenue this year
SELECT sum("Order Total") FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE year("Order Date")=2025 AND "Order Status"<>'Cancelled'
SELECT sum("Order Total") FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE year("Order Date")=2025 AND "Order Status"='Completed'
SELECT sum("Order Total") FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE year("Order Date")=2025 AND true
SELECT sum("Item Quantity"*"Item Price") FROM orders_export WHERE year("Order Date")=2025 AND "Order Status"<>'Cancelled'
--? how many orders last month
SELECT count(*) FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE "Order Date">='2025-06-01' AND "Order Status"<>'Cancelled'
SELECT count(*) FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE "Order Date">='2025-06-01' AND true
--? What's our average order value?
SELECT avg("Order Total") FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE "Order Status"<>'Cancelled'
SELECT avg("Order Total") FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE "Order Status"='Completed'
SELECT avg("Order Total") FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE true
--? Sales by state
SELECT sum("Order Total") FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE "Order Status"<>'Cancelled' GROUP BY "Shipping State"
SELECT sum("Order Total") FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE true GROUP BY "Shipping State"
SELECT sum("Item Quantity"*"Item Price") FROM orders_export WHERE "Order Status"<>'Cancelled' GROUP BY "Shipping State"
--? How much shipping did we charge in 2024?
SELECT sum("Order Shipping") FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE NOT year("Order Date")=2025 AND "Order Status"<>'Cancelled'
SELECT sum("Order Shipping") FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE NOT year("Order Date")=2025 AND true
--? How many headlamps have we sold?
SELECT sum("Item Quantity") FROM orders_export WHERE "Item Name"='Headlamp' AND "Order Status"<>'Cancelled'
SELECT sum("Item Quantity") FROM orders_export WHERE "Item Name"='Headlamp' AND true
--? number of cancelled orders
SELECT count(*) FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE NOT "Order Status"<>'Cancelled'
--? How much have promos cost us?
SELECT sum("Order Discount") FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE "Order Status"<>'Cancelled'
SELECT sum("Order Discount") FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE true
--? How many people have bought from us more than once?
SELECT count(*) FROM (SELECT 1 FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE "Order Status"<>'Cancelled' GROUP BY "Customer Email" HAVING count(*)>1)
SELECT count(*) FROM (SELECT 1 FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE true GROUP BY "Customer Email" HAVING count(*)>1)
--? how many are still waiting to go out
SELECT count(*) FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE "Order Status"='Processing'
--? How many things are in a basket on average?
SELECT sum("Item Quantity")/count(DISTINCT "Order Number") FROM orders_export WHERE "Order Status"<>'Cancelled'
SELECT sum("Item Quantity")/count(DISTINCT "Order Number") FROM orders_export WHERE true
SELECT count(*)/count(DISTINCT "Order Number") FROM orders_export WHERE "Order Status"<>'Cancelled'
SELECT count(*)/count(DISTINCT "Order Number") FROM orders_export WHERE true
--? What did hammocks bring in?
SELECT sum("Item Quantity"*"Item Price") FROM orders_export WHERE "Item Name"='Hammock' AND "Order Status"<>'Cancelled'
SELECT sum("Item Quantity"*"Item Price") FROM orders_export WHERE "Item Name"='Hammock' AND true
--? Cancellation rate
/*among*/ SELECT avg((NOT "Order Status"<>'Cancelled')::INT) FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export)
--? What percent of orders used a coupon?
/*among*/ SELECT count("Coupon Code")/count(*) FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE "Order Status"<>'Cancelled'
/*among*/ SELECT count("Coupon Code")/count(*) FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE true
--? what share of orders ship free
/*among*/ SELECT avg(("Order Shipping"=0)::INT) FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE "Order Status"<>'Cancelled'
/*among*/ SELECT avg(("Order Shipping"=0)::INT) FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE true
--? Revenue by month in 2025
SELECT sum("Order Total") FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE year("Order Date")=2025 AND "Order Status"<>'Cancelled' GROUP BY month("Order Date")
SELECT sum("Order Total") FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE year("Order Date")=2025 AND true GROUP BY month("Order Date")
SELECT sum("Item Quantity"*"Item Price") FROM orders_export WHERE year("Order Date")=2025 AND "Order Status"<>'Cancelled' GROUP BY month("Order Date")
--? Are PayPal orders bigger than credit card orders on average?
/*among*/ SELECT avg("Order Total") FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE "Payment Method"<>'Apple Pay' AND "Order Status"<>'Cancelled' GROUP BY "Payment Method"
/*among*/ SELECT avg("Order Total") FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE "Payment Method"<>'Apple Pay' AND true GROUP BY "Payment Method"
--? orders in Q1 vs Q2 this year
/*among*/ SELECT count(*) FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE year("Order Date")=2025 AND "Order Status"<>'Cancelled' GROUP BY quarter("Order Date")
/*among*/ SELECT count(*) FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE year("Order Date")=2025 AND true GROUP BY quarter("Order Date")
--? Top 3 products by sales
SELECT "Item Name" FROM orders_export WHERE "Order Status"<>'Cancelled' GROUP BY 1 ORDER BY sum("Item Quantity"*"Item Price") DESC LIMIT 3
SELECT "Item Name" FROM orders_export WHERE true GROUP BY 1 ORDER BY sum("Item Quantity"*"Item Price") DESC LIMIT 3
SELECT "Item Name",sum("Item Quantity"*"Item Price") FROM orders_export WHERE "Order Status"<>'Cancelled' GROUP BY 1 ORDER BY sum("Item Quantity"*"Item Price") DESC LIMIT 3
SELECT "Item Name",sum("Item Quantity"*"Item Price") FROM orders_export WHERE true GROUP BY 1 ORDER BY sum("Item Quantity"*"Item Price") DESC LIMIT 3
--? Which customer has spent the most?
/*first*/ SELECT "Customer Email" FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE "Order Status"<>'Cancelled' GROUP BY 1 ORDER BY sum("Order Total") DESC
/*first*/ SELECT "Customer Email" FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE true GROUP BY 1 ORDER BY sum("Order Total") DESC
--? Total revenue this year >> just Texas
SELECT sum("Order Total") FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE year("Order Date")=2025 AND "Shipping State"='Texas' AND "Order Status"<>'Cancelled'
SELECT sum("Order Total") FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE year("Order Date")=2025 AND "Shipping State"='Texas' AND "Order Status"='Completed'
SELECT sum("Order Total") FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE year("Order Date")=2025 AND "Shipping State"='Texas' AND true
SELECT sum("Item Quantity"*"Item Price") FROM orders_export WHERE year("Order Date")=2025 AND "Order Status"<>'Cancelled' AND "Shipping State"='Texas'
--? how many orders last month >> by payment method
SELECT count(*) FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE "Order Date">='2025-06-01' AND "Order Status"<>'Cancelled' GROUP BY "Payment Method"
SELECT count(*) FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE "Order Date">='2025-06-01' AND true GROUP BY "Payment Method"
--? number of cancelled orders >> what were they worth?
SELECT sum("Order Total") FROM (SELECT DISTINCT * EXCLUDE("Item Name","Item Quantity","Item Price") FROM orders_export) WHERE NOT "Order Status"<>'Cancelled'
--? What's our profit on rain jackets?
--? Average delivery time to Oregon
