-- today: 2016-04-05
-- weight: 3
CREATE TABLE loans AS SELECT * FROM rdataset('modeldata/lending_club');
--? How many loans do we have?
SELECT count(*) FROM loans
--? Total funded amount in Texas
SELECT sum(funded_amnt) FROM loans WHERE addr_state='TX'
--? average interest rate by term
SELECT avg(int_rate) FROM loans GROUP BY term
--? How many bad loans in California?
SELECT count(*) FROM loans WHERE Class='bad' AND addr_state='CA'
--? loans by verification status
SELECT count(*) FROM loans GROUP BY verification_status
--? Median annual income of our borrowers
SELECT median(annual_inc) FROM loans
--? How many loans over $30,000?
SELECT count(*) FROM loans WHERE funded_amnt>30000
--? How much have we lent altogether?
SELECT sum(funded_amnt) FROM loans
--? What do we charge A1 borrowers?
SELECT avg(int_rate) FROM loans WHERE sub_grade='A1'
SELECT DISTINCT int_rate FROM loans WHERE sub_grade='A1'
--? How many customers are behind on payments right now?
SELECT count(*) FROM loans WHERE acc_now_delinq>0
SELECT count(*) FROM loans WHERE Class='bad'
--? What's our average ticket size?
SELECT avg(funded_amnt) FROM loans
--? how many five-year loans did we write
SELECT count(*) FROM loans WHERE term='term_60'
--? What percent of loans went bad?
/*among*/ SELECT avg((Class='bad')::INT) FROM loans
--? Bad loan rate by term
SELECT avg((Class='bad')::INT) FROM loans GROUP BY term
--? California's share of the total funded
/*among*/ SELECT sum(funded_amnt) FILTER(addr_state='CA')/sum(funded_amnt) FROM loans
--? Do bad loans have higher interest rates than good ones?
/*among*/ SELECT avg(int_rate) FROM loans GROUP BY Class
--? Average loan amount, New York vs Florida
/*among*/ SELECT avg(funded_amnt) FROM loans WHERE addr_state IN ('NY','FL') GROUP BY addr_state
--? Are 60 month loans bigger than 36 month loans?
/*among*/ SELECT avg(funded_amnt) FROM loans GROUP BY term
--? Top 5 states by amount funded
SELECT addr_state FROM loans GROUP BY 1 ORDER BY sum(funded_amnt) DESC LIMIT 5
--? Which sub grade has the most loans?
/*first*/ SELECT sub_grade FROM loans GROUP BY 1 ORDER BY count(*) DESC
--? Total funded amount in Texas >> and Illinois?
SELECT sum(funded_amnt) FROM loans WHERE addr_state='IL'
--? How many bad loans in California? >> split by term
SELECT count(*) FROM loans WHERE Class='bad' AND addr_state='CA' GROUP BY term
--? average interest rate by term >> only the bad loans
SELECT avg(int_rate) FROM loans WHERE Class='bad' GROUP BY term
--? How many loans did we issue in February?
--? Average FICO score by state
