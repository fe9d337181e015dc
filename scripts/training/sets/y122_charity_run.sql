-- today: 2018-05-20
-- weight: 3
CREATE TABLE get_it_dunn_run AS SELECT * FROM rdataset('openintro/get_it_dunn_run');
--? How many runners did we have this year?
SELECT count(*) FROM get_it_dunn_run WHERE date>='2018'
--? average 5k time
SELECT avg(run_time_minutes) FROM get_it_dunn_run WHERE race='5k'
--? finishers by race
SELECT count(*) FROM get_it_dunn_run GROUP BY race
--? How many women ran the half marathon in 2017?
SELECT count(*) FROM get_it_dunn_run WHERE sex='F' AND race='half-marathon' AND date<'2018'
--? average age of our runners
SELECT avg(age) FROM get_it_dunn_run
--? how many runners from Minnesota
SELECT count(*) FROM get_it_dunn_run WHERE state='MN'
--? runners by gender last year
SELECT count(*) FROM get_it_dunn_run WHERE date<'2018' GROUP BY sex
--? Who won the half this year?
/*first*/ SELECT first_name FROM get_it_dunn_run WHERE race='half-marathon' AND date>='2018' ORDER BY run_time_minutes
--? how many kids took part
SELECT count(*) FROM get_it_dunn_run WHERE age<18
SELECT count(*) FROM get_it_dunn_run WHERE age<13
SELECT count(*) FROM get_it_dunn_run WHERE age<16
--? What's our 5k course record?
SELECT min(run_time_minutes) FROM get_it_dunn_run WHERE race='5k'
/*first*/ SELECT run_time_minutes FROM get_it_dunn_run WHERE race='5k' ORDER BY 1
--? how many broke two hours in the half
SELECT count(*) FROM get_it_dunn_run WHERE race='half-marathon' AND run_time_minutes<120
--? How many came from outside Wisconsin?
SELECT count(*) FROM get_it_dunn_run WHERE state<>'WI'
--? What percent of runners are female?
/*among*/ SELECT avg((sex='F')::INT) FROM get_it_dunn_run
--? share of 5k finishers under 30 minutes
/*among*/ SELECT avg((run_time_minutes<30)::INT) FROM get_it_dunn_run WHERE race='5k'
--? what share of this year's field did the half marathon
/*among*/ SELECT avg((race='half-marathon')::INT) FROM get_it_dunn_run WHERE date>='2018'
--? Was turnout up on last year?
/*among*/ SELECT count(*) FROM get_it_dunn_run GROUP BY date
/*among*/ SELECT count(*) FILTER(date>='2018')-count(*) FILTER(date<'2018') FROM get_it_dunn_run
--? men vs women average half marathon time
/*among*/ SELECT avg(run_time_minutes) FROM get_it_dunn_run WHERE race='half-marathon' GROUP BY sex
--? average 5k time 2017 vs 2018
/*among*/ SELECT avg(run_time_minutes) FROM get_it_dunn_run WHERE race='5k' GROUP BY date
--? 3 fastest women in the 2018 5k
SELECT first_name FROM get_it_dunn_run WHERE race='5k' AND sex='F' AND date>='2018' ORDER BY run_time_minutes LIMIT 3
SELECT first_name,run_time_minutes FROM get_it_dunn_run WHERE race='5k' AND sex='F' AND date>='2018' ORDER BY run_time_minutes LIMIT 3
--? Which town sends us the most runners?
/*first*/ SELECT city FROM get_it_dunn_run GROUP BY 1 ORDER BY count(*) DESC
--? How many runners did we have this year? >> split by race
SELECT count(*) FROM get_it_dunn_run WHERE date>='2018' GROUP BY race
--? average 5k time >> just the men
SELECT avg(run_time_minutes) FROM get_it_dunn_run WHERE race='5k' AND sex='M'
--? how many runners from Minnesota >> and Texas?
SELECT count(*) FROM get_it_dunn_run WHERE state='TX'
--? How much did we raise in entry fees?
--? how many people signed up but didn't finish
