-- today: 2025-07-03
-- weight: 3
-- offers: false
CREATE TABLE routeSummary AS SELECT 'R'||(60000+i) AS routeId, DATE '2025-01-01'+(i//12)::INT AS routeDate, ['Croydon','Enfield','Slough'][1+i%3] AS depot, ['Ali Noor','Bev Clark','Cal Doyle','Dot Evans','Eli Frank','Flo Gibbs','Gaz Hunt','Han Iqbal','Isa James','Jim Kemp','Kit Lane','Lou Mason'][1+i%12] AS driverName, 'VAN-'||(11+(i+3*(i//84))%12) AS vehicleId, CASE WHEN right(vehicleId,2)::INT>18 THEN 'Electric' ELSE 'Diesel' END AS vehicleType, num(i,'s',55,120)+i%12 AS plannedStops, (plannedStops*1.4)::INT AS parcelsLoaded, floor(rnd(i,'f')*(6+i%5*2))::INT AS parcelsFailed, parcelsLoaded-parcelsFailed AS parcelsDelivered, num(i,'l',0,9+i%3*2) AS lateDeliveries, num(i,'k',450,1700)/10 AS distanceKm, num(i,'h',60,105)/10 AS shiftHours, CASE WHEN vehicleType='Diesel' THEN round(distanceKm*(0.09+rnd(i,'u')*0.04),1) END AS fuelLitres, round(shiftHours*16+coalesce(fuelLitres*1.45,distanceKm*0.06),2) AS routeCost, (rnd(i,'c')**4*3)::INT AS customerComplaints FROM range(2172) t(i);
--? How many parcels did we deliver last month?
SELECT sum(parcelsDelivered) FROM routeSummary WHERE year(routeDate)=2025 AND month(routeDate)=6
--? How many parcels did we deliver last month? >> by depot
SELECT sum(parcelsDelivered) FROM routeSummary WHERE year(routeDate)=2025 AND month(routeDate)=6 GROUP BY depot
--? Failed parcels in May
SELECT sum(parcelsFailed) FROM routeSummary WHERE year(routeDate)=2025 AND month(routeDate)=5
--? total distance by vehicle type
SELECT sum(distanceKm) FROM routeSummary GROUP BY vehicleType
--? Average stops per route
SELECT avg(plannedStops) FROM routeSummary
--? How much fuel did Slough use?
SELECT sum(fuelLitres) FROM routeSummary WHERE depot='Slough'
--? How much fuel did Slough use? >> only in April
SELECT sum(fuelLitres) FROM routeSummary WHERE depot='Slough' AND year(routeDate)=2025 AND month(routeDate)=4
--? Route cost by depot this year
SELECT sum(routeCost) FROM routeSummary GROUP BY depot
--? How many routes did Bev do in March?
SELECT count(*) FROM routeSummary WHERE year(routeDate)=2025 AND month(routeDate)=3 AND driverName='Bev Clark'
--? complaints by driver
SELECT sum(customerComplaints) FROM routeSummary GROUP BY driverName
--? Average shift hours at Enfield
SELECT avg(shiftHours) FROM routeSummary WHERE depot='Enfield'
--? Late deliveries last month
SELECT sum(lateDeliveries) FROM routeSummary WHERE year(routeDate)=2025 AND month(routeDate)=6
--? How many electric vans do we have?
SELECT count(DISTINCT vehicleId) FROM routeSummary WHERE vehicleType='Electric'
--? Who do people moan about most?
/*first*/ SELECT driverName FROM routeSummary GROUP BY driverName ORDER BY sum(customerComplaints) DESC NULLS LAST LIMIT 1
--? How much ground did we cover in June?
SELECT sum(distanceKm) FROM routeSummary WHERE year(routeDate)=2025 AND month(routeDate)=6
--? What percent of parcels fail?
/*among*/ SELECT sum(parcelsFailed)/sum(parcelsLoaded) FROM routeSummary
--? Cost per parcel delivered by depot
SELECT sum(routeCost)/sum(parcelsDelivered) FROM routeSummary GROUP BY depot
--? What share of distance is electric?
/*among*/ SELECT (SELECT sum(distanceKm) FROM routeSummary WHERE vehicleType='Electric')/(SELECT sum(distanceKm) FROM routeSummary)
--? Parcels delivered per hour last month
/*among*/ SELECT sum(parcelsDelivered)/sum(shiftHours) FROM routeSummary WHERE year(routeDate)=2025 AND month(routeDate)=6
--? Parcels delivered by month
SELECT sum(parcelsDelivered) FROM routeSummary GROUP BY date_trunc('month',routeDate)
--? Are electric routes cheaper than diesel on average?
/*among*/ SELECT (SELECT avg(routeCost) FROM routeSummary WHERE vehicleType='Electric'), (SELECT avg(routeCost) FROM routeSummary WHERE vehicleType='Diesel')
/*among*/ SELECT (SELECT avg(routeCost) FROM routeSummary WHERE vehicleType='Electric')-(SELECT avg(routeCost) FROM routeSummary WHERE vehicleType='Diesel')
--? Failed parcels Q2 vs Q1
/*among*/ SELECT (SELECT sum(parcelsFailed) FROM routeSummary WHERE year(routeDate)=2025 AND quarter(routeDate)=2), (SELECT sum(parcelsFailed) FROM routeSummary WHERE year(routeDate)=2025 AND quarter(routeDate)=1)
/*among*/ SELECT (SELECT sum(parcelsFailed) FROM routeSummary WHERE year(routeDate)=2025 AND quarter(routeDate)=2)-(SELECT sum(parcelsFailed) FROM routeSummary WHERE year(routeDate)=2025 AND quarter(routeDate)=1)
/*among*/ SELECT (SELECT sum(parcelsFailed) FROM routeSummary WHERE year(routeDate)=2025 AND quarter(routeDate)=2)/(SELECT sum(parcelsFailed) FROM routeSummary WHERE year(routeDate)=2025 AND quarter(routeDate)=1)-1
--? Croydon vs Enfield late deliveries
/*among*/ SELECT (SELECT sum(lateDeliveries) FROM routeSummary WHERE depot='Croydon'), (SELECT sum(lateDeliveries) FROM routeSummary WHERE depot='Enfield')
/*among*/ SELECT (SELECT sum(lateDeliveries) FROM routeSummary WHERE depot='Croydon')-(SELECT sum(lateDeliveries) FROM routeSummary WHERE depot='Enfield')
--? Top 5 drivers by parcels delivered
SELECT driverName, sum(parcelsDelivered) FROM routeSummary GROUP BY driverName ORDER BY sum(parcelsDelivered) DESC NULLS LAST LIMIT 5
--? Top 5 drivers by parcels delivered >> last month only
SELECT driverName, sum(parcelsDelivered) FROM routeSummary WHERE year(routeDate)=2025 AND month(routeDate)=6 GROUP BY driverName ORDER BY sum(parcelsDelivered) DESC NULLS LAST LIMIT 5
--? Which van has done the most km?
/*first*/ SELECT vehicleId FROM routeSummary GROUP BY vehicleId ORDER BY sum(distanceKm) DESC NULLS LAST LIMIT 1
--? Which driver has the highest failure rate?
/*first*/ SELECT driverName FROM routeSummary GROUP BY driverName ORDER BY sum(parcelsFailed)/sum(parcelsLoaded) DESC NULLS LAST LIMIT 1
--? Which depot has the fewest complaints?
/*first*/ SELECT depot FROM routeSummary GROUP BY depot ORDER BY sum(customerComplaints) ASC NULLS LAST LIMIT 1
--? How much revenue did we make per route?
--? Failed parcels by postcode
