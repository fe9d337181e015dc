-- today: 2023-07-03
-- weight: 3
CREATE TABLE _w AS SELECT *,DATE '2022-01-02'+(7*i)::INT d,round(p/9000*(1.3+sin(i/5))*(0.5+rnd(c,'b'))*(0.7+0.6*rnd(c||i,'c')))::INT n FROM (VALUES ('Ashland','Northern',412300),('Bexar Hills','Northern',188900),('Corwin','Northern',96400),('Dunmore','Central',1240500),('Ellery','Central',655200),('Fallon','Central',301700),('Greeley','Southern',523800),('Harlan','Southern',142600),('Iverson','Southern',874100)) t(c,r,p),range(78) u(i);
CREATE TABLE county_tracker AS SELECT d week_ending,c county,r health_region,p population,n new_cases,(sum(n) OVER w)::INT total_cases,(sum(round(n*0.035*rnd(c||i,'d'))) OVER w)::INT total_deaths,round(n*(7+8*rnd(c||i,'t')))::INT tests_this_week,round(n*(0.08+0.1*rnd(c||i,'h')))::INT currently_in_hospital,(sum(round(p*0.014*(0.6+0.5*rnd(c,'v'))*(1-i/110))) OVER w)::INT people_vaccinated_to_date,CASE WHEN n/p>0.00024 THEN '3 - High' WHEN n/p>0.00012 THEN '2 - Medium' ELSE '1 - Low' END alert_level FROM _w WINDOW w AS (PARTITION BY c ORDER BY i) ORDER BY 1,2;
--? How many cases have we had in total?
SELECT sum(new_cases) FROM county_tracker
--? deaths by county
SELECT max(total_deaths) FROM county_tracker GROUP BY county
--? New cases last month
SELECT sum(new_cases) FROM county_tracker WHERE week_ending>='2023-06-01'
--? How many tests did Dunmore do in 2022?
SELECT sum(tests_this_week) FROM county_tracker WHERE county='Dunmore' AND year(week_ending)=2022
--? cases by region this year
SELECT sum(new_cases) FROM county_tracker WHERE year(week_ending)=2023 GROUP BY health_region
--? What's the population of the Southern region?
SELECT sum(population) FROM county_tracker WHERE health_region='Southern' AND week_ending='2023-06-25'
--? How many people are in hospital now?
SELECT sum(currently_in_hospital) FROM county_tracker WHERE week_ending='2023-06-25'
--? what's the toll so far?
SELECT sum(total_deaths) FROM county_tracker WHERE week_ending='2023-06-25'
--? How many have had the jab in Ellery?
SELECT max(people_vaccinated_to_date) FROM county_tracker WHERE county='Ellery'
--? how many people caught it in March?
SELECT sum(new_cases) FROM county_tracker WHERE strftime(week_ending,'%Y%m')='202303'
--? How many lives did we lose in 2022?
SELECT sum(total_deaths) FROM county_tracker WHERE week_ending='2022-12-25'
--? when were the wards fullest?
/*first*/ SELECT week_ending FROM county_tracker GROUP BY 1 ORDER BY sum(currently_in_hospital) DESC
--? What percent of the population is vaccinated?
/*among*/ SELECT sum(people_vaccinated_to_date)/sum(population) FROM county_tracker WHERE week_ending='2023-06-25'
--? test positivity this year
/*among*/ SELECT sum(new_cases)/sum(tests_this_week) FROM county_tracker WHERE year(week_ending)=2023
--? Cases per 100,000 people by county
SELECT sum(new_cases)/max(population)*1e5 FROM county_tracker GROUP BY county
--? monthly cases in 2023
SELECT sum(new_cases) FROM county_tracker WHERE year(week_ending)=2023 GROUP BY month(week_ending)
--? Has Greeley had more deaths than Ashland?
/*among*/ SELECT max(total_deaths) FROM county_tracker WHERE county IN ('Greeley','Ashland') GROUP BY county
--? Tests in May vs June
/*among*/ SELECT sum(tests_this_week) FROM county_tracker WHERE week_ending>='2023-05-01' GROUP BY month(week_ending)
--? top 3 counties by cases
SELECT county FROM county_tracker GROUP BY 1 ORDER BY sum(new_cases) DESC LIMIT 3
--? Which county has the lowest vaccination rate?
/*first*/ SELECT county FROM county_tracker GROUP BY 1 ORDER BY max(people_vaccinated_to_date)/max(population)
--? deaths by county >> by region instead
SELECT sum(total_deaths) FROM county_tracker WHERE week_ending='2023-06-25' GROUP BY health_region
--? New cases last month >> only Iverson
SELECT sum(new_cases) FROM county_tracker WHERE week_ending>='2023-06-01' AND county='Iverson'
--? How many tests did Dunmore do in 2022? >> and Fallon?
SELECT sum(tests_this_week) FROM county_tracker WHERE county='Fallon' AND year(week_ending)=2022
--? deaths among over 65s
--? How many patients are in intensive care?
