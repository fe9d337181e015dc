-- today: 2024-07-01
CREATE TABLE meta_ads AS SELECT DATE '2024-01-01'+d::INT AS "Day",c AS "Campaign name",s AS "Ad set name",o AS Objective,p AS Platform,CASE WHEN k%2=0 THEN 'Video' WHEN k=3 THEN 'Carousel' ELSE 'Image' END AS "Ad format",num(d||p||k,'r',900,7000)+d*9 AS Reach,round(Reach*(1.05+rnd(d||p||k,'f')*0.7))::INT AS Impressions,round(Impressions/Reach,2) AS Frequency,round(Impressions*(0.005+k*0.0008+rnd(d||p||k,'s')*0.006),2) AS "Amount spent (USD)",ceil(Impressions*(0.004+rnd(d||p||k,'c')*(0.012+k*0.002)))::INT AS "Link clicks",round("Amount spent (USD)"/"Link clicks",2) AS "CPC (cost per link click)",round("Link clicks"*(0.6+rnd(d||p||k,'l')*0.3))::INT AS "Landing page views",floor("Landing page views"*rnd(d||p||k,'a')*0.25)::INT AS "Adds to cart",floor("Adds to cart"*rnd(d||p||k,'p')*0.7)::INT AS Purchases,round(Purchases*(38+rnd(d||p||k,'v')*45),2) AS "Purchases conversion value" FROM range(182) t(d),(VALUES (1,'Always On Prospecting','Lookalike 1%','Sales'),(2,'Always On Prospecting','Broad 25-54','Sales'),(3,'Retargeting','Cart Abandoners','Sales'),(4,'Brand Story','Outdoor Interests','Awareness'),(5,'Spring Sale','Past Buyers','Sales'),(6,'Blog Boost','Hikers','Traffic')) u(k,c,s,o),(VALUES ('facebook'),('instagram')) v(p) WHERE k<>5 OR d BETWEEN 60 AND 115 ORDER BY d,k,p;
--? how much did we spend last month
SELECT sum("Amount spent (USD)") FROM meta_ads WHERE month(Day)=6
--? spend by campaign
SELECT sum("Amount spent (USD)") FROM meta_ads GROUP BY "Campaign name"
--? instagram impressions in March
SELECT sum(Impressions) FROM meta_ads WHERE Platform='instagram' AND month(Day)=3
--? which ad set got the most purchases
/*first*/ SELECT "Ad set name" FROM meta_ads GROUP BY 1 ORDER BY sum(Purchases) DESC
--? revenue from the spring sale
SELECT sum("Purchases conversion value") FROM meta_ads WHERE "Campaign name"='Spring Sale'
--? clicks by format
SELECT sum("Link clicks") FROM meta_ads GROUP BY "Ad format"
--? what day did we spend the most
/*first*/ SELECT Day FROM meta_ads GROUP BY 1 ORDER BY sum("Amount spent (USD)") DESC
--? how many campaigns ran in May
SELECT count(DISTINCT "Campaign name") FROM meta_ads WHERE month(Day)=5
--? add to carts last 7 days
SELECT sum("Adds to cart") FROM meta_ads WHERE Day>='2024-06-24'
SELECT sum("Adds to cart") FROM meta_ads WHERE Day>='2024-06-25'
--? average frequency for retargeting
SELECT avg(Frequency) FROM meta_ads WHERE "Campaign name"='Retargeting'
SELECT sum(Impressions)/sum(Reach) FROM meta_ads WHERE "Campaign name"='Retargeting'
--? When did Spring Sale start?
SELECT min(Day) FROM meta_ads WHERE "Campaign name"='Spring Sale'
--? landing page views from video ads on facebook
SELECT sum("Landing page views") FROM meta_ads WHERE "Ad format"='Video' AND Platform='facebook'
--? top 3 ad sets by conversion value in Q2
SELECT "Ad set name",sum("Purchases conversion value") FROM meta_ads WHERE quarter(Day)=2 GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? purchases on 14 Feb
SELECT sum(Purchases) FROM meta_ads WHERE Day='2024-02-14'
--? ROAS by campaign
SELECT sum("Purchases conversion value")/sum("Amount spent (USD)") FROM meta_ads GROUP BY "Campaign name"
--? CTR facebook vs instagram
/*among*/ SELECT sum("Link clicks")/sum(Impressions) FROM meta_ads GROUP BY Platform
--? cost per purchase in June
SELECT sum("Amount spent (USD)")/sum(Purchases) FROM meta_ads WHERE month(Day)=6
--? what share of spend went on awareness
/*among*/ SELECT sum("Amount spent (USD)") FILTER(Objective='Awareness')/sum("Amount spent (USD)") FROM meta_ads
--? how did clicks change from May to June
/*among*/ SELECT sum("Link clicks") FROM meta_ads WHERE month(Day)>=5 GROUP BY month(Day)
/*among*/ SELECT sum("Link clicks") FILTER(month(Day)=6)-sum("Link clicks") FILTER(month(Day)=5) FROM meta_ads
/*among*/ SELECT sum("Link clicks") FILTER(month(Day)=6)/sum("Link clicks") FILTER(month(Day)=5)-1 FROM meta_ads
--? CPM by month
SELECT 1000*sum("Amount spent (USD)")/sum(Impressions) FROM meta_ads GROUP BY month(Day)
--? purchases by day of week
SELECT sum(Purchases) FROM meta_ads GROUP BY dayname(Day)
--? on how many days did total spend go over $900
SELECT count(*) FROM (SELECT 1 FROM meta_ads GROUP BY Day HAVING sum("Amount spent (USD)")>900)
--? does spend correlate with purchases
/*among*/ SELECT corr("Amount spent (USD)",Purchases) FROM meta_ads
--? how much spend was on rows with no purchases
SELECT sum("Amount spent (USD)") FROM meta_ads WHERE Purchases=0
--? how much did we spend last month >> by platform
SELECT sum("Amount spent (USD)") FROM meta_ads WHERE month(Day)=6 GROUP BY Platform
--? instagram impressions in March >> same for facebook
SELECT sum(Impressions) FROM meta_ads WHERE Platform='facebook' AND month(Day)=3
--? clicks by format >> in April only
SELECT sum("Link clicks") FROM meta_ads WHERE month(Day)=4 GROUP BY "Ad format"
--? tiktok spend
--? clicks on mobile vs desktop
--? how much budget is left for Retargeting
