-- today: 2023-07-03
-- offers: false
CREATE TABLE _t AS SELECT i, pick(i,'p',[1,2,3,4,5,6,7,8,9,10,11,12]) p, num(i,'s',1,3) s, DATE '2023-01-01'+floor(rnd(i,'d')**0.8*181)::INT d, pick(i,'h',[9,8,10,7,11,12,13,14,15,16,17,18,6,19]) h FROM range(1,2001) t(i);
CREATE TABLE coffee_shop_sales AS SELECT row_number() OVER (ORDER BY d,h,i) AS transaction_id, d AS transaction_date, make_time(h,num(i,'mi',0,59),num(i,'se',0,59)) AS transaction_time, pick(i,'q',[1,1,2,2,3]) AS transaction_qty, [3,5,8][s] AS store_id, ['Astoria','Lower Manhattan','Park Slope'][s] AS store_location, 20+p AS product_id, [3.75,3.1,4.25,2.5,3.25,3.5,3.0,4.5,2.55,3.5,0.8,18.0][p] AS unit_price,
 ['Coffee','Tea','Coffee','Coffee','Bakery','Bakery','Coffee','Drinking Chocolate','Tea','Bakery','Flavours','Coffee beans'][p] AS product_category, ['Barista Espresso','Brewed Chai tea','Barista Espresso','Drip coffee','Scone','Pastry','Gourmet brewed coffee','Hot chocolate','Brewed Black tea','Biscotti','Regular syrup','Organic Beans'][p] AS product_type, ['Latte','Spicy Chai','Cappuccino','Diner Blend','Cranberry Scone','Almond Croissant','Ethiopia','Dark Chocolate','Earl Grey','Hazelnut Biscotti','Caramel Syrup','Brazilian Organic'][p] AS product_detail FROM _t ORDER BY 1;
--? What is our total revenue so far this year?
SELECT sum(transaction_qty*unit_price) FROM coffee_shop_sales
--? How many transactions did each shop have?
SELECT count(*) FROM coffee_shop_sales GROUP BY store_location
--? I need June revenue by product category.
SELECT sum(transaction_qty*unit_price) FROM coffee_shop_sales WHERE month(transaction_date)=6 GROUP BY product_category
--? How many lattes did we sell in March?
SELECT sum(transaction_qty) FROM coffee_shop_sales WHERE product_detail='Latte' AND month(transaction_date)=3
--? What is the average transaction value in Astoria?
SELECT avg(transaction_qty*unit_price) FROM coffee_shop_sales WHERE store_location='Astoria'
--? How many different products do we sell?
SELECT count(DISTINCT product_id) FROM coffee_shop_sales
--? What were the sales on 15 May?
SELECT sum(transaction_qty*unit_price) FROM coffee_shop_sales WHERE transaction_date='2023-05-15'
--? How many bakery items were sold in each location?
SELECT sum(transaction_qty) FROM coffee_shop_sales WHERE product_category='Bakery' GROUP BY store_location
--? What do we charge for a cappuccino?
SELECT DISTINCT unit_price FROM coffee_shop_sales WHERE product_detail='Cappuccino'
--? What hour of the day are we busiest?
/*first*/ SELECT hour(transaction_time) FROM coffee_shop_sales GROUP BY 1 ORDER BY count(*) DESC
--? How much do we take on an average day?
SELECT sum(transaction_qty*unit_price)/count(DISTINCT transaction_date) FROM coffee_shop_sales
--? How much money comes in after 5pm?
SELECT sum(transaction_qty*unit_price) FROM coffee_shop_sales WHERE hour(transaction_time)>=17
--? What is the priciest thing on the menu?
/*first*/ SELECT product_detail FROM coffee_shop_sales ORDER BY unit_price DESC
--? How often did someone buy more than one of an item?
SELECT count(*) FROM coffee_shop_sales WHERE transaction_qty>1
/*among*/ SELECT avg((transaction_qty>1)::INT) FROM coffee_shop_sales
--? What percentage of our revenue is tea?
/*among*/ SELECT sum(transaction_qty*unit_price) FILTER(product_category='Tea')/sum(transaction_qty*unit_price) FROM coffee_shop_sales
--? What share of transactions happen at the weekend?
/*among*/ SELECT avg((isodow(transaction_date)>5)::INT) FROM coffee_shop_sales
--? What is each shop's share of total sales?
SELECT sum(transaction_qty*unit_price)/(SELECT sum(transaction_qty*unit_price) FROM coffee_shop_sales) FROM coffee_shop_sales GROUP BY store_location
--? How many items do we sell per transaction?
SELECT avg(transaction_qty) FROM coffee_shop_sales
--? How did revenue in June compare with May?
/*among*/ SELECT sum(transaction_qty*unit_price) FROM coffee_shop_sales WHERE month(transaction_date) IN (5,6) GROUP BY month(transaction_date)
--? Does Park Slope bring in more than Lower Manhattan?
/*among*/ SELECT sum(transaction_qty*unit_price) FROM coffee_shop_sales WHERE store_location<>'Astoria' GROUP BY store_location
--? Did we have more transactions in the second quarter than in the first?
/*among*/ SELECT count(*) FROM coffee_shop_sales GROUP BY quarter(transaction_date)
--? What are our five best-selling products by units?
SELECT product_detail FROM coffee_shop_sales GROUP BY 1 ORDER BY sum(transaction_qty) DESC LIMIT 5
--? Which product type earns us the least?
/*first*/ SELECT product_type FROM coffee_shop_sales GROUP BY 1 ORDER BY sum(transaction_qty*unit_price)
--? Which day of the week has the highest sales?
/*first*/ SELECT dayname(transaction_date) FROM coffee_shop_sales GROUP BY 1 ORDER BY sum(transaction_qty*unit_price) DESC
--? Show me the monthly revenue trend for Astoria.
SELECT sum(transaction_qty*unit_price) FROM coffee_shop_sales WHERE store_location='Astoria' GROUP BY month(transaction_date)
--? How many scones did we sell? >> What about biscotti?
SELECT sum(transaction_qty) FROM coffee_shop_sales WHERE product_type='Biscotti'
--? What was revenue last month? >> Break it down by shop.
SELECT sum(transaction_qty*unit_price) FROM coffee_shop_sales WHERE month(transaction_date)=6 GROUP BY store_location
--? Which shop had the most transactions? >> And which had the fewest?
/*first*/ SELECT store_location FROM coffee_shop_sales GROUP BY 1 ORDER BY count(*)
--? How many of our customers are regulars?
--? What is our profit on hot chocolate?
