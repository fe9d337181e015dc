-- today: 2024-12-05
-- weight: 3
CREATE TABLE vendor_master AS SELECT 100200+i AS "Vendor", ['Rhein Metallwerk','Nordic Fasteners','Shenzhen Brightway','Lombardi Plastica','Polpak','Ohio Bearing','Kanto Sensors','Bavaria Chem'][i] AS "Name 1", ['Germany','Sweden','China','Italy','Poland','USA','Japan','Germany'][i] AS "Country", ['NT30','NT45','NT60'][1+i%3] AS "Terms of Payment" FROM range(1,9) t(i);
CREATE TABLE material_master AS SELECT 'R-'||(500+i) AS "Material", ['Steel sheet 2mm','Hex bolt M8','Control board','Plastic housing','Carton large','Ball bearing 6204','Pressure sensor','Epoxy adhesive','Aluminium bar','Lock washer','Cable harness','Pallet wrap'][i] AS "Short Text", ['Metals','Hardware','Electronics','Plastics','Packaging','Hardware','Electronics','Chemicals','Metals','Hardware','Electronics','Packaging'][i] AS "Matl Group", [38,.4,54,6,1.2,4.5,29,17,22,.1,11,9][i]::DOUBLE AS "Standard Price" FROM range(1,13) t(i);
CREATE TABLE po_items AS SELECT 4500010000+i//2 AS "Purchasing Doc.", 10+i%2*10 AS "Item", DATE '2023-01-02'+num(i//2,'d',0,697)::INT AS "Document Date", 100200+[1,2,3,4,5,6,7,8,1,2,3,5][k] AS "Vendor", 'R-'||(500+k) AS "Material", pick(i//2,'p',['Hamburg','Brno','Porto']) AS "Plant", pick(i//2,'b',['S. Keller','M. Duarte','J. Novak','A. Berg']) AS "Created By", num(i,'q',2,60)*10 AS "Order Quantity", round([38,.4,54,6,1.2,4.5,29,17,22,.1,11,9][k]*(.92+rnd(i,'n')*.16+(year("Document Date")-2023)*.05),2) AS "Net Price", round("Order Quantity"*"Net Price",2) AS "Net Order Value", 'EUR' AS "Crcy", "Document Date"+(14+num("Vendor",'l',0,30))::INT AS "Stat. Del. Date", CASE WHEN "Stat. Del. Date"<'2024-11-26' AND rnd(i,'o')>.02 THEN "Stat. Del. Date"+CASE WHEN rnd(i,'lt')<.1+(k%4)*.07 THEN num(i,'x',1,8) ELSE -num(i,'x',0,3) END::INT END AS "GR Date", CASE WHEN "GR Date" IS NULL THEN 0 ELSE "Order Quantity" END AS "Qty Delivered", CASE WHEN rnd(i,'r')<.15 THEN round("Qty Delivered"*rnd(i,'rr')*.15)::INT ELSE 0 END AS "Qty Rejected", CASE WHEN "GR Date" IS NULL THEN "Net Order Value" ELSE 0 END AS "Still to be delivered (value)", CASE WHEN "GR Date" IS NULL THEN 'Open' ELSE 'Received' END AS "Item Status" FROM (SELECT i,num(i//2,'k',1,12) k FROM range(1800) t(i));
--? Total spend this year
SELECT sum("Net Order Value") FROM po_items WHERE year("Document Date")=2024
--? spend by supplier
SELECT sum("Net Order Value") FROM po_items GROUP BY "Vendor"
--? How many POs did we raise last month?
SELECT count(DISTINCT "Purchasing Doc.") FROM po_items WHERE "Document Date">='2024-11-01'
--? average price we pay for control boards
SELECT avg("Net Price") FROM po_items WHERE "Material"='R-503'
SELECT sum("Net Order Value")/sum("Order Quantity") FROM po_items WHERE "Material"='R-503'
--? How many pressure sensors did we order in 2023?
SELECT sum("Order Quantity") FROM po_items WHERE "Material"='R-507' AND year("Document Date")=2023
--? Value of open orders by plant
SELECT sum("Still to be delivered (value)") FROM po_items GROUP BY "Plant"
--? how many suppliers are in Germany
SELECT count(*) FROM vendor_master WHERE "Country"='Germany'
--? Spend by category in 2024
SELECT sum("Net Order Value") FROM po_items JOIN material_master USING("Material") WHERE year("Document Date")=2024 GROUP BY "Matl Group"
--? Who do we buy the most from?
/*first*/ SELECT "Name 1" FROM po_items JOIN vendor_master USING("Vendor") GROUP BY 1 ORDER BY sum("Net Order Value") DESC
--? What's our average lead time?
SELECT avg("GR Date"-"Document Date") FROM po_items
SELECT avg("Stat. Del. Date"-"Document Date") FROM po_items
--? how much stuff are we still waiting on, in euros
SELECT sum("Still to be delivered (value)") FROM po_items
--? Who sends us the most faulty parts?
/*first*/ SELECT "Name 1" FROM po_items JOIN vendor_master USING("Vendor") GROUP BY 1 ORDER BY sum("Qty Rejected") DESC
/*first*/ SELECT "Name 1" FROM po_items JOIN vendor_master USING("Vendor") GROUP BY 1 ORDER BY sum("Qty Rejected")/sum("Qty Delivered") DESC
--? What percent of deliveries arrive late?
/*among*/ SELECT avg(("GR Date">"Stat. Del. Date")::INT) FROM po_items
--? reject rate by supplier
SELECT sum("Qty Rejected")/sum("Qty Delivered") FROM po_items GROUP BY "Vendor"
--? What share of our spend goes to China?
/*among*/ SELECT sum("Net Order Value") FILTER("Country"='China')/sum("Net Order Value") FROM po_items JOIN vendor_master USING("Vendor")
--? monthly spend this year
SELECT sum("Net Order Value") FROM po_items WHERE year("Document Date")=2024 GROUP BY month("Document Date")
--? Has the price of steel sheet gone up since last year?
/*among*/ SELECT avg("Net Price") FROM po_items WHERE "Material"='R-501' GROUP BY year("Document Date")
/*among*/ SELECT sum("Net Order Value")/sum("Order Quantity") FROM po_items WHERE "Material"='R-501' GROUP BY year("Document Date")
--? Brno vs Porto spend
/*among*/ SELECT sum("Net Order Value") FROM po_items WHERE "Plant"<>'Hamburg' GROUP BY "Plant"
--? top 5 materials by spend
SELECT "Short Text" FROM po_items JOIN material_master USING("Material") GROUP BY 1 ORDER BY sum("Net Order Value") DESC LIMIT 5
SELECT "Material" FROM po_items GROUP BY 1 ORDER BY sum("Net Order Value") DESC LIMIT 5
--? Which buyer placed the most orders?
/*first*/ SELECT "Created By" FROM po_items GROUP BY 1 ORDER BY count(DISTINCT "Purchasing Doc.") DESC
--? Total spend this year >> just Hamburg
SELECT sum("Net Order Value") FROM po_items WHERE year("Document Date")=2024 AND "Plant"='Hamburg'
--? spend by supplier >> for 2023
SELECT sum("Net Order Value") FROM po_items WHERE year("Document Date")=2023 GROUP BY "Vendor"
--? How many POs did we raise last month? >> what were they worth?
SELECT sum("Net Order Value") FROM po_items WHERE "Document Date">='2024-11-01'
--? How much did we pay in customs duty?
--? How many bearings do we have in stock?
