-- today: 2025-01-09
-- weight: 3
CREATE TABLE kpi AS SELECT (DATE '2022-01-01'+to_months(m::INT))::DATE period_start, year(period_start) fiscal_year, pc plant_code, pn plant_name, bu business_line, co country, me metric, un uom, round(b*num(pn,'z',6,16)/10*(.8+rnd(pn||me||m,'v')*.4)*(1+m*.003))::BIGINT "value" FROM range(36) t(m), (VALUES ('P01','Gdansk','Bottles','Poland'),('P02','Poznan','Jars','Poland'),('P03','Porto','Bottles','Portugal'),('P04','Seville','Bottles','Spain'),('P05','Bilbao','Tableware','Spain'),('P06','Lille','Jars','France'),('P07','Turin','Tableware','Italy')) p(pc,pn,bu,co), (VALUES ('Production','tonnes',5200),('Waste','tonnes',310),('Electricity','MWh',1900),('Water','m3',7400),('Downtime','hours',46),('Maintenance cost','EUR',88000),('Labour cost','EUR',410000),('Customer complaints','count',9)) k(me,un,b);
--? Total production in 2024
SELECT sum(value) FROM kpi WHERE metric='Production' AND fiscal_year=2024
--? downtime by plant last month
SELECT sum(value) FROM kpi WHERE metric='Downtime' AND period_start='2024-12-01' GROUP BY plant_name
--? How much water did Porto use in 2023?
SELECT sum(value) FROM kpi WHERE metric='Water' AND plant_name='Porto' AND fiscal_year=2023
--? how many complaints in November
SELECT sum(value) FROM kpi WHERE metric='Customer complaints' AND period_start='2024-11-01'
--? Maintenance cost by country
SELECT sum(value) FROM kpi WHERE metric='Maintenance cost' GROUP BY country
--? average monthly production at Lille
SELECT avg(value) FROM kpi WHERE metric='Production' AND plant_name='Lille'
--? How many plants do we have?
SELECT count(DISTINCT plant_name) FROM kpi
--? waste from tableware last year
SELECT sum(value) FROM kpi WHERE metric='Waste' AND business_line='Tableware' AND fiscal_year=2024
--? Electricity used in Spain in Q3 2024
SELECT sum(value) FROM kpi WHERE metric='Electricity' AND country='Spain' AND fiscal_year=2024 AND quarter(period_start)=3
--? labour cost by business line in 2024
SELECT sum(value) FROM kpi WHERE metric='Labour cost' AND fiscal_year=2024 GROUP BY business_line
--? Turin downtime in June 2024
SELECT sum(value) FROM kpi WHERE metric='Downtime' AND plant_name='Turin' AND period_start='2024-06-01'
--? what was the wage bill last year?
SELECT sum(value) FROM kpi WHERE metric='Labour cost' AND fiscal_year=2024
--? Which factory burns the most power?
/*first*/ SELECT plant_name FROM kpi WHERE metric='Electricity' GROUP BY 1 ORDER BY sum(value) DESC
--? Waste as a percent of production
/*among*/ SELECT sum(value) FILTER(metric='Waste')/sum(value) FILTER(metric='Production') FROM kpi
--? Poland's share of production in 2024
/*among*/ SELECT sum(value) FILTER(country='Poland')/sum(value) FROM kpi WHERE metric='Production' AND fiscal_year=2024
--? labour cost per tonne produced by plant
SELECT sum(value) FILTER(metric='Labour cost')/sum(value) FILTER(metric='Production') FROM kpi GROUP BY plant_name
--? What share of complaints are about jars?
/*among*/ SELECT sum(value) FILTER(business_line='Jars')/sum(value) FROM kpi WHERE metric='Customer complaints'
--? production by year
SELECT sum(value) FROM kpi WHERE metric='Production' GROUP BY fiscal_year
--? Did water use go up from 2023 to 2024?
/*among*/ SELECT sum(value) FROM kpi WHERE metric='Water' AND fiscal_year>2022 GROUP BY fiscal_year
/*among*/ SELECT sum(value) FILTER(fiscal_year=2024)-sum(value) FILTER(fiscal_year=2023) FROM kpi WHERE metric='Water'
/*among*/ SELECT sum(value) FILTER(fiscal_year=2024)/sum(value) FILTER(fiscal_year=2023)-1 FROM kpi WHERE metric='Water'
--? Seville vs Bilbao downtime in 2024
/*among*/ SELECT sum(value) FROM kpi WHERE metric='Downtime' AND country='Spain' AND fiscal_year=2024 GROUP BY plant_name
--? monthly waste at Gdansk in 2024
SELECT sum(value) FROM kpi WHERE metric='Waste' AND plant_name='Gdansk' AND fiscal_year=2024 GROUP BY period_start
--? Which plant gets the most complaints?
/*first*/ SELECT plant_name FROM kpi WHERE metric='Customer complaints' GROUP BY 1 ORDER BY sum(value) DESC
--? top 3 plants by production last year
SELECT plant_name FROM kpi WHERE metric='Production' AND fiscal_year=2024 GROUP BY 1 ORDER BY sum(value) DESC LIMIT 3
--? Country with the lowest maintenance cost
/*first*/ SELECT country FROM kpi WHERE metric='Maintenance cost' GROUP BY 1 ORDER BY sum(value)
--? which year had the most downtime
/*first*/ SELECT fiscal_year FROM kpi WHERE metric='Downtime' GROUP BY 1 ORDER BY sum(value) DESC
--? Total production in 2024 >> and waste?
SELECT sum(value) FROM kpi WHERE metric='Waste' AND fiscal_year=2024
--? How much water did Porto use in 2023? >> what about 2022
SELECT sum(value) FROM kpi WHERE metric='Water' AND plant_name='Porto' AND fiscal_year=2022
--? downtime by plant last month >> in total?
SELECT sum(value) FROM kpi WHERE metric='Downtime' AND period_start='2024-12-01'
--? CO2 emissions by plant
--? How many accidents did Turin have?
