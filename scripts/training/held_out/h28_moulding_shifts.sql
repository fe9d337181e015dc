-- today: 2025-06-04
CREATE TABLE shift_production_report AS SELECT DATE '2024-10-01'+(i//12)::INT AS "Production Date", ['1st','2nd'][1+i%2] AS "Shift", 'Press '||(1+i//2%6) AS "Work Center", CASE WHEN i//2%6<4 THEN 'Dayton' ELSE 'Muncie' END AS "Facility", pick(i,'p',['Battery Cover','Door Clip','Fan Shroud','Cup Holder','Mirror Housing']) AS "Part Description", 'PN-'||num("Part Description",'n',10000,99999) AS "Part No", pick(i,'o',['Carla Ruiz','Dwayne Ellis','Mike Novak','Tina Brooks','Huy Tran','Sam Okoro','Beth Kline']) AS "Operator", 450 AS "Planned Prod Time (min)", CASE WHEN rnd(i,'d')<.35 THEN 0 ELSE num(i,'dd',5,70+(i//2%6)*12) END AS "Unplanned DT (min)", CASE WHEN "Unplanned DT (min)">0 THEN pick(i,'r',['Mold Repair','Material Shortage','Hydraulic Fault','No Operator','Robot Fault']) END AS "Primary DT Reason", 450-"Unplanned DT (min)" AS "Run Time (min)", num("Part Description",'c',14,38) AS "Ideal Cycle (s)", 21600//"Ideal Cycle (s)" AS "Target Qty", floor("Run Time (min)"*60/"Ideal Cycle (s)"*(.8+.18*rnd(i,'f')))::INT AS "Gross Qty", floor("Gross Qty"*rnd(i,'s')*(.05+.02*(i%2)))::INT AS "Reject Qty", "Gross Qty"-"Reject Qty" AS "Good Qty", round("Good Qty"*"Ideal Cycle (s)"/270,1) AS "OEE %", round("Gross Qty"*num("Part Description",'k',40,220)/1000,1) AS "Resin Used (kg)", CASE WHEN rnd(i,'z')<.06 THEN 'Dryer alarm, passed to next shift' END AS "Shift Notes" FROM range(2916) t(i);
--? How many good parts did we make last month?
SELECT sum("Good Qty") FROM shift_production_report WHERE "Production Date">='2025-05-01'
--? average OEE by press
SELECT avg("OEE %") FROM shift_production_report GROUP BY "Work Center"
--? total downtime in March
SELECT sum("Unplanned DT (min)") FROM shift_production_report WHERE month("Production Date")=3
SELECT sum("Unplanned DT (min)")/60 FROM shift_production_report WHERE month("Production Date")=3
--? Rejects at Muncie this year
SELECT sum("Reject Qty") FROM shift_production_report WHERE year("Production Date")=2025 AND Facility='Muncie'
--? how much resin did we use in April
SELECT sum("Resin Used (kg)") FROM shift_production_report WHERE month("Production Date")=4
--? downtime by reason
SELECT sum("Unplanned DT (min)") FROM shift_production_report WHERE "Primary DT Reason" IS NOT NULL GROUP BY "Primary DT Reason"
SELECT sum("Unplanned DT (min)") FROM shift_production_report GROUP BY "Primary DT Reason"
--? How many door clips have we produced this year?
SELECT sum("Good Qty") FROM shift_production_report WHERE year("Production Date")=2025 AND "Part Description"='Door Clip'
SELECT sum("Gross Qty") FROM shift_production_report WHERE year("Production Date")=2025 AND "Part Description"='Door Clip'
--? how many shifts did Carla work in May
SELECT count(*) FROM shift_production_report WHERE "Production Date">='2025-05-01' AND Operator='Carla Ruiz'
SELECT count(DISTINCT ("Production Date",Shift)) FROM shift_production_report WHERE "Production Date">='2025-05-01' AND Operator='Carla Ruiz'
--? How many pieces went in the bin last month?
SELECT sum("Reject Qty") FROM shift_production_report WHERE "Production Date">='2025-05-01'
--? which machine sits broken the longest?
/*first*/ SELECT "Work Center" FROM shift_production_report GROUP BY "Work Center" ORDER BY sum("Unplanned DT (min)") DESC
--? how much plastic do we go through at each plant
SELECT sum("Resin Used (kg)") FROM shift_production_report GROUP BY Facility
--? What's the biggest cause of stoppages?
/*first*/ SELECT "Primary DT Reason" FROM shift_production_report WHERE "Primary DT Reason" IS NOT NULL GROUP BY "Primary DT Reason" ORDER BY sum("Unplanned DT (min)") DESC
--? What's our scrap rate?
/*among*/ SELECT sum("Reject Qty")/sum("Gross Qty") FROM shift_production_report
--? reject rate by shift
SELECT sum("Reject Qty")/sum("Gross Qty") FROM shift_production_report GROUP BY Shift
--? What share of downtime is from material shortages?
/*among*/ SELECT sum("Unplanned DT (min)") FILTER ("Primary DT Reason"='Material Shortage')/sum("Unplanned DT (min)") FROM shift_production_report
--? monthly OEE trend
SELECT avg("OEE %") FROM shift_production_report GROUP BY month("Production Date")
--? Is Dayton's OEE better than Muncie's?
/*among*/ SELECT (SELECT avg("OEE %") FROM shift_production_report WHERE Facility='Dayton'), (SELECT avg("OEE %") FROM shift_production_report WHERE Facility='Muncie')
/*among*/ SELECT (SELECT avg("OEE %") FROM shift_production_report WHERE Facility='Dayton')-(SELECT avg("OEE %") FROM shift_production_report WHERE Facility='Muncie')
--? good output May vs April
/*among*/ SELECT (SELECT sum("Good Qty") FROM shift_production_report WHERE "Production Date">='2025-05-01'), (SELECT sum("Good Qty") FROM shift_production_report WHERE month("Production Date")=4)
/*among*/ SELECT (SELECT sum("Good Qty") FROM shift_production_report WHERE "Production Date">='2025-05-01')-(SELECT sum("Good Qty") FROM shift_production_report WHERE month("Production Date")=4)
/*among*/ SELECT (SELECT sum("Good Qty") FROM shift_production_report WHERE "Production Date">='2025-05-01')/(SELECT sum("Good Qty") FROM shift_production_report WHERE month("Production Date")=4)-1
--? top 3 operators by good parts
SELECT Operator FROM shift_production_report GROUP BY Operator ORDER BY sum("Good Qty") DESC LIMIT 3
--? Which part has the most rejects?
/*first*/ SELECT "Part Description" FROM shift_production_report GROUP BY "Part Description" ORDER BY sum("Reject Qty") DESC
/*first*/ SELECT "Part No" FROM shift_production_report GROUP BY "Part No" ORDER BY sum("Reject Qty") DESC
--? How many good parts did we make last month? >> split by plant
SELECT sum("Good Qty") FROM shift_production_report WHERE "Production Date">='2025-05-01' GROUP BY Facility
--? Rejects at Muncie this year >> and Dayton?
SELECT sum("Reject Qty") FROM shift_production_report WHERE year("Production Date")=2025 AND Facility='Dayton'
--? average OEE by press >> second shift only
SELECT avg("OEE %") FROM shift_production_report WHERE Shift='2nd' GROUP BY "Work Center"
--? What did scrap cost us in dollars last month?
--? output by customer
