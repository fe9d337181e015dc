-- today: 2025-05-06
-- weight: 3
CREATE TABLE lost_property_log AS SELECT 'LP'||(40000+i) AS "Tag No.", DATE '2024-01-01'+num(i,'d',0,485)::INT AS "Date Found", pick(i,'s',['Central','Harbour','University','Parkway','Old Town','Stadium']) AS Station, pick(i,'l',['Red','Blue','Green']) AS Line, pick(i,'c',['Phone','Bag','Wallet','Keys','Umbrella','Clothing','Laptop']) AS "Item Category", pick(i,'de',['black, scuffed','left on seat','name label inside','found near ticket gate',NULL]) AS Notes, pick(i,'f',['Cleaner','Passenger','Driver','Security']) AS "Handed In By", round(CASE "Item Category" WHEN 'Phone' THEN 300 WHEN 'Laptop' THEN 700 WHEN 'Umbrella' THEN 10 ELSE 45 END*(.4+rnd(i,'v')),2) AS "Est. Value", CASE WHEN "Date Found">'2025-04-10' THEN 'In Storage' ELSE pick(i,'o',['Returned','In Storage','Donated','Destroyed']) END AS Outcome, CASE WHEN Outcome='Returned' THEN num(i,'r',0,20) END AS "Days to Return", "Date Found"+"Days to Return"::INT AS "Date Returned", CASE WHEN Outcome='Returned' THEN pick(i,'fe',[5,2,10,0]) END AS "Admin Fee", CASE WHEN "Item Category" IN('Wallet','Bag') AND rnd(i,'i')<.5 THEN 'Yes' ELSE 'No' END AS "Contains ID" FROM range(2100) t(i);
--? How many items were found last month?
SELECT count(*) FROM lost_property_log WHERE (year("Date Found")=2025 AND month("Date Found")=04)
--? How many items were found last month? >> at Central?
SELECT count(*) FROM lost_property_log WHERE (year("Date Found")=2025 AND month("Date Found")=04) AND Station='Central'
--? Items in storage by category
SELECT count(*) FROM lost_property_log WHERE Outcome='In Storage' GROUP BY "Item Category"
--? Items in storage by category >> what are they worth in total?
SELECT sum("Est. Value") FROM lost_property_log WHERE Outcome='In Storage'
SELECT sum("Est. Value") FROM lost_property_log WHERE Outcome='In Storage' GROUP BY "Item Category"
--? phones found this year
SELECT count(*) FROM lost_property_log WHERE year("Date Found")=2025 AND "Item Category"='Phone'
--? phones found this year >> and laptops
SELECT count(*) FROM lost_property_log WHERE year("Date Found")=2025 AND "Item Category"='Laptop'
--? Total admin fees
SELECT sum("Admin Fee") FROM lost_property_log
--? Total admin fees >> split by station
SELECT sum("Admin Fee") FROM lost_property_log GROUP BY Station
--? Average value of a lost bag
SELECT avg("Est. Value") FROM lost_property_log WHERE "Item Category"='Bag'
--? How many items did drivers hand in?
SELECT count(*) FROM lost_property_log WHERE "Handed In By"='Driver'
--? Blue line items by outcome
SELECT count(*) FROM lost_property_log WHERE Line='Blue' GROUP BY Outcome
--? How many items are worth over 500?
SELECT count(*) FROM lost_property_log WHERE "Est. Value">500
--? How long before people get their stuff back?
SELECT avg("Days to Return") FROM lost_property_log
--? how many things went to charity
SELECT count(*) FROM lost_property_log WHERE Outcome='Donated'
--? What percent of items get returned?
/*among*/ SELECT (SELECT count(*) FROM lost_property_log WHERE Outcome='Returned')/(SELECT count(*) FROM lost_property_log)
--? Return rate by category
SELECT avg((Outcome='Returned')::INT) FROM lost_property_log GROUP BY "Item Category"
--? share of wallets with ID in them
/*among*/ SELECT (SELECT count(*) FROM lost_property_log WHERE "Contains ID"='Yes' AND "Item Category"='Wallet')/(SELECT count(*) FROM lost_property_log WHERE "Item Category"='Wallet')
--? What share of total value is phones?
/*among*/ SELECT (SELECT sum("Est. Value") FROM lost_property_log WHERE "Item Category"='Phone')/(SELECT sum("Est. Value") FROM lost_property_log)
--? Items found per month
SELECT count(*) FROM lost_property_log GROUP BY date_trunc('month',"Date Found")
--? Q1 this year vs Q1 last year, items found
/*among*/ SELECT (SELECT count(*) FROM lost_property_log WHERE (year("Date Found")=2024 AND quarter("Date Found")=1)) UNION ALL SELECT (SELECT count(*) FROM lost_property_log WHERE (year("Date Found")=2025 AND quarter("Date Found")=1))
/*among*/ SELECT (SELECT count(*) FROM lost_property_log WHERE (year("Date Found")=2025 AND quarter("Date Found")=1))-(SELECT count(*) FROM lost_property_log WHERE (year("Date Found")=2024 AND quarter("Date Found")=1))
/*among*/ SELECT (SELECT count(*) FROM lost_property_log WHERE (year("Date Found")=2025 AND quarter("Date Found")=1))/(SELECT count(*) FROM lost_property_log WHERE (year("Date Found")=2024 AND quarter("Date Found")=1))-1
--? Do cleaners hand in more than passengers?
/*among*/ SELECT count(*) FROM lost_property_log WHERE "Handed In By" IN('Cleaner','Passenger') GROUP BY "Handed In By"
--? Red vs Green line total value
/*among*/ SELECT sum("Est. Value") FROM lost_property_log WHERE Line<>'Blue' GROUP BY Line
--? Which station finds the most items?
/*first*/ SELECT Station FROM lost_property_log GROUP BY Station ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? Which station finds the most items? >> and the fewest?
/*first*/ SELECT Station FROM lost_property_log GROUP BY Station ORDER BY count(*) ASC NULLS LAST LIMIT 1
--? Top 3 categories by value
SELECT "Item Category" FROM lost_property_log GROUP BY "Item Category" ORDER BY sum("Est. Value") DESC NULLS LAST LIMIT 3
--? Top 3 categories by value >> by number of items instead
SELECT "Item Category" FROM lost_property_log GROUP BY "Item Category" ORDER BY count(*) DESC NULLS LAST LIMIT 3
--? Which line has the most lost umbrellas?
/*first*/ SELECT Line FROM lost_property_log WHERE "Item Category"='Umbrella' GROUP BY Line ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? Which category is slowest to be returned?
/*first*/ SELECT "Item Category" FROM lost_property_log GROUP BY "Item Category" ORDER BY avg("Days to Return") DESC NULLS LAST LIMIT 1
--? What does storage cost us?
--? Which phone brand gets lost most?
