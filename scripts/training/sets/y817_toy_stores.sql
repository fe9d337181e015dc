-- today: 2025-10-03
-- weight: 3
CREATE TABLE sales AS SELECT v_c0 AS "Sale_ID", v_D AS "Date", v_c2 AS "Store_ID", v_c3 AS "Product_ID", v_U AS "Units", v_Y AS "Tender", v_R AS "Net_Amount", v_C AS "COGS" FROM (SELECT i AS v_c0, DATE '2024-01-01'+num(i,'03_toy_storesD Date',0,638)::INT AS v_D, num(i,'03_toy_storesStore_ID',1,5) AS v_c2, num(i,'03_toy_storesProduct_ID',1,6) AS v_c3, num(i,'03_toy_storesU Units',1,8) AS v_U, pick(i,'03_toy_storesY Tender',['Card', 'Cash', 'Voucher']) AS v_Y, v_U*(4.5+v_c3*3) AS v_R, v_U*(2+v_c3*2) AS v_C FROM range(1,3001) t(i));
CREATE TABLE stores AS SELECT v_c0 AS "Store_ID", v_S AS "Store_Name", v_L AS "Store_Location" FROM (SELECT i AS v_c0, ['Puebla', 'Toluca', 'Merida', 'Leon', 'Cancun'][1+(i-1)%5] AS v_S, ['Downtown', 'Airport', 'Residential'][1+(i-1)%3] AS v_L FROM range(1,6) t(i));
CREATE TABLE products AS SELECT v_c0 AS "Product_ID", v_P AS "Product_Name", v_K AS "Product_Category", v_Z AS "Product_Price" FROM (SELECT i AS v_c0, ['Yo-yo', 'Kite', 'Chess', 'Crayon Box', 'Dominoes', 'Robot'][1+(i-1)%6] AS v_P, ['Toys', 'Outdoors', 'Games', 'Art & Crafts', 'Games', 'Toys'][1+(i-1)%6] AS v_K, 4.5+i*3 AS v_Z FROM range(1,7) t(i));
--? sales last month
SELECT sum("Net_Amount") FROM sales WHERE year("Date")=2025 AND month("Date")=9
--? units by category
SELECT sum("Units") FROM sales NATURAL JOIN products GROUP BY "Product_Category"
--? Puebla revenue this year
SELECT sum("Net_Amount") FROM sales NATURAL JOIN stores WHERE "Store_Name" IN ('Puebla') AND year("Date")=2025
--? how many kites did we sell in March
SELECT sum("Units") FROM sales NATURAL JOIN products WHERE "Product_Name" IN ('Kite') AND year("Date")=2025 AND month("Date")=3
--? price of the robot
SELECT max("Product_Price") FROM sales NATURAL JOIN products WHERE "Product_Name" IN ('Robot')
--? sales by store
SELECT sum("Net_Amount") FROM sales NATURAL JOIN stores GROUP BY "Store_Name"
--? cash transactions count
SELECT count(*) FROM sales WHERE "Tender" IN ('Cash')
--? average sale
SELECT avg("Net_Amount") FROM sales
--? what did we clear after costs?
SELECT sum("Net_Amount"-"COGS") FROM sales
--? takings at the airport
SELECT sum("Net_Amount") FROM sales NATURAL JOIN stores WHERE "Store_Location" IN ('Airport')
--? what's our slowest mover?
/*first*/ SELECT "Product_Name" FROM sales NATURAL JOIN products GROUP BY "Product_Name" ORDER BY sum("Units") ASC
--? which shop is busiest?
/*first*/ SELECT "Store_Name" FROM sales NATURAL JOIN stores GROUP BY "Store_Name" ORDER BY count(*) DESC
/*first*/ SELECT "Store_Name" FROM sales NATURAL JOIN stores GROUP BY "Store_Name" ORDER BY sum("Net_Amount") DESC
--? gross margin percent
/*among*/ SELECT sum("Net_Amount"-"COGS")/sum("Net_Amount") FROM sales
--? games share of sales
/*among*/ SELECT sum("Net_Amount") FILTER("Product_Category" IN ('Games'))/sum("Net_Amount") FROM sales NATURAL JOIN products
--? what share of transactions are by card
/*among*/ SELECT avg(("Tender" IN ('Card'))::INT) FROM sales
--? monthly sales this year
SELECT sum("Net_Amount") FROM sales WHERE year("Date")=2025 GROUP BY date_trunc('month',"Date")
--? August vs September revenue
/*among*/ SELECT sum("Net_Amount") FROM sales WHERE year("Date")=2025 AND month("Date") IN (8,9) GROUP BY date_trunc('month',"Date")
--? Did Leon sell more units than Merida?
/*among*/ SELECT sum("Units") FROM sales NATURAL JOIN stores WHERE "Store_Name" IN ('Leon','Merida') GROUP BY "Store_Name"
--? top 3 products by revenue
SELECT "Product_Name" FROM sales NATURAL JOIN products GROUP BY "Product_Name" ORDER BY sum("Net_Amount") DESC LIMIT 3
--? most profitable category
/*first*/ SELECT "Product_Category" FROM sales NATURAL JOIN products GROUP BY "Product_Category" ORDER BY sum("Net_Amount"-"COGS") DESC
--? sales last month >> by store
SELECT sum("Net_Amount") FROM sales NATURAL JOIN stores WHERE year("Date")=2025 AND month("Date")=9 GROUP BY "Store_Name"
--? Puebla revenue this year >> and Toluca
SELECT sum("Net_Amount") FROM sales NATURAL JOIN stores WHERE "Store_Name" IN ('Toluca') AND year("Date")=2025
--? sales by store >> 2024 only
SELECT sum("Net_Amount") FROM sales NATURAL JOIN stores WHERE year("Date")=2024 GROUP BY "Store_Name"
--? how much stock is left?
--? sales by cashier
