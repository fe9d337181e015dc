-- today: 2024-12-03
-- weight: 3
CREATE TABLE ads AS SELECT DATE '2024-01-01'+(i//12*7)::INT AS week_start, ['Brand Video','Cart Retargeting','Lookalike Buyers','Student Offer'][1+i%4] AS campaign_name, ['Facebook','Instagram','TikTok'][1+i%12//4] AS platform, if(i%4=0,'AWARENESS','SALES') AS objective, num(i,'i',8000,90000) AS impressions, (impressions*(.005+rnd(i,'c')*.02))::INT AS link_clicks, round(impressions*(.005+rnd(i,'s')*.008),2) AS spend_usd, (link_clicks*(.04+rnd(i,'a')*.08))::INT AS adds_to_cart, (adds_to_cart*(.2+rnd(i,'p')*.3))::INT AS purchases, round(purchases*(45+rnd(i,'v')*40),2) AS purchase_value, round(spend_usd/link_clicks,2) AS cpc FROM range(576) t(i);
--? How much did we spend last month?
SELECT sum(spend_usd) FROM ads WHERE month(week_start)=11
--? purchases by campaign
SELECT sum(purchases) FROM ads GROUP BY campaign_name
--? TikTok clicks in March
SELECT sum(link_clicks) FROM ads WHERE platform='TikTok' AND month(week_start)=3
--? Total impressions this year
SELECT sum(impressions) FROM ads
--? spend by platform
SELECT sum(spend_usd) FROM ads GROUP BY platform
--? Revenue from the student offer
SELECT sum(purchase_value) FROM ads WHERE campaign_name='Student Offer'
--? How many campaigns are we running?
SELECT count(DISTINCT campaign_name) FROM ads
--? adds to cart on Instagram in Q3
SELECT sum(adds_to_cart) FROM ads WHERE platform='Instagram' AND quarter(week_start)=3
--? What did awareness ads cost us?
SELECT sum(spend_usd) FROM ads WHERE objective='AWARENESS'
--? average weekly spend
SELECT sum(spend_usd)/48 FROM ads
--? purchases since September
SELECT sum(purchases) FROM ads WHERE month(week_start)>=9
--? What's our ROAS?
SELECT sum(purchase_value)/sum(spend_usd) FROM ads
--? How many times were our ads seen in June?
SELECT sum(impressions) FROM ads WHERE month(week_start)=6
--? CTR by platform
SELECT sum(link_clicks)/sum(impressions) FROM ads GROUP BY platform
--? cost per purchase on Facebook
SELECT sum(spend_usd)/sum(purchases) FROM ads WHERE platform='Facebook'
--? What share of spend goes to TikTok?
/*among*/ SELECT sum(spend_usd*(platform='TikTok')::INT)/sum(spend_usd) FROM ads
--? What percent of clicks turn into purchases?
/*among*/ SELECT sum(purchases)/sum(link_clicks) FROM ads
--? monthly spend trend
SELECT sum(spend_usd) FROM ads GROUP BY month(week_start)
--? Facebook vs Instagram revenue
/*among*/ SELECT sum(purchase_value) FROM ads WHERE platform<>'TikTok' GROUP BY platform
--? Did we get more clicks in November than October?
/*among*/ SELECT sum(link_clicks) FROM ads WHERE month(week_start)>9 GROUP BY month(week_start)
--? purchases by quarter
SELECT sum(purchases) FROM ads GROUP BY quarter(week_start)
--? Which campaign brought in the most revenue?
/*first*/ SELECT campaign_name FROM ads GROUP BY 1 ORDER BY sum(purchase_value) DESC
--? platform with the cheapest clicks
/*first*/ SELECT platform FROM ads GROUP BY 1 ORDER BY sum(spend_usd)/sum(link_clicks)
/*first*/ SELECT platform FROM ads GROUP BY 1 ORDER BY avg(cpc)
--? top 3 weeks by spend
SELECT week_start FROM ads GROUP BY 1 ORDER BY sum(spend_usd) DESC LIMIT 3
--? Which campaign had the fewest clicks last month?
/*first*/ SELECT campaign_name FROM ads WHERE month(week_start)=11 GROUP BY 1 ORDER BY sum(link_clicks)
--? TikTok clicks in March >> and impressions?
SELECT sum(impressions) FROM ads WHERE platform='TikTok' AND month(week_start)=3
--? spend by platform >> just for Brand Video
SELECT sum(spend_usd) FROM ads WHERE campaign_name='Brand Video' GROUP BY platform
--? How much did we spend last month? >> what about August
SELECT sum(spend_usd) FROM ads WHERE month(week_start)=8
--? How much did we spend on LinkedIn?
--? clicks by age group
