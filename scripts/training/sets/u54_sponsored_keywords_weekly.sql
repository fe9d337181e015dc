-- today: 2025-06-03
CREATE TABLE keyword_report AS SELECT DATE '2024-06-03'+(w*7)::INT AS "Week Start", ['Dog','Dog','Dog','Dog','Cat','Cat','Cat','Bird'][k] AS "Portfolio name", 'SP - '||['Beds','Walking','Walking','Treats','Furniture','Litter','Furniture','Feeders'][k] AS "Campaign Name", ['dog bed','no pull harness','retractable leash','dental chews','cat tree','litter mat','scratching post','bird feeder'][k] AS Keyword, ['EXACT','PHRASE','BROAD'][m] AS "Match Type", ['US','CA'][c] AS Marketplace, round(.6+k%4*.25+(3-m)*.1,2) AS "Max Bid", num(i,'i',2000,14000)*(10-k)//(5*c) AS Impressions, greatest(1,round(Impressions*(.003+rnd(i,'c')*.009)))::INT AS Clicks, round(Clicks*"Max Bid"*(.6+rnd(i,'s')*.35),2) AS Spend, round(Clicks*(.05+rnd(i,'o')*.18)/sqrt(m))::INT AS "7 Day Total Orders (#)", round("7 Day Total Orders (#)"*(1+rnd(i,'u')*.3))::INT AS "7 Day Total Units (#)", "7 Day Total Units (#)"*[44.99,24.99,17.99,14.49,69.99,19.99,29.99,22.5][k] AS "7 Day Total Sales", round(100*Spend/nullif("7 Day Total Sales",0),1) AS "ACOS %", floor("7 Day Total Orders (#)"*(.4+rnd(i,'n')*.6))::INT AS "New-to-brand Orders" FROM (SELECT *,w*1000+k*100+m*10+c i FROM range(52) a(w),range(1,9) b(k),range(1,4) d(m),range(1,3) e(c)) ORDER BY i;
--? ad spend in May
SELECT sum(Spend) FROM keyword_report WHERE month("Week Start")=5
--? Sales by campaign
SELECT sum("7 Day Total Sales") FROM keyword_report GROUP BY "Campaign Name"
--? How many orders has cat tree got us this year?
SELECT sum("7 Day Total Orders (#)") FROM keyword_report WHERE Keyword='cat tree' AND year("Week Start")=2025
--? clicks by match type
SELECT sum(Clicks) FROM keyword_report GROUP BY "Match Type"
--? average bid on dog bed
SELECT avg("Max Bid") FROM keyword_report WHERE Keyword='dog bed'
--? How many keywords are we bidding on?
SELECT count(DISTINCT Keyword) FROM keyword_report
--? impressions last week
SELECT sum(Impressions) FROM keyword_report WHERE "Week Start"='2025-05-26'
--? What do we pay for a click?
SELECT sum(Spend)/sum(Clicks) FROM keyword_report
--? how much revenue did the ads bring in Canada
SELECT sum("7 Day Total Sales") FROM keyword_report WHERE Marketplace='CA'
--? which search term eats most of our budget?
/*first*/ SELECT Keyword FROM keyword_report GROUP BY 1 ORDER BY sum(Spend) DESC
--? How many purchases came from first-time buyers?
SELECT sum("New-to-brand Orders") FROM keyword_report
--? ROAS by portfolio
SELECT sum("7 Day Total Sales")/sum(Spend) FROM keyword_report GROUP BY "Portfolio name"
--? What's our overall ACOS?
SELECT sum(Spend)/sum("7 Day Total Sales") FROM keyword_report
--? click through rate on exact match
SELECT sum(Clicks)/sum(Impressions) FROM keyword_report WHERE "Match Type"='EXACT'
--? what share of spend is broad
/*among*/ SELECT sum(Spend) FILTER("Match Type"='BROAD')/sum(Spend) FROM keyword_report
--? Monthly spend this year
SELECT sum(Spend) FROM keyword_report WHERE year("Week Start")=2025 GROUP BY month("Week Start")
--? dog vs cat portfolio sales
/*among*/ SELECT sum("7 Day Total Sales") FROM keyword_report WHERE "Portfolio name"<>'Bird' GROUP BY "Portfolio name"
--? Were orders higher in December than November?
/*among*/ SELECT sum("7 Day Total Orders (#)") FROM keyword_report WHERE month("Week Start")>10 GROUP BY month("Week Start")
--? Top 3 keywords by sales
SELECT Keyword FROM keyword_report GROUP BY 1 ORDER BY sum("7 Day Total Sales") DESC LIMIT 3
--? which week had the most clicks
/*first*/ SELECT "Week Start" FROM keyword_report GROUP BY 1 ORDER BY sum(Clicks) DESC
--? ad spend in May >> US only
SELECT sum(Spend) FROM keyword_report WHERE month("Week Start")=5 AND Marketplace='US'
--? Top 3 keywords by sales >> by units instead
SELECT Keyword FROM keyword_report GROUP BY 1 ORDER BY sum("7 Day Total Units (#)") DESC LIMIT 3
--? average bid on dog bed >> what about litter mat
SELECT avg("Max Bid") FROM keyword_report WHERE Keyword='litter mat'
--? What were our organic sales last month?
--? what time of day gets most clicks
