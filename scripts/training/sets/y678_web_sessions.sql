-- today: 2024-09-02
-- weight: 3
CREATE TABLE _s AS SELECT i, TIMESTAMP '2024-01-01 00:00:00'+to_minutes(floor(rnd(i,'t')**0.85*351359)::BIGINT) ts, pick(i,'c',['Organic Search','Direct','Paid Search','Organic Social','Email','Referral']) c, pick(i,'d',['mobile','desktop','desktop','tablet']) d, rnd(i,'b')<CASE d WHEN 'mobile' THEN 0.5 ELSE 0.34 END b, NOT b AND rnd(i,'x')<0.13 x FROM range(1,3001) t(i);
CREATE TABLE sessions_flat AS SELECT 1704000000+i*37 visitId, 'v'||(500000+num(i,'u',1,2100)) fullVisitorId, ts visitStartTime, c channelGrouping, CASE c WHEN 'Direct' THEN '(direct)' WHEN 'Email' THEN 'newsletter' WHEN 'Organic Social' THEN pick(i,'so',['pinterest','reddit','youtube']) WHEN 'Referral' THEN 'gearreview.example' ELSE pick(i,'so',['google','google','bing']) END trafficSource_source, CASE WHEN c='Paid Search' THEN pick(i,'cp',['brand_exact','generic_tents','summer_sale']) ELSE '(not set)' END trafficSource_campaign, d device_deviceCategory, pick(i,'br',['Chrome','Safari','Edge','Firefox']) device_browser, pick(i,'g',['United States','Canada','United Kingdom','Germany','Australia','France']) geoNetwork_country, pick(i,'l',['/','/tents','/blog/packing-list','/backpacks','/sale','/boots','/contact']) landingPagePath, CASE WHEN row_number() OVER (PARTITION BY num(i,'u',1,2100) ORDER BY ts)=1 THEN 'New Visitor' ELSE 'Returning Visitor' END userType, CASE WHEN b THEN 1 ELSE num(i,'pv',2,14) END totals_pageviews, totals_pageviews+CASE WHEN b THEN 0 ELSE num(i,'h',0,9) END totals_hits, CASE WHEN b THEN 0 ELSE num(i,'tm',20,780) END totals_timeOnSite, b::INT totals_bounces, x::INT totals_transactions, CASE WHEN x THEN round(25+rnd(i,'r')*310,2) END totals_transactionRevenue, num(i,'pl',600,3800)+CASE d WHEN 'mobile' THEN 900 ELSE 0 END pageLoadTimeMs FROM _s;
--? How many visits did we get last month?
SELECT count(*) FROM sessions_flat WHERE month(visitStartTime)=8
--? revenue by channel
SELECT sum(totals_transactionRevenue) FROM sessions_flat GROUP BY channelGrouping
--? page views in June
SELECT sum(totals_pageviews) FROM sessions_flat WHERE month(visitStartTime)=6
--? How many unique visitors have we had?
SELECT count(DISTINCT fullVisitorId) FROM sessions_flat
--? sessions by device
SELECT count(*) FROM sessions_flat GROUP BY device_deviceCategory
--? How many orders came from Canada?
SELECT sum(totals_transactions) FROM sessions_flat WHERE geoNetwork_country='Canada'
--? visits from Pinterest in Q2
SELECT count(*) FROM sessions_flat WHERE trafficSource_source='pinterest' AND quarter(visitStartTime)=2
--? Average pages per visit on tablets
SELECT avg(totals_pageviews) FROM sessions_flat WHERE device_deviceCategory='tablet'
--? How long do people stick around?
SELECT avg(totals_timeOnSite) FROM sessions_flat
SELECT avg(totals_timeOnSite)/60 FROM sessions_flat
--? what's our AOV
SELECT avg(totals_transactionRevenue) FROM sessions_flat
--? How slow is the site on phones?
SELECT avg(pageLoadTimeMs) FROM sessions_flat WHERE device_deviceCategory='mobile'
SELECT avg(pageLoadTimeMs)/1000 FROM sessions_flat WHERE device_deviceCategory='mobile'
--? How much have we made from SEO?
SELECT sum(totals_transactionRevenue) FROM sessions_flat WHERE channelGrouping='Organic Search'
--? bounce rate by device
SELECT avg(totals_bounces) FROM sessions_flat GROUP BY device_deviceCategory
--? What's our conversion rate?
/*among*/ SELECT avg(totals_transactions) FROM sessions_flat
--? What share of visits are from returning visitors?
/*among*/ SELECT avg((userType='Returning Visitor')::INT) FROM sessions_flat
--? monthly traffic trend
SELECT count(*) FROM sessions_flat GROUP BY month(visitStartTime)
--? How did sales change from July to August?
/*among*/ SELECT sum(totals_transactionRevenue) FROM sessions_flat WHERE month(visitStartTime)>=7 GROUP BY month(visitStartTime)
/*among*/ SELECT sum(totals_transactionRevenue) FILTER(month(visitStartTime)=8)-sum(totals_transactionRevenue) FILTER(month(visitStartTime)=7) FROM sessions_flat
/*among*/ SELECT sum(totals_transactionRevenue) FILTER(month(visitStartTime)=8)/sum(totals_transactionRevenue) FILTER(month(visitStartTime)=7)-1 FROM sessions_flat
--? Does email convert better than paid search?
/*among*/ SELECT avg(totals_transactions) FROM sessions_flat WHERE channelGrouping IN ('Email','Paid Search') GROUP BY channelGrouping
--? top 3 landing pages
SELECT landingPagePath FROM sessions_flat GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which country spends the most with us?
/*first*/ SELECT geoNetwork_country FROM sessions_flat GROUP BY 1 ORDER BY sum(totals_transactionRevenue) DESC
--? How many visits did we get last month? >> by browser
SELECT count(*) FROM sessions_flat WHERE month(visitStartTime)=8 GROUP BY device_browser
--? page views in June >> and May
SELECT sum(totals_pageviews) FROM sessions_flat WHERE month(visitStartTime)=5
--? revenue by channel >> desktop only
SELECT sum(totals_transactionRevenue) FROM sessions_flat WHERE device_deviceCategory='desktop' GROUP BY channelGrouping
--? What did we spend on paid search?
--? top search keywords
