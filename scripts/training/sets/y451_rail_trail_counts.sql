-- today: 2005-11-20
-- weight: 3
CREATE TABLE trail_counts AS SELECT * FROM rdataset('mosaicData/RailTrail');
--? What's the average daily volume?
SELECT avg(volume) FROM trail_counts
--? Total volume on weekends
SELECT sum(volume) FROM trail_counts WHERE dayType='weekend'
--? How many days had volume over 500?
SELECT count(*) FROM trail_counts WHERE volume>500
--? average high temperature in summer
SELECT avg(hightemp) FROM trail_counts WHERE summer=1
--? Average volume by day type
SELECT avg(volume) FROM trail_counts GROUP BY dayType
--? total precipitation in spring
SELECT sum(precip) FROM trail_counts WHERE spring=1
--? Average volume when the high is above 80
SELECT avg(volume) FROM trail_counts WHERE hightemp>80
--? How many people used the trail altogether?
SELECT sum(volume) FROM trail_counts
--? How many days did it rain?
SELECT count(*) FROM trail_counts WHERE precip>0
--? How many users did we get on our busiest day?
SELECT max(volume) FROM trail_counts
--? How many days dropped below freezing?
SELECT count(*) FROM trail_counts WHERE lowtemp<32
--? What's a normal day's footfall in autumn?
SELECT avg(volume) FROM trail_counts WHERE fall=1
SELECT median(volume) FROM trail_counts WHERE fall=1
--? What share of volume comes on weekends?
/*among*/ SELECT sum(volume) FILTER(dayType='weekend')/sum(volume) FROM trail_counts
--? Percent of days with no precipitation
/*among*/ SELECT avg((precip=0)::INT) FROM trail_counts
--? What share of the days were in spring?
/*among*/ SELECT avg(spring) FROM trail_counts
--? Is the trail busier on weekends than weekdays?
/*among*/ SELECT avg(volume) FROM trail_counts GROUP BY dayType
--? Average volume, spring vs summer
/*among*/ SELECT avg(volume) FROM trail_counts WHERE fall=0 GROUP BY summer
--? Is volume lower on rainy days than dry days?
/*among*/ SELECT avg(volume) FROM trail_counts GROUP BY precip>0
--? Top 5 daily volumes
SELECT volume FROM trail_counts ORDER BY volume DESC LIMIT 5
--? Which day type has the highest average cloud cover?
/*first*/ SELECT dayType FROM trail_counts GROUP BY 1 ORDER BY avg(cloudcover) DESC
--? What's the average daily volume? >> summer only
SELECT avg(volume) FROM trail_counts WHERE summer=1
--? Total volume on weekends >> and weekdays?
SELECT sum(volume) FROM trail_counts WHERE dayType='weekday'
--? How many days had volume over 500? >> by day type
SELECT count(*) FROM trail_counts WHERE volume>500 GROUP BY dayType
--? What time of day is the trail busiest?
--? Average volume in July
