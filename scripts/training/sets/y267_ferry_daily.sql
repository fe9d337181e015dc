-- today: 2025-09-02
-- weight: 3
CREATE TABLE daily_traffic AS SELECT DATE '2023-09-01'+(i//3)::INT AS "Service Date", dayname("Service Date") AS "Day", ['Skerry Island','Port Ellis','Long Sound'][i%3+1] AS "Route", pick(i//3,'w',['Calm','Calm','Moderate','Rough','Fog']) AS "Sea Conditions", [12,8,6][i%3+1] AS "Sailings Scheduled", CASE WHEN "Sea Conditions" IN ('Rough','Fog') THEN num(i,'c',0,4) ELSE (rnd(i,'c')<0.04)::INT END AS "Sailings Cancelled", num(i,'l',0,2) AS "Sailings Late", round(("Sailings Scheduled"-"Sailings Cancelled")*num(i,'p',45,110)*CASE WHEN month("Service Date") IN (6,7,8) THEN 1.6 ELSE 1 END)::INT AS "Passengers", round("Passengers"*(0.18+rnd(i,'v')*0.12))::INT AS "Cars", num(i,'f',2,38) AS "Freight Vehicles", num(i,'b',0,45) AS "Bicycles", round("Passengers"*6.4+"Cars"*21.5+"Freight Vehicles"*88,2) AS "Ticket Revenue (£)", round("Passengers"*(1+rnd(i,'k')*1.6),2) AS "Catering Sales (£)", ("Sailings Scheduled"-"Sailings Cancelled")*num(i,'u',190,260) AS "Fuel Used (L)", round("Fuel Used (L)"*(0.7+rnd(i//90,'fp')*0.2),2) AS "Fuel Cost (£)", round("Sailings Cancelled"*rnd(i,'r')*420,2) AS "Refunds (£)" FROM range(2193) t(i);
--? Passengers last month
SELECT sum(Passengers) FROM daily_traffic WHERE "Service Date">='2025-08-01'
--? ticket revenue by route this year
SELECT sum("Ticket Revenue (£)") FROM daily_traffic WHERE year("Service Date")=2025 GROUP BY Route
--? How many sailings were cancelled in January?
SELECT sum("Sailings Cancelled") FROM daily_traffic WHERE strftime("Service Date",'%Y-%m')='2025-01'
--? average cars a day on Port Ellis
SELECT avg(Cars) FROM daily_traffic WHERE Route='Port Ellis'
--? What did fuel cost in 2024?
SELECT sum("Fuel Cost (£)") FROM daily_traffic WHERE year("Service Date")=2024
--? How many bikes did we carry on 15 August?
SELECT sum(Bicycles) FROM daily_traffic WHERE "Service Date"='2025-08-15'
--? passengers by day of the week
SELECT sum(Passengers) FROM daily_traffic GROUP BY Day
--? How many lorries have we shipped this year?
SELECT sum("Freight Vehicles") FROM daily_traffic WHERE year("Service Date")=2025
--? what did we take on food and drink in July?
SELECT sum("Catering Sales (£)") FROM daily_traffic WHERE strftime("Service Date",'%Y-%m')='2025-07'
--? How much money did we hand back to customers last year?
SELECT sum("Refunds (£)") FROM daily_traffic WHERE year("Service Date")=2024
--? which crossing is the quietest?
/*first*/ SELECT Route FROM daily_traffic GROUP BY 1 ORDER BY sum(Passengers)
--? How much diesel did we burn last month?
SELECT sum("Fuel Used (L)") FROM daily_traffic WHERE "Service Date">='2025-08-01'
--? cancellation rate by route
SELECT sum("Sailings Cancelled")/sum("Sailings Scheduled") FROM daily_traffic GROUP BY Route
--? Catering sales per passenger
/*among*/ SELECT sum("Catering Sales (£)")/sum(Passengers) FROM daily_traffic
--? What share of passengers use Long Sound?
/*among*/ SELECT sum(Passengers) FILTER(Route='Long Sound')/sum(Passengers) FROM daily_traffic
--? Ticket revenue this August vs last August
/*among*/ SELECT sum("Ticket Revenue (£)") FROM daily_traffic WHERE month("Service Date")=8 GROUP BY year("Service Date")
--? late sailings by month this year
SELECT sum("Sailings Late") FROM daily_traffic WHERE year("Service Date")=2025 GROUP BY month("Service Date")
--? Do we carry more cars on Saturdays or Sundays?
/*among*/ SELECT sum(Cars) FROM daily_traffic WHERE Day IN ('Saturday','Sunday') GROUP BY Day
/*among*/ SELECT avg(Cars) FROM daily_traffic WHERE Day IN ('Saturday','Sunday') GROUP BY Day
/*first*/ SELECT Day FROM daily_traffic WHERE Day IN ('Saturday','Sunday') GROUP BY Day ORDER BY sum(Cars) DESC
--? Top 5 dates by ticket revenue
SELECT "Service Date",sum("Ticket Revenue (£)") FROM daily_traffic GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? Which route had the most refunds this year?
/*first*/ SELECT Route FROM daily_traffic WHERE year("Service Date")=2025 GROUP BY 1 ORDER BY sum("Refunds (£)") DESC
--? Passengers last month >> only Skerry Island
SELECT sum(Passengers) FROM daily_traffic WHERE "Service Date">='2025-08-01' AND Route='Skerry Island'
--? How many sailings were cancelled in January? >> split by sea conditions
SELECT sum("Sailings Cancelled") FROM daily_traffic WHERE strftime("Service Date",'%Y-%m')='2025-01' GROUP BY "Sea Conditions"
--? ticket revenue by route this year >> and in total?
SELECT sum("Ticket Revenue (£)") FROM daily_traffic WHERE year("Service Date")=2025
--? Which vessel uses the most fuel?
--? how many children travelled in August
