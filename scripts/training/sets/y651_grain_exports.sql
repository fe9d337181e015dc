-- today: 2024-09-03
-- weight: 3
CREATE TABLE weekly_export_sales AS SELECT d::DATE week_ending,k commodity,c destination,r dest_region,round(b*(.15+1.7*rnd(k||c,'b')**2)*(.3+1.4*rnd(k||c||d,'x')))::INT wkly_exports_mt,round(b*(.15+1.7*rnd(k||c,'b')**2)*2.1*rnd(k||c||d,'g'))::INT gross_new_sales_mt,if(rnd(k||c||d,'c')<.2,round(wkly_exports_mt*.5*rnd(k||c||d,'d'))::INT,0) cancellations_mt,gross_new_sales_mt-cancellations_mt net_sales_mt,round(b*(.15+1.7*rnd(k||c,'b')**2)*30+sum(net_sales_mt-wkly_exports_mt) OVER (PARTITION BY k,c ORDER BY d))::INT outstanding_sales_mt,round(p*(1-datediff('day',DATE '2023-01-01',d)/3000)*(.96+.08*rnd(k||c||d,'p')),2) fob_usd_per_mt,round(wkly_exports_mt*fob_usd_per_mt)::BIGINT export_value_usd FROM (VALUES ('CORN - UNMILLED',110000,270),('SOYBEANS',90000,560),('ALL WHEAT',42000,340),('RICE, MILLED',7000,730)) a(k,b,p),(VALUES ('MEXICO','WESTERN HEMISPHERE'),('COLOMBIA','WESTERN HEMISPHERE'),('CHINA, PEOPLES REPUBLIC OF','ASIA'),('JAPAN','ASIA'),('PHILIPPINES','ASIA'),('EGYPT','AFRICA'),('NIGERIA','AFRICA'),('SPAIN','EUROPEAN UNION')) e(c,r),generate_series(DATE '2023-01-05',DATE '2024-08-29',INTERVAL 7 DAY) t(d) ORDER BY 1,2,3;
--? How many tons of corn did we export last month?
SELECT sum(wkly_exports_mt) FROM weekly_export_sales WHERE commodity LIKE 'CORN%' AND week_ending>='2024-08-01'
--? export value by crop this year
SELECT sum(export_value_usd) FROM weekly_export_sales WHERE year(week_ending)=2024 GROUP BY commodity
--? Soybean tonnage shipped to China in 2023
SELECT sum(wkly_exports_mt) FROM weekly_export_sales WHERE commodity='SOYBEANS' AND destination LIKE 'CHINA%' AND year(week_ending)=2023
--? average wheat price in July 2024
SELECT avg(fob_usd_per_mt) FROM weekly_export_sales WHERE commodity='ALL WHEAT' AND strftime(week_ending,'%Y%m')='202407'
SELECT sum(export_value_usd)/sum(wkly_exports_mt) FROM weekly_export_sales WHERE commodity='ALL WHEAT' AND strftime(week_ending,'%Y%m')='202407'
--? Net sales in the latest week
SELECT sum(net_sales_mt) FROM weekly_export_sales WHERE week_ending='2024-08-29'
--? cancellations by country this year
SELECT sum(cancellations_mt) FROM weekly_export_sales WHERE year(week_ending)=2024 GROUP BY destination
--? Rice export volume to Africa last year
SELECT sum(wkly_exports_mt) FROM weekly_export_sales WHERE commodity LIKE 'RICE%' AND dest_region='AFRICA' AND year(week_ending)=2023
--? What were exports to Mexico worth in Q2 2024?
SELECT sum(export_value_usd) FROM weekly_export_sales WHERE destination='MEXICO' AND week_ending BETWEEN '2024-04-01' AND '2024-06-30'
--? How much wheat is sold but not yet shipped?
SELECT sum(outstanding_sales_mt) FROM weekly_export_sales WHERE commodity='ALL WHEAT' AND week_ending='2024-08-29'
--? Who's our best customer for beans?
/*first*/ SELECT destination FROM weekly_export_sales WHERE commodity='SOYBEANS' GROUP BY 1 ORDER BY sum(wkly_exports_mt) DESC
--? how much money did maize bring in last year
SELECT sum(export_value_usd) FROM weekly_export_sales WHERE commodity LIKE 'CORN%' AND year(week_ending)=2023
--? Which buyer backs out of the most tonnage?
/*first*/ SELECT destination FROM weekly_export_sales GROUP BY 1 ORDER BY sum(cancellations_mt) DESC
--? What share of export value goes to Asia?
/*among*/ SELECT sum(export_value_usd) FILTER(dest_region='ASIA')/sum(export_value_usd) FROM weekly_export_sales
--? Cancellations as a percent of gross sales this year
/*among*/ SELECT sum(cancellations_mt)/sum(gross_new_sales_mt) FROM weekly_export_sales WHERE year(week_ending)=2024
--? Japan's share of corn tonnage shipped in 2023
/*among*/ SELECT sum(wkly_exports_mt) FILTER(destination='JAPAN')/sum(wkly_exports_mt) FROM weekly_export_sales WHERE commodity LIKE 'CORN%' AND year(week_ending)=2023
--? monthly soybean shipments this year
SELECT sum(wkly_exports_mt) FROM weekly_export_sales WHERE commodity='SOYBEANS' AND year(week_ending)=2024 GROUP BY month(week_ending)
--? Did we ship more wheat to Egypt or Nigeria this year?
/*among*/ SELECT sum(wkly_exports_mt) FROM weekly_export_sales WHERE commodity='ALL WHEAT' AND dest_region='AFRICA' AND year(week_ending)=2024 GROUP BY destination
--? Export value August 2024 vs August 2023
/*among*/ SELECT sum(export_value_usd) FROM weekly_export_sales WHERE month(week_ending)=8 GROUP BY year(week_ending)
--? Top 3 markets by value this year
SELECT destination FROM weekly_export_sales WHERE year(week_ending)=2024 GROUP BY 1 ORDER BY sum(export_value_usd) DESC LIMIT 3
--? Which week had the biggest corn shipments?
/*first*/ SELECT week_ending FROM weekly_export_sales WHERE commodity LIKE 'CORN%' GROUP BY 1 ORDER BY sum(wkly_exports_mt) DESC
--? How many tons of corn did we export last month? >> by country
SELECT sum(wkly_exports_mt) FROM weekly_export_sales WHERE commodity LIKE 'CORN%' AND week_ending>='2024-08-01' GROUP BY destination
--? Soybean tonnage shipped to China in 2023 >> in dollars?
SELECT sum(export_value_usd) FROM weekly_export_sales WHERE commodity='SOYBEANS' AND destination LIKE 'CHINA%' AND year(week_ending)=2023
--? export value by crop this year >> all together
SELECT sum(export_value_usd) FROM weekly_export_sales WHERE year(week_ending)=2024
--? Barley exports this year
--? What did freight to Japan cost per ton?
