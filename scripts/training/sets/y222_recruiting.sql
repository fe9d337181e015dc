-- today: 2024-06-04
-- weight: 3
CREATE TABLE applications AS SELECT 'APP'||(10000+i) AS "application.id", 'C'||(7000+i) AS "candidate.id", ['Account Executive','Backend Engineer','Support Specialist','Data Analyst','Product Designer','Sales Development Rep'][j] AS "job.title", ['Sales','Engineering','Support','Engineering','Design','Sales'][j] AS "job.department", pick(i,'l',['Boston','Remote','Toronto']) AS "office", pick(i,'s',['LinkedIn','Indeed','Careers Page','Referral','Agency']) AS "source", pick(i,'r',['Tess Holland','Raj Iyer','Monica Diaz','Will Foster']) AS "recruiter", DATE '2023-01-03'+(i*515//1600)::INT AS "applied_on", CASE WHEN i>1490 AND rnd(i,'a')<0.7 THEN 'Active' WHEN i<=1490 AND rnd(i,'h')<CASE source WHEN 'Referral' THEN 0.2 ELSE 0.06 END THEN 'Hired' WHEN rnd(i,'o')<0.025 THEN 'Offer Declined' WHEN rnd(i,'w')<0.1 THEN 'Withdrawn' ELSE 'Rejected' END AS "status", CASE WHEN status IN ('Hired','Offer Declined') THEN 'Offer' ELSE pick(i,'g',['Application Review','Phone Screen','Onsite']) END AS "last_stage", CASE WHEN status='Hired' THEN applied_on+num(i,'d',14,36)::INT END AS "hired_on", CASE WHEN status='Rejected' THEN pick(i,'rr',['Not enough experience','Skills mismatch','Position filled','Salary expectations']) END AS "rejection_reason", num(i,'y',0,14) AS "years_experience", CASE WHEN last_stage<>'Application Review' THEN num(i,'sc',15,50)/10 END AS "interview_score", CASE WHEN last_stage='Offer' THEN [85,125,50,88,100,55][j]*1000+num(i,'of',0,40)*500 END AS "offer_salary" FROM (SELECT i, pick(i,'j',[1,2,3,4,5,6]) AS j FROM range(1600) t(i));
--? How many applications did we get last month?
SELECT count(*) FROM applications WHERE applied_on>='2024-05-01'
--? hires by department
SELECT count(*) FROM applications WHERE status='Hired' GROUP BY "job.department"
--? Average offer for backend engineers
SELECT avg(offer_salary) FROM applications WHERE "job.title"='Backend Engineer'
--? How many people have we hired this year?
SELECT count(*) FROM applications WHERE year(hired_on)=2024
--? active candidates by stage
SELECT count(*) FROM applications WHERE status='Active' GROUP BY last_stage
--? number of LinkedIn applicants in Toronto
SELECT count(*) FROM applications WHERE source='LinkedIn' AND office='Toronto'
--? Average interview score by role
SELECT avg(interview_score) FROM applications GROUP BY "job.title"
--? What's our time to hire?
SELECT avg(hired_on-applied_on) FROM applications
SELECT median(hired_on-applied_on) FROM applications
--? How many people turned us down?
SELECT count(*) FROM applications WHERE status='Offer Declined'
SELECT count(*) FROM applications WHERE status IN ('Offer Declined','Withdrawn')
--? why do we usually say no to people?
/*first*/ SELECT rejection_reason FROM applications WHERE status='Rejected' GROUP BY 1 ORDER BY count(*) DESC
SELECT count(*) FROM applications WHERE status='Rejected' GROUP BY rejection_reason
--? How many are still in the running for the analyst job?
SELECT count(*) FROM applications WHERE status='Active' AND "job.title"='Data Analyst'
--? How many dropped out in 2023?
SELECT count(*) FROM applications WHERE status='Withdrawn' AND year(applied_on)=2023
SELECT count(*) FROM applications WHERE status IN ('Withdrawn','Offer Declined') AND year(applied_on)=2023
--? Offer acceptance rate
/*among*/ SELECT avg((status='Hired')::INT) FROM applications WHERE last_stage='Offer'
--? What share of hires came from referrals?
/*among*/ SELECT avg((source='Referral')::INT) FROM applications WHERE status='Hired'
--? hire rate by source
SELECT avg((status='Hired')::INT) FROM applications GROUP BY source
SELECT avg((status='Hired')::INT) FROM applications WHERE status<>'Active' GROUP BY source
--? Applications per month this year
SELECT count(*) FROM applications WHERE year(applied_on)=2024 GROUP BY month(applied_on)
--? Are offers higher in Boston than Toronto?
/*among*/ SELECT avg(offer_salary) FROM applications WHERE office<>'Remote' GROUP BY office
--? Hires in Q1 this year vs Q1 last year
/*among*/ SELECT count(*) FROM applications WHERE quarter(hired_on)=1 GROUP BY year(hired_on)
--? Which recruiter made the most hires?
/*first*/ SELECT recruiter FROM applications WHERE status='Hired' GROUP BY 1 ORDER BY count(*) DESC
--? 3 most applied for jobs
SELECT "job.title" FROM applications GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? How many applications did we get last month? >> by source
SELECT count(*) FROM applications WHERE applied_on>='2024-05-01' GROUP BY source
--? How many people have we hired this year? >> and in 2023?
SELECT count(*) FROM applications WHERE year(hired_on)=2023
--? Average offer for backend engineers >> what's the highest?
SELECT max(offer_salary) FROM applications WHERE "job.title"='Backend Engineer'
--? How much did we pay in agency fees?
--? What percent of applicants are women?
