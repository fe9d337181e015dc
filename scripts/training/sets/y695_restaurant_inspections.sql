-- today: 2019-12-31
-- weight: 3
CREATE TABLE restaurant_inspections AS FROM rdataset('causaldata/restaurant_inspections') WHERE Year>=2015;
--? How many inspections did we do last year?
SELECT count(*) FROM restaurant_inspections WHERE Year=2018
--? Average score this year
SELECT avg(inspection_score) FROM restaurant_inspections WHERE Year=2019
--? How many different businesses have we inspected?
SELECT count(DISTINCT business_name) FROM restaurant_inspections
--? inspections per year
SELECT count(*) FROM restaurant_inspections GROUP BY Year
--? Average score for Peking Wok
SELECT avg(inspection_score) FROM restaurant_inspections WHERE business_name='PEKING WOK'
--? How many weekend inspections in 2017?
SELECT count(*) FROM restaurant_inspections WHERE Weekend AND Year=2017
--? how many inspections scored below 80
SELECT count(*) FROM restaurant_inspections WHERE inspection_score<80
--? lowest score in 2016
SELECT min(inspection_score) FROM restaurant_inspections WHERE Year=2016
--? Which place do we visit most?
/*first*/ SELECT business_name FROM restaurant_inspections GROUP BY 1 ORDER BY count(*) DESC
--? How many visits got full marks?
SELECT count(*) FROM restaurant_inspections WHERE inspection_score=100
--? What's the biggest chain?
/*first*/ SELECT business_name FROM restaurant_inspections ORDER BY NumberofLocations DESC
--? when were we busiest?
/*first*/ SELECT Year FROM restaurant_inspections GROUP BY 1 ORDER BY count(*) DESC
--? What share of inspections happen on weekends?
/*among*/ SELECT avg((Weekend)::INT) FROM restaurant_inspections
--? percent of inspections scoring 90 or more in 2018
/*among*/ SELECT avg((inspection_score>=90)::INT) FROM restaurant_inspections WHERE Year=2018
--? What share of all our inspections were done in 2016?
/*among*/ SELECT avg((Year=2016)::INT) FROM restaurant_inspections
--? Average score by year
SELECT avg(inspection_score) FROM restaurant_inspections GROUP BY Year
--? Are weekend scores higher than weekday ones?
/*among*/ SELECT (SELECT avg(inspection_score) FROM restaurant_inspections WHERE Weekend), (SELECT avg(inspection_score) FROM restaurant_inspections WHERE NOT Weekend)
/*among*/ SELECT (SELECT avg(inspection_score) FROM restaurant_inspections WHERE Weekend)-(SELECT avg(inspection_score) FROM restaurant_inspections WHERE NOT Weekend)
--? How did the number of inspections change from 2017 to 2018?
/*among*/ SELECT (SELECT count(*) FROM restaurant_inspections WHERE Year=2018), (SELECT count(*) FROM restaurant_inspections WHERE Year=2017)
/*among*/ SELECT (SELECT count(*) FROM restaurant_inspections WHERE Year=2018)-(SELECT count(*) FROM restaurant_inspections WHERE Year=2017)
/*among*/ SELECT (SELECT count(*) FROM restaurant_inspections WHERE Year=2018)/(SELECT count(*) FROM restaurant_inspections WHERE Year=2017)-1
--? Which restaurant has the worst average score?
/*first*/ SELECT business_name FROM restaurant_inspections GROUP BY 1 ORDER BY avg(inspection_score)
--? Top 3 years by average score
SELECT Year FROM restaurant_inspections GROUP BY 1 ORDER BY avg(inspection_score) DESC LIMIT 3
--? How many inspections did we do last year? >> and 2015?
SELECT count(*) FROM restaurant_inspections WHERE Year=2015
--? Average score for Peking Wok >> by year
SELECT avg(inspection_score) FROM restaurant_inspections WHERE business_name='PEKING WOK' GROUP BY Year
--? how many inspections scored below 80 >> just 2017
SELECT count(*) FROM restaurant_inspections WHERE inspection_score<80 AND Year=2017
--? Which inspector gives the lowest scores?
--? How many inspections did we do in March?
