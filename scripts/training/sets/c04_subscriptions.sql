-- today: 2025-01-10
-- offers: false
CREATE TABLE plans AS FROM (VALUES ('P1','Starter',9),('P2','Team',19),('P3','Business',35),('P4','Enterprise',60)) v(plan_code,plan_name,price_per_seat);
CREATE TABLE _s AS SELECT i, DATE '2022-01-01'+num(i,'d',0,1094)::INT AS s, num(i,'l',30,700)::INT AS l, pick(i,'p',['P1','P2','P3','P4']) AS p, num(i,'se',1,60) AS seats FROM range(1,601) t(i);
CREATE TABLE accounts AS SELECT 5000+i AS account_id, ['Acorn','Birch','Cobalt','Drift','Ember','Flint','Grove','Harbor','Indigo','Jasper','Kite','Lumen','Maple','Nimbus','Onyx','Pebble','Quarry','Ridge','Summit','Thistle','Upland','Vista','Willow','Yarrow','Zephyr'][1+i%25]||' '||['Labs','Media','Works','Foods','Health','Legal','Design','Capital','Travel','Retail','Homes','Energy','Sports','Books','Motors','Studio','Freight','Digital','Farms','Learning','Audio','Print','Security','Robotics'][1+(i-1)//25] AS company, pick(i,'c',['United States','United Kingdom','Germany','Canada','Australia','France']) AS country, p AS plan_code, seats, round(seats*price_per_seat*pick(i,'di',[1,1,0.9,0.8]),2) AS mrr, pick(i,'b',['monthly','annual']) AS billing_cycle, s AS started_on, CASE WHEN rnd(i,'x')<0.42 AND s+l<'2025-01-01' THEN s+l END AS cancelled_on, CASE WHEN cancelled_on IS NOT NULL THEN pick(i,'r',['too expensive','not using it','switched vendor','went out of business']) END AS cancel_reason FROM _s JOIN plans ON p=plan_code ORDER BY i;
CREATE TABLE payments AS SELECT row_number() OVER (ORDER BY account_id,k) AS payment_id, account_id, (started_on+to_months(k::INT))::DATE AS charged_on, round(mrr*CASE billing_cycle WHEN 'annual' THEN 12 ELSE 1 END,2) AS amount, pick(account_id,'m',['card','bank transfer','paypal']) AS method, CASE WHEN rnd(account_id*100+k,'f')<0.07 THEN 'failed' WHEN rnd(account_id*100+k,'f')<0.1 THEN 'refunded' ELSE 'succeeded' END AS result FROM accounts, range(0,37) r(k) WHERE (billing_cycle='monthly' OR k%12=0) AND started_on+to_months(k::INT) BETWEEN DATE '2024-07-01' AND coalesce(cancelled_on,DATE '2024-12-31');
--? how many active accounts do we have
SELECT count(*) FROM accounts WHERE cancelled_on IS NULL
--? current MRR
SELECT sum(mrr) FROM accounts WHERE cancelled_on IS NULL
--? accounts per plan
SELECT count(*) FROM accounts GROUP BY plan_code
SELECT count(*) FROM accounts WHERE cancelled_on IS NULL GROUP BY plan_code
--? which plan is Cobalt Media on
SELECT plan_name FROM accounts JOIN plans USING(plan_code) WHERE company='Cobalt Media'
--? failed payments in december
SELECT count(*) FROM payments WHERE result='failed' AND month(charged_on)=12
SELECT payment_id FROM payments WHERE result='failed' AND month(charged_on)=12
--? average seats on enterprise
SELECT avg(seats) FROM accounts WHERE plan_code='P4'
--? cancellations last year by reason
SELECT count(*) FROM accounts WHERE year(cancelled_on)=2024 GROUP BY cancel_reason
--? total refunded
SELECT sum(amount) FROM payments WHERE result='refunded'
--? whats our ARR right now
SELECT 12*sum(mrr) FROM accounts WHERE cancelled_on IS NULL
--? how many customers left us last quarter
SELECT count(*) FROM accounts WHERE cancelled_on>='2024-10-01'
--? how much cash did we actually collect in november
SELECT sum(amount) FROM payments WHERE result='succeeded' AND month(charged_on)=11
--? how many days do people stick around before they cancel
SELECT avg(cancelled_on-started_on) FROM accounts
SELECT median(cancelled_on-started_on) FROM accounts
--? how many UK firms signed up in 2023
SELECT count(*) FROM accounts WHERE country='United Kingdom' AND year(started_on)=2023
--? monthly revenue we lost to churn in 2024
SELECT sum(mrr) FROM accounts WHERE year(cancelled_on)=2024
SELECT sum(mrr) FROM accounts WHERE year(cancelled_on)=2024 GROUP BY month(cancelled_on)
--? what % of all accounts have churned
/*among*/ SELECT count(cancelled_on)/count(*) FROM accounts
--? payment failure rate by method
SELECT avg((result='failed')::INT) FROM payments GROUP BY method
--? what share of active mrr is from the US
/*among*/ SELECT sum(mrr) FILTER (country='United States')/sum(mrr) FROM accounts WHERE cancelled_on IS NULL
--? mrr per seat for each plan
SELECT sum(mrr)/sum(seats) FROM accounts GROUP BY plan_code
SELECT avg(mrr/seats) FROM accounts GROUP BY plan_code
SELECT sum(mrr)/sum(seats) FROM accounts WHERE cancelled_on IS NULL GROUP BY plan_code
--? do monthly customers cancel more than annual ones?
/*among*/ SELECT count(cancelled_on)/count(*) FROM accounts GROUP BY billing_cycle
--? signups 2024 vs 2023
/*among*/ SELECT count(*) FROM accounts WHERE year(started_on)>=2023 GROUP BY year(started_on)
--? Germany or France, where is the average mrr higher
/*among*/ SELECT avg(mrr) FROM accounts WHERE country IN ('Germany','France') GROUP BY country
/*among*/ SELECT avg(mrr) FROM accounts WHERE country IN ('Germany','France') AND cancelled_on IS NULL GROUP BY country
--? top 5 companies by successful payments amount
SELECT company FROM payments JOIN accounts USING(account_id) WHERE result='succeeded' GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 5
--? which plan has the worst churn
/*first*/ SELECT plan_name FROM accounts JOIN plans USING(plan_code) GROUP BY 1 ORDER BY count(cancelled_on)/count(*) DESC
--? most popular way to pay
/*first*/ SELECT method FROM payments GROUP BY 1 ORDER BY count(*) DESC
--? for each signup year, what fraction is still with us
SELECT avg((cancelled_on IS NULL)::INT) FROM accounts GROUP BY year(started_on)
--? active accounts in Canada >> how many seats do they have in total
SELECT sum(seats) FROM accounts WHERE country='Canada' AND cancelled_on IS NULL
--? how many cancelled in 2024 >> by plan
SELECT count(*) FROM accounts WHERE year(cancelled_on)=2024 GROUP BY plan_code
--? total of failed card payments >> same for paypal
SELECT sum(amount) FROM payments WHERE result='failed' AND method='paypal'
--? what's our customer acquisition cost
--? how many accounts upgraded their plan last year
