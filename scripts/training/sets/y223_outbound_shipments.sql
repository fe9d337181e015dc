-- today: 2025-05-06
-- weight: 3
CREATE TABLE shipments AS SELECT 'SH'||(600000+i) AS ship_no, 'ORD'||(20000+i) AS ord_ref, DATE '2024-09-02'+(i*241//2200)::INT AS ship_dt, pick(i,'w',['Columbus','Phoenix','Atlanta']) AS whse, pick(i,'c',['FedEx','UPS','USPS','OnTrac']) AS carrier, pick(i,'s',['Ground','Ground','2-Day','Overnight']) AS svc_level, pick(i,'st',['CA','TX','NY','FL','OH','WA','GA']) AS dest_state, pick(i,'cu',['Harlow Direct','Lark & Pine','Metro Outfitters','Nest Living','Oak Supply','Parkside Stores']) AS cust_name, num(i,'ct',1,8) AS cartons, round(cartons*(4+rnd(i,'wt')*18),1) AS weight_lb, round((7+weight_lb*0.45)*CASE svc_level WHEN 'Ground' THEN 1 WHEN '2-Day' THEN 1.7 ELSE 2.8 END,2) AS freight_cost, round(num(i,'v',4000,90000)/100*cartons,2) AS goods_value, ship_dt+CASE svc_level WHEN 'Ground' THEN 5 WHEN '2-Day' THEN 2 ELSE 1 END AS promised_dt, CASE WHEN rnd(i,'l')<0.012 THEN 'Lost' WHEN i>2150 THEN 'In Transit' ELSE 'Delivered' END AS ship_status, CASE WHEN ship_status='Delivered' THEN promised_dt+CASE WHEN rnd(i,'d')<CASE carrier WHEN 'OnTrac' THEN 0.25 ELSE 0.11 END THEN num(i,'dl',1,4) WHEN svc_level='Ground' THEN -num(i,'e',0,2) ELSE 0 END::INT END AS delivered_dt, CASE WHEN ship_status='Delivered' AND rnd(i,'dm')<0.035 THEN 'Y' ELSE 'N' END AS damaged_flg FROM range(2200) t(i);
--? How many shipments went out last month?
SELECT count(*) FROM shipments WHERE month(ship_dt)=4
--? freight cost by carrier
SELECT sum(freight_cost) FROM shipments GROUP BY carrier
--? Average shipment weight
SELECT avg(weight_lb) FROM shipments
--? Cartons shipped from Phoenix in March
SELECT sum(cartons) FROM shipments WHERE whse='Phoenix' AND month(ship_dt)=3
--? How many overnight shipments to Texas?
SELECT count(*) FROM shipments WHERE svc_level='Overnight' AND dest_state='TX'
--? value of goods shipped this year
SELECT sum(goods_value) FROM shipments WHERE year(ship_dt)=2025
--? Which carrier took ORD20555?
SELECT carrier FROM shipments WHERE ord_ref='ORD20555'
--? How many are still on the road?
SELECT count(*) FROM shipments WHERE ship_status='In Transit'
--? How long does it take for things to arrive?
SELECT avg(delivered_dt-ship_dt) FROM shipments
--? What's the stuff that went missing worth?
SELECT sum(goods_value) FROM shipments WHERE ship_status='Lost'
--? how many turned up broken?
SELECT count(*) FROM shipments WHERE damaged_flg='Y'
--? Which courier is late most often?
/*first*/ SELECT carrier FROM shipments GROUP BY 1 ORDER BY avg((delivered_dt>promised_dt)::INT) DESC
/*first*/ SELECT carrier FROM shipments WHERE delivered_dt>promised_dt GROUP BY 1 ORDER BY count(*) DESC
--? What percent of deliveries are on time?
/*among*/ SELECT avg((delivered_dt<=promised_dt)::INT) FROM shipments
/*among*/ SELECT count(*) FILTER(delivered_dt<=promised_dt)/count(*) FROM shipments WHERE ship_status<>'In Transit'
--? Shipping cost per pound
/*among*/ SELECT sum(freight_cost)/sum(weight_lb) FROM shipments
--? damage rate by warehouse
SELECT avg((damaged_flg='Y')::INT) FROM shipments GROUP BY whse
SELECT avg((damaged_flg='Y')::INT) FROM shipments WHERE ship_status='Delivered' GROUP BY whse
--? Freight spend by month
SELECT sum(freight_cost) FROM shipments GROUP BY month(ship_dt)
--? Is UPS cheaper than FedEx per shipment?
/*among*/ SELECT avg(freight_cost) FROM shipments WHERE carrier IN ('UPS','FedEx') GROUP BY carrier
--? cartons in December vs January
/*among*/ SELECT sum(cartons) FROM shipments WHERE month(ship_dt) IN (12,1) GROUP BY month(ship_dt)
--? Top 3 states we ship to
SELECT dest_state FROM shipments GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
SELECT dest_state FROM shipments GROUP BY 1 ORDER BY sum(goods_value) DESC LIMIT 3
--? Which customer costs us the most in freight?
/*first*/ SELECT cust_name FROM shipments GROUP BY 1 ORDER BY sum(freight_cost) DESC
--? How many shipments went out last month? >> from Atlanta
SELECT count(*) FROM shipments WHERE month(ship_dt)=4 AND whse='Atlanta'
--? freight cost by carrier >> ground only
SELECT sum(freight_cost) FROM shipments WHERE svc_level='Ground' GROUP BY carrier
--? Average shipment weight >> by service level
SELECT avg(weight_lb) FROM shipments GROUP BY svc_level
--? Who is our fastest picker?
--? How much did we pay in fuel surcharges?
