-- today: 2024-10-03
-- weight: 3
CREATE TABLE Shift_Production_Report AS SELECT DATE '2024-01-01'+(i//10)::INT AS "Production Date", ['1st','2nd'][1+i%2] AS "Shift", ['IM-01','IM-02','IM-03','IM-04','IM-05'][1+(i//2)%5] AS "Work Center", pick(i,'o',['Dana Kowalski','Luis Ortega','Minh Tran','Tasha Reed','Omar Haddad','Greg Novak']) AS "Operator Name", pick(i,'p',['Bumper Clip','Door Handle','Fuse Cover','Mirror Housing','Vent Bezel']) AS "Part Description", 'PN-'||num("Part Description",'n',10000,99999) AS "Part No.", 'J'||(70000+i//20*10+i%10) AS "Job No.", 450 AS "Planned Prod Time (min)", CASE WHEN rnd(i,'z')<.3 THEN 0 ELSE num(i,'d',5,CASE WHEN "Work Center"='IM-04' THEN 140 ELSE 80 END) END AS "Unplanned DT (min)", "Planned Prod Time (min)"-"Unplanned DT (min)" AS "Run Time (min)", CASE WHEN "Unplanned DT (min)">0 THEN pick(i,'r',['Material Shortage','Mold Change','Machine Fault','No Operator','Quality Hold']) END AS "Primary DT Reason", num("Part Description",'c',12,30) AS "Ideal Cycle (s)", round("Planned Prod Time (min)"*60/"Ideal Cycle (s)"*.85)::INT AS "Target Qty", round("Run Time (min)"*60/"Ideal Cycle (s)"*(.82+rnd(i,'q')*.17))::INT AS "Total Count", round("Total Count"*rnd(i,'x')*CASE WHEN "Shift"='2nd' THEN .07 ELSE .05 END)::INT AS "Reject Count", "Total Count"-"Reject Count" AS "Good Count", round(100*"Run Time (min)"/"Planned Prod Time (min)",1) AS "Availability %", round(100*"Good Count"*"Ideal Cycle (s)"/60/"Planned Prod Time (min)",1) AS "OEE %", round("Reject Count"*num("Part Description",'k',40,180)/100,2) AS "Scrap Cost ($)", CASE WHEN "Unplanned DT (min)">100 THEN 'Escalated to maintenance' END AS "Supervisor Comments" FROM range(2740) t(i);
--? How many good parts did we make last month?
SELECT sum("Good Count") FROM Shift_Production_Report WHERE month("Production Date")=9
--? Average OEE by machine
SELECT avg("OEE %") FROM Shift_Production_Report GROUP BY "Work Center"
--? total downtime in August
SELECT sum("Unplanned DT (min)") FROM Shift_Production_Report WHERE month("Production Date")=8
SELECT sum("Unplanned DT (min)")/60 FROM Shift_Production_Report WHERE month("Production Date")=8
--? scrap cost this year
SELECT sum("Scrap Cost ($)") FROM Shift_Production_Report
--? Rejects by part
SELECT sum("Reject Count") FROM Shift_Production_Report GROUP BY "Part Description"
--? How many door handles were produced in July?
SELECT sum("Total Count") FROM Shift_Production_Report WHERE month("Production Date")=7 AND "Part Description"='Door Handle'
SELECT sum("Good Count") FROM Shift_Production_Report WHERE month("Production Date")=7 AND "Part Description"='Door Handle'
--? minutes lost to mold changes on IM-02
SELECT sum("Unplanned DT (min)") FROM Shift_Production_Report WHERE "Primary DT Reason"='Mold Change' AND "Work Center"='IM-02'
--? How many shifts did Minh work in September?
SELECT count(*) FROM Shift_Production_Report WHERE "Operator Name"='Minh Tran' AND month("Production Date")=9
SELECT count(DISTINCT ("Production Date","Shift")) FROM Shift_Production_Report WHERE "Operator Name"='Minh Tran' AND month("Production Date")=9
--? Which press sits idle the most?
/*first*/ SELECT "Work Center" FROM Shift_Production_Report GROUP BY 1 ORDER BY sum("Unplanned DT (min)") DESC
--? why do we keep stopping?
SELECT sum("Unplanned DT (min)") FROM Shift_Production_Report WHERE "Unplanned DT (min)">0 GROUP BY "Primary DT Reason"
SELECT count(*) FROM Shift_Production_Report WHERE "Unplanned DT (min)">0 GROUP BY "Primary DT Reason"
/*first*/ SELECT "Primary DT Reason" FROM Shift_Production_Report WHERE "Unplanned DT (min)">0 GROUP BY 1 ORDER BY sum("Unplanned DT (min)") DESC
--? How much money went in the bin last month?
SELECT sum("Scrap Cost ($)") FROM Shift_Production_Report WHERE month("Production Date")=9
--? who turns out the most bad pieces?
/*first*/ SELECT "Operator Name" FROM Shift_Production_Report GROUP BY 1 ORDER BY sum("Reject Count") DESC
/*first*/ SELECT "Operator Name" FROM Shift_Production_Report GROUP BY 1 ORDER BY sum("Reject Count")/sum("Total Count") DESC
--? What's our scrap rate?
/*among*/ SELECT sum("Reject Count")/sum("Total Count") FROM Shift_Production_Report
--? share of downtime caused by material shortages
/*among*/ SELECT sum("Unplanned DT (min)") FILTER("Primary DT Reason"='Material Shortage')/sum("Unplanned DT (min)") FROM Shift_Production_Report
--? What percent of shifts hit target?
/*among*/ SELECT avg(("Good Count">="Target Qty")::INT) FROM Shift_Production_Report
/*among*/ SELECT avg(("Total Count">="Target Qty")::INT) FROM Shift_Production_Report
--? OEE trend by month
SELECT avg("OEE %") FROM Shift_Production_Report GROUP BY month("Production Date")
--? Does second shift have more rejects than first?
/*among*/ SELECT sum("Reject Count") FROM Shift_Production_Report GROUP BY "Shift"
/*among*/ SELECT sum("Reject Count")/sum("Total Count") FROM Shift_Production_Report GROUP BY "Shift"
/*among*/ SELECT avg("Reject Count") FROM Shift_Production_Report GROUP BY "Shift"
--? output Q2 vs Q3
/*among*/ SELECT sum("Total Count") FROM Shift_Production_Report WHERE quarter("Production Date")>1 GROUP BY quarter("Production Date")
/*among*/ SELECT sum("Good Count") FROM Shift_Production_Report WHERE quarter("Production Date")>1 GROUP BY quarter("Production Date")
--? Top 3 parts by scrap cost
SELECT "Part Description" FROM Shift_Production_Report GROUP BY 1 ORDER BY sum("Scrap Cost ($)") DESC LIMIT 3
--? Which operator has the best OEE?
/*first*/ SELECT "Operator Name" FROM Shift_Production_Report GROUP BY 1 ORDER BY avg("OEE %") DESC
--? total downtime in August >> and September?
SELECT sum("Unplanned DT (min)") FROM Shift_Production_Report WHERE month("Production Date")=9
SELECT sum("Unplanned DT (min)")/60 FROM Shift_Production_Report WHERE month("Production Date")=9
--? scrap cost this year >> split by shift
SELECT sum("Scrap Cost ($)") FROM Shift_Production_Report GROUP BY "Shift"
--? Rejects by part >> just IM-04
SELECT sum("Reject Count") FROM Shift_Production_Report WHERE "Work Center"='IM-04' GROUP BY "Part Description"
--? How much resin did we use last month?
--? overtime hours by operator
