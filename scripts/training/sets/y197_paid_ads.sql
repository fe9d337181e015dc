-- today: 2024-10-02
-- weight: 3
CREATE TABLE _a AS SELECT d*10+c i, DATE '2024-01-01'+d::INT dt, c, round([9000,2500,22000,5000,30000,1800,14000][c]*(0.2+rnd(d*10+c,'i')*1.6))::INT im FROM range(0,274) a(d), range(1,8) b(c);
CREATE TABLE ad_performance AS SELECT dt "Day", ['Generic Search','Brand Search','Prospecting','Retargeting','Creator Videos','B2B Leads','Shopping Feed'][c] "Campaign name", ['Google','Google','Facebook','Facebook','TikTok','LinkedIn','Google'][c] "Platform", ['Sales','Sales','Awareness','Sales','Awareness','Leads','Sales'][c] "Objective", [400,150,350,150,250,120,300][c] "Daily budget", im "Impr.", round(im*[0.03,0.09,0.009,0.02,0.006,0.008,0.018][c]*(0.6+rnd(i,'c')*0.8))::INT "Clicks", round("Daily budget"*(0.45+rnd(i,'s')*0.65),2) "Cost (USD)", floor("Clicks"*[0.035,0.08,0.02,0.07,0.012,0.1,0.04][c]*(0.4+rnd(i,'v')*1.3))::INT "Conv.", round("Conv."*(55+rnd(i,'r')*60),2) "Conv. value", round(100*"Clicks"/im,2) "CTR (%)", round("Cost (USD)"/nullif("Clicks",0),2) "Avg. CPC", round("Conv. value"/"Cost (USD)",2) "ROAS" FROM _a ORDER BY i;
--? How much did we spend last month?
SELECT sum("Cost (USD)") FROM ad_performance WHERE month("Day")=9
--? clicks by platform
SELECT sum(Clicks) FROM ad_performance GROUP BY Platform
--? Conversions from retargeting in August
SELECT sum("Conv.") FROM ad_performance WHERE "Campaign name"='Retargeting' AND month("Day")=8
--? How many campaigns are we running?
SELECT count(DISTINCT "Campaign name") FROM ad_performance
--? total impressions on TikTok
SELECT sum("Impr.") FROM ad_performance WHERE Platform='TikTok'
--? Revenue by campaign
SELECT sum("Conv. value") FROM ad_performance GROUP BY "Campaign name"
--? What's our average daily spend?
SELECT sum("Cost (USD)")/count(DISTINCT "Day") FROM ad_performance
--? Which channel gives the best bang for the buck?
/*first*/ SELECT Platform FROM ad_performance GROUP BY 1 ORDER BY sum("Conv. value")/sum("Cost (USD)") DESC
--? What's our CPA?
SELECT sum("Cost (USD)")/sum("Conv.") FROM ad_performance
--? How many times were our ads seen in July?
SELECT sum("Impr.") FROM ad_performance WHERE month("Day")=7
--? Which campaigns lose money?
SELECT "Campaign name" FROM ad_performance GROUP BY 1 HAVING sum("Conv. value")<sum("Cost (USD)")
--? What do we pay for a click on LinkedIn?
SELECT sum("Cost (USD)")/sum(Clicks) FROM ad_performance WHERE Platform='LinkedIn'
--? What's our overall click-through rate?
/*among*/ SELECT sum(Clicks)/sum("Impr.") FROM ad_performance
/*among*/ SELECT 100*sum(Clicks)/sum("Impr.") FROM ad_performance
--? ROAS by platform
SELECT sum("Conv. value")/sum("Cost (USD)") FROM ad_performance GROUP BY Platform
--? What share of spend goes to Google?
/*among*/ SELECT sum("Cost (USD)") FILTER(Platform='Google')/sum("Cost (USD)") FROM ad_performance
--? monthly conversions trend
SELECT sum("Conv.") FROM ad_performance GROUP BY month("Day")
--? Facebook vs Google conversion rate
/*among*/ SELECT sum("Conv.")/sum(Clicks) FROM ad_performance WHERE Platform IN ('Facebook','Google') GROUP BY Platform
--? Did we spend more in Q3 than Q2?
/*among*/ SELECT a,b FROM (SELECT sum("Cost (USD)") FILTER(quarter("Day")=3) a,sum("Cost (USD)") FILTER(quarter("Day")=2) b FROM ad_performance)
/*among*/ SELECT a-b FROM (SELECT sum("Cost (USD)") FILTER(quarter("Day")=3) a,sum("Cost (USD)") FILTER(quarter("Day")=2) b FROM ad_performance)
/*among*/ SELECT a/b-1 FROM (SELECT sum("Cost (USD)") FILTER(quarter("Day")=3) a,sum("Cost (USD)") FILTER(quarter("Day")=2) b FROM ad_performance)
--? Top 3 campaigns by conversions
SELECT "Campaign name" FROM ad_performance GROUP BY 1 ORDER BY sum("Conv.") DESC LIMIT 3
--? Which day had the most clicks?
/*first*/ SELECT "Day" FROM ad_performance GROUP BY 1 ORDER BY sum(Clicks) DESC
--? How much did we spend last month? >> per platform
SELECT sum("Cost (USD)") FROM ad_performance WHERE month("Day")=9 GROUP BY Platform
--? Conversions from retargeting in August >> and September?
SELECT sum("Conv.") FROM ad_performance WHERE "Campaign name"='Retargeting' AND month("Day")=9
--? clicks by platform >> same for impressions
SELECT sum("Impr.") FROM ad_performance GROUP BY Platform
--? clicks on mobile vs desktop
--? What did we spend on ads in 2023?
