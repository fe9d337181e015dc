-- today: 1987-06-01
-- offers: false
CREATE TABLE state_production AS FROM rdataset('plm/Produc');
--? unemployment in Ohio in 1982
SELECT unemp FROM state_production WHERE state='OHIO' AND year=1982
--? total gross state product in 1986
SELECT sum(gsp) FROM state_production WHERE year=1986
--? employment by region last year
SELECT sum(emp) FROM state_production WHERE year=1986 GROUP BY region
--? how many states are covered
SELECT count(DISTINCT state) FROM state_production
--? Texas highway capital in 1980
SELECT hwy FROM state_production WHERE state='TEXAS' AND year=1980
--? which states had unemployment above 10% in 1983?
SELECT state FROM state_production WHERE year=1983 AND unemp>10
--? average unemployment rate in the 1970s
SELECT avg(unemp) FROM state_production WHERE year<1980
--? what states are in region 1
SELECT DISTINCT state FROM state_production WHERE region=1
--? biggest economy in 1986?
/*first*/ SELECT state FROM state_production WHERE year=1986 ORDER BY gsp DESC
--? where was it hardest to find work in 1975
/*first*/ SELECT state FROM state_production WHERE year=1975 ORDER BY unemp DESC
--? how many jobs did Florida have last year?
SELECT emp FROM state_production WHERE year=1986 AND state='FLORIDA'
SELECT emp*1000 FROM state_production WHERE year=1986 AND state='FLORIDA'
--? what were New York's water and sewer systems worth in 1985
SELECT water FROM state_production WHERE year=1985 AND state='NEW_YORK'
--? worst jobless rate ever recorded
SELECT max(unemp) FROM state_production
--? which states' economies shrank in 1986?
SELECT state FROM state_production GROUP BY 1 HAVING sum(gsp) FILTER (year=1986)<sum(gsp) FILTER (year=1985)
--? California's share of total output in 1986
/*among*/ SELECT sum(gsp) FILTER (state='CALIFORNIA')/sum(gsp) FROM state_production WHERE year=1986
--? highways as a percent of public capital, 1986
/*among*/ SELECT sum(hwy)/sum(pcap) FROM state_production WHERE year=1986
--? which state had the highest output per worker in 1986
/*first*/ SELECT state FROM state_production WHERE year=1986 ORDER BY gsp/emp DESC
--? ratio of private to public capital in 1980
SELECT sum(pc)/sum(pcap) FROM state_production WHERE year=1980
--? Michigan vs Indiana unemployment in 1982
/*among*/ SELECT unemp FROM state_production WHERE year=1982 AND state IN ('MICHIGAN','INDIANA')
--? by what percent did Arizona's GSP grow from 1970 to 1986?
/*among*/ SELECT sum(gsp) FILTER (year=1986)/sum(gsp) FILTER (year=1970)-1 FROM state_production WHERE state='ARIZONA'
--? was total employment higher in 1982 than 1979?
/*among*/ SELECT sum(emp) FILTER (year=1982), sum(emp) FILTER (year=1979) FROM state_production
--? top 5 states by public capital in 1986
SELECT state FROM state_production WHERE year=1986 ORDER BY pcap DESC LIMIT 5
--? which year had the highest average unemployment
/*first*/ SELECT year FROM state_production GROUP BY 1 ORDER BY avg(unemp) DESC
--? who added the most jobs between 1980 and 1986?
/*first*/ SELECT state FROM state_production GROUP BY 1 ORDER BY sum(emp) FILTER (year=1986)-sum(emp) FILTER (year=1980) DESC
--? Louisiana's unemployment over time
SELECT unemp FROM state_production WHERE state='LOUISIANA'
--? Georgia's GSP in 1986 >> and ten years before?
SELECT gsp FROM state_production WHERE state='GEORGIA' AND year=1976
--? highest unemployment in 1986, which state >> and lowest?
/*first*/ SELECT state FROM state_production WHERE year=1986 ORDER BY unemp
--? total private capital in 1984 >> split by region
SELECT sum(pc) FROM state_production WHERE year=1984 GROUP BY region
--? GSP per resident in Iowa
--? which state has the highest taxes?
