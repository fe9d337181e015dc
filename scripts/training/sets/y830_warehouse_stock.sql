-- today: 2025-10-03
-- weight: 3
CREATE TABLE INVENTORY AS SELECT v_I AS "SKU", v_T AS "PROD_TYPE", v_W AS "WHSE", v_c3 AS "SUPP_ID", v_Q AS "QTY_ON_HAND", v_O AS "REORDER_PT", v_C AS "UNIT_COST", v_V AS "STOCK_VAL", v_U AS "UNITS_SOLD", v_L AS "LEAD_DAYS", v_N AS "INSPECTION" FROM (SELECT 'SKU'||i AS v_I, pick(i,'16_warehouse_stockT PROD_TYPE',['skincare', 'haircare', 'cosmetics']) AS v_T, pick(i,'16_warehouse_stockW WHSE',['Mumbai', 'Delhi', 'Chennai']) AS v_W, num(i,'16_warehouse_stockSUPP_ID',1,5) AS v_c3, greatest(0,num(i,'16_warehouse_stockQ QTY_ON_HAND',0,500)-30) AS v_Q, num(i,'16_warehouse_stockO REORDER_PT',30,120) AS v_O, num(i,'16_warehouse_stockC UNIT_COST',200,4000)/100 AS v_C, round(v_Q*v_C,2) AS v_V, num(i,'16_warehouse_stockU UNITS_SOLD',10,3000) AS v_U, num(i,'16_warehouse_stockL LEAD_DAYS',3,30) AS v_L, pick(i,'16_warehouse_stockN INSPECTION',['Pass', 'Pending', 'Fail']) AS v_N FROM range(1,401) t(i));
CREATE TABLE SUPPLIERS AS SELECT v_c0 AS "SUPP_ID", v_S AS "SUPP_NAME", v_M AS "TRANSPORT_MODE" FROM (SELECT i AS v_c0, ['Arvo', 'Belmira', 'Cosmix', 'Dermia', 'Elan'][1+(i-1)%5] AS v_S, ['Road', 'Air', 'Sea'][1+(i-1)%3] AS v_M FROM range(1,6) t(i));
--? total stock value
SELECT sum("STOCK_VAL") FROM INVENTORY
--? units on hand by warehouse
SELECT sum("QTY_ON_HAND") FROM INVENTORY GROUP BY "WHSE"
--? how many skincare SKUs
SELECT count(*) FROM INVENTORY WHERE "PROD_TYPE" IN ('skincare')
--? average lead time by supplier
SELECT avg("LEAD_DAYS") FROM INVENTORY NATURAL JOIN SUPPLIERS GROUP BY "SUPP_NAME"
--? units sold in Delhi
SELECT sum("UNITS_SOLD") FROM INVENTORY WHERE "WHSE" IN ('Delhi')
--? SKUs that failed inspection, count
SELECT count(*) FROM INVENTORY WHERE "INSPECTION" IN ('Fail')
--? unit cost of SKU42
SELECT max("UNIT_COST") FROM INVENTORY WHERE "SKU" IN ('SKU42')
--? stock value from Arvo
SELECT sum("STOCK_VAL") FROM INVENTORY NATURAL JOIN SUPPLIERS WHERE "SUPP_NAME" IN ('Arvo')
--? how many items have we run out of?
SELECT count(*) FROM INVENTORY WHERE "QTY_ON_HAND"=0
--? how many items need topping up?
SELECT count(*) FROM INVENTORY WHERE "QTY_ON_HAND"<"REORDER_PT"
SELECT count(*) FROM INVENTORY WHERE "QTY_ON_HAND"<="REORDER_PT"
--? which vendor is slowest?
/*first*/ SELECT "SUPP_NAME" FROM INVENTORY NATURAL JOIN SUPPLIERS GROUP BY "SUPP_NAME" ORDER BY avg("LEAD_DAYS") DESC
--? how much cash is tied up in Mumbai?
SELECT sum("STOCK_VAL") FROM INVENTORY WHERE "WHSE" IN ('Mumbai')
--? inspection fail rate
/*among*/ SELECT avg(("INSPECTION" IN ('Fail'))::INT) FROM INVENTORY
/*among*/ SELECT avg(("INSPECTION" IN ('Fail'))::INT) FROM INVENTORY WHERE "INSPECTION" IN ('Pass','Fail')
--? haircare share of stock value
/*among*/ SELECT sum("STOCK_VAL") FILTER("PROD_TYPE" IN ('haircare'))/sum("STOCK_VAL") FROM INVENTORY
--? percent of SKUs out of stock
/*among*/ SELECT avg(("QTY_ON_HAND"=0)::INT) FROM INVENTORY
--? average lead time air vs sea
/*among*/ SELECT avg("LEAD_DAYS") FROM INVENTORY NATURAL JOIN SUPPLIERS WHERE "TRANSPORT_MODE" IN ('Air','Sea') GROUP BY "TRANSPORT_MODE"
--? Does Delhi hold more units than Chennai?
/*among*/ SELECT sum("QTY_ON_HAND") FROM INVENTORY WHERE "WHSE" IN ('Delhi','Chennai') GROUP BY "WHSE"
--? skincare vs cosmetics units sold
/*among*/ SELECT sum("UNITS_SOLD") FROM INVENTORY WHERE "PROD_TYPE" IN ('skincare','cosmetics') GROUP BY "PROD_TYPE"
--? top 5 SKUs by stock value
SELECT "SKU" FROM INVENTORY GROUP BY "SKU" ORDER BY sum("STOCK_VAL") DESC LIMIT 5
--? best selling product type
/*first*/ SELECT "PROD_TYPE" FROM INVENTORY GROUP BY "PROD_TYPE" ORDER BY sum("UNITS_SOLD") DESC
--? total stock value >> by supplier
SELECT sum("STOCK_VAL") FROM INVENTORY NATURAL JOIN SUPPLIERS GROUP BY "SUPP_NAME"
--? how many skincare SKUs >> in Chennai
SELECT count(*) FROM INVENTORY WHERE "PROD_TYPE" IN ('skincare') AND "WHSE" IN ('Chennai')
--? stock value from Arvo >> and Elan
SELECT sum("STOCK_VAL") FROM INVENTORY NATURAL JOIN SUPPLIERS WHERE "SUPP_NAME" IN ('Elan')
--? what expires next month?
--? units sold last week
