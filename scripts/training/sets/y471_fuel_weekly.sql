-- today: 2025-11-05
-- weight: 3
CREATE TABLE weekly_fuel AS SELECT DATE '2020-01-06'+7*i::INT AS "Week of", round(b+(0+rnd(i,'859s5')*(0.12-0)),3) AS "Regular ($/gal)", round("Regular ($/gal)"+(0.65+rnd(i,'859s6')*(0.85-0.65)),3) AS "Premium ($/gal)", round(b+(0.35+rnd(i,'859s7')*(0.75-0.35)),3) AS "Diesel ($/gal)", round(b+(0.1+rnd(i,'859s8')*(0.5-0.1)),3) AS "Heating Oil ($/gal)", round(b*22+(0+rnd(i,'859s9')*(7-0)),2) AS "Crude Spot ($/bbl)", num(i,'859s0',11000,13500) AS "Crude Production (kb/d)", num(i,'859s1',5500,7200) AS "Crude Imports (kb/d)", num(i,'859s2',2800,4900) AS "Crude Exports (kb/d)", num(i,'859s3',205000,255000) AS "Gasoline Stocks (thousand bbl)", round((78+rnd(i,'859s10')*(96-78)),1) AS "Refinery Utilization (%)", (b*150+num(i,'859s4',0,60))::INT AS "Active Rigs" FROM (SELECT i, 2.2+2.2*exp(-pow((i-128)/55,2))+i/350 b FROM range(305) t(i));
--? Average diesel price last month
SELECT avg("Diesel ($/gal)") FROM weekly_fuel WHERE year("Week of")=2025 AND month("Week of")=10
--? Average diesel price last month >> and regular?
SELECT avg("Regular ($/gal)") FROM weekly_fuel WHERE year("Week of")=2025 AND month("Week of")=10
--? What's the latest price of regular?
SELECT "Regular ($/gal)" FROM weekly_fuel WHERE "Week of"=(SELECT max("Week of") FROM weekly_fuel)
--? Average crude spot price in 2022
SELECT avg("Crude Spot ($/bbl)") FROM weekly_fuel WHERE year("Week of")=2022
--? Average crude spot price in 2022 >> what about 2024
SELECT avg("Crude Spot ($/bbl)") FROM weekly_fuel WHERE year("Week of")=2024
--? average premium price this year
SELECT avg("Premium ($/gal)") FROM weekly_fuel WHERE year("Week of")=2025
--? average premium price this year >> by month
SELECT avg("Premium ($/gal)") FROM weekly_fuel WHERE year("Week of")=2025 GROUP BY month("Week of")
--? How many weeks was regular above $4?
SELECT count(*) FROM weekly_fuel WHERE "Regular ($/gal)">4
--? Current gasoline stocks
SELECT "Gasoline Stocks (thousand bbl)" FROM weekly_fuel WHERE "Week of"=(SELECT max("Week of") FROM weekly_fuel)
--? Average refinery utilization in August
SELECT avg("Refinery Utilization (%)") FROM weekly_fuel WHERE year("Week of")=2025 AND month("Week of")=8
--? heating oil price the week of January 6, 2025
SELECT "Heating Oil ($/gal)" FROM weekly_fuel WHERE "Week of"='2025-01-06'
--? Average crude production by year
SELECT avg("Crude Production (kb/d)") FROM weekly_fuel GROUP BY year("Week of")
--? How many rigs are active now?
SELECT "Active Rigs" FROM weekly_fuel WHERE "Week of"=(SELECT max("Week of") FROM weekly_fuel)
--? What did a barrel of oil go for in September?
SELECT avg("Crude Spot ($/bbl)") FROM weekly_fuel WHERE year("Week of")=2025 AND month("Week of")=9
--? What are truckers paying at the pump right now?
SELECT "Diesel ($/gal)" FROM weekly_fuel WHERE "Week of"=(SELECT max("Week of") FROM weekly_fuel)
--? Exports as a share of production in 2024
/*among*/ SELECT sum("Crude Exports (kb/d)")/sum("Crude Production (kb/d)") FROM weekly_fuel WHERE year("Week of")=2024
--? What percent of weeks was diesel over $4.50?
/*among*/ SELECT avg(("Diesel ($/gal)">4.5)::INT) FROM weekly_fuel
--? ratio of imports to exports this year
/*among*/ SELECT sum("Crude Imports (kb/d)")/sum("Crude Exports (kb/d)") FROM weekly_fuel WHERE year("Week of")=2025
--? What share of weeks in 2023 had utilization above 90%?
/*among*/ SELECT avg(("Refinery Utilization (%)">90)::INT) FROM weekly_fuel WHERE year("Week of")=2023
--? How much did regular go up from 2020 to 2022?
/*among*/ SELECT (SELECT avg("Regular ($/gal)") FROM weekly_fuel WHERE year("Week of")=2020), (SELECT avg("Regular ($/gal)") FROM weekly_fuel WHERE year("Week of")=2022)
/*among*/ SELECT (SELECT avg("Regular ($/gal)") FROM weekly_fuel WHERE year("Week of")=2022)-(SELECT avg("Regular ($/gal)") FROM weekly_fuel WHERE year("Week of")=2020)
/*among*/ SELECT (SELECT avg("Regular ($/gal)") FROM weekly_fuel WHERE year("Week of")=2022)/(SELECT avg("Regular ($/gal)") FROM weekly_fuel WHERE year("Week of")=2020)-1
--? Diesel price trend by year
SELECT avg("Diesel ($/gal)") FROM weekly_fuel GROUP BY year("Week of")
--? Diesel vs regular in 2024
/*among*/ SELECT avg("Diesel ($/gal)"), avg("Regular ($/gal)") FROM weekly_fuel WHERE year("Week of")=2024
/*among*/ SELECT avg("Diesel ($/gal)")-avg("Regular ($/gal)") FROM weekly_fuel WHERE year("Week of")=2024
--? Was crude cheaper in October than September?
/*among*/ SELECT (SELECT avg("Crude Spot ($/bbl)") FROM weekly_fuel WHERE year("Week of")=2025 AND month("Week of")=10), (SELECT avg("Crude Spot ($/bbl)") FROM weekly_fuel WHERE year("Week of")=2025 AND month("Week of")=9)
/*among*/ SELECT (SELECT avg("Crude Spot ($/bbl)") FROM weekly_fuel WHERE year("Week of")=2025 AND month("Week of")=10)-(SELECT avg("Crude Spot ($/bbl)") FROM weekly_fuel WHERE year("Week of")=2025 AND month("Week of")=9)
--? When did regular hit its peak?
/*first*/ SELECT "Week of" FROM weekly_fuel ORDER BY "Regular ($/gal)" DESC NULLS LAST
--? 5 most expensive weeks for diesel
SELECT "Week of" FROM weekly_fuel ORDER BY "Diesel ($/gal)" DESC NULLS LAST LIMIT 5
--? Which year had the lowest average crude price?
/*first*/ SELECT year("Week of") FROM weekly_fuel GROUP BY 1 ORDER BY avg("Crude Spot ($/bbl)") NULLS LAST
--? Week with the lowest gasoline stocks this year
/*first*/ SELECT "Week of" FROM weekly_fuel WHERE year("Week of")=2025 ORDER BY "Gasoline Stocks (thousand bbl)" NULLS LAST
--? Which state has the cheapest gas?
--? jet fuel price last month
--? Average crude imports last year
SELECT avg("Crude Imports (kb/d)") FROM weekly_fuel WHERE year("Week of")=2024
