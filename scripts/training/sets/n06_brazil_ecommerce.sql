-- today: 2018-09-05
CREATE TABLE olist_customers AS SELECT left(md5('c'||i),12) AS customer_id,num(i,'z',10000,99000) AS customer_zip_code_prefix,pick(i,'c',['sao paulo','rio de janeiro','belo horizonte','campinas','curitiba','porto alegre','salvador','niteroi','brasilia','recife']) AS customer_city,pick(i,'c',['SP','RJ','MG','SP','PR','RS','BA','RJ','DF','PE']) AS customer_state FROM range(900) t(i);
CREATE TABLE olist_products AS SELECT left(md5('p'||i),12) AS product_id,CASE WHEN i%50<>7 THEN pick(i,'c',['bed_bath_table','health_beauty','sports_leisure','furniture_decor','computers_accessories','housewares','watches_gifts','toys','auto','pet_shop']) END AS product_category_name,num(i,'f',1,6) AS product_photos_qty,num(i,'w',2,160)*50 AS product_weight_g,num(i,'l',16,80) AS product_length_cm FROM range(160) t(i);
CREATE TABLE olist_orders AS SELECT left(md5('o'||i),12) AS order_id,left(md5('c'||(CASE WHEN i<900 THEN i ELSE num(i,'c',0,899) END)),12) AS customer_id,CASE WHEN rnd(i,'s')<0.04 THEN 'canceled' WHEN rnd(i,'s')<0.055 THEN 'unavailable' WHEN rnd(i,'s')<0.08 OR t+to_days(num(i,'v',3,24)::INT)>TIMESTAMP '2018-09-04' THEN 'shipped' ELSE 'delivered' END AS order_status,t AS order_purchase_timestamp,t+to_minutes(num(i,'a',10,1500)) AS order_approved_at,CASE WHEN order_status='delivered' THEN t+to_days(num(i,'v',3,24)::INT) END AS order_delivered_customer_date,t::DATE+num(i,'e',16,32)::INT AS order_estimated_delivery_date,pick(i,'p',['credit_card','credit_card','boleto','voucher','debit_card']) AS payment_type,CASE WHEN payment_type='credit_card' THEN num(i,'n',1,10) ELSE 1 END AS payment_installments FROM (SELECT i,TIMESTAMP '2017-01-01'+to_days(floor(608*rnd(i,'d')**0.75)::INT)+to_seconds(num(i,'t',25000,86000)) t FROM range(1200) r(i));
CREATE TABLE olist_order_items AS SELECT order_id,l AS order_item_id,left(md5('p'||k),12) AS product_id,left(md5('s'||floor(30*rnd(k,'s')**1.5)),12) AS seller_id,round(14.9+floor(380*rnd(k,'pr')**2),2) AS price,round(7+num(k,'w',2,160)*0.12+rnd(order_id,'f')*12,2) AS freight_value FROM (SELECT order_id,l,num(order_id||l,'k',0,159) k FROM olist_orders,range(1,4) t(l) WHERE l<=pick(order_id,'n',[1,1,1,2,3]));
CREATE TABLE olist_order_reviews AS SELECT left(md5('r'||order_id),12) AS review_id,order_id,CASE WHEN order_delivered_customer_date::DATE>order_estimated_delivery_date THEN pick(order_id,'r',[1,2,3,4]) ELSE pick(order_id,'r',[5,5,4,4,3,1,2]) END AS review_score,order_delivered_customer_date::DATE+1 AS review_creation_date FROM olist_orders WHERE order_status='delivered' AND rnd(order_id,'v')<0.9;
CREATE VIEW _o AS SELECT *,order_purchase_timestamp t,year(t) y,order_delivered_customer_date::DATE dd FROM olist_orders JOIN olist_customers USING(customer_id) LEFT JOIN olist_order_reviews USING(order_id);
CREATE VIEW _a AS SELECT *,product_category_name c FROM _o JOIN olist_order_items USING(order_id) JOIN olist_products USING(product_id);
CREATE VIEW _b AS FROM _a WHERE order_status<>'canceled';
--? orders by status
SELECT count(*) FROM _o GROUP BY order_status
--? average review score
SELECT avg(review_score) FROM _o
--? top 5 categories by sales value
SELECT c,sum(price) FROM _a GROUP BY 1 ORDER BY 2 DESC LIMIT 5
SELECT c,sum(price) FROM _b GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? How many customers are in Curitiba?
SELECT count(*) FROM olist_customers WHERE customer_city='curitiba'
--? total freight in 2018
SELECT sum(freight_value) FROM _a WHERE y=2018
SELECT sum(freight_value) FROM _b WHERE y=2018
--? which state places the most orders
/*first*/ SELECT customer_state FROM _o GROUP BY 1 ORDER BY count(*) DESC
--? how many sellers
SELECT count(DISTINCT seller_id) FROM _a
--? average price of health and beauty items
SELECT avg(price) FROM _a WHERE c='health_beauty'
--? boleto orders last month
SELECT count(*) FROM _o WHERE payment_type='boleto' AND t>='2018-08-01'
SELECT order_id FROM _o WHERE payment_type='boleto' AND t>='2018-08-01'
--? number of 1 star reviews
SELECT count(*) FROM _o WHERE review_score=1
--? avg installments on credit card orders
SELECT avg(payment_installments) FROM _o WHERE payment_type='credit_card'
--? seller with the highest revenue
/*first*/ SELECT seller_id FROM _a GROUP BY 1 ORDER BY sum(price) DESC
/*first*/ SELECT seller_id FROM _b GROUP BY 1 ORDER BY sum(price) DESC
--? how many products weigh over 5 kg
SELECT count(*) FROM olist_products WHERE product_weight_g>5000
--? review score by state
SELECT avg(review_score) FROM _o GROUP BY customer_state
--? cancellation rate
/*among*/ SELECT avg((order_status='canceled')::INT) FROM _o
--? orders per month this year
SELECT count(*) FROM _o WHERE y=2018 GROUP BY month(t)
--? freight as a share of item price
/*among*/ SELECT sum(freight_value)/sum(price) FROM _a
/*among*/ SELECT avg(freight_value/price) FROM _a
--? average freight SP vs RJ
/*among*/ SELECT avg(freight_value) FROM _a WHERE customer_state IN ('SP','RJ') GROUP BY customer_state
/*among*/ SELECT sum(freight_value)/count(DISTINCT order_id) FROM _a WHERE customer_state IN ('SP','RJ') GROUP BY customer_state
--? items per order
SELECT count(*)/count(DISTINCT order_id) FROM _a
--? How much did order count grow from Q1 2017 to Q1 2018?
/*among*/ SELECT count(*) FILTER(y=2018)/count(*) FILTER(y=2017)-1 FROM _o WHERE month(t)<4
/*among*/ SELECT count(*) FILTER(y=2018)-count(*) FILTER(y=2017) FROM _o WHERE month(t)<4
--? how many days does it take from purchase to delivery on average
SELECT avg(dd-t::DATE) FROM _o
--? how many orders arrived later than estimated
SELECT count(*) FROM _o WHERE dd>order_estimated_delivery_date
SELECT count(*) FROM _o WHERE order_delivered_customer_date>order_estimated_delivery_date
--? how many delivered orders have no review
SELECT count(*) FROM _o WHERE order_status='delivered' AND review_id IS NULL
--? how many customers bought more than once
SELECT count(*) FROM (SELECT 1 FROM _o GROUP BY customer_id HAVING count(*)>1)
SELECT count(*) FROM (SELECT 1 FROM _o WHERE order_status<>'canceled' GROUP BY customer_id HAVING count(*)>1)
--? average review score >> by payment type
SELECT avg(review_score) FROM _o GROUP BY payment_type
--? orders by status >> for 2017
SELECT count(*) FROM _o WHERE y=2017 GROUP BY order_status
--? average price of health and beauty items >> toys?
SELECT avg(price) FROM _a WHERE c='toys'
--? which carrier is the slowest
--? commission earned per seller
--? orders by customer gender
