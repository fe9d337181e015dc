-- today: 2024-12-10
-- weight: 3
CREATE TABLE practical_tests AS SELECT 2022+m//12 AS Year, monthname(make_date(2022,1+m%12,1)) AS Month, ['Ashby','Bridgeton','Colwick','Dunmore','Elstow','Farley','Girvan Road','Holbeck','Inverlea','Kirkham'][c] AS "Test Centre", ['Northern','Central','Southern'][1+c%3] AS Zone, ['Car','Motorcycle','Lorry'][v] AS "Licence Category", ['Female','Male'][g] AS "Candidate Sex", (num(c,'b',150,480)*[1,.16,.1][v]*(1+m*.006)*(.8+.4*rnd(j,'b')))::INT AS "Tests Booked", ("Tests Booked"*.07*rnd(j,'x'))::INT AS "Cancelled by Agency", ("Tests Booked"*.06*rnd(j,'f'))::INT AS "Failed to Attend", "Tests Booked"-"Cancelled by Agency"-"Failed to Attend" AS "Tests Conducted", ("Tests Conducted"*(.36+.16*rnd(c,'p')+[0,.2,.1][v]+.02*g+.08*rnd(j,'p')))::INT AS Passes, "Tests Conducted"-Passes AS Fails, round(100*Passes/"Tests Conducted",1) AS "Pass Rate (%)", (Passes*(.35+.2*rnd(j,'1')))::INT AS "First Attempt Passes", round(num(c,'w',5,16)+m*.15+3*rnd(j,'w'),1) AS "Booking Lead Time (weeks)", "Tests Booked"*[62,75,115][v] AS "Fee Income" FROM (SELECT *,m*1000+c*10+v*2+g j FROM range(35) a(m),range(1,11) b(c),range(1,4) d(v),range(1,3) e(g)) ORDER BY m,c,v,g;
--? How many tests did we conduct last month?
SELECT sum("Tests Conducted") FROM practical_tests WHERE Year=2024 AND Month='November'
--? passes by centre this year
SELECT sum(Passes) FROM practical_tests WHERE Year=2024 GROUP BY "Test Centre"
--? Fee income in 2023
SELECT sum("Fee Income") FROM practical_tests WHERE Year=2023
--? How many motorcycle tests were booked in June?
SELECT sum("Tests Booked") FROM practical_tests WHERE "Licence Category"='Motorcycle' AND Month='June' AND Year=2024
--? tests we cancelled at Colwick this year
SELECT sum("Cancelled by Agency") FROM practical_tests WHERE "Test Centre"='Colwick' AND Year=2024
--? How many women passed in 2023?
SELECT sum(Passes) FROM practical_tests WHERE "Candidate Sex"='Female' AND Year=2023
--? Bookings by zone
SELECT sum("Tests Booked") FROM practical_tests GROUP BY Zone
--? first time passes this year
SELECT sum("First Attempt Passes") FROM practical_tests WHERE Year=2024
--? How many test centres are there?
SELECT count(DISTINCT "Test Centre") FROM practical_tests
--? lorry fails in the Northern zone
SELECT sum(Fails) FROM practical_tests WHERE "Licence Category"='Lorry' AND Zone='Northern'
--? Average lead time at Ashby in 2024
SELECT avg("Booking Lead Time (weeks)") FROM practical_tests WHERE "Test Centre"='Ashby' AND Year=2024
SELECT sum("Booking Lead Time (weeks)"*"Tests Booked")/sum("Tests Booked") FROM practical_tests WHERE "Test Centre"='Ashby' AND Year=2024
--? Where do learners wait longest for a slot?
/*first*/ SELECT "Test Centre" FROM practical_tests GROUP BY "Test Centre" ORDER BY avg("Booking Lead Time (weeks)") DESC LIMIT 1
--? how many didn't turn up in October?
SELECT sum("Failed to Attend") FROM practical_tests WHERE Year=2024 AND Month='October'
--? What's the car pass rate this year?
/*among*/ SELECT sum(Passes)/sum("Tests Conducted") FROM practical_tests WHERE "Licence Category"='Car' AND Year=2024
/*among*/ SELECT avg("Pass Rate (%)") FROM practical_tests WHERE "Licence Category"='Car' AND Year=2024
--? Percent of bookings we cancel
/*among*/ SELECT sum("Cancelled by Agency")/sum("Tests Booked") FROM practical_tests
--? pass rate by category
SELECT sum(Passes)/sum("Tests Conducted") FROM practical_tests GROUP BY "Licence Category"
SELECT avg("Pass Rate (%)") FROM practical_tests GROUP BY "Licence Category"
--? What share of fee income is from lorries?
/*among*/ SELECT (SELECT sum("Fee Income") FROM practical_tests WHERE "Licence Category"='Lorry')/(SELECT sum("Fee Income") FROM practical_tests)
--? tests conducted by month in 2023
SELECT sum("Tests Conducted") FROM practical_tests WHERE Year=2023 GROUP BY Month
--? Do men have a higher pass rate than women?
/*among*/ SELECT (SELECT sum(Passes)/sum("Tests Conducted") FROM practical_tests WHERE "Candidate Sex"='Male'), (SELECT sum(Passes)/sum("Tests Conducted") FROM practical_tests WHERE "Candidate Sex"='Female')
/*among*/ SELECT (SELECT sum(Passes)/sum("Tests Conducted") FROM practical_tests WHERE "Candidate Sex"='Male')-(SELECT sum(Passes)/sum("Tests Conducted") FROM practical_tests WHERE "Candidate Sex"='Female')
/*among*/ SELECT (SELECT avg("Pass Rate (%)") FROM practical_tests WHERE "Candidate Sex"='Male'), (SELECT avg("Pass Rate (%)") FROM practical_tests WHERE "Candidate Sex"='Female')
/*among*/ SELECT (SELECT avg("Pass Rate (%)") FROM practical_tests WHERE "Candidate Sex"='Male')-(SELECT avg("Pass Rate (%)") FROM practical_tests WHERE "Candidate Sex"='Female')
--? How much did bookings grow from 2022 to 2023?
/*among*/ SELECT (SELECT sum("Tests Booked") FROM practical_tests WHERE Year=2023), (SELECT sum("Tests Booked") FROM practical_tests WHERE Year=2022)
/*among*/ SELECT (SELECT sum("Tests Booked") FROM practical_tests WHERE Year=2023)-(SELECT sum("Tests Booked") FROM practical_tests WHERE Year=2022)
/*among*/ SELECT (SELECT sum("Tests Booked") FROM practical_tests WHERE Year=2023)/(SELECT sum("Tests Booked") FROM practical_tests WHERE Year=2022)-1
--? November passes vs October
/*among*/ SELECT (SELECT sum(Passes) FROM practical_tests WHERE Year=2024 AND Month='November'), (SELECT sum(Passes) FROM practical_tests WHERE Year=2024 AND Month='October')
/*among*/ SELECT (SELECT sum(Passes) FROM practical_tests WHERE Year=2024 AND Month='November')-(SELECT sum(Passes) FROM practical_tests WHERE Year=2024 AND Month='October')
/*among*/ SELECT (SELECT sum(Passes) FROM practical_tests WHERE Year=2024 AND Month='November')/(SELECT sum(Passes) FROM practical_tests WHERE Year=2024 AND Month='October')-1
--? Which centre has the best pass rate?
/*first*/ SELECT "Test Centre" FROM practical_tests GROUP BY "Test Centre" ORDER BY sum(Passes)/sum("Tests Conducted") DESC LIMIT 1
/*first*/ SELECT "Test Centre" FROM practical_tests GROUP BY "Test Centre" ORDER BY avg("Pass Rate (%)") DESC LIMIT 1
--? 3 busiest centres this year
SELECT "Test Centre" FROM practical_tests WHERE Year=2024 GROUP BY "Test Centre" ORDER BY sum("Tests Conducted") DESC LIMIT 3
SELECT "Test Centre" FROM practical_tests WHERE Year=2024 GROUP BY "Test Centre" ORDER BY sum("Tests Booked") DESC LIMIT 3
--? Which month of 2023 had the most cancellations?
/*first*/ SELECT Month FROM practical_tests WHERE Year=2023 GROUP BY Month ORDER BY sum("Cancelled by Agency") DESC LIMIT 1
--? zone with the lowest fee income
/*first*/ SELECT Zone FROM practical_tests GROUP BY Zone ORDER BY sum("Fee Income") LIMIT 1
--? How many tests did we conduct last month? >> cars only
SELECT sum("Tests Conducted") FROM practical_tests WHERE Year=2024 AND Month='November' AND "Licence Category"='Car'
--? Fee income in 2023 >> by zone
SELECT sum("Fee Income") FROM practical_tests WHERE Year=2023 GROUP BY Zone
--? Which centre has the best pass rate? >> and the worst?
/*first*/ SELECT "Test Centre" FROM practical_tests GROUP BY "Test Centre" ORDER BY sum(Passes)/sum("Tests Conducted") LIMIT 1
/*first*/ SELECT "Test Centre" FROM practical_tests GROUP BY "Test Centre" ORDER BY avg("Pass Rate (%)") LIMIT 1
--? pass rate for under 25s
--? Which examiner fails the most people?
