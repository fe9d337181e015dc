-- today: 2002-06-10
-- weight: 3
CREATE TABLE resumes AS FROM rdataset('AER/ResumeNames');
--? How many resumes did we send out?
SELECT count(*) FROM resumes
--? How many applications got a call back?
SELECT count(*) FROM resumes WHERE ("call"='yes')
--? resumes by city
SELECT count(*) FROM resumes GROUP BY city
--? Average years of experience
SELECT avg(experience) FROM resumes
--? How many women applied in Boston?
SELECT count(*) FROM resumes WHERE gender='female' AND city='boston'
--? callbacks by industry
SELECT count(*) FROM resumes WHERE ("call"='yes') GROUP BY industry
SELECT avg(("call"='yes')::INT) FROM resumes GROUP BY industry
--? How many applications were for secretary jobs?
SELECT count(*) FROM resumes WHERE wanted='secretary'
--? how many applicants have a college degree
SELECT count(*) FROM resumes WHERE college='yes'
--? How many never heard back?
SELECT count(*) FROM resumes WHERE NOT ("call"='yes')
--? How many of our candidates are veterans?
SELECT count(*) FROM resumes WHERE military='yes'
--? how many CVs have gaps in their work history?
SELECT count(*) FROM resumes WHERE holes='yes'
--? Which sector did we apply to most?
/*first*/ SELECT industry FROM resumes GROUP BY 1 ORDER BY count(*) DESC
--? What's our overall callback rate?
/*among*/ SELECT avg(("call"='yes')::INT) FROM resumes
--? Callback rate by race
SELECT avg(("call"='yes')::INT) FROM resumes GROUP BY ethnicity
--? what share of applicants did volunteer work
/*among*/ SELECT avg((volunteer='yes')::INT) FROM resumes
--? Do women get called back more often than men?
/*among*/ SELECT (SELECT avg(("call"='yes')::INT) FROM resumes WHERE gender='female'), (SELECT avg(("call"='yes')::INT) FROM resumes WHERE gender='male')
/*among*/ SELECT (SELECT avg(("call"='yes')::INT) FROM resumes WHERE gender='female')-(SELECT avg(("call"='yes')::INT) FROM resumes WHERE gender='male')
--? callback rate Chicago vs Boston
/*among*/ SELECT (SELECT avg(("call"='yes')::INT) FROM resumes WHERE city='chicago'), (SELECT avg(("call"='yes')::INT) FROM resumes WHERE city='boston')
/*among*/ SELECT (SELECT avg(("call"='yes')::INT) FROM resumes WHERE city='chicago')-(SELECT avg(("call"='yes')::INT) FROM resumes WHERE city='boston')
--? Do high quality resumes have more experience than low quality ones?
/*among*/ SELECT (SELECT avg(experience) FROM resumes WHERE quality='high'), (SELECT avg(experience) FROM resumes WHERE quality='low')
/*among*/ SELECT (SELECT avg(experience) FROM resumes WHERE quality='high')-(SELECT avg(experience) FROM resumes WHERE quality='low')
--? Which first name has the best callback rate?
/*first*/ SELECT name FROM resumes GROUP BY 1 ORDER BY avg(("call"='yes')::INT) DESC
--? Top 3 job types by number of applications
SELECT wanted FROM resumes GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? How many applications got a call back? >> just Chicago
SELECT count(*) FROM resumes WHERE ("call"='yes') AND city='chicago'
--? Average years of experience >> split by gender
SELECT avg(experience) FROM resumes GROUP BY gender
--? How many applications were for secretary jobs? >> and manager?
SELECT count(*) FROM resumes WHERE wanted='manager'
--? How many applicants got a job offer?
--? Average salary of the jobs we applied for
