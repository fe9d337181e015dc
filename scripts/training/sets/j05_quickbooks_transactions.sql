-- today: 2025-07-08
-- offers: false
CREATE TABLE _t AS SELECT i, pick(i,'t',['Invoice','Bill','Expense','Sales Receipt']) ty, ty IN ('Invoice','Sales Receipt') inc, DATE '2024-01-01'+num(i,'d',0,546)::INT d, num(i,'v',1,6) v, round(CASE WHEN inc THEN 200+rnd(i,'a')**2*6000 ELSE 30+rnd(i,'a')**2*[4200,400,900,3000,700,1100][v] END,2) a FROM range(1,1301) t(i);
CREATE TABLE transactions AS SELECT d "Date", ty "Transaction Type", 1000+i "Num", if(inc,pick(i,'n',['Maple Court HOA','Riverside School','Hotel Belmont','Carver Dental','Pinecrest Church','Westgate Mall','Sutton Offices','Lakeview Clinic']),['Greenleaf Nursery','Quickfill Fuel','Ace Tool Repair','Diaz Brothers','Town Crier Ads','Shield Mutual'][v]) "Name", CASE ty WHEN 'Invoice' THEN 'Accounts Receivable (A/R)' WHEN 'Bill' THEN 'Accounts Payable (A/P)' WHEN 'Expense' THEN pick(i,'c',['Company Visa','Checking']) ELSE 'Checking' END "Account", if(inc,pick(i,'s',['Maintenance Income','Installation Income','Design Income']),['Job Materials','Fuel','Equipment Repairs','Subcontractors','Advertising','Insurance'][v]) "Split", pick(i,'l',['North Yard','South Yard']) "Location", CASE WHEN ty IN ('Invoice','Bill') THEN pick(i,'tm',['Net 30','Net 15','Net 60']) END "Terms", d+right("Terms",2)::INT "Due Date", a "Amount", CASE WHEN "Terms" IS NOT NULL AND rnd(i,'o')<if(d>DATE '2025-05-01',0.7,0.06) THEN round(a*pick(i,'pp',[1,1,0.5]),2) ELSE 0 END "Open Balance", pick(i,'cb',['Joan Reyes','Mark Ellis','Tina Vo']) "Created By" FROM _t;
--? How much did we invoice last month?
SELECT sum(Amount) FROM transactions WHERE "Transaction Type"='Invoice' AND strftime(Date,'%Y-%m')='2025-06'
--? Number of bills this year
SELECT count(*) FROM transactions WHERE "Transaction Type"='Bill' AND year(Date)=2025
--? Average invoice amount
SELECT avg(Amount) FROM transactions WHERE "Transaction Type"='Invoice'
--? Total fuel for 2024
SELECT sum(Amount) FROM transactions WHERE Split='Fuel' AND year(Date)=2024
--? Open balance for Hotel Belmont
SELECT sum("Open Balance") FROM transactions WHERE Name='Hotel Belmont'
--? Count by transaction type
SELECT count(*) FROM transactions GROUP BY "Transaction Type"
--? What's the amount on number 1555?
SELECT Amount FROM transactions WHERE Num=1555
--? When was our last invoice to Carver Dental?
SELECT max(Date) FROM transactions WHERE Name='Carver Dental' AND "Transaction Type"='Invoice'
--? How much are we owed?
SELECT sum("Open Balance") FROM transactions WHERE "Transaction Type"='Invoice'
--? What do we owe suppliers?
SELECT sum("Open Balance") FROM transactions WHERE "Transaction Type"='Bill'
--? How many invoices are past due?
SELECT count(*) FROM transactions WHERE "Transaction Type"='Invoice' AND "Open Balance">0 AND "Due Date"<DATE '2025-07-08'
--? How much went on the credit card this year?
SELECT sum(Amount) FROM transactions WHERE Account='Company Visa' AND year(Date)=2025
--? Spending by category
SELECT sum(Amount) FROM transactions WHERE "Transaction Type" IN ('Bill','Expense') GROUP BY Split
--? How many entries did Tina key in?
SELECT count(*) FROM transactions WHERE "Created By"='Tina Vo'
--? What percent of invoices are fully paid?
/*among*/ SELECT avg(("Open Balance"=0)::INT) FROM transactions WHERE "Transaction Type"='Invoice'
--? What share of income is maintenance?
/*among*/ SELECT sum(Amount) FILTER (Split='Maintenance Income')/sum(Amount) FROM transactions WHERE Split LIKE '%Income'
--? What share of bills are net 60?
/*among*/ SELECT avg((Terms='Net 60')::INT) FROM transactions WHERE "Transaction Type"='Bill'
--? Materials as a percent of income
/*among*/ SELECT sum(Amount) FILTER (Split='Job Materials')/sum(Amount) FILTER (Split LIKE '%Income') FROM transactions
--? Invoiced amount, Q2 vs Q1 this year
/*among*/ SELECT sum(Amount) FROM transactions WHERE "Transaction Type"='Invoice' AND year(Date)=2025 GROUP BY quarter(Date)
--? Does North Yard spend more on repairs than South?
/*among*/ SELECT sum(Amount) FROM transactions WHERE Split='Equipment Repairs' GROUP BY Location
--? Income vs costs for 2024
/*among*/ SELECT sum(Amount) FROM transactions WHERE year(Date)=2024 GROUP BY Split LIKE '%Income'
--? Who owes us the most?
/*first*/ SELECT Name FROM transactions WHERE "Transaction Type"='Invoice' GROUP BY 1 ORDER BY sum("Open Balance") DESC
--? Top 3 vendors by spend
SELECT Name FROM transactions WHERE "Transaction Type" IN ('Bill','Expense') GROUP BY 1 ORDER BY sum(Amount) DESC LIMIT 3
--? Who got our largest invoice?
/*first*/ SELECT Name FROM transactions WHERE "Transaction Type"='Invoice' ORDER BY Amount DESC
--? Design income by quarter
SELECT sum(Amount) FROM transactions WHERE Split='Design Income' GROUP BY date_trunc('quarter',Date)
--? Advertising total this year >> last year?
SELECT sum(Amount) FROM transactions WHERE Split='Advertising' AND year(Date)=2024
--? Total invoiced by customer >> only South Yard
SELECT sum(Amount) FROM transactions WHERE "Transaction Type"='Invoice' AND Location='South Yard' GROUP BY Name
--? How many bills from Diaz Brothers? >> how many are unpaid?
SELECT count(*) FROM transactions WHERE "Transaction Type"='Bill' AND Name='Diaz Brothers' AND "Open Balance">0
--? Are we over budget on subcontractors?
--? How much sales tax did we collect?
