-- today: 2024-05-20
-- weight: 3
-- offers: false
CREATE TABLE countries AS SELECT * FROM (VALUES('KEN','Kenya','Africa','Lower middle',54,1900),('GHA','Ghana','Africa','Lower middle',33,2200),('ETH','Ethiopia','Africa','Low',122,1000),('UGA','Uganda','Africa','Low',47,950),('VNM','Vietnam','Asia','Lower middle',98,4100),('THA','Thailand','Asia','Upper middle',71,7000),('JPN','Japan','Asia','High',125,34000),('NPL','Nepal','Asia','Lower middle',30,1300),('PER','Peru','Americas','Upper middle',34,7200),('CHL','Chile','Americas','High',19,16000),('MEX','Mexico','Americas','Upper middle',128,11500),('POL','Poland','Europe','High',38,19000),('PRT','Portugal','Europe','High',10,25000),('SRB','Serbia','Europe','Upper middle',7,9800)) t(country_code,country_name,region,income_group,p,g);
CREATE TABLE indicators AS FROM (VALUES('POP','Population','persons'),('GDP','GDP','US dollars, millions'),('LEX','Life expectancy','years'),('INF','Inflation','annual %'),('NET','Internet users','% of population'),('IMR','Infant mortality','per 1,000 live births')) t(indicator_code,indicator_name,unit);
CREATE TABLE observations AS SELECT country_code,indicator_code,y AS year,round(CASE indicator_code WHEN 'POP' THEN round(p*1e6*(1-(2023-y)*.012*rnd(p,'p'))+r*9000) WHEN 'GDP' THEN p*g*(.96**(2023-y))*(.97+r*.06) WHEN 'LEX' THEN 30+5.2*ln(g)-(2023-y)*.2+r WHEN 'INF' THEN r*8+if(y=2022,5,0) WHEN 'NET' THEN (17*ln(g)-88+r*3)*(y-2002)/21 ELSE 1200/sqrt(g)*(1+(2023-y)*.04)+r END,2) AS value,if(y=2023,'E',NULL) AS obs_flag FROM (SELECT *,rnd(country_code||indicator_code||y,'r') r FROM countries,indicators,range(2005,2024) t(y));
ALTER TABLE countries DROP p; ALTER TABLE countries DROP g;
--? Life expectancy in Kenya in 2023
SELECT value FROM observations JOIN countries USING(country_code) WHERE indicator_code='LEX' AND year=2023 AND country_name='Kenya'
--? What's the population of Vietnam?
SELECT value FROM observations JOIN countries USING(country_code) WHERE indicator_code='POP' AND year=2023 AND country_name='Vietnam'
--? GDP by region in 2023
SELECT sum(value) FROM observations JOIN countries USING(country_code) WHERE indicator_code='GDP' AND year=2023 GROUP BY region
--? Average inflation in 2022
SELECT avg(value) FROM observations JOIN countries USING(country_code) WHERE indicator_code='INF' AND year=2022
--? How many countries are high income?
SELECT count(*) FROM countries WHERE income_group='High'
--? infant mortality by country 2020
SELECT value FROM observations JOIN countries USING(country_code) WHERE indicator_code='IMR' AND year=2020
--? Total population in Africa in 2023
SELECT sum(value) FROM observations JOIN countries USING(country_code) WHERE indicator_code='POP' AND year=2023 AND region='Africa'
--? Poland GDP 2015
SELECT value FROM observations JOIN countries USING(country_code) WHERE indicator_code='GDP' AND year=2015 AND country_name='Poland'
--? Which countries had inflation over 5% in 2023?
SELECT country_name FROM observations JOIN countries USING(country_code) WHERE indicator_code='INF' AND year=2023 AND value>5
--? average life expectancy by income group in 2023
SELECT avg(value) FROM observations JOIN countries USING(country_code) WHERE indicator_code='LEX' AND year=2023 GROUP BY income_group
--? List the countries in Asia
SELECT country_name FROM countries WHERE region='Asia'
--? Where do people live longest?
/*first*/ SELECT country_name FROM observations JOIN countries USING(country_code) WHERE indicator_code='LEX' AND year=2023 ORDER BY value DESC
--? How fast were prices rising in Ghana in 2022?
SELECT value FROM observations JOIN countries USING(country_code) WHERE indicator_code='INF' AND year=2022 AND country_name='Ghana'
--? Japan's share of total GDP in 2023
/*among*/ SELECT sum(value) FILTER(country_name='Japan')/sum(value) FROM observations JOIN countries USING(country_code) WHERE indicator_code='GDP' AND year=2023
--? GDP per person in Chile in 2023
SELECT 1e6*sum(value) FILTER(indicator_code='GDP')/sum(value) FILTER(indicator_code='POP') FROM observations JOIN countries USING(country_code) WHERE year=2023 AND country_name='Chile'
SELECT sum(value) FILTER(indicator_code='GDP')/sum(value) FILTER(indicator_code='POP') FROM observations JOIN countries USING(country_code) WHERE year=2023 AND country_name='Chile'
--? What share of the 2023 population is in low income countries?
/*among*/ SELECT sum(value) FILTER(income_group='Low')/sum(value) FROM observations JOIN countries USING(country_code) WHERE indicator_code='POP' AND year=2023
--? What percent of people in Peru used the internet in 2021?
SELECT value FROM observations JOIN countries USING(country_code) WHERE indicator_code='NET' AND year=2021 AND country_name='Peru'
--? Mexico inflation since 2018
SELECT value FROM observations JOIN countries USING(country_code) WHERE indicator_code='INF' AND year>=2018 AND country_name='Mexico'
--? Thailand vs Vietnam GDP in 2023
/*among*/ SELECT value FROM observations JOIN countries USING(country_code) WHERE indicator_code='GDP' AND year=2023 AND country_name IN('Thailand','Vietnam')
--? How much did Ethiopia's GDP grow from 2010 to 2020?
/*among*/ SELECT sum(if(year=2020,value,-value)) FROM observations JOIN countries USING(country_code) WHERE indicator_code='GDP' AND country_name='Ethiopia' AND year IN(2010,2020)
/*among*/ SELECT sum(value) FILTER(year=2020)/sum(value) FILTER(year=2010)-1 FROM observations JOIN countries USING(country_code) WHERE indicator_code='GDP' AND country_name='Ethiopia'
--? infant mortality trend in Nepal
SELECT value FROM observations JOIN countries USING(country_code) WHERE indicator_code='IMR' AND country_name='Nepal'
--? Top 5 countries by GDP in 2023
SELECT country_name FROM observations JOIN countries USING(country_code) WHERE indicator_code='GDP' AND year=2023 ORDER BY value DESC LIMIT 5
--? Which country had the lowest inflation in 2021?
/*first*/ SELECT country_name FROM observations JOIN countries USING(country_code) WHERE indicator_code='INF' AND year=2021 ORDER BY value
--? In which year was Serbia's inflation highest?
/*first*/ SELECT year FROM observations JOIN countries USING(country_code) WHERE indicator_code='INF' AND country_name='Serbia' ORDER BY value DESC
--? 3 countries with the fewest internet users in 2023
SELECT country_name FROM observations JOIN countries USING(country_code) WHERE indicator_code='NET' AND year=2023 ORDER BY value LIMIT 3
--? Life expectancy in Kenya in 2023 >> and Uganda?
SELECT value FROM observations JOIN countries USING(country_code) WHERE indicator_code='LEX' AND year=2023 AND country_name='Uganda'
--? Average inflation in 2022 >> by region
SELECT avg(value) FROM observations JOIN countries USING(country_code) WHERE indicator_code='INF' AND year=2022 GROUP BY region
--? Top 5 countries by GDP in 2023 >> by population instead
SELECT country_name FROM observations JOIN countries USING(country_code) WHERE indicator_code='POP' AND year=2023 ORDER BY value DESC LIMIT 5
--? Unemployment rate in Portugal
--? What was Brazil's GDP in 2020?
