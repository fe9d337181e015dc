-- today: 2025-01-14
-- weight: 3
CREATE TABLE profit_and_loss AS SELECT *, "Jan"+"Feb"+"Mar"+"Apr"+"May"+"Jun"+"Jul"+"Aug"+"Sep"+"Oct"+"Nov"+"Dec" AS "Year Total" FROM (SELECT y AS "Year", s AS "Branch", t AS "Type", l AS "Line Item", round(b*num(s,'z',70,150)/100*(1+0.07*(y-2023))*(0.85+rnd(s||l||y,'Jan')*0.3))::INT AS "Jan", round(b*num(s,'z',70,150)/100*(1+0.07*(y-2023))*(0.85+rnd(s||l||y,'Feb')*0.3))::INT AS "Feb", round(b*num(s,'z',70,150)/100*(1+0.07*(y-2023))*(0.85+rnd(s||l||y,'Mar')*0.3))::INT AS "Mar", round(b*num(s,'z',70,150)/100*(1+0.07*(y-2023))*(0.85+rnd(s||l||y,'Apr')*0.3))::INT AS "Apr", round(b*num(s,'z',70,150)/100*(1+0.07*(y-2023))*(0.85+rnd(s||l||y,'May')*0.3))::INT AS "May", round(b*num(s,'z',70,150)/100*(1+0.07*(y-2023))*(0.85+rnd(s||l||y,'Jun')*0.3))::INT AS "Jun", round(b*num(s,'z',70,150)/100*(1+0.07*(y-2023))*(0.85+rnd(s||l||y,'Jul')*0.3))::INT AS "Jul", round(b*num(s,'z',70,150)/100*(1+0.07*(y-2023))*(0.85+rnd(s||l||y,'Aug')*0.3))::INT AS "Aug", round(b*num(s,'z',70,150)/100*(1+0.07*(y-2023))*(0.85+rnd(s||l||y,'Sep')*0.3))::INT AS "Sep", round(b*num(s,'z',70,150)/100*(1+0.07*(y-2023))*(0.85+rnd(s||l||y,'Oct')*0.3))::INT AS "Oct", round(b*num(s,'z',70,150)/100*(1+0.07*(y-2023))*(0.85+rnd(s||l||y,'Nov')*0.3))::INT AS "Nov", round(b*num(s,'z',70,150)/100*(1+0.07*(y-2023))*(0.85+rnd(s||l||y,'Dec')*0.3))::INT AS "Dec" FROM range(2022,2025) r(y),unnest(['Ashford','Brighton','Canterbury','Dover','Epsom','Guildford']) a(s),(VALUES ('Income','Plant Sales',52000),('Income','Furniture Sales',24000),('Income','Cafe Sales',17000),('Income','Delivery Fees',2500),('Expense','Stock Purchases',36000),('Expense','Salaries',26000),('Expense','Rent',9000),('Expense','Utilities',3800),('Expense','Marketing',2600),('Expense','Insurance',1100),('Expense','Repairs',1500),('Expense','Card Fees',900)) b(t,l,b)) ORDER BY 1,2,3 DESC;
--? Total income in 2024
SELECT sum("Year Total") FROM profit_and_loss WHERE Type='Income' AND Year=2024
--? expenses by branch last year
SELECT sum("Year Total") FROM profit_and_loss WHERE Type='Expense' AND Year=2024 GROUP BY Branch
--? Cafe sales last month
SELECT sum("Dec") FROM profit_and_loss WHERE "Line Item"='Cafe Sales' AND Year=2024
--? What was Dover's rent in 2023?
SELECT sum("Year Total") FROM profit_and_loss WHERE "Line Item"='Rent' AND Year=2023 AND Branch='Dover'
--? Brighton income in May
SELECT sum(May) FROM profit_and_loss WHERE Type='Income' AND Year=2024 AND Branch='Brighton'
--? breakdown of 2024 expenses by line
SELECT sum("Year Total") FROM profit_and_loss WHERE Type='Expense' AND Year=2024 GROUP BY "Line Item"
--? plant sales in Q2 2024
SELECT sum(Apr+May+Jun) FROM profit_and_loss WHERE "Line Item"='Plant Sales' AND Year=2024
--? What was the bottom line for 2024?
SELECT sum(CASE WHEN Type='Income' THEN "Year Total" ELSE -"Year Total" END) FROM profit_and_loss WHERE Year=2024
--? what did we pay our people in November?
SELECT sum(Nov) FROM profit_and_loss WHERE "Line Item"='Salaries' AND Year=2024
--? How much went on gas, water and electric last year?
SELECT sum("Year Total") FROM profit_and_loss WHERE "Line Item"='Utilities' AND Year=2024
--? Epsom's turnover in 2023
SELECT sum("Year Total") FROM profit_and_loss WHERE Type='Income' AND Year=2023 AND Branch='Epsom'
SELECT sum("Year Total") FROM profit_and_loss WHERE "Line Item" LIKE '%Sales' AND Year=2023 AND Branch='Epsom'
--? which shop was dearest to run last year?
/*first*/ SELECT Branch FROM profit_and_loss WHERE Type='Expense' AND Year=2024 GROUP BY 1 ORDER BY sum("Year Total") DESC
--? Salaries as a percentage of income in 2024
/*among*/ SELECT sum("Year Total") FILTER("Line Item"='Salaries')/sum("Year Total") FILTER(Type='Income') FROM profit_and_loss WHERE Year=2024
--? What share of 2024 income came from the cafe?
/*among*/ SELECT sum("Year Total") FILTER("Line Item"='Cafe Sales')/sum("Year Total") FROM profit_and_loss WHERE Year=2024 AND Type='Income'
--? Ashford's share of marketing spend
/*among*/ SELECT sum("Year Total") FILTER(Branch='Ashford')/sum("Year Total") FROM profit_and_loss WHERE "Line Item"='Marketing'
/*among*/ SELECT sum("Year Total") FILTER(Branch='Ashford')/sum("Year Total") FROM profit_and_loss WHERE "Line Item"='Marketing' AND Year=2024
--? income by year
SELECT sum("Year Total") FROM profit_and_loss WHERE Type='Income' GROUP BY Year
--? How much did furniture sales grow from 2023 to 2024?
/*among*/ SELECT sum("Year Total") FILTER(Year=2024)-sum("Year Total") FILTER(Year=2023) FROM profit_and_loss WHERE "Line Item"='Furniture Sales'
/*among*/ SELECT sum("Year Total") FILTER(Year=2024)/sum("Year Total") FILTER(Year=2023)-1 FROM profit_and_loss WHERE "Line Item"='Furniture Sales'
--? Were expenses higher in December than November?
/*among*/ SELECT sum("Dec"),sum(Nov) FROM profit_and_loss WHERE Type='Expense' AND Year=2024
/*among*/ SELECT sum("Dec")-sum(Nov) FROM profit_and_loss WHERE Type='Expense' AND Year=2024
--? Our 3 biggest expenses in 2024
SELECT "Line Item",sum("Year Total") FROM profit_and_loss WHERE Type='Expense' AND Year=2024 GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which branch had the lowest plant sales in 2024?
/*first*/ SELECT Branch FROM profit_and_loss WHERE "Line Item"='Plant Sales' AND Year=2024 ORDER BY "Year Total"
--? Total income in 2024 >> by branch
SELECT sum("Year Total") FROM profit_and_loss WHERE Type='Income' AND Year=2024 GROUP BY Branch
--? Brighton income in May >> and June?
SELECT sum(Jun) FROM profit_and_loss WHERE Type='Income' AND Year=2024 AND Branch='Brighton'
--? What was Dover's rent in 2023? >> what about insurance
SELECT sum("Year Total") FROM profit_and_loss WHERE "Line Item"='Insurance' AND Year=2023 AND Branch='Dover'
--? How did we do against budget in 2024?
--? number of customers at Guildford last year
