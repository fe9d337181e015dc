-- today: 2025-07-04
CREATE TABLE cards AS SELECT 'C'||(100+i) AS "Card ID", ['Alice','Marco','Nina','Raj','Sofia','Theo'][i%6+1]||' '||['Brandt','Okafor','Silva','Walsh','Young'][i//6+1] AS Cardholder, pick(i,'d',['Sales','Marketing','Engineering','Operations','People']) AS Department, pick(i,'t',['Physical','Virtual']) AS "Card Type", num(i,'l',4,20)*500 AS "Monthly Limit" FROM range(30) t(i);
CREATE TABLE merchants AS FROM (VALUES (1,'Uber','Ground Transport',60),(2,'Delta Air Lines','Airfare',900),(3,'Marriott','Lodging',700),(4,'Starbucks','Meals',30),(5,'AWS','Software',1500),(6,'Staples','Office Supplies',140),(7,'DoorDash','Meals',110),(8,'Adobe','Software',300),(9,'Hilton','Lodging',650),(10,'LinkedIn','Advertising',1200)) t("Merchant ID","Merchant Name",Category,z);
CREATE TABLE transactions AS SELECT 'TX'||(400000+i) AS "Txn ID", DATE '2024-01-01'+num(i,'d',0,545)::INT AS "Transaction Date", "Transaction Date"+num(i,'p',0,3)::INT AS "Posted Date", 'C'||(100+num(i,'c',0,26)) AS "Card ID", m."Merchant ID", round(z*(0.1+rnd(i,'a')),2) AS "Amount (USD)", round("Amount (USD)"*0.07,2) AS "Tax Included", round("Amount (USD)"*0.015,2) AS Cashback, CASE WHEN rnd(i,'r')<0.86 THEN 'Yes' ELSE 'No' END AS "Receipt Attached", CASE WHEN rnd(i,'o')<0.07 THEN 'Yes' ELSE 'No' END AS "Out of Policy", pick(i,'s',['Approved','Approved','Approved','Pending','Flagged']) AS "Review Status" FROM range(1,2201) t(i) JOIN merchants m ON m."Merchant ID"=pick(i,'m',[1,2,3,4,5,6,7,8,9,10]) ORDER BY 2;
ALTER TABLE merchants DROP COLUMN z;
--? total card spend this year
SELECT sum("Amount (USD)") FROM transactions WHERE year("Transaction Date")=2025
SELECT sum("Amount (USD)") FROM transactions WHERE year("Posted Date")=2025
--? spend by department
SELECT sum("Amount (USD)") FROM transactions JOIN cards USING("Card ID") GROUP BY Department
--? top 5 spenders
SELECT Cardholder FROM transactions JOIN cards USING("Card ID") GROUP BY 1 ORDER BY sum("Amount (USD)") DESC LIMIT 5
--? how much have we paid AWS
SELECT sum("Amount (USD)") FROM transactions WHERE "Merchant ID"=5
--? how many transactions are missing a receipt
SELECT count(*) FROM transactions WHERE "Receipt Attached"='No'
--? Nina Walsh's limit
SELECT "Monthly Limit" FROM cards WHERE Cardholder='Nina Walsh'
--? biggest single charge
/*among*/ SELECT max("Amount (USD)") FROM transactions
--? cashback earned in 2024
SELECT sum(Cashback) FROM transactions WHERE year("Transaction Date")=2024
SELECT sum(Cashback) FROM transactions WHERE year("Posted Date")=2024
--? average uber charge
SELECT avg("Amount (USD)") FROM transactions WHERE "Merchant ID"=1
--? which category do we spend most on
/*first*/ SELECT Category FROM transactions JOIN merchants USING("Merchant ID") GROUP BY 1 ORDER BY sum("Amount (USD)") DESC
--? sales team spend on meals
SELECT sum("Amount (USD)") FROM transactions JOIN cards USING("Card ID") JOIN merchants USING("Merchant ID") WHERE Department='Sales' AND Category='Meals'
--? how many virtual cards
SELECT count(*) FROM cards WHERE "Card Type"='Virtual'
--? value of transactions pending review
SELECT sum("Amount (USD)") FROM transactions WHERE "Review Status"='Pending'
--? number of flagged transactions per merchant
SELECT count(*) FROM transactions WHERE "Review Status"='Flagged' GROUP BY "Merchant ID"
--? marriott vs hilton spend
/*among*/ SELECT sum("Amount (USD)") FROM transactions WHERE "Merchant ID" IN (3,9) GROUP BY "Merchant ID"
--? software as a % of total spend
/*among*/ SELECT sum("Amount (USD)") FILTER("Merchant ID" IN (5,8))/sum("Amount (USD)") FROM transactions
--? out of policy rate by department
SELECT avg(("Out of Policy"='Yes')::INT) FROM transactions JOIN cards USING("Card ID") GROUP BY Department
--? monthly airfare spend in 2025
SELECT sum("Amount (USD)") FROM transactions WHERE "Merchant ID"=2 AND year("Transaction Date")=2025 GROUP BY month("Transaction Date")
--? spend growth Q1 2025 over Q1 2024
/*among*/ SELECT sum("Amount (USD)") FROM transactions WHERE quarter("Transaction Date")=1 GROUP BY year("Transaction Date")
/*among*/ SELECT sum("Amount (USD)") FILTER(year("Transaction Date")=2025)/sum("Amount (USD)") FILTER(year("Transaction Date")=2024)-1 FROM transactions WHERE quarter("Transaction Date")=1
/*among*/ SELECT sum("Amount (USD)"*CASE year("Transaction Date") WHEN 2025 THEN 1 ELSE -1 END) FROM transactions WHERE quarter("Transaction Date")=1
--? what share of transactions have a receipt
/*among*/ SELECT avg(("Receipt Attached"='Yes')::INT) FROM transactions
--? which cardholders have never used their card
SELECT Cardholder FROM cards WHERE "Card ID" NOT IN (SELECT "Card ID" FROM transactions)
--? weekend spend
SELECT sum("Amount (USD)") FROM transactions WHERE isodow("Transaction Date")>5
--? how many days does a transaction take to post on average
SELECT avg("Posted Date"-"Transaction Date") FROM transactions
--? who has more than 8 out of policy charges
SELECT Cardholder FROM transactions JOIN cards USING("Card ID") WHERE "Out of Policy"='Yes' GROUP BY 1 HAVING count(*)>8
--? how much have we paid AWS >> and adobe
SELECT sum("Amount (USD)") FROM transactions WHERE "Merchant ID"=8
--? spend by department >> last month only
SELECT sum("Amount (USD)") FROM transactions JOIN cards USING("Card ID") WHERE "Transaction Date">='2025-06-01' GROUP BY Department
--? how many transactions are missing a receipt >> only those over $500
SELECT count(*) FROM transactions WHERE "Receipt Attached"='No' AND "Amount (USD)">500
--? interest charged last quarter
--? hotel spend by city
--? who approved the most transactions
