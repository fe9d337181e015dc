-- today: 2025-02-05
-- offers: false
CREATE TABLE customers AS SELECT 'cus_'||left(md5(i::VARCHAR),10) id, ['Alder','Brightwave','Copperline','Dunmore','Evergreen','Foxglove','Granite','Harbor','Ironwood','Juniper','Kestrel','Lakeside','Meridian','Northgate','Oakfield'][1+i%15]||' '||['Labs','Media','Dental','Legal','Studio','Foods','Realty','Fitness','Travel','Print'][1+i//15] "Name", pick(i,'c',['US','GB','CA','DE','AU']) "Address Country", DATE '2023-01-01'+num(i,'d',0,330)::INT "Created (UTC)", rnd(i,'q')<0.13 "Delinquent" FROM range(150) t(i);
CREATE TABLE subscriptions AS SELECT 'sub_'||left(md5('s'||i),10) id, 'cus_'||left(md5(i::VARCHAR),10) "Customer ID", pick(i,'p',['Starter','Growth','Scale']) "Plan", 'month' "Interval", CASE "Plan" WHEN 'Starter' THEN 29 WHEN 'Growth' THEN 99 ELSE 349 END "Amount", pick(i,'s',['active','active','active','canceled','past_due']) "Status", CASE WHEN "Status"='canceled' THEN DATE '2024-06-01'+num(i,'x',0,240)::INT END "Canceled At (UTC)" FROM range(150) t(i);
CREATE TABLE payments AS SELECT 'ch_'||left(md5('c'||i),12) id, TIMESTAMP '2024-01-01'+to_minutes(num(i,'t',0,571000)) "Created date (UTC)", 'cus_'||left(md5(num(i,'c',0,149)::VARCHAR),10) "Customer ID", pick(i,'a',[29,99,149,349,600])+num(i,'z',0,20) "Amount", 'usd' "Currency", CASE WHEN rnd(i,'s')<0.11 THEN 'Failed' WHEN rnd(i,'s')<0.16 THEN 'Refunded' ELSE 'Paid' END "Status", if("Status"='Refunded',"Amount",0) "Amount Refunded", if("Status"='Failed',0,round("Amount"*0.029+0.3,2)) "Fee", CASE WHEN "Status"='Failed' THEN pick(i,'r',['insufficient_funds','do_not_honor','expired_card','incorrect_cvc']) END "Decline Reason", pick(i,'b',['Visa','MasterCard','American Express','Discover']) "Card Brand", pick(i,'f',['credit','debit','prepaid']) "Card Funding", CASE WHEN "Status"='Paid' AND rnd(i,'dp')<0.025 THEN pick(i,'ds',['lost','won','under_review']) END "Dispute Status" FROM range(1600) t(i);
--? how many active subscriptions
SELECT count(*) FROM subscriptions WHERE Status='active'
--? total fees in 2024
SELECT sum(Fee) FROM payments WHERE year("Created date (UTC)")=2024
--? failed payments last month?
SELECT count(*) FROM payments WHERE Status='Failed' AND year("Created date (UTC)")=2025
--? customers per country
SELECT count(*) FROM customers GROUP BY "Address Country"
--? what plan is Harbor Dental on?
SELECT Plan FROM subscriptions s JOIN customers c ON c.id=s."Customer ID" WHERE Name='Harbor Dental'
--? break down the failures by reason
SELECT count(*) FROM payments WHERE Status='Failed' GROUP BY "Decline Reason"
--? average successful payment
SELECT avg(Amount) FROM payments WHERE Status='Paid'
SELECT avg(Amount) FROM payments WHERE Status<>'Failed'
--? how much did we refund to German customers?
SELECT sum("Amount Refunded") FROM payments p JOIN customers c ON c.id=p."Customer ID" WHERE "Address Country"='DE'
--? what's our MRR?
SELECT sum(Amount) FROM subscriptions WHERE Status='active'
SELECT sum(Amount) FROM subscriptions WHERE Status<>'canceled'
--? how many chargebacks have we had?
SELECT count("Dispute Status") FROM payments
--? how many customers churned in Q4?
SELECT count(*) FROM subscriptions WHERE "Canceled At (UTC)" BETWEEN '2024-10-01' AND '2024-12-31'
--? how much did we actually collect in December?
SELECT sum(Amount) FROM payments WHERE Status='Paid' AND strftime("Created date (UTC)",'%Y-%m')='2024-12'
SELECT sum(Amount) FROM payments WHERE Status<>'Failed' AND strftime("Created date (UTC)",'%Y-%m')='2024-12'
--? how many accounts are behind on paying?
SELECT count(*) FROM customers WHERE Delinquent
SELECT count(*) FROM subscriptions WHERE Status='past_due'
--? how many amex charges were declined
SELECT count(*) FROM payments WHERE Status='Failed' AND "Card Brand"='American Express'
--? payment failure rate?
/*among*/ SELECT avg((Status='Failed')::INT) FROM payments
--? what share of subscriptions are on Scale?
/*among*/ SELECT avg((Plan='Scale')::INT) FROM subscriptions
--? fees as a percent of the amount on paid charges
/*among*/ SELECT sum(Fee)/sum(Amount) FROM payments WHERE Status='Paid'
--? what % of Starter subs have cancelled?
/*among*/ SELECT avg((Status='canceled')::INT) FROM subscriptions WHERE Plan='Starter'
--? do debit cards fail more often than credit?
/*among*/ SELECT avg((Status='Failed')::INT) FROM payments WHERE "Card Funding"<>'prepaid' GROUP BY "Card Funding"
--? paid amount, US vs UK customers
/*among*/ SELECT sum(Amount) FROM payments p JOIN customers c ON c.id=p."Customer ID" WHERE Status='Paid' AND "Address Country" IN ('US','GB') GROUP BY "Address Country"
--? disputes won vs lost
/*among*/ SELECT count(*) FROM payments WHERE "Dispute Status" IN ('won','lost') GROUP BY "Dispute Status"
--? top 5 customers by amount paid
SELECT Name FROM payments p JOIN customers c ON c.id=p."Customer ID" WHERE Status='Paid' GROUP BY 1 ORDER BY sum(Amount) DESC LIMIT 5
--? most common decline reason
/*first*/ SELECT "Decline Reason" FROM payments WHERE Status='Failed' GROUP BY 1 ORDER BY count(*) DESC
--? which country has the most active subs?
/*first*/ SELECT "Address Country" FROM subscriptions s JOIN customers c ON c.id=s."Customer ID" WHERE Status='active' GROUP BY 1 ORDER BY count(*) DESC
--? new customers by quarter
SELECT count(*) FROM customers GROUP BY quarter("Created (UTC)")
--? subscriptions by plan >> active only
SELECT count(*) FROM subscriptions WHERE Status='active' GROUP BY Plan
--? total refunded in 2024 >> split by card brand
SELECT sum("Amount Refunded") FROM payments WHERE year("Created date (UTC)")=2024 GROUP BY "Card Brand"
--? how many subs are past due? >> who are they?
SELECT Name FROM subscriptions s JOIN customers c ON c.id=s."Customer ID" WHERE Status='past_due'
--? why are people cancelling?
--? when did the last payout hit our bank?
