-- today: 2024-10-02
CREATE MACRO stn(k) AS ['Union Station','Harbor Point','City Hall','Lakefront Park','University Quad','Market Square','Museum Campus','Elm & 5th','Stadium North','Riverwalk'][k];
CREATE TABLE _a AS SELECT i, TIMESTAMP '2024-01-01'+to_days(floor(rnd(i,'d')**0.75*274)::INT)+to_hours(pick(i,'h',[17,8,18,16,12,7,9,13,14,15,19,10,11,20,21,6,22]))+to_minutes(num(i,'m',0,59)) AS s, CASE WHEN rnd(i,'u')<0.63 THEN 'member' ELSE 'casual' END AS u, (3+rnd(i,'du')**2*CASE WHEN u='member' THEN 35 ELSE 80 END)::INT AS du, pick(i,'a',[1,2,3,4,5,6,7,8,9,10]) AS a, pick(i,'b',[4,1,6,2,3,5,10,7,8,9]) AS b, num(i,'bk',1,90) AS bk FROM range(1,2951) t(i);
CREATE TABLE trips AS SELECT upper(left(md5(i::VARCHAR),10)) AS ride_id, CASE WHEN bk<=36 THEN 'electric_bike' ELSE 'classic_bike' END AS rideable_type, 7000+bk AS bike_id, s AS started_at, s+to_minutes(du) AS ended_at, du AS duration_min, stn(a) AS start_station_name, 300+a AS start_station_id, stn(b) AS end_station_name, 300+b AS end_station_id, u AS member_casual, round(du*(0.11+rnd(i,'k')*0.13),2) AS distance_km, round(CASE WHEN u='casual' THEN 1+du*0.18 ELSE 0 END+CASE WHEN bk<=36 THEN du*0.15 ELSE 0 END,2) AS fare_usd, CASE WHEN u='member' THEN num(i,'y',1958,2005) END AS birth_year, CASE WHEN u='member' THEN pick(i,'g',['Male','Female']) END AS gender FROM _a;
--? rides in august
SELECT count(*) FROM trips WHERE month(started_at)=8
--? busiest start station
/*first*/ SELECT start_station_name FROM trips GROUP BY 1 ORDER BY count(*) DESC
--? average ride length in minutes
SELECT avg(duration_min) FROM trips
--? top 3 destinations
SELECT end_station_name,count(*) FROM trips GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? total km on electric bikes
SELECT sum(distance_km) FROM trips WHERE rideable_type='electric_bike'
--? revenue from casual riders in July
SELECT sum(fare_usd) FROM trips WHERE member_casual='casual' AND month(started_at)=7
--? how many bikes were used
SELECT count(DISTINCT bike_id) FROM trips
--? trips from Union Station to Lakefront Park
SELECT count(*) FROM trips WHERE start_station_id=301 AND end_station_id=304
--? Which bike has covered the most distance?
/*first*/ SELECT bike_id FROM trips GROUP BY 1 ORDER BY sum(distance_km) DESC
--? average fare by bike type
SELECT avg(fare_usd) FROM trips GROUP BY rideable_type
--? how many rides ended at City Hall last month
SELECT count(*) FROM trips WHERE end_station_id=303 AND month(started_at)=9
--? number of trips by women
SELECT count(*) FROM trips WHERE gender='Female'
--? station id for Riverwalk
SELECT DISTINCT start_station_id FROM trips WHERE start_station_name='Riverwalk'
--? how many rides lasted over an hour
SELECT count(*) FROM trips WHERE duration_min>60
--? members vs casual avg duration
/*among*/ SELECT avg(duration_min) FROM trips GROUP BY member_casual
--? e-bike share of rides
/*among*/ SELECT avg((rideable_type='electric_bike')::INT) FROM trips
--? monthly ridership trend
SELECT count(*) FROM trips GROUP BY month(started_at)
--? revenue per km
SELECT sum(fare_usd)/sum(distance_km) FROM trips
--? percent change in rides Q2 to Q3
/*among*/ SELECT count(*) FILTER(quarter(started_at)=3)/count(*) FILTER(quarter(started_at)=2)-1 FROM trips
--? what share of fares comes from members
/*among*/ SELECT sum(fare_usd) FILTER(member_casual='member')/sum(fare_usd) FROM trips
--? how many trips started and ended at the same station
SELECT count(*) FROM trips WHERE start_station_id=end_station_id
--? peak hour
/*first*/ SELECT hour(started_at) FROM trips GROUP BY 1 ORDER BY count(*) DESC
--? casual rides by day of week
SELECT count(*) FROM trips WHERE member_casual='casual' GROUP BY isodow(started_at)
--? how many rides start before 9am
SELECT count(*) FROM trips WHERE hour(started_at)<9
--? total fares in June >> september?
SELECT sum(fare_usd) FROM trips WHERE month(started_at)=9
--? trips by start station >> members only
SELECT count(*) FROM trips WHERE member_casual='member' GROUP BY start_station_id
--? average distance by gender >> and the longest?
SELECT max(distance_km) FROM trips GROUP BY gender
SELECT max(distance_km) FROM trips WHERE gender IS NOT NULL GROUP BY gender
--? how many rides on rainy days
--? number of docks at Harbor Point
--? average battery level at end of ride
