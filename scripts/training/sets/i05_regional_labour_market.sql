-- today: 2025-02-12
-- offers: false
CREATE TABLE _l AS SELECT *, (pop*(0.66+rnd(a,'e')*0.14+rnd(k,'e')*0.01-CASE WHEN y=2020 THEN 0.025 ELSE 0 END))::INT AS emp, (pop*(0.02+rnd(a,'u')*0.05+rnd(k,'u')*0.008+CASE WHEN y=2020 THEN 0.02 ELSE 0 END))::INT AS un FROM (SELECT a, y, q, a*100000+y*10+q AS k, (num(a,'p',60,520)*1000*(1+0.001*((y-2018)*4+q)))::INT AS pop FROM range(1,21) t(a), range(2018,2025) u(y), range(1,5) v(q));
CREATE TABLE labour_market AS SELECT ['Aldport','Barrowby','Cheswick','Dalton','Elsworth','Farnley','Grimsdale','Holbeck','Ilford Vale','Jarrold','Kelby','Lynton','Morden','Newhaven','Oxley','Pendle','Quarrington','Rushford','Selwood','Thorne'][a] AS "Area name", ['North','Midlands','South East','South West'][1+a%4] AS "Region", y AS "Year", 'Q'||q AS "Quarter", pop AS "Population aged 16-64", emp AS "Persons in employment", un AS "Persons unemployed (ILO definition)", pop-emp-un AS "Persons economically inactive", round(100*emp/pop,1) AS "Employment rate (%)", round(100*un/(emp+un),2) AS "Unemployment rate (%)", round(230*un/(emp+un)+rnd(k,'y')*4,1) AS "Unemployment rate, aged 16-24 (%)", (un*(0.6+rnd(k,'c')*0.3))::INT AS "Claimant count", (pop*(0.008+rnd(k,'v')*0.015))::INT AS "Unfilled vacancies", (pop*rnd(k,'r')*(CASE WHEN y=2020 THEN 0.009 ELSE 0.003 END))::INT AS "Redundancies during quarter", round(num(a,'w',470,720)*(1+0.01*((y-2018)*4+q))+rnd(k,'w')*12,2) AS "Median gross weekly earnings (£)" FROM _l ORDER BY 1,3,4;
--? unemployment rate in Dalton in Q4 2024
SELECT "Unemployment rate (%)" FROM labour_market WHERE "Area name"='Dalton' AND "Year"=2024 AND "Quarter"='Q4'
--? how many people are unemployed now?
SELECT sum("Persons unemployed (ILO definition)") FROM labour_market WHERE "Year"=2024 AND "Quarter"='Q4'
--? redundancies in 2020
SELECT sum("Redundancies during quarter") FROM labour_market WHERE "Year"=2020
--? vacancies by region, latest quarter
SELECT sum("Unfilled vacancies") FROM labour_market WHERE "Year"=2024 AND "Quarter"='Q4' GROUP BY "Region"
--? which areas are in the Midlands
SELECT DISTINCT "Area name" FROM labour_market WHERE "Region"='Midlands'
--? Kelby's average employment rate in 2023
SELECT avg("Employment rate (%)") FROM labour_market WHERE "Area name"='Kelby' AND "Year"=2023
--? claimants in the North in Q2 2021
SELECT sum("Claimant count") FROM labour_market WHERE "Region"='North' AND "Year"=2021 AND "Quarter"='Q2'
--? how many areas had unemployment over 6% last quarter?
SELECT count(*) FROM labour_market WHERE "Year"=2024 AND "Quarter"='Q4' AND "Unemployment rate (%)">6
--? where do people earn the most right now?
/*first*/ SELECT "Area name" FROM labour_market WHERE "Year"=2024 AND "Quarter"='Q4' ORDER BY "Median gross weekly earnings (£)" DESC
--? how many were laid off in Pendle last year
SELECT sum("Redundancies during quarter") FROM labour_market WHERE "Area name"='Pendle' AND "Year"=2024
--? worst place for youth joblessness in 2023
/*first*/ SELECT "Area name" FROM labour_market WHERE "Year"=2023 GROUP BY 1 ORDER BY avg("Unemployment rate, aged 16-24 (%)") DESC
--? how many people had a job at the end of 2019?
SELECT sum("Persons in employment") FROM labour_market WHERE "Year"=2019 AND "Quarter"='Q4'
--? size of the labour force in Oxley, Q4 2024
SELECT "Persons in employment"+"Persons unemployed (ILO definition)" FROM labour_market WHERE "Area name"='Oxley' AND "Year"=2024 AND "Quarter"='Q4'
--? typical weekly wage in Thorne at the moment
SELECT "Median gross weekly earnings (£)" FROM labour_market WHERE "Area name"='Thorne' AND "Year"=2024 AND "Quarter"='Q4'
--? national unemployment rate for Q4 2024
/*among*/ SELECT sum("Persons unemployed (ILO definition)")/sum("Persons unemployed (ILO definition)"+"Persons in employment") FROM labour_market WHERE "Year"=2024 AND "Quarter"='Q4'
--? what share of working-age people were inactive in Q1 2024?
/*among*/ SELECT sum("Persons economically inactive")/sum("Population aged 16-64") FROM labour_market WHERE "Year"=2024 AND "Quarter"='Q1'
--? unemployed per vacancy by region in Q4 2024
SELECT sum("Persons unemployed (ILO definition)")/sum("Unfilled vacancies") FROM labour_market WHERE "Year"=2024 AND "Quarter"='Q4' GROUP BY "Region"
--? what proportion of last year's redundancies were in the North
/*among*/ SELECT sum("Redundancies during quarter") FILTER ("Region"='North')/sum("Redundancies during quarter") FROM labour_market WHERE "Year"=2024
--? were redundancies up in 2024 on 2023?
/*among*/ SELECT sum("Redundancies during quarter") FILTER ("Year"=2024), sum("Redundancies during quarter") FILTER ("Year"=2023) FROM labour_market
--? pay in the North vs the South East in 2024
/*among*/ SELECT avg("Median gross weekly earnings (£)") FILTER ("Region"='North'), avg("Median gross weekly earnings (£)") FILTER ("Region"='South East') FROM labour_market WHERE "Year"=2024
--? Morden or Lynton, which had higher unemployment in Q3 2024?
/*among*/ SELECT "Unemployment rate (%)" FROM labour_market WHERE "Area name" IN ('Morden','Lynton') AND "Year"=2024 AND "Quarter"='Q3'
/*among*/ SELECT "Persons unemployed (ILO definition)" FROM labour_market WHERE "Area name" IN ('Morden','Lynton') AND "Year"=2024 AND "Quarter"='Q3'
--? five areas with the highest unemployment rate in the latest quarter
SELECT "Area name" FROM labour_market WHERE "Year"=2024 AND "Quarter"='Q4' ORDER BY "Unemployment rate (%)" DESC LIMIT 5
--? which region had the most redundancies in 2020
/*first*/ SELECT "Region" FROM labour_market WHERE "Year"=2020 GROUP BY 1 ORDER BY sum("Redundancies during quarter") DESC
--? which area added the most jobs from Q4 2023 to Q4 2024?
/*first*/ SELECT "Area name" FROM labour_market WHERE "Quarter"='Q4' GROUP BY 1 ORDER BY sum("Persons in employment") FILTER ("Year"=2024)-sum("Persons in employment") FILTER ("Year"=2023) DESC
--? total claimants quarter by quarter since 2022
SELECT sum("Claimant count") FROM labour_market WHERE "Year">=2022 GROUP BY "Year","Quarter"
--? unemployment rate in Selwood in Q4 2024 >> and for young people?
SELECT "Unemployment rate, aged 16-24 (%)" FROM labour_market WHERE "Area name"='Selwood' AND "Year"=2024 AND "Quarter"='Q4'
--? vacancies in Q3 2024 >> and a year earlier?
SELECT sum("Unfilled vacancies") FROM labour_market WHERE "Year"=2023 AND "Quarter"='Q3'
--? redundancies by year >> only Aldport
SELECT sum("Redundancies during quarter") FROM labour_market WHERE "Area name"='Aldport' GROUP BY "Year"
--? unemployment rate for women
--? how many people work in manufacturing in Holbeck?
