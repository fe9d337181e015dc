-- today: 2024-03-05
CREATE TABLE _c AS FROM (VALUES ('China','CHN','Asia',1150,.006,2500,.048,2900,.058),('India','IND','Asia',870,.015,580,.048,1900,.045),('Japan','JPN','Asia',123,.0004,1160,-.002,30000,.008),('Indonesia','IDN','Asia',182,.013,155,.045,4200,.032),('Vietnam','VNM','Asia',67,.012,21,.08,1700,.05),('United States','USA','North America',250,.009,5120,-.001,38000,.014),('Canada','CAN','North America',28,.01,460,.006,31000,.012),('Mexico','MEX','North America',82,.014,320,.013,11000,.012),('Germany','DEU','Europe',79,.002,1050,-.013,29000,.015),('France','FRA','Europe',57,.004,395,-.009,28000,.011),('United Kingdom','GBR','Europe',57,.005,600,-.017,26000,.013),('Poland','POL','Europe',38,.0001,375,-.006,9000,.038),('Norway','NOR','Europe',4.2,.008,35,.005,41000,.016),('Brazil','BRA','South America',150,.011,220,.024,8500,.016),('Chile','CHL','South America',13,.012,33,.029,8000,.032),('Argentina','ARG','South America',33,.01,112,.016,11000,.015),('Nigeria','NGA','Africa',95,.026,42,.034,2400,.023),('Egypt','EGY','Africa',57,.02,76,.037,5200,.025),('South Africa','ZAF','Africa',40,.013,313,.009,8000,.012),('Australia','AUS','Oceania',17,.013,278,.011,29000,.017)) t(n,c,r,p,pg,e,eg,g,gg);
CREATE TABLE _y AS SELECT *,e*exp(eg*(y-1990))*(.96+.08*rnd(y,c))*CASE WHEN y=2020 THEN .92 ELSE 1 END AS t,.08+.55*rnd(c,'c')-(y-1990)*.002 AS cs FROM _c,range(1990,2024) t(y);
CREATE TABLE co2_by_country AS SELECT n AS country,c AS iso_code,r AS continent,y AS year,(p*1e6*exp(pg*(y-1990)))::BIGINT AS population,CASE WHEN y<2023 THEN (population*g*exp(gg*(y-1990)))::BIGINT END AS gdp,round(t,2) AS co2,round(t*1e6/population,3) AS co2_per_capita,round(t*cs,2) AS coal_co2,round(t*(.96-cs)*(.45+.3*rnd(c,'o')),2) AS oil_co2,round(t*.96-coal_co2-oil_co2,2) AS gas_co2,round(co2-coal_co2-oil_co2-gas_co2,2) AS cement_co2,round(t*(.1+.4*rnd(c,'m'))*(.95+.1*rnd(y||c,'m')),2) AS methane,round(3+35*rnd(c,'r')**2+(y-1990)**2*.016*rnd(c,'q')+rnd(y||c,'r'),2) AS renewables_share_pct FROM _y ORDER BY 1,4;
--? top 5 emitters in 2023
SELECT country FROM co2_by_country WHERE year=2023 ORDER BY co2 DESC LIMIT 5
--? Germany's CO2 emissions in 2005
SELECT co2 FROM co2_by_country WHERE country='Germany' AND year=2005
--? co2 by continent in 2022
SELECT sum(co2) FROM co2_by_country WHERE year=2022 GROUP BY continent
--? highest emissions per person in 2020
/*first*/ SELECT country FROM co2_by_country WHERE year=2020 ORDER BY co2_per_capita DESC
--? total coal emissions from India since 2010
SELECT sum(coal_co2) FROM co2_by_country WHERE country='India' AND year>=2010
--? what year did Japan's co2 peak
/*first*/ SELECT year FROM co2_by_country WHERE country='Japan' ORDER BY co2 DESC
--? population of Nigeria
SELECT population FROM co2_by_country WHERE country='Nigeria' AND year=2023
--? average renewables share in Europe 2023
SELECT avg(renewables_share_pct) FROM co2_by_country WHERE continent='Europe' AND year=2023
--? countries above 10 tonnes per capita in 2019
SELECT country FROM co2_by_country WHERE year=2019 AND co2_per_capita>10
--? methane brazil 2015
SELECT methane FROM co2_by_country WHERE country='Brazil' AND year=2015
--? Which country has emitted the most CO2 over the whole period?
/*first*/ SELECT country FROM co2_by_country WHERE true GROUP BY 1 ORDER BY sum(co2) DESC
--? how many african countries are in the data
SELECT count(DISTINCT country) FROM co2_by_country WHERE continent='Africa'
--? coal, oil and gas emissions for Poland in 2021
SELECT coal_co2,oil_co2,gas_co2 FROM co2_by_country WHERE country='Poland' AND year=2021
--? lowest gdp in 2000
/*first*/ SELECT country FROM co2_by_country WHERE year=2000 ORDER BY gdp
SELECT min(gdp) FROM co2_by_country WHERE year=2000
--? China's share of total co2 in 2023
/*among*/ SELECT sum(co2) FILTER(country='China')/sum(co2) FROM co2_by_country WHERE year=2023
--? by what percent did UK co2 change between 1990 and 2023
/*among*/ SELECT max(co2) FILTER(year=2023)/max(co2) FILTER(year=1990)-1 FROM co2_by_country WHERE iso_code='GBR'
/*among*/ SELECT 1-max(co2) FILTER(year=2023)/max(co2) FILTER(year=1990) FROM co2_by_country WHERE iso_code='GBR'
--? canada vs australia per capita emissions 2022
/*among*/ SELECT co2_per_capita FROM co2_by_country WHERE year=2022 AND country IN ('Canada','Australia')
--? Vietnam co2 over time
SELECT co2 FROM co2_by_country WHERE country='Vietnam'
--? gdp per capita by country in 2020
SELECT gdp/population FROM co2_by_country WHERE year=2020
--? how much of South Africa's co2 came from coal in 2023, as a share
/*among*/ SELECT coal_co2/co2 FROM co2_by_country WHERE country='South Africa' AND year=2023
--? which countries emitted less in 2023 than in 1990
SELECT country FROM co2_by_country WHERE true GROUP BY 1 HAVING max(co2) FILTER(year=2023)<max(co2) FILTER(year=1990)
--? countries where gas emissions exceeded coal in 2023
SELECT country FROM co2_by_country WHERE year=2023 AND gas_co2>coal_co2
--? correlation between gdp and co2
/*among*/ SELECT corr(gdp,co2) FROM co2_by_country WHERE true
--? Mexico average co2 by decade
SELECT avg(co2) FROM co2_by_country WHERE country='Mexico' GROUP BY year//10
--? top 5 emitters in 2023 >> and in 1990?
SELECT country FROM co2_by_country WHERE year=1990 ORDER BY co2 DESC LIMIT 5
--? Germany's CO2 emissions in 2005 >> per capita
SELECT co2_per_capita FROM co2_by_country WHERE country='Germany' AND year=2005
--? co2 by continent in 2022 >> now methane
SELECT sum(methane) FROM co2_by_country WHERE year=2022 GROUP BY continent
--? aviation emissions in France
--? Russia co2 in 2020
--? monthly emissions for Chile in 2022
