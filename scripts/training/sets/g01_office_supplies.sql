-- today: 2024-10-08
-- offers: false
CREATE TABLE customers AS SELECT 100+i AS customer_id, ['Ashby','Brennan','Calder','Dunmore','Ellery','Foxton','Garrick','Holloway','Irwin','Jessop','Kendal','Lomax'][1+i%12]||' '||['Legal','Dental','Academy','Engineering','Lettings'][1+i//12] AS company_name, ['Legal','Healthcare','Education','Industry','Property'][1+i//12] AS sector, pick(i,'c',['Leeds','Sheffield','York','Hull','Bradford']) AS town, pick(i,'m',['Priya Shah','Tom Weller','Gail Norris','Owen Price']) AS account_manager, num(i,'l',1,10)*1000 AS credit_limit FROM range(60) t(i);
CREATE TABLE products AS SELECT 'P'||(10+i) AS sku, ['A4 Copy Paper','A3 Copy Paper','Envelopes C5','Black Toner','Colour Toner','Inkjet Cartridge','Task Chair','Standing Desk','Filing Cabinet','Ballpoint Pens','Stapler','Ring Binder','Hand Towels','Surface Spray','Bin Liners'][i+1] AS product_name, ['Paper','Ink & Toner','Furniture','Stationery','Cleaning'][1+i//3] AS category, [22,31,14,64,89,27,145,320,170,6,9,4,19,5,8][i+1] AS list_price, round(list_price*(0.45+rnd(i,'c')*0.3),2) AS unit_cost FROM range(15) t(i);
CREATE TABLE orders AS SELECT 5000+i AS order_id, 100+floor(rnd(i,'c')**1.6*56)::INT AS customer_id, DATE '2023-01-01'+(i*0.91)::INT AS order_date, pick(i,'h',['Web','Phone','Email']) AS channel, CASE WHEN rnd(i,'s')<0.06 THEN 'Cancelled' WHEN i>685 THEN 'Open' ELSE 'Shipped' END AS status, CASE WHEN status='Shipped' THEN order_date+num(i,'d',0,6)::INT END AS ship_date, pick(i,'f',[0,5.95,12.5]) AS carriage FROM range(700) t(i);
CREATE TABLE order_lines AS SELECT i+1 AS line_id, 5000+CASE WHEN i<700 THEN i ELSE num(i,'o',0,699) END AS order_id, sku, num(i,'q',1,12) AS qty, round(list_price*pick(i,'p',[1,0.95,0.9]),2) AS unit_price FROM range(1800) t(i) JOIN products ON sku='P'||(10+floor(rnd(i,'k')*15)::INT) ORDER BY i;
CREATE TABLE _v AS SELECT *, qty*unit_price AS v, qty*(unit_price-unit_cost) AS gp, status<>'Cancelled' AS ok FROM order_lines JOIN orders USING(order_id) JOIN customers USING(customer_id) JOIN products USING(sku);
--? sales this year
SELECT sum(v) FROM _v WHERE year(order_date)=2024 AND ok
SELECT sum(v) FROM _v WHERE year(order_date)=2024
--? how many orders last month
SELECT count(*) FROM orders WHERE strftime(order_date,'%Y-%m')='2024-09'
SELECT count(*) FROM orders WHERE strftime(order_date,'%Y-%m')='2024-09' AND status<>'Cancelled'
--? revenue by category, leave out cancelled
SELECT sum(v) FROM _v WHERE ok GROUP BY category
--? who looks after Calder Dental?
SELECT account_manager FROM customers WHERE company_name='Calder Dental'
--? customers per town
SELECT count(*) FROM customers GROUP BY town
--? how many standing desks have we shipped
SELECT sum(qty) FROM _v WHERE product_name='Standing Desk' AND status='Shipped'
--? value of open orders
SELECT sum(v) FROM _v WHERE status='Open'
--? total carriage on shipped orders
SELECT sum(carriage) FROM orders WHERE status='Shipped'
--? who's never bought from us
SELECT company_name FROM customers WHERE customer_id NOT IN (SELECT customer_id FROM orders)
--? how fast do we get orders out
SELECT avg(ship_date-order_date) FROM orders
--? what did the schools spend in 2023
SELECT sum(v) FROM _v WHERE sector='Education' AND year(order_date)=2023 AND ok
SELECT sum(v) FROM _v WHERE sector='Education' AND year(order_date)=2023
--? which product makes us the most profit
/*first*/ SELECT product_name FROM _v WHERE ok GROUP BY 1 ORDER BY sum(gp) DESC
--? what's an order worth on average
SELECT sum(v)/count(DISTINCT order_id) FROM _v WHERE ok
SELECT sum(v)/count(DISTINCT order_id) FROM _v
--? how much has Gail brought in
SELECT sum(v) FROM _v WHERE account_manager='Gail Norris' AND ok
SELECT sum(v) FROM _v WHERE account_manager='Gail Norris'
--? cancellation rate
/*among*/ SELECT avg((status='Cancelled')::INT) FROM orders
--? what % of orders come in online
/*among*/ SELECT avg((channel='Web')::INT) FROM orders
--? gross margin % on furniture
/*among*/ SELECT sum(gp)/sum(v) FROM _v WHERE category='Furniture' AND ok
/*among*/ SELECT sum(gp)/sum(v) FROM _v WHERE category='Furniture'
--? Leeds share of sales
/*among*/ SELECT sum(v) FILTER(town='Leeds')/sum(v) FROM _v WHERE ok
/*among*/ SELECT sum(v) FILTER(town='Leeds')/sum(v) FROM _v
--? Q3 sales vs Q3 last year
/*among*/ SELECT sum(v) FROM _v WHERE quarter(order_date)=3 AND ok GROUP BY year(order_date)
/*among*/ SELECT sum(v) FROM _v WHERE quarter(order_date)=3 GROUP BY year(order_date)
--? are phone orders bigger than web ones?
/*among*/ SELECT sum(v)/count(DISTINCT order_id) FROM _v WHERE channel IN ('Web','Phone') AND ok GROUP BY channel
/*among*/ SELECT sum(v)/count(DISTINCT order_id) FROM _v WHERE channel IN ('Web','Phone') GROUP BY channel
--? black toner vs colour toner, units
/*among*/ SELECT sum(qty) FROM _v WHERE product_name LIKE '%Toner' AND ok GROUP BY sku
/*among*/ SELECT sum(qty) FROM _v WHERE product_name LIKE '%Toner' GROUP BY sku
--? top 5 customers
SELECT company_name FROM _v WHERE ok GROUP BY 1 ORDER BY sum(v) DESC LIMIT 5
SELECT company_name FROM _v GROUP BY 1 ORDER BY sum(v) DESC LIMIT 5
--? which town orders most often
/*first*/ SELECT town FROM _v GROUP BY 1 ORDER BY count(DISTINCT order_id) DESC
--? bottom 3 products by revenue
SELECT product_name FROM _v WHERE ok GROUP BY 1 ORDER BY sum(v) LIMIT 3
--? orders month by month this year
SELECT count(*) FROM orders WHERE year(order_date)=2024 GROUP BY month(order_date)
SELECT count(*) FROM orders WHERE year(order_date)=2024 AND status<>'Cancelled' GROUP BY month(order_date)
--? shipped sales by sector >> by account manager instead
SELECT sum(v) FROM _v WHERE status='Shipped' GROUP BY account_manager
--? how many customers in York >> and Hull?
SELECT count(*) FROM customers WHERE town='Hull'
--? cancelled orders by channel >> just 2024
SELECT count(*) FROM orders WHERE status='Cancelled' AND year(order_date)=2024 GROUP BY channel
--? how much A4 have we got in stock
--? who hasn't paid yet
