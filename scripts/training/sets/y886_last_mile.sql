-- today: 2024-09-03
-- weight: 3
CREATE TABLE routes AS FROM (VALUES ('R1','Bristol','Kofi Mensah'),('R2','Bristol','Jan Novak'),('R3','Cardiff','Sian Rees'),('R4','Cardiff','Huw Bevan'),('R5','Exeter','Meg Lowe')) t(routeCode,hubName,courierName);
CREATE TABLE drops AS SELECT 'CN'||(80000+i) AS "consignmentNo", DATE '2023-01-01'+(i*609//2100)::INT AS "dispatchDate", 'R'||num(i,'2n12_last_mile',1,5) AS "routeCode", pick(i,'3p12_last_mile',['Petbox', 'Glowco', 'Vinora', 'Readmore', 'Kitwise']) AS "shipperAccount", pick(i,'4p12_last_mile',['Standard', 'Next Day', 'Same Day']) AS "serviceLevel", num(i,'5n12_last_mile',1,5) AS "parcelCount", "parcelCount"*num(i,'6n12_last_mile',5,90)/10 AS "grossWeightKg", if(rnd(i,'7r12_last_mile')<.9,'Delivered',pick(i,'7p12_last_mile',['Failed', 'Returned'])) AS "podStatus", if("podStatus"='Delivered',NULL,pick(i,'8p12_last_mile',['Not Home', 'Bad Address', 'Refused', 'Damaged'])) AS "exceptionReason", if("podStatus"='Delivered',if(rnd(i,'9r12_last_mile')<.15,num(i,'9n12_last_mile',5,150),0),NULL) AS "minsLate", round(4+"grossWeightKg"*.4,2) AS "carriageCharge" FROM range(2100) t(i);
--? How many parcels went out last month?
SELECT sum("parcelCount") FROM drops LEFT JOIN routes USING(routeCode) WHERE date_trunc('month',"dispatchDate")='2024-08-01'
--? charges by service level
SELECT sum("carriageCharge") FROM drops LEFT JOIN routes USING(routeCode) GROUP BY "serviceLevel"
--? failed deliveries this year
SELECT count(*) FROM drops LEFT JOIN routes USING(routeCode) WHERE "podStatus"='Failed' AND year("dispatchDate")=2024
--? average consignment weight
SELECT avg("grossWeightKg") FROM drops LEFT JOIN routes USING(routeCode)
--? parcels by hub
SELECT sum("parcelCount") FROM drops LEFT JOIN routes USING(routeCode) GROUP BY hubName
--? Total charges to Petbox in 2023
SELECT sum("carriageCharge") FROM drops LEFT JOIN routes USING(routeCode) WHERE "shipperAccount"='Petbox' AND year("dispatchDate")=2023
--? same day consignments last month
SELECT count(*) FROM drops LEFT JOIN routes USING(routeCode) WHERE "serviceLevel"='Same Day' AND date_trunc('month',"dispatchDate")='2024-08-01'
--? How many drops has Meg delivered?
SELECT count(*) FROM drops LEFT JOIN routes USING(routeCode) WHERE courierName='Meg Lowe' AND "podStatus"='Delivered'
--? Why do deliveries go wrong most often?
/*first*/ SELECT "exceptionReason" FROM drops LEFT JOIN routes USING(routeCode) WHERE "exceptionReason" IS NOT NULL GROUP BY "exceptionReason" ORDER BY count(*) DESC
--? Who's our biggest customer by revenue?
/*first*/ SELECT "shipperAccount" FROM drops LEFT JOIN routes USING(routeCode) GROUP BY "shipperAccount" ORDER BY sum("carriageCharge") DESC
--? How many times was nobody in?
SELECT count(*) FROM drops LEFT JOIN routes USING(routeCode) WHERE "exceptionReason"='Not Home'
--? What did we take in this year?
SELECT sum("carriageCharge") FROM drops LEFT JOIN routes USING(routeCode) WHERE year("dispatchDate")=2024
--? on time rate
/*among*/ SELECT avg(coalesce("minsLate"=0,false)::INT) FROM drops LEFT JOIN routes USING(routeCode) WHERE "podStatus"='Delivered'
/*among*/ SELECT avg(coalesce("minsLate"=0,false)::INT) FROM drops LEFT JOIN routes USING(routeCode)
--? What percent get returned?
/*among*/ SELECT avg(coalesce("podStatus"='Returned',false)::INT) FROM drops LEFT JOIN routes USING(routeCode)
--? charge per parcel
/*among*/ SELECT sum("carriageCharge")/sum("parcelCount") FROM drops LEFT JOIN routes USING(routeCode)
--? parcels per month this year
SELECT sum("parcelCount") FROM drops LEFT JOIN routes USING(routeCode) WHERE year("dispatchDate")=2024 GROUP BY date_trunc('month',"dispatchDate")
--? Bristol vs Cardiff charges
/*among*/ SELECT sum("carriageCharge") FROM drops LEFT JOIN routes USING(routeCode) WHERE hubName!='Exeter' GROUP BY hubName
--? Did we ship more parcels in August 2024 than July 2024?
/*among*/ SELECT sum("parcelCount") FROM drops LEFT JOIN routes USING(routeCode) WHERE year("dispatchDate")=2024 AND month("dispatchDate")=7 OR year("dispatchDate")=2024 AND month("dispatchDate")=8 GROUP BY date_trunc('month',"dispatchDate")
--? top 3 drivers by parcels
SELECT courierName FROM drops LEFT JOIN routes USING(routeCode) GROUP BY courierName ORDER BY sum("parcelCount") DESC LIMIT 3
--? Which hub has the most failed drops?
/*first*/ SELECT hubName FROM drops LEFT JOIN routes USING(routeCode) WHERE "podStatus"='Failed' GROUP BY hubName ORDER BY count(*) DESC
--? How many parcels went out last month? >> by customer
SELECT sum("parcelCount") FROM drops LEFT JOIN routes USING(routeCode) WHERE date_trunc('month',"dispatchDate")='2024-08-01' GROUP BY "shipperAccount"
--? failed deliveries this year >> and last year?
SELECT count(*) FROM drops LEFT JOIN routes USING(routeCode) WHERE "podStatus"='Failed' AND year("dispatchDate")=2023
--? average consignment weight >> next day only
SELECT avg("grossWeightKg") FROM drops LEFT JOIN routes USING(routeCode) WHERE "serviceLevel"='Next Day'
--? How many miles did we drive?
--? deliveries by postcode
