-- today: 2006-04-01
-- offers: false
CREATE TABLE grinnell_games AS FROM rdataset('Stat2Data/Hoops');
CREATE TABLE _t AS FROM grinnell_games;
--? how many games did we win
SELECT count(*) FROM _t WHERE WinLoss=1
--? Grinnell's average points per game
SELECT avg(GrPoint) FROM _t
--? games against each opponent
SELECT count(*) FROM _t GROUP BY Opp
--? who did we play in game 50
SELECT Opp FROM _t WHERE Game=50
--? total steals
SELECT sum(GrSteal) FROM _t
--? average assists in home games
SELECT avg(GrAss) FROM _t WHERE Home=1
--? most blocks in a game
SELECT max(GrBlocks) FROM _t
--? losses to Ripon
SELECT count(*) FROM _t WHERE Opp='Ripon' AND WinLoss=-1
--? how many points do we give up a night
SELECT avg(OppPoint) FROM _t
--? how many threes do we put up per game
SELECT avg(Gr3Att) FROM _t
--? margin in our biggest blowout win
SELECT max(PtDiff) FROM _t
--? how many times did we hit triple digits
SELECT count(*) FROM _t WHERE GrPoint>=100
--? who gives us the most trouble
/*first*/ SELECT Opp FROM _t GROUP BY 1 ORDER BY avg(WinLoss)
/*first*/ SELECT Opp FROM _t GROUP BY 1 ORDER BY avg(PtDiff)
--? how many games were decided by 5 points or less
SELECT count(*) FROM _t WHERE abs(PtDiff)<=5
--? win percentage
/*among*/ SELECT avg((WinLoss=1)::INT) FROM _t
--? what share of our shots are 3 point attempts
/*among*/ SELECT sum(Gr3Att)/sum(GrAtt) FROM _t
/*among*/ SELECT avg(Gr3Att/GrAtt) FROM _t
--? our assist to turnover ratio
SELECT sum(GrAss)/sum(GrTO) FROM _t
SELECT avg(GrAss/GrTO) FROM _t
--? win rate when someone scores 30
/*among*/ SELECT avg((WinLoss=1)::INT) FROM _t WHERE X30Point=1
--? do we win more at home or on the road
/*among*/ SELECT avg((WinLoss=1)::INT) FROM _t GROUP BY Home
/*among*/ SELECT count_if(WinLoss=1) FROM _t GROUP BY Home
--? our turnovers vs theirs per game
/*among*/ SELECT avg(GrTO), avg(OppTO) FROM _t
--? do we get more offensive rebounds in wins than in losses
/*among*/ SELECT avg(GrOR) FROM _t GROUP BY WinLoss
--? which team do we score the most against on average
/*first*/ SELECT Opp FROM _t GROUP BY 1 ORDER BY avg(GrPoint) DESC
--? top 3 opponents by our average point differential
SELECT Opp FROM _t GROUP BY 1 ORDER BY avg(PtDiff) DESC LIMIT 3
--? which game was our worst defeat
/*first*/ SELECT Game FROM _t ORDER BY PtDiff
--? count games by points we scored: under 100, 100-119, 120 and up
SELECT count(*) FROM _t GROUP BY CASE WHEN GrPoint<100 THEN 1 WHEN GrPoint<120 THEN 2 ELSE 3 END
--? wins against Knox >> and Beloit?
SELECT count(*) FROM _t WHERE Opp='Beloit' AND WinLoss=1
--? average steals by opponent >> away games only
SELECT avg(GrSteal) FROM _t WHERE Home=0 GROUP BY Opp
--? average point diff at home >> what about away
SELECT avg(PtDiff) FROM _t WHERE Home=0
--? who was our top scorer
--? average attendance at home games
