-- today: 1994-01-15
-- weight: 3
CREATE TABLE indoor_workers AS SELECT * FROM rdataset('AER/SmokeBan');
--? How many smokers are there?
SELECT count(*) FROM indoor_workers WHERE smoker='yes'
--? How many workers are covered by a ban?
SELECT count(*) FROM indoor_workers WHERE ban='yes'
--? average age by education
SELECT avg(age) FROM indoor_workers GROUP BY education
--? How many female smokers are over 40?
SELECT count(*) FROM indoor_workers WHERE smoker='yes' AND gender='female' AND age>40
--? workers by gender
SELECT count(*) FROM indoor_workers GROUP BY gender
--? Median age of Hispanic workers
SELECT median(age) FROM indoor_workers WHERE hispanic='yes'
--? Smokers by education level
SELECT count(*) FROM indoor_workers WHERE smoker='yes' GROUP BY education
--? How many people did we poll?
SELECT count(*) FROM indoor_workers
--? How many never finished high school?
SELECT count(*) FROM indoor_workers WHERE education='hs drop out'
--? How many are allowed to light up at work?
SELECT count(*) FROM indoor_workers WHERE ban='no'
SELECT count(*) FROM indoor_workers WHERE ban='no' AND smoker='yes'
--? How many Black employees took part?
SELECT count(*) FROM indoor_workers WHERE afam='yes'
--? How old is our oldest respondent?
SELECT max(age) FROM indoor_workers
--? What percent of workers smoke?
/*among*/ SELECT avg((smoker='yes')::INT) FROM indoor_workers
--? Share covered by a ban, by education
SELECT avg((ban='yes')::INT) FROM indoor_workers GROUP BY education
--? smoking rate among under 30s
/*among*/ SELECT avg((smoker='yes')::INT) FROM indoor_workers WHERE age<30
--? Is the smoking rate lower where there's a ban?
/*among*/ SELECT avg((smoker='yes')::INT) FROM indoor_workers GROUP BY ban
--? Men vs women smoking rate
/*among*/ SELECT avg((smoker='yes')::INT) FROM indoor_workers GROUP BY gender
--? Are smokers younger than non-smokers?
/*among*/ SELECT avg(age) FROM indoor_workers GROUP BY smoker
/*among*/ SELECT median(age) FROM indoor_workers GROUP BY smoker
--? Which education level has the highest smoking rate?
/*first*/ SELECT education FROM indoor_workers GROUP BY 1 ORDER BY avg((smoker='yes')::INT) DESC
--? Which education group is the largest?
/*first*/ SELECT education FROM indoor_workers GROUP BY 1 ORDER BY count(*) DESC
--? How many smokers are there? >> just those with a master's
SELECT count(*) FROM indoor_workers WHERE smoker='yes' AND education='master'
--? How many workers are covered by a ban? >> split by gender
SELECT count(*) FROM indoor_workers WHERE ban='yes' GROUP BY gender
--? How many female smokers are over 40? >> and male?
SELECT count(*) FROM indoor_workers WHERE smoker='yes' AND gender='male' AND age>40
--? How many cigarettes a day do smokers get through?
--? Smoking rate by industry
