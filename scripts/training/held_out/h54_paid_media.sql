-- today: 2025-08-04
CREATE TABLE ad_performance AS SELECT DATE '2024-08-01'+d::INT "Day", ['Google Ads','Google Ads','Google Ads','Facebook','Facebook','LinkedIn','TikTok'][c] "Data source", 238400100+c*17 "Campaign ID", ['Brand Search','Generic Search','Shopping Feed','Retargeting','Lookalike Prospecting','Corporate Gifting','Creator Videos'][c] "Campaign name", ['Sales','Sales','Sales','Sales','Traffic','Leads','Awareness'][c] "Objective", 'USD' "Currency", [120,400,350,150,300,200,180][c] "Daily budget", round("Daily budget"*(.55+rnd(k,'s')*.45),2) "Amount spent (USD)", ("Amount spent (USD)"*[25,30,70,90,120,22,190][c]*(.8+rnd(k,'i')*.4))::INT "Impr.", ("Impr."*[.08,.03,.012,.013,.008,.006,.005][c]*(.7+rnd(k,'c')*.6))::INT "Link clicks", ("Link clicks"*.2*(.7+rnd(k,'a')*.6))::INT "Adds to cart", ("Adds to cart"*[.4,.2,.25,.33,.12,.25,.07][c]*(.6+rnd(k,'v')*.8))::INT "Conversions", round(Conversions*(55+rnd(k,'r')*40),2) "Conv. value", round("Amount spent (USD)"/"Link clicks",2) "Avg. CPC", CASE WHEN c IN (5,7) THEN ("Impr."*(.1+rnd(k,'p')*.1))::INT END "Video plays" FROM (SELECT d,c,d*10+c k FROM range(365) a(d), range(1,8) b(c)) WHERE c<7 OR d>=153 ORDER BY 1,3;
--? How much did we spend last month?
SELECT sum("Amount spent (USD)") FROM ad_performance WHERE Day>='2025-07-01'
--? clicks by platform
SELECT sum("Link clicks") FROM ad_performance GROUP BY "Data source"
--? Total impressions in June
SELECT sum("Impr.") FROM ad_performance WHERE month(Day)=6
--? conversions by campaign this year
SELECT sum(Conversions) FROM ad_performance WHERE year(Day)=2025 GROUP BY "Campaign name"
--? Facebook spend in Q1
SELECT sum("Amount spent (USD)") FROM ad_performance WHERE "Data source"='Facebook' AND quarter(Day)=1
--? How many campaigns are we running on Google?
SELECT count(DISTINCT "Campaign ID") FROM ad_performance WHERE "Data source"='Google Ads'
--? average daily spend on retargeting
SELECT avg("Amount spent (USD)") FROM ad_performance WHERE "Campaign name"='Retargeting'
--? TikTok video views in May
SELECT sum("Video plays") FROM ad_performance WHERE "Data source"='TikTok' AND month(Day)=5
--? How much money did the ads bring in this year?
SELECT sum("Conv. value") FROM ad_performance WHERE year(Day)=2025
--? What's our ROAS?
SELECT sum("Conv. value")/sum("Amount spent (USD)") FROM ad_performance
--? what does it cost us to get a sale on Google
SELECT sum("Amount spent (USD)")/sum(Conversions) FROM ad_performance WHERE "Data source"='Google Ads'
--? Which channel sends us the most traffic?
/*first*/ SELECT "Data source" FROM ad_performance GROUP BY 1 ORDER BY sum("Link clicks") DESC
--? CTR by campaign
SELECT sum("Link clicks")/sum("Impr.") FROM ad_performance GROUP BY "Campaign name"
--? What share of spend goes to LinkedIn?
/*among*/ SELECT sum("Amount spent (USD)") FILTER("Data source"='LinkedIn')/sum("Amount spent (USD)") FROM ad_performance
--? conversion rate last month
/*among*/ SELECT sum(Conversions)/sum("Link clicks") FROM ad_performance WHERE Day>='2025-07-01'
--? monthly ad spend
SELECT sum("Amount spent (USD)") FROM ad_performance GROUP BY month(Day)
--? Google vs Facebook revenue
/*among*/ SELECT sum("Conv. value") FROM ad_performance WHERE "Data source" IN ('Google Ads','Facebook') GROUP BY "Data source"
--? Did conversions go up from June to July?
/*among*/ SELECT sum(Conversions) FROM ad_performance WHERE month(Day) IN (6,7) GROUP BY month(Day)
/*among*/ SELECT sum(Conversions*(month(Day)*2-13)) FROM ad_performance WHERE month(Day) IN (6,7)
--? Top 3 campaigns by revenue
SELECT "Campaign name" FROM ad_performance GROUP BY 1 ORDER BY sum("Conv. value") DESC LIMIT 3
--? which campaign has the highest cost per click
/*first*/ SELECT "Campaign name" FROM ad_performance GROUP BY 1 ORDER BY sum("Amount spent (USD)")/sum("Link clicks") DESC
--? How much did we spend last month? >> per platform
SELECT sum("Amount spent (USD)") FROM ad_performance WHERE Day>='2025-07-01' GROUP BY "Data source"
--? Total impressions in June >> and clicks?
SELECT sum("Link clicks") FROM ad_performance WHERE month(Day)=6
--? Facebook spend in Q1 >> Q2?
SELECT sum("Amount spent (USD)") FROM ad_performance WHERE "Data source"='Facebook' AND quarter(Day)=2
--? conversions on mobile vs desktop
--? Which keyword gets the most clicks?
