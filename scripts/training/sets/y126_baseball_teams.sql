-- today: 2020-11-10
-- weight: 3
CREATE TABLE mlb_teams AS SELECT * FROM rdataset('openintro/mlb_teams');
--? How many games did the Yankees win in 2019?
SELECT wins FROM mlb_teams WHERE team_name='New York Yankees' AND year=2019
--? total attendance last year
SELECT sum(home_attendance) FROM mlb_teams WHERE year=2019
--? home runs by team this year
SELECT homeruns FROM mlb_teams WHERE year=2020
--? How many teams were there in 1960?
SELECT count(*) FROM mlb_teams WHERE year=1960
--? Dodgers ERA 2017
SELECT earned_run_average FROM mlb_teams WHERE team_name='Los Angeles Dodgers' AND year=2017
--? stolen bases by league in 2018
SELECT sum(stolen_bases) FROM mlb_teams WHERE year=2018 GROUP BY league_id
--? How many World Series have the Red Sox won?
SELECT count(*) FROM mlb_teams WHERE team_name='Boston Red Sox' AND world_series_winner='Y'
--? Who won it all in 2016?
SELECT team_name FROM mlb_teams WHERE year=2016 AND world_series_winner='Y'
--? which club drew the smallest crowds in 2019
/*first*/ SELECT team_name FROM mlb_teams WHERE year=2019 ORDER BY home_attendance
--? how many dingers did the Twins hit last year
SELECT homeruns FROM mlb_teams WHERE year=2019 AND team_name='Minnesota Twins'
--? How many pennants do the St. Louis Cardinals have?
SELECT count(*) FROM mlb_teams WHERE team_name='St. Louis Cardinals' AND league_winner='Y'
--? where did the Mets play in 2005
SELECT ball_park FROM mlb_teams WHERE team_name='New York Mets' AND year=2005
--? Astros winning percentage in 2019
/*among*/ SELECT wins/(wins+losses) FROM mlb_teams WHERE team_name='Houston Astros' AND year=2019
--? Cubs attendance per home game in 2018
SELECT home_attendance/home_games FROM mlb_teams WHERE team_name='Chicago Cubs' AND year=2018
--? What share of 2019 home runs were hit by American League teams?
/*among*/ SELECT sum(homeruns) FILTER(league_id='AL')/sum(homeruns) FROM mlb_teams WHERE year=2019
--? total home runs per season since 2010
SELECT sum(homeruns) FROM mlb_teams WHERE year>=2010 GROUP BY year
--? Did attendance fall between 2007 and 2019?
/*among*/ SELECT sum(home_attendance) FROM mlb_teams WHERE year IN (2007,2019) GROUP BY year
/*among*/ SELECT sum(home_attendance) FILTER(year=2019)-sum(home_attendance) FILTER(year=2007) FROM mlb_teams
/*among*/ SELECT sum(home_attendance) FILTER(year=2019)/sum(home_attendance) FILTER(year=2007)-1 FROM mlb_teams
--? Yankees vs Red Sox wins since 2000
/*among*/ SELECT sum(wins) FROM mlb_teams WHERE year>=2000 AND team_name IN ('New York Yankees','Boston Red Sox') GROUP BY team_name
--? top 3 teams by runs scored in 2019
SELECT team_name FROM mlb_teams WHERE year=2019 ORDER BY runs_scored DESC LIMIT 3
SELECT team_name,runs_scored FROM mlb_teams WHERE year=2019 ORDER BY runs_scored DESC LIMIT 3
--? Which team lost the most games in 2018?
/*first*/ SELECT team_name FROM mlb_teams WHERE year=2018 ORDER BY losses DESC
--? How many games did the Yankees win in 2019? >> and in 1998?
SELECT wins FROM mlb_teams WHERE team_name='New York Yankees' AND year=1998
--? total attendance last year >> by league
SELECT sum(home_attendance) FROM mlb_teams WHERE year=2019 GROUP BY league_id
--? Dodgers ERA 2017 >> how about saves
SELECT saves FROM mlb_teams WHERE team_name='Los Angeles Dodgers' AND year=2017
--? Which team had the biggest payroll in 2019?
--? Which player hit the most home runs in 2001?
