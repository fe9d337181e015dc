-- today: 2025-09-02
-- weight: 3
CREATE TABLE branch_pnl AS SELECT (DATE '2024-01-01'+to_months(((i-1)//10)::INT))::DATE AS "Period Start", (['Perth','Sydney','Hobart','Darwin','Cairns','Geelong','Adelaide','Brisbane','Canberra','Newcastle'])[i%10+1] AS "Branch", if(i%10<6,'Company','Franchise') AS "Ownership", num(i,'12_pnl_monthlyn3',60000,140000)::INT AS "Total Trading Income", num(i,'12_pnl_monthlyn4',85,115)::INT*1000 AS "Budgeted Income", "Total Trading Income"*num(i,'12_pnl_monthlyn5',38,48)::INT//100 AS "Total Cost of Sales", "Total Trading Income"-"Total Cost of Sales" AS "Gross Profit", num(i,'12_pnl_monthlyn7',20000,32000)::INT AS "Wages and Salaries", 5000+i%10*400 AS "Rent", num(i,'12_pnl_monthlyn9',800,5000)::INT AS "Advertising", num(i,'12_pnl_monthlyn10',600,1900)::INT AS "Light, Power, Heating", "Wages and Salaries"+"Rent"+"Advertising"+"Light, Power, Heating" AS "Total Operating Expenses", "Gross Profit"-"Total Operating Expenses" AS "Net Profit" FROM range(1,201) t(i);
--? net profit last month
SELECT sum("Net Profit") FROM branch_pnl WHERE (year("Period Start")=2025 AND month("Period Start")=8)
--? revenue this year
SELECT sum("Total Trading Income") FROM branch_pnl WHERE year("Period Start")=2025
--? rent by branch in 2024
SELECT sum("Rent") FROM branch_pnl WHERE year("Period Start")=2024 GROUP BY "Branch"
--? Perth gross profit in July 2025
SELECT sum("Gross Profit") FROM branch_pnl WHERE (year("Period Start")=2025 AND month("Period Start")=7) AND "Branch"='Perth'
--? advertising this year
SELECT sum("Advertising") FROM branch_pnl WHERE year("Period Start")=2025
--? budgeted income for 2024
SELECT sum("Budgeted Income") FROM branch_pnl WHERE year("Period Start")=2024
--? franchise net profit
SELECT sum("Net Profit") FROM branch_pnl WHERE "Ownership"='Franchise'
--? How many branches are there?
SELECT count(DISTINCT "Branch") FROM branch_pnl
--? what did staff cost us last year
SELECT sum("Wages and Salaries") FROM branch_pnl WHERE year("Period Start")=2024
--? COGS last month
SELECT sum("Total Cost of Sales") FROM branch_pnl WHERE (year("Period Start")=2025 AND month("Period Start")=8)
--? what are our utility bills this year
SELECT sum("Light, Power, Heating") FROM branch_pnl WHERE year("Period Start")=2025
--? overheads for Sydney
SELECT sum("Total Operating Expenses") FROM branch_pnl WHERE "Branch"='Sydney'
--? gross margin this year
SELECT sum("Gross Profit")/sum("Total Trading Income") FROM branch_pnl WHERE year("Period Start")=2025
--? wages as a percent of sales
SELECT sum("Wages and Salaries")/sum("Total Trading Income") FROM branch_pnl
--? net margin by branch
SELECT sum("Net Profit")/sum("Total Trading Income") FROM branch_pnl GROUP BY "Branch"
--? net profit trend by month
SELECT sum("Net Profit") FROM branch_pnl GROUP BY date_trunc('month',"Period Start")
--? Hobart vs Darwin revenue
/*among*/ SELECT sum("Total Trading Income")  FILTER(WHERE "Branch"='Hobart'),sum("Total Trading Income")  FILTER(WHERE "Branch"='Darwin') FROM branch_pnl
/*among*/ SELECT sum("Total Trading Income")  FILTER(WHERE "Branch"='Hobart')-sum("Total Trading Income")  FILTER(WHERE "Branch"='Darwin') FROM branch_pnl
/*among*/ SELECT sum("Total Trading Income")  FILTER(WHERE "Branch"='Hobart')/sum("Total Trading Income")  FILTER(WHERE "Branch"='Darwin')-1 FROM branch_pnl
--? revenue growth from Q1 to Q2 this year
/*among*/ SELECT sum("Total Trading Income")  FILTER(WHERE (year("Period Start")=2025 AND quarter("Period Start")=2)),sum("Total Trading Income")  FILTER(WHERE (year("Period Start")=2025 AND quarter("Period Start")=1)) FROM branch_pnl
/*among*/ SELECT sum("Total Trading Income")  FILTER(WHERE (year("Period Start")=2025 AND quarter("Period Start")=2))-sum("Total Trading Income")  FILTER(WHERE (year("Period Start")=2025 AND quarter("Period Start")=1)) FROM branch_pnl
/*among*/ SELECT sum("Total Trading Income")  FILTER(WHERE (year("Period Start")=2025 AND quarter("Period Start")=2))/sum("Total Trading Income")  FILTER(WHERE (year("Period Start")=2025 AND quarter("Period Start")=1))-1 FROM branch_pnl
--? most profitable branch
/*first*/ SELECT "Branch" FROM branch_pnl GROUP BY "Branch" ORDER BY sum("Net Profit") DESC
--? bottom 3 branches by sales this year
SELECT "Branch" FROM branch_pnl WHERE year("Period Start")=2025 GROUP BY "Branch" ORDER BY sum("Total Trading Income") ASC LIMIT 3
--? net profit last month >> by branch
SELECT sum("Net Profit") FROM branch_pnl WHERE (year("Period Start")=2025 AND month("Period Start")=8) GROUP BY "Branch"
--? revenue this year >> just Cairns
SELECT sum("Total Trading Income") FROM branch_pnl WHERE year("Period Start")=2025 AND "Branch"='Cairns'
--? advertising this year >> and last year
SELECT sum("Advertising") FROM branch_pnl WHERE year("Period Start")=2024
--? how much cash do we have
--? insurance costs this year
