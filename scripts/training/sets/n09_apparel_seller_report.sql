-- today: 2022-07-02
CREATE TABLE "Amazon Sale Report" AS SELECT num(i,'a',402,408)||'-'||num(i,'b',1000000,9999999)||'-'||(1000000+i*317) AS "Order ID",DATE '2022-04-01'+floor(91*rnd(i,'d')**1.1)::INT AS "Date",CASE WHEN rnd(i,'s')<0.14 THEN 'Cancelled' WHEN "Date">'2022-06-28' THEN 'Pending' WHEN rnd(i,'f')<0.69 THEN 'Shipped' WHEN rnd(i,'s')<0.23 THEN 'Shipped - Returned to Seller' ELSE 'Shipped - Delivered to Buyer' END AS Status,CASE WHEN rnd(i,'f')<0.69 THEN 'Amazon' ELSE 'Merchant' END AS Fulfilment,CASE WHEN rnd(i,'f')<0.62 THEN 'Expedited' ELSE 'Standard' END AS "ship-service-level",pick(i,'c',['SET','JNE','J0','TP','ETH','BL'])||pick(i,'y',[268,341,379,405,183]) AS Style,Style||'-'||pick(i,'z',['M','L','XL','XXL','S','3XL','XS']) AS SKU,pick(i,'c',['Set','kurta','Western Dress','Top','Ethnic Dress','Blouse']) AS Category,pick(i,'z',['M','L','XL','XXL','S','3XL','XS']) AS Size,CASE WHEN Status='Cancelled' THEN 0 WHEN rnd(i,'q')<0.07 THEN 2 ELSE 1 END AS Qty,CASE WHEN Qty>0 THEN 'INR' END AS currency,nullif(Qty,0)*(pick(i,'c',[760,380,690,450,640,420])+num(i,'p',0,220)) AS Amount,pick(i,'t',['BENGALURU','MUMBAI','HYDERABAD','NEW DELHI','CHENNAI','PUNE','KOLKATA','LUCKNOW','NOIDA','COIMBATORE']) AS "ship-city",pick(i,'t',['KARNATAKA','MAHARASHTRA','TELANGANA','DELHI','TAMIL NADU','MAHARASHTRA','WEST BENGAL','UTTAR PRADESH','UTTAR PRADESH','TAMIL NADU']) AS "ship-state",pick(i,'t',[560000,400000,500000,110000,600000,411000,700000,226000,201300,641000])+num(i,'pc',1,60) AS "ship-postal-code",CASE WHEN rnd(i,'pr')<0.55 THEN pick(i,'pp',['IN Core Free Shipping','PLCC Free-Financing','VPC Coupon']) END AS "promotion-ids",rnd(i,'bb')<0.04 AS B2B FROM range(2800) t(i);
CREATE VIEW _a AS SELECT *,month("Date") m,"ship-city" ci,"ship-state" st FROM "Amazon Sale Report";
CREATE VIEW _b AS FROM _a WHERE Status<>'Cancelled';
--? sales amount by category
SELECT sum(Amount) FROM _a GROUP BY Category
--? how many orders got cancelled in May
SELECT count(*) FROM _a WHERE Status='Cancelled' AND m=5
--? which size sells the most
/*first*/ SELECT Size FROM _a GROUP BY 1 ORDER BY sum(Qty) DESC
--? top 5 states by revenue
SELECT st,sum(Amount) FROM _a GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? B2B revenue
SELECT sum(Amount) FROM _a WHERE B2B
--? How many kurtas did we sell in XL?
SELECT sum(Qty) FROM _a WHERE Category='kurta' AND Size='XL'
--? number of orders returned to seller
SELECT count(*) FROM _a WHERE Status LIKE '%Returned%'
--? average order amount in mumbai
SELECT avg(Amount) FROM _a WHERE ci='MUMBAI'
--? order count by shipping level
SELECT count(*) FROM _a GROUP BY "ship-service-level"
--? best sku by revenue
/*first*/ SELECT SKU FROM _a GROUP BY 1 ORDER BY sum(Amount) DESC
--? value of pending orders
SELECT sum(Amount) FROM _a WHERE Status='Pending'
--? how many styles do we sell
SELECT count(DISTINCT Style) FROM _a
--? revenue between 10 and 20 June
SELECT sum(Amount) FROM _a WHERE "Date" BETWEEN '2022-06-10' AND '2022-06-20'
--? units sold for style SET268
SELECT sum(Qty) FROM _a WHERE Style='SET268'
--? cancelation rate by category
SELECT avg((Status='Cancelled')::INT) FROM _a GROUP BY Category
--? amazon vs merchant fulfilled revenue
/*among*/ SELECT sum(Amount) FROM _a GROUP BY Fulfilment
--? What percentage of orders used a promotion?
/*among*/ SELECT count("promotion-ids")/count(*) FROM _a
--? how much did revenue change from april to june
/*among*/ SELECT sum(Amount) FILTER(m=6)-sum(Amount) FILTER(m=4) FROM _a
/*among*/ SELECT sum(Amount) FILTER(m=6)/sum(Amount) FILTER(m=4)-1 FROM _a
--? revenue per unit by category
SELECT sum(Amount)/sum(Qty) FROM _a GROUP BY Category
--? weekly orders trend
SELECT count(*) FROM _a GROUP BY date_trunc('week',"Date")
SELECT count(*) FROM _b GROUP BY date_trunc('week',"Date")
--? on which day of the week do we get the most orders
/*first*/ SELECT dayname("Date") FROM _a GROUP BY 1 ORDER BY count(*) DESC
--? styles with more than 100 units sold
SELECT Style FROM _a GROUP BY 1 HAVING sum(Qty)>100
--? count orders under 500, 500 to 1000 and over 1000 rupees
SELECT count(*) FROM _b GROUP BY Amount<500,Amount>1000
--? Is the average amount higher for expedited than standard?
/*among*/ SELECT avg(Amount) FROM _a GROUP BY "ship-service-level"
--? sales amount by category >> in Tamil Nadu
SELECT sum(Amount) FROM _a WHERE st='TAMIL NADU' GROUP BY Category
--? B2B revenue >> month wise
SELECT sum(Amount) FROM _a WHERE B2B GROUP BY m
--? how many orders got cancelled in May >> only merchant fulfilled
SELECT count(*) FROM _a WHERE Status='Cancelled' AND m=5 AND Fulfilment='Merchant'
--? top reason for cancellation
--? which colour sells best
--? how much did we pay in amazon fees
