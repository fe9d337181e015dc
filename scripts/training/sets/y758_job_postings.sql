-- today: 2024-05-03
-- weight: 3
CREATE TABLE company_dim AS SELECT i+1 company_id,['Acorn','Bluepeak','Cobalt','Driftwood','Emberly','Foxglove','Greystone','Helix'][i%8+1]||' '||['Group','Labs','Partners','Systems','Co'][i//8+1] company_name,pick(i,'i',['Information Technology','Finance','Health Care','Retail & Wholesale','Manufacturing','Education']) sector,pick(i,'o',['Company - Private','Company - Public','Nonprofit Organization']) type_of_ownership,num(i,'e',40,22000) employee_count,num(i,'r',270,480)/100 review_rating FROM range(40) t(i);
CREATE TABLE job_postings_fact AS SELECT 70000+i job_id,pick(i,'c',range(1,41)) company_id,pick(i,'t',['Data Analyst','Software Engineer','Data Engineer','Data Scientist','Business Analyst','Product Manager']) job_title_short,pick(i,'l',['Mid-Senior level','Entry level','Associate','Director']) experience_level,pick(i,'p',['New York, NY','Chicago, IL','Austin, TX','San Francisco, CA','Atlanta, GA','Seattle, WA','Boston, MA']) job_location,pick(i,'v',['via LinkedIn','via Indeed','via ZipRecruiter','via Company Site']) job_via,pick(i,'s',['Full-time','Full-time','Full-time','Contractor','Part-time']) job_schedule_type,rnd(i,'w')<.24 job_work_from_home,DATE '2023-01-01'+num(i,'d',0,485)::INT job_posted_date,job_posted_date+num(i,'x',21,60)::INT job_expiry_date,rnd(i,'nd')<.3 job_no_degree_mention,rnd(i,'h')<.55 job_health_insurance,CASE WHEN rnd(i,'sa')<.62 THEN round((CASE WHEN job_title_short LIKE '%Analyst' THEN 72000 ELSE 112000 END+rnd(i,'sb')*35000)*CASE experience_level WHEN 'Director' THEN 1.6 WHEN 'Entry level' THEN .75 WHEN 'Associate' THEN .9 ELSE 1.1 END,-2)::INT END salary_year_avg,num(i,'vw',30,1500) "views",round("views"*(.03+rnd(i,'ap')*.2))::INT applies,(rnd(i,'sp')<.2)::INT sponsored FROM range(1,2401) t(i);
CREATE TABLE job_skills AS SELECT 70000+i job_id,['sql','python','excel','tableau','aws','spark','java'][k] skill FROM range(1,2401) t(i),range(1,8) u(k) WHERE rnd(i*10+k,'k')<[.5,.42,.25,.17,.2,.1,.08][k];
--? How many jobs were posted last month?
SELECT count(*) FROM job_postings_fact WHERE job_posted_date>='2024-04-01'
--? Average salary by role
SELECT avg(salary_year_avg) FROM job_postings_fact GROUP BY job_title_short
--? data analyst openings in Chicago
SELECT count(*) FROM job_postings_fact WHERE job_title_short='Data Analyst' AND job_location LIKE 'Chicago%'
--? total applications this year
SELECT sum(applies) FROM job_postings_fact WHERE year(job_posted_date)=2024
--? postings by industry
SELECT count(*) FROM job_postings_fact JOIN company_dim USING(company_id) GROUP BY sector
--? How many postings ask for Python?
SELECT count(*) FROM job_skills WHERE skill='python'
--? median entry level salary
SELECT median(salary_year_avg) FROM job_postings_fact WHERE experience_level='Entry level'
--? Views on Cobalt Labs postings
SELECT sum("views") FROM job_postings_fact JOIN company_dim USING(company_id) WHERE company_name='Cobalt Labs'
--? Who's hiring the most?
/*first*/ SELECT company_name FROM job_postings_fact JOIN company_dim USING(company_id) GROUP BY 1 ORDER BY count(*) DESC
--? how many remote roles are there
SELECT count(*) FROM job_postings_fact WHERE job_work_from_home
--? Which board brings in the most candidates?
/*first*/ SELECT job_via FROM job_postings_fact GROUP BY 1 ORDER BY sum(applies) DESC
--? how many ads don't say what they pay
SELECT count(*) FROM job_postings_fact WHERE salary_year_avg IS NULL
--? What percent of jobs offer health insurance?
/*among*/ SELECT avg(job_health_insurance::INT) FROM job_postings_fact
--? applications per view on LinkedIn
/*among*/ SELECT sum(applies)/sum("views") FROM job_postings_fact WHERE job_via='via LinkedIn'
/*among*/ SELECT avg(applies/"views") FROM job_postings_fact WHERE job_via='via LinkedIn'
--? share of postings that are contract work
/*among*/ SELECT avg((job_schedule_type='Contractor')::INT) FROM job_postings_fact
--? Monthly postings in 2023
SELECT count(*) FROM job_postings_fact WHERE year(job_posted_date)=2023 GROUP BY month(job_posted_date)
--? Do data engineers earn more than data scientists?
/*among*/ SELECT avg(salary_year_avg) FROM job_postings_fact WHERE job_title_short IN ('Data Engineer','Data Scientist') GROUP BY job_title_short
--? number of postings Q1 2024 vs Q1 2023
/*among*/ SELECT count(*) FROM job_postings_fact WHERE quarter(job_posted_date)=1 GROUP BY year(job_posted_date)
--? Top 3 most requested skills
SELECT skill FROM job_skills GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which employer has the best reviews?
/*first*/ SELECT company_name FROM company_dim ORDER BY review_rating DESC
--? Average salary by role >> in Austin
SELECT avg(salary_year_avg) FROM job_postings_fact WHERE job_location LIKE 'Austin%' GROUP BY job_title_short
--? How many jobs were posted last month? >> and February?
SELECT count(*) FROM job_postings_fact WHERE strftime(job_posted_date,'%Y-%m')='2024-02'
--? total applications this year >> split by experience level
SELECT sum(applies) FROM job_postings_fact WHERE year(job_posted_date)=2024 GROUP BY experience_level
--? How many applicants got an interview?
--? what share of jobs offer a signing bonus
