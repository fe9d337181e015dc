-- today: 2025-05-02
CREATE TABLE clients AS SELECT 'CL'||(100+i) AS "Client ID", ['Arden','Beacon','Corvus','Dalton','Ember','Finch','Garnet','Halo'][1+i%8]||' '||['Ltd','Holdings','Global'][1+i//8] AS "Client Name", pick(i,'i',['Retail','Healthcare','Construction','Education']) AS Industry, pick(i,'c',['United Kingdom','Ireland','Germany']) AS Country, pick(i,'m',['Sara Bell','Tim Okoro','Uma Nair']) AS "Account Manager", pick(i,'t',[30,45,60]) AS "Payment Terms (Days)" FROM range(24) t(i);
CREATE TABLE invoices AS SELECT 'INV-'||(1000+i) AS "Invoice No", "Client ID", DATE '2023-05-01'+num(i,'d',0,730)::INT AS "Invoice Date", "Invoice Date"+"Payment Terms (Days)" AS "Due Date", pick(i,'s',['Consulting','Hosting','Design','Maintenance','Training']) AS Service, num(i,'a',300,12000) AS "Net Amount", round("Net Amount"*0.2,2) AS Tax, "Net Amount"+Tax AS "Invoice Total", CASE WHEN rnd(i,'u')>0.05 AND "Invoice Date"+num(i,'p',5,70)::INT<='2025-04-30' THEN "Invoice Date"+num(i,'p',5,70)::INT END AS "Paid Date", CASE WHEN "Paid Date" IS NOT NULL THEN 'Paid' WHEN "Due Date"<'2025-05-02' THEN 'Overdue' ELSE 'Open' END AS Status, CASE WHEN Status='Paid' THEN 0 ELSE "Invoice Total" END AS "Balance Due", CASE WHEN Status='Paid' THEN pick(i,'pm',['Bank Transfer','Direct Debit','Card']) END AS "Payment Method" FROM range(1,1401) t(i) JOIN clients ON "Client ID"='CL'||(100+num(i,'c',0,23)) ORDER BY i;
--? How much did we invoice last month?
SELECT sum("Invoice Total") FROM invoices WHERE "Invoice Date">='2025-04-01'
SELECT sum("Net Amount") FROM invoices WHERE "Invoice Date">='2025-04-01'
--? How many invoices are overdue?
SELECT count(*) FROM invoices WHERE Status='Overdue'
--? revenue by service
SELECT sum("Invoice Total") FROM invoices GROUP BY Service
SELECT sum("Net Amount") FROM invoices GROUP BY Service
--? Average invoice for healthcare clients
SELECT avg("Invoice Total") FROM invoices JOIN clients USING("Client ID") WHERE Industry='Healthcare'
SELECT avg("Net Amount") FROM invoices JOIN clients USING("Client ID") WHERE Industry='Healthcare'
--? number of clients by country
SELECT count(*) FROM clients GROUP BY Country
--? What did we bill Beacon Holdings in 2024?
SELECT sum("Invoice Total") FROM invoices JOIN clients USING("Client ID") WHERE "Client Name"='Beacon Holdings' AND year("Invoice Date")=2024
SELECT sum("Net Amount") FROM invoices JOIN clients USING("Client ID") WHERE "Client Name"='Beacon Holdings' AND year("Invoice Date")=2024
--? overdue balance by account manager
SELECT sum("Balance Due") FROM invoices JOIN clients USING("Client ID") WHERE Status='Overdue' GROUP BY "Account Manager"
--? Who owes us the most?
/*first*/ SELECT "Client Name" FROM invoices JOIN clients USING("Client ID") GROUP BY 1 ORDER BY sum("Balance Due") DESC
--? how long do customers take to settle up?
SELECT avg("Paid Date"-"Invoice Date") FROM invoices
SELECT median("Paid Date"-"Invoice Date") FROM invoices
--? How much cash came in during March?
SELECT sum("Invoice Total") FROM invoices WHERE "Paid Date" BETWEEN '2025-03-01' AND '2025-03-31'
--? what are our receivables?
SELECT sum("Balance Due") FROM invoices
--? How much VAT did we charge this year?
SELECT sum(Tax) FROM invoices WHERE year("Invoice Date")=2025
--? What percent of invoices were paid late?
/*among*/ SELECT count(*) FILTER ("Paid Date">"Due Date")/count(*) FROM invoices
/*among*/ SELECT count(*) FILTER ("Paid Date">"Due Date")/count("Paid Date") FROM invoices
--? share of revenue from Ireland
/*among*/ SELECT sum("Net Amount") FILTER (Country='Ireland')/sum("Net Amount") FROM invoices JOIN clients USING("Client ID")
--? What share of the outstanding balance is overdue?
/*among*/ SELECT sum("Balance Due") FILTER (Status='Overdue')/sum("Balance Due") FROM invoices
--? invoiced amount by month this year
SELECT sum("Invoice Total") FROM invoices WHERE year("Invoice Date")=2025 GROUP BY month("Invoice Date")
SELECT sum("Net Amount") FROM invoices WHERE year("Invoice Date")=2025 GROUP BY month("Invoice Date")
--? Billing in Q1 2025 vs Q1 2024
/*among*/ SELECT sum("Invoice Total") FROM invoices WHERE quarter("Invoice Date")=1 GROUP BY year("Invoice Date")
/*among*/ SELECT sum("Net Amount") FROM invoices WHERE quarter("Invoice Date")=1 GROUP BY year("Invoice Date")
--? Do we make more from hosting or design?
/*among*/ SELECT sum("Invoice Total") FROM invoices WHERE Service IN ('Hosting','Design') GROUP BY Service
/*among*/ SELECT sum("Net Amount") FROM invoices WHERE Service IN ('Hosting','Design') GROUP BY Service
/*first*/ SELECT Service, sum("Invoice Total") FROM invoices WHERE Service IN ('Hosting','Design') GROUP BY 1 ORDER BY 2 DESC
/*first*/ SELECT Service, sum("Net Amount") FROM invoices WHERE Service IN ('Hosting','Design') GROUP BY 1 ORDER BY 2 DESC
--? top 5 clients by revenue
SELECT "Client Name", sum("Invoice Total") FROM invoices JOIN clients USING("Client ID") GROUP BY 1 ORDER BY 2 DESC LIMIT 5
SELECT "Client Name", sum("Net Amount") FROM invoices JOIN clients USING("Client ID") GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? Which payment method is used most?
/*first*/ SELECT "Payment Method" FROM invoices WHERE Status='Paid' GROUP BY 1 ORDER BY count(*) DESC
--? How many invoices are overdue? >> how much are they worth?
SELECT sum("Balance Due") FROM invoices WHERE Status='Overdue'
SELECT sum("Net Amount") FROM invoices WHERE Status='Overdue'
--? How much did we invoice last month? >> by industry
SELECT sum("Invoice Total") FROM invoices JOIN clients USING("Client ID") WHERE "Invoice Date">='2025-04-01' GROUP BY Industry
SELECT sum("Net Amount") FROM invoices JOIN clients USING("Client ID") WHERE "Invoice Date">='2025-04-01' GROUP BY Industry
--? top 5 clients by revenue >> just this year
SELECT "Client Name", sum("Invoice Total") FROM invoices JOIN clients USING("Client ID") WHERE year("Invoice Date")=2025 GROUP BY 1 ORDER BY 2 DESC LIMIT 5
SELECT "Client Name", sum("Net Amount") FROM invoices JOIN clients USING("Client ID") WHERE year("Invoice Date")=2025 GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? How much do we owe our suppliers?
--? billable hours last month
