-- today: 2025-03-20
-- weight: 3
CREATE TABLE district_statistics AS WITH b AS (SELECT i//8 a, 2017+i%8 y, i FROM range(288) t(i)) SELECT 'D'||(101+a) AS district_code, ['Ash','Bram','Cold','Dun','Elm','Fern'][a%6+1]||['ford','ley','wick','bury','ton','field'][a//6+1] AS district, pick(a,'r',['Northern','Coastal','Central','Highlands']) AS region, pick(a,'u',['Urban','Rural','Mixed']) AS area_type, y AS year, round(num(a,'p',40000,320000)*(0.997+rnd(a,'g')*0.015)**(y-2017))::INT AS population, round(population*(0.12+rnd(a,'o')*0.13+(y-2017)*0.002))::INT AS population_65_plus, round(population/(2.1+rnd(a,'h')*0.5))::INT AS households, round(population*(0.008+rnd(i,'b')*0.004))::INT AS births, round(population*(0.007+rnd(i,'d')*0.005))::INT AS deaths, round(population*(0.47+rnd(a,'lf')*0.06))::INT AS labour_force, round(labour_force*(0.025+rnd(a,'un')*0.05+rnd(i,'un')*0.015))::INT AS unemployed, round(num(a,'w',24000,41000)*1.03**(y-2017))::INT AS median_earnings, round(num(a,'hp',150000,480000)*1.04**(y-2017)*(0.98+rnd(i,'hp')*0.04))::INT AS avg_house_price, round(households*(0.003+rnd(i,'n')*0.009))::INT AS dwellings_completed, round(population*(0.04+rnd(a,'c')*0.06+rnd(i,'c')*0.01))::INT AS recorded_crimes FROM b;
--? Total population in 2024
SELECT sum(population) FROM district_statistics WHERE year=2024
--? births by region last year
SELECT sum(births) FROM district_statistics WHERE year=2024 GROUP BY region
--? House price in Elmwick in 2022
SELECT avg_house_price FROM district_statistics WHERE year=2022 AND district='Elmwick'
--? How many districts are rural?
SELECT count(DISTINCT district) FROM district_statistics WHERE area_type='Rural'
--? crimes in the Coastal region in 2023
SELECT sum(recorded_crimes) FROM district_statistics WHERE year=2023 AND region='Coastal'
--? How many households does Dunbury have?
SELECT households FROM district_statistics WHERE year=2024 AND district='Dunbury'
--? total deaths in 2020
SELECT sum(deaths) FROM district_statistics WHERE year=2020
--? How many new homes went up last year?
SELECT sum(dwellings_completed) FROM district_statistics WHERE year=2024
--? how many people are out of work?
SELECT sum(unemployed) FROM district_statistics WHERE year=2024
--? Where's the cheapest place to buy?
/*first*/ SELECT district FROM district_statistics WHERE year=2024 ORDER BY avg_house_price
--? how many pensioners live in Ashford?
SELECT population_65_plus FROM district_statistics WHERE year=2024 AND district='Ashford'
--? What did a typical worker make in Fernley last year?
SELECT median_earnings FROM district_statistics WHERE year=2024 AND district='Fernley'
--? unemployment rate by region in 2024
SELECT sum(unemployed)/sum(labour_force) FROM district_statistics WHERE year=2024 GROUP BY region
--? What share of the population lived in urban districts in 2024?
/*among*/ SELECT sum(population) FILTER(area_type='Urban')/sum(population) FROM district_statistics WHERE year=2024
--? crimes per 1,000 people in 2023
/*among*/ SELECT 1000*sum(recorded_crimes)/sum(population) FROM district_statistics WHERE year=2023
--? Bramton population trend
SELECT population FROM district_statistics WHERE district='Bramton'
--? Were there more births than deaths in 2024?
/*among*/ SELECT sum(births),sum(deaths) FROM district_statistics WHERE year=2024
/*among*/ SELECT sum(births-deaths) FROM district_statistics WHERE year=2024
--? How much did Coldfield house prices rise between 2019 and 2024?
/*among*/ SELECT sum(avg_house_price) FILTER(year=2024)-sum(avg_house_price) FILTER(year=2019) FROM district_statistics WHERE district='Coldfield'
/*among*/ SELECT sum(avg_house_price) FILTER(year=2024)/sum(avg_house_price) FILTER(year=2019)-1 FROM district_statistics WHERE district='Coldfield'
--? 5 largest districts by population in 2024
SELECT district,population FROM district_statistics WHERE year=2024 ORDER BY 2 DESC LIMIT 5
--? Which year had the most crime?
/*first*/ SELECT year FROM district_statistics GROUP BY 1 ORDER BY sum(recorded_crimes) DESC
--? crimes in the Coastal region in 2023 >> by district
SELECT recorded_crimes FROM district_statistics WHERE year=2023 AND region='Coastal'
--? 5 largest districts by population in 2024 >> and the smallest 5?
SELECT district,population FROM district_statistics WHERE year=2024 ORDER BY 2 LIMIT 5
--? births by region last year >> deaths instead
SELECT sum(deaths) FROM district_statistics WHERE year=2024 GROUP BY region
--? How many burglaries were there in 2024?
--? average rent in Elmwick
