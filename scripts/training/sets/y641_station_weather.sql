-- today: 2024-11-03
-- weight: 3
CREATE TABLE stations AS FROM (VALUES ('USW00014913','DULUTH INTL AP','MN',436,46.84,-92.21),('USW00014933','DES MOINES INTL AP','IA',292,41.53,-93.65),('USW00003928','WICHITA EISENHOWER AP','KS',403,37.65,-97.43),('USW00014914','FARGO HECTOR AP','ND',274,46.93,-96.81)) t(STATION,NAME,STATE,ELEVATION_M,LATITUDE,LONGITUDE);
CREATE TABLE daily_summaries AS SELECT STATION,d::DATE "DATE",round(60-(LATITUDE-42)*2+29*cos((dayofyear(d)-200)*pi()/183)+22*(rnd(STATION||d,'t')-.5),1) TMAX,round(TMAX-12-14*rnd(STATION||d,'n'),1) TMIN,round((TMAX+TMIN)/2,1) TAVG,if(rnd(STATION||d,'r')<.3,round(.01+1.5*rnd(STATION||d,'p')**4,2),0) PRCP,if(TAVG<31,round(PRCP*10,1),0) SNOW,round(3+15*rnd(STATION||d,'w'),1) AWND,round(AWND*(1.6+1.6*rnd(STATION||d,'g')),1) PEAK_GUST_MPH,num(STATION||d,'h',35,80)+if(PRCP>0,15,0) RH_AVG,round(greatest(65-TAVG,0))::INT HDD,round(greatest(TAVG-65,0))::INT CDD,(rnd(STATION||d,'f')<.09)::INT WT_FOG,(PRCP>.1 AND TAVG>55)::INT WT_THUNDER FROM stations,generate_series(DATE '2023-01-01',DATE '2024-10-31',INTERVAL 1 DAY) t(d) ORDER BY 1,2;
--? How much rain did Wichita get last month?
SELECT sum(PRCP) FROM daily_summaries WHERE STATION='USW00003928' AND DATE>='2024-10-01'
--? average high in Des Moines in July 2024
SELECT avg(TMAX) FROM daily_summaries WHERE STATION='USW00014933' AND strftime(DATE,'%Y%m')='202407'
--? Snowfall by station in 2023
SELECT sum(SNOW) FROM daily_summaries WHERE year(DATE)=2023 GROUP BY STATION
--? How many foggy days in Duluth this year?
SELECT sum(WT_FOG) FROM daily_summaries WHERE STATION='USW00014913' AND year(DATE)=2024
--? Fargo low on January 15 2024
SELECT TMIN FROM daily_summaries WHERE STATION='USW00014914' AND DATE='2024-01-15'
--? heating degree days in Fargo last year
SELECT sum(HDD) FROM daily_summaries WHERE STATION='USW00014914' AND year(DATE)=2023
--? Average humidity by station
SELECT avg(RH_AVG) FROM daily_summaries GROUP BY STATION
--? How many days did Wichita top 100 degrees?
SELECT count(*) FROM daily_summaries WHERE STATION='USW00003928' AND TMAX>100
SELECT count(*) FROM daily_summaries WHERE STATION='USW00003928' AND TMAX>=100
--? How cold did it get in Duluth last year?
SELECT min(TMIN) FROM daily_summaries WHERE STATION='USW00014913' AND year(DATE)=2023
--? Where is it windiest?
/*first*/ SELECT NAME FROM daily_summaries JOIN stations USING(STATION) GROUP BY 1 ORDER BY avg(AWND) DESC
--? how many nights below freezing in Des Moines this year
SELECT count(*) FROM daily_summaries WHERE STATION='USW00014933' AND year(DATE)=2024 AND TMIN<32
SELECT count(*) FROM daily_summaries WHERE STATION='USW00014933' AND year(DATE)=2024 AND TMIN<=32
--? When was Fargo's wettest day?
/*first*/ SELECT DATE FROM daily_summaries WHERE STATION='USW00014914' ORDER BY PRCP DESC
--? What share of days were dry in Wichita?
/*among*/ SELECT avg((PRCP=0)::INT) FROM daily_summaries WHERE STATION='USW00003928'
--? percent of days with thunderstorms by station
SELECT avg(WT_THUNDER) FROM daily_summaries GROUP BY STATION
--? What share of Duluth's 2023 snow fell in January?
/*among*/ SELECT sum(SNOW) FILTER(month(DATE)=1)/sum(SNOW) FROM daily_summaries WHERE STATION='USW00014913' AND year(DATE)=2023
--? Monthly precipitation in Des Moines this year
SELECT sum(PRCP) FROM daily_summaries WHERE STATION='USW00014933' AND year(DATE)=2024 GROUP BY month(DATE)
--? Was this October warmer than October 2023 in Fargo?
/*among*/ SELECT avg(TAVG) FROM daily_summaries WHERE STATION='USW00014914' AND month(DATE)=10 GROUP BY year(DATE)
/*among*/ SELECT avg(TMAX) FROM daily_summaries WHERE STATION='USW00014914' AND month(DATE)=10 GROUP BY year(DATE)
--? Duluth vs Fargo snow this year
/*among*/ SELECT sum(SNOW) FROM daily_summaries WHERE STATION IN ('USW00014913','USW00014914') AND year(DATE)=2024 GROUP BY STATION
--? Which station is highest above sea level?
/*first*/ SELECT NAME FROM stations ORDER BY ELEVATION_M DESC
--? Which station had the strongest gust last month?
/*first*/ SELECT NAME FROM daily_summaries JOIN stations USING(STATION) WHERE DATE>='2024-10-01' ORDER BY PEAK_GUST_MPH DESC
--? How much rain did Wichita get last month? >> and the month before?
SELECT sum(PRCP) FROM daily_summaries WHERE STATION='USW00003928' AND strftime(DATE,'%Y%m')='202409'
--? average high in Des Moines in July 2024 >> and the low
SELECT avg(TMIN) FROM daily_summaries WHERE STATION='USW00014933' AND strftime(DATE,'%Y%m')='202407'
--? heating degree days in Fargo last year >> by month
SELECT sum(HDD) FROM daily_summaries WHERE STATION='USW00014914' AND year(DATE)=2023 GROUP BY month(DATE)
--? Hours of sunshine in Wichita in June
--? How much snow did Omaha get this year?
