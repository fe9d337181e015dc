-- today: 2025-03-10
-- offers: false
CREATE TABLE customers AS SELECT i AS customer_id, ['Anna','Ben','Chloe','Diego','Elif','Farid','Greta','Hugo','Ines','Jonas','Kira','Luca','Marta','Nils','Olga'][1+i%15] || ' ' || ['Bauer','Costa','Dubois','Eriksen','Fischer','Garcia','Hansen','Ivanov','Jansen','Keller','Lund','Moreau','Novak','Olsen','Peeters','Rossi'][1+(i-1)//15] AS full_name,
  pick(i,'c',['Germany','France','Netherlands','Spain','Denmark']) AS country, DATE '2021-06-01'+num(i,'s',0,570)::INT AS signup_date, (rnd(i,'n')<0.55)::INT AS newsletter_opt_in, pick(i,'a',['Google','Instagram','Referral','Podcast']) AS acquisition_source FROM range(1,241) t(i);
CREATE TABLE products AS SELECT i AS product_id, ['Linen Duvet Cover','Percale Sheet','Down Pillow','Bath Towel','Waffle Robe','Bath Mat','Wool Throw','Velvet Cushion','Soy Candle','Table Runner','Oak Tray','Stoneware Mug'][i] AS product_name,
  ['Bedroom','Bathroom','Living','Kitchen'][1+(i-1)//3] AS category, [139,59,69,29,89,35,119,39,22,32,45,16][i] AS list_price, round(list_price*(0.3+rnd(i,'c')*0.3),2) AS unit_cost FROM range(1,13) t(i);
CREATE TABLE orders AS SELECT 10000+i AS order_id, 1+floor(rnd(i,'c')**1.6*240)::INT AS customer_id, DATE '2023-01-01'+num(i,'d',0,790)::INT AS ordered_on, pick(i,'s',['delivered','delivered','delivered','delivered','cancelled','returned']) AS status,
  CASE WHEN status<>'cancelled' THEN ordered_on+num(i,'h',0,6)::INT END AS shipped_on, pick(i,'v',['mobile','desktop','tablet']) AS device, CASE WHEN rnd(i,'k')<0.3 THEN pick(i,'kk',['WELCOME10','SPRING15','VIP20']) END AS coupon_code, pick(i,'f',[0,4.95,9.95]) AS shipping_fee FROM range(1,901) t(i);
CREATE TABLE order_items AS SELECT 10001+(i%900) AS order_id, p.product_id, num(i,'q',1,4) AS quantity, p.list_price AS unit_price FROM range(0,1600) t(i) JOIN products p ON p.product_id=num(i,'p',1,12) ORDER BY 1,2;
CREATE VIEW _v AS SELECT *, quantity*unit_price AS rev FROM order_items JOIN orders USING (order_id) JOIN products USING (product_id) JOIN customers USING (customer_id);
--? How many orders came in last month?
SELECT count(*) FROM orders WHERE strftime(ordered_on,'%Y-%m')='2025-02'
--? revenue by category
SELECT sum(rev) FROM _v GROUP BY category
SELECT sum(rev) FROM _v WHERE status='delivered' GROUP BY category
SELECT sum(rev) FROM _v WHERE status<>'cancelled' GROUP BY category
--? customers per country
SELECT count(*) FROM customers GROUP BY country
--? status of order 10377
SELECT status FROM orders WHERE order_id=10377
--? total shipping fees on delivered orders in 2024
SELECT sum(shipping_fee) FROM orders WHERE status='delivered' AND year(ordered_on)=2024
--? how many orders are from french customers
SELECT count(*) FROM orders JOIN customers USING (customer_id) WHERE country='France'
--? how many times was VIP20 used
SELECT count(*) FROM orders WHERE coupon_code='VIP20'
--? list the bathroom products
SELECT product_name FROM products WHERE category='Bathroom'
--? how long does it take us to get an order out the door
SELECT avg(shipped_on-ordered_on) FROM orders
--? how many people bought more than once
SELECT count(*) FROM (SELECT 1 FROM orders GROUP BY customer_id HAVING count(*)>1)
--? who signed up but never ordered
SELECT full_name FROM customers WHERE customer_id NOT IN (SELECT customer_id FROM orders)
--? how many orders had free shipping
SELECT count(*) FROM orders WHERE shipping_fee=0
--? how did our customers find us
SELECT count(*) FROM customers GROUP BY acquisition_source
--? what do we make on each wool throw after cost
SELECT list_price-unit_cost FROM products WHERE product_name='Wool Throw'
--? cancellation rate
/*among*/ SELECT avg((status='cancelled')::INT) FROM orders
--? what share of orders use a promo code
/*among*/ SELECT count(coupon_code)/count(*) FROM orders
--? return rate by device
SELECT avg((status='returned')::INT) FROM orders GROUP BY device
SELECT avg((status='returned')::INT) FROM orders WHERE status<>'cancelled' GROUP BY device
--? AOV for delivered orders, excluding shipping
SELECT sum(rev)/count(DISTINCT order_id) FROM _v WHERE status='delivered'
--? orders 2024 vs 2023
/*among*/ SELECT count(*) FROM orders WHERE year(ordered_on) IN (2023,2024) GROUP BY year(ordered_on)
--? do we get more orders from phones or desktop
/*among*/ SELECT count(*) FROM orders WHERE device IN ('mobile','desktop') GROUP BY device
--? compare units ordered for candles and mugs
/*among*/ SELECT sum(quantity) FROM _v WHERE product_name IN ('Soy Candle','Stoneware Mug') GROUP BY product_name
--? our 5 biggest spenders
SELECT full_name FROM _v GROUP BY 1 ORDER BY sum(rev) DESC LIMIT 5
SELECT full_name FROM _v WHERE status='delivered' GROUP BY 1 ORDER BY sum(rev) DESC LIMIT 5
SELECT full_name FROM _v WHERE status<>'cancelled' GROUP BY 1 ORDER BY sum(rev) DESC LIMIT 5
--? best seller in germany
/*first*/ SELECT product_name FROM _v WHERE country='Germany' GROUP BY 1 ORDER BY sum(quantity) DESC
/*first*/ SELECT product_name FROM _v WHERE country='Germany' GROUP BY 1 ORDER BY sum(rev) DESC
--? which product has the best margin %
/*first*/ SELECT product_name FROM products ORDER BY unit_cost/list_price
--? monthly order count for 2024
SELECT count(*) FROM orders WHERE year(ordered_on)=2024 GROUP BY month(ordered_on)
--? how many orders were returned last year >> what were they worth?
SELECT sum(rev) FROM _v WHERE status='returned' AND year(ordered_on)=2024
--? newsletter subscribers in Spain >> Denmark?
SELECT count(*) FROM customers WHERE country='Denmark' AND newsletter_opt_in=1
--? orders by device >> only this year
SELECT count(*) FROM orders WHERE year(ordered_on)=2025 GROUP BY device
--? what's our cart abandonment rate
--? average customer age by country
