-- today: 2025-03-10
-- offers: false
CREATE TABLE requisitions AS SELECT 100+i AS req_id, pick(i,'t',['Account Executive','Software Engineer','Support Agent','Data Analyst','Product Manager','Payroll Specialist','Designer']) AS job_title, pick(i,'b',['Retail','Enterprise','Payments','Corporate']) AS business_unit, pick(i,'c',['Austin','Denver','Chicago','Toronto']) AS office, pick(i,'r',['Nina Alvarez','Greg Holt','Sasha Lin','Owen Price','Bea Santos']) AS recruiter, DATE '2023-06-01'+num(i,'d',0,570)::INT AS opened_on, pick(i,'s',['Closed','Closed','Open','On Hold']) AS req_status, num(i,'n',1,4) AS openings, num(i,'bu',60,150)*1000 AS salary_budget FROM range(1,61) t(i);
CREATE TABLE _a AS SELECT i, 100+num(i,'rq',1,60) AS req_id, pick(i,'st',['Rejected','Rejected','Rejected','Screening','Withdrew','Interview','Hired','Hired','Offer Declined']) AS stage, pick(i,'so',['LinkedIn','Indeed','Careers Page','Referral','Agency']) AS source FROM range(1,1501) t(i);
CREATE TABLE applications AS SELECT 50000+i AS application_id, req_id, source, opened_on+num(i,'a',0,35)::INT AS applied_on, stage, num(i,'y',0,18) AS years_experience, num(i,'e',50,160)*1000 AS expected_salary, CASE WHEN stage IN ('Interview','Hired','Offer Declined') OR (stage='Rejected' AND rnd(i,'iv')<0.3) THEN round(1+rnd(i,'sc')*4,1) END AS interview_score, CASE WHEN stage IN ('Hired','Offer Declined') THEN num(i,'of',55,150)*1000 END AS offered_salary, CASE WHEN stage='Hired' THEN opened_on+num(i,'a',0,35)::INT+num(i,'h',12,40)::INT END AS hired_on, CASE WHEN stage='Rejected' THEN pick(i,'rr',['Skills mismatch','Salary too high','Position filled','Failed assessment']) END AS rejection_reason, (rnd(i,'v')<0.14)::INT AS needs_visa, CASE WHEN stage='Hired' AND source='Agency' THEN num(i,'fee',80,220)*100 END AS agency_fee FROM _a JOIN requisitions USING (req_id) ORDER BY i;
--? applications by source
SELECT count(*) FROM applications GROUP BY source
--? How many reqs are open right now?
SELECT count(*) FROM requisitions WHERE req_status='Open'
--? hires in 2024
SELECT count(*) FROM applications WHERE year(hired_on)=2024
--? average offer for software engineers
SELECT avg(offered_salary) FROM applications JOIN requisitions USING (req_id) WHERE job_title='Software Engineer'
--? applicants per office
SELECT count(*) FROM applications JOIN requisitions USING (req_id) GROUP BY office
--? who's the recruiter on req 117
SELECT recruiter FROM requisitions WHERE req_id=117
--? total openings by business unit
SELECT sum(openings) FROM requisitions GROUP BY business_unit
SELECT sum(openings) FROM requisitions WHERE req_status='Open' GROUP BY business_unit
--? candidates with 10+ years experience who are at interview stage, how many
SELECT count(*) FROM applications WHERE years_experience>=10 AND stage='Interview'
--? how long does it take us to hire someone once they apply
SELECT avg(hired_on-applied_on) FROM applications
--? what have we paid headhunters
SELECT sum(agency_fee) FROM applications
--? how many people turned us down
SELECT count(*) FROM applications WHERE stage='Offer Declined'
--? what are designers asking for on average
SELECT avg(expected_salary) FROM applications JOIN requisitions USING (req_id) WHERE job_title='Designer'
--? why do we say no to people
SELECT count(*) FROM applications WHERE stage='Rejected' GROUP BY rejection_reason
--? how many of our hires need sponsorship
SELECT sum(needs_visa) FROM applications WHERE stage='Hired'
--? offer acceptance rate
/*among*/ SELECT avg((stage='Hired')::INT) FROM applications WHERE stage IN ('Hired','Offer Declined')
--? application to hire conversion for each source
SELECT avg((stage='Hired')::INT) FROM applications GROUP BY source
--? what fraction of hires came from referrals
/*among*/ SELECT avg((source='Referral')::INT) FROM applications WHERE stage='Hired'
--? percent of offers that were above the budget for the role
/*among*/ SELECT avg((offered_salary>salary_budget)::INT) FROM applications JOIN requisitions USING (req_id) WHERE offered_salary IS NOT NULL
--? do referrals interview better than agency candidates?
/*among*/ SELECT avg(interview_score) FROM applications WHERE source IN ('Referral','Agency') GROUP BY source
--? Greg vs Nina, number of hires
/*among*/ SELECT count(*) FROM applications JOIN requisitions USING (req_id) WHERE stage='Hired' AND recruiter IN ('Greg Holt','Nina Alvarez') GROUP BY recruiter
--? applications in Q4 2024 compared with Q3
/*among*/ SELECT count(*) FROM applications WHERE year(applied_on)=2024 AND quarter(applied_on) IN (3,4) GROUP BY quarter(applied_on)
--? which role attracts the most applicants
/*first*/ SELECT job_title FROM applications JOIN requisitions USING (req_id) GROUP BY 1 ORDER BY count(*) DESC
--? fastest recruiter from application to hire?
/*first*/ SELECT recruiter FROM applications JOIN requisitions USING (req_id) GROUP BY 1 ORDER BY avg(hired_on-applied_on)
--? top 3 job titles by average offer
SELECT job_title FROM applications JOIN requisitions USING (req_id) GROUP BY 1 ORDER BY avg(offered_salary) DESC LIMIT 3
--? monthly applications through 2024
SELECT count(*) FROM applications WHERE year(applied_on)=2024 GROUP BY month(applied_on)
--? hires by recruiter >> only Austin
SELECT count(*) FROM applications JOIN requisitions USING (req_id) WHERE stage='Hired' AND office='Austin' GROUP BY recruiter
--? how many applied via LinkedIn >> how many of them withdrew
SELECT count(*) FROM applications WHERE source='LinkedIn' AND stage='Withdrew'
--? average expected salary by source >> and experience?
SELECT avg(years_experience) FROM applications GROUP BY source
--? gender split of applicants
--? how many hires passed probation
