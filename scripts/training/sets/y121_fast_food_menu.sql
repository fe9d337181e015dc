-- today: 2018-09-05
-- weight: 3
CREATE TABLE fastfood AS SELECT * FROM rdataset('openintro/fastfood');
--? How many calories in a Big Mac?
SELECT calories FROM fastfood WHERE item='Big Mac'
--? average calories by chain
SELECT avg(calories) FROM fastfood GROUP BY restaurant
--? How many items does Taco Bell have?
SELECT count(*) FROM fastfood WHERE restaurant='Taco Bell'
SELECT count(DISTINCT item) FROM fastfood WHERE restaurant='Taco Bell'
--? how many items are over 1000 calories
SELECT count(*) FROM fastfood WHERE calories>1000
--? average sodium at Subway
SELECT avg(sodium) FROM fastfood WHERE restaurant='Subway'
--? Average saturated fat at McDonald's
SELECT avg(sat_fat) FROM fastfood WHERE restaurant='Mcdonalds'
--? number of Sonic items with at least 30g protein
SELECT count(*) FROM fastfood WHERE restaurant='Sonic' AND protein>=30
--? What's the saltiest thing on any menu?
/*first*/ SELECT item FROM fastfood ORDER BY sodium DESC
--? which place is greasiest on average
/*first*/ SELECT restaurant FROM fastfood GROUP BY 1 ORDER BY avg(total_fat) DESC
--? lightest thing I can order at Chick-fil-A
/*first*/ SELECT item FROM fastfood WHERE restaurant='Chick Fil-A' ORDER BY calories
--? what's the sweetest thing we tested
/*first*/ SELECT item FROM fastfood ORDER BY sugar DESC
--? How many things did we check from BK?
SELECT count(*) FROM fastfood WHERE restaurant='Burger King'
--? What share of items contain trans fat?
/*among*/ SELECT avg((trans_fat>0)::INT) FROM fastfood
--? what percent of calories come from fat overall
/*among*/ SELECT sum(cal_fat)/sum(calories) FROM fastfood
/*among*/ SELECT avg(cal_fat/calories) FROM fastfood
--? percent of Subway items under 500 calories
/*among*/ SELECT avg((calories<500)::INT) FROM fastfood WHERE restaurant='Subway'
--? Is Subway lower in calories than McDonald's?
/*among*/ SELECT avg(calories) FROM fastfood WHERE restaurant IN ('Subway','Mcdonalds') GROUP BY restaurant
--? Arby's vs Sonic average carbs
/*among*/ SELECT avg(total_carb) FROM fastfood WHERE restaurant IN ('Arbys','Sonic') GROUP BY restaurant
--? does Burger King have more items than Dairy Queen
/*among*/ SELECT count(*) FROM fastfood WHERE restaurant IN ('Burger King','Dairy Queen') GROUP BY restaurant
--? top 3 items for protein
SELECT item FROM fastfood ORDER BY protein DESC LIMIT 3
SELECT item,protein FROM fastfood ORDER BY protein DESC LIMIT 3
--? Which chain has the lowest average cholesterol?
/*first*/ SELECT restaurant FROM fastfood GROUP BY 1 ORDER BY avg(cholesterol)
--? How many calories in a Big Mac? >> and sodium?
SELECT sodium FROM fastfood WHERE item='Big Mac'
--? how many items are over 1000 calories >> by restaurant
SELECT count(*) FROM fastfood WHERE calories>1000 GROUP BY restaurant
SELECT count(*) FILTER(calories>1000) FROM fastfood GROUP BY restaurant
--? average sodium at Subway >> what about Dairy Queen
SELECT avg(sodium) FROM fastfood WHERE restaurant='Dairy Queen'
--? What's the cheapest item at Taco Bell?
--? average calories at Wendy's
