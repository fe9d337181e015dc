-- today: 2024-10-03
CREATE TABLE stations AS FROM (VALUES ('ST2001','Bewdley','Severn','Worcestershire',4325,17,3.4,1921),('ST2005','Montford','Severn','Shropshire',2025,52,2.7,1953),('ST2710','Skelton','Ouse','North Yorkshire',3315,5,3.1,1969),('ST2734','Kilgram','Ure','North Yorkshire',510,88,2.4,1967),('ST5502','Belmont','Wye','Herefordshire',1896,46,2.6,1935),('ST7607','Sheepmount','Eden','Cumbria',2287,7,3.9,1966)) t(stationReference,stationName,riverName,county,catchmentAreaKm2,elevationM,floodThresholdM,yearOpened);
CREATE TABLE daily_readings AS SELECT stationReference, d AS "Date", round(q,2) AS "Mean Flow (m3/s)", round(q*(1.05+rnd(k,'p')*0.5),2) AS "Peak Flow (m3/s)", round(0.3+sqrt(q)*0.21,3) AS "Level (m)", round(greatest(0,wet**3*32-2)*(0.6+rnd(k,'r')*0.8),1) AS "Rainfall (mm)", CASE WHEN rnd(k,'tb')>0.05 THEN round(11-6*se+rnd(k,'t')*3,1) END AS "Water Temp (C)", round(9.5+1.7*se+rnd(k,'o')*1.5,2) AS "Dissolved Oxygen (mg/l)", round(6.8+rnd(k,'h')*1.4,2) AS pH, pick(k,'q',['Good','Good','Good','Good','Good','Estimated','Unchecked','Suspect']) AS Quality, CASE WHEN "Level (m)">floodThresholdM THEN 'Y' ELSE 'N' END AS "Flood Alert" FROM (SELECT *, DATE '2023-06-01'+i::INT AS d, stationReference||i AS k, cos((dayofyear(d)-20)/58.1) AS se, rnd(i,'w')*0.7+rnd(k,'w')*0.3 AS wet, catchmentAreaKm2/60*(1+0.65*se)*(0.4+wet**3*3.5) AS q FROM stations, range(488) t(i)) ORDER BY 1,2;
--? average mean flow at Bewdley
SELECT avg("Mean Flow (m3/s)") FROM daily_readings WHERE stationReference='ST2001'
--? highest river level recorded
SELECT max("Level (m)") FROM daily_readings
--? total rainfall by station in 2024
SELECT sum("Rainfall (mm)") FROM daily_readings WHERE year(Date)=2024 GROUP BY stationReference
--? What was the level at Skelton on 5 January 2024?
SELECT "Level (m)" FROM daily_readings WHERE stationReference='ST2710' AND Date='2024-01-05'
--? which station has the largest catchment
/*first*/ SELECT stationName FROM stations ORDER BY catchmentAreaKm2 DESC
--? how many readings are suspect
SELECT count(*) FROM daily_readings WHERE Quality='Suspect'
--? water temperature by river
SELECT avg("Water Temp (C)") FROM daily_readings JOIN stations USING(stationReference) GROUP BY riverName
--? which station had the most flood alerts
/*first*/ SELECT stationName FROM daily_readings JOIN stations USING(stationReference) WHERE "Flood Alert"='Y' GROUP BY 1 ORDER BY count(*) DESC
--? wettest day at Kilgram
/*first*/ SELECT Date FROM daily_readings WHERE stationReference='ST2734' ORDER BY "Rainfall (mm)" DESC
--? lowest dissolved oxygen in the Wye
SELECT min("Dissolved Oxygen (mg/l)") FROM daily_readings WHERE stationReference='ST5502'
--? stations in North Yorkshire
SELECT stationName FROM stations WHERE county='North Yorkshire'
--? avg ph last month
SELECT avg(pH) FROM daily_readings WHERE Date>='2024-09-01'
--? max peak flow per station
SELECT max("Peak Flow (m3/s)") FROM daily_readings GROUP BY stationReference
--? how many readings have no temperature
SELECT count(*) FROM daily_readings WHERE "Water Temp (C)" IS NULL
--? percentage of readings with good quality
/*among*/ SELECT avg((Quality='Good')::INT) FROM daily_readings
--? monthly average level at Montford
SELECT avg("Level (m)") FROM daily_readings WHERE stationReference='ST2005' GROUP BY date_trunc('month',Date)
SELECT avg("Level (m)") FROM daily_readings WHERE stationReference='ST2005' GROUP BY month(Date)
--? Belmont rainfall August 2024 vs August 2023
/*among*/ SELECT sum("Rainfall (mm)") FROM daily_readings WHERE stationReference='ST5502' AND month(Date)=8 GROUP BY year(Date)
--? compare average mean flow of the Ouse and the Eden
/*among*/ SELECT avg("Mean Flow (m3/s)") FROM daily_readings WHERE stationReference IN ('ST2710','ST7607') GROUP BY stationReference
--? share of days on flood alert by station
SELECT avg(("Flood Alert"='Y')::INT) FROM daily_readings GROUP BY stationReference
--? how much did average water temperature rise from Q1 to Q2 2024
/*among*/ SELECT avg("Water Temp (C)") FROM daily_readings WHERE year(Date)=2024 AND quarter(Date)<3 GROUP BY quarter(Date)
/*among*/ SELECT avg("Water Temp (C)") FILTER(quarter(Date)=2)-avg("Water Temp (C)") FILTER(quarter(Date)=1) FROM daily_readings WHERE year(Date)=2024
--? how many readings had a level above the flood threshold
SELECT count(*) FROM daily_readings JOIN stations USING(stationReference) WHERE "Level (m)">floodThresholdM
--? does oxygen go down as the water gets warmer
/*among*/ SELECT corr("Water Temp (C)","Dissolved Oxygen (mg/l)") FROM daily_readings
--? which stations never had a flood alert
SELECT stationName FROM daily_readings JOIN stations USING(stationReference) GROUP BY 1 HAVING count_if("Flood Alert"='Y')=0
--? days with between 5 and 10 mm of rain at Sheepmount
SELECT count(*) FROM daily_readings WHERE stationReference='ST7607' AND "Rainfall (mm)" BETWEEN 5 AND 10
--? highest level at Bewdley >> and the lowest
SELECT min("Level (m)") FROM daily_readings WHERE stationReference='ST2001'
--? average pH by station >> exclude suspect readings
SELECT avg(pH) FROM daily_readings WHERE Quality<>'Suspect' GROUP BY stationReference
--? total rainfall at Skelton in March 2024 >> April?
SELECT sum("Rainfall (mm)") FROM daily_readings WHERE stationReference='ST2710' AND Date BETWEEN '2024-04-01' AND '2024-04-30'
--? nitrate levels in the Wye
--? how many homes flooded in Cumbria
--? average flow at Bewdley in 2020
