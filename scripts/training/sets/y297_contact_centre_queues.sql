-- today: 2025-08-04
-- weight: 3
-- offers: false
CREATE TABLE queue_summary AS SELECT DATE '2024-01-01'+(i//5)::INT AS report_date, ['Billing','Tech Support','New Orders','Complaints','Retention'][1+i%5] AS queue_name, ['Glasgow','Cardiff','Glasgow','Cardiff','Belfast'][1+i%5] AS centre, round([420,510,260,90,150][1+i%5]*(0.8+rnd(i,'o')*0.4+i/20000)*CASE WHEN isodow(report_date)>5 THEN 0.5 WHEN isodow(report_date)=1 THEN 1.25 ELSE 1 END)::INT AS calls_offered, round(calls_offered*(0.01+rnd(i,'a')*(0.07+i%5*0.015)))::INT AS calls_abandoned, calls_offered-calls_abandoned AS calls_answered, round(calls_answered*(0.62+rnd(i,'s')*0.33))::INT AS answered_in_20s, round(calls_offered*(0.88+rnd(i,'f')*0.2))::INT AS forecast_calls, num(i,'w',8,55)+i%5*6 AS asa_sec, num(i,'h',240,360)+[0,170,40,260,120][1+i%5] AS aht_sec, round(calls_answered*rnd(i,'t')*0.14)::INT AS transfers, ceil(calls_offered/42)::INT AS agents_staffed, round(agents_staffed*(6.5+rnd(i,'lh')),1) AS logged_in_hrs, round(3.4+rnd(i,'c')*1.3-(i%5=3)::INT*0.6,2) AS csat_avg FROM range(0,2890) t(i);
--? How many calls did we answer last month?
SELECT sum(calls_answered) FROM queue_summary WHERE report_date>='2025-07-01'
--? abandoned calls by queue this year
SELECT sum(calls_abandoned) FROM queue_summary WHERE year(report_date)=2025 GROUP BY queue_name
--? AHT for tech support
SELECT avg(aht_sec) FROM queue_summary WHERE queue_name='Tech Support'
SELECT sum(aht_sec*calls_answered)/sum(calls_answered) FROM queue_summary WHERE queue_name='Tech Support'
--? Transfers in Cardiff in June
SELECT sum(transfers) FROM queue_summary WHERE centre='Cardiff' AND strftime(report_date,'%Y-%m')='2025-06'
--? csat by centre
SELECT avg(csat_avg) FROM queue_summary GROUP BY centre
SELECT sum(csat_avg*calls_answered)/sum(calls_answered) FROM queue_summary GROUP BY centre
--? Average daily calls offered on Billing
SELECT avg(calls_offered) FROM queue_summary WHERE queue_name='Billing'
--? logged in hours in 2024
SELECT sum(logged_in_hrs) FROM queue_summary WHERE year(report_date)=2024
--? How many people hung up on us in July?
SELECT sum(calls_abandoned) FROM queue_summary WHERE report_date>='2025-07-01'
--? How long do callers wait before we pick up?
SELECT avg(asa_sec) FROM queue_summary
SELECT sum(asa_sec*calls_answered)/sum(calls_answered) FROM queue_summary
--? Which line has the least happy customers?
/*first*/ SELECT queue_name FROM queue_summary GROUP BY 1 ORDER BY avg(csat_avg)
--? what's our busiest day of the week
/*first*/ SELECT dayname(report_date) FROM queue_summary GROUP BY 1 ORDER BY sum(calls_offered) DESC
--? How many people rang to complain this year?
SELECT sum(calls_offered) FROM queue_summary WHERE queue_name='Complaints' AND year(report_date)=2025
--? Abandon rate last month
/*among*/ SELECT sum(calls_abandoned)/sum(calls_offered) FROM queue_summary WHERE report_date>='2025-07-01'
--? What percent of calls are answered in 20 seconds?
/*among*/ SELECT sum(answered_in_20s)/sum(calls_offered) FROM queue_summary
/*among*/ SELECT sum(answered_in_20s)/sum(calls_answered) FROM queue_summary
--? Glasgow's share of answered calls
/*among*/ SELECT sum(calls_answered) FILTER(centre='Glasgow')/sum(calls_answered) FROM queue_summary
--? call volume by month this year
SELECT sum(calls_offered) FROM queue_summary WHERE year(report_date)=2025 GROUP BY month(report_date)
--? Did we get more calls than forecast in July?
/*among*/ SELECT sum(calls_offered),sum(forecast_calls) FROM queue_summary WHERE report_date>='2025-07-01'
/*among*/ SELECT sum(calls_offered)-sum(forecast_calls) FROM queue_summary WHERE report_date>='2025-07-01'
--? Growth in calls offered, Q2 2024 to Q2 2025
/*among*/ SELECT sum(calls_offered) FROM queue_summary WHERE quarter(report_date)=2 GROUP BY year(report_date)
/*among*/ SELECT sum(calls_offered) FILTER(year(report_date)=2025)/sum(calls_offered) FILTER(year(report_date)=2024)-1 FROM queue_summary WHERE quarter(report_date)=2
/*among*/ SELECT sum(calls_offered) FILTER(year(report_date)=2025)-sum(calls_offered) FILTER(year(report_date)=2024) FROM queue_summary WHERE quarter(report_date)=2
--? Which queue has the longest handle time?
/*first*/ SELECT queue_name FROM queue_summary GROUP BY 1 ORDER BY avg(aht_sec) DESC
--? worst month for abandoned calls
/*first*/ SELECT sum(calls_abandoned) FROM queue_summary GROUP BY date_trunc('month',report_date) ORDER BY 1 DESC
--? How many calls did we answer last month? >> Belfast only
SELECT sum(calls_answered) FROM queue_summary WHERE report_date>='2025-07-01' AND centre='Belfast'
--? abandoned calls by queue this year >> same for 2024
SELECT sum(calls_abandoned) FROM queue_summary WHERE year(report_date)=2024 GROUP BY queue_name
--? AHT for tech support >> and retention?
SELECT avg(aht_sec) FROM queue_summary WHERE queue_name='Retention'
SELECT sum(aht_sec*calls_answered)/sum(calls_answered) FROM queue_summary WHERE queue_name='Retention'
--? Which agent took the most calls?
--? What's our first call resolution?
