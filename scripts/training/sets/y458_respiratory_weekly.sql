-- today: 2025-03-04
-- weight: 3
CREATE TABLE weekly_surveillance AS SELECT dt AS "week_ending", week(dt) AS epi_week, (f*num(i,'846s0',6000,8000))::INT AS "specimens_tested", ("specimens_tested"*f*(0.02+rnd(i,'846s4')*(0.06-0.02)))::INT AS "flu_a_positive", ("specimens_tested"*f*(0.005+rnd(i,'846s5')*(0.02-0.005)))::INT AS "flu_b_positive", "flu_a_positive"+"flu_b_positive" AS "flu_total_positive", ("specimens_tested"*(0.02+rnd(i,'846s6')*(0.07-0.02)))::INT AS "rsv_positive", ("specimens_tested"*(0.03+rnd(i,'846s7')*(0.12-0.03)))::INT AS "covid_positive", (f*num(i,'846s1',150,320))::INT AS "hosp_admissions", ("hosp_admissions"*(0.08+rnd(i,'846s8')*(0.16-0.08)))::INT AS "icu_admissions", ("hosp_admissions"*(0.03+rnd(i,'846s9')*(0.08-0.03)))::INT AS "deaths", round(f*(1+rnd(i,'846s10')*(2-1)),2) AS "ili_pct_of_gp_visits", (f*num(i,'846s2',3000,22000))::INT AS "vax_doses_given", num(i,'846s3',0,18) AS "care_home_outbreaks" FROM (SELECT i, DATE '2021-01-02'+7*i::INT dt, 1+abs(month(dt)-7)/3 f FROM range(218) t(i));
--? How many flu cases last month?
SELECT sum("flu_total_positive") FROM weekly_surveillance WHERE year("week_ending")=2025 AND month("week_ending")=2
--? How many flu cases last month? >> and RSV?
SELECT sum("rsv_positive") FROM weekly_surveillance WHERE year("week_ending")=2025 AND month("week_ending")=2
--? Hospital admissions in 2024
SELECT sum("hosp_admissions") FROM weekly_surveillance WHERE year("week_ending")=2024
--? Hospital admissions in 2024 >> by month
SELECT sum("hosp_admissions") FROM weekly_surveillance WHERE year("week_ending")=2024 GROUP BY month("week_ending")
--? deaths this year
SELECT sum("deaths") FROM weekly_surveillance WHERE year("week_ending")=2025
--? deaths this year >> what about 2022
SELECT sum("deaths") FROM weekly_surveillance WHERE year("week_ending")=2022
--? Specimens tested in January
SELECT sum("specimens_tested") FROM weekly_surveillance WHERE year("week_ending")=2025 AND month("week_ending")=1
--? Average weekly ICU admissions
SELECT avg("icu_admissions") FROM weekly_surveillance
--? covid positives in the latest week
SELECT "covid_positive" FROM weekly_surveillance WHERE "week_ending"=(SELECT max("week_ending") FROM weekly_surveillance)
--? Care home outbreaks by year
SELECT sum("care_home_outbreaks") FROM weekly_surveillance GROUP BY year("week_ending")
--? How many weeks had over 50 deaths?
SELECT count(*) FROM weekly_surveillance WHERE "deaths">50
--? flu B positives in 2023
SELECT sum("flu_b_positive") FROM weekly_surveillance WHERE year("week_ending")=2023
--? Admissions for the week ending 11 January 2025
SELECT "hosp_admissions" FROM weekly_surveillance WHERE "week_ending"='2025-01-11'
--? How many jabs did we give last year?
SELECT sum("vax_doses_given") FROM weekly_surveillance WHERE year("week_ending")=2024
--? How many people ended up in intensive care in December?
SELECT sum("icu_admissions") FROM weekly_surveillance WHERE year("week_ending")=2024 AND month("week_ending")=12
--? Flu positivity rate this year
/*among*/ SELECT sum("flu_total_positive")/sum("specimens_tested") FROM weekly_surveillance WHERE year("week_ending")=2025
--? What share of flu positives are flu A?
/*among*/ SELECT sum("flu_a_positive")/sum("flu_total_positive") FROM weekly_surveillance
--? ICU admissions as a share of hospital admissions in 2024
/*among*/ SELECT sum("icu_admissions")/sum("hosp_admissions") FROM weekly_surveillance WHERE year("week_ending")=2024
--? covid positivity by year
SELECT sum("covid_positive")/sum("specimens_tested") FROM weekly_surveillance GROUP BY year("week_ending")
--? Did deaths go up from 2023 to 2024?
/*among*/ SELECT (SELECT sum("deaths") FROM weekly_surveillance WHERE year("week_ending")=2023), (SELECT sum("deaths") FROM weekly_surveillance WHERE year("week_ending")=2024)
/*among*/ SELECT (SELECT sum("deaths") FROM weekly_surveillance WHERE year("week_ending")=2024)-(SELECT sum("deaths") FROM weekly_surveillance WHERE year("week_ending")=2023)
/*among*/ SELECT (SELECT sum("deaths") FROM weekly_surveillance WHERE year("week_ending")=2024)/(SELECT sum("deaths") FROM weekly_surveillance WHERE year("week_ending")=2023)-1
--? weekly RSV positives this year
SELECT "rsv_positive" FROM weekly_surveillance WHERE year("week_ending")=2025
--? Flu vs covid cases in 2024
/*among*/ SELECT sum("flu_total_positive"), sum("covid_positive") FROM weekly_surveillance WHERE year("week_ending")=2024
--? Hospital admissions January 2025 vs January 2024
/*among*/ SELECT (SELECT sum("hosp_admissions") FROM weekly_surveillance WHERE year("week_ending")=2024 AND month("week_ending")=1), (SELECT sum("hosp_admissions") FROM weekly_surveillance WHERE year("week_ending")=2025 AND month("week_ending")=1)
/*among*/ SELECT (SELECT sum("hosp_admissions") FROM weekly_surveillance WHERE year("week_ending")=2025 AND month("week_ending")=1)-(SELECT sum("hosp_admissions") FROM weekly_surveillance WHERE year("week_ending")=2024 AND month("week_ending")=1)
/*among*/ SELECT (SELECT sum("hosp_admissions") FROM weekly_surveillance WHERE year("week_ending")=2025 AND month("week_ending")=1)/(SELECT sum("hosp_admissions") FROM weekly_surveillance WHERE year("week_ending")=2024 AND month("week_ending")=1)-1
--? Which week had the most flu cases?
/*first*/ SELECT "week_ending" FROM weekly_surveillance ORDER BY "flu_total_positive" DESC NULLS LAST
--? Worst year for deaths
/*first*/ SELECT year("week_ending") FROM weekly_surveillance GROUP BY 1 ORDER BY sum("deaths") DESC NULLS LAST
--? top 5 weeks for vaccine doses
SELECT "week_ending" FROM weekly_surveillance ORDER BY "vax_doses_given" DESC NULLS LAST LIMIT 5
--? Which week in 2024 had the fewest specimens tested?
/*first*/ SELECT "week_ending" FROM weekly_surveillance WHERE year("week_ending")=2024 ORDER BY "specimens_tested" NULLS LAST
--? Flu cases by age group
--? How many measles cases this year?
--? Vaccine doses given in November
SELECT sum(vax_doses_given) FROM weekly_surveillance WHERE year(week_ending)=2024 AND month(week_ending)=11
