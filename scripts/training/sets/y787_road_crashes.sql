-- today: 2025-01-09
-- weight: 3
CREATE TABLE crash_records AS SELECT 1000+i OBJECTID, DATE '2020-01-01'+num(i,'d',0,1826)::INT CRASH_DATE, year(CRASH_DATE) CRASH_YR, (num(i,'h',0,12)+num(i,'hh',0,12)+2)%24 CRASH_HOUR, pick(i,'c',['MARION','LINN','BENTON','POLK','CLARK']) CNTY_NM, pick(i,'r',['INTERSTATE 5','MAIN ST','HIGHWAY 20','RIVER RD','LANCASTER DR','MARKET ST','AIRPORT WAY','MILL CREEK RD']) ON_ROAD_NM, CASE WHEN ON_ROAD_NM LIKE 'INTER%' THEN 65 WHEN ON_ROAD_NM LIKE 'HIGH%' THEN 55 ELSE pick(i,'sp',[35,25,45]) END POSTED_SPD, pick(i,'u',['URBAN','RURAL']) URB_RURAL, pick(i,'t',['REAR END','ANGLE','FIXED OBJECT','SIDESWIPE','HEAD ON','ANIMAL','PEDESTRIAN','PEDALCYCLIST']) COLLISION_TYP, pick(i,'w',['CLEAR','CLEAR','RAIN','CLOUDY','SNOW','FOG']) WTHR_COND, CASE WHEN CRASH_HOUR BETWEEN 7 AND 18 THEN 'DAYLIGHT' ELSE 'DARK' END LIGHT_COND, pick(i,'f',['FOLLOWING TOO CLOSE','FAILED TO YIELD','EXCESSIVE SPEED','INATTENTION','DISREGARDED SIGNAL','FATIGUE']) PRIM_CONTRIB_FACTOR, CASE WHEN rnd(i,'al')<.1 THEN 'Y' ELSE 'N' END ALCOHOL_INVLV, CASE WHEN rnd(i,'hr')<.08 THEN 'Y' ELSE 'N' END HIT_RUN_FLG, CASE WHEN rnd(i,'s')<.025+(ALCOHOL_INVLV='Y')::INT*.07 THEN 'K - Fatal' ELSE pick(i,'sv',['O - Property Damage Only','O - Property Damage Only','C - Possible Injury','B - Minor Injury','A - Serious Injury']) END CRASH_SVRTY, CASE WHEN CRASH_SVRTY LIKE 'K%' THEN 1+(rnd(i,'k')<.2)::INT ELSE 0 END TOT_FATAL_CNT, CASE WHEN CRASH_SVRTY LIKE 'O%' THEN 0 ELSE pick(i,'in',[1,1,2,3]) END TOT_INJ_CNT, CASE WHEN COLLISION_TYP IN ('FIXED OBJECT','ANIMAL','PEDESTRIAN','PEDALCYCLIST') THEN 1 ELSE pick(i,'v',[2,2,2,3,4]) END TOT_VEH_CNT FROM range(3000) t(i);
--? How many accidents were there in 2024?
SELECT count(*) FROM crash_records WHERE CRASH_YR=2024
--? crashes by county
SELECT count(*) FROM crash_records GROUP BY CNTY_NM
--? How many people were injured last year?
SELECT sum(TOT_INJ_CNT) FROM crash_records WHERE CRASH_YR=2024
--? fatal crashes in Marion
SELECT count(*) FROM crash_records WHERE CRASH_SVRTY LIKE 'K%' AND CNTY_NM='MARION'
--? pedestrian crashes 2023
SELECT count(*) FROM crash_records WHERE COLLISION_TYP='PEDESTRIAN' AND CRASH_YR=2023
--? Breakdown by severity for last month
SELECT count(*) FROM crash_records WHERE CRASH_DATE>='2024-12-01' GROUP BY CRASH_SVRTY
--? how many hit and runs on Main St
SELECT count(*) FROM crash_records WHERE HIT_RUN_FLG='Y' AND ON_ROAD_NM='MAIN ST'
--? average number of vehicles per crash
SELECT avg(TOT_VEH_CNT) FROM crash_records
--? How many people died on our roads in 2022?
SELECT sum(TOT_FATAL_CNT) FROM crash_records WHERE CRASH_YR=2022
--? drunk driving wrecks last year
SELECT count(*) FROM crash_records WHERE ALCOHOL_INVLV='Y' AND CRASH_YR=2024
--? How many bike accidents have there been?
SELECT count(*) FROM crash_records WHERE COLLISION_TYP='PEDALCYCLIST'
--? What's the number one cause?
/*first*/ SELECT PRIM_CONTRIB_FACTOR FROM crash_records GROUP BY 1 ORDER BY count(*) DESC
--? What percent of crashes happen in the dark?
/*among*/ SELECT avg((LIGHT_COND='DARK')::INT) FROM crash_records
--? share of fatal crashes involving alcohol
/*among*/ SELECT avg((ALCOHOL_INVLV='Y')::INT) FROM crash_records WHERE CRASH_SVRTY LIKE 'K%'
--? injuries per crash by collision type
SELECT avg(TOT_INJ_CNT) FROM crash_records GROUP BY COLLISION_TYP
--? Deaths per year
SELECT sum(TOT_FATAL_CNT) FROM crash_records GROUP BY CRASH_YR
--? Were there more speeding crashes in 2024 than 2023?
/*among*/ SELECT count(*) FROM crash_records WHERE PRIM_CONTRIB_FACTOR='EXCESSIVE SPEED' AND CRASH_YR>=2023 GROUP BY CRASH_YR
--? rural vs urban fatalities
/*among*/ SELECT sum(TOT_FATAL_CNT) FROM crash_records GROUP BY URB_RURAL
--? Top 3 roads for crashes
SELECT ON_ROAD_NM FROM crash_records GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? What hour of the day has the most accidents?
/*first*/ SELECT CRASH_HOUR FROM crash_records GROUP BY 1 ORDER BY count(*) DESC
--? How many accidents were there in 2024? >> how many in the rain?
SELECT count(*) FROM crash_records WHERE CRASH_YR=2024 AND WTHR_COND='RAIN'
--? fatal crashes in Marion >> and Linn
SELECT count(*) FROM crash_records WHERE CRASH_SVRTY LIKE 'K%' AND CNTY_NM='LINN'
--? How many people were injured last year? >> by county
SELECT sum(TOT_INJ_CNT) FROM crash_records WHERE CRASH_YR=2024 GROUP BY CNTY_NM
--? How many crashes involved teen drivers?
--? percent not wearing a seat belt
