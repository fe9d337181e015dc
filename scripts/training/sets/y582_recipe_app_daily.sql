-- today: 2025-09-02
-- weight: 3
CREATE TABLE metrics AS SELECT DATE '2025-01-01'+d::INT AS "date",['iOS','Android'][p] AS platform,['UK','Germany','Canada'][c] AS country,d*6+p*3+c AS rowId,num(rowId,'v',600,1400)*(4-c) AS storeViews,storeViews*num(rowId,'i',12,28)//100 AS installs,installs*num(rowId,'u',15,40)//100 AS uninstalls,(4-c)*3000+d*9+num(rowId,'d',0,900) AS dau,dau*num(rowId,'s',15,26)//10 AS sessions,num(rowId,'c',2,30*p) AS crashes,installs*num(rowId,'t',8,18)//100 AS trialStarts,round(dau*(.03+rnd(rowId,'r')*.05)/p,2) AS subsRevenue,round(installs*(.4+rnd(rowId,'a')),2) AS uaSpend FROM range(243) x(d),range(1,3) y(p),range(1,4) z(c);
--? Installs last month
SELECT sum(installs) FROM metrics WHERE month(date)=8
--? revenue by country
SELECT sum(subsRevenue) FROM metrics GROUP BY country
--? How many crashes on Android in June?
SELECT sum(crashes) FROM metrics WHERE platform='Android' AND month(date)=6
--? average DAU for iOS in the UK
SELECT avg(dau) FROM metrics WHERE platform='iOS' AND country='UK'
--? sessions by platform
SELECT sum(sessions) FROM metrics GROUP BY platform
--? How many trials started in Germany?
SELECT sum(trialStarts) FROM metrics WHERE country='Germany'
--? store views in Q2
SELECT sum(storeViews) FROM metrics WHERE quarter(date)=2
--? how many people deleted the app in July
SELECT sum(uninstalls) FROM metrics WHERE month(date)=7
--? What did marketing cost us last month?
SELECT sum(uaSpend) FROM metrics WHERE month(date)=8
--? iPhone downloads this year
SELECT sum(installs) FROM metrics WHERE platform='iOS'
--? Which market makes us the least money?
/*first*/ SELECT country FROM metrics GROUP BY 1 ORDER BY sum(subsRevenue)
--? how many people used the app on 31 August
SELECT sum(dau) FROM metrics WHERE date='2025-08-31'
--? Cost per install by platform
SELECT sum(uaSpend)/sum(installs) FROM metrics GROUP BY platform
--? install to trial conversion rate
/*among*/ SELECT sum(trialStarts)/sum(installs) FROM metrics
--? What share of revenue is iOS?
/*among*/ SELECT sum(subsRevenue*(platform='iOS')::INT)/sum(subsRevenue) FROM metrics
--? monthly revenue trend
SELECT sum(subsRevenue) FROM metrics GROUP BY month(date)
--? Installs August vs July
/*among*/ SELECT sum(installs) FROM metrics WHERE month(date)>6 GROUP BY month(date)
--? does Android crash more than iOS?
/*among*/ SELECT sum(crashes) FROM metrics GROUP BY platform
/*among*/ SELECT sum(crashes)/sum(sessions) FROM metrics GROUP BY platform
--? Top 5 days for revenue
SELECT date FROM metrics GROUP BY 1 ORDER BY sum(subsRevenue) DESC LIMIT 5
--? which country has the most uninstalls
/*first*/ SELECT country FROM metrics GROUP BY 1 ORDER BY sum(uninstalls) DESC
--? Installs last month >> in Canada
SELECT sum(installs) FROM metrics WHERE month(date)=8 AND country='Canada'
--? How many crashes on Android in June? >> both platforms
SELECT sum(crashes) FROM metrics WHERE month(date)=6
SELECT sum(crashes) FROM metrics WHERE month(date)=6 GROUP BY platform
--? sessions by platform >> for March
SELECT sum(sessions) FROM metrics WHERE month(date)=3 GROUP BY platform
--? What's our app store rating?
--? crashes by app version
