-- today: 2025-08-04
-- weight: 3
CREATE TABLE _v AS SELECT i, DATE '2024-01-02'+floor(i*576/950)::INT d, pick(i,'t',[30,14,60]) tm, round(180+rnd(i,'a')**2*7800,2) n, CASE WHEN rnd(i,'v')<.03 THEN 'Voided' WHEN d>'2025-07-20' AND rnd(i,'dr')<.3 THEN 'Draft' WHEN d+num(i,'pd',5,62)::INT>'2025-07-31' OR rnd(i,'u')<.05 THEN 'Awaiting Payment' ELSE 'Paid' END s, num(i,'c',1,14) c FROM range(1,951) t(i);
CREATE TABLE SalesInvoices AS SELECT ['Alder Dental','Birchwood School','Copperfield Hotels','Dunmore Council','Elm Street Bakery','Foxglove Events','Granite Legal','Harbour Gym','Inkwell Books','Jetty Seafoods','Kingsway Motors','Larch Architects','Mallow Pharmacy','Nimbus Travel'][c] ContactName, ['Leeds','York','Sheffield','Hull'][1+c%4] POCity, 'INV-'||(2000+i) InvoiceNumber, CASE WHEN rnd(i,'po')<.5 THEN 'PO '||num(i,'pn',10000,99999) END Reference, d InvoiceDate, d+tm DueDate, CASE WHEN s='Paid' THEN d+num(i,'pd',5,62)::INT END FullyPaidOnDate, n SubTotal, round(n*.2,2) TaxTotal, round(n*1.2,2) Total, if(s='Paid',Total,0) InvoiceAmountPaid, if(s='Awaiting Payment',Total,0) InvoiceAmountDue, '20% (VAT on Income)' TaxType, 'Service' TrackingName1, pick(i,'sv',['Print','Signage','Web Design','Branding','Photography']) TrackingOption1, 'GBP' Currency, if(s='Draft','Unsent',pick(i,'se',['Viewed','Sent'])) Sent, s Status FROM _v;
--? How much did we invoice last month?
SELECT sum(Total) FROM SalesInvoices WHERE InvoiceDate>='2025-07-01'
SELECT sum(Total) FROM SalesInvoices WHERE InvoiceDate>='2025-07-01' AND Status NOT IN ('Voided','Draft')
SELECT sum(Total) FROM SalesInvoices WHERE InvoiceDate>='2025-07-01' AND Status<>'Voided'
SELECT sum(SubTotal) FROM SalesInvoices WHERE InvoiceDate>='2025-07-01' AND Status NOT IN ('Voided','Draft')
--? how many unpaid invoices
SELECT count(*) FROM SalesInvoices WHERE Status='Awaiting Payment'
--? VAT charged in Q1 2025
SELECT sum(TaxTotal) FROM SalesInvoices WHERE InvoiceDate BETWEEN '2025-01-01' AND '2025-03-31'
SELECT sum(TaxTotal) FROM SalesInvoices WHERE InvoiceDate BETWEEN '2025-01-01' AND '2025-03-31' AND Status<>'Voided'
--? Average invoice value
SELECT avg(Total) FROM SalesInvoices
SELECT avg(Total) FROM SalesInvoices WHERE Status NOT IN ('Voided','Draft')
SELECT avg(Total) FROM SalesInvoices WHERE Status<>'Voided'
--? What does Harbour Gym owe us?
SELECT sum(InvoiceAmountDue) FROM SalesInvoices WHERE ContactName='Harbour Gym'
--? number of invoices by status
SELECT count(*) FROM SalesInvoices GROUP BY Status
--? signage sales before VAT in 2024
SELECT sum(SubTotal) FROM SalesInvoices WHERE TrackingOption1='Signage' AND year(InvoiceDate)=2024
SELECT sum(SubTotal) FROM SalesInvoices WHERE TrackingOption1='Signage' AND year(InvoiceDate)=2024 AND Status<>'Voided'
--? How many clients do we have?
SELECT count(DISTINCT ContactName) FROM SalesInvoices
--? What's our total receivables?
SELECT sum(InvoiceAmountDue) FROM SalesInvoices
--? how long do clients take to settle up
SELECT avg(FullyPaidOnDate-InvoiceDate) FROM SalesInvoices
--? How much is in arrears?
SELECT sum(InvoiceAmountDue) FROM SalesInvoices WHERE DueDate<'2025-08-04'
--? how much cash came in during June
SELECT sum(InvoiceAmountPaid) FROM SalesInvoices WHERE strftime(FullyPaidOnDate,'%Y-%m')='2025-06'
--? What percent of invoices get voided?
/*among*/ SELECT avg((Status='Voided')::INT) FROM SalesInvoices
--? share of invoices paid late
/*among*/ SELECT avg((FullyPaidOnDate>DueDate)::INT) FROM SalesInvoices WHERE Status='Paid'
/*among*/ SELECT count(*) FILTER(FullyPaidOnDate>DueDate)/count(*) FROM SalesInvoices
--? What share of our sales is print?
/*among*/ SELECT sum(Total) FILTER(TrackingOption1='Print')/sum(Total) FROM SalesInvoices
/*among*/ SELECT sum(Total) FILTER(TrackingOption1='Print')/sum(Total) FROM SalesInvoices WHERE Status NOT IN ('Voided','Draft')
--? invoices raised per month this year
SELECT count(*) FROM SalesInvoices WHERE year(InvoiceDate)=2025 GROUP BY month(InvoiceDate)
SELECT count(*) FROM SalesInvoices WHERE year(InvoiceDate)=2025 AND Status NOT IN ('Voided','Draft') GROUP BY month(InvoiceDate)
--? outstanding balance Leeds vs York
/*among*/ SELECT sum(InvoiceAmountDue) FROM SalesInvoices WHERE POCity IN ('Leeds','York') GROUP BY POCity
--? Do we bill more for branding or web design?
/*among*/ SELECT sum(Total) FROM SalesInvoices WHERE TrackingOption1 IN ('Branding','Web Design') GROUP BY TrackingOption1
/*among*/ SELECT sum(Total) FROM SalesInvoices WHERE TrackingOption1 IN ('Branding','Web Design') AND Status NOT IN ('Voided','Draft') GROUP BY TrackingOption1
/*among*/ SELECT sum(SubTotal) FROM SalesInvoices WHERE TrackingOption1 IN ('Branding','Web Design') GROUP BY TrackingOption1
--? Who owes us the most?
/*first*/ SELECT ContactName FROM SalesInvoices GROUP BY 1 ORDER BY sum(InvoiceAmountDue) DESC
--? top 5 customers by amount paid
SELECT ContactName FROM SalesInvoices GROUP BY 1 ORDER BY sum(InvoiceAmountPaid) DESC LIMIT 5
--? What does Harbour Gym owe us? >> and Granite Legal?
SELECT sum(InvoiceAmountDue) FROM SalesInvoices WHERE ContactName='Granite Legal'
--? how many unpaid invoices >> by customer
SELECT count(*) FROM SalesInvoices WHERE Status='Awaiting Payment' GROUP BY ContactName
--? number of invoices by status >> just this year
SELECT count(*) FROM SalesInvoices WHERE year(InvoiceDate)=2025 GROUP BY Status
--? What's our profit margin on photography?
--? sales by account manager
