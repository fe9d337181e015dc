-- today: 2024-12-12
-- weight: 3
CREATE TABLE salaries AS SELECT Y AS "work_year", E AS "experience_level", T AS "employment_type", J AS "job_title", S AS "salary_in_usd", B AS "bonus_usd", R AS "remote_ratio", C AS "company_location", Z AS "company_size", G AS "gender", X AS "yrs_exp" FROM (SELECT num(i_,'s95',2021,2024) AS Y, pick(i_,'s96',['Senior','Mid','Entry','Executive']) AS E, pick(i_,'s97',['FT','FT','FT','PT']) AS T, pick(i_,'s98',['Data Engineer','Data Scientist','Data Analyst','ML Engineer','Architect']) AS J, num(i_,'s99',45000,150000)+if(E='Senior',40000,0) AS S, greatest(0,num(i_,'s100',-9000,25000)) AS B, num(i_,'s101',0,2)*50 AS R, pick(i_,'s102',['United States','Canada','India','Germany']) AS C, pick(i_,'s103',['Medium','Large','Small']) AS Z, pick(i_,'s104',['Man','Woman']) AS G, num(i_,'s105',0,22) AS X FROM range(1500) src(i_));
--? Average salary for data scientists
SELECT avg("salary_in_usd") FROM salaries WHERE "job_title"='Data Scientist'
--? Average salary for data scientists >> in Canada
SELECT avg("salary_in_usd") FROM salaries WHERE "job_title"='Data Scientist' AND "company_location"='Canada'
--? responses by country
SELECT count(*) FROM salaries GROUP BY "company_location"
--? responses by country >> this year
SELECT count(*) FROM salaries WHERE "work_year"=2024 GROUP BY "company_location"
--? median salary in 2023
SELECT median("salary_in_usd") FROM salaries WHERE "work_year"=2023
--? median salary in 2023 >> by level
SELECT median("salary_in_usd") FROM salaries WHERE "work_year"=2023 GROUP BY "experience_level"
--? average bonus by company size
SELECT avg("bonus_usd") FROM salaries GROUP BY "company_size"
--? how many earn over 150k
SELECT count(*) FROM salaries WHERE "salary_in_usd">150000
SELECT count(*) FROM salaries WHERE "salary_in_usd"+"bonus_usd">150000
--? highest salary in India
SELECT max("salary_in_usd") FROM salaries WHERE "company_location"='India'
--? number of part-timers
SELECT count(*) FROM salaries WHERE "employment_type"='PT'
--? average years of experience for architects
SELECT avg("yrs_exp") FROM salaries WHERE "job_title"='Architect'
--? What do juniors make?
SELECT avg("salary_in_usd") FROM salaries WHERE "experience_level"='Entry'
SELECT median("salary_in_usd") FROM salaries WHERE "experience_level"='Entry'
--? Which role pays best?
/*first*/ SELECT "job_title" FROM salaries GROUP BY "job_title" ORDER BY avg("salary_in_usd") DESC NULLS LAST LIMIT 1
--? How many work from home all the time?
SELECT count(*) FROM salaries WHERE "remote_ratio"=100
--? What's the going rate at big firms?
SELECT avg("salary_in_usd") FROM salaries WHERE "company_size"='Large'
SELECT median("salary_in_usd") FROM salaries WHERE "company_size"='Large'
--? What share are women?
/*among*/ SELECT avg(("gender"='Woman')::INT) FROM salaries
--? percent who get a bonus
/*among*/ SELECT avg(("bonus_usd">0)::INT) FROM salaries
--? bonus as a share of salary
/*among*/ SELECT sum("bonus_usd")/sum("salary_in_usd") FROM salaries
/*among*/ SELECT avg("bonus_usd"/"salary_in_usd") FROM salaries
--? salary trend by year
SELECT avg("salary_in_usd") FROM salaries GROUP BY "work_year"
--? Do men earn more than women?
/*among*/ SELECT avg("salary_in_usd") FROM salaries GROUP BY "gender"
--? Germany vs Canada average pay
/*among*/ SELECT avg("salary_in_usd") FROM salaries WHERE "company_location" IN('Germany','Canada') GROUP BY "company_location"
--? 3 most common job titles
SELECT "job_title" FROM salaries GROUP BY "job_title" ORDER BY count(*) DESC NULLS LAST LIMIT 3
--? lowest paying country
/*first*/ SELECT "company_location" FROM salaries GROUP BY "company_location" ORDER BY avg("salary_in_usd") ASC NULLS LAST LIMIT 1
--? salary by industry
--? How many have a PhD?
