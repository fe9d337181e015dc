-- today: 2000-01-10
CREATE TABLE strikes AS SELECT * EXCLUDE(remarks) REPLACE(strptime("date",'%m/%d/%Y %H:%M:%S')::DATE AS "date") FROM rdataset('openintro/birds');
--? how many strikes in 1995
SELECT count(*) FROM strikes WHERE year(date)=1995
--? top 5 states for bird strikes
SELECT state,count(*) FROM strikes WHERE state IS NOT NULL GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? strikes by phase of flight
SELECT count(*) FROM strikes GROUP BY phase_of_flt
SELECT count(*) FROM strikes WHERE phase_of_flt IS NOT NULL GROUP BY phase_of_flt
--? Which airline reported the most strikes?
/*first*/ SELECT operator FROM strikes GROUP BY 1 ORDER BY count(*) DESC
--? average speed on approach
SELECT avg(speed) FROM strikes WHERE phase_of_flt='Approach'
--? highest altitude of any strike
/*among*/ SELECT max(height) FROM strikes
--? how many aborted take-offs
SELECT count(*) FROM strikes WHERE effect='Aborted Take-off'
--? gull strikes in New York
SELECT count(*) FROM strikes WHERE species='GULLS' AND state='NY'
SELECT count(*) FROM strikes WHERE species LIKE '%GULL%' AND state='NY'
--? aircraft type hit most often
/*first*/ SELECT atype FROM strikes GROUP BY 1 ORDER BY count(*) DESC
--? how many different species
SELECT count(DISTINCT species) FROM strikes
--? US Airways strikes at night
SELECT count(*) FROM strikes WHERE operator='US AIRWAYS' AND time_of_day='Night'
--? number of strikes on 4 engine planes
SELECT count(*) FROM strikes WHERE num_engs=4
--? average height by time of day
SELECT avg(height) FROM strikes GROUP BY time_of_day
SELECT avg(height) FROM strikes WHERE time_of_day IS NOT NULL GROUP BY time_of_day
--? engine shut downs in California
SELECT count(*) FROM strikes WHERE effect='Engine Shut Down' AND state='CA'
--? strikes per year trend
SELECT count(*) FROM strikes GROUP BY year(date)
--? what percent led to a precautionary landing
/*among*/ SELECT count(*) FILTER(effect='Precautionary Landing')/count(*) FROM strikes
--? dawn vs dusk
/*among*/ SELECT count(*) FROM strikes WHERE time_of_day IN('Dawn','Dusk') GROUP BY time_of_day
--? how much did strikes increase between 1991 and 1997
/*among*/ SELECT count(*) FILTER(year(date)=1997)-count(*) FILTER(year(date)=1991) FROM strikes
/*among*/ SELECT count(*) FILTER(year(date)=1997)/count(*) FILTER(year(date)=1991)-1 FROM strikes
--? share of Florida strikes that were in overcast conditions
/*among*/ SELECT count(*) FILTER(sky='Overcast')/count(*) FROM strikes WHERE state='FL'
/*among*/ SELECT avg((sky='Overcast')::INT) FROM strikes WHERE state='FL'
--? compare average speed for the MD-80 and B-737-300
/*among*/ SELECT avg(speed) FROM strikes WHERE atype IN('MD-80','B-737-300') GROUP BY atype
--? are height and speed related
/*among*/ SELECT corr(height,speed) FROM strikes
--? which month of the year is worst for strikes
/*first*/ SELECT monthname(date) FROM strikes GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT month(date) FROM strikes GROUP BY 1 ORDER BY count(*) DESC
--? how many operators have at least 100 strikes
SELECT count(*) FROM (SELECT 1 FROM strikes GROUP BY operator HAVING count(*)>=100)
SELECT count(*) FROM (SELECT 1 FROM strikes WHERE operator<>'UNKNOWN' GROUP BY operator HAVING count(*)>=100)
--? number of strikes between 1000 and 5000 feet
SELECT count(*) FROM strikes WHERE height BETWEEN 1000 AND 5000
--? how many strikes in Texas >> by year
SELECT count(*) FROM strikes WHERE state='TX' GROUP BY year(date)
--? average height during climb >> descent?
SELECT avg(height) FROM strikes WHERE phase_of_flt='Descent'
--? how many strikes did American Airlines have >> just 1996
SELECT count(*) FROM strikes WHERE operator='AMERICAN AIRLINES' AND year(date)=1996
--? total repair cost
--? which airport has the most strikes
--? how many passengers were injured
