-- today: 2024-07-02
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE inventory_daily AS WITH RECURSIVE s(p,w,i,op,rc,so) AS (SELECT p,w,0::BIGINT,num(p*10+w,'o',60,200),0::BIGINT,num(p*10+w,'s',2,12) FROM range(1,11) a(p), range(1,4) b(w) UNION ALL SELECT p,w,i+1,op+rc-so, CASE WHEN op+rc-so<50 AND rnd(i*1000+p*10+w,'r')<0.17 THEN 100+p*10 ELSE 0 END, least(op+rc-so,num(i*1000+p*10+w,'s',0,10+p*2)) FROM s WHERE i<90)
SELECT DATE '2024-04-01'+i::INT "Date", ['Leeds','Bristol','Glasgow'][w] Warehouse, 'PT-'||(100+p) SKU, ['Dog Bed','Cat Tree','Bird Seed','Chew Rope','Fish Flakes','Cat Litter','Dog Lead','Puppy Kibble','Catnip Mouse','Dental Sticks'][p] Product, ['Dog','Cat','Bird','Dog','Fish','Cat','Dog','Dog','Cat','Dog'][p] Category, op "Opening Stock", rc "Units Received", so "Units Sold", op+rc-so "Closing Stock", 50 "Reorder Point", [18,31,2.2,1.9,1.4,4.5,5.1,11,0.8,2.6][p] "Unit Cost", [39,65,4.99,5.5,3.75,8.99,12.5,21,2.5,5.99][p] "Selling Price", (op+rc-so=0)::INT Stockout FROM s ORDER BY i,w,p;
--? How many units do we have in stock?
SELECT sum("Closing Stock") FROM inventory_daily WHERE "Date"='2024-06-30'
--? stock by warehouse
SELECT sum("Closing Stock") FROM inventory_daily WHERE "Date"='2024-06-30' GROUP BY Warehouse
--? Units sold last month
SELECT sum("Units Sold") FROM inventory_daily WHERE month("Date")=6
--? How much cat litter did we have at the end of May?
SELECT sum("Closing Stock") FROM inventory_daily WHERE Product='Cat Litter' AND "Date"='2024-05-31'
--? How many units did Leeds receive in April?
SELECT sum("Units Received") FROM inventory_daily WHERE Warehouse='Leeds' AND month("Date")=4
--? How many products do we carry?
SELECT count(DISTINCT SKU) FROM inventory_daily
--? Revenue by category
SELECT sum("Units Sold"*"Selling Price") FROM inventory_daily GROUP BY Category
--? How much cash is tied up on the shelves?
SELECT sum("Closing Stock"*"Unit Cost") FROM inventory_daily WHERE "Date"='2024-06-30'
--? What's running low in Bristol?
SELECT Product FROM inventory_daily WHERE "Date"='2024-06-30' AND Warehouse='Bristol' AND "Closing Stock"<"Reorder Point"
SELECT Product FROM inventory_daily WHERE "Date"='2024-06-30' AND Warehouse='Bristol' AND "Closing Stock"<="Reorder Point"
SELECT SKU FROM inventory_daily WHERE "Date"='2024-06-30' AND Warehouse='Bristol' AND "Closing Stock"<"Reorder Point"
SELECT SKU FROM inventory_daily WHERE "Date"='2024-06-30' AND Warehouse='Bristol' AND "Closing Stock"<="Reorder Point"
--? What do we run out of most often?
/*first*/ SELECT Product FROM inventory_daily GROUP BY 1 ORDER BY sum(Stockout) DESC
--? what's our slowest mover
/*first*/ SELECT Product FROM inventory_daily GROUP BY 1 ORDER BY sum("Units Sold")
--? How much profit did we make in May?
SELECT sum("Units Sold"*("Selling Price"-"Unit Cost")) FROM inventory_daily WHERE month("Date")=5
--? Stockout rate by warehouse
SELECT avg(Stockout) FROM inventory_daily GROUP BY Warehouse
--? What share of our current stock is in Glasgow?
/*among*/ SELECT sum("Closing Stock") FILTER(Warehouse='Glasgow')/sum("Closing Stock") FROM inventory_daily WHERE "Date"='2024-06-30'
--? what percent of units sold are dog products
/*among*/ SELECT sum("Units Sold") FILTER(Category='Dog')/sum("Units Sold") FROM inventory_daily
--? Month-end stock by month
SELECT sum("Closing Stock") FROM inventory_daily WHERE "Date"=last_day("Date") GROUP BY "Date"
--? Did we sell more units in June than May?
/*among*/ SELECT sum("Units Sold") FROM inventory_daily WHERE month("Date")>4 GROUP BY month("Date")
/*among*/ SELECT sum("Units Sold") FILTER(month("Date")=6)-sum("Units Sold") FILTER(month("Date")=5) FROM inventory_daily
--? Leeds vs Bristol revenue
/*among*/ SELECT sum("Units Sold"*"Selling Price") FROM inventory_daily WHERE Warehouse<>'Glasgow' GROUP BY Warehouse
--? Which product do we have the most of?
/*first*/ SELECT Product FROM inventory_daily WHERE "Date"='2024-06-30' GROUP BY 1 ORDER BY sum("Closing Stock") DESC
--? top 3 products by revenue
SELECT Product FROM inventory_daily GROUP BY 1 ORDER BY sum("Units Sold"*"Selling Price") DESC LIMIT 3
SELECT Product,sum("Units Sold"*"Selling Price") FROM inventory_daily GROUP BY 1 ORDER BY sum("Units Sold"*"Selling Price") DESC LIMIT 3
--? How many units do we have in stock? >> just dog beds
SELECT sum("Closing Stock") FROM inventory_daily WHERE "Date"='2024-06-30' AND Product='Dog Bed'
--? Units sold last month >> by warehouse
SELECT sum("Units Sold") FROM inventory_daily WHERE month("Date")=6 GROUP BY Warehouse
--? How much cat litter did we have at the end of May? >> and at the end of April?
SELECT sum("Closing Stock") FROM inventory_daily WHERE Product='Cat Litter' AND "Date"='2024-04-30'
--? Which supplier is slowest to deliver?
--? How much stock expires next month?
