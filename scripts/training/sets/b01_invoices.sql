-- today: 2024-10-08
-- offers: false
CREATE TABLE _a AS SELECT i, pick(i,'c',['Harlow Joinery','Brightwater Hotels','Kestrel Logistics','Oakfield Dental','Pemberton Foods','Norland Engineering','Ashby Motors','Redfern Media','Calder Farms','Linton Pharmacy','Westgate Gyms','Tamar Marine']) c, DATE '2023-01-01'+num(i,'d',0,638)::INT d, round(150+rnd(i,'n')**2*9000,2) n, pick(i,'t',[30,14,60]) t FROM range(1,1301) t(i);
CREATE TABLE _b AS SELECT *, CASE WHEN rnd(i,'u')>0.1 AND d+num(i,'p',3,70)::INT<DATE '2024-10-08' THEN d+num(i,'p',3,70)::INT END p FROM _a;
CREATE TABLE "Sales Invoices" AS SELECT 'INV-'||(10000+i) "Invoice No", c "Customer", pick(i,'m',['Priya Nair','Tom Ellis','Grace Okafor','Dan Whitlock']) "Account Manager", pick(i,'s',['Consulting','Maintenance','Installation','Training']) "Service Line", d "Invoice Date", d+t "Due Date", p "Date Paid", 'Net '||t "Terms", n "Net Amount", round(n*0.2,2) "VAT", round(n*1.2,2) "Gross Amount", CASE WHEN p IS NULL THEN round(n*1.2,2) ELSE 0 END "Balance Due", CASE WHEN p IS NOT NULL THEN 'Paid' WHEN d+t<DATE '2024-10-08' THEN 'Overdue' ELSE 'Open' END "Status", CASE WHEN rnd(i,'x')<0.07 THEN 'Yes' ELSE 'No' END "Disputed", num(i,'r',0,3) "Reminders Sent" FROM _b;
--? total invoiced last month excluding vat
SELECT sum("Net Amount") FROM "Sales Invoices" WHERE strftime("Invoice Date",'%Y-%m')='2024-09'
--? how many invoices are overdue
SELECT count(*) FROM "Sales Invoices" WHERE Status='Overdue'
--? VAT charged in Q2 2024
SELECT sum(VAT) FROM "Sales Invoices" WHERE year("Invoice Date")=2024 AND quarter("Invoice Date")=2
--? average gross invoice by service line
SELECT avg("Gross Amount") FROM "Sales Invoices" GROUP BY "Service Line"
--? when is INV-10452 due?
SELECT "Due Date" FROM "Sales Invoices" WHERE "Invoice No"='INV-10452'
--? number of invoices per account manager this year
SELECT count(*) FROM "Sales Invoices" WHERE year("Invoice Date")=2024 GROUP BY "Account Manager"
--? list the disputed invoices that are still unpaid
SELECT "Invoice No" FROM "Sales Invoices" WHERE Disputed='Yes' AND Status<>'Paid'
--? how many invoices over 5k gross did we raise in 2023
SELECT count(*) FROM "Sales Invoices" WHERE "Gross Amount">5000 AND year("Invoice Date")=2023
--? how much are we owed
SELECT sum("Balance Due") FROM "Sales Invoices"
--? what does kestrel still owe us?
SELECT sum("Balance Due") FROM "Sales Invoices" WHERE Customer='Kestrel Logistics'
--? how long do clients take to pay on average
SELECT avg("Date Paid"-"Invoice Date") FROM "Sales Invoices"
--? how much cash came in during August?
SELECT sum("Gross Amount") FROM "Sales Invoices" WHERE strftime("Date Paid",'%Y-%m')='2024-08'
--? who's our slowest payer
/*first*/ SELECT Customer FROM "Sales Invoices" GROUP BY 1 ORDER BY avg("Date Paid"-"Invoice Date") DESC
/*first*/ SELECT Customer FROM "Sales Invoices" GROUP BY 1 ORDER BY avg("Date Paid"-"Due Date") DESC
--? how many times have we chased Ashby Motors
SELECT sum("Reminders Sent") FROM "Sales Invoices" WHERE Customer='Ashby Motors'
--? what % of invoices get disputed
/*among*/ SELECT avg((Disputed='Yes')::INT) FROM "Sales Invoices"
--? of the paid invoices, what share were paid late?
/*among*/ SELECT avg(("Date Paid">"Due Date")::INT) FROM "Sales Invoices" WHERE Status='Paid'
--? Harlow's share of net billings
/*among*/ SELECT sum("Net Amount") FILTER (Customer='Harlow Joinery')/sum("Net Amount") FROM "Sales Invoices"
--? dispute rate by service line
SELECT avg((Disputed='Yes')::INT) FROM "Sales Invoices" GROUP BY "Service Line"
--? net sales Q3 this year vs Q3 last year
/*among*/ SELECT sum("Net Amount") FROM "Sales Invoices" WHERE quarter("Invoice Date")=3 GROUP BY year("Invoice Date")
--? has Tom billed more than Grace this year?
/*among*/ SELECT sum("Net Amount") FROM "Sales Invoices" WHERE year("Invoice Date")=2024 AND "Account Manager" IN ('Tom Ellis','Grace Okafor') GROUP BY "Account Manager"
/*among*/ SELECT sum("Gross Amount") FROM "Sales Invoices" WHERE year("Invoice Date")=2024 AND "Account Manager" IN ('Tom Ellis','Grace Okafor') GROUP BY "Account Manager"
--? are training invoices smaller than consulting ones
/*among*/ SELECT avg("Net Amount") FROM "Sales Invoices" WHERE "Service Line" IN ('Training','Consulting') GROUP BY "Service Line"
/*among*/ SELECT avg("Gross Amount") FROM "Sales Invoices" WHERE "Service Line" IN ('Training','Consulting') GROUP BY "Service Line"
--? top 5 debtors
SELECT Customer FROM "Sales Invoices" GROUP BY 1 ORDER BY sum("Balance Due") DESC LIMIT 5
--? biggest unpaid invoice
/*first*/ SELECT "Invoice No" FROM "Sales Invoices" ORDER BY "Balance Due" DESC
--? which account manager has the most money overdue
/*first*/ SELECT "Account Manager" FROM "Sales Invoices" WHERE Status='Overdue' GROUP BY 1 ORDER BY sum("Balance Due") DESC
--? monthly net billings for 2024
SELECT sum("Net Amount") FROM "Sales Invoices" WHERE year("Invoice Date")=2024 GROUP BY month("Invoice Date")
--? overdue balance by customer >> only what's more than 90 days past due
SELECT sum("Balance Due") FROM "Sales Invoices" WHERE Status='Overdue' AND DATE '2024-10-08'-"Due Date">90 GROUP BY Customer
--? net sales for maintenance in 2023 >> and installation?
SELECT sum("Net Amount") FROM "Sales Invoices" WHERE "Service Line"='Installation' AND year("Invoice Date")=2023
--? how many invoices are disputed >> what are they worth incl vat
SELECT sum("Gross Amount") FROM "Sales Invoices" WHERE Disputed='Yes'
--? which customers are over their credit limit
--? gross margin by service line
