-- today: 2005-04-10
-- weight: 3
CREATE TABLE race_results AS FROM rdataset('mosaicData/TenMileRace');
--? How many runners did we have?
SELECT count(*) FROM race_results
--? Average age of our runners
SELECT avg(age) FROM race_results
--? How many women ran?
SELECT count(*) FROM race_results WHERE sex='F'
--? runners from Maryland
SELECT count(*) FROM race_results WHERE state='MD'
--? Average net time by gender
SELECT avg(net) FROM race_results GROUP BY sex
SELECT avg(net)/60 FROM race_results GROUP BY sex
--? How many finishers were 60 or older?
SELECT count(*) FROM race_results WHERE age>=60
--? Fastest net time
SELECT min(net) FROM race_results
--? average finish time for men over 50
SELECT avg(net) FROM race_results WHERE sex='M' AND age>50
SELECT avg(time) FROM race_results WHERE sex='M' AND age>50
--? How old was our oldest finisher?
SELECT max(age) FROM race_results
--? How many broke the hour?
SELECT count(*) FROM race_results WHERE net<3600
SELECT count(*) FROM race_results WHERE time<3600
--? Where do most of our entrants come from?
/*first*/ SELECT state FROM race_results GROUP BY 1 ORDER BY count(*) DESC
--? what was the average chip time?
SELECT avg(net) FROM race_results
SELECT avg(net)/60 FROM race_results
--? What percent of runners were female?
/*among*/ SELECT avg((sex='F')::INT) FROM race_results
--? share of the field from Virginia
/*among*/ SELECT (SELECT count(*) FROM race_results WHERE state='VA')/(SELECT count(*) FROM race_results)
/*among*/ SELECT avg((state='VA')::INT) FROM race_results
--? What share of the men were under 30?
/*among*/ SELECT avg((age<30)::INT) FROM race_results WHERE sex='M'
--? Were men faster than women on average?
/*among*/ SELECT (SELECT avg(net) FROM race_results WHERE sex='F'), (SELECT avg(net) FROM race_results WHERE sex='M')
/*among*/ SELECT (SELECT avg(net) FROM race_results WHERE sex='F')-(SELECT avg(net) FROM race_results WHERE sex='M')
/*among*/ SELECT (SELECT avg(time) FROM race_results WHERE sex='F'), (SELECT avg(time) FROM race_results WHERE sex='M')
/*among*/ SELECT (SELECT avg(time) FROM race_results WHERE sex='F')-(SELECT avg(time) FROM race_results WHERE sex='M')
--? DC vs MD number of runners
/*among*/ SELECT (SELECT count(*) FROM race_results WHERE state='MD'), (SELECT count(*) FROM race_results WHERE state='DC')
/*among*/ SELECT (SELECT count(*) FROM race_results WHERE state='MD')-(SELECT count(*) FROM race_results WHERE state='DC')
--? Are our male runners older than the female ones?
/*among*/ SELECT (SELECT avg(age) FROM race_results WHERE sex='M'), (SELECT avg(age) FROM race_results WHERE sex='F')
/*among*/ SELECT (SELECT avg(age) FROM race_results WHERE sex='M')-(SELECT avg(age) FROM race_results WHERE sex='F')
--? Top 5 states by number of runners
SELECT state FROM race_results GROUP BY 1 ORDER BY count(*) DESC LIMIT 5
--? Which age has the most runners?
/*first*/ SELECT age FROM race_results GROUP BY 1 ORDER BY count(*) DESC
--? How many women ran? >> just from DC
SELECT count(*) FROM race_results WHERE sex='F' AND state='DC'
--? Fastest net time >> for women
SELECT min(net) FROM race_results WHERE sex='F'
--? runners from Maryland >> their average age?
SELECT avg(age) FROM race_results WHERE state='MD'
--? How many runners dropped out?
--? How much did we take in entry fees?
