-- today: 2024-07-03
-- weight: 3
CREATE TABLE CarParks AS FROM (VALUES ('CP01','Castle Street','Multi-storey','Abbey',620,28,12,1.8),('CP02','Corn Exchange','Underground','Abbey',310,14,8,2.2),('CP03','Station Road','Surface','Northgate',240,10,4,1.4),('CP04','Riverside','Surface','St Johns',150,8,0,1.0),('CP05','Market Place','Multi-storey','Northgate',480,22,10,1.6),('CP06','Leisure Centre','Surface','St Johns',110,9,2,0.8)) t("Site Ref","Car Park Name","Structure Type","Ward","Total Bays","Blue Badge Bays","EV Charging Bays","Hourly Tariff (£)");
CREATE TABLE DailyUsage AS SELECT d::DATE AS "Trading Date", dayname(d) AS "Day", "Site Ref", v AS "Vehicle Entries", (v*rnd(i,'s')*.14)::INT AS "Season Ticket Entries", round(least(100,v/"Total Bays"*42+rnd(i,'o')*14),1) AS "Peak Occupancy (%)", st AS "Mean Dwell (mins)", round(m*(.12+rnd(i,'c')*.08),2) AS "Cash Income (£)", round(m*(.45+rnd(i,'k')*.1),2) AS "Card Income (£)", round(m*(.2+rnd(i,'a')*.12),2) AS "App Income (£)", round("Cash Income (£)"+"Card Income (£)"+"App Income (£)",2) AS "Gross Income (£)", floor(rnd(i,'p')*v/110)::INT AS "PCNs Issued", floor(rnd(i,'f')**8*(2+rnd("Site Ref",'f')*4))::INT AS "Pay Machine Faults" FROM (SELECT *, "Site Ref"||d::VARCHAR i, ("Total Bays"*(1+rnd("Site Ref",'u')*.6)*(.8+rnd(i,'v')*.4)*CASE dayofweek(d) WHEN 6 THEN 1.3 WHEN 0 THEN .6 ELSE 1 END)::INT v, num("Site Ref",'t',80,170)+num(i,'t',0,30) st, v*st/60*"Hourly Tariff (£)"*.9 m FROM CarParks, range(DATE '2023-04-01',DATE '2024-07-01',INTERVAL 1 DAY) r(d));
--? Total income last month
SELECT sum("Gross Income (£)") FROM DailyUsage JOIN CarParks USING("Site Ref") WHERE "Trading Date">='2024-06-01'
--? income by car park this year
SELECT sum("Gross Income (£)") FROM DailyUsage JOIN CarParks USING("Site Ref") WHERE year("Trading Date")=2024 GROUP BY "Car Park Name"
--? How many cars used Castle Street in May?
SELECT sum("Vehicle Entries") FROM DailyUsage JOIN CarParks USING("Site Ref") WHERE "Car Park Name"='Castle Street' AND year("Trading Date")=2024 AND month("Trading Date")=5
--? How many spaces do we have in total?
SELECT sum("Total Bays") FROM CarParks
--? average peak occupancy by car park
SELECT avg("Peak Occupancy (%)") FROM DailyUsage JOIN CarParks USING("Site Ref") GROUP BY "Car Park Name"
--? cash taken at Riverside this year
SELECT sum("Cash Income (£)") FROM DailyUsage JOIN CarParks USING("Site Ref") WHERE "Car Park Name"='Riverside' AND year("Trading Date")=2024
--? EV bays by ward
SELECT sum("EV Charging Bays") FROM CarParks GROUP BY "Ward"
--? Average daily entries on Saturdays at Market Place
SELECT avg("Vehicle Entries") FROM DailyUsage JOIN CarParks USING("Site Ref") WHERE "Day"='Saturday' AND "Car Park Name"='Market Place'
--? How long do people stay?
SELECT avg("Mean Dwell (mins)") FROM DailyUsage JOIN CarParks USING("Site Ref")
SELECT sum("Mean Dwell (mins)"*"Vehicle Entries")/sum("Vehicle Entries") FROM DailyUsage JOIN CarParks USING("Site Ref")
--? how many parking fines did we hand out last month
SELECT sum("PCNs Issued") FROM DailyUsage JOIN CarParks USING("Site Ref") WHERE "Trading Date">='2024-06-01'
--? Where do the ticket machines break down most?
/*first*/ SELECT "Car Park Name" FROM DailyUsage JOIN CarParks USING("Site Ref") GROUP BY "Car Park Name" ORDER BY sum("Pay Machine Faults") DESC
--? how many disabled spaces have we got
SELECT sum("Blue Badge Bays") FROM CarParks
--? What share of income comes through the app?
/*among*/ SELECT sum("App Income (£)")/sum("Gross Income (£)") FROM DailyUsage JOIN CarParks USING("Site Ref")
--? income per vehicle at Corn Exchange
SELECT sum("Gross Income (£)")/sum("Vehicle Entries") FROM DailyUsage JOIN CarParks USING("Site Ref") WHERE "Car Park Name"='Corn Exchange'
--? What percentage of entries are season ticket holders?
/*among*/ SELECT sum("Season Ticket Entries")/sum("Vehicle Entries") FROM DailyUsage JOIN CarParks USING("Site Ref")
--? monthly takings this year
SELECT sum("Gross Income (£)") FROM DailyUsage JOIN CarParks USING("Site Ref") WHERE year("Trading Date")=2024 GROUP BY month("Trading Date")
--? June 2024 income against June 2023
/*among*/ SELECT (SELECT sum("Gross Income (£)") FROM DailyUsage JOIN CarParks USING("Site Ref") WHERE year("Trading Date")=2024 AND month("Trading Date")=6), (SELECT sum("Gross Income (£)") FROM DailyUsage JOIN CarParks USING("Site Ref") WHERE year("Trading Date")=2023 AND month("Trading Date")=6)
/*among*/ SELECT (SELECT sum("Gross Income (£)") FROM DailyUsage JOIN CarParks USING("Site Ref") WHERE year("Trading Date")=2024 AND month("Trading Date")=6) - (SELECT sum("Gross Income (£)") FROM DailyUsage JOIN CarParks USING("Site Ref") WHERE year("Trading Date")=2023 AND month("Trading Date")=6)
/*among*/ SELECT (SELECT sum("Gross Income (£)") FROM DailyUsage JOIN CarParks USING("Site Ref") WHERE year("Trading Date")=2024 AND month("Trading Date")=6) / (SELECT sum("Gross Income (£)") FROM DailyUsage JOIN CarParks USING("Site Ref") WHERE year("Trading Date")=2023 AND month("Trading Date")=6) - 1
--? Are the multi-storeys fuller than the surface car parks?
/*among*/ SELECT (SELECT avg("Peak Occupancy (%)") FROM DailyUsage JOIN CarParks USING("Site Ref") WHERE "Structure Type"='Multi-storey'), (SELECT avg("Peak Occupancy (%)") FROM DailyUsage JOIN CarParks USING("Site Ref") WHERE "Structure Type"='Surface')
/*among*/ SELECT (SELECT avg("Peak Occupancy (%)") FROM DailyUsage JOIN CarParks USING("Site Ref") WHERE "Structure Type"='Multi-storey') - (SELECT avg("Peak Occupancy (%)") FROM DailyUsage JOIN CarParks USING("Site Ref") WHERE "Structure Type"='Surface')
--? Which day of the week is busiest?
/*first*/ SELECT "Day" FROM DailyUsage JOIN CarParks USING("Site Ref") GROUP BY "Day" ORDER BY sum("Vehicle Entries") DESC
--? top 3 car parks by card income
SELECT "Car Park Name" FROM DailyUsage JOIN CarParks USING("Site Ref") GROUP BY "Car Park Name" ORDER BY sum("Card Income (£)") DESC LIMIT 3
--? Total income last month >> just Station Road
SELECT sum("Gross Income (£)") FROM DailyUsage JOIN CarParks USING("Site Ref") WHERE "Trading Date">='2024-06-01' AND "Car Park Name"='Station Road'
--? How many cars used Castle Street in May? >> and April?
SELECT sum("Vehicle Entries") FROM DailyUsage JOIN CarParks USING("Site Ref") WHERE "Car Park Name"='Castle Street' AND year("Trading Date")=2024 AND month("Trading Date")=4
--? income by car park this year >> what's the total?
SELECT sum("Gross Income (£)") FROM DailyUsage JOIN CarParks USING("Site Ref") WHERE year("Trading Date")=2024
--? What do we spend on maintenance at each car park?
--? busiest hour of the day at Riverside
