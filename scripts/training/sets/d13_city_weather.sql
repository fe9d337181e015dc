-- today: 2018-01-09
-- offers: false
CREATE TABLE weather AS FROM rdataset('mosaicData/Weather') WHERE city<>'Auckland';
--? average temperature by city
SELECT avg(avg_temp) FROM weather GROUP BY city
--? high in chicago on july 4 2017
SELECT high_temp FROM weather WHERE city='Chicago' AND year=2017 AND month=7 AND day=4
--? lowest temp recorded in Beijing
SELECT min(low_temp) FROM weather WHERE city='Beijing'
--? how many days was the high above 95 in Mumbai
SELECT count(*) FROM weather WHERE city='Mumbai' AND high_temp>95
--? avg humidity in san diego last month
SELECT avg(avg_humidity) FROM weather WHERE city='San Diego' AND year=2017 AND month=12
--? max wind speed for each city
SELECT max(high_wind) FROM weather GROUP BY city
--? average visibility in Beijing in 2016
SELECT avg(avg_vis) FROM weather WHERE city='Beijing' AND year=2016
--? which cities are covered
SELECT DISTINCT city FROM weather
--? windiest city
/*first*/ SELECT city FROM weather GROUP BY 1 ORDER BY avg(avg_wind) DESC
--? how many days did it snow in Chicago last year
SELECT count(*) FROM weather WHERE city='Chicago' AND year=2017 AND events LIKE '%Snow%'
--? where is it muggiest
/*first*/ SELECT city FROM weather GROUP BY 1 ORDER BY avg(avg_humidity) DESC
/*first*/ SELECT city FROM weather GROUP BY 1 ORDER BY avg(avg_dewpt) DESC
--? how hot did it ever get in San Diego
SELECT max(high_temp) FROM weather WHERE city='San Diego'
--? on how many days did Beijing dip below freezing
SELECT count(*) FROM weather WHERE city='Beijing' AND low_temp<32
--? how chilly are chicago nights in january on average
SELECT avg(low_temp) FROM weather WHERE city='Chicago' AND month=1
--? what percent of days does it rain in Mumbai
/*among*/ SELECT avg((coalesce(events,'') LIKE '%Rain%')::INT) FROM weather WHERE city='Mumbai'
/*among*/ SELECT avg((coalesce(try_cast(precip AS DOUBLE),0)>0)::INT) FROM weather WHERE city='Mumbai'
--? share of days with a high of 80 or more, per city
/*among*/ SELECT avg((high_temp>=80)::INT) FROM weather GROUP BY city
--? how often is San Diego foggy, as a share of days
/*among*/ SELECT avg((coalesce(events,'') LIKE '%Fog%')::INT) FROM weather WHERE city='San Diego'
--? what fraction of Chicago days never got above 32
/*among*/ SELECT avg((high_temp<=32)::INT) FROM weather WHERE city='Chicago'
--? is Beijing colder than Chicago in February
/*among*/ SELECT avg(avg_temp) FROM weather WHERE city IN ('Beijing','Chicago') AND month=2 GROUP BY city
--? was 2017 warmer than 2016 in Mumbai
/*among*/ SELECT avg(avg_temp) FROM weather WHERE city='Mumbai' GROUP BY year
--? days with thunderstorms, chicago vs mumbai
/*among*/ SELECT count(*) FROM weather WHERE city IN ('Chicago','Mumbai') AND events LIKE '%Thunderstorm%' GROUP BY city
--? which city has the biggest gap between daily high and low
/*first*/ SELECT city FROM weather GROUP BY 1 ORDER BY avg(high_temp-low_temp) DESC
--? hottest month in Beijing
/*first*/ SELECT month FROM weather WHERE city='Beijing' GROUP BY 1 ORDER BY avg(avg_temp) DESC
/*first*/ SELECT monthname(date::DATE) FROM weather WHERE city='Beijing' GROUP BY 1 ORDER BY avg(avg_temp) DESC
--? the two coolest cities on average
SELECT city FROM weather GROUP BY 1 ORDER BY avg(avg_temp) LIMIT 2
--? average high month by month for San Diego in 2017
SELECT avg(high_temp) FROM weather WHERE city='San Diego' AND year=2017 GROUP BY month
--? average dew point in Mumbai in August >> and in January
SELECT avg(avg_dewpt) FROM weather WHERE city='Mumbai' AND month=1
--? record high by city >> record low?
SELECT min(low_temp) FROM weather GROUP BY city
--? how many days had a high over 90 >> per city, 2016 only
SELECT count(*) FROM weather WHERE high_temp>90 AND year=2016 GROUP BY city
SELECT count_if(high_temp>90) FROM weather WHERE year=2016 GROUP BY city
--? which city gets the most hours of sunshine
--? average air quality index in Beijing
