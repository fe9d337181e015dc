-- today: 2025-01-06
-- weight: 3
CREATE TABLE _a AS SELECT *,n*10+k AS j,DATE '2023-01-01'+n::INT AS d,round(b-12*cos((n-15)*2*pi()/365)+rnd(j,'t')*9-4.5,1) AS hi,round(hi-4-rnd(j,'l')*7,1) AS lo,if(rnd(j,'r')<w,round(0.2+pow(rnd(j,'p'),3)*42,1),0) AS p FROM (VALUES (1,'WX1041','Alder Point',12,16,0.45),(2,'WX1187','Brenton Airport',96,18,0.3),(3,'WX2203','Crow Ridge',1140,9,0.39),(4,'WX2760','Dunmore',310,14,0.24)) t(k,id,nm,el,b,w),range(731) r(n);
CREATE TABLE daily_obs AS SELECT id AS STN_ID,nm AS STN_NAME,el AS ELEV_M,d AS OBS_DATE,if(rnd(j,'m1')<0.025,-9999,hi) AS MAX_TEMP_C,if(rnd(j,'m1')<0.025,-9999,lo) AS MIN_TEMP_C,if(rnd(j,'m2')<0.03,-9999,p) AS PRECIP_MM,if(rnd(j,'m3')<0.04,-9999,round(4+rnd(j,'w')*(20+el/50),1)) AS WIND_KMH,round(rnd(j,'s')*if(p>0,4,12),1) AS SUN_HRS,(rnd(j,'f')<0.22-k*0.04)::INT AS FOG,(p>0 AND lo<-1)::INT AS SNOW,(p>8 AND hi>17)::INT AS THUNDER FROM _a ORDER BY 1,4;
--? Average high at Dunmore in July 2024
SELECT avg(MAX_TEMP_C) FROM daily_obs WHERE STN_NAME='Dunmore' AND MAX_TEMP_C>-999 AND strftime(OBS_DATE,'%Y-%m')='2024-07'
--? total rainfall by station in 2024
SELECT sum(PRECIP_MM) FROM daily_obs WHERE PRECIP_MM>=0 AND year(OBS_DATE)=2024 GROUP BY STN_ID
--? How many foggy days did Alder Point have last year?
SELECT sum(FOG) FROM daily_obs WHERE STN_NAME='Alder Point' AND year(OBS_DATE)=2024
--? What's the lowest temperature we've recorded?
SELECT min(MIN_TEMP_C) FROM daily_obs WHERE MIN_TEMP_C>-999
--? How many stations are there?
SELECT count(DISTINCT STN_ID) FROM daily_obs
--? average wind speed
SELECT avg(WIND_KMH) FROM daily_obs WHERE WIND_KMH>=0
--? Hours of sunshine at the airport last month
SELECT sum(SUN_HRS) FROM daily_obs WHERE STN_NAME='Brenton Airport' AND OBS_DATE>='2024-12-01'
--? Where is it wettest?
/*first*/ SELECT STN_NAME FROM daily_obs WHERE PRECIP_MM>=0 GROUP BY 1 ORDER BY sum(PRECIP_MM) DESC
--? How many nights below freezing at Crow Ridge in 2024?
SELECT count(*) FROM daily_obs WHERE STN_NAME='Crow Ridge' AND year(OBS_DATE)=2024 AND MIN_TEMP_C<0 AND MIN_TEMP_C>-999
--? how hot did it get in 2023?
SELECT max(MAX_TEMP_C) FROM daily_obs WHERE year(OBS_DATE)=2023
--? How high up is Crow Ridge?
SELECT max(ELEV_M) FROM daily_obs WHERE STN_NAME='Crow Ridge'
--? dry days in Dunmore last year
SELECT count(*) FROM daily_obs WHERE STN_NAME='Dunmore' AND year(OBS_DATE)=2024 AND PRECIP_MM=0
SELECT count(*) FROM daily_obs WHERE STN_NAME='Dunmore' AND year(OBS_DATE)=2024 AND PRECIP_MM>=0 AND PRECIP_MM<1
--? What share of days have snow at Crow Ridge?
/*among*/ SELECT avg(SNOW) FROM daily_obs WHERE STN_NAME='Crow Ridge'
--? percent of days with fog by station
SELECT avg(FOG) FROM daily_obs GROUP BY STN_ID
--? What proportion of wind readings are missing?
/*among*/ SELECT avg((WIND_KMH=-9999)::INT) FROM daily_obs
--? Monthly rainfall at Alder Point in 2024
SELECT sum(PRECIP_MM) FROM daily_obs WHERE STN_NAME='Alder Point' AND PRECIP_MM>=0 AND year(OBS_DATE)=2024 GROUP BY month(OBS_DATE)
--? Was 2024 sunnier than 2023 in Dunmore?
/*among*/ SELECT sum(SUN_HRS) FROM daily_obs WHERE STN_NAME='Dunmore' GROUP BY year(OBS_DATE)
/*among*/ SELECT avg(SUN_HRS) FROM daily_obs WHERE STN_NAME='Dunmore' GROUP BY year(OBS_DATE)
--? average low, Alder Point vs Crow Ridge
/*among*/ SELECT avg(MIN_TEMP_C) FROM daily_obs WHERE STN_NAME IN ('Alder Point','Crow Ridge') AND MIN_TEMP_C>-999 GROUP BY STN_ID
--? Which station is the windiest?
/*first*/ SELECT STN_NAME FROM daily_obs WHERE WIND_KMH>=0 GROUP BY 1 ORDER BY avg(WIND_KMH) DESC
--? Which station had the most thunderstorms?
/*first*/ SELECT STN_NAME FROM daily_obs GROUP BY 1 ORDER BY sum(THUNDER) DESC
--? average wind speed >> by station
SELECT avg(WIND_KMH) FROM daily_obs WHERE WIND_KMH>=0 GROUP BY STN_ID
--? How many foggy days did Alder Point have last year? >> and snowy ones?
SELECT sum(SNOW) FROM daily_obs WHERE STN_NAME='Alder Point' AND year(OBS_DATE)=2024
--? total rainfall by station in 2024 >> same for 2023
SELECT sum(PRECIP_MM) FROM daily_obs WHERE PRECIP_MM>=0 AND year(OBS_DATE)=2023 GROUP BY STN_ID
--? Average humidity at Dunmore
--? How deep did the snow get at Crow Ridge?
