-- today: 2024-11-04
-- weight: 3
CREATE TABLE _s AS SELECT ['Central Library','King St / Bay St','Lakefront Park','City Hall','College Green','Ferry Terminal','Market Square','Riverside Dr / 5th Ave','Museum Plaza'] AS s;
CREATE TABLE bikeshare_ridership AS SELECT 2100000+i AS "Trip Id", TIMESTAMP '2023-01-01 06:00:00'+to_days(floor(rnd(i,'d')**.85*670)::INT)+to_minutes(num(i,'t',0,480)+num(i,'u',0,480)) AS "Checkout Time", pick(i,'u2',['Annual Member','Annual Member','Casual - Single Ride','Casual - Day Pass']) AS "Passholder Type", round(3+rnd(i,'m')**2*CASE WHEN "Passholder Type" LIKE 'A%' THEN 32 ELSE 75 END)::INT AS "Duration (Minutes)", "Checkout Time"+to_minutes("Duration (Minutes)") AS "Return Time", pick(i,'s',s) AS "Checkout Kiosk", 7000+list_position(s,"Checkout Kiosk") AS "Checkout Kiosk ID", s[num(i,'r',1,9)] AS "Return Kiosk", 7000+list_position(s,"Return Kiosk") AS "Return Kiosk ID", 100+floor(rnd(i,'b')**1.3*80)::INT AS "Bike No", CASE WHEN "Bike No"%3=0 THEN 'electric' ELSE 'classic' END AS "Rideable Type", CASE WHEN "Checkout Kiosk"="Return Kiosk" THEN 'Round Trip' ELSE 'One Way' END AS "Trip Route Category", round("Duration (Minutes)"*(.12+rnd(i,'k')*.12),2) AS "Est. Distance (km)", round(CASE WHEN "Passholder Type" LIKE '%Single%' THEN 1+"Duration (Minutes)"*.15 ELSE greatest("Duration (Minutes)"-30,0)*.15 END+CASE WHEN "Rideable Type"='electric' THEN "Duration (Minutes)"*.1 ELSE 0 END,2) AS "Usage Fee", CASE WHEN "Duration (Minutes)">30 THEN 'Y' ELSE 'N' END AS "Trip Over 30 Mins", round("Est. Distance (km)"*.19,2) AS "Est. Carbon Offset (kg)", pick(i,'a',['App','App','Key Fob','Kiosk Code']) AS "Unlock Method" FROM range(2900) t(i),_s;
--? How many rides last month?
SELECT count(*) FROM bikeshare_ridership WHERE "Checkout Time">='2024-10-01'
--? Average ride length in minutes
SELECT avg("Duration (Minutes)") FROM bikeshare_ridership
--? trips by pass type this year
SELECT count(*) FROM bikeshare_ridership WHERE year("Checkout Time")=2024 GROUP BY "Passholder Type"
--? Total fees collected in 2023
SELECT sum("Usage Fee") FROM bikeshare_ridership WHERE year("Checkout Time")=2023
--? How many trips started at City Hall?
SELECT count(*) FROM bikeshare_ridership WHERE "Checkout Kiosk"='City Hall'
--? e-bike rides in July 2024
SELECT count(*) FROM bikeshare_ridership WHERE "Rideable Type"='electric' AND year("Checkout Time")=2024 AND month("Checkout Time")=7
--? How many different bikes were used last month?
SELECT count(DISTINCT "Bike No") FROM bikeshare_ridership WHERE "Checkout Time">='2024-10-01'
--? total km ridden by bike type
SELECT sum("Est. Distance (km)") FROM bikeshare_ridership GROUP BY "Rideable Type"
--? Which dock is the most popular?
/*first*/ SELECT "Checkout Kiosk" FROM bikeshare_ridership GROUP BY 1 ORDER BY count(*) DESC
--? How long do subscribers keep a bike out?
SELECT avg("Duration (Minutes)") FROM bikeshare_ridership WHERE "Passholder Type"='Annual Member'
--? how much CO2 have we saved this year
SELECT sum("Est. Carbon Offset (kg)") FROM bikeshare_ridership WHERE year("Checkout Time")=2024
--? Where do most bikes end up?
/*first*/ SELECT "Return Kiosk" FROM bikeshare_ridership GROUP BY 1 ORDER BY count(*) DESC
--? What share of rides are by casual users?
/*among*/ SELECT avg(("Passholder Type" LIKE 'Casual%')::INT) FROM bikeshare_ridership
--? percent of trips that run over half an hour
/*among*/ SELECT avg(("Duration (Minutes)">30)::INT) FROM bikeshare_ridership
--? How much of our revenue comes from electric bikes, in percent?
/*among*/ SELECT sum("Usage Fee") FILTER("Rideable Type"='electric')/sum("Usage Fee") FROM bikeshare_ridership
--? Rides per month in 2024
SELECT count(*) FROM bikeshare_ridership WHERE year("Checkout Time")=2024 GROUP BY month("Checkout Time")
--? October rides this year vs last year
/*among*/ SELECT count(*) FROM bikeshare_ridership WHERE month("Checkout Time")=10 GROUP BY year("Checkout Time")
--? Do people go further on electric than on classic bikes?
/*among*/ SELECT avg("Est. Distance (km)") FROM bikeshare_ridership GROUP BY "Rideable Type"
--? Top 3 start stations by revenue
SELECT "Checkout Kiosk" FROM bikeshare_ridership GROUP BY 1 ORDER BY sum("Usage Fee") DESC LIMIT 3
--? Which bike has done the most kilometres?
/*first*/ SELECT "Bike No" FROM bikeshare_ridership GROUP BY 1 ORDER BY sum("Est. Distance (km)") DESC
--? How many rides last month? >> members only
SELECT count(*) FROM bikeshare_ridership WHERE "Checkout Time">='2024-10-01' AND "Passholder Type"='Annual Member'
--? Total fees collected in 2023 >> and so far this year?
SELECT sum("Usage Fee") FROM bikeshare_ridership WHERE year("Checkout Time")=2024
--? Average ride length in minutes >> by pass type
SELECT avg("Duration (Minutes)") FROM bikeshare_ridership GROUP BY "Passholder Type"
--? How many bikes were stolen this year?
--? rides on rainy days
