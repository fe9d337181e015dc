-- today: 2025-04-04
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE charges AS SELECT 'ch_'||left(md5(i::VARCHAR),10) charge_id, TIMESTAMP '2024-01-01'+to_minutes(floor(656000*(i/2400)**0.85)::BIGINT) created_at, 'cus_'||(1000+num(i,'c',1,600)) customer_id, pick(i,'p',['Excel Course','SQL Course','Python Bootcamp','Ebook','Coaching Call']) product, (CASE product WHEN 'Excel Course' THEN 4900 WHEN 'SQL Course' THEN 7900 WHEN 'Python Bootcamp' THEN 29900 WHEN 'Ebook' THEN 1499 ELSE 12000 END) amount_cents, 'usd' currency, CASE WHEN rnd(i,'s')<0.11 THEN 'failed' ELSE 'succeeded' END status, CASE WHEN status='failed' THEN pick(i,'f',['insufficient_funds','expired_card','incorrect_cvc','do_not_honor']) END failure_code, CASE WHEN status='failed' THEN 0 ELSE round(amount_cents*0.029+30)::INT END fee_cents, CASE WHEN status='succeeded' AND rnd(i,'r')<0.06 THEN amount_cents ELSE 0 END refunded_cents, pick(i,'b',['visa','mastercard','amex','discover']) card_brand, pick(customer_id,'co',['US','CA','GB','AU','IN']) card_country, (status='succeeded' AND rnd(i,'d')<0.02)::INT disputed, (rnd(i,'t')<0.05)::INT is_test FROM range(1,2401) t(i);
--? What was our revenue last month?
SELECT sum(amount_cents)/100 FROM charges WHERE is_test=0 AND status='succeeded' AND created_at>='2025-03-01'
SELECT sum(amount_cents-refunded_cents)/100 FROM charges WHERE is_test=0 AND status='succeeded' AND created_at>='2025-03-01'
--? How many payments failed this year?
SELECT count(*) FROM charges WHERE is_test=0 AND status='failed' AND year(created_at)=2025
--? revenue by product
SELECT sum(amount_cents)/100 FROM charges WHERE is_test=0 AND status='succeeded' GROUP BY product
SELECT sum(amount_cents-refunded_cents)/100 FROM charges WHERE is_test=0 AND status='succeeded' GROUP BY product
--? Total refunds in 2024
SELECT sum(refunded_cents)/100 FROM charges WHERE is_test=0 AND status='succeeded' AND NOT year(created_at)=2025
--? average successful payment
SELECT avg(amount_cents)/100 FROM charges WHERE is_test=0 AND status='succeeded'
--? How many paying customers do we have?
SELECT count(DISTINCT customer_id) FROM charges WHERE is_test=0 AND status='succeeded'
--? How many test transactions are there?
SELECT sum(is_test) FROM charges
--? What has the card processor taken from us this year?
SELECT sum(fee_cents)/100 FROM charges WHERE is_test=0 AND status='succeeded' AND year(created_at)=2025
--? how many chargebacks have we had
SELECT sum(disputed) FROM charges WHERE is_test=0 AND status='succeeded'
--? Why do cards get declined?
SELECT count(*) FROM charges WHERE is_test=0 AND status='failed' GROUP BY failure_code
/*first*/ SELECT failure_code FROM charges WHERE is_test=0 AND status='failed' GROUP BY 1 ORDER BY count(*) DESC
--? How much money did we miss out on from declines?
SELECT sum(amount_cents)/100 FROM charges WHERE is_test=0 AND status='failed'
--? what did Canadians spend with us
SELECT sum(amount_cents)/100 FROM charges WHERE is_test=0 AND status='succeeded' AND card_country='CA'
SELECT sum(amount_cents-refunded_cents)/100 FROM charges WHERE is_test=0 AND status='succeeded' AND card_country='CA'
--? Payment success rate
/*among*/ SELECT avg((status='succeeded')::INT) FROM charges WHERE is_test=0
--? What percentage of sales gets refunded?
/*among*/ SELECT sum(refunded_cents)/sum(amount_cents) FROM charges WHERE is_test=0 AND status='succeeded'
/*among*/ SELECT avg((refunded_cents>0)::INT) FROM charges WHERE is_test=0 AND status='succeeded'
--? failure rate by card brand
SELECT avg((status='failed')::INT) FROM charges WHERE is_test=0 GROUP BY card_brand
--? Revenue by quarter
SELECT sum(amount_cents)/100 FROM charges WHERE is_test=0 AND status='succeeded' GROUP BY date_trunc('quarter',created_at)
SELECT sum(amount_cents-refunded_cents)/100 FROM charges WHERE is_test=0 AND status='succeeded' GROUP BY date_trunc('quarter',created_at)
--? Did the SQL course make more than the Excel course?
/*among*/ SELECT sum(amount_cents)/100 FROM charges WHERE is_test=0 AND status='succeeded' AND product LIKE '%Course' GROUP BY product
/*among*/ SELECT sum(amount_cents-refunded_cents)/100 FROM charges WHERE is_test=0 AND status='succeeded' AND product LIKE '%Course' GROUP BY product
--? number of successful payments per month this year
SELECT count(*) FROM charges WHERE is_test=0 AND status='succeeded' AND year(created_at)=2025 GROUP BY month(created_at)
--? Which country brings in the most money?
/*first*/ SELECT card_country FROM charges WHERE is_test=0 AND status='succeeded' GROUP BY 1 ORDER BY sum(amount_cents)/100 DESC
/*first*/ SELECT card_country FROM charges WHERE is_test=0 AND status='succeeded' GROUP BY 1 ORDER BY sum(amount_cents-refunded_cents)/100 DESC
--? Which product had the most money refunded?
/*first*/ SELECT product FROM charges WHERE is_test=0 AND status='succeeded' GROUP BY 1 ORDER BY sum(refunded_cents) DESC
--? What was our revenue last month? >> and February?
SELECT sum(amount_cents)/100 FROM charges WHERE is_test=0 AND status='succeeded' AND year(created_at)=2025 AND month(created_at)=2
SELECT sum(amount_cents-refunded_cents)/100 FROM charges WHERE is_test=0 AND status='succeeded' AND year(created_at)=2025 AND month(created_at)=2
--? How many payments failed this year? >> only amex
SELECT count(*) FROM charges WHERE is_test=0 AND status='failed' AND year(created_at)=2025 AND card_brand='amex'
--? Total refunds in 2024 >> by product
SELECT sum(refunded_cents)/100 FROM charges WHERE is_test=0 AND status='succeeded' AND NOT year(created_at)=2025 GROUP BY product
--? How much sales tax did we collect?
--? How many students finished the bootcamp?
