-- today: 2022-02-01
-- weight: 3
CREATE TABLE metro_stations AS SELECT * FROM rdataset('gt/metro');
--? How many stations do we have?
SELECT count(*) FROM metro_stations
--? total passengers
SELECT sum(passengers) FROM metro_stations
--? Passengers at Bastille
SELECT passengers FROM metro_stations WHERE name='Bastille'
--? How many stations are in Paris 15th?
SELECT count(*) FROM metro_stations WHERE location='Paris 15th'
SELECT count(*) FROM metro_stations WHERE location LIKE '%Paris 15th%'
--? average passengers per station
SELECT avg(passengers) FROM metro_stations
--? how many stations have over 10 million passengers
SELECT count(*) FROM metro_stations WHERE passengers>10000000
--? Which lines stop at Nation?
SELECT lines FROM metro_stations WHERE name='Nation'
--? What's our busiest stop?
/*first*/ SELECT name FROM metro_stations ORDER BY passengers DESC
--? how many stops let you change to a tram
SELECT count(connect_tramway) FROM metro_stations
--? What's the footfall in the 12th arrondissement?
SELECT sum(passengers) FROM metro_stations WHERE location='Paris 12th'
SELECT sum(passengers) FROM metro_stations WHERE location LIKE '%Paris 12th%'
--? which stop is the quietest
/*first*/ SELECT name FROM metro_stations WHERE passengers IS NOT NULL ORDER BY passengers
--? Which stop is furthest north?
/*first*/ SELECT name FROM metro_stations ORDER BY latitude DESC
--? What share of stations connect to the RER?
/*among*/ SELECT count(connect_rer)/count(*) FROM metro_stations
--? Gare du Nord's share of all passengers
/*among*/ SELECT sum(passengers) FILTER (name='Gare du Nord')/sum(passengers) FROM metro_stations
--? what percent of stations have under a million passengers
/*among*/ SELECT avg((passengers<1000000)::INT) FROM metro_stations
/*among*/ SELECT count(*) FILTER (passengers<1000000)/count(*) FROM metro_stations
--? Is Gare de Lyon busier than Gare du Nord?
/*among*/ SELECT passengers FROM metro_stations WHERE name IN ('Gare de Lyon','Gare du Nord')
/*among*/ SELECT max(passengers)-min(passengers) FROM metro_stations WHERE name IN ('Gare de Lyon','Gare du Nord')
--? passengers Paris 13th vs Paris 16th
/*among*/ SELECT sum(passengers) FROM metro_stations WHERE location IN ('Paris 13th','Paris 16th') GROUP BY location
/*among*/ SELECT sum(passengers) FILTER (location LIKE '%Paris 13th%'),sum(passengers) FILTER (location LIKE '%Paris 16th%') FROM metro_stations
--? Do stations with an RER connection get more passengers than those without?
/*among*/ SELECT avg(passengers) FROM metro_stations GROUP BY connect_rer IS NULL
/*among*/ SELECT median(passengers) FROM metro_stations GROUP BY connect_rer IS NULL
--? Top 5 stations by passengers
SELECT name FROM metro_stations ORDER BY passengers DESC LIMIT 5
--? which location has the most passengers
/*first*/ SELECT location FROM metro_stations GROUP BY 1 ORDER BY sum(passengers) DESC
--? Passengers at Bastille >> and Argentine?
SELECT passengers FROM metro_stations WHERE name='Argentine'
--? Top 5 stations by passengers >> what's their total?
SELECT sum(passengers) FROM (SELECT passengers FROM metro_stations ORDER BY 1 DESC LIMIT 5)
--? How many stations are in Paris 15th? >> how many passengers do they get?
SELECT sum(passengers) FROM metro_stations WHERE location='Paris 15th'
SELECT sum(passengers) FROM metro_stations WHERE location LIKE '%Paris 15th%'
--? How many stations have step-free access?
--? ticket revenue at Bastille
