-- today: 2025-02-17
-- weight: 3
-- offers: false
CREATE TABLE _p AS SELECT i,1+i%18 p FROM range(360) t(i);
CREATE TABLE stock_list AS SELECT 'SKU'||(10000+i) "SKU", ['Valley','Sunny','Oakfield','Prime','Harvest'][1+(i//18)%5]||' '||['Milk','Yogurt','Cheddar','Apples','Spinach','Tomatoes','Bagels','Rye Bread','Muffins','Orange Juice','Cola','Iced Tea','Rice','Pasta','Olive Oil','Peas','Ice Cream','Pizza'][p]||' '||['Mini','Regular','Large','Family'][1+i//90] "Product Description", ['Dairy','Produce','Bakery','Beverages','Pantry','Frozen'][(p+2)//3] "Category", pick(i,'s',['Metro Foods','Greenline','Atlas Wholesale','Coastal Supply','Baxter Bros']) "Vendor", 'A'||((p+2)//3)||'-'||num(i,'b',10,40) "Bin", CASE WHEN rnd(i,'st')<0.08 THEN 'Discontinued' ELSE 'Active' END "Item Status", CASE WHEN rnd(i,'z')<0.07 THEN 0 ELSE num(i,'q',3,260) END "Qty On Hand", num(i,'r',2,10)*5 "Reorder Point", CASE WHEN "Item Status"='Active' AND "Qty On Hand"<"Reorder Point" AND rnd(i,'oo')<0.7 THEN num(i,'o',4,12)*12 ELSE 0 END "Qty On Order", round(0.6+rnd(i,'c')*7,2) "Unit Cost", round("Unit Cost"*(1.2+rnd(i,'m')*0.6),2) "Shelf Price", round("Qty On Hand"*"Unit Cost",2) "Stock Value", CASE WHEN rnd(i,'u0')<0.05 THEN 0 ELSE num(i,'u',4,600) END "Units Sold This Month", CASE WHEN rnd(i,'u1')<0.03 THEN 0 ELSE ("Units Sold This Month"*(1.4+rnd(i,'u2')))::INT+num(i,'u3',0,20) END "Units Sold Last Month", num(i,'l',1,14) "Lead Time (days)", DATE '2025-02-15'-num(i,'d',0,CASE WHEN p<10 THEN 12 ELSE 90 END)::INT "Last Received", "Last Received"+(CASE WHEN p<10 THEN num(i,'e',8,35) ELSE num(i,'e',120,500) END)::INT "Best Before", CASE WHEN rnd(i,'g')<0.22 THEN 'Y' ELSE 'N' END "Organic" FROM _p;
--? stock value by category
SELECT sum("Stock Value") FROM stock_list GROUP BY Category
--? How many active products do we have?
SELECT count(*) FROM stock_list WHERE "Item Status"='Active'
--? dairy units on hand
SELECT sum("Qty On Hand") FROM stock_list WHERE Category='Dairy'
--? Average lead time by vendor
SELECT avg("Lead Time (days)") FROM stock_list GROUP BY Vendor
--? How many units did we sell last month?
SELECT sum("Units Sold Last Month") FROM stock_list
--? how many units are on order from Metro Foods
SELECT sum("Qty On Order") FROM stock_list WHERE Vendor='Metro Foods'
--? average price of frozen items
SELECT avg("Shelf Price") FROM stock_list WHERE Category='Frozen'
--? How many lines are sold out?
SELECT count(*) FROM stock_list WHERE "Qty On Hand"=0
SELECT count(*) FROM stock_list WHERE "Qty On Hand"=0 AND "Item Status"='Active'
--? how many products are running low
SELECT count(*) FROM stock_list WHERE "Qty On Hand"<"Reorder Point"
SELECT count(*) FROM stock_list WHERE "Qty On Hand"<="Reorder Point"
SELECT count(*) FROM stock_list WHERE "Qty On Hand"<"Reorder Point" AND "Item Status"='Active'
SELECT count(*) FROM stock_list WHERE "Qty On Hand"<="Reorder Point" AND "Item Status"='Active'
--? How many products have expired?
SELECT count(*) FROM stock_list WHERE "Best Before"<'2025-02-17'
SELECT count(*) FROM stock_list WHERE "Best Before"<='2025-02-17'
SELECT count(*) FROM stock_list WHERE "Best Before"<'2025-02-17' AND "Qty On Hand">0
--? Which supplier is slowest to deliver?
/*first*/ SELECT Vendor FROM stock_list GROUP BY 1 ORDER BY avg("Lead Time (days)") DESC
--? How much cash is tied up in delisted lines?
SELECT sum("Stock Value") FROM stock_list WHERE "Item Status"='Discontinued'
--? What percent of our range is organic?
/*among*/ SELECT avg((Organic='Y')::INT) FROM stock_list
/*among*/ SELECT avg((Organic='Y')::INT) FROM stock_list WHERE "Item Status"='Active'
--? Greenline's share of stock value
/*among*/ SELECT sum("Stock Value") FILTER(Vendor='Greenline')/sum("Stock Value") FROM stock_list
--? share of products discontinued by category
SELECT avg(("Item Status"='Discontinued')::INT) FROM stock_list GROUP BY Category
--? units sold this month vs last month
/*among*/ SELECT sum("Units Sold This Month"),sum("Units Sold Last Month") FROM stock_list
--? Are organic products more expensive?
/*among*/ SELECT avg("Shelf Price") FROM stock_list GROUP BY Organic
--? bakery vs produce stock value
/*among*/ SELECT sum("Stock Value") FROM stock_list WHERE Category IN ('Bakery','Produce') GROUP BY Category
--? top 5 sellers last month
SELECT "Product Description" FROM stock_list ORDER BY "Units Sold Last Month" DESC LIMIT 5
SELECT SKU FROM stock_list ORDER BY "Units Sold Last Month" DESC LIMIT 5
SELECT "Product Description" FROM stock_list ORDER BY "Units Sold Last Month"*"Shelf Price" DESC LIMIT 5
--? Which vendor supplies the most products?
/*first*/ SELECT Vendor FROM stock_list GROUP BY 1 ORDER BY count(*) DESC
--? stock value by category >> and the total?
SELECT sum("Stock Value") FROM stock_list
--? dairy units on hand >> beverages?
SELECT sum("Qty On Hand") FROM stock_list WHERE Category='Beverages'
--? How many units did we sell last month? >> by vendor
SELECT sum("Units Sold Last Month") FROM stock_list GROUP BY Vendor
--? How many units did we sell last summer?
--? How much do we owe Atlas Wholesale?
