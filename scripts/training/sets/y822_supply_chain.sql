-- today: 2025-10-03
-- weight: 3
CREATE TABLE order_shipments AS SELECT v_c0 AS "Order Id", v_D AS "order date (DateOrders)", v_M AS "Shipping Mode", v_A AS "Days for shipping (real)", v_B AS "Days for shipment (scheduled)", v_S AS "Delivery Status", v_K AS "Market", v_C AS "Category Name", v_G AS "Customer Segment", v_Q AS "Order Item Quantity", v_U AS "Product Price", v_R AS "Sales", v_P AS "Benefit per order", v_F AS "Freight Cost" FROM (SELECT i AS v_c0, DATE '2024-01-01'+num(i,'08_supply_chainD order date (DateOrders)',0,638)::INT AS v_D, pick(i,'08_supply_chainM Shipping Mode',['Standard Class', 'Second Class', 'First Class']) AS v_M, num(i,'08_supply_chainA Days for shipping (real)',1,7) AS v_A, num(i,'08_supply_chainB Days for shipment (scheduled)',3,5) AS v_B, if(v_A>v_B,'Late delivery',if(v_A=v_B,'Shipping on time','Advance shipping')) AS v_S, pick(i,'08_supply_chainK Market',['Europe', 'LATAM', 'Pacific Asia', 'Africa']) AS v_K, pick(i,'08_supply_chainC Category Name',['Cleats', 'Fishing', 'Camping', 'Golf']) AS v_C, pick(i,'08_supply_chainG Customer Segment',['Consumer', 'Corporate', 'Home Office']) AS v_G, num(i,'08_supply_chainQ Order Item Quantity',1,5) AS v_Q, num(i,'08_supply_chainU Product Price',20,200) AS v_U, v_Q*v_U AS v_R, round(v_R*(rnd(i,'08_supply_chainP Benefit per order')*.5-.1),2) AS v_P, num(i,'08_supply_chainF Freight Cost',4,35) AS v_F FROM range(1,2201) t(i));
--? sales by market
SELECT sum("Sales") FROM order_shipments GROUP BY "Market"
--? orders last month
SELECT count(*) FROM order_shipments WHERE year("order date (DateOrders)")=2025 AND month("order date (DateOrders)")=9
--? late deliveries this year
SELECT count(*) FROM order_shipments WHERE "Days for shipping (real)">"Days for shipment (scheduled)" AND year("order date (DateOrders)")=2025
--? profit on golf
SELECT sum("Benefit per order") FROM order_shipments WHERE "Category Name" IN ('Golf')
--? units by category
SELECT sum("Order Item Quantity") FROM order_shipments GROUP BY "Category Name"
--? freight cost in Europe
SELECT sum("Freight Cost") FROM order_shipments WHERE "Market" IN ('Europe')
--? corporate sales in 2024
SELECT sum("Sales") FROM order_shipments WHERE "Customer Segment" IN ('Corporate') AND year("order date (DateOrders)")=2024
--? first class orders in May
SELECT count(*) FROM order_shipments WHERE "Shipping Mode" IN ('First Class') AND year("order date (DateOrders)")=2025 AND month("order date (DateOrders)")=5
--? how long do parcels actually take?
SELECT avg("Days for shipping (real)") FROM order_shipments
--? how many orders lost us money?
SELECT count(*) FROM order_shipments WHERE "Benefit per order"<0
--? what do we pay the carriers?
SELECT sum("Freight Cost") FROM order_shipments
--? what's our AOV?
SELECT avg("Sales") FROM order_shipments
--? late rate by shipping mode
SELECT avg(("Days for shipping (real)">"Days for shipment (scheduled)")::INT) FROM order_shipments GROUP BY "Shipping Mode"
--? profit margin
/*among*/ SELECT sum("Benefit per order")/sum("Sales") FROM order_shipments
--? LATAM share of sales
/*among*/ SELECT sum("Sales") FILTER("Market" IN ('LATAM'))/sum("Sales") FROM order_shipments
--? sales by month this year
SELECT sum("Sales") FROM order_shipments WHERE year("order date (DateOrders)")=2025 GROUP BY date_trunc('month',"order date (DateOrders)")
--? fishing vs camping profit
/*among*/ SELECT sum("Benefit per order") FROM order_shipments WHERE "Category Name" IN ('Fishing','Camping') GROUP BY "Category Name"
--? orders August vs September
/*among*/ SELECT count(*) FROM order_shipments WHERE year("order date (DateOrders)")=2025 AND month("order date (DateOrders)") IN (8,9) GROUP BY date_trunc('month',"order date (DateOrders)")
--? which market has the most late orders
/*first*/ SELECT "Market" FROM order_shipments WHERE "Days for shipping (real)">"Days for shipment (scheduled)" GROUP BY "Market" ORDER BY count(*) DESC
--? top 2 categories by sales
SELECT "Category Name" FROM order_shipments GROUP BY "Category Name" ORDER BY sum("Sales") DESC LIMIT 2
--? sales by market >> this year only
SELECT sum("Sales") FROM order_shipments WHERE year("order date (DateOrders)")=2025 GROUP BY "Market"
--? orders last month >> by segment
SELECT count(*) FROM order_shipments WHERE year("order date (DateOrders)")=2025 AND month("order date (DateOrders)")=9 GROUP BY "Customer Segment"
--? freight cost in Europe >> and Africa
SELECT sum("Freight Cost") FROM order_shipments WHERE "Market" IN ('Africa')
--? which supplier is late most?
--? return rate
