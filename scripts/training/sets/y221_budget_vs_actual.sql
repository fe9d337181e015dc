-- today: 2025-01-10
-- weight: 3
CREATE TABLE opex_by_scenario AS SELECT y AS "Fiscal Year", strftime(make_date(y,m,1),'%b') AS "Month", 'Q'||((m+2)//3) AS "Quarter", ['Budget','Actual'][s] AS "Scenario", 'CC'||(100+d*10) AS "Cost Center", ['Sales','Marketing','IT','HR','Operations','Finance'][d] AS "Department", ['Rita Moore','Alan Beck','Sunil Rao','Joy Adams','Karl Weiss','Lucy Tran'][d] AS "Owner", ['Payroll','Contractors','Travel','Software','Training','Office Supplies'][a] AS "Expense Category", round([42000,9000,3500,4200,1500,600][a]*(0.5+rnd(d*10+a,'b'))*(1+0.07*(y-2023))*CASE s WHEN 1 THEN 1 ELSE 0.8+0.3*rnd(y*10000+m*100+d*10+a,'x')+[0.09,0.13,0.07,0,0.02,0.01][d] END,CASE s WHEN 1 THEN -1 ELSE 2 END) AS "Amount" FROM range(2023,2025) a1(y), range(1,13) a2(m), range(1,3) a3(s), range(1,7) a4(d), range(1,7) a5(a) ORDER BY y,m,d,a,s;
--? How much did we spend in 2024?
SELECT sum(Amount) FROM opex_by_scenario WHERE Scenario='Actual' AND "Fiscal Year"=2024
--? 2024 budget by department
SELECT sum(Amount) FROM opex_by_scenario WHERE Scenario='Budget' AND "Fiscal Year"=2024 GROUP BY Department
--? Travel spend last month
SELECT sum(Amount) FROM opex_by_scenario WHERE Scenario='Actual' AND "Fiscal Year"=2024 AND Month='Dec' AND "Expense Category"='Travel'
--? What did IT spend on software last year?
SELECT sum(Amount) FROM opex_by_scenario WHERE Scenario='Actual' AND "Fiscal Year"=2024 AND Department='IT' AND "Expense Category"='Software'
--? actuals by category for Q3 2024
SELECT sum(Amount) FROM opex_by_scenario WHERE Scenario='Actual' AND "Fiscal Year"=2024 AND Quarter='Q3' GROUP BY "Expense Category"
--? Who owns the marketing budget?
SELECT DISTINCT Owner FROM opex_by_scenario WHERE Department='Marketing'
--? Average monthly spend in 2023
SELECT sum(Amount)/12 FROM opex_by_scenario WHERE Scenario='Actual' AND "Fiscal Year"=2023
--? What did wages cost us last year?
SELECT sum(Amount) FROM opex_by_scenario WHERE Scenario='Actual' AND "Fiscal Year"=2024 AND "Expense Category"='Payroll'
--? Which teams overspent in 2024?
SELECT Department FROM opex_by_scenario WHERE "Fiscal Year"=2024 GROUP BY 1 HAVING sum(CASE Scenario WHEN 'Actual' THEN Amount ELSE -Amount END)>0
--? how much went on freelancers in 2023?
SELECT sum(Amount) FROM opex_by_scenario WHERE Scenario='Actual' AND "Fiscal Year"=2023 AND "Expense Category"='Contractors'
--? What had we set aside for courses in 2024?
SELECT sum(Amount) FROM opex_by_scenario WHERE Scenario='Budget' AND "Fiscal Year"=2024 AND "Expense Category"='Training'
--? What was our burn in November?
SELECT sum(Amount) FROM opex_by_scenario WHERE Scenario='Actual' AND "Fiscal Year"=2024 AND Month='Nov'
--? What percent of its 2024 budget did HR use?
/*among*/ SELECT sum(Amount) FILTER(Scenario='Actual')/sum(Amount) FILTER(Scenario='Budget') FROM opex_by_scenario WHERE "Fiscal Year"=2024 AND Department='HR'
--? Payroll as a share of spend
/*among*/ SELECT sum(Amount) FILTER("Expense Category"='Payroll')/sum(Amount) FROM opex_by_scenario WHERE Scenario='Actual'
/*among*/ SELECT sum(Amount) FILTER("Expense Category"='Payroll')/sum(Amount) FROM opex_by_scenario WHERE Scenario='Actual' AND "Fiscal Year"=2024
--? What share of the 2024 budget went to Operations?
/*among*/ SELECT sum(Amount) FILTER(Department='Operations')/sum(Amount) FROM opex_by_scenario WHERE Scenario='Budget' AND "Fiscal Year"=2024
--? budget vs actual 2024
/*among*/ SELECT sum(Amount) FROM opex_by_scenario WHERE "Fiscal Year"=2024 GROUP BY Scenario
--? How much did spending grow from 2023 to 2024?
/*among*/ SELECT sum(Amount) FROM opex_by_scenario WHERE Scenario='Actual' GROUP BY "Fiscal Year"
/*among*/ SELECT sum(Amount) FILTER("Fiscal Year"=2024)-sum(Amount) FILTER("Fiscal Year"=2023) FROM opex_by_scenario WHERE Scenario='Actual'
/*among*/ SELECT sum(Amount) FILTER("Fiscal Year"=2024)/sum(Amount) FILTER("Fiscal Year"=2023)-1 FROM opex_by_scenario WHERE Scenario='Actual'
--? Marketing spend by month last year
SELECT sum(Amount) FROM opex_by_scenario WHERE Scenario='Actual' AND "Fiscal Year"=2024 AND Department='Marketing' GROUP BY Month
--? Which department spends most on travel?
/*first*/ SELECT Department FROM opex_by_scenario WHERE Scenario='Actual' AND "Expense Category"='Travel' GROUP BY 1 ORDER BY sum(Amount) DESC
--? top 3 expense categories in 2024
SELECT "Expense Category" FROM opex_by_scenario WHERE Scenario='Actual' AND "Fiscal Year"=2024 GROUP BY 1 ORDER BY sum(Amount) DESC LIMIT 3
--? How much did we spend in 2024? >> by quarter
SELECT sum(Amount) FROM opex_by_scenario WHERE Scenario='Actual' AND "Fiscal Year"=2024 GROUP BY Quarter
--? Travel spend last month >> and what was the budget?
SELECT sum(Amount) FROM opex_by_scenario WHERE Scenario='Budget' AND "Fiscal Year"=2024 AND Month='Dec' AND "Expense Category"='Travel'
--? 2024 budget by department >> excluding payroll
SELECT sum(Amount) FROM opex_by_scenario WHERE Scenario='Budget' AND "Fiscal Year"=2024 AND "Expense Category"<>'Payroll' GROUP BY Department
--? What's the budget for 2025?
--? Spend by vendor
