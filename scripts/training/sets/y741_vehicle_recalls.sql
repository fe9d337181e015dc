-- today: 2024-09-09
-- weight: 3
CREATE TABLE safety_recalls AS SELECT strftime(d,'%y')||'V'||lpad(i::VARCHAR,4,'0') AS "Campaign ID", d AS "Report Received Date", pick(i,'m',['Norland Motor Company','Kessler Automotive, LLC','Tamura Motors America','Vantage Trucks, Inc.','Pioneer RV, Inc.','Eberhardt USA','Voltline, Inc.','Daesung Motor America']) AS "Manufacturer", pick(i,'t',['Vehicle','Vehicle','Vehicle','Vehicle','Equipment']) AS "Recall Type", ['ELECTRICAL SYSTEM','AIR BAGS','SERVICE BRAKES','FUEL SYSTEM','STEERING','POWER TRAIN','SEAT BELTS','EXTERIOR LIGHTING'][k] AS "Component", ['Wiring May Short Circuit','Inflator May Rupture','Brake Fluid May Leak','Fuel Pump May Fail','Tie Rod May Separate','Loss of Drive Power','Buckle May Not Latch','Headlights May Go Out'][k] AS Subject, (40+rnd(i,'n')**6*420000)::INT AS "Potentially Affected", CASE WHEN d<'2024-06-01' THEN ("Potentially Affected"*(.3+rnd(i,'r')*.68))::INT ELSE ("Potentially Affected"*rnd(i,'r')*.2)::INT END AS "Total Remedied", round(100*"Total Remedied"/"Potentially Affected",1) AS "Completion Rate %", pick(i,'i',['MFR','MFR','MFR','ODI','OVSC']) AS "Influenced By", CASE WHEN k=1 AND rnd(i,'o')<.4 THEN 'Software Update (OTA)' ELSE pick(i,'re',['Replace','Repair','Inspect']) END AS "Remedy Type", CASE WHEN d<'2024-07-05' THEN d+num(i,'nd',12,60)::INT END AS "Owner Notification Date", CASE WHEN rnd(i,'dd')<.06 THEN 'Yes' ELSE 'No' END AS "Do Not Drive Advisory", CASE WHEN k IN (1,4) AND rnd(i,'po')<.2 THEN 'Yes' ELSE 'No' END AS "Park Outside Advisory", floor(rnd(i,'cr')**9*14)::INT AS "Crashes Reported", floor("Crashes Reported"*rnd(i,'in'))::INT AS "Injuries Reported" FROM (SELECT i, DATE '2020-01-02'+num(i,'d',0,1702)::INT d, pick(i,'k',[1,2,3,4,5,6,7,8]) k FROM range(1,1601) t(i));
--? How many recalls so far this year?
SELECT count(*) FROM safety_recalls WHERE year("Report Received Date")=2024
--? recalls by manufacturer in 2023
SELECT count(*) FROM safety_recalls WHERE year("Report Received Date")=2023 GROUP BY "Manufacturer"
--? Total units affected last month
SELECT sum("Potentially Affected") FROM safety_recalls WHERE "Report Received Date">='2024-08-01'
--? airbag recalls in 2022
SELECT count(*) FROM safety_recalls WHERE "Component"='AIR BAGS' AND year("Report Received Date")=2022
--? average completion rate by component
SELECT avg("Completion Rate %") FROM safety_recalls GROUP BY "Component"
SELECT sum("Total Remedied")/sum("Potentially Affected") FROM safety_recalls GROUP BY "Component"
--? How many do not drive warnings have there been?
SELECT count(*) FROM safety_recalls WHERE "Do Not Drive Advisory"='Yes'
--? injuries linked to steering recalls
SELECT sum("Injuries Reported") FROM safety_recalls WHERE "Component"='STEERING'
--? Voltline recalls by remedy
SELECT count(*) FROM safety_recalls WHERE "Manufacturer" LIKE 'Volt%' GROUP BY "Remedy Type"
--? How many Norland units have been fixed?
SELECT sum("Total Remedied") FROM safety_recalls WHERE "Manufacturer" LIKE 'Norl%'
--? how many are still out there unrepaired
SELECT sum("Potentially Affected"-"Total Remedied") FROM safety_recalls
--? Which part goes wrong most often?
/*first*/ SELECT "Component" FROM safety_recalls GROUP BY "Component" ORDER BY count(*) DESC
--? how many accidents were tied to bad brakes
SELECT sum("Crashes Reported") FROM safety_recalls WHERE "Component"='SERVICE BRAKES'
--? What share of recalls are electrical?
/*among*/ SELECT avg(CASE WHEN "Component" LIKE 'ELEC%' THEN 1 ELSE 0 END) FROM safety_recalls
--? percent of this year's recalls fixed by software update
/*among*/ SELECT avg(CASE WHEN "Remedy Type" LIKE 'Soft%' THEN 1 ELSE 0 END) FROM safety_recalls WHERE year("Report Received Date")=2024
--? Kessler's share of all affected units
/*among*/ SELECT sum("Potentially Affected") FILTER ("Manufacturer" LIKE 'Kess%')/sum("Potentially Affected") FROM safety_recalls
--? number of recalls per year
SELECT count(*) FROM safety_recalls GROUP BY year("Report Received Date")
--? Were more units recalled in 2023 than in 2022?
/*among*/ SELECT (SELECT sum("Potentially Affected") FROM safety_recalls WHERE year("Report Received Date")=2023), (SELECT sum("Potentially Affected") FROM safety_recalls WHERE year("Report Received Date")=2022)
/*among*/ SELECT (SELECT sum("Potentially Affected") FROM safety_recalls WHERE year("Report Received Date")=2023) - (SELECT sum("Potentially Affected") FROM safety_recalls WHERE year("Report Received Date")=2022)
/*among*/ SELECT (SELECT sum("Potentially Affected") FROM safety_recalls WHERE year("Report Received Date")=2023) / (SELECT sum("Potentially Affected") FROM safety_recalls WHERE year("Report Received Date")=2022) - 1
--? Tamura vs Eberhardt completion rate
/*among*/ SELECT (SELECT avg("Completion Rate %") FROM safety_recalls WHERE "Manufacturer" LIKE 'Tam%'), (SELECT avg("Completion Rate %") FROM safety_recalls WHERE "Manufacturer" LIKE 'Eber%')
/*among*/ SELECT (SELECT avg("Completion Rate %") FROM safety_recalls WHERE "Manufacturer" LIKE 'Tam%') - (SELECT avg("Completion Rate %") FROM safety_recalls WHERE "Manufacturer" LIKE 'Eber%')
/*among*/ SELECT (SELECT sum("Total Remedied")/sum("Potentially Affected") FROM safety_recalls WHERE "Manufacturer" LIKE 'Tam%'), (SELECT sum("Total Remedied")/sum("Potentially Affected") FROM safety_recalls WHERE "Manufacturer" LIKE 'Eber%')
/*among*/ SELECT (SELECT sum("Total Remedied")/sum("Potentially Affected") FROM safety_recalls WHERE "Manufacturer" LIKE 'Tam%') - (SELECT sum("Total Remedied")/sum("Potentially Affected") FROM safety_recalls WHERE "Manufacturer" LIKE 'Eber%')
--? Which automaker had the most recalls this year?
/*first*/ SELECT "Manufacturer" FROM safety_recalls WHERE year("Report Received Date")=2024 GROUP BY "Manufacturer" ORDER BY count(*) DESC
--? 5 biggest recalls of 2023
SELECT "Campaign ID" FROM safety_recalls WHERE year("Report Received Date")=2023 GROUP BY "Campaign ID" ORDER BY max("Potentially Affected") DESC LIMIT 5
SELECT "Potentially Affected" FROM safety_recalls WHERE year("Report Received Date")=2023 ORDER BY 1 DESC LIMIT 5
--? How many recalls so far this year? >> only equipment ones
SELECT count(*) FROM safety_recalls WHERE year("Report Received Date")=2024 AND "Recall Type"='Equipment'
--? airbag recalls in 2022 >> how many units did they affect?
SELECT sum("Potentially Affected") FROM safety_recalls WHERE "Component"='AIR BAGS' AND year("Report Received Date")=2022
--? Total units affected last month >> and in July?
SELECT sum("Potentially Affected") FROM safety_recalls WHERE year("Report Received Date")=2024 AND month("Report Received Date")=7
--? What did the recalls cost manufacturers?
--? recalls by owner's state
