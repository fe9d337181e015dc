-- today: 2025-07-03
-- weight: 3
CREATE TABLE permits AS SELECT c_x0 AS "PERMIT#", c_T AS "PERMIT_TYPE", c_D AS "ISSUE_DATE", c_P AS "PROCESSING_TIME", c_x4 AS "APPLICATION_START_DATE", c_W AS "WARD", c_C AS "REPORTED_COST", c_F AS "TOTAL_FEE", c_K AS "CONTRACTOR_NAME", c_R AS "REVIEW_TYPE" FROM (SELECT 100400+i AS c_x0, pick(i,'cc01_building_permits1permits',['ELECTRIC WIRING', 'RENOVATION/ALTERATION', 'NEW CONSTRUCTION', 'SIGNS', 'WRECKING/DEMOLITION']) AS c_T, DATE '2023-01-01'+num(i,'cc01_building_permits2permits',0,911)::INT AS c_D, num(i,'cc01_building_permits3permits',1,90) AS c_P, c_D-c_P::INT AS c_x4, num(i,'cc01_building_permits5permits',1,12) AS c_W, num(i,'cc01_building_permits6permits',2000,400000) AS c_C, round(c_C*.01+75,2) AS c_F, pick(i,'cc01_building_permits8permits',['APEX BUILDERS', 'NOLAN BROS', 'VEGA LLC', 'KIM AND SONS']) AS c_K, pick(i,'cc01_building_permits9permits',['STANDARD', 'SELF CERT', 'EXPRESS']) AS c_R FROM range(1800) t(i));
--? How many permits did we issue last month?
SELECT count(*) FROM permits WHERE "ISSUE_DATE">='2025-06-01'
--? How many permits did we issue last month? >> and in May?
SELECT count(*) FROM permits WHERE year("ISSUE_DATE")=2025 AND month("ISSUE_DATE")=5
--? Fees this year
SELECT sum("TOTAL_FEE") FROM permits WHERE year("ISSUE_DATE")=2025
--? Fees this year >> split by permit type
SELECT sum("TOTAL_FEE") FROM permits WHERE year("ISSUE_DATE")=2025 GROUP BY "PERMIT_TYPE"
--? permits by ward
SELECT count(*) FROM permits GROUP BY "WARD"
--? permits by ward >> only demolitions
SELECT count(*) FROM permits WHERE "PERMIT_TYPE" IN ('WRECKING/DEMOLITION') GROUP BY "WARD"
--? Sign permits in 2024
SELECT count(*) FROM permits WHERE "PERMIT_TYPE" IN ('SIGNS') AND year("ISSUE_DATE")=2024
--? Average renovation cost
SELECT avg("REPORTED_COST") FROM permits WHERE "PERMIT_TYPE" IN ('RENOVATION/ALTERATION')
--? How many permits has Vega pulled?
SELECT count(*) FROM permits WHERE "CONTRACTOR_NAME" IN ('VEGA LLC')
--? total value of new construction
SELECT sum("REPORTED_COST") FROM permits WHERE "PERMIT_TYPE" IN ('NEW CONSTRUCTION')
--? biggest fee charged
SELECT max("TOTAL_FEE") FROM permits
--? How long do applicants wait?
SELECT avg("PROCESSING_TIME") FROM permits
--? How many teardowns last year?
SELECT count(*) FROM permits WHERE "PERMIT_TYPE" IN ('WRECKING/DEMOLITION') AND year("ISSUE_DATE")=2024
--? Which builder is busiest?
/*first*/ SELECT "CONTRACTOR_NAME" FROM permits GROUP BY "CONTRACTOR_NAME" ORDER BY count(*) DESC
--? What did we bring in from electrical jobs?
SELECT sum("TOTAL_FEE") FROM permits WHERE "PERMIT_TYPE" IN ('ELECTRIC WIRING')
--? Share of permits self certified
/*among*/ SELECT avg(CASE WHEN "REVIEW_TYPE" IN ('SELF CERT') THEN 1 ELSE 0 END) FROM permits
--? What percent take over 60 days?
/*among*/ SELECT avg(CASE WHEN "PROCESSING_TIME">60 THEN 1 ELSE 0 END) FROM permits
--? fees as a share of project cost
/*among*/ SELECT sum("TOTAL_FEE")/sum("REPORTED_COST") FROM permits
--? monthly permits this year
SELECT count(*) FROM permits WHERE year("ISSUE_DATE")=2025 GROUP BY date_trunc('month',"ISSUE_DATE")
--? Fees 2023 vs 2024
/*among*/ SELECT sum("TOTAL_FEE") FROM permits WHERE year("ISSUE_DATE") IN (2023,2024) GROUP BY year("ISSUE_DATE")
--? Is express faster than standard?
/*among*/ SELECT avg("PROCESSING_TIME") FROM permits WHERE "REVIEW_TYPE" IN ('STANDARD','EXPRESS') GROUP BY "REVIEW_TYPE"
--? top 3 wards by fees
SELECT "WARD" FROM permits GROUP BY "WARD" ORDER BY sum("TOTAL_FEE") DESC LIMIT 3
--? Which permit type is slowest?
/*first*/ SELECT "PERMIT_TYPE" FROM permits GROUP BY "PERMIT_TYPE" ORDER BY avg("PROCESSING_TIME") DESC
--? How many failed final inspection?
--? Average square footage of new builds
