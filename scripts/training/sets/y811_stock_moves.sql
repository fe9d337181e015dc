-- today: 2025-07-02
-- weight: 3
CREATE TABLE Items AS SELECT 'IT'||(10+i) AS "Item No.", (['Olive Oil', 'Basmati Rice', 'Plain Flour', 'Cheddar', 'Butter', 'Frozen Peas', 'Ice Cream'])[i] AS "Description", (['DRY', 'DRY', 'DRY', 'DAIRY', 'DAIRY', 'FROZEN', 'FROZEN'])[i] AS "Item Category Code", 3+i*1.5 AS "Unit Cost" FROM range(1,8) t(i);
CREATE TABLE ItemLedger AS SELECT i AS "Entry No.", (DATE '2024-01-01'+((i-1)*547//2400)::INT) AS "Posting Date", pick(i,'17_stock_moves2',['Sale', 'Sale', 'Purchase', 'Negative Adjmt.']) AS "Entry Type", 'D'||(6000+i) AS "Document No.", 'IT'||(10+num(i,'17_stock_movesn4',1,7)::INT) AS "Item No.", pick(i,'17_stock_moves5',['EAST', 'WEST', 'MAIN']) AS "Location Code", CASE "Entry Type" WHEN 'Sale' THEN -num(i,'17_stock_movesn6',5,40)::INT WHEN 'Purchase' THEN num(i,'17_stock_movesn6',60,120)::INT ELSE -num(i,'17_stock_movesn6',1,9)::INT END AS "Quantity", "Quantity"*(3+right("Item No.",1)::INT*1.5) AS "Cost Amount (Actual)", if("Entry Type"='Sale',round(-"Cost Amount (Actual)"*(1.3+rnd(i,'17_stock_movesr8')/3),2),0) AS "Sales Amount (Actual)", if("Entry Type" LIKE 'Neg%',pick(i,'17_stock_moves9',['EXPIRED', 'DAMAGED', 'THEFT']),NULL) AS "Reason Code" FROM range(1,2401) t(i);
--? sales last month
SELECT sum("Sales Amount (Actual)") FROM ItemLedger JOIN Items USING("Item No.") WHERE (year("Posting Date")=2025 AND month("Posting Date")=6)
--? units purchased this year
SELECT sum("Quantity") FROM ItemLedger JOIN Items USING("Item No.") WHERE year("Posting Date")=2025 AND "Entry Type"='Purchase'
--? sales by category
SELECT sum("Sales Amount (Actual)") FROM ItemLedger JOIN Items USING("Item No.") GROUP BY "Item Category Code"
--? how many negative adjustments
SELECT count(*) FROM ItemLedger JOIN Items USING("Item No.") WHERE "Entry Type" LIKE 'Neg%'
--? unit cost of butter
SELECT max("Unit Cost") FROM ItemLedger JOIN Items USING("Item No.") WHERE "Description"='Butter'
--? cheddar sales in 2024
SELECT sum("Sales Amount (Actual)") FROM ItemLedger JOIN Items USING("Item No.") WHERE year("Posting Date")=2024 AND "Description"='Cheddar'
--? purchase cost in May 2025
SELECT sum("Cost Amount (Actual)") FROM ItemLedger JOIN Items USING("Item No.") WHERE (year("Posting Date")=2025 AND month("Posting Date")=5) AND "Entry Type"='Purchase'
--? number of entries by location
SELECT count(*) FROM ItemLedger JOIN Items USING("Item No.") GROUP BY "Location Code"
--? How much ice cream have we got left?
SELECT sum("Quantity") FROM ItemLedger JOIN Items USING("Item No.") WHERE "Description"='Ice Cream'
--? what has shrinkage cost us
SELECT sum("Cost Amount (Actual)") FROM ItemLedger JOIN Items USING("Item No.") WHERE "Entry Type" LIKE 'Neg%'
SELECT -sum("Cost Amount (Actual)") FROM ItemLedger JOIN Items USING("Item No.") WHERE "Entry Type" LIKE 'Neg%'
--? how many units were stolen
SELECT sum("Quantity") FROM ItemLedger JOIN Items USING("Item No.") WHERE "Reason Code"='THEFT'
SELECT -sum("Quantity") FROM ItemLedger JOIN Items USING("Item No.") WHERE "Reason Code"='THEFT'
--? COGS this year
SELECT sum("Cost Amount (Actual)") FROM ItemLedger JOIN Items USING("Item No.") WHERE year("Posting Date")=2025 AND "Entry Type"='Sale'
SELECT -sum("Cost Amount (Actual)") FROM ItemLedger JOIN Items USING("Item No.") WHERE year("Posting Date")=2025 AND "Entry Type"='Sale'
--? gross margin percent
SELECT sum("Sales Amount (Actual)"+"Cost Amount (Actual)")/sum("Sales Amount (Actual)") FROM ItemLedger JOIN Items USING("Item No.") WHERE "Entry Type"='Sale'
--? dairy share of sales
/*among*/ SELECT sum("Sales Amount (Actual)")  FILTER(WHERE "Item Category Code"='DAIRY')/sum("Sales Amount (Actual)") FROM ItemLedger JOIN Items USING("Item No.")
--? what share of write-offs are for expiry
/*among*/ SELECT count(*)  FILTER(WHERE "Reason Code"='EXPIRED')/count(*) FROM ItemLedger JOIN Items USING("Item No.") WHERE "Reason Code" IS NOT NULL
/*among*/ SELECT sum("Cost Amount (Actual)")  FILTER(WHERE "Reason Code"='EXPIRED')/sum("Cost Amount (Actual)") FROM ItemLedger JOIN Items USING("Item No.") WHERE "Reason Code" IS NOT NULL
/*among*/ SELECT sum("Quantity")  FILTER(WHERE "Reason Code"='EXPIRED')/sum("Quantity") FROM ItemLedger JOIN Items USING("Item No.") WHERE "Reason Code" IS NOT NULL
--? sales by month this year
SELECT sum("Sales Amount (Actual)") FROM ItemLedger JOIN Items USING("Item No.") WHERE year("Posting Date")=2025 GROUP BY date_trunc('month',"Posting Date")
--? East vs West sales
/*among*/ SELECT sum("Sales Amount (Actual)")  FILTER(WHERE "Location Code"='EAST'),sum("Sales Amount (Actual)")  FILTER(WHERE "Location Code"='WEST') FROM ItemLedger JOIN Items USING("Item No.")
/*among*/ SELECT sum("Sales Amount (Actual)")  FILTER(WHERE "Location Code"='EAST')-sum("Sales Amount (Actual)")  FILTER(WHERE "Location Code"='WEST') FROM ItemLedger JOIN Items USING("Item No.")
/*among*/ SELECT sum("Sales Amount (Actual)")  FILTER(WHERE "Location Code"='EAST')/sum("Sales Amount (Actual)")  FILTER(WHERE "Location Code"='WEST')-1 FROM ItemLedger JOIN Items USING("Item No.")
--? Were sales up in June on May?
/*among*/ SELECT sum("Sales Amount (Actual)")  FILTER(WHERE (year("Posting Date")=2025 AND month("Posting Date")=6)),sum("Sales Amount (Actual)")  FILTER(WHERE (year("Posting Date")=2025 AND month("Posting Date")=5)) FROM ItemLedger JOIN Items USING("Item No.")
/*among*/ SELECT sum("Sales Amount (Actual)")  FILTER(WHERE (year("Posting Date")=2025 AND month("Posting Date")=6))-sum("Sales Amount (Actual)")  FILTER(WHERE (year("Posting Date")=2025 AND month("Posting Date")=5)) FROM ItemLedger JOIN Items USING("Item No.")
/*among*/ SELECT sum("Sales Amount (Actual)")  FILTER(WHERE (year("Posting Date")=2025 AND month("Posting Date")=6))/sum("Sales Amount (Actual)")  FILTER(WHERE (year("Posting Date")=2025 AND month("Posting Date")=5))-1 FROM ItemLedger JOIN Items USING("Item No.")
--? top 3 items by revenue
SELECT "Description" FROM ItemLedger JOIN Items USING("Item No.") GROUP BY "Description" ORDER BY sum("Sales Amount (Actual)") DESC LIMIT 3
--? Which warehouse sells the most?
/*first*/ SELECT "Location Code" FROM ItemLedger JOIN Items USING("Item No.") GROUP BY "Location Code" ORDER BY sum("Sales Amount (Actual)") DESC
--? sales last month >> frozen only
SELECT sum("Sales Amount (Actual)") FROM ItemLedger JOIN Items USING("Item No.") WHERE (year("Posting Date")=2025 AND month("Posting Date")=6) AND "Item Category Code"='FROZEN'
--? units purchased this year >> by item
SELECT sum("Quantity") FROM ItemLedger JOIN Items USING("Item No.") WHERE year("Posting Date")=2025 AND "Entry Type"='Purchase' GROUP BY "Description"
--? cheddar sales in 2024 >> and olive oil
SELECT sum("Sales Amount (Actual)") FROM ItemLedger JOIN Items USING("Item No.") WHERE year("Posting Date")=2024 AND "Description"='Olive Oil'
--? Who is our biggest customer?
--? supplier lead time for rice
