-- today: 2018-10-08
CREATE TABLE batters AS SELECT * REPLACE (trim(name) AS name) FROM rdataset('openintro/mlb_players_18');
--? Total home runs by team
SELECT sum(HR) FROM batters GROUP BY team
--? How many players does BOS have?
SELECT count(*) FROM batters WHERE team='BOS'
SELECT count(DISTINCT name) FROM batters WHERE team='BOS'
--? stolen bases by position
SELECT sum(stolen_bases) FROM batters GROUP BY position
--? How many players had 100 or more RBI?
SELECT count(*) FROM batters WHERE RBI>=100
--? average OPS for players with over 400 at bats
SELECT avg(OPS) FROM batters WHERE AB>400
--? Total walks for HOU
SELECT sum(walks) FROM batters WHERE team='HOU'
--? how many games did Trout play
SELECT games FROM batters WHERE name LIKE '%Trout%'
--? Who went deep the most?
/*first*/ SELECT name FROM batters ORDER BY HR DESC
--? how many bags did the Yankees swipe?
SELECT sum(stolen_bases) FROM batters WHERE team='NYY'
--? Which club whiffs the most?
/*first*/ SELECT team FROM batters GROUP BY 1 ORDER BY sum(strike_outs) DESC
--? how many homers did pitchers hit
SELECT sum(HR) FROM batters WHERE position='P'
--? Who drove in the most?
/*first*/ SELECT name FROM batters ORDER BY RBI DESC
--? What share of hits were doubles?
/*among*/ SELECT sum(doubles)/sum(H) FROM batters
--? strikeouts per at bat for SEA
/*among*/ SELECT sum(strike_outs)/sum(AB) FROM batters WHERE team='SEA'
--? What percent of players are catchers?
/*among*/ SELECT avg((position='C')::INT) FROM batters
--? runs scored CHC vs MIL
/*among*/ SELECT sum(R) FROM batters WHERE team IN ('CHC','MIL') GROUP BY team
--? Did LAD hit more home runs than COL?
/*among*/ SELECT sum(HR) FROM batters WHERE team IN ('LAD','COL') GROUP BY team
--? Compare total triples for CF and SS
/*among*/ SELECT sum(triples) FROM batters WHERE position IN ('CF','SS') GROUP BY position
--? Top 3 players by stolen bases
SELECT name FROM batters ORDER BY stolen_bases DESC LIMIT 3
--? best batting average, minimum 500 at bats
/*first*/ SELECT name FROM batters WHERE AB>=500 ORDER BY "AVG" DESC
--? Total walks for HOU >> and OAK?
SELECT sum(walks) FROM batters WHERE team='OAK'
--? How many players does BOS have? >> excluding pitchers
SELECT count(*) FROM batters WHERE team='BOS' AND position<>'P'
--? Top 3 players by stolen bases >> by walks instead
SELECT name FROM batters ORDER BY walks DESC LIMIT 3
--? Which pitcher has the lowest ERA?
--? home runs by left-handed batters
