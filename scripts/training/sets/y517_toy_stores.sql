-- today: 2024-08-06
-- weight: 3
CREATE TABLE sales AS SELECT i+1 AS "Sale_No", (date '2023-01-01'+num(i,'925s0',0,date '2024-07-31'-date '2023-01-01')::int) AS "Sale_Date", num(i,'925s1',1,8) AS "Store_Key", 1+floor(rnd(i,'925s2')**1.4*10)::int AS "Item_Key", num(i,'925s3',1,6) AS "Units", 4.99+"Item_Key"*3 AS "Unit_Price", "Units"*"Unit_Price" AS "Line_Total", pick(i,'925s4',['Card','Cash','Voucher']) AS "Tender", if(rnd(i,'925s5')<.4,'Yes','No') AS "Loyalty_Member" FROM range(2800) t(i)  ORDER BY i;
CREATE TABLE items AS SELECT i+1 AS "Item_Key", ['Marbles','Play Dough','Card Deck','Foam Blaster','Jigsaw','Paint Set','Robot Dog','Chess Set','Brick Castle','Mini Drone'][i+1] AS "Item_Name", ['Games','Crafts','Games','Outdoor','Games','Crafts','Electronics','Games','Building','Electronics'][i+1] AS "Item_Category", round((8+i*3)*(.4+rnd(i,'925s6')*.3),2) AS "Item_Cost" FROM range(10) t(i)  ORDER BY i;
CREATE TABLE stores AS SELECT i+1 AS "Store_Key", ['Plaza Sol','Reforma','Centro','Las Torres','Mirador','La Paz','Galerias','Del Valle'][i+1] AS "Store_Name", ['Puebla','Monterrey','Toluca','Merida'][i%4+1] AS "Store_City", ['Downtown','Mall','Airport'][i%3+1] AS "Store_Setting" FROM range(8) t(i)  ORDER BY i;
CREATE TABLE inventory AS SELECT i%8+1 AS "Store_Key", i//8+1 AS "Item_Key", if(rnd(i,'925s8')<.1,0,num(i,'925s7',1,70)) AS "Stock_On_Hand" FROM range(80) t(i)  ORDER BY i;
--? Revenue this year
SELECT sum("Line_Total") FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE year("Sale_Date")=2024
--? Revenue this year >> by store
SELECT sum("Line_Total") FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE year("Sale_Date")=2024 GROUP BY "Store_Name"
--? Units sold last month
SELECT sum("Units") FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE (year("Sale_Date")=2024 and month("Sale_Date")=7)
--? Units sold last month >> only games
SELECT sum("Units") FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE (year("Sale_Date")=2024 and month("Sale_Date")=7) and "Item_Category"='Games'
--? sales by category
SELECT sum("Line_Total") FROM sales join items using("Item_Key") join stores using("Store_Key") GROUP BY "Item_Category"
--? How many stores do we have?
SELECT count(*) FROM stores
--? Total stock on hand
SELECT sum("Stock_On_Hand") FROM inventory
--? Puebla revenue in May
SELECT sum("Line_Total") FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE "Store_City"='Puebla' and (year("Sale_Date")=2024 and month("Sale_Date")=5)
--? How many jigsaws did we sell in 2023?
SELECT sum("Units") FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE "Item_Name"='Jigsaw' and year("Sale_Date")=2023
--? average sale value
SELECT avg("Line_Total") FROM sales join items using("Item_Key") join stores using("Store_Key")
--? stock by category
SELECT sum("Stock_On_Hand") FROM inventory join items using("Item_Key") GROUP BY "Item_Category"
--? Cash sales at Reforma
SELECT sum("Line_Total") FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE "Tender"='Cash' and "Store_Name"='Reforma'
SELECT count(*) FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE "Tender"='Cash' and "Store_Name"='Reforma'
--? What does a Robot Dog cost us?
SELECT "Item_Cost" FROM items WHERE "Item_Name"='Robot Dog'
--? How much profit have we made?
SELECT sum(("Line_Total"-"Units"*"Item_Cost")) FROM sales join items using("Item_Key") join stores using("Store_Key")
--? How much money is tied up on the shelves?
SELECT sum("Stock_On_Hand"*"Item_Cost") FROM inventory join items using("Item_Key")
--? Share of revenue from electronics
/*among*/ SELECT (SELECT sum("Line_Total") FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE ("Item_Category"='Electronics'))/(SELECT sum("Line_Total") FROM sales join items using("Item_Key") join stores using("Store_Key"))
--? What's our gross margin percent?
/*among*/ SELECT sum(("Line_Total"-"Units"*"Item_Cost"))/sum("Line_Total") FROM sales join items using("Item_Key") join stores using("Store_Key")
--? What percent of sales are to loyalty members?
/*among*/ SELECT (SELECT count(*) FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE ("Loyalty_Member"='Yes'))/(SELECT count(*) FROM sales join items using("Item_Key") join stores using("Store_Key"))
/*among*/ SELECT (SELECT sum("Line_Total") FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE ("Loyalty_Member"='Yes'))/(SELECT sum("Line_Total") FROM sales join items using("Item_Key") join stores using("Store_Key"))
--? revenue share by city
SELECT sum("Line_Total")/(select sum("Line_Total") from sales) FROM sales join items using("Item_Key") join stores using("Store_Key") GROUP BY "Store_City"
--? Monthly revenue
SELECT sum("Line_Total") FROM sales join items using("Item_Key") join stores using("Store_Key") GROUP BY date_trunc('month',"Sale_Date")
SELECT sum("Line_Total") FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE year("Sale_Date")=2024 GROUP BY date_trunc('month',"Sale_Date")
--? July revenue vs June
/*among*/ SELECT (SELECT sum("Line_Total") FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE (year("Sale_Date")=2024 and month("Sale_Date")=7)), (SELECT sum("Line_Total") FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE (year("Sale_Date")=2024 and month("Sale_Date")=6))
/*among*/ SELECT (SELECT sum("Line_Total") FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE (year("Sale_Date")=2024 and month("Sale_Date")=7))-(SELECT sum("Line_Total") FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE (year("Sale_Date")=2024 and month("Sale_Date")=6))
/*among*/ SELECT (SELECT sum("Line_Total") FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE (year("Sale_Date")=2024 and month("Sale_Date")=7))/(SELECT sum("Line_Total") FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE (year("Sale_Date")=2024 and month("Sale_Date")=6))-1
--? mall vs airport revenue
/*among*/ SELECT (SELECT sum("Line_Total") FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE "Store_Setting"='Mall'), (SELECT sum("Line_Total") FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE "Store_Setting"='Airport')
/*among*/ SELECT (SELECT sum("Line_Total") FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE "Store_Setting"='Mall')-(SELECT sum("Line_Total") FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE "Store_Setting"='Airport')
--? Did we sell more units in Q2 than Q1?
/*among*/ SELECT (SELECT sum("Units") FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE (year("Sale_Date")=2024 and quarter("Sale_Date")=2)), (SELECT sum("Units") FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE (year("Sale_Date")=2024 and quarter("Sale_Date")=1))
/*among*/ SELECT (SELECT sum("Units") FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE (year("Sale_Date")=2024 and quarter("Sale_Date")=2))-(SELECT sum("Units") FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE (year("Sale_Date")=2024 and quarter("Sale_Date")=1))
--? Top 5 products by revenue
SELECT "Item_Name" FROM sales join items using("Item_Key") join stores using("Store_Key") GROUP BY "Item_Name" ORDER BY sum("Line_Total") DESC NULLS LAST LIMIT 5
--? Top 5 products by revenue >> in Merida
SELECT "Item_Name" FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE "Store_City"='Merida' GROUP BY "Item_Name" ORDER BY sum("Line_Total") DESC NULLS LAST LIMIT 5
--? Worst store by sales this year
/*first*/ SELECT "Store_Name" FROM sales join items using("Item_Key") join stores using("Store_Key") WHERE year("Sale_Date")=2024 GROUP BY "Store_Name" ORDER BY sum("Line_Total") ASC NULLS LAST
--? Which store holds the most stock?
/*first*/ SELECT "Store_Name" FROM inventory join stores using("Store_Key") GROUP BY "Store_Name" ORDER BY sum("Stock_On_Hand") DESC NULLS LAST
--? Which category sells the most units?
/*first*/ SELECT "Item_Category" FROM sales join items using("Item_Key") join stores using("Store_Key") GROUP BY "Item_Category" ORDER BY sum("Units") DESC NULLS LAST
--? How many items were returned?
--? sales by salesperson
