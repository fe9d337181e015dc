-- today: 2024-09-04
CREATE TABLE shipments AS SELECT 'SH'||(80000+i) "Shipment #", DATE '2023-09-01'+num(i,'d',0,365)::INT "Ship Date", pick(i,'o',['Chicago','Atlanta','Newark']) "Origin", pick(i,'t',['Houston','Seattle','Miami','Boston','Denver','Phoenix','Detroit']) "Destination", pick(i,'u',['Acme Retail','Brightmart','Corner Depot','Delta Foods','Evergreen Supply','Foxtrot Stores']) "Customer", pick(i,'c',['Swiftline','BlueArrow','Redwood Freight','Titan Logistics']) "Carrier", pick(i,'m',['Truck','Truck','Rail','Air']) "Mode", num(i,'w',40,4200) "Weight (lb)", num("Origin"||"Destination",'k',300,2400) "Miles", round(90+"Miles"*"Weight (lb)"*if("Mode"='Air',0.0009,0.0003),2) "Freight Charge", round("Freight Charge"*(0.1+rnd(i,'f')*0.08),2) "Fuel Surcharge", "Ship Date"+CASE "Mode" WHEN 'Air' THEN 3 WHEN 'Rail' THEN 9 ELSE 6 END "Promised Date", nullif(least("Promised Date"+pick(i,'l',[0,-1,-2,0,1,4]),DATE '2024-09-03'),DATE '2024-09-03') "Delivered Date", CASE WHEN "Delivered Date" IS NULL THEN 'In Transit' WHEN "Delivered Date">"Promised Date" THEN 'Delivered Late' ELSE 'Delivered On Time' END "Status", if("Delivered Date" IS NOT NULL AND rnd(i,'g')<0.04,num(i,'z',80,2500),NULL) "Damage Claim" FROM range(2400) t(i);
--? How many shipments went out in August?
SELECT count(*) FROM shipments WHERE month("Ship Date")=8
--? freight charges by carrier
SELECT sum("Freight Charge") FROM shipments GROUP BY Carrier
--? Average weight of an air shipment
SELECT avg("Weight (lb)") FROM shipments WHERE Mode='Air'
--? shipments from Chicago to Miami
SELECT count(*) FROM shipments WHERE Origin='Chicago' AND Destination='Miami'
--? Fuel surcharges this year
SELECT sum("Fuel Surcharge") FROM shipments WHERE year("Ship Date")=2024
--? how many late deliveries for Brightmart
SELECT count(*) FROM shipments WHERE Customer='Brightmart' AND Status='Delivered Late'
--? Total miles by mode
SELECT sum(Miles) FROM shipments GROUP BY Mode
--? How many loads are still on their way?
SELECT count(*) FROM shipments WHERE Status='In Transit'
--? how long does it take to get to Seattle
SELECT avg("Delivered Date"-"Ship Date") FROM shipments WHERE Destination='Seattle'
--? Which haulier is least reliable?
/*first*/ SELECT Carrier FROM shipments WHERE Status<>'In Transit' GROUP BY 1 ORDER BY avg((Status='Delivered Late')::INT) DESC
--? what have breakages cost us
SELECT sum("Damage Claim") FROM shipments
--? How much do we spend flying goods?
SELECT sum("Freight Charge") FROM shipments WHERE Mode='Air'
SELECT sum("Freight Charge"+"Fuel Surcharge") FROM shipments WHERE Mode='Air'
--? On-time delivery rate
/*among*/ SELECT avg((Status='Delivered On Time')::INT) FROM shipments WHERE Status<>'In Transit'
/*among*/ SELECT avg((Status='Delivered On Time')::INT) FROM shipments
--? freight cost per mile by carrier
SELECT sum("Freight Charge")/sum(Miles) FROM shipments GROUP BY Carrier
SELECT sum("Freight Charge"+"Fuel Surcharge")/sum(Miles) FROM shipments GROUP BY Carrier
--? What share of shipments go by rail?
/*among*/ SELECT avg((Mode='Rail')::INT) FROM shipments
--? Shipments per month
SELECT count(*) FROM shipments GROUP BY month("Ship Date")
--? average freight charge truck vs rail
/*among*/ SELECT avg("Freight Charge") FROM shipments WHERE Mode<>'Air' GROUP BY Mode
--? Did freight charges rise from June to July?
/*among*/ SELECT sum("Freight Charge") FROM shipments WHERE month("Ship Date") IN (6,7) GROUP BY month("Ship Date")
--? Top 3 destinations by weight
SELECT Destination FROM shipments GROUP BY 1 ORDER BY sum("Weight (lb)") DESC LIMIT 3
--? Which customer gets the most shipments?
/*first*/ SELECT Customer FROM shipments GROUP BY 1 ORDER BY count(*) DESC
--? freight charges by carrier >> last month only
SELECT sum("Freight Charge") FROM shipments WHERE month("Ship Date")=8 GROUP BY Carrier
--? how many late deliveries for Brightmart >> by carrier
SELECT count(*) FROM shipments WHERE Customer='Brightmart' AND Status='Delivered Late' GROUP BY Carrier
--? Average weight of an air shipment >> and rail?
SELECT avg("Weight (lb)") FROM shipments WHERE Mode='Rail'
--? How much customs duty did we pay?
--? CO2 emissions by carrier
