-- today: 2024-01-10
-- offers: false
CREATE TABLE most_streamed_songs AS SELECT ['Midnight','Paper','Golden','Broken','Electric','Summer','Velvet','Lonely','Cherry','Silver','Slow','Wild','Blue','Sweet','Faded','Secret','Little','Burning','Hollow','Endless','Neon','Bitter','Quiet','Restless','Northern'][i%25+1]||' '||['Hearts','Rain','Highway','Dreams','Lights','Letters','Waves','Roses','Echoes','Skies','Lies','Fever','Mirrors','Nights','Honey','Ghosts','Rivers','Promises','Diamonds','Shadows','Streets','Kisses','Embers','Stars','Goodbyes','Games','Wings','Tides'][i//25+1] AS track_name, pick(i,'a',['Luna Vega','The Marlows','Kid Atlas','Sofia Reyne','DJ Halcyon','Noah Wilder','Mika Sato','Rio Blanco','Ava Sterling','Tobi Ade','Glass Harbor','June Carver','Zayden','Polar Youth']) AS "artist(s)_name", pick(i,'y',[2022,2023,2022,2021,2020,2019,2018,2017,2016,2015]) AS released_year, num(i,'m',1,12) AS released_month, num(i,'d',1,28) AS released_day, round(rnd(i,'s')**3*22000+rnd(i,'p')*4000+30)::INT AS in_spotify_playlists, if(rnd(i,'c0')<0.4,0,num(i,'c',1,120)) AS in_spotify_charts, round(rnd(i,'s')**4*2.4e9+rnd(i,'s2')*3e8+2e6)::BIGINT AS streams, round(rnd(i,'s')**2*250+rnd(i,'ap')*90)::INT AS in_apple_playlists, if(rnd(i,'a0')<0.2,0,num(i,'ac',1,200)) AS in_apple_charts, num(i,'dz',0,600) AS in_deezer_playlists, num(i,'b',68,190) AS bpm, CASE WHEN rnd(i,'k0')>0.09 THEN pick(i,'k',['C#','G','G#','F','B','D','A','F#','E']) END AS key, if(rnd(i,'mo')<0.57,'Major','Minor') AS mode, num(i,'da',25,96) AS "danceability_%", num(i,'va',4,97) AS "valence_%", num(i,'en',15,97) AS "energy_%", floor(rnd(i,'aco')**2*95)::INT AS "acousticness_%" FROM range(0,700) t(i);
--? How many streams does Luna Vega have in total?
SELECT sum(streams) FROM most_streamed_songs WHERE "artist(s)_name"='Luna Vega'
--? How many tracks were released in 2023?
SELECT count(*) FROM most_streamed_songs WHERE released_year=2023
--? How many songs does each artist have on the list?
SELECT count(*) FROM most_streamed_songs GROUP BY "artist(s)_name"
--? What is the average number of streams per song?
SELECT avg(streams) FROM most_streamed_songs
--? Who sings Velvet Highway?
SELECT "artist(s)_name" FROM most_streamed_songs WHERE track_name='Velvet Highway'
--? How many songs have passed a billion streams?
SELECT count(*) FROM most_streamed_songs WHERE streams>1e9
--? How many different artists are there?
SELECT count(DISTINCT "artist(s)_name") FROM most_streamed_songs
--? How many Spotify playlists is Paper Roses in?
SELECT in_spotify_playlists FROM most_streamed_songs WHERE track_name='Paper Roses'
--? What is Kid Atlas's biggest song?
/*first*/ SELECT track_name FROM most_streamed_songs WHERE "artist(s)_name"='Kid Atlas' ORDER BY streams DESC
--? What is the average tempo of DJ Halcyon's tracks?
SELECT avg(bpm) FROM most_streamed_songs WHERE "artist(s)_name"='DJ Halcyon'
--? Whose music is the easiest to dance to?
/*first*/ SELECT "artist(s)_name" FROM most_streamed_songs GROUP BY 1 ORDER BY avg("danceability_%") DESC
--? How many songs came out in December 2022?
SELECT count(*) FROM most_streamed_songs WHERE released_year=2022 AND released_month=12
--? How many tracks didn't make the Spotify charts at all?
SELECT count(*) FROM most_streamed_songs WHERE in_spotify_charts=0
--? How many plays have last year's releases had?
SELECT sum(streams) FROM most_streamed_songs WHERE released_year=2023
--? What percentage of the songs are in a minor key?
/*among*/ SELECT avg((mode='Minor')::INT) FROM most_streamed_songs
--? What share of all streams belongs to The Marlows?
/*among*/ SELECT sum(streams) FILTER("artist(s)_name"='The Marlows')/sum(streams) FROM most_streamed_songs
--? How much of total streaming do the top ten songs account for, as a percentage?
/*among*/ SELECT (SELECT sum(streams) FROM (SELECT streams FROM most_streamed_songs ORDER BY 1 DESC LIMIT 10))/sum(streams) FROM most_streamed_songs
--? What proportion of the tracks were released before 2020?
/*among*/ SELECT avg((released_year<2020)::INT) FROM most_streamed_songs
--? Do major-key songs get more streams on average than minor-key songs?
/*among*/ SELECT avg(streams) FROM most_streamed_songs GROUP BY mode
--? Who has been streamed more, Noah Wilder or Mika Sato?
/*among*/ SELECT sum(streams) FROM most_streamed_songs WHERE "artist(s)_name" IN ('Noah Wilder','Mika Sato') GROUP BY "artist(s)_name"
--? Is Sofia Reyne on more Apple playlists or more Deezer playlists?
/*among*/ SELECT sum(in_apple_playlists),sum(in_deezer_playlists) FROM most_streamed_songs WHERE "artist(s)_name"='Sofia Reyne'
--? Who are the five most streamed artists?
SELECT "artist(s)_name" FROM most_streamed_songs GROUP BY 1 ORDER BY sum(streams) DESC LIMIT 5
--? Which track is on the most Spotify playlists?
/*first*/ SELECT track_name FROM most_streamed_songs ORDER BY in_spotify_playlists DESC
--? What is the most common musical key?
/*first*/ SELECT key FROM most_streamed_songs WHERE key IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? How has average energy changed by release year?
SELECT avg("energy_%") FROM most_streamed_songs GROUP BY released_year
--? What are the top 5 songs by streams? >> Now only the ones released in 2021.
SELECT track_name FROM most_streamed_songs WHERE released_year=2021 ORDER BY streams DESC LIMIT 5
--? How many songs are above 140 bpm? >> And below 90?
SELECT count(*) FROM most_streamed_songs WHERE bpm<90
--? How many tracks does Ava Sterling have? >> What are her total streams?
SELECT sum(streams) FROM most_streamed_songs WHERE "artist(s)_name"='Ava Sterling'
--? Which genre gets the most streams?
--? How much did Zayden earn in royalties?
