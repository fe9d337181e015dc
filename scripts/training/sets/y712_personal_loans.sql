-- today: 2018-04-10
-- weight: 3
CREATE TABLE loan50 AS SELECT * FROM rdataset('openintro/loan50');
--? How much have we lent in total?
SELECT sum(loan_amount) FROM loan50
--? average interest rate by grade
SELECT avg(interest_rate) FROM loan50 GROUP BY grade
--? How many loans in California?
SELECT count(*) FROM loan50 WHERE state='CA'
--? Average loan size for debt consolidation
SELECT avg(loan_amount) FROM loan50 WHERE loan_purpose='debt_consolidation'
--? number of loans by purpose
SELECT count(*) FROM loan50 GROUP BY loan_purpose
--? median borrower income
SELECT median(annual_income) FROM loan50
SELECT median(total_income) FROM loan50
--? How many 60 month loans do we have?
SELECT count(*) FROM loan50 WHERE term=60
--? total lent to renters
SELECT sum(loan_amount) FROM loan50 WHERE homeownership='rent'
--? How many customers have paid us off?
SELECT count(*) FROM loan50 WHERE loan_status='Fully Paid'
--? what's our typical DTI
SELECT avg(debt_to_income) FROM loan50
SELECT median(debt_to_income) FROM loan50
--? How long have our borrowers been in their jobs on average?
SELECT avg(emp_length) FROM loan50
--? What do people mostly borrow for?
/*first*/ SELECT loan_purpose FROM loan50 GROUP BY 1 ORDER BY count(*) DESC
--? What percent of borrowers have had a bankruptcy?
/*among*/ SELECT avg(public_record_bankrupt) FROM loan50
--? share of the money lent that is grade A
/*among*/ SELECT sum(loan_amount) FILTER(WHERE grade='A')/sum(loan_amount) FROM loan50
--? Credit used as a share of credit limit overall
/*among*/ SELECT sum(total_credit_utilized)/sum(total_credit_limit) FROM loan50
--? Do renters pay higher rates than people with a mortgage?
/*among*/ SELECT avg(interest_rate) FROM loan50 WHERE homeownership IN ('rent','mortgage') GROUP BY homeownership
--? average loan amount 36 vs 60 months
/*among*/ SELECT avg(loan_amount) FROM loan50 GROUP BY term
--? Have we lent more in Texas or Illinois?
/*among*/ SELECT sum(loan_amount) FROM loan50 WHERE state IN ('TX','IL') GROUP BY state
/*first*/ SELECT state FROM loan50 WHERE state IN ('TX','IL') GROUP BY state ORDER BY sum(loan_amount) DESC
--? top 3 states by amount lent
SELECT state FROM loan50 GROUP BY state ORDER BY sum(loan_amount) DESC LIMIT 3
--? Which grade has the biggest average loan?
/*first*/ SELECT grade FROM loan50 GROUP BY grade ORDER BY avg(loan_amount) DESC
--? How much have we lent in total? >> split by grade
SELECT sum(loan_amount) FROM loan50 GROUP BY grade
--? How many loans in California? >> and New Jersey?
SELECT count(*) FROM loan50 WHERE state='NJ'
--? Average loan size for debt consolidation >> what about credit cards
SELECT avg(loan_amount) FROM loan50 WHERE loan_purpose='credit_card'
--? What's the average FICO score?
--? How many loans did we issue last month?
