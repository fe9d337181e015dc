-- today: 2025-07-08
-- weight: 3
-- offers: false
CREATE TABLE jobs AS SELECT 'REQ-'||(300+i) AS "Req ID", ['Forklift Driver','Maintenance Technician','Support Advisor','Production Planner','Quality Inspector','Payroll Clerk','Shift Supervisor'][1+i%7] AS "Job Title", ['Logistics','Engineering','Customer Service','Manufacturing','Manufacturing','Finance','Logistics'][1+i%7] AS "Department", pick(i,'o',['Cork','Limerick','Galway']) AS "Office", pick(i,'r',['Aoife Byrne','Niall Kerr','Sinead Walsh','Marta Silva']) AS "Recruiter", DATE '2024-01-08'+(i*6)::INT AS "Opened", CASE WHEN i>72 OR i%19=0 THEN 'Open' ELSE 'Filled' END AS "Req Status", CASE WHEN "Req Status"='Filled' THEN num(i,'df',45,85) END AS "Days to Fill", num(i,'s',28,58)*1000 AS "Budgeted Salary", num(i,'ad',150,2400) AS "Advertising Cost" FROM range(1,85) t(i);
CREATE TABLE _a AS SELECT i, 'REQ-'||(300+CASE WHEN i<=84 THEN i ELSE num(i,'j',1,84) END) AS r FROM range(1,1901) t(i);
CREATE TABLE applications AS SELECT 900000+i AS "Application ID", r AS "Req ID", "Opened"+num(i,'d',0,30)::INT AS "Applied On", pick(i,'so',['Indeed','LinkedIn','Careers Site','Referral','Agency']) AS "Source", CASE WHEN i<=84 AND "Req Status"='Filled' THEN 'Hired' WHEN "Req Status"='Open' AND rnd(i,'ac')<0.6 THEN 'In Process' ELSE CASE WHEN rnd(i,'st')<0.85 THEN 'Rejected' WHEN rnd(i,'st')<0.98 THEN 'Withdrew' ELSE 'Offer Declined' END END AS "Outcome", CASE WHEN "Outcome" IN ('Hired','Offer Declined') OR rnd(i,'iv')<0.22 THEN 'Yes' ELSE 'No' END AS "Interviewed", CASE WHEN "Interviewed"='Yes' THEN num(i,'sc',4,10) END AS "Interview Score", CASE WHEN "Outcome"='Rejected' THEN pick(i,'rr',['Lacks experience','Stronger candidate','No work permit','Salary too high']) END AS "Rejection Reason", num(i,'ex',0,18) AS "Years Experience", "Budgeted Salary"+num(i,'es',-4,9)*500 AS "Expected Salary", CASE WHEN "Outcome"='Hired' THEN "Opened"+"Days to Fill"::INT END AS "Hired On" FROM _a JOIN jobs ON r=jobs."Req ID" ORDER BY i;
--? How many applications did we get last month?
SELECT count(*) FROM applications WHERE "Applied On" BETWEEN '2025-06-01' AND '2025-06-30'
--? hires by source
SELECT count(*) FROM applications WHERE Outcome='Hired' GROUP BY Source
--? Open reqs by recruiter
SELECT count(*) FROM jobs WHERE "Req Status"='Open' GROUP BY Recruiter
--? advertising cost this year
SELECT sum("Advertising Cost") FROM jobs WHERE year(Opened)=2025
--? How many people applied for forklift driver in Cork?
SELECT count(*) FROM applications JOIN jobs USING("Req ID") WHERE "Job Title"='Forklift Driver' AND Office='Cork'
--? Average interview score by department
SELECT avg("Interview Score") FROM applications JOIN jobs USING("Req ID") GROUP BY Department
--? How many did we hire in 2024?
SELECT count(*) FROM applications WHERE year("Hired On")=2024
--? How many vacancies have we got?
SELECT count(*) FROM jobs WHERE "Req Status"='Open'
--? How long does it take us to recruit someone?
SELECT avg("Days to Fill") FROM jobs
SELECT avg("Hired On"-"Applied On") FROM applications
--? how many candidates turned us down
SELECT count(*) FROM applications WHERE Outcome='Offer Declined'
--? What money are technicians asking for?
SELECT avg("Expected Salary") FROM applications JOIN jobs USING("Req ID") WHERE "Job Title"='Maintenance Technician'
--? Where do most of our candidates come from?
/*first*/ SELECT Source FROM applications GROUP BY 1 ORDER BY count(*) DESC
--? What percent of applicants get an interview?
/*among*/ SELECT avg((Interviewed='Yes')::INT) FROM applications
--? hire rate by source
SELECT avg((Outcome='Hired')::INT) FROM applications GROUP BY Source
--? Share of applications that are referrals
/*among*/ SELECT avg((Source='Referral')::INT) FROM applications
--? applications per quarter
SELECT count(*) FROM applications GROUP BY date_trunc('quarter',"Applied On")
--? Does Aoife fill jobs faster than Niall?
/*among*/ SELECT avg("Days to Fill") FROM jobs WHERE Recruiter IN ('Aoife Byrne','Niall Kerr') GROUP BY Recruiter
--? Indeed vs LinkedIn applications this year
/*among*/ SELECT count(*) FROM applications WHERE Source IN ('Indeed','LinkedIn') AND year("Applied On")=2025 GROUP BY Source
--? Which role gets the fewest applications?
/*first*/ SELECT "Job Title" FROM applications JOIN jobs USING("Req ID") GROUP BY 1 ORDER BY count(*)
--? top rejection reason
/*first*/ SELECT "Rejection Reason" FROM applications WHERE Outcome='Rejected' GROUP BY 1 ORDER BY count(*) DESC
--? How many applications did we get last month? >> and in May?
SELECT count(*) FROM applications WHERE "Applied On" BETWEEN '2025-05-01' AND '2025-05-31'
--? hires by source >> for Logistics
SELECT count(*) FROM applications JOIN jobs USING("Req ID") WHERE Outcome='Hired' AND Department='Logistics' GROUP BY Source
--? advertising cost this year >> split by office
SELECT sum("Advertising Cost") FROM jobs WHERE year(Opened)=2025 GROUP BY Office
--? How many new hires passed probation?
--? applicants by gender
