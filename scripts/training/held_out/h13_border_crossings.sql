-- today: 2024-08-14
CREATE TABLE _p AS FROM (VALUES ('Laredo','Texas',2304,'US-Mexico Border',9.0,27.5,-99.5),('El Paso','Texas',2402,'US-Mexico Border',10.5,31.76,-106.45),('Otay Mesa','California',2506,'US-Mexico Border',7.5,32.55,-116.94),('Calexico','California',2503,'US-Mexico Border',4.5,32.67,-115.5),('Nogales','Arizona',2604,'US-Mexico Border',3.6,31.33,-110.94),('Detroit','Michigan',3801,'US-Canada Border',4.1,42.33,-83.05),('Buffalo Niagara Falls','New York',901,'US-Canada Border',4.9,42.9,-78.9),('Blaine','Washington',3004,'US-Canada Border',3.0,49.0,-122.76),('Pembina','North Dakota',3401,'US-Canada Border',0.5,49.0,-97.24),('Calais','Maine',115,'US-Canada Border',0.7,45.19,-67.28)) t(p,s,c,b,w,la,lo);
CREATE TABLE inbound_crossings AS SELECT p AS "Port Name", s AS "State", c AS "Port Code", b AS "Border", d::DATE AS "Date", m AS "Measure", (w*k*(.6+rnd(p||k2,'x')*.8)*(.92+rnd(p||k2||d::VARCHAR,'v')*.16)*(1+.08*(year(d)-2021))*(1+.12*sin((month(d)-4)*pi()/6))*CASE WHEN m='Pedestrians' AND b LIKE '%Canada%' THEN .01 ELSE 1 END)::INT AS "Value", la AS Latitude, lo AS Longitude, 'POINT ('||lo||' '||la||')' AS Point FROM _p, range(DATE '2021-01-01',DATE '2024-08-01',INTERVAL 1 MONTH) r(d), (VALUES ('Trucks',15000,'t'),('Personal Vehicles',52000,'v'),('Personal Vehicle Passengers',97000,'v'),('Pedestrians',30000,'p'),('Buses',160,'b'),('Trains',22,'r')) x(m,k,k2);
--? How many trucks crossed last month?
SELECT sum("Value") FROM inbound_crossings WHERE "Measure"='Trucks' AND "Date"='2024-07-01'
--? pedestrians at El Paso in 2023
SELECT sum("Value") FROM inbound_crossings WHERE "Measure"='Pedestrians' AND "Port Name"='El Paso' AND year("Date")=2023
--? Trucks by port this year
SELECT sum("Value") FROM inbound_crossings WHERE "Measure"='Trucks' AND year("Date")=2024 GROUP BY "Port Name"
--? how many ports do we have on the Canadian border
SELECT count(DISTINCT "Port Name") FROM inbound_crossings WHERE "Border" LIKE '%Canada%'
--? buses by state 2022
SELECT sum("Value") FROM inbound_crossings WHERE "Measure"='Buses' AND year("Date")=2022 GROUP BY "State"
--? Average monthly trucks at Detroit
SELECT avg("Value") FROM inbound_crossings WHERE "Measure"='Trucks' AND "Port Name"='Detroit'
--? Trains through Laredo in March
SELECT sum("Value") FROM inbound_crossings WHERE "Measure"='Trains' AND "Port Name"='Laredo' AND "Date"='2024-03-01'
--? personal vehicles into California this year
SELECT sum("Value") FROM inbound_crossings WHERE "Measure"='Personal Vehicles' AND "State"='California' AND year("Date")=2024
--? How many people walked across last month?
SELECT sum("Value") FROM inbound_crossings WHERE "Measure"='Pedestrians' AND "Date"='2024-07-01'
--? how many cars came through Blaine in 2023
SELECT sum("Value") FROM inbound_crossings WHERE "Measure"='Personal Vehicles' AND "Port Name"='Blaine' AND year("Date")=2023
--? big rigs from Mexico this year
SELECT sum("Value") FROM inbound_crossings WHERE "Measure"='Trucks' AND "Border" LIKE '%Mexico%' AND year("Date")=2024
--? Where is foot traffic heaviest?
/*first*/ SELECT "Port Name" FROM inbound_crossings WHERE "Measure"='Pedestrians' GROUP BY "Port Name" ORDER BY sum("Value") DESC
--? What share of trucks came through Laredo in 2023?
/*among*/ SELECT sum("Value") FILTER ("Port Name"='Laredo')/sum("Value") FROM inbound_crossings WHERE "Measure"='Trucks' AND year("Date")=2023
--? passengers per personal vehicle at Nogales
SELECT sum("Value") FILTER ("Measure"='Personal Vehicle Passengers')/sum("Value") FILTER ("Measure"='Personal Vehicles') FROM inbound_crossings WHERE "Port Name"='Nogales'
--? Texas percent of all pedestrian crossings
/*among*/ SELECT sum("Value") FILTER ("State"='Texas')/sum("Value") FROM inbound_crossings WHERE "Measure"='Pedestrians'
--? Monthly truck trend at Otay Mesa this year
SELECT sum("Value") FROM inbound_crossings WHERE "Measure"='Trucks' AND "Port Name"='Otay Mesa' AND year("Date")=2024 GROUP BY "Date"
--? How did bus crossings change from 2022 to 2023?
/*among*/ SELECT (SELECT sum("Value") FROM inbound_crossings WHERE year("Date")=2023 AND "Measure"='Buses'), (SELECT sum("Value") FROM inbound_crossings WHERE year("Date")=2022 AND "Measure"='Buses')
/*among*/ SELECT (SELECT sum("Value") FROM inbound_crossings WHERE year("Date")=2023 AND "Measure"='Buses') - (SELECT sum("Value") FROM inbound_crossings WHERE year("Date")=2022 AND "Measure"='Buses')
/*among*/ SELECT (SELECT sum("Value") FROM inbound_crossings WHERE year("Date")=2023 AND "Measure"='Buses') / (SELECT sum("Value") FROM inbound_crossings WHERE year("Date")=2022 AND "Measure"='Buses') - 1
--? Does Detroit get more trucks than Buffalo?
/*among*/ SELECT (SELECT sum("Value") FROM inbound_crossings WHERE "Port Name"='Detroit' AND "Measure"='Trucks'), (SELECT sum("Value") FROM inbound_crossings WHERE "Port Name" LIKE 'Buff%' AND "Measure"='Trucks')
/*among*/ SELECT (SELECT sum("Value") FROM inbound_crossings WHERE "Port Name"='Detroit' AND "Measure"='Trucks') - (SELECT sum("Value") FROM inbound_crossings WHERE "Port Name" LIKE 'Buff%' AND "Measure"='Trucks')
/*among*/ SELECT (SELECT avg("Value") FROM inbound_crossings WHERE "Port Name"='Detroit' AND "Measure"='Trucks'), (SELECT avg("Value") FROM inbound_crossings WHERE "Port Name" LIKE 'Buff%' AND "Measure"='Trucks')
/*among*/ SELECT (SELECT avg("Value") FROM inbound_crossings WHERE "Port Name"='Detroit' AND "Measure"='Trucks') - (SELECT avg("Value") FROM inbound_crossings WHERE "Port Name" LIKE 'Buff%' AND "Measure"='Trucks')
--? top 3 ports for trucks in 2023
SELECT "Port Name" FROM inbound_crossings WHERE "Measure"='Trucks' AND year("Date")=2023 GROUP BY "Port Name" ORDER BY sum("Value") DESC LIMIT 3
--? Which port had the fewest personal vehicles this year?
/*first*/ SELECT "Port Name" FROM inbound_crossings WHERE "Measure"='Personal Vehicles' AND year("Date")=2024 GROUP BY "Port Name" ORDER BY sum("Value")
--? How many trucks crossed last month? >> split by border
SELECT sum("Value") FROM inbound_crossings WHERE "Measure"='Trucks' AND "Date"='2024-07-01' GROUP BY "Border"
--? pedestrians at El Paso in 2023 >> and Calexico?
SELECT sum("Value") FROM inbound_crossings WHERE "Measure"='Pedestrians' AND "Port Name"='Calexico' AND year("Date")=2023
--? Trucks by port this year >> same for buses
SELECT sum("Value") FROM inbound_crossings WHERE "Measure"='Buses' AND year("Date")=2024 GROUP BY "Port Name"
--? Average wait time at Laredo
--? what was the value of goods imported through Detroit in dollars
