-- today: 2025-09-08
-- weight: 3
CREATE TABLE cost_centres AS FROM (VALUES ('CC110','Libraries','Communities','Helen Marsh'),('CC120','Parks','Communities','Omar Said'),('CC130','Leisure Centres','Communities','Helen Marsh'),('CC210','Waste Collection','Environment','Tom Brady-Hill'),('CC220','Highways','Environment','Ruth Okafor'),('CC230','Street Lighting','Environment','Ruth Okafor'),('CC310','Home Care','Social Care','Dev Anand'),('CC320','Fostering','Social Care','Carol Finch'),('CC410','IT Services','Corporate','Liam Power'),('CC420','Legal','Corporate','Sara Voss')) t(cost_centre_code,cost_centre_name,directorate,budget_holder);
CREATE TABLE accounts AS FROM (VALUES (1000,'Salaries','Employees'),(1100,'Overtime','Employees'),(1200,'Agency Staff','Employees'),(2000,'Electricity and Gas','Premises'),(2100,'Building Repairs','Premises'),(3000,'Fuel','Transport'),(4000,'Consultancy','Supplies and Services'),(4100,'Training','Supplies and Services')) t(account_code,account_name,expense_group);
CREATE TABLE budget_monitoring AS WITH b AS (SELECT *,cost_centre_code||account_code||'-'||m k,(DATE '2023-01-01'+to_months(m::INT))::DATE d FROM cost_centres,accounts,range(32) r(m)) SELECT year(d) AS year, month(d) AS month, cost_centre_code, account_code, round(num(cost_centre_code||account_code,'b',20,140)*CASE WHEN account_code=1000 THEN 1200 ELSE 100 END*(1+0.04*(year(d)-2023))) AS budget_amount, round(budget_amount*(0.8+rnd(cost_centre_code,'x')*0.2+rnd(k,'a')*0.22),2) AS actual_amount, round(actual_amount-budget_amount,2) AS variance, CASE WHEN m>=29 THEN round(budget_amount*rnd(k,'c')*0.15,2) ELSE 0 END AS committed_amount, pick(k,'f',['General Fund','General Fund','Grant','Reserves']) AS funding_source FROM b;
--? What have we spent this year?
SELECT sum(actual_amount) FROM budget_monitoring WHERE year=2025
--? 2024 budget by directorate
SELECT sum(budget_amount) FROM budget_monitoring JOIN cost_centres USING(cost_centre_code) WHERE year=2024 GROUP BY directorate
--? overtime spend last month
SELECT sum(actual_amount) FROM budget_monitoring WHERE year=2025 AND month=8 AND account_code=1100
--? How much did Libraries spend in March?
SELECT sum(actual_amount) FROM budget_monitoring WHERE year=2025 AND month=3 AND cost_centre_code='CC110'
--? Who holds the Highways budget?
SELECT budget_holder FROM cost_centres WHERE cost_centre_name='Highways'
--? total commitments
SELECT sum(committed_amount) FROM budget_monitoring
--? spend by funding source last year
SELECT sum(actual_amount) FROM budget_monitoring WHERE year=2024 GROUP BY funding_source
--? what did temps cost us in 2024?
SELECT sum(actual_amount) FROM budget_monitoring WHERE year=2024 AND account_code=1200
--? Which service has overspent the most this year?
/*first*/ SELECT cost_centre_name FROM budget_monitoring JOIN cost_centres USING(cost_centre_code) WHERE year=2025 GROUP BY 1 ORDER BY sum(variance) DESC
--? What was our energy bill last year?
SELECT sum(actual_amount) FROM budget_monitoring WHERE year=2024 AND account_code=2000
--? how much has emptying the bins cost this year
SELECT sum(actual_amount) FROM budget_monitoring WHERE year=2025 AND cost_centre_code='CC210'
--? wage bill for July
SELECT sum(actual_amount) FROM budget_monitoring WHERE year=2025 AND month=7 AND account_code=1000
SELECT sum(actual_amount) FROM budget_monitoring WHERE year=2025 AND month=7 AND account_code IN (1000,1100)
SELECT sum(actual_amount) FROM budget_monitoring WHERE year=2025 AND month=7 AND account_code<2000
--? What percent of the 2024 budget did we use?
/*among*/ SELECT sum(actual_amount)/sum(budget_amount) FROM budget_monitoring WHERE year=2024
--? What share of spending goes on premises?
/*among*/ SELECT sum(actual_amount) FILTER(account_code IN (2000,2100))/sum(actual_amount) FROM budget_monitoring
--? Social Care as a share of this year's budget
/*among*/ SELECT sum(budget_amount) FILTER(directorate='Social Care')/sum(budget_amount) FROM budget_monitoring JOIN cost_centres USING(cost_centre_code) WHERE year=2025
--? Is Parks within budget this year?
/*among*/ SELECT sum(actual_amount),sum(budget_amount) FROM budget_monitoring WHERE year=2025 AND cost_centre_code='CC120'
/*among*/ SELECT sum(variance) FROM budget_monitoring WHERE year=2025 AND cost_centre_code='CC120'
/*among*/ SELECT -sum(variance) FROM budget_monitoring WHERE year=2025 AND cost_centre_code='CC120'
--? fuel spend month by month in 2025
SELECT sum(actual_amount) FROM budget_monitoring WHERE year=2025 AND account_code=3000 GROUP BY month
--? Consultancy spend 2023 vs 2024
/*among*/ SELECT sum(actual_amount) FROM budget_monitoring WHERE year<2025 AND account_code=4000 GROUP BY year
--? Top 3 cost centres by spend
SELECT cost_centre_name,sum(actual_amount) FROM budget_monitoring JOIN cost_centres USING(cost_centre_code) GROUP BY 1 ORDER BY 2 DESC LIMIT 3
SELECT cost_centre_code,sum(actual_amount) FROM budget_monitoring GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which directorate spends least on training?
/*first*/ SELECT directorate FROM budget_monitoring JOIN cost_centres USING(cost_centre_code) WHERE account_code=4100 GROUP BY 1 ORDER BY sum(actual_amount)
--? What have we spent this year? >> just Environment
SELECT sum(actual_amount) FROM budget_monitoring JOIN cost_centres USING(cost_centre_code) WHERE year=2025 AND directorate='Environment'
--? How much did Libraries spend in March? >> and what was the budget?
SELECT sum(budget_amount) FROM budget_monitoring WHERE year=2025 AND month=3 AND cost_centre_code='CC110'
--? overtime spend last month >> by cost centre
SELECT sum(actual_amount) FROM budget_monitoring WHERE year=2025 AND month=8 AND account_code=1100 GROUP BY cost_centre_code
--? Which supplier did we pay the most?
--? how much council tax did we collect in 2024
