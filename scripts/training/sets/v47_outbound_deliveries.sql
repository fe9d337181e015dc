-- today: 2024-09-04
CREATE TABLE Carriers AS FROM (VALUES (1,'RedLine Freight','Road'),(2,'Polar Express Cargo','Road'),(3,'TransRail','Rail'),(4,'SkyBridge','Air'),(5,'Coastwise','Sea')) t("Carrier ID","Carrier Name","Mode");
CREATE TABLE Customers AS SELECT i "Customer ID", ['FreshCo','ValuMart','Corner Pantry','Hotel Meridian','Greenbasket','Unity Hospitals','Daily Stop','Bistro Group','MegaSave','Campus Dining'][i] "Customer", ['Toronto','Calgary','Montreal','Vancouver','Halifax'][1+i%5] "City", ['Grocery','Grocery','Convenience','Foodservice','Grocery','Foodservice','Convenience','Foodservice','Grocery','Foodservice'][i] "Channel" FROM range(1,11) t(i);
CREATE TABLE _b AS SELECT i, pick(i,'c',[1,2,3,4,5,6,7,8,9,10]) cu, pick(i,'k',[1,2,3,4,5]) ca, pick(i,'w',['Brampton DC','Laval DC','Surrey DC']) dc, DATE '2023-06-01'+num(i,'d',0,455)::INT od, od+num(i,'s',0,2)::INT sd, od+[6,6,9,4,13][ca] pd, sd+[3,4,6,1,9][ca]+(rnd(i,'l')**3*6)::INT a0, CASE WHEN a0<='2024-09-02' THEN a0 END ad, CASE WHEN ad IS NULL THEN 'In Transit' WHEN ad>pd THEN 'Delivered Late' ELSE 'Delivered On Time' END st, num(i,'q',20,900) q, CASE WHEN rnd(i,'f')<.14 THEN (q*.8)::INT ELSE q END qs, round(qs*(8+rnd(i,'kg')*5),1) kg, round(qs*(22+rnd(i,'v')*18),2) val, round(90+kg*[.16,.19,.1,.7,.07][ca],2) fr, CASE WHEN ad IS NOT NULL AND rnd(i,'dm')<.06 THEN num(i,'dq',1,12) ELSE 0 END dmg, CASE WHEN st='Delivered Late' THEN pick(i,'r',['Weather','Missed pickup','Dock congestion','Breakdown']) END why FROM range(1,2201) t(i);
CREATE TABLE Deliveries AS SELECT 'DL'||(80000+i) "Delivery No", cu "Customer ID", ca "Carrier ID", dc "Ship From", od "Order Date", sd "Ship Date", pd "Promised Date", ad "Delivered Date", st "Delivery Status", q "Cases Ordered", qs "Cases Shipped", dmg "Cases Damaged", kg "Weight (kg)", val "Order Value", fr "Freight Cost", why "Delay Reason" FROM _b;
CREATE VIEW _j AS SELECT _b.*,"Carrier Name" car,"Mode" md,"Customer" cust,"City" city,"Channel" ch FROM _b JOIN Carriers ON ca="Carrier ID" JOIN Customers ON cu="Customer ID";
--? How many deliveries shipped in July?
SELECT count(*) FROM _j WHERE strftime(sd,'%Y%m')='202407'
--? freight cost by carrier
SELECT sum(fr) FROM _j GROUP BY car
--? Cases shipped to FreshCo
SELECT sum(qs) FROM _j WHERE cust='FreshCo'
--? order value by channel this year
SELECT sum(val) FROM _j WHERE year(od)=2024 GROUP BY ch
--? How many late deliveries out of Laval?
SELECT count(*) FROM _j WHERE st='Delivered Late' AND dc='Laval DC'
--? average weight of an air shipment
SELECT avg(kg) FROM _j WHERE md='Air'
--? orders placed last month
SELECT count(*) FROM _j WHERE strftime(od,'%Y%m')='202408'
--? How many loads are still on their way?
SELECT count(*) FROM _j WHERE ad IS NULL
--? what's our lead time door to door
SELECT avg(ad-od) FROM _j
SELECT avg(ad-sd) FROM _j
--? What holds us up most often?
/*first*/ SELECT why FROM _j WHERE why IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? how much have we spent on trucking
SELECT sum(fr) FROM _j WHERE md='Road'
--? How many orders went out short?
SELECT count(*) FROM _j WHERE qs<q
--? on-time rate by carrier
SELECT avg((ad<=pd)::INT) FROM _j GROUP BY car
SELECT avg((st='Delivered On Time')::INT) FROM _j GROUP BY car
--? What's our fill rate?
/*among*/ SELECT sum(qs)/sum(q) FROM _j
/*among*/ SELECT avg((qs=q)::INT) FROM _j
/*among*/ SELECT avg(qs/q) FROM _j
--? freight cost per kg by mode
SELECT sum(fr)/sum(kg) FROM _j GROUP BY md
--? order value month by month
SELECT sum(val) FROM _j GROUP BY year(od),month(od)
--? Does RedLine damage more cases than Polar Express?
/*among*/ SELECT sum(dmg) FROM _j WHERE ca<3 GROUP BY ca
/*among*/ SELECT sum(dmg)/sum(qs) FROM _j WHERE ca<3 GROUP BY ca
--? cases ordered Q2 vs Q1
/*among*/ SELECT sum(q) FROM _j WHERE year(od)=2024 AND quarter(od)<3 GROUP BY quarter(od)
--? top 3 customers by order value
SELECT cust FROM _j GROUP BY 1 ORDER BY sum(val) DESC LIMIT 3
--? Which city gets the most late deliveries?
/*first*/ SELECT city FROM _j WHERE ad>pd GROUP BY 1 ORDER BY count(*) DESC
--? freight cost by carrier >> only from Brampton
SELECT sum(fr) FROM _j WHERE dc='Brampton DC' GROUP BY car
--? Cases shipped to FreshCo >> how many were damaged?
SELECT sum(dmg) FROM _j WHERE cust='FreshCo'
--? How many deliveries shipped in July? >> and May
SELECT count(*) FROM _j WHERE strftime(sd,'%Y%m')='202405'
--? Which driver is late most?
--? freight cost per mile
