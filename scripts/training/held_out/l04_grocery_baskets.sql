-- today: 2024-09-03
CREATE TABLE departments AS FROM (VALUES (1,'produce'),(2,'dairy eggs'),(3,'bakery'),(4,'beverages'),(5,'snacks'),(6,'frozen'),(7,'household')) t(department_id,department);
CREATE TABLE products AS SELECT row_number() OVER () AS product_id,*, product_name LIKE 'Organic%' AS is_organic FROM (VALUES ('Banana',1,0.59),('Organic Strawberries',1,4.99),('Whole Milk',2,3.79),('Sourdough Loaf',3,5.49),('Organic Baby Spinach',1,3.99),('Large Eggs',2,4.29),('Sparkling Water',4,5.99),('Hass Avocado',1,1.79),('Greek Yogurt',2,1.49),('Tortilla Chips',5,3.49),('Cold Brew Coffee',4,6.49),('Margherita Pizza',6,7.99),('Plain Bagels',3,3.29),('Organic Cheddar',2,6.79),('Paper Towels',7,12.99),('Vanilla Ice Cream',6,5.29),('Trail Mix',5,6.99),('Dish Soap',7,3.19),('Oven Cleaner',7,5.89),('Frozen Okra',6,2.69)) t(product_name,department_id,shelf_price);
CREATE TABLE orders AS SELECT 50000+i AS order_id, 100+floor(rnd(i,'u')**1.7*210)::INT AS user_id, TIMESTAMP '2024-01-01 07:00:00'+to_days(floor(i*244/751)::INT)+to_minutes(num(i,'t',0,870)) AS placed_at, pick(i,'s',['Midtown','Lakeview','Oak Park','Riverside']) AS store, if(rnd(i,'f')<0.66,'delivery','pickup') AS fulfillment_type, pick(i,'p',['ios','android','web']) AS platform, placed_at+to_minutes(num(i,'c',35,150)) AS completed_at, if(fulfillment_type='delivery',pick(i,'df',[3.99,0,5.99]),0) AS delivery_fee, if(fulfillment_type='delivery',num(i,'tip',0,18)/2,0) AS tip_usd, CASE WHEN rnd(i,'r')<0.7 THEN pick(i,'rr',[5,5,4,3,2,1]) END AS star_rating FROM range(1,751) t(i);
CREATE TABLE order_products AS SELECT order_id,product_id,row_number() OVER (PARTITION BY order_id ORDER BY rnd(k,'o')) AS add_to_cart_order,pick(k,'q',[1,1,2,3,4]) AS qty, qty*shelf_price AS line_total,(rnd(k,'re')<0.7-product_id*0.02)::INT AS reordered,if(rnd(k,'sb')<0.07,'Y','N') AS substituted FROM (SELECT *,order_id*100+product_id AS k FROM orders,products) WHERE product_id<19 AND (rnd(k,'in')<0.3-product_id*0.015 OR product_id=num(order_id,'one',1,18)) ORDER BY 1,3;
CREATE VIEW _l AS FROM order_products JOIN orders USING(order_id) JOIN products USING(product_id) JOIN departments USING(department_id);
--? orders per store
SELECT count(*) FROM orders GROUP BY store
--? sales by department
SELECT sum(line_total) FROM _l GROUP BY department
--? top 5 products by revenue
SELECT product_name,sum(line_total) FROM _l GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? how many bananas did we sell in july
SELECT sum(qty) FROM _l WHERE product_name='Banana' AND month(placed_at)=7
--? total tips last month
SELECT sum(tip_usd) FROM orders WHERE month(placed_at)=8
--? price of cold brew
SELECT shelf_price FROM products WHERE product_name='Cold Brew Coffee'
--? How many users have placed an order on android?
SELECT count(DISTINCT user_id) FROM orders WHERE platform='android'
--? average rating by store
SELECT avg(star_rating) FROM orders GROUP BY store
--? what was in order 50123
SELECT product_name FROM _l WHERE order_id=50123
--? which department is trail mix in
SELECT DISTINCT department FROM _l WHERE product_name='Trail Mix'
--? pickup order count at Lakeview
SELECT count(*) FROM orders WHERE store='Lakeview' AND fulfillment_type='pickup'
--? frozen sales Q2
SELECT sum(line_total) FROM _l WHERE department='frozen' AND quarter(placed_at)=2
--? which product gets substituted most often
/*first*/ SELECT product_name FROM _l WHERE substituted='Y' GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT product_name FROM _l GROUP BY 1 ORDER BY avg((substituted='Y')::INT) DESC
--? delivery fees collected by platform
SELECT sum(delivery_fee) FROM orders GROUP BY platform
--? reorder rate by department
SELECT avg(reordered) FROM _l GROUP BY department
--? average basket value
SELECT sum(line_total)/count(DISTINCT order_id) FROM _l
--? organic share of sales
/*among*/ SELECT sum(line_total) FILTER(is_organic)/sum(line_total) FROM _l
--? delivery vs pickup revenue
/*among*/ SELECT sum(line_total) FROM _l GROUP BY fulfillment_type
--? monthly produce sales trend
SELECT sum(line_total) FROM _l WHERE department='produce' GROUP BY month(placed_at)
--? average number of orders per user
SELECT count(*)/count(DISTINCT user_id) FROM orders
--? products nobody has ever ordered
SELECT product_name FROM products ANTI JOIN order_products USING(product_id)
--? average minutes from placing an order to completion
SELECT avg(date_diff('minute',placed_at,completed_at)) FROM orders
--? how many orders come in after 6pm
SELECT count(*) FROM orders WHERE hour(placed_at)>=18
--? how many orders had a tip bigger than the delivery fee
SELECT count(*) FROM orders WHERE tip_usd>delivery_fee
--? dairy sales >> by store
SELECT sum(line_total) FROM _l WHERE department='dairy eggs' GROUP BY store
--? how many orders in march >> only the 5 star ones
SELECT count(*) FROM orders WHERE month(placed_at)=3 AND star_rating=5
--? units of whole milk sold >> same for eggs
SELECT sum(qty) FROM _l WHERE product_name='Large Eggs'
--? which driver did the most deliveries
--? how much sourdough is left in stock
--? sales by brand
