-- today: 2025-04-03
-- offers: false
CREATE TABLE campaigns AS SELECT 100+i AS campaign_id, ['Winter Warmers','Brand Always On','Cart Rescue','New Year Reset','Trail Launch','Student Offer','Lookalike Prospecting','Gift Guide','Loyalty Boost','Clearance Push'][i] AS campaign_name, ['Meta','Google','Meta','TikTok','Google','TikTok','Meta','Pinterest','Google','Pinterest'][i] AS platform, ['Sales','Awareness','Retargeting','Sales','Awareness','Sales','Awareness','Sales','Retargeting','Sales'][i] AS objective, ['Nora','Felix','Amara'][1+i%3] AS manager, num(i,'b',20,70)*1000 AS total_budget FROM range(1,11) t(i);
CREATE TABLE _p AS SELECT c*1000+d AS i, c, d, num(c*1000+d,'i',4000,20000+c*2500) AS imp FROM range(1,11) a(c), range(0,182) b(d);
CREATE TABLE _q AS SELECT *, (imp*(0.005+rnd(i,'c')*0.015+rnd(c,'k')*0.01))::INT AS cl FROM _p;
CREATE TABLE daily_stats AS SELECT DATE '2024-10-01'+d::INT AS report_date, 100+c AS campaign_id, imp AS impr, cl AS clicks, round(cl/imp*100,2) AS ctr_pct, round(cl*(0.4+rnd(i,'s')*0.5+rnd(c,'x')*0.4),2) AS cost_usd, (cl*rnd(i,'v')*0.07)::INT AS conv, round((cl*rnd(i,'v')*0.07)::INT*(40+rnd(i,'r')*30+rnd(c,'y')*50),2) AS conv_value FROM _q;
--? total ad spend last month
SELECT sum(cost_usd) FROM daily_stats WHERE report_date>='2025-03-01'
--? clicks by platform
SELECT sum(clicks) FROM daily_stats JOIN campaigns USING(campaign_id) GROUP BY platform
--? how many impressions did Gift Guide get in December
SELECT sum(impr) FROM daily_stats JOIN campaigns USING(campaign_id) WHERE campaign_name='Gift Guide' AND month(report_date)=12
--? what's the budget for cart rescue
SELECT total_budget FROM campaigns WHERE campaign_name='Cart Rescue'
--? conversions per campaign this year
SELECT sum(conv) FROM daily_stats WHERE year(report_date)=2025 GROUP BY campaign_id
--? how many campaigns are on Google
SELECT count(*) FROM campaigns WHERE platform='Google'
--? spend on 29 Nov 2024
SELECT sum(cost_usd) FROM daily_stats WHERE report_date='2024-11-29'
--? conversion value by objective
SELECT sum(conv_value) FROM daily_stats JOIN campaigns USING(campaign_id) GROUP BY objective
--? how much have we put into tiktok
SELECT sum(cost_usd) FROM daily_stats JOIN campaigns USING(campaign_id) WHERE platform='TikTok'
--? what do we burn per day on average, all campaigns together
SELECT sum(cost_usd)/count(DISTINCT report_date) FROM daily_stats
--? which campaigns have blown their budget
SELECT campaign_name FROM daily_stats JOIN campaigns USING(campaign_id) GROUP BY 1 HAVING sum(cost_usd)>max(total_budget)
--? how much money did the ads make us in february
SELECT sum(conv_value) FROM daily_stats WHERE month(report_date)=2
SELECT sum(conv_value-cost_usd) FROM daily_stats WHERE month(report_date)=2
--? what does Nora look after
SELECT campaign_name FROM campaigns WHERE manager='Nora'
--? how many times were our pinterest ads seen
SELECT sum(impr) FROM daily_stats JOIN campaigns USING(campaign_id) WHERE platform='Pinterest'
--? ROAS by platform
SELECT sum(conv_value)/sum(cost_usd) FROM daily_stats JOIN campaigns USING(campaign_id) GROUP BY platform
--? overall click through rate
/*among*/ SELECT sum(clicks)/sum(impr) FROM daily_stats
--? cost per conversion in march
/*among*/ SELECT sum(cost_usd)/sum(conv) FROM daily_stats WHERE month(report_date)=3
--? what proportion of spend goes on retargeting
/*among*/ SELECT sum(cost_usd) FILTER (objective='Retargeting')/sum(cost_usd) FROM daily_stats JOIN campaigns USING(campaign_id)
--? is a click cheaper on meta or google
/*among*/ SELECT sum(cost_usd)/sum(clicks) FROM daily_stats JOIN campaigns USING(campaign_id) WHERE platform IN ('Meta','Google') GROUP BY platform
--? spend in Q1 against Q4
/*among*/ SELECT sum(cost_usd) FROM daily_stats GROUP BY quarter(report_date)
--? did conversions go up from feb to march?
/*among*/ SELECT sum(conv) FROM daily_stats WHERE month(report_date) IN (2,3) GROUP BY month(report_date)
--? 3 most expensive campaigns
SELECT campaign_name FROM daily_stats JOIN campaigns USING(campaign_id) GROUP BY 1 ORDER BY sum(cost_usd) DESC LIMIT 3
--? which campaign gives the best bang for the buck
/*first*/ SELECT campaign_name FROM daily_stats JOIN campaigns USING(campaign_id) GROUP BY 1 ORDER BY sum(conv_value)/sum(cost_usd) DESC
/*first*/ SELECT campaign_name FROM daily_stats JOIN campaigns USING(campaign_id) GROUP BY 1 ORDER BY sum(conv)/sum(cost_usd) DESC
--? what day did we get the most clicks
/*first*/ SELECT report_date FROM daily_stats GROUP BY 1 ORDER BY sum(clicks) DESC
--? CPC month by month
SELECT sum(cost_usd)/sum(clicks) FROM daily_stats GROUP BY month(report_date)
--? meta spend in january >> what about clicks
SELECT sum(clicks) FROM daily_stats JOIN campaigns USING(campaign_id) WHERE platform='Meta' AND month(report_date)=1
--? spend by manager >> just last month
SELECT sum(cost_usd) FROM daily_stats JOIN campaigns USING(campaign_id) WHERE month(report_date)=3 GROUP BY manager
--? which campaign has the most conversions >> and the fewest?
/*first*/ SELECT campaign_name FROM daily_stats JOIN campaigns USING(campaign_id) GROUP BY 1 ORDER BY sum(conv)
--? clicks on mobile vs desktop
--? which age group converts best
