-- today: 2025-10-06
CREATE TABLE opex AS SELECT 2024+m//12 "Year", ['Jan','Feb','Mar','Apr','May','Jun','Jul','Aug','Sep','Oct','Nov','Dec'][m%12+1] "Month", 'Q'||((m%12)//3+1) "Quarter", 'CC'||(110+d*10) "Cost Center", ['Sales','Marketing','IT','Operations','HR','Legal'][d+1] "Department", ['K. Adams','L. Brandt','M. Cole','N. Desai','O. Egan','P. Frost'][d+1] "Owner", 6000+a*100 "GL Code", ['Salaries','Travel','Software','Rent','Consulting','Utilities','Training'][a+1] "Expense Line", if(a IN (0,2,3),'Fixed','Variable') "Cost Type", round([900,70,110,160,90,25,30][a+1]*(0.5+rnd(d*10+a,'b'))*(1+0.05*(m//12)))*100 "Budget", round("Budget"*(0.96+rnd(m*100+d*10+a,'f')*0.1)) "Forecast", round("Budget"*(0.85+rnd(m*100+d*10+a,'a')*0.25+[0.04,0.09,0.05,0,-0.03,0.01][d+1]),2) "Actual", round("Actual"-"Budget",2) "Variance" FROM range(21) x(m), range(6) y(d), range(7) z(a) ORDER BY m,d,a;
--? How much have we spent this year?
SELECT sum(Actual) FROM opex WHERE Year=2025
--? 2025 budget by department
SELECT sum(Budget) FROM opex WHERE Year=2025 GROUP BY Department
--? Travel spend last month
SELECT sum(Actual) FROM opex WHERE Year=2025 AND Month='Sep' AND "Expense Line"='Travel'
--? marketing variance in 2024
SELECT sum(Variance) FROM opex WHERE Year=2024 AND Department='Marketing'
--? What was the forecast for Q2 2025?
SELECT sum(Forecast) FROM opex WHERE Year=2025 AND Quarter='Q2'
--? IT actuals by expense line
SELECT sum(Actual) FROM opex WHERE Department='IT' GROUP BY "Expense Line"
--? Total fixed costs last year
SELECT sum(Actual) FROM opex WHERE Year=2024 AND "Cost Type"='Fixed'
--? What did payroll come to in 2024?
SELECT sum(Actual) FROM opex WHERE Year=2024 AND "Expense Line"='Salaries'
--? which team overspends the most
/*first*/ SELECT Department FROM opex GROUP BY 1 ORDER BY sum(Variance) DESC
--? What's our average monthly burn?
SELECT sum(Actual)/21 FROM opex
SELECT sum(Actual)/9 FROM opex WHERE Year=2025
--? how much went on outside advisers this year
SELECT sum(Actual) FROM opex WHERE Year=2025 AND "Expense Line"='Consulting'
--? Who's in charge of Legal?
SELECT DISTINCT Owner FROM opex WHERE Department='Legal'
--? What percent of budget have we used this year?
/*among*/ SELECT sum(Actual)/sum(Budget) FROM opex WHERE Year=2025
--? salaries as a share of total spend
/*among*/ SELECT sum(Actual) FILTER("Expense Line"='Salaries')/sum(Actual) FROM opex
--? Variance as a percent of budget by department
SELECT sum(Variance)/sum(Budget) FROM opex GROUP BY Department
--? monthly spend in 2025
SELECT sum(Actual) FROM opex WHERE Year=2025 GROUP BY Month
--? Budget vs actual for HR this year
/*among*/ SELECT sum(Budget),sum(Actual) FROM opex WHERE Year=2025 AND Department='HR'
--? Did software spend go up from Q1 2024 to Q1 2025?
/*among*/ SELECT sum(Actual) FROM opex WHERE Quarter='Q1' AND "Expense Line"='Software' GROUP BY Year
--? Our 3 biggest expense lines
SELECT "Expense Line" FROM opex GROUP BY 1 ORDER BY sum(Actual) DESC LIMIT 3
--? Which department spends the most on training?
/*first*/ SELECT Department FROM opex WHERE "Expense Line"='Training' GROUP BY 1 ORDER BY sum(Actual) DESC
--? How much have we spent this year? >> and the budget?
SELECT sum(Budget) FROM opex WHERE Year=2025
--? Travel spend last month >> by department
SELECT sum(Actual) FROM opex WHERE Year=2025 AND Month='Sep' AND "Expense Line"='Travel' GROUP BY Department
--? marketing variance in 2024 >> what about operations
SELECT sum(Variance) FROM opex WHERE Year=2024 AND Department='Operations'
--? What was our revenue in Q2?
--? spend by vendor
