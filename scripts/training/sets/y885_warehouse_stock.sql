-- today: 2025-02-03
-- weight: 3
CREATE TABLE stock_status AS SELECT 'SK'||(1000+i) AS "ITEM", pick(i,'1p11_warehouse_stock',['Fasteners', 'Electrical', 'Plumbing', 'Paint', 'Tools']) AS "PRODGRP", pick(i,'2p11_warehouse_stock',['Reno', 'Dallas', 'Atlanta']) AS "WHSE", 'A-'||num(i,'3n11_warehouse_stock',1,60) AS "BINLOC", pick(i,'4p11_warehouse_stock',['Corbin', 'Delmar', 'Ferro', 'Gantry', 'Hexa']) AS "VENDNAME", if(rnd(i,'5r11_warehouse_stock')<.07,0,num(i,'5n11_warehouse_stock',1,800)) AS "QTY_OH", "QTY_OH"*num(i,'6n11_warehouse_stock',0,30)//100 AS "QTY_ALLOC", if(rnd(i,'7r11_warehouse_stock')<.3,num(i,'7n11_warehouse_stock',1,9)*50,0) AS "QTY_ON_PO", num(i,'8n11_warehouse_stock',2,15)*10 AS "REORD_PT", num(i,'9n11_warehouse_stock',50,6000)/100 AS "STD_COST", round("QTY_OH"*"STD_COST",2) AS "EXT_VALUE", pick(i,'11p11_warehouse_stock',['C', 'B', 'A']) AS "ABC_CLS", DATE '2024-01-01'+(i*397//600)::INT AS "LAST_RCPT_DT", num(i,'13n11_warehouse_stock',3,45) AS "LEAD_DAYS" FROM range(600) t(i);
--? Total stock value
SELECT sum("EXT_VALUE") FROM stock_status
--? units on hand by warehouse
SELECT sum("QTY_OH") FROM stock_status GROUP BY "WHSE"
--? How many paint items do we list?
SELECT count(*) FROM stock_status WHERE "PRODGRP"='Paint'
--? average lead time
SELECT avg("LEAD_DAYS") FROM stock_status
--? stock value in Reno
SELECT sum("EXT_VALUE") FROM stock_status WHERE "WHSE"='Reno'
--? How many items are below reorder point?
SELECT count(*) FROM stock_status WHERE "QTY_OH"<"REORD_PT"
--? allocated quantity by product group
SELECT sum("QTY_ALLOC") FROM stock_status GROUP BY "PRODGRP"
--? unit cost of SK1042
SELECT "STD_COST" FROM stock_status WHERE "ITEM"='SK1042'
--? How many lines have we run out of?
SELECT count(*) FROM stock_status WHERE "QTY_OH"=0
--? Which supplier is slowest to deliver?
/*first*/ SELECT "VENDNAME" FROM stock_status GROUP BY "VENDNAME" ORDER BY avg("LEAD_DAYS") DESC
--? How much money is tied up in tools?
SELECT sum("EXT_VALUE") FROM stock_status WHERE "PRODGRP"='Tools'
--? How many units are on order?
SELECT sum("QTY_ON_PO") FROM stock_status
--? What percent of items are out of stock?
/*among*/ SELECT avg(coalesce("QTY_OH"=0,false)::INT) FROM stock_status
--? Dallas share of stock value
/*among*/ SELECT sum("EXT_VALUE"*("WHSE"='Dallas')::INT)/sum("EXT_VALUE") FROM stock_status
--? allocated as a share of on hand
/*among*/ SELECT sum("QTY_ALLOC")/sum("QTY_OH") FROM stock_status
--? Reno vs Atlanta stock value
/*among*/ SELECT sum("EXT_VALUE") FROM stock_status WHERE "WHSE"!='Dallas' GROUP BY "WHSE"
--? Is Ferro's lead time longer than Hexa's?
/*among*/ SELECT avg("LEAD_DAYS") FROM stock_status WHERE "VENDNAME" IN('Ferro','Hexa') GROUP BY "VENDNAME"
--? compare units on hand for paint and plumbing
/*among*/ SELECT sum("QTY_OH") FROM stock_status WHERE "PRODGRP" IN('Paint','Plumbing') GROUP BY "PRODGRP"
--? top 5 items by value
SELECT "ITEM" FROM stock_status GROUP BY "ITEM" ORDER BY sum("EXT_VALUE") DESC LIMIT 5
--? Which warehouse has the fewest units?
/*first*/ SELECT "WHSE" FROM stock_status GROUP BY "WHSE" ORDER BY sum("QTY_OH") ASC
--? Total stock value >> by supplier
SELECT sum("EXT_VALUE") FROM stock_status GROUP BY "VENDNAME"
--? stock value in Reno >> and Dallas?
SELECT sum("EXT_VALUE") FROM stock_status WHERE "WHSE"='Dallas'
--? How many items are below reorder point? >> only electrical
SELECT count(*) FROM stock_status WHERE "QTY_OH"<"REORD_PT" AND "PRODGRP"='Electrical'
--? How many units did we sell last month?
--? Which items expire soon?
