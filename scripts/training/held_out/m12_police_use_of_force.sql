-- today: 2021-09-06
CREATE TABLE use_of_force AS SELECT * REPLACE(strptime(response_datetime,'%Y/%m/%d %H:%M:%S') AS response_datetime, trim(problem) AS problem, trim(primary_offense) AS primary_offense, trim(type_resistance) AS type_resistance) FROM rdataset('openintro/mn_police_use_of_force');
--? incidents in 2020
SELECT count(*) FROM use_of_force WHERE year(response_datetime)=2020
--? breakdown by force type
SELECT count(*) FROM use_of_force GROUP BY force_type
--? top 5 neighborhoods
SELECT neighborhood,count(*) FROM use_of_force GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? How many times was a taser used?
SELECT count(*) FROM use_of_force WHERE force_type='Taser'
--? average age of subjects
SELECT avg(age) FROM use_of_force
SELECT avg(age) FROM use_of_force WHERE age>0
--? which precinct has the most incidents
/*first*/ SELECT precinct FROM use_of_force GROUP BY 1 ORDER BY count(*) DESC
--? how many subjects were injured in 2017
SELECT count(*) FROM use_of_force WHERE subject_injury='Yes' AND year(response_datetime)=2017
--? count by race in precinct 4
SELECT count(*) FROM use_of_force WHERE precinct=4 GROUP BY race
SELECT count(*) FROM use_of_force WHERE precinct=4 AND race IS NOT NULL GROUP BY race
--? most common problem on 911 calls
/*first*/ SELECT problem FROM use_of_force WHERE is_911_call='Yes' GROUP BY 1 ORDER BY count(*) DESC
--? k9 bites by year
SELECT count(*) FROM use_of_force WHERE force_type='Police K9 Bite' GROUP BY year(response_datetime)
--? incidents involving women in Whittier
SELECT count(*) FROM use_of_force WHERE sex='Female' AND neighborhood='Whittier'
--? how many subjects were under 18
SELECT count(*) FROM use_of_force WHERE age<18
SELECT count(*) FROM use_of_force WHERE age<18 AND age>0
--? how many fled on foot
SELECT count(*) FROM use_of_force WHERE type_resistance='Fled on Foot'
--? number of incidents last month
SELECT count(*) FROM use_of_force WHERE response_datetime>='2021-08-01'
--? what share came from a 911 call
/*among*/ SELECT avg((is_911_call='Yes')::INT) FROM use_of_force
--? yearly trend
SELECT count(*) FROM use_of_force GROUP BY year(response_datetime)
--? precinct 3 vs precinct 5
/*among*/ SELECT count(*) FROM use_of_force WHERE precinct IN(3,5) GROUP BY precinct
--? percent change in incidents from 2016 to 2019
/*among*/ SELECT count(*) FILTER(year(response_datetime)=2019)/count(*) FILTER(year(response_datetime)=2016)-1 FROM use_of_force
--? percentage of incidents that used chemical irritant, by precinct
SELECT avg((force_type='Chemical Irritant')::INT) FROM use_of_force GROUP BY precinct
--? Downtown West share of all incidents
/*among*/ SELECT count(*) FILTER(neighborhood='Downtown West')/count(*) FROM use_of_force
/*among*/ SELECT avg((neighborhood='Downtown West')::INT) FROM use_of_force
--? what hour of the day has the most incidents
/*first*/ SELECT hour(response_datetime) FROM use_of_force GROUP BY 1 ORDER BY count(*) DESC
--? taser use by day of the week
SELECT count(*) FROM use_of_force WHERE force_type='Taser' GROUP BY isodow(response_datetime)
--? neighborhoods with more than 400 incidents
SELECT neighborhood FROM use_of_force GROUP BY 1 HAVING count(*)>400
--? how many incidents between midnight and 4am
SELECT count(*) FROM use_of_force WHERE hour(response_datetime)<4
--? how many incidents in Loring Park >> in 2018?
SELECT count(*) FROM use_of_force WHERE neighborhood='Loring Park' AND year(response_datetime)=2018
--? incidents by precinct >> only bodily force
SELECT count(*) FROM use_of_force WHERE force_type='Bodily Force' GROUP BY precinct
--? average age of male subjects >> and female
SELECT avg(age) FROM use_of_force WHERE sex='Female'
--? which officer used force most often
--? incidents per 1,000 residents by neighborhood
--? how many incidents had body camera footage
