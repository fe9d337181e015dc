-- today: 2025-06-03
-- weight: 3
CREATE TABLE _a AS SELECT row_number() OVER (ORDER BY k,c,p) i, DATE '2024-12-01'+k::INT d, c,o,s,m,p FROM range(0,182) t(k), (VALUES ('Always On Prospecting','Sales','Lookalike 1%',1.6),('Cart Retargeting','Sales','Site Visitors 30d',0.8),('Brand Story','Awareness','Broad 25-54',0.7),('Newsletter Signup','Leads','Interest - Outdoors',0.5),('Clearance','Sales','Past Buyers',0.9)) v(c,o,s,m), (VALUES ('facebook'),('instagram'),('audience_network')) w(p);
CREATE TABLE _b AS SELECT *, round(m*(40+rnd(i,'s')*90)*CASE p WHEN 'audience_network' THEN 0.25 WHEN 'instagram' THEN 1.15 ELSE 1 END,2) sp, round(sp*(70+rnd(i,'i')*60)*CASE o WHEN 'Awareness' THEN 2.6 ELSE 1 END)::INT im, greatest(1,round(im*(0.006+rnd(i,'c')*0.014)*CASE o WHEN 'Awareness' THEN 0.3 ELSE 1 END))::INT cl, floor(cl*rnd(i,'p')*CASE WHEN c='Cart Retargeting' THEN 0.13 WHEN o='Sales' THEN 0.06 ELSE 0.015 END)::INT pu FROM _a;
CREATE TABLE ads_manager_export AS SELECT d "Day", c "Campaign name", s "Ad set name", o "Objective", p "Platform", '7-day click or 1-day view' "Attribution setting", round(im*0.78)::INT "Reach", im "Impressions", sp "Amount spent (USD)", cl "Link clicks", round(100*cl/im,4) "CTR (link click-through rate)", round(sp/cl,4) "CPC (cost per link click) (USD)", round(1000*sp/im,4) "CPM (cost per 1,000 impressions) (USD)", round(cl*0.81)::INT "Landing page views", pu*3+num(i,'at',0,2) "Adds to cart", nullif(pu,0) "Purchases", nullif(round(pu*(55+rnd(i,'v')*50),2),0) "Purchases conversion value", CASE WHEN o='Leads' THEN round(cl*0.18)::INT END "Leads", round(im*0.04*rnd(i,'tp'))::INT "ThruPlays", num(i,'re',0,60) "Post reactions", num(i,'sh',0,9) "Post shares" FROM _b;
--? How much did we spend last month?
SELECT sum("Amount spent (USD)") FROM ads_manager_export WHERE month(Day)=5
--? clicks by campaign
SELECT sum("Link clicks") FROM ads_manager_export GROUP BY "Campaign name"
--? Instagram impressions in March
SELECT sum(Impressions) FROM ads_manager_export WHERE Platform='instagram' AND month(Day)=3
--? How many leads did we get this year?
SELECT sum(Leads) FROM ads_manager_export WHERE year(Day)=2025
--? purchases from retargeting
SELECT sum(Purchases) FROM ads_manager_export WHERE "Campaign name"='Cart Retargeting'
--? Revenue by platform
SELECT sum("Purchases conversion value") FROM ads_manager_export GROUP BY Platform
--? what did the clearance campaign cost in January
SELECT sum("Amount spent (USD)") FROM ads_manager_export WHERE "Campaign name"='Clearance' AND month(Day)=1
--? Average daily spend in April
SELECT sum("Amount spent (USD)")/30 FROM ads_manager_export WHERE month(Day)=4
--? What's our ROAS?
/*among*/ SELECT sum("Purchases conversion value")/sum("Amount spent (USD)") FROM ads_manager_export
--? How many times were our ads shown last month?
SELECT sum(Impressions) FROM ads_manager_export WHERE month(Day)=5
--? how many orders did the ads bring in over December
SELECT sum(Purchases) FROM ads_manager_export WHERE month(Day)=12
--? How many likes did we get on Insta?
SELECT sum("Post reactions") FROM ads_manager_export WHERE Platform='instagram'
--? cost per purchase by campaign
SELECT sum("Amount spent (USD)")/sum(Purchases) FROM ads_manager_export GROUP BY "Campaign name"
--? What's the click-through rate on Facebook?
/*among*/ SELECT sum("Link clicks")/sum(Impressions) FROM ads_manager_export WHERE Platform='facebook'
/*among*/ SELECT 100*sum("Link clicks")/sum(Impressions) FROM ads_manager_export WHERE Platform='facebook'
/*among*/ SELECT avg("CTR (link click-through rate)") FROM ads_manager_export WHERE Platform='facebook'
--? What share of spend goes to awareness?
/*among*/ SELECT sum("Amount spent (USD)") FILTER(Objective='Awareness')/sum("Amount spent (USD)") FROM ads_manager_export
--? spend month by month
SELECT sum("Amount spent (USD)") FROM ads_manager_export GROUP BY month(Day)
--? Were purchases up in May compared to April?
/*among*/ SELECT sum(Purchases) FROM ads_manager_export WHERE month(Day) IN (4,5) GROUP BY month(Day)
/*among*/ SELECT sum(Purchases) FILTER(month(Day)=5)-sum(Purchases) FILTER(month(Day)=4) FROM ads_manager_export
--? facebook vs instagram cost per click
/*among*/ SELECT sum("Amount spent (USD)")/sum("Link clicks") FROM ads_manager_export WHERE Platform<>'audience_network' GROUP BY Platform
/*among*/ SELECT avg("CPC (cost per link click) (USD)") FROM ads_manager_export WHERE Platform<>'audience_network' GROUP BY Platform
--? Which campaign made the most money?
/*first*/ SELECT "Campaign name" FROM ads_manager_export GROUP BY 1 ORDER BY sum("Purchases conversion value") DESC
--? our 3 biggest days for spend
SELECT Day FROM ads_manager_export GROUP BY 1 ORDER BY sum("Amount spent (USD)") DESC LIMIT 3
--? How much did we spend last month? >> per campaign
SELECT sum("Amount spent (USD)") FROM ads_manager_export WHERE month(Day)=5 GROUP BY "Campaign name"
--? Instagram impressions in March >> and clicks?
SELECT sum("Link clicks") FROM ads_manager_export WHERE Platform='instagram' AND month(Day)=3
--? Revenue by platform >> just February
SELECT sum("Purchases conversion value") FROM ads_manager_export WHERE month(Day)=2 GROUP BY Platform
--? How much did we spend on TikTok?
--? purchases on mobile vs desktop
