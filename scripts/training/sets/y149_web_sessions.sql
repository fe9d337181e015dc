-- today: 2025-06-02
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE sessions AS SELECT 's'||(700000+i) sessionId, 'u'||num(i,'u',1,1500) userId, TIMESTAMP '2025-01-01'+to_minutes(floor(217000*(i/3000)**0.9)::BIGINT) sessionStart, pick(i,'ch',['Organic Search','Direct','Paid Search','Social','Email','Referral']) channel, pick(userId,'d',['mobile','desktop','tablet']) deviceType, pick(userId,'co',['United States','India','Canada','Germany','unknown','Brazil']) country, pick(i,'l',['/home','/pricing','/blog','/sale','/products']) landingPage, (row_number() OVER (PARTITION BY num(i,'u',1,1500) ORDER BY i)=1)::INT isNewUser, (rnd(i,'b')<CASE WHEN deviceType='mobile' THEN 0.48 ELSE 0.34 END)::INT bounced, CASE WHEN bounced=1 THEN 1 ELSE num(i,'p',2,11) END pageViews, CASE WHEN bounced=1 THEN 0 ELSE pageViews*num(i,'t',15,80) END durationSec, (bounced=0 AND rnd(i,'a')<0.33)::INT addedToCart, (addedToCart=1 AND rnd(i,'pu')<0.42)::INT purchased, CASE WHEN purchased=1 THEN num(i,'r',1800,22000)/100 END revenue FROM range(1,3001) t(i) ORDER BY i;
--? How many sessions did we have last month?
SELECT count(*) FROM sessions WHERE month(sessionStart)=5
--? unique visitors in March
SELECT count(DISTINCT userId) FROM sessions WHERE month(sessionStart)=3
--? Revenue by channel
SELECT sum(revenue) FROM sessions GROUP BY channel
--? total page views on mobile
SELECT sum(pageViews) FROM sessions WHERE deviceType='mobile'
--? How many purchases came from email?
SELECT sum(purchased) FROM sessions WHERE channel='Email'
--? How many new users did we get in April?
SELECT sum(isNewUser) FROM sessions WHERE month(sessionStart)=4
--? How many countries do our visitors come from?
SELECT count(DISTINCT country) FROM sessions WHERE country<>'unknown'
--? How long do people stick around?
SELECT avg(durationSec) FROM sessions
SELECT avg(durationSec)/60 FROM sessions
--? how many baskets were abandoned
SELECT count(*) FROM sessions WHERE addedToCart=1 AND purchased=0
--? What's our AOV?
SELECT avg(revenue) FROM sessions
--? How much traffic do we get from SEO?
SELECT count(*) FROM sessions WHERE channel='Organic Search'
/*among*/ SELECT avg((channel='Organic Search')::INT) FROM sessions
--? How many visits can't we place geographically?
SELECT count(*) FROM sessions WHERE country='unknown'
--? What's our conversion rate?
/*among*/ SELECT avg(purchased) FROM sessions
--? bounce rate by device
SELECT avg(bounced) FROM sessions GROUP BY deviceType
--? Revenue per session for paid search
SELECT sum(revenue)/count(*) FROM sessions WHERE channel='Paid Search'
--? Visitors per month
SELECT count(DISTINCT userId) FROM sessions GROUP BY month(sessionStart)
--? Do returning users convert better than new ones?
/*among*/ SELECT avg(purchased) FROM sessions GROUP BY isNewUser
--? revenue April vs May
/*among*/ SELECT sum(revenue) FROM sessions WHERE month(sessionStart)>3 GROUP BY month(sessionStart)
--? Which landing page has the highest bounce rate?
/*first*/ SELECT landingPage FROM sessions GROUP BY 1 ORDER BY avg(bounced) DESC
--? Top 3 countries by revenue
SELECT country FROM sessions WHERE true GROUP BY 1 ORDER BY sum(revenue) DESC LIMIT 3
SELECT country FROM sessions WHERE country<>'unknown' GROUP BY 1 ORDER BY sum(revenue) DESC LIMIT 3
SELECT country,sum(revenue) FROM sessions WHERE true GROUP BY 1 ORDER BY sum(revenue) DESC LIMIT 3
SELECT country,sum(revenue) FROM sessions WHERE country<>'unknown' GROUP BY 1 ORDER BY sum(revenue) DESC LIMIT 3
--? How many sessions did we have last month? >> how many of those bounced?
SELECT sum(bounced) FROM sessions WHERE month(sessionStart)=5
--? Revenue by channel >> desktop only
SELECT sum(revenue) FROM sessions WHERE deviceType='desktop' GROUP BY channel
--? unique visitors in March >> and in February
SELECT count(DISTINCT userId) FROM sessions WHERE month(sessionStart)=2
--? Which browser do most people use?
--? What's our cost per click on paid search?
