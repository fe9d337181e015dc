-- today: 2025-10-03
-- weight: 3
CREATE TABLE financial_loan AS SELECT v_c0 AS "id", v_D AS "issue_date", v_S AS "address_state", v_G AS "grade", v_H AS "home_ownership", v_P AS "purpose", v_T AS "term", v_L AS "loan_status", v_N AS "annual_inc", v_E AS "dti", v_I AS "int_rate", v_A AS "funded_amnt", v_R AS "total_pymnt" FROM (SELECT 50000+i AS v_c0, DATE '2024-01-01'+num(i,'12_bank_loansD issue_date',0,638)::INT AS v_D, pick(i,'12_bank_loansS address_state',['CA', 'TX', 'NY', 'FL']) AS v_S, pick(i,'12_bank_loansG grade',['A', 'B', 'C', 'D']) AS v_G, pick(i,'12_bank_loansH home_ownership',['RENT', 'MORTGAGE', 'OWN']) AS v_H, pick(i,'12_bank_loansP purpose',['debt_consolidation', 'car', 'wedding', 'small_business']) AS v_P, pick(i,'12_bank_loansT term',['36 months', '60 months']) AS v_T, pick(i,'12_bank_loansL loan_status',['Fully Paid', 'Current', 'Charged Off']) AS v_L, num(i,'12_bank_loansN annual_inc',25000,150000) AS v_N, num(i,'12_bank_loansE dti',200,3000)/100 AS v_E, num(i,'12_bank_loansI int_rate',600,2200)/100 AS v_I, num(i,'12_bank_loansA funded_amnt',10,350)*100 AS v_A, round(v_A*if(v_L='Fully Paid',1.12,rnd(i,'12_bank_loansR total_pymnt')*.7),2) AS v_R FROM range(1,2001) t(i));
--? loans issued last month
SELECT count(*) FROM financial_loan WHERE year("issue_date")=2025 AND month("issue_date")=9
SELECT sum("funded_amnt") FROM financial_loan WHERE year("issue_date")=2025 AND month("issue_date")=9
--? funded amount by state
SELECT sum("funded_amnt") FROM financial_loan GROUP BY "address_state"
--? average interest rate
SELECT avg("int_rate") FROM financial_loan
--? total payments received
SELECT sum("total_pymnt") FROM financial_loan
--? number of car loans this year
SELECT count(*) FROM financial_loan WHERE "purpose" IN ('car') AND year("issue_date")=2025
--? loans by status
SELECT count(*) FROM financial_loan GROUP BY "loan_status"
--? average DTI for renters
SELECT avg("dti") FROM financial_loan WHERE "home_ownership" IN ('RENT')
--? average loan size by grade
SELECT avg("funded_amnt") FROM financial_loan GROUP BY "grade"
--? how much did we lend in 2024?
SELECT sum("funded_amnt") FROM financial_loan WHERE year("issue_date")=2024
--? how many loans went bad?
SELECT count(*) FROM financial_loan WHERE "loan_status" IN ('Charged Off')
--? what do our borrowers earn?
SELECT avg("annual_inc") FROM financial_loan
SELECT median("annual_inc") FROM financial_loan
--? what do people borrow for most?
/*first*/ SELECT "purpose" FROM financial_loan GROUP BY "purpose" ORDER BY count(*) DESC
/*first*/ SELECT "purpose" FROM financial_loan GROUP BY "purpose" ORDER BY sum("funded_amnt") DESC
--? default rate by grade
SELECT avg(("loan_status" IN ('Charged Off'))::INT) FROM financial_loan GROUP BY "grade"
--? percent fully paid
/*among*/ SELECT avg(("loan_status" IN ('Fully Paid'))::INT) FROM financial_loan
--? Texas share of funded amount
/*among*/ SELECT sum("funded_amnt") FILTER("address_state" IN ('TX'))/sum("funded_amnt") FROM financial_loan
--? monthly funded amount this year
SELECT sum("funded_amnt") FROM financial_loan WHERE year("issue_date")=2025 GROUP BY date_trunc('month',"issue_date")
--? average interest 36 vs 60 months
/*among*/ SELECT avg("int_rate") FROM financial_loan GROUP BY "term"
--? Did we issue more loans in September than August?
/*among*/ SELECT count(*) FROM financial_loan WHERE year("issue_date")=2025 AND month("issue_date") IN (8,9) GROUP BY date_trunc('month',"issue_date")
--? state with highest charge off rate
/*first*/ SELECT "address_state" FROM financial_loan GROUP BY "address_state" ORDER BY avg(("loan_status" IN ('Charged Off'))::INT) DESC
--? top 2 purposes by amount funded
SELECT "purpose" FROM financial_loan GROUP BY "purpose" ORDER BY sum("funded_amnt") DESC LIMIT 2
--? funded amount by state >> this year
SELECT sum("funded_amnt") FROM financial_loan WHERE year("issue_date")=2025 GROUP BY "address_state"
--? average interest rate >> for weddings
SELECT avg("int_rate") FROM financial_loan WHERE "purpose" IN ('wedding')
--? number of car loans this year >> and last year
SELECT count(*) FROM financial_loan WHERE "purpose" IN ('car') AND year("issue_date")=2024
--? how many applications were rejected?
--? average FICO score
