-- today: 2009-06-02
-- weight: 3
CREATE TABLE Bundesliga AS FROM rdataset('vcd/Bundesliga');
--? How many matches were played in the 1991 season?
SELECT count(*) FROM Bundesliga WHERE Year=1991
--? total goals in the 2007 season
SELECT sum(HomeGoals+AwayGoals) FROM Bundesliga WHERE Year=2007
--? How many home goals has Werder Bremen scored?
SELECT sum(HomeGoals) FROM Bundesliga WHERE HomeTeam='Werder Bremen'
--? games last month
SELECT count(*) FROM Bundesliga WHERE Date LIKE '2009-05%'
--? average away goals for Bayern Muenchen
SELECT avg(AwayGoals) FROM Bundesliga WHERE AwayTeam='Bayern Muenchen'
--? How many different teams have played in the league?
SELECT count(DISTINCT HomeTeam) FROM Bundesliga
--? How many times has Dortmund hosted Schalke?
SELECT count(*) FROM Bundesliga WHERE HomeTeam='Borussia Dortmund' AND AwayTeam LIKE '%Schalke%'
--? how many games finished nil-nil?
SELECT count(*) FROM Bundesliga WHERE HomeGoals=0 AND AwayGoals=0
--? How many times has Stuttgart won on the road?
SELECT count(*) FROM Bundesliga WHERE AwayTeam='VfB Stuttgart' AND AwayGoals>HomeGoals
--? how many clean sheets has Hamburger SV kept at home?
SELECT count(*) FROM Bundesliga WHERE HomeTeam='Hamburger SV' AND AwayGoals=0
--? Who handed out the biggest thrashing ever?
/*first*/ SELECT CASE WHEN HomeGoals>AwayGoals THEN HomeTeam ELSE AwayTeam END FROM Bundesliga ORDER BY abs(HomeGoals-AwayGoals) DESC
--? How many has Bayern let in at their own ground?
SELECT sum(AwayGoals) FROM Bundesliga WHERE HomeTeam='Bayern Muenchen'
--? What percent of matches end in a draw?
/*among*/ SELECT avg((HomeGoals=AwayGoals)::INT) FROM Bundesliga
--? Werder Bremen home win rate
/*among*/ SELECT avg((HomeGoals>AwayGoals)::INT) FROM Bundesliga WHERE HomeTeam='Werder Bremen'
--? goals per game in the 1983 season
/*among*/ SELECT avg(HomeGoals+AwayGoals) FROM Bundesliga WHERE Year=1983
--? home goals by season since 2000
SELECT sum(HomeGoals) FROM Bundesliga WHERE Year>=2000 GROUP BY Year
--? Do home teams score more than away teams?
/*among*/ SELECT avg(HomeGoals),avg(AwayGoals) FROM Bundesliga
/*among*/ SELECT sum(HomeGoals),sum(AwayGoals) FROM Bundesliga
--? total goals, 1998 season vs 2008 season
/*among*/ SELECT sum(HomeGoals+AwayGoals) FILTER(Year=1998),sum(HomeGoals+AwayGoals) FILTER(Year=2008) FROM Bundesliga
--? Top 5 teams by goals scored away
SELECT AwayTeam FROM Bundesliga GROUP BY 1 ORDER BY sum(AwayGoals) DESC LIMIT 5
--? Which season had the most goals?
/*first*/ SELECT Year FROM Bundesliga GROUP BY 1 ORDER BY sum(HomeGoals+AwayGoals) DESC
--? How many home goals has Werder Bremen scored? >> and Borussia Dortmund?
SELECT sum(HomeGoals) FROM Bundesliga WHERE HomeTeam='Borussia Dortmund'
--? total goals in the 2007 season >> by round
SELECT sum(HomeGoals+AwayGoals) FROM Bundesliga WHERE Year=2007 GROUP BY Round
--? average away goals for Bayern Muenchen >> just the 2008 season
SELECT avg(AwayGoals) FROM Bundesliga WHERE AwayTeam='Bayern Muenchen' AND Year=2008
--? average attendance at Dortmund home games
--? Which player scored the most goals?
