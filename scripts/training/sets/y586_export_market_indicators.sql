-- today: 2025-02-10
-- weight: 3
CREATE TABLE countries AS FROM (VALUES ('KEN','Kenya','Africa',50,1900),('GHA','Ghana','Africa',30,2200),('MAR','Morocco','Africa',36,3400),('VNM','Vietnam','Asia',95,3600),('THA','Thailand','Asia',69,7000),('MYS','Malaysia','Asia',32,11000),('PER','Peru','Americas',33,6700),('CHL','Chile','Americas',19,15000),('POL','Poland','Europe',38,17000),('PRT','Portugal','Europe',10,24000)) t(iso3,country,region,a,b);
CREATE TABLE indicators AS SELECT iso3,y AS "year",round(a*1e6*1.008**(y-2020))::BIGINT AS pop_total,round(b*1.035**(y-2020)*(.97+.06*rnd(y||iso3,'g'))) AS gdp_pc_usd,round(pop_total*gdp_pc_usd/1e9,2) AS gdp_usd_bn,round(gdp_usd_bn*(.2+.3*rnd(iso3,'e')),2) AS exports_usd_bn,round(gdp_usd_bn*(.2+.3*rnd(iso3,'i')),2) AS imports_usd_bn,round(1+9*rnd(y||iso3,'c'),2) AS cpi_inflation_pct,round(3+9*rnd(y||iso3,'u'),2) AS unemp_pct,round(63+b/1600+(y-2000)*.18,1) AS life_exp FROM countries,range(2000,2025) t(y);
ALTER TABLE countries DROP a; ALTER TABLE countries DROP b;
--? Population of Kenya in 2024
SELECT pop_total FROM indicators WHERE iso3='KEN' AND year=2024
--? GDP by region last year
SELECT sum(gdp_usd_bn) FROM indicators JOIN countries USING(iso3) WHERE year=2024 GROUP BY region
--? average inflation in 2022
SELECT avg(cpi_inflation_pct) FROM indicators WHERE year=2022
--? How many countries do we cover in Asia?
SELECT count(*) FROM countries WHERE region='Asia'
--? total exports in 2020
SELECT sum(exports_usd_bn) FROM indicators WHERE year=2020
--? Life expectancy by country in 2023
SELECT life_exp FROM indicators WHERE year=2023
--? Poland's latest GDP per capita
SELECT gdp_pc_usd FROM indicators WHERE iso3='POL' AND year=2024
--? how many people live in Peru
SELECT pop_total FROM indicators WHERE iso3='PER' AND year=2024
--? Where were prices rising fastest in 2024?
/*first*/ SELECT country FROM indicators JOIN countries USING(iso3) WHERE year=2024 ORDER BY cpi_inflation_pct DESC
--? jobless rate in Chile in 2021
SELECT unemp_pct FROM indicators WHERE iso3='CHL' AND year=2021
--? How big was the Thai economy in 2019?
SELECT gdp_usd_bn FROM indicators WHERE iso3='THA' AND year=2019
--? Vietnam's trade balance in 2024
SELECT exports_usd_bn-imports_usd_bn FROM indicators WHERE iso3='VNM' AND year=2024
--? exports as a share of GDP for Ghana in 2024
/*among*/ SELECT exports_usd_bn/gdp_usd_bn FROM indicators WHERE iso3='GHA' AND year=2024
--? Africa's share of the population in 2024
/*among*/ SELECT sum(pop_total*(region='Africa')::INT)/sum(pop_total) FROM indicators JOIN countries USING(iso3) WHERE year=2024
--? ratio of exports to imports in 2023
SELECT sum(exports_usd_bn)/sum(imports_usd_bn) FROM indicators WHERE year=2023
--? Morocco GDP trend since 2015
SELECT gdp_usd_bn FROM indicators WHERE iso3='MAR' AND year>=2015
--? Was unemployment higher in Portugal than Poland in 2024?
/*among*/ SELECT unemp_pct FROM indicators WHERE iso3 IN ('PRT','POL') AND year=2024
--? Malaysia exports 2010 vs 2020
/*among*/ SELECT exports_usd_bn FROM indicators WHERE iso3='MYS' AND year IN (2010,2020)
--? top 3 countries by imports in 2024
SELECT country FROM indicators JOIN countries USING(iso3) WHERE year=2024 ORDER BY imports_usd_bn DESC LIMIT 3
--? Which year had Ghana's lowest inflation?
/*first*/ SELECT year FROM indicators WHERE iso3='GHA' ORDER BY cpi_inflation_pct
--? Population of Kenya in 2024 >> and in 2000?
SELECT pop_total FROM indicators WHERE iso3='KEN' AND year=2000
--? total exports in 2020 >> just Europe
SELECT sum(exports_usd_bn) FROM indicators JOIN countries USING(iso3) WHERE year=2020 AND region='Europe'
--? top 3 countries by imports in 2024 >> what's their total?
SELECT sum(x) FROM (SELECT imports_usd_bn x FROM indicators WHERE year=2024 ORDER BY 1 DESC LIMIT 3)
--? Government debt by country
--? What was Brazil's GDP in 2024?
