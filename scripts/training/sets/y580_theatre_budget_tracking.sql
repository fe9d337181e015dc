-- today: 2024-12-05
-- weight: 3
CREATE TABLE budget AS SELECT (DATE '2023-01-01'+to_months(m::INT))::DATE AS PERIOD,'CC'||(c*10) AS CC_CODE,['Production','Front of House','Marketing','Education','Admin'][c] AS DEPT,['Imogen Hart','Tom Reyes','Priya Shah','Priya Shah','Owen Blake'][c] AS BUDGET_HOLDER,6000+a*100 AS GL_CODE,['Salaries','Freelancers','Travel','Utilities','Materials','Software'][a] AS ACCOUNT,num(c*10+a,'b',10,60)*if(a=1,600,100) AS BUDGET_AMT,round(BUDGET_AMT*(.76+c*.025+rnd(m*100+c*10+a,'a')*.36),2) AS ACTUAL_AMT,round(ACTUAL_AMT-BUDGET_AMT,2) AS VARIANCE,if(VARIANCE>0,'ADV','FAV') AS FAV_ADV FROM range(23) x(m),range(1,6) y(c),range(1,7) z(a);
--? Actual spend this year
SELECT sum(ACTUAL_AMT) FROM budget WHERE year(PERIOD)=2024
--? budget by department for 2023
SELECT sum(BUDGET_AMT) FROM budget WHERE year(PERIOD)=2023 GROUP BY DEPT
--? What did Marketing spend last month?
SELECT sum(ACTUAL_AMT) FROM budget WHERE DEPT='Marketing' AND PERIOD='2024-11-01'
--? variance by account this year
SELECT sum(VARIANCE) FROM budget WHERE year(PERIOD)=2024 GROUP BY ACCOUNT
--? Travel actuals in 2023
SELECT sum(ACTUAL_AMT) FROM budget WHERE ACCOUNT='Travel' AND year(PERIOD)=2023
--? How many cost centres are there?
SELECT count(DISTINCT CC_CODE) FROM budget
--? Education budget for March 2024
SELECT sum(BUDGET_AMT) FROM budget WHERE DEPT='Education' AND PERIOD='2024-03-01'
--? what's payroll cost us so far this year
SELECT sum(ACTUAL_AMT) FROM budget WHERE ACCOUNT='Salaries' AND year(PERIOD)=2024
--? Which team has overspent the most?
/*first*/ SELECT DEPT FROM budget GROUP BY 1 ORDER BY sum(VARIANCE) DESC
--? who's in charge of Front of House
SELECT DISTINCT BUDGET_HOLDER FROM budget WHERE DEPT='Front of House'
--? How far off plan were we last month?
/*among*/ SELECT sum(VARIANCE) FROM budget WHERE PERIOD='2024-11-01'
/*among*/ SELECT -sum(VARIANCE) FROM budget WHERE PERIOD='2024-11-01'
--? gas and electric bills in 2023
SELECT sum(ACTUAL_AMT) FROM budget WHERE ACCOUNT='Utilities' AND year(PERIOD)=2023
--? What percent of budget have we used this year?
/*among*/ SELECT sum(ACTUAL_AMT)/sum(BUDGET_AMT) FROM budget WHERE year(PERIOD)=2024
--? salaries as a share of spend
/*among*/ SELECT sum(ACTUAL_AMT*(ACCOUNT='Salaries')::INT)/sum(ACTUAL_AMT) FROM budget
--? What share of lines are adverse?
/*among*/ SELECT avg((FAV_ADV='ADV')::INT) FROM budget
--? monthly actuals this year
SELECT sum(ACTUAL_AMT) FROM budget WHERE year(PERIOD)=2024 GROUP BY PERIOD
--? Production budget vs actual in 2023
/*among*/ SELECT sum(BUDGET_AMT),sum(ACTUAL_AMT) FROM budget WHERE DEPT='Production' AND year(PERIOD)=2023
--? Do we spend more on travel or software?
/*among*/ SELECT sum(ACTUAL_AMT) FROM budget WHERE ACCOUNT IN ('Travel','Software') GROUP BY ACCOUNT
--? top 3 accounts by actual spend
SELECT ACCOUNT FROM budget GROUP BY 1 ORDER BY sum(ACTUAL_AMT) DESC LIMIT 3
--? Who holds the biggest budget?
/*first*/ SELECT BUDGET_HOLDER FROM budget GROUP BY 1 ORDER BY sum(BUDGET_AMT) DESC
--? Actual spend this year >> without salaries
SELECT sum(ACTUAL_AMT) FROM budget WHERE year(PERIOD)=2024 AND ACCOUNT<>'Salaries'
--? What did Marketing spend last month? >> what was the budget?
SELECT sum(BUDGET_AMT) FROM budget WHERE DEPT='Marketing' AND PERIOD='2024-11-01'
--? Travel actuals in 2023 >> by department
SELECT sum(ACTUAL_AMT) FROM budget WHERE ACCOUNT='Travel' AND year(PERIOD)=2023 GROUP BY DEPT
--? ticket income this year
--? Which supplier did we pay most?
