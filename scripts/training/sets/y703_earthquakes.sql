-- today: 2000-01-15
-- weight: 3
CREATE TABLE earthquakes AS FROM rdataset('openintro/earthquakes');
--? How many earthquakes are on record?
SELECT count(*) FROM earthquakes
--? Total deaths in Turkey
SELECT sum(deaths) FROM earthquakes WHERE region='Turkey'
--? Average magnitude
SELECT avg(richter) FROM earthquakes
--? How many quakes were there last year?
SELECT count(*) FROM earthquakes WHERE year=1999
--? earthquakes by month
SELECT count(*) FROM earthquakes GROUP BY month
SELECT count(*) FROM earthquakes GROUP BY year, month
--? How many were magnitude 8 or higher?
SELECT count(*) FROM earthquakes WHERE richter>=8
--? deaths in 1976
SELECT sum(deaths) FROM earthquakes WHERE year=1976
--? What year was the Kobe earthquake?
SELECT year FROM earthquakes WHERE area='Kobe'
--? Where was the strongest quake?
/*first*/ SELECT region FROM earthquakes ORDER BY richter DESC
/*first*/ SELECT area FROM earthquakes ORDER BY richter DESC
--? How many people were killed in the 1990s?
SELECT sum(deaths) FROM earthquakes WHERE year>=1990
--? Which country gets hit most often?
/*first*/ SELECT region FROM earthquakes GROUP BY 1 ORDER BY count(*) DESC
--? how big was the Alaska one?
SELECT richter FROM earthquakes WHERE area='Alaska'
SELECT richter FROM earthquakes WHERE area='Alaska' AND year=1964
--? What share of all deaths were in Japan?
/*among*/ SELECT (SELECT sum(deaths) FROM earthquakes WHERE region='Japan')/(SELECT sum(deaths) FROM earthquakes)
--? Percent of earthquakes above 7 on the Richter scale
/*among*/ SELECT avg((richter>7)::INT) FROM earthquakes
--? deaths per earthquake in Iran
/*among*/ SELECT avg(deaths) FROM earthquakes WHERE region='Iran'
/*among*/ SELECT sum(deaths)/count(*) FROM earthquakes WHERE region='Iran'
--? Iran vs Turkey death toll
/*among*/ SELECT (SELECT sum(deaths) FROM earthquakes WHERE region='Iran'), (SELECT sum(deaths) FROM earthquakes WHERE region='Turkey')
/*among*/ SELECT (SELECT sum(deaths) FROM earthquakes WHERE region='Iran')-(SELECT sum(deaths) FROM earthquakes WHERE region='Turkey')
--? Deaths by year since 1990
SELECT sum(deaths) FROM earthquakes WHERE year>=1990 GROUP BY year
--? Were Japan's quakes stronger than Italy's on average?
/*among*/ SELECT (SELECT avg(richter) FROM earthquakes WHERE region='Japan'), (SELECT avg(richter) FROM earthquakes WHERE region='Italy')
/*among*/ SELECT (SELECT avg(richter) FROM earthquakes WHERE region='Japan')-(SELECT avg(richter) FROM earthquakes WHERE region='Italy')
--? Top 3 countries by deaths
SELECT region FROM earthquakes GROUP BY 1 ORDER BY sum(deaths) DESC LIMIT 3
--? Which year was the deadliest?
/*first*/ SELECT year FROM earthquakes GROUP BY 1 ORDER BY sum(deaths) DESC
--? Total deaths in Turkey >> and Italy?
SELECT sum(deaths) FROM earthquakes WHERE region='Italy'
--? Average magnitude >> only in Chile
SELECT avg(richter) FROM earthquakes WHERE region='Chile'
--? How many quakes were there last year? >> how many died in them?
SELECT sum(deaths) FROM earthquakes WHERE year=1999
--? How many people were injured in Kobe?
--? What was the average depth of the quakes?
