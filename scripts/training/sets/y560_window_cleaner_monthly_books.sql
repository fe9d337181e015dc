-- today: 2025-01-06
-- weight: 3
CREATE TABLE monthly_books AS SELECT 2020+i//48 AS "Year", 1+(i//4)%12 AS "Month", ['Eastfield','Westbury','Old Town','Riverside'][1+i%4] AS "Round", num(i,'j',120,220)+i//4 AS "Jobs Done", "Jobs Done"*num(i,'p',19,25) AS "Takings £", num(i,'w',1500,2300) AS "Wages £", num(i,'f',140,330) AS "Fuel £", num(i,'m',40,190) AS "Materials £", "Wages £"+"Fuel £"+"Materials £" AS "Total Costs £", "Takings £"-"Total Costs £" AS "Profit £", num(i,'c',0,5) AS Complaints, num(i,'r',0,6) AS "Days Rained Off", num(i,'n',0,12) AS "New Custs" FROM range(240) t(i);
CREATE VIEW _v AS SELECT * FROM monthly_books t(y,m,r,j,t,w,f,a,c,p,k,d,n);
--? Takings last month
SELECT sum(t) FROM _v WHERE y=2024 AND m=12
--? What profit did we make in 2024?
SELECT sum(p) FROM _v WHERE y=2024
--? jobs by round
SELECT sum(j) FROM _v GROUP BY r
--? Fuel for Westbury in 2023
SELECT sum(f) FROM _v WHERE y=2023 AND r='Westbury'
--? How many complaints last year?
SELECT sum(k) FROM _v WHERE y=2024
--? new customers in March 2024
SELECT sum(n) FROM _v WHERE y=2024 AND m=3
--? Average monthly takings for Riverside
SELECT avg(t) FROM _v WHERE r='Riverside'
--? total costs 2022
SELECT sum(c) FROM _v WHERE y=2022
--? Materials spend by round last year
SELECT sum(a) FROM _v WHERE y=2024 GROUP BY r
--? Old Town profit in November 2024
SELECT p FROM _v WHERE y=2024 AND m=11 AND r='Old Town'
--? How many jobs in Q4 2024?
SELECT sum(j) FROM _v WHERE y=2024 AND m>9
--? What did we pay the lads last year?
SELECT sum(w) FROM _v WHERE y=2024
--? which patch moans most?
/*first*/ SELECT r FROM _v GROUP BY r ORDER BY sum(k) DESC
--? Profit margin in 2024
/*among*/ SELECT sum(p)/sum(t) FROM _v WHERE y=2024
--? wages as a percent of takings
/*among*/ SELECT sum(w)/sum(t) FROM _v
--? Takings per job by round
SELECT sum(t)/sum(j) FROM _v GROUP BY r
--? Eastfield's share of profit
/*among*/ SELECT sum(p*(r='Eastfield')::INT)/sum(p) FROM _v
--? profit by year
SELECT sum(p) FROM _v GROUP BY y
--? How much did takings grow from 2023 to 2024?
/*among*/ SELECT sum(t*(y=2024)::INT)-sum(t*(y=2023)::INT) FROM _v
/*among*/ SELECT sum(t*(y=2024)::INT)/sum(t*(y=2023)::INT)-1 FROM _v
--? fuel vs materials last year
/*among*/ SELECT sum(f),sum(a) FROM _v WHERE y=2024
--? Monthly jobs in 2024
SELECT sum(j) FROM _v WHERE y=2024 GROUP BY m
--? Most profitable round
/*first*/ SELECT r FROM _v GROUP BY r ORDER BY sum(p) DESC
--? Which year had the highest costs?
/*first*/ SELECT y FROM _v GROUP BY y ORDER BY sum(c) DESC
--? top 2 rounds by takings in 2024
SELECT r FROM _v WHERE y=2024 GROUP BY r ORDER BY sum(t) DESC LIMIT 2
--? Which round uses the least fuel?
/*first*/ SELECT r FROM _v GROUP BY r ORDER BY sum(f)
--? Takings last month >> by round
SELECT t FROM _v WHERE y=2024 AND m=12
--? What profit did we make in 2024? >> and 2021?
SELECT sum(p) FROM _v WHERE y=2021
--? Fuel for Westbury in 2023 >> wages?
SELECT sum(w) FROM _v WHERE y=2023 AND r='Westbury'
--? What does our insurance cost?
--? Which customer pays us the most?
