-- today: 2024-09-04
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE products AS SELECT i product_id, ['Wireless Mouse','Mechanical Keyboard','USB Hub','27in Monitor','Webcam','Earbuds','Studio Headphones','Bluetooth Speaker','Power Bank','Phone Case','Portable SSD','Memory Card'][i] product_name, ['Computing','Computing','Computing','Computing','Computing','Audio','Audio','Audio','Mobile','Mobile','Storage','Storage'][i] category, [25,95,30,280,60,75,190,55,40,15,120,18][i] list_price, round(list_price*(0.45+rnd(i,'c')*0.25),2) "cost", num(i,'s',0,300) stock_qty FROM range(1,13) t(i);
CREATE TABLE customers AS SELECT i+1 customer_id, ['Ana','Ben','Cara','Dev','Eli','Fay','Gus','Hana','Ian','Jo','Kim','Leo','Mia','Ned','Ola'][1+i%15]||' '||['Adams','Baker','Cruz','Diaz','Evans','Ford','Gray','Hill','Ito','Jones','Khan','Lee','Moss','Novak','Owen','Park','Quinn','Reed','Shah','Tran'][1+i//15] customer_name, pick(i,'c',['Toronto','Vancouver','Montreal','Calgary','Ottawa']) city, DATE '2022-01-01'+num(i,'d',0,360)::INT signup_date, (rnd(i,'n')<0.55)::INT newsletter_opt_in FROM range(300) t(i);
CREATE TABLE orders AS SELECT 10000+i order_id, num(i,'c',1,300) customer_id, DATE '2023-01-01'+floor(608*i/900)::INT order_date, CASE WHEN rnd(i,'s')<0.1 THEN 'cancelled' WHEN i>885 THEN 'shipped' ELSE 'delivered' END status, CASE WHEN status='delivered' THEN order_date+num(i,'dl',2,9)::INT END delivered_date, pick(i,'p',['card','paypal','gift_card']) payment_type, pick(i,'f',[0,6,12]) shipping_fee FROM range(1,901) t(i);
CREATE TABLE order_items AS SELECT order_id, j line_no, product_id, pick(order_id*10+j,'qty',[1,1,2,3,4]) quantity, list_price unit_price, pick(order_id*10+j,'d',[0,0,0.1,0.2]) discount FROM orders, range(1,5) t(j), products WHERE j<=num(order_id,'n',1,4) AND product_id=1+(num(order_id,'pr',0,11)+j*5)%12 ORDER BY 1,2;
--? What's our revenue this year?
SELECT sum(quantity*unit_price*(1-discount)) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE status<>'cancelled' AND year(order_date)=2024
SELECT sum(quantity*unit_price*(1-discount)) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE status='delivered' AND year(order_date)=2024
--? orders by status
SELECT count(*) FROM orders GROUP BY status
--? Sales by category
SELECT sum(quantity*unit_price*(1-discount)) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE status<>'cancelled' GROUP BY category
SELECT sum(quantity*unit_price*(1-discount)) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE status='delivered' GROUP BY category
--? How many monitors did we sell in 2023?
SELECT sum(quantity) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE product_name='27in Monitor' AND NOT year(order_date)=2024 AND status<>'cancelled'
--? How many customers ordered last month?
SELECT count(DISTINCT customer_id) FROM orders WHERE order_date>='2024-08-01' AND status<>'cancelled'
SELECT count(DISTINCT customer_id) FROM orders WHERE order_date>='2024-08-01' AND true
--? Total shipping fees in July
SELECT sum(shipping_fee) FROM orders WHERE year(order_date)=2024 AND month(order_date)=7 AND status<>'cancelled'
SELECT sum(shipping_fee) FROM orders WHERE year(order_date)=2024 AND month(order_date)=7 AND true
--? average order value
SELECT sum(quantity*unit_price*(1-discount))/count(DISTINCT order_id) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE status<>'cancelled'
SELECT sum(quantity*unit_price*(1-discount))/count(DISTINCT order_id) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE status='delivered'
SELECT sum(quantity*unit_price*(1-discount))/count(DISTINCT order_id) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE true
--? How long do parcels take to arrive?
SELECT avg(delivered_date-order_date) FROM orders
--? How many people signed up but never bought anything?
SELECT count(*) FROM customers WHERE customer_id NOT IN (SELECT customer_id FROM orders WHERE status<>'cancelled')
SELECT count(*) FROM customers WHERE customer_id NOT IN (SELECT customer_id FROM orders WHERE true)
--? How much did we give away in markdowns?
SELECT sum(quantity*unit_price*discount) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE status<>'cancelled'
SELECT sum(quantity*unit_price*discount) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE status='delivered'
--? how big is our mailing list
SELECT sum(newsletter_opt_in) FROM customers
--? What's our most profitable item?
/*first*/ SELECT product_name FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE status<>'cancelled' GROUP BY 1 ORDER BY sum(quantity*(unit_price*(1-discount)-"cost")) DESC
--? What percent of orders get cancelled?
/*among*/ SELECT avg((status='cancelled')::INT) FROM orders
--? Audio's share of revenue
/*among*/ SELECT sum(quantity*unit_price*(1-discount)) FILTER(category='Audio')/sum(quantity*unit_price*(1-discount)) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE status<>'cancelled'
/*among*/ SELECT sum(quantity*unit_price*(1-discount)) FILTER(category='Audio')/sum(quantity*unit_price*(1-discount)) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE status='delivered'
--? orders per customer
SELECT count(*)/count(DISTINCT customer_id) FROM orders WHERE status<>'cancelled'
SELECT count(*)/count(DISTINCT customer_id) FROM orders WHERE true
SELECT count(*)/(SELECT count(*) FROM customers) FROM orders WHERE status<>'cancelled'
SELECT count(*)/(SELECT count(*) FROM customers) FROM orders WHERE true
--? Monthly orders in 2024
SELECT count(*) FROM orders WHERE year(order_date)=2024 AND status<>'cancelled' GROUP BY month(order_date)
SELECT count(*) FROM orders WHERE year(order_date)=2024 AND true GROUP BY month(order_date)
--? Toronto vs Vancouver sales
/*among*/ SELECT sum(quantity*unit_price*(1-discount)) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE status<>'cancelled' AND city IN ('Toronto','Vancouver') GROUP BY city
/*among*/ SELECT sum(quantity*unit_price*(1-discount)) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE status='delivered' AND city IN ('Toronto','Vancouver') GROUP BY city
--? Was revenue higher in Q2 than Q1 this year?
/*among*/ SELECT sum(quantity*unit_price*(1-discount)) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE status<>'cancelled' AND year(order_date)=2024 AND quarter(order_date)<3 GROUP BY quarter(order_date)
--? Top 5 customers by spend
SELECT customer_name FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE status<>'cancelled' GROUP BY 1 ORDER BY sum(quantity*unit_price*(1-discount)) DESC LIMIT 5
SELECT customer_name FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE status='delivered' GROUP BY 1 ORDER BY sum(quantity*unit_price*(1-discount)) DESC LIMIT 5
SELECT customer_name,sum(quantity*unit_price*(1-discount)) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE status<>'cancelled' GROUP BY 1 ORDER BY sum(quantity*unit_price*(1-discount)) DESC LIMIT 5
SELECT customer_name,sum(quantity*unit_price*(1-discount)) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE status='delivered' GROUP BY 1 ORDER BY sum(quantity*unit_price*(1-discount)) DESC LIMIT 5
--? Which product sold the most units?
/*first*/ SELECT product_name FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE status<>'cancelled' GROUP BY 1 ORDER BY sum(quantity) DESC
/*first*/ SELECT product_name FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE status='delivered' GROUP BY 1 ORDER BY sum(quantity) DESC
--? What's our revenue this year? >> by city
SELECT sum(quantity*unit_price*(1-discount)) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE status<>'cancelled' AND year(order_date)=2024 GROUP BY city
SELECT sum(quantity*unit_price*(1-discount)) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE status='delivered' AND year(order_date)=2024 GROUP BY city
--? How many monitors did we sell in 2023? >> what about webcams
SELECT sum(quantity) FROM order_items JOIN orders USING(order_id) JOIN products USING(product_id) JOIN customers USING(customer_id) WHERE product_name='Webcam' AND NOT year(order_date)=2024 AND status<>'cancelled'
--? orders by status >> only paypal
SELECT count(*) FROM orders WHERE payment_type='paypal' GROUP BY status
--? Which product has the best reviews?
--? sales by brand
