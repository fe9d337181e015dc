-- today: 2025-06-03
CREATE TABLE customers AS SELECT i+1 AS customer_id, ['Alder','Birch','Crown','Dover','Eagle','Forge','Globe','Haven','Ivy','Jasper'][1+i%10]||' '||['Group','Partners','Services','Trust','Works','Associates'][1+i//10] AS customer_name, pick(i,'s',['Small Business','Enterprise','Public Sector']) AS segment, pick(i,'r',['North','South','East','West']) AS region FROM range(60) t(i);
CREATE TABLE products AS FROM (VALUES (1,'Copy Paper','Supplies',24.5,16.0),(2,'Toner Cartridge','Supplies',68.0,41.0),(3,'Stapler','Supplies',11.0,5.0),(4,'Office Chair','Furniture',189.0,118.0),(5,'Standing Desk','Furniture',420.0,290.0),(6,'Filing Cabinet','Furniture',145.0,92.0),(7,'Monitor','Technology',229.0,176.0),(8,'Keyboard','Technology',39.0,21.0),(9,'Laser Printer','Technology',310.0,244.0),(10,'Coffee Pods','Breakroom',29.0,17.0),(11,'Paper Cups','Breakroom',8.5,4.0),(12,'Webcam','Technology',59.0,33.0)) t(product_id,product_name,category,list_price,unit_cost);
CREATE TABLE orders AS SELECT 5000+i AS order_id, num(i,'c',1,60) AS customer_id, DATE '2023-06-01'+num(i,'d',0,730)::INT AS order_date, pick(i,'r',['Alice Moore','Carlos Vega','Dana Kim','Evan Price','Fiona Walsh']) AS sales_rep, pick(i,'m',['Ground','Next Day','Pickup']) AS ship_method, CASE WHEN order_date>'2025-05-20' THEN 'Processing' ELSE 'Shipped' END AS order_status FROM range(1,1001) t(i);
CREATE TABLE order_items AS SELECT order_id, n AS line_no, product_id, num(order_id*10+n,'q',1,14) AS quantity, list_price AS unit_price, pick(order_id*10+n,'di',[0,0,0.05,0.1,0.15]) AS discount, round(quantity*list_price*(1-discount),2) AS line_total, round(line_total-quantity*unit_cost,2) AS profit FROM orders CROSS JOIN range(1,5) t(n) JOIN products ON product_id=1+(num(order_id,'p',0,11)+n*5)%12 WHERE n<=num(order_id,'n',1,4) ORDER BY 1,2;
--? Sales last month
SELECT sum(line_total) FROM order_items JOIN orders USING(order_id) WHERE order_date>='2025-05-01'
--? How many orders did we get this year?
SELECT count(*) FROM orders WHERE year(order_date)=2025
--? profit by category
SELECT sum(profit) FROM order_items JOIN products USING(product_id) GROUP BY category
--? How many monitors did we sell in 2024?
SELECT sum(quantity) FROM order_items JOIN orders USING(order_id) WHERE product_id=7 AND year(order_date)=2024
--? sales by region
SELECT sum(line_total) FROM order_items JOIN orders USING(order_id) JOIN customers USING(customer_id) GROUP BY region
--? How many enterprise customers do we have?
SELECT count(*) FROM customers WHERE segment='Enterprise'
--? average order value
SELECT sum(line_total)/count(DISTINCT order_id) FROM order_items
--? Who's our biggest account?
/*first*/ SELECT customer_name FROM order_items JOIN orders USING(order_id) JOIN customers USING(customer_id) GROUP BY 1 ORDER BY sum(line_total) DESC
--? how many orders haven't gone out yet?
SELECT count(*) FROM orders WHERE order_status='Processing'
--? How much business did Dana bring in this year?
SELECT sum(line_total) FROM order_items JOIN orders USING(order_id) WHERE sales_rep='Dana Kim' AND year(order_date)=2025
--? what do we pay for a standing desk?
SELECT unit_cost FROM products WHERE product_id=5
--? What's our slowest mover?
/*first*/ SELECT product_name FROM order_items JOIN products USING(product_id) GROUP BY 1 ORDER BY sum(quantity)
--? Profit margin on furniture
/*among*/ SELECT sum(profit)/sum(line_total) FROM order_items JOIN products USING(product_id) WHERE category='Furniture'
--? What share of sales is public sector?
/*among*/ SELECT sum(line_total) FILTER (segment='Public Sector')/sum(line_total) FROM order_items JOIN orders USING(order_id) JOIN customers USING(customer_id)
--? what percent of orders go next day?
/*among*/ SELECT avg((ship_method='Next Day')::INT) FROM orders
--? quarterly sales in 2024
SELECT sum(line_total) FROM order_items JOIN orders USING(order_id) WHERE year(order_date)=2024 GROUP BY quarter(order_date)
--? Was profit higher in May than April?
/*among*/ SELECT a,b FROM (SELECT sum(profit) FILTER (month(order_date)=4) a, sum(profit) FILTER (month(order_date)=5) b FROM order_items JOIN orders USING(order_id) WHERE year(order_date)=2025)
/*among*/ SELECT b-a FROM (SELECT sum(profit) FILTER (month(order_date)=4) a, sum(profit) FILTER (month(order_date)=5) b FROM order_items JOIN orders USING(order_id) WHERE year(order_date)=2025)
--? Technology vs furniture sales
/*among*/ SELECT sum(line_total) FROM order_items JOIN products USING(product_id) WHERE category IN ('Technology','Furniture') GROUP BY category
--? Top 5 products by profit
SELECT product_name, sum(profit) FROM order_items JOIN products USING(product_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? Which rep has the fewest orders?
/*first*/ SELECT sales_rep FROM orders GROUP BY 1 ORDER BY count(*)
--? Sales last month >> by rep
SELECT sum(line_total) FROM order_items JOIN orders USING(order_id) WHERE order_date>='2025-05-01' GROUP BY sales_rep
--? How many monitors did we sell in 2024? >> and keyboards?
SELECT sum(quantity) FROM order_items JOIN orders USING(order_id) WHERE product_id=8 AND year(order_date)=2024
--? sales by region >> same for profit
SELECT sum(profit) FROM order_items JOIN orders USING(order_id) JOIN customers USING(customer_id) GROUP BY region
--? How many office chairs are in stock?
--? returns by product
