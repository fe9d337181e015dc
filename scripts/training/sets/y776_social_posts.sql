-- today: 2024-09-03
-- weight: 3
CREATE TABLE _p AS SELECT i, pick(i,'n',['Instagram','Facebook','LinkedIn','TikTok','X']) n, if(n='TikTok','Video',pick(i,'c',['Photo','Video','Carousel','Link'])) c, round((600+rnd(i,'i')**4*42000)*if(c='Video',1.7,1))::INT im FROM range(1,1301) t(i);
CREATE TABLE post_performance AS SELECT TIMESTAMP '2023-03-01 07:00:00'+to_days(num(i,'d',0,549)::INT)+to_minutes(num(i,'h',0,780)) "Date", 9100000+i "Post ID", n "Network", c "Content Type", pick(i,'pr',['Trailhead Outdoors','Trailhead Careers']) "Profile", pick(i,'s',['Jess Morgan','Andre Silva','Kim Tran','Will Foster']) "Sent by", pick(i,'t1',['Weekend plans?','Meet the crew.','New this week.','Pack light.','Trail notes.'])||' '||pick(i,'t2',['Tents','Boots','Kayaks','Stoves','Packs'])||' #'||i "Post", pick(i,'tg',['Product','Behind the Scenes','Giveaway','UGC','How-To']) "Tags", if(rnd(i,'b')<.14,'Yes','No') "Boosted", im "Impressions", round(im*(.6+rnd(i,'r')*.3))::INT "Reach", round(im*(.008+rnd(i,'l')*.04))::INT "Reactions", round(im*rnd(i,'cm')*.004)::INT "Comments", round(im*rnd(i,'sh')*.005)::INT "Shares", CASE WHEN n IN ('Instagram','TikTok') THEN round(im*rnd(i,'sv')*.004)::INT END "Saves", round(im*rnd(i,'lc')*.012)::INT "Post Link Clicks", "Reactions"+"Comments"+"Shares"+coalesce("Saves",0)+"Post Link Clicks" "Engagements", round("Engagements"/im,4) "Engagement Rate (per Impression)", CASE WHEN c='Video' THEN round(im*(.3+rnd(i,'vv')*.4))::INT END "Video Views", round(im*rnd(i,'fo')*.001)::INT "Follows from Post" FROM _p ORDER BY 1 DESC;
--? How many posts did we put out last month?
SELECT count(*) FROM post_performance WHERE "Date">='2024-08-01'
--? impressions by platform
SELECT sum(Impressions) FROM post_performance GROUP BY Network
--? likes on Instagram this year
SELECT sum(Reactions) FROM post_performance WHERE Network='Instagram' AND year("Date")=2024
--? Average reach per post
SELECT avg(Reach) FROM post_performance
--? TikTok views in July
SELECT sum("Video Views") FROM post_performance WHERE Network='TikTok' AND strftime("Date",'%Y-%m')='2024-07'
--? how many comments did giveaways get
SELECT sum("Comments") FROM post_performance WHERE Tags='Giveaway'
--? How many posts has Kim done?
SELECT count(*) FROM post_performance WHERE "Sent by"='Kim Tran'
--? average engagements by format
SELECT avg(Engagements) FROM post_performance GROUP BY "Content Type"
--? How much traffic did social send to our site?
SELECT sum("Post Link Clicks") FROM post_performance
--? how many new fans did we pick up this year
SELECT sum("Follows from Post") FROM post_performance WHERE year("Date")=2024
--? How many did we put money behind?
SELECT count(*) FROM post_performance WHERE Boosted='Yes'
--? who on the team publishes most?
/*first*/ SELECT "Sent by" FROM post_performance GROUP BY 1 ORDER BY count(*) DESC
--? engagement rate on LinkedIn
SELECT avg("Engagement Rate (per Impression)") FROM post_performance WHERE Network='LinkedIn'
SELECT sum(Engagements)/sum(Impressions) FROM post_performance WHERE Network='LinkedIn'
--? What percent of our posts are video?
/*among*/ SELECT avg(("Content Type"='Video')::INT) FROM post_performance
--? Facebook's share of link clicks
/*among*/ SELECT sum("Post Link Clicks") FILTER(Network='Facebook')/sum("Post Link Clicks") FROM post_performance
--? monthly impressions this year
SELECT sum(Impressions) FROM post_performance WHERE year("Date")=2024 GROUP BY month("Date")
--? Do videos reach more people than photos on average?
/*among*/ SELECT avg(Reach) FROM post_performance WHERE "Content Type" IN ('Video','Photo') GROUP BY "Content Type"
--? engagements August 2024 vs August 2023
/*among*/ SELECT sum(Engagements) FROM post_performance WHERE month("Date")=8 GROUP BY year("Date")
--? What was our most shared post?
/*first*/ SELECT Post FROM post_performance ORDER BY Shares DESC
/*first*/ SELECT "Post ID" FROM post_performance ORDER BY Shares DESC
--? top 3 tags by engagements
SELECT Tags FROM post_performance GROUP BY 1 ORDER BY sum(Engagements) DESC LIMIT 3
--? How many posts did we put out last month? >> by network
SELECT count(*) FROM post_performance WHERE "Date">='2024-08-01' GROUP BY Network
--? likes on Instagram this year >> and saves?
SELECT sum(Saves) FROM post_performance WHERE Network='Instagram' AND year("Date")=2024
--? Average reach per post >> without the boosted ones
SELECT avg(Reach) FROM post_performance WHERE Boosted='No'
--? How much did we spend on boosting?
--? impressions on Pinterest
