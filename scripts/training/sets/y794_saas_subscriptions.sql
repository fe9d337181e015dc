-- today: 2025-12-02
-- weight: 3
CREATE TABLE plans AS FROM (VALUES ('price_st','Starter',12,'Email'),('price_pr','Professional',29,'Chat'),('price_bz','Business',49,'Phone'),('price_en','Enterprise',79,'Dedicated')) t(plan_id,plan_nickname,unit_amount_per_seat,support_level);
CREATE TABLE subscriptions AS SELECT 'sub_'||(3000+i) subscription_id, ['Acorn','Bright','Cedar','Drift','Ember','Flint','Grove','Haven','Ivory','Jolt','Kite','Lark','Mesa','Nova','Onyx','Pixel','Quill','Ridge','Slate','Tidal'][1+i%20]||' '||['Labs','Studio','Group','Media','Partners','Works','Systems','Design','Digital','Ventures','Consulting','Foods','Travel','Legal','Energy','Fitness'][1+i//20] customer_name, pick(i,'c',['United States','United Kingdom','Canada','Germany','Australia','France']) address_country, pick(i,'s',['organic_search','paid_ads','referral','marketplace']) metadata_signup_source, plan_id, num(i,'q',2,45) seat_quantity, pick(i,'d',[0,0,0,10,20]) coupon_percent_off, round(seat_quantity*unit_amount_per_seat*(1-coupon_percent_off/100),2) mrr, DATE '2024-01-01'+num(i,'st',0,698)::INT start_date, CASE WHEN rnd(i,'x')<.42 AND start_date+x<='2025-11-30' THEN start_date+x END canceled_at, CASE WHEN canceled_at IS NULL THEN 'active' ELSE 'canceled' END subscription_status, CASE WHEN canceled_at IS NOT NULL THEN pick(i,'r',['too_expensive','unused','switched_service','missing_features']) END cancellation_feedback FROM (SELECT i,num(i,'xd',35,380)::INT x,pick(i,'p',['price_st','price_pr','price_bz','price_en']) plan_id FROM range(320) t(i)) JOIN plans USING(plan_id) ORDER BY 1;
CREATE TABLE invoices AS SELECT 'in_'||substr(subscription_id,5)||lpad(m::VARCHAR,2,'0') invoice_id, subscription_id, d invoice_date, d+14 due_date, mrr amount_due, CASE WHEN rnd(k,'s')<(CASE WHEN d>'2025-10-15' THEN .25 ELSE .015 END) THEN 'open' WHEN rnd(k,'u')<.02 THEN 'uncollectible' ELSE 'paid' END invoice_status, CASE WHEN invoice_status='paid' THEN mrr ELSE 0 END amount_paid, amount_due-amount_paid amount_remaining, CASE WHEN invoice_status='paid' AND rnd(k,'r')<.025 THEN mrr ELSE 0 END amount_refunded, pick(subscription_id,'pm',['card','card','bank_transfer','paypal']) payment_method_type, CASE WHEN invoice_status='paid' THEN pick(k,'a',[1,1,1,1,2]) ELSE num(k,'a',1,4) END attempt_count FROM (SELECT *,subscription_id||m k,(start_date+to_months(m::INT))::DATE d FROM subscriptions, range(24) t(m)) WHERE d<=coalesce(canceled_at,DATE '2025-11-30') ORDER BY d;
--? How many active customers do we have?
SELECT count(*) FROM subscriptions WHERE subscription_status='active'
--? active MRR by plan
SELECT sum(mrr) FROM subscriptions WHERE subscription_status='active' GROUP BY plan_id
--? How much did we bill last month?
SELECT sum(amount_due) FROM invoices WHERE invoice_date>='2025-11-01'
--? new signups in October
SELECT count(*) FROM subscriptions WHERE strftime(start_date,'%Y-%m')='2025-10'
--? Total refunds this year
SELECT sum(amount_refunded) FROM invoices WHERE year(invoice_date)=2025
--? average seats on the Business plan
SELECT avg(seat_quantity) FROM subscriptions WHERE plan_id='price_bz'
SELECT avg(seat_quantity) FROM subscriptions WHERE plan_id='price_bz' AND subscription_status='active'
--? payments received by country in 2025
SELECT sum(amount_paid) FROM invoices JOIN subscriptions USING(subscription_id) WHERE year(invoice_date)=2025 GROUP BY address_country
--? How many invoices are open?
SELECT count(*) FROM invoices WHERE invoice_status='open'
--? How many customers did we lose this year?
SELECT count(*) FROM subscriptions WHERE year(canceled_at)=2025
--? What's our ARR?
SELECT sum(mrr)*12 FROM subscriptions WHERE subscription_status='active'
--? how much bad debt have we had
SELECT sum(amount_remaining) FROM invoices WHERE invoice_status='uncollectible'
--? What's the main reason people leave?
/*first*/ SELECT cancellation_feedback FROM subscriptions WHERE canceled_at IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? churn rate by plan
SELECT avg((subscription_status='canceled')::INT) FROM subscriptions GROUP BY plan_id
--? What percent of subscriptions came from referrals?
/*among*/ SELECT avg((metadata_signup_source='referral')::INT) FROM subscriptions
--? Enterprise share of active MRR
/*among*/ SELECT sum(mrr) FILTER(plan_id='price_en')/sum(mrr) FROM subscriptions WHERE subscription_status='active'
--? Monthly revenue this year
SELECT sum(amount_paid) FROM invoices WHERE year(invoice_date)=2025 GROUP BY month(invoice_date)
SELECT sum(amount_due) FROM invoices WHERE year(invoice_date)=2025 GROUP BY month(invoice_date)
SELECT sum(amount_paid-amount_refunded) FROM invoices WHERE year(invoice_date)=2025 GROUP BY month(invoice_date)
--? signups 2024 vs 2025
/*among*/ SELECT count(*) FROM subscriptions GROUP BY year(start_date)
--? Is average MRR higher in the US or the UK?
/*among*/ SELECT avg(mrr) FROM subscriptions WHERE address_country LIKE 'United%' GROUP BY address_country
/*among*/ SELECT avg(mrr) FROM subscriptions WHERE address_country LIKE 'United%' AND subscription_status='active' GROUP BY address_country
--? Top 5 customers by total paid
SELECT customer_name FROM invoices JOIN subscriptions USING(subscription_id) GROUP BY 1 ORDER BY sum(amount_paid) DESC LIMIT 5
--? Which plan has the fewest subscribers?
/*first*/ SELECT plan_nickname FROM subscriptions JOIN plans USING(plan_id) GROUP BY 1 ORDER BY count(*)
/*first*/ SELECT plan_nickname FROM subscriptions JOIN plans USING(plan_id) WHERE subscription_status='active' GROUP BY 1 ORDER BY count(*)
--? How many active customers do we have? >> in Canada?
SELECT count(*) FROM subscriptions WHERE subscription_status='active' AND address_country='Canada'
--? How much did we bill last month? >> by plan
SELECT sum(amount_due) FROM invoices JOIN subscriptions USING(subscription_id) WHERE invoice_date>='2025-11-01' GROUP BY plan_id
--? How many invoices are open? >> what do they add up to
SELECT sum(amount_remaining) FROM invoices WHERE invoice_status='open'
--? What's our customer acquisition cost?
--? how many users logged in last week
