-- today: 2025-01-08
-- weight: 3
-- offers: false
CREATE TABLE opex AS SELECT 2023+i//360 "Fiscal Year",i//30%12+1 "Period",'Q'||(i//30%12//3+1) Qtr,'CC'||(100+i%5) "Cost Ctr",['IT','Marketing','Operations','HR','Legal'][i%5+1] "Business Area",['Gail Ford','Hugo Lam','Ida Roy','Jon West','Kim Dale'][i%5+1] "Budget Holder",6100+i//5%6*10 "GL Acct",['Salaries','Travel','Software','Consulting','Rent','Utilities'][i//5%6+1] "Cost Element",CASE WHEN i//5%6 IN (0,4) THEN 'Fixed' ELSE 'Variable' END "Cost Type",[60,5,9,12,15,3][i//5%6+1]*num(i,'p',80,120)*(6+i%5) "Plan Amt",round("Plan Amt"*num(i,'f',92,110)/100) "Fcst Amt",round("Plan Amt"*num(i,'a',80,125)/100) "Actual Amt","Actual Amt"-"Plan Amt" "Var to Plan" FROM range(720) t(i);
--? total spend in 2024
SELECT sum("Actual Amt") FROM opex WHERE "Fiscal Year"=2024
--? 2024 budget by department
SELECT sum("Plan Amt") FROM opex WHERE "Fiscal Year"=2024 GROUP BY "Business Area"
--? What did we spend on travel last month?
SELECT sum("Actual Amt") FROM opex WHERE "Fiscal Year"=2024 AND "Period"=12 AND "Cost Element"='Travel'
--? Marketing forecast for Q3 2024
SELECT sum("Fcst Amt") FROM opex WHERE "Fiscal Year"=2024 AND Qtr='Q3' AND "Business Area"='Marketing'
--? actuals by cost element
SELECT sum("Actual Amt") FROM opex GROUP BY "Cost Element"
--? Who holds the Legal budget?
SELECT DISTINCT "Budget Holder" FROM opex WHERE "Business Area"='Legal'
--? software variance in 2023
SELECT sum("Var to Plan") FROM opex WHERE "Fiscal Year"=2023 AND "Cost Element"='Software'
--? How many cost centres are there?
SELECT count(DISTINCT "Cost Ctr") FROM opex
--? What was payroll last year?
SELECT sum("Actual Amt") FROM opex WHERE "Fiscal Year"=2024 AND "Cost Element"='Salaries'
--? how much have we paid the landlord?
SELECT sum("Actual Amt") FROM opex WHERE "Cost Element"='Rent'
--? Which team overspent the most?
/*first*/ SELECT "Business Area" FROM opex GROUP BY 1 ORDER BY sum("Var to Plan") DESC
--? what have outside advisers cost us?
SELECT sum("Actual Amt") FROM opex WHERE "Cost Element"='Consulting'
--? What percent of the 2024 budget did we use?
/*among*/ SELECT sum("Actual Amt")/sum("Plan Amt") FROM opex WHERE "Fiscal Year"=2024
--? share of spend that is fixed
/*among*/ SELECT sum("Actual Amt"*("Cost Type"='Fixed')::INT)/sum("Actual Amt") FROM opex
--? HR's share of actuals
/*among*/ SELECT sum("Actual Amt"*("Business Area"='HR')::INT)/sum("Actual Amt") FROM opex
--? quarterly spend in 2024
SELECT sum("Actual Amt") FROM opex WHERE "Fiscal Year"=2024 GROUP BY Qtr
--? budget vs actual for 2023
/*among*/ SELECT sum("Plan Amt"),sum("Actual Amt") FROM opex WHERE "Fiscal Year"=2023
--? Did utilities cost more in 2024 than 2023?
/*among*/ SELECT sum("Actual Amt") FROM opex WHERE "Cost Element"='Utilities' GROUP BY "Fiscal Year"
--? our 3 biggest expenses
SELECT "Cost Element" FROM opex GROUP BY 1 ORDER BY sum("Actual Amt") DESC LIMIT 3
--? Who has the smallest budget?
/*first*/ SELECT "Budget Holder" FROM opex GROUP BY 1 ORDER BY sum("Plan Amt")
/*first*/ SELECT "Business Area" FROM opex GROUP BY 1 ORDER BY sum("Plan Amt")
--? total spend in 2024 >> only IT
SELECT sum("Actual Amt") FROM opex WHERE "Fiscal Year"=2024 AND "Business Area"='IT'
--? 2024 budget by department >> and the forecast?
SELECT sum("Fcst Amt") FROM opex WHERE "Fiscal Year"=2024 GROUP BY "Business Area"
--? software variance in 2023 >> 2024?
SELECT sum("Var to Plan") FROM opex WHERE "Fiscal Year"=2024 AND "Cost Element"='Software'
--? spend by vendor
--? What was our profit in 2024?
