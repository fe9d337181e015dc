-- today: 2025-07-07
-- weight: 3
CREATE TABLE ChartOfAccounts AS FROM (VALUES (1000,'Bank','Asset'),(4000,'Product Sales','Revenue'),(4100,'Service Income','Revenue'),(5000,'Materials','Expense'),(6000,'Salaries','Expense'),(6100,'Rent','Expense'),(6200,'Advertising','Expense'),(6300,'Travel','Expense'),(6400,'Software','Expense'),(6500,'Utilities','Expense'),(6600,'Legal Fees','Expense')) t(AccountNo,AccountName,AccountType);
CREATE TABLE Branches AS FROM (VALUES ('B1','Denver','Paula Reyes'),('B2','Austin','Neil Carter'),('B3','Portland','Grace Kim'),('B4','Tampa','Omar Haddad')) t(BranchCode,BranchName,Manager);
CREATE TABLE _j AS SELECT i, DATE '2024-01-01'+(i*546//1400)::INT AS d, pick(i,'a',[4000,4100,5000,6300,6000,6200,6400,6500,6100,6600]) AS a, round((0.3+rnd(i,'v'))*CASE a WHEN 4000 THEN 7000 WHEN 4100 THEN 4000 WHEN 6000 THEN 11000 WHEN 5000 THEN 4200 WHEN 6100 THEN 3000 ELSE 1100 END,2) AS v, pick(i,'b',['B1','B2','B3','B4']) AS b FROM range(1,1401) t(i);
CREATE TABLE JournalLines AS SELECT 'JE-'||(10000+i) AS JournalNo, j AS LineNo, d AS PostingDate, strftime(d,'%Y-%m') AS Period, CASE j WHEN 1 THEN a ELSE 1000 END AS AccountNo, b AS BranchCode, CASE WHEN (j=1)=(a>=5000) THEN v ELSE 0 END AS Debit, CASE WHEN (j=1)=(a>=5000) THEN 0 ELSE v END AS Credit, pick(i,'s',['Bank Feed','Manual','Import']) AS Source, pick(i,'u',['Helen Marsh','Victor Lau','Dana Cole']) AS PostedBy, CASE WHEN a<5000 THEN 'Customer receipt ' ELSE 'Payment ref ' END||num(i,'m',1000,9999) AS Memo FROM _j, range(1,3) t(j) ORDER BY 1,2;
--? Total revenue in 2024
SELECT sum(Credit-Debit) FROM JournalLines WHERE AccountNo IN (4000,4100) AND year(PostingDate)=2024
--? How much did we spend on travel this year?
SELECT sum(Debit) FROM JournalLines WHERE AccountNo=6300 AND year(PostingDate)=2025
--? expenses by branch
SELECT sum(Debit) FROM JournalLines WHERE AccountNo>=5000 GROUP BY BranchCode
--? How many journals were posted last month?
SELECT count(DISTINCT JournalNo) FROM JournalLines WHERE Period='2025-06'
--? Advertising in March
SELECT sum(Debit) FROM JournalLines WHERE AccountNo=6200 AND Period='2025-03'
--? Who manages the Austin branch?
SELECT Manager FROM Branches WHERE BranchName='Austin'
--? Denver product sales last quarter
SELECT sum(Credit) FROM JournalLines WHERE AccountNo=4000 AND BranchCode='B1' AND Period>='2025-04'
--? How much cash do we have?
SELECT sum(Debit-Credit) FROM JournalLines WHERE AccountNo=1000
--? What was our bottom line last year?
/*among*/ SELECT sum(Credit-Debit) FROM JournalLines WHERE AccountNo>=4000 AND year(PostingDate)=2024
--? what have the lawyers cost us?
SELECT sum(Debit) FROM JournalLines WHERE AccountNo=6600
--? wage bill this year
SELECT sum(Debit) FROM JournalLines WHERE AccountNo=6000 AND year(PostingDate)=2025
--? Which office brings in the most money?
/*first*/ SELECT BranchName FROM JournalLines JOIN Branches USING(BranchCode) WHERE AccountNo IN (4000,4100) GROUP BY 1 ORDER BY sum(Credit) DESC
--? What share of revenue comes from services?
/*among*/ SELECT sum(Credit) FILTER(AccountNo=4100)/sum(Credit) FROM JournalLines WHERE AccountNo IN (4000,4100)
--? Rent as a percentage of total expenses
/*among*/ SELECT sum(Debit) FILTER(AccountNo=6100)/sum(Debit) FROM JournalLines WHERE AccountNo>=5000
--? What percent of journals are manual?
/*among*/ SELECT avg((Source='Manual')::INT) FROM JournalLines
--? monthly revenue this year
SELECT sum(Credit) FROM JournalLines WHERE AccountNo IN (4000,4100) AND year(PostingDate)=2025 GROUP BY Period
--? Did we spend more on software in Q2 than Q1?
/*among*/ SELECT sum(Debit) FROM JournalLines WHERE AccountNo=6400 AND year(PostingDate)=2025 GROUP BY quarter(PostingDate)
/*among*/ SELECT sum(CASE WHEN quarter(PostingDate)=2 THEN Debit ELSE -Debit END) FROM JournalLines WHERE AccountNo=6400 AND year(PostingDate)=2025
--? Portland vs Tampa revenue
/*among*/ SELECT sum(Credit) FROM JournalLines WHERE AccountNo IN (4000,4100) AND BranchCode IN ('B3','B4') GROUP BY BranchCode
--? Our three biggest expense accounts
SELECT AccountName FROM JournalLines JOIN ChartOfAccounts USING(AccountNo) WHERE AccountType='Expense' GROUP BY 1 ORDER BY sum(Debit) DESC LIMIT 3
--? Who posted the most entries?
/*first*/ SELECT PostedBy FROM JournalLines GROUP BY 1 ORDER BY count(*) DESC
--? Total revenue in 2024 >> split by branch
SELECT sum(Credit) FROM JournalLines WHERE AccountNo IN (4000,4100) AND year(PostingDate)=2024 GROUP BY BranchCode
--? How much did we spend on travel this year? >> and utilities?
SELECT sum(Debit) FROM JournalLines WHERE AccountNo=6500 AND year(PostingDate)=2025
--? expenses by branch >> just last month
SELECT sum(Debit) FROM JournalLines WHERE AccountNo>=5000 AND Period='2025-06' GROUP BY BranchCode
--? Are we over budget on advertising?
--? Top customers by revenue
