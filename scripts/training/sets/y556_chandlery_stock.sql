-- today: 2025-04-02
-- weight: 3
CREATE TABLE STOCKLIST AS SELECT 'CH'||(100+i) AS ITEM_CODE, pick(i,'n',['Shackle','Mooring Rope','Antifoul','Bilge Pump','Cleat','Varnish','Nav Light'])||' No.'||i AS DESCR, CASE WHEN DESCR SIMILAR TO '(Shackle|Cleat).*' THEN 'Hardware' WHEN DESCR LIKE 'Moor%' THEN 'Rope' WHEN DESCR SIMILAR TO '(Anti|Varn).*' THEN 'Paint' ELSE 'Electrical' END AS DEPT, pick(i,'s',['Seaway','Marlin Trade','Holt Marine','Baltic Supply']) AS SUPPLIER, pick(i,'l',['Shop','Store Room','Yard']) AS LOCATION, greatest(0,num(i,'q',-8,70)) AS QTY_IN_STOCK, num(i,'r',4,15) AS REORDER_LVL, CASE WHEN QTY_IN_STOCK<15 THEN num(i,'o',0,3)*10 ELSE 0 END AS QTY_ON_ORDER, num(i,'c',200,9000)/100 AS COST_PRICE, round(COST_PRICE*(1.3+rnd(i,'m')*.6),2) AS SELL_PRICE, round(QTY_IN_STOCK*COST_PRICE,2) AS STOCK_VAL, num(i,'a',0,200) AS UNITS_SOLD_2023, num(i,'b',0,230) AS UNITS_SOLD_2024, DATE '2025-03-31'-num(i,'d',0,89)::INT AS LAST_COUNTED, CASE WHEN rnd(i,'x')<.1 THEN 'Y' ELSE 'N' END AS DISCONTINUED FROM range(1,361) t(i);
CREATE VIEW _v AS SELECT *,QTY_IN_STOCK q,STOCK_VAL v,UNITS_SOLD_2023 a,UNITS_SOLD_2024 b FROM STOCKLIST;
--? What's our stock worth?
SELECT sum(v) FROM _v
--? stock value by department
SELECT sum(v) FROM _v GROUP BY DEPT
--? How many items are out of stock?
SELECT count(*) FROM _v WHERE q=0
--? units on order from Seaway
SELECT sum(QTY_ON_ORDER) FROM _v WHERE SUPPLIER='Seaway'
--? Average selling price of paint
SELECT avg(SELL_PRICE) FROM _v WHERE DEPT='Paint'
--? How many units did we sell last year?
SELECT sum(b) FROM _v
--? how many CH142 do we have
SELECT q FROM _v WHERE ITEM_CODE='CH142'
--? Number of discontinued items
SELECT count(*) FROM _v WHERE DISCONTINUED='Y'
--? items counted last month
SELECT count(*) FROM _v WHERE month(LAST_COUNTED)=3
--? Units in stock by location
SELECT sum(q) FROM _v GROUP BY LOCATION
--? value of rope in the yard
SELECT sum(v) FROM _v WHERE DEPT='Rope' AND LOCATION='Yard'
--? How many lines need topping up?
SELECT count(*) FROM _v WHERE q<REORDER_LVL
SELECT count(*) FROM _v WHERE q<=REORDER_LVL
SELECT count(*) FROM _v WHERE q<REORDER_LVL AND DISCONTINUED='N'
SELECT count(*) FROM _v WHERE q<=REORDER_LVL AND DISCONTINUED='N'
--? what would everything fetch at retail?
SELECT sum(q*SELL_PRICE) FROM _v
--? Percent of items out of stock
/*among*/ SELECT avg((q=0)::INT) FROM _v
--? What share of stock value is discontinued?
/*among*/ SELECT sum(v*(DISCONTINUED='Y')::INT)/sum(v) FROM _v
--? hardware share of units sold in 2024
/*among*/ SELECT sum(b*(DEPT='Hardware')::INT)/sum(b) FROM _v
--? What fraction of our items come from Seaway?
/*among*/ SELECT avg((SUPPLIER='Seaway')::INT) FROM _v
--? Units sold 2023 vs 2024
/*among*/ SELECT sum(a),sum(b) FROM _v
--? How much did paint units grow from 2023 to 2024?
/*among*/ SELECT sum(b)-sum(a) FROM _v WHERE DEPT='Paint'
/*among*/ SELECT sum(b)/sum(a)-1 FROM _v WHERE DEPT='Paint'
--? shop versus yard stock value
/*among*/ SELECT sum(v) FROM _v WHERE LOCATION IN('Shop','Yard') GROUP BY LOCATION
--? Compare average cost price for rope and electrical
/*among*/ SELECT avg(COST_PRICE) FROM _v WHERE DEPT IN('Rope','Electrical') GROUP BY DEPT
--? Top 5 items by stock value
SELECT DESCR FROM _v ORDER BY v DESC LIMIT 5
SELECT ITEM_CODE FROM _v ORDER BY v DESC LIMIT 5
--? Which supplier has the most items?
/*first*/ SELECT SUPPLIER FROM _v GROUP BY 1 ORDER BY count(*) DESC
--? most expensive thing we sell
/*first*/ SELECT DESCR FROM _v ORDER BY SELL_PRICE DESC
/*first*/ SELECT ITEM_CODE FROM _v ORDER BY SELL_PRICE DESC
--? Which department sold fewest units in 2024?
/*first*/ SELECT DEPT FROM _v GROUP BY 1 ORDER BY sum(b)
--? What's our stock worth? >> by supplier
SELECT sum(v) FROM _v GROUP BY SUPPLIER
--? How many items are out of stock? >> only hardware
SELECT count(*) FROM _v WHERE q=0 AND DEPT='Hardware'
--? How many units did we sell last year? >> and 2023?
SELECT sum(a) FROM _v
--? Which supplier has the longest lead time?
--? units sold in July 2024
