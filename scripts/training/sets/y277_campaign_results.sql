-- today: 2025-12-03
-- weight: 3
-- offers: false
CREATE TABLE campaigns AS SELECT 'CMP-'||(100+i) Campaign_Code, pick(i,'n',['Fresh Start','Big Weekend','Style Edit','Price Drop','New In','Last Chance','VIP Preview'])||' '||i Campaign_Title, pick(i,'c',['Facebook','Google Search','Instagram','YouTube','TikTok','Display']) Platform, pick(i,'o',['Sales','Awareness','Retargeting','App Install']) Goal, pick(i,'a',['Young Adults','Parents','Students','Seniors']) Audience, pick(i,'m',['US','UK','Canada','Australia']) Market, pick(i,'w',['Priya Shah','Tom Becker','Ana Ruiz','Will Okafor']) Owner, DATE '2024-01-02'+(i*695//420)::INT Launch_Date, Launch_Date+num(i,'e',7,40)::INT End_Date, CASE WHEN End_Date>='2025-12-03' THEN 'Active' WHEN rnd(i,'s')<0.08 THEN 'Stopped Early' ELSE 'Completed' END Status, num(i,'b',4,40)*500 Budget_USD, round(Budget_USD*CASE WHEN Status='Completed' THEN 0.75+rnd(i,'sp')*0.35 ELSE 0.2+rnd(i,'sp')*0.4 END,2) Spend_USD, (Spend_USD*num(i,'i',60,160))::BIGINT Impressions, (Impressions*(0.004+rnd(i,'k')*0.018))::BIGINT Clicks, (Clicks*(0.008+rnd(i,'v')*0.035))::BIGINT Conversions, round(Conversions*(45+rnd(i,'r')*50),2) Revenue_USD FROM range(1,421) t(i);
--? spend by platform
SELECT sum(Spend_USD) FROM campaigns GROUP BY Platform
--? How many campaigns did we launch this year?
SELECT count(*) FROM campaigns WHERE year(Launch_Date)=2025
--? total conversions from TikTok
SELECT sum(Conversions) FROM campaigns WHERE Platform='TikTok'
--? UK revenue in 2024
SELECT sum(Revenue_USD) FROM campaigns WHERE Market='UK' AND year(Launch_Date)=2024
--? Average budget per campaign
SELECT avg(Budget_USD) FROM campaigns
--? How many campaigns does Priya own?
SELECT count(*) FROM campaigns WHERE Owner='Priya Shah'
--? clicks by audience on Instagram
SELECT sum(Clicks) FROM campaigns WHERE Platform='Instagram' GROUP BY Audience
--? What's our ROAS?
SELECT sum(Revenue_USD)/sum(Spend_USD) FROM campaigns
--? how many are live right now
SELECT count(*) FROM campaigns WHERE Status='Active'
--? Where do we get the best bang for our buck?
/*first*/ SELECT Platform FROM campaigns GROUP BY 1 ORDER BY sum(Revenue_USD)/sum(Spend_USD) DESC
/*first*/ SELECT Market FROM campaigns GROUP BY 1 ORDER BY sum(Revenue_USD)/sum(Spend_USD) DESC
--? How many campaigns overspent?
SELECT count(*) FROM campaigns WHERE Spend_USD>Budget_USD
--? How long do our campaigns usually run?
SELECT avg(End_Date-Launch_Date) FROM campaigns
SELECT avg(End_Date-Launch_Date+1) FROM campaigns
SELECT median(End_Date-Launch_Date) FROM campaigns
SELECT avg(End_Date-Launch_Date) FROM campaigns WHERE Status<>'Active'
--? CTR by platform
SELECT sum(Clicks)/sum(Impressions) FROM campaigns GROUP BY Platform
--? cost per conversion for retargeting
SELECT sum(Spend_USD)/sum(Conversions) FROM campaigns WHERE Goal='Retargeting'
--? What share of our spend goes to Facebook?
/*among*/ SELECT sum(Spend_USD) FILTER(Platform='Facebook')/sum(Spend_USD) FROM campaigns
--? spend by quarter this year
SELECT sum(Spend_USD) FROM campaigns WHERE year(Launch_Date)=2025 GROUP BY quarter(Launch_Date)
--? YouTube vs TikTok revenue
/*among*/ SELECT sum(Revenue_USD) FROM campaigns WHERE Platform IN ('YouTube','TikTok') GROUP BY Platform
--? Did we get more conversions in October than September?
/*among*/ SELECT sum(Conversions) FROM campaigns WHERE year(Launch_Date)=2025 AND month(Launch_Date) IN (9,10) GROUP BY month(Launch_Date)
--? Top 5 campaigns by revenue
SELECT Campaign_Title FROM campaigns ORDER BY Revenue_USD DESC LIMIT 5
SELECT Campaign_Code FROM campaigns ORDER BY Revenue_USD DESC LIMIT 5
--? Which market has the lowest cost per click?
/*first*/ SELECT Market FROM campaigns GROUP BY 1 ORDER BY sum(Spend_USD)/sum(Clicks)
--? spend by platform >> and revenue?
SELECT sum(Revenue_USD) FROM campaigns GROUP BY Platform
SELECT sum(Spend_USD),sum(Revenue_USD) FROM campaigns GROUP BY Platform
--? UK revenue in 2024 >> same for Canada
SELECT sum(Revenue_USD) FROM campaigns WHERE Market='Canada' AND year(Launch_Date)=2024
--? Top 5 campaigns by revenue >> what do they add up to?
SELECT sum(r) FROM (SELECT Revenue_USD r FROM campaigns ORDER BY 1 DESC LIMIT 5)
--? clicks on mobile vs desktop
--? What's the bounce rate on our landing pages?
