-- today: 2025-06-02
CREATE TABLE users AS SELECT 'u_'||(1000+i) user_id, DATE '2024-09-01'+num(i,'d',0,240)::INT install_date, pick(i,'p',['Android','iOS']) platform, CASE platform WHEN 'iOS' THEN pick(i,'m',['iPhone 15','iPhone 13','iPhone SE']) ELSE pick(i,'m',['Galaxy S23','Pixel 8','Redmi Note 12']) END device_model, pick(i,'c',['United States','Germany','Brazil','India','Canada','Japan']) country, pick(i,'s',['Organic','TikTok','Referral','Search Ads','Instagram']) acquisition_channel, CASE WHEN rnd(i,'pl')<0.22 THEN 'premium' ELSE 'free' END plan, num(i,'a',16,64) age, rnd(i,'pu')<0.6 push_enabled FROM range(1,521) t(i);
CREATE TABLE sessions AS SELECT 900000+i session_id, user_id, install_date::TIMESTAMP+to_days(floor(rnd(i,'d')*(DATE '2025-06-01'-install_date))::INT)+to_hours(pick(i,'h',[20,21,7,19,12,8,18,22,13,16,10]))+to_seconds(num(i,'x',0,3599)) session_start, num(i,'l',3,280)/10 session_minutes, 1+floor(session_minutes*rnd(i,'sc'))::INT screens_viewed, CASE WHEN session_start<'2025-01-15' THEN '3.8.2' WHEN session_start<'2025-04-01' THEN '4.0.1' ELSE '4.1.3' END app_version, pick(i,'f',['Lessons','Flashcards','Leaderboard','Stories','Speaking']) main_feature, pick(i,'n',['wifi','cellular']) network, (rnd(i,'cr')<0.045)::INT crashed, CASE WHEN plan='free' THEN num(i,'ad',0,6) ELSE 0 END ads_shown, CASE WHEN rnd(i,'i')<0.09 THEN pick(i,'ia',[1.99,4.99,9.99,19.99]) ELSE 0 END purchase_usd FROM range(1,3001) t(i) JOIN users ON user_id='u_'||(1001+floor(rnd(i,'u')**1.6*520)::INT) ORDER BY session_start;
--? how many premium users
SELECT count(*) FROM users WHERE plan='premium'
--? active users last month
SELECT count(DISTINCT user_id) FROM sessions WHERE month(session_start)=5
--? average session length
SELECT avg(session_minutes) FROM sessions
--? installs by channel
SELECT count(*) FROM users GROUP BY acquisition_channel
--? most used feature
/*first*/ SELECT main_feature FROM sessions GROUP BY 1 ORDER BY count(*) DESC
--? in-app revenue by country
SELECT sum(purchase_usd) FROM sessions JOIN users USING(user_id) GROUP BY country
--? how many crashes on android
SELECT sum(crashed) FROM sessions JOIN users USING(user_id) WHERE platform='Android'
--? top 5 users by time spent
SELECT user_id FROM sessions GROUP BY 1 ORDER BY sum(session_minutes) DESC LIMIT 5
--? what phone does u_1042 use
SELECT device_model FROM users WHERE user_id='u_1042'
--? ads shown in April
SELECT sum(ads_shown) FROM sessions WHERE month(session_start)=4
--? sessions in the last 7 days
SELECT count(*) FROM sessions WHERE session_start>='2025-05-26'
SELECT count(*) FROM sessions WHERE session_start>='2025-05-27'
--? average age of TikTok users
SELECT avg(age) FROM users WHERE acquisition_channel='TikTok'
--? new installs in Q1
SELECT count(*) FROM users WHERE install_date BETWEEN '2025-01-01' AND '2025-03-31'
--? How many users in Germany have push turned off?
SELECT count(*) FROM users WHERE country='Germany' AND NOT push_enabled
--? crash rate by app version
SELECT avg(crashed) FROM sessions GROUP BY app_version
--? monthly active users
SELECT count(DISTINCT user_id) FROM sessions GROUP BY date_trunc('month',session_start)
--? average sessions per user
SELECT count(*)/count(DISTINCT user_id) FROM sessions
SELECT count(*)/(SELECT count(*) FROM users) FROM sessions
--? ios vs android avg session length
/*among*/ SELECT avg(session_minutes) FROM sessions JOIN users USING(user_id) GROUP BY platform
--? which channel has the highest share of premium users
/*first*/ SELECT acquisition_channel FROM users GROUP BY 1 ORDER BY avg((plan='premium')::INT) DESC
--? revenue May vs April
/*among*/ SELECT sum(purchase_usd) FROM sessions WHERE month(session_start) IN (4,5) GROUP BY month(session_start)
--? how many users never had a session
SELECT count(*) FROM users WHERE user_id NOT IN (SELECT user_id FROM sessions)
--? what time of day is the app busiest
/*first*/ SELECT hour(session_start) FROM sessions GROUP BY 1 ORDER BY count(*) DESC
--? how many users crashed more than once
SELECT count(*) FROM (SELECT 1 FROM sessions GROUP BY user_id HAVING sum(crashed)>1)
--? how many sessions happened within 7 days of install
SELECT count(*) FROM sessions JOIN users USING(user_id) WHERE session_start::DATE-install_date<=7
SELECT count(*) FROM sessions JOIN users USING(user_id) WHERE session_start::DATE-install_date<7
--? sessions by feature >> premium users only
SELECT count(*) FROM sessions JOIN users USING(user_id) WHERE plan='premium' GROUP BY main_feature
--? how many users in Brazil >> by platform
SELECT count(*) FROM users WHERE country='Brazil' GROUP BY platform
--? average screens viewed on wifi >> and cellular
SELECT avg(screens_viewed) FROM sessions WHERE network='cellular'
--? uninstalls last month
--? cost per install by channel
--? what is our app store rating
