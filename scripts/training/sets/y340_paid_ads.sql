-- today: 2025-05-05
-- weight: 3
-- offers: false
CREATE TABLE ad_performance AS SELECT DATE '2024-09-01'+n::INT AS "Day",['Brand Search','Generic Search','Cart Retargeting','Lookalike Shoppers','Creator Videos','Style Reels','Office Buyers'][c] AS "Campaign name",['Google','Google','Facebook','Facebook','TikTok','Instagram','LinkedIn'][c] AS "Platform",['Sales','Sales','Sales','Traffic','Awareness','Awareness','Traffic'][c] AS "Objective",['Mobile','Desktop'][v] AS "Device",num(i,'i',1500,9000)*(3-v)+n*8 AS "Impressions",round("Impressions"*[0.05,0.028,0.022,0.012,0.008,0.01,0.006][c]*(0.7+rnd(i,'k')*0.6))::INT AS "Clicks",round("Clicks"*[0.5,1.4,0.8,0.9,0.6,0.75,3.2][c]*(0.8+rnd(i,'s')*0.4),2) AS "Spend (USD)",round("Clicks"*[0.06,0.035,0.07,0.025,0.012,0.02,0.04][c]*(0.4+rnd(i,'v')*1.2))::INT AS "Conversions",round("Conversions"*num(i,'r',4500,9500)/100,2) AS "Conv. value (USD)",CASE WHEN c IN (5,6) THEN round("Impressions"*0.3)::INT END AS "Video views" FROM (SELECT n,c,v,n*100+c*10+v i FROM range(242) a(n),range(1,8) b(c),range(1,3) e(v) WHERE v=1 OR c IN (1,2,3,7)) ORDER BY 1,2;
--? How much did we spend last month?
SELECT sum("Spend (USD)") FROM ad_performance WHERE (year("Day")=2025 AND month("Day")=4)
--? Clicks by platform
SELECT sum("Clicks") FROM ad_performance GROUP BY "Platform"
--? total conversions this year
SELECT sum("Conversions") FROM ad_performance WHERE year("Day")=2025
--? Facebook spend in March
SELECT sum("Spend (USD)") FROM ad_performance WHERE (year("Day")=2025 AND month("Day")=3) AND "Platform"='Facebook'
--? Impressions by campaign last month
SELECT sum("Impressions") FROM ad_performance WHERE (year("Day")=2025 AND month("Day")=4) GROUP BY "Campaign name"
--? How many campaigns have we run?
SELECT count(DISTINCT "Campaign name") FROM ad_performance
--? spend by objective
SELECT sum("Spend (USD)") FROM ad_performance GROUP BY "Objective"
--? How many video views did TikTok get?
SELECT sum("Video views") FROM ad_performance WHERE "Platform"='TikTok'
--? Mobile clicks in December
SELECT sum("Clicks") FROM ad_performance WHERE (year("Day")=2024 AND month("Day")=12) AND "Device"='Mobile'
--? Conversion value from Brand Search
SELECT sum("Conv. value (USD)") FROM ad_performance WHERE "Campaign name"='Brand Search'
--? conversions by device in Q1
SELECT sum("Conversions") FROM ad_performance WHERE (year("Day")=2025 AND quarter("Day")=1) GROUP BY "Device"
--? What's our ROAS?
SELECT sum("Conv. value (USD)")/sum("Spend (USD)") FROM ad_performance
--? How much revenue did the ads bring in last month?
SELECT sum("Conv. value (USD)") FROM ad_performance WHERE (year("Day")=2025 AND month("Day")=4)
--? Click-through rate by platform
SELECT sum("Clicks")/sum("Impressions") FROM ad_performance GROUP BY "Platform"
--? What's our cost per click on Google?
SELECT sum("Spend (USD)")/sum("Clicks") FROM ad_performance WHERE "Platform"='Google'
--? What share of spend goes to LinkedIn?
/*among*/ SELECT sum("Spend (USD)") FILTER (WHERE "Platform"='LinkedIn')/sum("Spend (USD)") FROM ad_performance
--? cost per conversion by campaign
SELECT sum("Spend (USD)")/sum("Conversions") FROM ad_performance GROUP BY "Campaign name"
--? Spend by month
SELECT sum("Spend (USD)") FROM ad_performance GROUP BY date_trunc('month',"Day")
--? Google vs Facebook conversions
/*among*/ SELECT (SELECT sum("Conversions") FROM ad_performance WHERE "Platform"='Google'), (SELECT sum("Conversions") FROM ad_performance WHERE "Platform"='Facebook')
--? Did clicks go up from March to April?
/*among*/ SELECT (SELECT sum("Clicks") FROM ad_performance WHERE (year("Day")=2025 AND month("Day")=4)), (SELECT sum("Clicks") FROM ad_performance WHERE (year("Day")=2025 AND month("Day")=3))
/*among*/ SELECT (SELECT sum("Clicks") FROM ad_performance WHERE (year("Day")=2025 AND month("Day")=4))-(SELECT sum("Clicks") FROM ad_performance WHERE (year("Day")=2025 AND month("Day")=3))
/*among*/ SELECT (SELECT sum("Clicks") FROM ad_performance WHERE (year("Day")=2025 AND month("Day")=4))/(SELECT sum("Clicks") FROM ad_performance WHERE (year("Day")=2025 AND month("Day")=3))-1
--? How did spend in Q1 compare with Q4?
/*among*/ SELECT (SELECT sum("Spend (USD)") FROM ad_performance WHERE (year("Day")=2025 AND quarter("Day")=1)), (SELECT sum("Spend (USD)") FROM ad_performance WHERE (year("Day")=2024 AND quarter("Day")=4))
/*among*/ SELECT (SELECT sum("Spend (USD)") FROM ad_performance WHERE (year("Day")=2025 AND quarter("Day")=1))-(SELECT sum("Spend (USD)") FROM ad_performance WHERE (year("Day")=2024 AND quarter("Day")=4))
/*among*/ SELECT (SELECT sum("Spend (USD)") FROM ad_performance WHERE (year("Day")=2025 AND quarter("Day")=1))/(SELECT sum("Spend (USD)") FROM ad_performance WHERE (year("Day")=2024 AND quarter("Day")=4))-1
--? Which campaign got the most conversions?
/*first*/ SELECT "Campaign name" FROM ad_performance GROUP BY "Campaign name" ORDER BY sum("Conversions") DESC NULLS LAST
--? Top 3 campaigns by spend
SELECT "Campaign name" FROM ad_performance GROUP BY "Campaign name" ORDER BY sum("Spend (USD)") DESC NULLS LAST LIMIT 3
--? Which platform has the lowest cost per click?
/*first*/ SELECT "Platform" FROM ad_performance GROUP BY "Platform" ORDER BY sum("Spend (USD)")/sum("Clicks") ASC NULLS LAST
--? Which campaign has the best conversion rate?
/*first*/ SELECT "Campaign name" FROM ad_performance GROUP BY "Campaign name" ORDER BY sum("Conversions")/sum("Clicks") DESC NULLS LAST
--? How much did we spend last month? >> by platform
SELECT sum("Spend (USD)") FROM ad_performance WHERE (year("Day")=2025 AND month("Day")=4) GROUP BY "Platform"
--? Facebook spend in March >> and Instagram?
SELECT sum("Spend (USD)") FROM ad_performance WHERE (year("Day")=2025 AND month("Day")=3) AND "Platform"='Instagram'
--? Clicks by platform >> same for impressions
SELECT sum("Impressions") FROM ad_performance GROUP BY "Platform"
--? Conversions by country
--? How many new followers did we gain?
