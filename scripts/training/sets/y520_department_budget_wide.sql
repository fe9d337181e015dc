-- today: 2024-09-16
-- weight: 3
CREATE TABLE operating_budget AS SELECT 'BL-'||(1000+i) AS "Line Ref", ['Police','Fire','Parks','Libraries','Public Works','Housing','Transit'][i%7+1] AS "Department", pick(i,'928s0',['General','Grants','Enterprise']) AS "Fund", pick(i,'928s1',['Salaries','Benefits','Contracts','Supplies','Overtime','Utilities']) AS "Expense Category", pick(i,'928s2',['Operations','Administration','Outreach','Maintenance','Training']) AS "Program", pick(i,'928s3',['N','Y']) AS "Mandated", num(i,'928s4',20000,600000) AS "2021 Actual", ("2021 Actual"*(.92+rnd(i,'928s5')*.25))::int AS "2022 Actual", round("2022 Actual"*1.05,-2)::int AS "2023 Budget", ("2023 Budget"*(.85+rnd(i,'928s6')*.27))::int AS "2023 Actual", round("2023 Actual"*(1+rnd(i,'928s7')*.1),-2)::int AS "2024 Budget", if("Expense Category"='Salaries',round("2023 Actual"/65000,1),null) AS "FTE" FROM range(420) t(i)  ORDER BY i;
--? Total budget for 2024
SELECT sum("2024 Budget") FROM operating_budget
--? Total budget for 2024 >> by department
SELECT sum("2024 Budget") FROM operating_budget GROUP BY "Department"
--? What did we spend in 2023?
SELECT sum("2023 Actual") FROM operating_budget
--? What did we spend in 2023? >> just Parks
SELECT sum("2023 Actual") FROM operating_budget WHERE "Department"='Parks'
--? Police overtime 2022
SELECT sum("2022 Actual") FROM operating_budget WHERE "Department"='Police' and "Expense Category"='Overtime'
--? FTE by department
SELECT sum("FTE") FROM operating_budget GROUP BY "Department"
--? this year's budget by fund
SELECT sum("2024 Budget") FROM operating_budget GROUP BY "Fund"
--? How many budget lines does Housing have?
SELECT count(*) FROM operating_budget WHERE "Department"='Housing'
--? Training spend last year
SELECT sum("2023 Actual") FROM operating_budget WHERE "Program"='Training'
--? 2021 spending by category
SELECT sum("2021 Actual") FROM operating_budget GROUP BY "Expense Category"
--? Mandated budget for 2024
SELECT sum("2024 Budget") FROM operating_budget WHERE "Mandated"='Y'
--? How many lines went over budget in 2023?
SELECT count(*) FROM operating_budget WHERE "2023 Actual">"2023 Budget"
--? Libraries budget 2023
SELECT sum("2023 Budget") FROM operating_budget WHERE "Department"='Libraries'
--? How many staff do we have?
SELECT sum("FTE") FROM operating_budget
--? What did gas, water and power cost us last year?
SELECT sum("2023 Actual") FROM operating_budget WHERE "Expense Category"='Utilities'
--? Police share of the 2024 budget
/*among*/ SELECT (SELECT sum("2024 Budget") FROM operating_budget WHERE ("Department"='Police'))/(SELECT sum("2024 Budget") FROM operating_budget)
--? What percent of the 2023 budget was spent?
/*among*/ SELECT sum("2023 Actual")/sum("2023 Budget") FROM operating_budget
--? salaries as a share of 2023 spend
/*among*/ SELECT (SELECT sum("2023 Actual") FROM operating_budget WHERE ("Expense Category"='Salaries'))/(SELECT sum("2023 Actual") FROM operating_budget)
--? What share of this year's budget comes from grants?
/*among*/ SELECT (SELECT sum("2024 Budget") FROM operating_budget WHERE ("Fund"='Grants'))/(SELECT sum("2024 Budget") FROM operating_budget)
--? Spending growth from 2022 to 2023
/*among*/ SELECT sum("2023 Actual")/sum("2022 Actual")-1 FROM operating_budget
/*among*/ SELECT sum("2023 Actual")-sum("2022 Actual") FROM operating_budget
/*among*/ SELECT sum("2023 Actual"),sum("2022 Actual") FROM operating_budget
--? Budget vs actual 2023
/*among*/ SELECT sum("2023 Actual")-sum("2023 Budget") FROM operating_budget
/*among*/ SELECT sum("2023 Budget")-sum("2023 Actual") FROM operating_budget
/*among*/ SELECT sum("2023 Actual"),sum("2023 Budget") FROM operating_budget
--? Is the Fire budget bigger than Transit in 2024?
/*among*/ SELECT (SELECT sum("2024 Budget") FROM operating_budget WHERE "Department"='Fire'), (SELECT sum("2024 Budget") FROM operating_budget WHERE "Department"='Transit')
/*among*/ SELECT (SELECT sum("2024 Budget") FROM operating_budget WHERE "Department"='Fire')-(SELECT sum("2024 Budget") FROM operating_budget WHERE "Department"='Transit')
--? actual spend by year
/*among*/ SELECT sum("2021 Actual"),sum("2022 Actual"),sum("2023 Actual") FROM operating_budget
--? Top 3 departments by 2024 budget
SELECT "Department" FROM operating_budget GROUP BY "Department" ORDER BY sum("2024 Budget") DESC NULLS LAST LIMIT 3
--? Top 3 departments by 2024 budget >> general fund only
SELECT "Department" FROM operating_budget WHERE "Fund"='General' GROUP BY "Department" ORDER BY sum("2024 Budget") DESC NULLS LAST LIMIT 3
--? Which department overspent most in 2023?
/*first*/ SELECT "Department" FROM operating_budget GROUP BY "Department" ORDER BY sum("2023 Actual"-"2023 Budget") DESC NULLS LAST
/*first*/ SELECT "Department" FROM operating_budget GROUP BY "Department" ORDER BY sum("2023 Actual")/sum("2023 Budget") DESC NULLS LAST
--? Smallest expense category in 2022
/*first*/ SELECT "Expense Category" FROM operating_budget GROUP BY "Expense Category" ORDER BY sum("2022 Actual") ASC NULLS LAST
--? Which program has the most FTE?
/*first*/ SELECT "Program" FROM operating_budget GROUP BY "Program" ORDER BY sum("FTE") DESC NULLS LAST
--? What did we spend in 2019?
--? biggest vendors by spend
