-- today: 2025-03-05
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE subscribers AS WITH a AS (SELECT i, rnd(i,'t')<0.04 tst, DATE '2023-01-01'+num(i,'d',0,789)::INT d, d+num(i,'l',20,520)::INT e, rnd(i,'c')<0.55 AND e<DATE '2025-03-01' gone FROM range(1,1601) t(i))
SELECT 'SUB-'||(10000+i) "Subscriber ID", CASE WHEN tst THEN 'test'||i||'@qa.example.com' ELSE 'member'||i||'@example.com' END Email, CASE WHEN tst THEN 'Test' ELSE 'Customer' END "Account Type", pick(i,'p',['Classic','Veggie','Family','Gourmet']) "Plan", CASE "Plan" WHEN 'Classic' THEN 59 WHEN 'Veggie' THEN 54 WHEN 'Family' THEN 99 ELSE 129 END "Monthly Fee", d "Start Date", CASE WHEN gone THEN e END "Cancel Date", CASE WHEN gone THEN 'Cancelled' WHEN rnd(i,'pa')<0.1 THEN 'Paused' ELSE 'Active' END Status, CASE WHEN gone THEN pick(i,'r',['Too expensive','Unknown','Delivery problems','Moved','Not enough variety']) END "Cancel Reason", 1+(CASE WHEN gone THEN e ELSE DATE '2025-02-28' END-d)//30 "Months Billed", "Months Billed"*"Monthly Fee" "Total Paid To Date", pick(i,'s',['Instagram','Referral','Google','Podcast','Unknown']) "Signup Source", pick(i,'ci',['Sydney','Melbourne','Brisbane','Perth']) City, (rnd(i,'pr')<CASE WHEN gone THEN 0.5 ELSE 0.35 END)::INT "Used Promo" FROM a;
--? How many active subscribers do we have?
SELECT count(*) FROM subscribers WHERE "Account Type"='Customer' AND Status='Active'
--? cancellations last month
SELECT count(*) FROM subscribers WHERE "Account Type"='Customer' AND "Cancel Date">='2025-02-01'
--? Signups by source in 2024
SELECT count(*) FROM subscribers WHERE "Account Type"='Customer' AND year("Start Date")=2024 GROUP BY "Signup Source"
--? Total revenue to date
SELECT sum("Total Paid To Date") FROM subscribers WHERE "Account Type"='Customer'
--? average monthly fee in Perth
SELECT avg("Monthly Fee") FROM subscribers WHERE "Account Type"='Customer' AND City='Perth'
SELECT avg("Monthly Fee") FROM subscribers WHERE "Account Type"='Customer' AND City='Perth' AND Status='Active'
--? Active subscribers by plan
SELECT count(*) FROM subscribers WHERE "Account Type"='Customer' AND Status='Active' GROUP BY "Plan"
--? How many test accounts are in here?
SELECT count(*) FROM subscribers WHERE "Account Type"='Test'
--? What's our MRR?
SELECT sum("Monthly Fee") FROM subscribers WHERE "Account Type"='Customer' AND Status='Active'
--? Why do people leave?
SELECT count(*) FROM subscribers WHERE "Account Type"='Customer' AND Status='Cancelled' GROUP BY "Cancel Reason"
SELECT count(*) FROM subscribers WHERE "Account Type"='Customer' AND Status='Cancelled' AND "Cancel Reason"<>'Unknown' GROUP BY "Cancel Reason"
/*first*/ SELECT "Cancel Reason" FROM subscribers WHERE "Account Type"='Customer' AND Status='Cancelled' GROUP BY 1 ORDER BY count(*) DESC
--? how many are taking a break
SELECT count(*) FROM subscribers WHERE "Account Type"='Customer' AND Status='Paused'
--? What's our average LTV so far?
SELECT avg("Total Paid To Date") FROM subscribers WHERE "Account Type"='Customer'
--? How many came to us by word of mouth?
SELECT count(*) FROM subscribers WHERE "Account Type"='Customer' AND "Signup Source"='Referral'
--? Churn rate by plan
SELECT avg((Status='Cancelled')::INT) FROM subscribers WHERE "Account Type"='Customer' GROUP BY "Plan"
--? What percent of subscribers used a promo?
/*among*/ SELECT avg("Used Promo") FROM subscribers WHERE "Account Type"='Customer'
--? what share of cancellations are about price
/*among*/ SELECT avg(("Cancel Reason"='Too expensive')::INT) FROM subscribers WHERE "Account Type"='Customer'
/*among*/ SELECT avg(("Cancel Reason"='Too expensive')::INT) FROM subscribers WHERE "Account Type"='Customer' AND "Cancel Reason"<>'Unknown'
--? New subscribers per month in 2024
SELECT count(*) FROM subscribers WHERE "Account Type"='Customer' AND year("Start Date")=2024 GROUP BY month("Start Date")
--? Are promo users more likely to cancel?
/*among*/ SELECT avg((Status='Cancelled')::INT) FROM subscribers WHERE "Account Type"='Customer' GROUP BY "Used Promo"
--? cancellations 2023 vs 2024
/*among*/ SELECT count(*) FROM subscribers WHERE "Account Type"='Customer' AND year("Cancel Date")<2025 GROUP BY year("Cancel Date")
--? Which plan has brought in the most money?
/*first*/ SELECT "Plan" FROM subscribers WHERE "Account Type"='Customer' GROUP BY 1 ORDER BY sum("Total Paid To Date") DESC
--? Which city has the highest churn rate?
/*first*/ SELECT City FROM subscribers WHERE "Account Type"='Customer' GROUP BY 1 ORDER BY avg((Status='Cancelled')::INT) DESC
--? How many active subscribers do we have? >> in Melbourne
SELECT count(*) FROM subscribers WHERE "Account Type"='Customer' AND Status='Active' AND City='Melbourne'
--? cancellations last month >> and January?
SELECT count(*) FROM subscribers WHERE "Account Type"='Customer' AND "Cancel Date" BETWEEN '2025-01-01' AND '2025-01-31'
--? Total revenue to date >> split by city
SELECT sum("Total Paid To Date") FROM subscribers WHERE "Account Type"='Customer' GROUP BY City
--? What's our most popular recipe?
--? How much did we spend on podcast ads?
