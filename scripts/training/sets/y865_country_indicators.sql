-- today: 2024-02-01
-- weight: 3
CREATE TABLE indicators AS SELECT K AS "Code", Y AS "Year", P AS "Population (historical)", G AS "GDP per capita (PPP)", L AS "Period life expectancy at birth", C AS "Annual CO2 emissions (Mt)", F AS "Fertility rate", U AS "Unemployment (% of labor force)" FROM (SELECT ['ARG','BRA','CHL','KEN','NGA','GHA','IND','JPN','VNM','FRA','POL','ESP'][1+(i_)%12] AS K, 2004+i_//12 AS Y, (20+i_%12*7)*1000000+i_*40000+num(i_,'s0',0,90000) AS P, 3000+i_%12*2800+i_*25+num(i_,'s1',0,2000) AS G, round(62+i_%12+i_/50+rnd(i_,'s2')*2,2) AS L, num(i_,'s3',200,6000)/10 AS C, num(i_,'s4',130,420)/100 AS F, num(i_,'s5',250,1500)/100 AS U FROM range(240) src(i_));
CREATE TABLE countries AS SELECT K AS "Code", E AS "Entity", R AS "World region" FROM (SELECT ['ARG','BRA','CHL','KEN','NGA','GHA','IND','JPN','VNM','FRA','POL','ESP'][1+(i_)%12] AS K, ['Argentina','Brazil','Chile','Kenya','Nigeria','Ghana','India','Japan','Vietnam','France','Poland','Spain'][1+(i_)%12] AS E, ['Americas','Africa','Asia','Europe'][1+(i_//3)%4] AS R FROM range(12) src(i_));
--? Population of Kenya in 2020
SELECT "Population (historical)" FROM indicators NATURAL JOIN countries WHERE "Entity"='Kenya' AND "Year"=2020
--? Population of Kenya in 2020 >> and Ghana
SELECT "Population (historical)" FROM indicators NATURAL JOIN countries WHERE "Entity"='Ghana' AND "Year"=2020
--? CO2 by region last year
SELECT sum("Annual CO2 emissions (Mt)") FROM indicators NATURAL JOIN countries WHERE "Year"=2023 GROUP BY "World region"
--? CO2 by region last year >> what about 2010
SELECT sum("Annual CO2 emissions (Mt)") FROM indicators NATURAL JOIN countries WHERE "Year"=2010 GROUP BY "World region"
--? life expectancy by country in 2022
SELECT "Period life expectancy at birth" FROM indicators WHERE "Year"=2022
--? life expectancy by country in 2022 >> only Asia
SELECT "Period life expectancy at birth" FROM indicators NATURAL JOIN countries WHERE "Year"=2022 AND "World region"='Asia'
--? Spain unemployment 2015
SELECT "Unemployment (% of labor force)" FROM indicators NATURAL JOIN countries WHERE "Entity"='Spain' AND "Year"=2015
--? average fertility in Africa in 2021
SELECT avg("Fertility rate") FROM indicators NATURAL JOIN countries WHERE "World region"='Africa' AND "Year"=2021
--? how many countries are covered
SELECT count(DISTINCT "Code") FROM countries
--? Brazil's total emissions since 2018
SELECT sum("Annual CO2 emissions (Mt)") FROM indicators NATURAL JOIN countries WHERE "Entity"='Brazil' AND "Year">=2018
--? GDP per capita of Chile last year
SELECT "GDP per capita (PPP)" FROM indicators NATURAL JOIN countries WHERE "Entity"='Chile' AND "Year"=2023
--? Where did people live longest in 2023?
/*first*/ SELECT "Entity" FROM indicators NATURAL JOIN countries WHERE "Year"=2023 ORDER BY "Period life expectancy at birth" DESC NULLS LAST LIMIT 1
--? Which country was richest per head in 2019?
/*first*/ SELECT "Entity" FROM indicators NATURAL JOIN countries WHERE "Year"=2019 ORDER BY "GDP per capita (PPP)" DESC NULLS LAST LIMIT 1
--? jobless rate in Poland in 2012
SELECT "Unemployment (% of labor force)" FROM indicators NATURAL JOIN countries WHERE "Entity"='Poland' AND "Year"=2012
--? How many people lived in Europe in 2023?
SELECT sum("Population (historical)") FROM indicators NATURAL JOIN countries WHERE "World region"='Europe' AND "Year"=2023
--? Asia's share of emissions in 2023
/*among*/ SELECT sum("Annual CO2 emissions (Mt)") FILTER("World region"='Asia')/sum("Annual CO2 emissions (Mt)") FROM indicators NATURAL JOIN countries WHERE "Year"=2023
--? India's share of the population in 2020
/*among*/ SELECT sum("Population (historical)") FILTER("Entity"='India')/sum("Population (historical)") FROM indicators NATURAL JOIN countries WHERE "Year"=2020
--? emissions per person in Japan in 2022
SELECT "Annual CO2 emissions (Mt)"/"Population (historical)" FROM indicators NATURAL JOIN countries WHERE "Entity"='Japan' AND "Year"=2022
SELECT "Annual CO2 emissions (Mt)"*1e6/"Population (historical)" FROM indicators NATURAL JOIN countries WHERE "Entity"='Japan' AND "Year"=2022
--? Nigeria life expectancy over time
SELECT "Period life expectancy at birth" FROM indicators NATURAL JOIN countries WHERE "Entity"='Nigeria'
--? France vs Spain GDP per capita 2023
/*among*/ SELECT "GDP per capita (PPP)" FROM indicators NATURAL JOIN countries WHERE "Entity" IN('France','Spain') AND "Year"=2023
--? Did emissions fall from 2019 to 2020?
/*among*/ SELECT sum("Annual CO2 emissions (Mt)") FROM indicators WHERE "Year" IN(2019,2020) GROUP BY "Year"
--? top 3 polluters in 2021
SELECT "Entity" FROM indicators NATURAL JOIN countries WHERE "Year"=2021 ORDER BY "Annual CO2 emissions (Mt)" DESC NULLS LAST LIMIT 3
--? lowest unemployment in 2023
/*first*/ SELECT "Entity" FROM indicators NATURAL JOIN countries WHERE "Year"=2023 ORDER BY "Unemployment (% of labor force)" ASC NULLS LAST LIMIT 1
SELECT min("Unemployment (% of labor force)") FROM indicators WHERE "Year"=2023
--? literacy rate in India
--? population of Canada
