-- today: 2024-11-04
CREATE TABLE weekly_dept_sales AS SELECT 101+s STORE_NBR, ['Ashford','Belmont','Clayton','Dover','Elmwood'][s+1] STORE_NAME, ['Superstore','Express','Superstore','Neighborhood','Express'][s+1] STORE_FMT, ['North','North','South','South','West'][s+1] REGION, ['PRODUCE','DAIRY','MEAT','FROZEN','BEER WINE SPIRITS','HOUSEHOLD'][p+1] DEPT_DESC, d WEEK_END_DT, (w%52 IN(0,21,26,35,46,50))::INT HOLIDAY_FLG, round([3,1,2.6,1.7,0.8][s+1]*[9000,7000,11000,5000,8000,3500][p+1]*(0.8+rnd(i,'s')*0.4+HOLIDAY_FLG*0.25+w*0.001),2) NET_SALES_AMT, round(NET_SALES_AMT/[2.1,2.8,7.5,4.2,11,5.5][p+1])::INT UNITS_SOLD, round(NET_SALES_AMT*([0.62,0.74,0.7,0.68,0.78,0.66][p+1]+rnd(i,'c')*0.04),2) COGS_AMT, round(NET_SALES_AMT*rnd(i,'m')*0.06,2) MARKDOWN_AMT, round(NET_SALES_AMT*rnd(i,'h')*[0.08,0.03,0.05,0.01,0.02,0.01][p+1],2) SHRINK_AMT, round(NET_SALES_AMT*(0.1+rnd(i,'p')*0.25),2) PROMO_SALES_AMT, round(NET_SALES_AMT*(0.85+rnd(i,'b')*0.2+s*0.025),-1) BUDGET_SALES_AMT, round(NET_SALES_AMT/(170+rnd(i,'l')*70),1) LABOR_HRS, num(i,'o',0,9+p*2) OOS_CNT FROM (SELECT i, i%5 s, i//5%6 p, i//30 w, DATE '2023-01-07'+(w*7)::INT d FROM range(2850) t(i));
--? total sales this year
SELECT sum(NET_SALES_AMT) FROM weekly_dept_sales WHERE year(WEEK_END_DT)=2024
--? Sales by department last month
SELECT sum(NET_SALES_AMT) FROM weekly_dept_sales WHERE strftime(WEEK_END_DT,'%Y-%m')='2024-10' GROUP BY DEPT_DESC
--? How many units of dairy did Belmont sell in 2023?
SELECT sum(UNITS_SOLD) FROM weekly_dept_sales WHERE DEPT_DESC='DAIRY' AND STORE_NAME='Belmont' AND year(WEEK_END_DT)=2023
--? markdowns by store
SELECT sum(MARKDOWN_AMT) FROM weekly_dept_sales GROUP BY STORE_NAME
--? How many stores do we have?
SELECT count(DISTINCT STORE_NBR) FROM weekly_dept_sales
--? labor hours in the South in September
SELECT sum(LABOR_HRS) FROM weekly_dept_sales WHERE REGION='South' AND strftime(WEEK_END_DT,'%Y-%m')='2024-09'
SELECT sum(LABOR_HRS) FROM weekly_dept_sales WHERE REGION='South' AND month(WEEK_END_DT)=9
--? Average weekly meat sales at Dover
SELECT avg(NET_SALES_AMT) FROM weekly_dept_sales WHERE DEPT_DESC='MEAT' AND STORE_NAME='Dover'
--? cost of goods sold 2023
SELECT sum(COGS_AMT) FROM weekly_dept_sales WHERE year(WEEK_END_DT)=2023
--? how much did we lose to theft and spoilage this year?
SELECT sum(SHRINK_AMT) FROM weekly_dept_sales WHERE year(WEEK_END_DT)=2024
--? What did booze bring in last month?
SELECT sum(NET_SALES_AMT) FROM weekly_dept_sales WHERE DEPT_DESC='BEER WINE SPIRITS' AND strftime(WEEK_END_DT,'%Y-%m')='2024-10'
--? which shop runs out of stock most?
/*first*/ SELECT STORE_NAME FROM weekly_dept_sales GROUP BY STORE_NAME ORDER BY sum(OOS_CNT) DESC
/*first*/ SELECT STORE_NBR FROM weekly_dept_sales GROUP BY STORE_NBR ORDER BY sum(OOS_CNT) DESC
--? gross profit on fruit and veg
SELECT sum(NET_SALES_AMT-COGS_AMT) FROM weekly_dept_sales WHERE DEPT_DESC='PRODUCE'
--? Shrink as a percent of sales by department
SELECT sum(SHRINK_AMT)/sum(NET_SALES_AMT) FROM weekly_dept_sales GROUP BY DEPT_DESC
--? What share of sales is on promotion?
/*among*/ SELECT sum(PROMO_SALES_AMT)/sum(NET_SALES_AMT) FROM weekly_dept_sales
--? sales per labor hour by store
SELECT sum(NET_SALES_AMT)/sum(LABOR_HRS) FROM weekly_dept_sales GROUP BY STORE_NAME
--? Are we ahead of budget this year?
/*among*/ SELECT sum(NET_SALES_AMT), sum(BUDGET_SALES_AMT) FROM weekly_dept_sales WHERE year(WEEK_END_DT)=2024
/*among*/ SELECT sum(NET_SALES_AMT)-sum(BUDGET_SALES_AMT) FROM weekly_dept_sales WHERE year(WEEK_END_DT)=2024
/*among*/ SELECT sum(NET_SALES_AMT)/sum(BUDGET_SALES_AMT)-1 FROM weekly_dept_sales WHERE year(WEEK_END_DT)=2024
/*among*/ SELECT sum(NET_SALES_AMT)/sum(BUDGET_SALES_AMT) FROM weekly_dept_sales WHERE year(WEEK_END_DT)=2024
--? frozen sales by month in 2024
SELECT sum(NET_SALES_AMT) FROM weekly_dept_sales WHERE year(WEEK_END_DT)=2024 AND DEPT_DESC='FROZEN' GROUP BY strftime(WEEK_END_DT,'%Y-%m')
--? How much did sales grow from Q1 to Q2 this year?
/*among*/ SELECT (SELECT sum(NET_SALES_AMT) FROM weekly_dept_sales WHERE year(WEEK_END_DT)=2024 AND quarter(WEEK_END_DT)=2), (SELECT sum(NET_SALES_AMT) FROM weekly_dept_sales WHERE year(WEEK_END_DT)=2024 AND quarter(WEEK_END_DT)=1)
/*among*/ SELECT (SELECT sum(NET_SALES_AMT) FROM weekly_dept_sales WHERE year(WEEK_END_DT)=2024 AND quarter(WEEK_END_DT)=2)-(SELECT sum(NET_SALES_AMT) FROM weekly_dept_sales WHERE year(WEEK_END_DT)=2024 AND quarter(WEEK_END_DT)=1)
/*among*/ SELECT (SELECT sum(NET_SALES_AMT) FROM weekly_dept_sales WHERE year(WEEK_END_DT)=2024 AND quarter(WEEK_END_DT)=2)/(SELECT sum(NET_SALES_AMT) FROM weekly_dept_sales WHERE year(WEEK_END_DT)=2024 AND quarter(WEEK_END_DT)=1)-1
--? What was our best week for sales?
/*first*/ SELECT WEEK_END_DT FROM weekly_dept_sales GROUP BY WEEK_END_DT ORDER BY sum(NET_SALES_AMT) DESC
--? top 3 departments by units
SELECT DEPT_DESC FROM weekly_dept_sales GROUP BY DEPT_DESC ORDER BY sum(UNITS_SOLD) DESC LIMIT 3
--? total sales this year >> Express stores only
SELECT sum(NET_SALES_AMT) FROM weekly_dept_sales WHERE year(WEEK_END_DT)=2024 AND STORE_FMT='Express'
--? Sales by department last month >> same for markdowns
SELECT sum(MARKDOWN_AMT) FROM weekly_dept_sales WHERE strftime(WEEK_END_DT,'%Y-%m')='2024-10' GROUP BY DEPT_DESC
--? cost of goods sold 2023 >> by region
SELECT sum(COGS_AMT) FROM weekly_dept_sales WHERE year(WEEK_END_DT)=2023 GROUP BY REGION
--? How many shoppers came through Ashford last month?
--? sales per square foot by store
