-- today: 2025-01-09
-- weight: 3
CREATE TABLE _c AS SELECT i, pick(i,'m',[1,1,2,3,4,5,6]) m, (rnd(i,'k')<CASE WHEN m IN (4,5) THEN .06 ELSE .012 END)::INT k, CASE WHEN m IN (4,5) THEN (k=0 AND rnd(i,'j')<.9)::INT ELSE floor(rnd(i,'j')**4*4)::INT END j, pick(i,'w',['CLEAR','CLEAR','CLOUDY/OVERCAST','RAIN','SNOW','FOG/SMOKE/HAZE']) w, num(i,'h',0,23) h FROM range(1,2901) r(i);
CREATE TABLE Motor_Vehicle_Crashes_Reported AS SELECT 4400000+i*3 "COLLISION_ID", DATE '2022-01-01'+num(i,'d',0,1095)::INT "CRASH DATE", lpad(h::VARCHAR,2,'0')||':'||lpad(num(i,'mi',0,59)::VARCHAR,2,'0') "CRASH TIME", pick(i,'b',['MIDTOWN','EASTPORT','SOUTH SHORE','HIGHLANDS','WEST END']) BOROUGH, pick(i,'s',['BROADWAY','ATLANTIC AVENUE','RIVERSIDE PARKWAY','MARKET STREET','LINDEN BOULEVARD','CANAL STREET','SUMMIT ROAD','3 AVENUE']) "ON STREET NAME", round(40.6+rnd(i,'la')/5,5) LATITUDE, round(-74+rnd(i,'lo')/5,5) LONGITUDE, pick(i,'l',[25,30,35,45]) "POSTED SPEED LIMIT", w "WEATHER CONDITION", CASE WHEN h BETWEEN 7 AND 18 THEN 'DAYLIGHT' WHEN rnd(i,'li')<.7 THEN 'DARKNESS, LIGHTED ROAD' ELSE 'DARKNESS' END "LIGHTING CONDITION", CASE w WHEN 'RAIN' THEN 'WET' WHEN 'SNOW' THEN 'SNOW OR SLUSH' ELSE 'DRY' END "ROADWAY SURFACE CONDITION", ['REAR END','ANGLE','SIDESWIPE SAME DIRECTION','PEDESTRIAN','PEDALCYCLIST','FIXED OBJECT'][m] "FIRST HARMFUL EVENT", j "NUMBER OF PERSONS INJURED", k "NUMBER OF PERSONS KILLED", j*(m=4)::INT "NUMBER OF PEDESTRIANS INJURED", k*(m=4)::INT "NUMBER OF PEDESTRIANS KILLED", j*(m=5)::INT "NUMBER OF CYCLIST INJURED", k*(m=5)::INT "NUMBER OF CYCLIST KILLED", pick(i,'f',['DRIVER INATTENTION/DISTRACTION','FAILURE TO YIELD RIGHT-OF-WAY','FOLLOWING TOO CLOSELY','UNSAFE SPEED','UNSPECIFIED','ALCOHOL INVOLVEMENT','TRAFFIC CONTROL DISREGARDED']) "CONTRIBUTING FACTOR VEHICLE 1", pick(i,'v',['SEDAN','SPORT UTILITY VEHICLE','PICK-UP TRUCK','TAXI','BUS','MOTORCYCLE']) "VEHICLE TYPE CODE 1", CASE WHEN rnd(i,'hr')<.17 THEN 'Y' END "HIT AND RUN IND" FROM _c;
--? How many accidents last month?
SELECT count(*) FROM Motor_Vehicle_Crashes_Reported WHERE "CRASH DATE">='2024-12-01'
--? people injured in 2024
SELECT sum("NUMBER OF PERSONS INJURED") FROM Motor_Vehicle_Crashes_Reported WHERE year("CRASH DATE")=2024
--? Crashes by borough last year
SELECT count(*) FROM Motor_Vehicle_Crashes_Reported WHERE year("CRASH DATE")=2024 GROUP BY BOROUGH
--? how many pedestrians died in 2023
SELECT sum("NUMBER OF PEDESTRIANS KILLED") FROM Motor_Vehicle_Crashes_Reported WHERE year("CRASH DATE")=2023
--? How many crashes on Broadway in the rain?
SELECT count(*) FROM Motor_Vehicle_Crashes_Reported WHERE "ON STREET NAME"='BROADWAY' AND "WEATHER CONDITION"='RAIN'
--? motorcycle crashes 2024
SELECT count(*) FROM Motor_Vehicle_Crashes_Reported WHERE "VEHICLE TYPE CODE 1"='MOTORCYCLE' AND year("CRASH DATE")=2024
--? injuries by speed limit
SELECT sum("NUMBER OF PERSONS INJURED") FROM Motor_Vehicle_Crashes_Reported GROUP BY "POSTED SPEED LIMIT"
--? How many fatal crashes have we had?
SELECT count(*) FROM Motor_Vehicle_Crashes_Reported WHERE "NUMBER OF PERSONS KILLED">0
--? how many drunk driving wrecks last year
SELECT count(*) FROM Motor_Vehicle_Crashes_Reported WHERE "CONTRIBUTING FACTOR VEHICLE 1" LIKE 'ALCOHOL%' AND year("CRASH DATE")=2024
--? How many people got hurt riding bikes?
SELECT sum("NUMBER OF CYCLIST INJURED") FROM Motor_Vehicle_Crashes_Reported
--? what's the number one cause of accidents
/*first*/ SELECT "CONTRIBUTING FACTOR VEHICLE 1" FROM Motor_Vehicle_Crashes_Reported GROUP BY 1 ORDER BY count(*) DESC
--? What was our death toll in 2024?
SELECT sum("NUMBER OF PERSONS KILLED") FROM Motor_Vehicle_Crashes_Reported WHERE year("CRASH DATE")=2024
--? What percent are hit and runs?
/*among*/ SELECT count("HIT AND RUN IND")/count(*) FROM Motor_Vehicle_Crashes_Reported
--? share of crashes that happen after dark
/*among*/ SELECT avg(("LIGHTING CONDITION" LIKE 'DARK%')::INT) FROM Motor_Vehicle_Crashes_Reported
--? pedestrians as a share of everyone injured
/*among*/ SELECT sum("NUMBER OF PEDESTRIANS INJURED")/sum("NUMBER OF PERSONS INJURED") FROM Motor_Vehicle_Crashes_Reported
--? Traffic deaths by year
SELECT sum("NUMBER OF PERSONS KILLED") FROM Motor_Vehicle_Crashes_Reported GROUP BY year("CRASH DATE")
--? Did crashes go down in 2024 compared to 2023?
/*among*/ SELECT count(*) FROM Motor_Vehicle_Crashes_Reported WHERE year("CRASH DATE")>2022 GROUP BY year("CRASH DATE")
/*among*/ SELECT count(*) FILTER(year("CRASH DATE")=2024)-count(*) FILTER(year("CRASH DATE")=2023) FROM Motor_Vehicle_Crashes_Reported
--? Eastport vs Highlands injuries last year
/*among*/ SELECT sum("NUMBER OF PERSONS INJURED") FROM Motor_Vehicle_Crashes_Reported WHERE year("CRASH DATE")=2024 AND BOROUGH IN ('EASTPORT','HIGHLANDS') GROUP BY BOROUGH
--? 3 worst streets for injuries
SELECT "ON STREET NAME" FROM Motor_Vehicle_Crashes_Reported GROUP BY 1 ORDER BY sum("NUMBER OF PERSONS INJURED") DESC LIMIT 3
--? Which day of the week has the most crashes?
/*first*/ SELECT dayname("CRASH DATE") FROM Motor_Vehicle_Crashes_Reported GROUP BY 1 ORDER BY count(*) DESC
--? How many accidents last month? >> and in November?
SELECT count(*) FROM Motor_Vehicle_Crashes_Reported WHERE "CRASH DATE" BETWEEN '2024-11-01' AND '2024-11-30'
--? people injured in 2024 >> only where speeding was the cause
SELECT sum("NUMBER OF PERSONS INJURED") FROM Motor_Vehicle_Crashes_Reported WHERE year("CRASH DATE")=2024 AND "CONTRIBUTING FACTOR VEHICLE 1"='UNSAFE SPEED'
--? motorcycle crashes 2024 >> break that down by borough
SELECT count(*) FROM Motor_Vehicle_Crashes_Reported WHERE "VEHICLE TYPE CODE 1"='MOTORCYCLE' AND year("CRASH DATE")=2024 GROUP BY BOROUGH
--? How many crashes involved teen drivers?
--? total cost of property damage in 2024
