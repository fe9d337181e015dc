-- today: 2025-01-03
-- weight: 3
CREATE TABLE returns AS SELECT DATE '2023-01-08'+7*w::INT AS week_ending,w%52+1 AS epi_week,['Northmoor','Easton','Southvale','Westbury'][r] AS district,['Influenza','RSV','COVID-19'][p] AS pathogen,num(w*20+r*4+p,'t',300,500+r*90) AS tests_n,round(tests_n*(.16+.12*cos(w/8.276))*(.6+rnd(w*20+r*4+p,'c'))/sqrt(p))::INT AS confirmed_cases,confirmed_cases*num(w*20+r*4+p,'h',5,22)//100 AS hosp_adm,hosp_adm//4 AS icu_adm,hosp_adm//7 AS deaths FROM range(104) x(w),range(1,5) y(r),range(1,4) z(p);
--? How many cases in 2024?
SELECT sum(confirmed_cases) FROM returns WHERE year(week_ending)=2024
--? deaths by pathogen
SELECT sum(deaths) FROM returns GROUP BY pathogen
--? RSV cases last month
SELECT sum(confirmed_cases) FROM returns WHERE pathogen='RSV' AND week_ending>='2024-12-01'
--? Tests by district in 2023
SELECT sum(tests_n) FROM returns WHERE year(week_ending)=2023 GROUP BY district
--? ICU admissions in Easton
SELECT sum(icu_adm) FROM returns WHERE district='Easton'
--? average weekly influenza cases in Westbury
SELECT avg(confirmed_cases) FROM returns WHERE district='Westbury' AND pathogen='Influenza'
--? Cases in the latest week
SELECT sum(confirmed_cases) FROM returns WHERE week_ending='2024-12-29'
--? how many people did flu kill last year
SELECT sum(deaths) FROM returns WHERE pathogen='Influenza' AND year(week_ending)=2024
--? Which bug puts most people on a ward?
/*first*/ SELECT pathogen FROM returns GROUP BY 1 ORDER BY sum(hosp_adm) DESC
--? how many swabs did we do in November 2024
SELECT sum(tests_n) FROM returns WHERE strftime(week_ending,'%Y%m')='202411'
--? Which area was hit hardest?
/*first*/ SELECT district FROM returns GROUP BY 1 ORDER BY sum(confirmed_cases) DESC
--? how many needed intensive care in 2023
SELECT sum(icu_adm) FROM returns WHERE year(week_ending)=2023
--? Positivity rate by pathogen
SELECT sum(confirmed_cases)/sum(tests_n) FROM returns GROUP BY pathogen
--? what percent of cases were hospitalised
/*among*/ SELECT sum(hosp_adm)/sum(confirmed_cases) FROM returns
--? Covid's share of deaths
/*among*/ SELECT sum(deaths*(pathogen='COVID-19')::INT)/sum(deaths) FROM returns
--? influenza cases by month in 2024
SELECT sum(confirmed_cases) FROM returns WHERE pathogen='Influenza' AND year(week_ending)=2024 GROUP BY month(week_ending)
--? Were there more deaths in 2024 than 2023?
/*among*/ SELECT sum(deaths) FROM returns GROUP BY year(week_ending)
--? Northmoor vs Southvale hospital admissions
/*among*/ SELECT sum(hosp_adm) FROM returns WHERE district IN ('Northmoor','Southvale') GROUP BY district
--? Which week had the most cases?
/*first*/ SELECT week_ending FROM returns GROUP BY 1 ORDER BY sum(confirmed_cases) DESC
--? top 2 districts by tests
SELECT district FROM returns GROUP BY 1 ORDER BY sum(tests_n) DESC LIMIT 2
--? How many cases in 2024? >> per district
SELECT sum(confirmed_cases) FROM returns WHERE year(week_ending)=2024 GROUP BY district
--? RSV cases last month >> and covid?
SELECT sum(confirmed_cases) FROM returns WHERE pathogen='COVID-19' AND week_ending>='2024-12-01'
--? deaths by pathogen >> only Easton
SELECT sum(deaths) FROM returns WHERE district='Easton' GROUP BY pathogen
--? cases by age group
--? How many measles cases in 2024?
