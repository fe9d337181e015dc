-- today: 2025-07-02
CREATE TABLE _c AS FROM (VALUES (1,'Brand Search','Google','Conversion',0.06,0.9),(2,'Generic Search','Google','Conversion',0.035,1.6),(3,'Cart Retargeting','Facebook','Conversion',0.02,0.8),(4,'Lookalike Prospects','Facebook','Traffic',0.012,0.7),(5,'Creator Reels','Instagram','Awareness',0.009,0.6),(6,'Decision Makers','LinkedIn','Traffic',0.007,3.5),(7,'Unboxing Clips','TikTok','Awareness',0.011,0.4)) t(k,n,p,o,r,c);
CREATE TABLE ad_performance AS SELECT DATE '2025-01-01'+d::INT AS date, 'CMP'||(100+k) AS campaign_id, n AS campaign_name, p AS platform, o AS objective, v AS device, num(d||v||k,'i',3000,16000)+d*12 AS impressions, round(impressions*r*(0.7+0.6*rnd(d||v||k,'c')))::INT AS clicks, round(clicks*c*(0.8+0.4*rnd(d||v||k,'s')),2) AS spend_usd, round(clicks*0.15*rnd(d||v||k,'l'))::INT AS leads, round(leads*(0.2+0.4*rnd(d||v||k,'v')))::INT AS conversions, round(conversions*(70+90*rnd(d||v||k,'r')),2) AS revenue_usd FROM range(181) t(d), _c, (VALUES ('Mobile'),('Desktop')) u(v) ORDER BY 1,2;
--? How much did we spend last month?
SELECT sum(spend_usd) FROM ad_performance WHERE month(date)=6
--? clicks by platform
SELECT sum(clicks) FROM ad_performance GROUP BY platform
--? Facebook leads in March
SELECT sum(leads) FROM ad_performance WHERE platform='Facebook' AND month(date)=3
--? How many campaigns are we running?
SELECT count(DISTINCT campaign_id) FROM ad_performance
--? total revenue from Brand Search
SELECT sum(revenue_usd) FROM ad_performance WHERE campaign_name='Brand Search'
--? Mobile conversions in Q2
SELECT sum(conversions) FROM ad_performance WHERE device='Mobile' AND quarter(date)=2
--? spend by objective this year
SELECT sum(spend_usd) FROM ad_performance GROUP BY objective
--? How many times were our ads seen in May?
SELECT sum(impressions) FROM ad_performance WHERE month(date)=5
--? what's our ROAS?
/*among*/ SELECT sum(revenue_usd)/sum(spend_usd) FROM ad_performance
--? Which campaign burns the most cash?
/*first*/ SELECT campaign_name FROM ad_performance GROUP BY 1 ORDER BY sum(spend_usd) DESC
/*first*/ SELECT campaign_id FROM ad_performance GROUP BY 1 ORDER BY sum(spend_usd) DESC
--? what did TikTok bring in?
SELECT sum(revenue_usd) FROM ad_performance WHERE platform='TikTok'
--? CPC on LinkedIn
/*among*/ SELECT sum(spend_usd)/sum(clicks) FROM ad_performance WHERE platform='LinkedIn'
/*among*/ SELECT avg(spend_usd/clicks) FROM ad_performance WHERE platform='LinkedIn'
--? click-through rate by platform
SELECT sum(clicks)/sum(impressions) FROM ad_performance GROUP BY platform
--? What share of our spend goes to Google?
/*among*/ SELECT sum(spend_usd) FILTER (platform='Google')/sum(spend_usd) FROM ad_performance
--? Cost per lead last month
/*among*/ SELECT sum(spend_usd)/sum(leads) FROM ad_performance WHERE month(date)=6
--? Show conversions month by month
SELECT sum(conversions) FROM ad_performance GROUP BY month(date)
--? How much did revenue grow from Q1 to Q2?
/*among*/ SELECT a,b FROM (SELECT sum(revenue_usd) FILTER (quarter(date)=1) a, sum(revenue_usd) FILTER (quarter(date)=2) b FROM ad_performance)
/*among*/ SELECT b-a FROM (SELECT sum(revenue_usd) FILTER (quarter(date)=1) a, sum(revenue_usd) FILTER (quarter(date)=2) b FROM ad_performance)
/*among*/ SELECT b/a-1 FROM (SELECT sum(revenue_usd) FILTER (quarter(date)=1) a, sum(revenue_usd) FILTER (quarter(date)=2) b FROM ad_performance)
--? Do we get more leads on mobile or desktop?
/*among*/ SELECT sum(leads) FROM ad_performance GROUP BY device
/*first*/ SELECT device, sum(leads) FROM ad_performance GROUP BY 1 ORDER BY 2 DESC
--? top 3 campaigns by conversions
SELECT campaign_name, sum(conversions) FROM ad_performance GROUP BY 1 ORDER BY 2 DESC LIMIT 3
SELECT campaign_id, sum(conversions) FROM ad_performance GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which day had the highest revenue?
/*first*/ SELECT date FROM ad_performance GROUP BY 1 ORDER BY sum(revenue_usd) DESC
--? How much did we spend last month? >> just Instagram
SELECT sum(spend_usd) FROM ad_performance WHERE month(date)=6 AND platform='Instagram'
--? Facebook leads in March >> what about April?
SELECT sum(leads) FROM ad_performance WHERE platform='Facebook' AND month(date)=4
--? clicks by platform >> and impressions?
SELECT sum(impressions) FROM ad_performance GROUP BY platform
SELECT sum(clicks), sum(impressions) FROM ad_performance GROUP BY platform
--? What's our email open rate?
--? clicks by country
