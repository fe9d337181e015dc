-- today: 2024-11-20
-- offers: false
CREATE TABLE _s AS SELECT i, ['Abbey','Ashgrove','Beacon','Birchwood','Brookfield','Castle','Cedar','Chantry','Elmhurst','Fairfield','Greenacre','Hawthorn','Heathside','Kingsmead','Larkhill','Linden','Maple','Meadow','Millbank','Oakridge','Priory','Queensway','Riverside','Rowan','Sandhill','Thornton','Westbrook','Willow','Windmill','Yewtree'][1+i%30]||' '||['Park','Lane','Green','Hill','Road','Vale','Grove','Manor','Cross','Gate','Common','Bridge','Court','Wood'][1+i//30]||' School' AS nm, CASE WHEN rnd(i,'ph')<0.7 THEN 'Primary' ELSE 'Secondary' END AS ph, CASE WHEN rnd(i,'ph')<0.7 THEN num(i,'n',70,520) ELSE num(i,'n',550,1800) END AS n, 0.04+rnd(i,'f')*0.5 AS f FROM range(0,420) t(i);
CREATE TABLE school_tables_2024 AS SELECT 130200+i*7 AS "Unique Reference Number", nm AS "Establishment Name", pick(i,'la',['Norbury','Eastwold','Calderton','Wexcombe','Southmoor','Harling','Denby','Ravensworth']) AS "Local Authority", ph AS "Phase of Education", pick(i,'ty',['Academy','Community','Voluntary aided','Free school']) AS "Type of Establishment", pick(i,'u',['Urban','Urban','Rural']) AS "Urban/Rural Classification", n AS "Number of Pupils on Roll", (n*(0.92+rnd(i,'cap')*0.35))::INT AS "School Capacity (Places)", (n*f)::INT AS "Number of Pupils Eligible for Free School Meals", round(100*(n*f)::INT/n,1) AS "% of Pupils Eligible for Free School Meals", round(n/(15+rnd(i,'t')*9),1) AS "Teachers (FTE)", round(n/round(n/(15+rnd(i,'t')*9),1),1) AS "Pupil to Teacher Ratio", num(i,'sal',37500,51000) AS "Mean Gross Teacher Salary (£)", round(3+f*7+rnd(i,'ab')*3,2) AS "Overall Absence Rate (%)", (n*f*rnd(i,'su')*0.25)::INT AS "Number of Suspensions", CASE WHEN rnd(i,'x')>0.03 THEN round(82-f*45+rnd(i,'r')*16,1) END AS "% Reaching Expected Standard in English and Maths", (5000+f*3500+rnd(i,'fu')*1200)::INT AS "Funding per Pupil (£)", pick(i,'o',['Good','Good','Good','Outstanding','Requires improvement','Good','Inadequate']) AS "Latest Inspection Outcome", DATE '2018-01-08'+num(i,'d',0,2400)::INT AS "Date of Latest Inspection" FROM _s;
--? how many schools in Norbury?
SELECT count(*) FROM school_tables_2024 WHERE "Local Authority"='Norbury'
--? how many pupils are there altogether
SELECT sum("Number of Pupils on Roll") FROM school_tables_2024
--? schools by inspection outcome
SELECT count(*) FROM school_tables_2024 GROUP BY "Latest Inspection Outcome"
--? suspensions by local authority
SELECT sum("Number of Suspensions") FROM school_tables_2024 GROUP BY "Local Authority"
--? absence rate at Priory Park School
SELECT "Overall Absence Rate (%)" FROM school_tables_2024 WHERE "Establishment Name"='Priory Park School'
--? list the secondaries rated inadequate
SELECT "Establishment Name" FROM school_tables_2024 WHERE "Phase of Education"='Secondary' AND "Latest Inspection Outcome"='Inadequate'
--? how many teachers work in academies?
SELECT sum("Teachers (FTE)") FROM school_tables_2024 WHERE "Type of Establishment"='Academy'
--? how many schools were inspected this year
SELECT count(*) FROM school_tables_2024 WHERE year("Date of Latest Inspection")=2024
--? biggest school?
/*first*/ SELECT "Establishment Name" FROM school_tables_2024 ORDER BY "Number of Pupils on Roll" DESC
--? how many schools are overcrowded
SELECT count(*) FROM school_tables_2024 WHERE "Number of Pupils on Roll">"School Capacity (Places)"
--? how many kids can get free lunches in Denby?
SELECT sum("Number of Pupils Eligible for Free School Meals") FROM school_tables_2024 WHERE "Local Authority"='Denby'
--? which council pays teachers best
/*first*/ SELECT "Local Authority" FROM school_tables_2024 GROUP BY 1 ORDER BY avg("Mean Gross Teacher Salary (£)") DESC
/*first*/ SELECT "Local Authority" FROM school_tables_2024 GROUP BY 1 ORDER BY sum("Mean Gross Teacher Salary (£)"*"Teachers (FTE)")/sum("Teachers (FTE)") DESC
--? which school has the worst attendance?
/*first*/ SELECT "Establishment Name" FROM school_tables_2024 ORDER BY "Overall Absence Rate (%)" DESC
--? how much money do Harling's schools get in total?
SELECT sum("Funding per Pupil (£)"*"Number of Pupils on Roll") FROM school_tables_2024 WHERE "Local Authority"='Harling'
--? what percent of all pupils are eligible for free meals
/*among*/ SELECT sum("Number of Pupils Eligible for Free School Meals")/sum("Number of Pupils on Roll") FROM school_tables_2024
--? share of schools rated good or outstanding
/*among*/ SELECT avg(("Latest Inspection Outcome" IN ('Good','Outstanding'))::INT) FROM school_tables_2024
--? suspensions per 100 pupils, by type of school
SELECT 100*sum("Number of Suspensions")/sum("Number of Pupils on Roll") FROM school_tables_2024 GROUP BY "Type of Establishment"
--? pupils per teacher in primaries
SELECT sum("Number of Pupils on Roll")/sum("Teachers (FTE)") FROM school_tables_2024 WHERE "Phase of Education"='Primary'
SELECT avg("Pupil to Teacher Ratio") FROM school_tables_2024 WHERE "Phase of Education"='Primary'
--? do academies get better results than community schools?
/*among*/ SELECT avg("% Reaching Expected Standard in English and Maths") FILTER ("Type of Establishment"='Academy'), avg("% Reaching Expected Standard in English and Maths") FILTER ("Type of Establishment"='Community') FROM school_tables_2024
--? are rural schools smaller than urban ones
/*among*/ SELECT avg("Number of Pupils on Roll") FILTER ("Urban/Rural Classification"='Rural'), avg("Number of Pupils on Roll") FILTER ("Urban/Rural Classification"='Urban') FROM school_tables_2024
--? funding per pupil, primary vs secondary
SELECT avg("Funding per Pupil (£)") FROM school_tables_2024 GROUP BY "Phase of Education"
SELECT sum("Funding per Pupil (£)"*"Number of Pupils on Roll")/sum("Number of Pupils on Roll") FROM school_tables_2024 GROUP BY "Phase of Education"
--? top 5 secondaries on results
SELECT "Establishment Name" FROM school_tables_2024 WHERE "Phase of Education"='Secondary' ORDER BY "% Reaching Expected Standard in English and Maths" DESC LIMIT 5
--? which authority has the most outstanding schools
/*first*/ SELECT "Local Authority" FROM school_tables_2024 WHERE "Latest Inspection Outcome"='Outstanding' GROUP BY 1 ORDER BY count(*) DESC
--? 3 schools with the most empty places
SELECT "Establishment Name" FROM school_tables_2024 ORDER BY "School Capacity (Places)"-"Number of Pupils on Roll" DESC LIMIT 3
--? number of schools by year last inspected
SELECT count(*) FROM school_tables_2024 GROUP BY year("Date of Latest Inspection")
--? how many free schools are there >> and how many pupils go to them?
SELECT sum("Number of Pupils on Roll") FROM school_tables_2024 WHERE "Type of Establishment"='Free school'
--? pupils by local authority >> just secondary
SELECT sum("Number of Pupils on Roll") FROM school_tables_2024 WHERE "Phase of Education"='Secondary' GROUP BY "Local Authority"
--? how many schools have absence above 8%? >> how many of those are rural?
SELECT count(*) FROM school_tables_2024 WHERE "Overall Absence Rate (%)">8 AND "Urban/Rural Classification"='Rural'
--? do girls do better than boys?
--? how many teaching vacancies are there in Eastwold
