-- today: 2025-01-15
-- offers: false
CREATE TABLE members AS SELECT 'M'||(40000+i) AS member_no, pick(i,'t',['Bronze','Bronze','Silver','Gold','Platinum']) AS tier, pick(i,'s',['Parramatta','Bondi','Newtown','Manly','Chatswood','Penrith']) AS home_store, pick(i,'g',['F','M']) AS gender,
  CASE WHEN rnd(i,'an')>0.05 THEN num(i,'a',18,79) END AS age, DATE '2017-01-01'+num(i,'j',0,2150)::INT AS joined, DATE '2025-01-12'-floor(rnd(i,'l')**3*700)::INT AS last_visit,
  CASE WHEN year(last_visit)>=2024 THEN num(i,'v',1,48) ELSE 0 END AS visits_2024, round(100+rnd(i,'23')*900*list_position(['Bronze','Silver','Gold','Platinum'],tier),2) AS spend_2023, round(visits_2024*(12+rnd(i,'24')*24)*list_position(['Bronze','Silver','Gold','Platinum'],tier),2) AS spend_2024,
  round((spend_2023+spend_2024)*2)::INT AS pts_earned, CASE WHEN rnd(i,'n')<0.22 THEN 0 ELSE floor(pts_earned*rnd(i,'r'))::INT END AS pts_redeemed, pts_earned-pts_redeemed AS pts_balance,
  rnd(i,'ap')<0.45 AS has_app, rnd(i,'e')<0.7 AS email_consent, CASE WHEN last_visit<'2024-01-15' THEN 'lapsed' WHEN rnd(i,'z')<0.03 THEN 'suspended' ELSE 'active' END AS acct_status FROM range(1,1501) t(i);
--? members in each tier
SELECT count(*) FROM members GROUP BY tier
--? how many active gold members do we have
SELECT count(*) FROM members WHERE tier='Gold' AND acct_status='active'
--? points balance for M40777
SELECT pts_balance FROM members WHERE member_no='M40777'
--? last year's spend by store
SELECT sum(spend_2024) FROM members GROUP BY home_store
--? average age of platinum members
SELECT avg(age) FROM members WHERE tier='Platinum'
--? how many signed up in 2021
SELECT count(*) FROM members WHERE year(joined)=2021
--? women over 60 at Manly, how many
SELECT count(*) FROM members WHERE gender='F' AND age>60 AND home_store='Manly'
--? how many members have no age on file
SELECT count(*) FROM members WHERE age IS NULL
--? how many unused points are sitting out there
SELECT sum(pts_balance) FROM members
--? how many people haven't been in for over 6 months
SELECT count(*) FROM members WHERE last_visit<'2024-07-15'
--? how many members are we allowed to email
SELECT count(*) FROM members WHERE email_consent
--? how many have never cashed in any points
SELECT count(*) FROM members WHERE pts_redeemed=0
--? how often did a silver member shop with us last year on average
SELECT avg(visits_2024) FROM members WHERE tier='Silver'
--? number of members who spent less in 2024 than the year before
SELECT count(*) FROM members WHERE spend_2024<spend_2023
--? points redemption rate
/*among*/ SELECT sum(pts_redeemed)/sum(pts_earned) FROM members
--? app adoption by tier
SELECT avg(has_app::INT) FROM members GROUP BY tier
--? what fraction of the base has lapsed
/*among*/ SELECT avg((acct_status='lapsed')::INT) FROM members
--? spend per visit in 2024
SELECT sum(spend_2024)/sum(visits_2024) FROM members
--? by what percent did member spend grow from 2023 to 2024
/*among*/ SELECT sum(spend_2024)/sum(spend_2023)-1 FROM members
--? do app users visit more than non app users
/*among*/ SELECT avg(visits_2024) FROM members GROUP BY has_app
--? men vs women average 2024 spend
/*among*/ SELECT avg(spend_2024) FROM members GROUP BY gender
--? top 10 members by spend last year
SELECT member_no FROM members ORDER BY spend_2024 DESC LIMIT 10
--? store with the worst lapse rate
/*first*/ SELECT home_store FROM members GROUP BY 1 ORDER BY avg((acct_status='lapsed')::INT) DESC
--? who's got the most points saved up
/*first*/ SELECT member_no FROM members ORDER BY pts_balance DESC
--? average 2024 spend by the year they joined
SELECT avg(spend_2024) FROM members GROUP BY year(joined)
--? how many members at Bondi >> how many of those have the app
SELECT count(*) FROM members WHERE home_store='Bondi' AND has_app
--? total 2024 spend by tier >> now 2023
SELECT sum(spend_2023) FROM members GROUP BY tier
--? average points balance >> for under 30s only
SELECT avg(pts_balance) FROM members WHERE age<30
--? what's the most popular reward
--? how many points expire next month
