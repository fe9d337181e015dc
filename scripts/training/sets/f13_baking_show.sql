-- today: 2019-12-01
-- offers: false
CREATE TABLE ratings AS SELECT series, episode, uk_airdate::DATE AS uk_airdate, viewers_7day, network_rank::INT AS network_rank, bbc_iplayer_requests::BIGINT AS bbc_iplayer_requests, us_season::INT AS us_season FROM rdataset('bakeoff/ratings');
CREATE TABLE challenges AS SELECT * REPLACE (technical::INT AS technical) FROM rdataset('bakeoff/challenges') WHERE result IS NOT NULL;
--? average viewers per series
SELECT avg(viewers_7day) FROM ratings GROUP BY series
--? how many episodes were in series 2
SELECT count(*) FROM ratings WHERE series=2
--? who won series 6
SELECT baker FROM challenges WHERE series=6 AND result='WINNER'
--? when did series 4 episode 1 air
SELECT uk_airdate FROM ratings WHERE series=4 AND episode=1
--? how many bakers took part in series 3
SELECT count(DISTINCT baker) FROM challenges WHERE series=3
--? total iplayer requests in 2016
SELECT sum(bbc_iplayer_requests) FROM ratings WHERE year(uk_airdate)=2016
--? Nadiya's showstopper in episode 3
SELECT showstopper FROM challenges WHERE baker='Nadiya' AND episode=3
--? list all the winners
SELECT baker FROM challenges WHERE result='WINNER'
--? who went home in week 4 of series 7
SELECT baker FROM challenges WHERE series=7 AND episode=4 AND result='OUT'
--? how many people watched the very first episode
SELECT viewers_7day FROM ratings WHERE series=1 AND episode=1
--? how many times did Rahul get star baker
SELECT count(*) FROM challenges WHERE baker='Rahul' AND result='STAR BAKER'
--? which season was the most popular
/*first*/ SELECT series FROM ratings GROUP BY 1 ORDER BY avg(viewers_7day) DESC
--? how many showstoppers had chocolate in them
SELECT count(*) FROM challenges WHERE showstopper ILIKE '%chocolate%'
--? how many weeks did Selasi last
SELECT count(*) FROM challenges WHERE baker='Selasi'
--? what share of episodes got over 10 million viewers
/*among*/ SELECT avg((viewers_7day>10)::INT) FROM ratings
--? how often is the technical winner also star baker, as a %
/*among*/ SELECT avg((result='STAR BAKER')::INT) FROM challenges WHERE technical=1
--? percent of episodes that have a US season
/*among*/ SELECT avg((us_season IS NOT NULL)::INT) FROM ratings
--? what proportion of signature bakes mention lemon
/*among*/ SELECT avg((signature ILIKE '%lemon%')::INT) FROM challenges
/*among*/ SELECT count(*) FILTER (signature ILIKE '%lemon%')/count(*) FROM challenges
--? series 7 vs series 8 average audience
/*among*/ SELECT avg(viewers_7day) FROM ratings WHERE series IN (7,8) GROUP BY series
--? who placed better in technicals on average, Nadiya or Tamal
/*among*/ SELECT avg(technical) FROM challenges WHERE baker IN ('Nadiya','Tamal') GROUP BY baker
--? does episode 10 draw more viewers than episode 1
/*among*/ SELECT avg(viewers_7day) FROM ratings WHERE episode IN (1,10) GROUP BY episode
--? air date of the most watched episode ever
/*first*/ SELECT uk_airdate FROM ratings ORDER BY viewers_7day DESC
--? who got star baker most in series 5
/*first*/ SELECT baker FROM challenges WHERE series=5 AND result='STAR BAKER' GROUP BY 1 ORDER BY count(*) DESC
--? bottom 3 series by average viewers
SELECT series FROM ratings GROUP BY 1 ORDER BY avg(viewers_7day) LIMIT 3
--? viewers episode by episode this year
SELECT viewers_7day FROM ratings WHERE year(uk_airdate)=2019
--? who won series 4 >> and the runners up?
SELECT baker FROM challenges WHERE series=4 AND result='Runner-up'
--? peak viewers in series 5 >> series 9
SELECT max(viewers_7day) FROM ratings WHERE series=9
--? how many episodes had network rank 1 >> of those how many aired in 2015
SELECT count(*) FROM ratings WHERE network_rank=1 AND year(uk_airdate)=2015
--? who was the youngest winner
--? how many handshakes did Paul Hollywood give out
