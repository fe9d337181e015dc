-- today: 2025-03-04
CREATE TABLE subscribers AS SELECT 'u_'||(90000+i) AS user_id, pick(i,'c',['Australia','New Zealand','Singapore','Malaysia']) AS country, pick(i,'a',['25-34','35-44','18-24','45-54','55+']) AS age_band, pick(i,'p',['Standard','Basic with Ads','Premium']) AS plan_name, pick(i,'b',['monthly','monthly','annual']) AS billing_cycle, CASE plan_name WHEN 'Standard' THEN 13.99 WHEN 'Premium' THEN 19.99 ELSE 6.99 END AS monthly_fee, pick(i,'d',['Smart TV','Phone','Laptop','Console']) AS primary_device, pick(i,'g',['Drama','Sport','Comedy','Kids','Documentary']) AS fav_genre, DATE '2023-01-01'+num(i,'s',0,788)::INT AS signup_dt, rnd(i,'t')<.4 AS started_on_trial, round(rnd(i,'h')*22,1) AS avg_watch_hrs_wk, num(i,'n',1,5) AS n_profiles, pick(i,'k',[0,0,0,1,2,4]) AS support_tickets, pick(i,'f',[0,0,0,0,1,2]) AS failed_payments, (rnd(i,'x')<.42-avg_watch_hrs_wk/70+.05*failed_payments-.08*(billing_cycle='annual')::INT)::INT AS is_churned, CASE WHEN is_churned=1 THEN signup_dt+ceil(rnd(i,'e')*(DATE '2025-02-28'-signup_dt))::INT END AS cancel_dt, CASE WHEN is_churned=1 THEN pick(i,'r',['too expensive','nothing to watch','payment failed','buffering']) END AS cancel_reason, monthly_fee*(1+(coalesce(cancel_dt,DATE '2025-02-28')-signup_dt)//30) AS lifetime_revenue FROM range(2600) t(i);
--? How many active subscribers do we have?
SELECT count(*) FROM subscribers WHERE is_churned=0
--? cancellations last month
SELECT count(*) FROM subscribers WHERE cancel_dt>='2025-02-01'
--? signups by country in 2024
SELECT count(*) FROM subscribers WHERE year(signup_dt)=2024 GROUP BY country
--? Average watch hours by plan
SELECT avg(avg_watch_hrs_wk) FROM subscribers GROUP BY plan_name
--? how many premium users in Singapore have churned
SELECT sum(is_churned) FROM subscribers WHERE plan_name='Premium' AND country='Singapore'
--? total support tickets
SELECT sum(support_tickets) FROM subscribers
--? How many users have had a failed payment?
SELECT count(*) FROM subscribers WHERE failed_payments>0
--? What's our MRR?
SELECT sum(monthly_fee) FROM subscribers WHERE is_churned=0
--? average LTV
SELECT avg(lifetime_revenue) FROM subscribers
--? how many quit over price
SELECT count(*) FROM subscribers WHERE cancel_reason='too expensive'
--? How many days do people stick around before leaving?
SELECT avg(cancel_dt-signup_dt) FROM subscribers
--? what do most people watch us on?
/*first*/ SELECT primary_device FROM subscribers GROUP BY 1 ORDER BY count(*) DESC
--? overall churn rate
/*among*/ SELECT avg(is_churned) FROM subscribers
--? Churn by age group, as a percentage
SELECT avg(is_churned) FROM subscribers GROUP BY age_band
--? what fraction started on a trial
/*among*/ SELECT avg(started_on_trial::INT) FROM subscribers
--? Do annual subscribers churn less than monthly?
/*among*/ SELECT avg(is_churned) FROM subscribers GROUP BY billing_cycle
--? cancellations per month in 2024
SELECT count(*) FROM subscribers WHERE year(cancel_dt)=2024 GROUP BY month(cancel_dt)
--? watch time churned vs retained
/*among*/ SELECT avg(avg_watch_hrs_wk) FROM subscribers GROUP BY is_churned
--? Which country has the highest churn rate?
/*first*/ SELECT country FROM subscribers GROUP BY 1 ORDER BY avg(is_churned) DESC
--? top 2 cancellation reasons
SELECT cancel_reason FROM subscribers WHERE is_churned=1 GROUP BY 1 ORDER BY count(*) DESC LIMIT 2
--? How many active subscribers do we have? >> on each plan
SELECT count(*) FROM subscribers WHERE is_churned=0 GROUP BY plan_name
--? cancellations last month >> and in January
SELECT count(*) FROM subscribers WHERE strftime(cancel_dt,'%Y%m')='202501'
--? Which country has the highest churn rate? >> and the lowest?
/*first*/ SELECT country FROM subscribers GROUP BY 1 ORDER BY avg(is_churned)
--? What's our most watched show?
--? customer acquisition cost by country
