-- today: 2016-11-08
CREATE TABLE polls AS SELECT * REPLACE (startdate::DATE AS startdate, enddate::DATE AS enddate, samplesize::INT AS samplesize, CASE population WHEN 'lv' THEN 'Likely voters' WHEN 'rv' THEN 'Registered voters' WHEN 'v' THEN 'Voters' ELSE 'Adults' END AS population) FROM rdataset('dslabs/polls_us_election_2016');
--? how many polls in Florida
SELECT count(*) FROM polls WHERE state='Florida'
--? which pollster ran the most polls
/*first*/ SELECT pollster FROM polls GROUP BY 1 ORDER BY count(*) DESC
--? average sample size for YouGov
SELECT avg(samplesize) FROM polls WHERE pollster='YouGov'
--? Trump's average adjusted poll in Ohio
SELECT avg(adjpoll_trump) FROM polls WHERE state='Ohio'
--? number of polls by population
SELECT count(*) FROM polls GROUP BY population
--? top 5 states for Trump by average raw poll
SELECT state FROM polls GROUP BY 1 ORDER BY avg(rawpoll_trump) DESC LIMIT 5
SELECT state FROM polls WHERE state NOT LIKE '%CD-%' GROUP BY 1 ORDER BY avg(rawpoll_trump) DESC LIMIT 5
--? how many pollsters are there
SELECT count(DISTINCT pollster) FROM polls
--? what grade does Ipsos have
SELECT DISTINCT grade FROM polls WHERE pollster='Ipsos'
--? Johnson's best raw result
SELECT max(rawpoll_johnson) FROM polls
--? How many polls ended in October 2016?
SELECT count(*) FROM polls WHERE enddate BETWEEN '2016-10-01' AND '2016-10-31'
--? total people sampled in Pennsylvania
SELECT sum(samplesize) FROM polls WHERE state='Pennsylvania'
--? who ran the poll with the biggest sample
/*first*/ SELECT pollster FROM polls ORDER BY samplesize DESC
--? polls with no grade, how many
SELECT count(*) FROM polls WHERE grade IS NULL
--? clinton average in Michigan among likely voters
SELECT avg(rawpoll_clinton) FROM polls WHERE state='Michigan' AND population='Likely voters'
SELECT avg(adjpoll_clinton) FROM polls WHERE state='Michigan' AND population='Likely voters'
--? Clinton vs Trump in North Carolina, adjusted
/*among*/ SELECT avg(adjpoll_clinton),avg(adjpoll_trump) FROM polls WHERE state='North Carolina'
--? what share of polls are by SurveyMonkey
/*among*/ SELECT avg((pollster='SurveyMonkey')::INT) FROM polls
--? Trump raw average by month of end date
SELECT avg(rawpoll_trump) FROM polls GROUP BY date_trunc('month',enddate)
--? Clinton's average lead over Trump in Virginia
/*among*/ SELECT avg(rawpoll_clinton-rawpoll_trump) FROM polls WHERE state='Virginia'
/*among*/ SELECT avg(adjpoll_clinton-adjpoll_trump) FROM polls WHERE state='Virginia'
--? number of polls started in September vs August
/*among*/ SELECT count(*) FROM polls WHERE month(startdate) IN (8,9) GROUP BY month(startdate)
--? percentage of polls with a sample over 1000
/*among*/ SELECT count_if(samplesize>1000)/count(*) FROM polls
/*among*/ SELECT avg((samplesize>1000)::INT) FROM polls
--? in how many polls was Trump ahead of Clinton on raw numbers
SELECT count(*) FROM polls WHERE rawpoll_trump>rawpoll_clinton
--? average days from start to end of a poll
SELECT avg(enddate-startdate) FROM polls
SELECT avg(enddate-startdate+1) FROM polls
--? how many pollsters did only one poll
SELECT count(*) FROM (SELECT 1 FROM polls GROUP BY pollster HAVING count(*)=1)
--? which weekday do most polls start on
/*first*/ SELECT dayname(startdate) FROM polls GROUP BY 1 ORDER BY count(*) DESC
--? average adjusted Clinton in Nevada >> and Trump
SELECT avg(adjpoll_trump) FROM polls WHERE state='Nevada'
--? how many polls in New Hampshire >> only grade A+
SELECT count(*) FROM polls WHERE state='New Hampshire' AND grade='A+'
--? median sample size >> by population
SELECT median(samplesize) FROM polls GROUP BY population
--? Jill Stein's average in Oregon
--? Trump support among women
--? how many polls were done by phone
