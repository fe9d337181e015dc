-- today: 2025-05-06
-- weight: 3
CREATE TABLE dock_appointments AS SELECT 'APT-'||(50000+i) AS "Appt #", DATE '2024-01-02'+(i*484//2400)::INT AS "Appt Date", "Appt Date"-num(i,'bk',1,9)::INT AS "Booked On", pick(i,'f',['Joliet','Reno','Allentown']) AS Facility, 'D'||num(i,'dr',10,21) AS Door, pick(i,'di',['Inbound','Outbound']) AS Direction, pick(i,'c',['Redline Freight','Baxter Trucking','Polar Express Lines','Kodiak Transport','Sunbelt Carriers','Overland Co']) AS Carrier, pick(i,'l',['Live','Drop']) AS "Load Type", pick(i,'e',['Dry Van','Reefer','Flatbed']) AS Equipment, CASE WHEN rnd(i,'s')<.06 THEN 'No Show' WHEN rnd(i,'s')<.11 THEN 'Cancelled' ELSE 'Completed' END AS Status, CASE WHEN Status='Completed' THEN pick(i,'a',['On Time','On Time','Late','Early']) END AS Arrival, num(i,'p',4,26) AS "Pallets Booked", CASE WHEN Status='Completed' THEN "Pallets Booked"-(rnd(i,'sh')<.15)::INT*2 END AS "Pallets Actual", CASE WHEN Status='Completed' THEN num(i,'w',0,95) END AS "Gate to Door (min)", CASE WHEN Status='Completed' THEN "Gate to Door (min)"+"Pallets Actual"*4+num(i,'x',10,40) END AS "Dwell (min)", CASE WHEN Status='Completed' THEN round(greatest("Dwell (min)"-120,0)*1.25,2) END AS "Detention $", CASE WHEN rnd(i,'n')<.1 THEN pick(i,'nn',['driver phoned ahead','paperwork to follow','seal number checked twice']) END AS Notes FROM range(2400) t(i);
--? How many appointments did we have last month?
SELECT count(*) FROM dock_appointments WHERE "Appt Date">='2025-04-01'
SELECT count(*) FROM dock_appointments WHERE "Appt Date">='2025-04-01' AND Status<>'Cancelled'
--? detention by carrier this year
SELECT sum("Detention $") FROM dock_appointments WHERE year("Appt Date")=2025 GROUP BY Carrier
--? Average dwell at Reno
SELECT avg("Dwell (min)") FROM dock_appointments WHERE Facility='Reno'
--? no shows in March
SELECT count(*) FROM dock_appointments WHERE Status='No Show' AND strftime("Appt Date",'%Y%m')='202503'
--? actual inbound pallets by facility
SELECT sum("Pallets Actual") FROM dock_appointments WHERE Direction='Inbound' GROUP BY Facility
--? How many reefer appointments were cancelled?
SELECT count(*) FROM dock_appointments WHERE Equipment='Reefer' AND Status='Cancelled'
--? Total detention in 2024
SELECT sum("Detention $") FROM dock_appointments WHERE year("Appt Date")=2024
--? How long do drivers wait before getting a bay?
SELECT avg("Gate to Door (min)") FROM dock_appointments
--? which trucking firm stands us up most?
/*first*/ SELECT Carrier FROM dock_appointments WHERE Status='No Show' GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT Carrier FROM dock_appointments GROUP BY 1 ORDER BY avg((Status='No Show')::INT) DESC
--? what did holding trucks up cost us last month
SELECT sum("Detention $") FROM dock_appointments WHERE "Appt Date">='2025-04-01'
--? How many skids did we ship out this year?
SELECT sum("Pallets Actual") FROM dock_appointments WHERE Direction='Outbound' AND year("Appt Date")=2025
--? busiest warehouse
/*first*/ SELECT Facility FROM dock_appointments GROUP BY 1 ORDER BY count(*) DESC
--? No show rate by carrier
SELECT avg((Status='No Show')::INT) FROM dock_appointments GROUP BY Carrier
SELECT avg((Status='No Show')::INT) FROM dock_appointments WHERE Status<>'Cancelled' GROUP BY Carrier
--? What percent of arrivals are late?
/*among*/ SELECT avg((Arrival='Late')::INT) FROM dock_appointments
--? Joliet's share of detention
/*among*/ SELECT sum("Detention $") FILTER(Facility='Joliet')/sum("Detention $") FROM dock_appointments
--? monthly detention trend
SELECT sum("Detention $") FROM dock_appointments GROUP BY date_trunc('month',"Appt Date")
--? dwell time live vs drop
/*among*/ SELECT avg("Dwell (min)") FROM dock_appointments GROUP BY "Load Type"
--? Did we have more late arrivals in April than in March?
/*among*/ SELECT count(*) FROM dock_appointments WHERE Arrival='Late' AND "Appt Date">='2025-03-01' GROUP BY month("Appt Date")
--? Top 3 doors by detention
SELECT Door FROM dock_appointments GROUP BY 1 ORDER BY sum("Detention $") DESC LIMIT 3
--? Which carrier has the longest average dwell?
/*first*/ SELECT Carrier FROM dock_appointments GROUP BY 1 ORDER BY avg("Dwell (min)") DESC
--? Average dwell at Reno >> and Allentown?
SELECT avg("Dwell (min)") FROM dock_appointments WHERE Facility='Allentown'
--? Total detention in 2024 >> split by equipment
SELECT sum("Detention $") FROM dock_appointments WHERE year("Appt Date")=2024 GROUP BY Equipment
--? no shows in March >> just inbound
SELECT count(*) FROM dock_appointments WHERE Status='No Show' AND Direction='Inbound' AND strftime("Appt Date",'%Y%m')='202503'
--? Which forklift driver unloaded the most pallets?
--? average freight rate per mile by carrier
