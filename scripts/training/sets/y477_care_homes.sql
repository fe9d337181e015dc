-- today: 2025-03-10
-- weight: 3
CREATE TABLE care_home_snapshot AS SELECT 'H-'||(3000+i) AS "Home Ref", ['Oak','Ash','Rose','Elm','Holly','Ivy','Beech','Laurel','Hazel','Rowan','Fern','Linden','Heather','Clover','Maple'][i%15+1]||['field','bank','wood','mead'][i//15%4+1]||' '||['House','Lodge','Court','Manor'][i//60+1] AS "Home Name", pick(i,'o',['Evergreen Care','Solace Group','Harbour Living','Amber Trust','Kindred Homes']) AS Operator, pick(i,'c',['Kent','Essex','Surrey','Norfolk','Devon','Dorset']) AS County, pick(i,'t',['Residential','Nursing','Dementia']) AS "Care Type", num(i,'b',22,110) AS "Registered Beds", ("Registered Beds"*(.68+rnd(i,'r')*.32))::INT AS Residents, "Registered Beds"-Residents AS "Vacant Beds", (Residents*(.2+rnd(i,'s')*.5))::INT AS "Self-Funded Residents", num(i,'f',820,1790) AS "Weekly Fee £", round(Residents*(.8+rnd(i,'e')*.4),1) AS "Staff FTE", num(i,'a',8000,240000) AS "Agency Spend 12m £", (Residents*rnd(i,'fa')*1.8)::INT AS "Falls 12m", num(i,'co',0,18) AS "Complaints 12m", pick(i,'g',['Good','Good','Requires Improvement','Outstanding','Inadequate']) AS Rating, DATE '2022-01-01'+num(i,'d',0,1140)::INT AS "Last Inspected" FROM range(230) t(i);
--? How many homes are in Kent?
SELECT count(*) FROM care_home_snapshot WHERE County='Kent'
--? How many homes are in Kent? >> how many of those are rated inadequate?
SELECT count(*) FROM care_home_snapshot WHERE County='Kent' AND Rating='Inadequate'
--? Total beds by operator
SELECT sum("Registered Beds") FROM care_home_snapshot GROUP BY Operator
--? Total beds by operator >> and residents
SELECT sum(Residents) FROM care_home_snapshot GROUP BY Operator
--? Average weekly fee for nursing homes
SELECT avg("Weekly Fee £") FROM care_home_snapshot WHERE "Care Type"='Nursing'
--? Average weekly fee for nursing homes >> in Surrey
SELECT avg("Weekly Fee £") FROM care_home_snapshot WHERE "Care Type"='Nursing' AND County='Surrey'
--? homes by rating
SELECT count(*) FROM care_home_snapshot GROUP BY Rating
--? Agency spend at Solace Group
SELECT sum("Agency Spend 12m £") FROM care_home_snapshot WHERE Operator='Solace Group'
--? Agency spend at Solace Group >> split by care type
SELECT sum("Agency Spend 12m £") FROM care_home_snapshot WHERE Operator='Solace Group' GROUP BY "Care Type"
--? How many residents at Rosebank Lodge?
SELECT Residents FROM care_home_snapshot WHERE "Home Name"='Rosebank Lodge'
--? How many homes have more than 80 beds?
SELECT count(*) FROM care_home_snapshot WHERE "Registered Beds">80
--? How many homes were last inspected in 2022?
SELECT count(*) FROM care_home_snapshot WHERE year("Last Inspected")=2022
--? How much room do we have for new people in Devon?
SELECT sum("Vacant Beds") FROM care_home_snapshot WHERE County='Devon'
--? how many private payers do we have
SELECT sum("Self-Funded Residents") FROM care_home_snapshot
--? What's our occupancy rate?
/*among*/ SELECT sum(Residents)/sum("Registered Beds") FROM care_home_snapshot
/*among*/ SELECT avg(Residents/"Registered Beds") FROM care_home_snapshot
--? What percent of homes are outstanding?
/*among*/ SELECT (SELECT count(*) FROM care_home_snapshot WHERE Rating='Outstanding')/(SELECT count(*) FROM care_home_snapshot)
--? Falls per resident by care type
SELECT sum("Falls 12m")/sum(Residents) FROM care_home_snapshot GROUP BY "Care Type"
SELECT avg("Falls 12m"/Residents) FROM care_home_snapshot GROUP BY "Care Type"
--? Evergreen's share of all beds
/*among*/ SELECT (SELECT sum("Registered Beds") FROM care_home_snapshot WHERE Operator='Evergreen Care')/(SELECT sum("Registered Beds") FROM care_home_snapshot)
--? Average fee Essex vs Norfolk
/*among*/ SELECT avg("Weekly Fee £") FROM care_home_snapshot WHERE County IN('Essex','Norfolk') GROUP BY County
--? Do dementia homes charge more than residential?
/*among*/ SELECT avg("Weekly Fee £") FROM care_home_snapshot WHERE "Care Type"<>'Nursing' GROUP BY "Care Type"
--? Compare complaints for Amber Trust and Kindred Homes
/*among*/ SELECT sum("Complaints 12m") FROM care_home_snapshot WHERE Operator IN('Amber Trust','Kindred Homes') GROUP BY Operator
/*among*/ SELECT avg("Complaints 12m") FROM care_home_snapshot WHERE Operator IN('Amber Trust','Kindred Homes') GROUP BY Operator
--? Does Kent have more vacant beds than Essex?
/*among*/ SELECT sum("Vacant Beds") FROM care_home_snapshot WHERE County IN('Kent','Essex') GROUP BY County
--? Top 5 homes by agency spend
SELECT "Home Name" FROM care_home_snapshot GROUP BY "Home Name" ORDER BY sum("Agency Spend 12m £") DESC NULLS LAST LIMIT 5
--? Top 5 homes by agency spend >> only in Dorset
SELECT "Home Name" FROM care_home_snapshot WHERE County='Dorset' GROUP BY "Home Name" ORDER BY sum("Agency Spend 12m £") DESC NULLS LAST LIMIT 5
--? Which county has the highest average fee?
/*first*/ SELECT County FROM care_home_snapshot GROUP BY County ORDER BY avg("Weekly Fee £") DESC NULLS LAST LIMIT 1
--? Which county has the highest average fee? >> lowest?
/*first*/ SELECT County FROM care_home_snapshot GROUP BY County ORDER BY avg("Weekly Fee £") ASC NULLS LAST LIMIT 1
--? Which home had the most falls?
/*first*/ SELECT "Home Name" FROM care_home_snapshot GROUP BY "Home Name" ORDER BY sum("Falls 12m") DESC NULLS LAST LIMIT 1
--? Which operator has the most staff?
/*first*/ SELECT Operator FROM care_home_snapshot GROUP BY Operator ORDER BY sum("Staff FTE") DESC NULLS LAST LIMIT 1
--? Average age of our residents
--? How has occupancy changed since last year?
