-- today: 2025-04-02
-- weight: 3
CREATE TABLE _t AS SELECT i,DATE '2024-01-01'+(i*456//900)::INT AS d,pick(i,'k',[1,1,2,3,4,5,6,7,8]) AS k,round([900,1500,700,400,800,70,120,15][k]*(.4+rnd(i,'a')),2) AS a FROM range(900) t(i);
CREATE TABLE statement AS SELECT d AS "Date",'TX'||(50000+i) AS Reference,['SumUp','Rosewood Weddings','Holland Blooms','Kent Growers','Staff Payroll','Shell','Meta Ads','Bank'][k] AS Counterparty,['BGC','FPI','FPO','FPO','BACS','CARD','CARD','CHG'][k] AS "Type",['Shop Sales','Events','Stock','Stock','Wages','Fuel','Advertising','Bank Fees'][k] AS Category,CASE WHEN k<3 THEN a END AS "Paid In",CASE WHEN k>2 THEN a END AS "Paid Out",round(5000+sum(if(k<3,a,-a)) OVER(ORDER BY i),2) AS Balance,if(rnd(i,'r')<.88,'Yes','No') AS Reconciled FROM _t ORDER BY i;
--? Total paid in last month
SELECT sum("Paid In") FROM statement WHERE Date>='2025-03-01'
--? spending by category
SELECT sum("Paid Out") FROM statement WHERE "Paid Out">0 GROUP BY Category
SELECT sum("Paid Out") FROM statement GROUP BY Category
--? How much did we pay Holland Blooms in 2024?
SELECT sum("Paid Out") FROM statement WHERE Counterparty='Holland Blooms' AND year(Date)=2024
--? how many transactions aren't reconciled
SELECT count(*) FROM statement WHERE Reconciled='No'
--? Average SumUp deposit
SELECT avg("Paid In") FROM statement WHERE Counterparty='SumUp'
--? bank fees this year
SELECT sum("Paid Out") FROM statement WHERE Category='Bank Fees' AND year(Date)=2025
--? number of transactions by type
SELECT count(*) FROM statement GROUP BY Type
--? How much cash have we got?
SELECT Balance FROM statement ORDER BY Reference DESC LIMIT 1
--? what do we spend on petrol
SELECT sum("Paid Out") FROM statement WHERE Category='Fuel'
--? Outgoings in February 2025
SELECT sum("Paid Out") FROM statement WHERE strftime(Date,'%Y%m')='202502'
--? net cash flow in 2024
SELECT sum("Paid In")-sum("Paid Out") FROM statement WHERE year(Date)=2024
--? What has Facebook cost us?
SELECT sum("Paid Out") FROM statement WHERE Counterparty='Meta Ads'
--? wages as a share of money out
/*among*/ SELECT sum("Paid Out"*(Category='Wages')::INT)/sum("Paid Out") FROM statement
--? What percent of transactions are reconciled?
/*among*/ SELECT avg((Reconciled='Yes')::INT) FROM statement
--? share of income from events
/*among*/ SELECT sum("Paid In"*(Category='Events')::INT)/sum("Paid In") FROM statement
--? Money in by month in 2024
SELECT sum("Paid In") FROM statement WHERE year(Date)=2024 GROUP BY month(Date)
--? paid in vs paid out this year
/*among*/ SELECT sum("Paid In"),sum("Paid Out") FROM statement WHERE year(Date)=2025
--? Do we spend more on stock than wages?
/*among*/ SELECT sum("Paid Out") FROM statement WHERE Category IN ('Stock','Wages') GROUP BY Category
--? top 3 payees
SELECT Counterparty FROM statement GROUP BY 1 ORDER BY sum("Paid Out") DESC LIMIT 3
--? What day was our balance highest?
/*first*/ SELECT Date FROM statement ORDER BY Balance DESC
--? Total paid in last month >> and paid out?
SELECT sum("Paid Out") FROM statement WHERE Date>='2025-03-01'
--? How much did we pay Holland Blooms in 2024? >> what about Kent Growers
SELECT sum("Paid Out") FROM statement WHERE Counterparty='Kent Growers' AND year(Date)=2024
--? how many transactions aren't reconciled >> this year only
SELECT count(*) FROM statement WHERE Reconciled='No' AND year(Date)=2025
--? What's our overdraft limit?
--? How much VAT can we reclaim?
