-- today: 2025-06-02
-- weight: 3
CREATE TABLE subscriptions AS SELECT 'sub_'||left(md5(i::VARCHAR),10) AS "id", 'acct'||i||'@example.org' AS "Customer Email", (DATE '2024-01-01'+((i-1)*517//900)::INT) AS "Created (UTC)", pick(i,'14_subscriptions3',['Starter', 'Growth', 'Enterprise']) AS "Plan", pick(i,'14_subscriptions4',['month', 'year']) AS "Interval", num(i,'14_subscriptionsn5',1,25)::INT AS "Quantity", "Quantity"*CASE "Plan" WHEN 'Starter' THEN 9 WHEN 'Growth' THEN 19 ELSE 45 END AS "MRR", pick(i,'14_subscriptions7',['active', 'active', 'active', 'canceled', 'past_due']) AS "Status", if("Status"='canceled',least(DATE '2025-06-02'-2,"Created (UTC)"+num(i,'14_subscriptionsn8',10,200)::INT),NULL) AS "Canceled At (UTC)", if("Status"='canceled',pick(i,'14_subscriptions9',['too_expensive', 'unused', 'missing_features']),NULL) AS "Cancellation Reason", pick(i,'14_subscriptions10',['Canada', 'Ireland', 'India', 'Brazil']) AS "Customer Country", if(rnd(i,'14_subscriptionsr11')<.2,'LAUNCH20',NULL) AS "Coupon" FROM range(1,901) t(i);
--? how many active subscriptions
SELECT count(*) FROM subscriptions WHERE "Status"='active'
--? What's our MRR?
SELECT sum("MRR") FROM subscriptions WHERE "Status"='active'
SELECT sum("MRR") FROM subscriptions WHERE "Canceled At (UTC)" IS NULL
--? new subscriptions last month
SELECT count(*) FROM subscriptions WHERE (year("Created (UTC)")=2025 AND month("Created (UTC)")=5)
--? subscriptions by plan
SELECT count(*) FROM subscriptions GROUP BY "Plan"
SELECT count(*) FROM subscriptions WHERE "Status"='active' GROUP BY "Plan"
--? cancellations in 2024
SELECT count(*) FROM subscriptions WHERE year("Canceled At (UTC)")=2024
--? how many are past due
SELECT count(*) FROM subscriptions WHERE "Status"='past_due'
--? active subscriptions in India
SELECT count(*) FROM subscriptions WHERE "Status"='active' AND "Customer Country"='India'
--? average MRR on Enterprise
SELECT avg("MRR") FROM subscriptions WHERE "Plan"='Enterprise'
SELECT avg("MRR") FROM subscriptions WHERE "Plan"='Enterprise' AND "Status"='active'
--? Why do people leave most often?
/*first*/ SELECT "Cancellation Reason" FROM subscriptions WHERE "Status"='canceled' GROUP BY "Cancellation Reason" ORDER BY count(*) DESC
--? how many seats are live
SELECT sum("Quantity") FROM subscriptions WHERE "Status"='active'
SELECT sum("Quantity") FROM subscriptions WHERE "Canceled At (UTC)" IS NULL
--? what's our ARR
SELECT 12*sum("MRR") FROM subscriptions WHERE "Status"='active'
SELECT 12*sum("MRR") FROM subscriptions WHERE "Canceled At (UTC)" IS NULL
--? how many signups this year
SELECT count(*) FROM subscriptions WHERE year("Created (UTC)")=2025
--? what percent have churned
/*among*/ SELECT count(*)  FILTER(WHERE "Status"='canceled')/count(*) FROM subscriptions
--? share on annual billing
/*among*/ SELECT count(*)  FILTER(WHERE "Interval"='year')/count(*) FROM subscriptions
/*among*/ SELECT count(*)  FILTER(WHERE "Interval"='year')/count(*) FROM subscriptions WHERE "Status"='active'
--? cancellation rate by plan
SELECT count(*)  FILTER(WHERE "Status"='canceled')/count(*) FROM subscriptions GROUP BY "Plan"
--? signups by month in 2024
SELECT count(*) FROM subscriptions WHERE year("Created (UTC)")=2024 GROUP BY date_trunc('month',"Created (UTC)")
--? Starter vs Growth active MRR
/*among*/ SELECT sum("MRR")  FILTER(WHERE "Plan"='Starter'),sum("MRR")  FILTER(WHERE "Plan"='Growth') FROM subscriptions WHERE "Status"='active'
/*among*/ SELECT sum("MRR")  FILTER(WHERE "Plan"='Starter')-sum("MRR")  FILTER(WHERE "Plan"='Growth') FROM subscriptions WHERE "Status"='active'
/*among*/ SELECT sum("MRR")  FILTER(WHERE "Plan"='Starter')/sum("MRR")  FILTER(WHERE "Plan"='Growth')-1 FROM subscriptions WHERE "Status"='active'
--? More signups in May than April?
/*among*/ SELECT count(*)  FILTER(WHERE (year("Created (UTC)")=2025 AND month("Created (UTC)")=5)),count(*)  FILTER(WHERE (year("Created (UTC)")=2025 AND month("Created (UTC)")=4)) FROM subscriptions
/*among*/ SELECT count(*)  FILTER(WHERE (year("Created (UTC)")=2025 AND month("Created (UTC)")=5))-count(*)  FILTER(WHERE (year("Created (UTC)")=2025 AND month("Created (UTC)")=4)) FROM subscriptions
/*among*/ SELECT count(*)  FILTER(WHERE (year("Created (UTC)")=2025 AND month("Created (UTC)")=5))/count(*)  FILTER(WHERE (year("Created (UTC)")=2025 AND month("Created (UTC)")=4))-1 FROM subscriptions
--? Which plan brings in most?
/*first*/ SELECT "Plan" FROM subscriptions WHERE "Status"='active' GROUP BY "Plan" ORDER BY sum("MRR") DESC
--? country with the fewest subscribers
/*first*/ SELECT "Customer Country" FROM subscriptions GROUP BY "Customer Country" ORDER BY count(*) ASC
/*first*/ SELECT "Customer Country" FROM subscriptions WHERE "Status"='active' GROUP BY "Customer Country" ORDER BY count(*) ASC
--? how many active subscriptions >> by country
SELECT count(*) FROM subscriptions WHERE "Status"='active' GROUP BY "Customer Country"
--? new subscriptions last month >> and March?
SELECT count(*) FROM subscriptions WHERE (year("Created (UTC)")=2025 AND month("Created (UTC)")=3)
--? how many are past due >> what's their MRR
SELECT sum("MRR") FROM subscriptions WHERE "Status"='past_due'
--? customer acquisition cost
--? how many logins last week
