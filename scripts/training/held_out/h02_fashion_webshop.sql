-- today: 2024-06-04
CREATE TABLE products AS SELECT i product_id, ['Jeans','Dresses','Outerwear & Coats','Tops & Tees','Sweaters','Swim','Activewear','Accessories'][1+i%8] category, ['Alder','Brisa','Cove','Dune','Ember','Fjord','Grove','Haven'][1+(i-1)//8]||' '||['Slim Jean','Midi Dress','Parka','Crew Tee','Cardigan','Swim Short','Jogger','Scarf'][1+i%8] product_name, pick(i,'b',['Northline','Maison Vey','Urban Loom','Kestrel','Solana']) brand, CASE WHEN i%8=1 OR rnd(i,'w')<0.45 THEN 'Women' ELSE 'Men' END department, ([60,75,150,20,55,30,40,15][1+i%8]+(num(i,'p',0,30)-0.01))::DOUBLE retail_price, round(retail_price*(0.35+rnd(i,'c')*0.2),2) "cost" FROM range(1,65) t(i);
CREATE TABLE users AS SELECT i user_id, num(i,'a',18,68) age, pick(i,'g',['F','M']) gender, pick(i,'c',['United States','United Kingdom','Germany','France','Spain','Australia']) country, pick(i,'t',['Search','Organic','Facebook','Email','Display']) traffic_source, DATE '2021-01-01'+num(i,'d',0,720)::INT signed_up_at FROM range(1,601) t(i);
CREATE TABLE order_items AS SELECT i+1 item_id, 10000+o order_id, num(o,'u',1,600) user_id, product_id, s status, d created_at, CASE WHEN s NOT IN('Cancelled','Processing') THEN d+num(o,'sh',0,3)::INT END shipped_at, CASE WHEN s IN('Complete','Returned') THEN shipped_at+num(o,'de',1,6)::INT END delivered_at, CASE WHEN s='Returned' THEN least(delivered_at+num(i,'re',1,9)::INT,DATE '2024-06-03') END returned_at, pick(i,'z',['M','L','S','XL','XS']) size, round(retail_price*pick(i,'di',[1,1,0.9,0.7]),2) sale_price, CASE WHEN s='Returned' THEN pick(i,'rr',['Too small','Too large','Changed mind','Defective']) END return_reason FROM (SELECT i, floor(i/1.6)::INT o, DATE '2023-01-01'+num(o,'d',0,516)::INT d, num(i,'p',1,64) product_id, CASE WHEN rnd(o,'c')<0.06 THEN 'Cancelled' WHEN d>'2024-05-28' THEN 'Processing' WHEN d>'2024-05-22' THEN 'Shipped' WHEN rnd(i,'r')<0.17 THEN 'Returned' ELSE 'Complete' END s FROM range(2800) t(i)) JOIN products USING(product_id) ORDER BY i;
--? Sales last month
SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE strftime(created_at,'%Y-%m')='2024-05'
SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE strftime(created_at,'%Y-%m')='2024-05' AND status<>'Cancelled'
SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE strftime(created_at,'%Y-%m')='2024-05' AND status NOT IN ('Cancelled','Returned')
SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE strftime(created_at,'%Y-%m')='2024-05' AND status='Complete'
--? how many orders did we get this year
SELECT count(DISTINCT order_id) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE year(created_at)=2024
SELECT count(DISTINCT order_id) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE year(created_at)=2024 AND status<>'Cancelled'
--? revenue by brand
SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) GROUP BY brand
SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status<>'Cancelled' GROUP BY brand
SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status NOT IN ('Cancelled','Returned') GROUP BY brand
SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status='Complete' GROUP BY brand
--? How many customers do we have in Germany?
SELECT count(*) FROM users WHERE country='Germany'
SELECT count(DISTINCT user_id) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE country='Germany'
--? returns by reason
SELECT count(*) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status='Returned' GROUP BY return_reason
--? How many dresses did we sell in 2023?
SELECT count(*) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE category='Dresses' AND year(created_at)=2023
SELECT count(*) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE category='Dresses' AND year(created_at)=2023 AND status<>'Cancelled'
SELECT count(*) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE category='Dresses' AND year(created_at)=2023 AND status NOT IN ('Cancelled','Returned')
SELECT count(*) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE category='Dresses' AND year(created_at)=2023 AND status='Complete'
--? average customer age
SELECT avg(age) FROM users
--? How many orders were cancelled in April?
SELECT count(DISTINCT order_id) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status='Cancelled' AND strftime(created_at,'%Y-%m')='2024-04'
SELECT count(DISTINCT order_id) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status='Cancelled' AND month(created_at)=4
--? What's our AOV?
SELECT sum(sale_price)/count(DISTINCT order_id) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id)
SELECT sum(sale_price)/count(DISTINCT order_id) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status<>'Cancelled'
SELECT sum(sale_price)/count(DISTINCT order_id) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status NOT IN ('Cancelled','Returned')
SELECT sum(sale_price)/count(DISTINCT order_id) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status='Complete'
--? which label gets sent back most?
/*first*/ SELECT brand FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) GROUP BY brand ORDER BY sum((status='Returned')::INT) DESC
/*first*/ SELECT brand FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) GROUP BY brand ORDER BY avg((status='Returned')::INT) DESC
--? How long do parcels take to arrive?
SELECT avg(delivered_at-created_at) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id)
SELECT avg(delivered_at-shipped_at) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id)
SELECT avg(delivered_at-created_at) FROM (SELECT DISTINCT order_id,created_at,shipped_at,delivered_at FROM order_items)
SELECT avg(delivered_at-shipped_at) FROM (SELECT DISTINCT order_id,created_at,shipped_at,delivered_at FROM order_items)
--? how much did menswear bring in this year?
SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE department='Men' AND year(created_at)=2024
SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE department='Men' AND year(created_at)=2024 AND status<>'Cancelled'
SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE department='Men' AND year(created_at)=2024 AND status NOT IN ('Cancelled','Returned')
SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE department='Men' AND year(created_at)=2024 AND status='Complete'
--? return rate by category
SELECT avg((status='Returned')::INT) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) GROUP BY category
SELECT avg((status='Returned')::INT) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status<>'Cancelled' GROUP BY category
SELECT avg((status='Returned')::INT) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE delivered_at IS NOT NULL GROUP BY category
--? What share of our sales comes from the UK?
/*among*/ SELECT sum(sale_price) FILTER (WHERE country='United Kingdom')/sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id)
/*among*/ SELECT sum(sale_price) FILTER (WHERE country='United Kingdom')/sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status<>'Cancelled'
/*among*/ SELECT sum(sale_price) FILTER (WHERE country='United Kingdom')/sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status NOT IN ('Cancelled','Returned')
/*among*/ SELECT sum(sale_price) FILTER (WHERE country='United Kingdom')/sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status='Complete'
--? gross margin percent on jeans
/*among*/ SELECT 1-sum(cost)/sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE category='Jeans'
/*among*/ SELECT 1-sum(cost)/sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE category='Jeans' AND status<>'Cancelled'
/*among*/ SELECT 1-sum(cost)/sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE category='Jeans' AND status NOT IN ('Cancelled','Returned')
/*among*/ SELECT 1-sum(cost)/sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE category='Jeans' AND status='Complete'
--? Sales by month this year
SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE year(created_at)=2024 GROUP BY strftime(created_at,'%Y-%m')
SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE year(created_at)=2024 AND status<>'Cancelled' GROUP BY strftime(created_at,'%Y-%m')
SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE year(created_at)=2024 AND status NOT IN ('Cancelled','Returned') GROUP BY strftime(created_at,'%Y-%m')
SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE year(created_at)=2024 AND status='Complete' GROUP BY strftime(created_at,'%Y-%m')
--? revenue Q1 2024 vs Q1 2023
/*among*/ SELECT (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE quarter(created_at)=1 AND year(created_at)=2024), (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE quarter(created_at)=1 AND year(created_at)=2023)
/*among*/ SELECT (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE quarter(created_at)=1 AND year(created_at)=2024)-(SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE quarter(created_at)=1 AND year(created_at)=2023)
/*among*/ SELECT (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE quarter(created_at)=1 AND year(created_at)=2024)/(SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE quarter(created_at)=1 AND year(created_at)=2023)-1
/*among*/ SELECT (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE quarter(created_at)=1 AND status<>'Cancelled' AND year(created_at)=2024), (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE quarter(created_at)=1 AND status<>'Cancelled' AND year(created_at)=2023)
/*among*/ SELECT (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE quarter(created_at)=1 AND status<>'Cancelled' AND year(created_at)=2024)-(SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE quarter(created_at)=1 AND status<>'Cancelled' AND year(created_at)=2023)
/*among*/ SELECT (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE quarter(created_at)=1 AND status<>'Cancelled' AND year(created_at)=2024)/(SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE quarter(created_at)=1 AND status<>'Cancelled' AND year(created_at)=2023)-1
/*among*/ SELECT (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE quarter(created_at)=1 AND status NOT IN ('Cancelled','Returned') AND year(created_at)=2024), (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE quarter(created_at)=1 AND status NOT IN ('Cancelled','Returned') AND year(created_at)=2023)
/*among*/ SELECT (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE quarter(created_at)=1 AND status NOT IN ('Cancelled','Returned') AND year(created_at)=2024)-(SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE quarter(created_at)=1 AND status NOT IN ('Cancelled','Returned') AND year(created_at)=2023)
/*among*/ SELECT (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE quarter(created_at)=1 AND status NOT IN ('Cancelled','Returned') AND year(created_at)=2024)/(SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE quarter(created_at)=1 AND status NOT IN ('Cancelled','Returned') AND year(created_at)=2023)-1
/*among*/ SELECT (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE quarter(created_at)=1 AND status='Complete' AND year(created_at)=2024), (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE quarter(created_at)=1 AND status='Complete' AND year(created_at)=2023)
/*among*/ SELECT (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE quarter(created_at)=1 AND status='Complete' AND year(created_at)=2024)-(SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE quarter(created_at)=1 AND status='Complete' AND year(created_at)=2023)
/*among*/ SELECT (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE quarter(created_at)=1 AND status='Complete' AND year(created_at)=2024)/(SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE quarter(created_at)=1 AND status='Complete' AND year(created_at)=2023)-1
--? Do Facebook customers bring in more revenue than email ones?
/*among*/ SELECT (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE traffic_source='Facebook'), (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE traffic_source='Email')
/*among*/ SELECT (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE traffic_source='Facebook')-(SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE traffic_source='Email')
/*among*/ SELECT (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE traffic_source='Facebook')/(SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE traffic_source='Email')-1
/*among*/ SELECT (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status<>'Cancelled' AND traffic_source='Facebook'), (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status<>'Cancelled' AND traffic_source='Email')
/*among*/ SELECT (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status<>'Cancelled' AND traffic_source='Facebook')-(SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status<>'Cancelled' AND traffic_source='Email')
/*among*/ SELECT (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status<>'Cancelled' AND traffic_source='Facebook')/(SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status<>'Cancelled' AND traffic_source='Email')-1
/*among*/ SELECT (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status NOT IN ('Cancelled','Returned') AND traffic_source='Facebook'), (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status NOT IN ('Cancelled','Returned') AND traffic_source='Email')
/*among*/ SELECT (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status NOT IN ('Cancelled','Returned') AND traffic_source='Facebook')-(SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status NOT IN ('Cancelled','Returned') AND traffic_source='Email')
/*among*/ SELECT (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status NOT IN ('Cancelled','Returned') AND traffic_source='Facebook')/(SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status NOT IN ('Cancelled','Returned') AND traffic_source='Email')-1
/*among*/ SELECT (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status='Complete' AND traffic_source='Facebook'), (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status='Complete' AND traffic_source='Email')
/*among*/ SELECT (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status='Complete' AND traffic_source='Facebook')-(SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status='Complete' AND traffic_source='Email')
/*among*/ SELECT (SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status='Complete' AND traffic_source='Facebook')/(SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status='Complete' AND traffic_source='Email')-1
--? Top 5 products by revenue
SELECT product_name FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) GROUP BY product_name ORDER BY sum(sale_price) DESC LIMIT 5
SELECT product_name FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status<>'Cancelled' GROUP BY product_name ORDER BY sum(sale_price) DESC LIMIT 5
SELECT product_name FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status NOT IN ('Cancelled','Returned') GROUP BY product_name ORDER BY sum(sale_price) DESC LIMIT 5
SELECT product_name FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status='Complete' GROUP BY product_name ORDER BY sum(sale_price) DESC LIMIT 5
--? which country places the most orders
/*first*/ SELECT country FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) GROUP BY country ORDER BY count(DISTINCT order_id) DESC
--? Sales last month >> by department
SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE strftime(created_at,'%Y-%m')='2024-05' GROUP BY department
SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE strftime(created_at,'%Y-%m')='2024-05' AND status<>'Cancelled' GROUP BY department
SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE strftime(created_at,'%Y-%m')='2024-05' AND status NOT IN ('Cancelled','Returned') GROUP BY department
SELECT sum(sale_price) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE strftime(created_at,'%Y-%m')='2024-05' AND status='Complete' GROUP BY department
--? How many dresses did we sell in 2023? >> and sweaters?
SELECT count(*) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE category='Sweaters' AND year(created_at)=2023
SELECT count(*) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE category='Sweaters' AND year(created_at)=2023 AND status<>'Cancelled'
SELECT count(*) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE category='Sweaters' AND year(created_at)=2023 AND status NOT IN ('Cancelled','Returned')
SELECT count(*) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE category='Sweaters' AND year(created_at)=2023 AND status='Complete'
--? returns by reason >> only this year
SELECT count(*) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status='Returned' AND year(created_at)=2024 GROUP BY return_reason
SELECT count(*) FROM order_items JOIN products USING(product_id) JOIN users USING(user_id) WHERE status='Returned' AND year(returned_at)=2024 GROUP BY return_reason
--? What did we spend on Facebook ads last month?
--? which courier is slowest?
