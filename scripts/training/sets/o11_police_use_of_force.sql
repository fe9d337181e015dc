-- today: 2021-09-07
CREATE TABLE use_of_force AS FROM rdataset('openintro/mn_police_use_of_force');
--? use of force incidents by year
SELECT count(*) FROM use_of_force WHERE true GROUP BY year(strptime(response_datetime,'%Y/%m/%d %H:%M:%S'))
--? how many times was a taser used
SELECT count(*) FROM use_of_force WHERE force_type='Taser'
--? most common type of force
/*first*/ SELECT force_type FROM use_of_force WHERE true GROUP BY 1 ORDER BY count(*) DESC
--? top 5 neighborhoods
SELECT neighborhood FROM use_of_force WHERE true GROUP BY 1 ORDER BY count(*) DESC LIMIT 5
--? breakdown by race
SELECT count(*) FROM use_of_force WHERE true GROUP BY race
SELECT count(*) FROM use_of_force WHERE race IS NOT NULL GROUP BY race
--? average age of subjects
SELECT avg(age) FROM use_of_force WHERE true
SELECT avg(age) FROM use_of_force WHERE age>0
--? incidents in precinct 4 in 2020
SELECT count(*) FROM use_of_force WHERE precinct=4 AND year(strptime(response_datetime,'%Y/%m/%d %H:%M:%S'))=2020
--? how many involved women
SELECT count(*) FROM use_of_force WHERE sex='Female'
--? which precinct used chemical irritants the most
/*first*/ SELECT precinct FROM use_of_force WHERE force_type='Chemical Irritant' GROUP BY 1 ORDER BY count(*) DESC
--? How many subjects were injured in 2017?
SELECT count(*) FROM use_of_force WHERE subject_injury='Yes' AND year(strptime(response_datetime,'%Y/%m/%d %H:%M:%S'))=2017
--? k9 bites by precinct
SELECT count(*) FROM use_of_force WHERE force_type='Police K9 Bite' GROUP BY precinct
--? age of the oldest person tasered
SELECT max(age) FROM use_of_force WHERE force_type='Taser'
/*first*/ SELECT age FROM use_of_force WHERE force_type='Taser' ORDER BY age DESC
--? number of cases with subjects under 18
SELECT count(*) FROM use_of_force WHERE age<18
SELECT count(*) FROM use_of_force WHERE age<18 AND age>0
--? what problem most often leads to force
/*first*/ SELECT problem FROM use_of_force WHERE true GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT trim(problem) FROM use_of_force WHERE true GROUP BY 1 ORDER BY count(*) DESC
--? what share started with a 911 call
/*among*/ SELECT avg((is_911_call='Yes')::INT) FROM use_of_force WHERE true
--? percent of subjects who were Black
/*among*/ SELECT count(*) FILTER(race='Black')/count(*) FROM use_of_force WHERE true
/*among*/ SELECT count(*) FILTER(race='Black')/count(race) FROM use_of_force WHERE true
--? 2019 vs 2020 incidents
/*among*/ SELECT count(*) FROM use_of_force WHERE year(strptime(response_datetime,'%Y/%m/%d %H:%M:%S')) IN (2019,2020) GROUP BY year(strptime(response_datetime,'%Y/%m/%d %H:%M:%S'))
--? monthly trend in 2021
SELECT count(*) FROM use_of_force WHERE year(strptime(response_datetime,'%Y/%m/%d %H:%M:%S'))=2021 GROUP BY month(strptime(response_datetime,'%Y/%m/%d %H:%M:%S'))
--? taser share of incidents by precinct
SELECT avg((force_type='Taser')::INT) FROM use_of_force WHERE true GROUP BY precinct
--? injury rate for men vs women
/*among*/ SELECT avg((subject_injury='Yes')::INT) FROM use_of_force WHERE sex IS NOT NULL GROUP BY sex
/*among*/ SELECT count(*) FILTER(subject_injury='Yes')/count(*) FROM use_of_force WHERE sex IS NOT NULL GROUP BY sex
--? what hour of the day has the most incidents
/*first*/ SELECT hour(strptime(response_datetime,'%Y/%m/%d %H:%M:%S')) FROM use_of_force WHERE true GROUP BY 1 ORDER BY count(*) DESC
--? incidents by day of week
SELECT count(*) FROM use_of_force WHERE true GROUP BY isodow(strptime(response_datetime,'%Y/%m/%d %H:%M:%S'))
--? neighborhoods with more than 300 incidents
SELECT neighborhood FROM use_of_force WHERE true GROUP BY 1 HAVING count(*)>300
--? how many happened between midnight and 4am
SELECT count(*) FROM use_of_force WHERE hour(strptime(response_datetime,'%Y/%m/%d %H:%M:%S'))<4
--? how many times was a taser used >> in 2018
SELECT count(*) FROM use_of_force WHERE force_type='Taser' AND year(strptime(response_datetime,'%Y/%m/%d %H:%M:%S'))=2018
--? average age of subjects >> by sex
SELECT avg(age) FROM use_of_force WHERE true GROUP BY sex
SELECT avg(age) FROM use_of_force WHERE sex IS NOT NULL GROUP BY sex
--? incidents in precinct 4 in 2020 >> what about precinct 1
SELECT count(*) FROM use_of_force WHERE precinct=1 AND year(strptime(response_datetime,'%Y/%m/%d %H:%M:%S'))=2020
--? which officer used force most often
--? how many incidents had body camera footage
--? average response time by precinct
