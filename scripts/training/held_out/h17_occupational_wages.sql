-- today: 2024-05-06
CREATE TABLE _a AS SELECT *, a||o||y i, round(w*k*(1+.04*(y-2021))*(.95+rnd(a||o,'w')*.1)*(.99+rnd(i,'j')*.02),2)::DOUBLE h, (round(e*z*(.7+rnd(a||o,'e')*.6)*(.95+rnd(i,'e')*.08+(y-2021)*.02)/10)*10)::INT n FROM (VALUES ('29-1141','Registered Nurses','Healthcare',39,9000),('29-1051','Pharmacists','Healthcare',61,950),('31-1131','Nursing Assistants','Healthcare',16,4000),('29-1292','Dental Hygienists','Healthcare',38,640),('15-1252','Software Developers','Computer and Mathematical',57,4400),('15-2051','Data Scientists','Computer and Mathematical',51,500),('47-2111','Electricians','Construction and Extraction',30,2100),('47-2031','Carpenters','Construction and Extraction',26,2000),('47-2152','Plumbers, Pipefitters, and Steamfitters','Construction and Extraction',31,1300),('53-3032','Heavy and Tractor-Trailer Truck Drivers','Transportation',24,5800),('53-3052','Bus Drivers','Transportation',22,520),('41-2011','Cashiers','Sales',13,9900),('41-2031','Retail Salespersons','Sales',15,11000),('35-3031','Waiters and Waitresses','Food Preparation and Serving',14,6100),('35-2014','Cooks, Restaurant','Food Preparation and Serving',15,3900),('23-1011','Lawyers','Legal',72,2000),('23-2011','Paralegals and Legal Assistants','Legal',28,1000),('13-2011','Accountants and Auditors','Business and Financial',40,4100),('37-2011','Janitors and Cleaners','Building Maintenance',15,6200)) t(c,o,g,w,e), (VALUES (42660,'Seattle-Tacoma-Bellevue, WA','WA',1.28,4.2),(44060,'Spokane-Spokane Valley, WA','WA',1.02,.6),(38900,'Portland-Vancouver-Hillsboro, OR-WA','OR',1.14,2.5),(21660,'Eugene-Springfield, OR','OR',1.0,.4),(14260,'Boise City, ID','ID',.93,.8),(19740,'Denver-Aurora-Lakewood, CO','CO',1.12,3.3),(39900,'Reno, NV','NV',.99,.55)) u(ac,a,s,k,z), range(2021,2024) r(y);
CREATE TABLE occ_wage_estimates AS SELECT y AS "REF_YEAR", ac AS AREA, a AS "AREA_TITLE", s AS PRIM_STATE, c AS OCC_CODE, o AS "OCC_TITLE", g AS "MAJOR_GROUP", n AS "TOT_EMP", round(1+rnd(i,'p')*11,1) AS EMP_PRSE, h AS H_MEAN, round(h*2080,-1)::INT AS A_MEAN, round(h*.68,2) AS H_PCT10, round(h*(.9+rnd(i,'m')*.08),2) AS H_MEDIAN, round(h*1.45,2) AS H_PCT90, round(H_MEDIAN*2080,-1)::INT AS A_MEDIAN, round(.6+rnd(a||o,'e')*.8,2) AS LOC_QUOTIENT FROM _a;
--? Mean hourly wage for electricians in Denver in 2023
SELECT H_MEAN FROM occ_wage_estimates WHERE "REF_YEAR"=2023 AND "OCC_TITLE"='Electricians' AND "AREA_TITLE" LIKE 'Denver%'
--? How many registered nurses were there in 2023?
SELECT sum("TOT_EMP") FROM occ_wage_estimates WHERE "REF_YEAR"=2023 AND "OCC_TITLE"='Registered Nurses'
--? total employment by metro area, 2023
SELECT sum("TOT_EMP") FROM occ_wage_estimates WHERE "REF_YEAR"=2023 GROUP BY "AREA_TITLE"
--? median annual pay for software developers by area 2023
SELECT A_MEDIAN FROM occ_wage_estimates WHERE "REF_YEAR"=2023 AND "OCC_TITLE" LIKE 'Software%'
--? How many occupations do we track?
SELECT count(DISTINCT "OCC_TITLE") FROM occ_wage_estimates
--? healthcare employment in Boise 2022
SELECT sum("TOT_EMP") FROM occ_wage_estimates WHERE "REF_YEAR"=2022 AND "MAJOR_GROUP"='Healthcare' AND "AREA_TITLE" LIKE 'Boise%'
--? Average annual wage for pharmacists in 2023
SELECT avg(A_MEAN) FROM occ_wage_estimates WHERE "REF_YEAR"=2023 AND "OCC_TITLE"='Pharmacists'
SELECT sum(A_MEAN*"TOT_EMP"::BIGINT)/sum("TOT_EMP") FROM occ_wage_estimates WHERE "REF_YEAR"=2023 AND "OCC_TITLE"='Pharmacists'
--? cashiers employed in Reno in 2021
SELECT "TOT_EMP" FROM occ_wage_estimates WHERE "REF_YEAR"=2021 AND "OCC_TITLE"='Cashiers' AND "AREA_TITLE" LIKE 'Reno%'
--? What did truckers make an hour in Spokane last year?
SELECT H_MEAN FROM occ_wage_estimates WHERE "REF_YEAR"=2023 AND "OCC_TITLE" LIKE 'Heavy%' AND "AREA_TITLE" LIKE 'Spok%'
SELECT H_MEDIAN FROM occ_wage_estimates WHERE "REF_YEAR"=2023 AND "OCC_TITLE" LIKE 'Heavy%' AND "AREA_TITLE" LIKE 'Spok%'
--? how many attorneys worked in Seattle last year
SELECT "TOT_EMP" FROM occ_wage_estimates WHERE "REF_YEAR"=2023 AND "OCC_TITLE"='Lawyers' AND "AREA_TITLE" LIKE 'Seattle%'
--? Where do plumbers earn the most?
/*first*/ SELECT "AREA_TITLE" FROM occ_wage_estimates WHERE "OCC_TITLE" LIKE 'Plumb%' GROUP BY "AREA_TITLE" ORDER BY avg(A_MEAN) DESC
--? what's the worst paid job in Denver
/*first*/ SELECT "OCC_TITLE" FROM occ_wage_estimates WHERE "AREA_TITLE" LIKE 'Denver%' GROUP BY "OCC_TITLE" ORDER BY avg(A_MEAN)
/*first*/ SELECT "OCC_TITLE" FROM occ_wage_estimates WHERE "AREA_TITLE" LIKE 'Denver%' AND "REF_YEAR"=2023 GROUP BY "OCC_TITLE" ORDER BY avg(A_MEAN)
--? What share of 2023 jobs were in healthcare?
/*among*/ SELECT sum("TOT_EMP") FILTER ("MAJOR_GROUP"='Healthcare')/sum("TOT_EMP") FROM occ_wage_estimates WHERE "REF_YEAR"=2023
--? Seattle's share of software developer jobs in 2023
/*among*/ SELECT sum("TOT_EMP") FILTER ("AREA_TITLE" LIKE 'Seattle%')/sum("TOT_EMP") FROM occ_wage_estimates WHERE "REF_YEAR"=2023 AND "OCC_TITLE" LIKE 'Software%'
--? percent of 2023 employment by occupation group
SELECT sum("TOT_EMP")/sum(sum("TOT_EMP")) OVER () FROM occ_wage_estimates WHERE "REF_YEAR"=2023 GROUP BY "MAJOR_GROUP"
--? carpenter employment by year
SELECT sum("TOT_EMP") FROM occ_wage_estimates WHERE "OCC_TITLE"='Carpenters' GROUP BY "REF_YEAR"
--? How much did mean hourly pay for Seattle cashiers rise from 2021 to 2023?
/*among*/ SELECT (SELECT avg(H_MEAN) FROM occ_wage_estimates WHERE "REF_YEAR"=2023 AND "AREA_TITLE" LIKE 'Seattle%' AND "OCC_TITLE"='Cashiers'), (SELECT avg(H_MEAN) FROM occ_wage_estimates WHERE "REF_YEAR"=2021 AND "AREA_TITLE" LIKE 'Seattle%' AND "OCC_TITLE"='Cashiers')
/*among*/ SELECT (SELECT avg(H_MEAN) FROM occ_wage_estimates WHERE "REF_YEAR"=2023 AND "AREA_TITLE" LIKE 'Seattle%' AND "OCC_TITLE"='Cashiers') - (SELECT avg(H_MEAN) FROM occ_wage_estimates WHERE "REF_YEAR"=2021 AND "AREA_TITLE" LIKE 'Seattle%' AND "OCC_TITLE"='Cashiers')
/*among*/ SELECT (SELECT avg(H_MEAN) FROM occ_wage_estimates WHERE "REF_YEAR"=2023 AND "AREA_TITLE" LIKE 'Seattle%' AND "OCC_TITLE"='Cashiers') / (SELECT avg(H_MEAN) FROM occ_wage_estimates WHERE "REF_YEAR"=2021 AND "AREA_TITLE" LIKE 'Seattle%' AND "OCC_TITLE"='Cashiers') - 1
--? Were there more electricians or carpenters in 2023?
/*among*/ SELECT (SELECT sum("TOT_EMP") FROM occ_wage_estimates WHERE "OCC_TITLE"='Electricians' AND "REF_YEAR"=2023), (SELECT sum("TOT_EMP") FROM occ_wage_estimates WHERE "OCC_TITLE"='Carpenters' AND "REF_YEAR"=2023)
/*among*/ SELECT (SELECT sum("TOT_EMP") FROM occ_wage_estimates WHERE "OCC_TITLE"='Electricians' AND "REF_YEAR"=2023) - (SELECT sum("TOT_EMP") FROM occ_wage_estimates WHERE "OCC_TITLE"='Carpenters' AND "REF_YEAR"=2023)
--? 3 best paid occupations in 2023
SELECT "OCC_TITLE" FROM occ_wage_estimates WHERE "REF_YEAR"=2023 GROUP BY "OCC_TITLE" ORDER BY avg(A_MEAN) DESC LIMIT 3
--? Which occupation employed the most people in Portland in 2023?
/*first*/ SELECT "OCC_TITLE" FROM occ_wage_estimates WHERE "REF_YEAR"=2023 AND "AREA_TITLE" LIKE 'Port%' GROUP BY "OCC_TITLE" ORDER BY sum("TOT_EMP") DESC
--? Mean hourly wage for electricians in Denver in 2023 >> and in Boise?
SELECT H_MEAN FROM occ_wage_estimates WHERE "REF_YEAR"=2023 AND "OCC_TITLE"='Electricians' AND "AREA_TITLE" LIKE 'Boise%'
--? How many registered nurses were there in 2023? >> by state
SELECT sum("TOT_EMP") FROM occ_wage_estimates WHERE "REF_YEAR"=2023 AND "OCC_TITLE"='Registered Nurses' GROUP BY PRIM_STATE
--? cashiers employed in Reno in 2021 >> and 2023
SELECT "TOT_EMP" FROM occ_wage_estimates WHERE "REF_YEAR"=2023 AND "OCC_TITLE"='Cashiers' AND "AREA_TITLE" LIKE 'Reno%'
--? pay gap between men and women for accountants
--? How many job openings are there for nurses?
