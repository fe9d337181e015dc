-- today: 2025-02-06
-- weight: 3
-- offers: false
CREATE TABLE site_kpi_long AS SELECT 2022+(i//42)//12 AS Year, 1+(i//42)%12 AS Month, ['Ghent','Lille','Porto','Bilbao','Brno','Graz','Malmo'][1+i%7] AS Factory, ['West','West','South','South','Central','Central','North'][1+i%7] AS Cluster, ['Electricity','Gas','Water','Waste','CO2 Emissions','Production Output'][1+i//7%6] AS Indicator, ['MWh','MWh','m3','tonnes','tCO2e','tonnes'][1+i//7%6] AS Unit, round([800,1200,5200,45,390,2600][1+i//7%6]*(0.6+rnd(i%42,'s'))*(0.88+rnd(i,'v')*0.24)*(1-0.002*(i//42)),1) AS Value, CASE WHEN rnd(i,'e')<0.11 THEN 'Estimated' ELSE 'Metered' END AS "Reading Type" FROM range(1554) t(i);
--? How much electricity did we use in 2024?
SELECT sum(Value) FROM site_kpi_long WHERE Indicator='Electricity' AND Year=2024
--? How much electricity did we use in 2024? >> by factory
SELECT sum(Value) FROM site_kpi_long WHERE Indicator='Electricity' AND Year=2024 GROUP BY Factory
--? Water use last month
SELECT sum(Value) FROM site_kpi_long WHERE Indicator='Water' AND Year=2025 AND Month=1
--? Total waste at Porto in 2023
SELECT sum(Value) FROM site_kpi_long WHERE Indicator='Waste' AND Factory='Porto' AND Year=2023
--? Total waste at Porto in 2023 >> and 2024?
SELECT sum(Value) FROM site_kpi_long WHERE Indicator='Waste' AND Factory='Porto' AND Year=2024
--? CO2 emissions by cluster last year
SELECT sum(Value) FROM site_kpi_long WHERE Indicator='CO2 Emissions' AND Year=2024 GROUP BY Cluster
--? Average monthly gas use at Ghent
SELECT avg(Value) FROM site_kpi_long WHERE Indicator='Gas' AND Factory='Ghent'
--? Production output in December
SELECT sum(Value) FROM site_kpi_long WHERE Indicator='Production Output' AND Year=2024 AND Month=12
--? How many factories do we have?
SELECT count(DISTINCT Factory) FROM site_kpi_long
--? gas by factory in 2024
SELECT sum(Value) FROM site_kpi_long WHERE Indicator='Gas' AND Year=2024 GROUP BY Factory
--? How many readings were estimated?
SELECT count(*) FROM site_kpi_long WHERE "Reading Type"='Estimated'
--? Brno's output last year
SELECT sum(Value) FROM site_kpi_long WHERE Indicator='Production Output' AND Year=2024 AND Factory='Brno'
--? total water for the South cluster
SELECT sum(Value) FROM site_kpi_long WHERE Indicator='Water' AND Cluster='South'
--? What was our carbon footprint last year?
SELECT sum(Value) FROM site_kpi_long WHERE Indicator='CO2 Emissions' AND Year=2024
--? Which plant is the biggest power hog?
/*first*/ SELECT Factory FROM site_kpi_long WHERE Indicator='Electricity' GROUP BY Factory ORDER BY sum(Value) DESC NULLS LAST LIMIT 1
--? Lille's share of electricity in 2024
/*among*/ SELECT (SELECT sum(Value) FROM site_kpi_long WHERE (Indicator='Electricity' AND Year=2024) AND (Factory='Lille'))/(SELECT sum(Value) FROM site_kpi_long WHERE Indicator='Electricity' AND Year=2024)
--? What percent of readings are metered?
/*among*/ SELECT (SELECT count(*) FROM site_kpi_long WHERE "Reading Type"='Metered')/(SELECT count(*) FROM site_kpi_long)
--? Water per tonne of output in 2024
/*among*/ SELECT sum(Value) FILTER (WHERE Indicator='Water')/sum(Value) FILTER (WHERE Indicator='Production Output') FROM site_kpi_long WHERE Year=2024
--? What share of waste comes from the West cluster?
/*among*/ SELECT (SELECT sum(Value) FROM site_kpi_long WHERE (Indicator='Waste') AND (Cluster='West'))/(SELECT sum(Value) FROM site_kpi_long WHERE Indicator='Waste')
--? CO2 emissions by year
SELECT sum(Value) FROM site_kpi_long WHERE Indicator='CO2 Emissions' GROUP BY Year
--? Did gas use fall from 2023 to 2024?
/*among*/ SELECT (SELECT sum(Value) FROM site_kpi_long WHERE (Indicator='Gas') AND (Year=2024)), (SELECT sum(Value) FROM site_kpi_long WHERE (Indicator='Gas') AND (Year=2023))
/*among*/ SELECT (SELECT sum(Value) FROM site_kpi_long WHERE (Indicator='Gas') AND (Year=2024))-(SELECT sum(Value) FROM site_kpi_long WHERE (Indicator='Gas') AND (Year=2023))
/*among*/ SELECT (SELECT sum(Value) FROM site_kpi_long WHERE (Indicator='Gas') AND (Year=2024))/(SELECT sum(Value) FROM site_kpi_long WHERE (Indicator='Gas') AND (Year=2023))-1
--? Graz vs Malmo output in 2024
/*among*/ SELECT (SELECT sum(Value) FROM site_kpi_long WHERE (Indicator='Production Output' AND Year=2024) AND (Factory='Graz')), (SELECT sum(Value) FROM site_kpi_long WHERE (Indicator='Production Output' AND Year=2024) AND (Factory='Malmo'))
/*among*/ SELECT (SELECT sum(Value) FROM site_kpi_long WHERE (Indicator='Production Output' AND Year=2024) AND (Factory='Graz'))-(SELECT sum(Value) FROM site_kpi_long WHERE (Indicator='Production Output' AND Year=2024) AND (Factory='Malmo'))
--? Monthly electricity trend in 2024
SELECT sum(Value) FROM site_kpi_long WHERE Indicator='Electricity' AND Year=2024 GROUP BY Month
--? Top 3 factories by water use
SELECT Factory, sum(Value) FROM site_kpi_long WHERE Indicator='Water' GROUP BY Factory ORDER BY sum(Value) DESC NULLS LAST LIMIT 3
--? Top 3 factories by water use >> what about waste?
SELECT Factory, sum(Value) FROM site_kpi_long WHERE Indicator='Waste' GROUP BY Factory ORDER BY sum(Value) DESC NULLS LAST LIMIT 3
--? Which factory had the lowest emissions in 2024?
/*first*/ SELECT Factory FROM site_kpi_long WHERE Indicator='CO2 Emissions' AND Year=2024 GROUP BY Factory ORDER BY sum(Value) ASC NULLS LAST LIMIT 1
--? Which year had the highest output?
/*first*/ SELECT Year FROM site_kpi_long WHERE Indicator='Production Output' GROUP BY Year ORDER BY sum(Value) DESC NULLS LAST LIMIT 1
--? Which cluster uses the most gas?
/*first*/ SELECT Cluster FROM site_kpi_long WHERE Indicator='Gas' GROUP BY Cluster ORDER BY sum(Value) DESC NULLS LAST LIMIT 1
--? How much did electricity cost us last year?
--? Water use in 2019
