-- today: 2015-01-15
-- offers: false
CREATE TABLE countries AS FROM rdataset('openintro/cia_factbook');
--? population of Brazil
SELECT population FROM countries WHERE country='Brazil'
--? average life expectancy
SELECT avg(life_exp_at_birth) FROM countries
--? how many countries have under a million people
SELECT count(*) FROM countries WHERE population<1000000
--? internet users in France, Germany and Italy combined
SELECT sum(internet_users) FROM countries WHERE country IN ('France','Germany','Italy')
--? list countries with life expectancy over 82
SELECT country FROM countries WHERE life_exp_at_birth>82
--? median birth rate
SELECT median(birth_rate) FROM countries
--? how many are missing a population figure
SELECT count(*) FROM countries WHERE population IS NULL
--? infant mortality in Kenya
SELECT infant_mortality_rate FROM countries WHERE country='Kenya'
--? where do people live longest
/*first*/ SELECT country FROM countries ORDER BY life_exp_at_birth DESC NULLS LAST
--? which countries are shrinking
SELECT country FROM countries WHERE population_growth_rate<0
--? how big is Mongolia
SELECT area FROM countries WHERE country='Mongolia'
--? most dangerous place to give birth
/*first*/ SELECT country FROM countries ORDER BY maternal_mortality_rate DESC NULLS LAST
--? how many places have more people leaving than arriving
SELECT count(*) FROM countries WHERE net_migration_rate<0
--? how many Indians aren't online
SELECT population-internet_users FROM countries WHERE country='India'
--? internet penetration in Mexico
/*among*/ SELECT internet_users/population FROM countries WHERE country='Mexico'
--? population density of Japan
SELECT population/area FROM countries WHERE country='Japan'
--? what % of countries have more deaths than births
/*among*/ SELECT avg((death_rate>birth_rate)::INT) FROM countries
/*among*/ SELECT count(*) FILTER(death_rate>birth_rate)/count(*) FROM countries
--? China's share of all internet users
/*among*/ SELECT sum(internet_users) FILTER(country='China')/sum(internet_users) FROM countries
--? US vs Canada life expectancy
/*among*/ SELECT life_exp_at_birth FROM countries WHERE country IN ('United States','Canada')
--? is Nigeria growing faster than Indonesia
/*among*/ SELECT population_growth_rate FROM countries WHERE country IN ('Nigeria','Indonesia')
--? how many more people does China have than India
SELECT sum(population) FILTER(country='China')-sum(population) FILTER(country='India') FROM countries
--? top 5 online markets
SELECT country FROM countries ORDER BY internet_users DESC NULLS LAST LIMIT 5
--? most crowded country with over 10m people
/*first*/ SELECT country FROM countries WHERE population>1e7 ORDER BY population/area DESC NULLS LAST
--? 3 fastest growing populations
SELECT country FROM countries ORDER BY population_growth_rate DESC NULLS LAST LIMIT 3
--? count countries by life expectancy: under 60, 60s, 70s, 80+
SELECT count(*) FROM countries WHERE life_exp_at_birth IS NOT NULL GROUP BY greatest(5,floor(life_exp_at_birth/10))
--? birth rate in Spain >> death rate?
SELECT death_rate FROM countries WHERE country='Spain'
--? highest birth rate >> and lowest
/*first*/ SELECT country FROM countries ORDER BY birth_rate NULLS LAST
--? 3 largest countries by area >> make it 10
SELECT country FROM countries ORDER BY area DESC NULLS LAST LIMIT 10
--? GDP per head in Poland
--? how many mobile phone users in Turkey
