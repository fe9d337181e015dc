-- today: 2025-09-09
-- weight: 3
CREATE TABLE traffic_and_revenue AS WITH a AS (SELECT i, (DATE '2008-01-01'+to_months(i::INT))::DATE d, (1+i/420)*(1-.1*cos(month(d)*pi()/6))*CASE WHEN year(d)=2020 THEN .7 ELSE 1 END f FROM range(212) t(i)) SELECT year(d) yr, month(d) mo, (f*num(i,'c',2300000,2600000))::INT trips_car, (f*num(i,'t',280000,360000))::INT trips_truck, (f*num(i,'b',15000,21000))::INT trips_bus, (f*num(i,'m',18000,34000))::INT trips_motorcycle, trips_car+trips_truck+trips_bus+trips_motorcycle trips_total, (trips_total*(.45+i/460))::INT paid_by_tag, ((trips_total-paid_by_tag)*.9)::INT paid_cash, trips_total-paid_by_tag-paid_cash unpaid_violations, round((trips_car*2.1+trips_truck*7.4+trips_bus*4+trips_motorcycle)*(1+i/300),2) toll_rev_usd, num(i,'s',180000,340000) concession_rev_usd, toll_rev_usd+concession_rev_usd total_rev_usd, (num(i,'o',2600000,3600000)*(1+i/260))::INT opex_usd, (f*num(i,'x',45,95))::INT crashes, num(i,'k',0,9)//4 fatalities, round(54+rnd(i,'v')*11,1) avg_speed_mph FROM a;
--? total trips last month
SELECT trips_total FROM traffic_and_revenue WHERE yr=2025 AND mo=8
--? Toll revenue in 2024
SELECT sum(toll_rev_usd) FROM traffic_and_revenue WHERE yr=2024
--? how many trucks so far this year
SELECT sum(trips_truck) FROM traffic_and_revenue WHERE yr=2025
--? crashes by year
SELECT sum(crashes) FROM traffic_and_revenue GROUP BY yr
--? Average speed in June
SELECT avg_speed_mph FROM traffic_and_revenue WHERE yr=2025 AND mo=6
--? concession revenue in Q1 2025
SELECT sum(concession_rev_usd) FROM traffic_and_revenue WHERE yr=2025 AND mo<=3
--? average monthly bus trips in 2023
SELECT avg(trips_bus) FROM traffic_and_revenue WHERE yr=2023
--? How many people have died on the road since 2020?
SELECT sum(fatalities) FROM traffic_and_revenue WHERE yr>=2020
--? what did it cost to run the road last year
SELECT sum(opex_usd) FROM traffic_and_revenue WHERE yr=2024
--? How many drivers skipped the toll in July?
SELECT unpaid_violations FROM traffic_and_revenue WHERE yr=2025 AND mo=7
--? transponder transactions this year
SELECT sum(paid_by_tag) FROM traffic_and_revenue WHERE yr=2025
--? What was our operating profit in 2024?
SELECT sum(total_rev_usd-opex_usd) FROM traffic_and_revenue WHERE yr=2024
--? What share of trips were paid in cash in 2024?
/*among*/ SELECT sum(paid_cash)/sum(trips_total) FROM traffic_and_revenue WHERE yr=2024
--? average toll per trip this year
SELECT sum(toll_rev_usd)/sum(trips_total) FROM traffic_and_revenue WHERE yr=2025
--? crashes per million trips in 2023
SELECT sum(crashes)*1e6/sum(trips_total) FROM traffic_and_revenue WHERE yr=2023
--? How much did traffic drop from 2019 to 2020?
/*among*/ SELECT sum(trips_total) FROM traffic_and_revenue WHERE yr IN (2019,2020) GROUP BY yr
/*among*/ SELECT sum(trips_total) FILTER(yr=2020)-sum(trips_total) FILTER(yr=2019) FROM traffic_and_revenue
/*among*/ SELECT sum(trips_total) FILTER(yr=2020)/sum(trips_total) FILTER(yr=2019)-1 FROM traffic_and_revenue
--? total revenue by month this year
SELECT total_rev_usd FROM traffic_and_revenue WHERE yr=2025
--? buses vs motorcycles in 2024
/*among*/ SELECT sum(trips_bus),sum(trips_motorcycle) FROM traffic_and_revenue WHERE yr=2024
--? Which year had the most crashes?
/*first*/ SELECT yr FROM traffic_and_revenue GROUP BY 1 ORDER BY sum(crashes) DESC
--? 3 best years for toll revenue
SELECT yr FROM traffic_and_revenue GROUP BY 1 ORDER BY sum(toll_rev_usd) DESC LIMIT 3
--? total trips last month >> cars only
SELECT trips_car FROM traffic_and_revenue WHERE yr=2025 AND mo=8
--? Toll revenue in 2024 >> and the year before?
SELECT sum(toll_rev_usd) FROM traffic_and_revenue WHERE yr=2023
--? how many trucks so far this year >> by month
SELECT trips_truck FROM traffic_and_revenue WHERE yr=2025
--? Which toll plaza is busiest?
--? weekend traffic last month
