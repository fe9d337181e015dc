-- today: 2025-08-02
-- weight: 3
CREATE TABLE campaign_report AS SELECT DATE '2025-01-01'+d::INT AS "Day", ['Brand Search','Generic Search','Shopping Feed','Cart Retargeting','Lookalike Prospecting','Video Awareness'][c] AS "Campaign", ['Google','Bing','Google','Facebook','Facebook','YouTube'][c] AS "Network", ['Mobile','Desktop'][v] AS "Device", [150,300,400,120,260,200][c] AS "Daily budget", num(k,'i',800,9000)*[1,2,3,1,4,5][c] AS "Impressions", greatest(1,round("Impressions"*[0.05,0.02,0.012,0.018,0.006,0.002][c]*(0.5+rnd(k,'c'))))::INT AS "Clicks", round("Clicks"/"Impressions"*100,2) AS "CTR (%)", round("Clicks"*[0.25,0.7,0.9,0.55,0.95,1.6][c]*(0.7+0.6*rnd(k,'p')),2) AS "Cost", round("Cost"/"Clicks",2) AS "Avg. CPC", floor("Clicks"*[0.05,0.025,0.035,0.08,0.02,0.015][c]*(0.3+rnd(k,'v')+0.2*v))::INT AS "Conversions", round("Conversions"*(45+50*rnd(k,'r')),2) AS "Conv. value" FROM (SELECT *, d*100+c*10+v AS k FROM range(212) a(d), range(1,7) b(c), range(1,3) e(v)) ORDER BY 1,2,4;
--? How much did we spend last month?
SELECT sum(Cost) FROM campaign_report WHERE month(Day)=7
--? clicks by campaign
SELECT sum(Clicks) FROM campaign_report GROUP BY Campaign
--? Facebook conversions in June
SELECT sum(Conversions) FROM campaign_report WHERE Network='Facebook' AND month(Day)=6
--? How many campaigns are we running?
SELECT count(DISTINCT Campaign) FROM campaign_report
--? Mobile impressions in Q2
SELECT sum(Impressions) FROM campaign_report WHERE Device='Mobile' AND quarter(Day)=2
--? Average daily spend
SELECT sum(Cost)/count(DISTINCT Day) FROM campaign_report
--? What's the daily budget for Shopping Feed?
SELECT DISTINCT "Daily budget" FROM campaign_report WHERE Campaign='Shopping Feed'
--? What's our ROAS?
/*among*/ SELECT sum("Conv. value")/sum(Cost) FROM campaign_report
--? How many times were our ads seen in March?
SELECT sum(Impressions) FROM campaign_report WHERE month(Day)=3
--? Which campaign gives the best bang for the buck?
/*first*/ SELECT Campaign FROM campaign_report GROUP BY 1 ORDER BY sum("Conv. value")/sum(Cost) DESC
--? how much money did the ads bring in?
SELECT sum("Conv. value") FROM campaign_report
--? What do we pay to get a sale?
/*among*/ SELECT sum(Cost)/sum(Conversions) FROM campaign_report
--? Click-through rate by network
SELECT sum(Clicks)/sum(Impressions) FROM campaign_report GROUP BY Network
SELECT 100*sum(Clicks)/sum(Impressions) FROM campaign_report GROUP BY Network
--? cost per click on Google
/*among*/ SELECT sum(Cost)/sum(Clicks) FROM campaign_report WHERE Network='Google'
--? What share of spend goes to YouTube?
/*among*/ SELECT sum(Cost) FILTER(Network='YouTube')/sum(Cost) FROM campaign_report
--? monthly spend trend
SELECT sum(Cost) FROM campaign_report GROUP BY month(Day)
--? Does desktop convert better than mobile?
/*among*/ SELECT sum(Conversions)/sum(Clicks) FROM campaign_report GROUP BY Device
--? How did clicks change from June to July?
/*among*/ SELECT sum(Clicks) FROM campaign_report WHERE month(Day) IN (6,7) GROUP BY month(Day)
/*among*/ SELECT sum(Clicks) FILTER(month(Day)=7)-sum(Clicks) FILTER(month(Day)=6) FROM campaign_report
/*among*/ SELECT sum(Clicks) FILTER(month(Day)=7)/sum(Clicks) FILTER(month(Day)=6)-1 FROM campaign_report
--? Top 3 campaigns by conversions
SELECT Campaign FROM campaign_report GROUP BY 1 ORDER BY sum(Conversions) DESC LIMIT 3
--? What was our most expensive day?
/*first*/ SELECT Day FROM campaign_report GROUP BY 1 ORDER BY sum(Cost) DESC
--? How much did we spend last month? >> by network
SELECT sum(Cost) FROM campaign_report WHERE month(Day)=7 GROUP BY Network
--? Facebook conversions in June >> and Bing?
SELECT sum(Conversions) FROM campaign_report WHERE Network='Bing' AND month(Day)=6
--? clicks by campaign >> impressions instead
SELECT sum(Impressions) FROM campaign_report GROUP BY Campaign
--? Which keywords get the most clicks?
--? How much did we spend on TikTok?
