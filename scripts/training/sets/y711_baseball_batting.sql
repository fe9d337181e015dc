-- today: 2010-10-10
-- weight: 3
CREATE TABLE mlbbat10 AS SELECT * FROM rdataset('openintro/mlbbat10');
--? How many home runs did the Yankees hit?
SELECT sum(home_run) FROM mlbbat10 WHERE team='NYY'
--? total runs by team
SELECT sum(run) FROM mlbbat10 GROUP BY team
--? How many catchers are there?
SELECT count(*) FROM mlbbat10 WHERE position='C'
--? What's Pujols's batting average?
SELECT bat_avg FROM mlbbat10 WHERE name='A Pujols'
--? stolen bases by position
SELECT sum(stolen_base) FROM mlbbat10 GROUP BY position
--? How many players had 100 or more RBIs?
SELECT count(*) FROM mlbbat10 WHERE rbi>=100
--? Boston doubles
SELECT sum("double") FROM mlbbat10 WHERE team='BOS'
--? how many games did Votto play
SELECT game FROM mlbbat10 WHERE name='J Votto'
--? Who went deep the most?
/*first*/ SELECT name FROM mlbbat10 ORDER BY home_run DESC
--? which club whiffs the most
/*first*/ SELECT team FROM mlbbat10 GROUP BY team ORDER BY sum(strike_out) DESC
/*first*/ SELECT team FROM mlbbat10 GROUP BY team ORDER BY sum(strike_out)/sum(at_bat) DESC
--? How many bags did Tampa Bay swipe?
SELECT sum(stolen_base) FROM mlbbat10 WHERE team='TB'
--? who drove in the most?
/*first*/ SELECT name FROM mlbbat10 ORDER BY rbi DESC
--? What share of hits were homers?
/*among*/ SELECT sum(home_run)/sum(hit) FROM mlbbat10
--? strikeouts per at bat for pitchers
/*among*/ SELECT sum(strike_out)/sum(at_bat) FROM mlbbat10 WHERE position='P'
--? What's the league's steal success rate?
/*among*/ SELECT sum(stolen_base)/sum(stolen_base+caught_stealing) FROM mlbbat10
--? Mets vs Phillies home runs
/*among*/ SELECT sum(home_run) FROM mlbbat10 WHERE team IN ('NYM','PHI') GROUP BY team
--? Did Texas score more runs than Detroit?
/*among*/ SELECT sum(run) FROM mlbbat10 WHERE team IN ('TEX','DET') GROUP BY team
--? compare walks for shortstops and first basemen
/*among*/ SELECT sum(walk) FROM mlbbat10 WHERE position IN ('SS','1B') GROUP BY position
/*among*/ SELECT avg(walk) FROM mlbbat10 WHERE position IN ('SS','1B') GROUP BY position
--? Top 5 players by hits
SELECT name FROM mlbbat10 ORDER BY hit DESC LIMIT 5
--? Best slugging with at least 400 at bats
/*first*/ SELECT name FROM mlbbat10 WHERE at_bat>=400 ORDER BY slg DESC
--? How many home runs did the Yankees hit? >> and Toronto?
SELECT sum(home_run) FROM mlbbat10 WHERE team='TOR'
--? total runs by team >> just outfielders
SELECT sum(run) FROM mlbbat10 WHERE position='OF' GROUP BY team
--? What's Pujols's batting average? >> and his on-base percentage?
SELECT obp FROM mlbbat10 WHERE name='A Pujols'
--? Which pitcher had the lowest ERA?
--? home runs in July
