-- today: 2024-05-02
-- offers: false
CREATE TABLE _w AS SELECT d*100+c*10+v AS i, d, c, v, (num(d*100+c*10+v,'s',200,520)*[2.4,1.5,1.1,0.7,0.4][c]*[1.3,1,0.2][v]*(1+d/400))::INT AS s FROM range(0,121) a(d), range(1,6) b(c), range(1,4) e(v);
CREATE TABLE site_traffic AS SELECT DATE '2024-01-01'+d::INT AS "Date", ['Organic Search','Direct','Paid Search','Social','Email'][c] AS "Channel Group", ['mobile','desktop','tablet'][v] AS "Device Category", s AS "Sessions", (s*(0.4+rnd(i,'n')*0.25-c*0.04))::INT AS "New Users", (s*(2+rnd(i,'p')*3))::INT AS "Pageviews", (s*(0.3+rnd(i,'b')*0.2+(v=1)::INT*0.08+(c=4)::INT*0.12))::INT AS "Bounces", num(i,'t',60,200)+v*15+c*4 AS "Avg. Session Duration (s)", (s*(0.06+rnd(i,'a')*0.05))::INT AS "Add to Carts", (s*(0.008+rnd(i,'x')*0.02+(c=5)::INT*0.015))::INT AS "Transactions", round("Transactions"*(45+rnd(i,'r')*50),2) AS "Revenue (£)" FROM _w ORDER BY i;
--? sessions in april
SELECT sum(Sessions) FROM site_traffic WHERE month(Date)=4
--? revenue by channel
SELECT sum("Revenue (£)") FROM site_traffic GROUP BY "Channel Group"
--? pageviews on 14 feb
SELECT sum(Pageviews) FROM site_traffic WHERE Date='2024-02-14'
--? new users from social in Q1
SELECT sum("New Users") FROM site_traffic WHERE "Channel Group"='Social' AND month(Date)<4
--? transactions per device last month
SELECT sum(Transactions) FROM site_traffic WHERE month(Date)=4 GROUP BY "Device Category"
--? Revenue year to date
SELECT sum("Revenue (£)") FROM site_traffic
--? average daily sessions
SELECT sum(Sessions)/count(DISTINCT Date) FROM site_traffic
--? add to carts between 1 and 15 March
SELECT sum("Add to Carts") FROM site_traffic WHERE Date BETWEEN '2024-03-01' AND '2024-03-15'
--? where does our traffic come from
SELECT sum(Sessions) FROM site_traffic GROUP BY "Channel Group"
--? how many visits were on phones
SELECT sum(Sessions) FROM site_traffic WHERE "Device Category"='mobile'
--? how long do people stay on the site
SELECT sum(Sessions*"Avg. Session Duration (s)")/sum(Sessions) FROM site_traffic
SELECT avg("Avg. Session Duration (s)") FROM site_traffic
--? how many orders did SEO get us
SELECT sum(Transactions) FROM site_traffic WHERE "Channel Group"='Organic Search'
--? how much did we sell on weekends
SELECT sum("Revenue (£)") FROM site_traffic WHERE isodow(Date)>5
--? first time visitors in march?
SELECT sum("New Users") FROM site_traffic WHERE month(Date)=3
--? bounce rate by device
SELECT sum(Bounces)/sum(Sessions) FROM site_traffic GROUP BY "Device Category"
--? site conversion rate
/*among*/ SELECT sum(Transactions)/sum(Sessions) FROM site_traffic
--? average order value
/*among*/ SELECT sum("Revenue (£)")/sum(Transactions) FROM site_traffic
--? how much of our revenue is email, in percent
/*among*/ SELECT sum("Revenue (£)") FILTER ("Channel Group"='Email')/sum("Revenue (£)") FROM site_traffic
--? does desktop convert better than mobile
/*among*/ SELECT sum(Transactions)/sum(Sessions) FROM site_traffic WHERE "Device Category"<>'tablet' GROUP BY "Device Category"
--? by what % did sessions grow from January to April
/*among*/ SELECT sum(Sessions) FILTER (month(Date)=4)/sum(Sessions) FILTER (month(Date)=1)-1 FROM site_traffic
--? paid vs organic revenue
/*among*/ SELECT sum("Revenue (£)") FROM site_traffic WHERE "Channel Group" LIKE '%Search' GROUP BY "Channel Group"
--? our 5 best days for sales
SELECT Date FROM site_traffic GROUP BY 1 ORDER BY sum("Revenue (£)") DESC LIMIT 5
--? which channel has the highest bounce rate
/*first*/ SELECT "Channel Group" FROM site_traffic GROUP BY 1 ORDER BY sum(Bounces)/sum(Sessions) DESC
--? channel with the most revenue per session
/*first*/ SELECT "Channel Group" FROM site_traffic GROUP BY 1 ORDER BY sum("Revenue (£)")/sum(Sessions) DESC
--? weekly sessions trend
SELECT sum(Sessions) FROM site_traffic GROUP BY date_trunc('week',Date)
--? tablet revenue in march >> desktop?
SELECT sum("Revenue (£)") FROM site_traffic WHERE "Device Category"='desktop' AND month(Date)=3
--? pages per session >> by channel
SELECT sum(Pageviews)/sum(Sessions) FROM site_traffic GROUP BY "Channel Group"
--? transactions by month >> leave out direct
SELECT sum(Transactions) FROM site_traffic WHERE "Channel Group"<>'Direct' GROUP BY month(Date)
--? top landing pages
--? how much did we spend on paid search
