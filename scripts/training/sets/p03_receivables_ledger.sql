-- today: 2024-10-01
CREATE TABLE debtors AS SELECT 'AC'||(200+i) AS "Account No", ['Ashby','Brook','Calder','Dunmore','Elgin','Farrow','Glenn','Harlow','Irwin','Jessop'][1+i%10]||' '||['Joinery','Foods','Plastics','Logistics','Dental'][1+i//10] AS "Customer Name", pick(i,'r',['North','Midlands','South East','Scotland']) AS Region, pick(i,'t',[30,45,60,14]) AS "Terms (days)", num(i,'l',2,12)*5000 AS "Credit Limit", pick(i,'c',['Dawn Price','Omar Siddiqui','Lucy Tran']) AS "Credit Controller", CASE WHEN rnd(i,'h')<0.14 THEN 'Y' ELSE 'N' END AS "On Stop" FROM range(50) t(i);
CREATE TABLE _i AS SELECT i,"Account No", DATE '2023-04-01'+num(i,'d',0,548)::INT AS d, d+"Terms (days)" AS due, round(80+rnd(i,'n')**2*9000,2) AS net, rnd(i,'x')<0.1 AS dis, due+num(i,'p',-12,22)::INT+CASE WHEN dis THEN 25 ELSE 0 END AS p, p<='2024-09-30' AND rnd(i,'u')>0.05 AS paid FROM range(1,1601) t(i) JOIN debtors ON "Account No"='AC'||(200+floor(rnd(i,'a')**1.3*46)::INT);
CREATE TABLE sales_ledger AS SELECT 'SI-'||(40000+i) AS InvoiceNumber,"Account No",d AS InvoiceDate,due AS DueDate,net AS NetAmount,round(net*0.2,2) AS VAT,round(net+VAT,2) AS GrossAmount,CASE WHEN paid THEN 0 ELSE GrossAmount END AS Outstanding,CASE WHEN paid THEN p END AS SettledDate,CASE WHEN paid THEN greatest(p-due,0) END AS DaysLate,CASE WHEN dis THEN 'Yes' ELSE 'No' END AS Disputed,CASE WHEN paid THEN pick(i,'m',['BACS','Direct Debit','Card','Cheque']) END AS PayMethod FROM _i ORDER BY i;
--? how much are we owed
SELECT sum(Outstanding) FROM sales_ledger
--? top 5 debtors by balance
SELECT "Customer Name",sum(Outstanding) FROM sales_ledger JOIN debtors USING("Account No") GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? number of unpaid invoices
SELECT count(*) FROM sales_ledger WHERE Outstanding>0
--? outstanding by credit controller
SELECT sum(Outstanding) FROM sales_ledger JOIN debtors USING("Account No") GROUP BY "Credit Controller"
--? when is SI-40712 due
SELECT DueDate FROM sales_ledger WHERE InvoiceNumber='SI-40712'
--? VAT on invoices raised in August 2024
SELECT sum(VAT) FROM sales_ledger WHERE strftime(InvoiceDate,'%Y%m')='202408'
--? which accounts are on stop
SELECT "Customer Name" FROM debtors WHERE "On Stop"='Y'
SELECT "Account No" FROM debtors WHERE "On Stop"='Y'
--? cash collected last month
SELECT sum(GrossAmount) FROM sales_ledger WHERE SettledDate>='2024-09-01'
--? Calder Foods credit limit
SELECT "Credit Limit" FROM debtors WHERE "Customer Name"='Calder Foods'
--? average days late by region
SELECT avg(DaysLate) FROM sales_ledger JOIN debtors USING("Account No") GROUP BY Region
--? how many disputed invoices this year
SELECT count(*) FROM sales_ledger WHERE Disputed='Yes' AND year(InvoiceDate)=2024
--? What did we invoice Ashby Joinery in 2023, ex VAT?
SELECT sum(NetAmount) FROM sales_ledger WHERE "Account No"='AC200' AND year(InvoiceDate)=2023
--? biggest invoice still open
/*first*/ SELECT InvoiceNumber FROM sales_ledger ORDER BY Outstanding DESC
SELECT max(Outstanding) FROM sales_ledger
--? total overdue
SELECT sum(Outstanding) FROM sales_ledger WHERE DueDate<'2024-10-01'
--? what % of invoices get disputed
/*among*/ SELECT avg((Disputed='Yes')::INT) FROM sales_ledger
--? days late, disputed vs undisputed
/*among*/ SELECT avg(DaysLate) FROM sales_ledger GROUP BY Disputed
--? net invoiced by month this year
SELECT sum(NetAmount) FROM sales_ledger WHERE year(InvoiceDate)=2024 GROUP BY month(InvoiceDate)
--? change in net billings Q2 2024 against Q2 2023
/*among*/ SELECT sum(NetAmount) FROM sales_ledger WHERE quarter(InvoiceDate)=2 GROUP BY year(InvoiceDate)
/*among*/ SELECT sum(NetAmount*(year(InvoiceDate)*2-4047)) FROM sales_ledger WHERE quarter(InvoiceDate)=2
/*among*/ SELECT sum(NetAmount) FILTER(year(InvoiceDate)=2024)/sum(NetAmount) FILTER(year(InvoiceDate)=2023)-1 FROM sales_ledger WHERE quarter(InvoiceDate)=2
--? share of settled invoices that were paid late
/*among*/ SELECT avg((DaysLate>0)::INT) FROM sales_ledger
--? Scotland's share of the outstanding balance
/*among*/ SELECT sum(Outstanding) FILTER(Region='Scotland')/sum(Outstanding) FROM sales_ledger JOIN debtors USING("Account No")
--? how long do customers take to pay on average
SELECT avg(SettledDate-InvoiceDate) FROM sales_ledger
--? who is over their credit limit
SELECT "Customer Name" FROM sales_ledger JOIN debtors USING("Account No") GROUP BY 1,"Credit Limit" HAVING sum(Outstanding)>"Credit Limit"
--? how much is more than 90 days past due
SELECT sum(Outstanding) FROM sales_ledger WHERE DATE '2024-10-01'-DueDate>90
--? customers we have never invoiced
SELECT "Customer Name" FROM debtors ANTI JOIN sales_ledger USING("Account No")
--? how much are we owed >> how much of that is disputed
/*among*/ SELECT sum(Outstanding) FROM sales_ledger WHERE Disputed='Yes'
--? cash collected last month >> split by payment method
SELECT sum(GrossAmount) FROM sales_ledger WHERE SettledDate>='2024-09-01' GROUP BY PayMethod
--? Calder Foods credit limit >> and Elgin Plastics?
SELECT "Credit Limit" FROM debtors WHERE "Customer Name"='Elgin Plastics'
--? how much do we owe our suppliers
--? how many reminder letters went to Brook Foods
--? late payment interest charged this year
