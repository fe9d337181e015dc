-- today: 2024-10-09
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE store_monthly AS WITH a AS (SELECT s,y,m,s*100000+y*12+m k, round((140+rnd(s,'b')*300)*(1+(y-2022)*0.06)*(CASE WHEN m>10 THEN 1.3 ELSE 1 END),1) b, round(b*(0.85+rnd(k,'v')*0.3),1) v FROM range(1,13) t(s), range(2022,2025) u(y), range(1,13) w(m) WHERE y<2024 OR m<10)
SELECT y "Year", m "Month", ['Albany','Boston','Hartford','Newark','Atlanta','Tampa','Raleigh','Memphis','Denver','Phoenix','Reno','Seattle'][s] Store, ['East','South','West'][1+(s-1)//4] Region, ['Mall','Outlet','Downtown'][1+s%3] Format, v "Sales ($000)", round(b) "Target ($000)", round(sum(v) OVER (PARTITION BY s,y ORDER BY m),1) "YTD Sales ($000)", round(v*(0.52+rnd(s,'c')*0.1+rnd(k,'c')*0.03),1) "COGS ($000)", round(b*(0.12+rnd(k,'p')*0.03),1) "Payroll ($000)", round(v*1000/(38+rnd(s,'t')*20))::INT Transactions, round(Transactions/(0.2+rnd(s,'f')*0.12+rnd(k,'f')*0.04))::INT Visitors, round(b/25)::INT+num(k,'h',0,2) Headcount, num(s,'a',60,190)*100 "Floor Area (sq ft)" FROM a ORDER BY y,m,s;
--? Total sales in 2023
SELECT sum("Sales ($000)") FROM store_monthly WHERE "Year"=2023
SELECT sum("Sales ($000)")*1000 FROM store_monthly WHERE "Year"=2023
--? What are our year to date sales?
SELECT sum("Sales ($000)") FROM store_monthly WHERE "Year"=2024
SELECT sum("Sales ($000)")*1000 FROM store_monthly WHERE "Year"=2024
--? sales by region last month
SELECT sum("Sales ($000)") FROM store_monthly WHERE "Year"=2024 AND "Month"=9 GROUP BY Region
SELECT sum("Sales ($000)")*1000 FROM store_monthly WHERE "Year"=2024 AND "Month"=9 GROUP BY Region
--? How many stores do we have?
SELECT count(DISTINCT Store) FROM store_monthly
--? Boston transactions in March
SELECT sum(Transactions) FROM store_monthly WHERE Store='Boston' AND "Year"=2024 AND "Month"=3
--? What's our total floor area?
SELECT sum("Floor Area (sq ft)") FROM store_monthly WHERE "Year"=2024 AND "Month"=9
--? How many stores sold over $400,000 last month?
SELECT count(*) FROM store_monthly WHERE "Year"=2024 AND "Month"=9 AND "Sales ($000)">400
--? How many people work for us?
SELECT sum(Headcount) FROM store_monthly WHERE "Year"=2024 AND "Month"=9
--? What did we spend on wages last year?
SELECT sum("Payroll ($000)") FROM store_monthly WHERE "Year"=2023
SELECT sum("Payroll ($000)")*1000 FROM store_monthly WHERE "Year"=2023
--? What's the average ticket in dollars this year?
SELECT sum("Sales ($000)")*1000/sum(Transactions) FROM store_monthly WHERE "Year"=2024
--? who missed plan in September
SELECT Store FROM store_monthly WHERE "Year"=2024 AND "Month"=9 AND "Sales ($000)"<"Target ($000)"
--? Footfall at the outlets this year
SELECT sum(Visitors) FROM store_monthly WHERE "Year"=2024 AND Format='Outlet'
--? Gross margin percentage in 2023
/*among*/ SELECT 1-sum("COGS ($000)")/sum("Sales ($000)") FROM store_monthly WHERE "Year"=2023
--? payroll as a share of sales by region
SELECT sum("Payroll ($000)")/sum("Sales ($000)") FROM store_monthly GROUP BY Region
--? What percent of target have we hit this year?
/*among*/ SELECT sum("Sales ($000)")/sum("Target ($000)") FROM store_monthly WHERE "Year"=2024
--? How much did sales grow from 2022 to 2023?
/*among*/ SELECT b-a FROM (SELECT sum("Sales ($000)") FILTER("Year"=2022) a,sum("Sales ($000)") FILTER("Year"=2023) b FROM store_monthly)
/*among*/ SELECT (b-a)*1000 FROM (SELECT sum("Sales ($000)") FILTER("Year"=2022) a,sum("Sales ($000)") FILTER("Year"=2023) b FROM store_monthly)
/*among*/ SELECT b/a-1 FROM (SELECT sum("Sales ($000)") FILTER("Year"=2022) a,sum("Sales ($000)") FILTER("Year"=2023) b FROM store_monthly)
/*among*/ SELECT a,b FROM (SELECT sum("Sales ($000)") FILTER("Year"=2022) a,sum("Sales ($000)") FILTER("Year"=2023) b FROM store_monthly)
/*among*/ SELECT a*1000,b*1000 FROM (SELECT sum("Sales ($000)") FILTER("Year"=2022) a,sum("Sales ($000)") FILTER("Year"=2023) b FROM store_monthly)
--? Denver monthly sales this year
SELECT sum("Sales ($000)") FROM store_monthly WHERE "Year"=2024 AND Store='Denver' GROUP BY "Month"
SELECT sum("Sales ($000)")*1000 FROM store_monthly WHERE "Year"=2024 AND Store='Denver' GROUP BY "Month"
--? Did the East outsell the West last year?
/*among*/ SELECT sum("Sales ($000)") FROM store_monthly WHERE "Year"=2023 AND Region<>'South' GROUP BY Region
/*among*/ SELECT sum("Sales ($000)")*1000 FROM store_monthly WHERE "Year"=2023 AND Region<>'South' GROUP BY Region
--? Top 3 stores by sales this year
SELECT Store FROM store_monthly WHERE "Year"=2024 GROUP BY 1 ORDER BY sum("Sales ($000)") DESC LIMIT 3
SELECT Store,sum("Sales ($000)") FROM store_monthly WHERE "Year"=2024 GROUP BY 1 ORDER BY sum("Sales ($000)") DESC LIMIT 3
SELECT Store,sum("Sales ($000)")*1000 FROM store_monthly WHERE "Year"=2024 GROUP BY 1 ORDER BY sum("Sales ($000)") DESC LIMIT 3
--? Which store had the fewest visitors in 2023?
/*first*/ SELECT Store FROM store_monthly WHERE "Year"=2023 GROUP BY 1 ORDER BY sum(Visitors)
--? Total sales in 2023 >> by format
SELECT sum("Sales ($000)") FROM store_monthly WHERE "Year"=2023 GROUP BY Format
SELECT sum("Sales ($000)")*1000 FROM store_monthly WHERE "Year"=2023 GROUP BY Format
--? What are our year to date sales? >> for Tampa
SELECT sum("Sales ($000)") FROM store_monthly WHERE "Year"=2024 AND Store='Tampa'
SELECT sum("Sales ($000)")*1000 FROM store_monthly WHERE "Year"=2024 AND Store='Tampa'
--? sales by region last month >> and the total?
SELECT sum("Sales ($000)") FROM store_monthly WHERE "Year"=2024 AND "Month"=9
SELECT sum("Sales ($000)")*1000 FROM store_monthly WHERE "Year"=2024 AND "Month"=9
--? How much rent do we pay in Seattle?
--? Which day of the week is busiest?
