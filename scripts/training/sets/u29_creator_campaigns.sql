-- today: 2025-08-04
CREATE TABLE creators AS SELECT i creator_id, '@'||['mia','jo','sam','ava','leo','nina','kai','zara'][1+i%8]||['glows','daily','tries','edit','studio'][1+i//8] handle, pick(i,'n',['Skincare','Makeup','Lifestyle','Fitness']) niche, round(4000+rnd(i,'f')**3*900000)::INT followers, CASE WHEN followers<20000 THEN 'Nano' WHEN followers<150000 THEN 'Micro' ELSE 'Macro' END tier, pick(i,'c',['United States','United Kingdom','Canada']) country, pick(i,'a',[NULL,'Gleam Talent','Northstar']) agency FROM range(0,40) t(i);
CREATE TABLE campaigns AS FROM (VALUES (1,'Summer SPF','Awareness',90000,'Hannah'),(2,'Back to Routine','Conversion',110000,'Marco'),(3,'Holiday Gifting','Conversion',130000,'Hannah'),(4,'Serum Launch','Launch',120000,'Ife'),(5,'Spring Refresh','Awareness',95000,'Marco')) t(campaign_id,campaign_name,objective,budget_usd,owner);
CREATE TABLE _a AS SELECT i, num(i,'c',0,39) c, DATE '2024-06-01'+num(i,'d',0,425)::INT d FROM range(1,701) t(i);
CREATE TABLE posts AS SELECT 'P'||(3000+i) post_id, creator_id, 1+(d-DATE '2024-06-01')//86 campaign_id, d posted_on, pick(i,'p',['Instagram','TikTok','YouTube']) platform, round(150+followers/350*(0.7+rnd(i,'f')*0.6)) fee_usd, num(i,'g',20,120) gifted_product_usd, round(followers*(0.1+rnd(i,'v')*0.7))::INT AS "views", round("views"*(0.02+rnd(i,'l')*0.05))::INT likes, round(likes*rnd(i,'co')*0.08)::INT AS "comments", round("views"*(0.004+rnd(i,'k')*0.012))::INT link_clicks, round(link_clicks*rnd(i,'o')*0.08)::INT code_orders, round(code_orders*(38+rnd(i,'r')*25),2) attributed_revenue_usd, rnd(i,'b')<0.22 is_boosted, CASE WHEN d>DATE '2025-05-01' AND rnd(i,'ps')<0.5 THEN 'Unpaid' ELSE 'Paid' END invoice_status FROM _a JOIN creators ON c=creator_id ORDER BY d;
--? Total fees this year
SELECT sum(fee_usd) FROM posts WHERE year(posted_on)=2025
--? how many posts went out last month
SELECT count(*) FROM posts WHERE posted_on>='2025-07-01'
--? Revenue by campaign
SELECT sum(attributed_revenue_usd) FROM posts GROUP BY campaign_id
--? average views on TikTok
SELECT avg("views") FROM posts WHERE platform='TikTok'
--? How many micro creators do we work with?
SELECT count(*) FROM creators WHERE tier='Micro'
--? clicks from skincare creators in March
SELECT sum(link_clicks) FROM posts JOIN creators USING(creator_id) WHERE niche='Skincare' AND month(posted_on)=3
--? What's the budget for Serum Launch?
SELECT budget_usd FROM campaigns WHERE campaign_id=4
--? How much do we still owe influencers?
SELECT sum(fee_usd) FROM posts WHERE invoice_status='Unpaid'
--? what have the freebies cost us
SELECT sum(gifted_product_usd) FROM posts
--? Who has the biggest audience?
/*first*/ SELECT handle FROM creators ORDER BY followers DESC
--? how many eyeballs did Holiday Gifting get
SELECT sum("views") FROM posts WHERE campaign_id=3
--? ROAS by platform
SELECT sum(attributed_revenue_usd)/sum(fee_usd) FROM posts GROUP BY platform
SELECT sum(attributed_revenue_usd)/sum(fee_usd+gifted_product_usd) FROM posts GROUP BY platform
--? What's our cost per order?
SELECT sum(fee_usd)/sum(code_orders) FROM posts
SELECT sum(fee_usd+gifted_product_usd)/sum(code_orders) FROM posts
--? percent of posts boosted
/*among*/ SELECT avg(is_boosted::INT) FROM posts
--? What share of fees goes to macro creators?
/*among*/ SELECT sum(fee_usd) FILTER(tier='Macro')/sum(fee_usd) FROM posts JOIN creators USING(creator_id)
--? revenue by month in 2025
SELECT sum(attributed_revenue_usd) FROM posts WHERE year(posted_on)=2025 GROUP BY month(posted_on)
--? Do boosted posts get more views?
/*among*/ SELECT avg("views") FROM posts GROUP BY is_boosted
--? Instagram vs YouTube orders
/*among*/ SELECT sum(code_orders) FROM posts WHERE platform<>'TikTok' GROUP BY platform
--? Top 5 creators by revenue
SELECT handle FROM posts JOIN creators USING(creator_id) GROUP BY 1 ORDER BY sum(attributed_revenue_usd) DESC LIMIT 5
--? which campaign got the most likes
/*first*/ SELECT campaign_name FROM posts JOIN campaigns USING(campaign_id) GROUP BY 1 ORDER BY sum(likes) DESC
--? Top 5 creators by revenue >> this year only
SELECT handle FROM posts JOIN creators USING(creator_id) WHERE year(posted_on)=2025 GROUP BY 1 ORDER BY sum(attributed_revenue_usd) DESC LIMIT 5
--? Total fees this year >> by tier
SELECT sum(fee_usd) FROM posts JOIN creators USING(creator_id) WHERE year(posted_on)=2025 GROUP BY tier
--? average views on TikTok >> and likes?
SELECT avg(likes) FROM posts WHERE platform='TikTok'
--? average watch time on YouTube
--? How many new followers did our own account gain in June?
