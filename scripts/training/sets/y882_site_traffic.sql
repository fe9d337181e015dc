-- today: 2025-11-04
-- weight: 3
CREATE TABLE traffic_acquisition AS SELECT DATE '2024-01-01'+(i*670//2200)::INT AS "date", pick(i,'1p08_site_traffic',['Organic Search', 'Direct', 'Paid Search', 'Email', 'Referral']) AS "sessionDefaultChannelGroup", pick(i,'2p08_site_traffic',['mobile', 'desktop', 'tablet']) AS "deviceCategory", pick(i,'3p08_site_traffic',['United States', 'Canada', 'Germany', 'India', 'France']) AS "country", pick(i,'4p08_site_traffic',['/home', '/pricing', '/blog', '/docs']) AS "landingPage", num(i,'5n08_site_traffic',40,900) AS "sessions", "sessions"*num(i,'6n08_site_traffic',40,75)//100 AS "engagedSessions", "sessions"*num(i,'7n08_site_traffic',25,60)//100 AS "newUsers", "sessions"*num(i,'8n08_site_traffic',15,40)//10 AS "screenPageViews", "sessions"*num(i,'9n08_site_traffic',0,5)//100 AS "keyEvents", "keyEvents"*num(i,'10n08_site_traffic',20,90) AS "totalRevenue" FROM range(2200) t(i);
--? Sessions last month
SELECT sum("sessions") FROM traffic_acquisition WHERE date_trunc('month',"date")='2025-10-01'
--? revenue by channel
SELECT sum("totalRevenue") FROM traffic_acquisition GROUP BY "sessionDefaultChannelGroup"
--? page views this year
SELECT sum("screenPageViews") FROM traffic_acquisition WHERE year("date")=2025
--? New users from Canada
SELECT sum("newUsers") FROM traffic_acquisition WHERE "country"='Canada'
--? sessions by device
SELECT sum("sessions") FROM traffic_acquisition GROUP BY "deviceCategory"
--? Email revenue in 2024
SELECT sum("totalRevenue") FROM traffic_acquisition WHERE "sessionDefaultChannelGroup"='Email' AND year("date")=2024
--? key events last month on desktop
SELECT sum("keyEvents") FROM traffic_acquisition WHERE date_trunc('month',"date")='2025-10-01' AND "deviceCategory"='desktop'
--? sessions landing on pricing
SELECT sum("sessions") FROM traffic_acquisition WHERE "landingPage"='/pricing'
--? Where does most of our traffic come from?
/*first*/ SELECT "sessionDefaultChannelGroup" FROM traffic_acquisition GROUP BY "sessionDefaultChannelGroup" ORDER BY sum("sessions") DESC
--? How many first-time visitors last month?
SELECT sum("newUsers") FROM traffic_acquisition WHERE date_trunc('month',"date")='2025-10-01'
--? How many conversions this year?
SELECT sum("keyEvents") FROM traffic_acquisition WHERE year("date")=2025
--? How much money did the site make last year?
SELECT sum("totalRevenue") FROM traffic_acquisition WHERE year("date")=2024
--? engagement rate
/*among*/ SELECT sum("engagedSessions")/sum("sessions") FROM traffic_acquisition
--? Pages per session
/*among*/ SELECT sum("screenPageViews")/sum("sessions") FROM traffic_acquisition
--? What share of sessions is mobile?
/*among*/ SELECT sum("sessions"*("deviceCategory"='mobile')::INT)/sum("sessions") FROM traffic_acquisition
--? monthly visits this year
SELECT sum("sessions") FROM traffic_acquisition WHERE year("date")=2025 GROUP BY date_trunc('month',"date")
--? organic vs paid search revenue
/*among*/ SELECT sum("totalRevenue") FROM traffic_acquisition WHERE "sessionDefaultChannelGroup" LIKE '%Search' GROUP BY "sessionDefaultChannelGroup"
--? Did sessions grow from September to October 2025?
/*among*/ SELECT sum("sessions") FROM traffic_acquisition WHERE year("date")=2025 AND month("date")=9 OR year("date")=2025 AND month("date")=10 GROUP BY date_trunc('month',"date")
--? Top 3 countries by revenue
SELECT "country" FROM traffic_acquisition GROUP BY "country" ORDER BY sum("totalRevenue") DESC LIMIT 3
--? Which landing page gets the fewest sessions?
/*first*/ SELECT "landingPage" FROM traffic_acquisition GROUP BY "landingPage" ORDER BY sum("sessions") ASC
--? Sessions last month >> by country
SELECT sum("sessions") FROM traffic_acquisition WHERE date_trunc('month',"date")='2025-10-01' GROUP BY "country"
--? revenue by channel >> this year only
SELECT sum("totalRevenue") FROM traffic_acquisition WHERE year("date")=2025 GROUP BY "sessionDefaultChannelGroup"
--? New users from Canada >> and Germany?
SELECT sum("newUsers") FROM traffic_acquisition WHERE "country"='Germany'
--? sessions by browser
--? What's our average page load time?
