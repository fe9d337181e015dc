-- today: 2024-05-01
-- weight: 3
CREATE TABLE cereals AS SELECT N AS "name", K AS "mfr", T AS "type", C AS "calories", P AS "protein", F AS "fat", D AS "sodium", B AS "fiber", S AS "sugars", H AS "shelf", R AS "rating" FROM (SELECT ['Silent','Golden','Broken','Hidden','Wild','Distant','Frozen','Burning','Hollow','Velvet','Paper','Iron','Lonely','Electric','Crimson','Bitter','Secret','Neon','Fading','Endless'][1+i_%20]||' '||['River','Harbor','Garden','Mirror','Road','Sky','Empire','Heart','Island','Storm','Echo','Valley','Crown','Shadow','Dream','Bridge','Forest','Tide','Flame','Moon'][1+i_//20%20]||' Crunch' AS N, num(i_,'s46',1,5) AS K, pick(i_,'s47',['Cold','Cold','Cold','Hot']) AS T, num(i_,'s48',50,160) AS C, num(i_,'s49',1,6) AS P, num(i_,'s50',0,5) AS F, num(i_,'s51',0,320) AS D, num(i_,'s52',0,100)/10 AS B, num(i_,'s53',0,15) AS S, num(i_,'s54',1,3) AS H, round(80-S*3+rnd(i_,'s55')*15,4) AS R FROM range(240) src(i_));
CREATE TABLE makers AS SELECT K AS "mfr", M AS "manufacturer" FROM (SELECT i_+1 AS K, ['Millbrook','Goodgrain','Sunfield','Oatley','Harvest Co'][1+(i_)%5] AS M FROM range(5) src(i_));
--? average calories by manufacturer
SELECT avg("calories") FROM cereals NATURAL JOIN makers GROUP BY "manufacturer"
--? average calories by manufacturer >> hot cereals only
SELECT avg("calories") FROM cereals NATURAL JOIN makers WHERE "type"='Hot' GROUP BY "manufacturer"
--? How many cereals does Sunfield make?
SELECT count(*) FROM cereals NATURAL JOIN makers WHERE "manufacturer"='Sunfield' AND "calories">0
--? How many cereals does Sunfield make? >> and Oatley
SELECT count(*) FROM cereals NATURAL JOIN makers WHERE "manufacturer"='Oatley' AND "calories">0
--? average sugar by shelf
SELECT avg("sugars") FROM cereals GROUP BY "shelf"
--? average sugar by shelf >> fibre instead
SELECT avg("fiber") FROM cereals GROUP BY "shelf"
--? protein in Golden River Crunch
SELECT "protein" FROM cereals WHERE "name"='Golden River Crunch'
--? how many are under 100 calories
SELECT count(*) FROM cereals WHERE "calories"<100
--? average rating for Millbrook
SELECT avg("rating") FROM cereals NATURAL JOIN makers WHERE "manufacturer"='Millbrook'
--? Who makes Wild Road Crunch?
SELECT "manufacturer" FROM cereals NATURAL JOIN makers WHERE "name"='Wild Road Crunch'
--? number of hot cereals
SELECT count(*) FROM cereals WHERE "type"='Hot'
--? Which brand is saltiest?
/*first*/ SELECT "manufacturer" FROM cereals NATURAL JOIN makers GROUP BY "manufacturer" ORDER BY avg("sodium") DESC NULLS LAST LIMIT 1
--? How many are fat free?
SELECT count(*) FROM cereals WHERE "fat"=0
--? Which company makes the sweetest stuff?
/*first*/ SELECT "manufacturer" FROM cereals NATURAL JOIN makers GROUP BY "manufacturer" ORDER BY avg("sugars") DESC NULLS LAST LIMIT 1
--? What's the best liked cereal?
/*first*/ SELECT "name" FROM cereals ORDER BY "rating" DESC NULLS LAST LIMIT 1
--? share with more than 10g of sugar
/*among*/ SELECT avg(("sugars">10)::INT) FROM cereals
--? percent of cereals made by Goodgrain
/*among*/ SELECT avg(("manufacturer"='Goodgrain')::INT) FROM cereals NATURAL JOIN makers WHERE "calories">0
--? what fraction are cold
/*among*/ SELECT avg(("type"='Cold')::INT) FROM cereals
--? hot vs cold calories
/*among*/ SELECT avg("calories") FROM cereals GROUP BY "type"
--? Does Oatley have more fiber than Sunfield?
/*among*/ SELECT avg("fiber") FROM cereals NATURAL JOIN makers WHERE "manufacturer" IN('Oatley','Sunfield') GROUP BY "manufacturer"
--? rating on shelf 1 vs shelf 3
/*among*/ SELECT avg("rating") FROM cereals WHERE "shelf"<>2 GROUP BY "shelf"
--? 5 lowest rated cereals
SELECT "name" FROM cereals ORDER BY "rating" ASC NULLS LAST LIMIT 5
--? manufacturer with the highest average protein
/*first*/ SELECT "manufacturer" FROM cereals NATURAL JOIN makers GROUP BY "manufacturer" ORDER BY avg("protein") DESC NULLS LAST LIMIT 1
--? price per box
--? Which are gluten free?
