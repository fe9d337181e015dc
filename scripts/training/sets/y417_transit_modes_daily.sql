-- today: 2025-06-03
-- weight: 3
CREATE TABLE daily_boardings AS WITH a AS (SELECT i, DATE '2022-01-01'+i::INT d, (CASE isodow(d) WHEN 6 THEN .64 WHEN 7 THEN .5 ELSE 1 END)*(.7+i/4000) f FROM range(1247) t(i))
SELECT d "Service Date", CASE isodow(d) WHEN 6 THEN 'Saturday' WHEN 7 THEN 'Sunday' ELSE 'Weekday' END "Day Type", (f*num(i,'a',170000,205000))::INT "Bus: Total Boardings", (f*num(i,'b',82000,104000))::INT "Light Rail: Total Boardings", (f*f*num(i,'c',26000,35000))::INT "Commuter Rail: Total Boardings", (num(i,'d',5000,7000)*(1.3-.5*cos(month(d)/2)))::INT "Ferry: Total Boardings", (f*num(i,'e',3000,3900))::INT "Paratransit: Completed Trips", "Bus: Total Boardings"+"Light Rail: Total Boardings"+"Commuter Rail: Total Boardings"+"Ferry: Total Boardings"+"Paratransit: Completed Trips" "Systemwide Total", num(i,'o',710,860)/10 "Bus On-Time (%)", num(i,'p',850,970)/10 "Light Rail On-Time (%)", round("Systemwide Total"*num(i,'r',128,142)/100,2) "Fare Revenue ($)", (f*num(i,'k',6000,8000))::INT "Park & Ride Vehicles" FROM a;
--? bus boardings last month
SELECT sum("Bus: Total Boardings") FROM daily_boardings WHERE "Service Date">='2025-05-01'
--? Total fare revenue in 2024
SELECT sum("Fare Revenue ($)") FROM daily_boardings WHERE year("Service Date")=2024
--? Average weekday light rail ridership this year
SELECT avg("Light Rail: Total Boardings") FROM daily_boardings WHERE year("Service Date")=2025 AND "Day Type"='Weekday'
--? how many paratransit trips in March?
SELECT sum("Paratransit: Completed Trips") FROM daily_boardings WHERE strftime("Service Date",'%Y-%m')='2025-03'
--? ferry riders on July 4 2024
SELECT "Ferry: Total Boardings" FROM daily_boardings WHERE "Service Date"='2024-07-04'
--? average systemwide ridership by day type
SELECT avg("Systemwide Total") FROM daily_boardings GROUP BY "Day Type"
--? 2024 ridership by mode
SELECT sum("Bus: Total Boardings"),sum("Light Rail: Total Boardings"),sum("Commuter Rail: Total Boardings"),sum("Ferry: Total Boardings"),sum("Paratransit: Completed Trips") FROM daily_boardings WHERE year("Service Date")=2024
SELECT unnest([sum("Bus: Total Boardings"),sum("Light Rail: Total Boardings"),sum("Commuter Rail: Total Boardings"),sum("Ferry: Total Boardings"),sum("Paratransit: Completed Trips")]) FROM daily_boardings WHERE year("Service Date")=2024
--? How many people did we carry last year?
SELECT sum("Systemwide Total") FROM daily_boardings WHERE year("Service Date")=2024
--? how punctual were the buses in April?
SELECT avg("Bus On-Time (%)") FROM daily_boardings WHERE strftime("Service Date",'%Y-%m')='2025-04'
--? What did we take in tickets last month?
SELECT sum("Fare Revenue ($)") FROM daily_boardings WHERE "Service Date">='2025-05-01'
--? how many took the boat this year
SELECT sum("Ferry: Total Boardings") FROM daily_boardings WHERE year("Service Date")=2025
--? How many cars use our lots on an average Saturday?
SELECT avg("Park & Ride Vehicles") FROM daily_boardings WHERE "Day Type"='Saturday'
--? What share of ridership is bus?
/*among*/ SELECT sum("Bus: Total Boardings")/sum("Systemwide Total") FROM daily_boardings
--? fare revenue per boarding in 2024
SELECT sum("Fare Revenue ($)")/sum("Systemwide Total") FROM daily_boardings WHERE year("Service Date")=2024
--? what percent of ferry boardings are on weekends
/*among*/ SELECT sum("Ferry: Total Boardings") FILTER("Day Type"<>'Weekday')/sum("Ferry: Total Boardings") FROM daily_boardings
--? commuter rail by month this year
SELECT sum("Commuter Rail: Total Boardings") FROM daily_boardings WHERE year("Service Date")=2025 GROUP BY month("Service Date")
--? How much did light rail ridership grow from 2023 to 2024?
/*among*/ SELECT sum("Light Rail: Total Boardings") FROM daily_boardings WHERE year("Service Date") IN (2023,2024) GROUP BY year("Service Date")
/*among*/ SELECT sum("Light Rail: Total Boardings") FILTER(year("Service Date")=2024)/sum("Light Rail: Total Boardings") FILTER(year("Service Date")=2023)-1 FROM daily_boardings
/*among*/ SELECT sum("Light Rail: Total Boardings") FILTER(year("Service Date")=2024)-sum("Light Rail: Total Boardings") FILTER(year("Service Date")=2023) FROM daily_boardings
--? ferry vs commuter rail last month
/*among*/ SELECT sum("Ferry: Total Boardings"),sum("Commuter Rail: Total Boardings") FROM daily_boardings WHERE "Service Date">='2025-05-01'
--? What was our busiest day ever?
/*first*/ SELECT "Service Date" FROM daily_boardings ORDER BY "Systemwide Total" DESC
--? top 5 days for fare revenue
SELECT "Service Date" FROM daily_boardings ORDER BY "Fare Revenue ($)" DESC LIMIT 5
--? bus boardings last month >> and light rail?
SELECT sum("Light Rail: Total Boardings") FROM daily_boardings WHERE "Service Date">='2025-05-01'
--? Total fare revenue in 2024 >> by quarter
SELECT sum("Fare Revenue ($)") FROM daily_boardings WHERE year("Service Date")=2024 GROUP BY quarter("Service Date")
--? Average weekday light rail ridership this year >> what about Sundays
SELECT avg("Light Rail: Total Boardings") FROM daily_boardings WHERE year("Service Date")=2025 AND "Day Type"='Sunday'
--? Which bus route is busiest?
--? ferry on-time performance last month
