-- today: 2024-12-02
-- weight: 3
-- offers: false
CREATE TABLE _s AS SELECT i, DATE '2024-05-01'+(i*214//2801)::INT AS d, num(i,'dr',1,9) AS k, rnd(i,'f')<0.09 AS f FROM range(1,2801) t(i);
CREATE TABLE delivery_stops AS SELECT 'HD'||(700000+i) AS consignmentNo, d-num(i,'b',2,9)::INT AS bookedDate, d AS deliveryDate, ['Warrington','Swindon','Dartford'][1+k%3] AS hub, ['Andy Cole','Bilal Mirza','Chris Yates','Donna Pike','Eric Mensah','Fran Doyle','Gary Nash','Hana Novak','Ivan Petrov'][k] AS driverName, pick(i,'r',['SofaNest','CoolHome Appliances','BedBarn','Oak & Ash','GardenLife']) AS retailer, pick(i,'s',['Standard','Room of Choice','Install','Express']) AS serviceLevel, pick(i,'sl',['AM','PM','Evening']) AS slot, CASE WHEN f THEN 'FAILED' ELSE 'DELIVERED' END AS outcome, CASE WHEN f THEN pick(i,'fr',['Customer not home','No access','Refused','Wrong address']) END AS failReason, CASE WHEN f THEN NULL WHEN rnd(i,'l')<0.08+k*0.015 THEN num(i,'lm',5,140) ELSE 0 END AS minsLate, minsLate=0 AS onTime, num(i,'pc',1,5) AS pieces, round(pieces*(12+rnd(i,'w')*35),1) AS weightKg, num(i,'dw',6,25)+CASE WHEN serviceLevel='Install' THEN 25 ELSE 0 END AS dwellMins, round(22+weightKg*0.2+CASE WHEN serviceLevel='Standard' THEN 0 ELSE 18 END,2) AS chargeGbp, rnd(i,'dm')<0.035 AS damageReported, CASE WHEN NOT f AND rnd(i,'rt')<0.5 THEN pick(i,'st',[5,5,4,4,3,2,1]) END AS customerStars FROM _s;
--? How many deliveries failed last month?
SELECT count(*) FROM delivery_stops WHERE outcome='FAILED' AND month(deliveryDate)=11
--? charges by retailer
SELECT sum(chargeGbp) FROM delivery_stops GROUP BY retailer
SELECT sum(chargeGbp) FROM delivery_stops WHERE outcome='DELIVERED' GROUP BY retailer
--? Total weight out of Swindon in October
SELECT sum(weightKg) FROM delivery_stops WHERE hub='Swindon' AND month(deliveryDate)=10
SELECT sum(weightKg) FROM delivery_stops WHERE hub='Swindon' AND month(deliveryDate)=10 AND outcome='DELIVERED'
--? average stars by driver
SELECT avg(customerStars) FROM delivery_stops GROUP BY driverName
--? How many installs did we do for BedBarn?
SELECT count(*) FROM delivery_stops WHERE serviceLevel='Install' AND retailer='BedBarn'
SELECT count(*) FROM delivery_stops WHERE serviceLevel='Install' AND retailer='BedBarn' AND outcome='DELIVERED'
--? deliveries over an hour late, how many
SELECT count(*) FROM delivery_stops WHERE minsLate>60
--? Failures by reason
SELECT count(*) FROM delivery_stops WHERE outcome='FAILED' GROUP BY failReason
--? How long do crews spend at each house?
SELECT avg(dwellMins) FROM delivery_stops
SELECT avg(dwellMins) FROM delivery_stops WHERE outcome='DELIVERED'
--? How many times was nobody in?
SELECT count(*) FROM delivery_stops WHERE failReason='Customer not home'
--? what did we bill in September
SELECT sum(chargeGbp) FROM delivery_stops WHERE month(deliveryDate)=9
SELECT sum(chargeGbp) FROM delivery_stops WHERE month(deliveryDate)=9 AND outcome='DELIVERED'
--? breakages by depot
SELECT count(*) FROM delivery_stops WHERE damageReported GROUP BY hub
--? Who's our biggest client?
/*first*/ SELECT retailer FROM delivery_stops GROUP BY 1 ORDER BY sum(chargeGbp) DESC
--? On time rate by hub
SELECT avg(onTime::INT) FROM delivery_stops GROUP BY hub
SELECT avg(coalesce(onTime,false)::INT) FROM delivery_stops GROUP BY hub
--? What percent of evening deliveries fail?
/*among*/ SELECT avg((outcome='FAILED')::INT) FROM delivery_stops WHERE slot='Evening'
--? charge per kg
SELECT sum(chargeGbp)/sum(weightKg) FROM delivery_stops
--? Late deliveries by month
SELECT count(*) FROM delivery_stops WHERE minsLate>0 GROUP BY month(deliveryDate)
--? Is Dartford rated better than Warrington?
/*among*/ SELECT avg(customerStars) FROM delivery_stops WHERE hub IN ('Dartford','Warrington') GROUP BY hub
--? SofaNest charges November vs October
/*among*/ SELECT sum(chargeGbp) FROM delivery_stops WHERE retailer='SofaNest' AND month(deliveryDate) IN (10,11) GROUP BY month(deliveryDate)
/*among*/ SELECT sum(chargeGbp) FROM delivery_stops WHERE retailer='SofaNest' AND outcome='DELIVERED' AND month(deliveryDate) IN (10,11) GROUP BY month(deliveryDate)
--? Which driver is late most often?
/*first*/ SELECT driverName FROM delivery_stops WHERE minsLate>0 GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT driverName FROM delivery_stops GROUP BY 1 ORDER BY avg(onTime::INT)
--? 5 heaviest consignments
SELECT consignmentNo FROM delivery_stops ORDER BY weightKg DESC LIMIT 5
--? How many deliveries failed last month? >> by hub
SELECT count(*) FROM delivery_stops WHERE outcome='FAILED' AND month(deliveryDate)=11 GROUP BY hub
--? Total weight out of Swindon in October >> and pieces?
SELECT sum(pieces) FROM delivery_stops WHERE hub='Swindon' AND month(deliveryDate)=10
SELECT sum(pieces) FROM delivery_stops WHERE hub='Swindon' AND month(deliveryDate)=10 AND outcome='DELIVERED'
--? Failures by reason >> just Gary's
SELECT count(*) FROM delivery_stops WHERE outcome='FAILED' AND driverName='Gary Nash' GROUP BY failReason
--? How many miles did we drive in November?
--? What have we paid out in damage claims?
