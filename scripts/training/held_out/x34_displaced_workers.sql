-- today: 1992-02-01
CREATE TABLE displaced_workers AS FROM rdataset('Ecdat/Benefits');
--? How many workers are in the survey?
SELECT count(*) FROM displaced_workers
--? average age by sex
SELECT avg(age) FROM displaced_workers GROUP BY sex
--? Workers by reason for job loss
SELECT count(*) FROM displaced_workers GROUP BY joblost
--? how many married women
SELECT count(*) FROM displaced_workers WHERE married='yes' AND sex='female'
--? Average tenure where the position was abolished
SELECT avg(tenure) FROM displaced_workers WHERE joblost='position_abolished'
--? How many are over 50?
SELECT count(*) FROM displaced_workers WHERE age>50
--? number of workers in state 93
SELECT count(*) FROM displaced_workers WHERE state=93
--? How many went on the dole?
SELECT count(*) FROM displaced_workers WHERE ui='yes'
--? how long had people been with their employer?
SELECT avg(tenure) FROM displaced_workers
SELECT median(tenure) FROM displaced_workers
--? How many are parents?
SELECT count(*) FROM displaced_workers WHERE dkids='yes'
--? how many live in a metro area
SELECT count(*) FROM displaced_workers WHERE smsa='yes'
--? How much of their old pay do benefits cover on average?
SELECT avg(rr) FROM displaced_workers
SELECT avg(rr) FROM displaced_workers WHERE ui='yes'
--? What percent received unemployment insurance?
/*among*/ SELECT avg((ui='yes')::INT) FROM displaced_workers
--? share of job losses due to slack work
/*among*/ SELECT avg((joblost='slack_work')::INT) FROM displaced_workers
--? UI take-up rate by sex
SELECT avg((ui='yes')::INT) FROM displaced_workers GROUP BY sex
--? Are married workers more likely to get UI?
/*among*/ SELECT avg((ui='yes')::INT) FROM displaced_workers GROUP BY married
--? average state unemployment rate by year of displacement
SELECT avg(stateur) FROM displaced_workers GROUP BY yrdispl
--? tenure, men vs women
/*among*/ SELECT avg(tenure) FROM displaced_workers GROUP BY sex
--? Which state has the highest average maximum benefit?
/*first*/ SELECT state FROM displaced_workers GROUP BY 1 ORDER BY avg(statemb) DESC
--? top 3 states by number of workers
SELECT state,count(*) FROM displaced_workers GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? How many are over 50? >> and under 25?
SELECT count(*) FROM displaced_workers WHERE age<25
--? Workers by reason for job loss >> women only
SELECT count(*) FROM displaced_workers WHERE sex='female' GROUP BY joblost
--? Average tenure where the position was abolished >> what about their age
SELECT avg(age) FROM displaced_workers WHERE joblost='position_abolished'
--? How many weeks did it take them to find a new job?
--? job losses by industry
