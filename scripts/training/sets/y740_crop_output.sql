-- today: 2024-04-15
-- weight: 3
CREATE TABLE _a AS SELECT *, p||c||y i, round(ar*w*(.4+rnd(p||c,'a')*1.2)*(.9+rnd(i,'a')*.2),-2) se, round(se*(.92+rnd(i,'h')*.07),-2) ha, round(yl*(.85+rnd(p||c,'y')*.3)*(.9+rnd(i,'y')*.2)*CASE y WHEN 2021 THEN .7 ELSE 1 END) yi, round(ha*yi/1000) pr, round(pr*px*(1+(y-2014)*.05)) va FROM (VALUES ('Saskatchewan',3.0),('Alberta',2.0),('Manitoba',1.1),('Ontario',.5),('Quebec',.2)) a(p,w), (VALUES ('Wheat',1500000,3400,250),('Canola (rapeseed)',1300000,2200,480),('Barley',450000,3700,210),('Oats',190000,3300,200),('Corn for grain',160000,9400,190),('Soybeans',200000,2800,440),('Lentils',230000,1400,590),('Flaxseed',50000,1450,510)) b(c,ar,yl,px), range(2014,2024) r(y);
CREATE TABLE field_crop_estimates AS SELECT y AS "REF_DATE", p AS GEO, '2021A0002'||num(p,'g',10,59) AS DGUID, c AS "Type of crop", ['Seeded area','Harvested area','Average yield','Production','Farm value'][k] AS "Estimates", ['Hectares','Hectares','Kilograms per hectare','Metric tonnes','Dollars'][k] AS UOM, 'units' AS SCALAR_FACTOR, 'v'||num(p||c||k,'v',1000000,9000000) AS VECTOR, [se,ha,yi,pr,va][k]::BIGINT AS "VALUE", CASE WHEN y=2023 THEN 'p' WHEN rnd(i,'r')<.06 THEN 'r' END AS SYMBOL, 0 AS DECIMALS FROM _a, range(1,6) q(k);
--? Wheat production in 2023
SELECT sum("VALUE") FROM field_crop_estimates WHERE "Estimates"='Production' AND "REF_DATE"=2023 AND "Type of crop"='Wheat'
--? canola production by province last year
SELECT sum("VALUE") FROM field_crop_estimates WHERE "Estimates"='Production' AND "REF_DATE"=2023 AND "Type of crop" LIKE 'Canola%' GROUP BY GEO
--? Barley yield in Alberta in 2022
SELECT "VALUE" FROM field_crop_estimates WHERE "Estimates"='Average yield' AND "REF_DATE"=2022 AND "Type of crop"='Barley' AND GEO='Alberta'
--? total seeded area in Manitoba 2023
SELECT sum("VALUE") FROM field_crop_estimates WHERE "Estimates"='Seeded area' AND "REF_DATE"=2023 AND GEO='Manitoba'
--? Farm value by crop in 2023
SELECT sum("VALUE") FROM field_crop_estimates WHERE "Estimates"='Farm value' AND "REF_DATE"=2023 GROUP BY "Type of crop"
--? how many crops do we report on
SELECT count(DISTINCT "Type of crop") FROM field_crop_estimates
--? Harvested area of oats, 2020
SELECT sum("VALUE") FROM field_crop_estimates WHERE "Estimates"='Harvested area' AND "REF_DATE"=2020 AND "Type of crop"='Oats'
--? average corn yield in Ontario
SELECT avg("VALUE") FROM field_crop_estimates WHERE "Estimates"='Average yield' AND "Type of crop" LIKE 'Corn%' AND GEO='Ontario'
--? How much land was planted to lentils last year?
SELECT sum("VALUE") FROM field_crop_estimates WHERE "Estimates"='Seeded area' AND "REF_DATE"=2023 AND "Type of crop"='Lentils'
--? What was the 2022 soybean crop worth?
SELECT sum("VALUE") FROM field_crop_estimates WHERE "Estimates"='Farm value' AND "REF_DATE"=2022 AND "Type of crop"='Soybeans'
--? who grows the most flax
/*first*/ SELECT GEO FROM field_crop_estimates WHERE "Estimates"='Production' AND "Type of crop"='Flaxseed' GROUP BY GEO ORDER BY sum("VALUE") DESC
--? how many tons of oats did Quebec grow in 2021
SELECT sum("VALUE") FROM field_crop_estimates WHERE "Estimates"='Production' AND "REF_DATE"=2021 AND "Type of crop"='Oats' AND GEO='Quebec'
--? Saskatchewan's share of wheat production in 2023
/*among*/ SELECT sum("VALUE") FILTER (GEO='Saskatchewan')/sum("VALUE") FROM field_crop_estimates WHERE "Estimates"='Production' AND "REF_DATE"=2023 AND "Type of crop"='Wheat'
--? What percent of seeded area was harvested in 2021?
/*among*/ SELECT sum("VALUE") FILTER ("Estimates"='Harvested area')/sum("VALUE") FILTER ("Estimates"='Seeded area') FROM field_crop_estimates WHERE "REF_DATE"=2021
--? canola as a share of total farm value last year
/*among*/ SELECT sum("VALUE") FILTER ("Type of crop" LIKE 'Canola%')/sum("VALUE") FROM field_crop_estimates WHERE "Estimates"='Farm value' AND "REF_DATE"=2023
--? Barley production by year
SELECT sum("VALUE") FROM field_crop_estimates WHERE "Estimates"='Production' AND "Type of crop"='Barley' GROUP BY "REF_DATE"
--? How did wheat output change from 2020 to 2021?
/*among*/ SELECT (SELECT sum("VALUE") FROM field_crop_estimates WHERE "REF_DATE"=2021 AND "Estimates"='Production' AND "Type of crop"='Wheat'), (SELECT sum("VALUE") FROM field_crop_estimates WHERE "REF_DATE"=2020 AND "Estimates"='Production' AND "Type of crop"='Wheat')
/*among*/ SELECT (SELECT sum("VALUE") FROM field_crop_estimates WHERE "REF_DATE"=2021 AND "Estimates"='Production' AND "Type of crop"='Wheat') - (SELECT sum("VALUE") FROM field_crop_estimates WHERE "REF_DATE"=2020 AND "Estimates"='Production' AND "Type of crop"='Wheat')
/*among*/ SELECT (SELECT sum("VALUE") FROM field_crop_estimates WHERE "REF_DATE"=2021 AND "Estimates"='Production' AND "Type of crop"='Wheat') / (SELECT sum("VALUE") FROM field_crop_estimates WHERE "REF_DATE"=2020 AND "Estimates"='Production' AND "Type of crop"='Wheat') - 1
--? Did Alberta produce more canola than Manitoba in 2023?
/*among*/ SELECT (SELECT sum("VALUE") FROM field_crop_estimates WHERE GEO='Alberta' AND "Estimates"='Production' AND "REF_DATE"=2023 AND "Type of crop" LIKE 'Canola%'), (SELECT sum("VALUE") FROM field_crop_estimates WHERE GEO='Manitoba' AND "Estimates"='Production' AND "REF_DATE"=2023 AND "Type of crop" LIKE 'Canola%')
/*among*/ SELECT (SELECT sum("VALUE") FROM field_crop_estimates WHERE GEO='Alberta' AND "Estimates"='Production' AND "REF_DATE"=2023 AND "Type of crop" LIKE 'Canola%') - (SELECT sum("VALUE") FROM field_crop_estimates WHERE GEO='Manitoba' AND "Estimates"='Production' AND "REF_DATE"=2023 AND "Type of crop" LIKE 'Canola%')
--? top 3 crops by production in 2023
SELECT "Type of crop" FROM field_crop_estimates WHERE "Estimates"='Production' AND "REF_DATE"=2023 GROUP BY "Type of crop" ORDER BY sum("VALUE") DESC LIMIT 3
--? Which year had the smallest canola production?
/*first*/ SELECT "REF_DATE" FROM field_crop_estimates WHERE "Estimates"='Production' AND "Type of crop" LIKE 'Canola%' GROUP BY "REF_DATE" ORDER BY sum("VALUE")
--? Wheat production in 2023 >> and barley?
SELECT sum("VALUE") FROM field_crop_estimates WHERE "Estimates"='Production' AND "REF_DATE"=2023 AND "Type of crop"='Barley'
--? total seeded area in Manitoba 2023 >> break it down by crop
SELECT sum("VALUE") FROM field_crop_estimates WHERE "Estimates"='Seeded area' AND "REF_DATE"=2023 AND GEO='Manitoba' GROUP BY "Type of crop"
--? Farm value by crop in 2023 >> Ontario only
SELECT sum("VALUE") FROM field_crop_estimates WHERE "Estimates"='Farm value' AND "REF_DATE"=2023 AND GEO='Ontario' GROUP BY "Type of crop"
--? How much wheat did we export in 2023?
--? potato production by province
