-- today: 2026-01-08
-- weight: 3
CREATE TABLE _m AS SELECT *, p||mk||m k, num(p||mk||m,'n',30,90+m*2)*w nw, num(p||mk||m,'c',12,45+m)*w ch FROM (VALUES ('Digital',9,3),('Print',24,1),('Bundle',29,2)) a(p,pr,w),unnest(['UK','Ireland','Australia']) b(mk),range(36) r(m);
CREATE TABLE monthly_metrics AS WITH x AS (SELECT *,(num(p||mk,'s',1500,3000)*w+sum(nw-ch) OVER (PARTITION BY p,mk ORDER BY m))::INT e FROM _m) SELECT strftime(DATE '2023-01-01'+to_months(m::INT),'%Y-%m') AS "Period", mk AS "Market", p AS "Plan", e-nw+ch AS "Opening Subscribers", nw AS "New Subscribers", ch AS "Cancellations", e AS "Closing Subscribers", round(nw*(1.5+rnd(k,'t')))::INT AS "Trials Started", round(e*pr*(0.94+rnd(k,'r')*0.05),2) AS "Subscription Revenue", round(e*(1+rnd(k,'a')*2),2) AS "Advertising Revenue", round("Subscription Revenue"+"Advertising Revenue",2) AS "Total Revenue", round(e*(pr+1.8)/100)*100 AS "Revenue Target", round(nw*(25+rnd(k,'m')*30),2) AS "Marketing Spend", num(k,'s',40,380) AS "Support Tickets", num(k,'f',5,90) AS "Failed Payments" FROM x ORDER BY 1,2,3;
--? Total revenue last month
SELECT sum("Total Revenue") FROM monthly_metrics WHERE Period='2025-12'
--? new subscribers by market in 2025
SELECT sum("New Subscribers") FROM monthly_metrics WHERE Period LIKE '2025%' GROUP BY Market
--? How many subscribers do we have?
SELECT sum("Closing Subscribers") FROM monthly_metrics WHERE Period='2025-12'
--? Marketing spend in Ireland last year
SELECT sum("Marketing Spend") FROM monthly_metrics WHERE Period LIKE '2025%' AND Market='Ireland'
--? support tickets in October
SELECT sum("Support Tickets") FROM monthly_metrics WHERE Period='2025-10'
--? How many Digital trials started in Q3 2025?
SELECT sum("Trials Started") FROM monthly_metrics WHERE Period BETWEEN '2025-07' AND '2025-09' AND Plan='Digital'
--? subscription revenue by plan
SELECT sum("Subscription Revenue") FROM monthly_metrics GROUP BY Plan
--? How many readers did we lose in November?
SELECT sum(Cancellations) FROM monthly_metrics WHERE Period='2025-11'
--? what did ads bring in last year?
SELECT sum("Advertising Revenue") FROM monthly_metrics WHERE Period LIKE '2025%'
--? Which country makes us the most money?
/*first*/ SELECT Market FROM monthly_metrics GROUP BY 1 ORDER BY sum("Total Revenue") DESC
--? how many cards bounced last month?
SELECT sum("Failed Payments") FROM monthly_metrics WHERE Period='2025-12'
--? net adds in 2025
SELECT sum("New Subscribers"-Cancellations) FROM monthly_metrics WHERE Period LIKE '2025%'
--? Churn rate last month
/*among*/ SELECT sum(Cancellations)/sum("Opening Subscribers") FROM monthly_metrics WHERE Period='2025-12'
/*among*/ SELECT sum(Cancellations)/sum("Closing Subscribers") FROM monthly_metrics WHERE Period='2025-12'
--? marketing spend per new subscriber by plan
SELECT sum("Marketing Spend")/sum("New Subscribers") FROM monthly_metrics GROUP BY Plan
--? What share of total revenue is advertising?
/*among*/ SELECT sum("Advertising Revenue")/sum("Total Revenue") FROM monthly_metrics
--? Did we hit our revenue target in 2025?
/*among*/ SELECT sum("Total Revenue"),sum("Revenue Target") FROM monthly_metrics WHERE Period LIKE '2025%'
/*among*/ SELECT sum("Total Revenue"-"Revenue Target") FROM monthly_metrics WHERE Period LIKE '2025%'
/*among*/ SELECT sum("Total Revenue")/sum("Revenue Target") FROM monthly_metrics WHERE Period LIKE '2025%'
--? monthly cancellations for Print in 2025
SELECT sum(Cancellations) FROM monthly_metrics WHERE Period LIKE '2025%' AND Plan='Print' GROUP BY Period
--? Revenue growth 2024 to 2025
/*among*/ SELECT sum("Total Revenue") FILTER(Period LIKE '2025%')/sum("Total Revenue") FILTER(Period LIKE '2024%')-1 FROM monthly_metrics
/*among*/ SELECT sum("Total Revenue") FILTER(Period LIKE '2025%')-sum("Total Revenue") FILTER(Period LIKE '2024%') FROM monthly_metrics
--? Best 3 months for new subscribers
SELECT Period,sum("New Subscribers") FROM monthly_metrics GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which plan gets the most support tickets?
/*first*/ SELECT Plan FROM monthly_metrics GROUP BY 1 ORDER BY sum("Support Tickets") DESC
--? How many subscribers do we have? >> in Australia?
SELECT sum("Closing Subscribers") FROM monthly_metrics WHERE Period='2025-12' AND Market='Australia'
--? Marketing spend in Ireland last year >> split by plan
SELECT sum("Marketing Spend") FROM monthly_metrics WHERE Period LIKE '2025%' AND Market='Ireland' GROUP BY Plan
--? new subscribers by market in 2025 >> same for 2024
SELECT sum("New Subscribers") FROM monthly_metrics WHERE Period LIKE '2024%' GROUP BY Market
--? What's the main reason people cancel?
--? marketing spend on Facebook
