-- today: 2025-07-03
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE _k AS FROM (VALUES (0,'Sales','Stripe','ACH',900,4200),(1,'Sales','Square','ACH',500,2500),(2,'Sales','Harbor Hotel','Check',800,3600),(3,'Payroll','Gusto','ACH',-3400,-1500),(4,'Supplies','Sysco','Card',-1500,-300),(5,'Supplies','Restaurant Depot','Card',-900,-100),(6,'Fuel','Shell','Card',-130,-40),(7,'Utilities','City Power','ACH',-420,-120),(8,'Software','Intuit','Card',-120,-30),(9,'Bank Fees','First Valley Bank','Fee',-35,-5),(10,'Taxes','IRS','ACH',-1300,-400),(11,'Marketing','Google Ads','Card',-600,-90)) t(k,c,p,m,lo,hi);
CREATE TABLE _t AS SELECT i,DATE '2024-01-01'+(i*546//1400)::INT d,c,p,m,(num(i,'a',lo*100,hi*100)/100)::DECIMAL(12,2) a FROM range(1,1401) t(i) JOIN _k ON k=num(i,'k',0,11);
CREATE TABLE checking AS SELECT 700000+i "Reference",d "Date",upper(p)||' #'||num(i,'n',1000,9999) "Description",p "Payee",c "Category",m "Method",a "Amount",40000+sum(a) OVER(ORDER BY i) "Balance",if(d>'2025-06-10' OR rnd(i,'r')<0.04,'No','Yes') "Reconciled" FROM _t ORDER BY i;
--? How much did we spend last month?
SELECT -sum(Amount) FROM checking WHERE Amount<0 AND Date>='2025-06-01'
SELECT sum(Amount) FROM checking WHERE Amount<0 AND Date>='2025-06-01'
--? What is our current balance?
SELECT arg_max(Balance,Reference) FROM checking
--? spending by category
SELECT -sum(Amount) FROM checking WHERE Amount<0 GROUP BY Category
SELECT sum(Amount) FROM checking WHERE Amount<0 GROUP BY Category
--? Total deposits this year
SELECT sum(Amount) FROM checking WHERE Amount>0 AND year(Date)=2025
--? how many transactions are not reconciled
SELECT count(*) FROM checking WHERE Reconciled='No'
--? How much did we pay Sysco in 2024?
SELECT -sum(Amount) FROM checking WHERE Payee='Sysco' AND year(Date)=2024
SELECT sum(Amount) FROM checking WHERE Payee='Sysco' AND year(Date)=2024
--? average deposit
SELECT avg(Amount) FROM checking WHERE Amount>0
--? How much money came in during May 2025?
SELECT sum(Amount) FROM checking WHERE Amount>0 AND strftime(Date,'%Y-%m')='2025-05'
--? net cash flow this year
SELECT sum(Amount) FROM checking WHERE year(Date)=2025
--? What did we have in the bank at the end of 2024?
SELECT arg_max(Balance,Reference) FROM checking WHERE year(Date)=2024
--? what have wages cost us this year?
SELECT -sum(Amount) FROM checking WHERE Category='Payroll' AND year(Date)=2025
SELECT sum(Amount) FROM checking WHERE Category='Payroll' AND year(Date)=2025
--? How low has the account ever got?
SELECT min(Balance) FROM checking
--? What share of our spending is supplies?
/*among*/ SELECT sum(Amount) FILTER(Category='Supplies')/sum(Amount) FROM checking WHERE Amount<0
--? percent of income that comes through Stripe
/*among*/ SELECT sum(Amount) FILTER(Payee='Stripe')/sum(Amount) FROM checking WHERE Amount>0
--? What proportion of transactions are by card?
/*among*/ SELECT avg((Method='Card')::INT) FROM checking
--? Monthly outgoings in 2025
SELECT -sum(Amount) FROM checking WHERE Amount<0 AND year(Date)=2025 GROUP BY month(Date)
SELECT sum(Amount) FROM checking WHERE Amount<0 AND year(Date)=2025 GROUP BY month(Date)
--? Did we take in more than we spent last month?
/*among*/ SELECT sum(abs(Amount)) FROM checking WHERE Date>='2025-06-01' GROUP BY Amount>0
/*among*/ SELECT sum(Amount) FROM checking WHERE Date>='2025-06-01' GROUP BY Amount>0
/*among*/ SELECT sum(Amount) FROM checking WHERE Date>='2025-06-01'
--? sales Q1 vs Q2 this year
/*among*/ SELECT sum(Amount) FROM checking WHERE Category='Sales' AND year(Date)=2025 GROUP BY quarter(Date)
--? Who do we pay the most?
/*first*/ SELECT Payee FROM checking WHERE Amount<0 GROUP BY 1 ORDER BY sum(Amount)
--? Top 3 expense categories this year
SELECT Category FROM checking WHERE Amount<0 AND year(Date)=2025 GROUP BY 1 ORDER BY sum(Amount) LIMIT 3
--? How much did we spend last month? >> without payroll
SELECT -sum(Amount) FROM checking WHERE Amount<0 AND Date>='2025-06-01' AND Category<>'Payroll'
SELECT sum(Amount) FROM checking WHERE Amount<0 AND Date>='2025-06-01' AND Category<>'Payroll'
--? Total deposits this year >> by month
SELECT sum(Amount) FROM checking WHERE Amount>0 AND year(Date)=2025 GROUP BY month(Date)
--? How much did we pay Sysco in 2024? >> and Restaurant Depot?
SELECT -sum(Amount) FROM checking WHERE Payee='Restaurant Depot' AND year(Date)=2024
SELECT sum(Amount) FROM checking WHERE Payee='Restaurant Depot' AND year(Date)=2024
--? Which employee spends most on the card?
--? How much do we have in unpaid invoices?
