-- today: 2024-11-05
-- offers: false
CREATE TABLE Routes AS FROM (VALUES ('R1','Portmore - Innis',9,35),('R2','Portmore - Skell',22,80),('R3','Ardlow - Tarra',14,55),('R4','Ardlow - Holm',31,115),('R5','Kilbray - Fara',5,20)) t("Route ID","Route Name","Distance (nm)","Crossing Time (min)");
CREATE TABLE Vessels AS FROM (VALUES ('V1','Island Maid',350,60,1998),('V2','Sea Otter',220,36,2007),('V3','Northern Star',480,90,2016),('V4','Lady Moira',260,44,1991)) t("Vessel ID","Vessel Name","Passenger Capacity","Car Capacity","Year Built");
CREATE TABLE Sailings AS SELECT 20000+i AS "Sailing No", DATE '2023-01-01'+num(i,'d',0,669)::INT AS "Sailing Date", pick(i,'r',['R1','R3','R2','R5','R4']) AS "Route ID", pick(i,'v',['V1','V3','V2','V4']) AS "Vessel ID", CASE WHEN rnd(i,'s')<0.07 THEN 'Cancelled' ELSE 'Sailed' END AS "Status", CASE WHEN "Status"='Cancelled' THEN pick(i,'c',['Weather','Technical','Crew shortage']) END AS "Cancel Reason", CASE WHEN "Status"='Sailed' THEN num(i,'p',20,140)+CASE WHEN month("Sailing Date") IN (6,7,8) THEN 70 ELSE 0 END END AS "Passengers", CASE WHEN "Status"='Sailed' THEN num(i,'a',3,36) END AS "Cars", round("Passengers"*(6+rnd(i,'f')*5)+"Cars"*28,2) AS "Fare Income", round("Passengers"*rnd(i,'o')*4,2) AS "Cafe Sales", CASE WHEN "Status"='Sailed' THEN greatest(0,num(i,'l',-45,30)) END AS "Delay (min)", CASE WHEN "Status"='Sailed' THEN num(i,'u',150,900) END AS "Fuel (L)" FROM range(1,1801) t(i);
--? passengers so far this year
SELECT sum("Passengers") FROM Sailings WHERE year("Sailing Date")=2024
--? fare income by route
SELECT sum("Fare Income") FROM Sailings GROUP BY "Route ID"
--? cancellations last month
SELECT count(*) FROM Sailings WHERE "Status"='Cancelled' AND "Sailing Date">='2024-10-01'
--? how many cars does the Sea Otter hold
SELECT "Car Capacity" FROM Vessels WHERE "Vessel Name"='Sea Otter'
--? average delay per vessel
SELECT avg("Delay (min)") FROM Sailings GROUP BY "Vessel ID"
--? cafe sales on Northern Star in 2023
SELECT sum("Cafe Sales") FROM Sailings WHERE "Vessel ID"='V3' AND year("Sailing Date")=2023
--? cancellations by reason
SELECT count(*) FROM Sailings WHERE "Status"='Cancelled' GROUP BY "Cancel Reason"
--? cars carried on the Tarra route in August
SELECT sum("Cars") FROM Sailings WHERE "Route ID"='R3' AND "Sailing Date" BETWEEN '2024-08-01' AND '2024-08-31'
--? what's our oldest boat
/*first*/ SELECT "Vessel Name" FROM Vessels ORDER BY "Year Built"
--? how many trips did we lose to bad weather
SELECT count(*) FROM Sailings WHERE "Cancel Reason"='Weather'
--? how much diesel did we burn last year
SELECT sum("Fuel (L)") FROM Sailings WHERE year("Sailing Date")=2023
--? quietest route?
/*first*/ SELECT "Route Name" FROM Sailings JOIN Routes USING("Route ID") GROUP BY 1 ORDER BY sum("Passengers")
/*first*/ SELECT "Route Name" FROM Sailings JOIN Routes USING("Route ID") GROUP BY 1 ORDER BY avg("Passengers")
--? everything we took this year, tickets plus cafe
SELECT sum("Fare Income"+"Cafe Sales") FROM Sailings WHERE year("Sailing Date")=2024
--? how many crossings ran over 20 minutes late
SELECT count(*) FROM Sailings WHERE "Delay (min)">20
--? cancellation rate by route
SELECT avg(("Status"='Cancelled')::INT) FROM Sailings GROUP BY "Route ID"
--? cafe spend per passenger
/*among*/ SELECT sum("Cafe Sales")/sum("Passengers") FROM Sailings
--? how full is Island Maid on average, passengers as % of capacity
/*among*/ SELECT avg("Passengers"/"Passenger Capacity") FROM Sailings JOIN Vessels USING("Vessel ID") WHERE "Vessel ID"='V1'
--? what share of sailings that ran had no delay
/*among*/ SELECT avg(("Delay (min)"=0)::INT) FROM Sailings WHERE "Status"='Sailed'
--? passengers this July vs last July
/*among*/ SELECT sum("Passengers") FROM Sailings WHERE month("Sailing Date")=7 GROUP BY year("Sailing Date")
--? does Lady Moira use more fuel per trip than Sea Otter
/*among*/ SELECT avg("Fuel (L)") FROM Sailings WHERE "Vessel ID" IN ('V2','V4') GROUP BY "Vessel ID"
--? are weekend sailings busier than weekday ones
/*among*/ SELECT avg("Passengers") FROM Sailings GROUP BY isodow("Sailing Date")>5
--? top 3 routes by cars carried
SELECT "Route Name" FROM Sailings JOIN Routes USING("Route ID") GROUP BY 1 ORDER BY sum("Cars") DESC LIMIT 3
--? which ship has had most technical cancellations
/*first*/ SELECT "Vessel Name" FROM Sailings JOIN Vessels USING("Vessel ID") WHERE "Cancel Reason"='Technical' GROUP BY 1 ORDER BY count(*) DESC
--? longest crossing we run
/*first*/ SELECT "Route Name" FROM Routes ORDER BY "Crossing Time (min)" DESC
--? fare income by month this year
SELECT sum("Fare Income") FROM Sailings WHERE year("Sailing Date")=2024 GROUP BY month("Sailing Date")
--? passengers on the Innis route in 2023 >> and Skell?
SELECT sum("Passengers") FROM Sailings WHERE "Route ID"='R2' AND year("Sailing Date")=2023
--? fuel by vessel >> just September
SELECT sum("Fuel (L)") FROM Sailings WHERE "Sailing Date" BETWEEN '2024-09-01' AND '2024-09-30' GROUP BY "Vessel ID"
--? how many sailings were cancelled this year >> what's that as a percentage
/*among*/ SELECT avg(("Status"='Cancelled')::INT) FROM Sailings WHERE year("Sailing Date")=2024
--? which captain is late most often
--? how many of the passengers were children
