-- today: 2025-09-03
CREATE TABLE EXPORT_PO_ITEMS AS SELECT 4500010000+i//3 AS "Purchasing Document", (i%3+1)*10 AS "Item", DATE '2024-01-02'+(i//3*607//700)::INT AS "Document Date", pick(i//3,'v',['Kessler Stahl','Nordpack','Brandt Elektro','Vogel Industrial','Rhein Chemie','Atlas Supply','Moreau SA','Tecno Parts']) AS "Name of Supplier", num("Name of Supplier",'n',100000,109999) AS "Supplier", pick(i//3,'p',['Hamburg','Linz','Brno']) AS "Plant", pick(i//3,'g',['A. Weber','J. Fischer','M. Horak','S. Lang']) AS "Purchasing Group", pick(i,'m',['Steel sheet 2mm','Carton 600x400','Ball bearing 6204','Safety gloves','Servo motor','Stretch film','Aluminium bar','Hydraulic oil 20L']) AS "Short Text", CASE WHEN "Short Text" SIMILAR TO '(Steel|Alu).*' THEN 'Raw Metals' WHEN "Short Text" SIMILAR TO '(Carton|Stretch).*' THEN 'Packaging' WHEN "Short Text"='Safety gloves' THEN 'PPE' WHEN "Short Text"='Servo motor' THEN 'Electrical' ELSE 'MRO' END AS "Material Group", num(i,'q',1,40)*5 AS "Order Quantity", 'PC' AS "Order Unit", round((CASE "Material Group" WHEN 'Raw Metals' THEN 62 WHEN 'Packaging' THEN 4 WHEN 'PPE' THEN 3 WHEN 'Electrical' THEN 240 ELSE 28 END)*(.85+.3*rnd(i,'pr')),2) AS "Net Price", 'EUR' AS "Currency", round("Order Quantity"*"Net Price",2) AS "Net Order Value", "Document Date"+num(i,'l',10,35)::INT AS "Delivery Date", CASE WHEN "Delivery Date"+8<DATE '2025-09-02' AND rnd(i,'o')<.975 THEN "Delivery Date"+num(i,'gr',-7,num("Name of Supplier",'lt',1,7))::INT END AS "GR Date", CASE WHEN "GR Date" IS NULL THEN "Order Quantity" ELSE 0 END AS "Still to be delivered (qty)", CASE WHEN "GR Date" IS NULL THEN "Net Order Value" ELSE 0 END AS "Still to be delivered (value)", CASE WHEN rnd(i//3,'c')<.68 THEN 4600000000+"Supplier" END AS "Outline Agreement" FROM range(2100) t(i);
--? Total spend this year
SELECT sum("Net Order Value") FROM EXPORT_PO_ITEMS WHERE year("Document Date")=2025
--? How many POs did we raise last month?
SELECT count(DISTINCT "Purchasing Document") FROM EXPORT_PO_ITEMS WHERE "Document Date">='2025-08-01'
--? spend by category
SELECT sum("Net Order Value") FROM EXPORT_PO_ITEMS GROUP BY "Material Group"
--? how much did we order from Nordpack in 2024
SELECT sum("Net Order Value") FROM EXPORT_PO_ITEMS WHERE "Name of Supplier"='Nordpack' AND year("Document Date")=2024
--? average price of a servo motor
SELECT avg("Net Price") FROM EXPORT_PO_ITEMS WHERE "Short Text"='Servo motor'
SELECT sum("Net Order Value")/sum("Order Quantity") FROM EXPORT_PO_ITEMS WHERE "Short Text"='Servo motor'
--? How many vendors do we use?
SELECT count(DISTINCT "Name of Supplier") FROM EXPORT_PO_ITEMS
--? packaging spend for Linz
SELECT sum("Net Order Value") FROM EXPORT_PO_ITEMS WHERE Plant='Linz' AND "Material Group"='Packaging'
--? how many bearings did we buy this year
SELECT sum("Order Quantity") FROM EXPORT_PO_ITEMS WHERE year("Document Date")=2025 AND "Short Text" LIKE 'Ball%'
--? What's our open commitment in euros?
SELECT sum("Still to be delivered (value)") FROM EXPORT_PO_ITEMS
--? average lead time by vendor
SELECT avg("GR Date"-"Document Date") FROM EXPORT_PO_ITEMS GROUP BY "Name of Supplier"
SELECT avg("Delivery Date"-"Document Date") FROM EXPORT_PO_ITEMS GROUP BY "Name of Supplier"
--? How much do we buy off contract?
SELECT sum("Net Order Value") FROM EXPORT_PO_ITEMS WHERE "Outline Agreement" IS NULL
/*among*/ SELECT sum("Net Order Value") FILTER ("Outline Agreement" IS NULL)/sum("Net Order Value") FROM EXPORT_PO_ITEMS
--? which buyer spends the most
/*first*/ SELECT "Purchasing Group" FROM EXPORT_PO_ITEMS GROUP BY "Purchasing Group" ORDER BY sum("Net Order Value") DESC
--? What share of spend goes to Kessler?
/*among*/ SELECT sum("Net Order Value") FILTER ("Name of Supplier"='Kessler Stahl')/sum("Net Order Value") FROM EXPORT_PO_ITEMS
--? what percent of deliveries arrive late
/*among*/ SELECT avg(("GR Date">"Delivery Date")::INT) FROM EXPORT_PO_ITEMS
--? average value per PO
/*among*/ SELECT sum("Net Order Value")/count(DISTINCT "Purchasing Document") FROM EXPORT_PO_ITEMS
--? monthly spend this year
SELECT sum("Net Order Value") FROM EXPORT_PO_ITEMS WHERE year("Document Date")=2025 GROUP BY month("Document Date")
--? Did we spend more in Q2 than Q1?
/*among*/ SELECT (SELECT sum("Net Order Value") FROM EXPORT_PO_ITEMS WHERE year("Document Date")=2025 AND quarter("Document Date")=2), (SELECT sum("Net Order Value") FROM EXPORT_PO_ITEMS WHERE year("Document Date")=2025 AND quarter("Document Date")=1)
/*among*/ SELECT (SELECT sum("Net Order Value") FROM EXPORT_PO_ITEMS WHERE year("Document Date")=2025 AND quarter("Document Date")=2)-(SELECT sum("Net Order Value") FROM EXPORT_PO_ITEMS WHERE year("Document Date")=2025 AND quarter("Document Date")=1)
/*among*/ SELECT (SELECT sum("Net Order Value") FROM EXPORT_PO_ITEMS WHERE year("Document Date")=2025 AND quarter("Document Date")=2)/(SELECT sum("Net Order Value") FROM EXPORT_PO_ITEMS WHERE year("Document Date")=2025 AND quarter("Document Date")=1)-1
--? steel sheet price 2025 vs 2024
/*among*/ SELECT (SELECT avg("Net Price") FROM EXPORT_PO_ITEMS WHERE year("Document Date")=2025 AND "Short Text" LIKE 'Steel%'), (SELECT avg("Net Price") FROM EXPORT_PO_ITEMS WHERE year("Document Date")=2024 AND "Short Text" LIKE 'Steel%')
/*among*/ SELECT (SELECT avg("Net Price") FROM EXPORT_PO_ITEMS WHERE year("Document Date")=2025 AND "Short Text" LIKE 'Steel%')-(SELECT avg("Net Price") FROM EXPORT_PO_ITEMS WHERE year("Document Date")=2024 AND "Short Text" LIKE 'Steel%')
/*among*/ SELECT (SELECT avg("Net Price") FROM EXPORT_PO_ITEMS WHERE year("Document Date")=2025 AND "Short Text" LIKE 'Steel%')/(SELECT avg("Net Price") FROM EXPORT_PO_ITEMS WHERE year("Document Date")=2024 AND "Short Text" LIKE 'Steel%')-1
/*among*/ SELECT (SELECT sum("Net Order Value")/sum("Order Quantity") FROM EXPORT_PO_ITEMS WHERE year("Document Date")=2025 AND "Short Text" LIKE 'Steel%'), (SELECT sum("Net Order Value")/sum("Order Quantity") FROM EXPORT_PO_ITEMS WHERE year("Document Date")=2024 AND "Short Text" LIKE 'Steel%')
/*among*/ SELECT (SELECT sum("Net Order Value")/sum("Order Quantity") FROM EXPORT_PO_ITEMS WHERE year("Document Date")=2025 AND "Short Text" LIKE 'Steel%')-(SELECT sum("Net Order Value")/sum("Order Quantity") FROM EXPORT_PO_ITEMS WHERE year("Document Date")=2024 AND "Short Text" LIKE 'Steel%')
/*among*/ SELECT (SELECT sum("Net Order Value")/sum("Order Quantity") FROM EXPORT_PO_ITEMS WHERE year("Document Date")=2025 AND "Short Text" LIKE 'Steel%')/(SELECT sum("Net Order Value")/sum("Order Quantity") FROM EXPORT_PO_ITEMS WHERE year("Document Date")=2024 AND "Short Text" LIKE 'Steel%')-1
--? top 5 suppliers by spend
SELECT "Name of Supplier" FROM EXPORT_PO_ITEMS GROUP BY "Name of Supplier" ORDER BY sum("Net Order Value") DESC LIMIT 5
--? Which site ordered the least this year, by value?
/*first*/ SELECT Plant FROM EXPORT_PO_ITEMS WHERE year("Document Date")=2025 GROUP BY Plant ORDER BY sum("Net Order Value") ASC
--? Total spend this year >> per plant
SELECT sum("Net Order Value") FROM EXPORT_PO_ITEMS WHERE year("Document Date")=2025 GROUP BY Plant
--? How many POs did we raise last month? >> what were they worth?
SELECT sum("Net Order Value") FROM EXPORT_PO_ITEMS WHERE "Document Date">='2025-08-01'
--? top 5 suppliers by spend >> for Hamburg only
SELECT "Name of Supplier" FROM EXPORT_PO_ITEMS WHERE Plant='Hamburg' GROUP BY "Name of Supplier" ORDER BY sum("Net Order Value") DESC LIMIT 5
--? Which supplier invoices are unpaid?
--? how far over budget is each plant
