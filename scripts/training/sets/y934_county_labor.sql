-- today: 2024-07-22
-- weight: 3
-- offers: false
CREATE TABLE labor AS SELECT 31001+i%10*2 AS area_fips, ['Alder','Boone','Clay','Dawes','Elk','Fulton','Grant','Hardin','Knox','Logan'][1+i%10]||' County' AS area_title, ['Eastern','Western','Capital'][1+i%10%3] AS wda, 2021+i//120 AS year, 1+i//10%12 AS month, num(i%10,'p',20000,190000)+i//10*25 AS civ_noninst_pop, (civ_noninst_pop*(.6+rnd(i,'l')*.03))::INT AS labor_force, (labor_force*(.03+rnd(i%10,'u')*.03+rnd(i,'u')*.01))::INT AS unemployed, labor_force-unemployed AS employed, round(100*unemployed/labor_force,1) AS unemp_rate, round(100*labor_force/civ_noninst_pop,1) AS lfpr, (unemployed*(.1+rnd(i,'c')*.1))::INT AS ui_init_claims, ui_init_claims*num(i,'b',2200,3100) AS ui_benefits_paid, num(i,'j',200,2400) AS job_postings, CASE WHEN i>=410 THEN 'P' END AS footnote FROM range(420) t(i);
--? How many unemployed last month?
SELECT sum(unemployed) FROM labor WHERE year=2024 AND month=6
--? Unemployment rate in Knox in May 2024
SELECT unemp_rate FROM labor WHERE year=2024 AND month=5 AND area_title='Knox County'
--? initial claims this year
SELECT sum(ui_init_claims) FROM labor WHERE year=2024
--? benefits paid by county 2023
SELECT sum(ui_benefits_paid) FROM labor WHERE year=2023 GROUP BY area_title
--? What's the latest labor force in Boone?
SELECT labor_force FROM labor WHERE year=2024 AND month=6 AND area_title='Boone County'
--? average employment in Clay County in 2022
SELECT avg(employed) FROM labor WHERE year=2022 AND area_title='Clay County'
--? job postings in Western last month
SELECT sum(job_postings) FROM labor WHERE year=2024 AND month=6 AND wda='Western'
--? participation rate by county June 2024
SELECT lfpr FROM labor WHERE year=2024 AND month=6
--? How many people are out of work in Elk right now?
SELECT unemployed FROM labor WHERE year=2024 AND month=6 AND area_title='Elk County'
--? What did jobless checks cost us last year?
SELECT sum(ui_benefits_paid) FROM labor WHERE year=2023
--? Who had the most vacancies last month?
/*first*/ SELECT area_title FROM labor WHERE year=2024 AND month=6 ORDER BY job_postings DESC
--? how many people were working in December 2023
SELECT sum(employed) FROM labor WHERE year=2023 AND month=12
--? Overall unemployment rate last month
/*among*/ SELECT sum(unemployed)/sum(labor_force) FROM labor WHERE year=2024 AND month=6
--? Capital's share of claims in 2023
/*among*/ SELECT sum(ui_init_claims) FILTER(wda='Capital')/sum(ui_init_claims) FROM labor WHERE year=2023
--? benefits paid per claim this year
/*among*/ SELECT sum(ui_benefits_paid)/sum(ui_init_claims) FROM labor WHERE year=2024
--? Grant unemployment rate by month in 2023
SELECT unemp_rate FROM labor WHERE year=2023 AND area_title='Grant County'
--? claims 2022 vs 2023
/*among*/ SELECT sum(ui_init_claims) FROM labor WHERE year IN (2022,2023) GROUP BY year
--? benefits paid year by year
SELECT sum(ui_benefits_paid) FROM labor GROUP BY year
--? Which county had the highest average unemployment rate in 2023?
/*first*/ SELECT area_title FROM labor WHERE year=2023 GROUP BY 1 ORDER BY avg(unemp_rate) DESC
--? top 3 counties for claims this year
SELECT area_title FROM labor WHERE year=2024 GROUP BY 1 ORDER BY sum(ui_init_claims) DESC LIMIT 3
--? How many unemployed last month? >> by county
SELECT unemployed FROM labor WHERE year=2024 AND month=6
--? benefits paid by county 2023 >> total?
SELECT sum(ui_benefits_paid) FROM labor WHERE year=2023
--? Unemployment rate in Knox in May 2024 >> and Logan
SELECT unemp_rate FROM labor WHERE year=2024 AND month=5 AND area_title='Logan County'
--? youth unemployment rate
--? How many manufacturing jobs in Boone?
