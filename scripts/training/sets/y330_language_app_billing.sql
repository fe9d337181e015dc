-- today: 2025-08-04
-- weight: 3
-- offers: false
CREATE TABLE subscriptions AS SELECT 'sub_'||substr(md5(i::VARCHAR),1,8) subscription_id, 'learner'||i||'@example.com' customer_email, pick(i,'p',['Basic','Plus','Family','Tutor']) plan_name, pick(i,'l',['Spanish','French','Japanese','German','Italian']) course_language, pick(i,'c',['United States','Canada','United Kingdom','Australia']) billing_country, pick(i,'a',['organic','paid_social','podcast','referral']) utm_source, DATE '2024-01-01'+num(i,'d',0,577)::INT started_at, CASE WHEN rnd(i,'x')<.55 AND started_at+num(i,'xl',20,330)::INT<=DATE '2025-07-31' THEN started_at+num(i,'xl',20,330)::INT END cancelled_at, if(cancelled_at IS NULL,'active','cancelled') status, CASE plan_name WHEN 'Basic' THEN 9 WHEN 'Plus' THEN 15 WHEN 'Family' THEN 24 ELSE 59 END monthly_price, CASE WHEN rnd(i,'co')<.25 THEN pick(i,'cc',['NEWYEAR20','STUDENT20']) END coupon_code, CASE WHEN cancelled_at IS NOT NULL THEN pick(i,'r',['not_using','too_expensive','reached_goal','switched_app']) END cancel_reason FROM range(430) t(i);
CREATE TABLE invoices AS SELECT 'INV-'||(10000+row_number() OVER (ORDER BY started_at+to_months(m::INT),subscription_id)) invoice_id, subscription_id, (started_at+to_months(m::INT))::DATE invoice_date, monthly_price subtotal, if(coupon_code IS NOT NULL AND m<3,monthly_price*.2,0) discount, round((subtotal-discount)*if(billing_country='United States',0,.1),2) tax, subtotal-discount+tax total, pick(subscription_id,'pm',['card','paypal','apple_pay']) payment_method, CASE WHEN rnd(subscription_id||m,'s')<.91 THEN 'paid' WHEN rnd(subscription_id||m,'s')<.975 THEN 'failed' ELSE 'refunded' END payment_status FROM subscriptions, range(19) t(m) WHERE started_at+to_months(m::INT)<=coalesce(cancelled_at,DATE '2025-07-31') ORDER BY 1;
--? How many active subscribers do we have?
SELECT count(*) FROM subscriptions WHERE status='active'
--? cancellations last month
SELECT count(*) FROM subscriptions WHERE cancelled_at>='2025-07-01'
--? Total invoiced in June
SELECT sum(total) FROM invoices WHERE strftime(invoice_date,'%Y-%m')='2025-06'
--? subscriptions by language
SELECT count(*) FROM subscriptions GROUP BY course_language
SELECT count(*) FROM subscriptions WHERE status='active' GROUP BY course_language
--? How much discount have we given this year?
SELECT sum(discount) FROM invoices WHERE year(invoice_date)=2025
SELECT sum(discount) FROM invoices WHERE year(invoice_date)=2025 AND payment_status='paid'
--? paid invoice total by plan
SELECT sum(total) FROM invoices JOIN subscriptions USING(subscription_id) WHERE payment_status='paid' GROUP BY plan_name
--? Number of failed payments in July
SELECT count(*) FROM invoices WHERE payment_status='failed' AND invoice_date>='2025-07-01'
--? What's our MRR?
SELECT sum(monthly_price) FROM subscriptions WHERE status='active'
--? why do people leave
SELECT count(*) FROM subscriptions WHERE status='cancelled' GROUP BY cancel_reason
/*first*/ SELECT cancel_reason FROM subscriptions WHERE status='cancelled' GROUP BY 1 ORDER BY count(*) DESC
--? How many signups this year?
SELECT count(*) FROM subscriptions WHERE year(started_at)=2025
--? how much money have we given back
SELECT sum(total) FROM invoices WHERE payment_status='refunded'
--? Which marketing channel brings us the most customers?
/*first*/ SELECT utm_source FROM subscriptions GROUP BY 1 ORDER BY count(*) DESC
--? Cancellation rate by plan
SELECT avg((status='cancelled')::INT) FROM subscriptions GROUP BY plan_name
--? what share of subscribers used a coupon
/*among*/ SELECT count(coupon_code)/count(*) FROM subscriptions
--? Payment failure rate for PayPal
/*among*/ SELECT avg((payment_status='failed')::INT) FROM invoices WHERE payment_method='paypal'
--? revenue by month this year
SELECT sum(total) FROM invoices WHERE year(invoice_date)=2025 GROUP BY month(invoice_date)
SELECT sum(total) FROM invoices WHERE year(invoice_date)=2025 AND payment_status='paid' GROUP BY month(invoice_date)
SELECT sum(total-tax) FROM invoices WHERE year(invoice_date)=2025 AND payment_status='paid' GROUP BY month(invoice_date)
--? New subscriptions Q1 vs Q2
/*among*/ SELECT count(*) FROM subscriptions WHERE started_at BETWEEN '2025-01-01' AND '2025-06-30' GROUP BY quarter(started_at)
--? Do we have more active subscribers in Canada or Australia?
/*among*/ SELECT count(*) FROM subscriptions WHERE status='active' AND billing_country IN ('Canada','Australia') GROUP BY billing_country
/*first*/ SELECT billing_country FROM subscriptions WHERE status='active' AND billing_country IN ('Canada','Australia') GROUP BY 1 ORDER BY count(*) DESC
--? Which language brings in the most revenue?
/*first*/ SELECT course_language FROM invoices JOIN subscriptions USING(subscription_id) WHERE payment_status='paid' GROUP BY 1 ORDER BY sum(total) DESC
--? which plan has the fewest active subscribers
/*first*/ SELECT plan_name FROM subscriptions WHERE status='active' GROUP BY 1 ORDER BY count(*)
--? How many active subscribers do we have? >> on the Family plan
SELECT count(*) FROM subscriptions WHERE status='active' AND plan_name='Family'
--? Total invoiced in June >> by country
SELECT sum(total) FROM invoices JOIN subscriptions USING(subscription_id) WHERE strftime(invoice_date,'%Y-%m')='2025-06' GROUP BY billing_country
--? Number of failed payments in July >> what were they worth?
SELECT sum(total) FROM invoices WHERE payment_status='failed' AND invoice_date>='2025-07-01'
--? How many lessons does the average learner finish?
--? what's our customer acquisition cost
