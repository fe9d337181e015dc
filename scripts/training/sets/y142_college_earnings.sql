-- today: 2017-02-01
-- weight: 3
CREATE TABLE scorecard AS FROM rdataset('causaldata/scorecard') WHERE state_abbr IN ('CA','TX','NY','MA','OH','WA');
--? How many colleges did we cover in Texas in 2014?
SELECT count(DISTINCT unitid) FROM scorecard WHERE state_abbr='TX' AND year=2014
SELECT count(DISTINCT inst_name) FROM scorecard WHERE state_abbr='TX' AND year=2014
--? average earnings by state in 2014
SELECT avg(earnings_med) FROM scorecard WHERE year=2014 GROUP BY state_abbr
--? Harvard University median earnings 2014
SELECT earnings_med FROM scorecard WHERE inst_name='Harvard University' AND year=2014
--? total working in California in 2013
SELECT sum(count_working) FROM scorecard WHERE state_abbr='CA' AND year=2013
--? How many schools had median earnings over 60k in 2012?
SELECT count(*) FROM scorecard WHERE year=2012 AND earnings_med>60000
--? number of institutions by degree type last year
SELECT count(*) FROM scorecard WHERE year=2016 GROUP BY pred_degree_awarded_ipeds
SELECT count(DISTINCT inst_name) FROM scorecard WHERE year=2016 GROUP BY pred_degree_awarded_ipeds
--? What state is Rice University in?
SELECT DISTINCT state_abbr FROM scorecard WHERE inst_name='Rice University'
--? What did Stanford grads make in 2013?
SELECT earnings_med FROM scorecard WHERE inst_name='Stanford University' AND year=2013
--? how many former students were jobless in Ohio in 2014?
SELECT sum(count_not_working) FROM scorecard WHERE state_abbr='OH' AND year=2014
--? Which New York school's alumni were best paid in 2014?
/*first*/ SELECT inst_name FROM scorecard WHERE state_abbr='NY' AND year=2014 ORDER BY earnings_med DESC NULLS LAST
--? How many Boston College alumni had jobs in 2012?
SELECT count_working FROM scorecard WHERE inst_name='Boston College' AND year=2012
--? how many colleges gave us no pay figure for 2014?
SELECT count(*) FROM scorecard WHERE year=2014 AND earnings_med IS NULL
SELECT count(DISTINCT inst_name) FROM scorecard WHERE year=2014 AND earnings_med IS NULL
--? employment rate in 2014
/*among*/ SELECT sum(count_working)/(sum(count_working)+sum(count_not_working)) FROM scorecard WHERE year=2014
/*among*/ SELECT sum(count_working)/sum(count_working+count_not_working) FROM scorecard WHERE year=2014 AND count_not_working IS NOT NULL
/*among*/ SELECT avg(count_working/(count_working+count_not_working)) FROM scorecard WHERE year=2014
--? What share of colleges were in California last year?
/*among*/ SELECT avg((state_abbr='CA')::INT) FROM scorecard WHERE year=2016
/*among*/ SELECT count(DISTINCT inst_name) FILTER(state_abbr='CA')/count(DISTINCT inst_name) FROM scorecard WHERE year=2016
--? percent of schools with earnings under 25,000 in 2013
/*among*/ SELECT avg((earnings_med<25000)::INT) FROM scorecard WHERE year=2013
/*among*/ SELECT count(*) FILTER(earnings_med<25000)/count(*) FROM scorecard WHERE year=2013
--? Baylor University earnings over time
SELECT earnings_med FROM scorecard WHERE inst_name='Baylor University' AND earnings_med IS NOT NULL
SELECT earnings_med FROM scorecard WHERE inst_name='Baylor University'
--? Massachusetts vs Texas, average earnings in 2014
/*among*/ SELECT avg(earnings_med) FILTER(state_abbr='MA'),avg(earnings_med) FILTER(state_abbr='TX') FROM scorecard WHERE year=2014
--? Were average earnings lower in 2014 than in 2007?
/*among*/ SELECT avg(earnings_med) FILTER(year=2014),avg(earnings_med) FILTER(year=2007) FROM scorecard
--? top 5 colleges by earnings in 2013
SELECT inst_name FROM scorecard WHERE year=2013 ORDER BY earnings_med DESC NULLS LAST LIMIT 5
--? Which state has the lowest average earnings?
/*first*/ SELECT state_abbr FROM scorecard GROUP BY 1 ORDER BY avg(earnings_med)
--? Harvard University median earnings 2014 >> and Cornell University?
SELECT earnings_med FROM scorecard WHERE inst_name='Cornell University' AND year=2014
--? total working in California in 2013 >> and not working?
SELECT sum(count_not_working) FROM scorecard WHERE state_abbr='CA' AND year=2013
--? top 5 colleges by earnings in 2013 >> only Washington state
SELECT inst_name FROM scorecard WHERE year=2013 AND state_abbr='WA' ORDER BY earnings_med DESC NULLS LAST LIMIT 5
--? average student debt by state
--? Which major earns the most?
