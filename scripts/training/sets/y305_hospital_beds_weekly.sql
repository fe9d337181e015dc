-- today: 2025-03-06
-- weight: 3
-- offers: false
CREATE TABLE _h AS FROM (VALUES (1,'Ashford General','North','General',420),(2,'St Brendans','North','Teaching',880),(3,'Calder Valley','North','Community',130),(4,'Dunmore Royal','South','Teaching',760),(5,'Eastfield','South','General',390),(6,'Fairhaven','South','Community',110),(7,'Glenside','East','General',470),(8,'Harbour View','East','General',340),(9,'Kingsmead','West','Teaching',690),(10,'Larkhill','West','Community',150),(11,'Millbrook','West','General',510),(12,'Newlands','East','Community',95)) t(h,n,r,k,b);
CREATE TABLE beds AS SELECT DATE '2023-01-08'+(w*7)::INT AS "Week Ending", 'H'||(200+h*7) AS "Site Code", n AS "Hospital", r AS "Health Region", k AS "Site Type", b+num(h*1000+w,'b',-6,6) AS "Beds Available", round("Beds Available"*(0.76+rnd(h,'o')*0.15+rnd(h*1000+w,'o')*0.08))::INT AS "Beds Occupied", round(b*(0.9+rnd(h*1000+w,'a')*0.3+w/900))::INT AS "Admissions", round("Admissions"*(0.55+rnd(h,'e')*0.25))::INT AS "Emergency Admissions", "Admissions"+num(h*1000+w,'d',-14,10) AS "Discharges", round(b*(0.03+rnd(h,'x')*0.1+rnd(h*1000+w,'x')*0.04))::INT AS "Delayed Discharges", round(b*rnd(h*1000+w,'f')*CASE WHEN month("Week Ending") IN (12,1,2) THEN 0.09 ELSE 0.008 END)::INT AS "Flu Admissions", round(b*rnd(h*1000+w,'c')*0.04)::INT AS "Cancelled Operations", round(3.5+rnd(h,'l')*4+rnd(h*1000+w,'l'),1) AS "Avg LOS (days)", CASE WHEN rnd(h*1000+w,'i')<0.04+h/200 THEN 'Y' ELSE 'N' END AS "Critical Incident Declared", CASE WHEN rnd(h*1000+w,'n')<0.03 THEN 'Figures revised after late return' END AS "Notes" FROM _h, range(0,113) t(w) ORDER BY 1,2;
--? How many admissions last month?
SELECT sum(Admissions) FROM beds WHERE strftime("Week Ending",'%Y-%m')='2025-02'
--? cancelled operations by region in 2024
SELECT sum("Cancelled Operations") FROM beds WHERE year("Week Ending")=2024 GROUP BY "Health Region"
--? Flu admissions this year
SELECT sum("Flu Admissions") FROM beds WHERE year("Week Ending")=2025
--? How many hospitals are in the West?
SELECT count(DISTINCT Hospital) FROM beds WHERE "Health Region"='West'
--? average beds occupied at Glenside
SELECT avg("Beds Occupied") FROM beds WHERE Hospital='Glenside'
--? Emergency admissions at Kingsmead in January
SELECT sum("Emergency Admissions") FROM beds WHERE Hospital='Kingsmead' AND strftime("Week Ending",'%Y-%m')='2025-01'
--? How many critical incidents were declared in 2024?
SELECT count(*) FROM beds WHERE "Critical Incident Declared"='Y' AND year("Week Ending")=2024
--? how long do patients stay at Eastfield?
SELECT avg("Avg LOS (days)") FROM beds WHERE Hospital='Eastfield'
SELECT sum("Avg LOS (days)"*Discharges)/sum(Discharges) FROM beds WHERE Hospital='Eastfield'
--? How many surgeries were called off last month?
SELECT sum("Cancelled Operations") FROM beds WHERE strftime("Week Ending",'%Y-%m')='2025-02'
--? which hospital has the worst bed blocking?
/*first*/ SELECT Hospital FROM beds GROUP BY 1 ORDER BY sum("Delayed Discharges") DESC
/*first*/ SELECT Hospital FROM beds GROUP BY 1 ORDER BY sum("Delayed Discharges")/sum("Beds Occupied") DESC
/*first*/ SELECT Hospital FROM beds ORDER BY "Week Ending" DESC,"Delayed Discharges" DESC
--? How many patients did we send home in February?
SELECT sum(Discharges) FROM beds WHERE strftime("Week Ending",'%Y-%m')='2025-02'
--? What's our capacity right now?
SELECT sum("Beds Available") FROM beds WHERE "Week Ending"=(SELECT max("Week Ending") FROM beds)
--? bed occupancy rate by region
SELECT sum("Beds Occupied")/sum("Beds Available") FROM beds GROUP BY "Health Region"
SELECT avg("Beds Occupied"/"Beds Available") FROM beds GROUP BY "Health Region"
--? What share of admissions are emergencies?
/*among*/ SELECT sum("Emergency Admissions")/sum(Admissions) FROM beds
--? What percent of 2024 admissions were at teaching hospitals?
/*among*/ SELECT sum(Admissions) FILTER ("Site Type"='Teaching')/sum(Admissions) FROM beds WHERE year("Week Ending")=2024
--? monthly flu admissions in 2024
SELECT sum("Flu Admissions") FROM beds WHERE year("Week Ending")=2024 GROUP BY month("Week Ending")
--? Did we cancel more operations in 2024 than in 2023?
/*among*/ SELECT sum("Cancelled Operations") FROM beds WHERE year("Week Ending")<2025 GROUP BY year("Week Ending")
/*among*/ SELECT sum("Cancelled Operations"*(2*(year("Week Ending")-2023)-1)) FROM beds WHERE year("Week Ending")<2025
--? North vs South admissions this year
/*among*/ SELECT sum(Admissions) FROM beds WHERE year("Week Ending")=2025 AND "Health Region" IN ('North','South') GROUP BY "Health Region"
--? Top 3 hospitals by emergency admissions
SELECT Hospital FROM beds GROUP BY 1 ORDER BY sum("Emergency Admissions") DESC LIMIT 3
--? Which week had the most flu admissions?
/*first*/ SELECT "Week Ending" FROM beds GROUP BY 1 ORDER BY sum("Flu Admissions") DESC
--? How many admissions last month? >> by hospital
SELECT sum(Admissions) FROM beds WHERE strftime("Week Ending",'%Y-%m')='2025-02' GROUP BY Hospital
--? Flu admissions this year >> just the East
SELECT sum("Flu Admissions") FROM beds WHERE year("Week Ending")=2025 AND "Health Region"='East'
--? average beds occupied at Glenside >> and Millbrook?
SELECT avg("Beds Occupied") FROM beds WHERE Hospital='Millbrook'
--? How many covid admissions last month?
--? readmission rate by hospital
