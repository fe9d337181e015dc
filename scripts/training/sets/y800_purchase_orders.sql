-- today: 2025-08-02
-- weight: 3
CREATE TABLE OCRD AS SELECT 'V'||(100+i) AS "CardCode", (['Arden Steel', 'Bolt Depot', 'Crane Plastics', 'Dyna Motors', 'Eiger Tools', 'Fulton Pack', 'Grove Chemical'])[i] AS "CardName", (['Germany', 'Poland', 'China', 'Germany', 'Italy', 'Poland', 'China'])[i] AS "Country", (['Net30', 'Net60', 'Net30', 'Net14', 'Net30', 'Net60', 'Net14'])[i] AS "PymntGroup" FROM range(1,8) t(i);
CREATE TABLE OPOR AS SELECT 40000+i AS "DocNum", 'V'||(100+num(i,'06_purchase_ordersn1',1,7)::INT) AS "CardCode", (DATE '2024-01-01'+((i-1)*578//1100)::INT) AS "DocDate", "DocDate"+num(i,'06_purchase_ordersn3',10,25)::INT AS "DocDueDate", if("DocDate">DATE '2025-08-02'-32,NULL,"DocDueDate"+num(i,'06_purchase_ordersn4',-8,4)::INT) AS "ReceiptDate", if("ReceiptDate" IS NULL,'Open','Closed') AS "DocStatus", pick(i,'06_purchase_orders6',['Anke Roth', 'Piet Maas', 'Sara Conti']) AS "Buyer", pick(i,'06_purchase_orders7',['Production', 'Maintenance', 'Logistics', 'Office']) AS "Department", num(i,'06_purchase_ordersn8',0,180)::INT AS "Freight", num(i,'06_purchase_ordersn9',40,1900)::INT AS "VatSum", "VatSum"*6+"Freight" AS "DocTotal", 'EUR' AS "DocCur" FROM range(1,1101) t(i);
--? purchasing spend this year
SELECT sum("DocTotal") FROM OPOR JOIN OCRD USING(CardCode) WHERE year("DocDate")=2025
SELECT sum("DocTotal"-"VatSum") FROM OPOR JOIN OCRD USING(CardCode) WHERE year("DocDate")=2025
--? How many POs are open?
SELECT count(*) FROM OPOR JOIN OCRD USING(CardCode) WHERE "DocStatus"='Open'
--? spend by supplier
SELECT sum("DocTotal") FROM OPOR JOIN OCRD USING(CardCode) GROUP BY "CardName"
SELECT sum("DocTotal"-"VatSum") FROM OPOR JOIN OCRD USING(CardCode) GROUP BY "CardName"
--? orders placed last month
SELECT count(*) FROM OPOR JOIN OCRD USING(CardCode) WHERE (year("DocDate")=2025 AND month("DocDate")=7)
--? average PO value
SELECT avg("DocTotal") FROM OPOR JOIN OCRD USING(CardCode)
--? maintenance spend in June 2025
SELECT sum("DocTotal") FROM OPOR JOIN OCRD USING(CardCode) WHERE (year("DocDate")=2025 AND month("DocDate")=6) AND "Department"='Maintenance'
SELECT sum("DocTotal"-"VatSum") FROM OPOR JOIN OCRD USING(CardCode) WHERE (year("DocDate")=2025 AND month("DocDate")=6) AND "Department"='Maintenance'
--? number of suppliers in China
SELECT count(DISTINCT "CardName") FROM OPOR JOIN OCRD USING(CardCode) WHERE "Country"='China'
--? VAT on purchases in 2024
SELECT sum("VatSum") FROM OPOR JOIN OCRD USING(CardCode) WHERE year("DocDate")=2024
--? what's our typical lead time
SELECT avg("ReceiptDate"-"DocDate") FROM OPOR JOIN OCRD USING(CardCode)
SELECT median("ReceiptDate"-"DocDate") FROM OPOR JOIN OCRD USING(CardCode)
--? Who lets us down on delivery most often?
/*first*/ SELECT "CardName" FROM OPOR JOIN OCRD USING(CardCode) WHERE "ReceiptDate" IS NOT NULL GROUP BY "CardName" ORDER BY count(*)  FILTER(WHERE "ReceiptDate">"DocDueDate")/count(*) DESC
/*first*/ SELECT "CardName" FROM OPOR JOIN OCRD USING(CardCode) WHERE "ReceiptDate" IS NOT NULL GROUP BY "CardName" ORDER BY count(*)  FILTER(WHERE "ReceiptDate">"DocDueDate") DESC
--? what did shipping cost us this year
SELECT sum("Freight") FROM OPOR JOIN OCRD USING(CardCode) WHERE year("DocDate")=2025
--? how much have we got committed but not yet delivered
SELECT sum("DocTotal") FROM OPOR JOIN OCRD USING(CardCode) WHERE "DocStatus"='Open'
SELECT sum("DocTotal"-"VatSum") FROM OPOR JOIN OCRD USING(CardCode) WHERE "DocStatus"='Open'
--? on time delivery rate
/*among*/ SELECT count(*)  FILTER(WHERE "ReceiptDate"<="DocDueDate")/count(*) FROM OPOR JOIN OCRD USING(CardCode) WHERE "ReceiptDate" IS NOT NULL
--? share of spend going to Germany
/*among*/ SELECT sum("DocTotal")  FILTER(WHERE "Country"='Germany')/sum("DocTotal") FROM OPOR JOIN OCRD USING(CardCode)
--? freight as a percent of spend
SELECT sum("Freight")/sum("DocTotal") FROM OPOR JOIN OCRD USING(CardCode)
--? monthly spend this year
SELECT sum("DocTotal") FROM OPOR JOIN OCRD USING(CardCode) WHERE year("DocDate")=2025 GROUP BY date_trunc('month',"DocDate")
SELECT sum("DocTotal"-"VatSum") FROM OPOR JOIN OCRD USING(CardCode) WHERE year("DocDate")=2025 GROUP BY date_trunc('month',"DocDate")
--? Anke vs Piet number of orders
/*among*/ SELECT count(*)  FILTER(WHERE "Buyer"='Anke Roth'),count(*)  FILTER(WHERE "Buyer"='Piet Maas') FROM OPOR JOIN OCRD USING(CardCode)
/*among*/ SELECT count(*)  FILTER(WHERE "Buyer"='Anke Roth')-count(*)  FILTER(WHERE "Buyer"='Piet Maas') FROM OPOR JOIN OCRD USING(CardCode)
/*among*/ SELECT count(*)  FILTER(WHERE "Buyer"='Anke Roth')/count(*)  FILTER(WHERE "Buyer"='Piet Maas')-1 FROM OPOR JOIN OCRD USING(CardCode)
--? Did we spend more in July than June?
/*among*/ SELECT sum("DocTotal")  FILTER(WHERE (year("DocDate")=2025 AND month("DocDate")=7)),sum("DocTotal")  FILTER(WHERE (year("DocDate")=2025 AND month("DocDate")=6)) FROM OPOR JOIN OCRD USING(CardCode)
/*among*/ SELECT sum("DocTotal")  FILTER(WHERE (year("DocDate")=2025 AND month("DocDate")=7))-sum("DocTotal")  FILTER(WHERE (year("DocDate")=2025 AND month("DocDate")=6)) FROM OPOR JOIN OCRD USING(CardCode)
/*among*/ SELECT sum("DocTotal")  FILTER(WHERE (year("DocDate")=2025 AND month("DocDate")=7))/sum("DocTotal")  FILTER(WHERE (year("DocDate")=2025 AND month("DocDate")=6))-1 FROM OPOR JOIN OCRD USING(CardCode)
--? top 3 vendors by spend
SELECT "CardName" FROM OPOR JOIN OCRD USING(CardCode) GROUP BY "CardName" ORDER BY sum("DocTotal") DESC LIMIT 3
--? Which department orders least?
/*first*/ SELECT "Department" FROM OPOR JOIN OCRD USING(CardCode) GROUP BY "Department" ORDER BY count(*) ASC
/*first*/ SELECT "Department" FROM OPOR JOIN OCRD USING(CardCode) GROUP BY "Department" ORDER BY sum("DocTotal") ASC
--? purchasing spend this year >> by country
SELECT sum("DocTotal") FROM OPOR JOIN OCRD USING(CardCode) WHERE year("DocDate")=2025 GROUP BY "Country"
SELECT sum("DocTotal"-"VatSum") FROM OPOR JOIN OCRD USING(CardCode) WHERE year("DocDate")=2025 GROUP BY "Country"
--? How many POs are open? >> their total value
SELECT sum("DocTotal") FROM OPOR JOIN OCRD USING(CardCode) WHERE "DocStatus"='Open'
--? orders placed last month >> and in March?
SELECT count(*) FROM OPOR JOIN OCRD USING(CardCode) WHERE (year("DocDate")=2025 AND month("DocDate")=3)
--? defect rate by supplier
--? how many units did we buy from Bolt Depot
