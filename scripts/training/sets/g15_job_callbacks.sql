-- today: 2002-09-01
-- offers: false
CREATE TABLE resume AS FROM rdataset('openintro/resume') WHERE job_ad_id%2=0;
--? how many applications went out
SELECT count(*) FROM resume
--? callbacks by city
SELECT sum(received_callback) FROM resume GROUP BY job_city
--? how many job ads
SELECT count(DISTINCT job_ad_id) FROM resume
--? avg years experience by job type
SELECT avg(years_experience) FROM resume GROUP BY job_type
--? applications per industry
SELECT count(*) FROM resume GROUP BY job_industry
--? how many callbacks did Emily get
SELECT sum(received_callback) FROM resume WHERE firstname='Emily'
--? applications to nonprofits in boston
SELECT count(*) FROM resume WHERE job_ownership='nonprofit' AND job_city='Boston'
--? how many had 10+ years experience
SELECT count(*) FROM resume WHERE years_experience>=10
--? how many never heard back
SELECT count(*) FROM resume WHERE received_callback=0
--? how many veterans applied
SELECT sum(military) FROM resume
--? how many CVs have gaps
SELECT sum(employment_holes) FROM resume
--? which role is hardest to get a call for
/*first*/ SELECT job_type FROM resume GROUP BY 1 ORDER BY avg(received_callback)
--? how many women went for manager jobs
SELECT count(*) FROM resume WHERE gender='f' AND job_type='manager'
--? how many graduates got a call
SELECT sum(received_callback) FROM resume WHERE college_degree=1
--? callback rate
/*among*/ SELECT avg(received_callback) FROM resume
--? hit rate by industry
SELECT avg(received_callback) FROM resume GROUP BY job_industry
--? what % of ads ask for computer skills
/*among*/ SELECT count(DISTINCT job_ad_id) FILTER(job_req_computer=1)/count(DISTINCT job_ad_id) FROM resume
/*among*/ SELECT avg(job_req_computer) FROM resume
--? what share of the callbacks went to men
/*among*/ SELECT avg((gender='m')::INT) FROM resume WHERE received_callback=1
--? white vs black callback rate
/*among*/ SELECT avg(received_callback) FROM resume GROUP BY race
--? does volunteering help
/*among*/ SELECT avg(received_callback) FROM resume GROUP BY volunteer
--? do better resumes get more calls
/*among*/ SELECT avg(received_callback) FROM resume GROUP BY resume_quality
/*among*/ SELECT sum(received_callback) FROM resume GROUP BY resume_quality
--? top 5 names by callback rate
SELECT firstname FROM resume GROUP BY 1 ORDER BY avg(received_callback) DESC LIMIT 5
--? most applied for job type
/*first*/ SELECT job_type FROM resume GROUP BY 1 ORDER BY count(*) DESC
--? which city responds better
/*first*/ SELECT job_city FROM resume GROUP BY 1 ORDER BY avg(received_callback) DESC
--? callback rate for under 5, 5-9 and 10+ years experience
SELECT avg(received_callback) FROM resume GROUP BY least(years_experience//5,2)
--? callback rate by race >> just chicago
SELECT avg(received_callback) FROM resume WHERE job_city='Chicago' GROUP BY race
--? how many had honors >> how many of them got called
SELECT sum(received_callback) FROM resume WHERE honors=1
--? applications for secretary jobs >> sales rep?
SELECT count(*) FROM resume WHERE job_type='sales_rep'
--? how many got hired
--? how many days until they called back
