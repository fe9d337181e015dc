-- today: 2024-08-20
-- weight: 3
CREATE TABLE _a AS SELECT *,y*1000+p*10+c AS j,round(num(p,'b',3000,16000)*if(p IN (1,3),4,1)*w*(0.5+rnd(p*10+c,'w'))*pow(1.04,y-2020)*(0.96+0.08*rnd(j,'y')))*1000 AS bud FROM range(2020,2025) r(y),(VALUES (1,'Police','Patrol','General Fund'),(2,'Police','Investigations','General Fund'),(3,'Fire','Emergency Response','General Fund'),(4,'Fire','Prevention','General Fund'),(5,'Public Works','Street Maintenance','Gas Tax Fund'),(6,'Public Works','Solid Waste','Enterprise Fund'),(7,'Public Works','Snow Removal','General Fund'),(8,'Parks','Recreation Centers','General Fund'),(9,'Parks','Urban Forestry','Grants Fund'),(10,'Library','Branch Services','General Fund'),(11,'Housing','Homeless Services','Grants Fund'),(12,'Water','Treatment','Enterprise Fund')) a(p,dep,prog,fund),(VALUES (1,'Salaries',0.5),(2,'Overtime',0.05),(3,'Benefits',0.18),(4,'Contracts',0.17),(5,'Supplies',0.05),(6,'Equipment',0.07)) b(c,cat,w);
CREATE TABLE _b AS SELECT *,'Budget' AS ty,bud AS amt FROM _a UNION ALL SELECT *,'Actual',round(bud*(0.82+0.16*rnd(p,'o')+0.16*rnd(j,'a')+if(c=2,0.3,0))) FROM _a;
CREATE TABLE operating_budget AS SELECT y AS fiscal_year,fund AS fund_name,dep AS department,'P'||(100+p) AS program_code,prog AS program,5000+c*100 AS object_code,cat AS expense_category,ty AS amount_type,amt::BIGINT AS amount FROM _b ORDER BY j,ty;
--? How much did we spend in 2024?
SELECT sum(amount) FROM operating_budget WHERE amount_type='Actual' AND fiscal_year=2024
--? 2024 budget by department
SELECT sum(amount) FROM operating_budget WHERE amount_type='Budget' AND fiscal_year=2024 GROUP BY department
--? Police overtime spending in 2023
SELECT sum(amount) FROM operating_budget WHERE amount_type='Actual' AND fiscal_year=2023 AND department='Police' AND expense_category='Overtime'
--? What's the library's budget this year?
SELECT sum(amount) FROM operating_budget WHERE amount_type='Budget' AND fiscal_year=2024 AND department='Library'
--? actuals by fund for 2022
SELECT sum(amount) FROM operating_budget WHERE amount_type='Actual' AND fiscal_year=2022 GROUP BY fund_name
--? How many programs does Public Works run?
SELECT count(DISTINCT program) FROM operating_budget WHERE department='Public Works'
--? Average yearly spend on snow removal
SELECT sum(amount)/5 FROM operating_budget WHERE amount_type='Actual' AND program='Snow Removal'
--? What did garbage collection cost us last year?
SELECT sum(amount) FROM operating_budget WHERE amount_type='Actual' AND fiscal_year=2023 AND program='Solid Waste'
--? Who overspent in 2024?
SELECT department FROM operating_budget WHERE fiscal_year=2024 GROUP BY 1 HAVING sum(amount*if(amount_type='Actual',1,-1))>0
SELECT program FROM operating_budget WHERE fiscal_year=2024 GROUP BY 1 HAVING sum(amount*if(amount_type='Actual',1,-1))>0
--? what was our wage bill in 2023
SELECT sum(amount) FROM operating_budget WHERE amount_type='Actual' AND fiscal_year=2023 AND expense_category='Salaries'
SELECT sum(amount) FROM operating_budget WHERE amount_type='Actual' AND fiscal_year=2023 AND expense_category IN ('Salaries','Overtime')
SELECT sum(amount) FROM operating_budget WHERE amount_type='Actual' AND fiscal_year=2023 AND expense_category IN ('Salaries','Overtime','Benefits')
--? How much did we set aside for trees in 2024?
SELECT sum(amount) FROM operating_budget WHERE amount_type='Budget' AND fiscal_year=2024 AND program='Urban Forestry'
--? How much went on fixing roads in 2021?
SELECT sum(amount) FROM operating_budget WHERE amount_type='Actual' AND fiscal_year=2021 AND program='Street Maintenance'
--? What share of 2024 spending went to police?
/*among*/ SELECT sum(amount) FILTER (department='Police')/sum(amount) FROM operating_budget WHERE amount_type='Actual' AND fiscal_year=2024
--? What percent of its budget did Parks use in 2023?
/*among*/ SELECT sum(amount) FILTER (amount_type='Actual')/sum(amount) FILTER (amount_type='Budget') FROM operating_budget WHERE department='Parks' AND fiscal_year=2023
--? contracts as a share of the 2024 budget
/*among*/ SELECT sum(amount) FILTER (expense_category='Contracts')/sum(amount) FROM operating_budget WHERE amount_type='Budget' AND fiscal_year=2024
--? Spending by year
SELECT sum(amount) FROM operating_budget WHERE amount_type='Actual' GROUP BY fiscal_year
--? Fire budget vs actual in 2024
/*among*/ SELECT sum(amount) FROM operating_budget WHERE department='Fire' AND fiscal_year=2024 GROUP BY amount_type
--? How much did the housing budget grow from 2020 to 2024?
/*among*/ SELECT sum(amount) FROM operating_budget WHERE department='Housing' AND amount_type='Budget' AND fiscal_year IN (2020,2024) GROUP BY fiscal_year
/*among*/ SELECT sum(amount) FILTER (fiscal_year=2024)-sum(amount) FILTER (fiscal_year=2020) FROM operating_budget WHERE department='Housing' AND amount_type='Budget'
/*among*/ SELECT sum(amount) FILTER (fiscal_year=2024)/sum(amount) FILTER (fiscal_year=2020)-1 FROM operating_budget WHERE department='Housing' AND amount_type='Budget'
--? Top 3 programs by spend in 2024
SELECT program FROM operating_budget WHERE amount_type='Actual' AND fiscal_year=2024 GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 3
--? Which department has the smallest budget this year?
/*first*/ SELECT department FROM operating_budget WHERE amount_type='Budget' AND fiscal_year=2024 GROUP BY 1 ORDER BY sum(amount)
--? How much did we spend in 2024? >> by category
SELECT sum(amount) FROM operating_budget WHERE amount_type='Actual' AND fiscal_year=2024 GROUP BY expense_category
--? Police overtime spending in 2023 >> and what was budgeted?
SELECT sum(amount) FROM operating_budget WHERE amount_type='Budget' AND fiscal_year=2023 AND department='Police' AND expense_category='Overtime'
--? 2024 budget by department >> general fund only
SELECT sum(amount) FROM operating_budget WHERE amount_type='Budget' AND fiscal_year=2024 AND fund_name='General Fund' GROUP BY department
--? How much property tax did we collect in 2023?
--? Which vendor did we pay the most?
