-- today: 2025-02-12
-- weight: 3
CREATE TABLE port_statistics AS SELECT 2019+q//4 AS Year, 'Q'||(q%4+1) AS Quarter, ['NHV','STM','KLD','WBY','PTE','GRS'][p+1] AS "Port code", ['Northaven','St Marys','Kildare Sound','Westbay','Port Ellis','Greystone'][p+1] AS Port, ['East','West'][p%2+1] AS Coast, ['Imports','Exports','Vessel arrivals','Passengers','Harbour dues'][k+1] AS Statistic, ['Tonnes','Tonnes','Number','Number','EUR'][k+1] AS Unit, ([400000,310000,260,52000,900000][k+1]*(.4+rnd(p*7+k,'p'))*(.85+rnd(q*100+p*10+k,'v')*.3)*(1+q*.012)*CASE WHEN k=3 AND q BETWEEN 5 AND 9 THEN .3 ELSE 1 END)::INT AS Value, CASE WHEN q=23 THEN 'Provisional' ELSE 'Final' END AS Status FROM range(24) a(q),range(6) b(p),range(5) c(k);
--? Total imports in 2024
SELECT sum(Value) FROM port_statistics WHERE Statistic='Imports' AND Year=2024
--? Total imports in 2024 >> and exports?
SELECT sum(Value) FROM port_statistics WHERE Statistic='Exports' AND Year=2024
--? Passengers by port last year
SELECT sum(Value) FROM port_statistics WHERE Statistic='Passengers' AND Year=2024 GROUP BY Port
--? Passengers by port last year >> same for 2020
SELECT sum(Value) FROM port_statistics WHERE Statistic='Passengers' AND Year=2020 GROUP BY Port
--? Westbay harbour dues 2023
SELECT sum(Value) FROM port_statistics WHERE Statistic='Harbour dues' AND Year=2023 AND Port='Westbay'
--? Westbay harbour dues 2023 >> by quarter
SELECT sum(Value) FROM port_statistics WHERE Statistic='Harbour dues' AND Year=2023 AND Port='Westbay' GROUP BY Quarter
--? vessel arrivals Q3 2024
SELECT sum(Value) FROM port_statistics WHERE Statistic='Vessel arrivals' AND Year=2024 AND Quarter='Q3'
--? vessel arrivals Q3 2024 >> west coast only
SELECT sum(Value) FROM port_statistics WHERE Statistic='Vessel arrivals' AND Year=2024 AND Quarter='Q3' AND Coast='West'
--? Exports by coast in 2022
SELECT sum(Value) FROM port_statistics WHERE Statistic='Exports' AND Year=2022 GROUP BY Coast
--? Average quarterly passengers at Greystone
SELECT avg(Value) FROM port_statistics WHERE Statistic='Passengers' AND Port='Greystone'
--? How many ports do we cover?
SELECT count(DISTINCT Port) FROM port_statistics
--? Northaven imports last quarter
SELECT sum(Value) FROM port_statistics WHERE Statistic='Imports' AND Year=2024 AND Quarter='Q4' AND Port='Northaven'
--? How many ships came in last year?
SELECT sum(Value) FROM port_statistics WHERE Statistic='Vessel arrivals' AND Year=2024
--? what did we collect in fees in 2024
SELECT sum(Value) FROM port_statistics WHERE Statistic='Harbour dues' AND Year=2024
--? Port Ellis share of exports in 2024
/*among*/ SELECT (SELECT sum(Value) FROM port_statistics WHERE Port='Port Ellis' AND Statistic='Exports' AND Year=2024)/(SELECT sum(Value) FROM port_statistics WHERE Statistic='Exports' AND Year=2024)
--? What percent of passengers use the east coast?
/*among*/ SELECT (SELECT sum(Value) FROM port_statistics WHERE Coast='East' AND Statistic='Passengers')/(SELECT sum(Value) FROM port_statistics WHERE Statistic='Passengers')
--? Harbour dues per vessel arrival in 2024
/*among*/ SELECT sum(Value) FILTER(Statistic='Harbour dues')/sum(Value) FILTER(Statistic='Vessel arrivals') FROM port_statistics WHERE Year=2024
--? ratio of exports to imports last year
/*among*/ SELECT sum(Value) FILTER(Statistic='Exports')/sum(Value) FILTER(Statistic='Imports') FROM port_statistics WHERE Year=2024
--? Passengers by year
SELECT sum(Value) FROM port_statistics WHERE Statistic='Passengers' GROUP BY Year
--? Import growth 2019 to 2024
/*among*/ SELECT (SELECT sum(Value) FROM port_statistics WHERE Year=2019 AND Statistic='Imports') UNION ALL SELECT (SELECT sum(Value) FROM port_statistics WHERE Year=2024 AND Statistic='Imports')
/*among*/ SELECT (SELECT sum(Value) FROM port_statistics WHERE Year=2024 AND Statistic='Imports')-(SELECT sum(Value) FROM port_statistics WHERE Year=2019 AND Statistic='Imports')
/*among*/ SELECT (SELECT sum(Value) FROM port_statistics WHERE Year=2024 AND Statistic='Imports')/(SELECT sum(Value) FROM port_statistics WHERE Year=2019 AND Statistic='Imports')-1
--? Imports vs exports at St Marys in 2024
/*among*/ SELECT sum(Value) FROM port_statistics WHERE Unit='Tonnes' AND Port='St Marys' AND Year=2024 GROUP BY Statistic
--? Were harbour dues higher in 2024 than 2023?
/*among*/ SELECT (SELECT sum(Value) FROM port_statistics WHERE Year=2023 AND Statistic='Harbour dues') UNION ALL SELECT (SELECT sum(Value) FROM port_statistics WHERE Year=2024 AND Statistic='Harbour dues')
/*among*/ SELECT (SELECT sum(Value) FROM port_statistics WHERE Year=2024 AND Statistic='Harbour dues')-(SELECT sum(Value) FROM port_statistics WHERE Year=2023 AND Statistic='Harbour dues')
/*among*/ SELECT (SELECT sum(Value) FROM port_statistics WHERE Year=2024 AND Statistic='Harbour dues')/(SELECT sum(Value) FROM port_statistics WHERE Year=2023 AND Statistic='Harbour dues')-1
--? Which port exported the most in 2024?
/*first*/ SELECT Port FROM port_statistics WHERE Statistic='Exports' AND Year=2024 GROUP BY Port ORDER BY sum(Value) DESC NULLS LAST LIMIT 1
--? Which port exported the most in 2024? >> and the least
/*first*/ SELECT Port FROM port_statistics WHERE Statistic='Exports' AND Year=2024 GROUP BY Port ORDER BY sum(Value) ASC NULLS LAST LIMIT 1
--? Top 3 ports for passengers
SELECT Port FROM port_statistics WHERE Statistic='Passengers' GROUP BY Port ORDER BY sum(Value) DESC NULLS LAST LIMIT 3
SELECT Port FROM port_statistics WHERE Statistic='Passengers' AND Year=2024 GROUP BY Port ORDER BY sum(Value) DESC NULLS LAST LIMIT 3
--? Top 3 ports for passengers >> what about vessel arrivals
SELECT Port FROM port_statistics WHERE Statistic='Vessel arrivals' GROUP BY Port ORDER BY sum(Value) DESC NULLS LAST LIMIT 3
SELECT Port FROM port_statistics WHERE Statistic='Vessel arrivals' AND Year=2024 GROUP BY Port ORDER BY sum(Value) DESC NULLS LAST LIMIT 3
--? Which year had the fewest passengers?
/*first*/ SELECT Year FROM port_statistics WHERE Statistic='Passengers' GROUP BY Year ORDER BY sum(Value) ASC NULLS LAST LIMIT 1
--? Port with the highest harbour dues in 2021
/*first*/ SELECT Port FROM port_statistics WHERE Statistic='Harbour dues' AND Year=2021 GROUP BY Port ORDER BY sum(Value) DESC NULLS LAST LIMIT 1
--? Which country do we import most from?
--? exports in 2016
