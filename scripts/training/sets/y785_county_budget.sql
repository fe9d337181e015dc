-- today: 2025-01-21
-- weight: 3
CREATE TABLE expenditure_status AS SELECT y "Fiscal Year", CASE WHEN d=3 THEN 'Road Fund' WHEN d=8 THEN 'Water Enterprise Fund' ELSE 'General Fund' END "Fund Title", 100+d*10 "Org Code", ['Sheriff','Fire & Rescue','Highways','Parks and Recreation','Libraries','Public Health','Information Services','Water Utility'][d] "Organization Title", ['Personnel Services','Personnel Services','Personnel Services','Personnel Services','Contractual Services','Contractual Services','Contractual Services','Contractual Services','Commodities','Commodities','Capital Outlay','Capital Outlay'][o] "Object Class", 5000+o*110 "Object Code", ['Regular Salaries','Overtime','Health Insurance','Retirement Contributions','Professional Services','Utilities','Travel & Training','Building Maintenance','Motor Fuel','Office Supplies','Vehicles','Computer Equipment'][o] "Object Title", round([2400,210,420,330,260,95,28,120,75,22,240,60][o]*1000*[2.6,2,1.4,.8,.5,1.1,.6,1.2][d]*(.7+rnd(d*100+o,'b')*.6)*(1.04**(y-2020))*(.96+rnd(k,'j')*.08),-2)::BIGINT "Adopted Budget", CASE WHEN rnd(k,'a')<.3 THEN round("Adopted Budget"*(rnd(k,'am')*.16-.05),-2)::BIGINT ELSE 0 END "Amendments", "Adopted Budget"+Amendments "Revised Budget", round("Revised Budget"*(.82+rnd(k,'x')*.22+(o=2)::INT*.25),2) "Actual Expenditures", CASE WHEN o>4 AND y=2024 THEN round("Revised Budget"*rnd(k,'e')*.05,2) ELSE 0 END "Encumbrances", round("Revised Budget"-"Actual Expenditures"-Encumbrances,2) "Available Balance" FROM (SELECT *,y*10000+d*100+o k FROM range(2020,2025) a(y), range(1,9) b(d), range(1,13) c(o)) ORDER BY 1,3,6;
--? How much did we spend in 2024?
SELECT sum("Actual Expenditures") FROM expenditure_status WHERE "Fiscal Year"=2024
--? 2024 budget by department
SELECT sum("Revised Budget") FROM expenditure_status WHERE "Fiscal Year"=2024 GROUP BY "Org Code"
SELECT sum("Adopted Budget") FROM expenditure_status WHERE "Fiscal Year"=2024 GROUP BY "Org Code"
--? Sheriff overtime spending last year
SELECT sum("Actual Expenditures") FROM expenditure_status WHERE "Fiscal Year"=2024 AND "Org Code"=110 AND "Object Title"='Overtime'
--? spending by fund FY2023
SELECT sum("Actual Expenditures") FROM expenditure_status WHERE "Fiscal Year"=2023 GROUP BY "Fund Title"
--? What was the adopted budget for Parks in 2022?
SELECT sum("Adopted Budget") FROM expenditure_status WHERE "Fiscal Year"=2022 AND "Org Code"=140
--? total encumbered in 2024
SELECT sum(Encumbrances) FROM expenditure_status WHERE "Fiscal Year"=2024
--? How much have we spent on fuel since 2022?
SELECT sum("Actual Expenditures") FROM expenditure_status WHERE "Fiscal Year">=2022 AND "Object Title"='Motor Fuel'
--? capital spending by department in 2024
SELECT sum("Actual Expenditures") FROM expenditure_status WHERE "Fiscal Year"=2024 AND "Object Class"='Capital Outlay' GROUP BY "Org Code"
--? How much money does the library have left for 2024?
SELECT sum("Available Balance") FROM expenditure_status WHERE "Fiscal Year"=2024 AND "Org Code"=150
SELECT sum("Revised Budget"-"Actual Expenditures") FROM expenditure_status WHERE "Fiscal Year"=2024 AND "Org Code"=150
--? what did pensions cost us in 2023
SELECT sum("Actual Expenditures") FROM expenditure_status WHERE "Fiscal Year"=2023 AND "Object Title" LIKE 'Retire%'
--? What did we pay consultants last year?
SELECT sum("Actual Expenditures") FROM expenditure_status WHERE "Fiscal Year"=2024 AND "Object Title"='Professional Services'
--? Where does most of our money go?
/*first*/ SELECT "Organization Title" FROM expenditure_status GROUP BY 1 ORDER BY sum("Actual Expenditures") DESC
/*first*/ SELECT "Object Title" FROM expenditure_status GROUP BY 1 ORDER BY sum("Actual Expenditures") DESC
/*first*/ SELECT "Object Class" FROM expenditure_status GROUP BY 1 ORDER BY sum("Actual Expenditures") DESC
--? What percent of the 2024 budget did we use?
/*among*/ SELECT sum("Actual Expenditures")/sum("Revised Budget") FROM expenditure_status WHERE "Fiscal Year"=2024
/*among*/ SELECT sum("Actual Expenditures")/sum("Adopted Budget") FROM expenditure_status WHERE "Fiscal Year"=2024
/*among*/ SELECT sum("Actual Expenditures"+Encumbrances)/sum("Revised Budget") FROM expenditure_status WHERE "Fiscal Year"=2024
--? personnel as a share of total spending
/*among*/ SELECT sum("Actual Expenditures") FILTER("Object Class" LIKE 'Pers%')/sum("Actual Expenditures") FROM expenditure_status
/*among*/ SELECT sum("Actual Expenditures") FILTER("Object Class" LIKE 'Pers%')/sum("Actual Expenditures") FROM expenditure_status WHERE "Fiscal Year"=2024
--? Fire's share of 2023 spending
/*among*/ SELECT sum("Actual Expenditures") FILTER("Org Code"=120)/sum("Actual Expenditures") FROM expenditure_status WHERE "Fiscal Year"=2023
--? health insurance costs by year
SELECT sum("Actual Expenditures") FROM expenditure_status WHERE "Object Title"='Health Insurance' GROUP BY "Fiscal Year"
--? Budget vs actual for Highways in 2024
/*among*/ SELECT sum("Revised Budget"),sum("Actual Expenditures") FROM expenditure_status WHERE "Fiscal Year"=2024 AND "Org Code"=130
/*among*/ SELECT sum("Adopted Budget"),sum("Actual Expenditures") FROM expenditure_status WHERE "Fiscal Year"=2024 AND "Org Code"=130
--? How much did spending grow from 2020 to 2024?
/*among*/ SELECT sum("Actual Expenditures") FROM expenditure_status WHERE "Fiscal Year" IN (2020,2024) GROUP BY "Fiscal Year"
/*among*/ SELECT sum("Actual Expenditures") FILTER("Fiscal Year"=2024)-sum("Actual Expenditures") FILTER("Fiscal Year"=2020) FROM expenditure_status
/*among*/ SELECT sum("Actual Expenditures") FILTER("Fiscal Year"=2024)/sum("Actual Expenditures") FILTER("Fiscal Year"=2020)-1 FROM expenditure_status
--? Top 3 departments by spending in 2024
SELECT "Organization Title" FROM expenditure_status WHERE "Fiscal Year"=2024 GROUP BY 1 ORDER BY sum("Actual Expenditures") DESC LIMIT 3
--? which department spends least on travel
/*first*/ SELECT "Organization Title" FROM expenditure_status WHERE "Object Title" LIKE 'Travel%' GROUP BY 1 ORDER BY sum("Actual Expenditures")
--? Sheriff overtime spending last year >> what was the budget for it?
SELECT sum("Revised Budget") FROM expenditure_status WHERE "Fiscal Year"=2024 AND "Org Code"=110 AND "Object Title"='Overtime'
SELECT sum("Adopted Budget") FROM expenditure_status WHERE "Fiscal Year"=2024 AND "Org Code"=110 AND "Object Title"='Overtime'
--? How much did we spend in 2024? >> excluding capital
SELECT sum("Actual Expenditures") FROM expenditure_status WHERE "Fiscal Year"=2024 AND "Object Class"<>'Capital Outlay'
--? spending by fund FY2023 >> same for 2021
SELECT sum("Actual Expenditures") FROM expenditure_status WHERE "Fiscal Year"=2021 GROUP BY "Fund Title"
--? How much property tax did we collect in 2024?
--? spending by month in 2024
