-- today: 2025-03-04
-- weight: 3
CREATE TABLE plans AS FROM (VALUES ('p_st','Starter',9),('p_tm','Team',19),('p_bz','Business',35),('p_en','Enterprise',60)) t(plan_code,plan_name,unit_price);
CREATE TABLE accounts AS SELECT 'ac'||i account_code, ['Apex','Blue','Cedar','Delta','Echo','Fern','Globe','Halo','Iron','Jade','Kite','Luna','Mesa','Nova','Onyx','Pine','Quill','Reef','Sage','Tide'][1+i%20]||['works','soft','line','bridge','point','field','stone','wave','path','gate','craft','port','view','mark','shift'][1+i//20]||' Inc' company, pick(i,'c',['United States','United Kingdom','Germany','Canada','Australia']) billing_country, pick(i,'v',['Software','Retail','Healthcare','Education','Finance']) cf_vertical, pick(i,'o',['Maya Lund','Rob Tate','Ines Faro']) cf_csm FROM range(0,300) t(i);
CREATE TABLE subscriptions AS SELECT 'sub'||i subscription_id, 'ac'||i account_code, pick(i,'p',['p_tm','p_st','p_bz','p_en']) plan_code, num(i,'q',2,70) quantity, DATE '2023-09-01'+num(i,'d',0,540)::INT activated_at, CASE WHEN rnd(i,'x')<.35 AND activated_at+num(i,'l',40,330)::INT<'2025-03-01' THEN activated_at+num(i,'l',40,330)::INT END canceled_at, if(canceled_at IS NULL,'active','canceled') state, CASE WHEN canceled_at IS NOT NULL THEN pick(i,'r',['too_expensive','missing_features','switched_vendor','non_payment']) END cancel_reason, if(state='active',quantity*CASE plan_code WHEN 'p_st' THEN 9 WHEN 'p_tm' THEN 19 WHEN 'p_bz' THEN 35 ELSE 60 END,0) mrr FROM range(0,300) t(i);
CREATE TABLE transactions AS SELECT 'tx'||left(md5(subscription_id||m),10) transaction_id, subscription_id, (activated_at+to_months(m::INT))::DATE processed_at, quantity*unit_price amount, round(amount*.025,2) gateway_fee, CASE WHEN rnd(transaction_id,'s')<.07 THEN 'declined' WHEN rnd(transaction_id,'s')<.09 THEN 'refunded' ELSE 'success' END status, pick(subscription_id,'pm',['credit_card','ach','paypal']) payment_method, CASE WHEN status='declined' THEN pick(transaction_id,'f',['insufficient_funds','expired_payment_details','do_not_honor']) END failure_type FROM subscriptions JOIN plans USING(plan_code), range(0,19) t(m) WHERE activated_at+to_months(m::INT)<coalesce(canceled_at,DATE '2025-03-01');
UPDATE transactions SET gateway_fee=0 WHERE status='declined';
--? What's our MRR?
SELECT sum(mrr) FROM subscriptions
--? active subscriptions by plan
SELECT count(*) FROM subscriptions WHERE state='active' GROUP BY plan_code
--? How many cancellations this year?
SELECT count(*) FROM subscriptions WHERE year(canceled_at)=2025
--? how much did we collect last month
SELECT sum(amount) FROM transactions WHERE status='success' AND processed_at>='2025-02-01'
SELECT sum(amount) FROM transactions WHERE status<>'declined' AND processed_at>='2025-02-01'
--? MRR by industry
SELECT sum(mrr) FROM subscriptions JOIN accounts USING(account_code) GROUP BY cf_vertical
--? How many customers in Germany?
SELECT count(*) FROM accounts WHERE billing_country='Germany'
SELECT count(*) FROM accounts JOIN subscriptions USING(account_code) WHERE billing_country='Germany' AND state='active'
--? total refunds in 2024
SELECT sum(amount) FROM transactions WHERE status='refunded' AND year(processed_at)=2024
--? failed payments in January
SELECT count(*) FROM transactions WHERE status='declined' AND strftime(processed_at,'%Y-%m')='2025-01'
SELECT sum(amount) FROM transactions WHERE status='declined' AND strftime(processed_at,'%Y-%m')='2025-01'
--? what's our ARR
SELECT sum(mrr)*12 FROM subscriptions
--? How many seats are in use on live subscriptions?
SELECT sum(quantity) FROM subscriptions WHERE state='active'
--? How much has the payment processor taken off us?
SELECT sum(gateway_fee) FROM transactions
--? how many new logos did we land in 2024
SELECT count(*) FROM subscriptions WHERE year(activated_at)=2024
--? decline rate by payment method
SELECT avg((status='declined')::INT) FROM transactions GROUP BY payment_method
--? What share of MRR is Enterprise?
/*among*/ SELECT sum(mrr) FILTER(plan_code='p_en')/sum(mrr) FROM subscriptions
--? what percent of Starter customers have cancelled
/*among*/ SELECT avg((state='canceled')::INT) FROM subscriptions WHERE plan_code='p_st'
--? signups by month in 2024
SELECT count(*) FROM subscriptions WHERE year(activated_at)=2024 GROUP BY month(activated_at)
--? UK vs Canada MRR
/*among*/ SELECT sum(mrr) FROM subscriptions JOIN accounts USING(account_code) WHERE billing_country IN ('United Kingdom','Canada') GROUP BY billing_country
--? Were there more declines in February than January?
/*among*/ SELECT count(*) FROM transactions WHERE status='declined' AND year(processed_at)=2025 GROUP BY month(processed_at)
--? Which customer has paid us the most?
/*first*/ SELECT company FROM transactions JOIN subscriptions USING(subscription_id) JOIN accounts USING(account_code) WHERE status='success' GROUP BY 1 ORDER BY sum(amount) DESC
--? top reason for cancelling
/*first*/ SELECT cancel_reason FROM subscriptions WHERE state='canceled' GROUP BY 1 ORDER BY count(*) DESC
--? What's our MRR? >> just Maya's accounts
SELECT sum(mrr) FROM subscriptions JOIN accounts USING(account_code) WHERE cf_csm='Maya Lund'
--? How many cancellations this year? >> and in 2024
SELECT count(*) FROM subscriptions WHERE year(canceled_at)=2024
--? active subscriptions by plan >> how many in total?
SELECT count(*) FROM subscriptions WHERE state='active'
--? What's our trial conversion rate?
--? customer acquisition cost by plan
