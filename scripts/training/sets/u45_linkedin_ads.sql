-- today: 2025-04-02
CREATE TABLE ads AS SELECT DATE '2024-04-01'+(i//6)::INT AS "Start Date (in UTC)", ['Demand Gen','Demand Gen','Brand','Retargeting','Brand','Retargeting'][i%6+1] AS "Campaign Group Name", ['CFO Whitepaper','Payroll Webinar','Founder Story','Demo Request','Customer Voices','Free Trial'][i%6+1] AS "Campaign Name", ['Document','Single Image','Video','Single Image','Video','Carousel'][i%6+1] AS "Ad Format", ['UK','Germany','UK','France','Germany','UK'][i%6+1] AS "Target Location", 'GBP' AS Currency, [150,120,90,110,70,80][i%6+1] AS "Daily Budget", round("Daily Budget"*(.55+rnd(i,'s')*.45),2) AS "Total Spent", round("Total Spent"*num(i,'i',28,50)*(1+i%6/7))::INT AS Impressions, round(Impressions*(.004+rnd(i,'c')*.005+i%3*.001))::INT AS Clicks, round(Clicks/Impressions*100,2) AS "Click Through Rate", round("Total Spent"/Clicks,2) AS "Average CPC", num(i,'r',0,25) AS Reactions, num(i,'cm',0,4) AS Comments, num(i,'sh',0,3) AS Shares, CASE WHEN "Ad Format"='Video' THEN Impressions//num(i,'v',3,6) END AS "Video Views", floor(Clicks*rnd(i,'l')*[.25,.2,.04,.15,.05,.17][i%6+1])::INT AS Leads, floor(Leads*rnd(i,'cv')*.7)::INT AS Conversions, Conversions*num(i,'val',200,700) AS "Total Conversion Value" FROM range(2190) t(i);
--? How much did we spend last month?
SELECT sum("Total Spent") FROM ads WHERE "Start Date (in UTC)">='2025-03-01'
--? leads by campaign
SELECT sum(Leads) FROM ads GROUP BY "Campaign Name"
--? impressions in Germany this year
SELECT sum(Impressions) FROM ads WHERE "Target Location"='Germany' AND year("Start Date (in UTC)")=2025
--? Clicks on the webinar campaign in October
SELECT sum(Clicks) FROM ads WHERE "Campaign Name"='Payroll Webinar' AND month("Start Date (in UTC)")=10
--? how many campaigns have we run
SELECT count(DISTINCT "Campaign Name") FROM ads
--? spend by format
SELECT sum("Total Spent") FROM ads GROUP BY "Ad Format"
--? Total video views in 2024
SELECT sum("Video Views") FROM ads WHERE year("Start Date (in UTC)")=2024
--? what's our ROAS
SELECT sum("Total Conversion Value")/sum("Total Spent") FROM ads
--? How many likes did we get?
SELECT sum(Reactions) FROM ads
--? how many times were our ads seen in France
SELECT sum(Impressions) FROM ads WHERE "Target Location"='France'
--? Which campaign burns the most cash?
/*first*/ SELECT "Campaign Name" FROM ads GROUP BY 1 ORDER BY sum("Total Spent") DESC
--? what's the CPM on brand
SELECT 1000*sum("Total Spent")/sum(Impressions) FROM ads WHERE "Campaign Group Name"='Brand'
--? Cost per lead by campaign
SELECT sum("Total Spent")/sum(Leads) FROM ads GROUP BY "Campaign Name"
--? CTR last month
SELECT sum(Clicks)/sum(Impressions) FROM ads WHERE "Start Date (in UTC)">='2025-03-01'
SELECT avg("Click Through Rate") FROM ads WHERE "Start Date (in UTC)">='2025-03-01'
--? What share of spend goes on retargeting?
/*among*/ SELECT sum("Total Spent") FILTER("Campaign Group Name"='Retargeting')/sum("Total Spent") FROM ads
--? monthly leads trend
SELECT sum(Leads) FROM ads GROUP BY month("Start Date (in UTC)")
--? Did conversions go up from February to March?
/*among*/ SELECT sum(Conversions) FROM ads WHERE month("Start Date (in UTC)") IN(2,3) GROUP BY month("Start Date (in UTC)")
/*among*/ SELECT sum(Conversions*CASE month("Start Date (in UTC)") WHEN 3 THEN 1 WHEN 2 THEN -1 END) FROM ads
--? UK vs Germany leads
/*among*/ SELECT sum(Leads) FROM ads WHERE "Target Location"<>'France' GROUP BY "Target Location"
--? Which format has the cheapest clicks?
/*first*/ SELECT "Ad Format" FROM ads GROUP BY 1 ORDER BY sum("Total Spent")/sum(Clicks)
--? top 2 campaigns by conversions
SELECT "Campaign Name" FROM ads GROUP BY 1 ORDER BY sum(Conversions) DESC LIMIT 2
--? How much did we spend last month? >> and the month before?
SELECT sum("Total Spent") FROM ads WHERE month("Start Date (in UTC)")=2
--? leads by campaign >> this year only
SELECT sum(Leads) FROM ads WHERE year("Start Date (in UTC)")=2025 GROUP BY "Campaign Name"
--? impressions in Germany this year >> and clicks?
SELECT sum(Clicks) FROM ads WHERE "Target Location"='Germany' AND year("Start Date (in UTC)")=2025
--? clicks by device
--? How much did we spend on TikTok?
