-- today: 2025-09-02
CREATE TABLE drivers AS SELECT 10+i AS callSign, ['Imran','Gary','Tomasz','Denise','Abdi','Colin'][1+i%6]||' '||['Malik','Stokes','Nowak'][1+i//6] AS driverName, pick(i,'v',['Saloon','Estate','MPV','WAV']) AS vehicleClass, pick(i,'f',['Hybrid','Diesel','Electric']) AS fuelType, DATE '2025-09-10'+num(i,'b',0,600)::INT AS badgeExpiry FROM range(18) t(i);
CREATE TABLE accounts AS FROM (VALUES ('A1','Royal Infirmary',30),('A2','County Schools Transport',45),('A3','Grand Hotel',14),('A4','Axon Engineering',30),('A5','Radio Trent',30)) t(accountCode,accountName,termsDays);
CREATE TABLE jobs AS SELECT 880000+i AS jobId, TIMESTAMP '2025-01-01'+to_minutes(num(i,'t',0,349900)) AS bookedAt, pick(i,'c',['App','Phone','IVR','Web']) AS bookedVia, 10+floor(rnd(i,'dr')**1.3*18)::INT AS callSign, pick(i,'p',['City Centre','Station','Beeston','Arnold','Hospital','Airport']) AS pickupZone, pick(i,'q',['Arnold','City Centre','Airport','Beeston','Station','Hospital']) AS dropoffZone, CASE WHEN rnd(i,'s')<.06 THEN 'Cancelled' WHEN rnd(i,'s')<.1 THEN 'No Show' ELSE 'Completed' END AS jobStatus, if(jobStatus='Cancelled',NULL,num(i,'w',2,14)+if(pickupZone='Airport',7,0)) AS minsToPickup, if(jobStatus='Completed',num(i,'m',8,70)/10+if('Airport' IN (pickupZone,dropoffZone),11,0),NULL) AS paidMiles, num(i,'dm',2,35)/10 AS deadMiles, coalesce(round(3.2+paidMiles*1.9,2),0) AS fare, pick(i,'y',['Card','Cash','Account']) AS payMethod, if(payMethod='Card' AND fare>0,pick(i,'tp',[0,1,2,3.5]),0) AS tip, if(payMethod='Account','A'||pick(i,'ac',[1,2,3,4,5]),NULL) AS accountCode, if(fare>0 AND rnd(i,'r')<.5,pick(i,'rr',[5,5,4,3,1]),NULL) AS riderRating FROM range(2800) t(i);
--? Total fares last month
SELECT sum(fare) FROM jobs WHERE month(bookedAt)=8
--? completed jobs by vehicle class
SELECT count(*) FROM jobs JOIN drivers USING(callSign) WHERE jobStatus='Completed' GROUP BY vehicleClass
--? How many no shows in July?
SELECT count(*) FROM jobs WHERE jobStatus='No Show' AND month(bookedAt)=7
--? average fare to the airport
SELECT avg(fare) FROM jobs WHERE dropoffZone='Airport' AND jobStatus='Completed'
SELECT avg(fare) FROM jobs WHERE dropoffZone='Airport'
--? How many drivers have electric cars?
SELECT count(*) FROM drivers WHERE fuelType='Electric'
--? Gary Stokes tips
SELECT sum(tip) FROM jobs JOIN drivers USING(callSign) WHERE driverName='Gary Stokes'
--? What have we billed the Grand Hotel this year?
SELECT sum(fare) FROM jobs WHERE accountCode='A3'
--? how long are customers left waiting for a cab
SELECT avg(minsToPickup) FROM jobs
SELECT avg(minsToPickup) FROM jobs WHERE jobStatus='Completed'
--? How far did we drive empty in August?
SELECT sum(deadMiles) FROM jobs WHERE month(bookedAt)=8
--? who's our top earner
/*first*/ SELECT driverName FROM jobs JOIN drivers USING(callSign) GROUP BY 1 ORDER BY sum(fare) DESC
--? Whose licence runs out first?
/*first*/ SELECT driverName FROM drivers ORDER BY badgeExpiry
--? what's our busiest hour of the day
/*first*/ SELECT hour(bookedAt) FROM jobs GROUP BY 1 ORDER BY count(*) DESC
--? What share of jobs come through the app?
/*among*/ SELECT avg((bookedVia='App')::INT) FROM jobs
--? no show rate by pickup zone
SELECT avg((jobStatus='No Show')::INT) FROM jobs GROUP BY pickupZone
--? Fare per paid mile
SELECT sum(fare)/sum(paidMiles) FROM jobs
SELECT avg(fare/paidMiles) FROM jobs
--? fares month by month
SELECT sum(fare) FROM jobs GROUP BY month(bookedAt)
--? cash vs card takings
/*among*/ SELECT sum(fare) FROM jobs WHERE payMethod<>'Account' GROUP BY payMethod
/*among*/ SELECT sum(fare+tip) FROM jobs WHERE payMethod<>'Account' GROUP BY payMethod
--? Did we do more jobs in August than July?
/*among*/ SELECT count(*) FROM jobs WHERE month(bookedAt) IN (7,8) GROUP BY month(bookedAt)
/*among*/ SELECT count(*) FROM jobs WHERE month(bookedAt) IN (7,8) AND jobStatus='Completed' GROUP BY month(bookedAt)
--? top 3 accounts by fares
SELECT accountName FROM jobs JOIN accounts USING(accountCode) GROUP BY 1 ORDER BY sum(fare) DESC LIMIT 3
--? Which driver has the lowest rating?
/*first*/ SELECT driverName FROM jobs JOIN drivers USING(callSign) GROUP BY 1 ORDER BY avg(riderRating)
--? Total fares last month >> by payment method
SELECT sum(fare) FROM jobs WHERE month(bookedAt)=8 GROUP BY payMethod
--? How many no shows in July? >> and cancellations?
SELECT count(*) FROM jobs WHERE jobStatus='Cancelled' AND month(bookedAt)=7
--? top 3 accounts by fares >> what do they add up to
SELECT sum(s) FROM (SELECT sum(fare) s FROM jobs WHERE accountCode IS NOT NULL GROUP BY accountCode ORDER BY 1 DESC LIMIT 3)
--? How much did drivers spend on fuel?
--? total fares in December 2024
