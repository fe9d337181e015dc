-- today: 2024-12-03
-- weight: 3
CREATE TABLE cardholders AS SELECT 'U'||(10+i) "User ID", ['Amy','Carl','Dina','Evan','Faye','Greg'][1+i%6]||' '||['Holt','Iqbal','Jensen','Kovac'][1+i//6] "Cardholder Name", pick(i,'d',['Sales','Marketing','Engineering','Operations','Executive']) "Department Name", pick(i,'l',['Chicago','Denver','Boston']) "Location Name", pick(i,'m',[5000,7500,10000,20000]) "Monthly Limit", if(i%9=4,'Locked','Active') "Card State" FROM range(0,24) t(i);
CREATE TABLE _t AS SELECT i, pick(i,'m',[1,2,3,4,5,6,7,8,9,10,11,12]) m FROM range(1,2601) t(i);
CREATE TABLE card_transactions AS SELECT 'T'||(400000+i) "Transaction ID", DATE '2024-01-01'+num(i,'d',0,334)::INT "Transaction Date", "Transaction Date"+num(i,'c',1,2)::INT "Clearing Date", 'U'||(10+num(i,'u',0,23)) "User ID", ['Uber','Starbucks','Amazon','Marriott','Delta','Chipotle','Shell','Adobe','Hilton','Lyft','Zoom','Staples'][m] "Merchant Name", [4121,5814,5943,7011,4511,5814,5541,5734,7011,4121,5734,5943][m] "MCC", ['Taxi and Rideshare','Restaurants','Office Supplies','Lodging','Airlines','Restaurants','Fuel and Gas','SaaS / Software','Lodging','Taxi and Rideshare','SaaS / Software','Office Supplies'][m] "Merchant Category", round([38,16,140,520,480,42,60,260,470,33,190,85][m]*(.3+rnd(i,'a')*1.6),2) "Amount (USD)", pick(i,'k',['Physical','Virtual']) "Card Type", if(rnd(i,'r')<.86,'Yes','No') "Receipt Attached", pick(i,'ap',['Approved','Approved','Approved','Approved','Pending Review']) "Approval State", CASE WHEN rnd(i,'pv')<.06 THEN pick(i,'pw',['Over category limit','Weekend spend','Personal expense']) END "Policy Flag", CASE WHEN rnd(i,'me')<.5 THEN pick(i,'mm',['Client visit','Team offsite','Conference','Project Atlas']) END "Memo" FROM _t;
--? Total card spend last month
SELECT sum("Amount (USD)") FROM card_transactions WHERE month("Transaction Date")=11
--? spend by department
SELECT sum("Amount (USD)") FROM card_transactions JOIN cardholders USING("User ID") GROUP BY "Department Name"
--? How much have we spent at Amazon?
SELECT sum("Amount (USD)") FROM card_transactions WHERE "Merchant Name"='Amazon'
--? how many transactions are missing receipts
SELECT count(*) FROM card_transactions WHERE "Receipt Attached"='No'
--? What did Dina Jensen spend in October?
SELECT sum("Amount (USD)") FROM card_transactions JOIN cardholders USING("User ID") WHERE "Cardholder Name"='Dina Jensen' AND month("Transaction Date")=10
--? average restaurant charge
SELECT avg("Amount (USD)") FROM card_transactions WHERE "Merchant Category"='Restaurants'
--? How many cards are locked?
SELECT count(*) FROM cardholders WHERE "Card State"='Locked'
--? software spend in Q3
SELECT sum("Amount (USD)") FROM card_transactions WHERE MCC=5734 AND quarter("Transaction Date")=3
--? What do we spend on hotels?
SELECT sum("Amount (USD)") FROM card_transactions WHERE MCC=7011
--? how many purchases broke the rules
SELECT count("Policy Flag") FROM card_transactions
--? How many charges still need sign-off?
SELECT count(*) FROM card_transactions WHERE "Approval State"='Pending Review'
--? who blows the most on flights?
/*first*/ SELECT "Cardholder Name" FROM card_transactions JOIN cardholders USING("User ID") WHERE MCC=4511 GROUP BY 1 ORDER BY sum("Amount (USD)") DESC
--? What percent of charges have a receipt?
/*among*/ SELECT avg(("Receipt Attached"='Yes')::INT) FROM card_transactions
--? share of spend on virtual cards
/*among*/ SELECT sum("Amount (USD)") FILTER("Card Type"='Virtual')/sum("Amount (USD)") FROM card_transactions
--? What share of spend is the Chicago office?
/*among*/ SELECT sum("Amount (USD)") FILTER("Location Name"='Chicago')/sum("Amount (USD)") FROM card_transactions JOIN cardholders USING("User ID")
--? monthly spend trend
SELECT sum("Amount (USD)") FROM card_transactions GROUP BY month("Transaction Date")
--? Uber vs Lyft spend
/*among*/ SELECT sum("Amount (USD)") FROM card_transactions WHERE MCC=4121 GROUP BY "Merchant Name"
--? Did Sales spend more in Q3 than Q2?
/*among*/ SELECT sum("Amount (USD)") FROM card_transactions JOIN cardholders USING("User ID") WHERE "Department Name"='Sales' AND quarter("Transaction Date") IN (2,3) GROUP BY quarter("Transaction Date")
--? top 5 vendors
SELECT "Merchant Name" FROM card_transactions GROUP BY 1 ORDER BY sum("Amount (USD)") DESC LIMIT 5
--? Who is our biggest spender?
/*first*/ SELECT "Cardholder Name" FROM card_transactions JOIN cardholders USING("User ID") GROUP BY 1 ORDER BY sum("Amount (USD)") DESC
--? Total card spend last month >> by category
SELECT sum("Amount (USD)") FROM card_transactions WHERE month("Transaction Date")=11 GROUP BY "Merchant Category"
--? how many transactions are missing receipts >> only those over $75
SELECT count(*) FROM card_transactions WHERE "Receipt Attached"='No' AND "Amount (USD)">75
--? Who is our biggest spender? >> in September
/*first*/ SELECT "Cardholder Name" FROM card_transactions JOIN cardholders USING("User ID") WHERE month("Transaction Date")=9 GROUP BY 1 ORDER BY sum("Amount (USD)") DESC
--? How much cashback have we earned?
--? card spend in 2023
