-- today: 2025-01-03
CREATE TABLE stations AS FROM (VALUES ('S01','Market Cross','Ashford','Roadside',42,2009),('S02','Victoria Park','Ashford','Background',55,2012),('S03','Dock Lane','Belmont','Industrial',6,2005),('S04','Ring Road','Belmont','Roadside',18,2016),('S05','Moor Farm','Carlow','Rural',240,2019)) t(station_code,station_name,town,site_type,elevation_m,year_opened);
CREATE TABLE readings AS SELECT DATE '2023-07-01'+(i//5)::INT reading_date, 'S0'||(i%5+1) station_code, round((3+rnd(i,'p')**2*34)*[1.2,0.8,1.45,1.1,0.5][i%5+1],1) pm25_ugm3, round(pm25_ugm3*(1.4+rnd(i,'q')*0.5),1) pm10_ugm3, round((12+rnd(i,'n')*35)*[1.4,0.7,1.1,1.6,0.3][i%5+1],1) no2_ugm3, round(25+rnd(i,'o')*50+[0,8,0,0,20][i%5+1],1) ozone_ugm3, round(11-8*cos((dayofyear(reading_date)-20)/58.1)+rnd(i//5,'t')*6-3+rnd(i,'u'),1) temp_c, round(rnd(i,'w')*[20,24,34,22,44][i%5+1],1) wind_kmh, round(greatest(0,rnd(i,'r')*22-12),1) rain_mm, CASE WHEN pm25_ugm3>35 THEN 'Poor' WHEN pm25_ugm3>15 THEN 'Moderate' ELSE 'Good' END air_quality_band, (pm25_ugm3>25)::INT limit_exceeded FROM range(2750) t(i);
--? Average PM2.5 by station
SELECT avg(pm25_ugm3) FROM readings GROUP BY station_code
--? average NO2 last month
SELECT avg(no2_ugm3) FROM readings WHERE reading_date>='2024-12-01'
--? How many stations do we have?
SELECT count(*) FROM stations
--? highest ozone reading in 2024
SELECT max(ozone_ugm3) FROM readings WHERE year(reading_date)=2024
--? How many poor days at Dock Lane?
SELECT count(*) FROM readings WHERE station_code='S03' AND air_quality_band='Poor'
--? total rain at Moor Farm in 2024
SELECT sum(rain_mm) FROM readings WHERE station_code='S05' AND year(reading_date)=2024
--? Average PM10 in Belmont
SELECT avg(pm10_ugm3) FROM readings JOIN stations USING(station_code) WHERE town='Belmont'
--? Where is the air cleanest?
/*first*/ SELECT station_name FROM readings JOIN stations USING(station_code) GROUP BY 1 ORDER BY avg(pm25_ugm3)
/*first*/ SELECT town FROM readings JOIN stations USING(station_code) GROUP BY 1 ORDER BY avg(pm25_ugm3)
--? how many breaches did we have last year
SELECT sum(limit_exceeded) FROM readings WHERE year(reading_date)=2024
--? How hot did it get in June?
SELECT max(temp_c) FROM readings WHERE month(reading_date)=6
--? which is our oldest monitor
/*first*/ SELECT station_name FROM stations ORDER BY year_opened
--? typical nitrogen dioxide at Ring Road
SELECT avg(no2_ugm3) FROM readings WHERE station_code='S04'
SELECT median(no2_ugm3) FROM readings WHERE station_code='S04'
--? What percent of readings are good?
/*among*/ SELECT avg((air_quality_band='Good')::INT) FROM readings
--? exceedance rate by town
SELECT avg(limit_exceeded) FROM readings JOIN stations USING(station_code) GROUP BY town
--? What share of days at Market Cross were over the limit?
/*among*/ SELECT avg(limit_exceeded) FROM readings WHERE station_code='S01'
--? monthly PM2.5 trend in 2024
SELECT avg(pm25_ugm3) FROM readings WHERE year(reading_date)=2024 GROUP BY month(reading_date)
--? Roadside vs rural NO2
/*among*/ SELECT avg(no2_ugm3) FROM readings JOIN stations USING(station_code) WHERE site_type IN ('Roadside','Rural') GROUP BY site_type
--? Was PM10 lower in December 2024 than December 2023?
/*among*/ SELECT avg(pm10_ugm3) FROM readings WHERE month(reading_date)=12 GROUP BY year(reading_date)
--? Which station has the highest average ozone?
/*first*/ SELECT station_name FROM readings JOIN stations USING(station_code) GROUP BY 1 ORDER BY avg(ozone_ugm3) DESC
--? 2 worst stations for NO2
SELECT station_name FROM readings JOIN stations USING(station_code) GROUP BY 1 ORDER BY avg(no2_ugm3) DESC LIMIT 2
--? Average PM2.5 by station >> same for PM10
SELECT avg(pm10_ugm3) FROM readings GROUP BY station_code
--? average NO2 last month >> by town
SELECT avg(no2_ugm3) FROM readings JOIN stations USING(station_code) WHERE reading_date>='2024-12-01' GROUP BY town
--? How many poor days at Dock Lane? >> just 2024
SELECT count(*) FROM readings WHERE station_code='S03' AND air_quality_band='Poor' AND year(reading_date)=2024
--? average carbon monoxide by station
--? Which hour of the day is worst for NO2?
