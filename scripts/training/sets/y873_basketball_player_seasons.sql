-- today: 2024-06-25
-- weight: 3
CREATE TABLE player_seasons AS SELECT N AS "Player", Y AS "Season", K AS "Tm", O AS "Pos", G AS "G", M AS "MP", A AS "FGA", F AS "FG", H AS "3P", P AS "PTS", R AS "TRB", S AS "AST", L AS "Salary" FROM (SELECT ['Ana','Ben','Cara','Dev','Eli','Faye','Gus','Hana','Ivo','Jude','Kai','Lena','Max','Nia','Omar','Pia','Ray','Sol','Tom','Uma'][1+i_%300%20]||' '||['Reed','Costa','Novak','Okoro','Lind','Shah','Moss','Vega','Kerr','Sato','Bell','Diaz','Frost','Hale','Marsh','Quinn','Rossi','Stone','Tran','Wolfe'][1+i_%300//20%20] AS N, 2023+i_//300 AS Y, num(i_,'s75',1,6) AS K, pick(i_,'s76',['Guard','Forward','Center']) AS O, num(i_,'s77',10,82) AS G, G*num(i_,'s78',10,36) AS M, M//3+num(i_,'s79',0,90) AS A, A*num(i_,'s80',38,58)//100 AS F, F*num(i_,'s81',0,40)//100 AS H, 2*F+H+num(i_,'s82',5,200) AS P, G*num(i_,'s83',1,11)+num(i_,'s84',0,9) AS R, G*num(i_,'s85',1,8)+num(i_,'s86',0,9) AS S, num(i_,'s87',1000,42000)*1000 AS L FROM range(600) src(i_));
CREATE TABLE teams AS SELECT K AS "Tm", T AS "Franchise", C AS "Conference" FROM (SELECT i_+1 AS K, ['Comets','Foxes','Miners','Pilots','Rapids','Wolves'][1+(i_)%6] AS T, ['East','West'][1+(i_)%2] AS C FROM range(6) src(i_));
--? total points by team in 2024
SELECT sum("PTS") FROM player_seasons NATURAL JOIN teams WHERE "Season"=2024 GROUP BY "Franchise"
--? total points by team in 2024 >> and 2023
SELECT sum("PTS") FROM player_seasons NATURAL JOIN teams WHERE "Season"=2023 GROUP BY "Franchise"
--? average salary by position
SELECT avg("Salary") FROM player_seasons GROUP BY "Pos"
--? average salary by position >> West only
SELECT avg("Salary") FROM player_seasons NATURAL JOIN teams WHERE "Conference"='West' GROUP BY "Pos"
--? How many players did the Foxes have in 2024?
SELECT count(*) FROM player_seasons NATURAL JOIN teams WHERE "Franchise"='Foxes' AND "Season"=2024
--? Ana Reed points in 2023
SELECT "PTS" FROM player_seasons WHERE "Player"='Ana Reed' AND "Season"=2023
--? assists for the Pilots in 2024
SELECT sum("AST") FROM player_seasons NATURAL JOIN teams WHERE "Franchise"='Pilots' AND "Season"=2024
--? teams in the East
SELECT DISTINCT "Franchise" FROM teams WHERE "Conference"='East'
SELECT count(DISTINCT "Franchise") FROM teams WHERE "Conference"='East'
--? how many players scored over 1000 points in 2023
SELECT count(*) FROM player_seasons WHERE "PTS">1000 AND "Season"=2023
--? minutes played by Ben Costa in 2024
SELECT "MP" FROM player_seasons WHERE "Player"='Ben Costa' AND "Season"=2024
--? What was the Comets' payroll in 2024?
SELECT sum("Salary") FROM player_seasons NATURAL JOIN teams WHERE "Franchise"='Comets' AND "Season"=2024
--? Who grabbed the most boards in 2023?
/*first*/ SELECT "Player" FROM player_seasons WHERE "Season"=2023 ORDER BY "TRB" DESC NULLS LAST LIMIT 1
--? How many threes did the Miners hit in 2024?
SELECT sum("3P") FROM player_seasons NATURAL JOIN teams WHERE "Franchise"='Miners' AND "Season"=2024
--? Who's the best paid in 2024?
/*first*/ SELECT "Player" FROM player_seasons WHERE "Season"=2024 ORDER BY "Salary" DESC NULLS LAST LIMIT 1
--? field goal percentage by team
SELECT sum("FG")/sum("FGA") FROM player_seasons NATURAL JOIN teams GROUP BY "Franchise"
SELECT avg("FG"/"FGA") FROM player_seasons NATURAL JOIN teams GROUP BY "Franchise"
--? points per game for Cara Reed in 2024
SELECT "PTS"/"G" FROM player_seasons WHERE "Player"='Cara Reed' AND "Season"=2024
--? share of points scored by guards
/*among*/ SELECT sum("PTS") FILTER("Pos"='Guard')/sum("PTS") FROM player_seasons
--? average salary 2023 vs 2024
/*among*/ SELECT avg("Salary") FROM player_seasons GROUP BY "Season"
--? East vs West total points
/*among*/ SELECT sum("PTS") FROM player_seasons NATURAL JOIN teams GROUP BY "Conference"
--? Do centers get more rebounds than guards on average?
/*among*/ SELECT avg("TRB") FROM player_seasons WHERE "Pos"<>'Forward' GROUP BY "Pos"
--? top 5 scorers in 2024
SELECT "Player" FROM player_seasons WHERE "Season"=2024 ORDER BY "PTS" DESC NULLS LAST LIMIT 5
--? top 5 scorers in 2024 >> in 2023
SELECT "Player" FROM player_seasons WHERE "Season"=2023 ORDER BY "PTS" DESC NULLS LAST LIMIT 5
--? team with the fewest assists
/*first*/ SELECT "Franchise" FROM player_seasons NATURAL JOIN teams GROUP BY "Franchise" ORDER BY sum("AST") ASC NULLS LAST LIMIT 1
--? How many games did the Wolves win?
--? Who had the most steals?
