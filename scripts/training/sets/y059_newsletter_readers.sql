-- today: 2025-08-04
-- weight: 3
CREATE TABLE _t AS SELECT i, DATE '2023-01-01'+(942*rnd(i,'d')**.75)::INT d, pick(i,'p',['Free','Free','Free','Monthly','Annual','Monthly','Annual','Founding']) pl, pl<>'Free' paid, pick(i,'s',['Recommendations','Google','Direct','LinkedIn','Podcast']) src, pick(i,'c',['United States','United Kingdom','Canada','India','Germany','Australia']) co, if(rnd(i,'x')<.22,d+((DATE '2025-07-31'-d)*rnd(i,'y'))::INT,NULL) x, x IS NULL act, coalesce(x,DATE '2025-07-31')-d age, CASE pl WHEN 'Monthly' THEN 8 WHEN 'Annual' THEN 6 WHEN 'Founding' THEN 20 ELSE 0 END m, if(act,m,0) mrr, if(pl='Monthly',8*(age//30+1),m*12*(age//365+1)) rev, age//7+1 rec, (rec*rnd(i,'o')*if(paid,1,.75))::INT op, (op*rnd(i,'k')*.4)::INT ck, if(paid,(rnd(i,'m')**4*40)::INT,0) cm, if(act,NULL,pick(i,'r',['No time to read','Too many emails','Content not relevant','Other'])) why FROM range(1,2601) t(i);
CREATE TABLE subscriber_export AS SELECT 'reader'||i||'@example.com' email, pl planType, if(act,'active','cancelled') status, d subscribedAt, x cancelledAt, why cancelReason, src signupSource, co country, mrr mrrUsd, rev lifetimeRevenueUsd, rec emailsReceived, op emailsOpened, ck linksClicked, cm commentsPosted FROM _t;
--? How many active subscribers do we have?
SELECT count(*) FROM _t WHERE act
--? new subscribers last month
SELECT count(*) FROM _t WHERE d>='2025-07-01'
--? MRR by plan
SELECT sum(mrr) FROM _t GROUP BY pl
SELECT sum(mrr) FROM _t WHERE paid GROUP BY pl
--? cancellations in June
SELECT count(*) FROM _t WHERE year(x)=2025 AND month(x)=6
--? Average lifetime revenue on the annual plan
SELECT avg(rev) FROM _t WHERE pl='Annual'
--? active founding members in Canada
SELECT count(*) FROM _t WHERE act AND pl='Founding' AND co='Canada'
--? signups by source this year
SELECT count(*) FROM _t WHERE year(d)=2025 GROUP BY src
--? how many people are paying us right now?
SELECT count(*) FROM _t WHERE act AND paid
--? What's our ARR?
SELECT sum(mrr)*12 FROM _t
--? why do readers leave
SELECT count(*) FROM _t WHERE NOT act GROUP BY why
--? How many have never read a single issue?
SELECT count(*) FROM _t WHERE op=0
SELECT count(*) FROM _t WHERE op=0 AND act
--? how many Brits are on the list
SELECT count(*) FROM _t WHERE co='United Kingdom'
SELECT count(*) FROM _t WHERE co='United Kingdom' AND act
--? What's our open rate?
/*among*/ SELECT sum(op)/sum(rec) FROM _t
/*among*/ SELECT avg(op/rec) FROM _t
--? churn rate by plan
SELECT avg((NOT act)::INT) FROM _t GROUP BY pl
--? what percent of subscribers are free
/*among*/ SELECT avg((NOT paid)::INT) FROM _t
/*among*/ SELECT avg((NOT paid)::INT) FROM _t WHERE act
--? Monthly signups in 2024
SELECT count(*) FROM _t WHERE year(d)=2024 GROUP BY month(d)
--? how much did signups grow from 2023 to 2024
/*among*/ SELECT count(*) FROM _t WHERE year(d)<2025 GROUP BY year(d)
/*among*/ SELECT count(*) FILTER(year(d)=2024)/count(*) FILTER(year(d)=2023)-1 FROM _t
/*among*/ SELECT count(*) FILTER(year(d)=2024)-count(*) FILTER(year(d)=2023) FROM _t
--? Do annual subscribers comment more than monthly ones on average?
/*among*/ SELECT avg(cm) FROM _t WHERE pl IN ('Annual','Monthly') GROUP BY pl
--? top 3 countries by revenue
SELECT co FROM _t GROUP BY 1 ORDER BY sum(rev) DESC LIMIT 3
--? Which source brings the fewest signups?
/*first*/ SELECT src FROM _t GROUP BY 1 ORDER BY count(*)
--? new subscribers last month >> how many from Google?
SELECT count(*) FROM _t WHERE d>='2025-07-01' AND src='Google'
--? cancellations in June >> what about May
SELECT count(*) FROM _t WHERE year(x)=2025 AND month(x)=5
--? MRR by plan >> total?
SELECT sum(mrr) FROM _t
--? Which post got the most clicks?
--? sponsorship income this year
