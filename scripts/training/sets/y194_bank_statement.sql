-- today: 2025-04-03
-- weight: 3
CREATE TABLE _t AS SELECT i, DATE '2024-01-01'+floor(i*455.9/1500)::INT d, CASE WHEN i%50=0 THEN 11 WHEN i%100=7 THEN 12 ELSE pick(i,'k',[1,2,3,4,5,6,7,8,9,10]) END k FROM range(1,1501) t(i);
CREATE TABLE _u AS SELECT *, round(CASE k WHEN 11 THEN -4200-rnd(i,'a')*700 WHEN 12 THEN -2400 ELSE [900,1700,-1100,-500,-90,-140,-420,-310,-22,-260][k]*(0.3+rnd(i,'a')*1.4) END,2) a FROM _t;
CREATE TABLE transactions AS SELECT 'TX'||(880000+i) txn_ref, d posted_date, d+num(i,'v',0,1)::INT value_date, CASE WHEN k IN (1,2) THEN 'CREDIT' ELSE 'DEBIT' END dr_cr, CASE k WHEN 1 THEN pick(i,'p',['Stripe','SumUp']) WHEN 2 THEN pick(i,'p',['Alder Hotels','Bexley School','Corn Exchange','Dunmore Golf Club']) WHEN 3 THEN pick(i,'p',['Brakes','Bidfood','Booker']) WHEN 4 THEN pick(i,'p',['Nisbets','Amazon']) WHEN 5 THEN pick(i,'p',['Shell','BP']) WHEN 6 THEN pick(i,'p',['Xero','Microsoft']) WHEN 7 THEN pick(i,'p',['Google','Meta']) WHEN 8 THEN pick(i,'p',['EDF','Thames Water']) WHEN 9 THEN 'Metro Bank' WHEN 10 THEN 'Aviva' WHEN 11 THEN 'Staff BACS' ELSE 'Harlow Estates' END counterparty, ['Card Sales','Invoice Receipts','Stock','Equipment','Fuel','Software','Advertising','Utilities','Bank Charges','Insurance','Payroll','Rent'][k] category, CASE WHEN k IN (4,5,6,7) THEN 'Card' WHEN k IN (8,9,10,12) THEN 'Direct Debit' ELSE 'Transfer' END method, upper(counterparty)||' REF '||num(i,'r',10000,99999) narrative, a amount, round(25000+sum(a) OVER (ORDER BY i),2) balance, CASE WHEN rnd(i,'rc')<0.9 THEN 'Y' ELSE 'N' END reconciled FROM _u ORDER BY i;
--? How much did we spend last month?
SELECT -sum(amount) FROM transactions WHERE amount<0 AND posted_date>='2025-03-01'
SELECT sum(amount) FROM transactions WHERE amount<0 AND posted_date>='2025-03-01'
--? spending by category
SELECT -sum(amount) FROM transactions WHERE amount<0 GROUP BY category
SELECT sum(amount) FROM transactions WHERE amount<0 GROUP BY category
--? What's our balance?
SELECT balance FROM transactions ORDER BY txn_ref DESC LIMIT 1
--? How many transactions in February?
SELECT count(*) FROM transactions WHERE month(posted_date)=2 AND year(posted_date)=2025
--? How much have we paid Bidfood this year?
SELECT -sum(amount) FROM transactions WHERE counterparty='Bidfood' AND year(posted_date)=2025
SELECT sum(amount) FROM transactions WHERE counterparty='Bidfood' AND year(posted_date)=2025
--? number of unreconciled transactions
SELECT count(*) FROM transactions WHERE reconciled='N'
--? Average fuel payment
SELECT -avg(amount) FROM transactions WHERE category='Fuel'
SELECT avg(amount) FROM transactions WHERE category='Fuel'
--? How much money came in during 2024?
SELECT sum(amount) FROM transactions WHERE amount>0 AND year(posted_date)=2024
--? what did wages cost us last year?
SELECT -sum(amount) FROM transactions WHERE category='Payroll' AND year(posted_date)=2024
SELECT sum(amount) FROM transactions WHERE category='Payroll' AND year(posted_date)=2024
--? Net cash flow this year
SELECT sum(amount) FROM transactions WHERE year(posted_date)=2025
--? How much cash did we have at the end of 2024?
SELECT balance FROM transactions WHERE year(posted_date)=2024 ORDER BY txn_ref DESC LIMIT 1
--? How much has the landlord had from us?
SELECT -sum(amount) FROM transactions WHERE category='Rent'
SELECT sum(amount) FROM transactions WHERE category='Rent'
--? What share of our spending is payroll?
/*among*/ SELECT sum(amount) FILTER(category='Payroll')/sum(amount) FROM transactions WHERE amount<0
--? What percent of transactions are reconciled?
/*among*/ SELECT avg((reconciled='Y')::INT) FROM transactions
--? how much of our income comes via Stripe, in percent
/*among*/ SELECT sum(amount) FILTER(counterparty='Stripe')/sum(amount) FROM transactions WHERE amount>0
--? Income by month in 2024
SELECT sum(amount) FROM transactions WHERE amount>0 AND year(posted_date)=2024 GROUP BY month(posted_date)
--? Do we spend more with Google or Meta?
/*among*/ SELECT -sum(amount) FROM transactions WHERE counterparty IN ('Google','Meta') GROUP BY counterparty
/*among*/ SELECT sum(amount) FROM transactions WHERE counterparty IN ('Google','Meta') GROUP BY counterparty
/*first*/ SELECT counterparty FROM transactions WHERE counterparty IN ('Google','Meta') GROUP BY 1 ORDER BY sum(amount)
--? stock spend March vs February
/*among*/ SELECT a,b FROM (SELECT sum(amount) FILTER(month(posted_date)=3) a,sum(amount) FILTER(month(posted_date)=2) b FROM transactions WHERE category='Stock' AND year(posted_date)=2025)
/*among*/ SELECT -a,-b FROM (SELECT sum(amount) FILTER(month(posted_date)=3) a,sum(amount) FILTER(month(posted_date)=2) b FROM transactions WHERE category='Stock' AND year(posted_date)=2025)
/*among*/ SELECT a-b FROM (SELECT sum(amount) FILTER(month(posted_date)=3) a,sum(amount) FILTER(month(posted_date)=2) b FROM transactions WHERE category='Stock' AND year(posted_date)=2025)
/*among*/ SELECT b-a FROM (SELECT sum(amount) FILTER(month(posted_date)=3) a,sum(amount) FILTER(month(posted_date)=2) b FROM transactions WHERE category='Stock' AND year(posted_date)=2025)
/*among*/ SELECT a/b-1 FROM (SELECT sum(amount) FILTER(month(posted_date)=3) a,sum(amount) FILTER(month(posted_date)=2) b FROM transactions WHERE category='Stock' AND year(posted_date)=2025)
--? What's our biggest expense category?
/*first*/ SELECT category FROM transactions GROUP BY 1 ORDER BY sum(amount)
--? Top 3 payees by spend
SELECT counterparty FROM transactions GROUP BY 1 ORDER BY sum(amount) LIMIT 3
--? How much did we spend last month? >> excluding payroll
SELECT -sum(amount) FROM transactions WHERE amount<0 AND posted_date>='2025-03-01' AND category<>'Payroll'
SELECT sum(amount) FROM transactions WHERE amount<0 AND posted_date>='2025-03-01' AND category<>'Payroll'
--? How much have we paid Bidfood this year? >> what about Booker?
SELECT -sum(amount) FROM transactions WHERE counterparty='Booker' AND year(posted_date)=2025
SELECT sum(amount) FROM transactions WHERE counterparty='Booker' AND year(posted_date)=2025
--? number of unreconciled transactions >> split by payment method
SELECT count(*) FROM transactions WHERE reconciled='N' GROUP BY method
--? How much do customers still owe us?
--? What's our overdraft limit?
