-- today: 2024-10-14
-- weight: 3
CREATE TABLE _a AS SELECT *, c||k||g||d::VARCHAR i, (w*z*(.8+rnd(i,'n')*.4)*CASE WHEN g='Female' AND k<>'Car' THEN .2 ELSE 1 END)::INT n, (n*(b+rnd(c,'p')*.16+rnd(i,'p')*.08-(g='Female')::INT*.03))::INT p, (n*(.45+rnd(i,'f')*.12))::INT f FROM (VALUES ('Wood Green','London',1.5),('Croydon','London',1.3),('Cheetham Hill','North West',1.2),('Preston','North West',.8),('Kings Heath','West Midlands',1.1),('Telford','West Midlands',.6),('Cardiff','Wales',.9),('Bangor','Wales',.4),('Aberdeen','Scotland',.55),('Paisley','Scotland',.7)) t(c,r,w), (VALUES ('Car',380,.39),('Motorcycle',70,.6),('Large Goods Vehicle',55,.49)) u(k,z,b), unnest(['Male','Female']) v(g), range(DATE '2022-01-01',DATE '2024-10-01',INTERVAL 1 MONTH) x(d);
CREATE TABLE practical_test_outcomes AS SELECT year(d) AS "time_period", monthname(d) AS "time_identifier", 'Test centre' AS geographic_level, r AS "region_name", c AS "dtc_name", k AS "licence_category", g AS "candidate_sex", n AS "tests_conducted", p AS "tests_passed", n-p AS "tests_failed", round(100*p/n,1) AS "pass_rate_percent", f AS "first_attempt_conducted", (f*p/n*(.9+rnd(i,'q')*.15))::INT AS "first_attempt_passed", (p*rnd(i,'z')*.07)::INT AS "zero_fault_passes", (n*rnd(i,'a')*.07)::INT AS "candidate_failed_to_attend", (n*rnd(i,'x')**3*.12)::INT AS "cancelled_by_agency", round(6+rnd(c,'w')*11+(year(d)-2022)*2+rnd(c||k||d::VARCHAR,'w')*3,1) AS "booking_lead_time_weeks" FROM _a;
--? How many tests did we carry out last month?
SELECT sum("tests_conducted") FROM practical_test_outcomes WHERE "time_period"=2024 AND "time_identifier"='September'
--? passes by region in 2023
SELECT sum("tests_passed") FROM practical_test_outcomes WHERE "time_period"=2023 GROUP BY "region_name"
--? Motorcycle tests this year
SELECT sum("tests_conducted") FROM practical_test_outcomes WHERE "time_period"=2024 AND "licence_category"='Motorcycle'
--? how many car tests were failed at Croydon
SELECT sum("tests_failed") FROM practical_test_outcomes WHERE "dtc_name"='Croydon' AND "licence_category"='Car'
--? Cancellations by test centre this year
SELECT sum("cancelled_by_agency") FROM practical_test_outcomes WHERE "time_period"=2024 GROUP BY "dtc_name"
--? How many women passed in 2023?
SELECT sum("tests_passed") FROM practical_test_outcomes WHERE "time_period"=2023 AND "candidate_sex"='Female'
--? how many test centres are there in Wales
SELECT count(DISTINCT "dtc_name") FROM practical_test_outcomes WHERE "region_name"='Wales'
--? Tests in Scotland in June
SELECT sum("tests_conducted") FROM practical_test_outcomes WHERE "time_period"=2024 AND "time_identifier"='June' AND "region_name"='Scotland'
--? How many no-shows have we had this year?
SELECT sum("candidate_failed_to_attend") FROM practical_test_outcomes WHERE "time_period"=2024
--? how long are learners waiting for a slot in London
SELECT avg("booking_lead_time_weeks") FROM practical_test_outcomes WHERE "region_name"='London'
SELECT avg("booking_lead_time_weeks") FROM practical_test_outcomes WHERE "region_name"='London' AND "time_period"=2024 AND "time_identifier"='September'
SELECT sum("booking_lead_time_weeks"*"tests_conducted")/sum("tests_conducted") FROM practical_test_outcomes WHERE "region_name"='London'
--? How many lorry drivers qualified last year?
SELECT sum("tests_passed") FROM practical_test_outcomes WHERE "time_period"=2023 AND "licence_category" LIKE 'Large%'
--? where is it easiest to get through the car test
/*first*/ SELECT "dtc_name" FROM practical_test_outcomes WHERE "licence_category"='Car' GROUP BY "dtc_name" ORDER BY sum("tests_passed")/sum("tests_conducted") DESC
--? What's the car pass rate this year?
/*among*/ SELECT sum("tests_passed")/sum("tests_conducted") FROM practical_test_outcomes WHERE "time_period"=2024 AND "licence_category"='Car'
--? first time pass rate by region
SELECT sum("first_attempt_passed")/sum("first_attempt_conducted") FROM practical_test_outcomes GROUP BY "region_name"
--? What share of tests are taken in London?
/*among*/ SELECT sum("tests_conducted") FILTER ("region_name"='London')/sum("tests_conducted") FROM practical_test_outcomes
--? tests per month in 2024
SELECT sum("tests_conducted") FROM practical_test_outcomes WHERE "time_period"=2024 GROUP BY "time_identifier"
--? Do men have a higher pass rate than women?
/*among*/ SELECT (SELECT sum("tests_passed")/sum("tests_conducted") FROM practical_test_outcomes WHERE "candidate_sex"='Male'), (SELECT sum("tests_passed")/sum("tests_conducted") FROM practical_test_outcomes WHERE "candidate_sex"='Female')
/*among*/ SELECT (SELECT sum("tests_passed")/sum("tests_conducted") FROM practical_test_outcomes WHERE "candidate_sex"='Male') - (SELECT sum("tests_passed")/sum("tests_conducted") FROM practical_test_outcomes WHERE "candidate_sex"='Female')
/*among*/ SELECT (SELECT avg("pass_rate_percent") FROM practical_test_outcomes WHERE "candidate_sex"='Male'), (SELECT avg("pass_rate_percent") FROM practical_test_outcomes WHERE "candidate_sex"='Female')
/*among*/ SELECT (SELECT avg("pass_rate_percent") FROM practical_test_outcomes WHERE "candidate_sex"='Male') - (SELECT avg("pass_rate_percent") FROM practical_test_outcomes WHERE "candidate_sex"='Female')
--? change in tests conducted from 2022 to 2023
/*among*/ SELECT (SELECT sum("tests_conducted") FROM practical_test_outcomes WHERE "time_period"=2023), (SELECT sum("tests_conducted") FROM practical_test_outcomes WHERE "time_period"=2022)
/*among*/ SELECT (SELECT sum("tests_conducted") FROM practical_test_outcomes WHERE "time_period"=2023) - (SELECT sum("tests_conducted") FROM practical_test_outcomes WHERE "time_period"=2022)
/*among*/ SELECT (SELECT sum("tests_conducted") FROM practical_test_outcomes WHERE "time_period"=2023) / (SELECT sum("tests_conducted") FROM practical_test_outcomes WHERE "time_period"=2022) - 1
--? 3 busiest test centres this year
SELECT "dtc_name" FROM practical_test_outcomes WHERE "time_period"=2024 GROUP BY "dtc_name" ORDER BY sum("tests_conducted") DESC LIMIT 3
--? Which region has the lowest pass rate?
/*first*/ SELECT "region_name" FROM practical_test_outcomes GROUP BY "region_name" ORDER BY sum("tests_passed")/sum("tests_conducted")
--? How many tests did we carry out last month? >> by category
SELECT sum("tests_conducted") FROM practical_test_outcomes WHERE "time_period"=2024 AND "time_identifier"='September' GROUP BY "licence_category"
--? Motorcycle tests this year >> how many passed?
SELECT sum("tests_passed") FROM practical_test_outcomes WHERE "time_period"=2024 AND "licence_category"='Motorcycle'
--? passes by region in 2023 >> and 2022
SELECT sum("tests_passed") FROM practical_test_outcomes WHERE "time_period"=2022 GROUP BY "region_name"
--? pass rate by examiner
--? What's the most common reason for failing?
