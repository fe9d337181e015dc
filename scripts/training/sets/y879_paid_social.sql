-- today: 2025-09-02
-- weight: 3
CREATE TABLE ad_performance AS SELECT DATE '2024-01-01'+(i*609//1460)::INT AS "Reporting starts", pick(i,'1p05_paid_social',['Brand Awareness', 'Retargeting', 'Lookalike', 'Free Trial', 'Clearance']) AS "Campaign name", pick(i,'2p05_paid_social',['Facebook', 'Instagram', 'Messenger']) AS "Platform", pick(i,'3p05_paid_social',['Mobile', 'Desktop', 'Tablet']) AS "Impression device", num(i,'4n05_paid_social',2000,30000) AS "Impressions", round("Impressions"*.7) AS "Reach", "Impressions"*num(i,'6n05_paid_social',5,25)//1000 AS "Link clicks", round("Link clicks"*num(i,'7n05_paid_social',40,130)/100,2) AS "Amount spent (USD)", "Link clicks"*num(i,'8n05_paid_social',1,7)//100 AS "Purchases", "Purchases"*num(i,'9n05_paid_social',30,80) AS "Purchases conversion value", "Purchases"*3+num(i,'10n05_paid_social',0,6) AS "Adds to cart" FROM range(1460) t(i);
--? Spend last month
SELECT sum("Amount spent (USD)") FROM ad_performance WHERE date_trunc('month',"Reporting starts")='2025-08-01'
--? clicks by campaign
SELECT sum("Link clicks") FROM ad_performance GROUP BY "Campaign name"
--? Total purchases this year
SELECT sum("Purchases") FROM ad_performance WHERE year("Reporting starts")=2025
--? Instagram impressions in 2024
SELECT sum("Impressions") FROM ad_performance WHERE "Platform"='Instagram' AND year("Reporting starts")=2024
--? spend by device
SELECT sum("Amount spent (USD)") FROM ad_performance GROUP BY "Impression device"
--? adds to cart for retargeting
SELECT sum("Adds to cart") FROM ad_performance WHERE "Campaign name"='Retargeting'
--? mobile clicks last month
SELECT sum("Link clicks") FROM ad_performance WHERE "Impression device"='Mobile' AND date_trunc('month',"Reporting starts")='2025-08-01'
--? How many campaigns have we run?
SELECT count(DISTINCT "Campaign name") FROM ad_performance
--? How much revenue did ads bring in this year?
SELECT sum("Purchases conversion value") FROM ad_performance WHERE year("Reporting starts")=2025
--? How many times were our ads shown last month?
SELECT sum("Impressions") FROM ad_performance WHERE date_trunc('month',"Reporting starts")='2025-08-01'
--? Where are we burning the most money, by campaign?
/*first*/ SELECT "Campaign name" FROM ad_performance GROUP BY "Campaign name" ORDER BY sum("Amount spent (USD)") DESC
--? How many orders came from phones?
SELECT sum("Purchases") FROM ad_performance WHERE "Impression device"='Mobile'
--? What's our CTR?
/*among*/ SELECT sum("Link clicks")/sum("Impressions") FROM ad_performance
--? ROAS by campaign
SELECT sum("Purchases conversion value")/sum("Amount spent (USD)") FROM ad_performance GROUP BY "Campaign name"
--? cost per purchase this year
/*among*/ SELECT sum("Amount spent (USD)")/sum("Purchases") FROM ad_performance WHERE year("Reporting starts")=2025
--? Monthly spend in 2025
SELECT sum("Amount spent (USD)") FROM ad_performance WHERE year("Reporting starts")=2025 GROUP BY date_trunc('month',"Reporting starts")
--? Facebook vs Instagram purchases
/*among*/ SELECT sum("Purchases") FROM ad_performance WHERE "Platform"!='Messenger' GROUP BY "Platform"
--? Did clicks go up from July to August this year?
/*among*/ SELECT sum("Link clicks") FROM ad_performance WHERE year("Reporting starts")=2025 AND month("Reporting starts")=7 OR year("Reporting starts")=2025 AND month("Reporting starts")=8 GROUP BY date_trunc('month',"Reporting starts")
--? top 3 campaigns by purchases
SELECT "Campaign name" FROM ad_performance GROUP BY "Campaign name" ORDER BY sum("Purchases") DESC LIMIT 3
--? Which platform has the lowest cost per click?
/*first*/ SELECT "Platform" FROM ad_performance GROUP BY "Platform" ORDER BY sum("Amount spent (USD)")/sum("Link clicks") ASC
--? Spend last month >> Facebook only
SELECT sum("Amount spent (USD)") FROM ad_performance WHERE date_trunc('month',"Reporting starts")='2025-08-01' AND "Platform"='Facebook'
--? clicks by campaign >> and impressions?
SELECT sum("Impressions") FROM ad_performance GROUP BY "Campaign name"
--? Total purchases this year >> last year?
SELECT sum("Purchases") FROM ad_performance WHERE year("Reporting starts")=2024
--? How much did we spend on TikTok?
--? clicks by age group
