-- today: 2024-09-05
-- weight: 3
-- offers: false
CREATE TABLE customers AS SELECT 'C'||(1000+i) AS customer_id,pick(i,'c',['Madrid','Barcelona','Lisbon','Porto','Paris','Lyon']) AS customer_city,CASE WHEN customer_city IN ('Madrid','Barcelona') THEN 'Spain' WHEN customer_city IN ('Lisbon','Porto') THEN 'Portugal' ELSE 'France' END AS customer_country FROM range(1,501) t(i);
CREATE TABLE products AS SELECT 'P'||i AS product_id,['Yoga Mat','Dumbbell Set','Running Belt','Earbuds','Smart Speaker','Power Bank','Chef Knife','Moka Pot','Cast Iron Pan','Face Serum','Hair Dryer','Beard Kit'][i] AS product_name,['sports','electronics','kitchen','beauty'][(i+2)//3] AS product_category,num(i,'w',100,3000) AS weight_g FROM range(1,13) t(i);
CREATE TABLE orders AS SELECT 'O'||(50000+i) AS order_id,'C'||(1000+num(i,'c',1,500)) AS customer_id,TIMESTAMP '2023-01-01'+to_minutes(floor((i/1501)**0.8*609*1440)::BIGINT) AS placed_at,CASE WHEN rnd(i,'s')<0.05 THEN 'canceled' WHEN i>1475 THEN 'shipped' ELSE 'delivered' END AS order_status,CASE WHEN order_status='delivered' THEN placed_at::DATE+num(i,'d',2,11)::INT END AS delivered_date,placed_at::DATE+9 AS promised_date,pick(i,'p',['credit_card','paypal','bank_transfer','voucher']) AS payment_type,CASE WHEN order_status='delivered' THEN pick(i,'r',[5,5,4,4,3,1,2]) END AS review_score FROM range(1,1501) t(i);
CREATE TABLE order_items AS SELECT 'O'||(50000+CASE WHEN i<=1500 THEN i ELSE num(i,'o',1,1500) END) AS order_id,'P'||p AS product_id,pick(i,'s',['Casa Nova','TopDeal','Iberia Goods','Maison Plus','Urban Kit','Sol Trading']) AS seller_name,[25,69,15,49,89,29,55,22,44,32,59,27][p]-0.1 AS item_price,num(i,'f',250,890)/100 AS freight_cost FROM (SELECT i,num(i,'p',1,12) p FROM range(1,2301) t(i));
--? How many orders did we get last month?
SELECT count(*) FROM orders JOIN customers USING(customer_id) WHERE (year(placed_at)=2024 AND month(placed_at)=8)
SELECT count(*) FROM orders JOIN customers USING(customer_id) WHERE (year(placed_at)=2024 AND month(placed_at)=8) AND order_status<>'canceled'
--? Revenue by category
SELECT sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) GROUP BY product_category
SELECT sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE order_status<>'canceled' GROUP BY product_category
--? average review score
SELECT avg(review_score) FROM orders JOIN customers USING(customer_id)
--? How many customers are in Portugal?
SELECT count(*) FROM customers WHERE customer_country='Portugal'
SELECT count(DISTINCT customer_id) FROM orders JOIN customers USING(customer_id) WHERE customer_country='Portugal'
--? Orders by status
SELECT count(*) FROM orders JOIN customers USING(customer_id) GROUP BY order_status
--? Total freight this year
SELECT sum(freight_cost) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE year(placed_at)=2024
SELECT sum(freight_cost) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE year(placed_at)=2024 AND order_status<>'canceled'
--? Sales in Spain in 2023
SELECT sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE year(placed_at)=2023 AND customer_country='Spain'
SELECT sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE year(placed_at)=2023 AND customer_country='Spain' AND order_status<>'canceled'
--? How many earbuds have we sold?
SELECT count(*) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE product_name='Earbuds'
SELECT count(*) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE product_name='Earbuds' AND order_status<>'canceled'
--? orders by payment type this year
SELECT count(*) FROM orders JOIN customers USING(customer_id) WHERE year(placed_at)=2024 GROUP BY payment_type
SELECT count(*) FROM orders JOIN customers USING(customer_id) WHERE year(placed_at)=2024 AND order_status<>'canceled' GROUP BY payment_type
--? How many orders were canceled in 2023?
SELECT count(*) FROM orders JOIN customers USING(customer_id) WHERE year(placed_at)=2023 AND order_status='canceled'
--? Average item price by seller
SELECT avg(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) GROUP BY seller_name
--? What's our GMV this year?
SELECT sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE year(placed_at)=2024
SELECT sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE year(placed_at)=2024 AND order_status<>'canceled'
--? How long do people wait for their parcels?
SELECT avg(delivered_date-placed_at::DATE) FROM orders JOIN customers USING(customer_id)
--? What's our cancellation rate?
/*among*/ SELECT avg(CASE WHEN order_status='canceled' THEN 1 ELSE 0 END) FROM orders JOIN customers USING(customer_id)
--? What percent of deliveries were late?
/*among*/ SELECT avg(CASE WHEN delivered_date>promised_date THEN 1 ELSE 0 END) FROM orders JOIN customers USING(customer_id) WHERE order_status='delivered'
--? Share of revenue from electronics
/*among*/ SELECT sum(item_price) FILTER (WHERE product_category='electronics')/sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id)
/*among*/ SELECT sum(item_price) FILTER (WHERE product_category='electronics')/sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE order_status<>'canceled'
--? Average order value
SELECT sum(item_price)/count(DISTINCT order_id) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id)
SELECT sum(item_price)/count(DISTINCT order_id) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE order_status<>'canceled'
SELECT sum(item_price+freight_cost)/count(DISTINCT order_id) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id)
SELECT sum(item_price+freight_cost)/count(DISTINCT order_id) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE order_status<>'canceled'
--? Orders per month this year
SELECT count(*) FROM orders JOIN customers USING(customer_id) WHERE year(placed_at)=2024 GROUP BY date_trunc('month',placed_at)
SELECT count(*) FROM orders JOIN customers USING(customer_id) WHERE year(placed_at)=2024 AND order_status<>'canceled' GROUP BY date_trunc('month',placed_at)
--? France vs Spain revenue
/*among*/ SELECT (SELECT sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE customer_country='France'), (SELECT sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE customer_country='Spain')
/*among*/ SELECT (SELECT sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE customer_country='France' AND order_status<>'canceled'), (SELECT sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE customer_country='Spain' AND order_status<>'canceled')
--? How much did sales grow from Q1 to Q2 this year?
/*among*/ SELECT (SELECT sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE (year(placed_at)=2024 AND quarter(placed_at)=2)), (SELECT sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE (year(placed_at)=2024 AND quarter(placed_at)=1))
/*among*/ SELECT (SELECT sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE (year(placed_at)=2024 AND quarter(placed_at)=2))-(SELECT sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE (year(placed_at)=2024 AND quarter(placed_at)=1))
/*among*/ SELECT (SELECT sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE (year(placed_at)=2024 AND quarter(placed_at)=2))/(SELECT sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE (year(placed_at)=2024 AND quarter(placed_at)=1))-1
/*among*/ SELECT (SELECT sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE (year(placed_at)=2024 AND quarter(placed_at)=2) AND order_status<>'canceled'), (SELECT sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE (year(placed_at)=2024 AND quarter(placed_at)=1) AND order_status<>'canceled')
/*among*/ SELECT (SELECT sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE (year(placed_at)=2024 AND quarter(placed_at)=2) AND order_status<>'canceled')-(SELECT sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE (year(placed_at)=2024 AND quarter(placed_at)=1) AND order_status<>'canceled')
/*among*/ SELECT (SELECT sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE (year(placed_at)=2024 AND quarter(placed_at)=2) AND order_status<>'canceled')/(SELECT sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE (year(placed_at)=2024 AND quarter(placed_at)=1) AND order_status<>'canceled')-1
--? Are reviews better this year than last year?
/*among*/ SELECT (SELECT avg(review_score) FROM orders JOIN customers USING(customer_id) WHERE year(placed_at)=2024), (SELECT avg(review_score) FROM orders JOIN customers USING(customer_id) WHERE year(placed_at)=2023)
/*among*/ SELECT (SELECT avg(review_score) FROM orders JOIN customers USING(customer_id) WHERE year(placed_at)=2024)-(SELECT avg(review_score) FROM orders JOIN customers USING(customer_id) WHERE year(placed_at)=2023)
/*among*/ SELECT (SELECT avg(review_score) FROM orders JOIN customers USING(customer_id) WHERE year(placed_at)=2024)/(SELECT avg(review_score) FROM orders JOIN customers USING(customer_id) WHERE year(placed_at)=2023)-1
--? Top 5 products by revenue
SELECT product_name FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) GROUP BY product_name ORDER BY sum(item_price) DESC NULLS LAST LIMIT 5
SELECT product_name FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE order_status<>'canceled' GROUP BY product_name ORDER BY sum(item_price) DESC NULLS LAST LIMIT 5
--? Which seller has the highest sales?
/*first*/ SELECT seller_name FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) GROUP BY seller_name ORDER BY sum(item_price) DESC NULLS LAST
--? Which city orders the most?
/*first*/ SELECT customer_city FROM orders JOIN customers USING(customer_id) GROUP BY customer_city ORDER BY count(*) DESC NULLS LAST
--? Which country gives the lowest review scores?
/*first*/ SELECT customer_country FROM orders JOIN customers USING(customer_id) GROUP BY customer_country ORDER BY avg(review_score) ASC NULLS LAST
--? Revenue by category >> only this year
SELECT sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE year(placed_at)=2024 GROUP BY product_category
SELECT sum(item_price) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE year(placed_at)=2024 AND order_status<>'canceled' GROUP BY product_category
--? How many orders did we get last month? >> and in July?
SELECT count(*) FROM orders JOIN customers USING(customer_id) WHERE (year(placed_at)=2024 AND month(placed_at)=7)
SELECT count(*) FROM orders JOIN customers USING(customer_id) WHERE (year(placed_at)=2024 AND month(placed_at)=7) AND order_status<>'canceled'
--? average review score >> by country
SELECT avg(review_score) FROM orders JOIN customers USING(customer_id) GROUP BY customer_country
--? What's our profit by category?
--? Which courier is fastest?
