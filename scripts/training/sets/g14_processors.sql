-- today: 2021-01-15
-- offers: false
CREATE TABLE cpu AS SELECT * REPLACE(TRY_CAST(released AS DATE) AS released) FROM rdataset('openintro/cpu');
--? models per company
SELECT count(*) FROM cpu GROUP BY company
SELECT count(DISTINCT name) FROM cpu GROUP BY company
--? how many came out last year
SELECT count(*) FROM cpu WHERE year(released)=2020
--? average cores for AMD
SELECT avg(cores) FROM cpu WHERE company='AMD'
--? what socket is the Core i7-640M
SELECT DISTINCT socket FROM cpu WHERE name='Core i7-640M'
--? how many have 16 cores or more
SELECT count(*) FROM cpu WHERE cores>=16
--? highest boost clock
SELECT max(boost_clock) FROM cpu
--? number of different sockets by company
SELECT count(DISTINCT socket) FROM cpu GROUP BY company
--? list the Rome chips
SELECT name FROM cpu WHERE codename='Rome'
--? which chip is the most power hungry
/*first*/ SELECT name FROM cpu ORDER BY tdp DESC
--? how many quad cores does intel have
SELECT count(*) FROM cpu WHERE company='Intel' AND cores=4
--? how many fit an AM4 board
SELECT count(*) FROM cpu WHERE socket='AM4'
--? when did the first 7nm part ship
SELECT min(released) FROM cpu WHERE process=7
--? how many ryzens are there
SELECT count(*) FROM cpu WHERE name ILIKE '%ryzen%'
--? typical wattage for coffee lake
SELECT avg(tdp) FROM cpu WHERE codename='Coffee Lake'
SELECT median(tdp) FROM cpu WHERE codename='Coffee Lake'
--? AMD's share of 2019 launches
/*among*/ SELECT avg((company='AMD')::INT) FROM cpu WHERE year(released)=2019
--? what % have no boost clock listed
/*among*/ SELECT avg((boost_clock IS NULL)::INT) FROM cpu
--? watts per core by company
SELECT avg(tdp/cores) FROM cpu GROUP BY company
SELECT sum(tdp)/sum(cores) FROM cpu GROUP BY company
--? what share have more threads than cores
/*among*/ SELECT avg((threads>cores)::INT) FROM cpu
--? intel vs amd average base speed
/*among*/ SELECT avg(base_clock) FROM cpu GROUP BY company
--? average cores 2010 vs 2020
/*among*/ SELECT avg(cores) FROM cpu WHERE year(released) IN (2010,2020) GROUP BY year(released)
--? does haswell draw less power than sandy bridge
/*among*/ SELECT avg(tdp) FROM cpu WHERE codename IN ('Haswell','Sandy Bridge') GROUP BY codename
--? year with the most launches
/*first*/ SELECT year(released) FROM cpu GROUP BY 1 ORDER BY count(*) DESC
--? top 3 codenames by number of models
SELECT codename FROM cpu GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? who puts in more cache on average
/*first*/ SELECT company FROM cpu GROUP BY 1 ORDER BY avg(l3_cache) DESC
--? avg thread count year by year
SELECT avg(threads) FROM cpu WHERE released IS NOT NULL GROUP BY year(released)
SELECT avg(threads) FROM cpu GROUP BY year(released)
--? intel launches in 2018 >> amd?
SELECT count(*) FROM cpu WHERE company='AMD' AND year(released)=2018
--? how many are under 15 watts >> split by maker
SELECT count(*) FROM cpu WHERE tdp<15 GROUP BY company
--? average base clock on 14nm >> and boost
SELECT avg(boost_clock) FROM cpu WHERE process=14
--? cheapest 8 core
--? which one sold best
