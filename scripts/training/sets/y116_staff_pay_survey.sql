-- today: 2021-06-30
-- weight: 3
CREATE TABLE blizzard_salary AS SELECT * FROM rdataset('openintro/blizzard_salary');
--? How many responses did we get?
SELECT count(*) FROM blizzard_salary
--? average raise
SELECT avg(percent_incr) FROM blizzard_salary
--? responses by office
SELECT count(*) FROM blizzard_salary GROUP BY location
SELECT count(*) FROM blizzard_salary WHERE location IS NOT NULL GROUP BY location
SELECT count(*) FROM blizzard_salary GROUP BY lower(location)
--? Average annual salary in Irvine
SELECT avg(current_salary) FROM blizzard_salary WHERE location='Irvine' AND salary_type='year'
--? how many contractors responded
SELECT count(*) FROM blizzard_salary WHERE status='Contractor'
--? average increase by performance rating
SELECT avg(percent_incr) FROM blizzard_salary GROUP BY performance_rating
SELECT avg(percent_incr) FROM blizzard_salary WHERE performance_rating IS NOT NULL GROUP BY performance_rating
--? How many responses came in August 2020?
SELECT count(*) FROM blizzard_salary WHERE timestamp LIKE '8/%/20 %'
--? how many of us make six figures
SELECT count(*) FROM blizzard_salary WHERE current_salary>=100000
--? How many people got no bump at all?
SELECT count(*) FROM blizzard_salary WHERE percent_incr=0
SELECT count(*) FROM blizzard_salary WHERE coalesce(percent_incr,0)=0
--? what do the hourly folks make on average
SELECT avg(current_salary) FROM blizzard_salary WHERE salary_type='hour'
--? What's the biggest raise anyone got?
SELECT max(percent_incr) FROM blizzard_salary
/*first*/ SELECT percent_incr FROM blizzard_salary ORDER BY 1 DESC
--? how many of our people in Ireland filled it in
SELECT count(*) FROM blizzard_salary WHERE location='Cork'
--? What share of respondents are paid by the hour?
/*among*/ SELECT avg((salary_type='hour')::INT) FROM blizzard_salary
--? percent rated Top
/*among*/ SELECT avg((performance_rating='Top')::INT) FROM blizzard_salary
/*among*/ SELECT count(*) FILTER(performance_rating='Top')/count(*) FROM blizzard_salary
--? what proportion got a raise of more than 5%
/*among*/ SELECT avg((percent_incr>5)::INT) FROM blizzard_salary
/*among*/ SELECT count(*) FILTER(percent_incr>5)/count(*) FROM blizzard_salary
--? Irvine vs Austin average yearly pay
/*among*/ SELECT avg(current_salary) FROM blizzard_salary WHERE salary_type='year' AND location IN ('Irvine','Austin') GROUP BY location
--? Do people rated High get bigger raises than those rated Successful?
/*among*/ SELECT avg(percent_incr) FROM blizzard_salary WHERE performance_rating IN ('High','Successful') GROUP BY performance_rating
--? responses per month
SELECT count(*) FROM blizzard_salary GROUP BY date_trunc('month',strptime(timestamp,'%m/%d/%y %H:%M'))
--? Which job has the single highest salary?
/*first*/ SELECT current_title FROM blizzard_salary ORDER BY current_salary DESC
--? most common job title
/*first*/ SELECT current_title FROM blizzard_salary WHERE current_title IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? average raise >> only in Austin
SELECT avg(percent_incr) FROM blizzard_salary WHERE location='Austin'
--? Average annual salary in Irvine >> and the median?
SELECT median(current_salary) FROM blizzard_salary WHERE location='Irvine' AND salary_type='year'
--? how many contractors responded >> what about full-timers
SELECT count(*) FROM blizzard_salary WHERE status='Full Time Employee'
--? What's our gender pay gap?
--? average bonus in Irvine
