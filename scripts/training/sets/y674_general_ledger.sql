-- today: 2025-09-04
-- weight: 3
CREATE TABLE chart_of_accounts AS FROM (VALUES (400100,'Product Sales','Revenue','Turnover'),(400200,'Service Income','Revenue','Turnover'),(600100,'Salaries & Wages','Expense','Personnel'),(600300,'Training','Expense','Personnel'),(610100,'Rent','Expense','Occupancy'),(610200,'Electricity & Gas','Expense','Occupancy'),(620100,'Travel & Subsistence','Expense','Administration'),(620200,'Software Subscriptions','Expense','Administration'),(620300,'Legal Fees','Expense','Administration'),(630100,'Advertising','Expense','Selling')) t("G/L Account","G/L Acct Long Text","Account Type","FS Item");
CREATE TABLE cost_centers AS FROM (VALUES ('CC10','Sales','Ingrid Maas'),('CC20','Operations','Paulo Reis'),('CC30','Marketing','Hana Kral'),('CC40','Engineering','Dirk Vos'),('CC50','Finance','Mira Lund')) t("Cost Ctr","Cost Center Name","Person Responsible");
CREATE TABLE _j AS SELECT i, DATE '2024-01-01'+num(i,'d',0,608)::INT d, pick(i,'a',[400100,620100,600100,400200,620200,630100,610200,610100,600300,620300]) a, round((0.3+rnd(i,'v'))*CASE a WHEN 400100 THEN 9000 WHEN 400200 THEN 6500 WHEN 600100 THEN 11000 WHEN 610100 THEN 4200 WHEN 630100 THEN 2600 WHEN 620300 THEN 1900 ELSE 750 END,2) v FROM range(1,2901) t(i);
CREATE TABLE line_items AS SELECT 1900000000+i "Document Number", pick(i,'cc',['DE01','NL01','AT01']) CoCd, d "Posting Date", d-num(i,'dd',0,5)::INT "Entry Ref. Date", year(d) "Fiscal Year", month(d) "Period", CASE WHEN a<500000 THEN 'DR' WHEN a=600100 THEN 'SA' ELSE 'KR' END "Doc. Type", a "G/L Account", CASE WHEN a<500000 THEN 'CC10' ELSE pick(i,'c',['CC20','CC40','CC10','CC30','CC50']) END "Cost Ctr", CASE WHEN a>500000 THEN v ELSE 0 END "Debit Amount", CASE WHEN a<500000 THEN v ELSE 0 END "Credit Amount", 'EUR' "LCurr", CASE a WHEN 620100 THEN pick(i,'n',['Egeria Travel','RailPoint']) WHEN 620200 THEN pick(i,'n',['Cloudmere','Datavane','Softline']) WHEN 630100 THEN pick(i,'n',['Brightads','Kite Media']) WHEN 610100 THEN 'Hafen Estates' WHEN 610200 THEN 'Nordstrom Energie' WHEN 600300 THEN 'Lernwerk' WHEN 620300 THEN 'Baum & Partner' END "Vendor Name", pick(i,'u',['BATCH','JKOCH','SMEYER','ADEVRIES']) "User Name", CASE WHEN "User Name"='BATCH' THEN 'Interface' ELSE 'Manual' END "Entry Method", CASE WHEN a=600100 THEN 'Payroll ' ELSE 'Inv. '||num(i,'t',1000,9999)||' ' END||strftime(d,'%m/%y') "Text" FROM _j;
--? Total revenue this year
SELECT sum("Credit Amount") FROM line_items WHERE "Fiscal Year"=2025
--? expenses by department last month
SELECT sum("Debit Amount") FROM line_items WHERE "Posting Date">='2025-08-01' GROUP BY "Cost Ctr"
--? How much did we spend on travel in 2024?
SELECT sum("Debit Amount") FROM line_items WHERE "G/L Account"=620100 AND "Fiscal Year"=2024
--? how many manual entries were posted in July 2025
SELECT count(*) FROM line_items WHERE "Entry Method"='Manual' AND "Fiscal Year"=2025 AND Period=7
--? Total spend with Cloudmere
SELECT sum("Debit Amount") FROM line_items WHERE "Vendor Name"='Cloudmere'
--? revenue by company code
SELECT sum("Credit Amount") FROM line_items GROUP BY CoCd
--? Engineering's software costs this year
SELECT sum("Debit Amount") FROM line_items WHERE "G/L Account"=620200 AND "Cost Ctr"='CC40' AND "Fiscal Year"=2025
--? How many different suppliers have we used?
SELECT count(DISTINCT "Vendor Name") FROM line_items
--? What have the lawyers cost us this year?
SELECT sum("Debit Amount") FROM line_items WHERE "G/L Account"=620300 AND "Fiscal Year"=2025
--? what was our bottom line in 2024
/*among*/ SELECT sum("Credit Amount"-"Debit Amount") FROM line_items WHERE "Fiscal Year"=2024
--? utility bills last quarter
SELECT sum("Debit Amount") FROM line_items WHERE "G/L Account"=610200 AND "Fiscal Year"=2025 AND Period BETWEEN 4 AND 6
--? Who runs the Marketing budget?
SELECT "Person Responsible" FROM cost_centers WHERE "Cost Center Name"='Marketing'
--? Salaries as a share of total expenses
/*among*/ SELECT sum("Debit Amount") FILTER("G/L Account"=600100)/sum("Debit Amount") FROM line_items
--? what percent of postings are manual?
/*among*/ SELECT avg(("Entry Method"='Manual')::INT) FROM line_items
--? What share of revenue comes from services?
/*among*/ SELECT sum("Credit Amount") FILTER("G/L Account"=400200)/sum("Credit Amount") FROM line_items
--? monthly advertising spend this year
SELECT sum("Debit Amount") FROM line_items WHERE "G/L Account"=630100 AND "Fiscal Year"=2025 GROUP BY Period
--? Revenue Q2 2025 vs Q2 2024
/*among*/ SELECT sum("Credit Amount") FROM line_items WHERE Period BETWEEN 4 AND 6 GROUP BY "Fiscal Year"
--? Does Operations spend more on training than Finance?
/*among*/ SELECT sum("Debit Amount") FROM line_items WHERE "G/L Account"=600300 AND "Cost Ctr" IN ('CC20','CC50') GROUP BY "Cost Ctr"
--? top 5 suppliers by spend
SELECT "Vendor Name" FROM line_items WHERE "Vendor Name" IS NOT NULL GROUP BY 1 ORDER BY sum("Debit Amount") DESC LIMIT 5
--? Which expense account is the biggest?
/*first*/ SELECT "G/L Acct Long Text" FROM line_items JOIN chart_of_accounts USING("G/L Account") GROUP BY 1 ORDER BY sum("Debit Amount") DESC
/*first*/ SELECT "G/L Account" FROM line_items GROUP BY 1 ORDER BY sum("Debit Amount") DESC
--? Total revenue this year >> and last year?
SELECT sum("Credit Amount") FROM line_items WHERE "Fiscal Year"=2024
SELECT sum("Credit Amount") FROM line_items WHERE "Fiscal Year"=2024 AND Period<=8
--? How much did we spend on travel in 2024? >> break it down by department
SELECT sum("Debit Amount") FROM line_items WHERE "G/L Account"=620100 AND "Fiscal Year"=2024 GROUP BY "Cost Ctr"
--? expenses by department last month >> what's the total?
SELECT sum("Debit Amount") FROM line_items WHERE "Posting Date">='2025-08-01'
--? Which departments are over budget?
--? how much cash do we have in the bank
