-- today: 2025-05-02
CREATE TABLE clients AS SELECT 'A'||(200+i) "Account Code", ['Alder','Birch','Cobalt','Dune','Ember','Flint','Granite','Heron'][i%8+1]||' '||['Group','Partners','Holdings','Trading','Works'][i//8+1] "Client Name", pick(i,'s',['Retail','Education','Healthcare','Hospitality']) "Sector", pick(i,'c',['Sydney','Melbourne','Brisbane','Perth']) "City", pick(i,'m',['Grace Tan','Liam Ward','Zoe Marsh']) "Account Manager", pick(i,'t',[30,14,60]) "Terms (days)", num(i,'l',2,12)*5000 "Credit Limit" FROM range(40) t(i);
CREATE TABLE invoices AS SELECT * EXCLUDE(p), if(p<'2025-05-01' AND rnd("Invoice No",'u')>0.04,p,NULL) "Date Paid", if("Date Paid" IS NULL,"Invoice Total",0) "Balance Due", CASE WHEN "Date Paid" IS NOT NULL THEN 'Paid' WHEN "Due Date"<'2025-05-02' THEN 'Overdue' ELSE 'Not Yet Due' END "Status" FROM (SELECT 'INV-'||(3000+i) "Invoice No", "Account Code", DATE '2023-07-01'+num(i,'d',0,669)::INT "Invoice Date", "Invoice Date"+"Terms (days)" "Due Date", pick(i,'j',['Brochures','Signage','Packaging','Stationery']) "Job Type", round(150+rnd(i,'a')**2*7000,2) "Subtotal", round("Subtotal"*0.1,2) "GST", round("Subtotal"+"GST",2) "Invoice Total", "Due Date"+num(i,'p',-13,20)::INT p FROM range(1500) t(i) JOIN clients ON "Account Code"='A'||(200+floor(rnd(i,'c')**1.3*40)::INT)) ORDER BY 1;
--? How much did we invoice last month?
SELECT sum("Invoice Total") FROM invoices WHERE "Invoice Date">='2025-04-01'
SELECT sum(Subtotal) FROM invoices WHERE "Invoice Date">='2025-04-01'
--? how many invoices are overdue
SELECT count(*) FROM invoices WHERE Status='Overdue'
--? Balance due by account manager
SELECT sum("Balance Due") FROM invoices JOIN clients USING("Account Code") GROUP BY "Account Manager"
--? GST this year
SELECT sum(GST) FROM invoices WHERE year("Invoice Date")=2025
--? average invoice for signage
SELECT avg("Invoice Total") FROM invoices WHERE "Job Type"='Signage'
SELECT avg(Subtotal) FROM invoices WHERE "Job Type"='Signage'
--? How many clients do we have in Sydney?
SELECT count(*) FROM clients WHERE City='Sydney'
--? credit limit for Cobalt Group
SELECT "Credit Limit" FROM clients WHERE "Client Name"='Cobalt Group'
--? Who owes us the most?
/*first*/ SELECT "Client Name" FROM invoices JOIN clients USING("Account Code") GROUP BY 1 ORDER BY sum("Balance Due") DESC
--? how long do customers take to settle up
SELECT avg("Date Paid"-"Invoice Date") FROM invoices
--? How much cash came in during March?
SELECT sum("Invoice Total") FROM invoices WHERE "Date Paid" BETWEEN '2025-03-01' AND '2025-03-31'
--? total receivables
SELECT sum("Balance Due") FROM invoices
--? What was our turnover in 2024?
SELECT sum(Subtotal) FROM invoices WHERE year("Invoice Date")=2024
SELECT sum("Invoice Total") FROM invoices WHERE year("Invoice Date")=2024
--? What percent of invoices get paid late?
/*among*/ SELECT avg(("Date Paid">"Due Date")::INT) FROM invoices
/*among*/ SELECT count(*) FILTER("Date Paid">"Due Date")/count(*) FROM invoices
--? share of billing from retail clients
/*among*/ SELECT sum("Invoice Total") FILTER(Sector='Retail')/sum("Invoice Total") FROM invoices JOIN clients USING("Account Code")
--? What share of the balance due is overdue?
/*among*/ SELECT sum("Balance Due") FILTER(Status='Overdue')/sum("Balance Due") FROM invoices
--? number of invoices by month this year
SELECT count(*) FROM invoices WHERE year("Invoice Date")=2025 GROUP BY month("Invoice Date")
--? Sydney vs Melbourne sales
/*among*/ SELECT sum("Invoice Total") FROM invoices JOIN clients USING("Account Code") WHERE City IN ('Sydney','Melbourne') GROUP BY City
/*among*/ SELECT sum(Subtotal) FROM invoices JOIN clients USING("Account Code") WHERE City IN ('Sydney','Melbourne') GROUP BY City
--? Did we bill more in Q1 2025 than Q4 2024?
/*among*/ SELECT sum("Invoice Total") FROM invoices WHERE "Invoice Date" BETWEEN '2024-10-01' AND '2025-03-31' GROUP BY year("Invoice Date")
/*among*/ SELECT sum(Subtotal) FROM invoices WHERE "Invoice Date" BETWEEN '2024-10-01' AND '2025-03-31' GROUP BY year("Invoice Date")
--? Top 5 clients by amount invoiced
SELECT "Client Name" FROM invoices JOIN clients USING("Account Code") GROUP BY 1 ORDER BY sum(Subtotal) DESC LIMIT 5
--? which job type brings in the least
/*first*/ SELECT "Job Type" FROM invoices GROUP BY 1 ORDER BY sum(Subtotal)
--? how many invoices are overdue >> by sector
SELECT count(*) FROM invoices JOIN clients USING("Account Code") WHERE Status='Overdue' GROUP BY Sector
--? GST this year >> 2024?
SELECT sum(GST) FROM invoices WHERE year("Invoice Date")=2024
--? How many clients do we have in Sydney? >> and Brisbane
SELECT count(*) FROM clients WHERE City='Brisbane'
--? What's our margin on brochures?
--? how much do we owe suppliers
