-- today: 2025-01-20
-- offers: false
CREATE TABLE _s AS SELECT i, pick(i,'y',[2024,2023,2022,2021]) y, pick(i,'e',[3,3,2,2,1,4]) e, pick(i,'j',[1,2,3,4,5,6,7,8]) j, pick(i,'c',[1,1,1,1,2,3,4,5,6]) c FROM range(1,1501) t(i);
CREATE TABLE _u AS SELECT *, round([105,112,78,125,108,135,130,80][j]*[0.65,0.95,1.3,1.7][e]*[1.1,0.75,0.9,0.7,0.5,0.25][c]*(1+(y-2021)*0.05)*(0.7+rnd(i,'s')*0.6)*1000)::INT u FROM _s;
CREATE TABLE ds_salaries AS SELECT y AS work_year, ['EN','MI','SE','EX'][e] AS experience_level, CASE WHEN rnd(i,'t')<0.92 THEN 'FT' ELSE pick(i,'t2',['CT','PT','FL']) END AS employment_type, ['Data Engineer','Data Scientist','Data Analyst','Machine Learning Engineer','Analytics Engineer','Research Scientist','Data Architect','BI Developer'][j] AS job_title, round(u*[1,0.79,1.35,0.92,0.92,83][c],-2)::BIGINT AS salary, ['USD','GBP','CAD','EUR','EUR','INR'][c] AS salary_currency, u AS salary_in_usd, ['US','GB','CA','DE','ES','IN'][if(rnd(i,'r')<0.08,num(i,'r2',1,6),c)] AS employee_residence, pick(i,'rr',[0,100,100,50]) AS remote_ratio, ['US','GB','CA','DE','ES','IN'][c] AS company_location, pick(i,'cs',['M','M','L','S']) AS company_size FROM _u;
--? What is the average salary in dollars for each job title?
SELECT avg(salary_in_usd) FROM ds_salaries GROUP BY job_title
--? How many salary records do we have for 2024?
SELECT count(*) FROM ds_salaries WHERE work_year=2024
--? What is the median salary of a data scientist at a US company?
SELECT median(salary_in_usd) FROM ds_salaries WHERE job_title='Data Scientist' AND company_location='US'
--? How many people are there at each experience level?
SELECT count(*) FROM ds_salaries GROUP BY experience_level
--? What is the highest USD salary paid to a data analyst?
SELECT max(salary_in_usd) FROM ds_salaries WHERE job_title='Data Analyst'
--? How many employees are paid in euros?
SELECT count(*) FROM ds_salaries WHERE salary_currency='EUR'
--? Show me average pay by company size for last year.
SELECT avg(salary_in_usd) FROM ds_salaries WHERE work_year=2024 GROUP BY company_size
--? How many people earn more than $200,000?
SELECT count(*) FROM ds_salaries WHERE salary_in_usd>200000
--? What does a senior data engineer make on average?
SELECT avg(salary_in_usd) FROM ds_salaries WHERE experience_level='SE' AND job_title='Data Engineer'
--? What is the going rate for an entry-level analyst?
SELECT avg(salary_in_usd) FROM ds_salaries WHERE experience_level='EN' AND job_title='Data Analyst'
SELECT median(salary_in_usd) FROM ds_salaries WHERE experience_level='EN' AND job_title='Data Analyst'
--? How many people work hybrid?
SELECT count(*) FROM ds_salaries WHERE remote_ratio=50
--? How many of these people live in Germany?
SELECT count(*) FROM ds_salaries WHERE employee_residence='DE'
--? How many live in a different country from their employer?
SELECT count(*) FROM ds_salaries WHERE employee_residence<>company_location
--? How many part-timers are in the survey?
SELECT count(*) FROM ds_salaries WHERE employment_type='PT'
--? What percentage of the jobs are fully remote?
/*among*/ SELECT avg((remote_ratio=100)::INT) FROM ds_salaries
--? What share of machine learning engineers earn over 150k USD?
/*among*/ SELECT avg((salary_in_usd>150000)::INT) FROM ds_salaries WHERE job_title='Machine Learning Engineer'
--? What proportion of the roles are at small companies?
/*among*/ SELECT avg((company_size='S')::INT) FROM ds_salaries
--? For each year, what share of people were full time?
SELECT avg((employment_type='FT')::INT) FROM ds_salaries GROUP BY work_year
--? Do data scientists earn more than data engineers?
/*among*/ SELECT avg(salary_in_usd) FROM ds_salaries WHERE job_title IN ('Data Scientist','Data Engineer') GROUP BY job_title
--? By what percent did average pay change between 2022 and 2024?
/*among*/ SELECT avg(salary_in_usd) FILTER(work_year=2024)/avg(salary_in_usd) FILTER(work_year=2022)-1 FROM ds_salaries
--? How does pay for fully remote staff compare with fully on-site staff?
/*among*/ SELECT avg(salary_in_usd) FROM ds_salaries WHERE remote_ratio IN (0,100) GROUP BY remote_ratio
--? What are the three best-paid roles?
SELECT job_title FROM ds_salaries GROUP BY 1 ORDER BY avg(salary_in_usd) DESC LIMIT 3
--? In which country do companies pay the least?
/*first*/ SELECT company_location FROM ds_salaries GROUP BY 1 ORDER BY avg(salary_in_usd)
--? Which job title is the most common at large companies?
/*first*/ SELECT job_title FROM ds_salaries WHERE company_size='L' GROUP BY 1 ORDER BY count(*) DESC
--? How has the average data analyst salary moved over the years?
SELECT avg(salary_in_usd) FROM ds_salaries WHERE job_title='Data Analyst' GROUP BY work_year
--? What is the average USD salary of a data architect? >> Just at US companies.
SELECT avg(salary_in_usd) FROM ds_salaries WHERE job_title='Data Architect' AND company_location='US'
--? How many BI developers are there? >> Split them by seniority.
SELECT count(*) FROM ds_salaries WHERE job_title='BI Developer' GROUP BY experience_level
--? What was the median USD salary in 2023? >> And the year before?
SELECT median(salary_in_usd) FROM ds_salaries WHERE work_year=2022
--? How big is the gender pay gap?
--? What is the average bonus for executives?
