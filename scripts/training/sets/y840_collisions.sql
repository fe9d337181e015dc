-- today: 2025-07-03
-- weight: 3
CREATE TABLE crashes AS SELECT c_x0 AS "CASE_ID", c_D AS "CRASH_DT", c_H AS "CRASH_HR", c_S AS "ON_STREET", c_W AS "WEATHER_COND", c_C AS "PRIM_CAUSE", c_T AS "COLL_TYPE", c_I AS "NUM_INJ", c_K AS "NUM_KILLED", c_R AS "HIT_RUN_IND" FROM (SELECT 410000+i AS c_x0, DATE '2023-01-01'+num(i,'cc06_collisions1crashes',0,911)::INT AS c_D, num(i,'cc06_collisions2crashes',0,23) AS c_H, pick(i,'cc06_collisions3crashes',['MAIN ST', 'RIVER RD', 'OAK AVE', 'GRAND BLVD', 'MILL LN']) AS c_S, pick(i,'cc06_collisions4crashes',['CLEAR', 'CLEAR', 'RAIN', 'SNOW', 'FOG']) AS c_W, pick(i,'cc06_collisions5crashes',['DISTRACTION', 'UNSAFE SPEED', 'FAILURE TO YIELD', 'ALCOHOL']) AS c_C, pick(i,'cc06_collisions6crashes',['REAR END', 'ANGLE', 'SIDESWIPE', 'PEDESTRIAN', 'PEDALCYCLIST']) AS c_T, floor(rnd(i,'cc06_collisions7crashes')*rnd(i,'cc06_collisions7crashes')*4)::INT AS c_I, (rnd(i,'cc06_collisions8crashes')<.025)::INT AS c_K, pick(i,'cc06_collisions9crashes',['N', 'N', 'N', 'Y']) AS c_R FROM range(2200) t(i));
--? crashes last month
SELECT count(*) FROM crashes WHERE "CRASH_DT">='2025-06-01'
--? crashes last month >> by street
SELECT count(*) FROM crashes WHERE "CRASH_DT">='2025-06-01' GROUP BY "ON_STREET"
--? How many people were injured this year?
SELECT sum("NUM_INJ") FROM crashes WHERE year("CRASH_DT")=2025
--? How many people were injured this year? >> and killed?
SELECT sum("NUM_KILLED") FROM crashes WHERE year("CRASH_DT")=2025
--? pedestrian crashes in 2024
SELECT count(*) FROM crashes WHERE "COLL_TYPE" IN ('PEDESTRIAN') AND year("CRASH_DT")=2024
--? pedestrian crashes in 2024 >> only on Main St
SELECT count(*) FROM crashes WHERE "COLL_TYPE" IN ('PEDESTRIAN') AND year("CRASH_DT")=2024 AND "ON_STREET" IN ('MAIN ST')
--? accidents by cause
SELECT count(*) FROM crashes GROUP BY "PRIM_CAUSE"
--? crashes in snow
SELECT count(*) FROM crashes WHERE "WEATHER_COND" IN ('SNOW')
--? injuries on River Rd
SELECT sum("NUM_INJ") FROM crashes WHERE "ON_STREET" IN ('RIVER RD')
--? rear end collisions in May
SELECT count(*) FROM crashes WHERE "COLL_TYPE" IN ('REAR END') AND year("CRASH_DT")=2025 AND month("CRASH_DT")=5
--? hit and runs this year
SELECT count(*) FROM crashes WHERE "HIT_RUN_IND" IN ('Y') AND year("CRASH_DT")=2025
--? How many drunk driving wrecks?
SELECT count(*) FROM crashes WHERE "PRIM_CAUSE" IN ('ALCOHOL')
--? How many lives did we lose last year?
SELECT sum("NUM_KILLED") FROM crashes WHERE year("CRASH_DT")=2024
--? How many bike accidents?
SELECT count(*) FROM crashes WHERE "COLL_TYPE" IN ('PEDALCYCLIST')
--? How often did the driver flee?
SELECT count(*) FROM crashes WHERE "HIT_RUN_IND" IN ('Y')
/*among*/ SELECT avg(CASE WHEN "HIT_RUN_IND" IN ('Y') THEN 1 ELSE 0 END) FROM crashes
--? share of crashes with injuries
/*among*/ SELECT avg(CASE WHEN "NUM_INJ">0 THEN 1 ELSE 0 END) FROM crashes
--? What percent are due to speeding?
/*among*/ SELECT avg(CASE WHEN "PRIM_CAUSE" IN ('UNSAFE SPEED') THEN 1 ELSE 0 END) FROM crashes
--? injuries per crash
/*among*/ SELECT avg("NUM_INJ") FROM crashes
--? crashes per month in 2024
SELECT count(*) FROM crashes WHERE year("CRASH_DT")=2024 GROUP BY date_trunc('month',"CRASH_DT")
--? Did injuries fall from 2023 to 2024?
/*among*/ SELECT sum("NUM_INJ") FROM crashes WHERE year("CRASH_DT") IN (2023,2024) GROUP BY year("CRASH_DT")
--? rain vs snow crashes
/*among*/ SELECT count(*) FROM crashes WHERE "WEATHER_COND" IN ('RAIN','SNOW') GROUP BY "WEATHER_COND"
--? Top 3 streets for crashes
SELECT "ON_STREET" FROM crashes GROUP BY "ON_STREET" ORDER BY count(*) DESC LIMIT 3
--? Which cause injures the most people?
/*first*/ SELECT "PRIM_CAUSE" FROM crashes GROUP BY "PRIM_CAUSE" ORDER BY sum("NUM_INJ") DESC
--? crashes involving teen drivers
--? total property damage cost
