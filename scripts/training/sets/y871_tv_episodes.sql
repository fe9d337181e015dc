-- today: 2024-12-20
-- weight: 3
CREATE TABLE episodes AS SELECT S AS "series_title", N AS "season_num", z56 AS "ep_num", T AS "episode_title", D AS "original_air_date", I AS "directed_by", V AS "us_viewers_millions", R AS "imdb_rating", O AS "total_votes", L AS "runtime" FROM (SELECT ['Harbor Lights','The Annex','Bake Club','Night Ward','Far North'][1+(i_//60)%5] AS S, 1+i_%60//10 AS N, 1+i_%10 AS z56, ['Silent','Golden','Broken','Hidden','Wild','Distant','Frozen','Burning','Hollow','Velvet','Paper','Iron','Lonely','Electric','Crimson','Bitter','Secret','Neon','Fading','Endless'][1+i_%20]||' '||['River','Harbor','Garden','Mirror','Road','Sky','Empire','Heart','Island','Storm','Echo','Valley','Crown','Shadow','Dream','Bridge','Forest','Tide','Flame','Moon'][1+i_//20%20] AS T, make_date(2018+N,9,1)+(i_%10*7)::INT AS D, pick(i_,'s57',['Ana Reed','Max Lind','Pia Shah','Tom Kerr']) AS I, num(i_,'s58',1000,9900)/1000 AS V, num(i_,'s59',58,96)/10 AS R, num(i_,'s60',300,19000) AS O, num(i_,'s61',22,60) AS L FROM range(300) src(i_));
--? average rating by show
SELECT avg("imdb_rating") FROM episodes GROUP BY "series_title"
--? average rating by show >> season 1 only
SELECT avg("imdb_rating") FROM episodes WHERE "season_num"=1 GROUP BY "series_title"
--? How many episodes aired this year?
SELECT count(*) FROM episodes WHERE year("original_air_date")=2024
--? How many episodes aired this year? >> by director
SELECT count(*) FROM episodes WHERE year("original_air_date")=2024 GROUP BY "directed_by"
--? average viewers for Bake Club
SELECT avg("us_viewers_millions") FROM episodes WHERE "series_title"='Bake Club'
--? average viewers for Bake Club >> and Night Ward
SELECT avg("us_viewers_millions") FROM episodes WHERE "series_title"='Night Ward'
--? Who directed Golden River?
SELECT "directed_by" FROM episodes WHERE "episode_title"='Golden River'
--? episodes rated 9 or higher
SELECT count(*) FROM episodes WHERE "imdb_rating">=9
--? total votes for Far North
SELECT sum("total_votes") FROM episodes WHERE "series_title"='Far North'
--? how many seasons of The Annex
SELECT max("season_num") FROM episodes WHERE "series_title"='The Annex'
--? When did Wild Road air?
SELECT "original_air_date" FROM episodes WHERE "episode_title"='Wild Road'
--? Which episode drew the biggest audience?
/*first*/ SELECT "episode_title" FROM episodes ORDER BY "us_viewers_millions" DESC NULLS LAST LIMIT 1
--? How long would it take to binge Far North?
SELECT sum("runtime") FROM episodes WHERE "series_title"='Far North'
SELECT sum("runtime")/60 FROM episodes WHERE "series_title"='Far North'
--? Which show do fans like best?
/*first*/ SELECT "series_title" FROM episodes GROUP BY "series_title" ORDER BY avg("imdb_rating") DESC NULLS LAST LIMIT 1
--? When did The Annex premiere?
SELECT min("original_air_date") FROM episodes WHERE "series_title"='The Annex'
--? share of episodes directed by Max Lind
/*among*/ SELECT avg(("directed_by"='Max Lind')::INT) FROM episodes
--? percent of episodes rated below 7
/*among*/ SELECT avg(("imdb_rating"<7)::INT) FROM episodes
--? votes per episode by show
SELECT avg("total_votes") FROM episodes GROUP BY "series_title"
--? Harbor Lights ratings by season
SELECT avg("imdb_rating") FROM episodes WHERE "series_title"='Harbor Lights' GROUP BY "season_num"
--? average viewers 2023 vs 2024
/*among*/ SELECT avg("us_viewers_millions") FROM episodes WHERE year("original_air_date")>2022 GROUP BY year("original_air_date")
--? Is Bake Club rated higher than Far North?
/*among*/ SELECT avg("imdb_rating") FROM episodes WHERE "series_title" IN('Bake Club','Far North') GROUP BY "series_title"
--? 3 least watched episodes
SELECT "episode_title" FROM episodes ORDER BY "us_viewers_millions" ASC NULLS LAST LIMIT 3
--? director with the best ratings
/*first*/ SELECT "directed_by" FROM episodes GROUP BY "directed_by" ORDER BY avg("imdb_rating") DESC NULLS LAST LIMIT 1
--? budget per episode
--? Which network has the most viewers?
