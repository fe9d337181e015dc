-- today: 2025-07-04
-- offers: false
CREATE TABLE _p AS SELECT i, (600+rnd(i,'r')**3*60000)::INT AS r, pick(i,'f',['Image','Video','Carousel','Link','Text']) AS f, rnd(i,'b')<0.18 AS b FROM range(1,781) t(i);
CREATE TABLE posts AS SELECT 'P-'||(100+i) AS PostID, TIMESTAMP '2024-01-01 07:00:00'+to_days(num(i,'d',0,546)::INT)+to_minutes(num(i,'m',0,56)*15) AS PublishedAt, pick(i,'n',['Instagram','Facebook','LinkedIn','TikTok']) AS Network, f AS Format, pick(i,'t',['Product','Behind the Scenes','Tips','Customer Story','Giveaway','Hiring']) AS Theme, pick(i,'a',['Zoe','Marcus','Tanvi','Eli']) AS Author, num(i,'h',0,12) AS HashtagCount, CASE WHEN b THEN 'Yes' ELSE 'No' END AS Boosted, CASE WHEN b THEN num(i,'bs',4,60)*5 END AS BoostSpend, r*(1+b::INT) AS Reach, (Reach*(1.1+rnd(i,'i')*0.6))::INT AS Impressions, (Reach*(0.01+rnd(i,'l')*0.05))::INT AS Likes, (Reach*rnd(i,'c')*0.006)::INT AS Comments, (Reach*rnd(i,'s')*0.009)::INT AS Shares, (Reach*rnd(i,'k')*0.02)::INT AS LinkClicks, CASE WHEN f='Video' THEN (Reach*(0.4+rnd(i,'v')*0.5))::INT END AS VideoViews, (Reach*rnd(i,'nf')*0.002)::INT AS NewFollowers FROM _p;
--? posts per network
SELECT count(*) FROM posts GROUP BY Network
--? total likes on instagram this year
SELECT sum(Likes) FROM posts WHERE Network='Instagram' AND year(PublishedAt)=2025
--? avg reach by format
SELECT avg(Reach) FROM posts GROUP BY Format
--? impressions last month
SELECT sum(Impressions) FROM posts WHERE PublishedAt>='2025-06-01'
--? who wrote P-415
SELECT Author FROM posts WHERE PostID='P-415'
--? video views in 2024
SELECT sum(VideoViews) FROM posts WHERE year(PublishedAt)=2024
--? how many posts had no hashtags
SELECT count(*) FROM posts WHERE HashtagCount=0
--? link clicks by theme on linkedin
SELECT sum(LinkClicks) FROM posts WHERE Network='LinkedIn' GROUP BY Theme
--? how much have we paid to promote posts
SELECT sum(BoostSpend) FROM posts
--? how much did our tiktok audience grow this year
SELECT sum(NewFollowers) FROM posts WHERE Network='TikTok' AND year(PublishedAt)=2025
--? how many times did we post on fb in may 2025
SELECT count(*) FROM posts WHERE Network='Facebook' AND strftime(PublishedAt,'%Y-%m')='2025-05'
--? what topic gets people talking most
/*first*/ SELECT Theme FROM posts GROUP BY 1 ORDER BY avg(Comments) DESC
/*first*/ SELECT Theme FROM posts GROUP BY 1 ORDER BY sum(Comments) DESC
--? total interactions (likes, comments and shares) on giveaways
SELECT sum(Likes+Comments+Shares) FROM posts WHERE Theme='Giveaway'
--? how many organic posts reached over 20k people
SELECT count(*) FROM posts WHERE Boosted='No' AND Reach>20000
--? engagement rate by network
SELECT sum(Likes+Comments+Shares)/sum(Reach) FROM posts GROUP BY Network
SELECT sum(Likes+Comments+Shares)/sum(Impressions) FROM posts GROUP BY Network
SELECT avg((Likes+Comments+Shares)/Reach) FROM posts GROUP BY Network
--? what % of our posts are video
/*among*/ SELECT avg((Format='Video')::INT) FROM posts
--? cost per click on boosted posts
/*among*/ SELECT sum(BoostSpend)/sum(LinkClicks) FROM posts WHERE Boosted='Yes'
--? instagram's share of all shares
/*among*/ SELECT sum(Shares) FILTER (Network='Instagram')/sum(Shares) FROM posts
--? does boosting get us more reach
/*among*/ SELECT avg(Reach) FROM posts GROUP BY Boosted
--? carousels vs images, likes per post
/*among*/ SELECT avg(Likes) FROM posts WHERE Format IN ('Carousel','Image') GROUP BY Format
--? new followers first half of 2025 compared to first half of 2024
/*among*/ SELECT sum(NewFollowers) FROM posts WHERE month(PublishedAt)<=6 GROUP BY year(PublishedAt)
--? our 10 most liked posts
SELECT PostID FROM posts ORDER BY Likes DESC LIMIT 10
--? who posts the least
/*first*/ SELECT Author FROM posts GROUP BY 1 ORDER BY count(*)
--? best weekday to post for reach
/*first*/ SELECT dayname(PublishedAt) FROM posts GROUP BY 1 ORDER BY avg(Reach) DESC
--? show impressions over time, monthly
SELECT sum(Impressions) FROM posts GROUP BY date_trunc('month',PublishedAt)
--? how many posts did Tanvi do this year >> and Marcus?
SELECT count(*) FROM posts WHERE Author='Marcus' AND year(PublishedAt)=2025
--? most shared post >> which network was that on
/*first*/ SELECT Network FROM posts ORDER BY Shares DESC
--? boost spend by network >> 2024 only
SELECT sum(BoostSpend) FROM posts WHERE year(PublishedAt)=2024 GROUP BY Network
--? how many of the comments were negative
--? which hashtag performs best
