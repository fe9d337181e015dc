-- today: 2018-10-05
CREATE TABLE batting AS SELECT trim(name) AS player, team, position, games, AB AS at_bats, R AS runs, H AS hits, doubles, triples, HR AS home_runs, RBI, walks, strike_outs, stolen_bases, caught_stealing_base AS caught_stealing, "AVG" AS batting_avg, OBP AS on_base_pct, SLG AS slugging_pct, OPS FROM rdataset('openintro/mlb_players_18');
--? who hit the most home runs
/*first*/ SELECT player FROM batting ORDER BY home_runs DESC
--? total runs by team
SELECT sum(runs) FROM batting GROUP BY team
--? how many players on ATL
SELECT count(*) FROM batting WHERE team='ATL'
SELECT count(DISTINCT player) FROM batting WHERE team='ATL'
--? top 3 in stolen bases
SELECT player FROM batting ORDER BY stolen_bases DESC LIMIT 3
--? Trout's OPS
SELECT OPS FROM batting WHERE player LIKE 'Trout%'
--? best batting average with at least 500 at bats
/*first*/ SELECT player FROM batting WHERE at_bats>=500 ORDER BY batting_avg DESC
--? which team struck out the most
/*first*/ SELECT team FROM batting GROUP BY 1 ORDER BY sum(strike_outs) DESC
--? average games played by position
SELECT avg(games) FROM batting GROUP BY position
--? how many players had 100+ RBIs
SELECT count(*) FROM batting WHERE RBI>=100
--? total homers by pitchers
SELECT sum(home_runs) FROM batting WHERE position='P'
--? What team does Yelich play for?
SELECT team FROM batting WHERE player LIKE 'Yelich%'
--? LAD doubles and triples
SELECT sum(doubles),sum(triples) FROM batting WHERE team='LAD'
SELECT sum(doubles+triples) FROM batting WHERE team='LAD'
--? team with the fewest walks
/*first*/ SELECT team FROM batting GROUP BY 1 ORDER BY sum(walks)
--? who leads BOS in runs
/*first*/ SELECT player FROM batting WHERE team='BOS' ORDER BY runs DESC
--? NYY vs BOS home runs
/*among*/ SELECT sum(home_runs) FROM batting WHERE team IN ('NYY','BOS') GROUP BY team
--? what share of hits were home runs
/*among*/ SELECT sum(home_runs)/sum(hits) FROM batting
--? strikeouts per at bat by position
SELECT sum(strike_outs)/sum(at_bats) FROM batting GROUP BY position
--? stolen base success rate
/*among*/ SELECT sum(stolen_bases)/sum(stolen_bases+caught_stealing) FROM batting
--? which team has the best walk to strikeout ratio
/*first*/ SELECT team FROM batting GROUP BY 1 ORDER BY sum(walks)/sum(strike_outs) DESC
--? percent of players who play SS
/*among*/ SELECT avg((position='SS')::INT) FROM batting
--? how many players had more walks than strikeouts
SELECT count(*) FROM batting WHERE walks>strike_outs
--? players with at least 30 home runs and 30 steals
SELECT player FROM batting WHERE home_runs>=30 AND stolen_bases>=30
--? do home runs correlate with strikeouts
/*among*/ SELECT corr(home_runs,strike_outs) FROM batting
--? how many players never got a hit
SELECT count(*) FROM batting WHERE hits=0
--? total hits for MIL >> and CHC
SELECT sum(hits) FROM batting WHERE team='CHC'
--? who has the most RBI >> among 3B only
/*first*/ SELECT player FROM batting WHERE position='3B' ORDER BY RBI DESC
--? home runs by position >> same for triples
SELECT sum(triples) FROM batting GROUP BY position
--? lowest ERA among pitchers
--? home runs in July
--? highest paid player
