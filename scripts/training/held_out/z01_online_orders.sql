-- today: 2024-11-04
CREATE TABLE _p AS FROM (VALUES (1,'Desk Lamp','Home',34.0),(2,'Wireless Earbuds','Electronics',79.0),(3,'Yoga Mat','Fitness',28.0),(4,'Coffee Grinder','Kitchen',55.0),(5,'Smart Watch','Electronics',189.0),(6,'Throw Blanket','Home',42.0),(7,'Chef Knife','Kitchen',64.0),(8,'Dumbbell Set','Fitness',95.0),(9,'Bluetooth Speaker','Electronics',59.0),(10,'Air Fryer','Kitchen',119.0)) t(k,n,c,p);
CREATE TABLE orders AS SELECT 'ORD-'||(10000+i) AS "Order ID", DATE '2023-01-01'+num(i,'d',0,669)::INT AS "Order Date", 'C'||num(i,'cu',1000,1699) AS "Customer ID", pick(i,'st',['California','Texas','New York','Florida','Ohio','Oregon']) AS State, pick(i,'ch',['Website','Mobile App','Marketplace']) AS Channel, n AS Product, c AS Category, pick(i,'q',[1,1,2,3,4]) AS Quantity, p AS "Unit Price", pick(i,'cp',[NULL,NULL,NULL,'WELCOME10','SAVE20']) AS "Coupon Code", round(Quantity*p*CASE "Coupon Code" WHEN 'WELCOME10' THEN 0.1 WHEN 'SAVE20' THEN 0.2 ELSE 0 END,2) AS "Discount Amount", Quantity*p-"Discount Amount" AS "Order Total", num(i,'sc',400,1500)/100 AS "Shipping Cost", pick(i,'pm',['Credit Card','PayPal','Debit Card','Gift Card']) AS "Payment Method", CASE WHEN rnd(i,'s')<0.06 THEN 'Cancelled' WHEN "Order Date">'2024-10-24' THEN 'Shipped' WHEN rnd(i,'s')<0.15 THEN 'Returned' ELSE 'Delivered' END AS Status, CASE WHEN Status IN ('Delivered','Returned') THEN "Order Date"+num(i,'dd',2,7)::INT END AS "Delivery Date" FROM range(1,2601) t(i) JOIN _p ON k=num(i,'p',1,10) ORDER BY i;
--? Total sales last month
SELECT sum("Order Total") FROM orders WHERE "Order Date">='2024-10-01'
SELECT sum("Order Total") FROM orders WHERE "Order Date">='2024-10-01' AND Status<>'Cancelled'
SELECT sum("Order Total") FROM orders WHERE "Order Date">='2024-10-01' AND Status NOT IN ('Cancelled','Returned')
--? How many orders came from Texas this year?
SELECT count(*) FROM orders WHERE State='Texas' AND year("Order Date")=2024
SELECT count(*) FROM orders WHERE State='Texas' AND year("Order Date")=2024 AND Status<>'Cancelled'
--? revenue by category
SELECT sum("Order Total") FROM orders GROUP BY Category
SELECT sum("Order Total") FROM orders WHERE Status<>'Cancelled' GROUP BY Category
SELECT sum("Order Total") FROM orders WHERE Status NOT IN ('Cancelled','Returned') GROUP BY Category
--? What's our average order value?
SELECT avg("Order Total") FROM orders
SELECT avg("Order Total") FROM orders WHERE Status<>'Cancelled'
SELECT avg("Order Total") FROM orders WHERE Status NOT IN ('Cancelled','Returned')
--? cancelled orders in September
SELECT count(*) FROM orders WHERE Status='Cancelled' AND month("Order Date")=9 AND year("Order Date")=2024
SELECT "Order ID" FROM orders WHERE Status='Cancelled' AND month("Order Date")=9 AND year("Order Date")=2024
--? How many air fryers did we sell in 2023?
SELECT sum(Quantity) FROM orders WHERE Product='Air Fryer' AND year("Order Date")=2023
SELECT sum(Quantity) FROM orders WHERE Product='Air Fryer' AND year("Order Date")=2023 AND Status<>'Cancelled'
SELECT sum(Quantity) FROM orders WHERE Product='Air Fryer' AND year("Order Date")=2023 AND Status NOT IN ('Cancelled','Returned')
--? number of orders by payment method
SELECT count(*) FROM orders GROUP BY "Payment Method"
--? What did we spend on postage this year?
SELECT sum("Shipping Cost") FROM orders WHERE year("Order Date")=2024
SELECT sum("Shipping Cost") FROM orders WHERE year("Order Date")=2024 AND Status<>'Cancelled'
--? how long do parcels take to arrive?
SELECT avg("Delivery Date"-"Order Date") FROM orders
SELECT median("Delivery Date"-"Order Date") FROM orders
SELECT avg("Delivery Date"-"Order Date") FROM orders WHERE Status='Delivered'
--? Which item gets sent back most?
/*first*/ SELECT Product FROM orders GROUP BY 1 ORDER BY count(*) FILTER (Status='Returned') DESC
/*first*/ SELECT Product FROM orders GROUP BY 1 ORDER BY sum(Quantity) FILTER (Status='Returned') DESC
/*first*/ SELECT Product FROM orders GROUP BY 1 ORDER BY avg((Status='Returned')::INT) DESC
--? How many different people have bought from us?
SELECT count(DISTINCT "Customer ID") FROM orders
SELECT count(DISTINCT "Customer ID") FROM orders WHERE Status<>'Cancelled'
--? how much money have we knocked off with promos?
SELECT sum("Discount Amount") FROM orders
SELECT sum("Discount Amount") FROM orders WHERE Status<>'Cancelled'
SELECT sum("Discount Amount") FROM orders WHERE Status NOT IN ('Cancelled','Returned')
--? What is our return rate?
/*among*/ SELECT avg((Status='Returned')::INT) FROM orders
/*among*/ SELECT avg((Status='Returned')::INT) FROM orders WHERE Status<>'Cancelled'
/*among*/ SELECT avg((Status='Returned')::INT) FROM orders WHERE Status IN ('Delivered','Returned')
--? What share of revenue comes from the app?
/*among*/ SELECT sum("Order Total") FILTER (Channel='Mobile App')/sum("Order Total") FROM orders
/*among*/ SELECT sum("Order Total") FILTER (Channel='Mobile App')/sum("Order Total") FROM orders WHERE Status<>'Cancelled'
/*among*/ SELECT sum("Order Total") FILTER (Channel='Mobile App')/sum("Order Total") FROM orders WHERE Status NOT IN ('Cancelled','Returned')
--? percent of orders that used a coupon
/*among*/ SELECT count("Coupon Code")/count(*) FROM orders
/*among*/ SELECT count("Coupon Code")/count(*) FROM orders WHERE Status<>'Cancelled'
--? monthly sales this year
SELECT sum("Order Total") FROM orders WHERE year("Order Date")=2024 GROUP BY month("Order Date")
SELECT sum("Order Total") FROM orders WHERE year("Order Date")=2024 AND Status<>'Cancelled' GROUP BY month("Order Date")
SELECT sum("Order Total") FROM orders WHERE year("Order Date")=2024 AND Status NOT IN ('Cancelled','Returned') GROUP BY month("Order Date")
--? Did we get more orders in October than September?
/*among*/ SELECT a,b FROM (SELECT count(*) FILTER (month("Order Date")=10) a, count(*) FILTER (month("Order Date")=9) b FROM orders WHERE year("Order Date")=2024)
/*among*/ SELECT a,b FROM (SELECT count(*) FILTER (month("Order Date")=10) a, count(*) FILTER (month("Order Date")=9) b FROM orders WHERE year("Order Date")=2024 AND Status<>'Cancelled')
/*among*/ SELECT a-b FROM (SELECT count(*) FILTER (month("Order Date")=10) a, count(*) FILTER (month("Order Date")=9) b FROM orders WHERE year("Order Date")=2024)
/*among*/ SELECT a-b FROM (SELECT count(*) FILTER (month("Order Date")=10) a, count(*) FILTER (month("Order Date")=9) b FROM orders WHERE year("Order Date")=2024 AND Status<>'Cancelled')
--? California vs Florida revenue
/*among*/ SELECT sum("Order Total") FROM orders WHERE State IN ('California','Florida') GROUP BY State
/*among*/ SELECT sum("Order Total") FROM orders WHERE State IN ('California','Florida') AND Status<>'Cancelled' GROUP BY State
/*among*/ SELECT sum("Order Total") FROM orders WHERE State IN ('California','Florida') AND Status NOT IN ('Cancelled','Returned') GROUP BY State
--? Top 3 products by revenue
SELECT Product, sum("Order Total") FROM orders GROUP BY 1 ORDER BY 2 DESC LIMIT 3
SELECT Product, sum("Order Total") FROM orders WHERE Status<>'Cancelled' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
SELECT Product, sum("Order Total") FROM orders WHERE Status NOT IN ('Cancelled','Returned') GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which state has the fewest orders?
/*first*/ SELECT State FROM orders GROUP BY 1 ORDER BY count(*)
--? Total sales last month >> split by channel
SELECT sum("Order Total") FROM orders WHERE "Order Date">='2024-10-01' GROUP BY Channel
SELECT sum("Order Total") FROM orders WHERE "Order Date">='2024-10-01' AND Status<>'Cancelled' GROUP BY Channel
SELECT sum("Order Total") FROM orders WHERE "Order Date">='2024-10-01' AND Status NOT IN ('Cancelled','Returned') GROUP BY Channel
--? How many orders came from Texas this year? >> and Ohio?
SELECT count(*) FROM orders WHERE State='Ohio' AND year("Order Date")=2024
SELECT count(*) FROM orders WHERE State='Ohio' AND year("Order Date")=2024 AND Status<>'Cancelled'
--? revenue by category >> only delivered orders
SELECT sum("Order Total") FROM orders WHERE Status='Delivered' GROUP BY Category
--? What's our profit margin on electronics?
--? sales by customer age group
