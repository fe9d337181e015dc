-- today: 1987-04-10
-- weight: 3
-- offers: false
CREATE TABLE Hitters AS SELECT * FROM rdataset('ISLR/Hitters');
--? Average salary
SELECT avg(Salary) FROM Hitters
SELECT avg(Salary)*1000 FROM Hitters
--? total home runs last season
SELECT sum(HmRun) FROM Hitters
--? How many players are in the National League?
SELECT count(*) FROM Hitters WHERE League='N'
SELECT count(*) FROM Hitters WHERE NewLeague='N'
--? hits by division
SELECT sum(Hits) FROM Hitters GROUP BY Division
SELECT sum(Hits) FROM Hitters GROUP BY League,Division
--? How many players hit 30 or more home runs?
SELECT count(*) FROM Hitters WHERE HmRun>=30
--? average walks per player
SELECT avg(Walks) FROM Hitters
--? players with no salary listed, how many
SELECT count(*) FROM Hitters WHERE Salary IS NULL
--? Average career hits
SELECT avg(CHits) FROM Hitters
--? What's the total payroll?
SELECT sum(Salary) FROM Hitters
SELECT sum(Salary)*1000 FROM Hitters
--? how many rookies are there
SELECT count(*) FROM Hitters WHERE Years=1
--? What does the best paid guy make?
SELECT max(Salary) FROM Hitters
SELECT max(Salary)*1000 FROM Hitters
--? how many runs were driven in
SELECT sum(RBI) FROM Hitters
--? Overall batting average
/*among*/ SELECT sum(Hits)/sum(AtBat) FROM Hitters
/*among*/ SELECT avg(Hits/AtBat) FROM Hitters
--? What share of players have more than 10 years in the majors?
/*among*/ SELECT avg((Years>10)::INT) FROM Hitters
--? home runs per at bat
/*among*/ SELECT sum(HmRun)/sum(AtBat) FROM Hitters
--? Average salary East vs West
/*among*/ SELECT avg(Salary) FROM Hitters GROUP BY Division
--? Did the American League hit more homers than the National?
/*among*/ SELECT sum(HmRun) FROM Hitters GROUP BY League
--? compare average errors between the leagues
/*among*/ SELECT avg(Errors) FROM Hitters GROUP BY League
--? Which division scored the most runs?
/*first*/ SELECT Division FROM Hitters GROUP BY Division ORDER BY sum(Runs) DESC NULLS LAST LIMIT 1
--? most career home runs by any player
SELECT max(CHmRun) FROM Hitters
--? Average salary >> just the West
SELECT avg(Salary) FROM Hitters WHERE Division='W'
--? total home runs last season >> by league
SELECT sum(HmRun) FROM Hitters GROUP BY League
--? How many players hit 30 or more home runs? >> 20 or more?
SELECT count(*) FROM Hitters WHERE HmRun>=20
--? How many stolen bases?
--? which team pays the most?
