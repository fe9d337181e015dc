-- today: 2025-02-10
-- weight: 3
CREATE TABLE country_indicators AS SELECT c AS "Country", upper(left(c,3)) AS "Country Code", r AS "Region", n AS "Indicator", u AS "Unit", y AS "Year", round(CASE n WHEN 'Population' THEN p*1e6*(1+rnd(c,'g')*0.02)**(y-2010) WHEN 'GDP' THEN p*g*1.03**(y-2010)*(0.97+rnd(c||y,n)*0.06) WHEN 'Exports' THEN p*g*1.03**(y-2010)*(0.2+rnd(c,n)*0.25+rnd(c||y,n)*0.05) WHEN 'Imports' THEN p*g*1.03**(y-2010)*(0.2+rnd(c,n)*0.25+rnd(c||y,n)*0.05) WHEN 'Unemployment rate' THEN 3+rnd(c,n)*9+rnd(c||y,n)*3 WHEN 'Inflation rate' THEN rnd(c,n)*4+rnd(c||y,n)*5 WHEN 'Life expectancy' THEN 66+g/4+rnd(c,n)*3+(y-2010)*0.17 WHEN 'CO2 emissions' THEN p*(0.5+g/7)*(0.9+rnd(c||y,n)*0.2) ELSE num(c,n,900,15000)*(0.8+rnd(c||y,n)*0.4) END,CASE WHEN n='Population' THEN 0 ELSE 2 END) AS "Value", CASE WHEN y=2024 THEN 'Provisional' WHEN rnd(c||y||n,'f')<0.08 THEN 'Estimated' ELSE 'Final' END AS "Data Status" FROM (VALUES ('Norway','Europe',5,60),('Portugal','Europe',10,21),('Poland','Europe',38,13),('Kenya','Africa',42,1.5),('Ghana','Africa',25,2),('Morocco','Africa',32,3),('Vietnam','Asia',87,2.5),('Japan','Asia',120,38),('Thailand','Asia',66,6),('Chile','Americas',17,13),('Peru','Americas',29,5),('Canada','Americas',34,45)) a(c,r,p,g),(VALUES ('Population','persons'),('GDP','USD billion'),('Exports','USD billion'),('Imports','USD billion'),('Unemployment rate','%'),('Inflation rate','%'),('Life expectancy','years'),('CO2 emissions','million tonnes'),('Tourist arrivals','thousands')) b(n,u),range(2010,2025) t(y) ORDER BY 1,4,6;
--? Poland GDP in 2023
SELECT Value FROM country_indicators WHERE Country='Poland' AND Indicator='GDP' AND Year=2023
--? population by region last year
SELECT sum(Value) FROM country_indicators WHERE Indicator='Population' AND Year=2024 GROUP BY Region
--? What's the latest inflation rate in Ghana?
SELECT Value FROM country_indicators WHERE Country='Ghana' AND Indicator='Inflation rate' AND Year=2024
--? How many countries do we cover?
SELECT count(DISTINCT Country) FROM country_indicators
--? Total exports from Asia in 2022
SELECT sum(Value) FROM country_indicators WHERE Region='Asia' AND Indicator='Exports' AND Year=2022
--? average unemployment in Europe in 2020
SELECT avg(Value) FROM country_indicators WHERE Region='Europe' AND Indicator='Unemployment rate' AND Year=2020
--? tourist arrivals by country 2024
SELECT Value FROM country_indicators WHERE Indicator='Tourist arrivals' AND Year=2024
--? How many people live in Vietnam?
SELECT Value FROM country_indicators WHERE Country='Vietnam' AND Indicator='Population' AND Year=2024
--? Where do people live longest?
/*first*/ SELECT Country FROM country_indicators WHERE Indicator='Life expectancy' AND Year=2024 ORDER BY Value DESC
--? who was the biggest polluter in 2023?
/*first*/ SELECT Country FROM country_indicators WHERE Indicator='CO2 emissions' AND Year=2023 ORDER BY Value DESC
--? How big was Canada's economy last year?
SELECT Value FROM country_indicators WHERE Country='Canada' AND Indicator='GDP' AND Year=2024
--? how fast did prices rise in Peru in 2022?
SELECT Value FROM country_indicators WHERE Country='Peru' AND Indicator='Inflation rate' AND Year=2022
--? Japan's share of total GDP in 2024
/*among*/ SELECT sum(Value) FILTER(Country='Japan')/sum(Value) FROM country_indicators WHERE Indicator='GDP' AND Year=2024
--? Chile's exports as a share of GDP in 2023
/*among*/ SELECT sum(Value) FILTER(Indicator='Exports')/sum(Value) FILTER(Indicator='GDP') FROM country_indicators WHERE Country='Chile' AND Year=2023
--? What percent of the figures are estimated?
/*among*/ SELECT avg(("Data Status"='Estimated')::INT) FROM country_indicators
--? Portugal unemployment over time
SELECT Value FROM country_indicators WHERE Country='Portugal' AND Indicator='Unemployment rate'
--? How much did Kenya's population grow from 2010 to 2020?
/*among*/ SELECT sum(Value) FILTER(Year=2020)-sum(Value) FILTER(Year=2010) FROM country_indicators WHERE Country='Kenya' AND Indicator='Population'
/*among*/ SELECT sum(Value) FILTER(Year=2020)/sum(Value) FILTER(Year=2010)-1 FROM country_indicators WHERE Country='Kenya' AND Indicator='Population'
--? Did Thailand export more than it imported in 2024?
/*among*/ SELECT Value FROM country_indicators WHERE Country='Thailand' AND Indicator IN ('Exports','Imports') AND Year=2024
/*among*/ SELECT sum(Value) FILTER(Indicator='Exports')-sum(Value) FILTER(Indicator='Imports') FROM country_indicators WHERE Country='Thailand' AND Year=2024
--? Top 3 countries by imports in 2024
SELECT Country,Value FROM country_indicators WHERE Indicator='Imports' AND Year=2024 ORDER BY 2 DESC LIMIT 3
--? Which year was inflation highest in Morocco?
/*first*/ SELECT Year FROM country_indicators WHERE Indicator='Inflation rate' AND Country='Morocco' ORDER BY Value DESC
--? Poland GDP in 2023 >> Norway?
SELECT Value FROM country_indicators WHERE Country='Norway' AND Indicator='GDP' AND Year=2023
--? Total exports from Asia in 2022 >> and imports
SELECT sum(Value) FROM country_indicators WHERE Region='Asia' AND Indicator='Imports' AND Year=2022
--? Top 3 countries by imports in 2024 >> what about 2015
SELECT Country,Value FROM country_indicators WHERE Indicator='Imports' AND Year=2015 ORDER BY 2 DESC LIMIT 3
--? Government debt in Portugal
--? What was Brazil's GDP in 2022?
