-- today: 2025-07-10
-- weight: 3
-- offers: false
CREATE TABLE _g AS SELECT m*100+r AS i, m, r, round([190,150,120,95,70,55][r]*1000*(0.9+rnd(m*100+r,'p')*0.2)*(1+m*0.006)) AS pax, num(m*100+r,'t',3000,3400)-r*250 AS trips FROM range(0,42) a(m), range(1,7) b(r);
CREATE TABLE network_performance AS SELECT 2022+m//12 AS "Year", ['January','February','March','April','May','June','July','August','September','October','November','December'][1+m%12] AS "Month", 'T'||r AS "Route Code", ['Airport','University','Harbour','Stadium','Old Town','Riverside'][r] AS "Route", ['Eastfield','Westgate'][1+r%2] AS "Depot", ['Passenger Boardings','Fare Revenue','Operating Cost','Trips Scheduled','Trips Cancelled','Punctuality','Complaints','Vehicle Km'][k] AS "Measure", ['count','EUR','EUR','count','count','%','count','km'][k] AS "Unit", [pax,round(pax*(1.45+rnd(i,'f')*0.2)),round(trips*(84+rnd(i,'c')*12)),trips,num(i,'x',8,50+r*9),round(95-r*1.1-rnd(i,'o')*6,1),num(i,'co',6,60-r*4),trips*(16-r)][k] AS "Value", CASE WHEN m=41 THEN 'Provisional' ELSE 'Final' END AS "Data Status" FROM _g, range(1,9) c(k) ORDER BY m,r,k;
--? Boardings last month
SELECT sum(Value) FROM network_performance WHERE Measure='Passenger Boardings' AND Year=2025 AND Month='June'
--? fare revenue by route in 2024
SELECT sum(Value) FROM network_performance WHERE Measure='Fare Revenue' AND Year=2024 GROUP BY Route
--? How many trips were cancelled this year?
SELECT sum(Value) FROM network_performance WHERE Measure='Trips Cancelled' AND Year=2025
--? Average punctuality by depot
SELECT avg(Value) FROM network_performance WHERE Measure='Punctuality' GROUP BY Depot
--? complaints on the Airport route in March
SELECT sum(Value) FROM network_performance WHERE Measure='Complaints' AND Year=2025 AND Month='March' AND Route='Airport'
--? Operating cost for Westgate last year
SELECT sum(Value) FROM network_performance WHERE Measure='Operating Cost' AND Year=2024 AND Depot='Westgate'
--? vehicle km in 2023
SELECT sum(Value) FROM network_performance WHERE Measure='Vehicle Km' AND Year=2023
--? How many people did we carry in 2024?
SELECT sum(Value) FROM network_performance WHERE Measure='Passenger Boardings' AND Year=2024
--? What did we take in tickets in May?
SELECT sum(Value) FROM network_performance WHERE Measure='Fare Revenue' AND Year=2025 AND Month='May'
--? Which line runs late the most?
/*first*/ SELECT Route FROM network_performance WHERE Measure='Punctuality' GROUP BY 1 ORDER BY avg(Value)
--? what have we spent running the trams this year
SELECT sum(Value) FROM network_performance WHERE Measure='Operating Cost' AND Year=2025
--? What's our busiest line?
/*first*/ SELECT Route FROM network_performance WHERE Measure='Passenger Boardings' GROUP BY 1 ORDER BY sum(Value) DESC
--? What percent of scheduled trips were cancelled in 2024?
/*among*/ SELECT sum(Value) FILTER(Measure='Trips Cancelled')/sum(Value) FILTER(Measure='Trips Scheduled') FROM network_performance WHERE Year=2024
--? operating cost per km
SELECT sum(Value) FILTER(Measure='Operating Cost')/sum(Value) FILTER(Measure='Vehicle Km') FROM network_performance
--? Airport's share of fare revenue
/*among*/ SELECT sum(Value) FILTER(Route='Airport')/sum(Value) FROM network_performance WHERE Measure='Fare Revenue'
--? boardings by year
SELECT sum(Value) FROM network_performance WHERE Measure='Passenger Boardings' GROUP BY Year
--? Did complaints fall in 2024 compared with 2023?
/*among*/ SELECT sum(Value) FROM network_performance WHERE Measure='Complaints' AND Year IN (2023,2024) GROUP BY Year
/*among*/ SELECT sum(Value) FILTER(Year=2024)-sum(Value) FILTER(Year=2023) FROM network_performance WHERE Measure='Complaints'
--? Harbour vs Stadium punctuality this year
/*among*/ SELECT avg(Value) FROM network_performance WHERE Measure='Punctuality' AND Year=2025 AND Route IN ('Harbour','Stadium') GROUP BY Route
--? Top 3 routes for cancellations
SELECT Route FROM network_performance WHERE Measure='Trips Cancelled' GROUP BY 1 ORDER BY sum(Value) DESC LIMIT 3
--? Which month in 2024 had the highest revenue?
/*first*/ SELECT Month FROM network_performance WHERE Measure='Fare Revenue' AND Year=2024 GROUP BY 1 ORDER BY sum(Value) DESC
--? Boardings last month >> by route
SELECT sum(Value) FROM network_performance WHERE Measure='Passenger Boardings' AND Year=2025 AND Month='June' GROUP BY Route
--? fare revenue by route in 2024 >> and operating cost?
SELECT sum(Value) FROM network_performance WHERE Measure='Operating Cost' AND Year=2024 GROUP BY Route
--? How many trips were cancelled this year? >> only Old Town
SELECT sum(Value) FROM network_performance WHERE Measure='Trips Cancelled' AND Year=2025 AND Route='Old Town'
--? How many boardings on weekends?
--? fare evasion by route
