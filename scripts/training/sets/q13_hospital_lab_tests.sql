-- today: 2020-06-25
CREATE TABLE covid_tests AS SELECT subject_id, gender, pan_day AS pandemic_day, clinic_name, result, demo_group, age, drive_thru_ind, ct_result, payor_group, patient_class, col_rec_tat AS collect_to_receive_hours, rec_ver_tat AS receive_to_verify_hours FROM rdataset('medicaldata/covid_testing');
--? how many positive tests
SELECT count(*) FROM covid_tests WHERE result='positive'
--? tests by result
SELECT count(*) FROM covid_tests GROUP BY result
--? top 5 clinics by test volume
SELECT clinic_name FROM covid_tests GROUP BY 1 ORDER BY count(*) DESC LIMIT 5
--? how many people were tested
SELECT count(DISTINCT subject_id) FROM covid_tests
--? average age of positives
SELECT avg(age) FROM covid_tests WHERE result='positive'
--? number of drive thru tests
SELECT sum(drive_thru_ind) FROM covid_tests
--? median hours from receipt to verification
SELECT median(receive_to_verify_hours) FROM covid_tests
--? invalid results in the emergency dept
SELECT count(*) FROM covid_tests WHERE result='invalid' AND clinic_name='emergency dept'
--? which pandemic day had the most tests
/*first*/ SELECT pandemic_day FROM covid_tests GROUP BY 1 ORDER BY count(*) DESC
--? how many tests on children under 5
SELECT count(*) FROM covid_tests WHERE age<5
--? how many self pay tests
SELECT count(*) FROM covid_tests WHERE payor_group='self pay'
--? mean ct value by result
SELECT avg(ct_result) FROM covid_tests GROUP BY result
SELECT avg(ct_result) FROM covid_tests WHERE ct_result IS NOT NULL GROUP BY result
--? Which clinic tested subject 1412?
SELECT DISTINCT clinic_name FROM covid_tests WHERE subject_id=1412
--? how many tests have no payor recorded
SELECT count(*) FROM covid_tests WHERE payor_group IS NULL
SELECT count(*) FROM covid_tests WHERE payor_group IS NULL OR payor_group='unassigned'
--? positivity rate
/*among*/ SELECT avg((result='positive')::INT) FROM covid_tests
/*among*/ SELECT avg((result='positive')::INT) FROM covid_tests WHERE result<>'invalid'
--? percent positive by gender
SELECT avg((result='positive')::INT) FROM covid_tests GROUP BY gender
SELECT avg((result='positive')::INT) FROM covid_tests WHERE result<>'invalid' GROUP BY gender
--? average tests per subject
SELECT count(*)/count(DISTINCT subject_id) FROM covid_tests
--? nicu vs picu number of tests
/*among*/ SELECT count(*) FROM covid_tests WHERE clinic_name IN ('nicu','picu') GROUP BY clinic_name
--? what share of tests came from the clinical lab
/*among*/ SELECT avg((clinic_name='clinical lab')::INT) FROM covid_tests
--? test volume trend by pandemic day
SELECT count(*) FROM covid_tests GROUP BY pandemic_day
--? how many subjects were tested more than once
SELECT count(*) FROM (SELECT 1 FROM covid_tests GROUP BY subject_id HAVING count(*)>1)
--? how many subjects never tested positive
SELECT count(*) FROM (SELECT 1 FROM covid_tests GROUP BY subject_id HAVING NOT bool_or(result='positive'))
--? how many samples took over a day from collection to receipt
SELECT count(*) FROM covid_tests WHERE collect_to_receive_hours>24
--? are drive thru patients older on average?
/*among*/ SELECT avg(age) FROM covid_tests GROUP BY drive_thru_ind
--? tests by demo group >> positives only
SELECT count(*) FROM covid_tests WHERE result='positive' GROUP BY demo_group
--? how many tests with a commercial payor >> and government
SELECT count(*) FROM covid_tests WHERE payor_group='government'
--? average age by gender >> median instead
SELECT median(age) FROM covid_tests GROUP BY gender
--? how many positives were vaccinated
--? cost per test
--? positivity by ethnicity
