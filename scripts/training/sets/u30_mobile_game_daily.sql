-- today: 2025-05-02
CREATE TABLE _a AS SELECT n*10+g*2+p i, n, g, p, DATE '2024-05-01'+n::INT d, round((900-g*250)*(1+p*0.4)*(0.75+rnd(i,'i')*0.5))::INT ins, round((14000-g*4200)*(1+p*0.3)*(0.9+rnd(i,'u')*0.2)*(1+n/1500))::INT u FROM range(365) a(n), range(3) b(g), range(2) c(p);
CREATE TABLE daily_kpis AS SELECT d "Date", ['Tile Tales','Merge Harbor','Word Orchard'][g+1] "App", ['iOS','Android'][p+1] "OS", 'v3.'||(n//60) "Build", ins*num(i,'pv',3,5) "Store Page Views", ins "Installs", round(ins*(0.3+rnd(i,'o')*0.3))::INT "Organic Installs", round(ins*(0.2+rnd(i,'un')*0.3))::INT "Uninstalls", u "DAU", round(u*(2.5+rnd(i,'s')))::INT "Sessions", round(5+g+rnd(i,'l')*3,1) "Avg Session (min)", round(ins*(0.3+g*0.03+rnd(i,'r')*0.08))::INT "D1 Retained", round(u*(0.012+rnd(i,'pa')*0.008))::INT "Payers", round("Payers"*(7-p*2+rnd(i,'ia')*3),2) "IAP Revenue ($)", round(u*(0.03+rnd(i,'ad')*0.02),2) "Ad Revenue ($)", round((ins-"Organic Installs")*(2.8-p+rnd(i,'sp')),2) "UA Spend ($)", round(u*rnd(i,'cr')*0.004*(1+p+(g=1)::INT*2))::INT "Crashes" FROM _a ORDER BY i;
--? Installs last month
SELECT sum(Installs) FROM daily_kpis WHERE Date>='2025-04-01'
--? ad revenue by app this year
SELECT sum("Ad Revenue ($)") FROM daily_kpis WHERE year(Date)=2025 GROUP BY App
--? What was UA spend on Android in March?
SELECT sum("UA Spend ($)") FROM daily_kpis WHERE OS='Android' AND month(Date)=3
--? average DAU for Tile Tales on iOS
SELECT avg(DAU) FROM daily_kpis WHERE App='Tile Tales' AND OS='iOS'
--? crashes by build
SELECT sum(Crashes) FROM daily_kpis GROUP BY Build
--? Total IAP revenue
SELECT sum("IAP Revenue ($)") FROM daily_kpis
--? how many sessions on 25 December
SELECT sum(Sessions) FROM daily_kpis WHERE Date='2024-12-25'
--? How many people deleted Word Orchard this year?
SELECT sum(Uninstalls) FROM daily_kpis WHERE App='Word Orchard' AND year(Date)=2025
--? which game is the buggiest?
/*first*/ SELECT App FROM daily_kpis GROUP BY 1 ORDER BY sum(Crashes) DESC
--? How much did we make all in last month?
SELECT sum("IAP Revenue ($)"+"Ad Revenue ($)") FROM daily_kpis WHERE Date>='2025-04-01'
SELECT sum("IAP Revenue ($)"+"Ad Revenue ($)"-"UA Spend ($)") FROM daily_kpis WHERE Date>='2025-04-01'
--? iphone downloads in January
SELECT sum(Installs) FROM daily_kpis WHERE OS='iOS' AND month(Date)=1
--? how long do people play at a sitting?
SELECT avg("Avg Session (min)") FROM daily_kpis
SELECT sum("Avg Session (min)"*Sessions)/sum(Sessions) FROM daily_kpis
--? Day 1 retention rate by app
SELECT sum("D1 Retained")/sum(Installs) FROM daily_kpis GROUP BY App
SELECT avg("D1 Retained"/Installs) FROM daily_kpis GROUP BY App
--? What share of installs are organic?
/*among*/ SELECT sum("Organic Installs")/sum(Installs) FROM daily_kpis
--? cost per install on iOS
SELECT sum("UA Spend ($)")/sum(Installs) FROM daily_kpis WHERE OS='iOS'
SELECT sum("UA Spend ($)")/sum(Installs-"Organic Installs") FROM daily_kpis WHERE OS='iOS'
--? Monthly IAP revenue for Merge Harbor
SELECT sum("IAP Revenue ($)") FROM daily_kpis WHERE App='Merge Harbor' GROUP BY month(Date)
--? Do we earn more from ads or in-app purchases?
/*among*/ SELECT sum("IAP Revenue ($)"),sum("Ad Revenue ($)") FROM daily_kpis
--? uninstalls April vs March
/*among*/ SELECT sum(Uninstalls) FROM daily_kpis WHERE month(Date) IN (3,4) GROUP BY month(Date)
--? Best day for installs
/*first*/ SELECT Date FROM daily_kpis GROUP BY 1 ORDER BY sum(Installs) DESC
--? top 3 months by ad revenue
SELECT sum("Ad Revenue ($)") FROM daily_kpis GROUP BY month(Date) ORDER BY 1 DESC LIMIT 3
--? Installs last month >> per OS
SELECT sum(Installs) FROM daily_kpis WHERE Date>='2025-04-01' GROUP BY OS
--? What was UA spend on Android in March? >> February?
SELECT sum("UA Spend ($)") FROM daily_kpis WHERE OS='Android' AND month(Date)=2
--? ad revenue by app this year >> total?
SELECT sum("Ad Revenue ($)") FROM daily_kpis WHERE year(Date)=2025
--? installs by country
--? What's our day 30 retention?
