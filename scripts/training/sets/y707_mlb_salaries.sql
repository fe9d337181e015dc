-- today: 2010-04-20
-- weight: 3
CREATE TABLE mlb_salaries AS FROM rdataset('openintro/mlb');
--? How many players are there?
SELECT count(*) FROM mlb_salaries
--? Average salary
SELECT avg(salary) FROM mlb_salaries
SELECT 1000*avg(salary) FROM mlb_salaries
--? Total salary by team
SELECT sum(salary) FROM mlb_salaries GROUP BY team
SELECT 1000*sum(salary) FROM mlb_salaries GROUP BY team
--? How many pitchers do the Red Sox have?
SELECT count(*) FROM mlb_salaries WHERE team='Boston Red Sox' AND "position"='Pitcher'
--? What is Derek Jeter's salary?
SELECT salary FROM mlb_salaries WHERE player='Derek Jeter'
SELECT 1000*salary FROM mlb_salaries WHERE player='Derek Jeter'
--? average pay by position
SELECT avg(salary) FROM mlb_salaries GROUP BY "position"
SELECT 1000*avg(salary) FROM mlb_salaries GROUP BY "position"
--? Which team is Zack Greinke on?
SELECT team FROM mlb_salaries WHERE player='Zack Greinke'
--? median salary for catchers
SELECT median(salary) FROM mlb_salaries WHERE "position"='Catcher'
SELECT 1000*median(salary) FROM mlb_salaries WHERE "position"='Catcher'
--? What's the Yankees' payroll?
SELECT sum(salary) FROM mlb_salaries WHERE team='New York Yankees'
SELECT 1000*sum(salary) FROM mlb_salaries WHERE team='New York Yankees'
--? Who makes the most money?
/*first*/ SELECT player FROM mlb_salaries ORDER BY salary DESC
--? Which club spends the least?
/*first*/ SELECT team FROM mlb_salaries GROUP BY 1 ORDER BY sum(salary)
--? how big is the Cubs roster?
SELECT count(*) FROM mlb_salaries WHERE team='Chicago Cubs'
--? What share of total salary goes to pitchers?
/*among*/ SELECT (SELECT sum(salary) FROM mlb_salaries WHERE "position"='Pitcher')/(SELECT sum(salary) FROM mlb_salaries)
--? Percent of players who are outfielders
/*among*/ SELECT avg(("position"='Outfielder')::INT) FROM mlb_salaries
--? What share of the Yankees payroll is Alex Rodriguez?
/*among*/ SELECT (SELECT salary FROM mlb_salaries WHERE player='Alex Rodriguez')/(SELECT sum(salary) FROM mlb_salaries WHERE team='New York Yankees')
--? Yankees vs Red Sox total salary
/*among*/ SELECT (SELECT sum(salary) FROM mlb_salaries WHERE team='New York Yankees'), (SELECT sum(salary) FROM mlb_salaries WHERE team='Boston Red Sox')
/*among*/ SELECT (SELECT sum(salary) FROM mlb_salaries WHERE team='New York Yankees')-(SELECT sum(salary) FROM mlb_salaries WHERE team='Boston Red Sox')
--? Do shortstops earn more than catchers on average?
/*among*/ SELECT (SELECT avg(salary) FROM mlb_salaries WHERE "position"='Shortstop'), (SELECT avg(salary) FROM mlb_salaries WHERE "position"='Catcher')
/*among*/ SELECT (SELECT avg(salary) FROM mlb_salaries WHERE "position"='Shortstop')-(SELECT avg(salary) FROM mlb_salaries WHERE "position"='Catcher')
--? compare average salary for the Mets and the Dodgers
/*among*/ SELECT (SELECT avg(salary) FROM mlb_salaries WHERE team='New York Mets'), (SELECT avg(salary) FROM mlb_salaries WHERE team='Los Angeles Dodgers')
/*among*/ SELECT (SELECT avg(salary) FROM mlb_salaries WHERE team='New York Mets')-(SELECT avg(salary) FROM mlb_salaries WHERE team='Los Angeles Dodgers')
--? Top 5 highest paid players
SELECT player FROM mlb_salaries ORDER BY salary DESC LIMIT 5
--? Which position has the highest average salary?
/*first*/ SELECT "position" FROM mlb_salaries GROUP BY 1 ORDER BY avg(salary) DESC
--? Average salary >> just the Phillies
SELECT avg(salary) FROM mlb_salaries WHERE team LIKE '%Phillies'
SELECT 1000*avg(salary) FROM mlb_salaries WHERE team LIKE '%Phillies'
--? Top 5 highest paid players >> what do they make combined?
SELECT sum(salary) FROM (SELECT salary FROM mlb_salaries ORDER BY 1 DESC LIMIT 5)
SELECT 1000*sum(salary) FROM (SELECT salary FROM mlb_salaries ORDER BY 1 DESC LIMIT 5)
--? How many pitchers do the Red Sox have? >> and the Braves?
SELECT count(*) FROM mlb_salaries WHERE team='Atlanta Braves' AND "position"='Pitcher'
--? Who hit the most home runs?
--? When does Jeter's contract expire?
