-- today: 2024-01-08
-- weight: 3
CREATE TABLE stations AS FROM (VALUES ('S0412','Kelby Airport','Lowlands',34,53.21,-1.02,1957),('S0877','Ben Arrach','Highlands',812,56.9,-4.4,1981),('S1103','Port Selwyn','Coast',6,50.7,-3.1,1931),('S1290','Thornmere','Lowlands',88,52.4,-0.3,1964)) t(stn_id,stn_name,region,elev_m,lat,lon,first_year);
CREATE TABLE daily_obs AS SELECT stn_id,d obs_date,round(14.5+(53-lat)*0.5-elev_m/170-8*cos((dayofyear(d)-20)*2*pi()/365)+9*(rnd(d,'t')-0.4)+2*rnd(stn_id||d,'t'),1) tmax_c,round(tmax_c-4-7*rnd(stn_id||d,'n'),1) tmin_c,round((tmax_c+tmin_c)/2,1) tmean_c,CASE WHEN rnd(stn_id||d,'w')<0.42+elev_m/4000 THEN round(0.2+rnd(stn_id||d,'p')**4*(24+elev_m/40),1) ELSE 0 END precip_mm,CASE WHEN tmin_c<-1 AND precip_mm>0 THEN round(precip_mm*0.9,1) ELSE 0 END snow_cm,CASE WHEN rnd(stn_id||d,'m')>0.02 THEN round(rnd(stn_id||d,'s')*(9-5*cos(dayofyear(d)*2*pi()/365)),1) END sun_hrs,round(15+rnd(stn_id||d,'g')**3*(70+elev_m/15),1) gust_kmh,num(stn_id||d,'h',52,98) rh_pct,CASE WHEN rnd(stn_id||d,'q')<0.03 THEN 'Estimated' ELSE 'Measured' END qc_flag FROM stations,(SELECT DATE '2022-01-01'+i::INT d FROM range(730) t(i)) ORDER BY 1,2;
--? Total rainfall at Kelby in 2023
SELECT sum(precip_mm) FROM daily_obs WHERE stn_id='S0412' AND year(obs_date)=2023
--? average temperature by station
SELECT avg(tmean_c) FROM daily_obs GROUP BY stn_id
--? What's the highest temperature on record?
SELECT max(tmax_c) FROM daily_obs
--? sunshine hours at Port Selwyn in July
SELECT sum(sun_hrs) FROM daily_obs WHERE stn_id='S1103' AND strftime(obs_date,'%Y%m')='202307'
--? How many stations are in the Lowlands?
SELECT count(*) FROM stations WHERE region='Lowlands'
--? snowfall on Ben Arrach last month
SELECT sum(snow_cm) FROM daily_obs WHERE stn_id='S0877' AND obs_date>='2023-12-01'
--? Average humidity on the coast last year
SELECT avg(rh_pct) FROM daily_obs JOIN stations USING(stn_id) WHERE region='Coast' AND year(obs_date)=2023
--? How many frosty nights did Thornmere get in 2023?
SELECT count(*) FROM daily_obs WHERE stn_id='S1290' AND year(obs_date)=2023 AND tmin_c<0
SELECT count(*) FROM daily_obs WHERE stn_id='S1290' AND year(obs_date)=2023 AND tmin_c<=0
--? where's the wettest place?
/*first*/ SELECT stn_name FROM daily_obs JOIN stations USING(stn_id) GROUP BY 1 ORDER BY sum(precip_mm) DESC
--? How cold did it get last month?
SELECT min(tmin_c) FROM daily_obs WHERE obs_date>='2023-12-01'
--? which site is highest above sea level
/*first*/ SELECT stn_name FROM stations ORDER BY elev_m DESC
--? how hard has the wind ever blown at Kelby?
SELECT max(gust_kmh) FROM daily_obs WHERE stn_id='S0412'
--? What share of days are dry at Port Selwyn?
/*among*/ SELECT avg((precip_mm=0)::INT) FROM daily_obs WHERE stn_id='S1103'
/*among*/ SELECT avg((precip_mm<1)::INT) FROM daily_obs WHERE stn_id='S1103'
--? percent of readings that are estimated
/*among*/ SELECT avg((qc_flag='Estimated')::INT) FROM daily_obs
--? What share of Kelby's 2023 rain fell in October?
/*among*/ SELECT sum(precip_mm) FILTER (month(obs_date)=10)/sum(precip_mm) FROM daily_obs WHERE stn_id='S0412' AND year(obs_date)=2023
--? Was 2023 warmer than 2022?
/*among*/ SELECT avg(tmean_c) FROM daily_obs GROUP BY year(obs_date)
--? Thornmere monthly rainfall 2023
SELECT sum(precip_mm) FROM daily_obs WHERE stn_id='S1290' AND year(obs_date)=2023 GROUP BY month(obs_date)
--? Highlands vs Lowlands average daily high
/*among*/ SELECT avg(tmax_c) FROM daily_obs JOIN stations USING(stn_id) WHERE region<>'Coast' GROUP BY region
--? Which station had the most sunshine in 2022?
/*first*/ SELECT stn_name FROM daily_obs JOIN stations USING(stn_id) WHERE year(obs_date)=2022 GROUP BY 1 ORDER BY sum(sun_hrs) DESC
--? hottest day at Kelby
/*first*/ SELECT obs_date FROM daily_obs WHERE stn_id='S0412' ORDER BY tmax_c DESC
--? Total rainfall at Kelby in 2023 >> and the year before?
SELECT sum(precip_mm) FROM daily_obs WHERE stn_id='S0412' AND year(obs_date)=2022
--? average temperature by station >> only August 2023
SELECT avg(tmean_c) FROM daily_obs WHERE strftime(obs_date,'%Y%m')='202308' GROUP BY stn_id
--? What's the highest temperature on record? >> for each region
SELECT max(tmax_c) FROM daily_obs JOIN stations USING(stn_id) GROUP BY region
--? average air pressure at Kelby
--? How much rain did Thornmere get in 2019?
