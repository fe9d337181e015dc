-- today: 2025-10-06
-- weight: 3
-- offers: false
CREATE TABLE job_openings AS SELECT 'REQ-'||(300+i) AS "Req ID", ['Software Engineer','Account Executive','Forklift Driver','Support Agent','Accountant','Data Analyst','Sales Manager','Shift Supervisor'][1+i%8] AS "Job Title", ['Technology','Sales','Operations','Support','Finance','Technology','Sales','Operations'][1+i%8] AS "Department", pick(i,'o',['Austin','Denver','Boston']) AS "Office", pick(i,'r',['Tess Morgan','Omar Haddad','Lucy Byrne','Pete Novak']) AS "Recruiter", CASE WHEN rnd(i,'s')<0.4 THEN 'Open' ELSE 'Closed' END AS "Req Status", num(i,'b',45,130)*1000 AS "Salary Budget" FROM range(64) t(i);
CREATE TABLE applications AS SELECT 70000+i AS "Application ID", 'REQ-'||(300+num(i,'q',0,63)) AS "Req ID", DATE '2024-01-01'+num(i,'d',0,638)::INT AS "Applied On", pick(i,'s',['LinkedIn','Careers Site','Indeed','Referral','Agency']) AS "Source", CASE WHEN "Applied On">'2025-08-15' THEN pick(i,'g',['Screening','Interview','Rejected']) WHEN rnd(i,'h')<0.12 THEN 'Hired' ELSE pick(i,'g',['Rejected','Rejected','Rejected','Rejected','Withdrawn','Offer Declined']) END AS "Stage", num(i,'y',0,15) AS "Years Experience", CASE WHEN "Stage" IN ('Hired','Interview','Offer Declined') OR ("Stage"='Rejected' AND rnd(i,'i')<0.3) THEN num(i,'sc',20,50)/10 END AS "Interview Score", CASE WHEN "Stage" IN ('Hired','Offer Declined') THEN num(i,'of',84,240)*500 END AS "Offered Salary", CASE WHEN "Stage"='Hired' THEN num(i,'t',14,48) END AS "Days to Hire", CASE WHEN "Stage"='Hired' AND "Source"='Agency' THEN "Offered Salary"*0.18 END AS "Agency Fee", CASE WHEN "Stage"='Rejected' THEN pick(i,'rr',['Skills gap','Salary expectations','No show','Right to work']) END AS "Rejection Reason" FROM range(2000) t(i);
--? How many applications did we get last month?
SELECT count(*) FROM applications JOIN job_openings USING("Req ID") WHERE year("Applied On")=2025 AND month("Applied On")=9
--? How many applications did we get last month? >> by source
SELECT count(*) FROM applications JOIN job_openings USING("Req ID") WHERE year("Applied On")=2025 AND month("Applied On")=9 GROUP BY Source
--? How many open reqs do we have?
SELECT count(*) FROM job_openings WHERE "Req Status"='Open'
--? Hires by department
SELECT count(*) FROM applications JOIN job_openings USING("Req ID") WHERE Stage='Hired' GROUP BY Department
--? Average days to hire
SELECT avg("Days to Hire") FROM applications JOIN job_openings USING("Req ID")
--? Average days to hire >> just for Sales
SELECT avg("Days to Hire") FROM applications JOIN job_openings USING("Req ID") WHERE Department='Sales'
--? total agency fees
SELECT sum("Agency Fee") FROM applications JOIN job_openings USING("Req ID")
--? How many candidates are at interview stage?
SELECT count(*) FROM applications JOIN job_openings USING("Req ID") WHERE Stage='Interview'
--? Average offered salary for software engineers
SELECT avg("Offered Salary") FROM applications JOIN job_openings USING("Req ID") WHERE "Job Title"='Software Engineer'
--? applications for Denver this year
SELECT count(*) FROM applications JOIN job_openings USING("Req ID") WHERE year("Applied On")=2025 AND Office='Denver'
--? Average interview score by source
SELECT avg("Interview Score") FROM applications JOIN job_openings USING("Req ID") GROUP BY Source
--? How many hires has Omar made?
SELECT count(*) FROM applications JOIN job_openings USING("Req ID") WHERE Stage='Hired' AND Recruiter='Omar Haddad'
--? Referral applications in May
SELECT count(*) FROM applications JOIN job_openings USING("Req ID") WHERE year("Applied On")=2025 AND month("Applied On")=5 AND Source='Referral'
--? How many people turned us down?
SELECT count(*) FROM applications JOIN job_openings USING("Req ID") WHERE Stage='Offer Declined'
--? What have headhunters cost us?
SELECT sum("Agency Fee") FROM applications JOIN job_openings USING("Req ID")
--? What percent of applicants get hired?
/*among*/ SELECT avg((Stage='Hired')::INT) FROM applications JOIN job_openings USING("Req ID")
--? Hire rate by source
SELECT avg((Stage='Hired')::INT) FROM applications JOIN job_openings USING("Req ID") GROUP BY Source
--? What share of hires came from referrals?
/*among*/ SELECT (SELECT count(*) FROM applications JOIN job_openings USING("Req ID") WHERE (Stage='Hired') AND (Source='Referral'))/(SELECT count(*) FROM applications JOIN job_openings USING("Req ID") WHERE Stage='Hired')
--? Offer acceptance rate
/*among*/ SELECT (SELECT count(*) FROM applications JOIN job_openings USING("Req ID") WHERE (Stage IN ('Hired','Offer Declined')) AND (Stage='Hired'))/(SELECT count(*) FROM applications JOIN job_openings USING("Req ID") WHERE Stage IN ('Hired','Offer Declined'))
--? Applications by month this year
SELECT count(*) FROM applications JOIN job_openings USING("Req ID") WHERE year("Applied On")=2025 GROUP BY date_trunc('month',"Applied On")
--? LinkedIn vs Indeed applications
/*among*/ SELECT (SELECT count(*) FROM applications JOIN job_openings USING("Req ID") WHERE Source='LinkedIn'), (SELECT count(*) FROM applications JOIN job_openings USING("Req ID") WHERE Source='Indeed')
/*among*/ SELECT (SELECT count(*) FROM applications JOIN job_openings USING("Req ID") WHERE Source='LinkedIn')-(SELECT count(*) FROM applications JOIN job_openings USING("Req ID") WHERE Source='Indeed')
--? Does Austin hire faster than Boston?
/*among*/ SELECT (SELECT avg("Days to Hire") FROM applications JOIN job_openings USING("Req ID") WHERE Office='Austin'), (SELECT avg("Days to Hire") FROM applications JOIN job_openings USING("Req ID") WHERE Office='Boston')
/*among*/ SELECT (SELECT avg("Days to Hire") FROM applications JOIN job_openings USING("Req ID") WHERE Office='Austin')-(SELECT avg("Days to Hire") FROM applications JOIN job_openings USING("Req ID") WHERE Office='Boston')
--? Applications in Q3 compared with Q2
/*among*/ SELECT (SELECT count(*) FROM applications JOIN job_openings USING("Req ID") WHERE year("Applied On")=2025 AND quarter("Applied On")=3), (SELECT count(*) FROM applications JOIN job_openings USING("Req ID") WHERE year("Applied On")=2025 AND quarter("Applied On")=2)
/*among*/ SELECT (SELECT count(*) FROM applications JOIN job_openings USING("Req ID") WHERE year("Applied On")=2025 AND quarter("Applied On")=3)-(SELECT count(*) FROM applications JOIN job_openings USING("Req ID") WHERE year("Applied On")=2025 AND quarter("Applied On")=2)
/*among*/ SELECT (SELECT count(*) FROM applications JOIN job_openings USING("Req ID") WHERE year("Applied On")=2025 AND quarter("Applied On")=3)/(SELECT count(*) FROM applications JOIN job_openings USING("Req ID") WHERE year("Applied On")=2025 AND quarter("Applied On")=2)-1
--? Which recruiter has the most hires?
/*first*/ SELECT Recruiter FROM applications JOIN job_openings USING("Req ID") WHERE Stage='Hired' GROUP BY Recruiter ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? Top 3 job titles by applications
SELECT "Job Title", count(*) FROM applications JOIN job_openings USING("Req ID") GROUP BY "Job Title" ORDER BY count(*) DESC NULLS LAST LIMIT 3
--? Top 3 job titles by applications >> in 2025
SELECT "Job Title", count(*) FROM applications JOIN job_openings USING("Req ID") WHERE year("Applied On")=2025 GROUP BY "Job Title" ORDER BY count(*) DESC NULLS LAST LIMIT 3
--? Most common rejection reason
/*first*/ SELECT "Rejection Reason" FROM applications JOIN job_openings USING("Req ID") GROUP BY "Rejection Reason" ORDER BY count("Rejection Reason") DESC NULLS LAST LIMIT 1
--? Which department takes longest to hire?
/*first*/ SELECT Department FROM applications JOIN job_openings USING("Req ID") GROUP BY Department ORDER BY avg("Days to Hire") DESC NULLS LAST LIMIT 1
--? What percent of applicants are women?
--? How many new hires passed probation?
