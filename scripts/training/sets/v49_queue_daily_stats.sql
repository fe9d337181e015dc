-- today: 2024-08-02
CREATE TABLE _b AS SELECT DATE '2023-07-01'+n::INT d, ['Billing','Tech Support','Sales','Retention','Spanish Line'][k] q, ['Omaha','Manila','Omaha','Tucson','Tucson'][k] site, n*10+k i, ((620-k*95)*(.75+rnd(i,'o')*.5)*CASE WHEN isodow(d)>5 THEN .5 WHEN isodow(d)=1 THEN 1.25 ELSE 1 END)::INT offd, (offd*(.9+rnd(i,'f')*.2))::INT fc, (offd*(.01+rnd(i,'a')*.05+(k%3)*.02))::INT ab, offd-ab ans, (ans*(.66+rnd(i,'s')*.3))::INT sl, num(i,'w',10,60)+(k%3)*17 asa, num(i,'h',250,340)+[20,210,60,150,40][k] aht, num(i,'c',25,70) acw, (ans*rnd(i,'t')*.14)::INT tr, greatest(2,(offd/38)::INT) ag, round(3.5+rnd(i,'cs')*1.1+k*.05,2) cs, asa*4+num(i,'mx',20,600) mx FROM range(397) a(n), range(1,6) b(k);
CREATE TABLE queue_daily AS SELECT d report_date, dayname(d) day_of_week, q queue_name, site, fc calls_forecast, offd calls_offered, ans calls_answered, ab calls_abandoned, sl answered_within_20s, asa asa_sec, mx max_wait_sec, aht aht_sec, acw acw_sec, tr transfers, ag agents_staffed, cs csat_avg FROM _b ORDER BY i;
--? calls offered last month
SELECT sum(offd) FROM _b WHERE d>='2024-07-01'
--? How many calls did Billing answer this year?
SELECT sum(ans) FROM _b WHERE q='Billing' AND year(d)=2024
--? abandoned calls by queue
SELECT sum(ab) FROM _b GROUP BY q
--? Average handle time for tech support
SELECT avg(aht) FROM _b WHERE q='Tech Support'
SELECT sum(aht*ans)/sum(ans) FROM _b WHERE q='Tech Support'
--? csat by site
SELECT avg(cs) FROM _b GROUP BY site
SELECT sum(cs*ans)/sum(ans) FROM _b GROUP BY site
--? Transfers in March
SELECT sum(tr) FROM _b WHERE month(d)=3
--? calls answered in Tucson in Q2
SELECT sum(ans) FROM _b WHERE site='Tucson' AND quarter(d)=2
--? How many people hung up on us in June?
SELECT sum(ab) FROM _b WHERE month(d)=6
--? how quickly do we pick up the phone
SELECT avg(asa) FROM _b
SELECT sum(asa*ans)/sum(ans) FROM _b
--? Which team has the happiest customers?
/*first*/ SELECT q FROM _b GROUP BY 1 ORDER BY avg(cs) DESC
--? what's the longest anyone was left holding
/*among*/ SELECT max(mx) FROM _b
--? typical wrap-up time
SELECT avg(acw) FROM _b
SELECT median(acw) FROM _b
SELECT sum(acw*ans)/sum(ans) FROM _b
--? abandonment rate by queue
SELECT sum(ab)/sum(offd) FROM _b GROUP BY q
--? What was our service level last month?
/*among*/ SELECT sum(sl)/sum(offd) FROM _b WHERE d>='2024-07-01'
/*among*/ SELECT sum(sl)/sum(ans) FROM _b WHERE d>='2024-07-01'
--? What share of calls does Manila take?
/*among*/ SELECT sum(ans) FILTER(site='Manila')/sum(ans) FROM _b
/*among*/ SELECT sum(offd) FILTER(site='Manila')/sum(offd) FROM _b
--? monthly call volume
SELECT sum(offd) FROM _b GROUP BY year(d),month(d)
--? offered vs forecast in May
/*among*/ SELECT sum(offd),sum(fc) FROM _b WHERE month(d)=5
/*among*/ SELECT sum(offd)-sum(fc) FROM _b WHERE month(d)=5
--? Did we answer more calls this July than last July?
/*among*/ SELECT sum(ans) FROM _b WHERE month(d)=7 GROUP BY year(d)
--? Busiest day of the week?
/*first*/ SELECT dayname(d) FROM _b GROUP BY 1 ORDER BY sum(offd) DESC
--? which queue has the shortest handle time
/*first*/ SELECT q FROM _b GROUP BY 1 ORDER BY avg(aht)
--? calls offered last month >> per queue
SELECT sum(offd) FROM _b WHERE d>='2024-07-01' GROUP BY q
--? Average handle time for tech support >> and retention?
SELECT avg(aht) FROM _b WHERE q='Retention'
SELECT sum(aht*ans)/sum(ans) FROM _b WHERE q='Retention'
--? abandoned calls by queue >> just this year
SELECT sum(ab) FROM _b WHERE year(d)=2024 GROUP BY q
--? Which agent answered the most calls?
--? what hour of the day is busiest
