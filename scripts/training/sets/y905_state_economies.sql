-- today: 1987-02-01
-- weight: 3
-- offers: false
CREATE TABLE produc AS SELECT * FROM rdataset('Ecdat/Produc');
--? Total gross state product in 1986
SELECT sum(gsp) FROM produc WHERE year=1986
--? unemployment rate in Michigan in 1982
SELECT unemp FROM produc WHERE year=1982 AND state='MICHIGAN'
--? Texas employment last year
SELECT emp FROM produc WHERE year=1986 AND state='TEXAS'
SELECT emp*1000 FROM produc WHERE year=1986 AND state='TEXAS'
--? highway capital by state in 1980
SELECT hwy FROM produc WHERE year=1980
--? How many states had unemployment above 10% in 1983?
SELECT count(*) FROM produc WHERE year=1983 AND unemp>10
--? average unemployment in Ohio
SELECT avg(unemp) FROM produc WHERE state='OHIO'
--? Public capital in California 1975
SELECT pcap FROM produc WHERE year=1975 AND state='CALIFORNIA'
--? total water capital last year
SELECT sum(water) FROM produc WHERE year=1986
--? Which state had the biggest economy in 1986?
/*first*/ SELECT state FROM produc WHERE year=1986 ORDER BY gsp DESC NULLS LAST LIMIT 1
--? how many jobs did Florida have in 1985
SELECT emp FROM produc WHERE year=1985 AND state='FLORIDA'
SELECT emp*1000 FROM produc WHERE year=1985 AND state='FLORIDA'
--? What were Iowa's roads worth in 1984?
SELECT hwy FROM produc WHERE year=1984 AND state='IOWA'
--? where was it hardest to find work last year?
/*first*/ SELECT state FROM produc WHERE year=1986 ORDER BY unemp DESC NULLS LAST LIMIT 1
--? California's share of total GSP in 1986
/*among*/ SELECT sum(gsp) FILTER(WHERE state='CALIFORNIA')/sum(gsp) FROM produc WHERE year=1986
--? highways as a share of public capital in 1986
/*among*/ SELECT sum(hwy)/sum(pcap) FROM produc WHERE year=1986
--? ratio of GSP to employment in Texas in 1980
/*among*/ SELECT gsp/emp FROM produc WHERE year=1980 AND state='TEXAS'
--? Oregon unemployment over time
SELECT unemp FROM produc WHERE state='OREGON'
--? How much did Arizona's GSP grow from 1970 to 1986?
/*among*/ SELECT sum(gsp) FILTER(WHERE year=1986)-sum(gsp) FILTER(WHERE year=1970) FROM produc WHERE state='ARIZONA'
/*among*/ SELECT sum(gsp) FILTER(WHERE year=1986)/sum(gsp) FILTER(WHERE year=1970)-1 FROM produc WHERE state='ARIZONA'
/*among*/ SELECT gsp FROM produc WHERE state='ARIZONA' AND year IN(1970,1986)
--? Ohio vs Illinois employment in 1986
/*among*/ SELECT emp FROM produc WHERE year=1986 AND state IN('OHIO','ILLINOIS')
--? top 5 states by employment in 1986
SELECT state FROM produc WHERE year=1986 ORDER BY emp DESC NULLS LAST LIMIT 5
--? Which state has the lowest average unemployment?
/*first*/ SELECT state FROM produc GROUP BY state ORDER BY -avg(unemp) DESC NULLS LAST LIMIT 1
--? Total gross state product in 1986 >> and 1976?
SELECT sum(gsp) FROM produc WHERE year=1976
--? unemployment rate in Michigan in 1982 >> what about Alabama
SELECT unemp FROM produc WHERE year=1982 AND state='ALABAMA'
--? average unemployment in Ohio >> year by year
SELECT unemp FROM produc WHERE state='OHIO'
--? State debt in 1986
--? population of Texas in 1980
