-- today: 2025-09-03
-- weight: 3
-- offers: false
CREATE TABLE customers AS SELECT i+1 customerId, ['Ada','Bram','Cleo','Dirk','Elsa','Finn','Greta','Hans','Ines','Jules','Kira','Leon','Mila','Nico','Olga','Paul','Rosa','Sven','Tess','Udo'][1+i%20]||' '||['Bauer','Costa','Dubois','Evers','Fischer','Garcia','Horn','Jansen','Klein','Lopez','Moreau','Novak','Peters','Rossi','Smit'][1+i//20] fullName, pick(i,'c',['Germany','France','Netherlands','Spain','Italy']) country, DATE '2022-06-01'+num(i,'d',0,578)::INT signupDate, pick(i,'a',['Organic Search','Paid Social','Referral','Email']) acquisitionSource, rnd(i,'n')<0.55 newsletterOptIn FROM range(300) t(i);
CREATE TABLE products AS FROM (VALUES (1,'Trail Runner','Footwear','Altis',119.0,58.0,84),(2,'Road Racer','Footwear','Veloce',149.0,77.0,0),(3,'Rain Jacket','Apparel','Altis',95.0,41.0,52),(4,'Merino Tee','Apparel','Nordkap',45.0,17.0,210),(5,'Running Tights','Apparel','Veloce',55.0,21.0,130),(6,'Yoga Mat','Fitness','Zenna',39.0,12.0,75),(7,'Kettlebell','Fitness','Zenna',49.0,26.0,0),(8,'GPS Watch','Accessories','Veloce',229.0,150.0,18),(9,'Water Bottle','Accessories','Nordkap',15.0,4.0,340),(10,'Daypack','Accessories','Altis',69.0,29.0,46)) t(productId,productName,category,brand,listPrice,unitCost,stockQty);
CREATE TABLE orderLines AS SELECT i lineId,5001+(i-1)%1300 orderId,productId,pick(i,'q',[1,1,1,2,3]) qty,round(listPrice*pick(i,'x',[1,1,0.9,0.8]),2) soldPrice,qty*soldPrice lineAmount FROM range(1,2401) t(i) JOIN products ON productId=num(i,'p',1,10) ORDER BY 2,1;
CREATE TABLE orders AS SELECT orderId,1+floor(rnd(orderId,'c')**1.6*300)::INT customerId,DATE '2024-01-01'+((orderId-5001)*609//1300)::INT orderDate,CASE WHEN rnd(orderId,'s')<0.06 THEN 'cancelled' WHEN orderDate>'2025-08-24' THEN 'processing' ELSE 'delivered' END orderStatus,CASE WHEN orderStatus='delivered' THEN orderDate+num(orderId,'l',2,8)::INT END deliveredDate,pick(orderId,'d',['mobile','desktop','tablet']) device,pick(orderId,'p',['card','paypal','klarna']) paymentMethod,s orderValue,CASE WHEN s>=100 THEN 0 ELSE 5.95 END shippingFee FROM (SELECT orderId,sum(lineAmount) s FROM orderLines GROUP BY 1) ORDER BY 1;
--? revenue by country
SELECT sum(orderValue) FROM orders JOIN customers USING(customerId) GROUP BY country
SELECT sum(orderValue) FROM orders JOIN customers USING(customerId) WHERE orderStatus<>'cancelled' GROUP BY country
--? How many orders were cancelled this year?
SELECT count(*) FROM orders WHERE orderStatus='cancelled' AND year(orderDate)=2025
--? How many customers in France?
SELECT count(*) FROM customers WHERE country='France'
--? footwear sales last month
SELECT sum(lineAmount) FROM orderLines JOIN orders USING(orderId) WHERE productId<3 AND orderDate>='2025-08-01'
SELECT sum(lineAmount) FROM orderLines JOIN orders USING(orderId) WHERE productId<3 AND orderDate>='2025-08-01' AND orderStatus<>'cancelled'
--? units sold by brand
SELECT sum(qty) FROM orderLines JOIN products USING(productId) GROUP BY brand
SELECT sum(qty) FROM orderLines JOIN products USING(productId) JOIN orders USING(orderId) WHERE orderStatus<>'cancelled' GROUP BY brand
--? Average order value on mobile
SELECT avg(orderValue) FROM orders WHERE device='mobile'
SELECT avg(orderValue) FROM orders WHERE device='mobile' AND orderStatus<>'cancelled'
--? signups in 2023 by source
SELECT count(*) FROM customers WHERE year(signupDate)=2023 GROUP BY acquisitionSource
--? What have we run out of?
SELECT productName FROM products WHERE stockQty=0
--? How long do parcels take to arrive?
SELECT avg(deliveredDate-orderDate) FROM orders
--? how many people registered but never bought anything
SELECT count(*) FROM customers WHERE customerId NOT IN (SELECT customerId FROM orders)
SELECT count(*) FROM customers WHERE customerId NOT IN (SELECT customerId FROM orders WHERE orderStatus<>'cancelled')
--? What's our inventory worth?
SELECT sum(stockQty*unitCost) FROM products
SELECT sum(stockQty*listPrice) FROM products
--? how big is our mailing list
SELECT count(*) FROM customers WHERE newsletterOptIn
--? cancellation rate by payment method
SELECT avg((orderStatus='cancelled')::INT) FROM orders GROUP BY paymentMethod
--? What share of orders ship free?
/*among*/ SELECT avg((shippingFee=0)::INT) FROM orders
/*among*/ SELECT avg((shippingFee=0)::INT) FROM orders WHERE orderStatus<>'cancelled'
--? What percent of revenue is apparel?
/*among*/ SELECT sum(lineAmount) FILTER(category='Apparel')/sum(lineAmount) FROM orderLines JOIN products USING(productId)
/*among*/ SELECT sum(lineAmount) FILTER(category='Apparel')/sum(lineAmount) FROM orderLines JOIN products USING(productId) JOIN orders USING(orderId) WHERE orderStatus<>'cancelled'
--? revenue per month this year
SELECT sum(orderValue) FROM orders WHERE year(orderDate)=2025 GROUP BY month(orderDate)
SELECT sum(orderValue) FROM orders WHERE year(orderDate)=2025 AND orderStatus<>'cancelled' GROUP BY month(orderDate)
--? Spain vs Italy number of orders
/*among*/ SELECT count(*) FROM orders JOIN customers USING(customerId) WHERE country IN ('Spain','Italy') GROUP BY country
/*among*/ SELECT count(*) FROM orders JOIN customers USING(customerId) WHERE country IN ('Spain','Italy') AND orderStatus<>'cancelled' GROUP BY country
--? Were sales up in August compared to July?
/*among*/ SELECT sum(orderValue) FROM orders WHERE orderDate>='2025-07-01' GROUP BY month(orderDate)
/*among*/ SELECT sum(orderValue) FROM orders WHERE orderDate>='2025-07-01' AND orderStatus<>'cancelled' GROUP BY month(orderDate)
--? Our top 5 customers
SELECT fullName FROM orders JOIN customers USING(customerId) GROUP BY 1 ORDER BY sum(orderValue) DESC LIMIT 5
SELECT fullName FROM orders JOIN customers USING(customerId) WHERE orderStatus<>'cancelled' GROUP BY 1 ORDER BY sum(orderValue) DESC LIMIT 5
--? Which product brings in the most revenue?
/*first*/ SELECT productName FROM orderLines JOIN products USING(productId) GROUP BY 1 ORDER BY sum(lineAmount) DESC
--? Which product brings in the most revenue? >> and the least?
/*first*/ SELECT productName FROM orderLines JOIN products USING(productId) GROUP BY 1 ORDER BY sum(lineAmount)
--? revenue by country >> leave out cancelled orders
SELECT sum(orderValue) FROM orders JOIN customers USING(customerId) WHERE orderStatus<>'cancelled' GROUP BY country
--? How many orders were cancelled this year? >> what were they worth?
SELECT sum(orderValue) FROM orders WHERE orderStatus='cancelled' AND year(orderDate)=2025
--? Which product has the best reviews?
--? How many visitors did the site get in June?
