-- today: 2024-10-04
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE chart_of_accounts AS FROM (VALUES (1000,'Cash','Asset','Debit'),(1100,'Accounts Receivable','Asset','Debit'),(1500,'Equipment','Asset','Debit'),(2000,'Accounts Payable','Liability','Credit'),(3000,'Owner Capital','Equity','Credit'),(4000,'Product Sales','Revenue','Credit'),(4100,'Service Revenue','Revenue','Credit'),(5000,'Cost of Goods Sold','Expense','Debit'),(6000,'Salaries','Expense','Debit'),(6100,'Rent','Expense','Debit'),(6200,'Advertising','Expense','Debit'),(6300,'Travel','Expense','Debit'),(6400,'Utilities','Expense','Debit')) t(account_no,account_name,account_type,normal_balance);
CREATE TABLE _k AS FROM (VALUES (0,1100,4000,'Customer invoice',3000,9000),(1,1100,4000,'Customer invoice',3000,9000),(2,1100,4100,'Service invoice',2000,7000),(3,1000,1100,'Customer payment',3000,9000),(4,1000,1100,'Customer payment',3000,9000),(5,5000,2000,'Stock purchase',2000,6000),(6,6000,1000,'Payroll',3000,6000),(7,6100,1000,'Office lease',900,1400),(8,6200,2000,'Campaign',300,2000),(9,6300,1000,'Staff trip',100,1200),(10,6400,2000,'Power and water',100,600),(11,2000,1000,'Supplier payment',2000,6000),(12,4000,1100,'Credit note',100,900),(13,1000,6300,'Airline refund',40,200)) t(k,dr,cr,memo,lo,hi);
CREATE TABLE _j AS SELECT i,DATE '2023-01-01'+(i*638//1300)::INT d,dr,cr,memo,num(i,'a',lo*100,hi*100)/100 amt FROM range(1,1301) t(i) JOIN _k ON k=num(i,'k',0,13) UNION ALL SELECT 0,DATE '2023-01-01',1000,3000,'Opening capital',250000 UNION ALL SELECT 1301,DATE '2024-09-30',1500,1000,'Forklift',18500;
CREATE TABLE journal AS SELECT 'JE'||(10000+i) entry_id,s line_no,d posting_date,if(s=1,dr,cr) account_no,memo description,pick(i,'dep',['Retail','Wholesale','Online','Head Office']) department,if(s=1,amt,0) debit,if(s=2,amt,0) credit,pick(i,'u',['mlopez','jchen','akumar']) posted_by,(rnd(i,'m')<0.15)::INT is_manual FROM _j,range(1,3) r(s) ORDER BY i,s;
--? Total revenue this year
SELECT sum(credit-debit) FROM journal JOIN chart_of_accounts USING(account_no) WHERE account_type='Revenue' AND year(posting_date)=2024
--? What were our expenses last month?
SELECT sum(debit-credit) FROM journal JOIN chart_of_accounts USING(account_no) WHERE account_type='Expense' AND posting_date>='2024-09-01'
--? how many journal entries in August 2024
SELECT count(DISTINCT entry_id) FROM journal WHERE strftime(posting_date,'%Y-%m')='2024-08'
--? Expenses by department
SELECT sum(debit-credit) FROM journal JOIN chart_of_accounts USING(account_no) WHERE account_type='Expense' GROUP BY department
--? What's our cash balance?
SELECT sum(debit-credit) FROM journal WHERE account_no=1000
--? travel costs 2023
SELECT sum(debit-credit) FROM journal WHERE account_no=6300 AND year(posting_date)=2023
--? Total debits and credits
SELECT sum(debit),sum(credit) FROM journal
--? How much do customers owe us?
SELECT sum(debit-credit) FROM journal WHERE account_no=1100
--? what have we spent on wages this year?
SELECT sum(debit-credit) FROM journal WHERE account_no=6000 AND year(posting_date)=2024
--? What was the bottom line for 2023?
SELECT sum(credit-debit) FROM journal JOIN chart_of_accounts USING(account_no) WHERE account_type IN ('Revenue','Expense') AND year(posting_date)=2023
--? How much do we owe suppliers?
SELECT sum(credit-debit) FROM journal WHERE account_no=2000
--? what did we pay the landlord last year
SELECT sum(debit-credit) FROM journal WHERE account_no=6100 AND year(posting_date)=2023
--? What share of entries are manual?
/*among*/ SELECT avg(is_manual) FROM journal
--? Salaries as a percentage of total expenses
/*among*/ SELECT sum(debit-credit) FILTER(account_no=6000)/sum(debit-credit) FROM journal WHERE account_no>=5000
--? how much of our revenue comes from services, in percent?
/*among*/ SELECT sum(credit-debit) FILTER(account_no=4100)/sum(credit-debit) FROM journal WHERE account_no IN (4000,4100)
--? Monthly revenue in 2024
SELECT sum(credit-debit) FROM journal WHERE account_no IN (4000,4100) AND year(posting_date)=2024 GROUP BY month(posting_date)
--? Do we spend more on advertising or rent?
/*among*/ SELECT sum(debit-credit) FROM journal WHERE account_no IN (6100,6200) GROUP BY account_no
--? expenses Q2 2024 vs Q3 2024
/*among*/ SELECT sum(debit-credit) FROM journal WHERE account_no>=5000 AND posting_date>='2024-04-01' GROUP BY quarter(posting_date)
--? Top 3 expense accounts
SELECT account_name,sum(debit-credit) s FROM journal JOIN chart_of_accounts USING(account_no) WHERE account_type='Expense' GROUP BY 1 ORDER BY s DESC LIMIT 3
--? Who posts the most entries?
/*first*/ SELECT posted_by FROM journal GROUP BY 1 ORDER BY count(DISTINCT entry_id) DESC
--? Total revenue this year >> and last year?
SELECT sum(credit-debit) FROM journal WHERE account_no IN (4000,4100) AND year(posting_date)=2023
--? What were our expenses last month? >> split by account
SELECT sum(debit-credit) FROM journal WHERE account_no>=5000 AND posting_date>='2024-09-01' GROUP BY account_no
--? travel costs 2023 >> just Wholesale
SELECT sum(debit-credit) FROM journal WHERE account_no=6300 AND year(posting_date)=2023 AND department='Wholesale'
--? Which customer brings in the most revenue?
--? Are we over budget on advertising?
