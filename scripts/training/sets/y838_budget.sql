-- today: 2025-07-03
-- weight: 3
CREATE TABLE operating_budget AS SELECT c_Y AS "bfy", c_A AS "agency_nm", c_O AS "obj_class_desc", c_F AS "fund_nm", c_B AS "adopted_amt", c_M AS "amended_amt", c_X AS "expended_amt", c_E AS "encumbered_amt" FROM (SELECT 2022+i//90 AS c_Y, ['Police', 'Fire Rescue', 'Streets', 'Libraries', 'Public Health', 'Recreation'][1+(i%6)] AS c_A, ['Personal Services', 'Contractual Services', 'Supplies', 'Equipment', 'Travel'][1+(i//6%5)] AS c_O, ['General Fund', 'Grants Fund', 'Special Revenue'][1+(i//30%3)] AS c_F, num(i,'cc04_budget4operating_budget',50000,900000) AS c_B, round(c_B*(1+rnd(i,'cc04_budget5operating_budget')*.1)) AS c_M, round(c_M*(.7+rnd(i,'cc04_budget6operating_budget')*.4),2) AS c_X, round(c_M*rnd(i,'cc04_budget7operating_budget')*.04) AS c_E FROM range(360) t(i));
--? Adopted budget for 2025
SELECT sum("adopted_amt") FROM operating_budget WHERE "bfy"=2025
--? Adopted budget for 2025 >> by fund
SELECT sum("adopted_amt") FROM operating_budget WHERE "bfy"=2025 GROUP BY "fund_nm"
--? How much did Police spend in 2024?
SELECT sum("expended_amt") FROM operating_budget WHERE "agency_nm" IN ('Police') AND "bfy"=2024
--? How much did Police spend in 2024? >> and Streets?
SELECT sum("expended_amt") FROM operating_budget WHERE "agency_nm" IN ('Streets') AND "bfy"=2024
--? spending by department this year
SELECT sum("expended_amt") FROM operating_budget WHERE "bfy"=2025 GROUP BY "agency_nm"
--? spending by department this year >> general fund only
SELECT sum("expended_amt") FROM operating_budget WHERE "bfy"=2025 AND "fund_nm" IN ('General Fund') GROUP BY "agency_nm"
--? Travel spend 2023
SELECT sum("expended_amt") FROM operating_budget WHERE "obj_class_desc" IN ('Travel') AND "bfy"=2023
--? total encumbered in 2025
SELECT sum("encumbered_amt") FROM operating_budget WHERE "bfy"=2025
--? amended library budget 2024
SELECT sum("amended_amt") FROM operating_budget WHERE "agency_nm" IN ('Libraries') AND "bfy"=2024
--? Grant spending by department
SELECT sum("expended_amt") FROM operating_budget WHERE "fund_nm" IN ('Grants Fund') GROUP BY "agency_nm"
--? equipment expenses last year
SELECT sum("expended_amt") FROM operating_budget WHERE "obj_class_desc" IN ('Equipment') AND "bfy"=2024
--? What did payroll cost in 2024?
SELECT sum("expended_amt") FROM operating_budget WHERE "obj_class_desc" IN ('Personal Services') AND "bfy"=2024
--? How much money is left this year?
SELECT sum("amended_amt")-sum("expended_amt") FROM operating_budget WHERE "bfy"=2025
SELECT sum("amended_amt")-sum("expended_amt")-sum("encumbered_amt") FROM operating_budget WHERE "bfy"=2025
SELECT sum("adopted_amt")-sum("expended_amt") FROM operating_budget WHERE "bfy"=2025
--? What went to outside vendors for services in 2025?
SELECT sum("expended_amt") FROM operating_budget WHERE "obj_class_desc" IN ('Contractual Services') AND "bfy"=2025
--? How much was added to the original 2024 budget?
SELECT sum("amended_amt")-sum("adopted_amt") FROM operating_budget WHERE "bfy"=2024
--? What percent of the 2025 budget is spent?
/*among*/ SELECT sum("expended_amt")/sum("amended_amt") FROM operating_budget WHERE "bfy"=2025
/*among*/ SELECT sum("expended_amt")/sum("adopted_amt") FROM operating_budget WHERE "bfy"=2025
--? Police share of 2024 spending
/*among*/ SELECT sum("expended_amt") FILTER (WHERE "agency_nm" IN ('Police'))/sum("expended_amt") FROM operating_budget WHERE "bfy"=2024
--? share of spending paid by grants
/*among*/ SELECT sum("expended_amt") FILTER (WHERE "fund_nm" IN ('Grants Fund'))/sum("expended_amt") FROM operating_budget
--? spending trend by year
SELECT sum("expended_amt") FROM operating_budget GROUP BY "bfy"
--? budget vs actual 2024
/*among*/ SELECT sum("adopted_amt"),sum("expended_amt") FROM operating_budget WHERE "bfy"=2024
/*among*/ SELECT sum("amended_amt"),sum("expended_amt") FROM operating_budget WHERE "bfy"=2024
--? Did Fire spend more than Police in 2023?
/*among*/ SELECT sum("expended_amt") FROM operating_budget WHERE "agency_nm" IN ('Police','Fire Rescue') AND "bfy"=2023 GROUP BY "agency_nm"
--? Top 3 departments by spend
SELECT "agency_nm" FROM operating_budget GROUP BY "agency_nm" ORDER BY sum("expended_amt") DESC LIMIT 3
--? smallest expense category in 2025
/*first*/ SELECT "obj_class_desc" FROM operating_budget WHERE "bfy"=2025 GROUP BY "obj_class_desc" ORDER BY sum("expended_amt") ASC
--? How much did we spend in March?
--? property tax collected in 2024
