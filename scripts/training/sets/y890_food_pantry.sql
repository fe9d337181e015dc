-- today: 2024-11-04
-- weight: 3
CREATE TABLE pantry_visits AS SELECT i+1 AS "Visit #", DATE '2023-01-01'+(i*670//1900)::INT AS "Date of Service", num(i,'2n16_food_pantry',1000,1499) AS "Household ID", pick(i,'3p16_food_pantry',['Eastside', 'Downtown', 'Grace Church', 'Mobile Van']) AS "Distribution Site", pick(i,'4p16_food_pantry',['Groceries', 'Senior Box', 'Emergency Bag']) AS "Program", 1+"Household ID"%3 AS "# Adults", "Household ID"%4 AS "# Children (0-17)", "# Adults"+"# Children (0-17)" AS "Total Individuals", "Total Individuals"*num(i,'8n16_food_pantry',8,16) AS "Lbs Distributed", pick(i,'9p16_food_pantry',['Self', 'School', 'Social Worker', 'Clinic']) AS "Referral Source", if("Household ID"%5<2,'Yes','No') AS "SNAP Recipient?", round("Lbs Distributed"*1.9,2) AS "Est. Retail Value" FROM range(1900) t(i);
--? Visits last month
SELECT count(*) FROM pantry_visits WHERE date_trunc('month',"Date of Service")='2024-10-01'
--? pounds distributed this year
SELECT sum("Lbs Distributed") FROM pantry_visits WHERE year("Date of Service")=2024
--? visits by site
SELECT count(*) FROM pantry_visits GROUP BY "Distribution Site"
--? How many different households this year?
SELECT count(DISTINCT "Household ID") FROM pantry_visits WHERE year("Date of Service")=2024
--? average pounds per visit
SELECT avg("Lbs Distributed") FROM pantry_visits
--? senior box visits in 2023
SELECT count(*) FROM pantry_visits WHERE "Program"='Senior Box' AND year("Date of Service")=2023
--? retail value by program
SELECT sum("Est. Retail Value") FROM pantry_visits GROUP BY "Program"
--? visits referred by schools
SELECT count(*) FROM pantry_visits WHERE "Referral Source"='School'
--? How many kids did we feed last month?
SELECT sum("# Children (0-17)") FROM pantry_visits WHERE date_trunc('month',"Date of Service")='2024-10-01'
--? How much food went out from Downtown?
SELECT sum("Lbs Distributed") FROM pantry_visits WHERE "Distribution Site"='Downtown'
--? What was everything we gave away last year worth?
SELECT sum("Est. Retail Value") FROM pantry_visits WHERE year("Date of Service")=2023
--? Which location is busiest?
/*first*/ SELECT "Distribution Site" FROM pantry_visits GROUP BY "Distribution Site" ORDER BY count(*) DESC
--? What percent of visits are by SNAP recipients?
/*among*/ SELECT avg(coalesce("SNAP Recipient?"='Yes',false)::INT) FROM pantry_visits
--? children as a share of individuals served
/*among*/ SELECT sum("# Children (0-17)")/sum("Total Individuals") FROM pantry_visits
--? pounds per person
/*among*/ SELECT sum("Lbs Distributed")/sum("Total Individuals") FROM pantry_visits
/*among*/ SELECT avg("Lbs Distributed"/"Total Individuals") FROM pantry_visits
--? monthly pounds in 2024
SELECT sum("Lbs Distributed") FROM pantry_visits WHERE year("Date of Service")=2024 GROUP BY date_trunc('month',"Date of Service")
--? Eastside vs Downtown visits
/*among*/ SELECT count(*) FROM pantry_visits WHERE "Distribution Site" IN('Eastside','Downtown') GROUP BY "Distribution Site"
--? Did pounds go up from September to October 2024?
/*among*/ SELECT sum("Lbs Distributed") FROM pantry_visits WHERE year("Date of Service")=2024 AND month("Date of Service")=9 OR year("Date of Service")=2024 AND month("Date of Service")=10 GROUP BY date_trunc('month',"Date of Service")
--? top 2 referral sources
SELECT "Referral Source" FROM pantry_visits GROUP BY "Referral Source" ORDER BY count(*) DESC LIMIT 2
--? Which site gave out the fewest pounds?
/*first*/ SELECT "Distribution Site" FROM pantry_visits GROUP BY "Distribution Site" ORDER BY sum("Lbs Distributed") ASC
--? Visits last month >> by program
SELECT count(*) FROM pantry_visits WHERE date_trunc('month',"Date of Service")='2024-10-01' GROUP BY "Program"
--? pounds distributed this year >> mobile van only
SELECT sum("Lbs Distributed") FROM pantry_visits WHERE year("Date of Service")=2024 AND "Distribution Site"='Mobile Van'
--? senior box visits in 2023 >> and this year?
SELECT count(*) FROM pantry_visits WHERE "Program"='Senior Box' AND year("Date of Service")=2024
--? How many volunteer hours last month?
--? How many people did we turn away?
