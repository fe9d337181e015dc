-- today: 2020-09-01
-- offers: false
CREATE TABLE salaries AS FROM rdataset('openintro/blizzard_salary');
--? how many responses do we have?
SELECT count(*) FROM salaries
--? how many contractors
SELECT count(*) FROM salaries WHERE status='Contractor'
--? average raise
SELECT avg(percent_incr) FROM salaries
--? median yearly salary
SELECT median(current_salary) FROM salaries WHERE salary_type='year'
--? responses by salary type
SELECT count(*) FROM salaries GROUP BY salary_type
--? how many people in Austin?
SELECT count(*) FROM salaries WHERE location='Austin'
--? average annual salary in Irvine
SELECT avg(current_salary) FROM salaries WHERE salary_type='year' AND location='Irvine'
--? how many are rated Top?
SELECT count(*) FROM salaries WHERE performance_rating='Top'
--? how many make six figures?
SELECT count(*) FROM salaries WHERE current_salary>=100000
--? what do hourly people get on average?
SELECT avg(current_salary) FROM salaries WHERE salary_type='hour'
--? how many got no bump at all?
SELECT count(*) FROM salaries WHERE percent_incr=0
--? how many didn't say what they earn?
SELECT count(*) FROM salaries WHERE current_salary IS NULL
--? how many have senior in their title
SELECT count(*) FROM salaries WHERE current_title ILIKE '%senior%'
--? how many are based in Ireland?
SELECT count(*) FROM salaries WHERE location='Cork'
--? what share are paid by the hour?
/*among*/ SELECT avg((salary_type='hour')::INT) FROM salaries
--? what % got more than a 5% raise?
/*among*/ SELECT avg((percent_incr>5)::INT) FROM salaries
/*among*/ SELECT count(*) FILTER (percent_incr>5)/count(*) FROM salaries
--? of those with a rating, what share are High or Top?
/*among*/ SELECT avg((performance_rating IN ('High','Top'))::INT) FROM salaries
--? percent of full timers in Irvine
/*among*/ SELECT count(*) FILTER (location='Irvine')/count(*) FROM salaries WHERE status<>'Contractor'
/*among*/ SELECT avg((location='Irvine')::INT) FROM salaries WHERE status<>'Contractor'
--? do Top performers get bigger raises than Successful?
/*among*/ SELECT avg(percent_incr) FROM salaries WHERE performance_rating IN ('Top','Successful') GROUP BY performance_rating
--? Irvine vs Austin hourly pay
/*among*/ SELECT avg(current_salary) FROM salaries WHERE salary_type='hour' AND location IN ('Irvine','Austin') GROUP BY location
--? raises for hourly vs salaried
/*among*/ SELECT avg(percent_incr) FROM salaries WHERE salary_type IN ('hour','year') GROUP BY salary_type
--? most common job?
/*first*/ SELECT current_title FROM salaries GROUP BY 1 ORDER BY count(*) DESC
--? what's the title of the highest paid person?
/*first*/ SELECT current_title FROM salaries ORDER BY current_salary DESC
--? top 3 offices by headcount
SELECT location FROM salaries GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? yearly salaries: how many under 50k, 50k to under 100k, and 100k plus?
SELECT count(*) FROM salaries WHERE salary_type='year' AND current_salary IS NOT NULL GROUP BY least(floor(current_salary/50000),2)
--? average raise in Austin >> Cork?
SELECT avg(percent_incr) FROM salaries WHERE location='Cork'
--? how many are rated High? >> their average raise?
SELECT avg(percent_incr) FROM salaries WHERE performance_rating='High'
--? highest hourly rate >> and the lowest
SELECT min(current_salary) FROM salaries WHERE salary_type='hour'
--? is there a gender pay gap?
--? how many days of leave do contractors get?
