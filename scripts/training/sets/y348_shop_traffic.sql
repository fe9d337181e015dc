-- today: 2025-02-04
-- weight: 3
-- offers: false
CREATE TABLE site_traffic AS SELECT DATE '2024-02-01'+n::INT AS date,['Organic Search','Paid Search','Direct','Social'][c] AS channel,['mobile','desktop'][v] AS device,round([900,520,410,330][c]*[1.5,1][v]*(0.7+rnd(i,'s')*0.6)*(1+n/1200))::INT AS sessions,round(sessions*(0.4+rnd(i,'n')*0.25))::INT AS new_users,round(sessions*(2.5+rnd(i,'p')*2))::INT AS pageviews,round(sessions*(0.28+c*0.04+rnd(i,'b')*0.12))::INT AS bounces,num(i,'du',70,240) AS avg_session_sec,round(sessions*(0.06+rnd(i,'a')*0.04))::INT AS add_to_carts,round(add_to_carts*(0.45+rnd(i,'k')*0.2))::INT AS checkouts_started,round(checkouts_started*([0.5,0.55,0.65,0.3][c]+v*0.08))::INT AS purchases,round(purchases*num(i,'r',4800,9200)/100,2) AS revenue_eur FROM (SELECT n,c,v,n*100+c*10+v i FROM range(366) a(n),range(1,5) b(c),range(1,3) e(v)) ORDER BY 1,2,3;
--? How many sessions did we have last month?
SELECT sum(sessions) FROM site_traffic WHERE (year(date)=2025 AND month(date)=1)
--? revenue by channel
SELECT sum(revenue_eur) FROM site_traffic GROUP BY channel
--? Purchases in November
SELECT sum(purchases) FROM site_traffic WHERE (year(date)=2024 AND month(date)=11)
--? Mobile revenue in 2024
SELECT sum(revenue_eur) FROM site_traffic WHERE year(date)=2024 AND device='mobile'
--? new users by channel last month
SELECT sum(new_users) FROM site_traffic WHERE (year(date)=2025 AND month(date)=1) GROUP BY channel
--? Total pageviews
SELECT sum(pageviews) FROM site_traffic
--? How many add to carts came from social?
SELECT sum(add_to_carts) FROM site_traffic WHERE channel='Social'
--? Sessions by device
SELECT sum(sessions) FROM site_traffic GROUP BY device
--? Paid search revenue in December
SELECT sum(revenue_eur) FROM site_traffic WHERE (year(date)=2024 AND month(date)=12) AND channel='Paid Search'
--? What was revenue on 29 November 2024?
SELECT sum(revenue_eur) FROM site_traffic WHERE date='2024-11-29'
--? checkouts started in Q4
SELECT sum(checkouts_started) FROM site_traffic WHERE (year(date)=2024 AND quarter(date)=4)
--? Where does our traffic come from?
SELECT sum(sessions) FROM site_traffic GROUP BY channel
--? What's our AOV?
SELECT sum(revenue_eur)/sum(purchases) FROM site_traffic
--? What's our conversion rate?
SELECT sum(purchases)/sum(sessions) FROM site_traffic
--? Bounce rate by channel
SELECT sum(bounces)/sum(sessions) FROM site_traffic GROUP BY channel
--? What share of sessions are on mobile?
/*among*/ SELECT sum(sessions) FILTER (WHERE device='mobile')/sum(sessions) FROM site_traffic
--? revenue per session by device
SELECT sum(revenue_eur)/sum(sessions) FROM site_traffic GROUP BY device
--? Monthly revenue trend
SELECT sum(revenue_eur) FROM site_traffic GROUP BY date_trunc('month',date)
--? Organic vs paid search purchases
/*among*/ SELECT (SELECT sum(purchases) FROM site_traffic WHERE channel='Organic Search'), (SELECT sum(purchases) FROM site_traffic WHERE channel='Paid Search')
--? How much did sessions grow from Q3 to Q4?
/*among*/ SELECT (SELECT sum(sessions) FROM site_traffic WHERE (year(date)=2024 AND quarter(date)=4)), (SELECT sum(sessions) FROM site_traffic WHERE (year(date)=2024 AND quarter(date)=3))
/*among*/ SELECT (SELECT sum(sessions) FROM site_traffic WHERE (year(date)=2024 AND quarter(date)=4))-(SELECT sum(sessions) FROM site_traffic WHERE (year(date)=2024 AND quarter(date)=3))
/*among*/ SELECT (SELECT sum(sessions) FROM site_traffic WHERE (year(date)=2024 AND quarter(date)=4))/(SELECT sum(sessions) FROM site_traffic WHERE (year(date)=2024 AND quarter(date)=3))-1
--? Was revenue up in January compared to December?
/*among*/ SELECT (SELECT sum(revenue_eur) FROM site_traffic WHERE (year(date)=2025 AND month(date)=1)), (SELECT sum(revenue_eur) FROM site_traffic WHERE (year(date)=2024 AND month(date)=12))
/*among*/ SELECT (SELECT sum(revenue_eur) FROM site_traffic WHERE (year(date)=2025 AND month(date)=1))-(SELECT sum(revenue_eur) FROM site_traffic WHERE (year(date)=2024 AND month(date)=12))
/*among*/ SELECT (SELECT sum(revenue_eur) FROM site_traffic WHERE (year(date)=2025 AND month(date)=1))/(SELECT sum(revenue_eur) FROM site_traffic WHERE (year(date)=2024 AND month(date)=12))-1
--? Which channel brings the most new users?
/*first*/ SELECT channel FROM site_traffic GROUP BY channel ORDER BY sum(new_users) DESC NULLS LAST
--? Top 5 days by revenue
SELECT date FROM site_traffic GROUP BY date ORDER BY sum(revenue_eur) DESC NULLS LAST LIMIT 5
--? Which channel converts worst?
/*first*/ SELECT channel FROM site_traffic GROUP BY channel ORDER BY sum(purchases)/sum(sessions) ASC NULLS LAST
--? Which month had the most purchases?
/*first*/ SELECT date_trunc('month',date) FROM site_traffic GROUP BY date_trunc('month',date) ORDER BY sum(purchases) DESC NULLS LAST
/*first*/ SELECT monthname(date) FROM site_traffic GROUP BY monthname(date) ORDER BY sum(purchases) DESC NULLS LAST
/*first*/ SELECT strftime(date,'%Y-%m') FROM site_traffic GROUP BY strftime(date,'%Y-%m') ORDER BY sum(purchases) DESC NULLS LAST
--? revenue by channel >> desktop only
SELECT sum(revenue_eur) FROM site_traffic WHERE device='desktop' GROUP BY channel
--? Purchases in November >> and October?
SELECT sum(purchases) FROM site_traffic WHERE (year(date)=2024 AND month(date)=10)
--? How many sessions did we have last month? >> by channel
SELECT sum(sessions) FROM site_traffic WHERE (year(date)=2025 AND month(date)=1) GROUP BY channel
--? What are our top landing pages?
--? How much did we spend on paid search?
