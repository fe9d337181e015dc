-- today: 2024-09-12
-- weight: 3
CREATE TABLE air_traffic_stats AS SELECT (date '2021-01-01'+to_months((i//32)::int))::date AS "Activity Period Start", ['United','Alaska','Delta','Southwest','Air Canada','Lufthansa','Qantas','Emirates'][i%8+1] AS "Operating Airline", ['UA','AS','DL','WN','AC','LH','QF','EK'][i%8+1] AS "IATA Code", if(i%8<4,'Domestic','International') AS "GEO Summary", ['US','US','US','US','Canada','Europe','Oceania','Middle East'][i%8+1] AS "GEO Region", if(i//8%2=0,'Enplaned','Deplaned') AS "Activity Type", if(i//16%2=0,'North','South') AS "Terminal", if(i%8=3,'Low Fare','Other') AS "Price Category", num(i,'923s0',40,90)*(9-i%8)//3+i//60 AS "Flights", "Flights"*num(i,'923s1',160,220) AS "Seats", ("Seats"*(.62+rnd(i,'923s2')*.33))::int AS "Passenger Count", round("Flights"*rnd(i,'923s3')*(1+i%8),1) AS "Cargo Metric Tons" FROM range(1408) t(i)  ORDER BY i;
--? Passengers last month
SELECT sum("Passenger Count") FROM air_traffic_stats WHERE (year("Activity Period Start")=2024 and month("Activity Period Start")=8)
--? Passengers last month >> split by terminal
SELECT sum("Passenger Count") FROM air_traffic_stats WHERE (year("Activity Period Start")=2024 and month("Activity Period Start")=8) GROUP BY "Terminal"
--? How many flights in 2023?
SELECT sum("Flights") FROM air_traffic_stats WHERE year("Activity Period Start")=2023
--? How many flights in 2023? >> and 2022?
SELECT sum("Flights") FROM air_traffic_stats WHERE year("Activity Period Start")=2022
--? cargo by airline this year
SELECT sum("Cargo Metric Tons") FROM air_traffic_stats WHERE year("Activity Period Start")=2024 GROUP BY "Operating Airline"
--? International passengers in July
SELECT sum("Passenger Count") FROM air_traffic_stats WHERE (year("Activity Period Start")=2024 and month("Activity Period Start")=7) and "GEO Summary"='International'
--? How many airlines fly here?
SELECT count(distinct "Operating Airline") FROM air_traffic_stats
--? Lufthansa passengers 2023
SELECT sum("Passenger Count") FROM air_traffic_stats WHERE year("Activity Period Start")=2023 and "Operating Airline"='Lufthansa'
--? passengers by region
SELECT sum("Passenger Count") FROM air_traffic_stats GROUP BY "GEO Region"
--? Total seats this year
SELECT sum("Seats") FROM air_traffic_stats WHERE year("Activity Period Start")=2024
--? Delta flights at the North terminal
SELECT sum("Flights") FROM air_traffic_stats WHERE "Operating Airline"='Delta' and "Terminal"='North'
--? Enplaned passengers in Q1
SELECT sum("Passenger Count") FROM air_traffic_stats WHERE (year("Activity Period Start")=2024 and quarter("Activity Period Start")=1) and "Activity Type"='Enplaned'
--? cargo to and from Europe
SELECT sum("Cargo Metric Tons") FROM air_traffic_stats WHERE "GEO Region"='Europe'
--? How full are the planes?
/*among*/ SELECT sum("Passenger Count")/sum("Seats") FROM air_traffic_stats
/*among*/ SELECT avg("Passenger Count"/"Seats") FROM air_traffic_stats
--? How many people landed here last month?
SELECT sum("Passenger Count") FROM air_traffic_stats WHERE (year("Activity Period Start")=2024 and month("Activity Period Start")=8) and "Activity Type"='Deplaned'
--? United's share of passengers
/*among*/ SELECT (SELECT sum("Passenger Count") FROM air_traffic_stats WHERE ("Operating Airline"='United'))/(SELECT sum("Passenger Count") FROM air_traffic_stats)
--? What percent of passengers are low fare?
/*among*/ SELECT (SELECT sum("Passenger Count") FROM air_traffic_stats WHERE ("Price Category"='Low Fare'))/(SELECT sum("Passenger Count") FROM air_traffic_stats)
--? Passengers per flight by airline
SELECT sum("Passenger Count")/sum("Flights") FROM air_traffic_stats GROUP BY "Operating Airline"
--? international share of cargo in 2023
/*among*/ SELECT (SELECT sum("Cargo Metric Tons") FROM air_traffic_stats WHERE ("GEO Summary"='International') and (year("Activity Period Start")=2023))/(SELECT sum("Cargo Metric Tons") FROM air_traffic_stats WHERE year("Activity Period Start")=2023)
--? Passengers by year
SELECT sum("Passenger Count") FROM air_traffic_stats GROUP BY year("Activity Period Start")
--? How much did passenger traffic grow from 2022 to 2023?
/*among*/ SELECT (SELECT sum("Passenger Count") FROM air_traffic_stats WHERE year("Activity Period Start")=2023), (SELECT sum("Passenger Count") FROM air_traffic_stats WHERE year("Activity Period Start")=2022)
/*among*/ SELECT (SELECT sum("Passenger Count") FROM air_traffic_stats WHERE year("Activity Period Start")=2023)-(SELECT sum("Passenger Count") FROM air_traffic_stats WHERE year("Activity Period Start")=2022)
/*among*/ SELECT (SELECT sum("Passenger Count") FROM air_traffic_stats WHERE year("Activity Period Start")=2023)/(SELECT sum("Passenger Count") FROM air_traffic_stats WHERE year("Activity Period Start")=2022)-1
--? Is North busier than South?
/*among*/ SELECT (SELECT sum("Passenger Count") FROM air_traffic_stats WHERE "Terminal"='North'), (SELECT sum("Passenger Count") FROM air_traffic_stats WHERE "Terminal"='South')
/*among*/ SELECT (SELECT sum("Passenger Count") FROM air_traffic_stats WHERE "Terminal"='North')-(SELECT sum("Passenger Count") FROM air_traffic_stats WHERE "Terminal"='South')
/*among*/ SELECT (SELECT sum("Flights") FROM air_traffic_stats WHERE "Terminal"='North'), (SELECT sum("Flights") FROM air_traffic_stats WHERE "Terminal"='South')
/*among*/ SELECT (SELECT sum("Flights") FROM air_traffic_stats WHERE "Terminal"='North')-(SELECT sum("Flights") FROM air_traffic_stats WHERE "Terminal"='South')
--? monthly cargo trend 2024
SELECT sum("Cargo Metric Tons") FROM air_traffic_stats WHERE year("Activity Period Start")=2024 GROUP BY date_trunc('month',"Activity Period Start")
--? Top 3 airlines by passengers
SELECT "Operating Airline" FROM air_traffic_stats GROUP BY "Operating Airline" ORDER BY sum("Passenger Count") DESC NULLS LAST LIMIT 3
--? Top 3 airlines by passengers >> what about cargo?
SELECT "Operating Airline" FROM air_traffic_stats GROUP BY "Operating Airline" ORDER BY sum("Cargo Metric Tons") DESC NULLS LAST LIMIT 3
--? Which airline has the fewest flights?
/*first*/ SELECT "Operating Airline" FROM air_traffic_stats GROUP BY "Operating Airline" ORDER BY sum("Flights") ASC NULLS LAST
--? Which region had the most cargo last year?
/*first*/ SELECT "GEO Region" FROM air_traffic_stats WHERE year("Activity Period Start")=2023 GROUP BY "GEO Region" ORDER BY sum("Cargo Metric Tons") DESC NULLS LAST
--? biggest international airline by passengers
/*first*/ SELECT "Operating Airline" FROM air_traffic_stats WHERE "GEO Summary"='International' GROUP BY "Operating Airline" ORDER BY sum("Passenger Count") DESC NULLS LAST
--? Which airline has the most delays?
--? Passengers in 2019
