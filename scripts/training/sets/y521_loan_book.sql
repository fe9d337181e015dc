-- today: 2024-12-03
-- weight: 3
CREATE TABLE loans AS SELECT 30000+i AS "loan_no", num(i,'929s0',1,700) AS "borrower_id", num(i,'929s1',1,6) AS "branch_id", (date '2021-01-01'+num(i,'929s2',0,date '2024-11-30'-date '2021-01-01')::int) AS "issue_d", pick(i,'929s3',['debt_consolidation','car','home_improvement','medical','wedding']) AS "purpose", pick(i,'929s4',['A','B','C','D','E']) AS "grade", if(rnd(i,'929s5')<.7,36,60) AS "term_months", num(i,'929s6',10,350)*100 AS "funded_amt", round(6+(ascii("grade")-65)*3+rnd(i,'929s7')*3,2) AS "int_rate_pct", pick(i,'929s8',['Current','Current','Fully Paid','Charged Off','Late']) AS "loan_state", if("loan_state" in ('Current','Late'),round("funded_amt"*(.2+rnd(i,'929s9')*.8),2),0) AS "out_principal" FROM range(1600) t(i)  ORDER BY i;
CREATE TABLE borrowers AS SELECT i+1 AS "borrower_id", pick(i,'929s10',['RENT','MORTGAGE','OWN']) AS "home_status", num(i,'929s11',25,160)*1000 AS "annual_inc", num(i,'929s12',600,830) AS "fico", pick(i,'929s13',['CA','TX','NY','FL','OH']) AS "addr_state" FROM range(700) t(i)  ORDER BY i;
CREATE TABLE branches AS SELECT i+1 AS "branch_id", ['Downtown','Eastside','Fairview','Hillcrest','Lakeside','Northgate'][i+1] AS "branch_name", ['Ann Cole','Raj Shah','Tom Reed','Mia Wong','Luis Vega','Eve Hart'][i+1] AS "manager" FROM range(6) t(i)  ORDER BY i;
--? How much did we lend this year?
SELECT sum("funded_amt") FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE year("issue_d")=2024
--? How much did we lend this year? >> by branch
SELECT sum("funded_amt") FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE year("issue_d")=2024 GROUP BY "branch_name"
--? Loans issued last month
SELECT count(*) FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE (year("issue_d")=2024 and month("issue_d")=11)
SELECT sum("funded_amt") FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE (year("issue_d")=2024 and month("issue_d")=11)
--? Average interest rate by grade
SELECT avg("int_rate_pct") FROM loans join borrowers using("borrower_id") join branches using("branch_id") GROUP BY "grade"
--? Average interest rate by grade >> only 60 month loans
SELECT avg("int_rate_pct") FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE "term_months"=60 GROUP BY "grade"
--? total outstanding principal
SELECT sum("out_principal") FROM loans join borrowers using("borrower_id") join branches using("branch_id")
--? How many borrowers do we have?
SELECT count(*) FROM borrowers
SELECT count(distinct "borrower_id") FROM loans join borrowers using("borrower_id") join branches using("branch_id")
--? average car loan size
SELECT avg("funded_amt") FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE "purpose"='car'
--? Number of loans by status
SELECT count(*) FROM loans join borrowers using("borrower_id") join branches using("branch_id") GROUP BY "loan_state"
--? average borrower income
SELECT avg("annual_inc") FROM borrowers
SELECT avg("annual_inc") FROM loans join borrowers using("borrower_id") join branches using("branch_id")
--? How many late loans at Fairview?
SELECT count(*) FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE "loan_state"='Late' and "branch_name"='Fairview'
--? Amount lent in Texas in 2023
SELECT sum("funded_amt") FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE "addr_state"='TX' and year("issue_d")=2023
--? Who manages Lakeside?
SELECT "manager" FROM branches WHERE "branch_name"='Lakeside'
--? How much is owed by people in arrears?
SELECT sum("out_principal") FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE "loan_state"='Late'
--? What's our customers' typical credit score?
SELECT avg("fico") FROM borrowers
SELECT median("fico") FROM borrowers
SELECT avg("fico") FROM loans join borrowers using("borrower_id") join branches using("branch_id")
SELECT median("fico") FROM loans join borrowers using("borrower_id") join branches using("branch_id")
--? Charge off rate
/*among*/ SELECT (SELECT count(*) FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE (("loan_state"='Charged Off')))/(SELECT count(*) FROM loans join borrowers using("borrower_id") join branches using("branch_id"))
/*among*/ SELECT (SELECT sum("funded_amt") FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE (("loan_state"='Charged Off')))/(SELECT sum("funded_amt") FROM loans join borrowers using("borrower_id") join branches using("branch_id"))
--? default rate by grade
SELECT avg(("loan_state"='Charged Off')::int) FROM loans join borrowers using("borrower_id") join branches using("branch_id") GROUP BY "grade"
--? What share of lending is debt consolidation?
/*among*/ SELECT (SELECT sum("funded_amt") FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE ("purpose"='debt_consolidation'))/(SELECT sum("funded_amt") FROM loans join borrowers using("borrower_id") join branches using("branch_id"))
/*among*/ SELECT (SELECT count(*) FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE ("purpose"='debt_consolidation'))/(SELECT count(*) FROM loans join borrowers using("borrower_id") join branches using("branch_id"))
--? What percent of borrowers rent?
/*among*/ SELECT (SELECT count(distinct "borrower_id") FROM borrowers WHERE ("home_status"='RENT'))/(SELECT count(distinct "borrower_id") FROM borrowers)
/*among*/ SELECT (SELECT count(distinct "borrower_id") FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE ("home_status"='RENT'))/(SELECT count(distinct "borrower_id") FROM loans join borrowers using("borrower_id") join branches using("branch_id"))
--? Lending by year
SELECT sum("funded_amt") FROM loans join borrowers using("borrower_id") join branches using("branch_id") GROUP BY year("issue_d")
--? growth in amount funded 2022 to 2023
/*among*/ SELECT (SELECT sum("funded_amt") FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE year("issue_d")=2023), (SELECT sum("funded_amt") FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE year("issue_d")=2022)
/*among*/ SELECT (SELECT sum("funded_amt") FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE year("issue_d")=2023)-(SELECT sum("funded_amt") FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE year("issue_d")=2022)
/*among*/ SELECT (SELECT sum("funded_amt") FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE year("issue_d")=2023)/(SELECT sum("funded_amt") FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE year("issue_d")=2022)-1
--? Downtown vs Eastside average loan size
/*among*/ SELECT (SELECT avg("funded_amt") FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE "branch_name"='Downtown'), (SELECT avg("funded_amt") FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE "branch_name"='Eastside')
/*among*/ SELECT (SELECT avg("funded_amt") FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE "branch_name"='Downtown')-(SELECT avg("funded_amt") FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE "branch_name"='Eastside')
--? Did we issue more loans in Q3 than Q2?
/*among*/ SELECT (SELECT count(*) FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE (year("issue_d")=2024 and quarter("issue_d")=3)), (SELECT count(*) FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE (year("issue_d")=2024 and quarter("issue_d")=2))
/*among*/ SELECT (SELECT count(*) FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE (year("issue_d")=2024 and quarter("issue_d")=3))-(SELECT count(*) FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE (year("issue_d")=2024 and quarter("issue_d")=2))
--? Top 3 branches by amount lent
SELECT "branch_name" FROM loans join borrowers using("borrower_id") join branches using("branch_id") GROUP BY "branch_name" ORDER BY sum("funded_amt") DESC NULLS LAST LIMIT 3
--? Top 3 branches by amount lent >> in 2022
SELECT "branch_name" FROM loans join borrowers using("borrower_id") join branches using("branch_id") WHERE year("issue_d")=2022 GROUP BY "branch_name" ORDER BY sum("funded_amt") DESC NULLS LAST LIMIT 3
--? Which purpose has the highest charge off rate?
/*first*/ SELECT "purpose" FROM loans join borrowers using("borrower_id") join branches using("branch_id") GROUP BY "purpose" ORDER BY avg(("loan_state"='Charged Off')::int) DESC NULLS LAST
--? state with the most loans
/*first*/ SELECT "addr_state" FROM loans join borrowers using("borrower_id") join branches using("branch_id") GROUP BY "addr_state" ORDER BY count(*) DESC NULLS LAST
--? Which manager has the lowest outstanding balance?
/*first*/ SELECT "manager" FROM loans join borrowers using("borrower_id") join branches using("branch_id") GROUP BY "manager" ORDER BY sum("out_principal") ASC NULLS LAST
--? How many applications did we reject?
--? loans by borrower age
