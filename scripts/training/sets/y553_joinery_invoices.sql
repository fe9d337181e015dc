-- today: 2025-07-03
-- weight: 3
CREATE TABLE Customers AS SELECT i AS "Customer No", ['Ashby Homes','Birch Interiors','Colne Builders','Dunmore Lofts','Elm Court School','Farrow Hotels','Greaves Ltd','Hartley Estates','Ivy Kitchens','Jessop Shopfit'][i] AS "Customer Name", ['Leeds','York','Harrogate'][1+i%3] AS Town, 14+16*(i%2) AS "Terms (days)" FROM range(1,11) t(i);
CREATE TABLE Invoices AS SELECT 5000+i AS "Invoice No", num(i,'c',1,10) AS "Customer No", DATE '2024-01-02'+(i*545//500)::INT AS "Invoice Date", "Invoice Date"+(14+16*("Customer No"%2))::INT AS "Due Date", pick(i,'j',['Doors','Windows','Stairs','Repairs']) AS "Job Type", num(i,'n',30,900)*5 AS Net, Net*0.2 AS VAT, Net+VAT AS Gross, CASE WHEN rnd(i,'p')<.88 AND i<482 THEN 'Paid' ELSE 'Unpaid' END AS Status FROM range(1,501) t(i);
CREATE TABLE Payments AS SELECT 'R'||"Invoice No" AS Receipt, "Invoice No", least("Invoice Date"+num(Receipt,'d',2,50)::INT,DATE '2025-06-30') AS "Date Received", pick(Receipt,'m',['BACS','Card','Cheque']) AS Method, Gross AS "Amount Received" FROM Invoices WHERE Status='Paid';
CREATE VIEW _v AS SELECT *,"Invoice Date" d,"Date Received" p,"Customer Name" c,"Job Type" j,"Amount Received" a FROM Invoices JOIN Customers USING("Customer No") LEFT JOIN Payments USING("Invoice No");
--? How many invoices did we raise last month?
SELECT count(*) FROM _v WHERE d>='2025-06-01'
--? net sales this year
SELECT sum(Net) FROM _v WHERE year(d)=2025
--? VAT charged in Q1 2025
SELECT sum(VAT) FROM _v WHERE year(d)=2025 AND month(d)<4
--? How much money did we receive in May?
SELECT sum(a) FROM _v WHERE year(p)=2025 AND month(p)=5
--? payments received by method
SELECT sum(a) FROM Payments JOIN _v USING(Receipt) GROUP BY _v.Method
SELECT count(*) FROM Payments GROUP BY Method
--? Average invoice for stairs
SELECT avg(Net) FROM _v WHERE j='Stairs'
SELECT avg(Gross) FROM _v WHERE j='Stairs'
--? How many customers do we have in York?
SELECT count(*) FROM Customers WHERE Town='York'
--? unpaid invoices count
SELECT count(*) FROM _v WHERE p IS NULL
--? Net sales by town
SELECT sum(Net) FROM _v GROUP BY Town
--? What did we bill Farrow Hotels in 2024?
SELECT sum(Net) FROM _v WHERE c='Farrow Hotels' AND year(d)=2024
SELECT sum(Gross) FROM _v WHERE c='Farrow Hotels' AND year(d)=2024
--? How many invoices are overdue?
SELECT count(*) FROM _v WHERE p IS NULL AND "Due Date"<'2025-07-03'
--? how much are we owed?
SELECT sum(Gross) FROM _v WHERE p IS NULL
--? How long do people take to settle up?
SELECT avg(p-d) FROM _v
--? What share of invoices are unpaid?
/*among*/ SELECT avg((p IS NULL)::INT) FROM _v
--? doors as a percent of net sales
/*among*/ SELECT sum(Net*(j='Doors')::INT)/sum(Net) FROM _v
--? What proportion of payments are by cheque?
/*among*/ SELECT avg((Method='Cheque')::INT) FROM Payments
/*among*/ SELECT sum(a*(Method='Cheque')::INT)/sum(a) FROM _v
--? What percent of paid invoices were paid late?
/*among*/ SELECT avg((p>"Due Date")::INT) FROM _v
--? Monthly net sales this year
SELECT sum(Net) FROM _v WHERE year(d)=2025 GROUP BY month(d)
--? Leeds vs York net sales
/*among*/ SELECT sum(Net) FROM _v WHERE Town<>'Harrogate' GROUP BY Town
--? money received by quarter in 2024
SELECT sum(a) FROM _v WHERE year(p)=2024 GROUP BY quarter(p)
--? Do we invoice more doors jobs than windows jobs?
/*among*/ SELECT count(*) FROM _v WHERE j IN('Doors','Windows') GROUP BY j
/*among*/ SELECT sum(Net) FROM _v WHERE j IN('Doors','Windows') GROUP BY j
--? Top 3 customers by sales
SELECT c FROM _v GROUP BY c ORDER BY sum(Net) DESC LIMIT 3
--? Who owes us the most?
/*first*/ SELECT c FROM _v WHERE p IS NULL GROUP BY c ORDER BY sum(Gross) DESC
--? Which job type brings in least?
/*first*/ SELECT j FROM _v GROUP BY j ORDER BY sum(Net)
--? best town for sales this year
/*first*/ SELECT Town FROM _v WHERE year(d)=2025 GROUP BY 1 ORDER BY sum(Net) DESC
--? net sales this year >> and last year?
SELECT sum(Net) FROM _v WHERE year(d)=2024
--? unpaid invoices count >> just Ashby Homes
SELECT count(*) FROM _v WHERE p IS NULL AND c='Ashby Homes'
--? Net sales by town >> VAT instead
SELECT sum(VAT) FROM _v GROUP BY Town
--? What's our profit on windows?
--? How much did we spend on timber?
