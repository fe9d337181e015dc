-- today: 2025-10-03
-- weight: 3
CREATE TABLE subscriptions AS SELECT v_c0 AS "customer_id", v_D AS "created_date", v_X AS "canceled_date", v_P AS "plan_tier", v_C AS "subscription_cost", v_c5 AS "subscription_interval", v_W AS "was_subscription_paid", v_S AS "acq_source", v_Y AS "country", v_H AS "hours_watched" FROM (SELECT 9000+i AS v_c0, DATE '2024-01-01'+num(i,'09_streaming_subsD created_date',0,638)::INT AS v_D, if(rnd(i,'x')<.35,least(v_D+num(i,'09_streaming_subsX canceled_date',10,200)::INT,DATE '2025-09-30')-0,NULL) AS v_X, pick(i,'09_streaming_subsP plan_tier',['Basic', 'Standard', 'Premium']) AS v_P, if(v_P='Basic',9,if(v_P='Standard',15,22)) AS v_C, 'month' AS v_c5, if(rnd(i,'09_streaming_subsW was_subscription_paid')<.93,'Yes','No') AS v_W, pick(i,'09_streaming_subsS acq_source',['Organic', 'Paid Search', 'Referral', 'Podcast']) AS v_S, pick(i,'09_streaming_subsY country',['Canada', 'Ireland', 'Australia']) AS v_Y, num(i,'09_streaming_subsH hours_watched',0,300) AS v_H FROM range(1,1801) t(i));
--? new subscriptions last month
SELECT count(*) FROM subscriptions WHERE year("created_date")=2025 AND month("created_date")=9
--? active subscribers by plan
SELECT count(*) FROM subscriptions WHERE "canceled_date" IS NULL GROUP BY "plan_tier"
--? cancellations this year
SELECT count(*) FROM subscriptions WHERE year("canceled_date")=2025
--? average hours watched
SELECT avg("hours_watched") FROM subscriptions
--? premium subscriptions in Canada
SELECT count(*) FROM subscriptions WHERE "plan_tier" IN ('Premium') AND "country" IN ('Canada')
SELECT count(*) FROM subscriptions WHERE "plan_tier" IN ('Premium') AND "country" IN ('Canada') AND "canceled_date" IS NULL
--? signups by source
SELECT count(*) FROM subscriptions GROUP BY "acq_source"
--? average subscription cost
SELECT avg("subscription_cost") FROM subscriptions
--? referral signups in 2024
SELECT count(*) FROM subscriptions WHERE "acq_source" IN ('Referral') AND year("created_date")=2024
--? what's our MRR?
SELECT sum("subscription_cost") FROM subscriptions WHERE "canceled_date" IS NULL
SELECT sum("subscription_cost") FROM subscriptions WHERE "canceled_date" IS NULL AND "was_subscription_paid" IN ('Yes')
--? how many people are still with us?
SELECT count(*) FROM subscriptions WHERE "canceled_date" IS NULL
--? how many never coughed up?
SELECT count(*) FROM subscriptions WHERE "was_subscription_paid" IN ('No')
--? how many joined in April?
SELECT count(*) FROM subscriptions WHERE year("created_date")=2025 AND month("created_date")=4
--? churn rate by plan
SELECT avg(("canceled_date" IS NOT NULL)::INT) FROM subscriptions GROUP BY "plan_tier"
--? percent unpaid
/*among*/ SELECT avg(("was_subscription_paid" IN ('No'))::INT) FROM subscriptions
--? share of signups from podcasts
/*among*/ SELECT avg(("acq_source" IN ('Podcast'))::INT) FROM subscriptions
--? monthly signups this year
SELECT count(*) FROM subscriptions WHERE year("created_date")=2025 GROUP BY date_trunc('month',"created_date")
--? Do premium users watch more than basic on average?
/*among*/ SELECT avg("hours_watched") FROM subscriptions WHERE "plan_tier" IN ('Premium','Basic') GROUP BY "plan_tier"
--? signups Ireland vs Australia
/*among*/ SELECT count(*) FROM subscriptions WHERE "country" IN ('Ireland','Australia') GROUP BY "country"
--? source with the highest churn rate
/*first*/ SELECT "acq_source" FROM subscriptions GROUP BY "acq_source" ORDER BY avg(("canceled_date" IS NOT NULL)::INT) DESC
--? most popular plan
/*first*/ SELECT "plan_tier" FROM subscriptions GROUP BY "plan_tier" ORDER BY count(*) DESC
--? new subscriptions last month >> by country
SELECT count(*) FROM subscriptions WHERE year("created_date")=2025 AND month("created_date")=9 GROUP BY "country"
--? cancellations this year >> and 2024?
SELECT count(*) FROM subscriptions WHERE year("canceled_date")=2024
--? average hours watched >> in Ireland
SELECT avg("hours_watched") FROM subscriptions WHERE "country" IN ('Ireland')
--? most watched show
--? why do people cancel?
