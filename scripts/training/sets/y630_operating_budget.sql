-- today: 2024-09-10
-- weight: 3
CREATE TABLE _b AS SELECT d,p,o,d||'-'||p||'-'||o k, round([9,7,5,3,1.5,1.2,4,1.4][d]*[900000,110000,220000,170000,190000,60000,35000,45000,9000,80000][o]*(.3+rnd(k,'b')),-2) b FROM range(1,9) r(d), range(1,4) q(p), range(1,11) s(o);
CREATE TABLE Adopted_Operating_Budget_Line_Items AS SELECT CASE d WHEN 7 THEN 5100 WHEN 3 THEN 2200 ELSE 1000 END "Fund Code", CASE d WHEN 7 THEN 'WATER ENTERPRISE FUND' WHEN 3 THEN 'STREET MAINTENANCE FUND' ELSE 'GENERAL FUND' END "Fund Name", d*10 "Dept No", ['POLICE','FIRE & RESCUE','PUBLIC WORKS','PARKS & RECREATION','LIBRARY','FINANCE','WATER UTILITY','PLANNING & DEVELOPMENT'][d] "Department Name", [['PATROL','INVESTIGATIONS','TRAFFIC UNIT'],['SUPPRESSION','EMS','PREVENTION'],['PAVING','SNOW & ICE CONTROL','STREET LIGHTING'],['GROUNDS','AQUATICS','YOUTH SPORTS'],['BRANCH SERVICES','COLLECTIONS','LITERACY'],['ACCOUNTING','PURCHASING','TREASURY'],['TREATMENT','DISTRIBUTION','METERING'],['ZONING','CODE ENFORCEMENT','HOUSING']][d][p] "Program Name", CASE WHEN o<5 THEN 'PERSONNEL SERVICES' WHEN o IN (5,8,9) THEN 'CONTRACTUAL SERVICES' WHEN o=10 THEN 'CAPITAL OUTLAY' ELSE 'COMMODITIES' END "Expenditure Category", 51000+o*110 "Object Code", ['SALARIES - PERMANENT','OVERTIME','PENSION CONTRIBUTION','GROUP HEALTH INSURANCE','PROFESSIONAL SVCS','OPERATING SUPPLIES','MOTOR FUEL & LUBRICANTS','ELECTRICITY','TRAVEL & TRAINING','MACHINERY & EQUIPMENT'][o] "Object Description", round(b*(.82+.16*rnd(k,'1')),2) "FY2022 Actual Expenditures", round(b*(.86+.18*rnd(k,'2')),2) "FY2023 Actual Expenditures", b::BIGINT "FY2024 Adopted Budget", round(b*(.88+.2*rnd(k,'3')+(o=2)::INT*.25),2) "FY2024 Actual Expenditures", round(b*(.98+.14*rnd(k,'4')),-2)::BIGINT "FY2025 Adopted Budget", CASE WHEN o=1 THEN round(b/78000,1) END "FY2025 Authorized FTE" FROM _b;
--? What's our total budget for 2025?
SELECT sum("FY2025 Adopted Budget") FROM Adopted_Operating_Budget_Line_Items
--? police spending in 2024
SELECT sum("FY2024 Actual Expenditures") FROM Adopted_Operating_Budget_Line_Items WHERE "Department Name"='POLICE'
--? FY25 budget by department
SELECT sum("FY2025 Adopted Budget") FROM Adopted_Operating_Budget_Line_Items GROUP BY "Department Name"
--? How much did we spend on overtime in 2023?
SELECT sum("FY2023 Actual Expenditures") FROM Adopted_Operating_Budget_Line_Items WHERE "Object Description"='OVERTIME'
--? general fund budget 2024
SELECT sum("FY2024 Adopted Budget") FROM Adopted_Operating_Budget_Line_Items WHERE "Fund Code"=1000
--? 2024 actuals by category
SELECT sum("FY2024 Actual Expenditures") FROM Adopted_Operating_Budget_Line_Items GROUP BY "Expenditure Category"
--? How many positions does the library have?
SELECT sum("FY2025 Authorized FTE") FROM Adopted_Operating_Budget_Line_Items WHERE "Department Name"='LIBRARY'
--? fire dept training budget for 2025
SELECT sum("FY2025 Adopted Budget") FROM Adopted_Operating_Budget_Line_Items WHERE "Dept No"=20 AND "Object Description" LIKE 'TRAVEL%'
--? What did plowing cost us in 2024?
SELECT sum("FY2024 Actual Expenditures") FROM Adopted_Operating_Budget_Line_Items WHERE "Program Name" LIKE 'SNOW%'
--? how much is set aside for the pools in 2025
SELECT sum("FY2025 Adopted Budget") FROM Adopted_Operating_Budget_Line_Items WHERE "Program Name"='AQUATICS'
--? Which department overspent the most in 2024?
/*first*/ SELECT "Department Name" FROM Adopted_Operating_Budget_Line_Items GROUP BY 1 ORDER BY sum("FY2024 Actual Expenditures"-"FY2024 Adopted Budget") DESC
--? what was our power bill in 2023
SELECT sum("FY2023 Actual Expenditures") FROM Adopted_Operating_Budget_Line_Items WHERE "Object Description"='ELECTRICITY'
--? What share of the 2025 budget goes to police?
/*among*/ SELECT sum("FY2025 Adopted Budget") FILTER("Dept No"=10)/sum("FY2025 Adopted Budget") FROM Adopted_Operating_Budget_Line_Items
--? percent of the 2024 budget we actually spent
/*among*/ SELECT sum("FY2024 Actual Expenditures")/sum("FY2024 Adopted Budget") FROM Adopted_Operating_Budget_Line_Items
--? personnel as a percent of 2024 spending
/*among*/ SELECT sum("FY2024 Actual Expenditures") FILTER("Expenditure Category" LIKE 'PERS%')/sum("FY2024 Actual Expenditures") FROM Adopted_Operating_Budget_Line_Items
--? How much did spending grow from 2022 to 2024?
/*among*/ SELECT sum("FY2024 Actual Expenditures")-sum("FY2022 Actual Expenditures") FROM Adopted_Operating_Budget_Line_Items
/*among*/ SELECT sum("FY2024 Actual Expenditures")/sum("FY2022 Actual Expenditures")-1 FROM Adopted_Operating_Budget_Line_Items
--? overtime budget vs actual 2024
/*among*/ SELECT sum("FY2024 Adopted Budget"), sum("FY2024 Actual Expenditures") FROM Adopted_Operating_Budget_Line_Items WHERE "Object Description"='OVERTIME'
--? Is the parks budget higher in 2025 than 2024?
/*among*/ SELECT sum("FY2024 Adopted Budget"), sum("FY2025 Adopted Budget") FROM Adopted_Operating_Budget_Line_Items WHERE "Dept No"=40
/*among*/ SELECT sum("FY2025 Adopted Budget")-sum("FY2024 Adopted Budget") FROM Adopted_Operating_Budget_Line_Items WHERE "Dept No"=40
--? 5 biggest programs in the 2025 budget
SELECT "Program Name" FROM Adopted_Operating_Budget_Line_Items GROUP BY 1 ORDER BY sum("FY2025 Adopted Budget") DESC LIMIT 5
--? which department spent the most on fuel in 2024
/*first*/ SELECT "Department Name" FROM Adopted_Operating_Budget_Line_Items WHERE "Object Description" LIKE 'MOTOR%' GROUP BY 1 ORDER BY sum("FY2024 Actual Expenditures") DESC
--? police spending in 2024 >> and 2023?
SELECT sum("FY2023 Actual Expenditures") FROM Adopted_Operating_Budget_Line_Items WHERE "Department Name"='POLICE'
--? What's our total budget for 2025? >> split by fund
SELECT sum("FY2025 Adopted Budget") FROM Adopted_Operating_Budget_Line_Items GROUP BY "Fund Name"
--? How much did we spend on overtime in 2023? >> just public works
SELECT sum("FY2023 Actual Expenditures") FROM Adopted_Operating_Budget_Line_Items WHERE "Object Description"='OVERTIME' AND "Dept No"=30
--? How much property tax revenue did we get in 2024?
--? police spending by month
