-- today: 2024-10-04
-- weight: 3
CREATE TABLE vehicles AS FROM (VALUES (11,'Ford Transit','Leeds'),(12,'Ford Transit','Hull'),(13,'Iveco Daily','York'),(14,'Fiat Ducato','Leeds'),(15,'Iveco Daily','Hull'),(16,'Renault Master','Leeds')) t(UNIT_NO,MAKE_MODEL,HOME_DEPOT);
CREATE TABLE card_transactions AS SELECT 'F'||(7000+i) AS "TXN_REF", DATE '2023-01-01'+(i*639//1600)::INT AS "TXN_DATE", "TXN_DATE"+1 AS "POST_DATE", num(i,'3n02_fuel_cards',11,16) AS "UNIT_NO", pick(i,'4p02_fuel_cards',['Ali Khan', 'Beth Moss', 'Carl Dunn', 'Dee Ford', 'Ewan Reid']) AS "DRIVER_NM", pick(i,'5p02_fuel_cards',['Shell', 'BP', 'Esso', 'Texaco']) AS "SITE_BRAND", pick(i,'6p02_fuel_cards',['Diesel', 'Diesel', 'Premium Diesel', 'AdBlue']) AS "PROD_DESC", if("PROD_DESC"='AdBlue',num(i,'7n02_fuel_cards',5,15),num(i,'7n02_fuel_cards',30,75)) AS "QTY_LTR", num(i,'8n02_fuel_cards',135,169)/100 AS "UNIT_PRICE", round("QTY_LTR"*"UNIT_PRICE"/1.2,2) AS "NET_AMT", round("NET_AMT"*.2,2) AS "VAT_AMT", round("NET_AMT"+"VAT_AMT",2) AS "GROSS_AMT", pick(i,'12p02_fuel_cards',['N', 'N', 'N', 'N', 'Y']) AS "OUT_OF_HRS" FROM range(1600) t(i);
--? Total spend last month
SELECT sum("GROSS_AMT") FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO) WHERE date_trunc('month',"TXN_DATE")='2024-09-01'
SELECT sum("NET_AMT") FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO) WHERE date_trunc('month',"TXN_DATE")='2024-09-01'
--? litres by depot
SELECT sum("QTY_LTR") FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO) GROUP BY HOME_DEPOT
--? How many transactions this year?
SELECT count(*) FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO) WHERE year("TXN_DATE")=2024
--? Average price per litre of AdBlue
SELECT avg("UNIT_PRICE") FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO) WHERE "PROD_DESC"='AdBlue'
/*among*/ SELECT sum("GROSS_AMT")/sum("QTY_LTR") FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO) WHERE "PROD_DESC"='AdBlue'
--? VAT paid in 2023
SELECT sum("VAT_AMT") FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO) WHERE year("TXN_DATE")=2023
--? How much has Beth spent at Shell?
SELECT sum("GROSS_AMT") FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO) WHERE "DRIVER_NM"='Beth Moss' AND "SITE_BRAND"='Shell'
SELECT sum("NET_AMT") FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO) WHERE "DRIVER_NM"='Beth Moss' AND "SITE_BRAND"='Shell'
--? litres for unit 14 this year
SELECT sum("QTY_LTR") FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO) WHERE "UNIT_NO"=14 AND year("TXN_DATE")=2024
--? net spend by model
SELECT sum("NET_AMT") FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO) GROUP BY MAKE_MODEL
--? Which van is costing us most?
/*first*/ SELECT "UNIT_NO" FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO) GROUP BY "UNIT_NO" ORDER BY sum("GROSS_AMT") DESC
--? How much tax can we claim back for last month?
SELECT sum("VAT_AMT") FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO) WHERE date_trunc('month',"TXN_DATE")='2024-09-01'
--? Where do we fill up most often?
/*first*/ SELECT "SITE_BRAND" FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO) GROUP BY "SITE_BRAND" ORDER BY count(*) DESC
--? What's a typical bill at the pump?
SELECT avg("GROSS_AMT") FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO)
SELECT avg("NET_AMT") FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO)
SELECT median("GROSS_AMT") FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO)
--? What percent of transactions are out of hours?
/*among*/ SELECT avg(coalesce("OUT_OF_HRS"='Y',false)::INT) FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO)
--? Hull's share of litres
/*among*/ SELECT sum("QTY_LTR"*(HOME_DEPOT='Hull')::INT)/sum("QTY_LTR") FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO)
--? share of transactions at BP
/*among*/ SELECT avg(coalesce("SITE_BRAND"='BP',false)::INT) FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO)
--? Spend by month in 2024
SELECT sum("GROSS_AMT") FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO) WHERE year("TXN_DATE")=2024 GROUP BY date_trunc('month',"TXN_DATE")
SELECT sum("NET_AMT") FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO) WHERE year("TXN_DATE")=2024 GROUP BY date_trunc('month',"TXN_DATE")
--? Leeds vs York litres
/*among*/ SELECT sum("QTY_LTR") FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO) WHERE HOME_DEPOT!='Hull' GROUP BY HOME_DEPOT
--? Did we buy more litres in August 2024 than July 2024?
/*among*/ SELECT sum("QTY_LTR") FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO) WHERE year("TXN_DATE")=2024 AND month("TXN_DATE")=7 OR year("TXN_DATE")=2024 AND month("TXN_DATE")=8 GROUP BY date_trunc('month',"TXN_DATE")
--? top 3 drivers by spend
SELECT "DRIVER_NM" FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO) GROUP BY "DRIVER_NM" ORDER BY sum("GROSS_AMT") DESC LIMIT 3
--? Which depot has the fewest transactions?
/*first*/ SELECT HOME_DEPOT FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO) GROUP BY HOME_DEPOT ORDER BY count(*) ASC
--? Total spend last month >> by driver
SELECT sum("GROSS_AMT") FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO) WHERE date_trunc('month',"TXN_DATE")='2024-09-01' GROUP BY "DRIVER_NM"
SELECT sum("NET_AMT") FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO) WHERE date_trunc('month',"TXN_DATE")='2024-09-01' GROUP BY "DRIVER_NM"
--? How many transactions this year? >> only Esso
SELECT count(*) FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO) WHERE year("TXN_DATE")=2024 AND "SITE_BRAND"='Esso'
--? VAT paid in 2023 >> and 2024?
SELECT sum("VAT_AMT") FROM card_transactions LEFT JOIN vehicles USING(UNIT_NO) WHERE year("TXN_DATE")=2024
--? What's our mpg?
--? How much did we spend on tyres?
