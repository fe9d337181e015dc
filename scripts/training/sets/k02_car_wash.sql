-- today: 2025-04-03
-- offers: false
CREATE TABLE "Wash Log" AS SELECT 70000+i AS "Ticket No", DATE '2024-01-01'+num(i,'d',0,455)::INT AS "Date", num(i,'h',8,18) AS "Hour", pick(i,'s',['Route 9','Elm Street','Airport Plaza','Lakeside']) AS "Site", pick(i,'p',['Basic','Deluxe','Ultimate','Full Detail']) AS "Package", pick(i,'v',['Sedan','SUV','Pickup','Van']) AS "Vehicle Type", pick(i,'a',['Marco','Tasha','Devon','Yuri','Kayla','Luis']) AS "Attendant", CASE WHEN rnd(i,'m')<0.3 THEN 'Y' ELSE 'N' END AS "Club Member", (CASE "Package" WHEN 'Basic' THEN 12 WHEN 'Deluxe' THEN 19 WHEN 'Ultimate' THEN 28 ELSE 110 END)+CASE WHEN "Vehicle Type"='Sedan' THEN 0 ELSE 3 END AS "Price ($)", CASE WHEN rnd(i,'t')<0.45 THEN num(i,'u',1,8) ELSE 0 END AS "Tip ($)", pick(i,'y',['Card','Cash','App']) AS "Payment", num(i,'w',0,22) AS "Wait (min)", num(i,'g',25,70) AS "Water Used (gal)", CASE WHEN rnd(i,'r')<0.06 THEN 'Y' ELSE 'N' END AS "Rewash" FROM range(1,1901) t(i);
--? sales last month
SELECT sum("Price ($)") FROM "Wash Log" WHERE "Date">='2025-03-01'
--? washes per site
SELECT count(*) FROM "Wash Log" GROUP BY "Site"
--? average wait at Elm Street
SELECT avg("Wait (min)") FROM "Wash Log" WHERE "Site"='Elm Street'
--? Tasha's tips this year
SELECT sum("Tip ($)") FROM "Wash Log" WHERE "Attendant"='Tasha' AND year("Date")=2025
--? how many full details did we do in 2024
SELECT count(*) FROM "Wash Log" WHERE "Package"='Full Detail' AND year("Date")=2024
--? revenue by package
SELECT sum("Price ($)") FROM "Wash Log" GROUP BY "Package"
--? who did ticket 70412
SELECT "Attendant" FROM "Wash Log" WHERE "Ticket No"=70412
--? water used in February
SELECT sum("Water Used (gal)") FROM "Wash Log" WHERE "Date" BETWEEN '2025-02-01' AND '2025-02-28'
--? what time of day are we busiest
/*first*/ SELECT "Hour" FROM "Wash Log" GROUP BY 1 ORDER BY count(*) DESC
--? how many cars did we have to do over
SELECT count(*) FROM "Wash Log" WHERE "Rewash"='Y'
--? where are the lines worst
/*first*/ SELECT "Site" FROM "Wash Log" GROUP BY 1 ORDER BY avg("Wait (min)") DESC
--? whats our average ticket
SELECT avg("Price ($)") FROM "Wash Log"
--? how much do we take on weekends in total
SELECT sum("Price ($)") FROM "Wash Log" WHERE isodow("Date")>5
--? how many people waited more than a quarter of an hour
SELECT count(*) FROM "Wash Log" WHERE "Wait (min)">15
--? what % of customers tip
/*among*/ SELECT avg(("Tip ($)">0)::INT) FROM "Wash Log"
--? rewash rate by attendant
SELECT avg(("Rewash"='Y')::INT) FROM "Wash Log" GROUP BY "Attendant"
--? what share of sales dollars is cash
/*among*/ SELECT sum("Price ($)") FILTER ("Payment"='Cash')/sum("Price ($)") FROM "Wash Log"
--? gallons per car at Lakeside
/*among*/ SELECT avg("Water Used (gal)") FROM "Wash Log" WHERE "Site"='Lakeside'
--? do members tip better than non members
/*among*/ SELECT avg("Tip ($)") FROM "Wash Log" GROUP BY "Club Member"
--? Q1 sales this year against Q1 last year
/*among*/ SELECT sum("Price ($)") FROM "Wash Log" WHERE quarter("Date")=1 GROUP BY year("Date")
--? more SUVs or pickups?
/*among*/ SELECT count(*) FROM "Wash Log" WHERE "Vehicle Type" IN ('SUV','Pickup') GROUP BY "Vehicle Type"
--? top 3 attendants by tips
SELECT "Attendant" FROM "Wash Log" GROUP BY 1 ORDER BY sum("Tip ($)") DESC LIMIT 3
--? our most popular wash
/*first*/ SELECT "Package" FROM "Wash Log" GROUP BY 1 ORDER BY count(*) DESC
--? which site made the least last quarter
/*first*/ SELECT "Site" FROM "Wash Log" WHERE year("Date")=2025 GROUP BY 1 ORDER BY sum("Price ($)")
--? cars washed each month in 2024
SELECT count(*) FROM "Wash Log" WHERE year("Date")=2024 GROUP BY month("Date")
--? Route 9 sales in 2024 >> what about the airport one
SELECT sum("Price ($)") FROM "Wash Log" WHERE "Site"='Airport Plaza' AND year("Date")=2024
--? washes by payment type >> members only
SELECT count(*) FROM "Wash Log" WHERE "Club Member"='Y' GROUP BY "Payment"
--? average price by vehicle type >> and the wait?
SELECT avg("Wait (min)") FROM "Wash Log" GROUP BY "Vehicle Type"
--? do we get fewer cars when it rains
--? what did we spend on soap last year
