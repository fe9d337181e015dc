-- today: 2025-10-02
-- weight: 3
CREATE TABLE products AS SELECT i AS product_id, ['Breakfast Blend','Earl Grey','Assam','Sencha','Jasmine Pearl','Peppermint','Chamomile','Rooibos'][i] AS product_name, CASE WHEN i<4 THEN 'Black' WHEN i<6 THEN 'Green' ELSE 'Herbal' END AS category, 11+i*2.5 AS list_price, 5+i*1.5 AS unit_cost, num(i,'s',10,300) AS qty_on_hand FROM range(1,9) t(i);
CREATE TABLE accounts AS SELECT i AS account_id, ['Blue Door','Copper Kettle','The Larder','Mill House','Nook','Old Bank','Quayside','Rosies','Station Rooms'][i] AS account_name, ['Cafe','Hotel','Deli'][1+i%3] AS account_type FROM range(1,10) t(i);
CREATE TABLE orders AS SELECT i AS order_id, num(i,'a',1,9) AS account_id, DATE '2024-01-01'+(i*638//480)::INT AS order_date, pick(i,'c',['web','phone','email']) AS channel, pick(i,'r',['Maya','Tom','Iris']) AS sales_rep, num(i,'s',0,2)*4.5 AS shipping_fee, (rnd(i,'x')<.15)::INT AS is_rush, pick(i,'n',['','leave at back door','call ahead']) AS notes FROM range(1,481) t(i);
CREATE TABLE order_lines AS SELECT i+1 AS line_id, 1+i%480 AS order_id, num(i,'p',1,8) AS product_id, num(i,'q',1,20) AS qty, 11+product_id*2.5 AS unit_price, pick(i,'d',[0,0,5,10]) AS discount_pct, round(qty*unit_price*(1-discount_pct/100),2) AS line_total FROM range(1250) t(i);
CREATE VIEW _v AS SELECT *,order_date d,line_total t,product_name p FROM order_lines JOIN orders USING(order_id) JOIN products USING(product_id) JOIN accounts USING(account_id);
--? Sales last month
SELECT sum(t) FROM _v WHERE d>='2025-09-01'
--? How many orders this year?
SELECT count(*) FROM orders WHERE year(order_date)=2025
--? units of Earl Grey sold
SELECT sum(qty) FROM _v WHERE p='Earl Grey'
--? revenue by category
SELECT sum(t) FROM _v GROUP BY category
--? How much Sencha is in stock?
SELECT qty_on_hand FROM products WHERE product_id=4
--? Total shipping fees in 2024
SELECT sum(shipping_fee) FROM orders WHERE year(order_date)=2024
--? orders by channel
SELECT count(*) FROM orders GROUP BY channel
--? What did Copper Kettle spend with us this year?
SELECT sum(t) FROM _v WHERE account_id=2 AND year(d)=2025
--? How many rush orders did Tom take?
SELECT sum(is_rush) FROM orders WHERE sales_rep='Tom'
--? Average order value
SELECT sum(t)/480 FROM _v
--? herbal sales to hotels
SELECT sum(t) FROM _v WHERE category='Herbal' AND account_type='Hotel'
--? What are we closest to running out of?
/*first*/ SELECT product_name FROM products ORDER BY qty_on_hand
--? how much cash is tied up on the shelves?
SELECT sum(qty_on_hand*unit_cost) FROM products
--? What share of orders are rush?
/*among*/ SELECT avg(is_rush) FROM orders
--? green tea share of revenue
/*among*/ SELECT sum(t*(category='Green')::INT)/sum(t) FROM _v
--? What's our gross margin percent?
/*among*/ SELECT 1-sum(qty*unit_cost)/sum(t) FROM _v
--? percent of order lines with a discount
/*among*/ SELECT avg((discount_pct>0)::INT) FROM _v
--? Sales by month in 2025
SELECT sum(t) FROM _v WHERE year(d)=2025 GROUP BY month(d)
--? Maya vs Iris on revenue
/*among*/ SELECT sum(t) FROM _v WHERE sales_rep<>'Tom' GROUP BY sales_rep
--? Compare Q2 and Q3 sales this year
/*among*/ SELECT sum(t) FROM _v WHERE d>='2025-04-01' GROUP BY quarter(d)
--? Do cafes buy more units than delis?
/*among*/ SELECT sum(qty) FROM _v WHERE account_type<>'Hotel' GROUP BY account_type
--? Top 3 teas by revenue
SELECT p FROM _v GROUP BY p ORDER BY sum(t) DESC LIMIT 3
--? Who's our biggest customer?
/*first*/ SELECT account_name FROM _v GROUP BY 1 ORDER BY sum(t) DESC
--? which product sold fewest units this year
/*first*/ SELECT p FROM _v WHERE year(d)=2025 GROUP BY p ORDER BY sum(qty)
--? Which rep took the most orders?
/*first*/ SELECT sales_rep FROM orders GROUP BY 1 ORDER BY count(*) DESC
--? Sales last month >> split by rep
SELECT sum(t) FROM _v WHERE d>='2025-09-01' GROUP BY sales_rep
--? units of Earl Grey sold >> and Assam?
SELECT sum(qty) FROM _v WHERE p='Assam'
--? orders by channel >> only 2024
SELECT count(*) FROM orders WHERE year(order_date)=2024 GROUP BY channel
--? Which supplier do we buy most from?
--? how many orders were returned
