-- today: 2024-10-03
-- weight: 3
CREATE TABLE customers AS SELECT i AS customer_id, ['Alder','Boreal','Crane','Delmar','Elgin','Foxhall','Granite','Harbor'][1+(i-1)%8]||' '||['Interiors','Office Supply','Workspace','Trading','Furnishings'][1+(i-1)//8] AS company_name, pick(i,'c',['Germany','France','Netherlands','Spain','Italy']) AS country, pick(i,'g',['Retailer','Wholesaler','Contractor']) AS customer_group, num(i,'l',2,12)*5000 AS credit_limit FROM range(1,41) t(i);
CREATE TABLE products AS FROM (VALUES (1,'Standing Desk','Desks',620,390),(2,'Corner Desk','Desks',410,270),(3,'Task Chair','Seating',185,98),(4,'Executive Chair','Seating',460,255),(5,'Bar Stool','Seating',89,51),(6,'Filing Cabinet','Storage',210,149),(7,'Bookcase','Storage',155,92),(8,'Locker','Storage',240,181),(9,'Floor Lamp','Lighting',75,31),(10,'Pendant Light','Lighting',120,56)) t(product_id,product_name,category,list_price,standard_cost);
CREATE TABLE sales_orders AS SELECT 'SO'||(5000+i) AS order_no, 1+floor(rnd(i,'c')**1.3*37)::INT AS customer_id, DATE '2023-01-02'+(i*637//800)::INT AS order_date, order_date+10 AS required_date, CASE WHEN rnd(i,'s')<0.07 THEN 'Cancelled' WHEN i>780 OR (i>700 AND rnd(i,'s')>0.9) THEN 'Open' ELSE 'Shipped' END AS status, CASE WHEN status='Shipped' THEN order_date+num(i,'d',1,13)::INT END AS shipped_date, pick(i,'r',['Lena Vogt','Marc Dubois','Ines Ortega','Tom Bakker','Giulia Ferri']) AS salesperson, pick(i,'v',['DHL','UPS','DB Schenker']) AS ship_via, num(i,'f',1500,18000)/100 AS freight FROM range(1,801) t(i);
CREATE TABLE order_lines AS SELECT 'SO'||(5000+i) AS order_no, j AS line_no, product_id, num(i*10+j,'q',1,14) AS quantity, list_price AS unit_price, pick(i*10+j,'d',[0,0,0.05,0.1,0.15]) AS discount FROM range(1,801) a(i), range(1,5) b(j), products WHERE j<=num(i,'n',1,4) AND product_id=1+(num(i,'p',0,9)+3*j)%10 ORDER BY 1,2;
--? How many orders did we get last month?
SELECT count(*) FROM sales_orders WHERE order_date>='2024-09-01'
SELECT count(*) FROM sales_orders WHERE order_date>='2024-09-01' AND status<>'Cancelled'
--? Total sales this year
SELECT sum(quantity*unit_price*(1-discount)) FROM order_lines JOIN sales_orders USING(order_no) WHERE year(order_date)=2024 AND status<>'Cancelled'
SELECT sum(quantity*unit_price*(1-discount)) FROM order_lines JOIN sales_orders USING(order_no) WHERE year(order_date)=2024
SELECT sum(quantity*unit_price*(1-discount)) FROM order_lines JOIN sales_orders USING(order_no) WHERE year(order_date)=2024 AND status='Shipped'
--? revenue by category
SELECT sum(quantity*unit_price*(1-discount)) FROM order_lines JOIN sales_orders USING(order_no) JOIN products USING(product_id) WHERE status<>'Cancelled' GROUP BY category
SELECT sum(quantity*unit_price*(1-discount)) FROM order_lines JOIN products USING(product_id) GROUP BY category
SELECT sum(quantity*unit_price*(1-discount)) FROM order_lines JOIN sales_orders USING(order_no) JOIN products USING(product_id) WHERE status='Shipped' GROUP BY category
--? How many customers do we have in France?
SELECT count(*) FROM customers WHERE country='France'
--? freight by carrier
SELECT sum(freight) FROM sales_orders GROUP BY ship_via
SELECT sum(freight) FROM sales_orders WHERE status<>'Cancelled' GROUP BY ship_via
SELECT sum(freight) FROM sales_orders WHERE status='Shipped' GROUP BY ship_via
--? How many task chairs did we sell in 2023?
SELECT sum(quantity) FROM order_lines JOIN sales_orders USING(order_no) WHERE product_id=3 AND year(order_date)=2023 AND status<>'Cancelled'
SELECT sum(quantity) FROM order_lines JOIN sales_orders USING(order_no) WHERE product_id=3 AND year(order_date)=2023
--? Average order value
SELECT sum(quantity*unit_price*(1-discount))/count(DISTINCT order_no) FROM order_lines
SELECT sum(quantity*unit_price*(1-discount))/count(DISTINCT order_no) FROM order_lines JOIN sales_orders USING(order_no) WHERE status<>'Cancelled'
--? How long does it take us to get an order out the door?
SELECT avg(shipped_date-order_date) FROM sales_orders
--? What's our backlog worth?
SELECT sum(quantity*unit_price*(1-discount)) FROM order_lines JOIN sales_orders USING(order_no) WHERE status='Open'
--? Which customers have never bought anything?
SELECT company_name FROM customers WHERE customer_id NOT IN (SELECT customer_id FROM sales_orders)
--? what's the priciest thing we sell?
/*first*/ SELECT product_name FROM products ORDER BY list_price DESC
--? How many orders went out late?
SELECT count(*) FROM sales_orders WHERE shipped_date>required_date
--? What's our cancellation rate?
/*among*/ SELECT avg((status='Cancelled')::INT) FROM sales_orders
--? What share of our customers are wholesalers?
/*among*/ SELECT avg((customer_group='Wholesaler')::INT) FROM customers
--? What percent of units sold are desks?
/*among*/ SELECT sum(quantity) FILTER(category='Desks')/sum(quantity) FROM order_lines JOIN products USING(product_id)
/*among*/ SELECT sum(quantity) FILTER(category='Desks')/sum(quantity) FROM order_lines JOIN products USING(product_id) JOIN sales_orders USING(order_no) WHERE status<>'Cancelled'
--? orders per month this year
SELECT count(*) FROM sales_orders WHERE year(order_date)=2024 GROUP BY month(order_date)
SELECT count(*) FROM sales_orders WHERE year(order_date)=2024 AND status<>'Cancelled' GROUP BY month(order_date)
--? Germany vs France sales
/*among*/ SELECT sum(quantity*unit_price*(1-discount)) FROM order_lines JOIN sales_orders USING(order_no) JOIN customers USING(customer_id) WHERE country IN ('Germany','France') AND status<>'Cancelled' GROUP BY country
/*among*/ SELECT sum(quantity*unit_price*(1-discount)) FROM order_lines JOIN sales_orders USING(order_no) JOIN customers USING(customer_id) WHERE country IN ('Germany','France') GROUP BY country
--? Does Lena have more orders than Marc?
/*among*/ SELECT count(*) FROM sales_orders WHERE salesperson IN ('Lena Vogt','Marc Dubois') GROUP BY salesperson
/*among*/ SELECT count(*) FROM sales_orders WHERE salesperson IN ('Lena Vogt','Marc Dubois') AND status<>'Cancelled' GROUP BY salesperson
--? Top 5 customers by revenue
SELECT company_name FROM order_lines JOIN sales_orders USING(order_no) JOIN customers USING(customer_id) WHERE status<>'Cancelled' GROUP BY 1 ORDER BY sum(quantity*unit_price*(1-discount)) DESC LIMIT 5
SELECT company_name FROM order_lines JOIN sales_orders USING(order_no) JOIN customers USING(customer_id) GROUP BY 1 ORDER BY sum(quantity*unit_price*(1-discount)) DESC LIMIT 5
--? Which product sold the most units?
/*first*/ SELECT product_name FROM order_lines JOIN products USING(product_id) GROUP BY 1 ORDER BY sum(quantity) DESC
/*first*/ SELECT product_name FROM order_lines JOIN products USING(product_id) JOIN sales_orders USING(order_no) WHERE status<>'Cancelled' GROUP BY 1 ORDER BY sum(quantity) DESC
--? How many orders did we get last month? >> by salesperson
SELECT count(*) FROM sales_orders WHERE order_date>='2024-09-01' GROUP BY salesperson
SELECT count(*) FROM sales_orders WHERE order_date>='2024-09-01' AND status<>'Cancelled' GROUP BY salesperson
--? How many customers do we have in France? >> and Spain?
SELECT count(*) FROM customers WHERE country='Spain'
--? How many task chairs did we sell in 2023? >> what about this year
SELECT sum(quantity) FROM order_lines JOIN sales_orders USING(order_no) WHERE product_id=3 AND year(order_date)=2024 AND status<>'Cancelled'
SELECT sum(quantity) FROM order_lines JOIN sales_orders USING(order_no) WHERE product_id=3 AND year(order_date)=2024
SELECT sum(quantity) FROM order_lines JOIN sales_orders USING(order_no) WHERE product_id=3 AND year(order_date)=2024 AND status='Shipped'
--? How many bookcases do we have in stock?
--? Which supplier do we buy the most from?
