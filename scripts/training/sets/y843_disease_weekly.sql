-- today: 2025-07-03
-- weight: 3
CREATE TABLE surveillance AS SELECT c_D AS "week_ending", c_C AS "county", c_T AS "flu_tests_total", c_F AS "flu_pos", c_V AS "covid_cases", c_R AS "rsv_cases", c_E AS "ed_visits_all", c_I AS "ed_visits_ili", c_H AS "resp_hosp_adm", c_K AS "resp_deaths", c_X AS "vax_doses_admin" FROM (SELECT DATE '2023-01-07'+(i//5*7)::INT AS c_D, ['Alder', 'Benton', 'Clay', 'Douglas', 'Essex'][1+(i%5)] AS c_C, num(i,'cc09_disease_weekly2surveillance',300,900) AS c_T, (c_T*rnd(i,'cc09_disease_weekly3surveillance')*.25)::INT AS c_F, num(i,'cc09_disease_weekly4surveillance',5,160) AS c_V, num(i,'cc09_disease_weekly5surveillance',0,60) AS c_R, num(i,'cc09_disease_weekly6surveillance',1500,4000) AS c_E, (c_E*rnd(i,'cc09_disease_weekly7surveillance')*.08)::INT AS c_I, num(i,'cc09_disease_weekly8surveillance',5,50) AS c_H, num(i,'cc09_disease_weekly9surveillance',0,4) AS c_K, num(i,'cc09_disease_weekly10surveillance',100,2000) AS c_X FROM range(650) t(i));
--? covid cases last month
SELECT sum("covid_cases") FROM surveillance WHERE "week_ending">='2025-06-01'
--? covid cases last month >> by county
SELECT sum("covid_cases") FROM surveillance WHERE "week_ending">='2025-06-01' GROUP BY "county"
--? RSV cases in 2024
SELECT sum("rsv_cases") FROM surveillance WHERE year("week_ending")=2024
--? RSV cases in 2024 >> only Clay
SELECT sum("rsv_cases") FROM surveillance WHERE year("week_ending")=2024 AND "county" IN ('Clay')
--? flu tests this year
SELECT sum("flu_tests_total") FROM surveillance WHERE year("week_ending")=2025
--? flu tests this year >> how many were positive?
SELECT sum("flu_pos") FROM surveillance WHERE year("week_ending")=2025
--? deaths by county
SELECT sum("resp_deaths") FROM surveillance GROUP BY "county"
--? hospital admissions in February
SELECT sum("resp_hosp_adm") FROM surveillance WHERE year("week_ending")=2025 AND month("week_ending")=2
--? average weekly covid cases in Essex
SELECT avg("covid_cases") FROM surveillance WHERE "county" IN ('Essex')
--? Benton flu cases in 2023
SELECT sum("flu_pos") FROM surveillance WHERE "county" IN ('Benton') AND year("week_ending")=2023
--? vaccine doses by county this year
SELECT sum("vax_doses_admin") FROM surveillance WHERE year("week_ending")=2025 GROUP BY "county"
--? How many shots did we give last month?
SELECT sum("vax_doses_admin") FROM surveillance WHERE "week_ending">='2025-06-01'
--? How many people died last year?
SELECT sum("resp_deaths") FROM surveillance WHERE year("week_ending")=2024
--? Where is the ER busiest?
/*first*/ SELECT "county" FROM surveillance GROUP BY "county" ORDER BY sum("ed_visits_all") DESC
--? How many ended up in hospital this year?
SELECT sum("resp_hosp_adm") FROM surveillance WHERE year("week_ending")=2025
--? flu positivity rate
/*among*/ SELECT sum("flu_pos")/sum("flu_tests_total") FROM surveillance
--? share of ER visits for flu-like illness
/*among*/ SELECT sum("ed_visits_ili")/sum("ed_visits_all") FROM surveillance
--? Alder share of covid cases
/*among*/ SELECT sum("covid_cases") FILTER (WHERE "county" IN ('Alder'))/sum("covid_cases") FROM surveillance
--? RSV by month this year
SELECT sum("rsv_cases") FROM surveillance WHERE year("week_ending")=2025 GROUP BY date_trunc('month',"week_ending")
--? covid 2023 vs 2024
/*among*/ SELECT sum("covid_cases") FROM surveillance WHERE year("week_ending") IN (2023,2024) GROUP BY year("week_ending")
--? Does Clay have more admissions than Douglas?
/*among*/ SELECT sum("resp_hosp_adm") FROM surveillance WHERE "county" IN ('Clay','Douglas') GROUP BY "county"
--? worst week for flu
/*first*/ SELECT "week_ending" FROM surveillance GROUP BY "week_ending" ORDER BY sum("flu_pos") DESC
--? top 3 counties for RSV
SELECT "county" FROM surveillance GROUP BY "county" ORDER BY sum("rsv_cases") DESC LIMIT 3
--? measles cases this year
--? deaths among over 65s
