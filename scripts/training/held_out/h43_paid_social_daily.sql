-- today: 2025-04-02
CREATE TABLE _a AS SELECT d*100+c*10+p i, DATE '2024-11-01'+d::INT dt,c,p, round((20+rnd(i,'s')*90)*(.6+c*.2),2) s, round(s/(6+c+rnd(i,'m')*6)*1000)::INT im, round(im*(.006+rnd(i,'c')*.014))::INT cl, round(cl*rnd(i,'p')*if(c=3,.12,.05))::INT pu FROM range(0,151) x(d), range(1,6) y(c), range(1,4) z(p);
CREATE TABLE ads_report AS SELECT dt "Reporting starts", dt "Reporting ends", ['Brand Awareness','Prospecting - Lookalike','Retargeting - Cart','Catalog Sales','Gift Guide'][c] "Campaign name", ['Broad 18-65','LAL 1% Buyers','ATC 14d','All Visitors 30d','Interests Gifting'][c] "Ad set name", ['facebook','instagram','audience_network'][p] "Platform", if(c=1,'Awareness','Sales') "Objective", '7-day click or 1-day view' "Attribution setting", round(im/(1.1+rnd(i,'f')*.6))::INT "Reach", im "Impressions", round(im/"Reach",2) "Frequency", s "Amount spent (USD)", cl "Link clicks", round(s/cl,2) "CPC (cost per link click) (USD)", round(s/im*1000,2) "CPM (cost per 1,000 impressions) (USD)", round(cl*.8)::INT "Landing page views", pu*2+num(i,'at',0,4) "Adds to cart", nullif(pu,0) "Purchases", nullif(round(pu*(45+rnd(i,'v')*50),2),0) "Purchases conversion value", round(im*rnd(i,'vv')*.2)::INT "3-second video plays" FROM _a ORDER BY dt,c,p;
--? How much did we spend last month?
SELECT sum("Amount spent (USD)") FROM ads_report WHERE month("Reporting starts")=3
--? clicks by campaign
SELECT sum("Link clicks") FROM ads_report GROUP BY "Campaign name"
--? Purchases from Instagram in February
SELECT sum(Purchases) FROM ads_report WHERE Platform='instagram' AND month("Reporting starts")=2
--? total impressions this year
SELECT sum(Impressions) FROM ads_report WHERE year("Reporting starts")=2025
--? What did the gift guide cost us?
SELECT sum("Amount spent (USD)") FROM ads_report WHERE "Campaign name"='Gift Guide'
--? revenue by platform
SELECT sum("Purchases conversion value") FROM ads_report GROUP BY Platform
--? average daily spend
SELECT sum("Amount spent (USD)")/count(DISTINCT "Reporting starts") FROM ads_report
--? video views in December
SELECT sum("3-second video plays") FROM ads_report WHERE month("Reporting starts")=12
--? How much money did the ads bring in?
SELECT sum("Purchases conversion value") FROM ads_report
--? what's our ROAS
SELECT sum("Purchases conversion value")/sum("Amount spent (USD)") FROM ads_report
--? How many times were our ads shown in March?
SELECT sum(Impressions) FROM ads_report WHERE month("Reporting starts")=3
--? how many times did someone put something in their basket
SELECT sum("Adds to cart") FROM ads_report
--? click through rate on Facebook
SELECT sum("Link clicks")/sum(Impressions) FROM ads_report WHERE Platform='facebook'
--? Cost per purchase by campaign
SELECT sum("Amount spent (USD)")/sum(Purchases) FROM ads_report GROUP BY "Campaign name"
--? What share of spend goes to retargeting?
/*among*/ SELECT sum("Amount spent (USD)") FILTER("Campaign name" LIKE 'Retarg%')/sum("Amount spent (USD)") FROM ads_report
--? monthly ad spend
SELECT sum("Amount spent (USD)") FROM ads_report GROUP BY month("Reporting starts")
--? Are clicks cheaper on Instagram or Facebook?
/*among*/ SELECT sum("Amount spent (USD)")/sum("Link clicks") FROM ads_report WHERE Platform IN ('facebook','instagram') GROUP BY Platform
/*among*/ SELECT avg("CPC (cost per link click) (USD)") FROM ads_report WHERE Platform IN ('facebook','instagram') GROUP BY Platform
--? purchases March vs February
/*among*/ SELECT sum(Purchases) FROM ads_report WHERE month("Reporting starts") IN (2,3) GROUP BY month("Reporting starts")
--? Which campaign got the most purchases?
/*first*/ SELECT "Campaign name" FROM ads_report GROUP BY 1 ORDER BY sum(Purchases) DESC
--? our 3 most expensive days
SELECT "Reporting starts" FROM ads_report GROUP BY 1 ORDER BY sum("Amount spent (USD)") DESC LIMIT 3
--? How much did we spend last month? >> per platform
SELECT sum("Amount spent (USD)") FROM ads_report WHERE month("Reporting starts")=3 GROUP BY Platform
--? Purchases from Instagram in February >> and January
SELECT sum(Purchases) FROM ads_report WHERE Platform='instagram' AND month("Reporting starts")=1
--? clicks by campaign >> impressions instead
SELECT sum(Impressions) FROM ads_report GROUP BY "Campaign name"
--? How much did we spend on TikTok?
--? purchases by gender
