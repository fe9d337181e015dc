-- today: 2025-02-12
-- weight: 3
CREATE TABLE _p AS SELECT a,m,y,q,a||'-'||m||'-'||y||q k FROM range(1,17) r(a), range(1,8) s(m), range(2020,2025) t(y), range(1,5) u(q);
CREATE TABLE statutory_homelessness_la_quarterly AS SELECT 'HCL04' "STATISTIC CODE", ['APPLICATIONS RECEIVED','HOUSEHOLDS ASSESSED AS HOMELESS','CASES SUCCESSFULLY PREVENTED','PLACEMENTS INTO BED AND BREAKFAST','SOCIAL HOUSING LETTINGS','LANDLORD EVICTION NOTICES SERVED','EXPENDITURE ON TEMPORARY ACCOMMODATION'][m] "Statistic Label", y "Reference Year", 'Q'||q "Reference Quarter", 'E0'||(6000010+a*3) "ONS Geography Code", ['BIRMINGHAM','MANCHESTER','LEEDS','BRISTOL','LIVERPOOL','SHEFFIELD','COVENTRY','PLYMOUTH','BRADFORD','SALFORD','WOLVERHAMPTON','SWINDON','YORK','BLACKPOOL','WORCESTER','EXETER'][a] "Local Authority Name", ['WEST MIDLANDS','NORTH WEST','YORKSHIRE AND THE HUMBER','SOUTH WEST'][(a-1)%4+1+CASE WHEN a IN (5,13) THEN [1,2][1+(a=13)::INT] WHEN a=6 THEN 1 WHEN a IN (7,11,15) THEN -2 WHEN a=9 THEN 2 ELSE 0 END] "Region Name", CASE WHEN m=7 THEN 'GBP' ELSE 'NUMBER' END "UNIT", round([900,480,230,130,190,150,850000][m]*3/(a**.7)*(.85+.3*rnd(k,'v'))*(.85+.3*rnd(a||'-'||m,'w'))*(1+(y-2020)*[.05,.06,.02,.12,-.03,.1,.15][m]))::BIGINT "VALUE", CASE WHEN y=2024 AND q=4 THEN 'PROVISIONAL' WHEN rnd(k,'f')<.04 THEN 'REVISED' END "Observation Status" FROM _p;
--? How many applications were there in 2024?
SELECT sum("VALUE") FROM statutory_homelessness_la_quarterly WHERE "Statistic Label"='APPLICATIONS RECEIVED' AND "Reference Year"=2024
--? homeless households in Leeds last year
SELECT sum("VALUE") FROM statutory_homelessness_la_quarterly WHERE "Statistic Label"='HOUSEHOLDS ASSESSED AS HOMELESS' AND "Reference Year"=2024 AND "Local Authority Name"='LEEDS'
--? Temporary accommodation spend by region in 2024
SELECT sum("VALUE") FROM statutory_homelessness_la_quarterly WHERE "Statistic Label"='EXPENDITURE ON TEMPORARY ACCOMMODATION' AND "Reference Year"=2024 GROUP BY "Region Name"
--? eviction notices Q4 2024
SELECT sum("VALUE") FROM statutory_homelessness_la_quarterly WHERE "Statistic Label"='LANDLORD EVICTION NOTICES SERVED' AND "Reference Year"=2024 AND "Reference Quarter"='Q4'
--? How many councils are covered?
SELECT count(DISTINCT "Local Authority Name") FROM statutory_homelessness_la_quarterly
--? social lettings by council 2023
SELECT sum("VALUE") FROM statutory_homelessness_la_quarterly WHERE "Statistic Label"='SOCIAL HOUSING LETTINGS' AND "Reference Year"=2023 GROUP BY "Local Authority Name"
--? Average applications per quarter in Bristol
SELECT avg("VALUE") FROM statutory_homelessness_la_quarterly WHERE "Statistic Label"='APPLICATIONS RECEIVED' AND "Local Authority Name"='BRISTOL'
--? preventions in the North West in 2022
SELECT sum("VALUE") FROM statutory_homelessness_la_quarterly WHERE "Statistic Label"='CASES SUCCESSFULLY PREVENTED' AND "Reference Year"=2022 AND "Region Name"='NORTH WEST'
--? How many did we put up in B&Bs last year?
SELECT sum("VALUE") FROM statutory_homelessness_la_quarterly WHERE "Statistic Label"='PLACEMENTS INTO BED AND BREAKFAST' AND "Reference Year"=2024
--? what did emergency housing cost Manchester in 2024
SELECT sum("VALUE") FROM statutory_homelessness_la_quarterly WHERE "Statistic Label"='EXPENDITURE ON TEMPORARY ACCOMMODATION' AND "Reference Year"=2024 AND "Local Authority Name"='MANCHESTER'
--? How many people came to York asking for help in 2023?
SELECT sum("VALUE") FROM statutory_homelessness_la_quarterly WHERE "Statistic Label"='APPLICATIONS RECEIVED' AND "Reference Year"=2023 AND "Local Authority Name"='YORK'
--? which city has the most renters being told to leave
/*first*/ SELECT "Local Authority Name" FROM statutory_homelessness_la_quarterly WHERE "Statistic Label"='LANDLORD EVICTION NOTICES SERVED' GROUP BY 1 ORDER BY sum("VALUE") DESC
/*first*/ SELECT "Local Authority Name" FROM statutory_homelessness_la_quarterly WHERE "Statistic Label"='LANDLORD EVICTION NOTICES SERVED' AND "Reference Year"=2024 GROUP BY 1 ORDER BY sum("VALUE") DESC
--? Birmingham's share of temporary accommodation spend in 2024
/*among*/ SELECT sum("VALUE") FILTER("Local Authority Name"='BIRMINGHAM')/sum("VALUE") FROM statutory_homelessness_la_quarterly WHERE "Statistic Label"='EXPENDITURE ON TEMPORARY ACCOMMODATION' AND "Reference Year"=2024
--? What percent of 2024 applications were assessed as homeless?
/*among*/ SELECT sum("VALUE") FILTER("Statistic Label"='HOUSEHOLDS ASSESSED AS HOMELESS')/sum("VALUE") FILTER("Statistic Label"='APPLICATIONS RECEIVED') FROM statutory_homelessness_la_quarterly WHERE "Reference Year"=2024
--? what share of eviction notices are in the South West
/*among*/ SELECT sum("VALUE") FILTER("Region Name"='SOUTH WEST')/sum("VALUE") FROM statutory_homelessness_la_quarterly WHERE "Statistic Label"='LANDLORD EVICTION NOTICES SERVED'
--? Bed and breakfast placements by year
SELECT sum("VALUE") FROM statutory_homelessness_la_quarterly WHERE "Statistic Label"='PLACEMENTS INTO BED AND BREAKFAST' GROUP BY "Reference Year"
--? How much did spending rise from 2020 to 2024?
/*among*/ SELECT sum("VALUE") FILTER("Reference Year"=2024)-sum("VALUE") FILTER("Reference Year"=2020) FROM statutory_homelessness_la_quarterly WHERE "Statistic Label"='EXPENDITURE ON TEMPORARY ACCOMMODATION'
/*among*/ SELECT sum("VALUE") FILTER("Reference Year"=2024)/sum("VALUE") FILTER("Reference Year"=2020)-1 FROM statutory_homelessness_la_quarterly WHERE "Statistic Label"='EXPENDITURE ON TEMPORARY ACCOMMODATION'
--? Liverpool vs Sheffield applications 2024
/*among*/ SELECT sum("VALUE") FROM statutory_homelessness_la_quarterly WHERE "Statistic Label"='APPLICATIONS RECEIVED' AND "Reference Year"=2024 AND "Local Authority Name" IN ('LIVERPOOL','SHEFFIELD') GROUP BY "Local Authority Name"
--? Top 5 councils for homeless households in 2024
SELECT "Local Authority Name" FROM statutory_homelessness_la_quarterly WHERE "Statistic Label"='HOUSEHOLDS ASSESSED AS HOMELESS' AND "Reference Year"=2024 GROUP BY 1 ORDER BY sum("VALUE") DESC LIMIT 5
--? which region had the fewest lettings last year
/*first*/ SELECT "Region Name" FROM statutory_homelessness_la_quarterly WHERE "Statistic Label"='SOCIAL HOUSING LETTINGS' AND "Reference Year"=2024 GROUP BY 1 ORDER BY sum("VALUE")
--? How many applications were there in 2024? >> by quarter
SELECT sum("VALUE") FROM statutory_homelessness_la_quarterly WHERE "Statistic Label"='APPLICATIONS RECEIVED' AND "Reference Year"=2024 GROUP BY "Reference Quarter"
--? homeless households in Leeds last year >> and Coventry?
SELECT sum("VALUE") FROM statutory_homelessness_la_quarterly WHERE "Statistic Label"='HOUSEHOLDS ASSESSED AS HOMELESS' AND "Reference Year"=2024 AND "Local Authority Name"='COVENTRY'
--? Temporary accommodation spend by region in 2024 >> what's the total
SELECT sum("VALUE") FROM statutory_homelessness_la_quarterly WHERE "Statistic Label"='EXPENDITURE ON TEMPORARY ACCOMMODATION' AND "Reference Year"=2024
--? How many rough sleepers were counted in 2024?
--? applications by ethnicity
