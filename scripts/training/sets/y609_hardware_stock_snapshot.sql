-- today: 2025-06-17
-- weight: 3
CREATE TABLE _p AS SELECT k, k%16+1 j, ['Bolton','Craftline','DuraPro','Everbuild','Forgemate','Greenway'][1+k//16] br, br||' '||['Cordless Drill','Circular Saw','Orbital Sander','Claw Hammer','Socket Set','Tape Measure','Interior Emulsion 5L','Deck Stain 4L','Garden Hose 30m','Lawn Mower','Pruning Shears','Mixer Tap','Ball Valve','LED Floodlight','Extension Lead','Smoke Alarm'][j] nm, ['Power Tools','Power Tools','Power Tools','Hand Tools','Hand Tools','Hand Tools','Paint','Paint','Garden','Garden','Garden','Plumbing','Plumbing','Electrical','Electrical','Electrical'][j] dep, round([149,179,89,24,69,14,65,78,49,399,29,119,17,45,22,32][j]*(.8+rnd(k,'p')*.5))-.01 p, round(p*(.5+rnd(k,'c')*.22),2) c FROM range(96) t(k);
CREATE TABLE Stock_On_Hand AS SELECT DATE '2025-06-16' "As At", ['Geelong','Ballarat','Bendigo','Warrnambool'][s] "Outlet", 'HW'||(5000+k) "Stock Code", nm "Description", dep "Dept", br "Brand", ['Southern Trade Supply','Ridge Distributors','Koala Imports'][1+(k//16)%3] "Primary Supplier", 'A'||num(k,'b',1,18)||'-'||num(k,'b2',1,6) "Bin", CASE WHEN rnd(k*9+s,'z')<.08 THEN 0 ELSE num(k*9+s,'q',1,70) END "SOH Qty", num(k,'m',5,16) "Min Qty", CASE WHEN "SOH Qty"<"Min Qty" AND rnd(k*9+s,'o')<.7 AND rnd(k,'di')>=.1 THEN num(k*9+s,'oo',2,6)*6 ELSE 0 END "On PO Qty", c "Avg Cost", p "RRP inc GST", round("SOH Qty"*c,2) "Ext Cost", round("SOH Qty"*p,2) "Ext Retail", CASE WHEN rnd(k*9+s,'ds')<.12 THEN 0 ELSE num(k*9+s,'u',1,90) END "Units Sold L90D", DATE '2025-06-16'-(CASE WHEN "Units Sold L90D"=0 THEN num(k*9+s,'l',95,400) ELSE num(k*9+s,'l',0,30) END)::INT "Last Sold", DATE '2025-06-16'-num(k*9+s,'lr',2,220)::INT "Last Received", [7,12,35][1+(k//16)%3]+num(k,'lt',0,5) "Lead Time (Days)", CASE WHEN rnd(k,'di')<.1 THEN 'Yes' ELSE 'No' END "Discontinued", CASE WHEN "SOH Qty"=0 THEN 'Out of Stock' WHEN "SOH Qty"<"Min Qty" THEN 'Below Min' ELSE 'OK' END "Stock Status" FROM _p, range(1,5) t(s) ORDER BY 2,3;
--? How many units do we have in stock?
SELECT sum("SOH Qty") FROM Stock_On_Hand
--? stock value at cost by store
SELECT sum("Ext Cost") FROM Stock_On_Hand GROUP BY Outlet
--? How many items are out of stock at Bendigo?
SELECT count(*) FROM Stock_On_Hand WHERE "SOH Qty"=0 AND Outlet='Bendigo'
--? how many DuraPro cordless drills do we have
SELECT sum("SOH Qty") FROM Stock_On_Hand WHERE Description='DuraPro Cordless Drill'
--? Retail value of our paint stock
SELECT sum("Ext Retail") FROM Stock_On_Hand WHERE Dept='Paint'
--? average lead time by supplier
SELECT avg("Lead Time (Days)") FROM Stock_On_Hand GROUP BY "Primary Supplier"
--? How many different products do we carry?
SELECT count(DISTINCT "Stock Code") FROM Stock_On_Hand
SELECT count(DISTINCT "Stock Code") FROM Stock_On_Hand WHERE Discontinued='No'
--? units on order by department
SELECT sum("On PO Qty") FROM Stock_On_Hand GROUP BY Dept
--? How much money is tied up in inventory?
SELECT sum("Ext Cost") FROM Stock_On_Hand
--? how many lines are running low in Geelong?
SELECT count(*) FROM Stock_On_Hand WHERE Outlet='Geelong' AND "Stock Status"='Below Min'
SELECT count(*) FROM Stock_On_Hand WHERE Outlet='Geelong' AND "Stock Status"<>'OK'
--? What's our fastest mover?
/*first*/ SELECT Description FROM Stock_On_Hand GROUP BY 1 ORDER BY sum("Units Sold L90D") DESC
--? what do we charge for the Bolton mower
SELECT DISTINCT "RRP inc GST" FROM Stock_On_Hand WHERE Description='Bolton Lawn Mower'
--? Out of stock rate by store
SELECT avg(("SOH Qty"=0)::INT) FROM Stock_On_Hand GROUP BY Outlet
--? What share of stock value is discontinued lines?
/*among*/ SELECT sum("Ext Cost") FILTER (Discontinued='Yes')/sum("Ext Cost") FROM Stock_On_Hand
/*among*/ SELECT sum("Ext Retail") FILTER (Discontinued='Yes')/sum("Ext Retail") FROM Stock_On_Hand
--? percent of our units that are garden
/*among*/ SELECT sum("SOH Qty") FILTER (Dept='Garden')/sum("SOH Qty") FROM Stock_On_Hand
--? Does Geelong hold more units than Ballarat?
/*among*/ SELECT sum("SOH Qty") FROM Stock_On_Hand WHERE Outlet IN ('Geelong','Ballarat') GROUP BY Outlet
--? power tools vs hand tools, units sold in the last 90 days
/*among*/ SELECT sum("Units Sold L90D") FROM Stock_On_Hand WHERE Dept LIKE '%Tools' GROUP BY Dept
--? Is Craftline pricier than Bolton on average?
/*among*/ SELECT avg("RRP inc GST") FROM Stock_On_Hand WHERE Brand IN ('Craftline','Bolton') GROUP BY Brand
--? Top 5 products by stock value
SELECT Description FROM Stock_On_Hand GROUP BY 1 ORDER BY sum("Ext Cost") DESC LIMIT 5
SELECT Description FROM Stock_On_Hand GROUP BY 1 ORDER BY sum("Ext Retail") DESC LIMIT 5
--? Which vendor is slowest to deliver?
/*first*/ SELECT "Primary Supplier" FROM Stock_On_Hand GROUP BY 1 ORDER BY avg("Lead Time (Days)") DESC
--? stock value at cost by store >> electrical only
SELECT sum("Ext Cost") FROM Stock_On_Hand WHERE Dept='Electrical' GROUP BY Outlet
--? How many items are out of stock at Bendigo? >> which ones?
SELECT Description FROM Stock_On_Hand WHERE "SOH Qty"=0 AND Outlet='Bendigo'
SELECT "Stock Code" FROM Stock_On_Hand WHERE "SOH Qty"=0 AND Outlet='Bendigo'
--? How many units do we have in stock? >> by brand
SELECT sum("SOH Qty") FROM Stock_On_Hand GROUP BY Brand
--? What was our stock worth at the end of last year?
--? how much did we lose to theft
