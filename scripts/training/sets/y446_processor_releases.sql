-- today: 2020-06-15
-- weight: 3
CREATE TABLE processors AS SELECT * FROM rdataset('openintro/cpu');
--? How many processors did AMD release in 2019?
SELECT count(*) FROM processors WHERE company='AMD' AND released LIKE '2019%'
--? Average base clock by company
SELECT avg(base_clock) FROM processors GROUP BY company
--? How many have 8 cores or more?
SELECT count(*) FROM processors WHERE cores>=8
--? average TDP for Haswell
SELECT avg(tdp) FROM processors WHERE codename='Haswell'
--? How many use the AM4 socket?
SELECT count(*) FROM processors WHERE socket='AM4'
--? processors released this year
SELECT count(*) FROM processors WHERE released LIKE '2020%'
SELECT name FROM processors WHERE released LIKE '2020%'
--? What's the highest boost clock?
SELECT max(boost_clock) FROM processors
--? When did the Core i7-640M come out?
SELECT DISTINCT released FROM processors WHERE name='Core i7-640M'
--? Which chip is the most power hungry?
/*first*/ SELECT name FROM processors GROUP BY 1 ORDER BY max(tdp) DESC
--? How many quad-core chips does Intel have?
SELECT count(*) FROM processors WHERE company='Intel' AND cores=4
--? How many 7nm parts are there?
SELECT count(*) FROM processors WHERE process=7
--? How many watts does a Coffee Lake chip draw on average?
SELECT avg(tdp) FROM processors WHERE codename='Coffee Lake'
--? What share of the processors are Intel?
/*among*/ SELECT avg((company='Intel')::INT) FROM processors
--? Threads per core by company
SELECT sum(threads)/sum(cores) FROM processors GROUP BY company
SELECT avg(threads/cores) FROM processors GROUP BY company
--? What percent of AMD processors have more than 4 cores?
/*among*/ SELECT avg((cores>4)::INT) FROM processors WHERE company='AMD'
--? Average cores by release year
SELECT avg(cores) FROM processors WHERE released IS NOT NULL GROUP BY left(released,4)
SELECT avg(cores) FROM processors GROUP BY left(released,4)
--? Does AMD have more L3 cache than Intel on average?
/*among*/ SELECT avg(l3_cache) FROM processors GROUP BY company
--? How did average base clock change from 2012 to 2020?
/*among*/ SELECT avg(base_clock) FILTER(released LIKE '2012%'),avg(base_clock) FILTER(released LIKE '2020%') FROM processors
/*among*/ SELECT avg(base_clock) FILTER(released LIKE '2020%')-avg(base_clock) FILTER(released LIKE '2012%') FROM processors
/*among*/ SELECT avg(base_clock) FILTER(released LIKE '2020%')/avg(base_clock) FILTER(released LIKE '2012%')-1 FROM processors
--? Top 3 codenames by number of processors
SELECT codename FROM processors GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which year did AMD release the most processors?
/*first*/ SELECT left(released,4)::INT FROM processors WHERE company='AMD' GROUP BY 1 ORDER BY count(*) DESC
--? How many processors did AMD release in 2019? >> and Intel?
SELECT count(*) FROM processors WHERE company='Intel' AND released LIKE '2019%'
--? How many have 8 cores or more? >> by company
SELECT count(*) FROM processors WHERE cores>=8 GROUP BY company
--? average TDP for Haswell >> what about Ivy Bridge?
SELECT avg(tdp) FROM processors WHERE codename='Ivy Bridge'
--? Average launch price by company
--? Which processor sold the most units?
