-- today: 2025-10-03
-- weight: 3
CREATE TABLE Bank_Churn AS SELECT v_I AS "CustomerId", v_C AS "CreditScore", v_G AS "Geography", v_S AS "Gender", v_A AS "Age", v_T AS "Tenure", v_B AS "Balance", v_N AS "NumOfProducts", v_K AS "HasCrCard", v_M AS "IsActiveMember", v_E AS "EstimatedSalary", v_X AS "Exited" FROM (SELECT 15600000+i AS v_I, num(i,'06_bank_customersC CreditScore',400,850) AS v_C, pick(i,'06_bank_customersG Geography',['France', 'Germany', 'Spain']) AS v_G, pick(i,'06_bank_customersS Gender',['Male', 'Female']) AS v_S, num(i,'06_bank_customersA Age',18,78) AS v_A, num(i,'06_bank_customersT Tenure',0,10) AS v_T, if(rnd(i,'z')<.3,0,num(i,'06_bank_customersB Balance',100000,19000000)/100) AS v_B, num(i,'06_bank_customersN NumOfProducts',1,4) AS v_N, (rnd(i,'06_bank_customersK HasCrCard')<.7)::INT AS v_K, (rnd(i,'06_bank_customersM IsActiveMember')<.55)::INT AS v_M, num(i,'06_bank_customersE EstimatedSalary',15000,160000) AS v_E, (rnd(i,'06_bank_customersX Exited')<if(v_G='Germany',.3,.16))::INT AS v_X FROM range(1,2001) t(i));
--? customers by country
SELECT count(*) FROM Bank_Churn GROUP BY "Geography"
SELECT count(*) FROM Bank_Churn WHERE "Exited"=0 GROUP BY "Geography"
--? average credit score
SELECT avg("CreditScore") FROM Bank_Churn
--? total balance in Spain
SELECT sum("Balance") FROM Bank_Churn WHERE "Geography" IN ('Spain')
--? how many have a credit card
SELECT sum("HasCrCard") FROM Bank_Churn
--? average salary by gender
SELECT avg("EstimatedSalary") FROM Bank_Churn GROUP BY "Gender"
--? inactive members in France
SELECT count(*) FROM Bank_Churn WHERE "IsActiveMember"=0 AND "Geography" IN ('France')
--? customers with zero balance
SELECT count(*) FROM Bank_Churn WHERE "Balance"=0
--? average age
SELECT avg("Age") FROM Bank_Churn
--? how many clients did we lose?
SELECT sum("Exited") FROM Bank_Churn
--? how much money walked out the door?
SELECT sum("Balance") FROM Bank_Churn WHERE "Exited"=1
--? how long have people banked with us?
SELECT avg("Tenure") FROM Bank_Churn
--? what do our clients earn on average?
SELECT avg("EstimatedSalary") FROM Bank_Churn
--? churn rate
/*among*/ SELECT avg("Exited") FROM Bank_Churn
--? percent active by country
SELECT avg("IsActiveMember") FROM Bank_Churn GROUP BY "Geography"
--? Germany's share of balances
/*among*/ SELECT sum("Balance") FILTER("Geography" IN ('Germany'))/sum("Balance") FROM Bank_Churn
--? churn rate Germany vs France
/*among*/ SELECT avg("Exited") FROM Bank_Churn WHERE "Geography" IN ('Germany','France') GROUP BY "Geography"
--? Do women have higher average balances than men?
/*among*/ SELECT avg("Balance") FROM Bank_Churn GROUP BY "Gender"
--? average age of leavers vs stayers
/*among*/ SELECT avg("Age") FROM Bank_Churn GROUP BY "Exited"
--? top 5 customers by balance
SELECT "CustomerId" FROM Bank_Churn GROUP BY "CustomerId" ORDER BY sum("Balance") DESC LIMIT 5
--? country with the best credit scores
/*first*/ SELECT "Geography" FROM Bank_Churn GROUP BY "Geography" ORDER BY avg("CreditScore") DESC
--? average credit score >> for over 60s
SELECT avg("CreditScore") FROM Bank_Churn WHERE "Age">60
--? total balance in Spain >> and France
SELECT sum("Balance") FROM Bank_Churn WHERE "Geography" IN ('France')
--? how many have a credit card >> by country
SELECT sum("HasCrCard") FROM Bank_Churn GROUP BY "Geography"
--? balances by branch
--? new accounts this year
