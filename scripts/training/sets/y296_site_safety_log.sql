-- today: 2025-02-05
-- weight: 3
-- offers: false
CREATE TABLE ehs_events AS SELECT 'EHS-'||(4000+i) AS "Event Ref", DATE '2022-01-03'+(i*1124//1150)::INT AS "Date of Event", "Date of Event"+num(i,'r',0,2)::INT AS "Date Reported", pick(i,'s',['Rotherham','Telford','Corby','Newport']) AS "Site", pick(i,'a',['Press Shop','Loading Bay','Assembly','Paint Line','Yard','Stores']) AS "Area", pick(i,'t',['Near Miss','Near Miss','First Aid','Property Damage','Medical Treatment','Lost Time Injury']) AS "Classification", pick(i,'c',['Slip/Trip/Fall','Manual Handling','FLT Collision','Sharp Edge','Falling Object','Chemical Exposure']) AS "Cause", CASE WHEN "Classification"='Lost Time Injury' THEN pick(i,'v',['3 - Serious','4 - Major']) ELSE pick(i,'v',['1 - Minor','2 - Moderate']) END AS "Severity", CASE WHEN "Classification" NOT IN ('Near Miss','Property Damage') THEN pick(i,'b',['Hand','Back','Foot','Eye','Head']) END AS "Body Part", pick(i,'p',['Employee','Employee','Agency','Contractor']) AS "Person Type", pick(i,'sh',['Days','Afternoons','Nights']) AS "Shift", CASE WHEN "Classification"='Lost Time Injury' THEN num(i,'dl',1,CASE WHEN i>1120 THEN 3 ELSE 28 END) ELSE 0 END AS "Days Lost", CASE WHEN "Days Lost">7 THEN 'Y' ELSE 'N' END AS "RIDDOR", CASE WHEN rnd(i,'pp')<0.82 THEN 'Y' ELSE 'N' END AS "PPE Worn", CASE WHEN "Classification"='Near Miss' THEN 0 ELSE num(i,'co',20,1500)+"Days Lost"*160 END AS "Est Cost (£)", CASE WHEN rnd(i,'st')<CASE WHEN i>1090 THEN 0.7 ELSE 0.03 END THEN 'Open' ELSE 'Closed' END AS "Investigation Status", CASE WHEN "Investigation Status"='Closed' THEN pick(i,'ca',['Toolbox talk given','Guard fitted','Risk assessment updated','Floor remarked']) END AS "Action Taken" FROM range(1,1151) t(i);
--? How many near misses last month?
SELECT count(*) FROM ehs_events WHERE Classification='Near Miss' AND "Date of Event">='2025-01-01'
--? incidents by site in 2024
SELECT count(*) FROM ehs_events WHERE year("Date of Event")=2024 GROUP BY Site
--? Total days lost last year
SELECT sum("Days Lost") FROM ehs_events WHERE year("Date of Event")=2024
--? How many investigations are still open?
SELECT count(*) FROM ehs_events WHERE "Investigation Status"='Open'
--? cost by cause
SELECT sum("Est Cost (£)") FROM ehs_events GROUP BY Cause
--? Hand injuries at Telford
SELECT count(*) FROM ehs_events WHERE "Body Part"='Hand' AND Site='Telford'
SELECT "Event Ref" FROM ehs_events WHERE "Body Part"='Hand' AND Site='Telford'
--? average cost of property damage
SELECT avg("Est Cost (£)") FROM ehs_events WHERE Classification='Property Damage'
--? How many LTIs in 2023?
SELECT count(*) FROM ehs_events WHERE Classification='Lost Time Injury' AND year("Date of Event")=2023
--? How many forklift accidents have we had?
SELECT count(*) FROM ehs_events WHERE Cause='FLT Collision'
SELECT count(*) FROM ehs_events WHERE Cause='FLT Collision' AND Classification<>'Near Miss'
--? how many did we have to report to the HSE
SELECT count(*) FROM ehs_events WHERE RIDDOR='Y'
--? Which factory has the most close calls?
/*first*/ SELECT Site FROM ehs_events WHERE Classification='Near Miss' GROUP BY 1 ORDER BY count(*) DESC
--? How much time off has lifting caused?
SELECT sum("Days Lost") FROM ehs_events WHERE Cause='Manual Handling'
--? In what percent of incidents was PPE not worn?
/*among*/ SELECT avg(("PPE Worn"='N')::INT) FROM ehs_events
--? share of incidents involving contractors
/*among*/ SELECT avg(("Person Type"='Contractor')::INT) FROM ehs_events
--? What share of cost comes from lost time injuries?
/*among*/ SELECT sum("Est Cost (£)") FILTER(Classification='Lost Time Injury')/sum("Est Cost (£)") FROM ehs_events
--? days lost year by year
SELECT sum("Days Lost") FROM ehs_events GROUP BY year("Date of Event")
--? Did Corby have fewer incidents in 2024 than 2023?
/*among*/ SELECT count(*) FROM ehs_events WHERE Site='Corby' AND year("Date of Event") IN (2023,2024) GROUP BY year("Date of Event")
--? first aid cases, nights vs afternoons
/*among*/ SELECT count(*) FROM ehs_events WHERE Classification='First Aid' AND Shift IN ('Nights','Afternoons') GROUP BY Shift
--? Top 3 causes
SELECT Cause FROM ehs_events GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which area has lost the most days?
/*first*/ SELECT Area FROM ehs_events GROUP BY 1 ORDER BY sum("Days Lost") DESC
--? Total days lost last year >> at Newport
SELECT sum("Days Lost") FROM ehs_events WHERE year("Date of Event")=2024 AND Site='Newport'
--? How many investigations are still open? >> by severity
SELECT count(*) FROM ehs_events WHERE "Investigation Status"='Open' GROUP BY Severity
--? incidents by site in 2024 >> what's the total?
SELECT count(*) FROM ehs_events WHERE year("Date of Event")=2024
--? Injuries per 100,000 hours worked
--? Which supervisor has the most incidents?
