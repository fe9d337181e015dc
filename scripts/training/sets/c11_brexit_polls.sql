-- today: 2016-06-28
-- offers: false
CREATE TABLE polls AS SELECT * REPLACE (startdate::DATE AS startdate, enddate::DATE AS enddate) FROM rdataset('dslabs/brexit_polls');
--? how many polls are there
SELECT count(*) FROM polls
--? average remain share
SELECT avg(remain) FROM polls
--? polls per pollster
SELECT count(*) FROM polls GROUP BY pollster
--? average sample size by poll type
SELECT avg(samplesize) FROM polls GROUP BY poll_type
--? highest leave figure in any poll
SELECT max(leave) FROM polls
--? how many polls ended in June
SELECT count(*) FROM polls WHERE month(enddate)=6
--? ICM's average spread
SELECT avg(spread) FROM polls WHERE pollster='ICM'
--? when did the first poll start
SELECT min(startdate) FROM polls
--? how many people were asked in total
SELECT sum(samplesize) FROM polls
--? how many polls had leave ahead
SELECT count(*) FROM polls WHERE leave>remain
--? how many were a dead heat
SELECT count(*) FROM polls WHERE leave=remain
--? how long is a poll usually in the field
SELECT avg(enddate-startdate) FROM polls
SELECT avg(enddate-startdate+1) FROM polls
SELECT median(enddate-startdate) FROM polls
--? which firms polled by phone
SELECT DISTINCT pollster FROM polls WHERE poll_type='Telephone'
--? average don't knows in may
SELECT avg(undecided) FROM polls WHERE month(enddate)=5
SELECT avg(undecided) FROM polls WHERE month(startdate)=5
--? what percentage of polls were online
/*among*/ SELECT avg((poll_type='Online')::INT) FROM polls
--? share of phone polls with remain in the lead
/*among*/ SELECT avg((remain>leave)::INT) FROM polls WHERE poll_type='Telephone'
--? leave support weighted by sample size
/*among*/ SELECT sum(leave*samplesize)/sum(samplesize) FROM polls
--? what fraction of all respondents came from Opinium
/*among*/ SELECT sum(samplesize) FILTER (pollster='Opinium')/sum(samplesize) FROM polls
--? were phone polls more pro remain than online?
/*among*/ SELECT avg(remain) FROM polls GROUP BY poll_type
/*among*/ SELECT avg(spread) FROM polls GROUP BY poll_type
--? remain vs leave on average in june
/*among*/ SELECT avg(remain), avg(leave) FROM polls WHERE month(enddate)=6
/*among*/ SELECT avg(remain), avg(leave) FROM polls WHERE month(startdate)=6
--? does ComRes use bigger samples than Ipsos MORI
/*among*/ SELECT avg(samplesize) FROM polls WHERE pollster IN ('ComRes','Ipsos MORI') GROUP BY pollster
--? who ran the biggest poll
/*first*/ SELECT pollster FROM polls ORDER BY samplesize DESC
--? which pollster finds the most undecideds on average
/*first*/ SELECT pollster FROM polls GROUP BY 1 ORDER BY avg(undecided) DESC
--? two most active pollsters
SELECT pollster FROM polls GROUP BY 1 ORDER BY count(*) DESC LIMIT 2
--? how did leave support move month by month
SELECT avg(leave) FROM polls GROUP BY month(enddate)
SELECT avg(leave) FROM polls GROUP BY month(startdate)
--? average leave share for TNS >> and Opinium
SELECT avg(leave) FROM polls WHERE pollster='Opinium'
--? how many polls had more than 2000 respondents >> how many of those were online
SELECT count(*) FROM polls WHERE samplesize>2000 AND poll_type='Online'
--? average undecided >> by poll type
SELECT avg(undecided) FROM polls GROUP BY poll_type
--? remain support in Scotland
--? how did under 25s split
