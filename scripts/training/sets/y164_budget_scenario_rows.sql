-- today: 2025-01-09
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE opex AS SELECT y "Year",strftime(make_date(y,m,1),'%b') "Month",'Q'||((m+2)//3) "Quarter",'CC'||(100+d*10) "Cost Center",['Sales','Marketing','Engineering','Finance','Operations','Legal'][d] "Department",['Dana Reyes','Omar Haddad','Li Wen','Grace Obi','Tom Keller','Eva Novak'][d] "Owner",['Salaries','Contractors','Travel','Software','Training','Office Supplies'][a] "Account",s "Scenario",round([60000,14000,6000,8000,2500,900][a]*(0.5+rnd(d*10+a,'b'))*(1+(y-2023)*0.07)*CASE s WHEN 'Budget' THEN 1 WHEN 'Forecast' THEN 0.96+0.1*rnd(y*10000+m*100+d*10+a,'f') ELSE [1.06,1.12,0.95,0.93,1.02,0.9][d]*(0.85+0.3*rnd(y*10000+m*100+d*10+a,'x')) END) "Amount" FROM range(2023,2025) t(y),range(1,13) u(m),range(1,7) v(d),range(1,7) w(a),(VALUES ('Actual'),('Budget'),('Forecast')) z(s) ORDER BY y,m,d,a,s;
--? How much did we spend in 2024?
SELECT sum(Amount) FROM opex WHERE Scenario='Actual' AND Year=2024
--? Marketing budget for 2024
SELECT sum(Amount) FROM opex WHERE Scenario='Budget' AND Year=2024 AND Department='Marketing'
--? spend by department last year
SELECT sum(Amount) FROM opex WHERE Scenario='Actual' AND Year=2024 GROUP BY Department
--? travel costs last month
SELECT sum(Amount) FROM opex WHERE Scenario='Actual' AND Year=2024 AND Month='Dec' AND Account='Travel'
--? What was the forecast for Q4 2024?
SELECT sum(Amount) FROM opex WHERE Scenario='Forecast' AND Year=2024 AND Quarter='Q4'
--? Engineering software spend in 2023
SELECT sum(Amount) FROM opex WHERE Scenario='Actual' AND Year=2023 AND Department='Engineering' AND Account='Software'
--? 2024 budget by account
SELECT sum(Amount) FROM opex WHERE Scenario='Budget' AND Year=2024 GROUP BY Account
--? Which teams overspent in 2024?
SELECT Department FROM opex WHERE Year=2024 GROUP BY 1 HAVING sum(Amount) FILTER(Scenario='Actual')>sum(Amount) FILTER(Scenario='Budget')
--? what was the wage bill in 2024?
SELECT sum(Amount) FROM opex WHERE Scenario='Actual' AND Year=2024 AND Account='Salaries'
--? How far off plan were we in 2024?
/*among*/ SELECT sum(Amount) FILTER(Scenario='Actual')-sum(Amount) FILTER(Scenario='Budget') FROM opex WHERE Year=2024
/*among*/ SELECT sum(Amount) FILTER(Scenario='Budget')-sum(Amount) FILTER(Scenario='Actual') FROM opex WHERE Year=2024
/*among*/ SELECT sum(Amount) FILTER(Scenario='Actual')/sum(Amount) FILTER(Scenario='Budget')-1 FROM opex WHERE Year=2024
--? what did freelancers cost us in 2023
SELECT sum(Amount) FROM opex WHERE Scenario='Actual' AND Year=2023 AND Account='Contractors'
--? Who's in charge of Operations?
SELECT DISTINCT Owner FROM opex WHERE Department='Operations'
--? What percent of its 2024 budget did Legal use?
/*among*/ SELECT sum(Amount) FILTER(Scenario='Actual')/sum(Amount) FILTER(Scenario='Budget') FROM opex WHERE Year=2024 AND Department='Legal'
--? salaries as a share of 2024 spend
/*among*/ SELECT sum(Amount) FILTER(Account='Salaries')/sum(Amount) FROM opex WHERE Year=2024 AND Scenario='Actual'
--? What share of the 2024 budget went to Sales?
/*among*/ SELECT sum(Amount) FILTER(Department='Sales')/sum(Amount) FROM opex WHERE Year=2024 AND Scenario='Budget'
--? Budget vs actual for travel in 2024
/*among*/ SELECT sum(Amount) FROM opex WHERE Year=2024 AND Account='Travel' AND Scenario<>'Forecast' GROUP BY Scenario
--? monthly spend 2024
SELECT sum(Amount) FROM opex WHERE Year=2024 AND Scenario='Actual' GROUP BY Month
--? Did our costs go up from 2023 to 2024?
/*among*/ SELECT sum(Amount) FROM opex WHERE Scenario='Actual' GROUP BY Year
/*among*/ SELECT sum(if(Year=2024,Amount,-Amount)) FROM opex WHERE Scenario='Actual'
/*among*/ SELECT sum(Amount) FILTER(Year=2024)/sum(Amount) FILTER(Year=2023)-1 FROM opex WHERE Scenario='Actual'
--? Which department was most over budget in 2024?
/*first*/ SELECT Department FROM opex WHERE Year=2024 GROUP BY 1 ORDER BY sum(Amount) FILTER(Scenario='Actual')-sum(Amount) FILTER(Scenario='Budget') DESC
/*first*/ SELECT Department FROM opex WHERE Year=2024 GROUP BY 1 ORDER BY sum(Amount) FILTER(Scenario='Actual')/sum(Amount) FILTER(Scenario='Budget') DESC
--? our 3 biggest costs in 2024
SELECT Account,sum(Amount) s FROM opex WHERE Year=2024 AND Scenario='Actual' GROUP BY 1 ORDER BY s DESC LIMIT 3
--? How much did we spend in 2024? >> and what was the budget?
/*among*/ SELECT sum(Amount) FROM opex WHERE Scenario='Budget' AND Year=2024
--? Marketing budget for 2024 >> by quarter
SELECT sum(Amount) FROM opex WHERE Scenario='Budget' AND Year=2024 AND Department='Marketing' GROUP BY Quarter
--? travel costs last month >> just Sales
SELECT sum(Amount) FROM opex WHERE Scenario='Actual' AND Year=2024 AND Month='Dec' AND Account='Travel' AND Department='Sales'
--? What was our profit in 2024?
--? Which software vendor costs us most?
