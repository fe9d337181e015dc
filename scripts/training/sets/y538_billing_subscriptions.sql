-- today: 2024-09-04
-- weight: 3
CREATE TABLE subs AS SELECT 'sub_'||left(md5(i::VARCHAR),8) AS id, pick(i,'p',['Starter','Team','Business']) AS plan_nickname, pick(i,'i',['month','year']) AS billing_interval, pick(i,'c',['United States','Canada','France','Japan']) AS customer_country, num(i,'q',1,40) AS seats, CASE plan_nickname WHEN 'Starter' THEN 9 WHEN 'Team' THEN 19 ELSE 39 END AS seat_price, if(rnd(i,'k')<.25,pick(i,'o',['LAUNCH','PARTNER','WINBACK']),NULL) AS coupon, round(seats*seat_price*if(coupon IS NULL,1,.7+rnd(i,'z')*.2),2) AS mrr, DATE '2023-01-01'+num(i,'d',0,608)::INT AS created_utc, pick(i,'s',['active','active','active','canceled','past_due']) AS status, if(status='canceled',created_utc+num(i,'e',0,DATE '2024-08-31'-created_utc)::INT,NULL) AS canceled_at_utc, pick(i,'m',['self_serve','sales','reseller']) AS signup_source FROM range(1100) t(i);
--? How many active subscriptions do we have?
SELECT count(*) FROM subs WHERE status='active'
--? active MRR by plan
SELECT sum(mrr) FROM subs WHERE status='active' GROUP BY plan_nickname
--? New subscriptions last month
SELECT count(*) FROM subs WHERE created_utc>='2024-08-01'
--? How many cancelled this year?
SELECT count(*) FROM subs WHERE year(canceled_at_utc)=2024
--? average seats on the Business plan
SELECT avg(seats) FROM subs WHERE plan_nickname='Business'
SELECT avg(seats) FROM subs WHERE plan_nickname='Business' AND status='active'
--? subscriptions by status
SELECT count(*) FROM subs GROUP BY status
--? Active seats in Canada
SELECT sum(seats) FROM subs WHERE status='active' AND customer_country='Canada'
--? How many used the LAUNCH coupon?
SELECT count(*) FROM subs WHERE coupon='LAUNCH'
--? MRR lost to cancellations in July 2024
SELECT sum(mrr) FROM subs WHERE strftime(canceled_at_utc,'%Y%m')='202407'
--? What's the Team seat price?
SELECT DISTINCT seat_price FROM subs WHERE plan_nickname='Team'
--? reseller signups in 2023
SELECT count(*) FROM subs WHERE signup_source='reseller' AND year(created_utc)=2023
--? How many are behind on payments?
SELECT count(*) FROM subs WHERE status='past_due'
--? What's our ARR?
SELECT sum(mrr)*12 FROM subs WHERE status='active'
SELECT sum(mrr)*12 FROM subs WHERE status<>'canceled'
--? cancellation rate by plan
SELECT avg((status='canceled')::INT) FROM subs GROUP BY plan_nickname
--? What percent of subscriptions have a coupon?
/*among*/ SELECT count(coupon)/count(*) FROM subs
--? share of active subscriptions billed yearly
/*among*/ SELECT avg((billing_interval='year')::INT) FROM subs WHERE status='active'
--? MRR per seat for active subscriptions
SELECT sum(mrr)/sum(seats) FROM subs WHERE status='active'
SELECT avg(mrr/seats) FROM subs WHERE status='active'
--? signups by month this year
SELECT count(*) FROM subs WHERE year(created_utc)=2024 GROUP BY month(created_utc)
--? France vs Japan active MRR
/*among*/ SELECT sum(mrr) FROM subs WHERE status='active' AND customer_country IN ('France','Japan') GROUP BY customer_country
--? Is the cancel rate higher for monthly than yearly?
/*among*/ SELECT avg((status='canceled')::INT) FROM subs GROUP BY billing_interval
--? cancellations per quarter in 2024
SELECT count(*) FROM subs WHERE year(canceled_at_utc)=2024 GROUP BY quarter(canceled_at_utc)
--? Which plan is most popular?
/*first*/ SELECT plan_nickname FROM subs GROUP BY 1 ORDER BY count(*) DESC
--? top 2 countries by active MRR
SELECT customer_country FROM subs WHERE status='active' GROUP BY 1 ORDER BY sum(mrr) DESC LIMIT 2
--? most used coupon
/*first*/ SELECT coupon FROM subs GROUP BY 1 ORDER BY count(coupon) DESC
--? Which signup source has the lowest cancellation rate?
/*first*/ SELECT signup_source FROM subs GROUP BY 1 ORDER BY avg((status='canceled')::INT)
--? active MRR by plan >> and in total?
SELECT sum(mrr) FROM subs WHERE status='active'
--? New subscriptions last month >> by country
SELECT count(*) FROM subs WHERE created_utc>='2024-08-01' GROUP BY customer_country
--? Active seats in Canada >> Japan?
SELECT sum(seats) FROM subs WHERE status='active' AND customer_country='Japan'
--? How much have we refunded?
--? What's our trial conversion rate?
