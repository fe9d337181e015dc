-- today: 2025-03-05
CREATE TABLE carriers AS FROM (VALUES ('CR1','Swiftline','Road'),('CR2','Atlas Freight','Road'),('CR3','SkyBridge','Air'),('CR4','Ironway','Rail'),('CR5','Pioneer Haulage','Road')) t(carrier_id,carrier_name,transport_mode);
CREATE TABLE warehouses AS FROM (VALUES ('W1','Memphis','South'),('W2','Reno','West'),('W3','Columbus','Midwest'),('W4','Dallas','South')) t(warehouse_id,warehouse_name,region);
CREATE TABLE shipments AS SELECT 'SH'||(300000+i) AS shipment_id, DATE '2024-01-01'+num(i,'d',0,424)::INT AS ship_date, pick(i,'w',['W1','W2','W3','W4']) AS warehouse_id, pick(i,'c',['CR1','CR2','CR3','CR4','CR5']) AS carrier_id, pick(i,'cu',['Norland Stores','Apex Tools','Bright Foods','Cedar Pharma','Dune Outdoor','Elm Furniture','Fairway Auto']) AS customer, pick(i,'de',['Atlanta','Seattle','Miami','Phoenix','Detroit','Newark','Portland']) AS destination_city, pick(i,'sl',['Standard','Express','Economy']) AS service_level, num(i,'kg',40,4200) AS weight_kg, ceil(weight_kg/450)::INT AS pallets, 300+num(warehouse_id||destination_city,'km',0,2900) AS distance_km, round(60+weight_kg*distance_km*(CASE carrier_id WHEN 'CR3' THEN 0.0007 WHEN 'CR4' THEN 0.00016 ELSE 0.00027 END)*(0.9+0.2*rnd(i,'fc')),2) AS freight_cost, ship_date+(CASE service_level WHEN 'Express' THEN 2 WHEN 'Standard' THEN 4 ELSE 7 END) AS promised_date, CASE WHEN ship_date<'2025-02-21' THEN promised_date+(CASE WHEN rnd(i,'l')<(CASE carrier_id WHEN 'CR2' THEN 0.32 ELSE 0.13 END) THEN num(i,'ld',1,4) ELSE -num(i,'ld',0,1) END)::INT END AS delivered_date, CASE WHEN delivered_date IS NULL THEN 'In Transit' ELSE 'Delivered' END AS status, (delivered_date<=promised_date)::INT AS on_time, (delivered_date IS NOT NULL AND rnd(i,'dm')<0.04)::INT AS damaged FROM range(1,2301) t(i);
--? How many shipments went out last month?
SELECT count(*) FROM shipments WHERE ship_date>='2025-02-01'
--? freight cost by carrier
SELECT sum(freight_cost) FROM shipments GROUP BY carrier_id
--? Total weight shipped from Reno in 2024
SELECT sum(weight_kg) FROM shipments WHERE warehouse_id='W2' AND year(ship_date)=2024
--? average cost of an express shipment
SELECT avg(freight_cost) FROM shipments WHERE service_level='Express'
--? How many pallets did we send to Miami this year?
SELECT sum(pallets) FROM shipments WHERE destination_city='Miami' AND year(ship_date)=2025
--? number of shipments by region
SELECT count(*) FROM shipments JOIN warehouses USING(warehouse_id) GROUP BY region
--? damaged shipments by warehouse
SELECT sum(damaged) FROM shipments GROUP BY warehouse_id
--? How many loads are still on their way?
SELECT count(*) FROM shipments WHERE status='In Transit'
--? Which trucking firm is late most often?
/*first*/ SELECT carrier_name FROM shipments JOIN carriers USING(carrier_id) GROUP BY 1 ORDER BY sum(1-on_time) DESC
/*first*/ SELECT carrier_name FROM shipments JOIN carriers USING(carrier_id) GROUP BY 1 ORDER BY avg(1-on_time) DESC
--? how long does it take for stuff to get there?
SELECT avg(delivered_date-ship_date) FROM shipments
SELECT median(delivered_date-ship_date) FROM shipments
--? What did we pay Swiftline in January?
SELECT sum(freight_cost) FROM shipments WHERE carrier_id='CR1' AND ship_date BETWEEN '2025-01-01' AND '2025-01-31'
--? how far does a typical load travel?
SELECT avg(distance_km) FROM shipments
SELECT median(distance_km) FROM shipments
--? What's our on-time rate?
/*among*/ SELECT avg(on_time) FROM shipments
--? cost per kg by transport mode
SELECT sum(freight_cost)/sum(weight_kg) FROM shipments JOIN carriers USING(carrier_id) GROUP BY transport_mode
SELECT avg(freight_cost/weight_kg) FROM shipments JOIN carriers USING(carrier_id) GROUP BY transport_mode
--? What share of freight spend is air?
/*among*/ SELECT sum(freight_cost) FILTER (carrier_id='CR3')/sum(freight_cost) FROM shipments
--? monthly freight cost in 2024
SELECT sum(freight_cost) FROM shipments WHERE year(ship_date)=2024 GROUP BY month(ship_date)
--? Memphis vs Dallas on-time rate
/*among*/ SELECT avg(on_time) FROM shipments WHERE warehouse_id IN ('W1','W4') GROUP BY warehouse_id
--? Were there more shipments in Q4 2024 than Q3 2024?
/*among*/ SELECT a,b FROM (SELECT count(*) FILTER (quarter(ship_date)=3) a, count(*) FILTER (quarter(ship_date)=4) b FROM shipments WHERE year(ship_date)=2024)
/*among*/ SELECT b-a FROM (SELECT count(*) FILTER (quarter(ship_date)=3) a, count(*) FILTER (quarter(ship_date)=4) b FROM shipments WHERE year(ship_date)=2024)
--? top 3 customers by weight
SELECT customer, sum(weight_kg) FROM shipments GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which destination gets the most shipments?
/*first*/ SELECT destination_city FROM shipments GROUP BY 1 ORDER BY count(*) DESC
--? How many shipments went out last month? >> and the month before?
SELECT count(*) FROM shipments WHERE ship_date BETWEEN '2025-01-01' AND '2025-01-31'
--? freight cost by carrier >> what's the total?
SELECT sum(freight_cost) FROM shipments
--? Total weight shipped from Reno in 2024 >> by service level
SELECT sum(weight_kg) FROM shipments WHERE warehouse_id='W2' AND year(ship_date)=2024 GROUP BY service_level
--? Which driver made the most deliveries?
--? How much fuel did we use in January?
