-- today: 2025-09-08
-- weight: 3
CREATE TABLE ferry AS SELECT year(d) AS "year", monthname(d) AS "month", ['Kilbrae','Port Ellis','Skerry Sound','Inverlorn','Tarvay','Holm Island','Westness','Ardmuir'][r] routeName, if(r<4,'Northern Ferries',if(r<7,'IsleLink','Coastway')) AS "operator", num(d::VARCHAR||r,'s',110,240) scheduledSailings, num(d::VARCHAR||r,'c',0,if(month(d) IN (11,12,1,2),30,9)) cancelledSailings, num(d::VARCHAR||r,'l',2,20+r) lateSailings, (scheduledSailings-cancelledSailings)*num(d::VARCHAR||r,'p',30+r*9,60+r*14) passengers, passengers//num(d::VARCHAR||r,'v',3,6) carsCarried, round(passengers*(5.2+r%3*2),2) fareRevenueGbp, scheduledSailings*num(d::VARCHAR||r,'u',400,700) subsidyGbp FROM (SELECT (DATE '2021-01-01'+to_months(m::INT))::DATE d FROM range(56) t(m)), range(1,9) u(r);
--? passengers last month
SELECT sum(passengers) FROM ferry WHERE year=2025 AND month='August'
--? Total subsidy in 2024
SELECT sum(subsidyGbp) FROM ferry WHERE year=2024
--? cancellations by route this year
SELECT sum(cancelledSailings) FROM ferry WHERE year=2025 GROUP BY routeName
--? How many cars did Tarvay carry in 2023?
SELECT sum(carsCarried) FROM ferry WHERE year=2023 AND routeName='Tarvay'
--? fare revenue by operator
SELECT sum(fareRevenueGbp) FROM ferry GROUP BY operator
--? Late sailings in March
SELECT sum(lateSailings) FROM ferry WHERE year=2025 AND month='March'
--? How many routes does IsleLink run?
SELECT count(DISTINCT routeName) FROM ferry WHERE operator='IsleLink'
--? average monthly passengers on Kilbrae
SELECT avg(passengers) FROM ferry WHERE routeName='Kilbrae'
--? sailings scheduled for Coastway in 2022
SELECT sum(scheduledSailings) FROM ferry WHERE operator='Coastway' AND year=2022
--? Fare revenue so far this year
SELECT sum(fareRevenueGbp) FROM ferry WHERE year=2025
--? passengers since 2023
SELECT sum(passengers) FROM ferry WHERE year>=2023
--? What did the boats cost the taxpayer last year?
SELECT sum(subsidyGbp) FROM ferry WHERE year=2024
--? how many crossings were called off in 2023
SELECT sum(cancelledSailings) FROM ferry WHERE year=2023
--? Cancellation rate in 2024
/*among*/ SELECT sum(cancelledSailings)/sum(scheduledSailings) FROM ferry WHERE year=2024
--? subsidy per passenger by route
SELECT sum(subsidyGbp)/sum(passengers) FROM ferry GROUP BY routeName
--? What share of passengers travel with IsleLink?
/*among*/ SELECT sum(passengers) FILTER(operator='IsleLink')/sum(passengers) FROM ferry
--? fare revenue per passenger this year
SELECT sum(fareRevenueGbp)/sum(passengers) FROM ferry WHERE year=2025
--? Passengers by year
SELECT sum(passengers) FROM ferry GROUP BY year
--? monthly cancellations in 2024
SELECT sum(cancelledSailings) FROM ferry WHERE year=2024 GROUP BY month
--? Was the subsidy higher in 2024 than 2023?
/*among*/ SELECT sum(subsidyGbp) FROM ferry WHERE year IN (2023,2024) GROUP BY year
--? Westness vs Ardmuir passengers last year
/*among*/ SELECT sum(passengers) FROM ferry WHERE year=2024 AND routeName IN ('Westness','Ardmuir') GROUP BY routeName
--? busiest route
/*first*/ SELECT routeName FROM ferry GROUP BY 1 ORDER BY sum(passengers) DESC
--? Which operator has the worst cancellation rate?
/*first*/ SELECT operator FROM ferry GROUP BY 1 ORDER BY sum(cancelledSailings)/sum(scheduledSailings) DESC
--? top 3 routes by subsidy in 2024
SELECT routeName FROM ferry WHERE year=2024 GROUP BY 1 ORDER BY sum(subsidyGbp) DESC LIMIT 3
--? Which month of 2023 had the fewest passengers?
/*first*/ SELECT month FROM ferry WHERE year=2023 GROUP BY 1 ORDER BY sum(passengers)
--? passengers last month >> and cars?
SELECT sum(carsCarried) FROM ferry WHERE year=2025 AND month='August'
--? Total subsidy in 2024 >> per operator
SELECT sum(subsidyGbp) FROM ferry WHERE year=2024 GROUP BY operator
--? cancellations by route this year >> what's the total
SELECT sum(cancelledSailings) FROM ferry WHERE year=2025
--? How many cancellations were due to weather?
--? passengers in 2019
