-- today: 2025-05-02
CREATE TABLE exposures AS SELECT 'u_'||(700000+i) AS user_id, ['control','one_page','express_pay'][num(i,'v',1,3)] AS variant, TIMESTAMP '2025-03-01'+to_minutes(num(i,'t',0,80000)) AS first_exposure_ts, first_exposure_ts::DATE-num(i,'s',0,500)::INT AS signup_date, pick(i,'d',['mobile','desktop','tablet']) AS device_type, pick(i,'b',['Chrome','Safari','Firefox','Edge']) AS browser, pick(i,'c',['US','GB','DE','FR','CA']) AS geo_country, pick(i,'u',['organic','paid','email','referral']) AS utm_medium, num(i,'n',1,9) AS n_sessions, n_sessions*num(i,'p',2,8) AS pageviews, num(i,'l',400,4200) AS load_time_ms, (rnd(i,'a')<0.55)::INT AS added_to_cart, (added_to_cart=1 AND rnd(i,'k')<CASE variant WHEN 'control' THEN 0.3 WHEN 'one_page' THEN 0.37 ELSE 0.45 END)::INT AS converted, CASE WHEN converted=1 THEN first_exposure_ts+to_minutes(num(i,'z',3,5000)) END AS converted_ts, converted*num(i,'r',1500,24000)/100 AS revenue_usd, (rnd(i,'e')<0.05)::INT AS saw_error FROM range(1,2801) t(i);
--? users in each variant
SELECT count(*) FROM exposures GROUP BY variant
--? total revenue
SELECT sum(revenue_usd) FROM exposures
--? conversions on mobile
SELECT sum(converted) FROM exposures WHERE device_type='mobile'
--? average load time by browser
SELECT avg(load_time_ms) FROM exposures GROUP BY browser
--? which country brought in the most money
/*first*/ SELECT geo_country FROM exposures GROUP BY 1 ORDER BY sum(revenue_usd) DESC
--? how many safari users hit an error
SELECT sum(saw_error) FROM exposures WHERE browser='Safari'
--? what variant was u_700321 in
SELECT variant FROM exposures WHERE user_id='u_700321'
--? top 5 users by revenue
SELECT user_id FROM exposures ORDER BY revenue_usd DESC LIMIT 5
--? median pageviews
SELECT median(pageviews) FROM exposures
--? users first exposed in april
SELECT count(*) FROM exposures WHERE month(first_exposure_ts)=4
--? express pay revenue from Germany
SELECT sum(revenue_usd) FROM exposures WHERE variant='express_pay' AND geo_country='DE'
--? sessions by device
SELECT sum(n_sessions) FROM exposures GROUP BY device_type
--? How many people added to cart but didn't convert?
SELECT count(*) FROM exposures WHERE added_to_cart=1 AND converted=0
--? slowest load time on desktop
/*among*/ SELECT max(load_time_ms) FROM exposures WHERE device_type='desktop'
--? conversion rate by variant
SELECT avg(converted) FROM exposures GROUP BY variant
--? revenue per user, control vs one page
/*among*/ SELECT avg(revenue_usd) FROM exposures WHERE variant IN ('control','one_page') GROUP BY variant
--? pageviews per session
SELECT sum(pageviews)/sum(n_sessions) FROM exposures
SELECT avg(pageviews/n_sessions) FROM exposures
--? share of revenue from paid traffic
/*among*/ SELECT sum(revenue_usd) FILTER(utm_medium='paid')/sum(revenue_usd) FROM exposures
--? which device has the highest add to cart rate
/*first*/ SELECT device_type FROM exposures GROUP BY 1 ORDER BY avg(added_to_cart) DESC
--? weekly exposures
SELECT count(*) FROM exposures GROUP BY date_trunc('week',first_exposure_ts)
--? average hours from first exposure to conversion
SELECT avg(epoch(converted_ts-first_exposure_ts))/3600 FROM exposures
--? conversion rate when load time is over 3 seconds
/*among*/ SELECT avg(converted) FROM exposures WHERE load_time_ms>3000
--? how many conversions happened on weekends
SELECT count(*) FROM exposures WHERE isodow(converted_ts)>5
--? correlation between sessions and pageviews
/*among*/ SELECT corr(n_sessions,pageviews) FROM exposures
--? total revenue >> split by variant
SELECT sum(revenue_usd) FROM exposures GROUP BY variant
--? conversions on mobile >> what about tablet
SELECT sum(converted) FROM exposures WHERE device_type='tablet'
--? users in each variant >> just firefox
SELECT count(*) FROM exposures WHERE browser='Firefox' GROUP BY variant
--? conversion rate by age group
--? refunds in the control group
--? average scroll depth by variant
