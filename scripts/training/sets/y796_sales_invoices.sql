-- today: 2025-09-02
-- weight: 3
CREATE TABLE SalesInvoices AS SELECT pick(i,'02_sales_invoices0',['Alder Joinery', 'Bexley Dental', 'Corvo Cafe', 'Dunmore Farms', 'Elm Physio', 'Finch Legal', 'Gable Homes']) AS "ContactName", 'INV-'||(2000+i) AS "InvoiceNumber", (DATE '2024-01-01'+((i-1)*609//700)::INT) AS "InvoiceDate", "InvoiceDate"+30 AS "DueDate", pick(i,'02_sales_invoices4',['Monthly support', 'Website build', 'Hosting', 'Training']) AS "Description", num(i,'02_sales_invoicesn5',30,900)::INT AS "TaxTotal", "TaxTotal"*6 AS "Total", if(rnd(i,'02_sales_invoicesr7')<.17,'Awaiting Payment','Paid') AS "Status", if("Status"='Paid',"Total",0) AS "InvoiceAmountPaid", "Total"-"InvoiceAmountPaid" AS "InvoiceAmountDue", pick(i,'02_sales_invoices10',['North', 'South', 'Midlands']) AS "TrackingOption1", pick(i,'02_sales_invoices11',['Sent', 'Viewed', 'Unsent']) AS "Sent", 'GBP' AS "Currency" FROM range(1,701) t(i);
--? How much did we invoice last month?
SELECT sum("Total") FROM SalesInvoices WHERE (year("InvoiceDate")=2025 AND month("InvoiceDate")=8)
SELECT sum("Total"-"TaxTotal") FROM SalesInvoices WHERE (year("InvoiceDate")=2025 AND month("InvoiceDate")=8)
--? number of unpaid invoices
SELECT count(*) FROM SalesInvoices WHERE "InvoiceAmountDue">0
--? VAT in Q2 this year
SELECT sum("TaxTotal") FROM SalesInvoices WHERE (year("InvoiceDate")=2025 AND quarter("InvoiceDate")=2)
--? billing by customer
SELECT sum("Total") FROM SalesInvoices GROUP BY "ContactName"
SELECT sum("Total"-"TaxTotal") FROM SalesInvoices GROUP BY "ContactName"
--? average invoice size
SELECT avg("Total") FROM SalesInvoices
SELECT avg("Total"-"TaxTotal") FROM SalesInvoices
--? invoices raised in July this year
SELECT count(*) FROM SalesInvoices WHERE (year("InvoiceDate")=2025 AND month("InvoiceDate")=7)
--? hosting revenue 2024
SELECT sum("Total") FROM SalesInvoices WHERE year("InvoiceDate")=2024 AND "Description"='Hosting'
SELECT sum("Total"-"TaxTotal") FROM SalesInvoices WHERE year("InvoiceDate")=2024 AND "Description"='Hosting'
--? How many invoices are unsent?
SELECT count(*) FROM SalesInvoices WHERE "Sent"='Unsent'
--? What are we owed?
SELECT sum("InvoiceAmountDue") FROM SalesInvoices
--? how much is in arrears
SELECT sum("InvoiceAmountDue") FROM SalesInvoices WHERE "DueDate"<DATE '2025-09-02'
--? Who's our biggest debtor?
/*first*/ SELECT "ContactName" FROM SalesInvoices GROUP BY "ContactName" ORDER BY sum("InvoiceAmountDue") DESC
--? how many clients have we got
SELECT count(DISTINCT "ContactName") FROM SalesInvoices
--? what percent of invoices are paid
/*among*/ SELECT count(*)  FILTER(WHERE "InvoiceAmountDue"=0)/count(*) FROM SalesInvoices
--? Training as a share of revenue
/*among*/ SELECT sum("Total")  FILTER(WHERE "Description"='Training')/sum("Total") FROM SalesInvoices
--? what share of the billed amount is still outstanding
SELECT sum("InvoiceAmountDue")/sum("Total") FROM SalesInvoices
--? invoiced by month this year
SELECT sum("Total") FROM SalesInvoices WHERE year("InvoiceDate")=2025 GROUP BY date_trunc('month',"InvoiceDate")
SELECT sum("Total"-"TaxTotal") FROM SalesInvoices WHERE year("InvoiceDate")=2025 GROUP BY date_trunc('month',"InvoiceDate")
--? North vs South revenue
/*among*/ SELECT sum("Total")  FILTER(WHERE "TrackingOption1"='North'),sum("Total")  FILTER(WHERE "TrackingOption1"='South') FROM SalesInvoices
/*among*/ SELECT sum("Total")  FILTER(WHERE "TrackingOption1"='North')-sum("Total")  FILTER(WHERE "TrackingOption1"='South') FROM SalesInvoices
/*among*/ SELECT sum("Total")  FILTER(WHERE "TrackingOption1"='North')/sum("Total")  FILTER(WHERE "TrackingOption1"='South')-1 FROM SalesInvoices
/*among*/ SELECT sum("Total"-"TaxTotal")  FILTER(WHERE "TrackingOption1"='North'),sum("Total"-"TaxTotal")  FILTER(WHERE "TrackingOption1"='South') FROM SalesInvoices
/*among*/ SELECT sum("Total"-"TaxTotal")  FILTER(WHERE "TrackingOption1"='North')-sum("Total"-"TaxTotal")  FILTER(WHERE "TrackingOption1"='South') FROM SalesInvoices
/*among*/ SELECT sum("Total"-"TaxTotal")  FILTER(WHERE "TrackingOption1"='North')/sum("Total"-"TaxTotal")  FILTER(WHERE "TrackingOption1"='South')-1 FROM SalesInvoices
--? Did we bill more in August than July?
/*among*/ SELECT sum("Total")  FILTER(WHERE (year("InvoiceDate")=2025 AND month("InvoiceDate")=8)),sum("Total")  FILTER(WHERE (year("InvoiceDate")=2025 AND month("InvoiceDate")=7)) FROM SalesInvoices
/*among*/ SELECT sum("Total")  FILTER(WHERE (year("InvoiceDate")=2025 AND month("InvoiceDate")=8))-sum("Total")  FILTER(WHERE (year("InvoiceDate")=2025 AND month("InvoiceDate")=7)) FROM SalesInvoices
/*among*/ SELECT sum("Total")  FILTER(WHERE (year("InvoiceDate")=2025 AND month("InvoiceDate")=8))/sum("Total")  FILTER(WHERE (year("InvoiceDate")=2025 AND month("InvoiceDate")=7))-1 FROM SalesInvoices
/*among*/ SELECT sum("Total"-"TaxTotal")  FILTER(WHERE (year("InvoiceDate")=2025 AND month("InvoiceDate")=8)),sum("Total"-"TaxTotal")  FILTER(WHERE (year("InvoiceDate")=2025 AND month("InvoiceDate")=7)) FROM SalesInvoices
/*among*/ SELECT sum("Total"-"TaxTotal")  FILTER(WHERE (year("InvoiceDate")=2025 AND month("InvoiceDate")=8))-sum("Total"-"TaxTotal")  FILTER(WHERE (year("InvoiceDate")=2025 AND month("InvoiceDate")=7)) FROM SalesInvoices
/*among*/ SELECT sum("Total"-"TaxTotal")  FILTER(WHERE (year("InvoiceDate")=2025 AND month("InvoiceDate")=8))/sum("Total"-"TaxTotal")  FILTER(WHERE (year("InvoiceDate")=2025 AND month("InvoiceDate")=7))-1 FROM SalesInvoices
--? top 3 customers
SELECT "ContactName" FROM SalesInvoices GROUP BY "ContactName" ORDER BY sum("Total") DESC LIMIT 3
--? Which service earns least?
/*first*/ SELECT "Description" FROM SalesInvoices GROUP BY "Description" ORDER BY sum("Total") ASC
--? How much did we invoice last month? >> and in May?
SELECT sum("Total") FROM SalesInvoices WHERE (year("InvoiceDate")=2025 AND month("InvoiceDate")=5)
SELECT sum("Total"-"TaxTotal") FROM SalesInvoices WHERE (year("InvoiceDate")=2025 AND month("InvoiceDate")=5)
--? number of unpaid invoices >> just Corvo Cafe
SELECT count(*) FROM SalesInvoices WHERE "InvoiceAmountDue">0 AND "ContactName"='Corvo Cafe'
--? number of unpaid invoices >> what do they add up to?
SELECT sum("InvoiceAmountDue") FROM SalesInvoices
--? average days customers take to pay
--? profit on website builds
