-- today: 2014-01-03
CREATE TABLE flights AS SELECT * FROM rdataset('openintro/nycflights') WHERE day%2=1 OR flight%2=1;
CREATE TABLE airlines AS SELECT * FROM rdataset('nycflights13/airlines');
--? flights by origin airport
SELECT count(*) FROM flights GROUP BY origin
--? average departure delay
SELECT avg(dep_delay) FROM flights
--? which airline has the most flights
/*first*/ SELECT name FROM flights JOIN airlines USING(carrier) GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT carrier FROM flights GROUP BY 1 ORDER BY count(*) DESC
--? top 5 destinations
SELECT dest FROM flights GROUP BY 1 ORDER BY count(*) DESC LIMIT 5
--? how many flights from JFK to LAX
SELECT count(*) FROM flights WHERE origin='JFK' AND dest='LAX'
--? Delta's average arrival delay
SELECT avg(arr_delay) FROM flights WHERE carrier='DL'
--? total miles flown by JetBlue
SELECT sum(distance) FROM flights WHERE carrier='B6'
--? number of flights in July
SELECT count(*) FROM flights WHERE month=7
--? longest departure delay out of LGA
/*among*/ SELECT max(dep_delay) FROM flights WHERE origin='LGA'
--? which airline is 9E
SELECT name FROM airlines WHERE carrier='9E'
--? how many destinations does EWR serve
SELECT count(DISTINCT dest) FROM flights WHERE origin='EWR'
--? average flight time to SFO
SELECT avg(air_time) FROM flights WHERE dest='SFO'
--? which plane flew the most miles
/*first*/ SELECT tailnum FROM flights GROUP BY 1 ORDER BY sum(distance) DESC
--? how many flights left more than 2 hours late
SELECT count(*) FROM flights WHERE dep_delay>120
--? what percent of flights arrived over 15 minutes late
/*among*/ SELECT avg((arr_delay>15)::INT) FROM flights
--? United vs American average departure delay
/*among*/ SELECT avg(dep_delay) FROM flights WHERE carrier IN ('UA','AA') GROUP BY carrier
--? arrival delay trend by month
SELECT avg(arr_delay) FROM flights GROUP BY month
--? JetBlue's share of JFK flights
/*among*/ SELECT avg((carrier='B6')::INT) FROM flights WHERE origin='JFK'
--? average flights per aircraft
SELECT count(*)/count(DISTINCT tailnum) FROM flights
--? share of flights leaving early by origin
SELECT avg((dep_delay<0)::INT) FROM flights GROUP BY origin
--? how many flights left late but arrived early
SELECT count(*) FROM flights WHERE dep_delay>0 AND arr_delay<0
--? correlation of distance and arrival delay
/*among*/ SELECT corr(distance,arr_delay) FROM flights
--? average departure delay by hour
SELECT avg(dep_delay) FROM flights GROUP BY hour
--? which airlines have fewer than 100 flights
SELECT name FROM flights JOIN airlines USING(carrier) GROUP BY 1 HAVING count(*)<100
SELECT carrier FROM flights GROUP BY 1 HAVING count(*)<100
--? average arrival delay by airline >> in December
SELECT avg(arr_delay) FROM flights WHERE month=12 GROUP BY carrier
--? how many flights to ORD >> and ATL?
SELECT count(*) FROM flights WHERE dest='ATL'
--? how many Southwest flights >> split by origin
SELECT count(*) FROM flights WHERE carrier='WN' GROUP BY origin
--? how many passengers flew to MIA
--? average ticket price by airline
--? how many delays were caused by weather
