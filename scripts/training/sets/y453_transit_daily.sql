-- today: 2025-06-03
-- weight: 3
CREATE TABLE daily_ridership AS SELECT dt AS "Service Date", CASE WHEN isodow(dt)<6 THEN 'Weekday' ELSE dayname(dt) END AS "Day Type", (f*num(i,'841s0',180000,220000))::INT AS "Metro: Estimated Boardings", (f*num(i,'841s1',120000,160000))::INT AS "Buses: Estimated Boardings", (f*num(i,'841s2',30000,42000))::INT AS "Trams: Estimated Boardings", (num(i,'841s3',4000,7000)*(1.5-abs(month(dt)-7)/8))::INT AS "Ferries: Estimated Boardings", "Metro: Estimated Boardings"+"Buses: Estimated Boardings"+"Trams: Estimated Boardings"+"Ferries: Estimated Boardings" AS "All Modes: Total Boardings", (f*num(i,'841s4',6000,6300))::INT AS "Trips Scheduled", num(i,'841s5',15,210) AS "Trips Cancelled", round((76+rnd(i,'841s7')*(96-76)),1) AS "On-Time Performance (%)", round("All Modes: Total Boardings"*(1.5+rnd(i,'841s8')*(1.8-1.5)),2) AS "Fare Revenue ($)", num(i,'841s6',5,90) AS "Customer Complaints" FROM (SELECT i, DATE '2022-01-01'+i::INT dt, (1+i/5000)*CASE isodow(dt) WHEN 6 THEN .7 WHEN 7 THEN .5 ELSE 1 END f FROM range(1249) t(i));
--? Total boardings last month
SELECT sum("All Modes: Total Boardings") FROM daily_ridership WHERE year("Service Date")=2025 AND month("Service Date")=5
--? Total boardings last month >> and just the metro?
SELECT sum("Metro: Estimated Boardings") FROM daily_ridership WHERE year("Service Date")=2025 AND month("Service Date")=5
--? How many people rode the bus in 2024?
SELECT sum("Buses: Estimated Boardings") FROM daily_ridership WHERE year("Service Date")=2024
--? How many people rode the bus in 2024? >> what about 2023
SELECT sum("Buses: Estimated Boardings") FROM daily_ridership WHERE year("Service Date")=2023
--? fare revenue this year
SELECT sum("Fare Revenue ($)") FROM daily_ridership WHERE year("Service Date")=2025
--? fare revenue this year >> by month
SELECT sum("Fare Revenue ($)") FROM daily_ridership WHERE year("Service Date")=2025 GROUP BY month("Service Date")
--? Average weekday metro ridership
SELECT avg("Metro: Estimated Boardings") FROM daily_ridership WHERE "Day Type"='Weekday'
--? How many trips were cancelled in March?
SELECT sum("Trips Cancelled") FROM daily_ridership WHERE year("Service Date")=2025 AND month("Service Date")=3
--? complaints by year
SELECT sum("Customer Complaints") FROM daily_ridership GROUP BY year("Service Date")
--? Tram boardings on 14 February 2025
SELECT "Trams: Estimated Boardings" FROM daily_ridership WHERE "Service Date"='2025-02-14'
--? What was our on-time performance in April?
SELECT avg("On-Time Performance (%)") FROM daily_ridership WHERE year("Service Date")=2025 AND month("Service Date")=4
--? How many days had more than 450,000 boardings?
SELECT count(*) FROM daily_ridership WHERE "All Modes: Total Boardings">450000
--? average ferry boardings by day type
SELECT avg("Ferries: Estimated Boardings") FROM daily_ridership GROUP BY "Day Type"
--? Scheduled trips yesterday
SELECT "Trips Scheduled" FROM daily_ridership WHERE "Service Date"='2025-06-02'
--? How much did ticket sales bring in last year?
SELECT sum("Fare Revenue ($)") FROM daily_ridership WHERE year("Service Date")=2024
--? How many people took the boat last month?
SELECT sum("Ferries: Estimated Boardings") FROM daily_ridership WHERE year("Service Date")=2025 AND month("Service Date")=5
--? What share of boardings are on buses?
/*among*/ SELECT sum("Buses: Estimated Boardings")/sum("All Modes: Total Boardings") FROM daily_ridership
--? cancellation rate this year
/*among*/ SELECT sum("Trips Cancelled")/sum("Trips Scheduled") FROM daily_ridership WHERE year("Service Date")=2025
--? Revenue per boarding in 2024
/*among*/ SELECT sum("Fare Revenue ($)")/sum("All Modes: Total Boardings") FROM daily_ridership WHERE year("Service Date")=2024
--? What percent of days was on-time performance below 80%?
/*among*/ SELECT avg(("On-Time Performance (%)"<80)::INT) FROM daily_ridership
--? How much did total ridership grow from 2023 to 2024?
/*among*/ SELECT (SELECT sum("All Modes: Total Boardings") FROM daily_ridership WHERE year("Service Date")=2023), (SELECT sum("All Modes: Total Boardings") FROM daily_ridership WHERE year("Service Date")=2024)
/*among*/ SELECT (SELECT sum("All Modes: Total Boardings") FROM daily_ridership WHERE year("Service Date")=2024)-(SELECT sum("All Modes: Total Boardings") FROM daily_ridership WHERE year("Service Date")=2023)
/*among*/ SELECT (SELECT sum("All Modes: Total Boardings") FROM daily_ridership WHERE year("Service Date")=2024)/(SELECT sum("All Modes: Total Boardings") FROM daily_ridership WHERE year("Service Date")=2023)-1
--? monthly tram boardings in 2024
SELECT sum("Trams: Estimated Boardings") FROM daily_ridership WHERE year("Service Date")=2024 GROUP BY month("Service Date")
--? Metro vs bus boardings last month
/*among*/ SELECT sum("Metro: Estimated Boardings"), sum("Buses: Estimated Boardings") FROM daily_ridership WHERE year("Service Date")=2025 AND month("Service Date")=5
--? Are Saturdays busier than Sundays?
/*among*/ SELECT (SELECT avg("All Modes: Total Boardings") FROM daily_ridership WHERE "Day Type"='Saturday'), (SELECT avg("All Modes: Total Boardings") FROM daily_ridership WHERE "Day Type"='Sunday')
/*among*/ SELECT (SELECT avg("All Modes: Total Boardings") FROM daily_ridership WHERE "Day Type"='Saturday')-(SELECT avg("All Modes: Total Boardings") FROM daily_ridership WHERE "Day Type"='Sunday')
/*among*/ SELECT (SELECT sum("All Modes: Total Boardings") FROM daily_ridership WHERE "Day Type"='Saturday'), (SELECT sum("All Modes: Total Boardings") FROM daily_ridership WHERE "Day Type"='Sunday')
/*among*/ SELECT (SELECT sum("All Modes: Total Boardings") FROM daily_ridership WHERE "Day Type"='Saturday')-(SELECT sum("All Modes: Total Boardings") FROM daily_ridership WHERE "Day Type"='Sunday')
--? What was our busiest day ever?
/*first*/ SELECT "Service Date" FROM daily_ridership ORDER BY "All Modes: Total Boardings" DESC NULLS LAST
--? Top 5 days for fare revenue this year
SELECT "Service Date" FROM daily_ridership WHERE year("Service Date")=2025 ORDER BY "Fare Revenue ($)" DESC NULLS LAST LIMIT 5
--? Which year had the most cancellations?
/*first*/ SELECT year("Service Date") FROM daily_ridership GROUP BY 1 ORDER BY sum("Trips Cancelled") DESC NULLS LAST
--? Quietest day on the metro in 2024
/*first*/ SELECT "Service Date" FROM daily_ridership WHERE year("Service Date")=2024 ORDER BY "Metro: Estimated Boardings" NULLS LAST
--? Which bus route carries the most people?
--? What were our operating costs last year?
