-- today: 2025-10-03
-- weight: 3
CREATE TABLE Transactions AS SELECT v_c0 AS "transaction_id", v_D AS "transaction_date", v_H AS "hour_of_day", v_L AS "store_location", v_P AS "product_type", v_K AS "product_category", v_Q AS "transaction_qty", v_U AS "unit_price", v_R AS "line_total", v_Y AS "loyalty_member" FROM (SELECT i AS v_c0, DATE '2024-01-01'+num(i,'11_coffee_shopD transaction_date',0,638)::INT AS v_D, num(i,'11_coffee_shopH hour_of_day',7,19) AS v_H, pick(i,'11_coffee_shopL store_location',['Astoria', 'Harlem', 'Tribeca']) AS v_L, pick(i,'11_coffee_shopP product_type',['Latte', 'Espresso', 'Chai', 'Scone', 'Croissant']) AS v_P, if(v_P='Chai','Tea',if(v_P IN ('Latte','Espresso'),'Coffee','Bakery')) AS v_K, num(i,'11_coffee_shopQ transaction_qty',1,4) AS v_Q, if(v_K='Coffee',3.75,if(v_K='Tea',3,3.25)) AS v_U, v_Q*v_U AS v_R, if(rnd(i,'11_coffee_shopY loyalty_member')<.4,'Yes','No') AS v_Y FROM range(1,3001) t(i));
--? revenue last month
SELECT sum("line_total") FROM Transactions WHERE year("transaction_date")=2025 AND month("transaction_date")=9
--? sales by location
SELECT sum("line_total") FROM Transactions GROUP BY "store_location"
--? lattes sold this year
SELECT sum("transaction_qty") FROM Transactions WHERE "product_type" IN ('Latte') AND year("transaction_date")=2025
--? bakery sales in Harlem
SELECT sum("line_total") FROM Transactions WHERE "product_category" IN ('Bakery') AND "store_location" IN ('Harlem')
--? transactions by hour
SELECT count(*) FROM Transactions GROUP BY "hour_of_day"
--? average transaction value
SELECT avg("line_total") FROM Transactions
--? units by category in June
SELECT sum("transaction_qty") FROM Transactions WHERE year("transaction_date")=2025 AND month("transaction_date")=6 GROUP BY "product_category"
--? price of a scone
SELECT max("unit_price") FROM Transactions WHERE "product_type" IN ('Scone')
--? when's our rush hour?
/*first*/ SELECT "hour_of_day" FROM Transactions GROUP BY "hour_of_day" ORDER BY count(*) DESC
--? how much did the tills take in 2024?
SELECT sum("line_total") FROM Transactions WHERE year("transaction_date")=2024
--? what do we charge for chai?
SELECT max("unit_price") FROM Transactions WHERE "product_type" IN ('Chai')
--? which branch is quietest?
/*first*/ SELECT "store_location" FROM Transactions GROUP BY "store_location" ORDER BY count(*) ASC
/*first*/ SELECT "store_location" FROM Transactions GROUP BY "store_location" ORDER BY sum("line_total") ASC
--? coffee share of revenue
/*among*/ SELECT sum("line_total") FILTER("product_category" IN ('Coffee'))/sum("line_total") FROM Transactions
--? percent of transactions by loyalty members
/*among*/ SELECT avg(("loyalty_member" IN ('Yes'))::INT) FROM Transactions
--? Astoria's share of sales
/*among*/ SELECT sum("line_total") FILTER("store_location" IN ('Astoria'))/sum("line_total") FROM Transactions
--? monthly revenue this year
SELECT sum("line_total") FROM Transactions WHERE year("transaction_date")=2025 GROUP BY date_trunc('month',"transaction_date")
--? tea vs coffee sales
/*among*/ SELECT sum("line_total") FROM Transactions WHERE "product_category" IN ('Tea','Coffee') GROUP BY "product_category"
--? Was September better than August?
/*among*/ SELECT sum("line_total") FROM Transactions WHERE year("transaction_date")=2025 AND month("transaction_date") IN (8,9) GROUP BY date_trunc('month',"transaction_date")
--? top 3 products by revenue
SELECT "product_type" FROM Transactions GROUP BY "product_type" ORDER BY sum("line_total") DESC LIMIT 3
--? best day of the week for sales
/*first*/ SELECT dayname("transaction_date") FROM Transactions GROUP BY dayname("transaction_date") ORDER BY sum("line_total") DESC
--? revenue last month >> just Tribeca
SELECT sum("line_total") FROM Transactions WHERE year("transaction_date")=2025 AND month("transaction_date")=9 AND "store_location" IN ('Tribeca')
--? lattes sold this year >> by store
SELECT sum("transaction_qty") FROM Transactions WHERE "product_type" IN ('Latte') AND year("transaction_date")=2025 GROUP BY "store_location"
--? average transaction value >> for loyalty members
SELECT avg("line_total") FROM Transactions WHERE "loyalty_member" IN ('Yes')
--? profit last month
--? sales by barista
