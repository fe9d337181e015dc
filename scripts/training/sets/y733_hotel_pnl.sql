-- today: 2025-07-08
-- weight: 3
CREATE TABLE hotel_pnl AS SELECT ['The Regent','Harbour Inn','Parkside Suites','Alpine Lodge'][h+1] "Property", ['London','Bristol','London','Inverness'][h+1] "City", year(d) "Fiscal Year", d "Period Start", ['Actual','Budget'][s+1] "Scenario", CASE WHEN a<4 THEN 'Revenue' ELSE 'Expense' END "Account Type", [4000,4100,4200,4300,5000,5100,6000,6100,6200,6300,6400][a+1] "GL Code", ['Rooms','Food & Beverage','Spa','Parking','Payroll & Related','Cost of Goods Sold','Utilities','Sales & Marketing','Repairs & Maintenance','OTA Commissions','Laundry & Linen'][a+1] "Line Item", 'GBP' "Currency", round([310000,105000,24000,9000,150000,36000,21000,17000,14000,28000,8000][a+1]*[1.8,0.7,1.1,0.5][h+1]*(1+m*0.005)*(1+CASE WHEN a<4 THEN 0.2 ELSE 0.07 END*sin((month(d)-4)*pi()/6))*CASE WHEN s=0 THEN 0.86+rnd(i,'v')*0.28 ELSE 1 END,CASE WHEN s=0 THEN 2 ELSE -2 END) "Value" FROM (SELECT i, i%11 a, i//11%2 s, i//22%4 h, i//88 m, (DATE '2023-01-01'+to_months(m::INT))::DATE d FROM range(2640) t(i));
--? Total revenue last month
SELECT sum("Value") FROM hotel_pnl WHERE Scenario='Actual' AND "Account Type"='Revenue' AND "Period Start"='2025-06-01'
--? actual expenses by hotel in 2024
SELECT sum("Value") FROM hotel_pnl WHERE Scenario='Actual' AND "Account Type"='Expense' AND "Fiscal Year"=2024 GROUP BY Property
--? Spa revenue this year
SELECT sum("Value") FROM hotel_pnl WHERE Scenario='Actual' AND "Line Item"='Spa' AND "Fiscal Year"=2025
--? What's the marketing budget for 2024?
SELECT sum("Value") FROM hotel_pnl WHERE Scenario='Budget' AND "Line Item"='Sales & Marketing' AND "Fiscal Year"=2024
--? room revenue at The Regent in March 2025
SELECT sum("Value") FROM hotel_pnl WHERE Scenario='Actual' AND "Line Item"='Rooms' AND Property='The Regent' AND "Period Start"='2025-03-01'
--? breakdown of our costs this year
SELECT sum("Value") FROM hotel_pnl WHERE Scenario='Actual' AND "Account Type"='Expense' AND "Fiscal Year"=2025 GROUP BY "Line Item"
--? How many hotels do we have in London?
SELECT count(DISTINCT Property) FROM hotel_pnl WHERE City='London'
--? actual repairs spend at Alpine Lodge in 2023
SELECT sum("Value") FROM hotel_pnl WHERE Scenario='Actual' AND "Line Item"='Repairs & Maintenance' AND Property='Alpine Lodge' AND "Fiscal Year"=2023
--? What did staff cost us last year?
SELECT sum("Value") FROM hotel_pnl WHERE Scenario='Actual' AND "Line Item"='Payroll & Related' AND "Fiscal Year"=2024
--? what was our bottom line in 2024?
SELECT sum(CASE WHEN "Account Type"='Revenue' THEN "Value" ELSE -"Value" END) FROM hotel_pnl WHERE Scenario='Actual' AND "Fiscal Year"=2024
--? how much went to the booking sites this year?
SELECT sum("Value") FROM hotel_pnl WHERE Scenario='Actual' AND "Line Item"='OTA Commissions' AND "Fiscal Year"=2025
--? gas, water and electric bill for June
SELECT sum("Value") FROM hotel_pnl WHERE Scenario='Actual' AND "Line Item"='Utilities' AND "Period Start"='2025-06-01'
--? Payroll as a percent of revenue in 2024
/*among*/ SELECT sum("Value") FILTER (WHERE "Line Item"='Payroll & Related')/sum("Value") FILTER (WHERE "Account Type"='Revenue') FROM hotel_pnl WHERE Scenario='Actual' AND "Fiscal Year"=2024
--? What share of actual revenue comes from rooms?
/*among*/ SELECT sum("Value") FILTER (WHERE "Line Item"='Rooms')/sum("Value") FROM hotel_pnl WHERE Scenario='Actual' AND "Account Type"='Revenue'
--? profit margin by hotel this year
SELECT sum(CASE WHEN "Account Type"='Revenue' THEN "Value" ELSE -"Value" END)/sum("Value") FILTER (WHERE "Account Type"='Revenue') FROM hotel_pnl WHERE Scenario='Actual' AND "Fiscal Year"=2025 GROUP BY Property
--? revenue actual vs budget this year
/*among*/ SELECT (SELECT sum("Value") FROM hotel_pnl WHERE "Account Type"='Revenue' AND "Fiscal Year"=2025 AND Scenario='Actual'), (SELECT sum("Value") FROM hotel_pnl WHERE "Account Type"='Revenue' AND "Fiscal Year"=2025 AND Scenario='Budget')
/*among*/ SELECT (SELECT sum("Value") FROM hotel_pnl WHERE "Account Type"='Revenue' AND "Fiscal Year"=2025 AND Scenario='Actual')-(SELECT sum("Value") FROM hotel_pnl WHERE "Account Type"='Revenue' AND "Fiscal Year"=2025 AND Scenario='Budget')
/*among*/ SELECT (SELECT sum("Value") FROM hotel_pnl WHERE "Account Type"='Revenue' AND "Fiscal Year"=2025 AND Scenario='Actual')/(SELECT sum("Value") FROM hotel_pnl WHERE "Account Type"='Revenue' AND "Fiscal Year"=2025 AND Scenario='Budget')-1
--? Monthly F&B revenue in 2025
SELECT sum("Value") FROM hotel_pnl WHERE Scenario='Actual' AND "Line Item"='Food & Beverage' AND "Fiscal Year"=2025 GROUP BY "Period Start"
--? How much did revenue grow from 2023 to 2024?
/*among*/ SELECT (SELECT sum("Value") FROM hotel_pnl WHERE Scenario='Actual' AND "Account Type"='Revenue' AND "Fiscal Year"=2024), (SELECT sum("Value") FROM hotel_pnl WHERE Scenario='Actual' AND "Account Type"='Revenue' AND "Fiscal Year"=2023)
/*among*/ SELECT (SELECT sum("Value") FROM hotel_pnl WHERE Scenario='Actual' AND "Account Type"='Revenue' AND "Fiscal Year"=2024)-(SELECT sum("Value") FROM hotel_pnl WHERE Scenario='Actual' AND "Account Type"='Revenue' AND "Fiscal Year"=2023)
/*among*/ SELECT (SELECT sum("Value") FROM hotel_pnl WHERE Scenario='Actual' AND "Account Type"='Revenue' AND "Fiscal Year"=2024)/(SELECT sum("Value") FROM hotel_pnl WHERE Scenario='Actual' AND "Account Type"='Revenue' AND "Fiscal Year"=2023)-1
--? Which hotel had the lowest revenue in 2024?
/*first*/ SELECT Property FROM hotel_pnl WHERE Scenario='Actual' AND "Account Type"='Revenue' AND "Fiscal Year"=2024 GROUP BY Property ORDER BY sum("Value")
--? our 3 biggest expenses
SELECT "Line Item" FROM hotel_pnl WHERE Scenario='Actual' AND "Account Type"='Expense' GROUP BY "Line Item" ORDER BY sum("Value") DESC LIMIT 3
--? Total revenue last month >> by hotel
SELECT sum("Value") FROM hotel_pnl WHERE Scenario='Actual' AND "Account Type"='Revenue' AND "Period Start"='2025-06-01' GROUP BY Property
--? Spa revenue this year >> and parking?
SELECT sum("Value") FROM hotel_pnl WHERE Scenario='Actual' AND "Line Item"='Parking' AND "Fiscal Year"=2025
--? actual expenses by hotel in 2024 >> what was the budget?
SELECT sum("Value") FROM hotel_pnl WHERE Scenario='Budget' AND "Account Type"='Expense' AND "Fiscal Year"=2024 GROUP BY Property
SELECT sum("Value") FROM hotel_pnl WHERE Scenario='Budget' AND "Account Type"='Expense' AND "Fiscal Year"=2024
--? What's our RevPAR this year?
--? how many staff work at Harbour Inn
