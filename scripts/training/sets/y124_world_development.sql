-- today: 2017-01-15
-- weight: 3
CREATE TABLE gapminder AS SELECT * FROM rdataset('dslabs/gapminder');
--? Life expectancy in Japan in 2010
SELECT life_expectancy FROM gapminder WHERE country='Japan' AND year=2010
--? population by continent 2015
SELECT sum(population) FROM gapminder WHERE year=2015 GROUP BY continent
--? How many African countries do we cover?
SELECT count(DISTINCT country) FROM gapminder WHERE continent='Africa'
--? Brazil GDP 2005
SELECT gdp FROM gapminder WHERE country='Brazil' AND year=2005
--? average infant mortality in Western Africa in 2000
SELECT avg(infant_mortality) FROM gapminder WHERE region='Western Africa' AND year=2000
--? How many countries had life expectancy over 80 last year?
SELECT count(*) FROM gapminder WHERE year=2016 AND life_expectancy>80
--? total population in 1980
SELECT sum(population) FROM gapminder WHERE year=1980
--? How long do people live in Kenya these days?
SELECT life_expectancy FROM gapminder WHERE country='Kenya' AND year=2016
--? how many kids did a woman in India have in 1970
SELECT fertility FROM gapminder WHERE country='India' AND year=1970
--? Where were babies most likely to die in 2015?
/*first*/ SELECT country FROM gapminder WHERE year=2015 ORDER BY infant_mortality DESC
--? who had the biggest economy in Africa in 2010
/*first*/ SELECT country FROM gapminder WHERE year=2010 AND continent='Africa' ORDER BY gdp DESC
--? how many people lived in the Caribbean in 2000
SELECT sum(population) FROM gapminder WHERE region='Caribbean' AND year=2000
--? GDP per capita Germany 2010
SELECT gdp/population FROM gapminder WHERE country='Germany' AND year=2010
--? Asia's share of world population in 2015
/*among*/ SELECT sum(population) FILTER(continent='Asia')/sum(population) FROM gapminder WHERE year=2015
--? what percent of countries had fertility below 2 in 2010
/*among*/ SELECT avg((fertility<2)::INT) FROM gapminder WHERE year=2010
--? Rwanda life expectancy trend since 1990
SELECT life_expectancy FROM gapminder WHERE country='Rwanda' AND year>=1990
--? How much did Nigeria's population grow from 1990 to 2015?
/*among*/ SELECT population FROM gapminder WHERE country='Nigeria' AND year IN (1990,2015)
/*among*/ SELECT sum(population) FILTER(year=2015)-sum(population) FILTER(year=1990) FROM gapminder WHERE country='Nigeria'
/*among*/ SELECT sum(population) FILTER(year=2015)/sum(population) FILTER(year=1990)-1 FROM gapminder WHERE country='Nigeria'
--? Was infant mortality lower in Cuba than the US in 2010?
/*among*/ SELECT infant_mortality FROM gapminder WHERE country IN ('Cuba','United States') AND year=2010
--? 5 most populous countries in 2015
SELECT country FROM gapminder WHERE year=2015 ORDER BY population DESC LIMIT 5
SELECT country,population FROM gapminder WHERE year=2015 ORDER BY population DESC LIMIT 5
--? Which region had the lowest average life expectancy in 2016?
/*first*/ SELECT region FROM gapminder WHERE year=2016 GROUP BY 1 ORDER BY avg(life_expectancy)
--? Life expectancy in Japan in 2010 >> and in 1960?
SELECT life_expectancy FROM gapminder WHERE country='Japan' AND year=1960
--? Brazil GDP 2005 >> population?
SELECT population FROM gapminder WHERE country='Brazil' AND year=2005
--? 5 most populous countries in 2015 >> in Europe only
SELECT country FROM gapminder WHERE year=2015 AND continent='Europe' ORDER BY population DESC LIMIT 5
SELECT country,population FROM gapminder WHERE year=2015 AND continent='Europe' ORDER BY population DESC LIMIT 5
--? literacy rate in India in 2010
--? Life expectancy for women vs men in France
