-- today: 2024-11-15
-- weight: 3
CREATE TABLE tb AS SELECT ['Kenya','Ghana','Uganda','Zambia','Senegal','Peru','Bolivia','Colombia','Ecuador','Honduras','Nepal','Vietnam','Cambodia','Thailand','Malaysia','Romania','Poland','Ukraine','Georgia','Moldova'][c+1] country, ['Africa','Americas','Asia','Europe'][1+c//5] region, y AS "year", round(num(c,'p',4000000,55000000)*1.01**(y-2005))::BIGINT population, round(population*num(c,'r',30,300)/1e5*.975**(y-2005)*(.9+rnd(c*9999+y,'n')*.2))::INT notified_cases, round(notified_cases*(.04+rnd(c*9999+y,'d')*.08))::INT deaths, round(notified_cases*(.05+rnd(c*9999+y,'k')*.07))::INT child_cases, round(notified_cases*rnd(c,'m')*.06)::INT drug_resistant_cases, num(c*9999+y,'t',680,940)/10 treatment_success_pct, num(c*9999+y,'b',200,6000)/100 budget_usd_millions FROM range(20) t(c), range(2005,2024) u(y);
--? Total cases in 2023
SELECT sum(notified_cases) FROM tb WHERE year=2023
--? deaths in Kenya last year
SELECT deaths FROM tb WHERE year=2023 AND country='Kenya'
--? 2022 cases by region
SELECT sum(notified_cases) FROM tb WHERE year=2022 GROUP BY region
--? How many countries are covered?
SELECT count(DISTINCT country) FROM tb
--? Peru treatment success 2020
SELECT treatment_success_pct FROM tb WHERE year=2020 AND country='Peru'
--? drug resistant cases in Europe in 2021
SELECT sum(drug_resistant_cases) FROM tb WHERE year=2021 AND region='Europe'
--? What was the total budget in 2023?
SELECT sum(budget_usd_millions) FROM tb WHERE year=2023
SELECT sum(budget_usd_millions)*1e6 FROM tb WHERE year=2023
--? Deaths in Asia from 2015 to 2020
SELECT sum(deaths) FROM tb WHERE region='Asia' AND year BETWEEN 2015 AND 2020
--? latest population of Nepal
SELECT population FROM tb WHERE year=2023 AND country='Nepal'
--? average yearly cases in Ghana
SELECT avg(notified_cases) FROM tb WHERE country='Ghana'
--? How many countries had treatment success under 80% in 2023?
SELECT count(*) FROM tb WHERE year=2023 AND treatment_success_pct<80
--? how many lives did TB claim in 2019?
SELECT sum(deaths) FROM tb WHERE year=2019
--? How many kids fell ill in Zambia in 2022?
SELECT child_cases FROM tb WHERE year=2022 AND country='Zambia'
--? cases per 100,000 people in Vietnam in 2023
SELECT notified_cases*1e5/population FROM tb WHERE year=2023 AND country='Vietnam'
--? What share of 2023 cases were drug resistant?
/*among*/ SELECT sum(drug_resistant_cases)/sum(notified_cases) FROM tb WHERE year=2023
--? Africa's share of deaths in 2020
/*among*/ SELECT sum(deaths) FILTER(region='Africa')/sum(deaths) FROM tb WHERE year=2020
--? deaths per case by region
SELECT sum(deaths)/sum(notified_cases) FROM tb GROUP BY region
--? Trend in cases in Ukraine
SELECT notified_cases FROM tb WHERE country='Ukraine'
--? percent change in deaths between 2010 and 2023
/*among*/ SELECT sum(deaths) FILTER(year=2023)/sum(deaths) FILTER(year=2010)-1 FROM tb
--? Did Bolivia have more cases than Ecuador in 2023?
/*among*/ SELECT notified_cases FROM tb WHERE year=2023 AND country IN ('Bolivia','Ecuador')
--? yearly deaths since 2018
SELECT sum(deaths) FROM tb WHERE year>=2018 GROUP BY year
--? top 5 countries by cases in 2023
SELECT country FROM tb WHERE year=2023 ORDER BY notified_cases DESC LIMIT 5
--? Which country had the lowest treatment success in 2022?
/*first*/ SELECT country FROM tb WHERE year=2022 ORDER BY treatment_success_pct
--? worst year for deaths
/*first*/ SELECT year FROM tb GROUP BY 1 ORDER BY sum(deaths) DESC
--? Highest cases per capita in 2023
/*first*/ SELECT country FROM tb WHERE year=2023 ORDER BY notified_cases/population DESC
--? deaths in Kenya last year >> Uganda?
SELECT deaths FROM tb WHERE year=2023 AND country='Uganda'
--? Total cases in 2023 >> only the Americas
SELECT sum(notified_cases) FROM tb WHERE year=2023 AND region='Americas'
--? top 5 countries by cases in 2023 >> and in 2005
SELECT country FROM tb WHERE year=2005 ORDER BY notified_cases DESC LIMIT 5
--? How many cases did India have in 2023?
--? deaths among women in 2022
