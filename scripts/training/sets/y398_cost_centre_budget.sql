-- today: 2025-11-06
-- weight: 3
-- offers: false
CREATE TABLE "Opex Plan vs Actual" AS SELECT y AS "Fiscal Year", m AS "Period", 'CC'||(410+d*10) AS "Cost Centre", ['Sales','Marketing','Engineering','Finance','People','Support'][d] AS "Department", ['Gail Porter','Omar Reyes','Ines Vidal','Tom Achebe','Ruth Lind','Dev Shah'][d] AS "Budget Holder", 6000+a*100 AS "GL Code", ['Salaries','Contractors','Travel','Software','Training','Recruitment','Rent'][a] AS "GL Account", CASE WHEN a IN(1,7) THEN 'Fixed' ELSE 'Variable' END AS "Cost Type", round([90000,16000,6000,9000,2000,3500,11000][a]*(.5+rnd(d*10+a,'b'))*(1+(y-2024)*.07),-1) AS "Budget (£)", round("Budget (£)"*(.94+rnd(concat(y,m,d,a),'f')*.14),-1) AS "Forecast (£)", round("Budget (£)"*(.8+rnd(d,'k')*.14+rnd(concat(y,m,d,a),'a')*.28),2) AS "Actual (£)", round("Actual (£)"-"Budget (£)",2) AS "Variance (£)", CASE WHEN "Actual (£)">"Budget (£)"*1.15 THEN pick(concat(y,m,d,a),'n',['Timing, reverses next month','Unplanned, approved by CFO','Price rise']) END AS "Commentary" FROM range(2024,2026) p(y),range(1,13) q(m),range(1,7) r(d),range(1,8) s(a) WHERE y=2024 OR m<=10;
--? What have we spent so far this year?
SELECT sum("Actual (£)") FROM "Opex Plan vs Actual" WHERE "Fiscal Year"=2025
--? What have we spent so far this year? >> split by department
SELECT sum("Actual (£)") FROM "Opex Plan vs Actual" WHERE "Fiscal Year"=2025 GROUP BY "Department"
--? Marketing budget for 2024
SELECT sum("Budget (£)") FROM "Opex Plan vs Actual" WHERE "Department"='Marketing' AND "Fiscal Year"=2024
--? Marketing budget for 2024 >> and what did they actually spend?
SELECT sum("Actual (£)") FROM "Opex Plan vs Actual" WHERE "Department"='Marketing' AND "Fiscal Year"=2024
--? travel spend last month
SELECT sum("Actual (£)") FROM "Opex Plan vs Actual" WHERE "GL Account"='Travel' AND "Fiscal Year"=2025 AND "Period"=10
--? Variance by department this year
SELECT sum("Variance (£)") FROM "Opex Plan vs Actual" WHERE "Fiscal Year"=2025 GROUP BY "Department"
--? What was the forecast for September?
SELECT sum("Forecast (£)") FROM "Opex Plan vs Actual" WHERE "Fiscal Year"=2025 AND "Period"=9
--? Engineering contractors cost in 2025
SELECT sum("Actual (£)") FROM "Opex Plan vs Actual" WHERE "Fiscal Year"=2025 AND "Department"='Engineering' AND "GL Account"='Contractors'
--? 2024 actuals by account
SELECT sum("Actual (£)") FROM "Opex Plan vs Actual" WHERE "Fiscal Year"=2024 GROUP BY "GL Account"
--? Who holds the Support budget?
SELECT DISTINCT "Budget Holder" FROM "Opex Plan vs Actual" WHERE "Department"='Support'
--? total fixed costs last year
SELECT sum("Actual (£)") FROM "Opex Plan vs Actual" WHERE "Cost Type"='Fixed' AND "Fiscal Year"=2024
--? Software spend in Q2 2025
SELECT sum("Actual (£)") FROM "Opex Plan vs Actual" WHERE "GL Account"='Software' AND "Fiscal Year"=2025 AND "Period" BETWEEN 4 AND 6
--? How much has Omar spent this year?
SELECT sum("Actual (£)") FROM "Opex Plan vs Actual" WHERE "Fiscal Year"=2025 AND "Budget Holder"='Omar Reyes'
--? What was our wage bill last year?
SELECT sum("Actual (£)") FROM "Opex Plan vs Actual" WHERE "GL Account"='Salaries' AND "Fiscal Year"=2024
--? Which teams are overspending this year?
SELECT "Department" FROM "Opex Plan vs Actual" WHERE "Fiscal Year"=2025 GROUP BY "Department" HAVING sum("Variance (£)")>0
--? Actual as a percent of budget this year
/*among*/ SELECT sum("Actual (£)")/sum("Budget (£)") FROM "Opex Plan vs Actual" WHERE "Fiscal Year"=2025
--? What share of our spend is salaries?
/*among*/ SELECT sum("Actual (£)") FILTER (WHERE "GL Account"='Salaries')/sum("Actual (£)") FROM "Opex Plan vs Actual"
--? Each department's share of 2024 spend
SELECT sum("Actual (£)")/sum(sum("Actual (£)")) OVER () FROM "Opex Plan vs Actual" WHERE "Fiscal Year"=2024 GROUP BY "Department"
--? how much of this year's spend is variable, in percent
/*among*/ SELECT sum("Actual (£)") FILTER (WHERE "Cost Type"='Variable')/sum("Actual (£)") FROM "Opex Plan vs Actual" WHERE "Fiscal Year"=2025
--? Monthly spend in 2025
SELECT sum("Actual (£)") FROM "Opex Plan vs Actual" WHERE "Fiscal Year"=2025 GROUP BY "Period"
--? Budget vs actual last month
/*among*/ SELECT sum("Budget (£)"),sum("Actual (£)") FROM "Opex Plan vs Actual" WHERE "Fiscal Year"=2025 AND "Period"=10
/*among*/ SELECT sum("Variance (£)") FROM "Opex Plan vs Actual" WHERE "Fiscal Year"=2025 AND "Period"=10
--? October spend compared with October last year
/*among*/ SELECT (SELECT sum("Actual (£)") FROM "Opex Plan vs Actual" WHERE "Period"=10 AND "Fiscal Year"=2025), (SELECT sum("Actual (£)") FROM "Opex Plan vs Actual" WHERE "Period"=10 AND "Fiscal Year"=2024)
/*among*/ SELECT (SELECT sum("Actual (£)") FROM "Opex Plan vs Actual" WHERE "Period"=10 AND "Fiscal Year"=2025)-(SELECT sum("Actual (£)") FROM "Opex Plan vs Actual" WHERE "Period"=10 AND "Fiscal Year"=2024)
/*among*/ SELECT (SELECT sum("Actual (£)") FROM "Opex Plan vs Actual" WHERE "Period"=10 AND "Fiscal Year"=2025)/(SELECT sum("Actual (£)") FROM "Opex Plan vs Actual" WHERE "Period"=10 AND "Fiscal Year"=2024)-1
--? Does Sales spend more on travel than Marketing?
/*among*/ SELECT (SELECT sum("Actual (£)") FROM "Opex Plan vs Actual" WHERE "GL Account"='Travel' AND "Department"='Sales'), (SELECT sum("Actual (£)") FROM "Opex Plan vs Actual" WHERE "GL Account"='Travel' AND "Department"='Marketing')
/*among*/ SELECT (SELECT sum("Actual (£)") FROM "Opex Plan vs Actual" WHERE "GL Account"='Travel' AND "Department"='Sales')-(SELECT sum("Actual (£)") FROM "Opex Plan vs Actual" WHERE "GL Account"='Travel' AND "Department"='Marketing')
--? Which department is furthest over budget this year?
/*first*/ SELECT "Department" FROM "Opex Plan vs Actual" WHERE "Fiscal Year"=2025 GROUP BY "Department" ORDER BY sum("Variance (£)") DESC NULLS LAST
/*first*/ SELECT "Department" FROM "Opex Plan vs Actual" WHERE "Fiscal Year"=2025 GROUP BY "Department" ORDER BY sum("Actual (£)")/sum("Budget (£)") DESC NULLS LAST
--? Which department is furthest over budget this year? >> what about 2024
/*first*/ SELECT "Department" FROM "Opex Plan vs Actual" WHERE "Fiscal Year"=2024 GROUP BY "Department" ORDER BY sum("Variance (£)") DESC NULLS LAST
/*first*/ SELECT "Department" FROM "Opex Plan vs Actual" WHERE "Fiscal Year"=2024 GROUP BY "Department" ORDER BY sum("Actual (£)")/sum("Budget (£)") DESC NULLS LAST
--? top 3 accounts by spend
SELECT "GL Account" FROM "Opex Plan vs Actual" GROUP BY "GL Account" ORDER BY sum("Actual (£)") DESC NULLS LAST LIMIT 3
--? Which department spends least on training?
/*first*/ SELECT "Department" FROM "Opex Plan vs Actual" WHERE "GL Account"='Training' GROUP BY "Department" ORDER BY sum("Actual (£)") ASC NULLS LAST
--? Which budget holder has the biggest budget in 2025?
/*first*/ SELECT "Budget Holder" FROM "Opex Plan vs Actual" WHERE "Fiscal Year"=2025 GROUP BY "Budget Holder" ORDER BY sum("Budget (£)") DESC NULLS LAST
--? Cost per employee by department
--? What's the 2026 budget?
