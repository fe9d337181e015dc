-- today: 2025-10-02
-- weight: 3
CREATE TABLE subscribers AS SELECT 7000100+i "Acct #", pick(i,'c',['Dayton','Kettering','Springfield','Xenia','Troy','Beavercreek']) "City", ['Digital Only','Sunday + Digital','7-Day Print','Weekend Print'][p] "Package", ['DIG','SUN','7DY','WKD'][p] "Rate Code", round([9.99,17.5,42,26][p]*pick(i,'r',[1,1,.8,.5]),2) "Monthly Rate ($)", DATE '2021-01-01'+num(i,'d',0,1733)::INT "Start Date", CASE WHEN rnd(i,'s')<.36 AND "Start Date"+num(i,'e',30,800)::INT<'2025-10-01' THEN "Start Date"+num(i,'e',30,800)::INT END "Stop Date", CASE WHEN "Stop Date" IS NOT NULL THEN 'Stopped' WHEN rnd(i,'v')<.05 THEN 'Vacation Hold' ELSE 'Active' END "Status", CASE WHEN "Stop Date" IS NOT NULL THEN pick(i,'sr',['Price','Non-payment','No time to read','Moved','Delivery problems']) END "Stop Reason", pick(i,'so',['Paywall','Direct Mail','Telemarketing','Facebook','Kiosk']) "Source", if(rnd(i,'ap')<.63,'Y','N') "AutoPay", CASE WHEN p>1 THEN 'R-'||num(i,'ro',11,22) END "Route", CASE WHEN p>1 THEN pick(i,'m',[0,0,0,1,2,3,6]) ELSE 0 END "Missed Deliveries", if("Stop Date" IS NULL,num(i,'a',0,if(p=1,70,25)),0) "Articles Read (30d)", if(rnd(i,'b')<.14,round("Monthly Rate ($)"*num(i,'bb',1,3),2),0) "Balance Due", round("Monthly Rate ($)"*(1+datediff('month',"Start Date",coalesce("Stop Date",DATE '2025-09-30'))),2) "Lifetime Billed", pick(i,'ag',['65+','50-64','35-49','18-34']) "Age Band" FROM (SELECT i,pick(i,'p',[1,2,3,4]) p FROM range(2600) t(i));
--? How many active subscribers do we have?
SELECT count(*) FROM subscribers WHERE Status='Active'
--? new starts last month
SELECT count(*) FROM subscribers WHERE "Start Date">='2025-09-01'
--? How many stopped this year?
SELECT count(*) FROM subscribers WHERE year("Stop Date")=2025
--? Active subscribers by package
SELECT count(*) FROM subscribers WHERE Status='Active' GROUP BY Package
--? average monthly rate for 7-day print
SELECT avg("Monthly Rate ($)") FROM subscribers WHERE Package='7-Day Print'
SELECT avg("Monthly Rate ($)") FROM subscribers WHERE Package='7-Day Print' AND Status='Active'
--? Total balance due in Kettering
SELECT sum("Balance Due") FROM subscribers WHERE City='Kettering'
--? how many are on vacation hold
SELECT count(*) FROM subscribers WHERE Status='Vacation Hold'
--? Stop reasons in 2024
SELECT count(*) FROM subscribers WHERE year("Stop Date")=2024 GROUP BY "Stop Reason"
--? How many signed up through Facebook this year?
SELECT count(*) FROM subscribers WHERE Source='Facebook' AND year("Start Date")=2025
--? average lifetime billed by source
SELECT avg("Lifetime Billed") FROM subscribers GROUP BY Source
--? Active subscribers not on autopay
SELECT count(*) FROM subscribers WHERE Status='Active' AND AutoPay='N'
--? What's our MRR?
SELECT sum("Monthly Rate ($)") FROM subscribers WHERE Status='Active'
SELECT sum("Monthly Rate ($)") FROM subscribers WHERE Status<>'Stopped'
--? how many readers owe us money
SELECT count(*) FROM subscribers WHERE "Balance Due">0
SELECT count(*) FROM subscribers WHERE "Balance Due">0 AND Status='Active'
--? What share of active subscribers are digital only?
/*among*/ SELECT avg((Package='Digital Only')::INT) FROM subscribers WHERE Status='Active'
--? churn rate by source
SELECT avg((Status='Stopped')::INT) FROM subscribers GROUP BY Source
--? Percent on autopay
/*among*/ SELECT avg((AutoPay='Y')::INT) FROM subscribers
/*among*/ SELECT avg((AutoPay='Y')::INT) FROM subscribers WHERE Status='Active'
--? What percent of stops were down to price?
/*among*/ SELECT avg(("Stop Reason"='Price')::INT) FROM subscribers WHERE Status='Stopped'
--? New subscribers per year
SELECT count(*) FROM subscribers GROUP BY year("Start Date")
--? stops by month this year
SELECT count(*) FROM subscribers WHERE year("Stop Date")=2025 GROUP BY month("Stop Date")
--? Are autopay customers less likely to stop?
/*among*/ SELECT avg((Status='Stopped')::INT) FROM subscribers GROUP BY AutoPay
--? Dayton vs Springfield active subscribers
/*among*/ SELECT count(*) FROM subscribers WHERE Status='Active' AND City IN ('Dayton','Springfield') GROUP BY City
--? Which route has the most missed deliveries?
/*first*/ SELECT Route FROM subscribers GROUP BY 1 ORDER BY sum("Missed Deliveries") DESC
--? top 3 cities by lifetime billed
SELECT City FROM subscribers GROUP BY 1 ORDER BY sum("Lifetime Billed") DESC LIMIT 3
--? What's the main reason people cancel?
/*first*/ SELECT "Stop Reason" FROM subscribers WHERE Status='Stopped' GROUP BY 1 ORDER BY count(*) DESC
--? Which age group reads the most articles on average?
/*first*/ SELECT "Age Band" FROM subscribers GROUP BY 1 ORDER BY avg("Articles Read (30d)") DESC
/*first*/ SELECT "Age Band" FROM subscribers WHERE Status='Active' GROUP BY 1 ORDER BY avg("Articles Read (30d)") DESC
--? How many active subscribers do we have? >> in Troy?
SELECT count(*) FROM subscribers WHERE Status='Active' AND City='Troy'
--? new starts last month >> break that down by source
SELECT count(*) FROM subscribers WHERE "Start Date">='2025-09-01' GROUP BY Source
--? How many stopped this year? >> and last year
SELECT count(*) FROM subscribers WHERE year("Stop Date")=2024
--? What's our advertising revenue?
--? How many of our subscribers are women?
