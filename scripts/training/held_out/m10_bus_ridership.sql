-- today: 2025-01-10
CREATE TABLE routes AS FROM (VALUES (1,'Broadway','Local','Central',11.2,'Y'),(4,'Hillcrest','Local','North',8.6,'N'),(7,'Airport Flyer','Express','South',21.4,'Y'),(12,'Crosstown','Rapid','Central',14.9,'Y'),(15,'College Loop','Shuttle','North',4.3,'N'),(22,'Eastside','Local','South',9.8,'N'),(30,'Valley Commuter','Express','North',27.5,'N'),(41,'Waterfront','Shuttle','Central',3.7,'N'),(55,'Mission','Rapid','South',13.1,'Y'),(60,'Oak Park','Local','South',10.4,'N')) t(routeNo,routeName,serviceType,garage,lengthMiles,nightService);
CREATE TABLE _a AS SELECT routeNo,lengthMiles,m,dt, routeNo||'-'||m||dt AS k, (DATE '2021-01-01'+to_months(m::INT))::DATE AS mo, (num(routeNo,'t',30,110)*CASE dt WHEN 'Weekday' THEN 21 WHEN 'Saturday' THEN 3 ELSE 2 END*(0.95+rnd(k,'t')*0.1))::INT AS st, (st*rnd(k,'c')*0.04)::INT AS ct, ((st-ct)*num(routeNo,'b',12,38)*(0.7+m*0.01)*(0.9+rnd(k,'b')*0.2))::INT AS b FROM routes, range(0,48) t(m), (VALUES ('Weekday'),('Saturday'),('Sunday')) d(dt);
CREATE TABLE monthly_performance AS SELECT mo AS serviceMonth, routeNo, dt AS dayType, b AS boardings, (b*rnd(k,'w')*0.012)::INT AS wheelchairBoardings, st AS scheduledTrips, ct AS cancelledTrips, round((st-ct)*lengthMiles/13,1) AS revenueHours, round(b*(1+rnd(k,'f')*0.5),2) AS fareRevenue, round(revenueHours*(105+m*0.6+rnd(k,'o')*15),2) AS operatingCost, round(num(routeNo,'ot',68,86)+rnd(k,'ot')*10,1) AS onTimePct, (b/9000*rnd(k,'co')*3)::INT AS complaints FROM _a ORDER BY 1,2,3;
--? total ridership 2024
SELECT sum(boardings) FROM monthly_performance WHERE year(serviceMonth)=2024
--? busiest route
/*first*/ SELECT routeName FROM monthly_performance JOIN routes USING(routeNo) GROUP BY 1 ORDER BY sum(boardings) DESC
/*first*/ SELECT routeNo FROM monthly_performance GROUP BY 1 ORDER BY sum(boardings) DESC
--? fare revenue by service type
SELECT sum(fareRevenue) FROM monthly_performance JOIN routes USING(routeNo) GROUP BY serviceType
--? boardings on route 12 in March 2024
SELECT sum(boardings) FROM monthly_performance WHERE routeNo=12 AND serviceMonth='2024-03-01'
--? How long is the Airport Flyer route?
SELECT lengthMiles FROM routes WHERE routeNo=7
--? average on time performance by garage
SELECT avg(onTimePct) FROM monthly_performance JOIN routes USING(routeNo) GROUP BY garage
--? how many trips were cancelled last month
SELECT sum(cancelledTrips) FROM monthly_performance WHERE serviceMonth='2024-12-01'
--? which routes have night service
SELECT routeName FROM routes WHERE nightService='Y'
SELECT routeNo FROM routes WHERE nightService='Y'
--? 3 routes with the most complaints
SELECT routeName,sum(complaints) FROM monthly_performance JOIN routes USING(routeNo) GROUP BY 1 ORDER BY 2 DESC LIMIT 3
SELECT routeNo,sum(complaints) FROM monthly_performance GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? cost of running Sunday service in 2023
SELECT sum(operatingCost) FROM monthly_performance WHERE dayType='Sunday' AND year(serviceMonth)=2023
--? wheelchair boardings per year
SELECT sum(wheelchairBoardings) FROM monthly_performance GROUP BY year(serviceMonth)
--? least punctual route in 2024
/*first*/ SELECT routeName FROM monthly_performance JOIN routes USING(routeNo) WHERE year(serviceMonth)=2024 GROUP BY 1 ORDER BY avg(onTimePct)
/*first*/ SELECT routeNo FROM monthly_performance WHERE year(serviceMonth)=2024 GROUP BY 1 ORDER BY avg(onTimePct)
--? revenue hours for Hillcrest
SELECT sum(revenueHours) FROM monthly_performance WHERE routeNo=4
--? how many routes run out of the South garage
SELECT count(*) FROM routes WHERE garage='South'
--? cost per boarding by route
SELECT sum(operatingCost)/sum(boardings) FROM monthly_performance GROUP BY routeNo
--? what share of operating cost did fares cover in 2024
/*among*/ SELECT sum(fareRevenue)/sum(operatingCost) FROM monthly_performance WHERE year(serviceMonth)=2024
--? ridership growth 2021 to 2024
/*among*/ SELECT sum(boardings) FILTER(year(serviceMonth)=2024)/sum(boardings) FILTER(year(serviceMonth)=2021)-1 FROM monthly_performance
/*among*/ SELECT sum(boardings) FILTER(year(serviceMonth)=2024)-sum(boardings) FILTER(year(serviceMonth)=2021) FROM monthly_performance
--? saturday vs sunday boardings
/*among*/ SELECT sum(boardings) FROM monthly_performance WHERE dayType<>'Weekday' GROUP BY dayType
--? trip cancellation rate by garage
SELECT sum(cancelledTrips)/sum(scheduledTrips) FROM monthly_performance JOIN routes USING(routeNo) GROUP BY garage
--? Broadway monthly boardings trend in 2024
SELECT sum(boardings) FROM monthly_performance WHERE routeNo=1 AND year(serviceMonth)=2024 GROUP BY serviceMonth
--? operating cost minus fare revenue by year
SELECT sum(operatingCost-fareRevenue) FROM monthly_performance GROUP BY year(serviceMonth)
--? which routes carried more than 500,000 riders in 2024
SELECT routeName FROM monthly_performance JOIN routes USING(routeNo) WHERE year(serviceMonth)=2024 GROUP BY 1 HAVING sum(boardings)>500000
SELECT routeNo FROM monthly_performance WHERE year(serviceMonth)=2024 GROUP BY 1 HAVING sum(boardings)>500000
--? did we get more complaints in 2024 than in 2023?
/*among*/ SELECT sum(complaints) FROM monthly_performance WHERE year(serviceMonth)>=2023 GROUP BY year(serviceMonth)
--? is there a correlation between boardings and complaints
/*among*/ SELECT corr(boardings,complaints) FROM monthly_performance
--? boardings by day type >> express routes only
SELECT sum(boardings) FROM monthly_performance JOIN routes USING(routeNo) WHERE serviceType='Express' GROUP BY dayType
--? fare revenue in 2022 >> and operating cost?
SELECT sum(operatingCost) FROM monthly_performance WHERE year(serviceMonth)=2022
--? scheduled trips on Mission >> by year
SELECT sum(scheduledTrips) FROM monthly_performance WHERE routeNo=55 GROUP BY year(serviceMonth)
--? busiest bus stop
--? boardings by hour of day
--? fuel cost by garage
