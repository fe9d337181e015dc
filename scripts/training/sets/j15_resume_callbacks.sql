-- today: 2024-03-01
-- offers: false
CREATE TABLE resumes AS FROM rdataset('openintro/resume') WHERE job_city='Chicago';
--? How many callbacks in total?
SELECT sum(received_callback) FROM resumes
--? Resumes by job type
SELECT count(*) FROM resumes GROUP BY job_type
--? Average years of experience
SELECT avg(years_experience) FROM resumes
--? How many different job ads?
SELECT count(DISTINCT job_ad_id) FROM resumes
--? Callbacks by industry
SELECT sum(received_callback) FROM resumes GROUP BY job_industry
--? How many resumes had the name Emily?
SELECT count(*) FROM resumes WHERE firstname='Emily'
--? How many applicants have a degree and computer skills?
SELECT count(*) FROM resumes WHERE college_degree=1 AND computer_skills=1
--? Applications to nonprofits
SELECT count(*) FROM resumes WHERE job_ownership='nonprofit'
--? How many never heard back?
SELECT count(*) FROM resumes WHERE received_callback=0
--? How many veterans applied?
SELECT count(*) FROM resumes WHERE military=1
--? How many have gaps in their CV?
SELECT count(*) FROM resumes WHERE employment_holes=1
--? How many men went for secretary jobs?
SELECT count(*) FROM resumes WHERE gender='m' AND job_type='secretary'
--? How seasoned are the manager applicants?
SELECT avg(years_experience) FROM resumes WHERE job_type='manager'
--? How many ads ask for computer skills?
SELECT count(DISTINCT job_ad_id) FROM resumes WHERE job_req_computer=1
--? Callback rate?
/*among*/ SELECT avg(received_callback) FROM resumes
--? Callback rate by race
SELECT avg(received_callback) FROM resumes GROUP BY race
--? What share of applicants are women?
/*among*/ SELECT avg((gender='f')::INT) FROM resumes
--? What percent of callbacks went to graduates?
/*among*/ SELECT avg(college_degree) FROM resumes WHERE received_callback=1
--? Do high quality resumes do better than low?
/*among*/ SELECT avg(received_callback) FROM resumes GROUP BY resume_quality
--? Does volunteering help you get a call?
/*among*/ SELECT avg(received_callback) FROM resumes GROUP BY volunteer
--? Experience of those called back vs not
/*among*/ SELECT avg(years_experience) FROM resumes GROUP BY received_callback
--? Which name has the best callback rate?
/*first*/ SELECT firstname FROM resumes GROUP BY 1 ORDER BY avg(received_callback) DESC
--? Top 3 industries by applications
SELECT job_industry FROM resumes GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Hardest job type to get a callback for?
/*first*/ SELECT job_type FROM resumes GROUP BY 1 ORDER BY avg(received_callback)
--? Callback rate for under 5, 5-9 and 10+ years experience
SELECT avg(received_callback) FROM resumes GROUP BY least(years_experience//5,2)
--? Callback rate for women >> men?
/*among*/ SELECT avg(received_callback) FROM resumes WHERE gender='m'
--? How many resumes list honors? >> how many of them got a callback?
SELECT sum(received_callback) FROM resumes WHERE honors=1
--? Callbacks by race >> just for sales reps
SELECT sum(received_callback) FROM resumes WHERE job_type='sales_rep' GROUP BY race
--? How many got hired?
--? How many days until the callback?
