-- today: 2019-12-10
-- offers: false
CREATE TABLE teams AS SELECT year,team_name,league_id,division_id,rank,games_played,home_games,wins,losses,division_winner,world_series_winner,runs_scored,opponents_runs_scored,at_bats,hits,homeruns,homeruns_allowed,stolen_bases,earned_run_average,errors,ball_park,home_attendance FROM rdataset('openintro/mlb_teams') WHERE year BETWEEN 2000 AND 2019;
--? Cubs wins in 2016
SELECT wins FROM teams WHERE team_name='Chicago Cubs' AND year=2016
--? total attendance this year
SELECT sum(home_attendance) FROM teams WHERE year=2019
--? home runs by league in 2019
SELECT sum(homeruns) FROM teams WHERE year=2019 GROUP BY league_id
--? who won the world series in 2011
SELECT team_name FROM teams WHERE year=2011 AND world_series_winner='Y'
--? average wins a season for the Yankees
SELECT avg(wins) FROM teams WHERE team_name='New York Yankees'
--? how many division titles do the Braves have
SELECT count(*) FROM teams WHERE team_name='Atlanta Braves' AND division_winner='Y'
--? Dodgers ERA last year
SELECT earned_run_average FROM teams WHERE team_name='Los Angeles Dodgers' AND year=2018
--? teams with 100 or more wins in 2019
SELECT team_name FROM teams WHERE year=2019 AND wins>=100
--? who drew the biggest crowds in 2019
/*first*/ SELECT team_name FROM teams WHERE year=2019 ORDER BY home_attendance DESC
--? how many runs did the Orioles give up in 2018
SELECT opponents_runs_scored FROM teams WHERE team_name='Baltimore Orioles' AND year=2018
--? how many losing seasons have the Pirates had
SELECT count(*) FROM teams WHERE team_name='Pittsburgh Pirates' AND losses>wins
--? where did the Mets finish in 2015
SELECT rank FROM teams WHERE team_name='New York Mets' AND year=2015
--? sloppiest fielding team this year
/*first*/ SELECT team_name FROM teams WHERE year=2019 ORDER BY errors DESC
--? Astros run differential in 2019
SELECT runs_scored-opponents_runs_scored FROM teams WHERE team_name='Houston Astros' AND year=2019
--? Red Sox win percentage overall
/*among*/ SELECT sum(wins)/sum(wins+losses) FROM teams WHERE team_name='Boston Red Sox'
/*among*/ SELECT sum(wins)/sum(games_played) FROM teams WHERE team_name='Boston Red Sox'
--? fans per home game for the Cardinals in 2019
/*among*/ SELECT home_attendance/home_games FROM teams WHERE team_name='St. Louis Cardinals' AND year=2019
--? Twins batting average this year
/*among*/ SELECT hits/at_bats FROM teams WHERE team_name='Minnesota Twins' AND year=2019
--? what share of 2019 attendance was the NL
/*among*/ SELECT sum(home_attendance) FILTER (league_id='NL')/sum(home_attendance) FROM teams WHERE year=2019
--? yankees vs red sox total wins
/*among*/ SELECT sum(wins) FROM teams WHERE team_name IN ('New York Yankees','Boston Red Sox') GROUP BY team_name
--? do division winners draw more fans
/*among*/ SELECT avg(home_attendance) FROM teams GROUP BY division_winner
--? steals in 2019 compared to 2009
/*among*/ SELECT sum(stolen_bases) FROM teams WHERE year IN (2009,2019) GROUP BY year
--? top 5 teams for homers since 2010
SELECT team_name FROM teams WHERE year>=2010 GROUP BY 1 ORDER BY sum(homeruns) DESC LIMIT 5
--? who has won the most world series
/*first*/ SELECT team_name FROM teams WHERE world_series_winner='Y' GROUP BY 1 ORDER BY count(*) DESC
--? best ERA in 2017
/*first*/ SELECT team_name FROM teams WHERE year=2017 ORDER BY earned_run_average
--? Mariners attendance year by year
SELECT home_attendance FROM teams WHERE team_name='Seattle Mariners'
--? who scored the most runs in 2019 >> and the fewest
/*first*/ SELECT team_name FROM teams WHERE year=2019 ORDER BY runs_scored
--? Tigers losses in 2003 >> what about 2019
SELECT losses FROM teams WHERE team_name='Detroit Tigers' AND year=2019
--? total home runs by year >> just the AL
SELECT sum(homeruns) FROM teams WHERE league_id='AL' GROUP BY year
--? which team has the highest payroll
--? which player hit the most homers for the Cubs
