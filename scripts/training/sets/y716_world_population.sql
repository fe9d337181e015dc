-- today: 2021-01-25
-- weight: 3
CREATE TABLE world_pop AS SELECT * FROM rdataset('openintro/world_pop');
--? Population of Brazil in 2020
SELECT year_2020 FROM world_pop WHERE country='Brazil'
--? total world population in 2000
SELECT sum(year_2000) FROM world_pop
--? How many countries are listed?
SELECT count(*) FROM world_pop
--? India 1975
SELECT year_1975 FROM world_pop WHERE country='India'
--? What was Egypt's population last year?
SELECT year_2020 FROM world_pop WHERE country='Egypt, Arab Rep.'
--? how many countries had over 100 million people in 2020
SELECT count(*) FROM world_pop WHERE year_2020>1e8
--? Average country population in 1990
SELECT avg(year_1990) FROM world_pop
--? combined population of France, Germany and Italy in 2015
SELECT sum(year_2015) FROM world_pop WHERE country IN ('France','Germany','Italy')
--? How many people live in Russia?
SELECT year_2020 FROM world_pop WHERE country='Russian Federation'
--? what's the tiniest nation
/*first*/ SELECT country FROM world_pop ORDER BY year_2020
--? How many Americans were there in 1980?
SELECT year_1980 FROM world_pop WHERE country='United States'
--? How many places shrank between 2010 and 2020?
SELECT count(*) FROM world_pop WHERE year_2020<year_2010
--? China's share of the world total in 2020
/*among*/ SELECT sum(year_2020) FILTER(WHERE country='China')/sum(year_2020) FROM world_pop
--? What percent of countries had under a million people in 2010?
/*among*/ SELECT avg((year_2010<1e6)::INT) FROM world_pop
--? what share of the world lived in India in 1960
/*among*/ SELECT sum(year_1960) FILTER(WHERE country='India')/sum(year_1960) FROM world_pop
--? How much did Nigeria grow from 2000 to 2020?
/*among*/ SELECT year_2020-year_2000 FROM world_pop WHERE country='Nigeria'
/*among*/ SELECT year_2020/year_2000-1 FROM world_pop WHERE country='Nigeria'
/*among*/ SELECT year_2020,year_2000 FROM world_pop WHERE country='Nigeria'
--? UK vs France in 2019
/*among*/ SELECT year_2019 FROM world_pop WHERE country IN ('United Kingdom','France')
--? Is Japan's population lower now than in 2010?
/*among*/ SELECT year_2020,year_2010 FROM world_pop WHERE country='Japan'
/*among*/ SELECT year_2020-year_2010 FROM world_pop WHERE country='Japan'
/*among*/ SELECT year_2020/year_2010-1 FROM world_pop WHERE country='Japan'
--? Top 5 countries by population in 2020
SELECT country FROM world_pop ORDER BY year_2020 DESC LIMIT 5
--? Which country added the most people between 1990 and 2020?
/*first*/ SELECT country FROM world_pop ORDER BY year_2020-year_1990 DESC
--? Population of Brazil in 2020 >> and in 1970?
SELECT year_1970 FROM world_pop WHERE country='Brazil'
--? India 1975 >> what about Pakistan
SELECT year_1975 FROM world_pop WHERE country='Pakistan'
--? Top 5 countries by population in 2020 >> same for 1960
SELECT country FROM world_pop ORDER BY year_1960 DESC LIMIT 5
--? Population of Canada in 1950
--? Which country is the most densely populated?
