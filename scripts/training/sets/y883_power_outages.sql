-- today: 2024-06-04
-- weight: 3
CREATE TABLE interruptions AS SELECT 'OUT-'||(3000+i) AS "Event ID", DATE '2023-01-01'+(i*517//900)::INT AS "Interruption Start Date", pick(i,'2p09_power_outages',['Northern', 'Coastal', 'Valley', 'Metro']) AS "Operating District", 'F'||num(i,'3n09_power_outages',10,24) AS "Feeder", pick(i,'4p09_power_outages',['Vegetation', 'Equipment Failure', 'Weather', 'Wildlife', 'Planned Work']) AS "Cause Category", pick(i,'5p09_power_outages',['Overhead', 'Overhead', 'Underground']) AS "Construction", num(i,'6n09_power_outages',3,1400) AS "Customers Interrupted", num(i,'7n09_power_outages',8,480) AS "Duration (Minutes)", "Customers Interrupted"*"Duration (Minutes)" AS "Customer Minutes Interrupted", if(rnd(i,'9r09_power_outages')<.07,'Yes','No') AS "Major Event Day", num(i,'10n09_power_outages',200,9000) AS "Restoration Cost ($)" FROM range(900) t(i);
--? How many outages last month?
SELECT count(*) FROM interruptions WHERE date_trunc('month',"Interruption Start Date")='2024-05-01'
--? outages by cause
SELECT count(*) FROM interruptions GROUP BY "Cause Category"
--? Average outage duration
SELECT avg("Duration (Minutes)") FROM interruptions
--? customers affected this year
SELECT sum("Customers Interrupted") FROM interruptions WHERE year("Interruption Start Date")=2024
--? Restoration cost in 2023
SELECT sum("Restoration Cost ($)") FROM interruptions WHERE year("Interruption Start Date")=2023
--? longest outage in Metro
SELECT max("Duration (Minutes)") FROM interruptions WHERE "Operating District"='Metro'
--? customer minutes by district
SELECT sum("Customer Minutes Interrupted") FROM interruptions GROUP BY "Operating District"
--? underground outages this year
SELECT count(*) FROM interruptions WHERE "Construction"='Underground' AND year("Interruption Start Date")=2024
--? How often did trees knock the power out?
SELECT count(*) FROM interruptions WHERE "Cause Category"='Vegetation'
--? How long are the lights off in Valley, typically?
SELECT avg("Duration (Minutes)") FROM interruptions WHERE "Operating District"='Valley'
SELECT median("Duration (Minutes)") FROM interruptions WHERE "Operating District"='Valley'
--? What have repairs set us back this year?
SELECT sum("Restoration Cost ($)") FROM interruptions WHERE year("Interruption Start Date")=2024
--? How many blackouts did animals cause?
SELECT count(*) FROM interruptions WHERE "Cause Category"='Wildlife'
--? What percent of outages were planned?
/*among*/ SELECT avg(coalesce("Cause Category"='Planned Work',false)::INT) FROM interruptions
--? Weather's share of restoration cost
/*among*/ SELECT sum("Restoration Cost ($)"*("Cause Category"='Weather')::INT)/sum("Restoration Cost ($)") FROM interruptions
--? share of outages on major event days
/*among*/ SELECT avg(coalesce("Major Event Day"='Yes',false)::INT) FROM interruptions
--? outages per month in 2023
SELECT count(*) FROM interruptions WHERE year("Interruption Start Date")=2023 GROUP BY date_trunc('month',"Interruption Start Date")
--? overhead vs underground average duration
/*among*/ SELECT avg("Duration (Minutes)") FROM interruptions GROUP BY "Construction"
--? Are outages shorter this year than last?
/*among*/ SELECT avg("Duration (Minutes)") FROM interruptions GROUP BY year("Interruption Start Date")
--? Top 3 feeders by customers interrupted
SELECT "Feeder" FROM interruptions GROUP BY "Feeder" ORDER BY sum("Customers Interrupted") DESC LIMIT 3
--? Which district has the most outages?
/*first*/ SELECT "Operating District" FROM interruptions GROUP BY "Operating District" ORDER BY count(*) DESC
--? How many outages last month? >> and April?
SELECT count(*) FROM interruptions WHERE year("Interruption Start Date")=2024 AND month("Interruption Start Date")=4
--? Average outage duration >> by cause
SELECT avg("Duration (Minutes)") FROM interruptions GROUP BY "Cause Category"
--? Restoration cost in 2023 >> Coastal only
SELECT sum("Restoration Cost ($)") FROM interruptions WHERE year("Interruption Start Date")=2023 AND "Operating District"='Coastal'
--? Which crew restores fastest?
--? outages in 2019
