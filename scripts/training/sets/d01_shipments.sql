-- today: 2025-04-08
-- offers: false
CREATE TABLE _a AS SELECT i, DATE '2024-01-02' + num(i,'d',0,459)::INT AS sd, pick(i,'m',['LTL','Parcel','Full Truckload','Intermodal']) AS md, num(i,'mi',90,2100) AS mi, num(i,'pr',3,7)::INT AS pr FROM range(1,1501) t(i);
CREATE TABLE _b AS SELECT *, sd+pr+num(i,'l',-3,1)::INT+CASE WHEN rnd(i,'ll')<0.08 THEN 4 ELSE 0 END AS dd, CASE md WHEN 'Parcel' THEN num(i,'w',4,120) WHEN 'LTL' THEN num(i,'w',300,6000) ELSE num(i,'w',12000,42000) END AS w, rnd(i,'x')<0.03 AS x FROM _a;
CREATE TABLE shipments AS SELECT 'SH-'||(40000+i) AS "Shipment No", pick(i,'c',['Harlow Foods','Brightwell Retail','Norcross Hardware','Pinegate Supply','Aldine Medical','Kessler Tools','Tamarack Outdoor','Vista Paper']) AS "Customer", pick(i,'ca',['Redline Freight','Coastal Carriers','Summit Express','Ironhorse','BlueArrow']) AS "Carrier", md AS "Mode", pick(i,'o',['Memphis','Reno','Columbus']) AS "Origin DC", pick(i,'de',['Dallas','Atlanta','Chicago','Denver','Seattle','Miami','Boston','Phoenix']) AS "Destination City", sd AS "Ship Date", sd+pr AS "Promised Date", CASE WHEN NOT x AND dd<=DATE '2025-04-06' THEN dd END AS "Delivered Date", CASE WHEN x THEN 'Cancelled' WHEN dd>DATE '2025-04-06' THEN 'In Transit' ELSE 'Delivered' END AS "Status", w AS "Weight (lb)", mi AS "Distance (mi)", round(15+sqrt(w)*mi*0.011*(0.8+rnd(i,'f')*0.4),2) AS "Freight Cost", CASE WHEN NOT x AND rnd(i,'dm')<CASE WHEN pick(i,'ca',[1,2,3,4,5])=3 THEN 0.09 ELSE 0.05 END THEN 'Yes' ELSE 'No' END AS "Damaged" FROM _b;
--? total freight spend in 2024
SELECT sum("Freight Cost") FROM shipments WHERE year("Ship Date")=2024
--? shipments per carrier
SELECT count(*) FROM shipments GROUP BY "Carrier"
--? how many shipments left Reno last month
SELECT count(*) FROM shipments WHERE "Origin DC"='Reno' AND strftime("Ship Date",'%Y-%m')='2025-03'
SELECT count(*) FROM shipments WHERE "Origin DC"='Reno' AND strftime("Ship Date",'%Y-%m')='2025-03' AND "Status"<>'Cancelled'
--? avg weight of an LTL load
SELECT avg("Weight (lb)") FROM shipments WHERE "Mode"='LTL'
--? who carried SH-40321?
SELECT "Carrier" FROM shipments WHERE "Shipment No"='SH-40321'
--? freight by mode for Harlow
SELECT sum("Freight Cost") FROM shipments WHERE "Customer"='Harlow Foods' GROUP BY "Mode"
--? number of cancelled shipments this year
SELECT count(*) FROM shipments WHERE "Status"='Cancelled' AND year("Ship Date")=2025
--? how many loads were over 30,000 lbs
SELECT count(*) FROM shipments WHERE "Weight (lb)">30000
--? what's still on the road? just need a count
SELECT count(*) FROM shipments WHERE "Status"='In Transit'
--? how long does it take us to get stuff to Miami on average
SELECT avg("Delivered Date"-"Ship Date") FROM shipments WHERE "Destination City"='Miami'
--? how many showed up late
SELECT count(*) FROM shipments WHERE "Delivered Date">"Promised Date"
--? what have we paid Ironhorse so far this year
SELECT sum("Freight Cost") FROM shipments WHERE "Carrier"='Ironhorse' AND year("Ship Date")=2025
SELECT sum("Freight Cost") FROM shipments WHERE "Carrier"='Ironhorse' AND year("Ship Date")=2025 AND "Status"<>'Cancelled'
--? which carrier breaks the most stuff
/*first*/ SELECT "Carrier" FROM shipments GROUP BY 1 ORDER BY count_if("Damaged"='Yes') DESC
/*first*/ SELECT "Carrier" FROM shipments GROUP BY 1 ORDER BY avg(("Damaged"='Yes')::INT) DESC
--? busiest warehouse?
/*first*/ SELECT "Origin DC" FROM shipments GROUP BY 1 ORDER BY count(*) DESC
--? on time delivery rate
/*among*/ SELECT avg(("Delivered Date"<="Promised Date")::INT) FROM shipments
--? cost per mile by carrier
SELECT sum("Freight Cost")/sum("Distance (mi)") FROM shipments GROUP BY "Carrier"
SELECT avg("Freight Cost"/"Distance (mi)") FROM shipments GROUP BY "Carrier"
--? what % of our freight bill goes to Redline
/*among*/ SELECT sum("Freight Cost") FILTER ("Carrier"='Redline Freight')/sum("Freight Cost") FROM shipments
--? damage rate on parcel
/*among*/ SELECT avg(("Damaged"='Yes')::INT) FROM shipments WHERE "Mode"='Parcel'
/*among*/ SELECT avg(("Damaged"='Yes')::INT) FROM shipments WHERE "Mode"='Parcel' AND "Status"='Delivered'
--? freight spend Q1 this year vs Q1 last year
/*among*/ SELECT sum("Freight Cost") FROM shipments WHERE quarter("Ship Date")=1 GROUP BY year("Ship Date")
--? is Summit faster than BlueArrow?
/*among*/ SELECT avg("Delivered Date"-"Ship Date") FROM shipments WHERE "Carrier" IN ('Summit Express','BlueArrow') GROUP BY "Carrier"
--? do we send more shipments to Denver or Seattle
/*among*/ SELECT count(*) FROM shipments WHERE "Destination City" IN ('Denver','Seattle') GROUP BY "Destination City"
--? top 3 customers by pounds shipped
SELECT "Customer" FROM shipments GROUP BY 1 ORDER BY sum("Weight (lb)") DESC LIMIT 3
--? 5 most expensive shipments
SELECT "Shipment No" FROM shipments ORDER BY "Freight Cost" DESC LIMIT 5
--? which destination had the most late deliveries
/*first*/ SELECT "Destination City" FROM shipments GROUP BY 1 ORDER BY count_if("Delivered Date">"Promised Date") DESC
--? monthly shipment count for 2024
SELECT count(*) FROM shipments WHERE year("Ship Date")=2024 GROUP BY month("Ship Date")
--? freight cost out of Memphis in February 2025 >> and Columbus?
SELECT sum("Freight Cost") FROM shipments WHERE "Origin DC"='Columbus' AND strftime("Ship Date",'%Y-%m')='2025-02'
--? how many damaged shipments >> split that by customer
SELECT count(*) FROM shipments WHERE "Damaged"='Yes' GROUP BY "Customer"
--? average freight cost by carrier >> full truckload only
SELECT avg("Freight Cost") FROM shipments WHERE "Mode"='Full Truckload' GROUP BY "Carrier"
--? how much did we recover in damage claims
--? which driver had the most late loads
