-- today: 2025-10-07
-- weight: 3
CREATE TABLE _k AS SELECT y,m,c,k,((y*100+m)*10+c)*10+k i FROM range(2023,2026) a(y), range(1,13) b(m), range(1,5) d(c), range(1,9) e(k) WHERE y<2025 OR m<10;
CREATE TABLE ssc_scorecard AS SELECT y AS "Year", m AS "Month", ['Krakow','Manila','San Jose','Pune'][c] AS Centre, ['EMEA','APAC','Americas','APAC'][c] AS Region, 'K0'||k AS "KPI Code", ['Invoices Processed','Invoices Paid Late','Duplicate Payments','Operating Cost','Headcount','Days to Close','Overtime Hours','Discounts Captured'][k] AS KPI, ['count','count','count','USD','FTE','days','hours','USD'][k] AS Unit, round([9000,620,14,150000,42,6,310,21000][k]*CASE WHEN k=6 THEN .8+c*.1 ELSE [1.3,1.1,.6,.9][c] END*(1+(y-2023)*[.08,-.1,-.1,.05,.03,-.08,0,.12][k])*(1+(rnd(i,'v')-.5)*[.25,.6,1,.12,.08,.4,.8,.5][k]))::INT AS "Value", round([9500,500,10,150000,43,5,280,24000][k]*CASE WHEN k=6 THEN 1 ELSE [1.3,1.1,.6,.9][c] END)::INT AS Target FROM _k ORDER BY i;
--? Invoices processed last month
SELECT sum(Value) FROM ssc_scorecard WHERE KPI='Invoices Processed' AND Year=2025 AND Month=9
--? operating cost by centre in 2024
SELECT sum(Value) FROM ssc_scorecard WHERE KPI='Operating Cost' AND Year=2024 GROUP BY Centre
--? How many duplicate payments this year?
SELECT sum(Value) FROM ssc_scorecard WHERE KPI='Duplicate Payments' AND Year=2025
--? Manila overtime hours in March
SELECT sum(Value) FROM ssc_scorecard WHERE KPI='Overtime Hours' AND Year=2025 AND Month=3 AND Centre='Manila'
--? Average days to close by centre
SELECT avg(Value) FROM ssc_scorecard WHERE KPI='Days to Close' GROUP BY Centre
--? discounts captured in APAC last year
SELECT sum(Value) FROM ssc_scorecard WHERE KPI='Discounts Captured' AND Year=2024 AND Region='APAC'
--? Krakow headcount in September
SELECT Value FROM ssc_scorecard WHERE KPI='Headcount' AND Year=2025 AND Month=9 AND Centre='Krakow'
--? How many people work for us now?
SELECT sum(Value) FROM ssc_scorecard WHERE KPI='Headcount' AND Year=2025 AND Month=9
--? what have we spent running Pune this year
SELECT sum(Value) FROM ssc_scorecard WHERE KPI='Operating Cost' AND Year=2025 AND Centre='Pune'
--? How often did we pay the same bill twice in 2023?
SELECT sum(Value) FROM ssc_scorecard WHERE KPI='Duplicate Payments' AND Year=2023
--? who gets the books done quickest
/*first*/ SELECT Centre FROM ssc_scorecard WHERE KPI='Days to Close' GROUP BY 1 ORDER BY avg(Value)
--? What did we save by settling early this year?
SELECT sum(Value) FROM ssc_scorecard WHERE KPI='Discounts Captured' AND Year=2025
--? cost per invoice in 2024
SELECT sum(Value) FILTER(KPI='Operating Cost')/sum(Value) FILTER(KPI='Invoices Processed') FROM ssc_scorecard WHERE Year=2024
--? What percent of invoices are paid late?
/*among*/ SELECT sum(Value) FILTER(KPI='Invoices Paid Late')/sum(Value) FILTER(KPI='Invoices Processed') FROM ssc_scorecard
--? Krakow's share of overtime hours
/*among*/ SELECT sum(Value) FILTER(Centre='Krakow')/sum(Value) FROM ssc_scorecard WHERE KPI='Overtime Hours'
--? invoices paid late by month this year
SELECT sum(Value) FROM ssc_scorecard WHERE KPI='Invoices Paid Late' AND Year=2025 GROUP BY Month
--? Operating cost against target this year
/*among*/ SELECT sum(Value),sum(Target) FROM ssc_scorecard WHERE KPI='Operating Cost' AND Year=2025
/*among*/ SELECT sum(Value)-sum(Target) FROM ssc_scorecard WHERE KPI='Operating Cost' AND Year=2025
--? growth in invoices processed 2023 to 2024
/*among*/ SELECT sum(Value) FROM ssc_scorecard WHERE KPI='Invoices Processed' AND Year<2025 GROUP BY Year
/*among*/ SELECT sum(Value) FILTER(Year=2024)/sum(Value) FILTER(Year=2023)-1 FROM ssc_scorecard WHERE KPI='Invoices Processed'
/*among*/ SELECT sum(Value) FILTER(Year=2024)-sum(Value) FILTER(Year=2023) FROM ssc_scorecard WHERE KPI='Invoices Processed'
--? Which centre has the most duplicate payments?
/*first*/ SELECT Centre FROM ssc_scorecard WHERE KPI='Duplicate Payments' GROUP BY 1 ORDER BY sum(Value) DESC
--? region with the lowest operating cost
/*first*/ SELECT Region FROM ssc_scorecard WHERE KPI='Operating Cost' GROUP BY 1 ORDER BY sum(Value)
--? Invoices processed last month >> by centre
SELECT sum(Value) FROM ssc_scorecard WHERE KPI='Invoices Processed' AND Year=2025 AND Month=9 GROUP BY Centre
--? operating cost by centre in 2024 >> same for overtime
SELECT sum(Value) FROM ssc_scorecard WHERE KPI='Overtime Hours' AND Year=2024 GROUP BY Centre
--? Manila overtime hours in March >> and San Jose?
SELECT sum(Value) FROM ssc_scorecard WHERE KPI='Overtime Hours' AND Year=2025 AND Month=3 AND Centre='San Jose'
--? What's our DSO?
--? invoices processed by supplier
