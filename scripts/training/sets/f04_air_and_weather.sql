-- today: 2024-01-05
-- offers: false
CREATE TABLE stations AS FROM (VALUES ('S1','Market Street','Roadside','Leeds',42),('S2','Roundhay Park','Background','Leeds',118),('S3','Tinsley','Industrial','Sheffield',35),('S4','Abbeydale Road','Roadside','Sheffield',87),('S5','Bootham','Background','York',14)) t("Station ID","Station Name","Site Type","City","Elevation (m)");
CREATE TABLE readings AS SELECT 'S'||s AS "Station ID", DATE '2023-01-01'+d::INT AS "Date", CASE WHEN rnd(s*1000+d,'m')>0.04 THEN round([14,7,17,12,8][s]*(0.3+rnd(s*1000+d,'p')*1.4)+3*cos(d/58.1)+2,1) END AS "PM2.5 (ug/m3)", round([24,13,31,21,14][s]*(0.5+rnd(s*1000+d,'q')*1.3),1) AS "PM10 (ug/m3)", round([44,15,31,38,17][s]*(0.5+rnd(s*1000+d,'n')),1) AS "NO2 (ug/m3)", round(50-18*cos(d/58.1)+rnd(s*1000+d,'o')*25,1) AS "O3 (ug/m3)", round(10-9*cos((d-15)/58.1)+rnd(s*1000+d,'t')*8,1) AS "Max Temp (C)", round("Max Temp (C)"-3-rnd(s*1000+d,'u')*7,1) AS "Min Temp (C)", CASE WHEN rnd(s*1000+d,'r')<0.42 THEN round(0.2+rnd(s*1000+d,'rr')**3*26,1) ELSE 0 END AS "Precip (mm)", round(3+rnd(s*1000+d,'w')*(25+s*3),1) AS "Wind (km/h)", num(s*1000+d,'h',48,98) AS "RH (%)", CASE WHEN "PM10 (ug/m3)">45 OR "NO2 (ug/m3)">60 THEN 'Poor' WHEN "PM10 (ug/m3)">25 THEN 'Moderate' ELSE 'Good' END AS "AQ Band" FROM range(1,6) a(s), range(0,365) b(d);
--? average NO2 at each station
SELECT avg("NO2 (ug/m3)") FROM readings GROUP BY "Station ID"
--? total rainfall at Bootham in october
SELECT sum("Precip (mm)") FROM readings WHERE "Station ID"='S5' AND month("Date")=10
--? highest pm10 we recorded
SELECT max("PM10 (ug/m3)") FROM readings
--? mean pm2.5 in Sheffield last month
SELECT avg("PM2.5 (ug/m3)") FROM readings JOIN stations USING("Station ID") WHERE City='Sheffield' AND month("Date")=12
--? how many poor air days did Tinsley have
SELECT count(*) FROM readings WHERE "Station ID"='S3' AND "AQ Band"='Poor'
--? what was the max temp at Market Street on 14 July 2023
SELECT "Max Temp (C)" FROM readings WHERE "Station ID"='S1' AND "Date"='2023-07-14'
--? which stations are in leeds
SELECT "Station Name" FROM stations WHERE City='Leeds'
--? ozone by site type
SELECT avg("O3 (ug/m3)") FROM readings JOIN stations USING("Station ID") GROUP BY "Site Type"
--? how cold did it get in York
SELECT min("Min Temp (C)") FROM readings WHERE "Station ID"='S5'
--? windiest station
/*first*/ SELECT "Station Name" FROM readings JOIN stations USING("Station ID") GROUP BY 1 ORDER BY avg("Wind (km/h)") DESC
/*first*/ SELECT "Station ID" FROM readings GROUP BY 1 ORDER BY avg("Wind (km/h)") DESC
--? on how many days did it rain at roundhay park
SELECT count(*) FROM readings WHERE "Station ID"='S2' AND "Precip (mm)">0
--? how humid is it in august usually
SELECT avg("RH (%)") FROM readings WHERE month("Date")=8
--? how many nights below freezing at Tinsley
SELECT count(*) FROM readings WHERE "Station ID"='S3' AND "Min Temp (C)"<0
--? which city has the cleanest air
/*first*/ SELECT City FROM readings JOIN stations USING("Station ID") GROUP BY 1 ORDER BY avg("PM2.5 (ug/m3)")
--? what share of readings were rated good
/*among*/ SELECT avg(("AQ Band"='Good')::INT) FROM readings
--? percent of days Market Street went over 40 for nitrogen dioxide
/*among*/ SELECT avg(("NO2 (ug/m3)">40)::INT) FROM readings WHERE "Station ID"='S1'
--? what % of the PM2.5 values are missing
/*among*/ SELECT avg(("PM2.5 (ug/m3)" IS NULL)::INT) FROM readings
--? proportion of dry days per station
SELECT avg(("Precip (mm)"=0)::INT) FROM readings GROUP BY "Station ID"
--? is NO2 higher at roadside sites than background ones?
/*among*/ SELECT avg("NO2 (ug/m3)") FROM readings JOIN stations USING("Station ID") WHERE "Site Type"<>'Industrial' GROUP BY "Site Type"
--? pm10 weekdays vs weekends
/*among*/ SELECT avg("PM10 (ug/m3)") FROM readings GROUP BY isodow("Date")>5
--? was Bootham wetter in march or april
/*among*/ SELECT sum("Precip (mm)") FROM readings WHERE "Station ID"='S5' AND month("Date") IN (3,4) GROUP BY month("Date")
--? wettest day of 2023 in York
/*first*/ SELECT "Date" FROM readings WHERE "Station ID"='S5' ORDER BY "Precip (mm)" DESC
--? two worst stations for pm2.5
SELECT "Station Name" FROM readings JOIN stations USING("Station ID") GROUP BY 1 ORDER BY avg("PM2.5 (ug/m3)") DESC LIMIT 2
SELECT "Station ID" FROM readings GROUP BY 1 ORDER BY avg("PM2.5 (ug/m3)") DESC LIMIT 2
--? which station sits highest up
/*first*/ SELECT "Station Name" FROM stations ORDER BY "Elevation (m)" DESC
--? how does ozone change month to month
SELECT avg("O3 (ug/m3)") FROM readings GROUP BY month("Date")
--? average pm10 in Leeds >> same for NO2
SELECT avg("NO2 (ug/m3)") FROM readings JOIN stations USING("Station ID") WHERE City='Leeds'
--? total rain by station >> for june to august only
SELECT sum("Precip (mm)") FROM readings WHERE month("Date") BETWEEN 6 AND 8 GROUP BY "Station ID"
--? peak wind speed at Abbeydale Road >> and the average?
SELECT avg("Wind (km/h)") FROM readings WHERE "Station ID"='S4'
--? hours of sunshine in july
--? average sulphur dioxide at Tinsley
