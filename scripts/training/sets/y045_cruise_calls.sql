-- today: 2024-12-06
-- weight: 3
CREATE TABLE calls AS WITH a AS (SELECT i, pick(i,'s',[1,2,3,4,5,6,7,8,9,10,11,12]) k, rnd(i,'x')<.07 x FROM range(1,781) t(i)) SELECT 'PC'||(5000+i) "Call No.", make_date(pick(i,'y',[2024,2023,2022]),pick(i,'m',[7,8,6,5,9,10,4,11,3]),num(i,'d',1,30)) "Arrival", ['Nordic Star','Azure Dawn','Ocean Regent','Coral Queen','Silver Tern','Nordic Spirit','Azure Horizon','Grand Meridian','Polar Quest','Coral Princessa','Ocean Monarch','Island Swift'][k] "Vessel", ['Fjordline Voyages','Azure Cruises','Regal Seas','Coral Line','Tern Expeditions','Fjordline Voyages','Azure Cruises','Regal Seas','Tern Expeditions','Coral Line','Regal Seas','Tern Expeditions'][k] "Cruise Line", ['Norway','Malta','Bahamas','Panama','Bahamas','Norway','Malta','Bahamas','Norway','Panama','Malta','Malta'][k] "Flag", [930,2500,3600,2100,260,950,2850,4900,200,1900,4100,120][k] "Pax Capacity", "Pax Capacity"*38+k*110 "GT", round(90+sqrt("Pax Capacity")*3.6) "LOA (m)", pick(i,'b',['Ocean Terminal','Victoria Quay','East Pier','Anchorage']) "Berth", CASE WHEN rnd(i,'t')<.24 THEN 'Turnaround' ELSE 'Transit' END "Call Type", pick(i,'pp',['Bergen','Southampton','Reykjavik','Dublin','Hamburg','Amsterdam']) "Previous Port", CASE WHEN x THEN 'Cancelled' ELSE 'Completed' END "Status", CASE WHEN x THEN pick(i,'cr',['Weather','Itinerary change','Technical']) END "Cancellation Reason", CASE WHEN NOT x THEN round("Pax Capacity"*(.7+rnd(i,'p')*.3))::INT END "Pax", CASE WHEN NOT x THEN round("Pax Capacity"*(.36+rnd(i,'c')*.05))::INT END "Crew", CASE WHEN NOT x THEN num(i,'h',12,34)/2 END "Hrs in Port", CASE WHEN x THEN NULL WHEN "Berth"<>'Anchorage' AND rnd(i,'sp')<(year("Arrival")-2021)*.15 THEN 'Yes' ELSE 'No' END "Shore Power", CASE WHEN NOT x THEN round("GT"*.011*"Hrs in Port",2) END "Harbour Dues (£)", "Pax"*4.5 "Pax Levy (£)", CASE WHEN NOT x THEN round(600+"LOA (m)"*7) END "Pilotage (£)", "Harbour Dues (£)"+"Pax Levy (£)"+"Pilotage (£)" "Total Invoiced (£)", CASE WHEN NOT x THEN round("Pax"*rnd(i,'w')*.15) END "Fresh Water (m3)" FROM a ORDER BY 2,1;
--? How many passengers did we get this year?
SELECT sum(Pax) FROM calls WHERE year(Arrival)=2024
--? calls by cruise line
SELECT count(*) FROM calls GROUP BY "Cruise Line"
SELECT count(*) FROM calls WHERE Status='Completed' GROUP BY "Cruise Line"
--? What did we invoice last month?
SELECT sum("Total Invoiced (£)") FROM calls WHERE Arrival>='2024-11-01'
--? harbour dues from Regal Seas in 2023
SELECT sum("Harbour Dues (£)") FROM calls WHERE "Cruise Line"='Regal Seas' AND year(Arrival)=2023
--? Average hours in port
SELECT avg("Hrs in Port") FROM calls
--? how many calls were cancelled for weather
SELECT count(*) FROM calls WHERE "Cancellation Reason"='Weather'
--? How many different ships have visited?
SELECT count(DISTINCT Vessel) FROM calls
--? turnarounds in August
SELECT count(*) FROM calls WHERE "Call Type"='Turnaround' AND strftime(Arrival,'%Y-%m')='2024-08'
SELECT count(*) FROM calls WHERE "Call Type"='Turnaround' AND strftime(Arrival,'%Y-%m')='2024-08' AND Status='Completed'
--? Fresh water supplied by berth
SELECT sum("Fresh Water (m3)") FROM calls GROUP BY Berth
--? When was Polar Quest last here?
SELECT max(Arrival) FROM calls WHERE Vessel='Polar Quest' AND Status='Completed'
--? pilotage income 2024
SELECT sum("Pilotage (£)") FROM calls WHERE year(Arrival)=2024
--? Who's our best customer?
/*first*/ SELECT "Cruise Line" FROM calls GROUP BY 1 ORDER BY sum("Total Invoiced (£)") DESC
--? how many times did ships plug in this year?
SELECT count(*) FROM calls WHERE "Shore Power"='Yes' AND year(Arrival)=2024
--? What's our cancellation rate?
/*among*/ SELECT avg((Status='Cancelled')::INT) FROM calls
--? Share of passengers going through Ocean Terminal
/*among*/ SELECT sum(Pax) FILTER (Berth='Ocean Terminal')/sum(Pax) FROM calls
--? revenue per passenger by line
SELECT sum("Total Invoiced (£)")/sum(Pax) FROM calls GROUP BY "Cruise Line"
--? Passengers as a percentage of capacity
/*among*/ SELECT sum(Pax)/sum("Pax Capacity") FROM calls WHERE Status='Completed'
/*among*/ SELECT avg(Pax/"Pax Capacity") FROM calls
--? Passenger growth 2023 to 2024
/*among*/ SELECT sum(Pax) FILTER (year(Arrival)=2024)/sum(Pax) FILTER (year(Arrival)=2023)-1 FROM calls
/*among*/ SELECT sum(Pax) FILTER (year(Arrival)=2024)-sum(Pax) FILTER (year(Arrival)=2023) FROM calls
/*among*/ SELECT sum(Pax) FROM calls WHERE year(Arrival)>2022 GROUP BY year(Arrival)
--? total invoiced year by year
SELECT sum("Total Invoiced (£)") FROM calls GROUP BY year(Arrival)
--? Do turnarounds stay longer than transit calls?
/*among*/ SELECT avg("Hrs in Port") FROM calls GROUP BY "Call Type"
--? monthly passengers this year
SELECT sum(Pax) FROM calls WHERE year(Arrival)=2024 GROUP BY month(Arrival)
--? Which ship calls most often?
/*first*/ SELECT Vessel FROM calls GROUP BY 1 ORDER BY count(*) DESC
--? What's the longest ship we've had?
/*first*/ SELECT Vessel FROM calls GROUP BY 1 ORDER BY max("LOA (m)") DESC
--? top 3 vessels by passengers
SELECT Vessel FROM calls GROUP BY 1 ORDER BY sum(Pax) DESC LIMIT 3
--? Which berth earns least?
/*first*/ SELECT Berth FROM calls GROUP BY 1 ORDER BY sum("Total Invoiced (£)")
--? How many passengers did we get this year? >> and crew?
SELECT sum(Crew) FROM calls WHERE year(Arrival)=2024
--? top 3 vessels by passengers >> in 2022
SELECT Vessel FROM calls WHERE year(Arrival)=2022 GROUP BY 1 ORDER BY sum(Pax) DESC LIMIT 3
--? Average hours in port >> for Coral Line
SELECT avg("Hrs in Port") FROM calls WHERE "Cruise Line"='Coral Line'
--? How much do passengers spend in town?
--? passengers by nationality
