-- today: 2018-06-01
-- offers: false
CREATE TABLE results AS SELECT * REPLACE (date::DATE AS date) FROM rdataset('openintro/get_it_dunn_run');
--? how many runners this year
SELECT count(*) FROM results WHERE year(date)=2018
--? finishers by race
SELECT count(*) FROM results GROUP BY race
--? average 5k time
SELECT avg(run_time_minutes) FROM results WHERE race='5k'
--? average age in the half marathon
SELECT avg(age) FROM results WHERE race='half-marathon'
--? how many came from Eau Claire
SELECT count(*) FROM results WHERE lower(city)='eau claire'
SELECT count(*) FROM results WHERE city='Eau Claire'
--? runners by sex in 2017
SELECT count(*) FROM results WHERE year(date)=2017 GROUP BY sex
--? what date was last year's race
SELECT DISTINCT date FROM results WHERE year(date)=2017
--? median half marathon time this year
SELECT median(run_time_minutes) FROM results WHERE race='half-marathon' AND year(date)=2018
--? how many kids under 13 took part
SELECT count(*) FROM results WHERE age<13
--? who won the half this year
/*first*/ SELECT first_name FROM results WHERE race='half-marathon' AND year(date)=2018 ORDER BY run_time_minutes
--? how many broke two hours in the half
SELECT count(*) FROM results WHERE race='half-marathon' AND run_time_minutes<120
--? how old was our oldest runner
SELECT max(age) FROM results
--? how many travelled from outside Wisconsin
SELECT count(*) FROM results WHERE state<>'WI'
--? what's the 5k record
SELECT min(run_time_minutes) FROM results WHERE race='5k'
--? what percent are women
/*among*/ SELECT avg((sex='F')::INT) FROM results
--? share of 5k runners who finish inside 30 minutes
/*among*/ SELECT avg((run_time_minutes<30)::INT) FROM results WHERE race='5k'
--? what fraction did the half in 2018
/*among*/ SELECT avg((race='half-marathon')::INT) FROM results WHERE year(date)=2018
--? ratio of women to men in the 5k
/*among*/ SELECT count(*) FILTER (sex='F')/count(*) FILTER (sex='M') FROM results WHERE race='5k'
--? was turnout up on last year
/*among*/ SELECT count(*) FROM results GROUP BY year(date)
--? are men faster than women in the half
/*among*/ SELECT avg(run_time_minutes) FROM results WHERE race='half-marathon' GROUP BY sex
--? is the 5k crowd younger than the half marathon crowd
/*among*/ SELECT avg(age) FROM results GROUP BY race
--? three fastest women in the 2018 5k
SELECT first_name FROM results WHERE race='5k' AND sex='F' AND year(date)=2018 ORDER BY run_time_minutes LIMIT 3
SELECT bib_num FROM results WHERE race='5k' AND sex='F' AND year(date)=2018 ORDER BY run_time_minutes LIMIT 3
--? which town sends the most runners
/*first*/ SELECT city FROM results GROUP BY 1 ORDER BY count(*) DESC
--? biggest state apart from WI
/*first*/ SELECT state FROM results WHERE state<>'WI' GROUP BY 1 ORDER BY count(*) DESC
--? runners by age decade
SELECT count(*) FROM results WHERE age IS NOT NULL GROUP BY floor(age/10)
SELECT count(*) FROM results GROUP BY floor(age/10)
--? how many did the 5k in 2018 >> and the half
SELECT count(*) FROM results WHERE race='half-marathon' AND year(date)=2018
--? average 5k time by year >> just the men
SELECT avg(run_time_minutes) FROM results WHERE race='5k' AND sex='M' GROUP BY year(date)
--? fastest half marathon time >> slowest?
SELECT max(run_time_minutes) FROM results WHERE race='half-marathon'
--? how much money did we raise
--? how many signed up but didn't show
