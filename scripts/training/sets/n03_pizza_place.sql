-- today: 2016-01-03
CREATE TABLE _t AS FROM (VALUES (1,'classic_dlx','The Classic Deluxe Pizza','Classic','Pepperoni, Mushrooms, Red Onions, Red Peppers, Bacon',12),(2,'bbq_ckn','The Barbecue Chicken Pizza','Chicken','Barbecued Chicken, Red Peppers, Green Peppers, Tomatoes, Barbecue Sauce',12.75),(3,'hawaiian','The Hawaiian Pizza','Classic','Sliced Ham, Pineapple, Mozzarella Cheese',10.5),(4,'pepperoni','The Pepperoni Pizza','Classic','Mozzarella Cheese, Pepperoni',9.75),(5,'thai_ckn','The Thai Chicken Pizza','Chicken','Chicken, Pineapple, Tomatoes, Red Peppers, Thai Sweet Chilli Sauce',13.25),(6,'sicilian','The Sicilian Pizza','Supreme','Coarse Sicilian Salami, Tomatoes, Green Olives, Onions, Garlic',12.25),(7,'four_cheese','The Four Cheese Pizza','Veggie','Ricotta Cheese, Gorgonzola, Mozzarella Cheese, Parmigiano Reggiano, Garlic',11.75),(8,'spicy_ital','The Spicy Italian Pizza','Supreme','Capocollo, Tomatoes, Goat Cheese, Artichokes, Garlic',12.5),(9,'mexicana','The Mexicana Pizza','Veggie','Tomatoes, Red Peppers, Jalapeno Peppers, Corn, Chipotle Sauce',12),(10,'green_garden','The Green Garden Pizza','Veggie','Spinach, Mushrooms, Tomatoes, Green Olives, Feta Cheese',11),(11,'calabrese','The Calabrese Pizza','Supreme','Nduja Salami, Pancetta, Tomatoes, Red Onions, Garlic',12.25),(12,'brie_carre','The Brie Carre Pizza','Supreme','Brie Carre Cheese, Prosciutto, Caramelized Onions, Pears, Thyme',15.65)) t(k,pizza_type_id,name,category,ingredients,p);
CREATE TABLE pizza_types AS SELECT * EXCLUDE(k,p) FROM _t;
CREATE TABLE pizzas AS SELECT pizza_type_id||'_'||lower(s) AS pizza_id,pizza_type_id,s AS size,p+x AS price FROM _t,(VALUES ('S',0),('M',4),('L',8)) v(s,x) ORDER BY k,x;
CREATE TABLE orders AS SELECT i AS order_id, DATE '2015-01-01'+((i-1)*365//1300)::INT AS "date", make_time(pick(i,'h',[12,18,13,17,19,16,20,14,11,21,15,22]),num(i,'m',0,59),num(i,'s',0,59)) AS "time" FROM range(1,1301) t(i);
CREATE TABLE order_details AS SELECT row_number() OVER(ORDER BY o,l) AS order_details_id,o AS order_id,pizza_type_id||'_'||pick(o*9+l,'z',['l','m','s']) AS pizza_id,pick(o*9+l,'q',[1,1,1,1,1,2,3]) AS quantity FROM (SELECT o,l,1+floor(12*rnd(o*9+l,'t')**1.3) k FROM range(1,1301) a(o),range(1,5) b(l) WHERE l<=pick(o,'n',[1,2,3,4])) JOIN _t USING(k) ORDER BY 1;
CREATE VIEW _s AS SELECT *,quantity*price r,month("date") m FROM order_details JOIN orders USING(order_id) JOIN pizzas USING(pizza_id) JOIN pizza_types USING(pizza_type_id);
--? total revenue
SELECT sum(r) FROM _s
--? How many pizzas did we sell in July?
SELECT sum(quantity) FROM _s WHERE m=7
--? number of orders
SELECT count(*) FROM orders
--? best selling pizza
/*first*/ SELECT name FROM _s GROUP BY 1 ORDER BY sum(quantity) DESC
/*first*/ SELECT pizza_type_id FROM _s GROUP BY 1 ORDER BY sum(quantity) DESC
--? pizzas sold by size
SELECT sum(quantity) FROM _s GROUP BY size
--? how much is a large hawaiian
SELECT price FROM pizzas WHERE pizza_id='hawaiian_l'
--? revenue by category
SELECT sum(r) FROM _s GROUP BY category
--? bottom 3 pizzas by revenue
SELECT name,sum(r) FROM _s GROUP BY 1 ORDER BY 2 LIMIT 3
--? what's the priciest pizza on the menu
/*first*/ SELECT name FROM pizzas JOIN pizza_types USING(pizza_type_id) ORDER BY price DESC
/*first*/ SELECT pizza_id FROM pizzas ORDER BY price DESC
--? which pizzas have pineapple on them
SELECT name FROM pizza_types WHERE ingredients LIKE '%Pineapple%'
--? what did order 250 come to
SELECT sum(r) FROM _s WHERE order_id=250
--? veggie sales in Q4
SELECT sum(r) FROM _s WHERE category='Veggie' AND m>9
SELECT sum(quantity) FROM _s WHERE category='Veggie' AND m>9
--? average menu price by size
SELECT avg(price) FROM pizzas GROUP BY size
--? ingredients of the mexicana
SELECT ingredients FROM pizza_types WHERE pizza_type_id='mexicana'
--? average pizzas per order
SELECT sum(quantity)/count(DISTINCT order_id) FROM _s
--? avg order value
SELECT sum(r)/count(DISTINCT order_id) FROM _s
--? % of revenue from large pizzas
/*among*/ SELECT sum(r) FILTER(size='L')/sum(r) FROM _s
--? revenue month by month
SELECT sum(r) FROM _s GROUP BY m
--? thai chicken vs barbecue chicken, units sold
/*among*/ SELECT sum(quantity) FROM _s WHERE category='Chicken' GROUP BY name
--? Compare Q2 revenue with Q1
/*among*/ SELECT sum(r) FROM _s WHERE m<7 GROUP BY m<4
/*among*/ SELECT sum(r) FILTER(m>3)/sum(r) FILTER(m<4)-1 FROM _s WHERE m<7
/*among*/ SELECT sum(r) FILTER(m>3)-sum(r) FILTER(m<4) FROM _s WHERE m<7
--? orders by hour
SELECT count(*) FROM orders GROUP BY hour("time")
--? which weekday brings in the most money
/*first*/ SELECT dayname("date") FROM _s GROUP BY 1 ORDER BY sum(r) DESC
--? How many orders had more than 4 pizzas?
SELECT count(*) FROM (SELECT 1 FROM _s GROUP BY order_id HAVING sum(quantity)>4)
--? how many orders come in after 9pm
SELECT count(*) FROM orders WHERE "time">'21:00:00'
--? How many pizzas did we sell in July? >> and august
SELECT sum(quantity) FROM _s WHERE m=8
--? pizzas sold by size >> chicken category only
SELECT sum(quantity) FROM _s WHERE category='Chicken' GROUP BY size
--? total revenue >> per quarter
SELECT sum(r) FROM _s GROUP BY quarter("date")
--? most profitable pizza after ingredient costs
--? delivery vs dine in orders
--? how many repeat customers do we have
