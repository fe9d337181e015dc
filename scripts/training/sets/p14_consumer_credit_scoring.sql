-- today: 2024-06-03
CREATE TABLE credit_applicants AS SELECT row_number() OVER() AS applicant_id,Status AS credit_status,Seniority AS years_with_employer,CASE Home WHEN 'priv' THEN 'private' WHEN 'ignore' THEN 'unknown' ELSE Home END AS home_ownership,"Time" AS loan_term_months,Age AS age,Marital AS marital_status,Records AS has_arrears_record,CASE Job WHEN 'partime' THEN 'part-time' WHEN 'fixed' THEN 'permanent' WHEN 'others' THEN 'other' ELSE Job END AS job_type,Expenses AS monthly_expenses,Income AS monthly_income,Assets AS assets,Debt AS existing_debt,Amount AS loan_amount,Price AS purchase_price FROM rdataset('modeldata/credit_data');
--? how many bad credits
SELECT count(*) FROM credit_applicants WHERE credit_status='bad'
--? average loan amount by job type
SELECT avg(loan_amount) FROM credit_applicants GROUP BY job_type
--? total amount requested
SELECT sum(loan_amount) FROM credit_applicants
--? applicants by marital status
SELECT count(*) FROM credit_applicants GROUP BY marital_status
SELECT count(*) FROM credit_applicants WHERE marital_status IS NOT NULL GROUP BY marital_status
--? median income of freelancers
SELECT median(monthly_income) FROM credit_applicants WHERE job_type='freelance'
--? most common loan term
/*first*/ SELECT loan_term_months FROM credit_applicants GROUP BY 1 ORDER BY count(*) DESC
--? how many renters have an arrears record
SELECT count(*) FROM credit_applicants WHERE home_ownership='rent' AND has_arrears_record='yes'
--? largest loan
SELECT max(loan_amount) FROM credit_applicants
/*first*/ SELECT applicant_id FROM credit_applicants ORDER BY loan_amount DESC
--? average age of homeowners
SELECT avg(age) FROM credit_applicants WHERE home_ownership='owner'
--? how many didn't give an income
SELECT count(*) FROM credit_applicants WHERE monthly_income IS NULL
--? How much did applicant 1500 ask for?
SELECT loan_amount FROM credit_applicants WHERE applicant_id=1500
--? number of applicants under 25 living with parents
SELECT count(*) FROM credit_applicants WHERE age<25 AND home_ownership='parents'
--? which marital status has the highest average expenses
/*first*/ SELECT marital_status FROM credit_applicants WHERE marital_status IS NOT NULL GROUP BY 1 ORDER BY avg(monthly_expenses) DESC
--? total existing debt of applicants rated bad
SELECT sum(existing_debt) FROM credit_applicants WHERE credit_status='bad'
--? bad rate by job type
SELECT avg((credit_status='bad')::INT) FROM credit_applicants GROUP BY job_type
SELECT avg((credit_status='bad')::INT) FROM credit_applicants WHERE job_type IS NOT NULL GROUP BY job_type
--? average income good vs bad
/*among*/ SELECT avg(monthly_income) FROM credit_applicants GROUP BY credit_status
--? loan to price ratio on average
SELECT avg(loan_amount/purchase_price) FROM credit_applicants
SELECT sum(loan_amount)/sum(purchase_price) FROM credit_applicants
--? what percentage of applicants are married
/*among*/ SELECT avg(coalesce(marital_status='married',false)::INT) FROM credit_applicants
/*among*/ SELECT avg((marital_status='married')::INT) FROM credit_applicants
--? share of the total loan amount that is on 60 month terms
/*among*/ SELECT sum(loan_amount) FILTER(loan_term_months=60)/sum(loan_amount) FROM credit_applicants
--? owners vs renters average assets
/*among*/ SELECT avg(assets) FROM credit_applicants WHERE home_ownership IN ('owner','rent') GROUP BY home_ownership
--? how many have expenses higher than their income
SELECT count(*) FROM credit_applicants WHERE monthly_expenses>monthly_income
--? are people with an arrears record more likely to be bad?
/*among*/ SELECT avg((credit_status='bad')::INT) FROM credit_applicants GROUP BY has_arrears_record
--? relationship between age and years with employer
/*among*/ SELECT corr(age,years_with_employer) FROM credit_applicants
--? how many borrowed the full purchase price
SELECT count(*) FROM credit_applicants WHERE loan_amount>=purchase_price
--? how many bad credits >> among part-timers
SELECT count(*) FROM credit_applicants WHERE credit_status='bad' AND job_type='part-time'
--? total amount requested >> split by credit status
SELECT sum(loan_amount) FROM credit_applicants GROUP BY credit_status
--? median income of freelancers >> and permanent staff?
SELECT median(monthly_income) FROM credit_applicants WHERE job_type='permanent'
--? average interest rate on bad loans
--? how many applications came in last month
--? bad rate by number of children
