-- today: 2019-02-04
-- weight: 3
CREATE TABLE sowc_demographics AS SELECT * FROM rdataset('openintro/sowc_demographics');
--? What's the population of Indonesia?
SELECT total_pop_2018 FROM sowc_demographics WHERE countries_and_areas='Indonesia'
SELECT total_pop_2018*1000::BIGINT FROM sowc_demographics WHERE countries_and_areas='Indonesia'
--? life expectancy in Japan
SELECT life_expectancy_2018 FROM sowc_demographics WHERE countries_and_areas='Japan'
--? total births in 2018
SELECT sum(births_2018) FROM sowc_demographics
SELECT sum(births_2018)*1000 FROM sowc_demographics
--? Average fertility rate across countries
SELECT avg(fertility_2018) FROM sowc_demographics
--? How many countries have a life expectancy over 80?
SELECT count(*) FROM sowc_demographics WHERE life_expectancy_2018>80
--? number of under fives in Ethiopia
SELECT under5_pop_2018 FROM sowc_demographics WHERE countries_and_areas='Ethiopia'
SELECT under5_pop_2018*1000 FROM sowc_demographics WHERE countries_and_areas='Ethiopia'
--? Net migration for Germany
SELECT migration_rate FROM sowc_demographics WHERE countries_and_areas='Germany'
--? old age dependency ratio italy
SELECT dependency_ratio_oldage FROM sowc_demographics WHERE countries_and_areas='Italy'
--? How long do people live in Kenya?
SELECT life_expectancy_2018 FROM sowc_demographics WHERE countries_and_areas='Kenya'
--? where do women have the most kids?
/*first*/ SELECT countries_and_areas FROM sowc_demographics ORDER BY fertility_2018 DESC
--? How many babies were born in Nigeria last year?
SELECT births_2018 FROM sowc_demographics WHERE countries_and_areas='Nigeria'
SELECT births_2018*1000 FROM sowc_demographics WHERE countries_and_areas='Nigeria'
--? how many countries are shrinking
SELECT count(*) FROM sowc_demographics WHERE pop_growth_rate_2018<0
SELECT count(*) FROM sowc_demographics WHERE pop_growth_rate_2030<0
--? What share of Uganda's population is under 18?
/*among*/ SELECT under18_pop_2018/total_pop_2018 FROM sowc_demographics WHERE countries_and_areas='Uganda'
--? China's share of world population
/*among*/ SELECT sum(total_pop_2018) FILTER(WHERE countries_and_areas='China')/sum(total_pop_2018) FROM sowc_demographics
--? What percent of Brazil lives in cities?
/*among*/ SELECT percent_urban_2018 FROM sowc_demographics WHERE countries_and_areas='Brazil'
/*among*/ SELECT percent_urban_2018/100 FROM sowc_demographics WHERE countries_and_areas='Brazil'
--? How much has life expectancy in India risen since 1970?
/*among*/ SELECT life_expectancy_2018-life_expectancy_1970 FROM sowc_demographics WHERE countries_and_areas='India'
/*among*/ SELECT life_expectancy_2018,life_expectancy_1970 FROM sowc_demographics WHERE countries_and_areas='India'
/*among*/ SELECT life_expectancy_2018/life_expectancy_1970-1 FROM sowc_demographics WHERE countries_and_areas='India'
--? fertility France vs Spain
/*among*/ SELECT fertility_2018 FROM sowc_demographics WHERE countries_and_areas IN ('France','Spain')
--? Does Pakistan have more people than Brazil?
/*among*/ SELECT total_pop_2018 FROM sowc_demographics WHERE countries_and_areas IN ('Pakistan','Brazil')
/*among*/ SELECT total_pop_2018*1000::BIGINT FROM sowc_demographics WHERE countries_and_areas IN ('Pakistan','Brazil')
--? 10 most populous countries
SELECT countries_and_areas FROM sowc_demographics ORDER BY total_pop_2018 DESC LIMIT 10
--? Which country gained the most life expectancy between 1970 and 2018?
/*first*/ SELECT countries_and_areas FROM sowc_demographics ORDER BY life_expectancy_2018-life_expectancy_1970 DESC
--? life expectancy in Japan >> what was it in 1970?
SELECT life_expectancy_1970 FROM sowc_demographics WHERE countries_and_areas='Japan'
--? What's the population of Indonesia? >> and Mexico
SELECT total_pop_2018 FROM sowc_demographics WHERE countries_and_areas='Mexico'
SELECT total_pop_2018*1000::BIGINT FROM sowc_demographics WHERE countries_and_areas='Mexico'
--? 10 most populous countries >> by births instead
SELECT countries_and_areas FROM sowc_demographics ORDER BY births_2018 DESC LIMIT 10
--? population by continent
--? What's female life expectancy in Canada?
