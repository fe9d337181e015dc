-- today: 2025-04-02
-- offers: false
CREATE TABLE _m AS SELECT i, pick(i,'p',[1,2,3,4,5]) AS p, DATE '2021-01-02'+num(i,'j',0,1545)::INT AS j, num(i,'s',30,2400)::INT AS s FROM range(1,1201) t(i);
CREATE TABLE _n AS SELECT *, j+s<DATE '2025-04-01' AS gone FROM _m;
CREATE TABLE members AS SELECT 8000+i AS "member #", pick(i,'c',['Downtown','Westgate','Harbor Point','Maple Grove','Northside']) AS "home club", ['Standard','Premium','Off-Peak','Student','Family'][p] AS "plan", [39,69,25,22,95][p]-pick(i,'di',[0,0,0,3,5]) AS "monthly dues ($)", pick(i,'jf',[49,0,25,99]) AS "joining fee ($)", j AS "joined", CASE WHEN gone THEN j+s END AS "cancelled", CASE WHEN gone THEN 'Cancelled' WHEN rnd(i,'fz')<0.08 THEN 'Frozen' ELSE 'Active' END AS "status", CASE WHEN gone THEN pick(i,'wh',['Too expensive','Moved away','Not using it','Injury','Switched gym']) END AS "cancel reason", CASE WHEN p=4 THEN num(i,'a',18,25) ELSE num(i,'a',19,72) END AS "age", ['female','male'][num(i,'g',1,2)] AS "gender", CASE WHEN gone THEN 0 ELSE floor(rnd(i,'v')**1.7*24)::INT END AS "visits last 30d", floor(least(s,DATE '2025-04-01'-j)*rnd(i,'lv')*0.45)::INT+24 AS "lifetime visits", CASE WHEN rnd(i,'pt')<0.2 THEN 'yes' ELSE 'no' END AS "personal trainer", pick(i,'ch',['Website','Walk-in','Friend referral','Corporate']) AS "signup channel", CASE WHEN rnd(i,'ar')<0.09 THEN round(20+rnd(i,'am')*240,2) ELSE 0 END AS "arrears ($)" FROM _n;
--? active members by club
SELECT count(*) FROM members WHERE status='Active' GROUP BY "home club"
--? new joiners last month
SELECT count(*) FROM members WHERE joined BETWEEN '2025-03-01' AND '2025-03-31'
--? average age on each plan
SELECT avg(age) FROM members GROUP BY "plan"
--? joining fees collected in 2024
SELECT sum("joining fee ($)") FROM members WHERE year(joined)=2024
--? what plan is member 8455 on
SELECT "plan" FROM members WHERE "member #"=8455
--? cancellations so far this year
SELECT count(*) FROM members WHERE year(cancelled)=2025
--? how many premium members at westgate have a personal trainer
SELECT count(*) FROM members WHERE "plan"='Premium' AND "home club"='Westgate' AND "personal trainer"='yes'
SELECT count(*) FROM members WHERE "plan"='Premium' AND "home club"='Westgate' AND "personal trainer"='yes' AND status='Active'
--? total arrears by status
SELECT sum("arrears ($)") FROM members GROUP BY status
--? what do we bring in each month from active members
SELECT sum("monthly dues ($)") FROM members WHERE status='Active'
--? how many active members haven't been in for the past 30 days
SELECT count(*) FROM members WHERE status='Active' AND "visits last 30d"=0
--? how many people are behind on payments
SELECT count(*) FROM members WHERE "arrears ($)">0
--? how many days do people stick around before they cancel
SELECT avg(cancelled-joined) FROM members
--? memberships on pause
SELECT count(*) FROM members WHERE status='Frozen'
--? how many left because of price
SELECT count(*) FROM members WHERE "cancel reason"='Too expensive'
--? churn rate by plan
SELECT avg((status='Cancelled')::INT) FROM members GROUP BY "plan"
--? what percent of active members use a PT
/*among*/ SELECT avg(("personal trainer"='yes')::INT) FROM members WHERE status='Active'
--? of everyone who joined in 2022 what share is still active
/*among*/ SELECT avg((status='Active')::INT) FROM members WHERE year(joined)=2022
--? how often do we waive the joining fee, % of signups
/*among*/ SELECT avg(("joining fee ($)"=0)::INT) FROM members
--? among active members did women come in more often than men in the last 30 days
/*among*/ SELECT avg("visits last 30d") FROM members WHERE status='Active' GROUP BY gender
--? january signups 2025 vs 2024
/*among*/ SELECT count(*) FROM members WHERE month(joined)=1 AND year(joined)>=2024 GROUP BY year(joined)
--? are people with a trainer less likely to quit
/*among*/ SELECT avg((status='Cancelled')::INT) FROM members GROUP BY "personal trainer"
--? #1 reason people leave
/*first*/ SELECT "cancel reason" FROM members WHERE cancelled IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? 10 members who owe the most
SELECT "member #" FROM members ORDER BY "arrears ($)" DESC LIMIT 10
--? which gym has the youngest crowd
/*first*/ SELECT "home club" FROM members GROUP BY 1 ORDER BY avg(age)
--? cancellation rate by year joined
SELECT avg((status='Cancelled')::INT) FROM members GROUP BY year(joined)
--? signups by channel >> last year only
SELECT count(*) FROM members WHERE year(joined)=2024 GROUP BY "signup channel"
--? average monthly dues at Downtown >> how about Harbor Point
SELECT avg("monthly dues ($)") FROM members WHERE "home club"='Harbor Point'
--? how many members are over 60 >> as a percentage?
/*among*/ SELECT avg((age>60)::INT) FROM members
--? what time of day is the gym busiest
--? which class is most popular, spin or yoga
