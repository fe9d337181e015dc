-- today: 2025-12-02
-- weight: 3
CREATE TABLE rma_export AS SELECT 'RMA'||(3000+i) AS "RMA #", 100000+i*7 AS "Order #", (DATE '2024-01-01'+((i-1)*700//950)::INT) AS "Requested On", pick(i,'19_returns3',['Denim Jacket', 'Linen Shirt', 'Chelsea Boots', 'Wool Coat', 'Running Shoes']) AS "Product Title", pick(i,'19_returns4',['Medium', 'Large', 'Small']) AS "Variant Size", pick(i,'19_returns5',['Too small', 'Too large', 'Changed mind', 'Defective', 'Wrong item sent']) AS "Return Reason", pick(i,'19_returns6',['Refund', 'Exchange', 'Store Credit']) AS "Resolution", if("Requested On">DATE '2025-12-02'-45 AND rnd(i,'19_returnsr7')<.6,'In Transit','Completed') AS "RMA Status", length("Product Title")*7+num(i,'19_returnsn8',0,30)::INT AS "Item Value ($)", if("Resolution"='Refund' AND "RMA Status"='Completed',"Item Value ($)",0) AS "Refunded ($)", num(i,'19_returnsn10',450,1200)::INT/100 AS "Label Cost ($)", pick(i,'19_returns11',['USPS', 'UPS', 'FedEx']) AS "Carrier", if("RMA Status"='Completed',least(DATE '2025-12-02'-"Requested On",num(i,'19_returnsn12',3,20)::INT),NULL) AS "Days To Resolve", if("RMA Status"='Completed' AND "Return Reason"<>'Defective','Yes','No') AS "Restocked" FROM range(1,951) t(i);
--? returns last month
SELECT count(*) FROM rma_export WHERE (year("Requested On")=2025 AND month("Requested On")=11)
--? total refunded this year
SELECT sum("Refunded ($)") FROM rma_export WHERE year("Requested On")=2025
--? returns by reason
SELECT count(*) FROM rma_export GROUP BY "Return Reason"
--? how many are in transit
SELECT count(*) FROM rma_export WHERE "RMA Status"='In Transit'
--? average label cost
SELECT avg("Label Cost ($)") FROM rma_export
--? wool coat returns in 2024
SELECT count(*) FROM rma_export WHERE year("Requested On")=2024 AND "Product Title"='Wool Coat'
--? exchanges in October this year
SELECT count(*) FROM rma_export WHERE (year("Requested On")=2025 AND month("Requested On")=10) AND "Resolution"='Exchange'
--? value of items given store credit
SELECT sum("Item Value ($)") FROM rma_export WHERE "Resolution"='Store Credit'
SELECT sum("Item Value ($)") FROM rma_export WHERE "Resolution"='Store Credit' AND "RMA Status"='Completed'
--? what does return postage cost us in total
SELECT sum("Label Cost ($)") FROM rma_export
--? How long do we take to sort one out?
SELECT avg("Days To Resolve") FROM rma_export
--? how many came back faulty
SELECT count(*) FROM rma_export WHERE "Return Reason"='Defective'
--? how many went back on the shelf
SELECT count(*) FROM rma_export WHERE "Restocked"='Yes'
--? what percent end in a refund
/*among*/ SELECT count(*)  FILTER(WHERE "Resolution"='Refund')/count(*) FROM rma_export
/*among*/ SELECT count(*)  FILTER(WHERE "Resolution"='Refund')/count(*) FROM rma_export WHERE "RMA Status"='Completed'
--? share of returns that were too small
/*among*/ SELECT count(*)  FILTER(WHERE "Return Reason"='Too small')/count(*) FROM rma_export
--? restock rate
/*among*/ SELECT count(*)  FILTER(WHERE "Restocked"='Yes')/count(*) FROM rma_export
/*among*/ SELECT count(*)  FILTER(WHERE "Restocked"='Yes')/count(*) FROM rma_export WHERE "RMA Status"='Completed'
--? monthly refunded amount this year
SELECT sum("Refunded ($)") FROM rma_export WHERE year("Requested On")=2025 GROUP BY date_trunc('month',"Requested On")
--? Is UPS cheaper than FedEx per label?
/*among*/ SELECT avg("Label Cost ($)")  FILTER(WHERE "Carrier"='UPS'),avg("Label Cost ($)")  FILTER(WHERE "Carrier"='FedEx') FROM rma_export
/*among*/ SELECT avg("Label Cost ($)")  FILTER(WHERE "Carrier"='UPS')-avg("Label Cost ($)")  FILTER(WHERE "Carrier"='FedEx') FROM rma_export
/*among*/ SELECT avg("Label Cost ($)")  FILTER(WHERE "Carrier"='UPS')/avg("Label Cost ($)")  FILTER(WHERE "Carrier"='FedEx')-1 FROM rma_export
--? refunded amount Q3 vs Q2 this year
/*among*/ SELECT sum("Refunded ($)")  FILTER(WHERE (year("Requested On")=2025 AND quarter("Requested On")=3)),sum("Refunded ($)")  FILTER(WHERE (year("Requested On")=2025 AND quarter("Requested On")=2)) FROM rma_export
/*among*/ SELECT sum("Refunded ($)")  FILTER(WHERE (year("Requested On")=2025 AND quarter("Requested On")=3))-sum("Refunded ($)")  FILTER(WHERE (year("Requested On")=2025 AND quarter("Requested On")=2)) FROM rma_export
/*among*/ SELECT sum("Refunded ($)")  FILTER(WHERE (year("Requested On")=2025 AND quarter("Requested On")=3))/sum("Refunded ($)")  FILTER(WHERE (year("Requested On")=2025 AND quarter("Requested On")=2))-1 FROM rma_export
--? What gets sent back most?
/*first*/ SELECT "Product Title" FROM rma_export GROUP BY "Product Title" ORDER BY count(*) DESC
--? top 2 return reasons
SELECT "Return Reason" FROM rma_export GROUP BY "Return Reason" ORDER BY count(*) DESC LIMIT 2
--? returns last month >> by product
SELECT count(*) FROM rma_export WHERE (year("Requested On")=2025 AND month("Requested On")=11) GROUP BY "Product Title"
--? total refunded this year >> and last year
SELECT sum("Refunded ($)") FROM rma_export WHERE year("Requested On")=2024
--? average label cost >> for USPS
SELECT avg("Label Cost ($)") FROM rma_export WHERE "Carrier"='USPS'
--? what percent of all our orders get returned
--? returns by customer age
