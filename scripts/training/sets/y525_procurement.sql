-- today: 2024-10-08
-- weight: 3
CREATE TABLE PurchaseOrders AS SELECT 4500000+i AS "PONumber", 1+floor(rnd(i,'933s0')**1.4*9)::int AS "VendorID", 'P'||num(i,'933s1',1,4) AS "PlantCode", (date '2023-01-01'+num(i,'933s2',0,date '2024-09-30'-date '2023-01-01')::int) AS "OrderDate", pick(i,'933s3',['Raw Materials','Packaging','Electronics','MRO','Office Supplies']) AS "ItemGroup", num(i,'933s4',10,900) AS "OrderQty", round(2+rnd(i,'933s5')*60,2) AS "NetPrice", round("OrderQty"*"NetPrice",2) AS "NetValue", if(rnd(i,'933s6')<.06,'Cancelled',if("OrderDate">date '2024-08-31','Open','Received')) AS "POStatus", "OrderDate"+21 AS "PromisedDate", if("POStatus"='Received',"OrderDate"+num(i,'933s7',8,28)::int,null) AS "ReceiptDate", if("POStatus"='Received',("OrderQty"*rnd(i,'933s8')*.06)::int,null) AS "RejectedQty", pick(i,'933s9',['Yes','Yes','No']) AS "OnContract" FROM range(1800) t(i)  ORDER BY i;
CREATE TABLE Vendors AS SELECT i+1 AS "VendorID", ['Alpha Metals','Borealis','Corvex','Delta Pack','Eastman Tools','Fujiwa','Granite Supply','Helix','Ionic'][i+1] AS "VendorName", ['Germany','China','USA','Mexico'][i%4+1] AS "VendorCountry", 30+i%3*15 AS "PaymentTermsDays" FROM range(9) t(i)  ORDER BY i;
CREATE TABLE Plants AS SELECT 'P'||(i+1) AS "PlantCode", ['Dayton','Tulsa','Reno','Macon'][i+1] AS "PlantName" FROM range(4) t(i)  ORDER BY i;
--? Total spend this year
SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE year("OrderDate")=2024
SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE year("OrderDate")=2024 and ("POStatus"<>'Cancelled')
--? Total spend this year >> by plant
SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE year("OrderDate")=2024 GROUP BY "PlantName"
SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE year("OrderDate")=2024 and ("POStatus"<>'Cancelled') GROUP BY "PlantName"
--? How many POs are open?
SELECT count(*) FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE "POStatus"='Open'
--? How many POs are open? >> what are they worth?
SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE "POStatus"='Open'
--? spend with Corvex in 2023
SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE year("OrderDate")=2023 and "VendorName"='Corvex'
SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE year("OrderDate")=2023 and "VendorName"='Corvex' and ("POStatus"<>'Cancelled')
--? Average PO value
SELECT avg("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode")
SELECT avg("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE ("POStatus"<>'Cancelled')
--? How many orders did we place last month?
SELECT count(*) FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE (year("OrderDate")=2024 and month("OrderDate")=9)
SELECT count(*) FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE (year("OrderDate")=2024 and month("OrderDate")=9) and ("POStatus"<>'Cancelled')
--? Spend by item group
SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") GROUP BY "ItemGroup"
SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE ("POStatus"<>'Cancelled') GROUP BY "ItemGroup"
--? how many suppliers in Germany
SELECT count(*) FROM Vendors WHERE "VendorCountry"='Germany'
--? Rejected units at Tulsa
SELECT sum("RejectedQty") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE "PlantName"='Tulsa'
--? packaging spend in June
SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE (year("OrderDate")=2024 and month("OrderDate")=6) and "ItemGroup"='Packaging'
SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE (year("OrderDate")=2024 and month("OrderDate")=6) and "ItemGroup"='Packaging' and ("POStatus"<>'Cancelled')
--? What are Helix's payment terms?
SELECT "PaymentTermsDays" FROM Vendors WHERE "VendorName"='Helix'
--? orders by supplier country
SELECT count(*) FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") GROUP BY "VendorCountry"
SELECT count(*) FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE ("POStatus"<>'Cancelled') GROUP BY "VendorCountry"
--? What's our average lead time?
SELECT avg("ReceiptDate"-"OrderDate") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode")
--? How much maverick spend do we have?
SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE "OnContract"='No'
SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE "OnContract"='No' and ("POStatus"<>'Cancelled')
--? What percent of orders were cancelled?
/*among*/ SELECT (SELECT count(*) FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE (not ("POStatus"<>'Cancelled')))/(SELECT count(*) FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode"))
--? On time delivery rate
/*among*/ SELECT (SELECT count(*) FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE ("ReceiptDate"<="PromisedDate") and ("POStatus"='Received'))/(SELECT count(*) FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE "POStatus"='Received')
--? Share of spend from China
/*among*/ SELECT (SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE ("VendorCountry"='China'))/(SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode"))
/*among*/ SELECT (SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE ("VendorCountry"='China') and (("POStatus"<>'Cancelled')))/(SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE ("POStatus"<>'Cancelled'))
--? reject rate by vendor
SELECT sum("RejectedQty")/sum("OrderQty") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") GROUP BY "VendorName"
SELECT sum("RejectedQty")/sum("OrderQty") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE "POStatus"='Received' GROUP BY "VendorName"
--? Monthly spend in 2024
SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE year("OrderDate")=2024 GROUP BY date_trunc('month',"OrderDate")
SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE year("OrderDate")=2024 and ("POStatus"<>'Cancelled') GROUP BY date_trunc('month',"OrderDate")
--? Spend Q3 vs Q2
/*among*/ SELECT (SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE (year("OrderDate")=2024 and quarter("OrderDate")=3)), (SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE (year("OrderDate")=2024 and quarter("OrderDate")=2))
/*among*/ SELECT (SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE (year("OrderDate")=2024 and quarter("OrderDate")=3))-(SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE (year("OrderDate")=2024 and quarter("OrderDate")=2))
/*among*/ SELECT (SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE (year("OrderDate")=2024 and quarter("OrderDate")=3))/(SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE (year("OrderDate")=2024 and quarter("OrderDate")=2))-1
/*among*/ SELECT (SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE (year("OrderDate")=2024 and quarter("OrderDate")=3) and ("POStatus"<>'Cancelled')), (SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE (year("OrderDate")=2024 and quarter("OrderDate")=2) and ("POStatus"<>'Cancelled'))
/*among*/ SELECT (SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE (year("OrderDate")=2024 and quarter("OrderDate")=3) and ("POStatus"<>'Cancelled'))-(SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE (year("OrderDate")=2024 and quarter("OrderDate")=2) and ("POStatus"<>'Cancelled'))
/*among*/ SELECT (SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE (year("OrderDate")=2024 and quarter("OrderDate")=3) and ("POStatus"<>'Cancelled'))/(SELECT sum("NetValue") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE (year("OrderDate")=2024 and quarter("OrderDate")=2) and ("POStatus"<>'Cancelled'))-1
--? Does Dayton place more orders than Reno?
/*among*/ SELECT (SELECT count(*) FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE "PlantName"='Dayton'), (SELECT count(*) FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE "PlantName"='Reno')
/*among*/ SELECT (SELECT count(*) FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE "PlantName"='Dayton')-(SELECT count(*) FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE "PlantName"='Reno')
--? average unit price Borealis vs Fujiwa
/*among*/ SELECT (SELECT avg("NetPrice") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE "VendorName"='Borealis'), (SELECT avg("NetPrice") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE "VendorName"='Fujiwa')
/*among*/ SELECT (SELECT avg("NetPrice") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE "VendorName"='Borealis')-(SELECT avg("NetPrice") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE "VendorName"='Fujiwa')
/*among*/ SELECT (SELECT sum("NetValue")/sum("OrderQty") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE "VendorName"='Borealis'), (SELECT sum("NetValue")/sum("OrderQty") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE "VendorName"='Fujiwa')
/*among*/ SELECT (SELECT sum("NetValue")/sum("OrderQty") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE "VendorName"='Borealis')-(SELECT sum("NetValue")/sum("OrderQty") FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE "VendorName"='Fujiwa')
--? Top 5 suppliers by spend
SELECT "VendorName" FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") GROUP BY "VendorName" ORDER BY sum("NetValue") DESC NULLS LAST LIMIT 5
SELECT "VendorName" FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE ("POStatus"<>'Cancelled') GROUP BY "VendorName" ORDER BY sum("NetValue") DESC NULLS LAST LIMIT 5
--? Top 5 suppliers by spend >> for electronics
SELECT "VendorName" FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE "ItemGroup"='Electronics' GROUP BY "VendorName" ORDER BY sum("NetValue") DESC NULLS LAST LIMIT 5
SELECT "VendorName" FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE "ItemGroup"='Electronics' and ("POStatus"<>'Cancelled') GROUP BY "VendorName" ORDER BY sum("NetValue") DESC NULLS LAST LIMIT 5
--? Which vendor has the most late deliveries?
/*first*/ SELECT "VendorName" FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE "ReceiptDate">"PromisedDate" GROUP BY "VendorName" ORDER BY count(*) DESC NULLS LAST
--? Which plant spends least?
/*first*/ SELECT "PlantName" FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") GROUP BY "PlantName" ORDER BY sum("NetValue") ASC NULLS LAST
/*first*/ SELECT "PlantName" FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") WHERE ("POStatus"<>'Cancelled') GROUP BY "PlantName" ORDER BY sum("NetValue") ASC NULLS LAST
--? item group with the most rejects
/*first*/ SELECT "ItemGroup" FROM PurchaseOrders join Vendors using("VendorID") join Plants using("PlantCode") GROUP BY "ItemGroup" ORDER BY sum("RejectedQty") DESC NULLS LAST
--? How many invoices are unpaid?
--? spend by buyer
