-- today: 2024-08-02
-- weight: 3
-- offers: false
CREATE TABLE invoices AS SELECT 'INV-'||(2000+i) InvoiceNumber, pick(i,'c',['Apex Gyms','Bloom Florist','Corfe Estates','Delta Taxis','Elm Dental','Forge Brewery','Grange College']) ContactName, DATE '2023-01-01'+num(i,'d',0,577)::INT InvoiceDate, InvoiceDate+30 DueDate, pick(i,'p',['Flyers','Business Cards','Banners','Brochures']) Description, num(i,'n',30,900) SubTotal, round(SubTotal*.2,2) TaxTotal, SubTotal+TaxTotal Total, if(rnd(i,'s')<if(InvoiceDate>'2024-06-15',.7,.04),'Awaiting Payment','Paid') Status, if(Status='Paid',Total,0) AmountPaid, Total-AmountPaid AmountDue, pick(i,'r',['Nick','Tara','Yusuf']) Rep, pick(i,'e',['Collect','Courier']) Dispatch FROM range(950) t(i);
--? How much did we invoice last month?
SELECT sum(Total) FROM invoices WHERE InvoiceDate>='2024-07-01'
SELECT sum(SubTotal) FROM invoices WHERE InvoiceDate>='2024-07-01'
--? number of invoices by rep
SELECT count(*) FROM invoices GROUP BY Rep
--? VAT in Q2 2024
SELECT sum(TaxTotal) FROM invoices WHERE InvoiceDate BETWEEN '2024-04-01' AND '2024-06-30'
--? Average banner invoice
SELECT avg(Total) FROM invoices WHERE Description='Banners'
SELECT avg(SubTotal) FROM invoices WHERE Description='Banners'
--? how many unpaid invoices
SELECT count(*) FROM invoices WHERE AmountDue>0
--? What has Elm Dental paid us?
SELECT sum(AmountPaid) FROM invoices WHERE ContactName='Elm Dental'
--? net sales by product
SELECT sum(SubTotal) FROM invoices GROUP BY Description
--? When is INV-2310 due?
SELECT DueDate FROM invoices WHERE InvoiceNumber='INV-2310'
--? Who owes us the most?
/*first*/ SELECT ContactName FROM invoices GROUP BY 1 ORDER BY sum(AmountDue) DESC
--? how much is overdue
SELECT sum(AmountDue) FROM invoices WHERE DueDate<'2024-08-02'
--? turnover last year
SELECT sum(SubTotal) FROM invoices WHERE year(InvoiceDate)=2023
SELECT sum(Total) FROM invoices WHERE year(InvoiceDate)=2023
--? how many clients do we have?
SELECT count(DISTINCT ContactName) FROM invoices
--? What percent of invoices are paid?
/*among*/ SELECT avg((Status='Paid')::INT) FROM invoices
--? Apex share of our sales
/*among*/ SELECT sum(Total) FILTER(ContactName='Apex Gyms')/sum(Total) FROM invoices
--? share of orders sent by courier
/*among*/ SELECT avg((Dispatch='Courier')::INT) FROM invoices
--? net sales by month this year
SELECT sum(SubTotal) FROM invoices WHERE year(InvoiceDate)=2024 GROUP BY month(InvoiceDate)
--? Has Tara raised more invoices than Yusuf?
/*among*/ SELECT count(*) FROM invoices WHERE Rep<>'Nick' GROUP BY Rep
--? amount due on flyers vs brochures
/*among*/ SELECT sum(AmountDue) FROM invoices WHERE Description IN('Flyers','Brochures') GROUP BY Description
--? top 3 customers this year
SELECT ContactName FROM invoices WHERE year(InvoiceDate)=2024 GROUP BY 1 ORDER BY sum(Total) DESC LIMIT 3
--? Which rep has the lowest sales?
/*first*/ SELECT Rep FROM invoices GROUP BY 1 ORDER BY sum(Total)
--? how many unpaid invoices >> by customer
SELECT count(*) FROM invoices WHERE AmountDue>0 GROUP BY ContactName
--? VAT in Q2 2024 >> and Q1?
SELECT sum(TaxTotal) FROM invoices WHERE InvoiceDate BETWEEN '2024-01-01' AND '2024-03-31'
--? net sales by product >> only Nick's
SELECT sum(SubTotal) FROM invoices WHERE Rep='Nick' GROUP BY Description
--? What's our profit on banners?
--? how much paper did we use
