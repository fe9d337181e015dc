-- today: 2024-11-12
-- weight: 3
CREATE TABLE cruise_calls AS SELECT 'CC'||(3000+i) AS "Call No.", make_date(pick(i,'y',[2024,2023,2022]),4,1)+num(i,'d',0,212)::INT AS Arrival, Arrival+(rnd(i,'o')<.12)::INT AS Departure, ['Aurora Star','Baltic Pearl','Coral Empress','Dawn Voyager','Emerald Sky','Fjord Spirit','Golden Tern','Halcyon','Isle Explorer','Jade Horizon','Kittiwake','Luna Maris'][v] AS Vessel, ['Meridian Cruises','Nordlys Line','Regal Seas','Atlas Expeditions'][1+v%4] AS "Cruise Line", ['Malta','Bahamas','Norway'][1+v%3] AS Flag, num(v,'c',50,380)*10 AS "Pax Capacity", "Pax Capacity"*39 AS GT, pick(i,'b',['Ocean Quay','North Pier','Anchorage']) AS Berth, pick(i,'t',['Transit','Transit','Turnaround']) AS "Call Type", pick(i,'p',['Bergen','Southampton','Reykjavik','Hamburg','Dublin','Amsterdam']) AS "Last Port", CASE WHEN rnd(i,'s')<.07 THEN 'Cancelled - Weather' ELSE 'Completed' END AS "Call Status", CASE WHEN "Call Status"='Completed' THEN ("Pax Capacity"*(.62+.07*(year(Arrival)-2022)+.22*rnd(i,'x')))::INT END AS Pax, CASE WHEN "Call Status"='Completed' THEN ("Pax Capacity"*.4)::INT END AS Crew, CASE WHEN "Call Status"='Completed' THEN num(i,'h',6,13)+24*(Departure-Arrival) END AS "Hours in Port", round(GT*.11+Pax*3.2,2) AS "Harbour Dues (£)", CASE WHEN "Call Status"='Completed' AND Berth<>'Anchorage' AND rnd(i,'sp')<.35 THEN 'Y' ELSE 'N' END AS "Shore Power Used" FROM (SELECT i,pick(i,'v',range(1,13)) v FROM range(520) t(i)) ORDER BY 2;
--? How many cruise passengers did we get this year?
SELECT sum(Pax) FROM cruise_calls WHERE year(Arrival)=2024
--? calls last month
SELECT count(*) FROM cruise_calls WHERE strftime(Arrival,'%Y-%m')='2024-10'
SELECT count(*) FROM cruise_calls WHERE strftime(Arrival,'%Y-%m')='2024-10' AND "Call Status"='Completed'
--? Harbour dues by cruise line
SELECT sum("Harbour Dues (£)") FROM cruise_calls GROUP BY "Cruise Line"
--? How many times has Halcyon visited?
SELECT count(*) FROM cruise_calls WHERE Vessel='Halcyon'
SELECT count(*) FROM cruise_calls WHERE Vessel='Halcyon' AND "Call Status"='Completed'
--? average hours in port
SELECT avg("Hours in Port") FROM cruise_calls
--? How many calls were cancelled in 2023?
SELECT count(*) FROM cruise_calls WHERE "Call Status"<>'Completed' AND year(Arrival)=2023
--? passengers by berth in August
SELECT sum(Pax) FROM cruise_calls WHERE strftime(Arrival,'%Y-%m')='2024-08' GROUP BY Berth
--? How many different ships came this year?
SELECT count(DISTINCT Vessel) FROM cruise_calls WHERE year(Arrival)=2024 AND "Call Status"='Completed'
--? turnaround calls 2024
SELECT count(*) FROM cruise_calls WHERE "Call Type"='Turnaround' AND year(Arrival)=2024
SELECT count(*) FROM cruise_calls WHERE "Call Type"='Turnaround' AND year(Arrival)=2024 AND "Call Status"='Completed'
--? What is the capacity of Coral Empress?
SELECT DISTINCT "Pax Capacity" FROM cruise_calls WHERE Vessel='Coral Empress'
--? passengers arriving from Bergen
SELECT sum(Pax) FROM cruise_calls WHERE "Last Port"='Bergen'
--? How full are the ships?
SELECT sum(Pax)/sum("Pax Capacity") FROM cruise_calls WHERE "Call Status"='Completed'
SELECT avg(Pax/"Pax Capacity") FROM cruise_calls WHERE "Call Status"='Completed'
--? what did we earn in July?
SELECT sum("Harbour Dues (£)") FROM cruise_calls WHERE strftime(Arrival,'%Y-%m')='2024-07'
--? What percent of calls use shore power?
/*among*/ SELECT (SELECT count(*) FROM cruise_calls WHERE "Shore Power Used"='Y')/(SELECT count(*) FROM cruise_calls)
/*among*/ SELECT (SELECT count(*) FROM cruise_calls WHERE "Call Status"='Completed' AND "Shore Power Used"='Y')/(SELECT count(*) FROM cruise_calls WHERE "Call Status"='Completed')
--? cancellation rate by year
SELECT avg(("Call Status"<>'Completed')::INT) FROM cruise_calls GROUP BY year(Arrival)
--? Regal Seas share of passengers
/*among*/ SELECT (SELECT sum(Pax) FROM cruise_calls WHERE "Cruise Line"='Regal Seas')/(SELECT sum(Pax) FROM cruise_calls)
--? Dues per passenger
/*among*/ SELECT sum("Harbour Dues (£)")/sum(Pax) FROM cruise_calls
/*among*/ SELECT avg("Harbour Dues (£)"/Pax) FROM cruise_calls
--? Passengers by month this year
SELECT sum(Pax) FROM cruise_calls WHERE year(Arrival)=2024 GROUP BY date_trunc('month',Arrival)
--? How much have dues grown since 2022?
/*among*/ SELECT (SELECT sum("Harbour Dues (£)") FROM cruise_calls WHERE year(Arrival)=2024), (SELECT sum("Harbour Dues (£)") FROM cruise_calls WHERE year(Arrival)=2022)
/*among*/ SELECT (SELECT sum("Harbour Dues (£)") FROM cruise_calls WHERE year(Arrival)=2024)-(SELECT sum("Harbour Dues (£)") FROM cruise_calls WHERE year(Arrival)=2022)
/*among*/ SELECT (SELECT sum("Harbour Dues (£)") FROM cruise_calls WHERE year(Arrival)=2024)/(SELECT sum("Harbour Dues (£)") FROM cruise_calls WHERE year(Arrival)=2022)-1
SELECT sum("Harbour Dues (£)") FROM cruise_calls GROUP BY year(Arrival)
--? Did June have more passengers than September?
/*among*/ SELECT (SELECT sum(Pax) FROM cruise_calls WHERE strftime(Arrival,'%Y-%m')='2024-06'), (SELECT sum(Pax) FROM cruise_calls WHERE strftime(Arrival,'%Y-%m')='2024-09')
/*among*/ SELECT (SELECT sum(Pax) FROM cruise_calls WHERE strftime(Arrival,'%Y-%m')='2024-06')-(SELECT sum(Pax) FROM cruise_calls WHERE strftime(Arrival,'%Y-%m')='2024-09')
--? Ocean Quay vs North Pier dues
/*among*/ SELECT (SELECT sum("Harbour Dues (£)") FROM cruise_calls WHERE Berth='Ocean Quay'), (SELECT sum("Harbour Dues (£)") FROM cruise_calls WHERE Berth='North Pier')
/*among*/ SELECT (SELECT sum("Harbour Dues (£)") FROM cruise_calls WHERE Berth='Ocean Quay')-(SELECT sum("Harbour Dues (£)") FROM cruise_calls WHERE Berth='North Pier')
--? Which ship brought the most passengers?
/*first*/ SELECT Vessel FROM cruise_calls GROUP BY Vessel ORDER BY sum(Pax) DESC LIMIT 1
--? top 3 ships by dues this year
SELECT Vessel FROM cruise_calls WHERE year(Arrival)=2024 GROUP BY Vessel ORDER BY sum("Harbour Dues (£)") DESC LIMIT 3
--? Which line brings the fewest passengers?
/*first*/ SELECT "Cruise Line" FROM cruise_calls GROUP BY "Cruise Line" ORDER BY sum(Pax) LIMIT 1
--? biggest ship by tonnage
/*first*/ SELECT Vessel FROM cruise_calls GROUP BY Vessel ORDER BY max(GT) DESC LIMIT 1
--? How many cruise passengers did we get this year? >> and last year?
SELECT sum(Pax) FROM cruise_calls WHERE year(Arrival)=2023
--? Harbour dues by cruise line >> 2024 only
SELECT sum("Harbour Dues (£)") FROM cruise_calls WHERE year(Arrival)=2024 GROUP BY "Cruise Line"
--? average hours in port >> by berth
SELECT avg("Hours in Port") FROM cruise_calls GROUP BY Berth
--? How much do passengers spend in town?
--? passengers by nationality
