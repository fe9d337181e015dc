-- today: 2025-03-12
-- weight: 3
CREATE TABLE _s AS SELECT i, pick(i,'y',[2025,2024,2023]) y, pick(i,'r',['Data Analyst','Software Engineer','Data Scientist','Product Manager','UX Designer','Database Administrator']) r, num(i,'x',0,24) x, pick(i,'c',['United States','United Kingdom','Germany','Canada','India','Australia']) c FROM range(1,2101) t(i);
CREATE TABLE responses AS SELECT 114000000+i*13 "Respondent ID", y "Survey Year", make_timestamp(y,1,6,8,0,0)+to_minutes(num(i,'ts',0,72000)) "Timestamp", r "Q1 - Which title best fits your current role?", pick(i,'in',['Technology','Financial Services','Healthcare','Retail','Government','Education']) "Q2 - What industry is your employer in?", c "Q3 - Which country do you live in?", x "Q4 - Years of professional experience", round((62000+x*3100+num(i,'p',0,40000)+(y-2023)*3500)*CASE c WHEN 'United States' THEN 1.25 WHEN 'India' THEN 0.3 ELSE 0.85 END*CASE r WHEN 'Data Analyst' THEN 0.78 WHEN 'Product Manager' THEN 1.15 ELSE 1 END,-2) "Q5 - Annual base compensation before tax (USD)", CASE WHEN rnd(i,'b')<0.6 THEN num(i,'bb',2,45)*500 ELSE 0 END "Q6 - Bonus received in last 12 months (USD)", pick(i,'w',['Hybrid','Fully remote','On-site']) "Q7 - Work arrangement", num(i,'h',34,54) "Q8 - Typical hours worked per week", pick(i,'e',['Bachelors','Masters','No degree','Doctorate']) "Q9 - Highest level of education completed", pick(i,'sz',['1000+','201-1000','51-200','1-50']) "Q10 - Employer size", num(i,'sa',2,10) "Q11 - How satisfied are you with your pay? (0-10)", pick(i,'lk',['No','No','Yes']) "Q12 - Are you looking for another job?", pick(i,'ng',['No','Yes']) "Q13 - Did you negotiate your last offer?", pick(i,'g',['Man','Man','Woman','Woman','Non-binary',NULL]) "Q14 - Gender", pick(i,'cm',[NULL,NULL,NULL,NULL,'Raises frozen this year','Includes on-call allowance','Recently changed teams']) "Anything else to add?" FROM _s;
--? How many people responded this year?
SELECT count(*) FROM responses WHERE "Survey Year"=2025
--? average salary by role
SELECT avg("Q5 - Annual base compensation before tax (USD)") FROM responses GROUP BY "Q1 - Which title best fits your current role?"
--? Median salary for data scientists in the US
SELECT median("Q5 - Annual base compensation before tax (USD)") FROM responses WHERE "Q1 - Which title best fits your current role?"='Data Scientist' AND "Q3 - Which country do you live in?"='United States'
--? responses by country
SELECT count(*) FROM responses GROUP BY "Q3 - Which country do you live in?"
--? What's the average bonus in financial services?
SELECT avg("Q6 - Bonus received in last 12 months (USD)") FROM responses WHERE "Q2 - What industry is your employer in?"='Financial Services'
SELECT avg(nullif("Q6 - Bonus received in last 12 months (USD)",0)) FROM responses WHERE "Q2 - What industry is your employer in?"='Financial Services'
--? how many respondents make over 150k base
SELECT count(*) FROM responses WHERE "Q5 - Annual base compensation before tax (USD)">150000
--? Average experience of product managers
SELECT avg("Q4 - Years of professional experience") FROM responses WHERE "Q1 - Which title best fits your current role?"='Product Manager'
--? how many women answered in 2024
SELECT count(*) FROM responses WHERE "Q14 - Gender"='Woman' AND "Survey Year"=2024
--? What's the going rate for a DBA?
SELECT avg("Q5 - Annual base compensation before tax (USD)") FROM responses WHERE "Q1 - Which title best fits your current role?"='Database Administrator'
SELECT median("Q5 - Annual base compensation before tax (USD)") FROM responses WHERE "Q1 - Which title best fits your current role?"='Database Administrator'
SELECT avg("Q5 - Annual base compensation before tax (USD)") FROM responses WHERE "Q1 - Which title best fits your current role?"='Database Administrator' AND "Survey Year"=2025
--? How many want to jump ship?
SELECT count(*) FROM responses WHERE "Q12 - Are you looking for another job?"='Yes'
--? what do PhDs make
SELECT avg("Q5 - Annual base compensation before tax (USD)") FROM responses WHERE "Q9 - Highest level of education completed"='Doctorate'
SELECT median("Q5 - Annual base compensation before tax (USD)") FROM responses WHERE "Q9 - Highest level of education completed"='Doctorate'
--? Are people happy with what they earn?
/*among*/ SELECT avg("Q11 - How satisfied are you with your pay? (0-10)") FROM responses
SELECT count(*) FROM responses GROUP BY "Q11 - How satisfied are you with your pay? (0-10)"
--? What share work fully remote?
/*among*/ SELECT avg(("Q7 - Work arrangement"='Fully remote')::INT) FROM responses
--? percent who negotiated, by role
SELECT avg(("Q13 - Did you negotiate your last offer?"='Yes')::INT) FROM responses GROUP BY "Q1 - Which title best fits your current role?"
--? What proportion got a bonus?
/*among*/ SELECT avg(("Q6 - Bonus received in last 12 months (USD)">0)::INT) FROM responses
--? How has average pay changed year by year?
SELECT avg("Q5 - Annual base compensation before tax (USD)") FROM responses GROUP BY "Survey Year"
--? salary UK vs Germany
/*among*/ SELECT avg("Q5 - Annual base compensation before tax (USD)") FROM responses WHERE "Q3 - Which country do you live in?" IN ('United Kingdom','Germany') GROUP BY "Q3 - Which country do you live in?"
/*among*/ SELECT median("Q5 - Annual base compensation before tax (USD)") FROM responses WHERE "Q3 - Which country do you live in?" IN ('United Kingdom','Germany') GROUP BY "Q3 - Which country do you live in?"
--? Do remote people work longer hours than on-site?
/*among*/ SELECT avg("Q8 - Typical hours worked per week") FROM responses WHERE "Q7 - Work arrangement"<>'Hybrid' GROUP BY "Q7 - Work arrangement"
--? Which sector pays best?
/*first*/ SELECT "Q2 - What industry is your employer in?" FROM responses GROUP BY 1 ORDER BY avg("Q5 - Annual base compensation before tax (USD)") DESC
/*first*/ SELECT "Q2 - What industry is your employer in?" FROM responses GROUP BY 1 ORDER BY median("Q5 - Annual base compensation before tax (USD)") DESC
--? 3 lowest paid jobs on average
SELECT "Q1 - Which title best fits your current role?" FROM responses GROUP BY 1 ORDER BY avg("Q5 - Annual base compensation before tax (USD)") LIMIT 3
--? average salary by role >> Canada only
SELECT avg("Q5 - Annual base compensation before tax (USD)") FROM responses WHERE "Q3 - Which country do you live in?"='Canada' GROUP BY "Q1 - Which title best fits your current role?"
--? How many people responded this year? >> by company size
SELECT count(*) FROM responses WHERE "Survey Year"=2025 GROUP BY "Q10 - Employer size"
--? Average experience of product managers >> and their weekly hours?
SELECT avg("Q8 - Typical hours worked per week") FROM responses WHERE "Q1 - Which title best fits your current role?"='Product Manager'
--? average salary in London
--? How much do people get in stock options?
