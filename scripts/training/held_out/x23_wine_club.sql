-- today: 2025-10-04
CREATE TABLE clubs AS FROM (VALUES ('c1','Explorer',3,69),('c2','Cellar',6,129),('c3','Reserve',6,219),('c4','Collector',12,399)) t(clubId,clubName,bottlesPerBox,boxPrice);
CREATE TABLE members AS SELECT 7000+i AS memberId, ['Ana','Ben','Cora','Dev','Erin','Finn','Gail','Hugo','Iris','Joel','Kim','Luis','Mona','Neil','Opal','Pete','Rita','Sam','Tess','Vic'][1+i%20]||' '||['Abbott','Baker','Chen','Diaz','Evans','Frost','Gupta','Hale','Ito','Jensen','Klein','Lopez','Moss','Novak','Ortiz','Park','Quinn','Reyes','Shaw','Tran'][1+i//20] AS fullName, pick(i,'c',['c1','c2','c3','c4']) AS clubId, pick(i,'s',['California','Oregon','Texas','New York','Colorado','Florida']) AS shipState, pick(i,'o',['tasting_room','website','referral','festival']) AS signupSource, pick(i,'p',['Mixed','Reds only','Whites only']) AS winePreference, DATE '2023-06-01'+num(i,'j',0,850)::INT AS signupDate, CASE WHEN rnd(i,'x')<.45 AND signupDate+num(i,'l',60,480)::INT<'2025-10-01' THEN signupDate+num(i,'l',60,480)::INT END AS cancelDate, CASE WHEN cancelDate IS NULL THEN 'active' ELSE 'cancelled' END AS status, CASE WHEN cancelDate IS NOT NULL THEN pick(i,'r',['Too expensive','Too much wine','Moving','Health','Card expired']) END AS cancelReason FROM range(268) t(i);
CREATE TABLE club_charges AS SELECT 'ch_'||left(md5(k),10) AS chargeId, memberId, d AS billedOn, boxPrice AS subTotal, CASE WHEN rnd(k,'d')<.2 THEN round(boxPrice*.1,2)::DOUBLE ELSE 0 END AS discount, CASE WHEN boxPrice>200 THEN 0 ELSE 15 END AS shipping, subTotal-discount+shipping AS total, CASE WHEN rnd(k,'f')<.07 THEN 'declined' WHEN rnd(k,'f')<.1 THEN 'refunded' ELSE 'paid' END AS paymentStatus, CASE WHEN paymentStatus<>'declined' THEN d+num(k,'s',1,6)::INT END AS shippedOn, CASE WHEN paymentStatus<>'declined' THEN bottlesPerBox ELSE 0 END AS bottlesShipped FROM (SELECT *, (signupDate+to_months(m::INT))::DATE d, memberId||'-'||m k FROM members JOIN clubs USING(clubId), range(30) t(m)) WHERE d<coalesce(cancelDate,DATE '2025-09-28') ORDER BY d,memberId;
--? How many active members do we have?
SELECT count(*) FROM members JOIN clubs USING(clubId) WHERE status='active'
--? revenue last month
SELECT sum(total) FROM club_charges JOIN members USING(memberId) JOIN clubs USING(clubId) WHERE paymentStatus='paid' AND billedOn>='2025-09-01'
SELECT sum(total) FROM club_charges JOIN members USING(memberId) JOIN clubs USING(clubId) WHERE billedOn>='2025-09-01'
--? New signups this year by source
SELECT count(*) FROM members JOIN clubs USING(clubId) WHERE year(signupDate)=2025 GROUP BY signupSource
--? how many bottles did we ship in 2024
SELECT sum(bottlesShipped) FROM club_charges JOIN members USING(memberId) JOIN clubs USING(clubId) WHERE year(shippedOn)=2024
SELECT sum(bottlesShipped) FROM club_charges JOIN members USING(memberId) JOIN clubs USING(clubId) WHERE year(billedOn)=2024
--? Declined charges in August
SELECT count(*) FROM club_charges JOIN members USING(memberId) JOIN clubs USING(clubId) WHERE paymentStatus='declined' AND year(billedOn)=2025 AND month(billedOn)=8
SELECT sum(total) FROM club_charges JOIN members USING(memberId) JOIN clubs USING(clubId) WHERE paymentStatus='declined' AND year(billedOn)=2025 AND month(billedOn)=8
--? active members by club
SELECT count(*) FROM members JOIN clubs USING(clubId) WHERE status='active' GROUP BY clubName
--? Total discounts this year
SELECT sum(discount) FROM club_charges JOIN members USING(memberId) JOIN clubs USING(clubId) WHERE year(billedOn)=2025
SELECT sum(discount) FROM club_charges JOIN members USING(memberId) JOIN clubs USING(clubId) WHERE year(billedOn)=2025 AND paymentStatus='paid'
--? Why do people leave us?
SELECT count(*) FROM members JOIN clubs USING(clubId) WHERE cancelReason IS NOT NULL GROUP BY cancelReason
/*first*/ SELECT cancelReason FROM members JOIN clubs USING(clubId) WHERE cancelReason IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? what's our MRR
SELECT sum(boxPrice) FROM members JOIN clubs USING(clubId) WHERE status='active'
--? How much money have we had to give back?
SELECT sum(total) FROM club_charges JOIN members USING(memberId) JOIN clubs USING(clubId) WHERE paymentStatus='refunded'
--? how many did we lose this year?
SELECT count(*) FROM members JOIN clubs USING(clubId) WHERE year(cancelDate)=2025
--? How many days do leavers stick around before quitting?
SELECT avg(cancelDate-signupDate) FROM members JOIN clubs USING(clubId)
--? churn rate by club
SELECT avg((status='cancelled')::INT) FROM members JOIN clubs USING(clubId) GROUP BY clubName
--? What percent of charges get declined?
/*among*/ SELECT avg((paymentStatus='declined')::INT) FROM club_charges JOIN members USING(memberId) JOIN clubs USING(clubId)
--? share of active members in California
/*among*/ SELECT avg((shipState='California')::INT) FROM members JOIN clubs USING(clubId) WHERE status='active'
--? Paid revenue by month this year
SELECT sum(total) FROM club_charges JOIN members USING(memberId) JOIN clubs USING(clubId) WHERE paymentStatus='paid' AND year(billedOn)=2025 GROUP BY month(billedOn)
--? signups Q3 vs Q2
/*among*/ SELECT count(*) FROM members JOIN clubs USING(clubId) WHERE signupDate>='2025-04-01' GROUP BY quarter(signupDate)
--? Do festival signups cancel more often than referrals?
/*among*/ SELECT avg((status='cancelled')::INT) FROM members JOIN clubs USING(clubId) WHERE signupSource IN ('festival','referral') GROUP BY signupSource
--? Which club brings in the most revenue?
/*first*/ SELECT clubName FROM club_charges JOIN members USING(memberId) JOIN clubs USING(clubId) WHERE paymentStatus='paid' GROUP BY 1 ORDER BY sum(total) DESC
--? top 3 states by paid revenue
SELECT shipState,sum(total) FROM club_charges JOIN members USING(memberId) JOIN clubs USING(clubId) WHERE paymentStatus='paid' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? How many active members do we have? >> only in Texas
SELECT count(*) FROM members JOIN clubs USING(clubId) WHERE status='active' AND shipState='Texas'
--? revenue last month >> by club
SELECT sum(total) FROM club_charges JOIN members USING(memberId) JOIN clubs USING(clubId) WHERE paymentStatus='paid' AND billedOn>='2025-09-01' GROUP BY clubName
SELECT sum(total) FROM club_charges JOIN members USING(memberId) JOIN clubs USING(clubId) WHERE billedOn>='2025-09-01' GROUP BY clubName
--? New signups this year by source >> and last year?
SELECT count(*) FROM members JOIN clubs USING(clubId) WHERE year(signupDate)=2024 GROUP BY signupSource
--? What's the average age of our members?
--? which vintage sells best
