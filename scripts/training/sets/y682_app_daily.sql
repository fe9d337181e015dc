-- today: 2025-08-04
-- weight: 3
CREATE TABLE _d AS SELECT k, p, k||p i, DATE '2024-01-01'+k::INT d, (1+k/600)*CASE p WHEN 'iOS' THEN 1 ELSE 1.35 END g FROM range(0,578) t(k), (VALUES ('iOS'),('Android')) v(p);
CREATE TABLE app_kpis_daily AS SELECT d dt, p os_name, '4.'||(k//75) app_ver, round(g*num(i,'sv',1400,2300))::INT store_listing_views, round(store_listing_views*(0.2+rnd(i,'in')*0.1))::INT first_time_installs, round(first_time_installs*(0.2+rnd(i,'un')*0.2))::INT uninstall_events, round(first_time_installs*(0.5+rnd(i,'rg')*0.15))::INT registrations, round(g*num(i,'da',10500,12500))::INT dau, round(g*num(i,'ma',46000,47000))::INT mau_28d, round(dau*(1.8+rnd(i,'se')*0.6))::INT session_cnt, num(i,'sl',240,420) avg_session_len_s, round(registrations*(0.15+rnd(i,'tr')*0.1))::INT trial_starts, round(trial_starts*(0.25+rnd(i,'tc')*0.2))::INT trial_conversions, round(g*num(i,'cx',4,16))::INT sub_cancellations, round(g*num(i,'gr',900,1600)*CASE p WHEN 'iOS' THEN 1.7 ELSE 0.9 END+rnd(i,'ct'),2) gross_rev_usd, round(gross_rev_usd*rnd(i,'rf')*0.05,2) refunds_usd, round((gross_rev_usd-refunds_usd)*0.85,2) proceeds_usd, round(g*num(i,'ua',300,800),2) ua_spend_usd, round(session_cnt*rnd(i,'cr')*CASE WHEN k//75=5 THEN 0.012 ELSE 0.004 END)::INT crash_cnt, round(3.9+rnd(i,'ra'),2) daily_avg_rating FROM _d ORDER BY d,p;
--? installs last month
SELECT sum(first_time_installs) FROM app_kpis_daily WHERE dt>='2025-07-01'
--? Gross revenue by platform this year
SELECT sum(gross_rev_usd) FROM app_kpis_daily WHERE year(dt)=2025 GROUP BY os_name
--? How many crashes on Android in June 2025?
SELECT sum(crash_cnt) FROM app_kpis_daily WHERE os_name='Android' AND year(dt)=2025 AND month(dt)=6
--? average daily active users on iOS last month
SELECT avg(dau) FROM app_kpis_daily WHERE os_name='iOS' AND dt>='2025-07-01'
--? How many trials were started in 2024?
SELECT sum(trial_starts) FROM app_kpis_daily WHERE year(dt)=2024
--? total refunds this year
SELECT sum(refunds_usd) FROM app_kpis_daily WHERE year(dt)=2025
--? Average rating by version
SELECT avg(daily_avg_rating) FROM app_kpis_daily GROUP BY app_ver
--? sign-ups last quarter
SELECT sum(registrations) FROM app_kpis_daily WHERE year(dt)=2025 AND quarter(dt)=2
--? How many people deleted the app last month?
SELECT sum(uninstall_events) FROM app_kpis_daily WHERE dt>='2025-07-01'
--? What did we keep after the store's cut in 2024?
SELECT sum(proceeds_usd) FROM app_kpis_daily WHERE year(dt)=2024
--? how much have we put into marketing this year
SELECT sum(ua_spend_usd) FROM app_kpis_daily WHERE year(dt)=2025
--? iPhone downloads this year
SELECT sum(first_time_installs) FROM app_kpis_daily WHERE year(dt)=2025 AND os_name='iOS'
--? What percent of trials convert?
/*among*/ SELECT sum(trial_conversions)/sum(trial_starts) FROM app_kpis_daily
--? cost per install by platform
SELECT sum(ua_spend_usd)/sum(first_time_installs) FROM app_kpis_daily GROUP BY os_name
--? Android's share of gross revenue
/*among*/ SELECT sum(gross_rev_usd) FILTER(os_name='Android')/sum(gross_rev_usd) FROM app_kpis_daily
--? cancellations by month this year
SELECT sum(sub_cancellations) FROM app_kpis_daily WHERE year(dt)=2025 GROUP BY month(dt)
--? Installs this July vs July 2024
/*among*/ SELECT sum(first_time_installs) FROM app_kpis_daily WHERE month(dt)=7 GROUP BY year(dt)
--? Are sessions longer on iOS or Android?
/*among*/ SELECT avg(avg_session_len_s) FROM app_kpis_daily GROUP BY os_name
/*among*/ SELECT sum(avg_session_len_s*session_cnt)/sum(session_cnt) FROM app_kpis_daily GROUP BY os_name
/*first*/ SELECT os_name FROM app_kpis_daily GROUP BY 1 ORDER BY avg(avg_session_len_s) DESC
--? Which release crashed the most?
/*first*/ SELECT app_ver FROM app_kpis_daily GROUP BY 1 ORDER BY sum(crash_cnt) DESC
/*first*/ SELECT app_ver::DOUBLE FROM app_kpis_daily GROUP BY 1 ORDER BY sum(crash_cnt) DESC
--? best day ever for downloads
/*first*/ SELECT dt FROM app_kpis_daily GROUP BY 1 ORDER BY sum(first_time_installs) DESC
--? installs last month >> split by platform
SELECT sum(first_time_installs) FROM app_kpis_daily WHERE dt>='2025-07-01' GROUP BY os_name
--? Gross revenue by platform this year >> combined?
SELECT sum(gross_rev_usd) FROM app_kpis_daily WHERE year(dt)=2025
--? total refunds this year >> what about last year
SELECT sum(refunds_usd) FROM app_kpis_daily WHERE year(dt)=2024
--? installs by country
--? What's our day 7 retention?
