-- today: 2008-03-10
-- offers: false
CREATE TABLE gapminder AS FROM rdataset('gapminder/gapminder');
--? life expectancy in Japan in 2007
SELECT lifeExp FROM gapminder WHERE country='Japan' AND year=2007
--? population by continent, 2007
SELECT sum(pop) FROM gapminder WHERE year=2007 GROUP BY continent
--? how many countries per continent
SELECT count(DISTINCT country) FROM gapminder GROUP BY continent
--? average gdp per capita in Europe in 1992
SELECT avg(gdpPercap) FROM gapminder WHERE continent='Europe' AND year=1992
SELECT sum(gdpPercap*pop)/sum(pop) FROM gapminder WHERE continent='Europe' AND year=1992
--? world population in 1952
SELECT sum(pop) FROM gapminder WHERE year=1952
--? countries with more than 100 million people in 2002
SELECT country FROM gapminder WHERE year=2002 AND pop>1e8
--? what continent is Mauritius in
SELECT DISTINCT continent FROM gapminder WHERE country='Mauritius'
--? median life expectancy across Africa in 1977
SELECT median(lifeExp) FROM gapminder WHERE continent='Africa' AND year=1977
--? how many people live in Brazil
SELECT pop FROM gapminder WHERE country='Brazil' AND year=2007
--? where do people live longest
/*first*/ SELECT country FROM gapminder WHERE year=2007 ORDER BY lifeExp DESC
/*first*/ SELECT country FROM gapminder GROUP BY 1 ORDER BY avg(lifeExp) DESC
--? how big was the German economy in 2007
SELECT pop*gdpPercap FROM gapminder WHERE country='Germany' AND year=2007
--? in how many countries did people not make it to 50 on average in 2007
SELECT count(*) FROM gapminder WHERE year=2007 AND lifeExp<50
--? income per head in the US in 1982
SELECT gdpPercap FROM gapminder WHERE country='United States' AND year=1982
--? which countries shrank in population between 1997 and 2007
SELECT country FROM gapminder GROUP BY 1 HAVING max(pop) FILTER (year=2007)<max(pop) FILTER (year=1997)
--? what share of the world lived in Asia in 2007
/*among*/ SELECT sum(pop) FILTER (continent='Asia')/sum(pop) FROM gapminder WHERE year=2007
--? % of countries with life expectancy over 70 in the latest year
/*among*/ SELECT avg((lifeExp>70)::INT) FROM gapminder WHERE year=2007
--? Nigeria as a percentage of Africa's population in 2002
/*among*/ SELECT sum(pop) FILTER (country='Nigeria')/sum(pop) FROM gapminder WHERE year=2002 AND continent='Africa'
--? how many times richer per person was Norway than Haiti in 2007
/*among*/ SELECT max(gdpPercap) FILTER (country='Norway')/max(gdpPercap) FILTER (country='Haiti') FROM gapminder WHERE year=2007
--? china vs india gdp per capita last year
/*among*/ SELECT gdpPercap FROM gapminder WHERE year=2007 AND country IN ('China','India')
--? how many years of life expectancy did Vietnam gain from 1952 to 2007
/*among*/ SELECT max(lifeExp) FILTER (year=2007)-max(lifeExp) FILTER (year=1952) FROM gapminder WHERE country='Vietnam'
--? did Europeans live longer than people in the Americas in 1987?
/*among*/ SELECT avg(lifeExp) FROM gapminder WHERE year=1987 AND continent IN ('Europe','Americas') GROUP BY continent
/*among*/ SELECT sum(lifeExp*pop)/sum(pop) FROM gapminder WHERE year=1987 AND continent IN ('Europe','Americas') GROUP BY continent
--? 5 poorest countries in 2007
SELECT country FROM gapminder WHERE year=2007 ORDER BY gdpPercap LIMIT 5
--? whose life expectancy improved most between 1952 and 2007
/*first*/ SELECT country FROM gapminder GROUP BY 1 ORDER BY max(lifeExp) FILTER (year=2007)-max(lifeExp) FILTER (year=1952) DESC
--? three most populous african countries now
SELECT country FROM gapminder WHERE year=2007 AND continent='Africa' ORDER BY pop DESC LIMIT 3
--? Rwanda life expectancy over time
SELECT lifeExp FROM gapminder WHERE country='Rwanda'
--? population of Mexico in 1972 >> and in 2002?
SELECT pop FROM gapminder WHERE country='Mexico' AND year=2002
--? highest gdp per capita in 2007, which country >> in Asia?
/*first*/ SELECT country FROM gapminder WHERE year=2007 AND continent='Asia' ORDER BY gdpPercap DESC
--? average life expectancy by continent in 2007 >> same for 1957
SELECT avg(lifeExp) FROM gapminder WHERE year=1957 GROUP BY continent
--? which country is the most densely populated
--? infant mortality in Kenya
