-- today: 2020-11-15
-- weight: 3
CREATE TABLE nyc_marathon AS SELECT * FROM rdataset('openintro/nyc_marathon');
--? Who won the women's race in 2017?
SELECT name FROM nyc_marathon WHERE year=2017 AND division='Women'
--? How many wins does Kenya have?
SELECT count(*) FROM nyc_marathon WHERE country='Kenya'
--? wins by country
SELECT count(*) FROM nyc_marathon WHERE country IS NOT NULL GROUP BY country
SELECT count(*) FROM nyc_marathon GROUP BY country
--? average winning time for men
SELECT avg(time_hrs) FROM nyc_marathon WHERE division='Men'
--? How many times did Grete Waitz win?
SELECT count(*) FROM nyc_marathon WHERE name='Grete Waitz'
--? last year's winners
SELECT name FROM nyc_marathon WHERE year=2019
--? men's winning time in 2011
SELECT time FROM nyc_marathon WHERE year=2011 AND division='Men'
SELECT time_hrs FROM nyc_marathon WHERE year=2011 AND division='Men'
--? Which years did Paula Radcliffe win?
SELECT year FROM nyc_marathon WHERE name='Paula Radcliffe'
--? What's the quickest a woman has ever run it?
/*among*/ SELECT min(time) FROM nyc_marathon WHERE division='Women'
/*among*/ SELECT min(time_hrs) FROM nyc_marathon WHERE division='Women'
--? how many different champions have we had
SELECT count(DISTINCT name) FROM nyc_marathon
--? Which year was the race called off?
SELECT DISTINCT year FROM nyc_marathon WHERE note LIKE 'Canceled%'
--? When did an American man last take the title?
/*among*/ SELECT max(year) FROM nyc_marathon WHERE division='Men' AND country='United States'
--? What share of men's races were won by Kenyans?
/*among*/ SELECT count(*) FILTER(WHERE country='Kenya')/count(name) FROM nyc_marathon WHERE division='Men'
/*among*/ SELECT count(*) FILTER(WHERE country='Kenya')/count(*) FROM nyc_marathon WHERE division='Men'
--? percent of wins by the US
/*among*/ SELECT count(*) FILTER(WHERE country='United States')/count(name) FROM nyc_marathon
/*among*/ SELECT count(*) FILTER(WHERE country='United States')/count(*) FROM nyc_marathon
--? What share of women's winning times were under 2.5 hours?
/*among*/ SELECT avg((time_hrs<2.5)::INT) FROM nyc_marathon WHERE division='Women'
/*among*/ SELECT count(*) FILTER(WHERE time_hrs<2.5)/count(*) FROM nyc_marathon WHERE division='Women'
--? Kenya vs Ethiopia wins since 2000
/*among*/ SELECT count(*) FROM nyc_marathon WHERE year>=2000 AND country IN ('Kenya','Ethiopia') GROUP BY country
--? Was the men's winner faster in 2018 than in 2019?
/*among*/ SELECT time FROM nyc_marathon WHERE division='Men' AND year IN (2018,2019)
/*among*/ SELECT time_hrs FROM nyc_marathon WHERE division='Men' AND year IN (2018,2019)
--? women's winning times by year since 2013
SELECT time FROM nyc_marathon WHERE division='Women' AND year>=2013
SELECT time_hrs FROM nyc_marathon WHERE division='Women' AND year>=2013
--? Who has won the most times?
/*first*/ SELECT name FROM nyc_marathon WHERE name IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? 3 fastest men's times
SELECT time FROM nyc_marathon WHERE division='Men' ORDER BY time_hrs LIMIT 3
SELECT time_hrs FROM nyc_marathon WHERE division='Men' ORDER BY time_hrs LIMIT 3
--? Who won the women's race in 2017? >> and the men's?
SELECT name FROM nyc_marathon WHERE year=2017 AND division='Men'
--? How many wins does Kenya have? >> split by men and women
SELECT count(*) FROM nyc_marathon WHERE country='Kenya' GROUP BY division
--? How many times did Grete Waitz win? >> what about Mary Keitany
SELECT count(*) FROM nyc_marathon WHERE name='Mary Keitany'
--? Who came second in 2015?
--? How many runners finished in 2019?
