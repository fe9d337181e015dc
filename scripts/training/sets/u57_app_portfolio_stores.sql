-- today: 2025-08-02
CREATE TABLE apps AS FROM (VALUES ('A1','SleepWell','Health','Subscription',DATE '2021-03-09',4.6,84),('A2','Budget Buddy','Finance','Subscription',DATE '2022-01-18',4.3,41),('A3','Word Sprint','Games','Ad-supported',DATE '2020-06-02',4.1,156),('A4','ScanPro','Productivity','One-off unlock',DATE '2019-10-21',4.7,62),('A5','Block Tower','Games','Ad-supported',DATE '2023-05-15',3.8,210)) t(appId,appName,category,businessModel,releaseDate,avgRating,sizeMb);
CREATE TABLE daily_stats AS SELECT DATE '2025-05-01'+d::INT AS reportDate, 'A'||a AS appId, ['App Store','Google Play'][s] AS store, ['United States','Germany','Brazil'][c] AS country, round(num(i,'v',500,1500)*[1.4,.8,2.2,.6,1.7][a]*(1+d/300)/c)::INT AS pageViews, round(pageViews*(.15+rnd(i,'i')*.15+.04*s))::INT AS installs, round(installs*(.15+rnd(i,'u')*.3+a*.03))::INT AS uninstalls, round(installs*rnd(i,'p')*.12/s)::INT AS purchases, purchases*[29.99,19.99,2.99,9.99,1.99][a] AS iapRevenueUsd, CASE WHEN a IN(3,5) THEN round(installs*(.1+rnd(i,'a')*.3),2) ELSE 0 END AS adRevenueUsd, iapRevenueUsd+adRevenueUsd AS totalRevenueUsd, round(iapRevenueUsd*.15,2) AS storeCommissionUsd, num(i,'x',0,6)*a*s AS crashes FROM (SELECT *,d*1000+a*100+s*10+c i FROM range(92) t(d),range(1,6) u(a),range(1,3) v(s),range(1,4) w(c)) ORDER BY i;
CREATE VIEW _v AS FROM daily_stats JOIN apps USING(appId);
--? total revenue last month
SELECT sum(totalRevenueUsd) FROM _v WHERE month(reportDate)=7
--? Installs by app
SELECT sum(installs) FROM _v GROUP BY appId
--? How much ad revenue did Word Sprint make in June?
SELECT sum(adRevenueUsd) FROM _v WHERE appId='A3' AND month(reportDate)=6
--? crashes by store
SELECT sum(crashes) FROM _v GROUP BY store
--? What's ScanPro's rating?
SELECT avgRating FROM apps WHERE appId='A4'
--? purchases in Germany in May
SELECT sum(purchases) FROM _v WHERE country='Germany' AND month(reportDate)=5
--? revenue from games
SELECT sum(totalRevenueUsd) FROM _v WHERE category='Games'
--? How many downloads on Android?
SELECT sum(installs) FROM _v WHERE store='Google Play'
--? how much did Apple take off us
SELECT sum(storeCommissionUsd) FROM _v WHERE store='App Store'
--? which app is the buggiest?
/*first*/ SELECT appName FROM _v GROUP BY 1 ORDER BY sum(crashes) DESC
--? How many people deleted SleepWell last month?
SELECT sum(uninstalls) FROM _v WHERE appId='A1' AND month(reportDate)=7
--? what do we earn on an average day
SELECT sum(totalRevenueUsd)/count(DISTINCT reportDate) FROM _v
--? What percent of page views turn into installs?
/*among*/ SELECT sum(installs)/sum(pageViews) FROM _v
--? revenue per install by country
SELECT sum(totalRevenueUsd)/sum(installs) FROM _v GROUP BY country
--? share of revenue from ads
/*among*/ SELECT sum(adRevenueUsd)/sum(totalRevenueUsd) FROM _v
--? Budget Buddy revenue by month
SELECT sum(totalRevenueUsd) FROM _v WHERE appId='A2' GROUP BY month(reportDate)
--? iOS vs Android revenue
/*among*/ SELECT sum(totalRevenueUsd) FROM _v GROUP BY store
--? Did installs grow from June to July?
/*among*/ SELECT sum(installs) FROM _v WHERE month(reportDate)>5 GROUP BY month(reportDate)
/*among*/ SELECT sum(installs) FILTER(month(reportDate)=7)/sum(installs) FILTER(month(reportDate)=6)-1 FROM _v
/*among*/ SELECT sum(installs) FILTER(month(reportDate)=7)-sum(installs) FILTER(month(reportDate)=6) FROM _v
--? top 2 apps by revenue
SELECT appName FROM _v GROUP BY 1 ORDER BY sum(totalRevenueUsd) DESC LIMIT 2
--? What was our best day for installs?
/*first*/ SELECT reportDate FROM _v GROUP BY 1 ORDER BY sum(installs) DESC
--? Installs by app >> in Brazil
SELECT sum(installs) FROM _v WHERE country='Brazil' GROUP BY appId
--? total revenue last month >> split by category
SELECT sum(totalRevenueUsd) FROM _v WHERE month(reportDate)=7 GROUP BY category
--? How much ad revenue did Word Sprint make in June? >> and Block Tower?
SELECT sum(adRevenueUsd) FROM _v WHERE appId='A5' AND month(reportDate)=6
--? How many daily active users do we have?
--? revenue in July last year
