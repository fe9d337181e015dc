-- today: 2021-09-06
CREATE TABLE use_of_force AS SELECT strptime(response_datetime,'%Y/%m/%d %H:%M:%S') AS response_datetime,trim(problem) AS problem,is_911_call,trim(primary_offense) AS primary_offense,subject_injury,force_type,force_type_action,race,sex,age::INT AS age,trim(type_resistance) AS type_resistance,precinct,neighborhood FROM rdataset('openintro/mn_police_use_of_force');
CREATE VIEW _s AS SELECT *,response_datetime AS t,year(response_datetime) AS y FROM use_of_force;
--? how many incidents in 2019
SELECT count(*) FROM _s WHERE y=2019
--? breakdown by force type
SELECT count(*) FROM _s GROUP BY force_type
--? top 5 neighborhoods
SELECT neighborhood,count(*) FROM _s GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? taser uses last year
SELECT count(*) FROM _s WHERE y=2020 AND force_type='Taser'
--? average age of subjects
SELECT avg(age) FROM _s
SELECT avg(age) FROM _s WHERE age>0
--? which precinct uses force the most
/*first*/ SELECT precinct FROM _s GROUP BY 1 ORDER BY count(*) DESC
--? How many subjects were injured?
SELECT count(*) FROM _s WHERE subject_injury='Yes'
--? most common problem behind 911 calls
/*first*/ SELECT problem FROM _s WHERE is_911_call='Yes' GROUP BY 1 ORDER BY count(*) DESC
--? incidents by race in precinct 4
SELECT count(*) FROM _s WHERE precinct=4 GROUP BY race
SELECT count(*) FROM _s WHERE precinct=4 AND race IS NOT NULL GROUP BY race
--? number of dog bites
SELECT count(*) FROM _s WHERE force_type='Police K9 Bite'
--? when was a baton last used
SELECT max(t) FROM _s WHERE force_type='Baton'
--? how many cases involved women in Whittier
SELECT count(*) FROM _s WHERE sex='Female' AND neighborhood='Whittier'
--? chemical irritant count May 2020
SELECT count(*) FROM _s WHERE force_type='Chemical Irritant' AND y=2020 AND month(t)=5
--? how many subjects were under 18
SELECT count(*) FROM _s WHERE age<18
SELECT count(*) FROM _s WHERE age BETWEEN 1 AND 17
--? yearly trend in incidents
SELECT count(*) FROM _s GROUP BY y
--? what share started with a 911 call
/*among*/ SELECT avg((is_911_call='Yes')::INT) FROM _s
--? percent change in incidents from 2019 to 2020
/*among*/ SELECT count(*) FILTER(y=2020)/count(*) FILTER(y=2019)-1 FROM _s
--? men vs women
/*among*/ SELECT count(*) FROM _s WHERE sex IS NOT NULL GROUP BY sex
--? injury rate when a taser is used
/*among*/ SELECT count(*) FILTER(subject_injury='Yes')/count(*) FROM _s WHERE force_type='Taser'
/*among*/ SELECT count(*) FILTER(subject_injury='Yes')/count(subject_injury) FROM _s WHERE force_type='Taser'
--? average incidents per month in 2018
SELECT count(*)/12 FROM _s WHERE y=2018
--? what hour of day is force used most
/*first*/ SELECT hour(t) FROM _s GROUP BY 1 ORDER BY count(*) DESC
--? how many happened on a saturday or sunday
SELECT count(*) FROM _s WHERE isodow(t)>5
SELECT count(*) FROM _s WHERE isodow(t)>5 GROUP BY isodow(t)
--? neighborhoods with more than 400 incidents
SELECT neighborhood FROM _s GROUP BY 1 HAVING count(*)>400
--? how many records are missing race
SELECT count(*) FROM _s WHERE race IS NULL
--? incidents in Downtown West >> in 2017 only
SELECT count(*) FROM _s WHERE neighborhood='Downtown West' AND y=2017
--? how many times was bodily force used >> by year
SELECT count(*) FROM _s WHERE force_type='Bodily Force' GROUP BY y
--? average age in precinct 1 >> precinct 3?
SELECT avg(age) FROM _s WHERE precinct=3
SELECT avg(age) FROM _s WHERE precinct=3 AND age>0
--? which officer has the most incidents
--? incidents per 1000 residents by neighborhood
--? how many led to a complaint
