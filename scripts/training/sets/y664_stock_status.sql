-- today: 2025-02-03
-- weight: 3
CREATE TABLE InventoryStatusByLocation AS SELECT 'SKU-'||(20000+k) AS "Item Number", ['Pro','Basic','Heavy Duty','Compact','Eco'][1+k%5]||' '||['Drill','Sander','Gloves','Goggles','Hose','Valve','Cable','Switch','Roller','Primer'][1+(k//5)%10]||' '||(100+k//50*100) AS "Item Description", ['Power Tools','Safety','Plumbing','Electrical','Paint'][1+(k//10)%5] AS "Product Class", pick(k,'v',['Corvex','Dunmore','Halden','Maxon','Tolliver']) AS "Preferred Vendor", ['Reno DC','Columbus DC','Savannah DC'][w] AS "Whse", chr(65+num(i,'b',0,7)::INT)||'-'||num(i,'bb',10,48) AS "Primary Bin", pick(k,'a',['C','B','A']) AS "ABC Code", 'EA' AS "UOM", CASE WHEN rnd(i,'z')<.08 THEN 0 ELSE num(i,'q',1,600) END AS "Qty On Hand", floor("Qty On Hand"*rnd(i,'c')*.3)::INT AS "Qty Committed", "Qty On Hand"-"Qty Committed" AS "Qty Available", num(i,'r',3,15)*10 AS "Reorder Pt", CASE WHEN "Qty On Hand"<"Reorder Pt" AND rnd(i,'o')<.7 THEN "Reorder Pt"*3 ELSE 0 END AS "Qty On Order", CASE WHEN "Qty On Hand"=0 THEN num(i,'bo',0,60) ELSE 0 END AS "Qty Backordered", round(2+rnd(k,'u')**2*140,2) AS "Avg Unit Cost", round("Avg Unit Cost"*(1.3+rnd(k,'lp')*.5),2) AS "List Price", round("Qty On Hand"*"Avg Unit Cost",2) AS "Ext. Value", num("Preferred Vendor",'l',7,40)+num(k,'ll',0,6) AS "Lead Time Days", CASE WHEN rnd(i,'s')<.07 THEN 0 ELSE num(i,'ss',10,2400) END AS "Units Shipped L12M", DATE '2025-01-31'-CASE WHEN "Units Shipped L12M"=0 THEN num(i,'d',370,800) ELSE num(i,'d',0,90) END::INT AS "Last Issue Date", DATE '2025-01-31'-num(i,'cc',0,300)::INT AS "Last Count Date", CASE WHEN rnd(k,'st')<.1 THEN 'Discontinued' ELSE 'Active' END AS "Item Status" FROM (SELECT k,w,k*3+w i FROM range(250) t(k),range(1,4) u(w));
--? What's our total inventory value?
SELECT sum("Ext. Value") FROM InventoryStatusByLocation
--? units on hand by warehouse
SELECT sum("Qty On Hand") FROM InventoryStatusByLocation GROUP BY "Whse"
--? How many SKUs do we carry?
SELECT count(DISTINCT "Item Number") FROM InventoryStatusByLocation
SELECT count(DISTINCT "Item Number") FROM InventoryStatusByLocation WHERE "Item Status"='Active'
--? stock value by category
SELECT sum("Ext. Value") FROM InventoryStatusByLocation GROUP BY "Product Class"
--? Average lead time by supplier
SELECT avg("Lead Time Days") FROM InventoryStatusByLocation GROUP BY "Preferred Vendor"
--? How many Pro Drill 100 are available in Reno?
SELECT "Qty Available" FROM InventoryStatusByLocation WHERE "Item Description"='Pro Drill 100' AND "Whse"='Reno DC'
--? backordered units in Columbus
SELECT sum("Qty Backordered") FROM InventoryStatusByLocation WHERE "Whse"='Columbus DC'
--? How many units do we have on order from Maxon?
SELECT sum("Qty On Order") FROM InventoryStatusByLocation WHERE "Preferred Vendor"='Maxon'
--? How many things have we run out of in Savannah?
SELECT count(*) FROM InventoryStatusByLocation WHERE "Qty On Hand"=0 AND "Whse"='Savannah DC'
--? how much cash is tied up in stuff that hasn't moved in a year
SELECT sum("Ext. Value") FROM InventoryStatusByLocation WHERE "Units Shipped L12M"=0
--? What's our best seller?
/*first*/ SELECT "Item Description" FROM InventoryStatusByLocation GROUP BY 1 ORDER BY sum("Units Shipped L12M") DESC
/*first*/ SELECT "Item Number" FROM InventoryStatusByLocation GROUP BY 1 ORDER BY sum("Units Shipped L12M") DESC
--? how many lines are running low and need topping up?
SELECT count(*) FROM InventoryStatusByLocation WHERE "Qty On Hand"<"Reorder Pt"
SELECT count(*) FROM InventoryStatusByLocation WHERE "Qty On Hand"<="Reorder Pt"
SELECT count(*) FROM InventoryStatusByLocation WHERE "Qty Available"<"Reorder Pt"
SELECT count(*) FROM InventoryStatusByLocation WHERE "Qty Available"<="Reorder Pt"
SELECT count(DISTINCT "Item Number") FROM InventoryStatusByLocation WHERE "Qty On Hand"<"Reorder Pt"
--? What share of stock value is discontinued?
/*among*/ SELECT sum("Ext. Value") FILTER("Item Status"='Discontinued')/sum("Ext. Value") FROM InventoryStatusByLocation
--? out of stock rate by warehouse
SELECT avg(("Qty On Hand"=0)::INT) FROM InventoryStatusByLocation GROUP BY "Whse"
--? percent of on-hand units already committed
/*among*/ SELECT sum("Qty Committed")/sum("Qty On Hand") FROM InventoryStatusByLocation
--? Reno vs Savannah stock value
/*among*/ SELECT sum("Ext. Value") FROM InventoryStatusByLocation WHERE "Whse"<>'Columbus DC' GROUP BY "Whse"
--? Is Corvex slower to deliver than Halden?
/*among*/ SELECT avg("Lead Time Days") FROM InventoryStatusByLocation WHERE "Preferred Vendor" IN ('Corvex','Halden') GROUP BY "Preferred Vendor"
--? units shipped, plumbing vs electrical
/*among*/ SELECT sum("Units Shipped L12M") FROM InventoryStatusByLocation WHERE "Product Class" IN ('Plumbing','Electrical') GROUP BY "Product Class"
--? Top 10 products by stock value
SELECT "Item Description" FROM InventoryStatusByLocation GROUP BY 1 ORDER BY sum("Ext. Value") DESC LIMIT 10
SELECT "Item Number" FROM InventoryStatusByLocation GROUP BY 1 ORDER BY sum("Ext. Value") DESC LIMIT 10
--? Which supplier has the most backorders?
/*first*/ SELECT "Preferred Vendor" FROM InventoryStatusByLocation GROUP BY 1 ORDER BY sum("Qty Backordered") DESC
--? What's our total inventory value? >> only safety products
SELECT sum("Ext. Value") FROM InventoryStatusByLocation WHERE "Product Class"='Safety'
--? backordered units in Columbus >> across all warehouses
SELECT sum("Qty Backordered") FROM InventoryStatusByLocation
--? units on hand by warehouse >> and on order?
SELECT sum("Qty On Order") FROM InventoryStatusByLocation GROUP BY "Whse"
--? What was our stock worth last June?
--? How many items expire next month?
