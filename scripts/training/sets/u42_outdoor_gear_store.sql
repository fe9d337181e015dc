-- today: 2024-11-04
CREATE TABLE customers AS SELECT i AS customer_id, ['Ava','Ben','Cara','Dev','Elle','Finn','Gia','Hugo','Iris','Jon','Kim','Leo','Mia','Ned','Opal'][i%15+1]||' '||['Adler','Boyd','Cruz','Dunn','Egan','Frey','Gill','Hahn','Ito','Judd','Kerr','Lund','Moss','Nash','Orr','Pike','Rao','Soto','Tran','Voss'][i//15+1] AS full_name, pick(i,'s',['Colorado','Oregon','Utah','Washington','Montana']) AS state, pick(i,'g',['F','M']) AS gender, num(i,'a',19,70) AS age, DATE '2021-01-01'+num(i,'d',0,720)::INT AS signup_date, pick(i,'t',['Basic','Silver','Gold']) AS loyalty_tier, (rnd(i,'n')<.55)::INT AS newsletter_opt_in FROM range(300) t(i);
CREATE TABLE products AS FROM (VALUES (1,'Trail Sock','Clothing','Fernway',18,7),(2,'Beam Headlamp','Gear','Lumo',42,19),(3,'Ridge Boot','Footwear','Fernway',165,88),(4,'Storm Jacket','Clothing','Altura',210,97),(5,'Dome Tent 2P','Camping','Altura',329,190),(6,'Pocket Stove','Camping','Lumo',55,26),(7,'Daypack 28L','Gear','Altura',89,40),(8,'River Sandal','Footwear','Fernway',64,29),(9,'Down Sleeping Bag','Camping','Norrin',259,141)) t(product_id,product_name,category,brand,list_price,unit_cost);
CREATE TABLE orders AS SELECT 5000+i AS order_id, num(i,'c',0,299) AS customer_id, DATE '2023-01-01'+floor(sqrt(i/1200)*670)::INT AS order_date, CASE WHEN rnd(i,'s')<.06 THEN 'cancelled' WHEN rnd(i,'s')<.13 THEN 'returned' ELSE 'delivered' END AS order_status, CASE WHEN order_status<>'cancelled' THEN order_date+num(i,'dd',1,4)::INT END AS delivered_date, pick(i,'p',['credit_card','paypal','apple_pay','klarna']) AS payment_method, pick(i,'v',['mobile','desktop','tablet']) AS device, CASE WHEN rnd(i,'k')<.25 THEN pick(i,'kk',['WELCOME','SUMMIT','TRAILDAY']) END AS coupon_code, pick(i,'f',[0,5.95,12.5]) AS shipping_fee FROM range(1200) t(i);
CREATE TABLE order_items AS SELECT i+1 AS item_id, 5000+CASE WHEN i<1200 THEN i ELSE num(i,'o',0,1199) END AS order_id, product_id, pick(i,'q',[1,1,1,2,3]) AS quantity, list_price AS unit_price, quantity*list_price AS line_total FROM (SELECT i,pick(i,'p',range(1,10)) product_id FROM range(2200) t(i)) JOIN products USING(product_id) ORDER BY 2;
CREATE VIEW _v AS FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id);
--? How many orders last month?
SELECT count(*) FROM orders WHERE order_date>='2024-10-01'
SELECT count(*) FROM orders WHERE order_date>='2024-10-01' AND order_status<>'cancelled'
--? revenue by category
SELECT sum(line_total) FROM _v GROUP BY category
SELECT sum(line_total) FROM _v WHERE order_status<>'cancelled' GROUP BY category
SELECT sum(line_total) FROM _v WHERE order_status='delivered' GROUP BY category
--? how many gold customers do we have in Utah
SELECT count(*) FROM customers WHERE loyalty_tier='Gold' AND state='Utah'
--? Average age of our customers
SELECT avg(age) FROM customers
--? cancelled orders by payment method
SELECT count(*) FROM orders WHERE order_status='cancelled' GROUP BY payment_method
--? How many tents have we sold this year?
SELECT sum(quantity) FROM _v WHERE product_id=5 AND year(order_date)=2024
SELECT sum(quantity) FROM _v WHERE product_id=5 AND year(order_date)=2024 AND order_status<>'cancelled'
SELECT sum(quantity) FROM _v WHERE product_id=5 AND year(order_date)=2024 AND order_status='delivered'
--? shipping fees 2023
SELECT sum(shipping_fee) FROM orders WHERE year(order_date)=2023
SELECT sum(shipping_fee) FROM orders WHERE year(order_date)=2023 AND order_status<>'cancelled'
--? what's our AOV
SELECT sum(line_total)/count(DISTINCT order_id) FROM _v
SELECT sum(line_total)/count(DISTINCT order_id) FROM _v WHERE order_status<>'cancelled'
SELECT sum(line_total)/count(DISTINCT order_id) FROM _v WHERE order_status='delivered'
--? How many people are on our mailing list?
SELECT sum(newsletter_opt_in) FROM customers
--? how long do parcels take to arrive
SELECT avg(delivered_date-order_date) FROM orders
SELECT avg(delivered_date-order_date) FROM orders WHERE order_status='delivered'
--? What's the value of the stuff that got sent back?
SELECT sum(line_total) FROM _v WHERE order_status='returned'
--? which promo gets used most
/*first*/ SELECT coupon_code FROM orders WHERE coupon_code IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? What's our cancellation rate?
/*among*/ SELECT avg((order_status='cancelled')::INT) FROM orders
--? percent of orders with a coupon
/*among*/ SELECT count(coupon_code)/count(*) FROM orders
--? Altura's share of revenue
/*among*/ SELECT sum(line_total) FILTER(brand='Altura')/sum(line_total) FROM _v
/*among*/ SELECT sum(line_total) FILTER(brand='Altura')/sum(line_total) FROM _v WHERE order_status<>'cancelled'
/*among*/ SELECT sum(line_total) FILTER(brand='Altura')/sum(line_total) FROM _v WHERE order_status='delivered'
--? orders per month this year
SELECT count(*) FROM orders WHERE year(order_date)=2024 GROUP BY month(order_date)
SELECT count(*) FROM orders WHERE year(order_date)=2024 AND order_status<>'cancelled' GROUP BY month(order_date)
--? Do we get more orders on mobile or desktop?
/*among*/ SELECT count(*) FROM orders WHERE device<>'tablet' GROUP BY device
/*first*/ SELECT device FROM orders GROUP BY 1 ORDER BY count(*) DESC
--? signups 2021 vs 2022
/*among*/ SELECT count(*) FROM customers GROUP BY year(signup_date)
--? Top 5 customers by spend
SELECT full_name FROM _v GROUP BY 1 ORDER BY sum(line_total) DESC LIMIT 5
SELECT full_name FROM _v WHERE order_status<>'cancelled' GROUP BY 1 ORDER BY sum(line_total) DESC LIMIT 5
SELECT full_name FROM _v WHERE order_status='delivered' GROUP BY 1 ORDER BY sum(line_total) DESC LIMIT 5
--? which state brings in the most revenue?
/*first*/ SELECT state FROM _v GROUP BY 1 ORDER BY sum(line_total) DESC
--? how many gold customers do we have in Utah >> and in all states?
SELECT count(*) FROM customers WHERE loyalty_tier='Gold'
SELECT count(*) FROM customers WHERE loyalty_tier='Gold' GROUP BY state
--? How many orders last month? >> split by device
SELECT count(*) FROM orders WHERE order_date>='2024-10-01' GROUP BY device
SELECT count(*) FROM orders WHERE order_date>='2024-10-01' AND order_status<>'cancelled' GROUP BY device
--? revenue by category >> units instead
SELECT sum(quantity) FROM _v GROUP BY category
SELECT sum(quantity) FROM _v WHERE order_status<>'cancelled' GROUP BY category
SELECT sum(quantity) FROM _v WHERE order_status='delivered' GROUP BY category
--? How many boots are left in stock?
--? average review score by brand
