-- today: 2025-01-10
-- weight: 3
CREATE TABLE films AS SELECT T AS "title", Y AS "release_year", K AS "distributor_id", G AS "primary_genre", M AS "mpaa_rating", B AS "production_budget", D AS "domestic_gross", I AS "intl_gross", W AS "worldwide_gross", R AS "runtime_min", S AS "audience_score", C AS "bechdel" FROM (SELECT ['Silent','Golden','Broken','Hidden','Wild','Distant','Frozen','Burning','Hollow','Velvet','Paper','Iron','Lonely','Electric','Crimson','Bitter','Secret','Neon','Fading','Endless'][1+i_%20]||' '||['River','Harbor','Garden','Mirror','Road','Sky','Empire','Heart','Island','Storm','Echo','Valley','Crown','Shadow','Dream','Bridge','Forest','Tide','Flame','Moon'][1+i_//20%20] AS T, num(i_,'s8',2012,2024) AS Y, num(i_,'s9',1,5) AS K, pick(i_,'s10',['Drama','Comedy','Action','Horror','Animation']) AS G, pick(i_,'s11',['R','PG-13','PG']) AS M, num(i_,'s12',2000,150000)*1000 AS B, round(B*rnd(i_,'s13')*2) AS D, round(B*rnd(i_,'s14')*3) AS I, D+I AS W, num(i_,'s15',82,170) AS R, num(i_,'s16',20,97) AS S, pick(i_,'s17',['PASS','FAIL']) AS C FROM range(400) src(i_));
CREATE TABLE distributors AS SELECT K AS "distributor_id", N AS "distributor", z18 AS "hq" FROM (SELECT i_+1 AS K, ['Lantern','Northstar','Bluebird','Apex','Redwood'][1+(i_)%5] AS N, pick(i_,'s19',['Burbank','New York']) AS z18 FROM range(5) src(i_));
--? How many movies came out last year?
SELECT count(*) FROM films WHERE "release_year"=2024
--? How many movies came out last year? >> by genre
SELECT count(*) FROM films WHERE "release_year"=2024 GROUP BY "primary_genre"
--? Average budget for horror
SELECT avg("production_budget") FROM films WHERE "primary_genre"='Horror'
--? Average budget for horror >> and comedies?
SELECT avg("production_budget") FROM films WHERE "primary_genre"='Comedy'
--? worldwide gross by studio
SELECT sum("worldwide_gross") FROM films NATURAL JOIN distributors GROUP BY "distributor"
--? worldwide gross by studio >> only 2023
SELECT sum("worldwide_gross") FROM films NATURAL JOIN distributors WHERE "release_year"=2023 GROUP BY "distributor"
--? Lantern domestic gross in 2022
SELECT sum("domestic_gross") FROM films NATURAL JOIN distributors WHERE "distributor"='Lantern' AND "release_year"=2022
--? number of PG-13 films
SELECT count(*) FROM films WHERE "mpaa_rating"='PG-13'
--? audience score by genre
SELECT avg("audience_score") FROM films GROUP BY "primary_genre"
--? films over two hours, how many
SELECT count(*) FROM films WHERE "runtime_min">120
--? Who distributed Golden River?
SELECT "distributor" FROM films NATURAL JOIN distributors WHERE "title"='Golden River'
--? What did Silent Harbor cost to make?
SELECT "production_budget" FROM films WHERE "title"='Silent Harbor'
--? How long is the average cartoon?
SELECT avg("runtime_min") FROM films WHERE "primary_genre"='Animation'
--? What was our biggest hit?
/*first*/ SELECT "title" FROM films ORDER BY "worldwide_gross" DESC NULLS LAST LIMIT 1
--? How much did we take overseas?
SELECT sum("intl_gross") FROM films
--? What share pass the Bechdel test?
/*among*/ SELECT avg(("bechdel"='PASS')::INT) FROM films
--? Domestic as a share of worldwide gross
/*among*/ SELECT sum("domestic_gross")/sum("worldwide_gross") FROM films
--? percent of films that grossed less than their budget
/*among*/ SELECT avg(("worldwide_gross"<"production_budget")::INT) FROM films
--? average budget over the years
SELECT avg("production_budget") FROM films GROUP BY "release_year"
--? worldwide gross 2023 vs 2024
/*among*/ SELECT sum("worldwide_gross") FROM films WHERE "release_year">2022 GROUP BY "release_year"
--? Are dramas longer than comedies?
/*among*/ SELECT avg("runtime_min") FROM films WHERE "primary_genre" IN('Drama','Comedy') GROUP BY "primary_genre"
--? 5 most expensive films
SELECT "title" FROM films ORDER BY "production_budget" DESC NULLS LAST LIMIT 5
--? Which studio made the most at home?
/*first*/ SELECT "distributor" FROM films NATURAL JOIN distributors GROUP BY "distributor" ORDER BY sum("domestic_gross") DESC NULLS LAST LIMIT 1
--? Which director made the most money?
--? opening weekend for Wild River
