-- today: 2025-10-12
-- weight: 3
CREATE TABLE monthly_generation AS SELECT 2006+i//12 AS "Year", monthname(make_date(2000,i%12+1,1)) AS "Month", round((5200-i*19)*(0.85+rnd(i,'844s1')*(1.15-0.85)),1) AS "Coal (GWh)", round((3000+i*5)*(0.8+rnd(i,'844s2')*(1.2-0.8)),1) AS "Natural Gas (GWh)", round((1900+rnd(i,'844s3')*(2400-1900)),1) AS "Nuclear (GWh)", round((500+rnd(i,'844s4')*(1100-500)),1) AS "Hydro (GWh)", round((80+i*11)*(0.7+rnd(i,'844s5')*(1.3-0.7)),1) AS "Wind (GWh)", round((2+i*4)*(1.5-abs(i%12-6)/6)*(0.9+rnd(i,'844s6')*(1.1-0.9)),1) AS "Solar (GWh)", round("Hydro (GWh)"+"Wind (GWh)"+"Solar (GWh)",1) AS "Total Renewables (GWh)", round("Coal (GWh)"+"Natural Gas (GWh)"+"Nuclear (GWh)"+"Total Renewables (GWh)",1) AS "Total Generation (GWh)", round((200+rnd(i,'844s7')*(800-200)),1) AS "Imports (GWh)", round((100+rnd(i,'844s8')*(700-100)),1) AS "Exports (GWh)", num(i,'844s0',17000,26000) AS "Peak Demand (MW)", round((32+rnd(i,'844s9')*(70-32))+i/6,2) AS "Average Wholesale Price (EUR/MWh)", round("Coal (GWh)"*.95+"Natural Gas (GWh)"*.4) AS "CO2 Emissions (thousand tonnes)" FROM range(237) t(i);
--? Total generation in 2024
SELECT sum("Total Generation (GWh)") FROM monthly_generation WHERE "Year"=2024
--? Total generation in 2024 >> just nuclear
SELECT sum("Nuclear (GWh)") FROM monthly_generation WHERE "Year"=2024
--? How much wind power did we generate last month?
SELECT sum("Wind (GWh)") FROM monthly_generation WHERE "Year"=2025 AND "Month"='September'
--? How much wind power did we generate last month? >> and in August?
SELECT sum("Wind (GWh)") FROM monthly_generation WHERE "Year"=2025 AND "Month"='August'
--? solar output this year
SELECT sum("Solar (GWh)") FROM monthly_generation WHERE "Year"=2025
--? solar output this year >> by month
SELECT sum("Solar (GWh)") FROM monthly_generation WHERE "Year"=2025 GROUP BY "Month"
--? Average wholesale price in 2022
SELECT avg("Average Wholesale Price (EUR/MWh)") FROM monthly_generation WHERE "Year"=2022
--? CO2 emissions last year
SELECT sum("CO2 Emissions (thousand tonnes)") FROM monthly_generation WHERE "Year"=2024
--? What was peak demand in January 2025?
SELECT "Peak Demand (MW)" FROM monthly_generation WHERE "Year"=2025 AND "Month"='January'
--? imports since 2020
SELECT sum("Imports (GWh)") FROM monthly_generation WHERE "Year">=2020
--? Average monthly hydro generation
SELECT avg("Hydro (GWh)") FROM monthly_generation
--? How many months was the price above 90?
SELECT count(*) FROM monthly_generation WHERE "Average Wholesale Price (EUR/MWh)">90
--? gas generation in March 2021
SELECT sum("Natural Gas (GWh)") FROM monthly_generation WHERE "Year"=2021 AND "Month"='March'
--? Exports by year
SELECT sum("Exports (GWh)") FROM monthly_generation GROUP BY "Year"
--? How much green power did we make last year?
SELECT sum("Total Renewables (GWh)") FROM monthly_generation WHERE "Year"=2024
--? How much electricity did we sell abroad in 2023?
SELECT sum("Exports (GWh)") FROM monthly_generation WHERE "Year"=2023
--? What share of generation was renewable in 2024?
/*among*/ SELECT sum("Total Renewables (GWh)")/sum("Total Generation (GWh)") FROM monthly_generation WHERE "Year"=2024
--? coal share of generation by year
SELECT sum("Coal (GWh)")/sum("Total Generation (GWh)") FROM monthly_generation GROUP BY "Year"
--? Emissions per GWh generated in 2023
/*among*/ SELECT sum("CO2 Emissions (thousand tonnes)")/sum("Total Generation (GWh)") FROM monthly_generation WHERE "Year"=2023
--? What percent of renewables is wind this year?
/*among*/ SELECT sum("Wind (GWh)")/sum("Total Renewables (GWh)") FROM monthly_generation WHERE "Year"=2025
--? How much has coal fallen from 2010 to 2024?
/*among*/ SELECT (SELECT sum("Coal (GWh)") FROM monthly_generation WHERE "Year"=2010), (SELECT sum("Coal (GWh)") FROM monthly_generation WHERE "Year"=2024)
/*among*/ SELECT (SELECT sum("Coal (GWh)") FROM monthly_generation WHERE "Year"=2024)-(SELECT sum("Coal (GWh)") FROM monthly_generation WHERE "Year"=2010)
/*among*/ SELECT (SELECT sum("Coal (GWh)") FROM monthly_generation WHERE "Year"=2024)/(SELECT sum("Coal (GWh)") FROM monthly_generation WHERE "Year"=2010)-1
/*among*/ SELECT sum("Coal (GWh)") FILTER("Year"=2010)-sum("Coal (GWh)") FILTER("Year"=2024) FROM monthly_generation
--? Yearly solar trend
SELECT sum("Solar (GWh)") FROM monthly_generation GROUP BY "Year"
--? Did we import more than we exported in 2024?
/*among*/ SELECT sum("Imports (GWh)"), sum("Exports (GWh)") FROM monthly_generation WHERE "Year"=2024
/*among*/ SELECT sum("Imports (GWh)")-sum("Exports (GWh)") FROM monthly_generation WHERE "Year"=2024
--? wind vs gas last year
/*among*/ SELECT sum("Wind (GWh)"), sum("Natural Gas (GWh)") FROM monthly_generation WHERE "Year"=2024
--? Which year had the highest emissions?
/*first*/ SELECT "Year" FROM monthly_generation GROUP BY 1 ORDER BY sum("CO2 Emissions (thousand tonnes)") DESC NULLS LAST
--? Top 3 years for hydro
SELECT "Year" FROM monthly_generation GROUP BY 1 ORDER BY sum("Hydro (GWh)") DESC NULLS LAST LIMIT 3
--? Which month of 2024 had the lowest price?
/*first*/ SELECT "Month" FROM monthly_generation WHERE "Year"=2024 ORDER BY "Average Wholesale Price (EUR/MWh)" NULLS LAST
--? Which year did we export the most?
/*first*/ SELECT "Year" FROM monthly_generation GROUP BY 1 ORDER BY sum("Exports (GWh)") DESC NULLS LAST
--? Which power station produces the most?
--? geothermal generation in 2024
