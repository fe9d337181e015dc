-- today: 2018-10-01
-- offers: false
CREATE TABLE fastfood AS FROM rdataset('openintro/fastfood');
--? average calories per restaurant
SELECT avg(calories) FROM fastfood GROUP BY restaurant
--? how many items does taco bell have
SELECT count(*) FROM fastfood WHERE restaurant='Taco Bell'
--? calories in a big mac
SELECT calories FROM fastfood WHERE item='Big Mac'
--? how many items are over 1000 calories
SELECT count(*) FROM fastfood WHERE calories>1000
--? avg protein at Arby's
SELECT avg(protein) FROM fastfood WHERE restaurant='Arbys'
--? list chick-fil-a items under 300 cal
SELECT item FROM fastfood WHERE restaurant='Chick Fil-A' AND calories<300
--? max sugar by chain
SELECT max(sugar) FROM fastfood GROUP BY restaurant
--? how many items are missing a calcium value
SELECT count(*) FROM fastfood WHERE calcium IS NULL
--? saltiest thing on any menu
/*first*/ SELECT item FROM fastfood ORDER BY sodium DESC
--? who has the biggest menu
/*first*/ SELECT restaurant FROM fastfood GROUP BY 1 ORDER BY count(*) DESC
--? how many things have bacon in the name
SELECT count(*) FROM fastfood WHERE item ILIKE '%bacon%'
--? lightest option at dairy queen
/*first*/ SELECT item FROM fastfood WHERE restaurant='Dairy Queen' ORDER BY calories
--? how fatty is burger king food on average
SELECT avg(total_fat) FROM fastfood WHERE restaurant='Burger King'
--? how many sugar free items are there
SELECT count(*) FROM fastfood WHERE sugar=0
--? what percent of items contain trans fat
/*among*/ SELECT avg((trans_fat>0)::INT) FROM fastfood
--? share of calories that come from fat at Sonic
/*among*/ SELECT sum(cal_fat)/sum(calories) FROM fastfood WHERE restaurant='Sonic'
/*among*/ SELECT avg(cal_fat/calories) FROM fastfood WHERE restaurant='Sonic'
--? for each chain, % of the menu under 500 calories
SELECT avg((calories<500)::INT) FROM fastfood GROUP BY restaurant
--? which chain gives the most protein per calorie
/*first*/ SELECT restaurant FROM fastfood GROUP BY 1 ORDER BY sum(protein)/sum(calories) DESC
/*first*/ SELECT restaurant FROM fastfood GROUP BY 1 ORDER BY avg(protein/calories) DESC
--? is subway really lower in calories than mcdonalds
/*among*/ SELECT avg(calories) FROM fastfood WHERE restaurant IN ('Subway','Mcdonalds') GROUP BY restaurant
--? sonic vs arbys average sodium
/*among*/ SELECT avg(sodium) FROM fastfood WHERE restaurant IN ('Sonic','Arbys') GROUP BY restaurant
--? do grilled items have less fat than crispy ones
/*among*/ SELECT avg(total_fat) FILTER (item ILIKE '%grilled%'), avg(total_fat) FILTER (item ILIKE '%crispy%') FROM fastfood
--? top 3 items for protien
SELECT item FROM fastfood ORDER BY protein DESC LIMIT 3
--? chain with the highest average fibre
/*first*/ SELECT restaurant FROM fastfood GROUP BY 1 ORDER BY avg(fiber) DESC
--? worst item for cholesterol
/*first*/ SELECT item FROM fastfood ORDER BY cholesterol DESC
--? item count in 500 calorie buckets
SELECT count(*) FROM fastfood GROUP BY calories//500
--? average carbs at Subway >> taco bell?
SELECT avg(total_carb) FROM fastfood WHERE restaurant='Taco Bell'
--? how many items have more than 2000mg sodium >> by restaurant
SELECT count(*) FROM fastfood WHERE sodium>2000 GROUP BY restaurant
--? highest calorie item >> what about at Burger King
/*first*/ SELECT item FROM fastfood WHERE restaurant='Burger King' ORDER BY calories DESC
--? cheapest burger at mcdonalds
--? which items are gluten free
