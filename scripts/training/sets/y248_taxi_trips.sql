-- today: 2022-05-03
-- weight: 3
CREATE TABLE taxi_trips AS SELECT * FROM rdataset('modeldata/taxi');
--? How many trips in March?
SELECT count(*) FROM taxi_trips WHERE month='Mar'
--? trips by company
SELECT count(*) FROM taxi_trips GROUP BY company
--? Average distance for Sun Taxi
SELECT avg(distance) FROM taxi_trips WHERE company='Sun Taxi'
--? total miles last month
SELECT sum(distance) FROM taxi_trips WHERE month='Apr'
--? How many local trips did Flash Cab do?
SELECT count(*) FROM taxi_trips WHERE local='yes' AND company='Flash Cab'
--? rides by day of the week
SELECT count(*) FROM taxi_trips GROUP BY dow
--? how many trips were over 20 miles
SELECT count(*) FROM taxi_trips WHERE distance>20
--? When's our rush?
/*first*/ SELECT hour FROM taxi_trips GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT dow,hour FROM taxi_trips GROUP BY 1,2 ORDER BY count(*) DESC
--? How many times did drivers get stiffed?
SELECT count(*) FROM taxi_trips WHERE tip='no'
--? how far does a typical passenger go
SELECT avg(distance) FROM taxi_trips
SELECT median(distance) FROM taxi_trips
--? How many jobs did we do at weekends?
SELECT count(*) FROM taxi_trips WHERE dow IN ('Sat','Sun')
--? which firm covers the most ground
/*first*/ SELECT company FROM taxi_trips GROUP BY 1 ORDER BY sum(distance) DESC
/*first*/ SELECT company FROM taxi_trips WHERE company<>'other' GROUP BY 1 ORDER BY sum(distance) DESC
--? What percent of riders tip?
/*among*/ SELECT avg((tip='yes')::INT) FROM taxi_trips
--? tip rate by company
SELECT avg((tip='yes')::INT) FROM taxi_trips GROUP BY company
--? City Service's share of all trips
/*among*/ SELECT avg((company='City Service')::INT) FROM taxi_trips
--? Were we busier in April than March?
/*among*/ SELECT count(*) FROM taxi_trips WHERE month IN ('Apr','Mar') GROUP BY month
/*among*/ SELECT count(*) FILTER (month='Apr')-count(*) FILTER (month='Mar') FROM taxi_trips
--? monthly trend in trips
SELECT count(*) FROM taxi_trips GROUP BY month
--? Do local trips get tipped less often than the rest?
/*among*/ SELECT avg((tip='yes')::INT) FROM taxi_trips GROUP BY local
--? Which day has the fewest trips?
/*first*/ SELECT dow FROM taxi_trips GROUP BY 1 ORDER BY count(*)
--? top 3 hours by number of trips
SELECT hour FROM taxi_trips GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? How many trips in March? >> and February?
SELECT count(*) FROM taxi_trips WHERE month='Feb'
--? trips by company >> just Fridays
SELECT count(*) FROM taxi_trips WHERE dow='Fri' GROUP BY company
--? Average distance for Sun Taxi >> by month
SELECT avg(distance) FROM taxi_trips WHERE company='Sun Taxi' GROUP BY month
--? How much did we take in tips, in dollars?
--? which driver did the most trips
