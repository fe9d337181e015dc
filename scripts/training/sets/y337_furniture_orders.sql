-- today: 2025-01-08
-- weight: 3
-- offers: false
CREATE TABLE home_store_sales AS SELECT 'SO-'||(41000+o) AS "Order No", DATE '2022-01-01'+floor((o/1300)**0.85*1095)::INT AS "Order Date", "Order Date"+num(o,'sh',1,7)::INT AS "Dispatch Date", pick(o,'m',['Ground','Two-Day','Overnight']) AS "Shipping Method", ['Ana','Ben','Carla','Dev','Erin','Felix','Gina','Hugo'][c%8+1]||' '||['Moss','Patel','Reyes','Stone','Tran','Ward','Young','Klein','Ortiz','Bell'][c//8+1] AS "Customer", pick(c,'s',['Household','Business','Education']) AS "Customer Type", ['California','Oregon','Texas','Florida','New York','Vermont','Ohio','Illinois'][s] AS "State", ['West','South','East','Midwest'][(s+1)//2] AS "Sales Region", ['Furniture','Lighting','Storage'][(p+2)//3] AS "Category", ['Oak Desk','Task Chair','Sofa Bed','Floor Lamp','Desk Lamp','Pendant Light','Bookcase','File Cabinet','Wall Shelf'][p] AS "Product", num(i,'q',1,6) AS "Qty", [420,185,640,95,38,120,160,210,29][p] AS "List Price", pick(i,'di',[0,0,0.1,0.2,0.4]) AS "Discount", round("Qty"*"List Price"*(1-"Discount"),2) AS "Sales Amount", round("Sales Amount"-"Qty"*"List Price"*(0.55+p%4*0.06),2) AS "Profit", CASE WHEN rnd(o,'r')<0.08 THEN 'Yes' ELSE 'No' END AS "Returned" FROM (SELECT i,num(i,'o',1,1300) o,num(o,'c',0,79) c,pick(c,'st',[1,3,5,4,8,7,2,6]) s,num(i,'p',1,9) p FROM range(2400) t(i)) ORDER BY o;
--? What are our total sales?
SELECT sum("Sales Amount") FROM home_store_sales
--? Profit by region
SELECT sum("Profit") FROM home_store_sales GROUP BY "Sales Region"
--? how many orders did we get last month
SELECT count(DISTINCT "Order No") FROM home_store_sales WHERE (year("Order Date")=2024 AND month("Order Date")=12)
--? Furniture sales in 2024
SELECT sum("Sales Amount") FROM home_store_sales WHERE year("Order Date")=2024 AND "Category"='Furniture'
--? units sold by product
SELECT sum("Qty") FROM home_store_sales GROUP BY "Product"
--? How many customers do we have in Texas?
SELECT count(DISTINCT "Customer") FROM home_store_sales WHERE "State"='Texas'
--? average discount by category
SELECT avg("Discount") FROM home_store_sales GROUP BY "Category"
--? Sales by customer type last year
SELECT sum("Sales Amount") FROM home_store_sales WHERE year("Order Date")=2024 GROUP BY "Customer Type"
--? How many desk lamps did we sell in November?
SELECT sum("Qty") FROM home_store_sales WHERE (year("Order Date")=2024 AND month("Order Date")=11) AND "Product"='Desk Lamp'
--? Profit in California for 2023
SELECT sum("Profit") FROM home_store_sales WHERE year("Order Date")=2023 AND "State"='California'
--? orders by shipping method
SELECT count(DISTINCT "Order No") FROM home_store_sales GROUP BY "Shipping Method"
--? What was our top line last year?
SELECT sum("Sales Amount") FROM home_store_sales WHERE year("Order Date")=2024
--? How long do we take to get orders out the door?
SELECT avg("Dispatch Date"-"Order Date") FROM home_store_sales
SELECT avg("Dispatch Date"-"Order Date") FROM (SELECT DISTINCT "Order No","Order Date","Dispatch Date" FROM home_store_sales)
--? What's our profit margin?
SELECT sum("Profit")/sum("Sales Amount") FROM home_store_sales
--? What share of sales comes from the West?
/*among*/ SELECT sum("Sales Amount") FILTER (WHERE "Sales Region"='West')/sum("Sales Amount") FROM home_store_sales
--? return rate by category
SELECT avg(CASE WHEN "Returned"='Yes' THEN 1 ELSE 0 END) FROM home_store_sales GROUP BY "Category"
SELECT count(DISTINCT "Order No") FILTER (WHERE "Returned"='Yes')/count(DISTINCT "Order No") FROM home_store_sales GROUP BY "Category"
--? Average order value in 2024
SELECT sum("Sales Amount")/count(DISTINCT "Order No") FROM home_store_sales WHERE year("Order Date")=2024
--? Monthly sales for 2024
SELECT sum("Sales Amount") FROM home_store_sales WHERE year("Order Date")=2024 GROUP BY date_trunc('month',"Order Date")
--? How much did sales grow from 2023 to 2024?
/*among*/ SELECT (SELECT sum("Sales Amount") FROM home_store_sales WHERE year("Order Date")=2024), (SELECT sum("Sales Amount") FROM home_store_sales WHERE year("Order Date")=2023)
/*among*/ SELECT (SELECT sum("Sales Amount") FROM home_store_sales WHERE year("Order Date")=2024)-(SELECT sum("Sales Amount") FROM home_store_sales WHERE year("Order Date")=2023)
/*among*/ SELECT (SELECT sum("Sales Amount") FROM home_store_sales WHERE year("Order Date")=2024)/(SELECT sum("Sales Amount") FROM home_store_sales WHERE year("Order Date")=2023)-1
--? East vs West profit
/*among*/ SELECT (SELECT sum("Profit") FROM home_store_sales WHERE "Sales Region"='East'), (SELECT sum("Profit") FROM home_store_sales WHERE "Sales Region"='West')
--? Was Q4 profit higher than Q3 last year?
/*among*/ SELECT (SELECT sum("Profit") FROM home_store_sales WHERE (year("Order Date")=2024 AND quarter("Order Date")=4)), (SELECT sum("Profit") FROM home_store_sales WHERE (year("Order Date")=2024 AND quarter("Order Date")=3))
/*among*/ SELECT (SELECT sum("Profit") FROM home_store_sales WHERE (year("Order Date")=2024 AND quarter("Order Date")=4))-(SELECT sum("Profit") FROM home_store_sales WHERE (year("Order Date")=2024 AND quarter("Order Date")=3))
/*among*/ SELECT (SELECT sum("Profit") FROM home_store_sales WHERE (year("Order Date")=2024 AND quarter("Order Date")=4))/(SELECT sum("Profit") FROM home_store_sales WHERE (year("Order Date")=2024 AND quarter("Order Date")=3))-1
--? Top 5 customers by sales
SELECT "Customer" FROM home_store_sales GROUP BY "Customer" ORDER BY sum("Sales Amount") DESC NULLS LAST LIMIT 5
--? Which product makes the most profit?
/*first*/ SELECT "Product" FROM home_store_sales GROUP BY "Product" ORDER BY sum("Profit") DESC NULLS LAST
--? Which state has the lowest sales?
/*first*/ SELECT "State" FROM home_store_sales GROUP BY "State" ORDER BY sum("Sales Amount") ASC NULLS LAST
--? top 3 products by units in 2024
SELECT "Product" FROM home_store_sales WHERE year("Order Date")=2024 GROUP BY "Product" ORDER BY sum("Qty") DESC NULLS LAST LIMIT 3
--? Furniture sales in 2024 >> and lighting?
SELECT sum("Sales Amount") FROM home_store_sales WHERE year("Order Date")=2024 AND "Category"='Lighting'
--? Profit by region >> just 2024
SELECT sum("Profit") FROM home_store_sales WHERE year("Order Date")=2024 GROUP BY "Sales Region"
--? Top 5 customers by sales >> by profit instead
SELECT "Customer" FROM home_store_sales GROUP BY "Customer" ORDER BY sum("Profit") DESC NULLS LAST LIMIT 5
--? Which sales rep sold the most?
--? What did we spend on shipping last year?
