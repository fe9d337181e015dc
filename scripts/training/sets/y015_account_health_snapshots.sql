-- today: 2025-07-07
-- weight: 3
CREATE TABLE account_health AS SELECT last_day(DATE '2024-07-01'+to_months(m::INT)) "Snapshot Date", ['Arbor','Beacon','Cinder','Drift','Elm','Flint','Grove','Helix','Isle','Juno','Kite','Loom'][1+a%12]||' '||['Health','Logistics','Capital','Retail','Learning','Energy','Systems','Foods'][1+a//12] "Account: Name", ['SMB','Mid-Market','Enterprise'][s] "Account: Segment", pick(a,'r',['AMER','EMEA','APAC']) "Account: Region", pick(a,'c',['Maya Singh','Joel Park','Erin Walsh','Tomas Vega']) "CSM", DATE '2025-07-15'+num(a,'rn',0,345)::INT "Next Renewal", (num(a,'se',10,40)*[1,4,14][s]*(1+m*rnd(a,'g')*.03))::INT "Seats Purchased", ("Seats Purchased"*(.35+rnd(a,'u')*.45+rnd(i,'u')*.2))::INT "Seats Active", "Seats Purchased"*num(a,'pr',280,420) "ARR (USD)", (20+rnd(a,'u')*55+rnd(i,'h')*24)::INT "Health Score", CASE WHEN "Health Score"<45 THEN 'Red' WHEN "Health Score"<65 THEN 'Yellow' ELSE 'Green' END "Health Status", "Seats Active"*num(i,'l',6,20) "Logins (Month)", num(i,'t',0,3*s) "Tickets Raised (Month)", rnd(a,'sso')<.25*s "SSO Enabled", rnd(i,'q')<.3 "QBR Held" FROM (SELECT a,m,a*20+m i,pick(a,'s',[1,2,3]) s FROM range(96) x(a),range(12) y(m) WHERE m>=num(a,'st',-30,9)) ORDER BY 1,2;
CREATE VIEW _now AS FROM account_health WHERE "Snapshot Date"='2025-06-30';
--? What's our ARR?
SELECT sum("ARR (USD)") FROM _now
--? How many accounts are red right now?
SELECT count(*) FROM _now WHERE "Health Status"='Red'
--? current ARR by segment
SELECT sum("ARR (USD)") FROM _now GROUP BY "Account: Segment"
--? tickets raised this year
SELECT sum("Tickets Raised (Month)") FROM account_health WHERE year("Snapshot Date")=2025
--? Average health score last month
SELECT avg("Health Score") FROM _now
--? How many accounts does Joel manage?
SELECT count(*) FROM _now WHERE CSM='Joel Park'
--? When does Beacon Capital renew?
SELECT "Next Renewal" FROM _now WHERE "Account: Name"='Beacon Capital'
--? logins in March by region
SELECT sum("Logins (Month)") FROM account_health WHERE month("Snapshot Date")=3 GROUP BY "Account: Region"
--? How many QBRs did we hold in Q2?
SELECT count(*) FROM account_health WHERE "QBR Held" AND quarter("Snapshot Date")=2
--? EMEA seats purchased at the end of December
SELECT sum("Seats Purchased") FROM account_health WHERE month("Snapshot Date")=12 AND "Account: Region"='EMEA'
--? How many accounts renew in September?
SELECT count(*) FROM _now WHERE month("Next Renewal")=9
--? How much revenue is at risk?
SELECT sum("ARR (USD)") FROM _now WHERE "Health Status"='Red'
SELECT sum("ARR (USD)") FROM _now WHERE "Health Status"<>'Green'
--? how many logos do we have
SELECT count(*) FROM _now
--? Seat utilisation last month
/*among*/ SELECT sum("Seats Active")/sum("Seats Purchased") FROM _now
/*among*/ SELECT avg("Seats Active"/"Seats Purchased") FROM _now
--? What share of current ARR is enterprise?
/*among*/ SELECT sum("ARR (USD)") FILTER("Account: Segment"='Enterprise')/sum("ARR (USD)") FROM _now
--? percent of accounts with SSO
/*among*/ SELECT avg("SSO Enabled"::INT) FROM _now
--? What percentage of accounts were green in May?
/*among*/ SELECT avg(("Health Status"='Green')::INT) FROM account_health WHERE month("Snapshot Date")=5
--? ARR by month
SELECT sum("ARR (USD)") FROM account_health GROUP BY "Snapshot Date"
--? How much did ARR grow between January and June?
/*among*/ SELECT sum("ARR (USD)") FROM account_health WHERE month("Snapshot Date") IN (1,6) GROUP BY "Snapshot Date"
/*among*/ SELECT sum("ARR (USD)") FILTER(month("Snapshot Date")=6)-sum("ARR (USD)") FILTER(month("Snapshot Date")=1) FROM account_health
/*among*/ SELECT sum("ARR (USD)") FILTER(month("Snapshot Date")=6)/sum("ARR (USD)") FILTER(month("Snapshot Date")=1)-1 FROM account_health
--? Are enterprise accounts healthier than SMB?
/*among*/ SELECT avg("Health Score") FROM _now WHERE "Account: Segment"<>'Mid-Market' GROUP BY "Account: Segment"
/*among*/ SELECT avg("Health Score") FROM account_health WHERE "Account: Segment"<>'Mid-Market' GROUP BY "Account: Segment"
--? tickets Q1 vs Q2
/*among*/ SELECT sum("Tickets Raised (Month)") FROM account_health WHERE year("Snapshot Date")=2025 GROUP BY quarter("Snapshot Date")
--? Top 5 accounts by ARR
SELECT "Account: Name" FROM _now ORDER BY "ARR (USD)" DESC LIMIT 5
--? Which CSM has the most ARR?
/*first*/ SELECT CSM FROM _now GROUP BY 1 ORDER BY sum("ARR (USD)") DESC
--? which account logged in the most this year
/*first*/ SELECT "Account: Name" FROM account_health WHERE year("Snapshot Date")=2025 GROUP BY 1 ORDER BY sum("Logins (Month)") DESC
--? Which region had the lowest health score in June?
/*first*/ SELECT "Account: Region" FROM _now GROUP BY 1 ORDER BY avg("Health Score")
--? How many accounts are red right now? >> and in January?
SELECT count(*) FROM account_health WHERE "Health Status"='Red' AND month("Snapshot Date")=1
--? Average health score last month >> by CSM
SELECT avg("Health Score") FROM _now GROUP BY CSM
--? tickets raised this year >> APAC only
SELECT sum("Tickets Raised (Month)") FROM account_health WHERE year("Snapshot Date")=2025 AND "Account: Region"='APAC'
--? What's our NPS?
--? ARR at the end of 2023
