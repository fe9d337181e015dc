-- today: 2024-10-04
-- weight: 3
-- offers: false
CREATE TABLE applicants AS SELECT 'A'||i applicant_ref,DATE '2023-07-01'+num(i,'d',0,457)::INT applied_dt,pick(i,'j',['Warehouse Associate','Account Executive','Data Analyst','Developer']) req_title,pick(i,'l',['Chicago','Dallas','Remote']) req_location,pick(i,'s',['LinkedIn','Careers Page','Referral','Agency']) src,pick(i,'r',['Abby','Colin','Noor']) recruiter,pick(i,'e',['Bachelor','High School','Master']) edu_level,num(i,'y',0,15) yrs_exp,num(i,'x',40,120)*1000 expected_comp,pick(i,'o',['Rejected','Rejected','Withdrew','Hired','Offer Declined']) disposition,num(i,'t',35,99) assessment_score,CASE WHEN disposition='Hired' THEN num(i,'h',12,60) END days_to_hire,CASE WHEN disposition IN ('Hired','Offer Declined') THEN expected_comp-num(i,'f',0,8)*1000 END offer_amt,CASE WHEN disposition='Hired' AND src='Agency' THEN offer_amt*.15 ELSE 0 END placement_fee FROM range(1300) t(i);
--? How many applications last month?
SELECT count(*) FROM applicants WHERE applied_dt>='2024-09-01'
--? hires by source
SELECT count(*) FROM applicants WHERE disposition='Hired' GROUP BY src
--? Average offer for developers
SELECT avg(offer_amt) FROM applicants WHERE req_title='Developer'
--? applicants per role
SELECT count(*) FROM applicants GROUP BY req_title
--? average test score by education
SELECT avg(assessment_score) FROM applicants GROUP BY edu_level
--? How many people has Noor hired?
SELECT count(*) FROM applicants WHERE disposition='Hired' AND recruiter='Noor'
--? candidates with more than 10 years experience, how many
SELECT count(*) FROM applicants WHERE yrs_exp>10
--? Dallas applications this year
SELECT count(*) FROM applicants WHERE req_location='Dallas' AND year(applied_dt)=2024
--? What have we paid headhunters?
SELECT sum(placement_fee) FROM applicants
--? how many turned us down?
SELECT count(*) FROM applicants WHERE disposition='Offer Declined'
--? What pay are analysts asking for?
SELECT avg(expected_comp) FROM applicants WHERE req_title='Data Analyst'
--? how long does it take to fill a job?
SELECT avg(days_to_hire) FROM applicants
--? Offer acceptance rate
/*among*/ SELECT avg((disposition='Hired')::INT) FROM applicants WHERE offer_amt>0
--? rejection rate by recruiter
SELECT avg((disposition='Rejected')::INT) FROM applicants GROUP BY recruiter
--? What share apply through LinkedIn?
/*among*/ SELECT avg((src='LinkedIn')::INT) FROM applicants
--? applications per month in 2024
SELECT count(*) FROM applicants WHERE year(applied_dt)=2024 GROUP BY month(applied_dt)
--? Do referrals score higher than agency candidates?
/*among*/ SELECT avg(assessment_score) FROM applicants WHERE src IN ('Referral','Agency') GROUP BY src
--? time to hire Chicago vs remote
/*among*/ SELECT avg(days_to_hire) FROM applicants WHERE req_location<>'Dallas' GROUP BY req_location
--? Which recruiter hires fastest?
/*first*/ SELECT recruiter FROM applicants GROUP BY 1 ORDER BY avg(days_to_hire)
--? role with the most withdrawals
/*first*/ SELECT req_title FROM applicants WHERE disposition='Withdrew' GROUP BY 1 ORDER BY count(*) DESC
--? How many applications last month? >> by source
SELECT count(*) FROM applicants WHERE applied_dt>='2024-09-01' GROUP BY src
--? Average offer for developers >> in Chicago
SELECT avg(offer_amt) FROM applicants WHERE req_title='Developer' AND req_location='Chicago'
--? How many people has Noor hired? >> and Colin?
SELECT count(*) FROM applicants WHERE disposition='Hired' AND recruiter='Colin'
--? hires by gender
--? How many new hires passed probation?
