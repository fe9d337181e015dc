-- today: 2025-01-16
CREATE TABLE trusts AS SELECT 'R'||chr(65+i::INT)||(1+i%9) AS "Org Code",['Ashford Vale','Brackley','Castlemere','Dunholme','Eastmoor','Fairhaven','Glenbrook','Harrowgate','Inglewood','Kingsmead','Langdale','Marlow Bay','Northwick','Oakhurst','Penbury','Queensferry','Ravenhill','Stanmoor'][i+1]||' NHS Trust' AS "Org name",['London','Midlands','North West','South East','South West'][1+i%5] AS Region,CASE WHEN i%3=0 THEN 'Teaching' ELSE 'District General' END AS "Trust Type",num(i,'b',380,1400) AS Beds FROM range(0,18) t(i);
CREATE TABLE ae_monthly AS SELECT (DATE '2021-01-01'+to_months(i::INT))::DATE AS Period,"Org Code",(Beds*11*(1+i*.003)*(.92+.16*rnd(i,"Org Code")))::INT AS "A&E attendances Type 1",CASE WHEN rnd("Org Code",'o')<.25 THEN 0 ELSE (Beds*4*(.8+.4*rnd(i||'o',"Org Code")))::INT END AS "A&E attendances Other","A&E attendances Type 1"+"A&E attendances Other" AS "Total attendances",("Total attendances"*(.13+.14*rnd("Org Code",'w')+i*.0015+.03*cos(i*pi()/6)+.04*rnd(i||'w',"Org Code")))::INT AS "Attendances over 4hrs",round(100-100*"Attendances over 4hrs"/"Total attendances",1) AS "% seen within 4 hours",("A&E attendances Type 1"*(.25+.06*rnd(i||'e',"Org Code")))::INT AS "Emergency admissions",greatest(0,("Attendances over 4hrs"*.12*rnd(i||'t',"Org Code")-40)::INT) AS "Patients waiting 12+ hrs from DTA",("A&E attendances Type 1"*(.27+.07*rnd(i||'a',"Org Code")))::INT AS "Ambulance arrivals" FROM trusts,range(0,48) t(i) ORDER BY 1,2;
--? total A&E attendances in 2024
SELECT sum("Total attendances") FROM ae_monthly JOIN trusts USING("Org Code") WHERE year(Period)=2024
--? emergency admissions by region
SELECT sum("Emergency admissions") FROM ae_monthly JOIN trusts USING("Org Code") WHERE true GROUP BY Region
--? which trust had the most 12 hour waits last month
/*first*/ SELECT "Org name" FROM ae_monthly JOIN trusts USING("Org Code") WHERE Period='2024-12-01' ORDER BY "Patients waiting 12+ hrs from DTA" DESC
--? ambulance arrivals at Brackley in March 2023
SELECT "Ambulance arrivals" FROM ae_monthly JOIN trusts USING("Org Code") WHERE "Org name" LIKE 'Brackley%' AND Period='2023-03-01'
--? five busiest trusts
SELECT "Org name" FROM ae_monthly JOIN trusts USING("Org Code") WHERE true GROUP BY 1 ORDER BY sum("Total attendances") DESC LIMIT 5
--? how many patients waited over 4 hours in London in 2023
SELECT sum("Attendances over 4hrs") FROM ae_monthly JOIN trusts USING("Org Code") WHERE Region='London' AND year(Period)=2023
--? type 1 attendances by year
SELECT sum("A&E attendances Type 1") FROM ae_monthly JOIN trusts USING("Org Code") WHERE true GROUP BY year(Period)
--? how many teaching trusts
SELECT count(*) FROM trusts WHERE "Trust Type"='Teaching'
--? total beds in the Midlands
SELECT sum(Beds) FROM trusts WHERE Region='Midlands'
--? average monthly attendances at Kingsmead
SELECT avg("Total attendances") FROM ae_monthly JOIN trusts USING("Org Code") WHERE "Org name" LIKE 'Kingsmead%'
--? worst trust for % seen within 4 hours in December 2024
/*first*/ SELECT "Org name" FROM ae_monthly JOIN trusts USING("Org Code") WHERE Period='2024-12-01' ORDER BY "Attendances over 4hrs"/"Total attendances" DESC
--? What was the highest number of emergency admissions at any trust in a single month?
SELECT max("Emergency admissions") FROM ae_monthly JOIN trusts USING("Org Code") WHERE true
--? which region is Penbury in
SELECT Region FROM trusts WHERE "Org name" LIKE 'Penbury%'
--? 12+ hour waits by quarter in 2024
SELECT sum("Patients waiting 12+ hrs from DTA") FROM ae_monthly JOIN trusts USING("Org Code") WHERE year(Period)=2024 GROUP BY quarter(Period)
--? share of attendances over 4 hours by year
SELECT sum("Attendances over 4hrs")/sum("Total attendances") FROM ae_monthly JOIN trusts USING("Org Code") WHERE true GROUP BY year(Period)
--? admissions per 100 attendances by trust type
SELECT 100*sum("Emergency admissions")/sum("Total attendances") FROM ae_monthly JOIN trusts USING("Org Code") WHERE true GROUP BY "Trust Type"
--? growth in ambulance arrivals 2023 to 2024
/*among*/ SELECT sum("Ambulance arrivals") FILTER(year(Period)=2024)/sum("Ambulance arrivals") FILTER(year(Period)=2023)-1 FROM ae_monthly JOIN trusts USING("Org Code") WHERE true
/*among*/ SELECT sum("Ambulance arrivals") FILTER(year(Period)=2024)-sum("Ambulance arrivals") FILTER(year(Period)=2023) FROM ae_monthly JOIN trusts USING("Org Code") WHERE true
/*among*/ SELECT sum("Ambulance arrivals") FROM ae_monthly JOIN trusts USING("Org Code") WHERE year(Period)>=2023 GROUP BY year(Period)
--? north west vs south west attendances in 2022
/*among*/ SELECT sum("Total attendances") FROM ae_monthly JOIN trusts USING("Org Code") WHERE year(Period)=2022 AND Region IN ('North West','South West') GROUP BY Region
--? trend in 12 hour waits at Eastmoor
SELECT "Patients waiting 12+ hrs from DTA" FROM ae_monthly JOIN trusts USING("Org Code") WHERE "Org name" LIKE 'Eastmoor%'
SELECT sum("Patients waiting 12+ hrs from DTA") FROM ae_monthly JOIN trusts USING("Org Code") WHERE "Org name" LIKE 'Eastmoor%' GROUP BY year(Period)
--? attendances per bed for each trust in 2024
SELECT sum("Total attendances")/max(Beds) FROM ae_monthly JOIN trusts USING("Org Code") WHERE year(Period)=2024 GROUP BY "Org name"
--? trusts that never got 76% seen within 4 hours in any month of 2024
SELECT "Org name" FROM ae_monthly JOIN trusts USING("Org Code") WHERE year(Period)=2024 GROUP BY 1 HAVING max("% seen within 4 hours")<76
--? in how many months did Oakhurst have more admissions than ambulance arrivals
SELECT count(*) FROM ae_monthly JOIN trusts USING("Org Code") WHERE "Org name" LIKE 'Oakhurst%' AND "Emergency admissions">"Ambulance arrivals"
--? are ambulance arrivals correlated with 12 hour waits
/*among*/ SELECT corr("Ambulance arrivals","Patients waiting 12+ hrs from DTA") FROM ae_monthly JOIN trusts USING("Org Code") WHERE true
--? how many trusts had over 15,000 attendances in a month at least once
SELECT count(DISTINCT "Org name") FROM ae_monthly JOIN trusts USING("Org Code") WHERE "Total attendances">15000
--? total A&E attendances in 2024 >> by region
SELECT sum("Total attendances") FROM ae_monthly JOIN trusts USING("Org Code") WHERE year(Period)=2024 GROUP BY Region
--? ambulance arrivals at Brackley in March 2023 >> what about emergency admissions
SELECT "Emergency admissions" FROM ae_monthly JOIN trusts USING("Org Code") WHERE "Org name" LIKE 'Brackley%' AND Period='2023-03-01'
--? five busiest trusts >> in 2021 only
SELECT "Org name" FROM ae_monthly JOIN trusts USING("Org Code") WHERE year(Period)=2021 GROUP BY 1 ORDER BY sum("Total attendances") DESC LIMIT 5
--? average wait in minutes at Langdale
--? attendances by day of the week
--? how many children attended A&E in 2024
