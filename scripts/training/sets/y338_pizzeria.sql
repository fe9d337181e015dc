-- today: 2024-11-04
-- weight: 3
-- offers: false
CREATE TABLE menu AS SELECT p*3+s-3 AS menu_id,['Margherita','Pepperoni','Hawaiian','Meat Feast','BBQ Chicken','Garden Veggie','Four Cheese','Buffalo Chicken'][p] AS pizza,['Vegetarian','Meat','Meat','Meat','Chicken','Vegetarian','Vegetarian','Chicken'][p] AS category,['Small','Medium','Large'][s] AS size,7.5+p*0.5+s*3 AS price,round(price*(0.22+rnd(p,'c')*0.12),2) AS ingredient_cost FROM range(1,9) a(p),range(1,4) b(s) ORDER BY 1;
CREATE TABLE tickets AS SELECT i AS ticket_id,DATE '2024-01-01'+((i-1)*305//1400)::INT AS ticket_date,TIME '00:00:00'+to_minutes(pick(i,'h',[18,19,12,20,13,17,21,14])*60+num(i,'mi',0,59)) AS ticket_time,pick(i,'t',['Delivery','Pickup','Dine-in']) AS order_type,pick(i,'b',['Downtown','Riverside','Campus']) AS branch,pick(i,'p',['Card','App','Cash']) AS paid_by,CASE WHEN rnd(i,'c')<0.2 THEN pick(i,'cc',['TUESDAY','STUDENT','WELCOME']) END AS coupon_code,num(i,'pr',9,32) AS prep_minutes FROM range(1,1401) t(i);
CREATE TABLE ticket_items AS SELECT i AS item_id,CASE WHEN i<=1400 THEN i ELSE num(i,'t',1,1400) END AS ticket_id,pick(i,'p',[2,1,5,4,7,3,8,6])*3-pick(i,'s',[0,1,2]) AS menu_id,pick(i,'q',[1,1,1,2,3]) AS quantity FROM range(1,2801) t(i);
--? How many pizzas have we sold?
SELECT sum(quantity) FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id)
--? Total revenue
SELECT sum(quantity*price) FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id)
--? orders last month
SELECT count(*) FROM tickets WHERE (year(ticket_date)=2024 AND month(ticket_date)=10)
--? Revenue by branch
SELECT sum(quantity*price) FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) GROUP BY branch
--? How many large pizzas did we sell in July?
SELECT sum(quantity) FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) WHERE (year(ticket_date)=2024 AND month(ticket_date)=7) AND size='Large'
--? pizzas sold by category
SELECT sum(quantity) FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) GROUP BY category
--? What does a medium Hawaiian cost on the menu?
SELECT price FROM menu WHERE pizza='Hawaiian' AND size='Medium'
--? Average prep time by branch
SELECT avg(prep_minutes) FROM tickets GROUP BY branch
--? How many delivery orders did Campus have?
SELECT count(*) FROM tickets WHERE branch='Campus' AND order_type='Delivery'
--? Pepperoni revenue last month
SELECT sum(quantity*price) FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) WHERE (year(ticket_date)=2024 AND month(ticket_date)=10) AND pizza='Pepperoni'
--? orders by day of the week
SELECT count(*) FROM tickets GROUP BY dayname(ticket_date)
--? What were our takings in September?
SELECT sum(quantity*price) FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) WHERE (year(ticket_date)=2024 AND month(ticket_date)=9)
--? Which pie is our best seller?
/*first*/ SELECT pizza FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) GROUP BY pizza ORDER BY sum(quantity) DESC NULLS LAST
/*first*/ SELECT pizza FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) GROUP BY pizza ORDER BY sum(quantity*price) DESC NULLS LAST
--? What percent of orders are delivery?
/*among*/ SELECT avg(CASE WHEN order_type='Delivery' THEN 1 ELSE 0 END) FROM tickets
--? Average spend per order
SELECT sum(quantity*price)/count(DISTINCT ticket_id) FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id)
--? What share of revenue is vegetarian?
/*among*/ SELECT sum(quantity*price) FILTER (WHERE category='Vegetarian')/sum(quantity*price) FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id)
--? What share of orders used a coupon?
/*among*/ SELECT avg(CASE WHEN coupon_code IS NOT NULL THEN 1 ELSE 0 END) FROM tickets
--? Revenue by month
SELECT sum(quantity*price) FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) GROUP BY date_trunc('month',ticket_date)
--? Downtown vs Riverside orders
/*among*/ SELECT (SELECT count(*) FROM tickets WHERE branch='Downtown'), (SELECT count(*) FROM tickets WHERE branch='Riverside')
--? Did we sell more pizzas in October than September?
/*among*/ SELECT (SELECT sum(quantity) FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) WHERE (year(ticket_date)=2024 AND month(ticket_date)=10)), (SELECT sum(quantity) FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) WHERE (year(ticket_date)=2024 AND month(ticket_date)=9))
/*among*/ SELECT (SELECT sum(quantity) FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) WHERE (year(ticket_date)=2024 AND month(ticket_date)=10))-(SELECT sum(quantity) FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) WHERE (year(ticket_date)=2024 AND month(ticket_date)=9))
/*among*/ SELECT (SELECT sum(quantity) FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) WHERE (year(ticket_date)=2024 AND month(ticket_date)=10))/(SELECT sum(quantity) FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) WHERE (year(ticket_date)=2024 AND month(ticket_date)=9))-1
--? How did revenue change from Q2 to Q3?
/*among*/ SELECT (SELECT sum(quantity*price) FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) WHERE (year(ticket_date)=2024 AND quarter(ticket_date)=3)), (SELECT sum(quantity*price) FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) WHERE (year(ticket_date)=2024 AND quarter(ticket_date)=2))
/*among*/ SELECT (SELECT sum(quantity*price) FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) WHERE (year(ticket_date)=2024 AND quarter(ticket_date)=3))-(SELECT sum(quantity*price) FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) WHERE (year(ticket_date)=2024 AND quarter(ticket_date)=2))
/*among*/ SELECT (SELECT sum(quantity*price) FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) WHERE (year(ticket_date)=2024 AND quarter(ticket_date)=3))/(SELECT sum(quantity*price) FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) WHERE (year(ticket_date)=2024 AND quarter(ticket_date)=2))-1
--? Top 3 pizzas by revenue
SELECT pizza FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) GROUP BY pizza ORDER BY sum(quantity*price) DESC NULLS LAST LIMIT 3
--? Which size sells the most?
/*first*/ SELECT size FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) GROUP BY size ORDER BY sum(quantity) DESC NULLS LAST
--? What's our busiest hour?
/*first*/ SELECT hour(ticket_time) FROM tickets GROUP BY hour(ticket_time) ORDER BY count(*) DESC NULLS LAST
--? Which pizza sells the least?
/*first*/ SELECT pizza FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) GROUP BY pizza ORDER BY sum(quantity) ASC NULLS LAST
--? Revenue by branch >> only last month
SELECT sum(quantity*price) FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) WHERE (year(ticket_date)=2024 AND month(ticket_date)=10) GROUP BY branch
--? How many large pizzas did we sell in July? >> what about August?
SELECT sum(quantity) FROM ticket_items JOIN tickets USING(ticket_id) JOIN menu USING(menu_id) WHERE (year(ticket_date)=2024 AND month(ticket_date)=8) AND size='Large'
--? orders last month >> split by order type
SELECT count(*) FROM tickets WHERE (year(ticket_date)=2024 AND month(ticket_date)=10) GROUP BY order_type
--? Which driver made the most deliveries?
--? How much did we get in tips?
