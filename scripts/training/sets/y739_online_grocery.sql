-- today: 2025-06-02
-- weight: 3
CREATE TABLE departments AS SELECT i departmentId, ['produce','dairy eggs','bakery','meat seafood','beverages','pantry'][i] department FROM range(1,7) t(i);
CREATE TABLE products AS SELECT i+1 productId, ['Bananas','Avocados','Baby Spinach','Strawberries','Whole Milk','Greek Yogurt','Large Eggs','Cheddar','Bagels','Wheat Bread','Tortillas','Muffins','Chicken Breast','Ground Beef','Salmon Fillet','Bacon','Sparkling Water','Orange Juice','Cold Brew','Green Tea','Olive Oil','Spaghetti','Basmati Rice','Peanut Butter'][i+1] productName, 1+i//4 departmentId, (num(i,'p',2,7)+(i//4=3)::INT*6+0.49)::DOUBLE shelfPrice, rnd(i,'o')<0.3 isOrganic FROM range(24) t(i);
CREATE TABLE orderProducts AS SELECT orderId, productId, num(orderId*50+productId,'q',1,5) quantity, round(quantity*shelfPrice,2) lineAmount, (rnd(orderId*50+productId,'r')<0.58)::INT reordered, (rnd(orderId*50+productId,'s')<0.04+(productId%7=3)::INT*0.1)::INT substituted FROM range(5001,5701) t(orderId), products WHERE rnd(orderId*50+productId,'in')<0.25-productId*0.007 OR productId=1+orderId%5*4*(orderId%3=0)::INT AND orderId%2=0 ORDER BY 1,2;
CREATE TABLE orders AS SELECT orderId, 'C'||num(orderId,'c',100,280) customerId, DATE '2024-09-01'+num(orderId,'d',0,272)::INT orderDate, num(orderId,'h',7,21) orderHourOfDay, pick(orderId,'z',['Midtown','Eastside','Harbor','University','Hillview']) "zone", CASE WHEN rnd(orderId,'f')<0.75 THEN 'Delivery' ELSE 'Curbside Pickup' END fulfillmentType, pick(orderId,'p',['Dana','Miguel','Ruth','Kenji','Olu']) shopperName, v orderValue, CASE WHEN fulfillmentType='Delivery' AND v<60 THEN 5.99 ELSE 0 END deliveryFee, CASE WHEN fulfillmentType='Delivery' THEN round(v*rnd(orderId,'t')*0.15,2) END tipAmount, CASE WHEN fulfillmentType='Delivery' THEN num(orderId,'m',18,75) END deliveryMinutes, CASE WHEN deliveryMinutes>60 THEN 'Late' WHEN deliveryMinutes<=60 THEN 'On Time' END deliveryStatus, CASE WHEN rnd(orderId,'rn')<0.7 THEN pick(orderId,'r',[5,4,4,3,2])-coalesce(deliveryMinutes>60,false)::INT END customerRating FROM (SELECT orderId, round(sum(lineAmount),2) v FROM orderProducts GROUP BY 1) ORDER BY 1;
--? How many orders did we get last month?
SELECT count(*) FROM orders WHERE strftime(orderDate,'%Y-%m')='2025-05'
--? sales by department
SELECT sum(lineAmount) FROM orderProducts JOIN products USING(productId) JOIN departments USING(departmentId) JOIN orders USING(orderId) GROUP BY department
--? Revenue this year
SELECT sum(orderValue) FROM orders WHERE year(orderDate)=2025
SELECT sum(orderValue+deliveryFee) FROM orders WHERE year(orderDate)=2025
--? average delivery time by zone
SELECT avg(deliveryMinutes) FROM orders GROUP BY zone
--? How many avocados did we sell in March?
SELECT sum(quantity) FROM orderProducts JOIN products USING(productId) JOIN departments USING(departmentId) JOIN orders USING(orderId) WHERE productName='Avocados' AND strftime(orderDate,'%Y-%m')='2025-03'
--? total tips for Miguel
SELECT sum(tipAmount) FROM orders WHERE shopperName='Miguel'
--? late deliveries in April
SELECT count(*) FROM orders WHERE deliveryStatus='Late' AND strftime(orderDate,'%Y-%m')='2025-04'
--? how many customers ordered this year
SELECT count(DISTINCT customerId) FROM orders WHERE year(orderDate)=2025
--? What does a typical basket come to?
SELECT avg(orderValue) FROM orders
SELECT median(orderValue) FROM orders
--? which item do we have to swap out most?
/*first*/ SELECT productName FROM orderProducts JOIN products USING(productId) JOIN departments USING(departmentId) JOIN orders USING(orderId) GROUP BY productName ORDER BY sum(substituted) DESC
/*first*/ SELECT productName FROM orderProducts JOIN products USING(productId) JOIN departments USING(departmentId) JOIN orders USING(orderId) GROUP BY productName ORDER BY avg(substituted) DESC
--? how many click and collect orders have we had?
SELECT count(*) FROM orders WHERE fulfillmentType='Curbside Pickup'
--? Which picker keeps people happiest?
/*first*/ SELECT shopperName FROM orders GROUP BY shopperName ORDER BY avg(customerRating) DESC
--? What's our on-time rate?
/*among*/ SELECT count(*) FILTER (WHERE deliveryStatus='On Time')/count(*) FROM orders WHERE fulfillmentType='Delivery'
--? organic share of sales
/*among*/ SELECT sum(lineAmount) FILTER (WHERE isOrganic)/sum(lineAmount) FROM orderProducts JOIN products USING(productId) JOIN departments USING(departmentId) JOIN orders USING(orderId)
--? reorder rate by department
SELECT avg(reordered) FROM orderProducts JOIN products USING(productId) JOIN departments USING(departmentId) JOIN orders USING(orderId) GROUP BY department
--? orders per month
SELECT count(*) FROM orders GROUP BY strftime(orderDate,'%Y-%m')
--? Do late deliveries get lower ratings than on-time ones?
/*among*/ SELECT (SELECT avg(customerRating) FROM orders WHERE deliveryStatus='Late'), (SELECT avg(customerRating) FROM orders WHERE deliveryStatus='On Time')
/*among*/ SELECT (SELECT avg(customerRating) FROM orders WHERE deliveryStatus='Late')-(SELECT avg(customerRating) FROM orders WHERE deliveryStatus='On Time')
--? revenue April vs May
/*among*/ SELECT (SELECT sum(orderValue) FROM orders WHERE strftime(orderDate,'%Y-%m')='2025-05'), (SELECT sum(orderValue) FROM orders WHERE strftime(orderDate,'%Y-%m')='2025-04')
/*among*/ SELECT (SELECT sum(orderValue) FROM orders WHERE strftime(orderDate,'%Y-%m')='2025-05')-(SELECT sum(orderValue) FROM orders WHERE strftime(orderDate,'%Y-%m')='2025-04')
/*among*/ SELECT (SELECT sum(orderValue) FROM orders WHERE strftime(orderDate,'%Y-%m')='2025-05')/(SELECT sum(orderValue) FROM orders WHERE strftime(orderDate,'%Y-%m')='2025-04')-1
/*among*/ SELECT (SELECT sum(orderValue+deliveryFee) FROM orders WHERE strftime(orderDate,'%Y-%m')='2025-05'), (SELECT sum(orderValue+deliveryFee) FROM orders WHERE strftime(orderDate,'%Y-%m')='2025-04')
/*among*/ SELECT (SELECT sum(orderValue+deliveryFee) FROM orders WHERE strftime(orderDate,'%Y-%m')='2025-05')-(SELECT sum(orderValue+deliveryFee) FROM orders WHERE strftime(orderDate,'%Y-%m')='2025-04')
/*among*/ SELECT (SELECT sum(orderValue+deliveryFee) FROM orders WHERE strftime(orderDate,'%Y-%m')='2025-05')/(SELECT sum(orderValue+deliveryFee) FROM orders WHERE strftime(orderDate,'%Y-%m')='2025-04')-1
--? Top 5 products by revenue
SELECT productName FROM orderProducts JOIN products USING(productId) JOIN departments USING(departmentId) JOIN orders USING(orderId) GROUP BY productName ORDER BY sum(lineAmount) DESC LIMIT 5
--? which zone has the fewest orders
/*first*/ SELECT zone FROM orders GROUP BY zone ORDER BY count(*)
--? How many orders did we get last month? >> in Midtown
SELECT count(*) FROM orders WHERE strftime(orderDate,'%Y-%m')='2025-05' AND zone='Midtown'
--? total tips for Miguel >> and Ruth?
SELECT sum(tipAmount) FROM orders WHERE shopperName='Ruth'
--? sales by department >> just last month
SELECT sum(lineAmount) FROM orderProducts JOIN products USING(productId) JOIN departments USING(departmentId) JOIN orders USING(orderId) WHERE strftime(orderDate,'%Y-%m')='2025-05' GROUP BY department
--? How much did we pay out in refunds?
--? average miles per delivery
