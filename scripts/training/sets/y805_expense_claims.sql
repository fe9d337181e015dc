-- today: 2025-07-02
-- weight: 3
CREATE TABLE expense_report AS SELECT 90000+i AS "expenseId", (DATE '2024-01-01'+((i-1)*547//1300)::INT) AS "transactionDate", pick(i,'11_expense_claims2',['Nora Hale', 'Omar Said', 'Pia Lund', 'Rob Kerr', 'Sue Tan', 'Vic Amos']) AS "submitterName", if("submitterName"<'P','Sales',if("submitterName"<'S','Engineering','Marketing')) AS "costCenter", pick(i,'11_expense_claims4',['Meals', 'Lodging', 'Airfare', 'Taxi', 'Software']) AS "expenseType", CASE "expenseType" WHEN 'Meals' THEN 'Olive Grill' WHEN 'Lodging' THEN pick(i,'11_expense_claims5',['Hilton', 'Marriott']) WHEN 'Airfare' THEN 'United' WHEN 'Taxi' THEN pick(i,'11_expense_claims5',['Uber', 'Lyft']) ELSE 'Adobe' END AS "merchant", num(i,'11_expense_claimsn6',900,9000)::INT*if("expenseType" IN('Lodging','Airfare'),7,1)/100 AS "postedAmount", pick(i,'11_expense_claims7',['Approved', 'Approved', 'Approved', 'Submitted', 'Rejected']) AS "approvalStatus", if("approvalStatus"='Approved',"postedAmount",0) AS "approvedAmount", (rnd(i,'11_expense_claimsr9')<.88)::INT AS "hasReceipt", (rnd(i,'11_expense_claimsr10')<.25)::INT AS "isBillable", pick(i,'11_expense_claims11',['Company Card', 'Personal Funds']) AS "paymentType" FROM range(1,1301) t(i);
--? total expenses last month
SELECT sum("postedAmount") FROM expense_report WHERE (year("transactionDate")=2025 AND month("transactionDate")=6)
SELECT sum("postedAmount") FROM expense_report WHERE (year("transactionDate")=2025 AND month("transactionDate")=6) AND "approvalStatus"='Approved'
SELECT sum("postedAmount") FROM expense_report WHERE (year("transactionDate")=2025 AND month("transactionDate")=6) AND "approvalStatus"<>'Rejected'
--? how many claims were rejected
SELECT count(*) FROM expense_report WHERE "approvalStatus"='Rejected'
--? spend by category
SELECT sum("postedAmount") FROM expense_report GROUP BY "expenseType"
SELECT sum("postedAmount") FROM expense_report WHERE "approvalStatus"='Approved' GROUP BY "expenseType"
SELECT sum("postedAmount") FROM expense_report WHERE "approvalStatus"<>'Rejected' GROUP BY "expenseType"
--? average meal claim
SELECT avg("postedAmount") FROM expense_report WHERE "expenseType"='Meals'
--? How many claims did Omar file this year?
SELECT count(*) FROM expense_report WHERE year("transactionDate")=2025 AND "submitterName"='Omar Said'
--? Uber spend in 2024
SELECT sum("postedAmount") FROM expense_report WHERE year("transactionDate")=2024 AND "merchant"='Uber'
SELECT sum("postedAmount") FROM expense_report WHERE year("transactionDate")=2024 AND "merchant"='Uber' AND "approvalStatus"='Approved'
--? claims without a receipt
SELECT count(*) FROM expense_report WHERE "hasReceipt"=0
--? approved amount in May 2025
SELECT sum("postedAmount") FROM expense_report WHERE (year("transactionDate")=2025 AND month("transactionDate")=5) AND "approvalStatus"='Approved'
--? what do hotels cost us
SELECT sum("postedAmount") FROM expense_report WHERE "expenseType"='Lodging'
SELECT sum("postedAmount") FROM expense_report WHERE "expenseType"='Lodging' AND "approvalStatus"='Approved'
--? how many are waiting for sign-off
SELECT count(*) FROM expense_report WHERE "approvalStatus"='Submitted'
--? How much can we recharge to clients?
SELECT sum("postedAmount") FROM expense_report WHERE "isBillable"=1
SELECT sum("postedAmount") FROM expense_report WHERE "isBillable"=1 AND "approvalStatus"='Approved'
SELECT sum("postedAmount") FROM expense_report WHERE "isBillable"=1 AND "approvalStatus"<>'Rejected'
--? how much did staff pay out of pocket
SELECT sum("postedAmount") FROM expense_report WHERE "paymentType"='Personal Funds'
--? rejection rate
/*among*/ SELECT count(*)  FILTER(WHERE "approvalStatus"='Rejected')/count(*) FROM expense_report
/*among*/ SELECT count(*)  FILTER(WHERE "approvalStatus"='Rejected')/count(*) FROM expense_report WHERE "approvalStatus"<>'Submitted'
--? what percent of claims have receipts
/*among*/ SELECT count(*)  FILTER(WHERE "hasReceipt"=1)/count(*) FROM expense_report
--? flights as a share of spend
/*among*/ SELECT sum("postedAmount")  FILTER(WHERE "expenseType"='Airfare')/sum("postedAmount") FROM expense_report
/*among*/ SELECT sum("postedAmount")  FILTER(WHERE "expenseType"='Airfare')/sum("postedAmount") FROM expense_report WHERE "approvalStatus"='Approved'
--? claims per month this year
SELECT count(*) FROM expense_report WHERE year("transactionDate")=2025 GROUP BY date_trunc('month',"transactionDate")
--? Hilton vs Marriott spend
/*among*/ SELECT sum("postedAmount")  FILTER(WHERE "merchant"='Hilton'),sum("postedAmount")  FILTER(WHERE "merchant"='Marriott') FROM expense_report
/*among*/ SELECT sum("postedAmount")  FILTER(WHERE "merchant"='Hilton')-sum("postedAmount")  FILTER(WHERE "merchant"='Marriott') FROM expense_report
/*among*/ SELECT sum("postedAmount")  FILTER(WHERE "merchant"='Hilton')/sum("postedAmount")  FILTER(WHERE "merchant"='Marriott')-1 FROM expense_report
/*among*/ SELECT sum("postedAmount")  FILTER(WHERE "merchant"='Hilton'),sum("postedAmount")  FILTER(WHERE "merchant"='Marriott') FROM expense_report WHERE "approvalStatus"='Approved'
/*among*/ SELECT sum("postedAmount")  FILTER(WHERE "merchant"='Hilton')-sum("postedAmount")  FILTER(WHERE "merchant"='Marriott') FROM expense_report WHERE "approvalStatus"='Approved'
/*among*/ SELECT sum("postedAmount")  FILTER(WHERE "merchant"='Hilton')/sum("postedAmount")  FILTER(WHERE "merchant"='Marriott')-1 FROM expense_report WHERE "approvalStatus"='Approved'
--? Did we have more claims in June than May?
/*among*/ SELECT count(*)  FILTER(WHERE (year("transactionDate")=2025 AND month("transactionDate")=6)),count(*)  FILTER(WHERE (year("transactionDate")=2025 AND month("transactionDate")=5)) FROM expense_report
/*among*/ SELECT count(*)  FILTER(WHERE (year("transactionDate")=2025 AND month("transactionDate")=6))-count(*)  FILTER(WHERE (year("transactionDate")=2025 AND month("transactionDate")=5)) FROM expense_report
/*among*/ SELECT count(*)  FILTER(WHERE (year("transactionDate")=2025 AND month("transactionDate")=6))/count(*)  FILTER(WHERE (year("transactionDate")=2025 AND month("transactionDate")=5))-1 FROM expense_report
--? Who spends the most?
/*first*/ SELECT "submitterName" FROM expense_report GROUP BY "submitterName" ORDER BY sum("postedAmount") DESC
--? top 3 merchants by spend
SELECT "merchant" FROM expense_report GROUP BY "merchant" ORDER BY sum("postedAmount") DESC LIMIT 3
--? how many claims were rejected >> by department
SELECT count(*) FROM expense_report WHERE "approvalStatus"='Rejected' GROUP BY "costCenter"
--? average meal claim >> and taxis?
SELECT avg("postedAmount") FROM expense_report WHERE "expenseType"='Taxi'
--? claims without a receipt >> only this year
SELECT count(*) FROM expense_report WHERE "hasReceipt"=0 AND year("transactionDate")=2025
--? how many miles did people claim
--? Which manager approves the most?
