-- today: 2018-04-09
-- weight: 3
CREATE TABLE loans_full_schema AS SELECT * FROM rdataset('openintro/loans_full_schema');
--? How much did we lend in February?
SELECT sum(loan_amount) FROM loans_full_schema WHERE issue_month='Feb-2018'
--? average interest rate by grade
SELECT avg(interest_rate) FROM loans_full_schema GROUP BY grade
--? How many loans do we have in Texas?
SELECT count(*) FROM loans_full_schema WHERE state='TX'
SELECT count(*) FROM loans_full_schema WHERE state='TX' AND loan_status NOT IN ('Fully Paid','Charged Off')
--? loans by status
SELECT count(*) FROM loans_full_schema GROUP BY loan_status
--? Average loan size for debt consolidation
SELECT avg(loan_amount) FROM loans_full_schema WHERE loan_purpose='debt_consolidation'
--? total late fees collected
SELECT sum(paid_late_fees) FROM loans_full_schema
--? number of 60 month loans issued last month
SELECT count(*) FROM loans_full_schema WHERE term=60 AND issue_month='Mar-2018'
--? How much are we still owed?
SELECT sum(balance) FROM loans_full_schema
--? how many borrowers are behind on their payments
SELECT count(*) FROM loans_full_schema WHERE loan_status LIKE 'Late%'
SELECT count(*) FROM loans_full_schema WHERE loan_status LIKE 'Late%' OR loan_status='In Grace Period'
--? How many loans have we written off?
SELECT count(*) FROM loans_full_schema WHERE loan_status='Charged Off'
--? what do our customers earn on average
SELECT avg(annual_income) FROM loans_full_schema
--? What does the average borrower pay us each month?
SELECT avg(installment) FROM loans_full_schema
SELECT avg(installment) FROM loans_full_schema WHERE loan_status NOT IN ('Fully Paid','Charged Off')
--? What percent of borrowers are renters?
/*among*/ SELECT avg((homeownership='RENT')::INT) FROM loans_full_schema
--? share of money lent that went to grade A
/*among*/ SELECT sum(loan_amount) FILTER(grade='A')/sum(loan_amount) FROM loans_full_schema
--? what share of our borrowers have had a bankruptcy
/*among*/ SELECT avg((public_record_bankrupt>0)::INT) FROM loans_full_schema
--? amount lent by month
SELECT sum(loan_amount) FROM loans_full_schema GROUP BY issue_month
--? Do joint applicants borrow more than individuals on average?
/*among*/ SELECT avg(loan_amount) FROM loans_full_schema GROUP BY application_type
--? interest rate 36 vs 60 months
/*among*/ SELECT avg(interest_rate) FROM loans_full_schema GROUP BY term
--? top 5 states by outstanding balance
SELECT state FROM loans_full_schema GROUP BY 1 ORDER BY sum(balance) DESC LIMIT 5
SELECT state,sum(balance) FROM loans_full_schema GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? What's the most common reason for borrowing?
/*first*/ SELECT loan_purpose FROM loans_full_schema GROUP BY 1 ORDER BY count(*) DESC
--? How much did we lend in February? >> just California
SELECT sum(loan_amount) FROM loans_full_schema WHERE issue_month='Feb-2018' AND state='CA'
--? Average loan size for debt consolidation >> and for medical?
SELECT avg(loan_amount) FROM loans_full_schema WHERE loan_purpose='medical'
--? total late fees collected >> by grade
SELECT sum(paid_late_fees) FROM loans_full_schema GROUP BY grade
--? average FICO score of our borrowers
--? How many applications did we turn down?
