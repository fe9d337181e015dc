-- today: 2025-04-01
-- weight: 3
CREATE TABLE daily_kpis AS SELECT d event_date, ['Gem Garden','Tower Rush','Word Harbor'][g+1] app_name, ['iOS','Android'][p+1] platform, '2.'||(1+n//60)||'.0' app_version, round([900,520,260][g+1]*[1,1.5][p+1]*(0.6+rnd(i,'i')*0.8))::INT installs, round(installs*(0.25+rnd(i,'pi')*0.3))::INT paid_installs, round(installs*(0.2+rnd(i,'u')*0.25))::INT uninstalls, round([21000,12000,7000][g+1]*[1,1.4][p+1]*(0.9+rnd(i,'a')*0.2+n*0.0006))::INT dau, round(dau*(2.4+rnd(i,'s')))::INT sessions, round([7,11,5][g+1]+rnd(i,'l')*3,1) avg_session_min, round(installs*(0.3+g*0.03+rnd(i,'r')*0.1))::INT d1_retained, round(dau*(0.008+rnd(i,'py')*0.012))::INT payers, round(payers*[9.5,6][p+1]*(0.7+rnd(i,'ia')*0.6),2) iap_revenue_usd, round(dau*(0.025+rnd(i,'ad')*0.02),2) ad_revenue_usd, round(iap_revenue_usd+ad_revenue_usd,2) total_revenue_usd, round(paid_installs*[3.4,1.8][p+1]*(0.8+rnd(i,'ua')*0.4),2) ua_spend_usd, round(sessions*rnd(i,'c')*0.002*(1+p))::INT crashes, (n%30<4)::INT is_live_event FROM (SELECT i, i%2 p, i//2%3 g, i//6 n, DATE '2024-01-01'+n::INT d FROM range(2736) t(i));
--? revenue last month
SELECT sum(total_revenue_usd) FROM daily_kpis WHERE event_date>='2025-03-01'
--? Installs by game this year
SELECT sum(installs) FROM daily_kpis WHERE year(event_date)=2025 GROUP BY app_name
--? How much ad revenue did Tower Rush make in 2024?
SELECT sum(ad_revenue_usd) FROM daily_kpis WHERE app_name='Tower Rush' AND year(event_date)=2024
--? android crashes in February
SELECT sum(crashes) FROM daily_kpis WHERE platform='Android' AND strftime(event_date,'%Y-%m')='2025-02'
SELECT sum(crashes) FROM daily_kpis WHERE platform='Android' AND month(event_date)=2
--? average session length by game
SELECT avg(avg_session_min) FROM daily_kpis GROUP BY app_name
SELECT sum(avg_session_min*sessions)/sum(sessions) FROM daily_kpis GROUP BY app_name
--? How many sessions did we have yesterday?
SELECT sum(sessions) FROM daily_kpis WHERE event_date='2025-03-31'
--? in-app purchase revenue by platform
SELECT sum(iap_revenue_usd) FROM daily_kpis GROUP BY platform
--? Average DAU for Gem Garden on iOS last month
SELECT avg(dau) FROM daily_kpis WHERE app_name='Gem Garden' AND platform='iOS' AND event_date>='2025-03-01'
--? What did we spend on marketing this year?
SELECT sum(ua_spend_usd) FROM daily_kpis WHERE year(event_date)=2025
--? how many people deleted our games last month?
SELECT sum(uninstalls) FROM daily_kpis WHERE event_date>='2025-03-01'
--? Which title is our cash cow?
/*first*/ SELECT app_name FROM daily_kpis GROUP BY app_name ORDER BY sum(total_revenue_usd) DESC
--? iPhone downloads in 2024
SELECT sum(installs) FROM daily_kpis WHERE platform='iOS' AND year(event_date)=2024
--? day 1 retention rate by game
SELECT sum(d1_retained)/sum(installs) FROM daily_kpis GROUP BY app_name
SELECT avg(d1_retained/installs) FROM daily_kpis GROUP BY app_name
--? cost per paid install
SELECT sum(ua_spend_usd)/sum(paid_installs) FROM daily_kpis
SELECT avg(ua_spend_usd/paid_installs) FROM daily_kpis
--? What share of revenue comes from ads?
/*among*/ SELECT sum(ad_revenue_usd)/sum(total_revenue_usd) FROM daily_kpis
--? Word Harbor monthly revenue trend
SELECT sum(total_revenue_usd) FROM daily_kpis WHERE app_name='Word Harbor' GROUP BY strftime(event_date,'%Y-%m')
--? Q1 revenue this year vs last year
/*among*/ SELECT (SELECT sum(total_revenue_usd) FROM daily_kpis WHERE quarter(event_date)=1 AND year(event_date)=2025), (SELECT sum(total_revenue_usd) FROM daily_kpis WHERE quarter(event_date)=1 AND year(event_date)=2024)
/*among*/ SELECT (SELECT sum(total_revenue_usd) FROM daily_kpis WHERE quarter(event_date)=1 AND year(event_date)=2025)-(SELECT sum(total_revenue_usd) FROM daily_kpis WHERE quarter(event_date)=1 AND year(event_date)=2024)
/*among*/ SELECT (SELECT sum(total_revenue_usd) FROM daily_kpis WHERE quarter(event_date)=1 AND year(event_date)=2025)/(SELECT sum(total_revenue_usd) FROM daily_kpis WHERE quarter(event_date)=1 AND year(event_date)=2024)-1
--? Did installs go up from February to March this year?
/*among*/ SELECT (SELECT sum(installs) FROM daily_kpis WHERE event_date>='2025-03-01'), (SELECT sum(installs) FROM daily_kpis WHERE strftime(event_date,'%Y-%m')='2025-02')
/*among*/ SELECT (SELECT sum(installs) FROM daily_kpis WHERE event_date>='2025-03-01')-(SELECT sum(installs) FROM daily_kpis WHERE strftime(event_date,'%Y-%m')='2025-02')
/*among*/ SELECT (SELECT sum(installs) FROM daily_kpis WHERE event_date>='2025-03-01')/(SELECT sum(installs) FROM daily_kpis WHERE strftime(event_date,'%Y-%m')='2025-02')-1
--? best 3 days for revenue
SELECT event_date FROM daily_kpis GROUP BY event_date ORDER BY sum(total_revenue_usd) DESC LIMIT 3
--? Which version had the most crashes?
/*first*/ SELECT app_version FROM daily_kpis GROUP BY app_version ORDER BY sum(crashes) DESC
--? revenue last month >> iOS only
SELECT sum(total_revenue_usd) FROM daily_kpis WHERE event_date>='2025-03-01' AND platform='iOS'
--? Installs by game this year >> all together?
SELECT sum(installs) FROM daily_kpis WHERE year(event_date)=2025
--? How much ad revenue did Tower Rush make in 2024? >> and this year
SELECT sum(ad_revenue_usd) FROM daily_kpis WHERE app_name='Tower Rush' AND year(event_date)=2025
--? revenue by country
--? What's our 30 day retention?
