-- today: 2025-03-04
-- weight: 3
CREATE TABLE customers AS SELECT i customer_id, ['Anna','Ben','Clara','David','Elif','Finn','Greta','Hugo','Ines','Jonas','Katya','Luca','Mila','Noah','Olga','Pablo','Rosa','Sven','Tara','Yusuf'][1+i%20]||' '||['Adler','Berg','Costa','Dupont','Evers','Ferri','Gomez','Haas','Iversen','Jansen','Klein','Lopez','Meyer','Nowak','Olsen','Petit','Rossi','Smit','Torres','Vogel','Weber'][1+i//20] full_name, pick(i,'c',['Germany','France','Netherlands','Spain','Italy']) country, DATE '2022-01-01'+num(i,'s',0,420)::INT signup_date, pick(i,'a',['organic','paid_search','instagram','referral']) acquisition_source, (rnd(i,'n')<0.55)::INT newsletter_opt_in FROM range(1,401) t(i);
CREATE TABLE products AS SELECT i product_id, ['Trail Shoes','Road Shoes','Hiking Boots','Rain Jacket','Fleece','Running Tights','Daypack','Duffel Bag','Hip Pack','Head Torch','Water Bottle','Trekking Poles'][i] product_name, ['Footwear','Clothing','Bags','Accessories'][1+(i-1)//3] category, [120,110,165,140,65,45,70,85,28,35,18,75][i] list_price, round(list_price*(0.4+rnd(i,'c')*0.2),2) unit_cost, [34,0,58,12,140,77,0,23,91,8,260,45][i] stock_qty FROM range(1,13) t(i);
CREATE TABLE _o AS SELECT i order_id, num(i,'c',1,400) customer_id, DATE '2023-03-01'+floor(730.9*(i/1200)**0.8)::INT order_date, pick(i,'p',['credit_card','paypal','klarna']) payment_type, pick(i,'d',['mobile','desktop','tablet']) device, CASE WHEN rnd(i,'s')<0.06 THEN 'canceled' WHEN i>1185 THEN 'processing' ELSE 'delivered' END status FROM range(1,1201) t(i);
CREATE TABLE order_items AS SELECT order_id, product_id, pick(order_id*10+k,'q',[1,1,1,2,3]) quantity, round(list_price*pick(order_id*10+k,'d',[1,1,0.9,0.8]),2) price FROM _o, range(1,4) t(k), products WHERE k<=num(order_id,'n',1,3) AND product_id=1+(num(order_id,'pp',0,11)+k*5)%12 ORDER BY 1,2;
CREATE TABLE orders AS SELECT _o.*, order_total FROM _o JOIN (SELECT order_id, round(sum(quantity*price),2) order_total FROM order_items GROUP BY 1) USING(order_id) ORDER BY 1;
--? Revenue last month
SELECT sum(order_total) FROM orders WHERE order_date>='2025-02-01'
SELECT sum(order_total) FROM orders WHERE order_date>='2025-02-01' AND status<>'canceled'
SELECT sum(order_total) FROM orders WHERE order_date>='2025-02-01' AND status='delivered'
--? sales by category
SELECT sum(quantity*price) FROM order_items JOIN products USING(product_id) JOIN orders USING(order_id)  GROUP BY category
SELECT sum(quantity*price) FROM order_items JOIN products USING(product_id) JOIN orders USING(order_id) WHERE status<>'canceled' GROUP BY category
SELECT sum(quantity*price) FROM order_items JOIN products USING(product_id) JOIN orders USING(order_id) WHERE status='delivered' GROUP BY category
--? How many customers are in France?
SELECT count(*) FROM customers WHERE country='France'
--? How many rain jackets did we sell in 2024?
SELECT sum(quantity) FROM order_items JOIN orders USING(order_id) WHERE product_id=4 AND year(order_date)=2024
SELECT sum(quantity) FROM order_items JOIN orders USING(order_id) WHERE product_id=4 AND year(order_date)=2024 AND status<>'canceled'
--? orders by payment type
SELECT count(*) FROM orders  GROUP BY payment_type
SELECT count(*) FROM orders WHERE status<>'canceled' GROUP BY payment_type
--? Average order value in Germany
SELECT avg(order_total) FROM orders JOIN customers USING(customer_id) WHERE country='Germany'
SELECT avg(order_total) FROM orders JOIN customers USING(customer_id) WHERE country='Germany' AND status<>'canceled'
SELECT avg(order_total) FROM orders JOIN customers USING(customer_id) WHERE country='Germany' AND status='delivered'
--? How many orders are still processing?
SELECT count(*) FROM orders WHERE status='processing'
--? What have we run out of?
SELECT product_name FROM products WHERE stock_qty=0
--? How many people signed up but never bought?
SELECT count(*) FROM customers WHERE customer_id NOT IN (SELECT customer_id FROM orders)
SELECT count(*) FROM customers WHERE customer_id NOT IN (SELECT customer_id FROM orders WHERE status<>'canceled')
--? How much money is tied up in inventory?
SELECT sum(stock_qty*unit_cost) FROM products
--? What did we make on footwear after costs?
SELECT sum(quantity*(price-unit_cost)) FROM order_items JOIN products USING(product_id) JOIN orders USING(order_id) WHERE category='Footwear'
SELECT sum(quantity*(price-unit_cost)) FROM order_items JOIN products USING(product_id) JOIN orders USING(order_id) WHERE category='Footwear' AND status<>'canceled'
SELECT sum(quantity*(price-unit_cost)) FROM order_items JOIN products USING(product_id) JOIN orders USING(order_id) WHERE category='Footwear' AND status='delivered'
--? How big is our mailing list?
SELECT sum(newsletter_opt_in) FROM customers
--? What share of orders come from mobile?
/*among*/ SELECT avg((device='mobile')::INT) FROM orders
/*among*/ SELECT avg((device='mobile')::INT) FROM orders WHERE status<>'canceled'
--? repeat customer rate
/*among*/ SELECT count(*) FILTER(n>1)/count(*) FROM (SELECT count(*) n FROM orders  GROUP BY customer_id)
/*among*/ SELECT count(*) FILTER(n>1)/count(*) FROM (SELECT count(*) n FROM orders WHERE status<>'canceled' GROUP BY customer_id)
/*among*/ SELECT count(*) FILTER(n>1)/(SELECT count(*) FROM customers) FROM (SELECT count(*) n FROM orders  GROUP BY customer_id)
/*among*/ SELECT count(*) FILTER(n>1)/(SELECT count(*) FROM customers) FROM (SELECT count(*) n FROM orders WHERE status<>'canceled' GROUP BY customer_id)
--? What percent of Klarna orders get cancelled?
/*among*/ SELECT avg((status='canceled')::INT) FROM orders WHERE payment_type='klarna'
--? Quarterly revenue for 2024
SELECT sum(order_total) FROM orders WHERE year(order_date)=2024 GROUP BY quarter(order_date)
SELECT sum(order_total) FROM orders WHERE year(order_date)=2024 AND status<>'canceled' GROUP BY quarter(order_date)
--? Were sales up in February on January?
/*among*/ SELECT a,b FROM (SELECT sum(order_total) FILTER(month(order_date)=2) a,sum(order_total) FILTER(month(order_date)=1) b FROM orders WHERE year(order_date)=2025)
/*among*/ SELECT a,b FROM (SELECT sum(order_total) FILTER(month(order_date)=2) a,sum(order_total) FILTER(month(order_date)=1) b FROM orders WHERE year(order_date)=2025 AND status<>'canceled')
/*among*/ SELECT a-b FROM (SELECT sum(order_total) FILTER(month(order_date)=2) a,sum(order_total) FILTER(month(order_date)=1) b FROM orders WHERE year(order_date)=2025)
/*among*/ SELECT a-b FROM (SELECT sum(order_total) FILTER(month(order_date)=2) a,sum(order_total) FILTER(month(order_date)=1) b FROM orders WHERE year(order_date)=2025 AND status<>'canceled')
/*among*/ SELECT a/b-1 FROM (SELECT sum(order_total) FILTER(month(order_date)=2) a,sum(order_total) FILTER(month(order_date)=1) b FROM orders WHERE year(order_date)=2025)
/*among*/ SELECT a/b-1 FROM (SELECT sum(order_total) FILTER(month(order_date)=2) a,sum(order_total) FILTER(month(order_date)=1) b FROM orders WHERE year(order_date)=2025 AND status<>'canceled')
--? revenue from Instagram customers vs referrals
/*among*/ SELECT sum(order_total) FROM orders JOIN customers USING(customer_id) WHERE acquisition_source IN ('instagram','referral') GROUP BY acquisition_source
/*among*/ SELECT sum(order_total) FROM orders JOIN customers USING(customer_id) WHERE acquisition_source IN ('instagram','referral') AND status<>'canceled' GROUP BY acquisition_source
--? Who are our top 5 customers?
SELECT full_name FROM orders JOIN customers USING(customer_id)  GROUP BY 1 ORDER BY sum(order_total) DESC LIMIT 5
SELECT full_name FROM orders JOIN customers USING(customer_id) WHERE status<>'canceled' GROUP BY 1 ORDER BY sum(order_total) DESC LIMIT 5
--? best selling product
/*first*/ SELECT product_name FROM order_items JOIN products USING(product_id) JOIN orders USING(order_id)  GROUP BY 1 ORDER BY sum(quantity) DESC
/*first*/ SELECT product_name FROM order_items JOIN products USING(product_id) JOIN orders USING(order_id)  GROUP BY 1 ORDER BY sum(quantity*price) DESC
/*first*/ SELECT product_name FROM order_items JOIN products USING(product_id) JOIN orders USING(order_id) WHERE status<>'canceled' GROUP BY 1 ORDER BY sum(quantity) DESC
/*first*/ SELECT product_name FROM order_items JOIN products USING(product_id) JOIN orders USING(order_id) WHERE status<>'canceled' GROUP BY 1 ORDER BY sum(quantity*price) DESC
--? Revenue last month >> by country
SELECT sum(order_total) FROM orders JOIN customers USING(customer_id) WHERE order_date>='2025-02-01' GROUP BY country
SELECT sum(order_total) FROM orders JOIN customers USING(customer_id) WHERE order_date>='2025-02-01' AND status<>'canceled' GROUP BY country
SELECT sum(order_total) FROM orders JOIN customers USING(customer_id) WHERE order_date>='2025-02-01' AND status='delivered' GROUP BY country
--? How many rain jackets did we sell in 2024? >> and fleeces?
SELECT sum(quantity) FROM order_items JOIN orders USING(order_id) WHERE product_id=5 AND year(order_date)=2024
SELECT sum(quantity) FROM order_items JOIN orders USING(order_id) WHERE product_id=5 AND year(order_date)=2024 AND status<>'canceled'
--? Who are our top 5 customers? >> in Spain
SELECT full_name FROM orders JOIN customers USING(customer_id) WHERE country='Spain' GROUP BY 1 ORDER BY sum(order_total) DESC LIMIT 5
SELECT full_name FROM orders JOIN customers USING(customer_id) WHERE country='Spain' AND status<>'canceled' GROUP BY 1 ORDER BY sum(order_total) DESC LIMIT 5
--? What's our cart abandonment rate?
--? Which supplier do we buy most from?
