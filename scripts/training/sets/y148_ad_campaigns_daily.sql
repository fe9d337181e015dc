-- today: 2024-10-03
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE ad_performance AS WITH a AS (SELECT c, DATE '2024-01-01'+i::INT d, num(i*10+c,'i',600,5000)*[1,3,2,4,1,2,3][c] imp, round(imp*(0.004+rnd(i*10+c,'c')*0.02)*[3,1,1.5,0.6,0.8,2,0.7][c])::INT cl, round(cl*(0.6+rnd(i*10+c,'s')*0.8)*[0.7,1,1.1,0.8,3.2,1.3,0.6][c],2) sp, floor(cl*rnd(i*10+c,'v')*[0.12,0.04,0.09,0.02,0.07,0.06,0.03][c]+0.4)::INT cv FROM range(274) t(i), range(1,8) u(c) WHERE i>=[0,60,0,121,0,30,205][c] AND i<=[273,151,273,243,273,273,273][c])
SELECT d "date", ['Brand Search','Spring Sale','Retargeting','Summer Video','B2B Leads','Shopping Feed','Back to School'][c] campaign_name, ['Google','Facebook','Facebook','TikTok','LinkedIn','Google','TikTok'][c] platform, [40000,15000,45000,16000,35000,70000,9000][c] campaign_budget, imp impressions, cl clicks, round(100*cl/imp,2) ctr_pct, sp spend, round(sp/cl,2) cpc, round(sum(sp) OVER (PARTITION BY c ORDER BY d),2) cumulative_spend, cv conversions, round(cv*(45+rnd(d::VARCHAR||c,'r')*60),2) conversion_value FROM a ORDER BY d,c;
--? How much did we spend last month?
SELECT sum(spend) FROM ad_performance WHERE month(date)=9
--? clicks by platform
SELECT sum(clicks) FROM ad_performance GROUP BY platform
--? How many campaigns have we run?
SELECT count(DISTINCT campaign_name) FROM ad_performance
--? What's the total budget across all campaigns?
SELECT sum(b) FROM (SELECT max(campaign_budget) b FROM ad_performance GROUP BY campaign_name)
--? Facebook conversions in April
SELECT sum(conversions) FROM ad_performance WHERE platform='Facebook' AND month(date)=4
--? How much has Retargeting spent so far?
SELECT sum(spend) FROM ad_performance WHERE campaign_name='Retargeting'
--? Average daily spend in August
SELECT sum(spend)/count(DISTINCT date) FROM ad_performance WHERE month(date)=8
--? What's our ROAS?
SELECT sum(conversion_value)/sum(spend) FROM ad_performance
--? How many times were our ads seen on TikTok?
SELECT sum(impressions) FROM ad_performance WHERE platform='TikTok'
--? what does it cost us to get a sale
SELECT sum(spend)/sum(conversions) FROM ad_performance
--? Where do we get the best bang for our buck?
/*first*/ SELECT platform FROM ad_performance GROUP BY 1 ORDER BY sum(conversion_value)/sum(spend) DESC
/*first*/ SELECT campaign_name FROM ad_performance GROUP BY 1 ORDER BY sum(conversion_value)/sum(spend) DESC
--? How much money did the ads bring in during July?
SELECT sum(conversion_value) FROM ad_performance WHERE month(date)=7
--? Click-through rate by platform
SELECT sum(clicks)/sum(impressions) FROM ad_performance GROUP BY platform
SELECT 100*sum(clicks)/sum(impressions) FROM ad_performance GROUP BY platform
--? cost per click on Google
SELECT sum(spend)/sum(clicks) FROM ad_performance WHERE platform='Google'
--? What share of our spend goes to LinkedIn?
/*among*/ SELECT sum(spend) FILTER(platform='LinkedIn')/sum(spend) FROM ad_performance
--? Monthly spend trend
SELECT sum(spend) FROM ad_performance GROUP BY month(date)
--? Does Google convert better than Facebook?
/*among*/ SELECT sum(conversions)/sum(clicks) FROM ad_performance WHERE platform IN ('Google','Facebook') GROUP BY platform
--? How did conversions change from Q2 to Q3?
/*among*/ SELECT sum(conversions) FROM ad_performance WHERE quarter(date)>1 GROUP BY quarter(date)
/*among*/ SELECT b-a FROM (SELECT sum(conversions) FILTER(quarter(date)=2) a,sum(conversions) FILTER(quarter(date)=3) b FROM ad_performance)
/*among*/ SELECT b/a-1 FROM (SELECT sum(conversions) FILTER(quarter(date)=2) a,sum(conversions) FILTER(quarter(date)=3) b FROM ad_performance)
--? Top 3 campaigns by conversions
SELECT campaign_name FROM ad_performance GROUP BY 1 ORDER BY sum(conversions) DESC LIMIT 3
SELECT campaign_name,sum(conversions) FROM ad_performance GROUP BY 1 ORDER BY sum(conversions) DESC LIMIT 3
--? Which day did we spend the most?
/*first*/ SELECT date FROM ad_performance GROUP BY 1 ORDER BY sum(spend) DESC
--? How much did we spend last month? >> per campaign
SELECT sum(spend) FROM ad_performance WHERE month(date)=9 GROUP BY campaign_name
--? clicks by platform >> what about impressions
SELECT sum(impressions) FROM ad_performance GROUP BY platform
--? Facebook conversions in April >> and Google?
SELECT sum(conversions) FROM ad_performance WHERE platform='Google' AND month(date)=4
--? Which age group clicks the most?
--? What did we spend in 2023?
