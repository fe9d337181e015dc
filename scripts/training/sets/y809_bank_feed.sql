-- today: 2025-08-02
-- weight: 3
CREATE TABLE bank_transactions AS SELECT (DATE '2024-01-01'+((i-1)*578//1600)::INT) AS "Completed Date", 'TX'||(30000+i) AS "Transaction Ref", pick(i,'15_bank_feed2',['REVENUE', 'REVENUE', 'STOCK', 'STAFF', 'FUEL', 'INSURANCE', 'PHONE_AND_INTERNET']) AS "Spending Category", CASE "Spending Category" WHEN 'REVENUE' THEN pick(i,'15_bank_feed3',['SumUp', 'Oakley Council', 'Penn Estates']) WHEN 'STOCK' THEN pick(i,'15_bank_feed3',['Screwfix', 'Jewson', 'Wickes']) WHEN 'STAFF' THEN 'Payroll' WHEN 'FUEL' THEN pick(i,'15_bank_feed3',['Shell', 'Esso']) WHEN 'INSURANCE' THEN 'Aviva' ELSE 'Vodafone' END AS "Counter Party", if("Spending Category" IN('REVENUE','STAFF'),'FASTER PAYMENT',if("Spending Category" IN('STOCK','FUEL'),'CARD','DIRECT DEBIT')) AS "Type", if("Spending Category"='REVENUE',num(i,'15_bank_feedn5',9000,150000)::INT/100,NULL) AS "Paid In (GBP)", if("Spending Category"='REVENUE',NULL,num(i,'15_bank_feedn6',2000,15000)::INT*if("Spending Category" IN('STOCK','STAFF'),9,1)/100) AS "Paid Out (GBP)", if("Type"='FASTER PAYMENT',.35,0) AS "Fee (GBP)", if(rnd(i,'15_bank_feedr8')<.9,'Yes','No') AS "Reconciled", pick(i,'15_bank_feed9',['Main', 'Projects']) AS "Account Name" FROM range(1,1601) t(i);
--? money in last month
SELECT sum("Paid In (GBP)") FROM bank_transactions WHERE (year("Completed Date")=2025 AND month("Completed Date")=7)
--? total paid out this year
SELECT sum("Paid Out (GBP)") FROM bank_transactions WHERE year("Completed Date")=2025
--? spending by category
SELECT sum("Paid Out (GBP)") FROM bank_transactions WHERE "Paid Out (GBP)">0 GROUP BY "Spending Category"
--? how many unreconciled transactions
SELECT count(*) FROM bank_transactions WHERE "Reconciled"='No'
--? How much have we spent at Jewson?
SELECT sum("Paid Out (GBP)") FROM bank_transactions WHERE "Counter Party"='Jewson'
--? direct debits total in June 2025
SELECT sum("Paid Out (GBP)") FROM bank_transactions WHERE (year("Completed Date")=2025 AND month("Completed Date")=6) AND "Type"='DIRECT DEBIT'
--? average card payment
SELECT avg("Paid Out (GBP)") FROM bank_transactions WHERE "Type"='CARD'
--? received from SumUp in 2024
SELECT sum("Paid In (GBP)") FROM bank_transactions WHERE year("Completed Date")=2024 AND "Counter Party"='SumUp'
--? net cash flow this year
SELECT sum("Paid In (GBP)")-sum("Paid Out (GBP)") FROM bank_transactions WHERE year("Completed Date")=2025
SELECT sum("Paid In (GBP)")-sum("Paid Out (GBP)")-sum("Fee (GBP)") FROM bank_transactions WHERE year("Completed Date")=2025
--? what do we spend on petrol
SELECT sum("Paid Out (GBP)") FROM bank_transactions WHERE "Spending Category"='FUEL'
--? What has the bank charged us?
SELECT sum("Fee (GBP)") FROM bank_transactions
--? wages last month
SELECT sum("Paid Out (GBP)") FROM bank_transactions WHERE (year("Completed Date")=2025 AND month("Completed Date")=7) AND "Spending Category"='STAFF'
--? percent of transactions reconciled
/*among*/ SELECT count(*)  FILTER(WHERE "Reconciled"='Yes')/count(*) FROM bank_transactions
--? stock as a share of outgoings
/*among*/ SELECT sum("Paid Out (GBP)")  FILTER(WHERE "Spending Category"='STOCK')/sum("Paid Out (GBP)") FROM bank_transactions
--? what share of income is from Penn Estates
/*among*/ SELECT sum("Paid In (GBP)")  FILTER(WHERE "Counter Party"='Penn Estates')/sum("Paid In (GBP)") FROM bank_transactions
--? monthly outgoings this year
SELECT sum("Paid Out (GBP)") FROM bank_transactions WHERE year("Completed Date")=2025 GROUP BY date_trunc('month',"Completed Date")
--? Shell vs Esso spend
/*among*/ SELECT sum("Paid Out (GBP)")  FILTER(WHERE "Counter Party"='Shell'),sum("Paid Out (GBP)")  FILTER(WHERE "Counter Party"='Esso') FROM bank_transactions
/*among*/ SELECT sum("Paid Out (GBP)")  FILTER(WHERE "Counter Party"='Shell')-sum("Paid Out (GBP)")  FILTER(WHERE "Counter Party"='Esso') FROM bank_transactions
/*among*/ SELECT sum("Paid Out (GBP)")  FILTER(WHERE "Counter Party"='Shell')/sum("Paid Out (GBP)")  FILTER(WHERE "Counter Party"='Esso')-1 FROM bank_transactions
--? Did more come in during July than June?
/*among*/ SELECT sum("Paid In (GBP)")  FILTER(WHERE (year("Completed Date")=2025 AND month("Completed Date")=7)),sum("Paid In (GBP)")  FILTER(WHERE (year("Completed Date")=2025 AND month("Completed Date")=6)) FROM bank_transactions
/*among*/ SELECT sum("Paid In (GBP)")  FILTER(WHERE (year("Completed Date")=2025 AND month("Completed Date")=7))-sum("Paid In (GBP)")  FILTER(WHERE (year("Completed Date")=2025 AND month("Completed Date")=6)) FROM bank_transactions
/*among*/ SELECT sum("Paid In (GBP)")  FILTER(WHERE (year("Completed Date")=2025 AND month("Completed Date")=7))/sum("Paid In (GBP)")  FILTER(WHERE (year("Completed Date")=2025 AND month("Completed Date")=6))-1 FROM bank_transactions
--? Who pays us the most?
/*first*/ SELECT "Counter Party" FROM bank_transactions GROUP BY "Counter Party" ORDER BY sum("Paid In (GBP)") DESC
--? top 3 payees
SELECT "Counter Party" FROM bank_transactions GROUP BY "Counter Party" ORDER BY sum("Paid Out (GBP)") DESC LIMIT 3
--? money in last month >> and April?
SELECT sum("Paid In (GBP)") FROM bank_transactions WHERE (year("Completed Date")=2025 AND month("Completed Date")=4)
--? total paid out this year >> Projects account only
SELECT sum("Paid Out (GBP)") FROM bank_transactions WHERE year("Completed Date")=2025 AND "Account Name"='Projects'
--? How much have we spent at Jewson? >> what about Wickes
SELECT sum("Paid Out (GBP)") FROM bank_transactions WHERE "Counter Party"='Wickes'
--? how much VAT can we reclaim
--? spend per cardholder
