-- today: 2011-03-15
-- weight: 3
CREATE TABLE starbucks_food AS FROM rdataset('openintro/starbucks');
--? How many items are on our menu?
SELECT count(*) FROM starbucks_food
--? Average calories by category
SELECT avg(calories) FROM starbucks_food GROUP BY type
--? How many calories in a blueberry scone?
SELECT calories FROM starbucks_food WHERE trim(item)='Blueberry Scone'
--? average protein in our sandwiches
SELECT avg(protein) FROM starbucks_food WHERE type='sandwich'
SELECT avg(protein) FROM starbucks_food WHERE type='sandwich' OR item LIKE '%Sandwich%'
--? How many bakery items do we have?
SELECT count(*) FROM starbucks_food WHERE type='bakery'
--? Which items are under 150 calories?
SELECT item FROM starbucks_food WHERE calories<150
--? carbs in the plain bagel
SELECT carb FROM starbucks_food WHERE trim(item)='Plain Bagel'
--? How many items have no fiber?
SELECT count(*) FROM starbucks_food WHERE fiber=0
--? What's the most fattening thing we sell?
/*first*/ SELECT item FROM starbucks_food ORDER BY calories DESC
SELECT item FROM starbucks_food WHERE fat=28
--? What's our lightest option?
/*first*/ SELECT item FROM starbucks_food ORDER BY calories
--? Which pastry has the most roughage?
/*first*/ SELECT item FROM starbucks_food WHERE type='bakery' ORDER BY fiber DESC
--? what's best for someone on keto?
/*first*/ SELECT item FROM starbucks_food ORDER BY carb
/*first*/ SELECT item FROM starbucks_food ORDER BY carb-fiber
--? What share of the menu is bakery?
/*among*/ SELECT avg((type='bakery')::INT) FROM starbucks_food
--? Percent of items over 400 calories
/*among*/ SELECT avg((calories>400)::INT) FROM starbucks_food
--? protein per calorie in the Turkey & Swiss Sandwich
/*among*/ SELECT protein/calories FROM starbucks_food WHERE trim(item)='Turkey & Swiss Sandwich'
--? Do sandwiches have more calories than bistro boxes?
/*among*/ SELECT (SELECT avg(calories) FROM starbucks_food WHERE type='sandwich'), (SELECT avg(calories) FROM starbucks_food WHERE type='bistro box')
/*among*/ SELECT (SELECT avg(calories) FROM starbucks_food WHERE type='sandwich')-(SELECT avg(calories) FROM starbucks_food WHERE type='bistro box')
--? Butter croissant vs chocolate croissant fat
/*among*/ SELECT (SELECT fat FROM starbucks_food WHERE trim(item)='Butter Croissant'), (SELECT fat FROM starbucks_food WHERE trim(item)='Chocolate Croissant')
/*among*/ SELECT (SELECT fat FROM starbucks_food WHERE trim(item)='Butter Croissant')-(SELECT fat FROM starbucks_food WHERE trim(item)='Chocolate Croissant')
--? compare average carbs for bakery and hot breakfast
/*among*/ SELECT (SELECT avg(carb) FROM starbucks_food WHERE type='bakery'), (SELECT avg(carb) FROM starbucks_food WHERE type='hot breakfast')
/*among*/ SELECT (SELECT avg(carb) FROM starbucks_food WHERE type='bakery')-(SELECT avg(carb) FROM starbucks_food WHERE type='hot breakfast')
--? Top 3 items for protein
SELECT item FROM starbucks_food ORDER BY protein DESC LIMIT 3
--? Which category has the most fat on average?
/*first*/ SELECT type FROM starbucks_food GROUP BY 1 ORDER BY avg(fat) DESC
--? How many calories in a blueberry scone? >> and the apple fritter?
SELECT calories FROM starbucks_food WHERE trim(item)='Apple Fritter'
--? Average calories by category >> same for fiber
SELECT avg(fiber) FROM starbucks_food GROUP BY type
--? How many bakery items do we have? >> only those under 300 calories
SELECT count(*) FROM starbucks_food WHERE type='bakery' AND calories<300
--? How much sugar is in the cheese danish?
--? What's our best selling item?
