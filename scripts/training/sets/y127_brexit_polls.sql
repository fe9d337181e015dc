-- today: 2016-06-24
-- weight: 3
CREATE TABLE brexit_polls AS SELECT * FROM rdataset('dslabs/brexit_polls');
--? How many polls do we have?
SELECT count(*) FROM brexit_polls
--? average Remain share in June
SELECT avg(remain) FROM brexit_polls WHERE enddate>='2016-06-01'
SELECT avg(remain) FROM brexit_polls WHERE startdate>='2016-06-01'
--? polls by pollster
SELECT count(*) FROM brexit_polls GROUP BY pollster
--? Average sample size of phone polls
SELECT avg(samplesize) FROM brexit_polls WHERE poll_type='Telephone'
--? how many polls did ICM do last month
SELECT count(*) FROM brexit_polls WHERE pollster='ICM' AND enddate LIKE '2016-05%'
SELECT count(*) FROM brexit_polls WHERE pollster='ICM' AND startdate LIKE '2016-05%'
--? Opinium average for Leave
SELECT avg(leave) FROM brexit_polls WHERE pollster='Opinium'
--? how many online polls had a sample over 2000
SELECT count(*) FROM brexit_polls WHERE poll_type='Online' AND samplesize>2000
--? How many people were asked altogether?
SELECT sum(samplesize) FROM brexit_polls
--? what's the average level of don't knows
SELECT avg(undecided) FROM brexit_polls
--? How many surveys had Out ahead?
SELECT count(*) FROM brexit_polls WHERE leave>remain
--? which firm is kindest to the Brexiteers on average
/*first*/ SELECT pollster FROM brexit_polls GROUP BY 1 ORDER BY avg(leave) DESC
/*first*/ SELECT pollster FROM brexit_polls GROUP BY 1 ORDER BY avg(spread)
--? What was the In camp's biggest lead?
SELECT max(spread) FROM brexit_polls
/*first*/ SELECT spread FROM brexit_polls ORDER BY 1 DESC
--? What share of polls were done online?
/*among*/ SELECT avg((poll_type='Online')::INT) FROM brexit_polls
--? percent of polls with Remain ahead
/*among*/ SELECT avg((remain>leave)::INT) FROM brexit_polls
--? ICM's share of all respondents
/*among*/ SELECT sum(samplesize) FILTER(pollster='ICM')/sum(samplesize) FROM brexit_polls
--? Leave support by month
SELECT avg(leave) FROM brexit_polls GROUP BY left(enddate,7)
SELECT avg(leave) FROM brexit_polls GROUP BY left(startdate,7)
--? Does Remain do better by phone than online?
/*among*/ SELECT avg(remain) FROM brexit_polls GROUP BY poll_type
/*among*/ SELECT avg(spread) FROM brexit_polls GROUP BY poll_type
--? undecided voters February vs June
/*among*/ SELECT avg(undecided) FROM brexit_polls WHERE left(enddate,7) IN ('2016-02','2016-06') GROUP BY left(enddate,7)
/*among*/ SELECT avg(undecided) FROM brexit_polls WHERE left(startdate,7) IN ('2016-02','2016-06') GROUP BY left(startdate,7)
--? Top 3 pollsters by number of polls
SELECT pollster FROM brexit_polls GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
SELECT pollster,count(*) FROM brexit_polls GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Who ran the single largest poll?
/*first*/ SELECT pollster FROM brexit_polls ORDER BY samplesize DESC
--? average Remain share in June >> and Leave?
SELECT avg(leave) FROM brexit_polls WHERE enddate>='2016-06-01'
SELECT avg(leave) FROM brexit_polls WHERE startdate>='2016-06-01'
--? Average sample size of phone polls >> what about online
SELECT avg(samplesize) FROM brexit_polls WHERE poll_type='Online'
--? How many polls do we have? >> just ComRes
SELECT count(*) FROM brexit_polls WHERE pollster='ComRes'
--? Remain support in Scotland
--? What was the turnout?
