-- today: 2025-09-03
-- weight: 3
CREATE TABLE subscriptions AS SELECT 'sub_'||(40000+i) AS "subscriptionId", ['Arc','Bright','Clear','Deep','Echo','Flux','Green','High','Iron','Jet','Kite','Luna','Mint','Nova','Opal','Peak','Quill','Rock','Sky','True'][1+i%20]||['line','path','field','wave','stone','leaf','bridge','point'][1+(i//20)%8]||' '||['Inc','Ltd','LLC','Co','Labs'][1+i//160] AS "customerName", pick(i,'p',['Basic','Growth','Scale']) AS "planName", pick(i,'b',['monthly','monthly','annual']) AS "billingInterval", pick(i,'c',['United States','United Kingdom','Australia','Canada','Germany']) AS "country", pick(i,'ch',['Self-serve','Direct sales','Partner']) AS "acquisitionChannel", DATE '2023-01-01'+num(i,'d',0,973)::INT AS "startDate", CASE WHEN rnd(i,'x')<CASE billingInterval WHEN 'annual' THEN 0.18 ELSE 0.4 END AND startDate+num(i,'l',35,500)::INT<='2025-08-31' THEN startDate+num(i,'l',35,500)::INT END AS "canceledAt", CASE WHEN canceledAt IS NOT NULL THEN 'canceled' ELSE 'active' END AS "status", CASE WHEN status='canceled' THEN pick(i,'r',['Too expensive','Not using it','Switched provider','Missing features']) END AS "cancelReason", 1+floor(rnd(i,'s')**3*140)::INT AS "seats", CASE planName WHEN 'Basic' THEN 9 WHEN 'Growth' THEN 19 ELSE 39 END AS "pricePerSeat", pick(i,'di',[0,0,0,10,20]) AS "discountPct", round(seats*pricePerSeat*(1-discountPct/100),2) AS "mrr", pick(i,'pm',['card','invoice','paypal']) AS "paymentMethod" FROM range(800) t(i);
--? What's our MRR?
SELECT sum(mrr) FROM subscriptions WHERE status='active'
--? active subscriptions by plan
SELECT count(*) FROM subscriptions WHERE status='active' GROUP BY planName
--? How many new subscriptions last month?
SELECT count(*) FROM subscriptions WHERE startDate>='2025-08-01'
--? Cancellations this year
SELECT count(*) FROM subscriptions WHERE year(canceledAt)=2025
SELECT customerName FROM subscriptions WHERE year(canceledAt)=2025
--? Average seats on the Scale plan
SELECT avg(seats) FROM subscriptions WHERE planName='Scale'
SELECT avg(seats) FROM subscriptions WHERE planName='Scale' AND status='active'
--? How many customers do we have in Australia?
SELECT count(*) FROM subscriptions WHERE country='Australia' AND status='active'
SELECT count(*) FROM subscriptions WHERE country='Australia'
--? What plan is Novapath Ltd on?
SELECT planName FROM subscriptions WHERE customerName='Novapath Ltd'
--? What's our ARR?
SELECT 12*sum(mrr) FROM subscriptions WHERE status='active'
--? Why do people leave us?
SELECT count(*) FROM subscriptions WHERE status='canceled' GROUP BY cancelReason
/*first*/ SELECT cancelReason FROM subscriptions WHERE status='canceled' GROUP BY 1 ORDER BY count(*) DESC
--? How much monthly revenue did we lose to churn in 2024?
SELECT sum(mrr) FROM subscriptions WHERE year(canceledAt)=2024
--? how long do people stay before they quit?
SELECT avg(canceledAt-startDate) FROM subscriptions
SELECT avg(date_diff('month',startDate,canceledAt)) FROM subscriptions
--? What does the average customer pay us a month?
SELECT avg(mrr) FROM subscriptions WHERE status='active'
SELECT avg(mrr) FROM subscriptions
--? churn rate by plan
SELECT avg((status='canceled')::INT) FROM subscriptions GROUP BY planName
--? What percent of active customers have a discount?
/*among*/ SELECT avg((discountPct>0)::INT) FROM subscriptions WHERE status='active'
--? What share of MRR comes from partners?
/*among*/ SELECT sum(mrr) FILTER(acquisitionChannel='Partner')/sum(mrr) FROM subscriptions WHERE status='active'
--? New subscriptions per quarter in 2024
SELECT count(*) FROM subscriptions WHERE year(startDate)=2024 GROUP BY quarter(startDate)
--? Do annual customers cancel less than monthly ones?
/*among*/ SELECT avg((status='canceled')::INT) FROM subscriptions GROUP BY billingInterval
--? signups 2023 vs 2024
/*among*/ SELECT count(*) FROM subscriptions WHERE year(startDate)<2025 GROUP BY year(startDate)
--? Our 5 biggest customers by MRR
SELECT customerName FROM subscriptions WHERE status='active' ORDER BY mrr DESC LIMIT 5
--? Which country has the most cancellations?
/*first*/ SELECT country FROM subscriptions WHERE status='canceled' GROUP BY 1 ORDER BY count(*) DESC
--? What's our MRR? >> by country
SELECT sum(mrr) FROM subscriptions WHERE status='active' GROUP BY country
--? How many new subscriptions last month? >> and in July?
SELECT count(*) FROM subscriptions WHERE strftime(startDate,'%Y-%m')='2025-07'
--? active subscriptions by plan >> only those paying by card
SELECT count(*) FROM subscriptions WHERE status='active' AND paymentMethod='card' GROUP BY planName
--? What's our customer acquisition cost?
--? How many trials converted last month?
