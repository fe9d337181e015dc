-- today: 2018-01-03
-- weight: 3
CREATE TABLE Weather AS FROM rdataset('mosaicData/Weather');
--? Average temperature in Chicago last month
SELECT avg(avg_temp) FROM Weather WHERE city='Chicago' AND year=2017 AND month=12
--? average humidity by city
SELECT avg(avg_humidity) FROM Weather GROUP BY city
--? What was the high in Beijing on 4 July 2017?
SELECT high_temp FROM Weather WHERE city='Beijing' AND date='2017-07-04'
--? How many days did it snow in Chicago in 2016?
SELECT count(*) FROM Weather WHERE city='Chicago' AND year=2016 AND events LIKE '%Snow%'
--? lowest temperature in Auckland
SELECT min(low_temp) FROM Weather WHERE city='Auckland'
--? How many days did Mumbai get above 95?
SELECT count(*) FROM Weather WHERE city='Mumbai' AND high_temp>95
--? total precipitation San Diego 2017
SELECT sum(try_cast(precip AS DOUBLE)) FROM Weather WHERE city='San Diego' AND year=2017
--? Where is it muggiest?
/*first*/ SELECT city FROM Weather GROUP BY 1 ORDER BY avg(avg_dewpt) DESC
/*first*/ SELECT city FROM Weather GROUP BY 1 ORDER BY avg(avg_humidity) DESC
--? how many nights did Beijing drop below freezing last year?
SELECT count(*) FROM Weather WHERE city='Beijing' AND year=2017 AND low_temp<32
--? How hot did it ever get in San Diego?
SELECT max(high_temp) FROM Weather WHERE city='San Diego'
--? Is Chicago really the windy city? Which is breeziest?
/*first*/ SELECT city FROM Weather GROUP BY 1 ORDER BY avg(avg_wind) DESC
--? how many foggy days did Auckland have
SELECT count(*) FROM Weather WHERE city='Auckland' AND events LIKE '%Fog%'
--? What share of days does it rain in Mumbai?
/*among*/ SELECT count(*) FILTER(events LIKE '%Rain%')/count(*) FROM Weather WHERE city='Mumbai'
/*among*/ SELECT count(*) FILTER(try_cast(precip AS DOUBLE)>0)/count(*) FROM Weather WHERE city='Mumbai'
--? percent of San Diego days with a high of 80 or more
/*among*/ SELECT avg((high_temp>=80)::INT) FROM Weather WHERE city='San Diego'
--? What share of all thunderstorm days were in Chicago?
/*among*/ SELECT avg((city='Chicago')::INT) FROM Weather WHERE events LIKE '%Thunderstorm%'
--? Beijing average temperature month by month in 2017
SELECT avg(avg_temp) FROM Weather WHERE city='Beijing' AND year=2017 GROUP BY month
--? Was 2017 warmer than 2016 in Chicago?
/*among*/ SELECT avg(avg_temp) FILTER(year=2017),avg(avg_temp) FILTER(year=2016) FROM Weather WHERE city='Chicago'
--? visibility in Beijing vs Mumbai
/*among*/ SELECT avg(avg_vis) FILTER(city='Beijing'),avg(avg_vis) FILTER(city='Mumbai') FROM Weather
--? Which city is coldest on average?
/*first*/ SELECT city FROM Weather GROUP BY 1 ORDER BY avg(avg_temp)
--? Which day had the lowest temperature in Chicago?
/*first*/ SELECT date FROM Weather WHERE city='Chicago' ORDER BY low_temp
--? Average temperature in Chicago last month >> and Mumbai?
SELECT avg(avg_temp) FROM Weather WHERE city='Mumbai' AND year=2017 AND month=12
--? How many days did it snow in Chicago in 2016? >> what about 2017
SELECT count(*) FROM Weather WHERE city='Chicago' AND year=2017 AND events LIKE '%Snow%'
--? average humidity by city >> only for August 2017
SELECT avg(avg_humidity) FROM Weather WHERE year=2017 AND month=8 GROUP BY city
--? How many hours of sunshine did San Diego get?
--? average temperature in London
