-- today: 2015-01-10
-- weight: 3
CREATE TABLE countries AS SELECT * FROM rdataset('openintro/cia_factbook');
--? What's the population of Nigeria?
SELECT population FROM countries WHERE country='Nigeria'
--? Life expectancy in Japan
SELECT life_exp_at_birth FROM countries WHERE country='Japan'
--? How many countries have more than 100 million people?
SELECT count(*) FROM countries WHERE population>1e8
SELECT count(*) FROM countries WHERE population>1e8 AND country<>'European Union'
--? average birth rate
SELECT avg(birth_rate) FROM countries
--? Total internet users
SELECT sum(internet_users) FROM countries
SELECT sum(internet_users) FROM countries WHERE country<>'European Union'
--? median infant mortality
SELECT median(infant_mortality_rate) FROM countries
--? How many countries have a life expectancy under 60?
SELECT count(*) FROM countries WHERE life_exp_at_birth<60
--? Where do people live longest?
/*first*/ SELECT country FROM countries GROUP BY 1 ORDER BY max(life_exp_at_birth) DESC
--? How big is Brazil?
SELECT area FROM countries WHERE country='Brazil'
--? How many countries are shrinking?
SELECT count(*) FROM countries WHERE population_growth_rate<0
--? Where is it most dangerous to have a baby?
/*first*/ SELECT country FROM countries GROUP BY 1 ORDER BY max(maternal_mortality_rate) DESC
--? How many people are online in India?
SELECT internet_users FROM countries WHERE country='India'
--? Internet users as a share of population in Germany
/*among*/ SELECT internet_users/population FROM countries WHERE country='Germany'
--? Population density of Bangladesh
/*among*/ SELECT population/area FROM countries WHERE country='Bangladesh'
--? What share of the total population is in China?
/*among*/ SELECT sum(population) FILTER(country='China')/sum(population) FROM countries
/*among*/ SELECT sum(population) FILTER(country='China')/sum(population) FROM countries WHERE country<>'European Union'
--? Is Canada larger than the United States by area?
/*among*/ SELECT max(area) FROM countries WHERE country IN ('Canada','United States') GROUP BY country
--? France vs Italy birth rate
/*among*/ SELECT max(birth_rate) FROM countries WHERE country IN ('France','Italy') GROUP BY country
--? Is Russia's death rate higher than its birth rate?
/*among*/ SELECT death_rate,birth_rate FROM countries WHERE country='Russia'
--? Top 5 countries by internet users
SELECT country FROM countries ORDER BY internet_users DESC LIMIT 5
--? Which country has the lowest net migration rate?
/*first*/ SELECT country FROM countries GROUP BY 1 ORDER BY min(net_migration_rate)
--? Life expectancy in Japan >> and Mexico?
SELECT life_exp_at_birth FROM countries WHERE country='Mexico'
--? What's the population of Nigeria? >> and its growth rate?
SELECT population_growth_rate FROM countries WHERE country='Nigeria'
--? Top 5 countries by internet users >> what's their total?
SELECT sum(internet_users) FROM (SELECT internet_users FROM countries ORDER BY 1 DESC LIMIT 5)
--? GDP per capita of Norway
--? Average life expectancy by continent
