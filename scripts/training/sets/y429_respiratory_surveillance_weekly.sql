-- today: 2025-03-05
-- weight: 3
CREATE TABLE resp_weekly AS WITH a AS (SELECT DATE '2021-10-09'+7*i::INT d, r, s, r||i k, 1.1+cos((dayofyear(d)-15)*pi()/182.5) f FROM range(178) t(i), (VALUES ('North',.7),('Central',1.5),('South',1.0),('Coastal',.8)) u(r,s))
SELECT d week_end, CASE WHEN month(d)>=10 THEN year(d)||'-'||(year(d)-1999) ELSE (year(d)-1)||'-'||(year(d)-2000) END season, r health_region, (s*(900+f*num(k,'t',900,1300)))::INT specimens_tested, (s*f*f*num(k,'a',50,100))::INT flu_a_pos, (s*f*f*num(k,'b',8,28))::INT flu_b_pos, flu_a_pos+flu_b_pos flu_pos_total, (s*f*num(k,'r',30,75))::INT rsv_pos, (s*num(k,'c',40,170))::INT covid_pos, (s*num(k,'e',14000,17000))::INT ed_visits_all, (s*f*num(k,'i',350,520))::INT ed_visits_ili, (flu_pos_total*num(k,'h',12,22)/100)::INT flu_hosp_adm, (flu_hosp_adm*num(k,'u',8,18)/100)::INT flu_icu_adm, (flu_hosp_adm*num(k,'d',2,7)/100)::INT flu_deaths, (s*f*num(k,'v',4000,9000))::INT flu_vax_doses FROM a;
--? flu deaths this season
SELECT sum(flu_deaths) FROM resp_weekly WHERE season='2024-25'
--? How many RSV positives last month?
SELECT sum(rsv_pos) FROM resp_weekly WHERE strftime(week_end,'%Y-%m')='2025-02'
--? specimens tested by region in 2024
SELECT sum(specimens_tested) FROM resp_weekly WHERE year(week_end)=2024 GROUP BY health_region
--? covid cases in the North in January
SELECT sum(covid_pos) FROM resp_weekly WHERE strftime(week_end,'%Y-%m')='2025-01' AND health_region='North'
--? ICU admissions in the 2023-24 season
SELECT sum(flu_icu_adm) FROM resp_weekly WHERE season='2023-24'
--? flu positives in the latest week
SELECT sum(flu_pos_total) FROM resp_weekly WHERE week_end=(SELECT max(week_end) FROM resp_weekly)
--? average weekly ED visits in Central
SELECT avg(ed_visits_all) FROM resp_weekly WHERE health_region='Central'
--? How many flu shots have we given this year?
SELECT sum(flu_vax_doses) FROM resp_weekly WHERE year(week_end)=2025
--? how many people ended up in hospital with flu in December
SELECT sum(flu_hosp_adm) FROM resp_weekly WHERE strftime(week_end,'%Y-%m')='2024-12'
--? How many swabs did the labs run last month?
SELECT sum(specimens_tested) FROM resp_weekly WHERE strftime(week_end,'%Y-%m')='2025-02'
--? which winter was the deadliest
/*first*/ SELECT season FROM resp_weekly GROUP BY 1 ORDER BY sum(flu_deaths) DESC
--? ER trips for flu-like symptoms in 2024
SELECT sum(ed_visits_ili) FROM resp_weekly WHERE year(week_end)=2024
--? flu positivity rate last month
/*among*/ SELECT sum(flu_pos_total)/sum(specimens_tested) FROM resp_weekly WHERE strftime(week_end,'%Y-%m')='2025-02'
--? What share of flu cases are type B?
/*among*/ SELECT sum(flu_b_pos)/sum(flu_pos_total) FROM resp_weekly
--? ILI as a percent of ED visits by region
SELECT sum(ed_visits_ili)/sum(ed_visits_all) FROM resp_weekly GROUP BY health_region
--? flu hospitalizations by season
SELECT sum(flu_hosp_adm) FROM resp_weekly GROUP BY season
--? Is there more RSV or covid this year?
/*among*/ SELECT sum(rsv_pos),sum(covid_pos) FROM resp_weekly WHERE year(week_end)=2025
--? flu A in January vs February 2025
/*among*/ SELECT sum(flu_a_pos) FROM resp_weekly WHERE year(week_end)=2025 AND month(week_end)<3 GROUP BY month(week_end)
--? Which week had the most flu cases?
/*first*/ SELECT week_end FROM resp_weekly GROUP BY 1 ORDER BY sum(flu_pos_total) DESC
--? region with the fewest vaccine doses
/*first*/ SELECT health_region FROM resp_weekly GROUP BY 1 ORDER BY sum(flu_vax_doses)
--? flu deaths this season >> by region
SELECT sum(flu_deaths) FROM resp_weekly WHERE season='2024-25' GROUP BY health_region
--? covid cases in the North in January >> and the South?
SELECT sum(covid_pos) FROM resp_weekly WHERE strftime(week_end,'%Y-%m')='2025-01' AND health_region='South'
--? ICU admissions in the 2023-24 season >> what about 2022-23
SELECT sum(flu_icu_adm) FROM resp_weekly WHERE season='2022-23'
--? flu deaths among over 65s
--? How many measles cases this year?
