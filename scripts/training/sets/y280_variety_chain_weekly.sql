-- today: 2025-04-02
-- weight: 3
-- offers: false
CREATE TABLE stores AS SELECT 100+i STORE_NBR,['Akron','Dayton','Toledo','Macon','Savannah','Augusta','Reno','Boise','Tacoma','Fresno'][i] STORE_NAME,CASE WHEN i<4 THEN 'North' WHEN i<7 THEN 'South' ELSE 'West' END REGION,['Superstore','Standard','Express'][1+i%3] FORMAT,[60000,32000,11000][1+i%3]+num(i,'s',0,50)*100 SQ_FT,DATE '2005-03-01'+num(i,'o',0,5500)::INT OPEN_DT,['K. Doyle','R. Singh','M. Ortiz','J. Webb','L. Park','D. Nash','S. Cole','T. Amato','B. Frye','H. Lund'][i] STORE_MGR FROM range(1,11) t(i);
CREATE TABLE _w AS SELECT w*1000+STORE_NBR*4+d i,* FROM stores,range(65) a(w),range(1,5) b(d);
CREATE TABLE weekly_sales AS SELECT DATE '2024-01-06'+(w*7)::INT WEEK_END_DT,STORE_NBR,['Grocery','Home','Clothing','Toys'][d] DEPT,(w IN (21,26,35,47,51))::INT HOLIDAY_FLG,(rnd(i,'p')<0.25)::INT PROMO_FLG,round(SQ_FT*[1.4,0.6,0.5,0.25][d]*(0.8+rnd(i,'s')*0.4)*(1+0.3*HOLIDAY_FLG+0.15*PROMO_FLG+w*0.001),2) NET_SALES,round(SQ_FT*[1.4,0.6,0.5,0.25][d]*1.1,-2) PLAN_SALES,(NET_SALES/[4.2,14,19,16][d])::INT UNITS,round(NET_SALES*([0.76,0.6,0.5,0.62][d]+rnd(i,'c')*0.04),2) COGS,round(NET_SALES*rnd(i,'m')*(0.02+0.1*PROMO_FLG),2) MARKDOWN_AMT,round(NET_SALES*rnd(i,'k')*0.025,2) SHRINK_AMT,(NET_SALES/num(i,'h',170,230))::INT LABOR_HRS FROM _w ORDER BY 1,2,3;
--? Sales by store this year
SELECT sum(NET_SALES) FROM weekly_sales WHERE year(WEEK_END_DT)=2025 GROUP BY STORE_NBR
--? toy sales in December
SELECT sum(NET_SALES) FROM weekly_sales WHERE DEPT='Toys' AND month(WEEK_END_DT)=12
--? How many stores are in the West?
SELECT count(*) FROM stores WHERE REGION='West'
--? total markdowns by department
SELECT sum(MARKDOWN_AMT) FROM weekly_sales GROUP BY DEPT
--? units sold in Reno last month
SELECT sum(UNITS) FROM weekly_sales WHERE STORE_NBR=107 AND WEEK_END_DT>='2025-03-01'
--? 2024 sales by region
SELECT sum(NET_SALES) FROM weekly_sales JOIN stores USING(STORE_NBR) WHERE year(WEEK_END_DT)=2024 GROUP BY REGION
--? labor hours at Express stores
SELECT sum(LABOR_HRS) FROM weekly_sales JOIN stores USING(STORE_NBR) WHERE FORMAT='Express'
--? How much did we lose to theft and damage last year?
SELECT sum(SHRINK_AMT) FROM weekly_sales WHERE year(WEEK_END_DT)=2024
--? Who runs the Boise shop?
SELECT STORE_MGR FROM stores WHERE STORE_NAME='Boise'
--? Are we hitting target this year?
/*among*/ SELECT sum(NET_SALES),sum(PLAN_SALES) FROM weekly_sales WHERE year(WEEK_END_DT)=2025
/*among*/ SELECT sum(NET_SALES)-sum(PLAN_SALES) FROM weekly_sales WHERE year(WEEK_END_DT)=2025
/*among*/ SELECT sum(NET_SALES)/sum(PLAN_SALES) FROM weekly_sales WHERE year(WEEK_END_DT)=2025
--? gross profit on clothing
SELECT sum(NET_SALES-COGS) FROM weekly_sales WHERE DEPT='Clothing'
--? which branch has been around longest
/*first*/ SELECT STORE_NAME FROM stores ORDER BY OPEN_DT
--? gross margin % by department
SELECT 1-sum(COGS)/sum(NET_SALES) FROM weekly_sales GROUP BY DEPT
--? What share of sales is grocery?
/*among*/ SELECT sum(NET_SALES) FILTER(DEPT='Grocery')/sum(NET_SALES) FROM weekly_sales
--? sales per labor hour by region
SELECT sum(NET_SALES)/sum(LABOR_HRS) FROM weekly_sales JOIN stores USING(STORE_NBR) GROUP BY REGION
--? Do we sell more in holiday weeks?
/*among*/ SELECT avg(NET_SALES) FROM weekly_sales GROUP BY HOLIDAY_FLG
/*among*/ SELECT sum(NET_SALES)/count(DISTINCT WEEK_END_DT) FROM weekly_sales GROUP BY HOLIDAY_FLG
/*among*/ SELECT sum(NET_SALES)/count(DISTINCT WEEK_END_DT)/10 FROM weekly_sales GROUP BY HOLIDAY_FLG
--? weekly sales trend for Akron this year
SELECT sum(NET_SALES) FROM weekly_sales WHERE STORE_NBR=101 AND year(WEEK_END_DT)=2025 GROUP BY WEEK_END_DT
--? sales growth Q1 2025 vs Q1 2024
/*among*/ SELECT sum(NET_SALES) FILTER(year(WEEK_END_DT)=2025)/sum(NET_SALES) FILTER(year(WEEK_END_DT)=2024)-1 FROM weekly_sales WHERE quarter(WEEK_END_DT)=1
/*among*/ SELECT sum(NET_SALES) FROM weekly_sales WHERE quarter(WEEK_END_DT)=1 GROUP BY year(WEEK_END_DT)
--? bottom 3 stores by sales
SELECT STORE_NAME FROM weekly_sales JOIN stores USING(STORE_NBR) GROUP BY 1 ORDER BY sum(NET_SALES) LIMIT 3
SELECT STORE_NBR FROM weekly_sales GROUP BY 1 ORDER BY sum(NET_SALES) LIMIT 3
--? What was our best week?
/*first*/ SELECT WEEK_END_DT FROM weekly_sales GROUP BY 1 ORDER BY sum(NET_SALES) DESC
--? toy sales in December >> by region
SELECT sum(NET_SALES) FROM weekly_sales JOIN stores USING(STORE_NBR) WHERE DEPT='Toys' AND month(WEEK_END_DT)=12 GROUP BY REGION
--? units sold in Reno last month >> all stores
SELECT sum(UNITS) FROM weekly_sales WHERE WEEK_END_DT>='2025-03-01'
SELECT sum(UNITS) FROM weekly_sales WHERE WEEK_END_DT>='2025-03-01' GROUP BY STORE_NBR
--? total markdowns by department >> now shrink
SELECT sum(SHRINK_AMT) FROM weekly_sales GROUP BY DEPT
--? foot traffic by store
--? How much rent do we pay in Tacoma?
