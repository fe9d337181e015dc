-- today: 2025-09-03
-- weight: 3
CREATE TABLE _t AS SELECT DATE '2025-04-01'+j::INT d, k, j||'-'||k i, ['Tyler Boone','Mason Reed','Ava Stone','Caleb Hunt','Sadie Park','Eli Vance','Brooke Lane','Jace Moreno','Kayla Finch','Trent Wolfe','Nina Shah','Cody Marsh'][k] rep, ['Phoenix','Tucson','Mesa'][k%3+1] ofc, if(k IN (1,3,4,8,11),'Veteran','Rookie') ex, pick(i,'n',['Sunset Hills','Palm Grove','Desert Ridge','Copper Creek','Vista Park']) hood, num(i,'h',8,18)/2 h, (h*num(i,'k',11,19))::INT kn, (kn*(.25+.2*rnd(i,'a')))::INT an, (an*(.3+.25*rnd(i,'p')))::INT pi, (pi*rnd(i,'s')*if(ex='Veteran',.34,.2))::INT s, if(s>0 AND rnd(i,'x')<.2,1,0) cx, s*num(i,'v',520,840) v, round(v*if(ex='Veteran',.35,.25),2) cm, num(i,'m',8,60) mi, pick(i,'w',['Clear','Extreme Heat','Windy','Storm']) wx FROM range(153) a(j), range(1,13) b(k) WHERE isodow(DATE '2025-04-01'+j::INT)<7 AND rnd(j||'-'||k,'off')<.9;
CREATE TABLE rep_daily_activity AS SELECT d workDate, rep repName, ofc office, ex repLevel, hood neighborhood, h hoursInField, kn doorsKnocked, an doorsAnswered, pi pitchesGiven, s contractsSigned, cx contractsCancelled, v contractValue, cm commissionEarned, mi milesDriven, wx weather FROM _t;
--? contracts signed last month
SELECT sum(s) FROM _t WHERE month(d)=8
--? Contract value by office
SELECT sum(v) FROM _t GROUP BY ofc
--? How many doors did Ava knock in July?
SELECT sum(kn) FROM _t WHERE k=3 AND month(d)=7
--? total commission this year
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(cm) FROM _t)
--? How many reps do we have in Tucson?
SELECT count(DISTINCT rep) FROM _t WHERE ofc='Tucson'
--? average hours in the field for rookies
SELECT avg(h) FROM _t WHERE ex='Rookie'
--? pitches by neighborhood in June
SELECT sum(pi) FROM _t WHERE month(d)=6 GROUP BY hood
--? Who's our best closer?
/*first*/ SELECT rep FROM _t GROUP BY 1 ORDER BY sum(s) DESC
/*first*/ SELECT rep FROM _t GROUP BY 1 ORDER BY sum(s)/sum(pi) DESC
--? how many homeowners backed out in May
SELECT sum(cx) FROM _t WHERE month(d)=5
--? What do we have to pay Mason for August?
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(cm) FROM _t WHERE k=2 AND month(d)=8)
--? how many days did Cody come back empty-handed
SELECT count(*) FROM _t WHERE k=12 AND s=0
--? who racks up the most road distance
/*first*/ SELECT rep FROM _t GROUP BY 1 ORDER BY sum(mi) DESC
--? What percent of doors get answered?
/*among*/ SELECT sum(an)/sum(kn) FROM _t
--? cancellation rate by office
SELECT sum(cx)/sum(s) FROM _t GROUP BY ofc
--? average value per contract
/*among*/ SELECT sum(v)/sum(s) FROM _t
--? Contracts signed by month
SELECT sum(s) FROM _t GROUP BY month(d)
--? rookies vs veterans on contract value
/*among*/ SELECT sum(v) FROM _t GROUP BY ex
/*among*/ SELECT avg(v) FROM _t GROUP BY ex
/*among*/ SELECT sum(v)/sum(s) FROM _t GROUP BY ex
--? Did we knock more doors in August than July?
/*among*/ SELECT sum(kn) FROM _t WHERE month(d)>6 GROUP BY month(d)
--? top 3 reps by contract value
SELECT rep FROM _t GROUP BY 1 ORDER BY sum(v) DESC LIMIT 3
--? Which neighborhood has the most cancellations?
/*first*/ SELECT hood FROM _t GROUP BY 1 ORDER BY sum(cx) DESC
--? contracts signed last month >> by rep
SELECT sum(s) FROM _t WHERE month(d)=8 GROUP BY rep
--? How many doors did Ava knock in July? >> how many answered?
SELECT sum(an) FROM _t WHERE k=3 AND month(d)=7
--? top 3 reps by contract value >> rookies only
SELECT rep FROM _t WHERE ex='Rookie' GROUP BY 1 ORDER BY sum(v) DESC LIMIT 3
--? How many termite plans did we sell?
--? contracts signed in July 2024
