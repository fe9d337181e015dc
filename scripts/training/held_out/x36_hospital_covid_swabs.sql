-- today: 2020-06-20
CREATE TABLE covid_tests AS FROM rdataset('medicaldata/covid_testing');
--? How many tests have we run?
SELECT count(*) FROM covid_tests
--? positive tests by gender
SELECT count(*) FROM covid_tests WHERE result='positive' GROUP BY gender
--? Average age of people who tested positive
SELECT avg(age) FROM covid_tests WHERE result='positive'
--? how many drive thru tests
SELECT count(*) FROM covid_tests WHERE drive_thru_ind=1
--? Tests by result
SELECT count(*) FROM covid_tests GROUP BY result
--? How many inpatient tests were positive?
SELECT count(*) FROM covid_tests WHERE result='positive' AND patient_class='inpatient'
--? number of tests in the NICU
SELECT count(*) FROM covid_tests WHERE clinic_name='nicu'
--? How many different people have we swabbed?
SELECT count(DISTINCT subject_id) FROM covid_tests
--? how long does a sample take to reach the lab?
SELECT avg(col_rec_tat) FROM covid_tests
SELECT median(col_rec_tat) FROM covid_tests
--? How many swabs were duds?
SELECT count(*) FROM covid_tests WHERE result='invalid'
--? how many tests were paid out of pocket
SELECT count(*) FROM covid_tests WHERE payor_group='self pay'
--? How many positives were kids?
SELECT count(*) FROM covid_tests WHERE result='positive' AND age<18
SELECT count(DISTINCT subject_id) FROM covid_tests WHERE result='positive' AND age<18
--? What's our positivity rate?
/*among*/ SELECT avg((result='positive')::INT) FROM covid_tests
/*among*/ SELECT avg((result='positive')::INT) FROM covid_tests WHERE result<>'invalid'
--? share of tests from the emergency dept
/*among*/ SELECT avg((clinic_name='emergency dept')::INT) FROM covid_tests
--? What percent of tests used an order set?
/*among*/ SELECT avg(orderset) FROM covid_tests
--? positives by pandemic day
SELECT count(*) FROM covid_tests WHERE result='positive' GROUP BY pan_day
SELECT count(*) FILTER(result='positive') FROM covid_tests GROUP BY pan_day
--? Is positivity higher at the drive thru?
/*among*/ SELECT avg((result='positive')::INT) FROM covid_tests GROUP BY drive_thru_ind
/*among*/ SELECT avg((result='positive')::INT) FROM covid_tests WHERE result<>'invalid' GROUP BY drive_thru_ind
--? positive rate, government vs commercial payors
/*among*/ SELECT avg((result='positive')::INT) FROM covid_tests WHERE payor_group IN ('government','commercial') GROUP BY payor_group
/*among*/ SELECT avg((result='positive')::INT) FROM covid_tests WHERE result<>'invalid' AND payor_group IN ('government','commercial') GROUP BY payor_group
--? Top 5 clinics by number of tests
SELECT clinic_name,count(*) FROM covid_tests GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? Which day had the most tests?
/*first*/ SELECT pan_day FROM covid_tests GROUP BY 1 ORDER BY count(*) DESC
--? number of tests in the NICU >> and the PICU?
SELECT count(*) FROM covid_tests WHERE clinic_name='picu'
--? how many drive thru tests >> split by result
SELECT count(*) FROM covid_tests WHERE drive_thru_ind=1 GROUP BY result
--? Top 5 clinics by number of tests >> their total
SELECT sum(n) FROM (SELECT count(*) n FROM covid_tests GROUP BY clinic_name ORDER BY 1 DESC LIMIT 5)
--? How many of the positives were vaccinated?
--? what does each test cost us
