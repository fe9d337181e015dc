-- today: 2025-04-02
-- weight: 3
CREATE TABLE StockOnHand AS SELECT 'HW-'||(100+i) AS "Product Code", pick(i,'05_stock_list1',['Standard', 'Heavy duty', 'Compact'])||' item '||i AS "Product Description", pick(i,'05_stock_list2',['Fasteners', 'Paint', 'Plumbing', 'Electrical', 'Garden']) AS "Product Group", pick(i,'05_stock_list3',['Auckland', 'Hamilton', 'Nelson']) AS "Warehouse", pick(i,'05_stock_list4',['Kauri Trade', 'Tasman Supply', 'Orbit Imports', 'Rimu Ltd']) AS "Default Supplier", greatest(0,num(i,'05_stock_listn5',-40,400)::INT) AS "Qty On Hand", "Qty On Hand"*num(i,'05_stock_listn6',0,30)::INT//100 AS "Allocated", "Qty On Hand"-"Allocated" AS "Available Qty", greatest(0,num(i,'05_stock_listn8',-200,120)::INT) AS "On Purchase", num(i,'05_stock_listn9',10,60)::INT AS "Min Stock Alert", num(i,'05_stock_listn10',150,8000)::INT/100 AS "Avg Land Cost", round("Avg Land Cost"*(1.3+rnd(i,'05_stock_listr11')),2) AS "Default Sell Price", round("Qty On Hand"*"Avg Land Cost",2) AS "Total Cost", num(i,'05_stock_listn13',0,300)::INT AS "Days Since Last Sale", if(rnd(i,'05_stock_listr14')<.1,'Yes','No') AS "Obsolete" FROM range(1,421) t(i);
--? total stock value
SELECT sum("Total Cost") FROM StockOnHand
--? How many products do we carry?
SELECT count(*) FROM StockOnHand
SELECT count(*) FROM StockOnHand WHERE "Obsolete"='No'
--? units on hand by warehouse
SELECT sum("Qty On Hand") FROM StockOnHand GROUP BY "Warehouse"
--? average selling price for paint
SELECT avg("Default Sell Price") FROM StockOnHand WHERE "Product Group"='Paint'
--? how many obsolete items
SELECT count(*) FROM StockOnHand WHERE "Obsolete"='Yes'
--? How many HW-215 do we have?
SELECT sum("Qty On Hand") FROM StockOnHand WHERE "Product Code"='HW-215'
SELECT sum("Available Qty") FROM StockOnHand WHERE "Product Code"='HW-215'
--? stock value by category
SELECT sum("Total Cost") FROM StockOnHand GROUP BY "Product Group"
--? units allocated in Nelson
SELECT sum("Allocated") FROM StockOnHand WHERE "Warehouse"='Nelson'
--? How many lines have we run out of?
SELECT count(*) FROM StockOnHand WHERE "Qty On Hand"=0
--? how many things need reordering
SELECT count(*) FROM StockOnHand WHERE "Qty On Hand"<"Min Stock Alert"
SELECT count(*) FROM StockOnHand WHERE "Qty On Hand"<="Min Stock Alert"
SELECT count(*) FROM StockOnHand WHERE "Available Qty"<"Min Stock Alert"
SELECT count(*) FROM StockOnHand WHERE "Available Qty"<="Min Stock Alert"
--? How many units are on their way to us?
SELECT sum("On Purchase") FROM StockOnHand
--? what would it all fetch at retail
SELECT sum("Qty On Hand"*"Default Sell Price") FROM StockOnHand
--? percent of products out of stock
/*among*/ SELECT count(*)  FILTER(WHERE "Qty On Hand"=0)/count(*) FROM StockOnHand
--? Auckland's share of inventory value
/*among*/ SELECT sum("Total Cost")  FILTER(WHERE "Warehouse"='Auckland')/sum("Total Cost") FROM StockOnHand
--? what share of units is allocated
SELECT sum("Allocated")/sum("Qty On Hand") FROM StockOnHand
--? Hamilton vs Nelson stock value
/*among*/ SELECT sum("Total Cost")  FILTER(WHERE "Warehouse"='Hamilton'),sum("Total Cost")  FILTER(WHERE "Warehouse"='Nelson') FROM StockOnHand
/*among*/ SELECT sum("Total Cost")  FILTER(WHERE "Warehouse"='Hamilton')-sum("Total Cost")  FILTER(WHERE "Warehouse"='Nelson') FROM StockOnHand
/*among*/ SELECT sum("Total Cost")  FILTER(WHERE "Warehouse"='Hamilton')/sum("Total Cost")  FILTER(WHERE "Warehouse"='Nelson')-1 FROM StockOnHand
--? Do we hold more units of paint than plumbing?
/*among*/ SELECT sum("Qty On Hand")  FILTER(WHERE "Product Group"='Paint'),sum("Qty On Hand")  FILTER(WHERE "Product Group"='Plumbing') FROM StockOnHand
/*among*/ SELECT sum("Qty On Hand")  FILTER(WHERE "Product Group"='Paint')-sum("Qty On Hand")  FILTER(WHERE "Product Group"='Plumbing') FROM StockOnHand
/*among*/ SELECT sum("Qty On Hand")  FILTER(WHERE "Product Group"='Paint')/sum("Qty On Hand")  FILTER(WHERE "Product Group"='Plumbing')-1 FROM StockOnHand
--? average cost garden vs electrical
/*among*/ SELECT avg("Avg Land Cost")  FILTER(WHERE "Product Group"='Garden'),avg("Avg Land Cost")  FILTER(WHERE "Product Group"='Electrical') FROM StockOnHand
/*among*/ SELECT avg("Avg Land Cost")  FILTER(WHERE "Product Group"='Garden')-avg("Avg Land Cost")  FILTER(WHERE "Product Group"='Electrical') FROM StockOnHand
/*among*/ SELECT avg("Avg Land Cost")  FILTER(WHERE "Product Group"='Garden')/avg("Avg Land Cost")  FILTER(WHERE "Product Group"='Electrical')-1 FROM StockOnHand
--? top 5 product codes by stock value
SELECT "Product Code" FROM StockOnHand GROUP BY "Product Code" ORDER BY sum("Total Cost") DESC LIMIT 5
--? Which vendor supplies the most products?
/*first*/ SELECT "Default Supplier" FROM StockOnHand GROUP BY "Default Supplier" ORDER BY count(*) DESC
--? total stock value >> just obsolete items
SELECT sum("Total Cost") FROM StockOnHand WHERE "Obsolete"='Yes'
--? average selling price for paint >> and garden?
SELECT avg("Default Sell Price") FROM StockOnHand WHERE "Product Group"='Garden'
--? how many obsolete items >> by supplier
SELECT count(*) FROM StockOnHand WHERE "Obsolete"='Yes' GROUP BY "Default Supplier"
--? What was stock worth last June?
--? how many products expire next month
