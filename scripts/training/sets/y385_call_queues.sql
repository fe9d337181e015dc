-- today: 2025-03-03
-- weight: 3
-- offers: false
CREATE TABLE queue_daily AS SELECT DATE '2024-01-01'+(i//5)::INT AS call_date, dayname(call_date) AS weekday, ['Billing','Tech Support','Orders','Returns','Retention'][1+i%5] AS queue, ['Cardiff','Belfast','Cardiff','Derby','Belfast'][1+i%5] AS site, (num(i,'o',150,260)*[1.5,1.8,1.1,0.7,0.5][1+i%5]*[0.5,1.3,1.1,1,1,0.9,0.6][1+dayofweek(call_date)])::INT AS calls_offered, (calls_offered*rnd(i,'a')*(0.08+i%5*0.02))::INT AS calls_abandoned, calls_offered-calls_abandoned AS calls_answered, (calls_answered*(0.65+rnd(i,'s')*0.3))::INT AS answered_in_sla, (calls_answered*rnd(i,'t')*0.15)::INT AS transfers, num(i,'w',10,70)+i%5*6 AS avg_wait_sec, num(i,'h',220,380)+[0,160,20,40,90][1+i%5] AS avg_handle_sec, 2+calls_offered//45 AS agents_on_shift, num(i,'c',0,5) AS complaints, round(3.4+rnd(i,'cs')*1.4,1) AS csat FROM range(2125) t(i);
--? How many calls did we answer last month?
SELECT sum(calls_answered) FROM queue_daily WHERE year(call_date)=2025 AND month(call_date)=2
--? How many calls did we answer last month? >> by queue
SELECT sum(calls_answered) FROM queue_daily WHERE year(call_date)=2025 AND month(call_date)=2 GROUP BY queue
--? Abandoned calls this year
SELECT sum(calls_abandoned) FROM queue_daily WHERE year(call_date)=2025
--? Average handle time for Tech Support
SELECT avg(avg_handle_sec) FROM queue_daily WHERE queue='Tech Support'
SELECT sum(avg_handle_sec*calls_answered)/sum(calls_answered) FROM queue_daily WHERE queue='Tech Support'
--? Average handle time for Tech Support >> and Billing?
SELECT avg(avg_handle_sec) FROM queue_daily WHERE queue='Billing'
SELECT sum(avg_handle_sec*calls_answered)/sum(calls_answered) FROM queue_daily WHERE queue='Billing'
--? calls offered by site
SELECT sum(calls_offered) FROM queue_daily GROUP BY site
--? Complaints in December
SELECT sum(complaints) FROM queue_daily WHERE year(call_date)=2024 AND month(call_date)=12
--? Average CSAT by queue
SELECT avg(csat) FROM queue_daily GROUP BY queue
--? How many transfers did Returns have in 2024?
SELECT sum(transfers) FROM queue_daily WHERE year(call_date)=2024 AND queue='Returns'
--? average wait in Belfast last month
SELECT avg(avg_wait_sec) FROM queue_daily WHERE year(call_date)=2025 AND month(call_date)=2 AND site='Belfast'
SELECT sum(avg_wait_sec*calls_answered)/sum(calls_answered) FROM queue_daily WHERE year(call_date)=2025 AND month(call_date)=2 AND site='Belfast'
--? How many calls came in on 14 February 2025?
SELECT sum(calls_offered) FROM queue_daily WHERE call_date='2025-02-14'
--? Average agents on shift for Orders
SELECT avg(agents_on_shift) FROM queue_daily WHERE queue='Orders'
--? calls offered by weekday
SELECT sum(calls_offered) FROM queue_daily GROUP BY weekday
SELECT avg(calls_offered) FROM queue_daily GROUP BY weekday
--? How many callers hung up on us last month?
SELECT sum(calls_abandoned) FROM queue_daily WHERE year(call_date)=2025 AND month(call_date)=2
--? How long are customers stuck on hold?
SELECT avg(avg_wait_sec) FROM queue_daily
SELECT sum(avg_wait_sec*calls_answered)/sum(calls_answered) FROM queue_daily
--? What's our abandon rate?
/*among*/ SELECT sum(calls_abandoned)/sum(calls_offered) FROM queue_daily
--? Percent answered within SLA last month
/*among*/ SELECT sum(answered_in_sla)/sum(calls_answered) FROM queue_daily WHERE year(call_date)=2025 AND month(call_date)=2
/*among*/ SELECT sum(answered_in_sla)/sum(calls_offered) FROM queue_daily WHERE year(call_date)=2025 AND month(call_date)=2
--? What share of calls go to Billing?
/*among*/ SELECT (SELECT sum(calls_offered) FROM queue_daily WHERE queue='Billing')/(SELECT sum(calls_offered) FROM queue_daily)
/*among*/ SELECT (SELECT sum(calls_answered) FROM queue_daily WHERE queue='Billing')/(SELECT sum(calls_answered) FROM queue_daily)
--? Transfer rate by queue
SELECT sum(transfers)/sum(calls_answered) FROM queue_daily GROUP BY queue
SELECT sum(transfers)/sum(calls_offered) FROM queue_daily GROUP BY queue
--? Monthly calls offered in 2024
SELECT sum(calls_offered) FROM queue_daily WHERE year(call_date)=2024 GROUP BY date_trunc('month',call_date)
--? Complaints in February vs January
/*among*/ SELECT (SELECT sum(complaints) FROM queue_daily WHERE year(call_date)=2025 AND month(call_date)=2), (SELECT sum(complaints) FROM queue_daily WHERE year(call_date)=2025 AND month(call_date)=1)
/*among*/ SELECT (SELECT sum(complaints) FROM queue_daily WHERE year(call_date)=2025 AND month(call_date)=2)-(SELECT sum(complaints) FROM queue_daily WHERE year(call_date)=2025 AND month(call_date)=1)
/*among*/ SELECT (SELECT sum(complaints) FROM queue_daily WHERE year(call_date)=2025 AND month(call_date)=2)/(SELECT sum(complaints) FROM queue_daily WHERE year(call_date)=2025 AND month(call_date)=1)-1
--? Is CSAT higher in Cardiff than Derby?
/*among*/ SELECT (SELECT avg(csat) FROM queue_daily WHERE site='Cardiff'), (SELECT avg(csat) FROM queue_daily WHERE site='Derby')
/*among*/ SELECT (SELECT avg(csat) FROM queue_daily WHERE site='Cardiff')-(SELECT avg(csat) FROM queue_daily WHERE site='Derby')
--? Calls answered this January vs last January
/*among*/ SELECT (SELECT sum(calls_answered) FROM queue_daily WHERE year(call_date)=2025 AND month(call_date)=1), (SELECT sum(calls_answered) FROM queue_daily WHERE year(call_date)=2024 AND month(call_date)=1)
/*among*/ SELECT (SELECT sum(calls_answered) FROM queue_daily WHERE year(call_date)=2025 AND month(call_date)=1)-(SELECT sum(calls_answered) FROM queue_daily WHERE year(call_date)=2024 AND month(call_date)=1)
/*among*/ SELECT (SELECT sum(calls_answered) FROM queue_daily WHERE year(call_date)=2025 AND month(call_date)=1)/(SELECT sum(calls_answered) FROM queue_daily WHERE year(call_date)=2024 AND month(call_date)=1)-1
--? Which queue has the highest abandon rate?
/*first*/ SELECT queue FROM queue_daily GROUP BY queue ORDER BY sum(calls_abandoned)/sum(calls_offered) DESC NULLS LAST LIMIT 1
--? Busiest day of the week
/*first*/ SELECT weekday FROM queue_daily GROUP BY weekday ORDER BY sum(calls_offered) DESC NULLS LAST LIMIT 1
--? Top 3 queues by complaints
SELECT queue, sum(complaints) FROM queue_daily GROUP BY queue ORDER BY sum(complaints) DESC NULLS LAST LIMIT 3
--? Top 3 queues by complaints >> by transfers instead
SELECT queue, sum(transfers) FROM queue_daily GROUP BY queue ORDER BY sum(transfers) DESC NULLS LAST LIMIT 3
--? Which site has the shortest wait?
/*first*/ SELECT site FROM queue_daily GROUP BY site ORDER BY avg(avg_wait_sec) ASC NULLS LAST LIMIT 1
/*first*/ SELECT site FROM queue_daily GROUP BY site ORDER BY sum(avg_wait_sec*calls_answered)/sum(calls_answered) ASC NULLS LAST LIMIT 1
--? Which agent took the most calls?
--? What's our busiest hour?
