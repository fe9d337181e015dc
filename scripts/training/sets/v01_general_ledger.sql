-- today: 2025-09-04
CREATE TABLE chart_of_accounts AS FROM (VALUES (1000,'Operating Bank','Asset','Cash'),(4000,'Product Sales','Revenue','Trading Income'),(4100,'Service Income','Revenue','Trading Income'),(5000,'Materials','Expense','Cost of Sales'),(5100,'Freight In','Expense','Cost of Sales'),(6000,'Salaries','Expense','Overheads'),(6100,'Rent','Expense','Overheads'),(6200,'Utilities','Expense','Overheads'),(6300,'Advertising','Expense','Overheads'),(6400,'Travel','Expense','Overheads'),(6500,'Legal Fees','Expense','Overheads')) t(acct_no,acct_name,acct_type,report_group);
CREATE TABLE _j AS SELECT i, DATE '2024-01-01'+((i-1)*609//1400)::INT d, pick(i,'a',[4000,5000,4100,6000,6400,6300,5100,6200,6100,6500]) a, round((0.3+rnd(i,'v'))*CASE a WHEN 4000 THEN 9000 WHEN 4100 THEN 5000 WHEN 6000 THEN 8000 WHEN 5000 THEN 6000 WHEN 6100 THEN 3000 ELSE 900 END,2) v FROM range(1,1401) t(i);
CREATE TABLE gl_lines AS SELECT 'JE'||(50000+i) journal_no, l line_no, d posting_date, d-num(i,'dd',0,6)::INT doc_date, CASE l WHEN 1 THEN a ELSE 1000 END acct_no, pick(i,'c',['Denver','Phoenix','Boise','Tulsa']) branch, CASE WHEN rnd(i,'s')<.16 THEN 'Manual' WHEN a<5000 THEN 'AR' WHEN a=6000 THEN 'PR' ELSE 'AP' END jnl_source, CASE WHEN (l=1)=(a>=5000) THEN v ELSE 0 END debit_amt, CASE WHEN (l=1)=(a>=5000) THEN 0 ELSE v END credit_amt, pick(i,'u',['kpatel','jmorris','lchen','dwright']) posted_by, CASE WHEN rnd(i,'r')<.9 THEN 'Y' ELSE 'N' END reviewed_flag, 'Ref '||num(i,'m',1000,9999)||pick(i,'mm',[' per statement',' see backup',' monthly']) memo FROM _j, range(1,3) r(l) ORDER BY 1,2;
CREATE VIEW _g AS SELECT *, posting_date d, year(posting_date) y, credit_amt-debit_amt n FROM gl_lines JOIN chart_of_accounts USING(acct_no);
--? Total revenue this year
SELECT sum(n) FROM _g WHERE acct_type='Revenue' AND y=2025
--? How much did we spend on travel in 2024?
SELECT -sum(n) FROM _g WHERE acct_no=6400 AND y=2024
--? how many journals were posted last month
SELECT count(DISTINCT journal_no) FROM _g WHERE d>='2025-08-01'
--? expenses by branch
SELECT -sum(n) FROM _g WHERE acct_type='Expense' GROUP BY branch
--? Total debits to account 6200
SELECT sum(debit_amt) FROM _g WHERE acct_no=6200
--? overheads by account this year
SELECT -sum(n) FROM _g WHERE report_group='Overheads' AND y=2025 GROUP BY acct_no
--? Service income for Boise
SELECT sum(n) FROM _g WHERE acct_no=4100 AND branch='Boise'
--? what have the lawyers cost us this year?
SELECT -sum(n) FROM _g WHERE acct_no=6500 AND y=2025
--? What was our bottom line for 2024?
SELECT sum(n) FROM _g WHERE acct_type<>'Asset' AND y=2024
--? COGS last quarter
SELECT -sum(n) FROM _g WHERE report_group='Cost of Sales' AND y=2025 AND quarter(d)=2
--? do the books balance?
/*among*/ SELECT sum(debit_amt),sum(credit_amt) FROM _g
/*among*/ SELECT round(sum(n),2) FROM _g
--? how much went to the landlord last year
SELECT -sum(n) FROM _g WHERE acct_no=6100 AND y=2024
--? What share of journals are manual?
/*among*/ SELECT avg((jnl_source='Manual')::INT) FROM _g
--? salaries as a percentage of revenue
/*among*/ SELECT -sum(n) FILTER(acct_no=6000)/sum(n) FILTER(acct_type='Revenue') FROM _g
--? How much of our revenue comes from Denver, in percent?
/*among*/ SELECT sum(n) FILTER(branch='Denver')/sum(n) FROM _g WHERE acct_type='Revenue'
--? monthly product sales this year
SELECT sum(n) FROM _g WHERE acct_no=4000 AND y=2025 GROUP BY month(d)
--? Advertising Q1 2025 vs Q1 2024
/*among*/ SELECT -sum(n) FROM _g WHERE acct_no=6300 AND quarter(d)=1 GROUP BY y
--? Does Phoenix spend more on materials than Tulsa?
/*among*/ SELECT -sum(n) FROM _g WHERE acct_no=5000 AND branch IN ('Phoenix','Tulsa') GROUP BY branch
--? top 3 expense accounts
SELECT acct_name,-sum(n) FROM _g WHERE acct_type='Expense' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Who posts the most manual journals?
/*first*/ SELECT posted_by FROM _g WHERE jnl_source='Manual' GROUP BY 1 ORDER BY count(*) DESC
--? Total revenue this year >> split by branch
SELECT sum(n) FROM _g WHERE acct_type='Revenue' AND y=2025 GROUP BY branch
--? How much did we spend on travel in 2024? >> and utilities?
SELECT -sum(n) FROM _g WHERE acct_no=6200 AND y=2024
--? expenses by branch >> just last month
SELECT -sum(n) FROM _g WHERE acct_type='Expense' AND d>='2025-08-01' GROUP BY branch
--? How far over budget is advertising?
--? revenue by customer
