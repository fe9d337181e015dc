-- today: 2016-06-30
-- offers: false
CREATE TABLE loans AS SELECT * FROM rdataset('modeldata/lending_club') WHERE addr_state IN ('TX','NY','FL','IL','OH');
--? total funded by state
SELECT sum(funded_amnt) FROM loans GROUP BY addr_state
--? how many bad loans are there
SELECT count(*) FROM loans WHERE Class='bad'
--? average interest rate for each term
SELECT avg(int_rate) FROM loans GROUP BY term
--? median borrower income
SELECT median(annual_inc) FROM loans
--? number of loans in texas above 30k
SELECT count(*) FROM loans WHERE addr_state='TX' AND funded_amnt>30000
--? highest rate on a B3
SELECT max(int_rate) FROM loans WHERE sub_grade='B3'
--? loans by verification status
SELECT count(*) FROM loans GROUP BY verification_status
--? avg revolving utilization in Ohio
SELECT avg(revol_util) FROM loans WHERE addr_state='OH'
--? how much money went into loans that soured
SELECT sum(funded_amnt) FROM loans WHERE Class='bad'
--? what do new yorkers usually borrow
SELECT avg(funded_amnt) FROM loans WHERE addr_state='NY'
SELECT median(funded_amnt) FROM loans WHERE addr_state='NY'
--? how many borrowers make six figures
SELECT count(*) FROM loans WHERE annual_inc>=100000
--? how many five year loans did we do
SELECT count(*) FROM loans WHERE term='term_60'
--? what do people with 10+ years on the job earn on average
SELECT avg(annual_inc) FROM loans WHERE emp_length='emp_ge_10'
--? how many have fallen behind on a payment in the past two years
SELECT count(*) FROM loans WHERE delinq_2yrs>0
--? default rate
/*among*/ SELECT avg((Class='bad')::INT) FROM loans
--? what percent of loans weren't verified
/*among*/ SELECT avg((verification_status='Not_Verified')::INT) FROM loans
--? florida's share of the dollars funded
/*among*/ SELECT sum(funded_amnt) FILTER (addr_state='FL')/sum(funded_amnt) FROM loans
--? bad rate where interest is over 20%
/*among*/ SELECT avg((Class='bad')::INT) FROM loans WHERE int_rate>20
--? do 60 month loans go bad more often than 36 month
/*among*/ SELECT avg((Class='bad')::INT) FROM loans GROUP BY term
--? good vs bad loans, average rate
/*among*/ SELECT avg(int_rate) FROM loans GROUP BY Class
--? are borrowers in Illinois richer than in Florida
/*among*/ SELECT avg(annual_inc) FROM loans WHERE addr_state IN ('IL','FL') GROUP BY addr_state
/*among*/ SELECT median(annual_inc) FROM loans WHERE addr_state IN ('IL','FL') GROUP BY addr_state
--? riskiest state
/*first*/ SELECT addr_state FROM loans GROUP BY 1 ORDER BY avg((Class='bad')::INT) DESC
--? top 3 sub grades by amount funded
SELECT sub_grade FROM loans GROUP BY 1 ORDER BY sum(funded_amnt) DESC LIMIT 3
--? most common employment length
/*first*/ SELECT emp_length FROM loans GROUP BY 1 ORDER BY count(*) DESC
--? bad rate by letter grade, A to G
SELECT avg((Class='bad')::INT) FROM loans GROUP BY left(sub_grade::VARCHAR,1)
--? average loan size by state >> only the bad ones
SELECT avg(funded_amnt) FROM loans WHERE Class='bad' GROUP BY addr_state
--? how many A1 loans >> what rate do they pay
SELECT avg(int_rate) FROM loans WHERE sub_grade='A1'
--? bad rate in TX >> and NY
/*among*/ SELECT avg((Class='bad')::INT) FROM loans WHERE addr_state='NY'
--? how many loans were for debt consolidation
--? how much did we fund last quarter
