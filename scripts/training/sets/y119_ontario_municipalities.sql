-- today: 2022-02-15
-- weight: 3
CREATE TABLE towny AS SELECT * FROM rdataset('gt/towny');
--? What's the population of Guelph?
SELECT population_2021 FROM towny WHERE name='Guelph'
--? total population 2016
SELECT sum(population_2016) FROM towny
--? How many townships are there?
SELECT count(*) FROM towny WHERE csd_type='township'
--? land area of Simcoe
SELECT sum(land_area_km2) FROM towny WHERE census_div='Simcoe'
--? 2021 population by census division
SELECT sum(population_2021) FROM towny GROUP BY census_div
--? how many places had over 100,000 people in 2021
SELECT count(*) FROM towny WHERE population_2021>100000
--? single-tier cities count
SELECT count(*) FROM towny WHERE status='single-tier' AND csd_type='city'
--? Where are people packed in tightest?
/*first*/ SELECT name FROM towny ORDER BY density_2021 DESC
--? how many communities shrank since the 2016 census
SELECT count(*) FROM towny WHERE population_2021<population_2016
--? How many folks live in Peel?
SELECT sum(population_2021) FROM towny WHERE census_div='Peel'
--? which place is booming the most lately
/*first*/ SELECT name FROM towny ORDER BY pop_change_2016_2021_pct DESC
/*first*/ SELECT name FROM towny ORDER BY population_2021-population_2016 DESC
--? which one is furthest north?
/*first*/ SELECT name FROM towny ORDER BY latitude DESC
--? Toronto's share of the 2021 population
/*among*/ SELECT sum(population_2021) FILTER(name='Toronto')/sum(population_2021) FROM towny
--? what percent of our municipalities are lower-tier
/*among*/ SELECT count(*) FILTER(status='lower-tier')/count(*) FROM towny
--? people per square km across Halton as a whole in 2021
SELECT sum(population_2021)/sum(land_area_km2) FROM towny WHERE census_div='Halton'
--? How much did Milton grow from 2001 to 2021?
/*among*/ SELECT population_2021-population_2001 FROM towny WHERE name='Milton'
/*among*/ SELECT population_2021/population_2001-1 FROM towny WHERE name='Milton'
/*among*/ SELECT population_2001,population_2021 FROM towny WHERE name='Milton'
--? Is Brampton bigger than Mississauga by population?
/*among*/ SELECT population_2021 FROM towny WHERE name IN ('Brampton','Mississauga')
--? Ottawa population over time
SELECT unnest([population_1996,population_2001,population_2006,population_2011,population_2016,population_2021]) FROM towny WHERE name='Ottawa'
SELECT population_1996,population_2001,population_2006,population_2011,population_2016,population_2021 FROM towny WHERE name='Ottawa'
--? 5 most populous municipalities in 2021
SELECT name FROM towny ORDER BY population_2021 DESC LIMIT 5
SELECT name,population_2021 FROM towny ORDER BY 2 DESC LIMIT 5
--? Which village covers the most land?
/*first*/ SELECT name FROM towny WHERE csd_type='village' ORDER BY land_area_km2 DESC
--? What's the population of Guelph? >> and in 1996?
SELECT population_1996 FROM towny WHERE name='Guelph'
--? How many townships are there? >> in Renfrew
SELECT count(*) FROM towny WHERE csd_type='township' AND census_div='Renfrew'
--? 5 most populous municipalities in 2021 >> their combined population
SELECT sum(population_2021) FROM (FROM towny ORDER BY population_2021 DESC LIMIT 5)
--? How many households are in Barrie?
--? Kingston population in 1986
