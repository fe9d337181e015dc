-- today: 2025-09-02
CREATE TABLE dock_log AS SELECT 'AP'||(30000+i) AS APPT_NO, pick(i,'w',['Reno','Memphis','Columbus']) AS SITE, 'D'||num(i,'do',1,8) AS DOOR, pick(i,'di',['Inbound','Outbound']) AS DIRECTION, pick(i,'c',['Schneider','Werner','Estes','Saia','Knight','XPO']) AS CARRIER, pick(i,'lt',['Dry Van','Reefer','Container','Flatbed']) AS TRAILER_TYPE, TIMESTAMP '2025-01-01'+to_days(num(i,'d',0,242)::INT)+to_hours(num(i,'h',5,18)) AS SCHED_TIME, CASE WHEN rnd(i,'s')<0.05 THEN 'No Show' WHEN rnd(i,'s')<0.11 THEN 'Cancelled' ELSE 'Completed' END AS STATUS, CASE WHEN STATUS='Completed' THEN SCHED_TIME+to_minutes(floor(rnd(i,'a')**3*120)::INT-25) END AS GATE_IN, CASE WHEN STATUS='Completed' THEN num(i,'p',2,26) END AS PALLETS, PALLETS*num(i,'lb',500,1500) AS WEIGHT_LBS, PALLETS*3+num(i,'dw',20,110) AS DWELL_MIN, GATE_IN+to_minutes(DWELL_MIN) AS GATE_OUT, CASE WHEN DWELL_MIN>120 THEN (DWELL_MIN-120)*1.25 ELSE 0 END AS DETENTION_USD, CASE WHEN STATUS='Completed' AND rnd(i,'dm')<0.06 THEN 'Y' ELSE 'N' END AS DAMAGE_FLAG FROM range(1,2101) t(i);
--? total detention charges
SELECT sum(DETENTION_USD) FROM dock_log
--? no shows by carrier
SELECT count(*) FROM dock_log WHERE STATUS='No Show' GROUP BY CARRIER
--? avg dwell at memphis
SELECT avg(DWELL_MIN) FROM dock_log WHERE SITE='Memphis'
--? inbound pallets in july
SELECT sum(PALLETS) FROM dock_log WHERE DIRECTION='Inbound' AND month(SCHED_TIME)=7
--? busiest door
/*first*/ SELECT DOOR FROM dock_log GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT SITE,DOOR FROM dock_log GROUP BY 1,2 ORDER BY count(*) DESC
--? how many loads were damaged
SELECT count(*) FROM dock_log WHERE DAMAGE_FLAG='Y'
--? heaviest load
/*among*/ SELECT max(WEIGHT_LBS) FROM dock_log
--? carrier on AP30777
SELECT CARRIER FROM dock_log WHERE APPT_NO='AP30777'
--? appointments per warehouse
SELECT count(*) FROM dock_log GROUP BY SITE
--? top 3 carriers by detention
SELECT CARRIER FROM dock_log GROUP BY 1 ORDER BY sum(DETENTION_USD) DESC LIMIT 3
--? how many reefer appointments got cancelled
SELECT count(*) FROM dock_log WHERE TRAILER_TYPE='Reefer' AND STATUS='Cancelled'
--? Total outbound weight from Reno
SELECT sum(WEIGHT_LBS) FROM dock_log WHERE DIRECTION='Outbound' AND SITE='Reno'
--? completed appointments last month
SELECT count(*) FROM dock_log WHERE STATUS='Completed' AND month(SCHED_TIME)=8
--? which trailer type has the longest average dwell
/*first*/ SELECT TRAILER_TYPE FROM dock_log GROUP BY 1 ORDER BY avg(DWELL_MIN) DESC
--? no show rate by site
SELECT avg((STATUS='No Show')::INT) FROM dock_log GROUP BY SITE
SELECT avg((STATUS='No Show')::INT) FROM dock_log WHERE STATUS<>'Cancelled' GROUP BY SITE
--? weight per pallet
SELECT sum(WEIGHT_LBS)/sum(PALLETS) FROM dock_log
SELECT avg(WEIGHT_LBS/PALLETS) FROM dock_log
--? detention Q1 vs Q2
/*among*/ SELECT sum(DETENTION_USD) FROM dock_log WHERE quarter(SCHED_TIME)<3 GROUP BY quarter(SCHED_TIME)
--? pallets by month
SELECT sum(PALLETS) FROM dock_log GROUP BY month(SCHED_TIME)
--? Schneider's share of appointments
/*among*/ SELECT avg((CARRIER='Schneider')::INT) FROM dock_log
--? compare inbound and outbound dwell time
/*among*/ SELECT avg(DWELL_MIN) FROM dock_log GROUP BY DIRECTION
--? how many trucks arrived after their scheduled time
SELECT count(*) FROM dock_log WHERE GATE_IN>SCHED_TIME
--? how many appointments were scheduled before 8am
SELECT count(*) FROM dock_log WHERE hour(SCHED_TIME)<8
--? number of trucks that dwelled over 2 hours
SELECT count(*) FROM dock_log WHERE DWELL_MIN>120
--? average pallets by weekday
SELECT avg(PALLETS) FROM dock_log GROUP BY isodow(SCHED_TIME)
--? total detention charges >> for Werner
SELECT sum(DETENTION_USD) FROM dock_log WHERE CARRIER='Werner'
--? inbound pallets in july >> outbound?
SELECT sum(PALLETS) FROM dock_log WHERE DIRECTION='Outbound' AND month(SCHED_TIME)=7
--? how many loads were damaged >> by site
SELECT count(*) FROM dock_log WHERE DAMAGE_FLAG='Y' GROUP BY SITE
--? which driver is late most often
--? value of damaged goods
--? average reefer temperature on arrival
