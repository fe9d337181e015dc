-- today: 2022-04-20
-- offers: false
CREATE TABLE municipalities AS FROM rdataset('gt/towny');
--? total population in 2021
SELECT sum(population_2021) FROM municipalities
--? how many municipalities of each type
SELECT count(*) FROM municipalities GROUP BY csd_type
--? Guelph population 2011
SELECT population_2011 FROM municipalities WHERE name='Guelph'
--? land area of Simcoe county
SELECT sum(land_area_km2) FROM municipalities WHERE census_div='Simcoe'
--? list the municipalities in Durham
SELECT name FROM municipalities WHERE census_div='Durham'
--? how many are single tier
SELECT count(*) FROM municipalities WHERE status='single-tier'
--? website for Kingston
SELECT website FROM municipalities WHERE name='Kingston'
--? average 2016 density of the cities
SELECT avg(density_2016) FROM municipalities WHERE csd_type='city'
--? how many people live in Peel
SELECT sum(population_2021) FROM municipalities WHERE census_div='Peel'
--? how many places lost people between 2016 and 2021
SELECT count(*) FROM municipalities WHERE population_2021<population_2016
--? most crowded place
/*first*/ SELECT name FROM municipalities ORDER BY density_2021 DESC
--? which one is furthest north
/*first*/ SELECT name FROM municipalities ORDER BY latitude DESC
--? how many have fewer than 1000 residents
SELECT count(*) FROM municipalities WHERE population_2021<1000
--? who has no website
SELECT name FROM municipalities WHERE website IS NULL
--? Toronto's share of the total population
/*among*/ SELECT sum(population_2021) FILTER (name='Toronto')/sum(population_2021) FROM municipalities
--? what percent of municipalities are townships
/*among*/ SELECT avg((csd_type='township')::INT) FROM municipalities
--? people per square km across all of York region
/*among*/ SELECT sum(population_2021)/sum(land_area_km2) FROM municipalities WHERE census_div='York'
--? overall population growth rate 2016 to 2021
/*among*/ SELECT sum(population_2021)/sum(population_2016)-1 FROM municipalities
--? does London have more people than Markham
/*among*/ SELECT population_2021 FROM municipalities WHERE name IN ('London','Markham')
--? how many people did Brampton add from 2001 to 2021
/*among*/ SELECT population_2021-population_2001 FROM municipalities WHERE name='Brampton'
--? do townships cover more land than towns on average
/*among*/ SELECT avg(land_area_km2) FROM municipalities WHERE csd_type IN ('township','town') GROUP BY csd_type
--? 10 biggest by population
SELECT name FROM municipalities ORDER BY population_2021 DESC LIMIT 10
--? fastest growing municipality since 2016
/*first*/ SELECT name FROM municipalities ORDER BY pop_change_2016_2021_pct DESC
--? which census division has the most land
/*first*/ SELECT census_div FROM municipalities GROUP BY 1 ORDER BY sum(land_area_km2) DESC
--? Milton's population at each census
/*among*/ SELECT population_1996, population_2001, population_2006, population_2011, population_2016, population_2021 FROM municipalities WHERE name='Milton'
--? population of Barrie in 2021 >> and back in 1996
SELECT population_1996 FROM municipalities WHERE name='Barrie'
--? how many villages are there >> name them
SELECT name FROM municipalities WHERE csd_type='village'
--? top 3 in Niagara by 2021 population >> by area instead
SELECT name FROM municipalities WHERE census_div='Niagara' ORDER BY land_area_km2 DESC LIMIT 3
--? median household income in Oakville
--? how many seniors live in Ottawa
