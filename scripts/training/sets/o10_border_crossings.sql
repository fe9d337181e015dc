-- today: 2025-01-21
CREATE TABLE Ports AS FROM (VALUES (2304,'Laredo','Texas','US-Mexico Border',27.5,-99.507),(2402,'El Paso','Texas','US-Mexico Border',31.764,-106.451),(2301,'Brownsville','Texas','US-Mexico Border',25.952,-97.401),(2506,'Otay Mesa','California','US-Mexico Border',32.55,-116.939),(2503,'Calexico','California','US-Mexico Border',32.665,-115.498),(2604,'Nogales','Arizona','US-Mexico Border',31.333,-110.965),(3801,'Detroit','Michigan','US-Canada Border',42.332,-83.048),(3802,'Port Huron','Michigan','US-Canada Border',42.998,-82.423),(901,'Buffalo','New York','US-Canada Border',43.095,-79.007),(3004,'Blaine','Washington','US-Canada Border',48.994,-122.749),(3401,'Pembina','North Dakota','US-Canada Border',49.0,-97.237),(115,'Calais','Maine','US-Canada Border',45.189,-67.275)) t("Port Code","Port Name",State,Border,Latitude,Longitude);
CREATE TABLE _m AS FROM (VALUES ('Trucks',120000,'t'),('Personal Vehicles',420000,'v'),('Personal Vehicle Passengers',790000,'v'),('Pedestrians',310000,'p'),('Buses',1500,'b'),('Bus Passengers',36000,'b'),('Trains',220,'r')) t(m,b,s);
CREATE TABLE Border_Crossing_Entry_Data AS SELECT "Port Code",(DATE '2022-01-01'+to_months(i::INT))::DATE AS "Date",year("Date") AS "Year",strftime("Date",'%b') AS "Month",'Inbound' AS Direction,CASE WHEN s='r' THEN 'Rail' WHEN s='p' THEN 'Foot' ELSE 'Road' END AS Mode,m AS Measure,(b*(.15+1.3*rnd("Port Name",s))*CASE WHEN Border='US-Canada Border' THEN CASE WHEN s='p' THEN .01 ELSE .6 END ELSE 1 END*(1+i*.012*rnd("Port Name",'g'))*(1-.1*cos(i*pi()/6))*(.93+.14*rnd(i||m,"Port Name")))::INT AS "Value" FROM Ports,_m,range(0,36) t(i) WHERE NOT (s='r' AND "Port Name" IN ('Calexico','Calais','Otay Mesa')) ORDER BY 2 DESC,1,m;
--? how many trucks crossed in 2024
SELECT sum("Value") FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Trucks' AND year("Date")=2024
--? pedestrians by port
SELECT sum("Value") FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Pedestrians' GROUP BY "Port Name"
--? busiest port for trucks
/*first*/ SELECT "Port Name" FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Trucks' GROUP BY 1 ORDER BY sum("Value") DESC
--? personal vehicles at Blaine in July 2023
SELECT "Value" FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Personal Vehicles' AND "Port Name"='Blaine' AND "Date"='2023-07-01'
--? bus passengers by state last year
SELECT sum("Value") FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Bus Passengers' AND year("Date")=2024 GROUP BY State
--? totals by measure for El Paso
SELECT sum("Value") FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE "Port Name"='El Paso' GROUP BY Measure
--? how many ports are on the Canadian border
SELECT count(*) FROM Ports WHERE Border='US-Canada Border'
--? top 3 ports by cars in 2024
SELECT "Port Name" FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Personal Vehicles' AND year("Date")=2024 GROUP BY 1 ORDER BY sum("Value") DESC LIMIT 3
--? average monthly trains through Detroit
SELECT avg("Value") FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Trains' AND "Port Name"='Detroit'
--? How many people walked across into Texas last month?
SELECT sum("Value") FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Pedestrians' AND State='Texas' AND "Date"='2024-12-01'
--? port code for Nogales
SELECT "Port Code" FROM Ports WHERE "Port Name"='Nogales'
--? which port had the fewest buses in 2022
/*first*/ SELECT "Port Name" FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Buses' AND year("Date")=2022 GROUP BY 1 ORDER BY sum("Value")
--? most trucks in one month at Laredo
SELECT max("Value") FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Trucks' AND "Port Name"='Laredo'
/*first*/ SELECT "Date","Value" FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Trucks' AND "Port Name"='Laredo' ORDER BY 2 DESC
--? trains per year
SELECT sum("Value") FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Trains' GROUP BY year("Date")
--? mexico vs canada border truck crossings
/*among*/ SELECT sum("Value") FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Trucks' GROUP BY Border
--? Laredo's share of all trucks in 2024
/*among*/ SELECT sum("Value") FILTER("Port Name"='Laredo')/sum("Value") FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Trucks' AND year("Date")=2024
--? pedestrian growth 2023 to 2024
/*among*/ SELECT sum("Value") FILTER(year("Date")=2024)/sum("Value") FILTER(year("Date")=2023)-1 FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Pedestrians'
/*among*/ SELECT sum("Value") FILTER(year("Date")=2024)-sum("Value") FILTER(year("Date")=2023) FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Pedestrians'
/*among*/ SELECT sum("Value") FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Pedestrians' AND year("Date")>2022 GROUP BY year("Date")
--? passengers per bus
SELECT sum("Value") FILTER(Measure='Bus Passengers')/sum("Value") FILTER(Measure='Buses') FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE true
--? monthly truck trend at Otay Mesa in 2024
SELECT "Value" FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Trucks' AND "Port Name"='Otay Mesa' AND year("Date")=2024
--? which port grew fastest in personal vehicles from 2022 to 2024
/*first*/ SELECT "Port Name" FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Personal Vehicles' GROUP BY 1 ORDER BY sum("Value") FILTER(year("Date")=2024)/sum("Value") FILTER(year("Date")=2022) DESC
--? ports with no train crossings
SELECT "Port Name" FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE true GROUP BY 1 HAVING count(*) FILTER(Measure='Trains')=0
--? ports where pedestrians outnumber personal vehicles
SELECT "Port Name" FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE true GROUP BY 1 HAVING sum("Value") FILTER(Measure='Pedestrians')>sum("Value") FILTER(Measure='Personal Vehicles')
--? did Buffalo get more buses in 2024 than 2023?
/*among*/ SELECT sum("Value") FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Buses' AND "Port Name"='Buffalo' AND year("Date")>2022 GROUP BY year("Date")
/*among*/ SELECT sum("Value") FILTER(year("Date")=2024)-sum("Value") FILTER(year("Date")=2023) FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Buses' AND "Port Name"='Buffalo'
--? which ports handled at least a million trucks in 2023
SELECT "Port Name" FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Trucks' AND year("Date")=2023 GROUP BY 1 HAVING sum("Value")>=1000000
--? how many trucks crossed in 2024 >> and buses
SELECT sum("Value") FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Buses' AND year("Date")=2024
--? pedestrians by port >> only California
SELECT sum("Value") FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Pedestrians' AND State='California' GROUP BY "Port Name"
--? busiest port for trucks >> on the Canadian border?
/*first*/ SELECT "Port Name" FROM Border_Crossing_Entry_Data JOIN Ports USING("Port Code") WHERE Measure='Trucks' AND Border='US-Canada Border' GROUP BY 1 ORDER BY sum("Value") DESC
--? average wait time at El Paso
--? outbound trucks to Mexico in 2024
--? pedestrians by nationality
