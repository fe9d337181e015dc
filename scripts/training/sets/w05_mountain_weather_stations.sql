-- today: 2025-03-03
CREATE TABLE daily_obs AS WITH b AS (SELECT s, k, s||'-'||k i, DATE '2023-01-01'+k::INT d FROM range(1,4) a(s), range(790) c(k)) SELECT 'WX0'||(410+s) STN_ID, ['Alder Valley','Birch Pass','Crow Summit'][s] STN_NAME, [420,1150,1980][s] ELEV_M, d OBS_DATE, round(19-s*3.5-12*cos((k-15)*2*pi()/365)+rnd(i,'t')*8-4,1) TEMP_MAX_C, round(TEMP_MAX_C-4-rnd(i,'n')*8,1) TEMP_MIN_C, round((TEMP_MAX_C+TEMP_MIN_C)/2,1) TEMP_MEAN_C, CASE WHEN rnd(i,'w')<.33+s*.03 THEN round(.2+rnd(i,'p')**3*48,1) ELSE 0 END PRECIP_MM, CASE WHEN TEMP_MEAN_C<0 THEN round(PRECIP_MM*1.1,1) ELSE 0 END NEW_SNOW_CM, round(4+s*5+rnd(i,'wi')*18,1) WIND_AVG_KMH, round(WIND_AVG_KMH*(1.5+rnd(i,'g')*1.4),1) GUST_MAX_KMH, pick(i,'dir',['W','SW','NW','S','N','E']) WIND_DIR, num(i,'rh',42,80)+CASE WHEN PRECIP_MM>0 THEN 18 ELSE 0 END RH_PCT, round(rnd(i,'su')*CASE WHEN PRECIP_MM>0 THEN 4 ELSE 13-s END,1) SUN_HRS, (rnd(i,'fog')<.05*s)::INT FOG_FLAG, CASE WHEN GUST_MAX_KMH>88 THEN 'Red' WHEN GUST_MAX_KMH>75 OR PRECIP_MM>40 THEN 'Amber' WHEN PRECIP_MM>25 THEN 'Yellow' END WARNING_LVL, pick(i,'q',['Verified','Verified','Verified','Verified','Provisional']) QC_STATUS FROM b ORDER BY d,s;
CREATE TABLE _a AS SELECT *, year(OBS_DATE) y, month(OBS_DATE) m, left(STN_NAME,1) s FROM daily_obs;
--? Total precipitation by station in 2024
SELECT sum(PRECIP_MM) FROM _a WHERE y=2024 GROUP BY s
--? average max temperature at Alder Valley last month
SELECT avg(TEMP_MAX_C) FROM _a WHERE y=2025 AND m=2 AND s='A'
--? How much snow fell at Crow Summit in January?
SELECT sum(NEW_SNOW_CM) FROM _a WHERE y=2025 AND m=1 AND s='C'
--? how many red warnings have we had
SELECT count(*) FROM _a WHERE WARNING_LVL='Red'
--? Sun hours at Birch Pass this year
SELECT sum(SUN_HRS) FROM _a WHERE y=2025 AND s='B'
--? fog days per station
SELECT sum(FOG_FLAG) FROM _a GROUP BY s
--? Highest gust in 2023
SELECT max(GUST_MAX_KMH) FROM _a WHERE y=2023
/*among*/ SELECT max(GUST_MAX_KMH) FROM _a WHERE y=2023
--? what's the coldest it has ever got?
/*among*/ SELECT min(TEMP_MIN_C) FROM _a
--? How many frosty nights at Alder Valley last year?
SELECT count(*) FROM _a WHERE y=2024 AND s='A' AND TEMP_MIN_C<0
SELECT count(*) FROM _a WHERE y=2024 AND s='A' AND TEMP_MIN_C<=0
--? Where is it wettest?
/*first*/ SELECT STN_NAME FROM _a GROUP BY 1 ORDER BY sum(PRECIP_MM) DESC
--? how humid is Birch Pass usually
SELECT avg(RH_PCT) FROM _a WHERE s='B'
--? How high up is Crow Summit?
SELECT DISTINCT ELEV_M FROM _a WHERE s='C'
--? What percent of readings are still provisional?
/*among*/ SELECT avg((QC_STATUS='Provisional')::INT) FROM _a
--? share of days with fog at Crow Summit
/*among*/ SELECT avg(FOG_FLAG) FROM _a WHERE s='C'
--? What fraction of days at Alder Valley had no precipitation?
/*among*/ SELECT avg((PRECIP_MM=0)::INT) FROM _a WHERE s='A'
--? Was 2024 warmer than 2023?
/*among*/ SELECT avg(TEMP_MEAN_C) FROM _a WHERE y<2025 GROUP BY y
/*among*/ SELECT avg(TEMP_MAX_C) FROM _a WHERE y<2025 GROUP BY y
/*among*/ SELECT avg(TEMP_MEAN_C) FILTER(y=2024)-avg(TEMP_MEAN_C) FILTER(y=2023) FROM _a
--? monthly precipitation Birch Pass 2024
SELECT sum(PRECIP_MM) FROM _a WHERE y=2024 AND s='B' GROUP BY m
--? Compare average wind at Alder Valley and Crow Summit
/*among*/ SELECT avg(WIND_AVG_KMH) FROM _a WHERE s<>'B' GROUP BY s
--? Which day had the most new snow at Birch Pass?
/*first*/ SELECT OBS_DATE FROM _a WHERE s='B' ORDER BY NEW_SNOW_CM DESC
--? most common wind direction
/*first*/ SELECT WIND_DIR FROM _a GROUP BY 1 ORDER BY count(*) DESC
--? Total precipitation by station in 2024 >> 2023?
SELECT sum(PRECIP_MM) FROM _a WHERE y=2023 GROUP BY s
--? average max temperature at Alder Valley last month >> and the average min
SELECT avg(TEMP_MIN_C) FROM _a WHERE y=2025 AND m=2 AND s='A'
--? how many red warnings have we had >> what about amber?
SELECT count(*) FROM _a WHERE WARNING_LVL='Amber'
--? average air pressure at Birch Pass
--? How much snow fell in 2019?
