-- today: 2025-03-06
-- weight: 3
CREATE TABLE enforcement_reports AS SELECT 'F-'||lpad(i::VARCHAR,4,'0')||'-'||year(d) AS "recall.number", ['Valley Fresh Farms','Bluewater Foods','Hearthstone Brands','Sunny Acre Co-op','Northstar Packing','Del Rio Provisions','Greenleaf Naturals','Prairie Gold Inc','Atlas Imports','Maple Lane Foods'][f] AS "firm.name", ['California','Washington','Illinois','Wisconsin','Minnesota','Texas','California','Illinois','New York','New York'][f] AS "firm.state", ['Produce','Dairy','Bakery','Seafood','Snacks & Candy','Prepared Meals','Spices'][k] AS "product.category", ['Chopped romaine, 12 oz bag','Soft ripened cheese, 8 oz','Oatmeal cookies, 10 ct','Smoked salmon, 4 oz','Chocolate clusters, 6 oz','Vegetable lasagna, frozen','Ground cinnamon, 2 oz'][k] AS "product.description", pick(i,'r',['Undeclared allergen','Listeria monocytogenes','Salmonella','Foreign material','E. coli O157:H7','Mislabeling']) AS "recall.reason", CASE WHEN "recall.reason"='Undeclared allergen' THEN pick(i,'al',['Milk','Peanut','Soy','Egg','Wheat','Sesame']) END AS "recall.allergen", CASE WHEN "recall.reason"='Mislabeling' THEN 'Class III' WHEN "recall.reason"='Foreign material' OR rnd(i,'c')<.35 THEN 'Class II' ELSE 'Class I' END AS "recall.classification", CASE WHEN rnd(i,'v')<.95 THEN 'Voluntary: Firm initiated' ELSE 'Agency Mandated' END AS "recall.voluntary_mandated", d AS "date.initiated", CASE WHEN rnd(i,'s')<.9 AND d+w<'2025-03-01' THEN d+w END AS "date.terminated", CASE WHEN "date.terminated" IS NULL THEN 'Ongoing' ELSE 'Terminated' END AS "recall.status", pick(i,'di',['Regional','Nationwide','Single state']) AS "distribution.pattern", (100+rnd(i,'q')**4*180000)::INT AS "qty.recalled_lbs", ("qty.recalled_lbs"*rnd(i,'rc')*.7)::INT AS "qty.recovered_lbs", CASE WHEN "recall.classification"='Class I' THEN floor(rnd(i,'il')**7*40)::INT ELSE 0 END AS "illnesses.reported", rnd(i,'p')<.55 AS "press_release.issued" FROM (SELECT i, DATE '2021-01-04'+num(i,'d',0,1516)::INT d, pick(i,'k',[1,2,3,4,5,6,7]) k, pick(i,'f',[1,2,3,4,5,6,7,8,9,10]) f, num(i,'w',40,330)::INT w FROM range(1,1151) t(i));
--? How many recalls were there last year?
SELECT count(*) FROM enforcement_reports WHERE year("date.initiated")=2024
--? recalls by reason
SELECT count(*) FROM enforcement_reports GROUP BY "recall.reason"
--? Pounds recalled last month
SELECT sum("qty.recalled_lbs") FROM enforcement_reports WHERE "date.initiated">='2025-02-01'
--? listeria recalls in dairy
SELECT count(*) FROM enforcement_reports WHERE "recall.reason" LIKE 'List%' AND "product.category"='Dairy'
--? How many Class I recalls in 2023?
SELECT count(*) FROM enforcement_reports WHERE "recall.classification"='Class I' AND year("date.initiated")=2023
--? average pounds recalled by category
SELECT avg("qty.recalled_lbs") FROM enforcement_reports GROUP BY "product.category"
--? Nationwide recalls this year
SELECT count(*) FROM enforcement_reports WHERE "distribution.pattern"='Nationwide' AND year("date.initiated")=2025
--? how many recalls has Bluewater had
SELECT count(*) FROM enforcement_reports WHERE "firm.name" LIKE 'Bluew%'
--? How many people got sick in 2024?
SELECT sum("illnesses.reported") FROM enforcement_reports WHERE year("date.initiated")=2024
--? how many are still open
SELECT count(*) FROM enforcement_reports WHERE "recall.status"='Ongoing'
--? How much fish was pulled off the shelves last year?
SELECT sum("qty.recalled_lbs") FROM enforcement_reports WHERE "product.category"='Seafood' AND year("date.initiated")=2024
--? how long does it take to wrap up a recall
SELECT avg("date.terminated"-"date.initiated") FROM enforcement_reports
SELECT median("date.terminated"-"date.initiated") FROM enforcement_reports
--? What share of recalls are for allergens?
/*among*/ SELECT avg(CASE WHEN "recall.reason" LIKE 'Undec%' THEN 1 ELSE 0 END) FROM enforcement_reports
--? What percent of recalled pounds were recovered?
/*among*/ SELECT sum("qty.recovered_lbs")/sum("qty.recalled_lbs") FROM enforcement_reports
--? percent of Class I recalls with a press release
/*among*/ SELECT avg(CASE WHEN "press_release.issued" THEN 1 ELSE 0 END) FROM enforcement_reports WHERE "recall.classification"='Class I'
--? salmonella recalls by year
SELECT count(*) FROM enforcement_reports WHERE "recall.reason"='Salmonella' GROUP BY year("date.initiated")
--? Were produce recalls up in 2024 over 2023?
/*among*/ SELECT (SELECT count(*) FROM enforcement_reports WHERE year("date.initiated")=2024 AND "product.category"='Produce'), (SELECT count(*) FROM enforcement_reports WHERE year("date.initiated")=2023 AND "product.category"='Produce')
/*among*/ SELECT (SELECT count(*) FROM enforcement_reports WHERE year("date.initiated")=2024 AND "product.category"='Produce') - (SELECT count(*) FROM enforcement_reports WHERE year("date.initiated")=2023 AND "product.category"='Produce')
/*among*/ SELECT (SELECT count(*) FROM enforcement_reports WHERE year("date.initiated")=2024 AND "product.category"='Produce') / (SELECT count(*) FROM enforcement_reports WHERE year("date.initiated")=2023 AND "product.category"='Produce') - 1
--? California vs Illinois firms, pounds recalled
/*among*/ SELECT (SELECT sum("qty.recalled_lbs") FROM enforcement_reports WHERE "firm.state"='California'), (SELECT sum("qty.recalled_lbs") FROM enforcement_reports WHERE "firm.state"='Illinois')
/*among*/ SELECT (SELECT sum("qty.recalled_lbs") FROM enforcement_reports WHERE "firm.state"='California') - (SELECT sum("qty.recalled_lbs") FROM enforcement_reports WHERE "firm.state"='Illinois')
--? Which allergen causes the most recalls?
/*first*/ SELECT "recall.allergen" FROM enforcement_reports WHERE "recall.allergen" IS NOT NULL GROUP BY "recall.allergen" ORDER BY count(*) DESC
--? top 3 companies by pounds recalled
SELECT "firm.name" FROM enforcement_reports GROUP BY "firm.name" ORDER BY sum("qty.recalled_lbs") DESC LIMIT 3
--? How many recalls were there last year? >> by class
SELECT count(*) FROM enforcement_reports WHERE year("date.initiated")=2024 GROUP BY "recall.classification"
--? listeria recalls in dairy >> what about bakery
SELECT count(*) FROM enforcement_reports WHERE "recall.reason" LIKE 'List%' AND "product.category"='Bakery'
--? how many recalls has Bluewater had >> how many are ongoing?
SELECT count(*) FROM enforcement_reports WHERE "firm.name" LIKE 'Bluew%' AND "recall.status"='Ongoing'
--? How many deaths were linked to listeria?
--? which supermarket sold the most recalled product
