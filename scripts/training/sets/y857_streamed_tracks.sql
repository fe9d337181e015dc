-- today: 2024-12-05
-- weight: 3
CREATE TABLE tracks AS SELECT T AS "track_name", A AS "track_artist", D AS "album_release_date", G AS "playlist_genre", P AS "track_popularity", S AS "streams", E AS "explicit", N AS "danceability", R AS "energy", V AS "valence", B AS "tempo", L AS "duration_ms", z31 AS "key" FROM (SELECT ['Silent','Golden','Broken','Hidden','Wild','Distant','Frozen','Burning','Hollow','Velvet','Paper','Iron','Lonely','Electric','Crimson','Bitter','Secret','Neon','Fading','Endless'][1+i_%20]||' '||['River','Harbor','Garden','Mirror','Road','Sky','Empire','Heart','Island','Storm','Echo','Valley','Crown','Shadow','Dream','Bridge','Forest','Tide','Flame','Moon'][1+i_//20%20] AS T, pick(i_,'s20',['Luma','The Pines','DJ Orbit','Mara Vale','Kito','Sable','Juno Park']) AS A, DATE '2020-01-01'+num(i_,'s21',0,1790)::INT AS D, pick(i_,'s22',['pop','rap','rock','latin','edm']) AS G, num(i_,'s23',5,99) AS P, num(i_,'s24',10000,90000000) AS S, rnd(i_,'s25')<.3 AS E, round(rnd(i_,'s26'),3) AS N, round(rnd(i_,'s27'),3) AS R, round(rnd(i_,'s28'),4) AS V, num(i_,'s29',70,180) AS B, num(i_,'s30',120000,330000) AS L, num(i_,'s32',0,11) AS z31 FROM range(400) src(i_));
--? Total streams for Luma
SELECT sum("streams") FROM tracks WHERE "track_artist"='Luma'
--? Total streams for Luma >> what about Kito
SELECT sum("streams") FROM tracks WHERE "track_artist"='Kito'
--? songs per genre
SELECT count(*) FROM tracks GROUP BY "playlist_genre"
--? songs per genre >> only explicit ones
SELECT count(*) FROM tracks WHERE "explicit" GROUP BY "playlist_genre"
--? How many songs came out this year?
SELECT count(*) FROM tracks WHERE year("album_release_date")=2024
--? average popularity of rock
SELECT avg("track_popularity") FROM tracks WHERE "playlist_genre"='rock'
--? energy by genre
SELECT avg("energy") FROM tracks GROUP BY "playlist_genre"
--? Who sings Broken Road?
SELECT "track_artist" FROM tracks WHERE "track_name"='Broken Road'
--? number of artists
SELECT count(DISTINCT "track_artist") FROM tracks
--? how many tracks have popularity over 80
SELECT count(*) FROM tracks WHERE "track_popularity">80
--? What's our most played song?
/*first*/ SELECT "track_name" FROM tracks ORDER BY "streams" DESC NULLS LAST LIMIT 1
--? Average BPM for edm
SELECT avg("tempo") FROM tracks WHERE "playlist_genre"='edm'
--? How many songs have swearing in them?
SELECT count(*) FROM tracks WHERE "explicit"
--? What's the longest song?
/*first*/ SELECT "track_name" FROM tracks ORDER BY "duration_ms" DESC NULLS LAST LIMIT 1
--? share of tracks that are explicit
/*among*/ SELECT avg(("explicit")::INT) FROM tracks
--? What percent of streams is pop?
/*among*/ SELECT sum("streams") FILTER("playlist_genre"='pop')/sum("streams") FROM tracks
--? streams per song by artist
SELECT avg("streams") FROM tracks GROUP BY "track_artist"
--? songs released per year
SELECT count(*) FROM tracks GROUP BY year("album_release_date")
--? Is rap more danceable than pop?
/*among*/ SELECT avg("danceability") FROM tracks WHERE "playlist_genre" IN('rap','pop') GROUP BY "playlist_genre"
--? Sable vs Luma streams
/*among*/ SELECT sum("streams") FROM tracks WHERE "track_artist" IN('Sable','Luma') GROUP BY "track_artist"
--? Top 3 artists by streams
SELECT "track_artist" FROM tracks GROUP BY "track_artist" ORDER BY sum("streams") DESC NULLS LAST LIMIT 3
--? Top 3 artists by streams >> only rap
SELECT "track_artist" FROM tracks WHERE "playlist_genre"='rap' GROUP BY "track_artist" ORDER BY sum("streams") DESC NULLS LAST LIMIT 3
--? Which genre is least popular?
/*first*/ SELECT "playlist_genre" FROM tracks GROUP BY "playlist_genre" ORDER BY avg("track_popularity") ASC NULLS LAST LIMIT 1
--? royalties paid to Luma
--? streams by country
