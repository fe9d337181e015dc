-- today: 2025-07-03
-- weight: 3
CREATE TABLE local_area_stats AS SELECT c_D AS "REF_DATE", c_G AS "GEO", c_C AS "Labour force characteristics", c_x3 AS "UOM", c_x4 AS "SCALAR_FACTOR", c_x5 AS "VECTOR", c_V AS "VALUE", c_x7 AS "DECIMALS" FROM (SELECT (DATE '2023-01-01'+to_months((i//18)::INT))::DATE AS c_D, ['Capital', 'Coastal', 'Highlands', 'Lakes', 'Prairie', 'Valley'][1+(i%6)] AS c_G, ['Employment', 'Unemployment', 'Not in labour force'][1+(i//6%3)] AS c_C, pick(i,'cc19_labor_force3local_area_stats',['Persons']) AS c_x3, pick(i,'cc19_labor_force4local_area_stats',['units']) AS c_x4, concat('v',20600+i%18) AS c_x5, round([90000,6000,45000][1+i//6%3]*(1+i%6*.3)*(.92+rnd(i,'cc19_labor_force6local_area_stats')*.16)) AS c_V, 0 AS c_x7 FROM range(540) t(i));
--? How many were unemployed last month?
SELECT sum("VALUE") FROM local_area_stats WHERE "Labour force characteristics" IN ('Unemployment') AND "REF_DATE">='2025-06-01'
--? How many were unemployed last month? >> by region
SELECT sum("VALUE") FROM local_area_stats WHERE "Labour force characteristics" IN ('Unemployment') AND "REF_DATE">='2025-06-01' GROUP BY "GEO"
--? employment in Coastal in May 2025
SELECT sum("VALUE") FROM local_area_stats WHERE "Labour force characteristics" IN ('Employment') AND "GEO" IN ('Coastal') AND "REF_DATE"='2025-05-01'
--? employment in Coastal in May 2025 >> and Valley?
SELECT sum("VALUE") FROM local_area_stats WHERE "Labour force characteristics" IN ('Employment') AND "GEO" IN ('Valley') AND "REF_DATE"='2025-05-01'
--? average Capital unemployment in 2024
SELECT avg("VALUE") FROM local_area_stats WHERE "Labour force characteristics" IN ('Unemployment') AND "GEO" IN ('Capital') AND year("REF_DATE")=2024
--? average Capital unemployment in 2024 >> and 2023
SELECT avg("VALUE") FROM local_area_stats WHERE "Labour force characteristics" IN ('Unemployment') AND "GEO" IN ('Capital') AND year("REF_DATE")=2023
--? employment by region last month
SELECT sum("VALUE") FROM local_area_stats WHERE "Labour force characteristics" IN ('Employment') AND "REF_DATE">='2025-06-01' GROUP BY "GEO"
--? people not in the labour force in June 2025
SELECT sum("VALUE") FROM local_area_stats WHERE "Labour force characteristics" IN ('Not in labour force') AND "REF_DATE">='2025-06-01'
--? peak unemployment in Lakes
SELECT max("VALUE") FROM local_area_stats WHERE "Labour force characteristics" IN ('Unemployment') AND "GEO" IN ('Lakes')
--? How many regions do we cover?
SELECT count(DISTINCT "GEO") FROM local_area_stats
--? total employment in December 2024
SELECT sum("VALUE") FROM local_area_stats WHERE "Labour force characteristics" IN ('Employment') AND "REF_DATE"='2024-12-01'
--? How many people have jobs right now?
SELECT sum("VALUE") FROM local_area_stats WHERE "Labour force characteristics" IN ('Employment') AND "REF_DATE">='2025-06-01'
--? How many were out of work in Prairie last month?
SELECT sum("VALUE") FROM local_area_stats WHERE "Labour force characteristics" IN ('Unemployment') AND "GEO" IN ('Prairie') AND "REF_DATE">='2025-06-01'
--? How big is our workforce now?
SELECT sum("VALUE") FROM local_area_stats WHERE "Labour force characteristics" IN ('Employment','Unemployment') AND "REF_DATE">='2025-06-01'
SELECT sum("VALUE") FROM local_area_stats WHERE "Labour force characteristics" IN ('Employment') AND "REF_DATE">='2025-06-01'
--? jobless count in January 2025
SELECT sum("VALUE") FROM local_area_stats WHERE "Labour force characteristics" IN ('Unemployment') AND "REF_DATE"='2025-01-01'
--? unemployment rate last month
/*among*/ SELECT sum("VALUE") FILTER (WHERE "Labour force characteristics" IN ('Unemployment'))/sum("VALUE") FROM local_area_stats WHERE "Labour force characteristics" IN ('Employment','Unemployment') AND "REF_DATE">='2025-06-01'
--? Capital share of employment last month
/*among*/ SELECT sum("VALUE") FILTER (WHERE "GEO" IN ('Capital'))/sum("VALUE") FROM local_area_stats WHERE "Labour force characteristics" IN ('Employment') AND "REF_DATE">='2025-06-01'
--? participation rate in June 2025
/*among*/ SELECT sum("VALUE") FILTER (WHERE "Labour force characteristics" IN ('Employment','Unemployment'))/sum("VALUE") FROM local_area_stats WHERE "REF_DATE">='2025-06-01'
--? monthly unemployment this year
SELECT sum("VALUE") FROM local_area_stats WHERE "Labour force characteristics" IN ('Unemployment') AND year("REF_DATE")=2025 GROUP BY "REF_DATE"
--? Lakes vs Prairie employment last month
/*among*/ SELECT sum("VALUE") FROM local_area_stats WHERE "Labour force characteristics" IN ('Employment') AND "REF_DATE">='2025-06-01' AND "GEO" IN ('Lakes','Prairie') GROUP BY "GEO"
--? Did employment rise from May to June 2025?
/*among*/ SELECT sum("VALUE") FROM local_area_stats WHERE "Labour force characteristics" IN ('Employment') AND "REF_DATE">='2025-05-01' GROUP BY "REF_DATE"
--? region with most unemployed last month
/*first*/ SELECT "GEO" FROM local_area_stats WHERE "Labour force characteristics" IN ('Unemployment') AND "REF_DATE">='2025-06-01' GROUP BY "GEO" ORDER BY sum("VALUE") DESC
--? top 3 regions by employment last month
SELECT "GEO" FROM local_area_stats WHERE "Labour force characteristics" IN ('Employment') AND "REF_DATE">='2025-06-01' GROUP BY "GEO" ORDER BY sum("VALUE") DESC LIMIT 3
--? youth unemployment
--? average hourly wage
