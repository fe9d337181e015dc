-- today: 2025-04-14
-- weight: 3
CREATE TABLE providers AS SELECT 'R'||(100+i) AS "Org Code", (['Ash','Bel','Cran','Dun','Elm','Fair','Glen','Hart','Iver','Kings','Lang','Mill','Nor','Oak','Pem','Red','Stan','Thorn','Wex','Yar'][i%20+1]||['ford','ton','field','bury','wood','dale','port','mont','wick','ham','bridge','ley','worth','stead','brook'][i//20%15+1])||' Hospital' AS "Org Name", ['North','Midlands','South West','East'][i%4+1] AS "Region", CASE WHEN i%3=0 THEN 'Yes' ELSE 'No' END AS "Teaching", num(i,'845s0',250,1100) AS "General Beds" FROM range(18) t(i);
CREATE TABLE ed_monthly AS SELECT (DATE '2023-01-01'+to_months((i//18)::INT))::DATE AS "Period", 'R'||(100+i%18) AS "Org Code", (num(i%18,'z',4000,12000)*(0.9+rnd(i,'845s3')*(1.1-0.9)))::INT AS "Attendances - Major ED", num(i,'845s1',800,3500) AS "Attendances - Minor Injury Unit", "Attendances - Major ED"+"Attendances - Minor Injury Unit" AS "Total Attendances", ("Total Attendances"*(0.15+rnd(i,'845s4')*(0.4-0.15)))::INT AS "Attendances over 4 hours", ("Attendances - Major ED"*(0.22+rnd(i,'845s5')*(0.34-0.22)))::INT AS "Emergency Admissions", ("Attendances - Major ED"*(0.25+rnd(i,'845s6')*(0.35-0.25)))::INT AS "Ambulance Arrivals", ("Total Attendances"*(0.02+rnd(i,'845s7')*(0.07-0.02)))::INT AS "Left Without Being Seen", num(i,'845s2',45,170) AS "Median Time to Treatment (minutes)" FROM range(486) t(i);
--? Total attendances last month
SELECT sum("Total Attendances") FROM ed_monthly WHERE year("Period")=2025 AND month("Period")=3
--? Total attendances last month >> by region
SELECT sum("Total Attendances") FROM ed_monthly JOIN providers USING("Org Code") WHERE year("Period")=2025 AND month("Period")=3 GROUP BY "Region"
--? Emergency admissions in 2024
SELECT sum("Emergency Admissions") FROM ed_monthly WHERE year("Period")=2024
--? Emergency admissions in 2024 >> and 2023?
SELECT sum("Emergency Admissions") FROM ed_monthly WHERE year("Period")=2023
--? ambulance arrivals at Belford Hospital this year
SELECT sum("Ambulance Arrivals") FROM ed_monthly JOIN providers USING("Org Code") WHERE year("Period")=2025 AND "Org Name"='Belford Hospital'
--? How many waited over 4 hours in January?
SELECT sum("Attendances over 4 hours") FROM ed_monthly WHERE year("Period")=2025 AND month("Period")=1
--? How many teaching hospitals are there?
SELECT count(*) FROM providers WHERE "Teaching"='Yes'
--? beds by region
SELECT sum("General Beds") FROM providers GROUP BY "Region"
--? Minor injury attendances in December 2024
SELECT sum("Attendances - Minor Injury Unit") FROM ed_monthly WHERE year("Period")=2024 AND month("Period")=12
--? Median time to treatment at Oakford last month
SELECT "Median Time to Treatment (minutes)" FROM ed_monthly JOIN providers USING("Org Code") WHERE year("Period")=2025 AND month("Period")=3 AND "Org Name"='Oakford Hospital'
--? How many left without being seen last year?
SELECT sum("Left Without Being Seen") FROM ed_monthly WHERE year("Period")=2024
--? Admissions in the Midlands in 2024
SELECT sum("Emergency Admissions") FROM ed_monthly JOIN providers USING("Org Code") WHERE year("Period")=2024 AND "Region"='Midlands'
--? major ED attendances by year
SELECT sum("Attendances - Major ED") FROM ed_monthly GROUP BY year("Period")
--? How many patients gave up and went home in February?
SELECT sum("Left Without Being Seen") FROM ed_monthly WHERE year("Period")=2025 AND month("Period")=2
--? Which hospital was busiest last month?
/*first*/ SELECT "Org Name" FROM ed_monthly JOIN providers USING("Org Code") WHERE year("Period")=2025 AND month("Period")=3 GROUP BY 1 ORDER BY sum("Total Attendances") DESC NULLS LAST
--? What share of attendances took over 4 hours in 2024?
/*among*/ SELECT sum("Attendances over 4 hours")/sum("Total Attendances") FROM ed_monthly WHERE year("Period")=2024
--? Admissions as a percent of total attendances
/*among*/ SELECT sum("Emergency Admissions")/sum("Total Attendances") FROM ed_monthly
--? left without being seen rate by region
SELECT sum("Left Without Being Seen")/sum("Total Attendances") FROM ed_monthly JOIN providers USING("Org Code") GROUP BY "Region"
--? What share of beds are in the North?
/*among*/ SELECT sum("General Beds") FILTER("Region"='North')/sum("General Beds") FROM providers
--? Monthly attendances trend
SELECT sum("Total Attendances") FROM ed_monthly GROUP BY "Period"
--? Change in ambulance arrivals from 2023 to 2024
/*among*/ SELECT (SELECT sum("Ambulance Arrivals") FROM ed_monthly WHERE year("Period")=2023), (SELECT sum("Ambulance Arrivals") FROM ed_monthly WHERE year("Period")=2024)
/*among*/ SELECT (SELECT sum("Ambulance Arrivals") FROM ed_monthly WHERE year("Period")=2024)-(SELECT sum("Ambulance Arrivals") FROM ed_monthly WHERE year("Period")=2023)
/*among*/ SELECT (SELECT sum("Ambulance Arrivals") FROM ed_monthly WHERE year("Period")=2024)/(SELECT sum("Ambulance Arrivals") FROM ed_monthly WHERE year("Period")=2023)-1
--? North vs East admissions this year
/*among*/ SELECT (SELECT sum("Emergency Admissions") FROM ed_monthly JOIN providers USING("Org Code") WHERE "Region"='North' AND year("Period")=2025), (SELECT sum("Emergency Admissions") FROM ed_monthly JOIN providers USING("Org Code") WHERE "Region"='East' AND year("Period")=2025)
/*among*/ SELECT (SELECT sum("Emergency Admissions") FROM ed_monthly JOIN providers USING("Org Code") WHERE "Region"='North' AND year("Period")=2025)-(SELECT sum("Emergency Admissions") FROM ed_monthly JOIN providers USING("Org Code") WHERE "Region"='East' AND year("Period")=2025)
--? Were attendances higher in March than February?
/*among*/ SELECT (SELECT sum("Total Attendances") FROM ed_monthly WHERE year("Period")=2025 AND month("Period")=3), (SELECT sum("Total Attendances") FROM ed_monthly WHERE year("Period")=2025 AND month("Period")=2)
/*among*/ SELECT (SELECT sum("Total Attendances") FROM ed_monthly WHERE year("Period")=2025 AND month("Period")=3)-(SELECT sum("Total Attendances") FROM ed_monthly WHERE year("Period")=2025 AND month("Period")=2)
--? Top 5 hospitals by emergency admissions
SELECT "Org Name" FROM ed_monthly JOIN providers USING("Org Code") GROUP BY 1 ORDER BY sum("Emergency Admissions") DESC NULLS LAST LIMIT 5
--? Top 5 hospitals by emergency admissions >> by ambulance arrivals instead
SELECT "Org Name" FROM ed_monthly JOIN providers USING("Org Code") GROUP BY 1 ORDER BY sum("Ambulance Arrivals") DESC NULLS LAST LIMIT 5
--? Which hospital has the fewest beds?
/*first*/ SELECT "Org Name" FROM providers ORDER BY "General Beds" NULLS LAST
--? Which month had the most waits over 4 hours?
/*first*/ SELECT "Period" FROM ed_monthly GROUP BY 1 ORDER BY sum("Attendances over 4 hours") DESC NULLS LAST
/*first*/ SELECT strftime("Period",'%Y-%m') FROM ed_monthly GROUP BY 1 ORDER BY sum("Attendances over 4 hours") DESC NULLS LAST
--? Which region has the most attendances?
/*first*/ SELECT "Region" FROM ed_monthly JOIN providers USING("Org Code") GROUP BY 1 ORDER BY sum("Total Attendances") DESC NULLS LAST
--? How many attendances were children?
--? nurse vacancies by hospital
