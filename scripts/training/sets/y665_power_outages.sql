-- today: 2025-10-06
-- weight: 3
CREATE TABLE OMS_INTERRUPTIONS AS SELECT 7300000+i AS EVENT_ID, TIMESTAMP '2023-01-01'+to_minutes(num(i,'d',0,1003*1440)) AS "OUTAGE_START_DTTM", pick(i,'s',['Oak Ridge','Millbrook','Canal Street','Pine Hollow','Fairview','Granby']) AS "SUBSTATION_NM", CASE WHEN "SUBSTATION_NM" IN ('Oak Ridge','Granby') THEN 'Northern' WHEN "SUBSTATION_NM" IN ('Millbrook','Fairview') THEN 'Valley' ELSE 'Coastal' END AS "OPER_DISTRICT", upper(left("SUBSTATION_NM",3))||'-'||num(i,'f',11,14) AS "FEEDER_ID", pick(i,'c',['Vegetation','Equipment Failure','Wildlife','Lightning','Scheduled Maintenance','Vehicle Accident','Unknown']) AS "CAUSE_DESC", CASE WHEN "CAUSE_DESC"='Scheduled Maintenance' THEN 'Y' ELSE 'N' END AS "PLANNED_IND", pick(i,'v',['Fuse','Transformer','Recloser','Breaker']) AS "ISOLATING_DEVICE", CASE WHEN "CAUSE_DESC"='Equipment Failure' AND rnd(i,'u')<.6 THEN 'Underground' ELSE 'Overhead' END AS "CONSTR_TYPE", CASE WHEN "CAUSE_DESC"='Lightning' THEN 'Storm' ELSE pick(i,'w',['Clear','Rain','Wind','Storm','Ice']) END AS "WEATHER_COND", CASE WHEN "PLANNED_IND"='N' THEN num(i,'a',12,75) END AS "CREW_ARRIVAL_MIN", coalesce("CREW_ARRIVAL_MIN",30)+round(10+rnd(i,'m')**3*CASE WHEN "CONSTR_TYPE"='Underground' THEN 700 ELSE 420 END)::INT AS "DURATION_MIN", "OUTAGE_START_DTTM"+to_minutes("DURATION_MIN") AS RESTORE_DTTM, 1+floor(rnd(i,'n')**4*1900)::INT AS "CUST_INTERRUPTED", "CUST_INTERRUPTED"*"DURATION_MIN" AS "CUST_MIN_INTERRUPTED", ceil("CUST_INTERRUPTED"*rnd(i,'k')*.1)::INT AS "TROUBLE_CALL_CNT", round(200+"DURATION_MIN"*num(i,'x',4,22),2) AS "REPAIR_COST_AMT", CASE WHEN "CAUSE_DESC"='Vegetation' THEN 'limb on primary, cleared' WHEN "CAUSE_DESC"='Unknown' THEN 'patrolled, nothing found' END AS CREW_REMARKS FROM range(1900) t(i);
--? How many outages did we have last month?
SELECT count(*) FROM OMS_INTERRUPTIONS WHERE "OUTAGE_START_DTTM">='2025-09-01'
--? outages by cause this year
SELECT count(*) FROM OMS_INTERRUPTIONS WHERE year("OUTAGE_START_DTTM")=2025 GROUP BY "CAUSE_DESC"
--? Average outage length
SELECT avg("DURATION_MIN") FROM OMS_INTERRUPTIONS
--? Customers affected in 2024
SELECT sum("CUST_INTERRUPTED") FROM OMS_INTERRUPTIONS WHERE year("OUTAGE_START_DTTM")=2024
--? repair costs by district
SELECT sum("REPAIR_COST_AMT") FROM OMS_INTERRUPTIONS GROUP BY "OPER_DISTRICT"
--? How many unplanned outages at Millbrook?
SELECT count(*) FROM OMS_INTERRUPTIONS WHERE "PLANNED_IND"='N' AND "SUBSTATION_NM"='Millbrook'
--? how many outages lasted more than 4 hours
SELECT count(*) FROM OMS_INTERRUPTIONS WHERE "DURATION_MIN">240
--? Total customer minutes lost in July 2025
SELECT sum("CUST_MIN_INTERRUPTED") FROM OMS_INTERRUPTIONS WHERE year("OUTAGE_START_DTTM")=2025 AND month("OUTAGE_START_DTTM")=7
--? How many power cuts were down to trees?
SELECT count(*) FROM OMS_INTERRUPTIONS WHERE "CAUSE_DESC"='Vegetation'
--? How quickly do our linemen get on site?
SELECT avg("CREW_ARRIVAL_MIN") FROM OMS_INTERRUPTIONS
--? which circuit trips the most?
/*first*/ SELECT "FEEDER_ID" FROM OMS_INTERRUPTIONS GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT "FEEDER_ID" FROM OMS_INTERRUPTIONS WHERE "PLANNED_IND"='N' GROUP BY 1 ORDER BY count(*) DESC
--? What have animals cost us?
SELECT sum("REPAIR_COST_AMT") FROM OMS_INTERRUPTIONS WHERE "CAUSE_DESC"='Wildlife'
--? What percent of outages are planned?
/*among*/ SELECT avg(("PLANNED_IND"='Y')::INT) FROM OMS_INTERRUPTIONS
--? share of outages restored within 2 hours
/*among*/ SELECT avg(("DURATION_MIN"<=120)::INT) FROM OMS_INTERRUPTIONS
--? What share of repair spend is from equipment failure?
/*among*/ SELECT sum("REPAIR_COST_AMT") FILTER("CAUSE_DESC"='Equipment Failure')/sum("REPAIR_COST_AMT") FROM OMS_INTERRUPTIONS
--? Outages per year
SELECT count(*) FROM OMS_INTERRUPTIONS GROUP BY year("OUTAGE_START_DTTM")
--? Do underground faults take longer to fix than overhead?
/*among*/ SELECT avg("DURATION_MIN") FROM OMS_INTERRUPTIONS GROUP BY "CONSTR_TYPE"
--? repair cost 2024 compared with 2023
/*among*/ SELECT sum("REPAIR_COST_AMT") FROM OMS_INTERRUPTIONS WHERE year("OUTAGE_START_DTTM")<2025 GROUP BY year("OUTAGE_START_DTTM")
/*among*/ SELECT sum("REPAIR_COST_AMT") FILTER(year("OUTAGE_START_DTTM")=2024)-sum("REPAIR_COST_AMT") FILTER(year("OUTAGE_START_DTTM")=2023) FROM OMS_INTERRUPTIONS
--? Top 3 substations by customers affected
SELECT "SUBSTATION_NM" FROM OMS_INTERRUPTIONS GROUP BY 1 ORDER BY sum("CUST_INTERRUPTED") DESC LIMIT 3
--? Which district has the longest outages on average?
/*first*/ SELECT "OPER_DISTRICT" FROM OMS_INTERRUPTIONS GROUP BY 1 ORDER BY avg("DURATION_MIN") DESC
--? How many outages did we have last month? >> in the Coastal district
SELECT count(*) FROM OMS_INTERRUPTIONS WHERE "OUTAGE_START_DTTM">='2025-09-01' AND "OPER_DISTRICT"='Coastal'
--? Average outage length >> by weather
SELECT avg("DURATION_MIN") FROM OMS_INTERRUPTIONS GROUP BY "WEATHER_COND"
--? Customers affected in 2024 >> and the year before?
SELECT sum("CUST_INTERRUPTED") FROM OMS_INTERRUPTIONS WHERE year("OUTAGE_START_DTTM")=2023
--? How much compensation did we pay customers?
--? outages by zip code
