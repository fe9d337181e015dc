-- today: 2017-01-10
-- weight: 3
CREATE TABLE prison_population AS FROM rdataset('fpp2/prisonLF');
--? How many prisoners do we have now?
SELECT sum("count") FROM prison_population WHERE t='2016-12-01'
--? Prisoners by state in December 2016
SELECT sum("count") FROM prison_population WHERE t='2016-12-01' GROUP BY state
--? How many women were in prison in the latest quarter?
SELECT sum("count") FROM prison_population WHERE t='2016-12-01' AND gender='Female'
--? sentenced prisoners in NSW, December 2016
SELECT sum("count") FROM prison_population WHERE t='2016-12-01' AND state='NSW' AND legal='Sentenced'
--? How many were on remand in June 2015?
SELECT sum("count") FROM prison_population WHERE t='2015-06-01' AND legal='Remanded'
--? Total prisoners in March 2005
SELECT sum("count") FROM prison_population WHERE t='2005-03-01'
--? prisoners by legal status last quarter
SELECT sum("count") FROM prison_population WHERE t='2016-12-01' GROUP BY legal
--? How many male prisoners in Victoria in September 2016?
SELECT sum("count") FROM prison_population WHERE t='2016-09-01' AND state='VIC' AND gender='Male'
--? How many people are locked up in Queensland right now?
SELECT sum("count") FROM prison_population WHERE t='2016-12-01' AND state='QLD'
--? How many are currently awaiting trial?
SELECT sum("count") FROM prison_population WHERE t='2016-12-01' AND legal='Remanded'
--? when were our jails fullest?
/*first*/ SELECT t FROM prison_population GROUP BY 1 ORDER BY sum("count") DESC
--? how many inmates did Tasmania hold at the end of 2010?
SELECT sum("count") FROM prison_population WHERE t='2010-12-01' AND state='TAS'
--? What share of prisoners are women?
/*among*/ SELECT (SELECT sum("count") FROM prison_population WHERE t='2016-12-01' AND gender='Female')/(SELECT sum("count") FROM prison_population WHERE t='2016-12-01')
/*among*/ SELECT (SELECT sum("count") FROM prison_population WHERE gender='Female')/(SELECT sum("count") FROM prison_population)
--? Percent on remand in December 2016
/*among*/ SELECT (SELECT sum("count") FROM prison_population WHERE t='2016-12-01' AND legal='Remanded')/(SELECT sum("count") FROM prison_population WHERE t='2016-12-01')
--? What was NSW's share of prisoners last quarter?
/*among*/ SELECT (SELECT sum("count") FROM prison_population WHERE t='2016-12-01' AND state='NSW')/(SELECT sum("count") FROM prison_population WHERE t='2016-12-01')
--? Prisoner numbers by quarter in 2016
SELECT sum("count") FROM prison_population WHERE t>='2016' GROUP BY t
--? How much did the prison population grow from December 2006 to December 2016?
/*among*/ SELECT (SELECT sum("count") FROM prison_population WHERE t='2016-12-01'), (SELECT sum("count") FROM prison_population WHERE t='2006-12-01')
/*among*/ SELECT (SELECT sum("count") FROM prison_population WHERE t='2016-12-01')-(SELECT sum("count") FROM prison_population WHERE t='2006-12-01')
/*among*/ SELECT (SELECT sum("count") FROM prison_population WHERE t='2016-12-01')/(SELECT sum("count") FROM prison_population WHERE t='2006-12-01')-1
--? VIC vs WA prisoners in the latest quarter
/*among*/ SELECT (SELECT sum("count") FROM prison_population WHERE t='2016-12-01' AND state='VIC'), (SELECT sum("count") FROM prison_population WHERE t='2016-12-01' AND state='WA')
/*among*/ SELECT (SELECT sum("count") FROM prison_population WHERE t='2016-12-01' AND state='VIC')-(SELECT sum("count") FROM prison_population WHERE t='2016-12-01' AND state='WA')
--? Which state has the fewest prisoners?
/*first*/ SELECT state FROM prison_population WHERE t='2016-12-01' GROUP BY 1 ORDER BY sum("count")
--? Top 3 states for female prisoners in December 2016
SELECT state FROM prison_population WHERE t='2016-12-01' AND gender='Female' GROUP BY 1 ORDER BY sum("count") DESC LIMIT 3
--? Prisoners by state in December 2016 >> only remanded
SELECT sum("count") FROM prison_population WHERE t='2016-12-01' AND legal='Remanded' GROUP BY state
--? How many were on remand in June 2015? >> and June 2016?
SELECT sum("count") FROM prison_population WHERE t='2016-06-01' AND legal='Remanded'
--? Total prisoners in March 2005 >> split by gender
SELECT sum("count") FROM prison_population WHERE t='2005-03-01' GROUP BY gender
--? What's the average sentence length?
--? How many prisoners are Indigenous?
