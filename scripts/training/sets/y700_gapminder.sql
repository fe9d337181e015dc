-- today: 2008-02-01
-- weight: 3
CREATE TABLE gapminder AS FROM rdataset('gapminder/gapminder_unfiltered');
--? Life expectancy in Japan in 2007
SELECT lifeExp FROM gapminder WHERE year=2007 AND country='Japan'
--? Total population by continent in 2007
SELECT sum(pop) FROM gapminder WHERE year=2007 GROUP BY continent
--? How many countries do we have data for?
SELECT count(DISTINCT country) FROM gapminder
--? GDP per capita of Brazil in 2002
SELECT gdpPercap FROM gapminder WHERE country='Brazil' AND year=2002
--? Average life expectancy in Africa last year
SELECT avg(lifeExp) FROM gapminder WHERE year=2007 AND continent='Africa'
SELECT sum(lifeExp*pop)/sum(pop) FROM gapminder WHERE year=2007 AND continent='Africa'
--? What's the population of India?
SELECT pop FROM gapminder WHERE year=2007 AND country='India'
--? How many countries had over 100 million people in 2007?
SELECT count(*) FROM gapminder WHERE year=2007 AND pop>1e8
--? number of countries in Europe
SELECT count(DISTINCT country) FROM gapminder WHERE continent='Europe'
SELECT count(*) FROM gapminder WHERE year=2007 AND continent='Europe'
--? Where did people live longest in 2007?
/*first*/ SELECT country FROM gapminder WHERE year=2007 ORDER BY lifeExp DESC
--? What was the richest nation in 1997?
/*first*/ SELECT country FROM gapminder WHERE year=1997 ORDER BY gdpPercap DESC
/*first*/ SELECT country FROM gapminder WHERE year=1997 ORDER BY gdpPercap*pop DESC
--? How many people were there in the world in 2002?
SELECT sum(pop) FROM gapminder WHERE year=2002
--? how long do Kenyans live these days?
SELECT lifeExp FROM gapminder WHERE year=2007 AND country='Kenya'
--? What share of the 2007 population was in Asia?
/*among*/ SELECT (SELECT sum(pop) FROM gapminder WHERE year=2007 AND continent='Asia')/(SELECT sum(pop) FROM gapminder WHERE year=2007)
--? Percent of countries with life expectancy over 75 in 2007
/*among*/ SELECT avg((lifeExp>75)::INT) FROM gapminder WHERE year=2007
--? Nigeria's share of Africa's population in 2007
/*among*/ SELECT (SELECT pop FROM gapminder WHERE year=2007 AND country='Nigeria')/(SELECT sum(pop) FROM gapminder WHERE year=2007 AND continent='Africa')
--? Life expectancy in Vietnam over time
SELECT lifeExp FROM gapminder WHERE country='Vietnam'
--? How much did Mexico's population grow from 1952 to 2007?
/*among*/ SELECT (SELECT pop FROM gapminder WHERE year=2007 AND country='Mexico'), (SELECT pop FROM gapminder WHERE country='Mexico' AND year=1952)
/*among*/ SELECT (SELECT pop FROM gapminder WHERE year=2007 AND country='Mexico')-(SELECT pop FROM gapminder WHERE country='Mexico' AND year=1952)
/*among*/ SELECT (SELECT pop FROM gapminder WHERE year=2007 AND country='Mexico')/(SELECT pop FROM gapminder WHERE country='Mexico' AND year=1952)-1
--? China vs India GDP per person in 2007
/*among*/ SELECT (SELECT gdpPercap FROM gapminder WHERE year=2007 AND country='China'), (SELECT gdpPercap FROM gapminder WHERE year=2007 AND country='India')
/*among*/ SELECT (SELECT gdpPercap FROM gapminder WHERE year=2007 AND country='China')-(SELECT gdpPercap FROM gapminder WHERE year=2007 AND country='India')
--? Top 5 countries by population in 2007
SELECT country FROM gapminder WHERE year=2007 ORDER BY pop DESC LIMIT 5
--? Which country had the lowest life expectancy in 1992?
/*first*/ SELECT country FROM gapminder WHERE year=1992 ORDER BY lifeExp
--? Life expectancy in Japan in 2007 >> and in 1962?
SELECT lifeExp FROM gapminder WHERE country='Japan' AND year=1962
--? Top 5 countries by population in 2007 >> just Africa
SELECT country FROM gapminder WHERE year=2007 AND continent='Africa' ORDER BY pop DESC LIMIT 5
--? GDP per capita of Brazil in 2002 >> and the population?
SELECT pop FROM gapminder WHERE country='Brazil' AND year=2002
--? Literacy rate in India in 2007
--? Life expectancy of women vs men in France
