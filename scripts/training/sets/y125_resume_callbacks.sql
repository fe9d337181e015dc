-- today: 2002-06-10
-- weight: 3
CREATE TABLE resume AS SELECT * FROM rdataset('openintro/resume');
--? How many resumes did we send out?
SELECT count(*) FROM resume
--? how many callbacks in Chicago
SELECT sum(received_callback) FROM resume WHERE job_city='Chicago'
--? applications by industry
SELECT count(*) FROM resume GROUP BY job_industry
--? Average years of experience of our applicants
SELECT avg(years_experience) FROM resume
--? How many different job ads did we answer?
SELECT count(DISTINCT job_ad_id) FROM resume
--? secretary applications in Boston
SELECT count(*) FROM resume WHERE job_type='secretary' AND job_city='Boston'
--? how many women had a college degree
SELECT count(*) FROM resume WHERE gender='f' AND college_degree=1
--? How many never heard back?
SELECT count(*) FROM resume WHERE received_callback=0
--? how many of our candidates were veterans
SELECT sum(military) FROM resume
--? how many CVs had career gaps
SELECT sum(employment_holes) FROM resume
--? How often did Jamal get a bite?
/*among*/ SELECT avg(received_callback) FROM resume WHERE firstname='Jamal'
/*among*/ SELECT sum(received_callback) FROM resume WHERE firstname='Jamal'
--? how many applications went to charities
SELECT count(*) FROM resume WHERE job_ownership='nonprofit'
--? callback rate by race
SELECT avg(received_callback) FROM resume GROUP BY race
--? What's the overall callback rate?
/*among*/ SELECT avg(received_callback) FROM resume
--? what share of applications went to equal opportunity employers
/*among*/ SELECT avg(job_equal_opp_employer) FROM resume
--? Are women more likely to be called back than men?
/*among*/ SELECT avg(received_callback) FROM resume GROUP BY gender
--? callback rate, high vs low quality resumes
/*among*/ SELECT avg(received_callback) FROM resume GROUP BY resume_quality
--? Did Emily get more callbacks than Lakisha?
/*among*/ SELECT sum(received_callback) FROM resume WHERE firstname IN ('Emily','Lakisha') GROUP BY firstname
/*among*/ SELECT avg(received_callback) FROM resume WHERE firstname IN ('Emily','Lakisha') GROUP BY firstname
--? Which name had the lowest callback rate?
/*first*/ SELECT firstname FROM resume GROUP BY 1 ORDER BY avg(received_callback)
--? top 3 kinds of job by number of applications
SELECT job_type FROM resume GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
SELECT job_type,count(*) FROM resume GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? how many callbacks in Chicago >> split by race
SELECT sum(received_callback) FROM resume WHERE job_city='Chicago' GROUP BY race
--? secretary applications in Boston >> what about managers
SELECT count(*) FROM resume WHERE job_type='manager' AND job_city='Boston'
--? Average years of experience of our applicants >> only those who were called back
SELECT avg(years_experience) FROM resume WHERE received_callback=1
--? How many days did employers take to call back?
--? average salary offered by industry
