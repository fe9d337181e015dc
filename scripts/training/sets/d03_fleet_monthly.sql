-- today: 2025-01-14
-- offers: false
CREATE TABLE _a AS SELECT v, m, v*100+m AS i, pick(v,'t',['Van','Rigid Truck','Tractor Unit','Pickup']) AS ty, num(v*100+m,'k',1200,5200)+num(v,'kk',0,2500) AS km FROM range(1,46) a(v), range(0,24) b(m);
CREATE TABLE _b AS SELECT *, round(km/100*(CASE ty WHEN 'Van' THEN 10 WHEN 'Pickup' THEN 12 WHEN 'Rigid Truck' THEN 22 ELSE 33 END)*(0.9+rnd(i,'l')*0.2),1) AS l FROM _a;
CREATE TABLE fleetMonthly AS SELECT 'FL-'||(100+v) AS vehicleId, (DATE '2023-01-01'+to_months(m::INT))::DATE AS reportMonth, ty AS vehicleType, pick(v,'mk',['Mercedes','Ford','Iveco','MAN']) AS make, num(v,'y',2015,2022) AS modelYear, pick(v,'d',['Cork','Dublin','Galway','Limerick']) AS depot, CASE WHEN rnd(v,'o')<0.4 THEN 'Leased' ELSE 'Owned' END AS ownership, km AS kmDriven, num(v,'od',20000,160000)+sum(km) OVER (PARTITION BY v ORDER BY m) AS odometerEndKm, l AS fuelLitres, round(l*(1.55+m*0.008),2) AS fuelCost, CASE WHEN rnd(i,'r')<0.3 THEN round(80+rnd(i,'rc')*1900,2) ELSE 0 END AS repairCost, round(km*0.02*rnd(i,'to'),2) AS tollCost, CASE WHEN rnd(i,'r')<0.3 THEN num(i,'or',1,7) ELSE 0 END AS daysOffRoad, round(rnd(i,'id')*30,1) AS idleHours, floor(rnd(i,'sp')**3*9)::INT AS speedingEvents FROM _b;
--? km driven in 2024
SELECT sum(kmDriven) FROM fleetMonthly WHERE year(reportMonth)=2024
--? how many vehicles do we have
SELECT count(DISTINCT vehicleId) FROM fleetMonthly
--? fuel cost per depot last month
SELECT sum(fuelCost) FROM fleetMonthly WHERE reportMonth='2024-12-01' GROUP BY depot
--? latest odometer reading for FL-112
SELECT max(odometerEndKm) FROM fleetMonthly WHERE vehicleId='FL-112'
--? repairs cost by make
SELECT sum(repairCost) FROM fleetMonthly GROUP BY make
--? tolls for Dublin, Q3 2024
SELECT sum(tollCost) FROM fleetMonthly WHERE depot='Dublin' AND year(reportMonth)=2024 AND quarter(reportMonth)=3
--? number of leased vans
SELECT count(DISTINCT vehicleId) FROM fleetMonthly WHERE ownership='Leased' AND vehicleType='Van'
--? average monthly km for a pickup
SELECT avg(kmDriven) FROM fleetMonthly WHERE vehicleType='Pickup'
--? which vehicle is the thirstiest
/*first*/ SELECT vehicleId FROM fleetMonthly GROUP BY 1 ORDER BY sum(fuelLitres)/sum(kmDriven) DESC
/*first*/ SELECT vehicleId FROM fleetMonthly GROUP BY 1 ORDER BY sum(fuelLitres) DESC
--? what did the fleet cost to run last year, fuel repairs and tolls together
SELECT sum(fuelCost+repairCost+tollCost) FROM fleetMonthly WHERE year(reportMonth)=2024
--? how much downtime did Galway have in 2024
SELECT sum(daysOffRoad) FROM fleetMonthly WHERE depot='Galway' AND year(reportMonth)=2024
--? which depot speeds the most
/*first*/ SELECT depot FROM fleetMonthly GROUP BY 1 ORDER BY sum(speedingEvents) DESC
/*first*/ SELECT depot FROM fleetMonthly GROUP BY 1 ORDER BY avg(speedingEvents) DESC
--? how far did FL-130 go in november
SELECT kmDriven FROM fleetMonthly WHERE vehicleId='FL-130' AND reportMonth='2024-11-01'
--? how much diesel did we burn in 2023
SELECT sum(fuelLitres) FROM fleetMonthly WHERE year(reportMonth)=2023
--? litres per 100km by vehicle type
SELECT 100*sum(fuelLitres)/sum(kmDriven) FROM fleetMonthly GROUP BY vehicleType
SELECT avg(100*fuelLitres/kmDriven) FROM fleetMonthly GROUP BY vehicleType
--? what were we paying per litre in december 2024
SELECT sum(fuelCost)/sum(fuelLitres) FROM fleetMonthly WHERE reportMonth='2024-12-01'
--? what proportion of the fleet is leased
/*among*/ SELECT avg((ownership='Leased')::INT) FROM fleetMonthly
--? repair cost per km for the Fords
SELECT sum(repairCost)/sum(kmDriven) FROM fleetMonthly WHERE make='Ford'
--? by what percent did fuel spend go up from 2023 to 2024
/*among*/ SELECT sum(fuelCost) FILTER (year(reportMonth)=2024)/sum(fuelCost) FILTER (year(reportMonth)=2023)-1 FROM fleetMonthly
--? do owned vehicles cost more in repairs than leased ones?
/*among*/ SELECT avg(repairCost) FROM fleetMonthly GROUP BY ownership
/*among*/ SELECT sum(repairCost)/count(DISTINCT vehicleId) FROM fleetMonthly GROUP BY ownership
/*among*/ SELECT sum(repairCost) FROM fleetMonthly GROUP BY ownership
--? Cork v Limerick total idle hours
/*among*/ SELECT sum(idleHours) FROM fleetMonthly WHERE depot IN ('Cork','Limerick') GROUP BY depot
--? 5 vehicles with the biggest repair bills last year
SELECT vehicleId FROM fleetMonthly WHERE year(reportMonth)=2024 GROUP BY 1 ORDER BY sum(repairCost) DESC LIMIT 5
--? least used vehicle in 2024
/*first*/ SELECT vehicleId FROM fleetMonthly WHERE year(reportMonth)=2024 GROUP BY 1 ORDER BY sum(kmDriven)
--? which has the most km on the clock
/*first*/ SELECT vehicleId FROM fleetMonthly ORDER BY odometerEndKm DESC
--? fuel spend month by month
SELECT sum(fuelCost) FROM fleetMonthly GROUP BY reportMonth
--? repair spend on vans in 2024 >> and the year before?
SELECT sum(repairCost) FROM fleetMonthly WHERE vehicleType='Van' AND year(reportMonth)=2023
--? total km by depot for 2024 >> same for speeding events
SELECT sum(speedingEvents) FROM fleetMonthly WHERE year(reportMonth)=2024 GROUP BY depot
--? how many vehicles are based in Cork >> how many of those are older than 2019 models
SELECT count(DISTINCT vehicleId) FROM fleetMonthly WHERE depot='Cork' AND modelYear<2019
--? what do we pay for insurance per van
--? how many accidents did we have last year
