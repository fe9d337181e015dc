-- today: 2025-01-08
-- weight: 3
CREATE TABLE stations AS FROM (VALUES ('AQ01','Canal Street','Roadside','Central',2009,1.5),('AQ02','Victoria Park','Urban Background','Central',2012,0.8),('AQ03','Dock Road','Industrial','Harbour',2005,1.3),('AQ04','Ring Road East','Roadside','Eastfield',2016,1.7),('AQ05','Moor Farm','Rural','Eastfield',2019,0.5)) t(station_code,station_name,site_type,district,year_opened,inlet_height_m);
CREATE TABLE pollutants AS FROM (VALUES ('P08','Nitrogen dioxide','NO2',40),('P05','Coarse particles','PM10',45),('P60','Fine particles','PM2.5',15),('P07','Ozone','O3',100)) t(param_code,pollutant_name,formula,guideline_ugm3);
CREATE TABLE qa_flags AS FROM (VALUES ('R','Ratified'),('P','Provisional'),('F','Instrument fault')) t(qa_code,qa_meaning);
CREATE TABLE _r AS SELECT DATE '2023-01-02'+(w*5)::INT AS d, station_code AS s, param_code AS p, w||station_code||param_code AS k, round(guideline_ugm3*(0.25+rnd(k,'v')*0.65)*CASE WHEN p='P07' THEN 1.2/sqrt(inlet_height_m+0.5) ELSE inlet_height_m END*(1-w/1200),1) AS v, guideline_ugm3 AS g, rnd(k,'f')<0.04 AS f FROM range(146) t(w),stations,pollutants;
CREATE TABLE readings AS SELECT d AS sample_date,s AS station_code,p AS param_code,CASE WHEN NOT f THEN v END AS mean_ugm3,CASE WHEN NOT f THEN round(v*(1.3+rnd(k,'m')),1) END AS max_1h_ugm3,CASE WHEN f THEN 0 ELSE num(k,'h',19,24) END AS valid_hours,CASE WHEN NOT f AND v>g THEN 'Y' ELSE 'N' END AS exceedance,CASE WHEN f THEN 'F' WHEN d>='2024-10-01' THEN 'P' ELSE 'R' END AS qa_code, round(1+rnd(d||s,'w')*8,1) AS wind_ms FROM _r ORDER BY 1,2,3;
--? Average nitrogen dioxide by station
SELECT avg(mean_ugm3) FROM readings WHERE param_code='P08' GROUP BY station_code
--? How many exceedances in 2024?
SELECT count(*) FROM readings WHERE exceedance='Y' AND year(sample_date)=2024
--? average PM10 at Dock Road
SELECT avg(mean_ugm3) FROM readings WHERE param_code='P05' AND station_code='AQ03'
--? How many roadside stations do we have?
SELECT count(*) FROM stations WHERE site_type='Roadside'
--? exceedances by pollutant
SELECT count(*) FROM readings WHERE exceedance='Y' GROUP BY param_code
SELECT sum((exceedance='Y')::INT) FROM readings GROUP BY param_code
--? Average ozone last month
SELECT avg(mean_ugm3) FROM readings WHERE param_code='P07' AND sample_date>='2024-12-01'
--? How many readings are provisional?
SELECT count(*) FROM readings WHERE qa_code='P'
--? How often did Canal Street go over the limit?
SELECT count(*) FROM readings WHERE exceedance='Y' AND station_code='AQ01'
SELECT count(DISTINCT sample_date) FROM readings WHERE exceedance='Y' AND station_code='AQ01'
/*among*/ SELECT avg((exceedance='Y')::INT) FROM readings WHERE station_code='AQ01'
--? which monitor breaks down most?
/*first*/ SELECT station_name FROM readings JOIN stations USING(station_code) WHERE qa_code='F' GROUP BY 1 ORDER BY count(*) DESC
--? What was the worst hourly spike in NO2?
/*among*/ SELECT max(max_1h_ugm3) FROM readings WHERE param_code='P08'
--? Where is the air cleanest for PM2.5?
/*first*/ SELECT station_name FROM readings JOIN stations USING(station_code) WHERE param_code='P60' GROUP BY 1 ORDER BY avg(mean_ugm3)
--? what's our oldest site
/*first*/ SELECT station_name FROM stations ORDER BY year_opened
--? What share of readings are ratified?
/*among*/ SELECT avg((qa_code='R')::INT) FROM readings
--? exceedance rate by site type
SELECT avg((exceedance='Y')::INT) FROM readings JOIN stations USING(station_code) GROUP BY site_type
SELECT avg((exceedance='Y')::INT) FROM readings JOIN stations USING(station_code) WHERE qa_code<>'F' GROUP BY site_type
--? What percent of exceedances were in Central?
/*among*/ SELECT avg((district='Central')::INT) FROM readings JOIN stations USING(station_code) WHERE exceedance='Y'
--? NO2 by month in 2024
SELECT avg(mean_ugm3) FROM readings WHERE param_code='P08' AND year(sample_date)=2024 GROUP BY month(sample_date)
--? Was PM10 lower in 2024 than 2023?
/*among*/ SELECT avg(mean_ugm3) FROM readings WHERE param_code='P05' GROUP BY year(sample_date)
--? ozone, rural vs roadside
/*among*/ SELECT avg(mean_ugm3) FROM readings JOIN stations USING(station_code) WHERE param_code='P07' AND site_type IN ('Rural','Roadside') GROUP BY site_type
--? Which station has the most exceedances?
/*first*/ SELECT station_name FROM readings JOIN stations USING(station_code) WHERE exceedance='Y' GROUP BY 1 ORDER BY count(*) DESC
--? Which district has the highest average PM10?
/*first*/ SELECT district FROM readings JOIN stations USING(station_code) WHERE param_code='P05' GROUP BY 1 ORDER BY avg(mean_ugm3) DESC
--? How many exceedances in 2024? >> and 2023?
SELECT count(*) FROM readings WHERE exceedance='Y' AND year(sample_date)=2023
--? average PM10 at Dock Road >> what about Victoria Park
SELECT avg(mean_ugm3) FROM readings WHERE param_code='P05' AND station_code='AQ02'
--? Average ozone last month >> by station
SELECT avg(mean_ugm3) FROM readings WHERE param_code='P07' AND sample_date>='2024-12-01' GROUP BY station_code
--? Average carbon monoxide at Canal Street
--? How much traffic passes Ring Road East?
