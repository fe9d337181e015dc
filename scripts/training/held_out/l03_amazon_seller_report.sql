-- today: 2022-07-02
CREATE TABLE _b AS SELECT i, pick(i,'st',['Shipped','Shipped','Shipped - Delivered to Buyer','Shipped - Delivered to Buyer','Cancelled','Shipped - Returned to Seller','Pending']) AS st, pick(i,'c',[1,2,3,4,5,6]) AS c, pick(i,'g',[1,2,3,4,5,6,7,8,9,10]) AS g, num(i,'sy',1,5) AS sy FROM range(1,2601) t(i);
CREATE TABLE amazon_sale_report AS SELECT num(i,'o',402,408)||'-'||num(i,'o2',1000000,9999999)||'-'||(3000000+i*311) AS "Order ID", DATE '2022-04-01'+if(st='Pending',num(i,'d',86,90),num(i,'d',0,90))::INT AS "Date", st AS Status, if(rnd(i,'f')<0.68,'Amazon','Merchant') AS Fulfilment, if(rnd(i,'ch')<0.97,'Amazon.in','Non-Amazon') AS "Sales Channel", if(Fulfilment='Amazon' AND rnd(i,'e')<0.9,'Expedited','Standard') AS "ship-service-level", ['SET','JNE','J0','TP','BL','SAR'][c]||(300+c*10+sy) AS Style, ['Set','kurta','Western Dress','Top','Blouse','Saree'][c] AS Category, if(c=6,'Free',pick(i,'z',['M','L','XL','XXL','S','3XL','XS'])) AS Size, Style||'-'||Size AS SKU, if(st='Cancelled',0,if(rnd(i,'q')<0.9,1,num(i,'q2',2,3))) AS Qty, if(Qty>0,'INR',NULL) AS currency, nullif(Qty*([820,430,740,510,480,790][c]+sy*23-num(i,'a',0,60)),0) AS Amount, ['BENGALURU','MUMBAI','HYDERABAD','NEW DELHI','CHENNAI','PUNE','KOLKATA','LUCKNOW','NOIDA','JAIPUR'][g] AS "ship-city", ['KARNATAKA','MAHARASHTRA','TELANGANA','DELHI','TAMIL NADU','MAHARASHTRA','WEST BENGAL','UTTAR PRADESH','UTTAR PRADESH','RAJASTHAN'][g] AS "ship-state", [560000,400000,500000,110000,600000,411000,700000,226000,201300,302000][g]+num(i,'pc',1,30) AS "ship-postal-code", CASE WHEN rnd(i,'pr')<0.55 THEN pick(i,'p2',['IN Core Free Shipping','Amazon PLCC Free-Financing','Duplicated VPC Coupon']) END AS "promotion-ids", rnd(i,'b')<0.05 AS B2B FROM _b;
CREATE VIEW _s AS SELECT *,month("Date") AS m,Status<>'Cancelled' AS ok FROM amazon_sale_report;
--? sales in May
SELECT sum(Amount) FROM _s WHERE m=5
--? orders by status
SELECT count(*) FROM _s GROUP BY Status
--? top 3 states by revenue
SELECT "ship-state",sum(Amount) FROM _s GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? how many kurtas did we sell
SELECT sum(Qty) FROM _s WHERE Category='kurta'
--? best selling size
/*first*/ SELECT Size FROM _s GROUP BY 1 ORDER BY sum(Qty) DESC
--? cancelled orders last month
SELECT count(*) FROM _s WHERE NOT ok AND m=6
SELECT "Order ID" FROM _s WHERE NOT ok AND m=6
--? B2B revenue
SELECT sum(Amount) FROM _s WHERE B2B
--? average order amount by category
SELECT avg(Amount) FROM _s GROUP BY Category
--? How many orders came back to the seller?
SELECT count(*) FROM _s WHERE Status LIKE '%Returned%'
--? number of skus
SELECT count(DISTINCT SKU) FROM _s
--? which style made the most money in Mumbai
/*first*/ SELECT Style FROM _s WHERE "ship-city"='MUMBAI' GROUP BY 1 ORDER BY sum(Amount) DESC
--? how many expedited orders to tamil nadu
SELECT count(*) FROM _s WHERE "ship-service-level"='Expedited' AND "ship-state"='TAMIL NADU'
SELECT count(*) FROM _s WHERE "ship-service-level"='Expedited' AND "ship-state"='TAMIL NADU' AND ok
--? value of pending orders
SELECT sum(Amount) FROM _s WHERE Status='Pending'
--? largest single order amount
/*among*/ SELECT max(Amount) FROM _s
--? cancelation rate
/*among*/ SELECT avg((NOT ok)::INT) FROM _s
--? amazon vs merchant fulfilled revenue
/*among*/ SELECT sum(Amount) FROM _s GROUP BY Fulfilment
--? return rate by category
SELECT avg((Status LIKE '%Returned%')::INT) FROM _s WHERE ok GROUP BY Category
SELECT avg((Status LIKE '%Returned%')::INT) FROM _s GROUP BY Category
--? Were June sales up or down on April?
/*among*/ SELECT sum(Amount) FROM _s WHERE m IN (4,6) GROUP BY m
/*among*/ SELECT sum(Amount) FILTER(m=6)-sum(Amount) FILTER(m=4) FROM _s
/*among*/ SELECT sum(Amount) FILTER(m=6)/sum(Amount) FILTER(m=4)-1 FROM _s
--? revenue per unit for sarees
SELECT sum(Amount)/sum(Qty) FROM _s WHERE Category='Saree'
SELECT avg(Amount/Qty) FROM _s WHERE Category='Saree' AND ok
--? what percent of orders used a promotion
/*among*/ SELECT count("promotion-ids")/count(*) FROM _s
/*among*/ SELECT count("promotion-ids")/count(*) FROM _s WHERE ok
--? which weekday gets the most orders
/*first*/ SELECT dayname("Date") FROM _s GROUP BY 1 ORDER BY count(*) DESC
--? how many orders between 500 and 800 rupees
SELECT count(*) FROM _s WHERE Amount BETWEEN 500 AND 800
--? styles with at least 100 orders
SELECT Style FROM _s GROUP BY 1 HAVING count(*)>=100
SELECT Style FROM _s WHERE ok GROUP BY 1 HAVING count(*)>=100
--? did we get any B2B orders from Pune?
/*among*/ SELECT count(*) FROM _s WHERE B2B AND "ship-city"='PUNE'
/*among*/ SELECT count(*)>0 FROM _s WHERE B2B AND "ship-city"='PUNE'
SELECT "Order ID" FROM _s WHERE B2B AND "ship-city"='PUNE'
--? revenue by category >> just for Karnataka
SELECT sum(Amount) FROM _s WHERE "ship-state"='KARNATAKA' GROUP BY Category
--? units sold in size XL >> by month
SELECT sum(Qty) FROM _s WHERE Size='XL' GROUP BY m
--? which city has the highest sales >> and the lowest?
/*first*/ SELECT "ship-city" FROM _s GROUP BY 1 ORDER BY sum(Amount)
--? total FBA fees in june
--? how many repeat buyers do we have
--? sales by colour
