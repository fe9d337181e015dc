-- today: 2025-01-14
-- weight: 3
CREATE TABLE route_stats AS SELECT y "Year", monthname(make_date(y,m,1)) "Month", ['DUB-LHR','DUB-CDG','DUB-JFK','DUB-AGP','DUB-BOS','ORK-LHR','ORK-AMS','SNN-JFK','SNN-FAO','DUB-FCO'][r] "Route", ['Dublin','Dublin','Dublin','Dublin','Dublin','Cork','Cork','Shannon','Shannon','Dublin'][r] "From", ['London','Paris','New York','Malaga','Boston','London','Amsterdam','New York','Faro','Rome'][r] "To", CASE WHEN r IN (3,5,8) THEN 'Long haul' ELSE 'Short haul' END "Haul", [240,120,60,70,50,110,56,30,24,58][r]+num(y*1000+m*20+r,'f',-4,6) "Flights Scheduled", num(y*1000+m*20+r,'c',0,3) "Flights Cancelled", round(("Flights Scheduled"-"Flights Cancelled")*(0.08+rnd(r,'dl')*0.12+rnd(y*1000+m*20+r,'dl')*0.1))::INT "Flights Delayed", ("Flights Scheduled"-"Flights Cancelled")*CASE WHEN r IN (3,5,8) THEN 310 ELSE 180 END "Seats", round("Seats"*(0.6+(y-2022)*0.03+rnd(r,'l')*0.12+0.12*(m IN (6,7,8))::INT+rnd(y*1000+m*20+r,'l')*0.08))::INT "Pax", round("Pax"*CASE WHEN r IN (3,5,8) THEN 420 ELSE 88 END*(0.9+rnd(y*1000+m*20+r,'t')*0.2)) "Ticket Rev (EUR)", round("Pax"*(14+rnd(y*1000+m*20+r,'a')*12)) "Ancillary Rev (EUR)", round("Seats"*CASE WHEN r IN (3,5,8) THEN 105 ELSE 24 END*(0.9+rnd(y*1000+m*20+r,'fu')*0.2)) "Fuel Cost (EUR)", round("Pax"*0.004*(0.5+rnd(y*1000+m*20+r,'b')))::INT "Bags Mishandled" FROM range(2022,2025) a(y), range(1,13) b(m), range(1,11) c(r) ORDER BY y,m,r;
--? How many passengers did we carry in 2024?
SELECT sum(Pax) FROM route_stats WHERE "Year"=2024
--? ticket revenue by route
SELECT sum("Ticket Rev (EUR)") FROM route_stats GROUP BY Route
--? Cancelled flights last month
SELECT sum("Flights Cancelled") FROM route_stats WHERE "Year"=2024 AND "Month"='December'
--? How many routes do we fly from Dublin?
SELECT count(DISTINCT Route) FROM route_stats WHERE "From"='Dublin'
--? Fuel cost on long haul last year
SELECT sum("Fuel Cost (EUR)") FROM route_stats WHERE Haul='Long haul' AND "Year"=2024
--? passengers to New York in July 2023
SELECT sum(Pax) FROM route_stats WHERE "To"='New York' AND "Year"=2023 AND "Month"='July'
--? Total revenue in 2024
SELECT sum("Ticket Rev (EUR)"+"Ancillary Rev (EUR)") FROM route_stats WHERE "Year"=2024
/*among*/ SELECT sum("Ticket Rev (EUR)"),sum("Ancillary Rev (EUR)") FROM route_stats WHERE "Year"=2024
--? How full are our planes?
/*among*/ SELECT sum(Pax)/sum(Seats) FROM route_stats
/*among*/ SELECT sum(Pax)/sum(Seats) FROM route_stats WHERE "Year"=2024
--? How much luggage went astray last year?
SELECT sum("Bags Mishandled") FROM route_stats WHERE "Year"=2024
--? What's the average fare to Paris?
SELECT sum("Ticket Rev (EUR)")/sum(Pax) FROM route_stats WHERE "To"='Paris'
--? What did we make from extras in 2023?
SELECT sum("Ancillary Rev (EUR)") FROM route_stats WHERE "Year"=2023
--? How many seats flew empty in 2024?
SELECT sum(Seats-Pax) FROM route_stats WHERE "Year"=2024
--? What percent of flights are delayed?
/*among*/ SELECT sum("Flights Delayed")/sum("Flights Scheduled") FROM route_stats
/*among*/ SELECT sum("Flights Delayed")/sum("Flights Scheduled"-"Flights Cancelled") FROM route_stats
--? Cork's share of passengers
/*among*/ SELECT sum(Pax) FILTER("From"='Cork')/sum(Pax) FROM route_stats
--? load factor by route in 2024
SELECT sum(Pax)/sum(Seats) FROM route_stats WHERE "Year"=2024 GROUP BY Route
--? Passenger growth 2023 to 2024
/*among*/ SELECT a,b FROM (SELECT sum(Pax) FILTER("Year"=2024) a,sum(Pax) FILTER("Year"=2023) b FROM route_stats)
/*among*/ SELECT a-b FROM (SELECT sum(Pax) FILTER("Year"=2024) a,sum(Pax) FILTER("Year"=2023) b FROM route_stats)
/*among*/ SELECT a/b-1 FROM (SELECT sum(Pax) FILTER("Year"=2024) a,sum(Pax) FILTER("Year"=2023) b FROM route_stats)
--? monthly ticket revenue in 2024
SELECT sum("Ticket Rev (EUR)") FROM route_stats WHERE "Year"=2024 GROUP BY "Month"
--? Does long haul bring in more ticket revenue than short haul?
/*among*/ SELECT sum("Ticket Rev (EUR)") FROM route_stats GROUP BY Haul
--? What's our busiest route?
/*first*/ SELECT Route FROM route_stats GROUP BY 1 ORDER BY sum(Pax) DESC
--? Top 3 months for passengers in 2024
SELECT "Month" FROM route_stats WHERE "Year"=2024 GROUP BY 1 ORDER BY sum(Pax) DESC LIMIT 3
--? How many passengers did we carry in 2024? >> by destination
SELECT sum(Pax) FROM route_stats WHERE "Year"=2024 GROUP BY "To"
--? Fuel cost on long haul last year >> and the year before?
SELECT sum("Fuel Cost (EUR)") FROM route_stats WHERE Haul='Long haul' AND "Year"=2023
--? Cancelled flights last month >> and delayed?
SELECT sum("Flights Delayed") FROM route_stats WHERE "Year"=2024 AND "Month"='December'
--? How many minutes is the average delay?
--? business class passengers last year
