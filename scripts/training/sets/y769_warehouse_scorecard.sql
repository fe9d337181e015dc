-- today: 2025-10-06
-- weight: 3
CREATE TABLE dc_scorecard AS SELECT 'DC'||(10+s) AS site_code, ['Doncaster','Rugby','Swindon','Livingston','Warrington','Dartford'][s] AS site_name, ['North','Midlands','South','North','North','South'][s] AS region, CASE WHEN s IN (2,4) THEN '3PL' ELSE 'In-house' END AS operating_model, 2023+m//12 AS cal_year, 1+m%12 AS cal_month, 'K0'||k AS kpi_code, ['Orders Shipped','Units Picked','Labour Hours','Overtime Hours','Operating Cost','Mispicks','Lost Time Injuries','On Time Dispatch','Space Utilisation'][k] AS kpi_name, ['orders','units','hours','hours','GBP','count','count','%','%'][k] AS uom, CASE WHEN k=7 THEN pick(s*1000+m,'li',[0,0,0,1,1,2,3]) WHEN k=8 THEN round(91+s*.5+rnd(s*1000+m,'ot')*5,1) WHEN k=9 THEN round(64+s*2.5+rnd(s*1000+m,'su')*16,1) ELSE round([42000,190000,9000,700,310000,380][k]*(.6+rnd(s,'z'))*(1+m*.006)*(.85+.3*rnd(s*10000+m*10+k,'v'))*CASE WHEN m%12>9 THEN 1.3 ELSE 1 END) END AS actual_value, CASE WHEN k=7 THEN 0 WHEN k=8 THEN 96 WHEN k=9 THEN 85 ELSE round([42000,190000,9000,600,310000,330][k]*(.6+rnd(s,'z'))*(1+m*.006),-1) END AS target_value, CASE WHEN m=32 THEN 'Provisional' ELSE 'Final' END AS data_status FROM range(1,7) a(s), range(33) b(m), range(1,10) c(k) ORDER BY m,s,k;
--? How many orders did we ship last month?
SELECT sum(actual_value) FROM dc_scorecard WHERE kpi_name='Orders Shipped' AND cal_year=2025 AND cal_month=9
--? operating cost by warehouse this year
SELECT sum(actual_value) FROM dc_scorecard WHERE kpi_name='Operating Cost' AND cal_year=2025 GROUP BY site_name
--? overtime at Rugby in 2024
SELECT sum(actual_value) FROM dc_scorecard WHERE kpi_name='Overtime Hours' AND cal_year=2024 AND site_name='Rugby'
--? Average on time dispatch this year
SELECT avg(actual_value) FROM dc_scorecard WHERE kpi_name='On Time Dispatch' AND cal_year=2025
--? units picked in August
SELECT sum(actual_value) FROM dc_scorecard WHERE kpi_name='Units Picked' AND cal_year=2025 AND cal_month=8
--? labour hours by region last year
SELECT sum(actual_value) FROM dc_scorecard WHERE kpi_name='Labour Hours' AND cal_year=2024 GROUP BY region
--? What was Swindon's orders target for September?
SELECT target_value FROM dc_scorecard WHERE kpi_name='Orders Shipped' AND cal_year=2025 AND cal_month=9 AND site_name='Swindon'
--? how many sites do we have in the North
SELECT count(DISTINCT site_name) FROM dc_scorecard WHERE region='North'
--? How many people got hurt this year?
SELECT sum(actual_value) FROM dc_scorecard WHERE kpi_name='Lost Time Injuries' AND cal_year=2025
--? how full was Dartford last month
SELECT actual_value FROM dc_scorecard WHERE kpi_name='Space Utilisation' AND cal_year=2025 AND cal_month=9 AND site_name='Dartford'
--? which shed grabs the wrong item most
/*first*/ SELECT site_name FROM dc_scorecard WHERE kpi_name='Mispicks' GROUP BY site_name ORDER BY sum(actual_value) DESC
--? What did the outsourced sites cost to run last year?
SELECT sum(actual_value) FROM dc_scorecard WHERE kpi_name='Operating Cost' AND cal_year=2024 AND operating_model='3PL'
--? cost per order this year
/*among*/ SELECT sum(actual_value) FILTER (kpi_name='Operating Cost')/sum(actual_value) FILTER (kpi_name='Orders Shipped') FROM dc_scorecard WHERE cal_year=2025
--? units picked per labour hour by site
SELECT sum(actual_value) FILTER (kpi_name='Units Picked')/sum(actual_value) FILTER (kpi_name='Labour Hours') FROM dc_scorecard GROUP BY site_name
--? Doncaster's share of orders in 2024
/*among*/ SELECT sum(actual_value) FILTER (site_name='Doncaster')/sum(actual_value) FROM dc_scorecard WHERE kpi_name='Orders Shipped' AND cal_year=2024
--? monthly overtime this year
SELECT sum(actual_value) FROM dc_scorecard WHERE kpi_name='Overtime Hours' AND cal_year=2025 GROUP BY cal_month
--? How much did orders grow from 2023 to 2024?
/*among*/ SELECT (SELECT sum(actual_value) FROM dc_scorecard WHERE kpi_name='Orders Shipped' AND cal_year=2024), (SELECT sum(actual_value) FROM dc_scorecard WHERE kpi_name='Orders Shipped' AND cal_year=2023)
/*among*/ SELECT (SELECT sum(actual_value) FROM dc_scorecard WHERE kpi_name='Orders Shipped' AND cal_year=2024)-(SELECT sum(actual_value) FROM dc_scorecard WHERE kpi_name='Orders Shipped' AND cal_year=2023)
/*among*/ SELECT (SELECT sum(actual_value) FROM dc_scorecard WHERE kpi_name='Orders Shipped' AND cal_year=2024)/(SELECT sum(actual_value) FROM dc_scorecard WHERE kpi_name='Orders Shipped' AND cal_year=2023)-1
--? in-house vs 3PL on time dispatch
/*among*/ SELECT (SELECT avg(actual_value) FROM dc_scorecard WHERE kpi_name='On Time Dispatch' AND operating_model='In-house'), (SELECT avg(actual_value) FROM dc_scorecard WHERE kpi_name='On Time Dispatch' AND operating_model='3PL')
/*among*/ SELECT (SELECT avg(actual_value) FROM dc_scorecard WHERE kpi_name='On Time Dispatch' AND operating_model='In-house')-(SELECT avg(actual_value) FROM dc_scorecard WHERE kpi_name='On Time Dispatch' AND operating_model='3PL')
--? Top 3 sites by orders this year
SELECT site_name FROM dc_scorecard WHERE kpi_name='Orders Shipped' AND cal_year=2025 GROUP BY site_name ORDER BY sum(actual_value) DESC LIMIT 3
--? which warehouse has the worst on time dispatch
/*first*/ SELECT site_name FROM dc_scorecard WHERE kpi_name='On Time Dispatch' GROUP BY site_name ORDER BY avg(actual_value) ASC
--? How many orders did we ship last month? >> by region
SELECT sum(actual_value) FROM dc_scorecard WHERE kpi_name='Orders Shipped' AND cal_year=2025 AND cal_month=9 GROUP BY region
--? overtime at Rugby in 2024 >> what about Warrington
SELECT sum(actual_value) FROM dc_scorecard WHERE kpi_name='Overtime Hours' AND cal_year=2024 AND site_name='Warrington'
--? operating cost by warehouse this year >> and altogether?
SELECT sum(actual_value) FROM dc_scorecard WHERE kpi_name='Operating Cost' AND cal_year=2025
--? How many returns did we process last month?
--? staff turnover by site
