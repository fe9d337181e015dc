-- today: 2025-04-02
-- weight: 3
-- offers: false
CREATE TABLE STOCK_STATUS AS SELECT 'SK'||(4000+i) AS SKU, ['Bearing','Valve','Gasket','Hose','Filter','Bolt','Motor','Sensor'][1+i%8]||' '||(100+i) AS ITEM_DESC, ['Bearings','Valves','Seals','Hoses','Filters','Fasteners','Motors','Sensors'][1+i%8] AS CATEGORY, pick(i,'w',['Rotterdam','Lyon','Poznan','Turin']) AS WAREHOUSE, pick(i,'s',['Nordtek','Valmet Parts','Brixa','Helios','Kramer','Oduya']) AS SUPPLIER, pick(i,'a',['C','B','A']) AS ABC_CLASS, CASE WHEN rnd(i,'z')<0.07 THEN 0 ELSE num(i,'q',1,900) END AS QTY_ON_HAND, floor(QTY_ON_HAND*rnd(i,'al')*0.4)::INT AS QTY_RESERVED, num(i,'r',20,160) AS REORDER_POINT, CASE WHEN QTY_ON_HAND<250 THEN num(i,'o',0,8)*50 ELSE 0 END AS QTY_ON_ORDER, round(1+rnd(i,'c')**2*(30+i%8*20),2) AS UNIT_COST, round(QTY_ON_HAND*UNIT_COST,2) AS STOCK_VALUE, num(i,'l',5,60) AS LEAD_TIME_DAYS, num(i,'u',0,3000) AS USAGE_2023, (USAGE_2023*(0.75+rnd(i,'v')*0.6))::INT AS USAGE_2024, DATE '2025-03-31'-num(i,'d',0,300)::INT AS LAST_COUNT_DT, CASE WHEN rnd(i,'ob')<0.09 THEN 'Y' ELSE 'N' END AS OBSOLETE FROM range(880) t(i);
--? What's our total stock value?
SELECT sum(STOCK_VALUE) FROM STOCK_STATUS
--? What's our total stock value? >> by warehouse
SELECT sum(STOCK_VALUE) FROM STOCK_STATUS GROUP BY WAREHOUSE
--? How many SKUs in Lyon?
SELECT count(*) FROM STOCK_STATUS WHERE WAREHOUSE='Lyon'
--? How many SKUs in Lyon? >> and Turin
SELECT count(*) FROM STOCK_STATUS WHERE WAREHOUSE='Turin'
--? units on hand by category
SELECT sum(QTY_ON_HAND) FROM STOCK_STATUS GROUP BY CATEGORY
--? Average lead time for Brixa
SELECT avg(LEAD_TIME_DAYS) FROM STOCK_STATUS WHERE SUPPLIER='Brixa'
--? Value of obsolete stock
SELECT sum(STOCK_VALUE) FROM STOCK_STATUS WHERE OBSOLETE='Y'
--? How many items are out of stock?
SELECT count(*) FROM STOCK_STATUS WHERE QTY_ON_HAND=0
--? How many units are on order from Nordtek?
SELECT sum(QTY_ON_ORDER) FROM STOCK_STATUS WHERE SUPPLIER='Nordtek'
--? How many items were counted last month?
SELECT count(*) FROM STOCK_STATUS WHERE year(LAST_COUNT_DT)=2025 AND month(LAST_COUNT_DT)=3
--? average unit cost of motors
SELECT avg(UNIT_COST) FROM STOCK_STATUS WHERE CATEGORY='Motors'
--? How many items are below reorder point?
SELECT count(*) FROM STOCK_STATUS WHERE QTY_ON_HAND<REORDER_POINT
--? on hand for SK4120
SELECT QTY_ON_HAND FROM STOCK_STATUS WHERE SKU='SK4120'
--? How much cash is tied up in Poznan?
SELECT sum(STOCK_VALUE) FROM STOCK_STATUS WHERE WAREHOUSE='Poznan'
--? Who takes longest to deliver?
/*first*/ SELECT SUPPLIER FROM STOCK_STATUS GROUP BY SUPPLIER ORDER BY avg(LEAD_TIME_DAYS) DESC NULLS LAST LIMIT 1
--? What percent of items are obsolete?
/*among*/ SELECT (SELECT count(*) FROM STOCK_STATUS WHERE OBSOLETE='Y')/(SELECT count(*) FROM STOCK_STATUS)
--? Rotterdam's share of stock value
/*among*/ SELECT (SELECT sum(STOCK_VALUE) FROM STOCK_STATUS WHERE WAREHOUSE='Rotterdam')/(SELECT sum(STOCK_VALUE) FROM STOCK_STATUS)
--? How much of our on-hand quantity is reserved, in percent?
/*among*/ SELECT sum(QTY_RESERVED)/sum(QTY_ON_HAND) FROM STOCK_STATUS
--? What share of SKUs are class A?
/*among*/ SELECT (SELECT count(*) FROM STOCK_STATUS WHERE ABC_CLASS='A')/(SELECT count(*) FROM STOCK_STATUS)
--? Usage in 2024 vs 2023
/*among*/ SELECT sum(USAGE_2024),sum(USAGE_2023) FROM STOCK_STATUS
/*among*/ SELECT sum(USAGE_2024)-sum(USAGE_2023) FROM STOCK_STATUS
/*among*/ SELECT sum(USAGE_2024)/sum(USAGE_2023)-1 FROM STOCK_STATUS
--? Stock value of valves vs bearings
/*among*/ SELECT (SELECT sum(STOCK_VALUE) FROM STOCK_STATUS WHERE CATEGORY='Valves'), (SELECT sum(STOCK_VALUE) FROM STOCK_STATUS WHERE CATEGORY='Bearings')
/*among*/ SELECT (SELECT sum(STOCK_VALUE) FROM STOCK_STATUS WHERE CATEGORY='Valves')-(SELECT sum(STOCK_VALUE) FROM STOCK_STATUS WHERE CATEGORY='Bearings')
--? Is Helios lead time longer than Kramer's?
/*among*/ SELECT (SELECT avg(LEAD_TIME_DAYS) FROM STOCK_STATUS WHERE SUPPLIER='Helios'), (SELECT avg(LEAD_TIME_DAYS) FROM STOCK_STATUS WHERE SUPPLIER='Kramer')
/*among*/ SELECT (SELECT avg(LEAD_TIME_DAYS) FROM STOCK_STATUS WHERE SUPPLIER='Helios')-(SELECT avg(LEAD_TIME_DAYS) FROM STOCK_STATUS WHERE SUPPLIER='Kramer')
--? Did filter usage grow in 2024?
/*among*/ SELECT sum(USAGE_2024),sum(USAGE_2023) FROM STOCK_STATUS WHERE CATEGORY='Filters'
/*among*/ SELECT sum(USAGE_2024)-sum(USAGE_2023) FROM STOCK_STATUS WHERE CATEGORY='Filters'
/*among*/ SELECT sum(USAGE_2024)/sum(USAGE_2023)-1 FROM STOCK_STATUS WHERE CATEGORY='Filters'
--? Top 10 items by stock value
SELECT SKU, sum(STOCK_VALUE) FROM STOCK_STATUS GROUP BY SKU ORDER BY sum(STOCK_VALUE) DESC NULLS LAST LIMIT 10
SELECT ITEM_DESC, sum(STOCK_VALUE) FROM STOCK_STATUS GROUP BY ITEM_DESC ORDER BY sum(STOCK_VALUE) DESC NULLS LAST LIMIT 10
--? Top 10 items by stock value >> just Lyon
SELECT SKU, sum(STOCK_VALUE) FROM STOCK_STATUS WHERE WAREHOUSE='Lyon' GROUP BY SKU ORDER BY sum(STOCK_VALUE) DESC NULLS LAST LIMIT 10
SELECT ITEM_DESC, sum(STOCK_VALUE) FROM STOCK_STATUS WHERE WAREHOUSE='Lyon' GROUP BY ITEM_DESC ORDER BY sum(STOCK_VALUE) DESC NULLS LAST LIMIT 10
--? Which supplier do we have the most SKUs from?
/*first*/ SELECT SUPPLIER FROM STOCK_STATUS GROUP BY SUPPLIER ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? Which category has the lowest stock value?
/*first*/ SELECT CATEGORY FROM STOCK_STATUS GROUP BY CATEGORY ORDER BY sum(STOCK_VALUE) ASC NULLS LAST LIMIT 1
--? Most used item in 2024
/*first*/ SELECT SKU FROM STOCK_STATUS GROUP BY SKU ORDER BY sum(USAGE_2024) DESC NULLS LAST LIMIT 1
/*first*/ SELECT ITEM_DESC FROM STOCK_STATUS GROUP BY ITEM_DESC ORDER BY sum(USAGE_2024) DESC NULLS LAST LIMIT 1
--? What's our margin on sensors?
--? How many items expire next month?
