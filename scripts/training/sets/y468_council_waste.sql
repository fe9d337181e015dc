-- today: 2025-06-10
-- weight: 3
CREATE TABLE councils AS SELECT 'W'||(10+i) AS "council_code", (['Ash','Bel','Cran','Dun','Elm','Fair','Glen','Hart','Iver','Kings','Lang','Mill','Nor','Oak','Pem','Red','Stan','Thorn','Wex','Yar'][i%20+1]||['ford','ton','field','bury','wood','dale','port','mont','wick','ham','bridge','ley','worth','stead','brook'][i//20%15+1]) AS "council", ['North','Central','South'][i%3+1] AS "region", num(i,'856s0',40000,190000) AS "households", pick(i,'856s4',['Fortnightly','Weekly']) AS "collection_frequency" FROM range(20) t(i);
CREATE TABLE waste_returns AS SELECT 2013+i//20 AS "year", "council_code", (households*(0.18+rnd(i,'856s5')*(0.3-0.18))*(1+i/900))::INT AS "recycled_tonnes", (households*(0.1+rnd(i,'856s6')*(0.2-0.1)))::INT AS "composted_tonnes", (households*(0.2+rnd(i,'856s7')*(0.35-0.2)))::INT AS "incinerated_tonnes", (households*(0.2+rnd(i,'856s8')*(0.3-0.2))*(1-i/300))::INT AS "landfilled_tonnes", "recycled_tonnes"+"composted_tonnes"+"incinerated_tonnes"+"landfilled_tonnes" AS "total_collected_tonnes", "total_collected_tonnes"*num(i,'856s1',95,150) AS "service_cost_gbp", num(i,'856s2',400,7000) AS "fly_tipping_incidents", num(i,'856s3',900,12000) AS "missed_collections" FROM range(240) t(i) JOIN councils ON "council_code"='W'||(10+i%20);
--? Total waste collected in 2024
SELECT sum("total_collected_tonnes") FROM waste_returns WHERE "year"=2024
--? Total waste collected in 2024 >> how much was landfilled?
SELECT sum("landfilled_tonnes") FROM waste_returns WHERE "year"=2024
--? Tonnes recycled in Dunford last year
SELECT sum("recycled_tonnes") FROM waste_returns JOIN councils USING("council_code") WHERE "year"=2024 AND "council"='Dunford'
--? Tonnes recycled in Dunford last year >> and in 2019
SELECT sum("recycled_tonnes") FROM waste_returns JOIN councils USING("council_code") WHERE "year"=2019 AND "council"='Dunford'
--? service cost by year
SELECT sum("service_cost_gbp") FROM waste_returns GROUP BY "year"
--? Missed collections by region in 2024
SELECT sum("missed_collections") FROM waste_returns JOIN councils USING("council_code") WHERE "year"=2024 GROUP BY "region"
--? How many councils collect weekly?
SELECT count(*) FROM councils WHERE "collection_frequency"='Weekly'
--? fly tipping incidents in 2023
SELECT sum("fly_tipping_incidents") FROM waste_returns WHERE "year"=2023
--? Households in the South
SELECT sum("households") FROM councils WHERE "region"='South'
--? Composted tonnes since 2021
SELECT sum("composted_tonnes") FROM waste_returns WHERE "year">=2021
--? Average service cost per council in 2024
SELECT avg("service_cost_gbp") FROM waste_returns WHERE "year"=2024
--? landfill by council in 2022
SELECT sum("landfilled_tonnes") FROM waste_returns WHERE "year"=2022 GROUP BY "council_code"
--? How many councils had over 5,000 missed collections in 2024?
SELECT count(*) FROM waste_returns WHERE "year"=2024 AND "missed_collections">5000
--? How much rubbish did we burn last year?
SELECT sum("incinerated_tonnes") FROM waste_returns WHERE "year"=2024
--? Where was illegal dumping worst in 2024?
/*first*/ SELECT "council" FROM waste_returns JOIN councils USING("council_code") WHERE "year"=2024 GROUP BY 1 ORDER BY sum("fly_tipping_incidents") DESC NULLS LAST
--? Recycling rate in 2024
/*among*/ SELECT sum("recycled_tonnes")/sum("total_collected_tonnes") FROM waste_returns WHERE "year"=2024
/*among*/ SELECT (sum("recycled_tonnes")+sum("composted_tonnes"))/sum("total_collected_tonnes") FROM waste_returns WHERE "year"=2024
--? Share of waste going to landfill by year
SELECT sum("landfilled_tonnes")/sum("total_collected_tonnes") FROM waste_returns GROUP BY "year"
--? cost per tonne in 2023
/*among*/ SELECT sum("service_cost_gbp")/sum("total_collected_tonnes") FROM waste_returns WHERE "year"=2023
--? What percent of households are in the North?
/*among*/ SELECT sum("households") FILTER("region"='North')/sum("households") FROM councils
--? Change in landfill from 2014 to 2024
/*among*/ SELECT (SELECT sum("landfilled_tonnes") FROM waste_returns WHERE "year"=2014), (SELECT sum("landfilled_tonnes") FROM waste_returns WHERE "year"=2024)
/*among*/ SELECT (SELECT sum("landfilled_tonnes") FROM waste_returns WHERE "year"=2024)-(SELECT sum("landfilled_tonnes") FROM waste_returns WHERE "year"=2014)
/*among*/ SELECT (SELECT sum("landfilled_tonnes") FROM waste_returns WHERE "year"=2024)/(SELECT sum("landfilled_tonnes") FROM waste_returns WHERE "year"=2014)-1
--? Fly tipping trend
SELECT sum("fly_tipping_incidents") FROM waste_returns GROUP BY "year"
--? recycled vs incinerated in 2024
/*among*/ SELECT sum("recycled_tonnes"), sum("incinerated_tonnes") FROM waste_returns WHERE "year"=2024
--? Did the North collect more waste than the South in 2024?
/*among*/ SELECT (SELECT sum("total_collected_tonnes") FROM waste_returns JOIN councils USING("council_code") WHERE "region"='North' AND "year"=2024), (SELECT sum("total_collected_tonnes") FROM waste_returns JOIN councils USING("council_code") WHERE "region"='South' AND "year"=2024)
/*among*/ SELECT (SELECT sum("total_collected_tonnes") FROM waste_returns JOIN councils USING("council_code") WHERE "region"='North' AND "year"=2024)-(SELECT sum("total_collected_tonnes") FROM waste_returns JOIN councils USING("council_code") WHERE "region"='South' AND "year"=2024)
--? Top 5 councils by cost in 2024
SELECT "council" FROM waste_returns JOIN councils USING("council_code") WHERE "year"=2024 GROUP BY 1 ORDER BY sum("service_cost_gbp") DESC NULLS LAST LIMIT 5
--? Top 5 councils by cost in 2024 >> by missed collections instead
SELECT "council" FROM waste_returns JOIN councils USING("council_code") WHERE "year"=2024 GROUP BY 1 ORDER BY sum("missed_collections") DESC NULLS LAST LIMIT 5
--? Which year had the most composting?
/*first*/ SELECT "year" FROM waste_returns GROUP BY 1 ORDER BY sum("composted_tonnes") DESC NULLS LAST
--? Which council has the fewest households?
/*first*/ SELECT "council" FROM councils ORDER BY "households" NULLS LAST
--? Which region landfills the most?
/*first*/ SELECT "region" FROM waste_returns JOIN councils USING("council_code") GROUP BY 1 ORDER BY sum("landfilled_tonnes") DESC NULLS LAST
--? How much glass was recycled?
--? number of bin lorries by council
