-- today: 2024-12-02
-- weight: 3
-- offers: false
CREATE TABLE ad_performance AS SELECT DATE '2024-01-01'+(i//4)::INT Report_Date,['Google','Facebook','TikTok','LinkedIn'][i%4+1] Platform,pick(i,'c',['Always On','Free Trial','Brand Story','Win Back']) Campaign_Name,pick(i,'f',['Video','Image','Carousel']) Ad_Format,pick(i,'a',['25-34','35-44','18-24','45+']) Age_Band,pick(i,'v',['Mobile','Desktop']) Device,num(i,'i',4000,30000) Impr,round(Impr*num(i,'k',8,35)/1000) Clicks,round(Clicks*num(i,'s',40,160)/100,2) Cost_USD,round(Clicks*num(i,'l',6,15)/100) Leads,round(Leads*num(i,'n',10,45)/100) Conv,Conv*num(i,'r',60,140) Conv_Value,num(i,'h',0,60) Shares FROM range(1340) t(i);
--? Spend last month
SELECT sum(Cost_USD) FROM ad_performance WHERE month(Report_Date)=11
--? leads by campaign
SELECT sum(Leads) FROM ad_performance GROUP BY Campaign_Name
--? How many impressions on TikTok?
SELECT sum(Impr) FROM ad_performance WHERE Platform='TikTok'
--? mobile clicks in March
SELECT sum(Clicks) FROM ad_performance WHERE Device='Mobile' AND month(Report_Date)=3
--? Conversions by age group
SELECT sum(Conv) FROM ad_performance GROUP BY Age_Band
--? revenue from video ads
SELECT sum(Conv_Value) FROM ad_performance WHERE Ad_Format='Video'
--? Average daily spend on Google
SELECT avg(Cost_USD) FROM ad_performance WHERE Platform='Google'
--? How many campaigns are we running?
SELECT count(DISTINCT Campaign_Name) FROM ad_performance
--? How much have we burned on Facebook?
SELECT sum(Cost_USD) FROM ad_performance WHERE Platform='Facebook'
--? how many times were our ads seen in October?
SELECT sum(Impr) FROM ad_performance WHERE month(Report_Date)=10
--? What's our ROAS?
/*among*/ SELECT sum(Conv_Value)/sum(Cost_USD) FROM ad_performance
--? Where do we get the most traffic from?
/*first*/ SELECT Platform FROM ad_performance GROUP BY 1 ORDER BY sum(Clicks) DESC
--? CTR by platform
SELECT sum(Clicks)/sum(Impr) FROM ad_performance GROUP BY Platform
--? cost per lead
/*among*/ SELECT sum(Cost_USD)/sum(Leads) FROM ad_performance
--? What share of spend goes to LinkedIn?
/*among*/ SELECT sum(Cost_USD*(Platform='LinkedIn')::INT)/sum(Cost_USD) FROM ad_performance
--? monthly conversions
SELECT sum(Conv) FROM ad_performance GROUP BY month(Report_Date)
--? leads on mobile vs desktop
/*among*/ SELECT sum(Leads) FROM ad_performance GROUP BY Device
--? Did we spend more in Q3 than Q2?
/*among*/ SELECT sum(Cost_USD) FROM ad_performance WHERE quarter(Report_Date) IN (2,3) GROUP BY quarter(Report_Date)
--? top 2 campaigns by revenue
SELECT Campaign_Name FROM ad_performance GROUP BY 1 ORDER BY sum(Conv_Value) DESC LIMIT 2
--? Which format gets shared most?
/*first*/ SELECT Ad_Format FROM ad_performance GROUP BY 1 ORDER BY sum(Shares) DESC
--? Spend last month >> per platform
SELECT sum(Cost_USD) FROM ad_performance WHERE month(Report_Date)=11 GROUP BY Platform
--? leads by campaign >> clicks instead
SELECT sum(Clicks) FROM ad_performance GROUP BY Campaign_Name
--? mobile clicks in March >> and April
SELECT sum(Clicks) FROM ad_performance WHERE Device='Mobile' AND month(Report_Date)=4
--? bounce rate by campaign
--? Which keyword converts best?
