-- today: 2025-10-02
-- weight: 3
CREATE TABLE general_ledger AS SELECT (DATE '2024-01-01'+((i-1)*639//2200)::INT) AS "Date", 5000+i AS "Num", pick(i,'03_general_ledger2',['4000 Sales', '4000 Sales', '6000 Salaries', '6100 Rent', '6200 Advertising', '6300 Utilities', '6400 Travel']) AS "Account", if("Account"='4000 Sales','Income','Expenses') AS "Account Type", if("Account Type"='Income','Invoice',pick(i,'03_general_ledger4',['Bill', 'Check', 'Expense'])) AS "Transaction Type", if("Account Type"='Income',pick(i,'03_general_ledger5',['Acorn LLC', 'Birch Inc', 'Cove Co']),pick(i,'03_general_ledger5',['Metro Services', 'Delta Group', 'Harbor Partners', 'Union Corp'])) AS "Name", pick(i,'03_general_ledger6',['Retail', 'Wholesale', 'Online']) AS "Class", pick(i,'03_general_ledger7',['Denver', 'Boulder']) AS "Location", if("Account Type"='Income',0,num(i,'03_general_ledgern8',5000,190000)::INT/100) AS "Debit", if("Account Type"='Income',num(i,'03_general_ledgern9',30000,400000)::INT/100,0) AS "Credit", pick(i,'03_general_ledger10',['Per statement', 'Recurring', 'See attachment']) AS "Memo/Description", pick(i,'03_general_ledger11',['R', 'C']) AS "Clr" FROM range(1,2201) t(i);
--? total expenses last month
SELECT sum("Debit") FROM general_ledger WHERE (year("Date")=2025 AND month("Date")=9)
--? income this year
SELECT sum("Credit") FROM general_ledger WHERE year("Date")=2025
--? expenses by account
SELECT sum("Debit") FROM general_ledger WHERE "Account Type"='Expenses' GROUP BY "Account"
--? rent in 2024
SELECT sum("Debit") FROM general_ledger WHERE year("Date")=2024 AND "Account"='6100 Rent'
--? How many checks did we write?
SELECT count(*) FROM general_ledger WHERE "Transaction Type"='Check'
--? travel spend in August this year
SELECT sum("Debit") FROM general_ledger WHERE (year("Date")=2025 AND month("Date")=8) AND "Account"='6400 Travel'
--? sales by class
SELECT sum("Credit") FROM general_ledger GROUP BY "Class"
--? How much did we pay Delta Group?
SELECT sum("Debit") FROM general_ledger WHERE "Name"='Delta Group'
--? what do we spend on wages?
SELECT sum("Debit") FROM general_ledger WHERE "Account"='6000 Salaries'
--? What's our bottom line this year?
SELECT sum("Credit")-sum("Debit") FROM general_ledger WHERE year("Date")=2025
--? marketing costs last month
SELECT sum("Debit") FROM general_ledger WHERE (year("Date")=2025 AND month("Date")=9) AND "Account"='6200 Advertising'
--? top line for last year
SELECT sum("Credit") FROM general_ledger WHERE year("Date")=2024
--? profit margin this year
SELECT (sum("Credit")-sum("Debit"))/sum("Credit") FROM general_ledger WHERE year("Date")=2025
--? what share of costs is rent
/*among*/ SELECT sum("Debit")  FILTER(WHERE "Account"='6100 Rent')/sum("Debit") FROM general_ledger
--? online share of sales
/*among*/ SELECT sum("Credit")  FILTER(WHERE "Class"='Online')/sum("Credit") FROM general_ledger
--? monthly expenses in 2025
SELECT sum("Debit") FROM general_ledger WHERE year("Date")=2025 GROUP BY date_trunc('month',"Date")
--? Denver vs Boulder income
/*among*/ SELECT sum("Credit")  FILTER(WHERE "Location"='Denver'),sum("Credit")  FILTER(WHERE "Location"='Boulder') FROM general_ledger
/*among*/ SELECT sum("Credit")  FILTER(WHERE "Location"='Denver')-sum("Credit")  FILTER(WHERE "Location"='Boulder') FROM general_ledger
/*among*/ SELECT sum("Credit")  FILTER(WHERE "Location"='Denver')/sum("Credit")  FILTER(WHERE "Location"='Boulder')-1 FROM general_ledger
--? Were costs higher in Q3 than Q2 this year?
/*among*/ SELECT sum("Debit")  FILTER(WHERE (year("Date")=2025 AND quarter("Date")=3)),sum("Debit")  FILTER(WHERE (year("Date")=2025 AND quarter("Date")=2)) FROM general_ledger
/*among*/ SELECT sum("Debit")  FILTER(WHERE (year("Date")=2025 AND quarter("Date")=3))-sum("Debit")  FILTER(WHERE (year("Date")=2025 AND quarter("Date")=2)) FROM general_ledger
/*among*/ SELECT sum("Debit")  FILTER(WHERE (year("Date")=2025 AND quarter("Date")=3))/sum("Debit")  FILTER(WHERE (year("Date")=2025 AND quarter("Date")=2))-1 FROM general_ledger
--? biggest expense category
/*first*/ SELECT "Account" FROM general_ledger GROUP BY "Account" ORDER BY sum("Debit") DESC
--? top 2 vendors by spend
SELECT "Name" FROM general_ledger GROUP BY "Name" ORDER BY sum("Debit") DESC LIMIT 2
--? total expenses last month >> split by location
SELECT sum("Debit") FROM general_ledger WHERE (year("Date")=2025 AND month("Date")=9) GROUP BY "Location"
--? income this year >> Wholesale only
SELECT sum("Credit") FROM general_ledger WHERE year("Date")=2025 AND "Class"='Wholesale'
--? rent in 2024 >> and this year?
SELECT sum("Debit") FROM general_ledger WHERE year("Date")=2025 AND "Account"='6100 Rent'
--? Are we over budget on travel?
--? sales in 2021
