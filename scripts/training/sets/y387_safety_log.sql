-- today: 2025-12-02
-- weight: 3
-- offers: false
CREATE TABLE safety_events AS SELECT 'HS/'||(1000+i) AS "Ref #", DATE '2023-01-01'+num(i,'d',0,1064)::INT AS "Date of Incident", pick(i,'s',['Swindon','Wigan','Corby','Hull']) AS "Site", pick(i,'a',['Loading Bay','Assembly','Yard','Paint Shop','Stores']) AS "Area", pick(i,'t',['Near Miss','Injury','Property Damage','Spill']) AS "Incident Type", pick(i,'c',['Slip or trip','Manual handling','Forklift','Machinery','Falling object']) AS "Cause", pick(i,'v',['1 - Minor','1 - Minor','2 - Moderate','3 - Serious']) AS "Severity", pick(i,'sh',['Days','Lates','Nights']) AS "Shift", pick(i,'w',['Employee','Employee','Agency','Contractor']) AS "Person Type", CASE WHEN "Incident Type"='Injury' THEN pick(i,'b',['Hand','Back','Foot','Head','Eye']) END AS "Body Part", CASE WHEN "Incident Type"='Injury' THEN floor(rnd(i,'l')**3*30)::INT ELSE 0 END AS "Days Lost", CASE WHEN "Incident Type"='Near Miss' THEN 0 ELSE num(i,'k',40,4000) END AS "Cost (£)", CASE WHEN "Days Lost">7 THEN 'Yes' ELSE 'No' END AS "Reportable?", CASE WHEN rnd(i,'p')<0.85 THEN 'Yes' ELSE 'No' END AS "PPE Worn?", CASE WHEN rnd(i,'i')<CASE WHEN "Date of Incident">'2025-09-01' THEN 0.55 ELSE 0.04 END THEN 'Open' ELSE 'Closed' END AS "Investigation Status", pick(i,'n',['Toolbox talk given','Area cordoned off','Supervisor informed, risk assessment updated',NULL]) AS "Action Taken" FROM range(1100) t(i);
--? How many incidents have we had this year?
SELECT count(*) FROM safety_events WHERE year("Date of Incident")=2025
--? How many incidents have we had this year? >> by site
SELECT count(*) FROM safety_events WHERE year("Date of Incident")=2025 GROUP BY Site
--? Near misses last month
SELECT count(*) FROM safety_events WHERE year("Date of Incident")=2025 AND month("Date of Incident")=11 AND "Incident Type"='Near Miss'
--? Total days lost in 2024
SELECT sum("Days Lost") FROM safety_events WHERE year("Date of Incident")=2024
--? Total days lost in 2024 >> and 2023?
SELECT sum("Days Lost") FROM safety_events WHERE year("Date of Incident")=2023
--? How many investigations are still open?
SELECT count(*) FROM safety_events WHERE "Investigation Status"='Open'
--? incidents by severity
SELECT count(*) FROM safety_events GROUP BY Severity
--? What did forklift incidents cost us?
SELECT sum("Cost (£)") FROM safety_events WHERE Cause='Forklift'
--? Injuries at Wigan this year
SELECT count(*) FROM safety_events WHERE year("Date of Incident")=2025 AND "Incident Type"='Injury' AND Site='Wigan'
--? Average days lost per injury
SELECT avg("Days Lost") FROM safety_events WHERE "Incident Type"='Injury'
--? How many reportable incidents in 2025?
SELECT count(*) FROM safety_events WHERE year("Date of Incident")=2025 AND "Reportable?"='Yes'
--? cost by incident type
SELECT sum("Cost (£)") FROM safety_events GROUP BY "Incident Type"
--? Serious incidents in the loading bay
SELECT count(*) FROM safety_events WHERE Severity='3 - Serious' AND Area='Loading Bay'
--? How many people got hurt this year?
SELECT count(*) FROM safety_events WHERE year("Date of Incident")=2025 AND "Incident Type"='Injury'
--? How many close calls at Corby?
SELECT count(*) FROM safety_events WHERE Site='Corby' AND "Incident Type"='Near Miss'
--? What percent of incidents are injuries?
/*among*/ SELECT (SELECT count(*) FROM safety_events WHERE "Incident Type"='Injury')/(SELECT count(*) FROM safety_events)
--? Share of injuries where PPE wasn't worn
/*among*/ SELECT (SELECT count(*) FROM safety_events WHERE ("Incident Type"='Injury') AND ("PPE Worn?"='No'))/(SELECT count(*) FROM safety_events WHERE "Incident Type"='Injury')
--? What percent of investigations are closed?
/*among*/ SELECT (SELECT count(*) FROM safety_events WHERE "Investigation Status"='Closed')/(SELECT count(*) FROM safety_events)
--? Swindon's share of total cost
/*among*/ SELECT (SELECT sum("Cost (£)") FROM safety_events WHERE Site='Swindon')/(SELECT sum("Cost (£)") FROM safety_events)
--? Incidents per year
SELECT count(*) FROM safety_events GROUP BY year("Date of Incident")
--? Are injuries up on last year?
/*among*/ SELECT (SELECT count(*) FROM safety_events WHERE ("Incident Type"='Injury') AND (year("Date of Incident")=2025)), (SELECT count(*) FROM safety_events WHERE ("Incident Type"='Injury') AND (year("Date of Incident")=2024))
/*among*/ SELECT (SELECT count(*) FROM safety_events WHERE ("Incident Type"='Injury') AND (year("Date of Incident")=2025))-(SELECT count(*) FROM safety_events WHERE ("Incident Type"='Injury') AND (year("Date of Incident")=2024))
/*among*/ SELECT (SELECT count(*) FROM safety_events WHERE ("Incident Type"='Injury') AND (year("Date of Incident")=2025))/(SELECT count(*) FROM safety_events WHERE ("Incident Type"='Injury') AND (year("Date of Incident")=2024))-1
/*among*/ SELECT (SELECT count(*) FROM safety_events WHERE ("Incident Type"='Injury' AND month("Date of Incident")<=11) AND (year("Date of Incident")=2025)), (SELECT count(*) FROM safety_events WHERE ("Incident Type"='Injury' AND month("Date of Incident")<=11) AND (year("Date of Incident")=2024))
/*among*/ SELECT (SELECT count(*) FROM safety_events WHERE ("Incident Type"='Injury' AND month("Date of Incident")<=11) AND (year("Date of Incident")=2025))-(SELECT count(*) FROM safety_events WHERE ("Incident Type"='Injury' AND month("Date of Incident")<=11) AND (year("Date of Incident")=2024))
/*among*/ SELECT (SELECT count(*) FROM safety_events WHERE ("Incident Type"='Injury' AND month("Date of Incident")<=11) AND (year("Date of Incident")=2025))/(SELECT count(*) FROM safety_events WHERE ("Incident Type"='Injury' AND month("Date of Incident")<=11) AND (year("Date of Incident")=2024))-1
--? Days lost at Hull vs Corby
/*among*/ SELECT (SELECT sum("Days Lost") FROM safety_events WHERE Site='Hull'), (SELECT sum("Days Lost") FROM safety_events WHERE Site='Corby')
/*among*/ SELECT (SELECT sum("Days Lost") FROM safety_events WHERE Site='Hull')-(SELECT sum("Days Lost") FROM safety_events WHERE Site='Corby')
--? Monthly incident trend for 2025
SELECT count(*) FROM safety_events WHERE year("Date of Incident")=2025 GROUP BY date_trunc('month',"Date of Incident")
--? Top 3 causes of incidents
SELECT Cause, count(*) FROM safety_events GROUP BY Cause ORDER BY count(*) DESC NULLS LAST LIMIT 3
--? Top 3 causes of incidents >> at Swindon only
SELECT Cause, count(*) FROM safety_events WHERE Site='Swindon' GROUP BY Cause ORDER BY count(*) DESC NULLS LAST LIMIT 3
--? Which area has the most injuries?
/*first*/ SELECT Area FROM safety_events WHERE "Incident Type"='Injury' GROUP BY Area ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? Which body part is injured most?
/*first*/ SELECT "Body Part" FROM safety_events GROUP BY "Body Part" ORDER BY count("Body Part") DESC NULLS LAST LIMIT 1
--? Which site has the lowest incident cost?
/*first*/ SELECT Site FROM safety_events GROUP BY Site ORDER BY sum("Cost (£)") ASC NULLS LAST LIMIT 1
--? Injuries per 100,000 hours worked
--? How much did insurance pay out?
