-- today: 2025-07-03
-- weight: 3
CREATE TABLE daily_summaries AS SELECT c_N AS "NAME", c_D AS "DATE", c_X AS "TMAX", c_M AS "TMIN", c_A AS "TAVG", c_P AS "PRCP", c_S AS "SNOW", c_W AS "AWND", c_G AS "WSF5" FROM (SELECT ['AIRPORT', 'HARBOR', 'RIDGE'][1+(i%3)] AS c_N, DATE '2023-01-01'+(i//3)::INT AS c_D, round(62-26*cos((dayofyear(c_D)-15)/58.1)+rnd(i,'cc11_weather2daily_summaries')*18-9,1) AS c_X, round(c_X-10-rnd(i,'cc11_weather3daily_summaries')*12,1) AS c_M, round((c_X+c_M)/2,1) AS c_A, if(rnd(i,'cc11_weather5daily_summaries')<.3,round(rnd(i,'cc11_weather5daily_summaries')*rnd(i,'cc11_weather5daily_summaries')*14,2),0) AS c_P, if(c_X<38,c_P*10,0) AS c_S, round(2+rnd(i,'cc11_weather7daily_summaries')*14,1) AS c_W, round(c_W*2+rnd(i,'cc11_weather8daily_summaries')*20,1) AS c_G FROM range(2736) t(i));
--? Rainfall at the airport last month
SELECT sum("PRCP") FROM daily_summaries WHERE "NAME" IN ('AIRPORT') AND "DATE">='2025-06-01'
--? Rainfall at the airport last month >> and in May?
SELECT sum("PRCP") FROM daily_summaries WHERE "NAME" IN ('AIRPORT') AND year("DATE")=2025 AND month("DATE")=5
--? average high in June 2025
SELECT avg("TMAX") FROM daily_summaries WHERE "DATE">='2025-06-01'
--? average high in June 2025 >> by station
SELECT avg("TMAX") FROM daily_summaries WHERE "DATE">='2025-06-01' GROUP BY "NAME"
--? Snowfall at Ridge in 2024
SELECT sum("SNOW") FROM daily_summaries WHERE "NAME" IN ('RIDGE') AND year("DATE")=2024
--? Snowfall at Ridge in 2024 >> and 2023
SELECT sum("SNOW") FROM daily_summaries WHERE "NAME" IN ('RIDGE') AND year("DATE")=2023
--? average wind speed by station
SELECT avg("AWND") FROM daily_summaries GROUP BY "NAME"
--? lowest temperature this year
SELECT min("TMIN") FROM daily_summaries WHERE year("DATE")=2025
--? Harbor days over 90 last year
SELECT count(*) FROM daily_summaries WHERE "NAME" IN ('HARBOR') AND year("DATE")=2024 AND "TMAX">90
--? total precipitation by station in 2024
SELECT sum("PRCP") FROM daily_summaries WHERE year("DATE")=2024 GROUP BY "NAME"
--? average low in January 2025
SELECT avg("TMIN") FROM daily_summaries WHERE year("DATE")=2025 AND month("DATE")=1
--? How hot did it get last year?
SELECT max("TMAX") FROM daily_summaries WHERE year("DATE")=2024
--? strongest gust on record
SELECT max("WSF5") FROM daily_summaries
--? How many nights below freezing at the airport in 2024?
SELECT count(*) FROM daily_summaries WHERE "NAME" IN ('AIRPORT') AND year("DATE")=2024 AND "TMIN"<32
--? Where is it windiest?
/*first*/ SELECT "NAME" FROM daily_summaries GROUP BY "NAME" ORDER BY avg("AWND") DESC
--? What share of days were dry at Harbor?
/*among*/ SELECT avg(CASE WHEN "PRCP"=0 THEN 1 ELSE 0 END) FROM daily_summaries WHERE "NAME" IN ('HARBOR')
--? percent of Ridge days with snow
/*among*/ SELECT avg(CASE WHEN "SNOW">0 THEN 1 ELSE 0 END) FROM daily_summaries WHERE "NAME" IN ('RIDGE')
--? What share of the airport's 2024 rain fell in July?
/*among*/ SELECT sum("PRCP") FILTER (WHERE month("DATE")=7)/sum("PRCP") FROM daily_summaries WHERE "NAME" IN ('AIRPORT') AND year("DATE")=2024
--? monthly rain at Harbor in 2024
SELECT sum("PRCP") FROM daily_summaries WHERE "NAME" IN ('HARBOR') AND year("DATE")=2024 GROUP BY date_trunc('month',"DATE")
--? Was 2024 warmer than 2023?
/*among*/ SELECT avg("TAVG") FROM daily_summaries WHERE year("DATE") IN (2023,2024) GROUP BY year("DATE")
/*among*/ SELECT avg("TMAX") FROM daily_summaries WHERE year("DATE") IN (2023,2024) GROUP BY year("DATE")
--? Airport vs Ridge snowfall
/*among*/ SELECT sum("SNOW") FROM daily_summaries WHERE "NAME" IN ('AIRPORT','RIDGE') GROUP BY "NAME"
--? wettest station
/*first*/ SELECT "NAME" FROM daily_summaries GROUP BY "NAME" ORDER BY sum("PRCP") DESC
/*first*/ SELECT "NAME" FROM daily_summaries GROUP BY "NAME" ORDER BY avg("PRCP") DESC
--? Which month of 2024 was hottest on average?
/*first*/ SELECT date_trunc('month',"DATE") FROM daily_summaries WHERE year("DATE")=2024 GROUP BY date_trunc('month',"DATE") ORDER BY avg("TAVG") DESC
/*first*/ SELECT month("DATE") FROM daily_summaries WHERE year("DATE")=2024 GROUP BY month("DATE") ORDER BY avg("TAVG") DESC
/*first*/ SELECT monthname("DATE") FROM daily_summaries WHERE year("DATE")=2024 GROUP BY monthname("DATE") ORDER BY avg("TAVG") DESC
/*first*/ SELECT strftime("DATE",'%Y-%m') FROM daily_summaries WHERE year("DATE")=2024 GROUP BY strftime("DATE",'%Y-%m') ORDER BY avg("TAVG") DESC
--? average humidity
--? hours of sunshine last month
