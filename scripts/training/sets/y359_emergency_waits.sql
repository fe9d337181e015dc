-- today: 2025-04-10
-- weight: 3
-- offers: false
CREATE TABLE providers AS SELECT 'RX'||g AS "Org Code",['St Brigid','Queensway','Royal Denton','Whitmoor','Castlegate','Riverside','Fairmile','Holloway Park','Kingsbridge','Oakfield','Penrose','Stanmore'][g]||' Hospital' AS "Provider Name",['North','South','East','West'][g%4+1] AS "Health Region",if(g%3=0,'Teaching','District General') AS "Provider Type",num(g,'b',280,1100) AS "Beds" FROM range(1,13) t(g);
CREATE TABLE ae_monthly AS SELECT (DATE '2022-04-01'+to_months(m::INT))::DATE AS Period,'RX'||g AS "Org Code",num(g,'b',280,1100)*10+num(m*20+g,'a',0,1200)+m*15 AS "Total Attendances",round("Total Attendances"*(.15+rnd(g,'f')*.2+rnd(m*20+g,'f')*.08))::INT AS "Attendances Over 4 Hours",round("Total Attendances"*(.2+rnd(m*20+g,'e')*.08))::INT AS "Emergency Admissions",round("Total Attendances"*(.22+rnd(m*20+g,'b')*.1))::INT AS "Ambulance Arrivals",num(m*20+g,'w',0,420) AS "Patients Waiting 12+ Hours For A Bed",round("Total Attendances"*(.02+rnd(m*20+g,'l')*.04))::INT AS "Left Before Being Seen",num(g,'m',45,110)+num(m*20+g,'m',0,25) AS "Median Time To Treatment (mins)" FROM range(36) a(m),range(1,13) b(g);
--? How many attendances last month?
SELECT sum("Total Attendances") FROM ae_monthly JOIN providers USING("Org Code") WHERE Period='2025-03-01'
--? Emergency admissions in 2024
SELECT sum("Emergency Admissions") FROM ae_monthly JOIN providers USING("Org Code") WHERE year(Period)=2024
--? attendances by region this year
SELECT sum("Total Attendances") FROM ae_monthly JOIN providers USING("Org Code") WHERE year(Period)=2025 GROUP BY "Health Region"
--? Ambulance arrivals at Queensway in February
SELECT sum("Ambulance Arrivals") FROM ae_monthly JOIN providers USING("Org Code") WHERE "Provider Name" LIKE 'Queensway%' AND Period='2025-02-01'
--? How many beds does Penrose have?
SELECT Beds FROM providers WHERE "Provider Name" LIKE 'Penrose%'
--? How many teaching hospitals are there?
SELECT count(*) FROM providers WHERE "Provider Type"='Teaching'
--? How many waited over 4 hours in January 2025?
SELECT sum("Attendances Over 4 Hours") FROM ae_monthly JOIN providers USING("Org Code") WHERE Period='2025-01-01'
--? 12 hour waits by hospital last month
SELECT "Patients Waiting 12+ Hours For A Bed" FROM ae_monthly JOIN providers USING("Org Code") WHERE Period='2025-03-01'
--? Average monthly attendances at Whitmoor in 2024
SELECT avg("Total Attendances") FROM ae_monthly JOIN providers USING("Org Code") WHERE year(Period)=2024 AND "Provider Name" LIKE 'Whitmoor%'
--? total beds by region
SELECT sum(Beds) FROM providers GROUP BY "Health Region"
--? Median time to treatment at Oakfield last month
SELECT "Median Time To Treatment (mins)" FROM ae_monthly JOIN providers USING("Org Code") WHERE Period='2025-03-01' AND "Provider Name" LIKE 'Oakfield%'
--? How many gave up and went home last month?
SELECT sum("Left Before Being Seen") FROM ae_monthly JOIN providers USING("Org Code") WHERE Period='2025-03-01'
--? Which A&E was busiest in 2024?
/*first*/ SELECT "Provider Name" FROM ae_monthly JOIN providers USING("Org Code") WHERE year(Period)=2024 GROUP BY 1 ORDER BY sum("Total Attendances") DESC
--? What percent of attendances took over 4 hours in 2024?
/*among*/ SELECT sum("Attendances Over 4 Hours")/sum("Total Attendances") FROM ae_monthly JOIN providers USING("Org Code") WHERE year(Period)=2024
--? Admission rate by region
SELECT sum("Emergency Admissions")/sum("Total Attendances") FROM ae_monthly JOIN providers USING("Org Code") GROUP BY "Health Region"
--? What share of patients came by ambulance last month?
/*among*/ SELECT sum("Ambulance Arrivals")/sum("Total Attendances") FROM ae_monthly JOIN providers USING("Org Code") WHERE Period='2025-03-01'
--? North's share of admissions this year
/*among*/ SELECT sum("Emergency Admissions") FILTER("Health Region"='North')/sum("Emergency Admissions") FROM ae_monthly JOIN providers USING("Org Code") WHERE year(Period)=2025
--? monthly attendances in 2024
SELECT sum("Total Attendances") FROM ae_monthly JOIN providers USING("Org Code") WHERE year(Period)=2024 GROUP BY Period
--? Attendances March 2025 vs March 2024
/*among*/ SELECT sum("Total Attendances") FROM ae_monthly JOIN providers USING("Org Code") WHERE Period IN('2025-03-01','2024-03-01') GROUP BY Period
--? Did admissions go up from 2023 to 2024?
/*among*/ SELECT sum("Emergency Admissions") FROM ae_monthly JOIN providers USING("Org Code") WHERE year(Period) IN(2023,2024) GROUP BY year(Period)
/*among*/ SELECT sum("Emergency Admissions") FILTER(year(Period)=2024)-sum("Emergency Admissions") FILTER(year(Period)=2023) FROM ae_monthly JOIN providers USING("Org Code")
--? Compare ambulance arrivals in East and West last year
/*among*/ SELECT sum("Ambulance Arrivals") FROM ae_monthly JOIN providers USING("Org Code") WHERE year(Period)=2024 AND "Health Region" IN('East','West') GROUP BY "Health Region"
--? Top 3 hospitals by emergency admissions this year
SELECT "Provider Name" FROM ae_monthly JOIN providers USING("Org Code") WHERE year(Period)=2025 GROUP BY 1 ORDER BY sum("Emergency Admissions") DESC LIMIT 3
--? Which month had the most 12 hour waits?
/*first*/ SELECT Period FROM ae_monthly JOIN providers USING("Org Code") GROUP BY 1 ORDER BY sum("Patients Waiting 12+ Hours For A Bed") DESC
/*first*/ SELECT strftime(Period,'%Y-%m') FROM ae_monthly JOIN providers USING("Org Code") GROUP BY 1 ORDER BY sum("Patients Waiting 12+ Hours For A Bed") DESC
--? Which hospital has the highest share waiting over 4 hours?
/*first*/ SELECT "Provider Name" FROM ae_monthly JOIN providers USING("Org Code") GROUP BY 1 ORDER BY sum("Attendances Over 4 Hours")/sum("Total Attendances") DESC
/*first*/ SELECT "Provider Name" FROM ae_monthly JOIN providers USING("Org Code") WHERE Period='2025-03-01' GROUP BY 1 ORDER BY sum("Attendances Over 4 Hours")/sum("Total Attendances") DESC
--? smallest hospital by beds
/*first*/ SELECT "Provider Name" FROM providers ORDER BY Beds
--? How many attendances last month? >> only teaching hospitals
SELECT sum("Total Attendances") FROM ae_monthly JOIN providers USING("Org Code") WHERE Period='2025-03-01' AND "Provider Type"='Teaching'
--? Emergency admissions in 2024 >> by hospital
SELECT sum("Emergency Admissions") FROM ae_monthly JOIN providers USING("Org Code") WHERE year(Period)=2024 GROUP BY "Provider Name"
--? attendances by region this year >> what's the total?
SELECT sum("Total Attendances") FROM ae_monthly JOIN providers USING("Org Code") WHERE year(Period)=2025
--? How many nurses does Riverside have?
--? attendances by age group
