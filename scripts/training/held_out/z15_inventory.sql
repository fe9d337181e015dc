-- today: 2025-02-03
CREATE TABLE suppliers AS FROM (VALUES ('S1','Hartley Supply','USA',7,4.5),('S2','Ningbo Trading','China',42,3.8),('S3','Keller GmbH','Germany',21,4.8),('S4','Monterrey Parts','Mexico',12,4.1),('S5','Maple Industrial','Canada',10,3.5),('S6','Lakeshore Goods','USA',5,4.2)) t(Supplier_ID,Supplier_Name,Country,Lead_Time_Days,Rating);
CREATE TABLE inventory AS SELECT 'SKU-'||(1000+i) AS SKU, ['Basic','Pro','Compact','Heavy Duty','Classic'][1+i//16]||' '||['Drill','Hammer','Wrench','Saw','Hose','Rake','Shovel','Sprinkler','Bulb','Switch','Cable','Socket','Faucet','Valve','Pipe','Drain'][1+i%16] AS Item_Name, ['Tools','Garden','Electrical','Plumbing'][1+(i%16)//4] AS Category, pick(i,'s',['S1','S2','S3','S4','S5','S6']) AS Supplier_ID, w AS Warehouse, CASE WHEN rnd(i||w,'z')<0.07 THEN 0 ELSE num(i||w,'q',5,600) END AS Qty_On_Hand, num(i,'r',4,12)*10 AS Reorder_Level, num(i,'c',200,7000)/100 AS Unit_Cost, round(Unit_Cost*(1.3+0.6*rnd(i,'p')),2) AS Selling_Price, round(Qty_On_Hand*Unit_Cost,2) AS Stock_Value, CASE WHEN Qty_On_Hand=0 THEN 'Out of Stock' WHEN Qty_On_Hand<Reorder_Level THEN 'Low Stock' ELSE 'In Stock' END AS Stock_Status FROM range(80) t(i), (VALUES ('Atlanta'),('Fresno'),('Toledo')) u(w) ORDER BY 1,5;
CREATE TABLE purchase_orders AS SELECT 'PO'||(7000+j) AS PO_Number, DATE '2024-01-01'+num(j,'d',0,396)::INT AS Order_Date, pick(j,'s',['S1','S2','S3','S4','S5','S6']) AS Supplier_ID, pick(j,'b',['Gail Moss','Henry Ito','Irene Paz']) AS Buyer, num(j,'q',2,60)*10 AS Units_Ordered, round(Units_Ordered*(8+40*rnd(j,'a')),2) AS PO_Amount, CASE WHEN Order_Date>'2025-01-05' THEN 'Open' WHEN rnd(j,'x')<0.05 THEN 'Cancelled' ELSE 'Received' END AS PO_Status FROM range(700) t(j);
--? Total stock value by warehouse
SELECT sum(Stock_Value) FROM inventory GROUP BY Warehouse
--? How many units do we have in Fresno?
SELECT sum(Qty_On_Hand) FROM inventory WHERE Warehouse='Fresno'
--? how many purchase orders did we place last month?
SELECT count(*) FROM purchase_orders WHERE Order_Date>='2025-01-01'
--? average selling price by category
SELECT avg(Selling_Price) FROM inventory GROUP BY Category
--? How many items are low on stock in Toledo?
SELECT count(*) FROM inventory WHERE Warehouse='Toledo' AND Stock_Status='Low Stock'
SELECT count(*) FROM inventory WHERE Warehouse='Toledo' AND Stock_Status<>'In Stock'
--? Value of open purchase orders
SELECT sum(PO_Amount) FROM purchase_orders WHERE PO_Status='Open'
--? How many SKUs do we carry?
SELECT count(DISTINCT SKU) FROM inventory
--? How much money is sitting on our shelves?
SELECT sum(Stock_Value) FROM inventory
--? what have we run out of in Atlanta?
SELECT Item_Name FROM inventory WHERE Warehouse='Atlanta' AND Qty_On_Hand=0
SELECT SKU FROM inventory WHERE Warehouse='Atlanta' AND Qty_On_Hand=0
--? Which vendor is slowest to deliver?
/*first*/ SELECT Supplier_Name FROM suppliers ORDER BY Lead_Time_Days DESC
--? How many Pro Drills have we got left?
SELECT sum(Qty_On_Hand) FROM inventory WHERE Item_Name='Pro Drill'
--? what did we spend with Keller last year?
SELECT sum(PO_Amount) FROM purchase_orders WHERE Supplier_ID='S3' AND year(Order_Date)=2024
SELECT sum(PO_Amount) FROM purchase_orders WHERE Supplier_ID='S3' AND year(Order_Date)=2024 AND PO_Status<>'Cancelled'
--? What percent of purchase orders get cancelled?
/*among*/ SELECT avg((PO_Status='Cancelled')::INT) FROM purchase_orders
/*among*/ SELECT avg((PO_Status='Cancelled')::INT) FROM purchase_orders WHERE PO_Status<>'Open'
--? What share of stock value is tools?
/*among*/ SELECT sum(Stock_Value) FILTER (Category='Tools')/sum(Stock_Value) FROM inventory
--? out of stock rate by warehouse
SELECT avg((Qty_On_Hand=0)::INT) FROM inventory GROUP BY Warehouse
--? purchase spend by month in 2024
SELECT sum(PO_Amount) FROM purchase_orders WHERE year(Order_Date)=2024 GROUP BY month(Order_Date)
SELECT sum(PO_Amount) FROM purchase_orders WHERE year(Order_Date)=2024 AND PO_Status<>'Cancelled' GROUP BY month(Order_Date)
--? garden vs plumbing stock value
/*among*/ SELECT sum(Stock_Value) FROM inventory WHERE Category IN ('Garden','Plumbing') GROUP BY Category
--? Did Gail place more orders than Henry?
/*among*/ SELECT count(*) FROM purchase_orders WHERE Buyer<>'Irene Paz' GROUP BY Buyer
/*among*/ SELECT count(*) FROM purchase_orders WHERE Buyer<>'Irene Paz' AND PO_Status<>'Cancelled' GROUP BY Buyer
--? Top 5 items by stock value
SELECT Item_Name, sum(Stock_Value) FROM inventory GROUP BY 1 ORDER BY 2 DESC LIMIT 5
SELECT SKU, sum(Stock_Value) FROM inventory GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? Which supplier has the best rating?
/*first*/ SELECT Supplier_Name FROM suppliers ORDER BY Rating DESC
--? How many units do we have in Fresno? >> by category
SELECT sum(Qty_On_Hand) FROM inventory WHERE Warehouse='Fresno' GROUP BY Category
--? Total stock value by warehouse >> electrical only
SELECT sum(Stock_Value) FROM inventory WHERE Category='Electrical' GROUP BY Warehouse
--? how many purchase orders did we place last month? >> and in November?
SELECT count(*) FROM purchase_orders WHERE year(Order_Date)=2024 AND month(Order_Date)=11
SELECT count(*) FROM purchase_orders WHERE year(Order_Date)=2024 AND month(Order_Date)=11 AND PO_Status<>'Cancelled'
--? How many hammers did we sell last month?
--? Which items expire this year?
