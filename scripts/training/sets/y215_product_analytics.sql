-- today: 2025-06-02
-- weight: 3
CREATE TABLE users AS SELECT 'u_'||(1000+i) AS user_id, DATE '2024-10-01'+num(i,'d',0,225)::INT AS signup_date, pick(i,'p',['free','free','pro','team']) AS plan, pick(i,'c',['United States','India','United Kingdom','Brazil','Canada']) AS country, pick(i,'s',['organic','google_ads','referral','newsletter']) AS utm_source, (rnd(i,'o')<0.62)::INT AS onboarding_completed FROM range(420) t(i);
CREATE TABLE _s AS SELECT i, user_id, plan, (signup_date+floor(rnd(i,'d')*(DATE '2025-06-01'-signup_date))::INT)::TIMESTAMP+to_minutes(num(i,'m',300,1300)) AS ts FROM range(950) t(i) JOIN users ON user_id='u_'||(1000+floor(rnd(i,'u')**1.5*420)::INT);
CREATE TABLE events AS SELECT 'e'||(100000+i*10+j) AS event_id, ts+to_minutes(j*2) AS event_time, user_id, 's'||(50000+i) AS session_id, CASE WHEN j=1 THEN 'login' ELSE pick(i*10+j,'e',['view_dashboard','search','create_report','export_pdf','invite_sent','app_crash']) END AS event_name, pick(i,'p',['web','ios','android']) AS platform, CASE WHEN ts<'2025-02-01' THEN '3.1' ELSE '3.2' END||'.0' AS app_version, num(i*10+j,'l',120,CASE platform WHEN 'android' THEN 2400 ELSE 1600 END) AS load_time_ms FROM _s, range(1,6) t(j) WHERE j<=num(i,'n',1,5) ORDER BY 2;
--? How many signups in April?
SELECT count(*) FROM users WHERE month(signup_date)=4
--? users by plan
SELECT count(*) FROM users GROUP BY plan
--? How many sessions did we have last month?
SELECT count(DISTINCT session_id) FROM events WHERE month(event_time)=5
--? average load time by platform
SELECT avg(load_time_ms) FROM events GROUP BY platform
--? How many reports were created this year?
SELECT count(*) FROM events WHERE event_name='create_report' AND year(event_time)=2025
--? How many users have exported a PDF?
SELECT count(DISTINCT user_id) FROM events WHERE event_name='export_pdf'
--? number of logins from Brazil
SELECT count(*) FROM events JOIN users USING(user_id) WHERE event_name='login' AND country='Brazil'
--? What was our MAU in May?
SELECT count(DISTINCT user_id) FROM events WHERE month(event_time)=5
--? How many paying customers do we have?
SELECT count(*) FROM users WHERE plan<>'free'
--? How many people registered but never used the product?
SELECT count(*) FROM users WHERE user_id NOT IN (SELECT user_id FROM events)
--? how do people find us?
SELECT count(*) FROM users GROUP BY utm_source
/*first*/ SELECT utm_source FROM users GROUP BY 1 ORDER BY count(*) DESC
--? Where is the app slowest?
/*first*/ SELECT platform FROM events GROUP BY 1 ORDER BY avg(load_time_ms) DESC
/*first*/ SELECT event_name FROM events GROUP BY 1 ORDER BY avg(load_time_ms) DESC
/*first*/ SELECT country FROM events JOIN users USING(user_id) GROUP BY 1 ORDER BY avg(load_time_ms) DESC
--? Onboarding completion rate
/*among*/ SELECT avg(onboarding_completed) FROM users
--? What share of sessions are on iOS?
/*among*/ SELECT count(DISTINCT session_id) FILTER(platform='ios')/count(DISTINCT session_id) FROM events
--? events per session
/*among*/ SELECT count(*)/count(DISTINCT session_id) FROM events
--? Active users by month
SELECT count(DISTINCT user_id) FROM events GROUP BY month(event_time)
--? Do we get more crashes on Android than iOS?
/*among*/ SELECT count(*) FROM events WHERE event_name='app_crash' AND platform<>'web' GROUP BY platform
/*among*/ SELECT avg((event_name='app_crash')::INT) FROM events WHERE platform<>'web' GROUP BY platform
--? signups February vs March
/*among*/ SELECT count(*) FROM users WHERE month(signup_date) IN (2,3) GROUP BY month(signup_date)
--? Top 3 countries by users
SELECT country FROM users GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Who is our most active user?
/*first*/ SELECT user_id FROM events GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT user_id FROM events GROUP BY 1 ORDER BY count(DISTINCT session_id) DESC
--? How many signups in April? >> by source
SELECT count(*) FROM users WHERE month(signup_date)=4 GROUP BY utm_source
--? How many sessions did we have last month? >> just web
SELECT count(DISTINCT session_id) FROM events WHERE month(event_time)=5 AND platform='web'
--? users by plan >> in India
SELECT count(*) FROM users WHERE country='India' GROUP BY plan
--? What's our MRR?
--? Which browser is most popular?
