-- today: 2025-04-03
CREATE TABLE _p AS FROM (VALUES (1,'SUMUP PAYOUT','Card Takings','BGC',1500),(2,'BOOKER WHOLESALE','Stock','DEB',-520),(3,'OAKFIELD SCHOOL','Customer Receipts','FPI',1300),(4,'SHELL','Fuel','DEB',-85),(5,'BRAKES','Stock','DD',-690),(6,'STAFF BACS RUN','Wages','FPO',-2900),(7,'AMAZON','Sundries','DEB',-70),(8,'HARLOW EVENTS','Customer Receipts','FPI',2400),(9,'OCTOPUS ENERGY','Utilities','DD',-310),(10,'HMRC','Tax','FPO',-1700),(11,'VODAFONE','Telephone','DD',-55),(12,'ACCOUNT FEE','Bank Charges','CHG',-14)) t(k,p,c,ty,v);
CREATE TABLE _t AS SELECT i,d,p,c,ty,round(v*(.4+1.2*rnd(i,'v')),2) a FROM (SELECT i,DATE '2023-10-01'+((i-1)*548//1200)::INT d,pick(i,'k',[1,2,3,4,5,6,7,8,9,10,11,12]) k FROM range(1,1201) t(i)) JOIN _p USING(k);
CREATE TABLE statement AS SELECT d "Posting Date", d+(ty='BGC')::INT "Value Date", ty "Type", p "Counter Party", p||' REF '||num(i,'r',10000,99999) "Narrative", CASE WHEN a<0 THEN -a END "Paid Out (£)", CASE WHEN a>0 THEN a END "Paid In (£)", round(18000+sum(a) OVER(ORDER BY i),2) "Balance (£)", c "Spending Category", CASE WHEN rnd(i,'x')<.87 THEN 'Yes' ELSE 'No' END "Reconciled" FROM _t ORDER BY i;
CREATE VIEW _s AS SELECT "Posting Date" d,year("Posting Date") y,"Type" ty,"Counter Party" p,"Paid Out (£)" o,"Paid In (£)" n,"Spending Category" c,Reconciled r FROM statement;
--? How much was paid in last month?
SELECT sum(n) FROM _s WHERE d>='2025-03-01'
--? spending by category this year
SELECT sum(o) FROM _s WHERE y=2025 AND o>0 GROUP BY c
SELECT sum(o) FROM _s WHERE y=2025 GROUP BY c
--? How much did we pay Brakes in 2024?
SELECT sum(o) FROM _s WHERE p='BRAKES' AND y=2024
--? number of transactions not reconciled
SELECT count(*) FROM _s WHERE r='No'
--? average sumup payout
SELECT avg(n) FROM _s WHERE p='SUMUP PAYOUT'
--? bank charges last year
SELECT sum(o) FROM _s WHERE c='Bank Charges' AND y=2024
--? Total paid out in February 2025
SELECT sum(o) FROM _s WHERE y=2025 AND month(d)=2
--? how much have we got in the bank?
SELECT round(18000+sum(a),2) FROM _t
--? What did the taxman get from us in 2024?
SELECT sum(o) FROM _s WHERE c='Tax' AND y=2024
--? net cash flow last month
SELECT sum(n)-sum(o) FROM _s WHERE d>='2025-03-01'
--? how much went on direct debits this year
SELECT sum(o) FROM _s WHERE ty='DD' AND y=2025
--? what's petrol cost us altogether
SELECT sum(o) FROM _s WHERE c='Fuel'
--? What share of our outgoings is wages?
/*among*/ SELECT sum(o) FILTER(c='Wages')/sum(o) FROM _s
--? percent of transactions reconciled
/*among*/ SELECT avg((r='Yes')::INT) FROM _s
--? card takings as a share of money in for 2024
/*among*/ SELECT sum(n) FILTER(c='Card Takings')/sum(n) FROM _s WHERE y=2024
--? money in and out by month for 2024
SELECT sum(n),sum(o) FROM _s WHERE y=2024 GROUP BY month(d)
--? Did we spend more on stock in March than February?
/*among*/ SELECT sum(o) FROM _s WHERE c='Stock' AND d>='2025-02-01' GROUP BY month(d)
--? Booker vs Brakes spend
/*among*/ SELECT sum(o) FROM _s WHERE c='Stock' GROUP BY p
--? Top 5 payees by amount
SELECT p,sum(o) FROM _s WHERE o>0 GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? Who pays us the most?
/*first*/ SELECT p FROM _s WHERE n>0 GROUP BY 1 ORDER BY sum(n) DESC
--? How much was paid in last month? >> and out?
SELECT sum(o) FROM _s WHERE d>='2025-03-01'
--? How much did we pay Brakes in 2024? >> by quarter
SELECT sum(o) FROM _s WHERE p='BRAKES' AND y=2024 GROUP BY quarter(d)
--? Top 5 payees by amount >> what do they add up to
SELECT sum(s) FROM (SELECT sum(o) s FROM _s WHERE o>0 GROUP BY p ORDER BY 1 DESC LIMIT 5)
--? What's our overdraft limit?
--? wages paid in 2021
