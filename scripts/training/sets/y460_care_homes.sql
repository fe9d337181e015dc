-- today: 2025-07-08
-- weight: 3
CREATE TABLE operators AS SELECT 'OP'||i AS "Operator ID", ['Harbor Senior Living','Evergreen Care','St Anne Trust','Meridian Health','Bluebird Group','Civic Elder Services'][i+1] AS "Operator Name", ['For profit','For profit','Non profit','For profit','Non profit','Government'][i+1] AS "Ownership Type" FROM range(6) t(i);
CREATE TABLE facilities AS SELECT 365000+i AS "Licence Number", (['Ash','Bel','Cran','Dun','Elm','Fair','Glen','Hart','Iver','Kings','Lang','Mill','Nor','Oak','Pem','Red','Stan','Thorn','Wex','Yar'][i%20+1]||['ford','ton','field','bury','wood','dale','port','mont','wick','ham','bridge','ley','worth','stead','brook'][i//20%15+1])||' Manor' AS "Facility Name", 'OP'||num(i,'848s0',0,5) AS "Operator ID", pick(i,'848s8',['Franklin','Marion','Clark','Greene','Warren','Logan']) AS "County", num(i,'848s1',40,240) AS "Number of Licensed Beds", round("Number of Licensed Beds"*(0.6+rnd(i,'848s9')*(0.98-0.6)),1) AS "Average Residents per Day", num(i,'848s2',1,5) AS "Overall Star Rating (1-5)", round((2.6+rnd(i,'848s10')*(5.2-2.6)),2) AS "Nurse Hours per Resident per Day", round((22+rnd(i,'848s11')*(78-22)),1) AS "Annual Staff Turnover (%)", num(i,'848s3',0,14) AS "Health Deficiencies", num(i,'848s4',0,6) AS "Fire Safety Deficiencies", "Health Deficiencies"+"Fire Safety Deficiencies" AS "Total Deficiencies", greatest(0,num(i,'848s5',0,6)-3) AS "Number of Fines", "Number of Fines"*num(i,'848s6',3000,42000) AS "Total Amount of Fines ($)", num(i,'848s7',0,22) AS "Substantiated Complaints", round((210+rnd(i,'848s12')*(440-210)),2) AS "Private Room Daily Rate ($)" FROM range(260) t(i);
--? How many facilities are in Marion county?
SELECT count(*) FROM facilities WHERE "County"='Marion'
--? How many facilities are in Marion county? >> only 5 star ones
SELECT count(*) FROM facilities WHERE "County"='Marion' AND "Overall Star Rating (1-5)"=5
--? Total beds by county
SELECT sum("Number of Licensed Beds") FROM facilities GROUP BY "County"
--? How much has been issued in fines?
SELECT sum("Total Amount of Fines ($)") FROM facilities
--? How much has been issued in fines? >> by operator
SELECT sum("Total Amount of Fines ($)") FROM facilities JOIN operators USING("Operator ID") GROUP BY "Operator Name"
--? Average star rating for Evergreen Care
SELECT avg("Overall Star Rating (1-5)") FROM facilities JOIN operators USING("Operator ID") WHERE "Operator Name"='Evergreen Care'
--? staff turnover at Oakton Manor
SELECT "Annual Staff Turnover (%)" FROM facilities WHERE "Facility Name"='Oakton Manor'
--? How many homes have no fines?
SELECT count(*) FROM facilities WHERE "Number of Fines"=0
--? average daily rate in Franklin
SELECT avg("Private Room Daily Rate ($)") FROM facilities WHERE "County"='Franklin'
--? Fire safety deficiencies in Clark county
SELECT sum("Fire Safety Deficiencies") FROM facilities WHERE "County"='Clark'
--? Complaints by ownership type
SELECT sum("Substantiated Complaints") FROM facilities JOIN operators USING("Operator ID") GROUP BY "Ownership Type"
--? How many homes have turnover above 60%?
SELECT count(*) FROM facilities WHERE "Annual Staff Turnover (%)">60
--? Average nurse hours per resident
SELECT avg("Nurse Hours per Resident per Day") FROM facilities
--? Which home is the priciest?
/*first*/ SELECT "Facility Name" FROM facilities ORDER BY "Private Room Daily Rate ($)" DESC NULLS LAST
--? How full are the homes?
/*among*/ SELECT sum("Average Residents per Day")/sum("Number of Licensed Beds") FROM facilities
/*among*/ SELECT avg("Average Residents per Day"/"Number of Licensed Beds") FROM facilities
--? What percent of homes are rated 1 star?
/*among*/ SELECT avg(("Overall Star Rating (1-5)"=1)::INT) FROM facilities
--? Share of beds run by for profit operators
/*among*/ SELECT sum("Number of Licensed Beds") FILTER("Ownership Type"='For profit')/sum("Number of Licensed Beds") FROM facilities JOIN operators USING("Operator ID")
--? What share of deficiencies are health deficiencies?
/*among*/ SELECT sum("Health Deficiencies")/sum("Total Deficiencies") FROM facilities
--? fine amount per bed by county
SELECT sum("Total Amount of Fines ($)")/sum("Number of Licensed Beds") FROM facilities GROUP BY "County"
--? For profit vs non profit staff turnover
/*among*/ SELECT (SELECT avg("Annual Staff Turnover (%)") FROM facilities JOIN operators USING("Operator ID") WHERE "Ownership Type"='For profit'), (SELECT avg("Annual Staff Turnover (%)") FROM facilities JOIN operators USING("Operator ID") WHERE "Ownership Type"='Non profit')
/*among*/ SELECT (SELECT avg("Annual Staff Turnover (%)") FROM facilities JOIN operators USING("Operator ID") WHERE "Ownership Type"='For profit')-(SELECT avg("Annual Staff Turnover (%)") FROM facilities JOIN operators USING("Operator ID") WHERE "Ownership Type"='Non profit')
--? Do 5 star homes have more nurse hours than 1 star homes?
/*among*/ SELECT (SELECT avg("Nurse Hours per Resident per Day") FROM facilities WHERE "Overall Star Rating (1-5)"=5), (SELECT avg("Nurse Hours per Resident per Day") FROM facilities WHERE "Overall Star Rating (1-5)"=1)
/*among*/ SELECT (SELECT avg("Nurse Hours per Resident per Day") FROM facilities WHERE "Overall Star Rating (1-5)"=5)-(SELECT avg("Nurse Hours per Resident per Day") FROM facilities WHERE "Overall Star Rating (1-5)"=1)
--? Compare total deficiencies in Greene and Warren
/*among*/ SELECT (SELECT sum("Total Deficiencies") FROM facilities WHERE "County"='Greene'), (SELECT sum("Total Deficiencies") FROM facilities WHERE "County"='Warren')
/*among*/ SELECT (SELECT sum("Total Deficiencies") FROM facilities WHERE "County"='Greene')-(SELECT sum("Total Deficiencies") FROM facilities WHERE "County"='Warren')
--? Is Logan more expensive than Marion?
/*among*/ SELECT (SELECT avg("Private Room Daily Rate ($)") FROM facilities WHERE "County"='Logan'), (SELECT avg("Private Room Daily Rate ($)") FROM facilities WHERE "County"='Marion')
/*among*/ SELECT (SELECT avg("Private Room Daily Rate ($)") FROM facilities WHERE "County"='Logan')-(SELECT avg("Private Room Daily Rate ($)") FROM facilities WHERE "County"='Marion')
--? Top 5 homes by fine amount
SELECT "Facility Name" FROM facilities ORDER BY "Total Amount of Fines ($)" DESC NULLS LAST LIMIT 5
--? Top 5 homes by fine amount >> in Franklin
SELECT "Facility Name" FROM facilities WHERE "County"='Franklin' ORDER BY "Total Amount of Fines ($)" DESC NULLS LAST LIMIT 5
--? Which operator has the most beds?
/*first*/ SELECT "Operator Name" FROM facilities JOIN operators USING("Operator ID") GROUP BY 1 ORDER BY sum("Number of Licensed Beds") DESC NULLS LAST
--? County with the lowest average rating
/*first*/ SELECT "County" FROM facilities GROUP BY 1 ORDER BY avg("Overall Star Rating (1-5)") NULLS LAST
--? Which county has the most complaints?
/*first*/ SELECT "County" FROM facilities GROUP BY 1 ORDER BY sum("Substantiated Complaints") DESC NULLS LAST
--? How many residents had falls?
--? fines in 2022 compared with 2023
