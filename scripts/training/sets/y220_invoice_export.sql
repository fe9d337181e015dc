-- today: 2024-11-04
-- weight: 3
CREATE TABLE _h AS SELECT i, DATE '2023-11-01'+(i*366//600)::INT AS d, CASE WHEN rnd(i,'s')<0.04 THEN 'Voided' WHEN rnd(i,'u')<CASE WHEN i>500 THEN 0.7 ELSE 0.04 END THEN 'Awaiting Payment' ELSE 'Paid' END AS st FROM range(600) t(i);
CREATE TABLE _l AS SELECT *, pick(i*10+j,'p',['Design','Printing','Signage','Photography','Delivery']) AS item, num(i*10+j,'q',1,12) AS q, CASE item WHEN 'Design' THEN 85 WHEN 'Printing' THEN 42.5 WHEN 'Signage' THEN 160 WHEN 'Photography' THEN 120 ELSE 15 END AS p, sum(q*p*1.2) OVER (PARTITION BY i) AS tot FROM _h, range(1,5) t(j) WHERE j<=num(i,'n',1,4);
CREATE TABLE sales_invoices AS SELECT 'INV-'||(3000+i) AS "Invoice Number", pick(i,'c',['Ashby Motors','Bellway Cafe','City Gym','Drake Hotels','Elm Street School','Fairview Clinic','Grove Estates','Hilltop Brewery','Ivy Florists','Jubilee Theatre']) AS "Customer", d AS "Invoice Date", d+30 AS "Due Date", CASE WHEN st='Paid' THEN least(d+num(i,'pd',3,48)::INT,DATE '2024-11-01') END AS "Paid Date", st AS "Status", pick(i,'r',['North','South','Midlands']) AS "Region", item AS "Item", q AS "Quantity", p AS "Unit Price", q*p AS "Line Amount", round(q*p*0.2,2) AS "Line Tax", round(tot,2) AS "Invoice Total", CASE WHEN st='Awaiting Payment' THEN round(tot,2) ELSE 0 END AS "Invoice Amount Due" FROM _l ORDER BY i,j;
--? How many invoices did we raise last month?
SELECT count(DISTINCT "Invoice Number") FROM sales_invoices WHERE month("Invoice Date")=10
SELECT count(DISTINCT "Invoice Number") FROM sales_invoices WHERE month("Invoice Date")=10 AND Status<>'Voided'
--? Total invoiced this year
SELECT sum("Line Amount") FROM sales_invoices WHERE year("Invoice Date")=2024 AND Status<>'Voided'
SELECT sum("Line Amount"+"Line Tax") FROM sales_invoices WHERE year("Invoice Date")=2024 AND Status<>'Voided'
SELECT sum("Line Amount") FROM sales_invoices WHERE year("Invoice Date")=2024
SELECT sum("Line Amount"+"Line Tax") FROM sales_invoices WHERE year("Invoice Date")=2024
--? sales by item
SELECT sum("Line Amount") FROM sales_invoices WHERE Status<>'Voided' GROUP BY Item
SELECT sum("Line Amount") FROM sales_invoices GROUP BY Item
--? Average invoice value
SELECT sum("Line Amount"+"Line Tax")/count(DISTINCT "Invoice Number") FROM sales_invoices
SELECT sum("Line Amount"+"Line Tax")/count(DISTINCT "Invoice Number") FROM sales_invoices WHERE Status<>'Voided'
SELECT sum("Line Amount")/count(DISTINCT "Invoice Number") FROM sales_invoices
SELECT sum("Line Amount")/count(DISTINCT "Invoice Number") FROM sales_invoices WHERE Status<>'Voided'
--? How many customers do we have?
SELECT count(DISTINCT Customer) FROM sales_invoices
--? What's the total on INV-3120?
SELECT DISTINCT "Invoice Total" FROM sales_invoices WHERE "Invoice Number"='INV-3120'
--? number of invoices by status
SELECT count(DISTINCT "Invoice Number") FROM sales_invoices GROUP BY Status
--? How much are we owed?
SELECT sum("Line Amount"+"Line Tax") FROM sales_invoices WHERE Status='Awaiting Payment'
--? Who's our biggest debtor?
/*first*/ SELECT Customer FROM sales_invoices WHERE Status='Awaiting Payment' GROUP BY 1 ORDER BY sum("Line Amount") DESC
--? How long do clients take to settle up?
SELECT avg(x) FROM (SELECT DISTINCT "Invoice Number", "Paid Date"-"Invoice Date" AS x FROM sales_invoices)
--? VAT charged in Q3
SELECT sum("Line Tax") FROM sales_invoices WHERE quarter("Invoice Date")=3 AND Status<>'Voided'
SELECT sum("Line Tax") FROM sales_invoices WHERE quarter("Invoice Date")=3
--? how much cash came in during September?
SELECT sum("Line Amount"+"Line Tax") FROM sales_invoices WHERE month("Paid Date")=9
--? What percent of invoices get voided?
/*among*/ SELECT count(DISTINCT "Invoice Number") FILTER(Status='Voided')/count(DISTINCT "Invoice Number") FROM sales_invoices
--? Signage as a share of sales
/*among*/ SELECT sum("Line Amount") FILTER(Item='Signage')/sum("Line Amount") FROM sales_invoices
/*among*/ SELECT sum("Line Amount") FILTER(Item='Signage')/sum("Line Amount") FROM sales_invoices WHERE Status<>'Voided'
--? What share of paid invoices were paid late?
/*among*/ SELECT count(DISTINCT "Invoice Number") FILTER("Paid Date">"Due Date")/count(DISTINCT "Invoice Number") FROM sales_invoices WHERE Status='Paid'
--? Sales by month
SELECT sum("Line Amount") FROM sales_invoices WHERE Status<>'Voided' GROUP BY month("Invoice Date")
SELECT sum("Line Amount") FROM sales_invoices GROUP BY month("Invoice Date")
SELECT sum("Line Amount"+"Line Tax") FROM sales_invoices WHERE Status<>'Voided' GROUP BY month("Invoice Date")
SELECT sum("Line Amount"+"Line Tax") FROM sales_invoices GROUP BY month("Invoice Date")
--? Do we make more from design or printing?
/*among*/ SELECT sum("Line Amount") FROM sales_invoices WHERE Item IN ('Design','Printing') GROUP BY Item
/*among*/ SELECT sum("Line Amount") FROM sales_invoices WHERE Item IN ('Design','Printing') AND Status<>'Voided' GROUP BY Item
/*first*/ SELECT Item FROM sales_invoices WHERE Item IN ('Design','Printing') GROUP BY Item ORDER BY sum("Line Amount") DESC
--? number of invoices North vs South
/*among*/ SELECT count(DISTINCT "Invoice Number") FROM sales_invoices WHERE Region<>'Midlands' GROUP BY Region
/*among*/ SELECT count(DISTINCT "Invoice Number") FROM sales_invoices WHERE Region<>'Midlands' AND Status<>'Voided' GROUP BY Region
--? Top 3 customers
SELECT Customer FROM sales_invoices WHERE Status<>'Voided' GROUP BY 1 ORDER BY sum("Line Amount") DESC LIMIT 3
SELECT Customer FROM sales_invoices GROUP BY 1 ORDER BY sum("Line Amount") DESC LIMIT 3
--? Which was our largest invoice?
/*first*/ SELECT "Invoice Number" FROM sales_invoices ORDER BY "Invoice Total" DESC
/*first*/ SELECT "Invoice Number" FROM sales_invoices WHERE Status<>'Voided' ORDER BY "Invoice Total" DESC
--? How many invoices did we raise last month? >> how many are still unpaid?
SELECT count(DISTINCT "Invoice Number") FROM sales_invoices WHERE month("Invoice Date")=10 AND Status='Awaiting Payment'
--? sales by item >> for City Gym
SELECT sum("Line Amount") FROM sales_invoices WHERE Status<>'Voided' AND Customer='City Gym' GROUP BY Item
SELECT sum("Line Amount") FROM sales_invoices WHERE Customer='City Gym' GROUP BY Item
--? number of invoices by status >> just the Midlands
SELECT count(DISTINCT "Invoice Number") FROM sales_invoices WHERE Region='Midlands' GROUP BY Status
--? What's our profit on photography?
--? How many customers pay by card?
