-- today: 2024-11-02
-- weight: 3
-- offers: false
CREATE TABLE menu AS FROM (VALUES (1,'Carnitas Taco','Tacos',4.25,1.2,false),(2,'Fish Taco','Tacos',5.25,2.1,false),(3,'Mushroom Taco','Tacos',3.95,0.9,true),(4,'Chicken Burrito','Burritos',11.5,3.4,false),(5,'Steak Burrito','Burritos',13.75,5.3,false),(6,'Bean Burrito','Burritos',9.5,1.9,true),(7,'Nachos','Sides',8.25,2.2,true),(8,'Guacamole','Sides',5.5,2.4,true),(9,'Horchata','Drinks',3.75,0.5,true),(10,'Margarita','Drinks',10.5,2.3,true),(11,'Churros','Desserts',5.75,1.05,true),(12,'Flan','Desserts',6.25,1.5,true)) t(dish_id,dish_name,menu_section,menu_price,plate_cost,vegetarian);
CREATE TABLE order_items AS SELECT i line_id, 1001+(i-1)%1100 order_id, m.dish_id, pick(i,'q',[1,1,2,3]) quantity, quantity*menu_price line_total FROM (SELECT i,pick(i,'m',[1,4,10,2,5,7,9,8,6,3,11,12]) d FROM range(1,2901) t(i)) JOIN menu m ON m.dish_id=d ORDER BY 2,1;
CREATE TABLE orders AS SELECT order_id, TIMESTAMP '2024-01-01'+to_days(((order_id-1001)*305//1100)::INT)+to_minutes(num(order_id,'t',660,1319)) placed_at, pick(order_id,'b',['Mission','Uptown','Airport']) branch, pick(order_id,'c',['dine_in','takeout','delivery']) service_type, CASE WHEN service_type='dine_in' THEN num(order_id,'g',1,5) END guests, num(order_id,'p',5,26) prep_minutes, CASE WHEN rnd(order_id,'s')<0.04 THEN 'voided' ELSE 'paid' END status, s order_total, CASE WHEN status='paid' THEN round(s*pick(order_id,'tp',[0.15,0.2,0,0.1]),2) ELSE 0 END tip, pick(order_id,'pm',['card','cash','app']) payment FROM (SELECT order_id,sum(line_total) s FROM order_items GROUP BY 1) ORDER BY 1;
--? How many orders last month?
SELECT count(*) FROM orders WHERE month(placed_at)=10
SELECT count(*) FROM orders WHERE month(placed_at)=10 AND status='paid'
--? sales by branch
SELECT sum(order_total) FROM orders GROUP BY branch
SELECT sum(order_total) FROM orders WHERE status='paid' GROUP BY branch
--? How many margaritas did we sell in July?
SELECT sum(quantity) FROM order_items JOIN orders USING(order_id) WHERE dish_id=10 AND month(placed_at)=7
SELECT sum(quantity) FROM order_items JOIN orders USING(order_id) WHERE dish_id=10 AND month(placed_at)=7 AND status='paid'
--? revenue by menu section
SELECT sum(line_total) FROM order_items JOIN menu USING(dish_id) GROUP BY menu_section
SELECT sum(line_total) FROM order_items JOIN menu USING(dish_id) JOIN orders USING(order_id) WHERE status='paid' GROUP BY menu_section
--? average delivery order value
SELECT avg(order_total) FROM orders WHERE service_type='delivery'
SELECT avg(order_total) FROM orders WHERE service_type='delivery' AND status='paid'
--? How many vegetarian dishes are on the menu?
SELECT count(*) FROM menu WHERE vegetarian
--? total tips at Uptown
SELECT sum(tip) FROM orders WHERE branch='Uptown'
--? How many covers did we do in September?
SELECT sum(guests) FROM orders WHERE month(placed_at)=9
SELECT sum(guests) FROM orders WHERE month(placed_at)=9 AND status='paid'
--? which kitchen is slowest?
/*first*/ SELECT branch FROM orders GROUP BY 1 ORDER BY avg(prep_minutes) DESC
--? What's our best seller?
/*first*/ SELECT dish_name FROM order_items JOIN menu USING(dish_id) GROUP BY 1 ORDER BY sum(quantity) DESC
/*first*/ SELECT dish_name FROM order_items JOIN menu USING(dish_id) GROUP BY 1 ORDER BY sum(line_total) DESC
--? What do we charge for guac?
SELECT menu_price FROM menu WHERE dish_id=8
--? how many tickets got cancelled
SELECT count(*) FROM orders WHERE status='voided'
--? What share of orders are takeout?
/*among*/ SELECT avg((service_type='takeout')::INT) FROM orders
/*among*/ SELECT avg((service_type='takeout')::INT) FROM orders WHERE status='paid'
--? void rate by branch
SELECT avg((status='voided')::INT) FROM orders GROUP BY branch
--? drinks as a percent of sales
/*among*/ SELECT sum(line_total) FILTER(menu_section='Drinks')/sum(line_total) FROM order_items JOIN menu USING(dish_id)
/*among*/ SELECT sum(line_total) FILTER(menu_section='Drinks')/sum(line_total) FROM order_items JOIN menu USING(dish_id) JOIN orders USING(order_id) WHERE status='paid'
--? monthly sales trend
SELECT sum(order_total) FROM orders GROUP BY month(placed_at)
SELECT sum(order_total) FROM orders WHERE status='paid' GROUP BY month(placed_at)
--? Do we sell more tacos or burritos?
/*among*/ SELECT sum(quantity) FROM order_items JOIN menu USING(dish_id) WHERE dish_id<7 GROUP BY menu_section
/*among*/ SELECT sum(quantity) FROM order_items JOIN menu USING(dish_id) JOIN orders USING(order_id) WHERE dish_id<7 AND status='paid' GROUP BY menu_section
--? orders in Q3 vs Q2
/*among*/ SELECT count(*) FROM orders WHERE quarter(placed_at) IN (2,3) GROUP BY quarter(placed_at)
/*among*/ SELECT count(*) FROM orders WHERE quarter(placed_at) IN (2,3) AND status='paid' GROUP BY quarter(placed_at)
--? top 3 dishes by revenue
SELECT dish_name FROM order_items JOIN menu USING(dish_id) GROUP BY 1 ORDER BY sum(line_total) DESC LIMIT 3
--? Which day of the week has the highest sales?
/*first*/ SELECT dayname(placed_at) FROM orders GROUP BY 1 ORDER BY sum(order_total) DESC
/*first*/ SELECT dayname(placed_at) FROM orders WHERE status='paid' GROUP BY 1 ORDER BY sum(order_total) DESC
--? How many margaritas did we sell in July? >> and churros?
SELECT sum(quantity) FROM order_items JOIN orders USING(order_id) WHERE dish_id=11 AND month(placed_at)=7
SELECT sum(quantity) FROM order_items JOIN orders USING(order_id) WHERE dish_id=11 AND month(placed_at)=7 AND status='paid'
--? sales by branch >> dine in only
SELECT sum(order_total) FROM orders WHERE service_type='dine_in' GROUP BY branch
SELECT sum(order_total) FROM orders WHERE service_type='dine_in' AND status='paid' GROUP BY branch
--? total tips at Uptown >> by month
SELECT sum(tip) FROM orders WHERE branch='Uptown' GROUP BY month(placed_at)
--? Which waiter sold the most?
--? labor cost last month
