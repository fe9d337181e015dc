-- today: 2024-02-12
-- weight: 3
CREATE TABLE _c AS FROM (VALUES ('Germany','DEU','Europe',83,590,.3,.1,.04),('France','FRA','Europe',66,540,.02,.7,.11),('Spain','ESP','Europe',47,275,.08,.2,.12),('Poland','POL','Europe',38,165,.8,0,.02),('Norway','NOR','Europe',5.3,145,0,0,.9),('United Kingdom','GBR','Europe',66,330,.1,.18,.02),('Italy','ITA','Europe',60,285,.1,0,.16),('China','CHN','Asia',1400,7000,.66,.04,.17),('India','IND','Asia',1350,1500,.74,.03,.1),('Japan','JPN','Asia',126,1020,.32,.07,.08),('South Korea','KOR','Asia',51,570,.4,.27,.01),('Vietnam','VNM','Asia',95,210,.45,0,.35),('United States','USA','North America',330,4100,.27,.19,.07),('Canada','CAN','North America',37,640,.07,.15,.59),('Mexico','MEX','North America',124,320,.08,.04,.1),('Brazil','BRA','South America',210,610,.04,.025,.64),('Chile','CHL','South America',19,80,.33,0,.28),('South Africa','ZAF','Africa',58,245,.87,.05,.01),('Egypt','EGY','Africa',104,190,0,0,.07),('Australia','AUS','Oceania',25,255,.58,0,.06)) t(c,iso,r,p,g,co,nu,hy);
CREATE TABLE electricity_by_country AS SELECT c country,iso iso_code,r continent,y AS year,round(p*1e6*1.005**(y-2018))::BIGINT population,round(g*1.012**(y-2018)*co*(1-(y-2005)*.012)*(.95+.1*rnd(c||y,'a')),2) coal_twh,round(g*(1.02-co-nu-hy)*(.6+.15*rnd(c||y,'b')),2) gas_twh,round(g*nu*(.9+.2*rnd(c||y,'n')),2) nuclear_twh,round(g*hy*(.85+.3*rnd(c||y,'h')),2) hydro_twh,round(g*(.03+.2*rnd(c,'w'))*1.15**(y-2023),2) wind_twh,round(g*(.01+.1*rnd(c,'s'))*1.3**(y-2023),2) solar_twh,round(coal_twh+gas_twh+nuclear_twh+hydro_twh+wind_twh+solar_twh,2) total_generation_twh,round(total_generation_twh*(rnd(c,'i')*.12-.07+.02*rnd(c||y,'i')),2) net_elec_imports_twh,round(total_generation_twh+net_elec_imports_twh,2) demand_twh,round(demand_twh*1e9/population) demand_per_capita_kwh,round(100*(hydro_twh+wind_twh+solar_twh)/total_generation_twh,2) renewables_share_elec,round(coal_twh*.92+gas_twh*.45,2) ghg_emissions_mtco2e,round(1000*ghg_emissions_mtco2e/total_generation_twh,1) carbon_intensity_gco2_kwh FROM _c,range(2005,2024) t(y) ORDER BY 1,4;
--? How much electricity did Germany generate in 2022?
SELECT total_generation_twh FROM electricity_by_country WHERE country='Germany' AND year=2022
--? solar output by continent last year
SELECT sum(solar_twh) FROM electricity_by_country WHERE year=2023 GROUP BY continent
--? Total power sector emissions in 2023
SELECT sum(ghg_emissions_mtco2e) FROM electricity_by_country WHERE year=2023
--? How many countries had no nuclear last year?
SELECT count(*) FROM electricity_by_country WHERE year=2023 AND nuclear_twh=0
--? UK wind 2020
SELECT wind_twh FROM electricity_by_country WHERE iso_code='GBR' AND year=2020
--? What's Poland's carbon intensity now?
SELECT carbon_intensity_gco2_kwh FROM electricity_by_country WHERE country='Poland' AND year=2023
--? average yearly hydro generation in Brazil since 2015
SELECT avg(hydro_twh) FROM electricity_by_country WHERE country='Brazil' AND year>=2015
--? European electricity demand in 2021
SELECT sum(demand_twh) FROM electricity_by_country WHERE continent='Europe' AND year=2021
--? Who had the dirtiest grid last year?
/*first*/ SELECT country FROM electricity_by_country WHERE year=2023 ORDER BY carbon_intensity_gco2_kwh DESC
--? how much power did the average Canadian use in 2023
SELECT demand_per_capita_kwh FROM electricity_by_country WHERE country='Canada' AND year=2023
--? How many people lived in Vietnam in 2015?
SELECT population FROM electricity_by_country WHERE country='Vietnam' AND year=2015
--? How much did Japan get from fossil fuels last year?
SELECT coal_twh+gas_twh FROM electricity_by_country WHERE country='Japan' AND year=2023
/*among*/ SELECT coal_twh,gas_twh FROM electricity_by_country WHERE country='Japan' AND year=2023
/*among*/ SELECT (coal_twh+gas_twh)/total_generation_twh FROM electricity_by_country WHERE country='Japan' AND year=2023
--? What share of India's power came from coal in 2023?
/*among*/ SELECT coal_twh/total_generation_twh FROM electricity_by_country WHERE country='India' AND year=2023
--? What percent of Spain's electricity was renewable last year?
/*among*/ SELECT renewables_share_elec FROM electricity_by_country WHERE country='Spain' AND year=2023
/*among*/ SELECT (hydro_twh+wind_twh+solar_twh)/total_generation_twh FROM electricity_by_country WHERE country='Spain' AND year=2023
--? China's share of all emissions in 2022
/*among*/ SELECT sum(ghg_emissions_mtco2e) FILTER(country='China')/sum(ghg_emissions_mtco2e) FROM electricity_by_country WHERE year=2022
--? Australia solar trend
SELECT solar_twh FROM electricity_by_country WHERE country='Australia'
--? How much did US coal generation change from 2010 to 2023?
/*among*/ SELECT coal_twh FROM electricity_by_country WHERE iso_code='USA' AND year IN (2010,2023)
/*among*/ SELECT sum(coal_twh) FILTER(year=2023)-sum(coal_twh) FILTER(year=2010) FROM electricity_by_country WHERE iso_code='USA'
/*among*/ SELECT sum(coal_twh) FILTER(year=2023)/sum(coal_twh) FILTER(year=2010)-1 FROM electricity_by_country WHERE iso_code='USA'
--? France vs South Korea nuclear in 2023
/*among*/ SELECT nuclear_twh FROM electricity_by_country WHERE iso_code IN ('FRA','KOR') AND year=2023
--? Top 5 wind producers in 2023
SELECT country FROM electricity_by_country WHERE year=2023 ORDER BY wind_twh DESC LIMIT 5
--? Which year was Norway's best for hydro?
/*first*/ SELECT year FROM electricity_by_country WHERE country='Norway' ORDER BY hydro_twh DESC
--? How much electricity did Germany generate in 2022? >> and Italy?
SELECT total_generation_twh FROM electricity_by_country WHERE country='Italy' AND year=2022
--? Top 5 wind producers in 2023 >> only in Europe
SELECT country FROM electricity_by_country WHERE year=2023 AND continent='Europe' ORDER BY wind_twh DESC LIMIT 5
--? European electricity demand in 2021 >> split by country
SELECT demand_twh FROM electricity_by_country WHERE continent='Europe' AND year=2021
--? What did households pay per kWh in France last year?
--? Geothermal generation in Italy in 2022
