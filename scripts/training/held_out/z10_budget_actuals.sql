-- today: 2024-10-08
CREATE TABLE budget_vs_actual AS SELECT year(m) AS YEAR, monthname(m) AS MONTH, 'Q'||quarter(m) AS QUARTER, cc AS COST_CENTER, d AS DEPARTMENT, c AS EXPENSE_CATEGORY, ty AS COST_TYPE, (round(b*f*(1+0.06*(year(m)-2022))*(0.7+0.6*rnd(d||c,'b'))/50)*50)::INT AS BUDGET, round(BUDGET*(0.8+0.35*rnd(m::VARCHAR||d||c,'a')+0.1*rnd(d,'o')),2) AS ACTUAL, round(ACTUAL-BUDGET,2) AS VARIANCE FROM range(DATE '2022-01-01',DATE '2024-10-01',INTERVAL 1 MONTH) t(m), (VALUES ('CC100','Sales',1.4),('CC200','Marketing',1.0),('CC300','IT',1.2),('CC400','Operations',1.9),('CC500','HR',0.5),('CC600','Legal',0.4)) u(cc,d,f), (VALUES ('Salaries','Fixed',60000),('Rent','Fixed',9000),('Travel','Variable',5000),('Software','Fixed',6500),('Utilities','Variable',1800),('Training','Variable',2200),('Consulting','Variable',7500)) v(c,ty,b) ORDER BY m,cc,c;
--? How much did we spend last month?
SELECT sum(ACTUAL) FROM budget_vs_actual WHERE YEAR=2024 AND MONTH='September'
--? budget by department for 2024
SELECT sum(BUDGET) FROM budget_vs_actual WHERE YEAR=2024 GROUP BY DEPARTMENT
--? Travel spend this year
SELECT sum(ACTUAL) FROM budget_vs_actual WHERE YEAR=2024 AND EXPENSE_CATEGORY='Travel'
--? What did Marketing spend on consulting in 2023?
SELECT sum(ACTUAL) FROM budget_vs_actual WHERE YEAR=2023 AND EXPENSE_CATEGORY='Consulting' AND DEPARTMENT='Marketing'
--? actuals by category in Q2 2024
SELECT sum(ACTUAL) FROM budget_vs_actual WHERE YEAR=2024 AND QUARTER='Q2' GROUP BY EXPENSE_CATEGORY
--? total variance for Operations
SELECT sum(VARIANCE) FROM budget_vs_actual WHERE DEPARTMENT='Operations'
SELECT sum(VARIANCE) FROM budget_vs_actual WHERE DEPARTMENT='Operations' AND YEAR=2024
--? What was the HR budget in March?
SELECT sum(BUDGET) FROM budget_vs_actual WHERE DEPARTMENT='HR' AND YEAR=2024 AND MONTH='March'
--? What did payroll cost us last year?
SELECT sum(ACTUAL) FROM budget_vs_actual WHERE YEAR=2023 AND EXPENSE_CATEGORY='Salaries'
--? Which team overspent the most this year?
/*first*/ SELECT DEPARTMENT FROM budget_vs_actual WHERE YEAR=2024 GROUP BY 1 ORDER BY sum(VARIANCE) DESC
/*first*/ SELECT DEPARTMENT FROM budget_vs_actual WHERE YEAR=2024 GROUP BY 1 ORDER BY sum(VARIANCE)/sum(BUDGET) DESC
--? what eats most of our money?
/*first*/ SELECT EXPENSE_CATEGORY FROM budget_vs_actual GROUP BY 1 ORDER BY sum(ACTUAL) DESC
--? How much had we planned to spend in 2023?
SELECT sum(BUDGET) FROM budget_vs_actual WHERE YEAR=2023
--? what have we paid the landlord this year?
SELECT sum(ACTUAL) FROM budget_vs_actual WHERE YEAR=2024 AND EXPENSE_CATEGORY='Rent'
--? What percent of this year's budget have we used?
/*among*/ SELECT sum(ACTUAL)/sum(BUDGET) FROM budget_vs_actual WHERE YEAR=2024
--? share of spend that is fixed
/*among*/ SELECT sum(ACTUAL) FILTER (COST_TYPE='Fixed')/sum(ACTUAL) FROM budget_vs_actual
--? What share of 2023 software spend was Sales?
/*among*/ SELECT sum(ACTUAL) FILTER (DEPARTMENT='Sales')/sum(ACTUAL) FROM budget_vs_actual WHERE YEAR=2023 AND EXPENSE_CATEGORY='Software'
--? monthly spend this year
SELECT sum(ACTUAL) FROM budget_vs_actual WHERE YEAR=2024 GROUP BY MONTH
--? How much did spending grow from 2022 to 2023?
/*among*/ SELECT a,b FROM (SELECT sum(ACTUAL) FILTER (YEAR=2022) a, sum(ACTUAL) FILTER (YEAR=2023) b FROM budget_vs_actual)
/*among*/ SELECT b-a FROM (SELECT sum(ACTUAL) FILTER (YEAR=2022) a, sum(ACTUAL) FILTER (YEAR=2023) b FROM budget_vs_actual)
/*among*/ SELECT b/a-1 FROM (SELECT sum(ACTUAL) FILTER (YEAR=2022) a, sum(ACTUAL) FILTER (YEAR=2023) b FROM budget_vs_actual)
--? Is Legal over budget this year?
/*among*/ SELECT sum(ACTUAL),sum(BUDGET) FROM budget_vs_actual WHERE YEAR=2024 AND DEPARTMENT='Legal'
/*among*/ SELECT sum(VARIANCE) FROM budget_vs_actual WHERE YEAR=2024 AND DEPARTMENT='Legal'
/*among*/ SELECT -sum(VARIANCE) FROM budget_vs_actual WHERE YEAR=2024 AND DEPARTMENT='Legal'
/*among*/ SELECT sum(ACTUAL)/sum(BUDGET) FROM budget_vs_actual WHERE YEAR=2024 AND DEPARTMENT='Legal'
--? top 3 expense categories in 2024
SELECT EXPENSE_CATEGORY, sum(ACTUAL) FROM budget_vs_actual WHERE YEAR=2024 GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which department spends least on training?
/*first*/ SELECT DEPARTMENT FROM budget_vs_actual WHERE EXPENSE_CATEGORY='Training' GROUP BY 1 ORDER BY sum(ACTUAL)
--? Travel spend this year >> by department
SELECT sum(ACTUAL) FROM budget_vs_actual WHERE YEAR=2024 AND EXPENSE_CATEGORY='Travel' GROUP BY DEPARTMENT
--? How much did we spend last month? >> excluding salaries
SELECT sum(ACTUAL) FROM budget_vs_actual WHERE YEAR=2024 AND MONTH='September' AND EXPENSE_CATEGORY<>'Salaries'
--? What was the HR budget in March? >> and the actual?
SELECT sum(ACTUAL) FROM budget_vs_actual WHERE DEPARTMENT='HR' AND YEAR=2024 AND MONTH='March'
--? Which vendor did we pay the most?
--? What was our net profit in 2023?
