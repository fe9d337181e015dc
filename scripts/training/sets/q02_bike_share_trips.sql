-- today: 2024-10-03
CREATE TABLE _a AS SELECT i, pick(i,'m',['member','casual']) m, pick(i,'s',[1,2,3,4,5,6,7,8,9,10]) s, num(i,'e',1,10) e, TIMESTAMP '2023-01-01'+to_days(num(i,'d',0,638)::INT)+to_hours(pick(i,'h',[17,8,18,16,12,7,13,15,9,19,10,14,20,11,21,6]))+to_seconds(num(i,'x',0,3599)) st, (120+rnd(i,'u')**2*CASE m WHEN 'member' THEN 1900 ELSE 4600 END)::INT du, num(i,'b',1,140) b FROM range(1,2901) t(i);
CREATE TABLE trips AS SELECT upper(left(md5(i::VARCHAR),12)) ride_id, 'B'||(500+b) bike_id, CASE WHEN b%5<2 THEN 'electric_bike' ELSE 'classic_bike' END rideable_type, st started_at, st+to_seconds(du) ended_at, du duration_sec, n[s] start_station_name, 13000+s start_station_id, CASE WHEN rnd(i,'z')>0.04 THEN n[e] END end_station_name, CASE WHEN end_station_name IS NOT NULL THEN 13000+e END end_station_id, round(du/3600*(7+rnd(i,'k')*8),2) distance_km, m member_casual, CASE WHEN m='member' THEN pick(i,'g',['Male','Female']) END gender, CASE WHEN m='member' THEN num(i,'y',1958,2005) END birth_year FROM _a,(SELECT ['Streeter Dr & Grand Ave','Millennium Park','Clark St & Elm St','Union Station','Shedd Aquarium','Wells St & Concord Ln','Theater on the Lake','Kingsbury St & Kinzie St','Dusable Harbor','Adler Planetarium'] n) ORDER BY st;
--? total rides
SELECT count(*) FROM trips
--? busiest start station
/*first*/ SELECT start_station_name FROM trips GROUP BY 1 ORDER BY count(*) DESC
--? rides by bike type
SELECT count(*) FROM trips GROUP BY rideable_type
--? average ride length in minutes
SELECT avg(duration_sec)/60 FROM trips
--? how many trips ended at Union Station
SELECT count(*) FROM trips WHERE end_station_name='Union Station'
--? km ridden last month
SELECT sum(distance_km) FROM trips WHERE started_at>='2024-09-01'
--? casual rides in July 2024
SELECT count(*) FROM trips WHERE member_casual='casual' AND strftime(started_at,'%Y%m')='202407'
--? how many different bikes were used this year
SELECT count(DISTINCT bike_id) FROM trips WHERE year(started_at)=2024
--? 5 bikes with the most mileage
SELECT bike_id FROM trips GROUP BY 1 ORDER BY sum(distance_km) DESC LIMIT 5
--? median distance on electric bikes
SELECT median(distance_km) FROM trips WHERE rideable_type='electric_bike'
--? trips with no end station
SELECT count(*) FROM trips WHERE end_station_name IS NULL
SELECT ride_id FROM trips WHERE end_station_name IS NULL
--? when was B512 last ridden
SELECT max(started_at) FROM trips WHERE bike_id='B512'
SELECT max(ended_at) FROM trips WHERE bike_id='B512'
--? How many rides did women take from Millennium Park?
SELECT count(*) FROM trips WHERE gender='Female' AND start_station_name='Millennium Park'
--? how many rides were over an hour
SELECT count(*) FROM trips WHERE duration_sec>3600
--? what share of rides are by members
/*among*/ SELECT avg((member_casual='member')::INT) FROM trips
--? members vs casual average duration
/*among*/ SELECT avg(duration_sec) FROM trips GROUP BY member_casual
/*among*/ SELECT avg(duration_sec)/60 FROM trips GROUP BY member_casual
--? ridership by month in 2024
SELECT count(*) FROM trips WHERE year(started_at)=2024 GROUP BY month(started_at)
--? average number of trips per bike
SELECT count(*)/count(DISTINCT bike_id) FROM trips
--? Q3 rides this year compared with Q3 last year
/*among*/ SELECT count(*) FROM trips WHERE quarter(started_at)=3 GROUP BY year(started_at)
--? percent electric by start station
SELECT avg((rideable_type='electric_bike')::INT) FROM trips GROUP BY start_station_name
--? peak hour for rides
/*first*/ SELECT hour(started_at) FROM trips GROUP BY 1 ORDER BY count(*) DESC
--? how many trips started and ended at the same station
SELECT count(*) FROM trips WHERE start_station_id=end_station_id
--? number of weekend rides by rider type
SELECT count(*) FROM trips WHERE isodow(started_at)>5 GROUP BY member_casual
--? most popular route
/*first*/ SELECT start_station_name,end_station_name FROM trips WHERE end_station_name IS NOT NULL GROUP BY 1,2 ORDER BY count(*) DESC
--? rides by start station >> only casual riders
SELECT count(*) FROM trips WHERE member_casual='casual' GROUP BY start_station_name
--? total distance in 2023 >> what about 2024
SELECT sum(distance_km) FROM trips WHERE year(started_at)=2024
--? average distance by bike type >> longest instead
SELECT max(distance_km) FROM trips GROUP BY rideable_type
--? revenue from casual riders
--? how many rides on rainy days
--? how many docks does Union Station have
