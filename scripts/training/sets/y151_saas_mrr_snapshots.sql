-- today: 2025-07-07
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE customers AS SELECT i customer_id, ['Acorn','Birch','Cedar','Dune','Echo','Flint','Grove','Harbor','Iris','Juno','Kite','Lumen','Moss','Nova','Onyx'][1+i%15]||' '||['Studio','Legal','Dental','Media','Realty','Foods','Travel','Fitness','Design','Freight','Energy','Books'][1+(i//15)%12] company, pick(i,'s',['SMB','Mid-Market','Enterprise']) segment, pick(i,'r',['North America','Europe','APAC']) region, DATE '2023-07-01'+num(i,'d',0,720)::INT signup_date, CASE WHEN rnd(i,'c')<0.45 AND signup_date+num(i,'l',60,450)::INT<DATE '2025-06-30' THEN signup_date+num(i,'l',60,450)::INT END churn_date, pick(i,'a',['organic','paid','referral','unknown']) acquisition_channel FROM range(1,181) t(i);
CREATE TABLE mrr_monthly AS SELECT m month_end, customer_id, pick(customer_id,'p',['Starter','Growth','Scale']) AS "plan", num(customer_id,'s2',3,20)*CASE segment WHEN 'SMB' THEN 1 WHEN 'Mid-Market' THEN 3 ELSE 7 END+floor(date_diff('month',signup_date,m)*rnd(customer_id,'g'))::INT seats, floor(seats*(0.5+rnd(m::VARCHAR||customer_id,'u')/2))::INT active_users, CASE "plan" WHEN 'Starter' THEN 12 WHEN 'Growth' THEN 25 ELSE 39 END price_per_seat, seats*price_per_seat mrr, (m=last_day(signup_date))::INT is_new, num(m::VARCHAR||customer_id,'t',0,4) support_tickets FROM customers, (SELECT last_day(DATE '2023-07-01'+to_months(k::INT)) m FROM range(24) t(k)) WHERE m>=signup_date AND (churn_date IS NULL OR m<churn_date) ORDER BY 1,2;
--? What's our MRR?
SELECT sum(mrr) FROM mrr_monthly JOIN customers USING(customer_id) WHERE month_end='2025-06-30'
--? How many active customers do we have?
SELECT count(*) FROM customers WHERE churn_date IS NULL
--? MRR by plan
SELECT sum(mrr) FROM mrr_monthly JOIN customers USING(customer_id) WHERE month_end='2025-06-30' GROUP BY "plan"
--? how many seats did we have at the end of 2024
SELECT sum(seats) FROM mrr_monthly JOIN customers USING(customer_id) WHERE month_end='2024-12-31'
--? New signups this year
SELECT count(*) FROM customers WHERE year(signup_date)=2025
--? Support tickets by segment in 2024
SELECT sum(support_tickets) FROM mrr_monthly JOIN customers USING(customer_id) WHERE year(month_end)=2024 GROUP BY segment
--? Europe MRR in March
SELECT sum(mrr) FROM mrr_monthly JOIN customers USING(customer_id) WHERE region='Europe' AND month_end='2025-03-31'
--? What's our ARR right now?
SELECT 12*sum(mrr) FROM mrr_monthly JOIN customers USING(customer_id) WHERE month_end='2025-06-30'
--? How many logos did we lose last year?
SELECT count(*) FROM customers WHERE year(churn_date)=2024
--? What does the average client pay us a month now?
SELECT avg(mrr) FROM mrr_monthly JOIN customers USING(customer_id) WHERE month_end='2025-06-30'
--? how many licences sat unused last month
SELECT sum(seats-active_users) FROM mrr_monthly JOIN customers USING(customer_id) WHERE month_end='2025-06-30'
--? How long do people stay before they quit?
SELECT avg(churn_date-signup_date) FROM customers
SELECT avg(churn_date-signup_date)/30.44 FROM customers
SELECT avg(date_diff('month',signup_date,churn_date)) FROM customers
--? What percent of all our customers have churned?
/*among*/ SELECT count(churn_date)/count(*) FROM customers
--? Enterprise share of current MRR
/*among*/ SELECT sum(mrr) FILTER(segment='Enterprise')/sum(mrr) FROM mrr_monthly JOIN customers USING(customer_id) WHERE month_end='2025-06-30'
--? seat utilisation in June
/*among*/ SELECT sum(active_users)/sum(seats) FROM mrr_monthly JOIN customers USING(customer_id) WHERE month_end='2025-06-30'
/*among*/ SELECT avg(active_users/seats) FROM mrr_monthly JOIN customers USING(customer_id) WHERE month_end='2025-06-30'
--? Show MRR by month this year
SELECT sum(mrr) FROM mrr_monthly JOIN customers USING(customer_id) WHERE year(month_end)=2025 GROUP BY month_end
--? How much did MRR grow from December to June?
/*among*/ SELECT b-a FROM (SELECT sum(mrr) FILTER(month_end='2024-12-31') a,sum(mrr) FILTER(month_end='2025-06-30') b FROM mrr_monthly JOIN customers USING(customer_id))
/*among*/ SELECT b/a-1 FROM (SELECT sum(mrr) FILTER(month_end='2024-12-31') a,sum(mrr) FILTER(month_end='2025-06-30') b FROM mrr_monthly JOIN customers USING(customer_id))
/*among*/ SELECT a,b FROM (SELECT sum(mrr) FILTER(month_end='2024-12-31') a,sum(mrr) FILTER(month_end='2025-06-30') b FROM mrr_monthly JOIN customers USING(customer_id))
--? Is Europe bigger than APAC in MRR?
/*among*/ SELECT sum(mrr) FROM mrr_monthly JOIN customers USING(customer_id) WHERE month_end='2025-06-30' AND region<>'North America' GROUP BY region
--? Our 3 biggest customers by MRR
SELECT company FROM mrr_monthly JOIN customers USING(customer_id) WHERE month_end='2025-06-30' ORDER BY mrr DESC LIMIT 3
SELECT company,mrr FROM mrr_monthly JOIN customers USING(customer_id) WHERE month_end='2025-06-30' ORDER BY mrr DESC LIMIT 3
--? Which channel brought us the most customers?
/*first*/ SELECT acquisition_channel FROM customers GROUP BY 1 ORDER BY count(*) DESC
--? What's our MRR? >> by region
SELECT sum(mrr) FROM mrr_monthly JOIN customers USING(customer_id) WHERE month_end='2025-06-30' GROUP BY region
--? New signups this year >> only referrals
SELECT count(*) FROM customers WHERE year(signup_date)=2025 AND acquisition_channel='referral'
--? Europe MRR in March >> and in May?
SELECT sum(mrr) FROM mrr_monthly JOIN customers USING(customer_id) WHERE region='Europe' AND month_end='2025-05-31'
--? What's our customer acquisition cost?
--? top reasons for churn
