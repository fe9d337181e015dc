-- today: 2025-07-03
-- weight: 3
CREATE TABLE _t AS SELECT i, DATE '2024-01-02'+(i*545//1299)::INT d, CASE WHEN rnd(i,'io')<0.4 THEN 'Customer Receipts' ELSE pick(i,'c',['Materials','Travel','Software','Payroll','Utilities','Advertising','Bank Charges','Rent','Tax','Insurance']) END c, CASE c WHEN 'Customer Receipts' THEN pick(i,'p',['Alder Homes','Bexley Schools Trust','Corva Hotels','Dunmore Retail','Elm Dental','Foxley Estates']) WHEN 'Materials' THEN pick(i,'p',['Timberline Ltd','Fixings Direct','Glassworks Co']) WHEN 'Travel' THEN pick(i,'p',['Trainline','Shell','Premier Inn']) WHEN 'Software' THEN pick(i,'p',['Adobe','Microsoft','Xero']) WHEN 'Payroll' THEN 'Staff Payroll' WHEN 'Utilities' THEN pick(i,'p',['Octopus Energy','Severn Water']) WHEN 'Advertising' THEN pick(i,'p',['Google','Meta']) WHEN 'Bank Charges' THEN 'Meridian Bank' WHEN 'Rent' THEN 'Oakgate Property' WHEN 'Tax' THEN 'HMRC' ELSE 'Aviva' END p, round((0.3+rnd(i,'a'))*CASE c WHEN 'Customer Receipts' THEN 3600 WHEN 'Materials' THEN 2600 WHEN 'Payroll' THEN 9000 WHEN 'Rent' THEN 2500 WHEN 'Tax' THEN 5000 WHEN 'Bank Charges' THEN 30 ELSE 400 END,2)::DECIMAL(12,2) a FROM range(1300) t(i);
CREATE TABLE statement AS SELECT d AS "Date", 'TX'||(50000+i) AS "Reference", CASE WHEN c IN ('Travel','Software','Advertising') THEN 'Card' WHEN c IN ('Utilities','Insurance','Bank Charges') THEN 'Direct Debit' WHEN c='Rent' THEN 'Standing Order' ELSE 'Transfer' END AS "Type", p AS "Counterparty", upper(p)||' REF '||num(i,'r',1000,9999) AS "Description", c AS "Category", CASE WHEN c='Customer Receipts' THEN a END AS "Paid In", CASE WHEN c<>'Customer Receipts' THEN a END AS "Paid Out", 85000+sum(CASE WHEN c='Customer Receipts' THEN a ELSE -a END) OVER (ORDER BY i) AS "Balance", CASE WHEN rnd(i,'rc')<CASE WHEN i>1200 THEN 0.5 ELSE 0.04 END THEN 'No' ELSE 'Yes' END AS "Reconciled" FROM _t ORDER BY i;
--? How much was paid in last month?
SELECT sum("Paid In") FROM statement WHERE Date>='2025-06-01'
--? spending by category this year
SELECT sum("Paid Out") FROM statement WHERE year(Date)=2025 AND "Paid Out">0 GROUP BY Category
SELECT sum("Paid Out") FROM statement WHERE year(Date)=2025 GROUP BY Category
--? How many transactions aren't reconciled?
SELECT count(*) FROM statement WHERE Reconciled='No'
--? total paid to Timberline in 2024
SELECT sum("Paid Out") FROM statement WHERE year(Date)=2024 AND Counterparty='Timberline Ltd'
--? Average card payment
SELECT avg("Paid Out") FROM statement WHERE Type='Card'
--? direct debits in May
SELECT sum("Paid Out") FROM statement WHERE Type='Direct Debit' AND strftime(Date,'%Y-%m')='2025-05'
SELECT count(*) FROM statement WHERE Type='Direct Debit' AND strftime(Date,'%Y-%m')='2025-05'
SELECT Reference FROM statement WHERE Type='Direct Debit' AND strftime(Date,'%Y-%m')='2025-05'
--? How many payments over 5000 went out this year?
SELECT count(*) FROM statement WHERE "Paid Out">5000 AND year(Date)=2025
--? How much cash have we got?
SELECT Balance FROM statement ORDER BY Reference DESC LIMIT 1
--? what did the taxman get from us last year?
SELECT sum("Paid Out") FROM statement WHERE Category='Tax' AND year(Date)=2024
--? Who's our best client?
/*first*/ SELECT Counterparty FROM statement GROUP BY 1 ORDER BY sum("Paid In") DESC NULLS LAST
--? what have wages cost us this year
SELECT sum("Paid Out") FROM statement WHERE Category='Payroll' AND year(Date)=2025
--? net cash flow in April
SELECT sum("Paid In")-sum("Paid Out") FROM statement WHERE strftime(Date,'%Y-%m')='2025-04'
--? What share of our outgoings is materials?
/*among*/ SELECT sum("Paid Out") FILTER(Category='Materials')/sum("Paid Out") FROM statement
--? percent of June transactions reconciled
/*among*/ SELECT avg((Reconciled='Yes')::INT) FROM statement WHERE Date>='2025-06-01'
--? What proportion of money in came from Corva Hotels?
/*among*/ SELECT sum("Paid In") FILTER(Counterparty='Corva Hotels')/sum("Paid In") FROM statement
--? money in and out by month this year
SELECT sum("Paid In"),sum("Paid Out") FROM statement WHERE year(Date)=2025 GROUP BY month(Date)
--? Did we spend more in Q2 than Q1?
/*among*/ SELECT sum("Paid Out") FROM statement WHERE year(Date)=2025 GROUP BY quarter(Date)
/*among*/ SELECT sum("Paid Out") FILTER(quarter(Date)=2)-sum("Paid Out") FILTER(quarter(Date)=1) FROM statement WHERE year(Date)=2025
--? Google vs Meta spend
/*among*/ SELECT sum("Paid Out") FROM statement WHERE Counterparty IN ('Google','Meta') GROUP BY Counterparty
--? top 5 payees by amount
SELECT Counterparty,sum("Paid Out") FROM statement GROUP BY 1 ORDER BY 2 DESC NULLS LAST LIMIT 5
--? What's the lowest our balance has been?
/*among*/ SELECT min(Balance) FROM statement
--? How much was paid in last month? >> and out?
SELECT sum("Paid Out") FROM statement WHERE Date>='2025-06-01'
--? total paid to Timberline in 2024 >> same for Fixings Direct
SELECT sum("Paid Out") FROM statement WHERE year(Date)=2024 AND Counterparty='Fixings Direct'
--? How many transactions aren't reconciled? >> by type
SELECT count(*) FROM statement WHERE Reconciled='No' GROUP BY Type
--? Which invoices are overdue?
--? card spend by employee
