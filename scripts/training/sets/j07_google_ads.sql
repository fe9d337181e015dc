-- today: 2024-12-02
-- offers: false
CREATE TABLE _a AS SELECT d*100+c*10+v i, d, c, v, (num(i,'i',300,1500)*[1,2,1.5,6,3][c]*[1.5,1][v])::INT im, (im*[0.11,0.045,0.03,0.006,0.014][c]*(0.6+rnd(i,'k')*0.8))::INT cl, round(cl*[0.6,2.1,3.2,0.5,0.9][c]*(0.8+rnd(i,'c')*0.4),2) co, floor(cl*[0.08,0.045,0.025,0.025,0.04][c]*rnd(i,'v')*2)::INT cv FROM range(183) a(d), range(1,6) b(c), range(1,3) e(v);
CREATE TABLE campaign_report AS SELECT DATE '2024-06-01'+d::INT "Day", ['Brand','Running Shoes','Competitor Terms','Remarketing','Best Sellers'][c] "Campaign", ['Search','Search','Search','Display','Shopping'][c] "Campaign type", ['Target impression share','Target CPA','Manual CPC','Maximize conversions','Target ROAS'][c] "Bid strategy type", ['Mobile phones','Computers'][v] "Device", 'USD' "Currency code", im "Impr.", cl "Clicks", round(100*cl/im,2) "CTR", round(co/cl,2) "Avg. CPC", co "Cost", cv "Conversions", round(co/nullif(cv,0),2) "Cost / conv.", round(100*cv/cl,2) "Conv. rate", round(cv*(55+rnd(i,'w')*70),2) "Conv. value", CASE WHEN c<>4 THEN round([88,45,22,0,38][c]+rnd(i,'s')*10,1) END "Search impr. share" FROM _a;
--? cost last month
SELECT sum(Cost) FROM campaign_report WHERE month(Day)=11
--? clicks by campaign
SELECT sum(Clicks) FROM campaign_report GROUP BY Campaign
--? total impressions in October
SELECT sum("Impr.") FROM campaign_report WHERE month(Day)=10
--? conversions by device
SELECT sum(Conversions) FROM campaign_report GROUP BY Device
--? what bid strategy is Remarketing on?
SELECT DISTINCT "Bid strategy type" FROM campaign_report WHERE Campaign='Remarketing'
--? conversions on Nov 29
SELECT sum(Conversions) FROM campaign_report WHERE Day='2024-11-29'
--? average impression share for Brand
SELECT avg("Search impr. share") FROM campaign_report WHERE Campaign='Brand'
--? Q3 cost by campaign type
SELECT sum(Cost) FROM campaign_report WHERE quarter(Day)=3 GROUP BY "Campaign type"
--? how much revenue did the ads bring in?
SELECT sum("Conv. value") FROM campaign_report
--? what do we spend on a typical day?
SELECT sum(Cost)/count(DISTINCT Day) FROM campaign_report
SELECT median(s) FROM (SELECT sum(Cost) s FROM campaign_report GROUP BY Day)
--? how many times were we seen on mobile?
SELECT sum("Impr.") FROM campaign_report WHERE Device='Mobile phones'
--? non-brand spend
SELECT sum(Cost) FROM campaign_report WHERE Campaign<>'Brand'
--? what are we paying per click?
SELECT sum(Cost)/sum(Clicks) FROM campaign_report
--? how much have we burned on competitor keywords since September 1?
SELECT sum(Cost) FROM campaign_report WHERE Campaign='Competitor Terms' AND Day>='2024-09-01'
--? overall CTR
/*among*/ SELECT sum(Clicks)/sum("Impr.") FROM campaign_report
--? ROAS by campaign
SELECT sum("Conv. value")/sum(Cost) FROM campaign_report GROUP BY Campaign
--? CPA for running shoes
/*among*/ SELECT sum(Cost)/sum(Conversions) FROM campaign_report WHERE Campaign='Running Shoes'
--? what share of spend goes to Shopping?
/*among*/ SELECT sum(Cost) FILTER ("Campaign type"='Shopping')/sum(Cost) FROM campaign_report
--? does desktop convert better than mobile?
/*among*/ SELECT sum(Conversions)/sum(Clicks) FROM campaign_report GROUP BY Device
/*among*/ SELECT avg("Conv. rate") FROM campaign_report GROUP BY Device
--? conversions november vs october
/*among*/ SELECT sum(Conversions) FROM campaign_report WHERE month(Day)>=10 GROUP BY month(Day)
--? search vs display clicks
/*among*/ SELECT sum(Clicks) FROM campaign_report WHERE "Campaign type"<>'Shopping' GROUP BY "Campaign type"
--? which campaign gets the cheapest conversions?
/*first*/ SELECT Campaign FROM campaign_report GROUP BY 1 ORDER BY sum(Cost)/sum(Conversions)
--? our most expensive day?
/*first*/ SELECT Day FROM campaign_report GROUP BY 1 ORDER BY sum(Cost) DESC
--? top 2 campaigns by conversion value
SELECT Campaign FROM campaign_report GROUP BY 1 ORDER BY sum("Conv. value") DESC LIMIT 2
--? spend trend by month
SELECT sum(Cost) FROM campaign_report GROUP BY month(Day)
--? Brand clicks in August >> what about conversions?
SELECT sum(Conversions) FROM campaign_report WHERE Campaign='Brand' AND month(Day)=8
--? cost by campaign >> mobile only
SELECT sum(Cost) FROM campaign_report WHERE Device='Mobile phones' GROUP BY Campaign
--? conversion value in July >> by device
SELECT sum("Conv. value") FROM campaign_report WHERE month(Day)=7 GROUP BY Device
--? what's our average quality score?
--? which city clicks most?
