-- today: 2025-10-03
-- weight: 3
CREATE TABLE order_details AS SELECT v_c0 AS "order_details_id", v_O AS "order_id", v_D AS "order_date", v_c3 AS "menu_item_id", v_Q AS "qty", v_T AS "service_type", v_S AS "server" FROM (SELECT i AS v_c0, (i+2)//3 AS v_O, DATE '2024-01-01'+(v_O*638//1000)::INT AS v_D, num(i,'10_restaurant_ordersmenu_item_id',1,7) AS v_c3, num(i,'10_restaurant_ordersQ qty',1,3) AS v_Q, pick(v_O,'t',['Dine In','Takeaway','Delivery']) AS v_T, pick(v_O,'s',['Mia','Omar','Jules','Ken']) AS v_S FROM range(1,3001) t(i));
CREATE TABLE menu_items AS SELECT v_c0 AS "menu_item_id", v_N AS "item_name", v_K AS "category", v_P AS "price", v_C AS "food_cost" FROM (SELECT i AS v_c0, ['Edamame', 'Taco', 'Hot Dog', 'Ramen', 'Burrito', 'Cheeseburger', 'Lasagna'][1+(i-1)%7] AS v_N, ['Asian', 'Mexican', 'American', 'Asian', 'Mexican', 'American', 'Italian'][1+(i-1)%7] AS v_K, 4.95+i*2 AS v_P, 1+i*.75 AS v_C FROM range(1,8) t(i));
--? sales last month
SELECT sum("qty"*"price") FROM order_details NATURAL JOIN menu_items WHERE year("order_date")=2025 AND month("order_date")=9
--? how many orders this year
SELECT count(DISTINCT "order_id") FROM order_details WHERE year("order_date")=2025
--? revenue by category
SELECT sum("qty"*"price") FROM order_details NATURAL JOIN menu_items GROUP BY "category"
--? tacos sold in July
SELECT sum("qty") FROM order_details NATURAL JOIN menu_items WHERE "item_name" IN ('Taco') AND year("order_date")=2025 AND month("order_date")=7
--? price of ramen
SELECT max("price") FROM order_details NATURAL JOIN menu_items WHERE "item_name" IN ('Ramen')
--? orders by server
SELECT count(DISTINCT "order_id") FROM order_details GROUP BY "server"
--? delivery sales in 2024
SELECT sum("qty"*"price") FROM order_details NATURAL JOIN menu_items WHERE "service_type" IN ('Delivery') AND year("order_date")=2024
--? items on the menu
SELECT count(DISTINCT "item_name") FROM order_details NATURAL JOIN menu_items
--? what's the average check?
SELECT sum("qty"*"price")/count(DISTINCT "order_id") FROM order_details NATURAL JOIN menu_items
--? which dish flies out of the kitchen?
/*first*/ SELECT "item_name" FROM order_details NATURAL JOIN menu_items GROUP BY "item_name" ORDER BY sum("qty") DESC
--? what did we spend on ingredients?
SELECT sum("qty"*"food_cost") FROM order_details NATURAL JOIN menu_items
--? which waiter brings in the most?
/*first*/ SELECT "server" FROM order_details NATURAL JOIN menu_items GROUP BY "server" ORDER BY sum("qty"*"price") DESC
--? food cost as a percent of sales
/*among*/ SELECT sum("qty"*"food_cost")/sum("qty"*"price") FROM order_details NATURAL JOIN menu_items
--? Asian share of revenue
/*among*/ SELECT sum("qty"*"price") FILTER("category" IN ('Asian'))/sum("qty"*"price") FROM order_details NATURAL JOIN menu_items
--? items per order
SELECT sum("qty")/count(DISTINCT "order_id") FROM order_details
SELECT count(*)/count(DISTINCT "order_id") FROM order_details
--? monthly sales this year
SELECT sum("qty"*"price") FROM order_details NATURAL JOIN menu_items WHERE year("order_date")=2025 GROUP BY date_trunc('month',"order_date")
--? takeaway vs delivery sales
/*among*/ SELECT sum("qty"*"price") FROM order_details NATURAL JOIN menu_items WHERE "service_type" IN ('Takeaway','Delivery') GROUP BY "service_type"
--? Do we sell more tacos than burritos?
/*among*/ SELECT sum("qty") FROM order_details NATURAL JOIN menu_items WHERE "item_name" IN ('Taco','Burrito') GROUP BY "item_name"
--? top 3 dishes by revenue
SELECT "item_name" FROM order_details NATURAL JOIN menu_items GROUP BY "item_name" ORDER BY sum("qty"*"price") DESC LIMIT 3
--? cheapest dish
/*first*/ SELECT "item_name" FROM order_details NATURAL JOIN menu_items GROUP BY "item_name" ORDER BY min("price") ASC
--? sales last month >> by server
SELECT sum("qty"*"price") FROM order_details NATURAL JOIN menu_items WHERE year("order_date")=2025 AND month("order_date")=9 GROUP BY "server"
--? tacos sold in July >> and August?
SELECT sum("qty") FROM order_details NATURAL JOIN menu_items WHERE "item_name" IN ('Taco') AND year("order_date")=2025 AND month("order_date")=8
--? price of ramen >> and lasagna
SELECT max("price") FROM order_details NATURAL JOIN menu_items WHERE "item_name" IN ('Lasagna')
--? tips by server
--? average wait for a table
