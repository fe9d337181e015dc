-- today: 2025-10-02
-- weight: 3
CREATE TABLE work_orders AS SELECT 41000+i AS "WONUM", DATE '2024-01-01'+(i*639//1100)::INT AS "REPORTDATE", pick(i,'2p14_plant_work_orders',['Conveyor', 'Boiler', 'Compressor', 'Palletiser', 'Chiller', 'Mixer']) AS "ASSET_DESC", pick(i,'3p14_plant_work_orders',['Preventive', 'Corrective', 'Emergency']) AS "WORKTYPE", pick(i,'4p14_plant_work_orders',['Mechanical', 'Electrical', 'Instrumentation']) AS "CRAFT", pick(i,'5p14_plant_work_orders',['Garza', 'Holt', 'Imani', 'Jensen']) AS "LEAD", if(rnd(i,'6r14_plant_work_orders')<.88,'Complete',pick(i,'6p14_plant_work_orders',['Awaiting Parts', 'In Progress'])) AS "STATUS", num(i,'7n14_plant_work_orders',1,10) AS "ESTLABHRS", num(i,'8n14_plant_work_orders',2,24)/2 AS "ACTLABHRS", "ACTLABHRS"*55 AS "ACTLABCOST", num(i,'10n14_plant_work_orders',0,1200) AS "ACTMATCOST", "ACTLABCOST"+"ACTMATCOST" AS "ACTTOTALCOST", if("WORKTYPE"='Preventive',0,num(i,'12n14_plant_work_orders',1,90)/10) AS "DOWNTIME_HRS" FROM range(1100) t(i);
--? Work orders raised last month
SELECT count(*) FROM work_orders WHERE date_trunc('month',"REPORTDATE")='2025-09-01'
--? total maintenance cost this year
SELECT sum("ACTTOTALCOST") FROM work_orders WHERE year("REPORTDATE")=2025
--? downtime by asset
SELECT sum("DOWNTIME_HRS") FROM work_orders GROUP BY "ASSET_DESC"
--? How many are awaiting parts?
SELECT count(*) FROM work_orders WHERE "STATUS"='Awaiting Parts'
--? average labour hours per job
SELECT avg("ACTLABHRS") FROM work_orders
--? emergency jobs in 2024
SELECT count(*) FROM work_orders WHERE "WORKTYPE"='Emergency' AND year("REPORTDATE")=2024
--? labour cost by craft
SELECT sum("ACTLABCOST") FROM work_orders GROUP BY "CRAFT"
--? boiler downtime this year
SELECT sum("DOWNTIME_HRS") FROM work_orders WHERE "ASSET_DESC"='Boiler' AND year("REPORTDATE")=2025
--? What did we spend on spares last year?
SELECT sum("ACTMATCOST") FROM work_orders WHERE year("REPORTDATE")=2024
--? Which machine breaks down most?
/*first*/ SELECT "ASSET_DESC" FROM work_orders WHERE "WORKTYPE"!='Preventive' GROUP BY "ASSET_DESC" ORDER BY count(*) DESC
/*first*/ SELECT "ASSET_DESC" FROM work_orders WHERE "WORKTYPE"!='Preventive' GROUP BY "ASSET_DESC" ORDER BY sum("DOWNTIME_HRS") DESC
--? How many jobs are still open?
SELECT count(*) FROM work_orders WHERE "STATUS"!='Complete'
--? How much wrench time did Holt put in?
SELECT sum("ACTLABHRS") FROM work_orders WHERE "LEAD"='Holt'
--? What percent of jobs are preventive?
/*among*/ SELECT avg(coalesce("WORKTYPE"='Preventive',false)::INT) FROM work_orders
--? materials as a share of total cost
/*among*/ SELECT sum("ACTMATCOST")/sum("ACTTOTALCOST") FROM work_orders
--? completion rate this year
/*among*/ SELECT avg(coalesce("STATUS"='Complete',false)::INT) FROM work_orders WHERE year("REPORTDATE")=2025
--? monthly cost in 2025
SELECT sum("ACTTOTALCOST") FROM work_orders WHERE year("REPORTDATE")=2025 GROUP BY date_trunc('month',"REPORTDATE")
--? chiller vs mixer downtime
/*among*/ SELECT sum("DOWNTIME_HRS") FROM work_orders WHERE "ASSET_DESC" IN('Chiller','Mixer') GROUP BY "ASSET_DESC"
--? Was downtime lower in September 2025 than August 2025?
/*among*/ SELECT sum("DOWNTIME_HRS") FROM work_orders WHERE year("REPORTDATE")=2025 AND month("REPORTDATE")=8 OR year("REPORTDATE")=2025 AND month("REPORTDATE")=9 GROUP BY date_trunc('month',"REPORTDATE")
--? top 3 assets by cost
SELECT "ASSET_DESC" FROM work_orders GROUP BY "ASSET_DESC" ORDER BY sum("ACTTOTALCOST") DESC LIMIT 3
--? Which lead has the most work orders?
/*first*/ SELECT "LEAD" FROM work_orders GROUP BY "LEAD" ORDER BY count(*) DESC
--? Work orders raised last month >> by type
SELECT count(*) FROM work_orders WHERE date_trunc('month',"REPORTDATE")='2025-09-01' GROUP BY "WORKTYPE"
--? total maintenance cost this year >> just the compressor
SELECT sum("ACTTOTALCOST") FROM work_orders WHERE year("REPORTDATE")=2025 AND "ASSET_DESC"='Compressor'
--? emergency jobs in 2024 >> what did they cost?
SELECT sum("ACTTOTALCOST") FROM work_orders WHERE "WORKTYPE"='Emergency' AND year("REPORTDATE")=2024
--? Which assets are under warranty?
--? spend by parts supplier
