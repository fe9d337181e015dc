-- today: 2024-02-12
-- weight: 3
CREATE TABLE _b AS SELECT k*100+c j,j*10000+y i,k,c,y FROM range(1,17) t(k),range(1,7) u(c),range(2000,2024) v(y);
CREATE TABLE crop_production AS SELECT ['China','India','Indonesia','Turkey','United States','Brazil','Argentina','Mexico','France','Ukraine','Spain','Italy','Nigeria','Egypt','Ethiopia','South Africa'][k] entity,['CHN','IND','IDN','TUR','USA','BRA','ARG','MEX','FRA','UKR','ESP','ITA','NGA','EGY','ETH','ZAF'][k] iso_code,['Asia','Americas','Europe','Africa'][(k+3)//4] continent,y "year",['Wheat','Maize','Rice, paddy','Soybeans','Potatoes','Barley'][c] item,['Cereals','Cereals','Cereals','Oilcrops','Roots and Tubers','Cereals'][c] item_group,round((1e5+rnd(j,'a')**2*[20,22,6,4,20,14,7,5,5,6,2,2,4,2,3,2][k]*1e6)*[1,1,.8,.7,.15,.3][c]*(.92+rnd(i,'b')*.16))::BIGINT area_harvested_ha,round([3.2,5,4.3,2.3,20,2.9][c]*(.6+rnd(j,'y')*.7)*(1+(y-2000)*.014)*(.9+rnd(i,'y')*.2),2) yield_t_per_ha,round(area_harvested_ha*yield_t_per_ha)::BIGINT production_tonnes,round(production_tonnes*rnd(j,'e')*.4*(.8+rnd(i,'e')*.4))::BIGINT export_qty_tonnes,round(production_tonnes*rnd(j,'m')*.25*(.8+rnd(i,'m')*.4))::BIGINT import_qty_tonnes,round(production_tonnes*(.02+rnd(i,'l')*.06))::BIGINT losses_tonnes,round([170,140,290,330,210,150][c]*(.8+(y-2000)*.025+rnd(i,'p')*.3),1) producer_price_usd_t,pick(i,'f',['Official figure','Official figure','Official figure','Estimated value','Imputed value']) flag_description FROM _b ORDER BY 1,5,4;
--? Wheat production in 2023
SELECT sum(production_tonnes) FROM crop_production WHERE item='Wheat' AND year=2023
--? India rice exports in 2022
SELECT sum(export_qty_tonnes) FROM crop_production WHERE item LIKE 'Rice%' AND year=2022 AND entity='India'
--? production by crop last year
SELECT sum(production_tonnes) FROM crop_production WHERE year=2023 GROUP BY item
--? Average potato yield in France
SELECT avg(yield_t_per_ha) FROM crop_production WHERE item='Potatoes' AND entity='France'
SELECT sum(production_tonnes)/sum(area_harvested_ha) FROM crop_production WHERE item='Potatoes' AND entity='France'
--? How many countries are covered?
SELECT count(DISTINCT entity) FROM crop_production
--? imports by continent in 2023
SELECT sum(import_qty_tonnes) FROM crop_production WHERE year=2023 GROUP BY continent
--? hectares of soy in Brazil in 2020
SELECT area_harvested_ha FROM crop_production WHERE item='Soybeans' AND entity='Brazil' AND year=2020
--? average barley price in 2021
SELECT avg(producer_price_usd_t) FROM crop_production WHERE item='Barley' AND year=2021
--? Who grows the most corn?
/*first*/ SELECT entity FROM crop_production WHERE item='Maize' GROUP BY 1 ORDER BY sum(production_tonnes) DESC
/*first*/ SELECT entity FROM crop_production WHERE item='Maize' AND year=2023 ORDER BY production_tonnes DESC
--? how much food went to waste in Nigeria last year
SELECT sum(losses_tonnes) FROM crop_production WHERE entity='Nigeria' AND year=2023
--? How much did Ukraine sell abroad in 2021?
SELECT sum(export_qty_tonnes) FROM crop_production WHERE entity='Ukraine' AND year=2021
--? what did American farmers get for their wheat in 2022
SELECT producer_price_usd_t FROM crop_production WHERE entity='United States' AND item='Wheat' AND year=2022
--? China's share of rice production in 2023
/*among*/ SELECT sum(production_tonnes) FILTER(entity='China')/sum(production_tonnes) FROM crop_production WHERE item LIKE 'Rice%' AND year=2023
--? What percent of Argentina's production is exported?
/*among*/ SELECT sum(export_qty_tonnes)/sum(production_tonnes) FROM crop_production WHERE entity='Argentina'
/*among*/ SELECT sum(export_qty_tonnes)/sum(production_tonnes) FROM crop_production WHERE entity='Argentina' AND year=2023
--? losses as a share of production by crop
SELECT sum(losses_tonnes)/sum(production_tonnes) FROM crop_production GROUP BY item
--? Egypt wheat imports each year since 2015
SELECT import_qty_tonnes FROM crop_production WHERE entity='Egypt' AND item='Wheat' AND year>=2015
--? How much did soybean output grow from 2000 to 2023?
/*among*/ SELECT sum(production_tonnes) FROM crop_production WHERE item='Soybeans' AND year IN (2000,2023) GROUP BY year
/*among*/ SELECT sum(production_tonnes) FILTER(year=2023)-sum(production_tonnes) FILTER(year=2000) FROM crop_production WHERE item='Soybeans'
/*among*/ SELECT sum(production_tonnes) FILTER(year=2023)/sum(production_tonnes) FILTER(year=2000)-1 FROM crop_production WHERE item='Soybeans'
--? Spain vs Italy barley yield in 2023
/*among*/ SELECT yield_t_per_ha FROM crop_production WHERE entity IN ('Spain','Italy') AND item='Barley' AND year=2023
--? Top 5 wheat exporters in 2023
SELECT entity FROM crop_production WHERE item='Wheat' AND year=2023 ORDER BY export_qty_tonnes DESC LIMIT 5
--? Which year had the biggest potato harvest?
/*first*/ SELECT year FROM crop_production WHERE item='Potatoes' GROUP BY 1 ORDER BY sum(production_tonnes) DESC
--? Wheat production in 2023 >> just Europe
SELECT sum(production_tonnes) FROM crop_production WHERE item='Wheat' AND year=2023 AND continent='Europe'
--? Top 5 wheat exporters in 2023 >> and for maize?
SELECT entity FROM crop_production WHERE item='Maize' AND year=2023 ORDER BY export_qty_tonnes DESC LIMIT 5
--? India rice exports in 2022 >> imports?
SELECT sum(import_qty_tonnes) FROM crop_production WHERE item LIKE 'Rice%' AND year=2022 AND entity='India'
--? Sugar cane production in Brazil
--? how much fertilizer does China use
