-- today: 2025-06-02
-- weight: 3
CREATE TABLE traffic AS SELECT DATE '2025-01-01'+(i//8)::INT AS date, ['Organic Search','Direct','Paid Search','Referral'][1+i%4] AS defaultChannel, ['mobile','desktop'][1+i%8//4] AS deviceCategory, num(i,'s',100,300)*(4-i%4) AS sessions, (sessions*(.3+rnd(i,'n')*.3))::INT AS newUsers, (sessions*(.25+rnd(i,'b')*.3))::INT AS bounces, (sessions*(2+rnd(i,'v')*2))::INT AS pageViews, num(i,'t',45,260) AS avgSessionSec, (sessions*rnd(i,'x')*.04)::INT AS transactions, round(transactions*(40+rnd(i,'r')*50),2) AS totalRevenue FROM range(1208) t(i);
--? sessions last month
SELECT sum(sessions) FROM traffic WHERE month(date)=5
--? Revenue by channel
SELECT sum(totalRevenue) FROM traffic GROUP BY defaultChannel
--? How many new users did we get in March?
SELECT sum(newUsers) FROM traffic WHERE month(date)=3
--? mobile page views this year
SELECT sum(pageViews) FROM traffic WHERE deviceCategory='mobile'
--? Transactions from paid search in April
SELECT sum(transactions) FROM traffic WHERE defaultChannel='Paid Search' AND month(date)=4
--? average daily sessions
SELECT sum(sessions)/151 FROM traffic
--? revenue on 14 February
SELECT sum(totalRevenue) FROM traffic WHERE date='2025-02-14'
--? Sessions by device
SELECT sum(sessions) FROM traffic GROUP BY deviceCategory
--? total revenue in Q1
SELECT sum(totalRevenue) FROM traffic WHERE month(date)<4
--? How many bounces came from referrals?
SELECT sum(bounces) FROM traffic WHERE defaultChannel='Referral'
--? direct desktop sessions
SELECT sum(sessions) FROM traffic WHERE defaultChannel='Direct' AND deviceCategory='desktop'
--? How long do people stick around?
SELECT avg(avgSessionSec) FROM traffic
SELECT sum(avgSessionSec*sessions)/sum(sessions) FROM traffic
--? How much money does SEO make us?
SELECT sum(totalRevenue) FROM traffic WHERE defaultChannel='Organic Search'
--? What's our bounce rate?
/*among*/ SELECT sum(bounces)/sum(sessions) FROM traffic
--? conversion rate by channel
SELECT sum(transactions)/sum(sessions) FROM traffic GROUP BY defaultChannel
--? What share of revenue is mobile?
/*among*/ SELECT sum(totalRevenue*(deviceCategory='mobile')::INT)/sum(totalRevenue) FROM traffic
--? pages per session last month
SELECT sum(pageViews)/sum(sessions) FROM traffic WHERE month(date)=5
--? New users month by month
SELECT sum(newUsers) FROM traffic GROUP BY month(date)
--? Was revenue up in May on April?
/*among*/ SELECT sum(totalRevenue) FROM traffic WHERE month(date)>3 GROUP BY month(date)
/*among*/ SELECT sum(totalRevenue*if(month(date)=5,1,-1)) FROM traffic WHERE month(date)>3
--? bounce rate mobile vs desktop
/*among*/ SELECT sum(bounces)/sum(sessions) FROM traffic GROUP BY deviceCategory
--? organic sessions trend by month
SELECT sum(sessions) FROM traffic WHERE defaultChannel='Organic Search' GROUP BY month(date)
--? What was our best day for revenue?
/*first*/ SELECT date FROM traffic GROUP BY 1 ORDER BY sum(totalRevenue) DESC
--? Which channel brings the fewest new users?
/*first*/ SELECT defaultChannel FROM traffic GROUP BY 1 ORDER BY sum(newUsers)
--? top 5 days by page views
SELECT date FROM traffic GROUP BY 1 ORDER BY sum(pageViews) DESC LIMIT 5
--? channel with highest revenue per session
/*first*/ SELECT defaultChannel FROM traffic GROUP BY 1 ORDER BY sum(totalRevenue)/sum(sessions) DESC
--? sessions last month >> by channel
SELECT sum(sessions) FROM traffic WHERE month(date)=5 GROUP BY defaultChannel
--? Revenue by channel >> January only
SELECT sum(totalRevenue) FROM traffic WHERE month(date)=1 GROUP BY defaultChannel
--? mobile page views this year >> and desktop
SELECT sum(pageViews) FROM traffic WHERE deviceCategory='desktop'
--? What are our top landing pages?
--? sessions from Germany
