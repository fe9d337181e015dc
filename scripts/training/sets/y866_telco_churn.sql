-- today: 2024-06-01
-- weight: 3
CREATE TABLE customers AS SELECT z6 AS "customerID", G AS "gender", S AS "SeniorCitizen", T AS "tenure", I AS "InternetService", H AS "TechSupport", C AS "Contract", P AS "PaymentMethod", M AS "MonthlyCharges", O AS "TotalCharges", X AS "Churn" FROM (SELECT 'C-'||(4000+i_) AS z6, pick(i_,'s7',['Male','Female']) AS G, (rnd(i_,'s8')<.17)::INT AS S, num(i_,'s9',1,72) AS T, pick(i_,'s10',['Fiber optic','DSL','No']) AS I, pick(i_,'s11',['No','Yes']) AS H, pick(i_,'s12',['Month-to-month','One year','Two year']) AS C, pick(i_,'s13',['Electronic check','Mailed check','Credit card (automatic)']) AS P, num(i_,'s14',1900,11800)/100 AS M, round(M*T,2) AS O, if(rnd(i_,'s15')<if(C='Month-to-month',.4,.1),'Yes','No') AS X FROM range(1600) src(i_));
--? How many customers churned?
SELECT count(*) FROM customers WHERE "Churn"='Yes'
--? How many customers churned? >> by contract
SELECT count(*) FROM customers WHERE "Churn"='Yes' GROUP BY "Contract"
--? average monthly charge for DSL
SELECT avg("MonthlyCharges") FROM customers WHERE "InternetService"='DSL'
--? average monthly charge for DSL >> and fiber?
SELECT avg("MonthlyCharges") FROM customers WHERE "InternetService"='Fiber optic'
--? customers by payment method
SELECT count(*) FROM customers GROUP BY "PaymentMethod"
--? customers by payment method >> seniors only
SELECT count(*) FROM customers WHERE "SeniorCitizen"=1 GROUP BY "PaymentMethod"
--? average tenure
SELECT avg("tenure") FROM customers
--? total charges by contract
SELECT sum("TotalCharges") FROM customers GROUP BY "Contract"
--? how many have tech support
SELECT count(*) FROM customers WHERE "TechSupport"='Yes'
--? women on two year contracts
SELECT count(*) FROM customers WHERE "gender"='Female' AND "Contract"='Two year'
--? how many pay more than 100 a month
SELECT count(*) FROM customers WHERE "MonthlyCharges">100
--? How many are still with us?
SELECT count(*) FROM customers WHERE "Churn"='No'
--? How much monthly revenue did we lose to leavers?
SELECT sum("MonthlyCharges") FROM customers WHERE "Churn"='Yes'
--? How long do people stay before cancelling?
SELECT avg("tenure") FROM customers WHERE "Churn"='Yes'
--? What's the typical bill?
SELECT avg("MonthlyCharges") FROM customers
SELECT median("MonthlyCharges") FROM customers
--? churn rate
/*among*/ SELECT avg(("Churn"='Yes')::INT) FROM customers
--? churn rate by internet service
SELECT avg(("Churn"='Yes')::INT) FROM customers GROUP BY "InternetService"
--? share of customers who are seniors
/*among*/ SELECT avg(("SeniorCitizen"=1)::INT) FROM customers
--? Do men churn more than women?
/*among*/ SELECT avg(("Churn"='Yes')::INT) FROM customers GROUP BY "gender"
--? monthly charges churned vs retained
/*among*/ SELECT avg("MonthlyCharges") FROM customers GROUP BY "Churn"
--? fiber vs DSL tenure
/*among*/ SELECT avg("tenure") FROM customers WHERE "InternetService"<>'No' GROUP BY "InternetService"
--? Which contract has the worst churn?
/*first*/ SELECT "Contract" FROM customers GROUP BY "Contract" ORDER BY avg(("Churn"='Yes')::INT) DESC NULLS LAST LIMIT 1
--? most used payment method
/*first*/ SELECT "PaymentMethod" FROM customers GROUP BY "PaymentMethod" ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? churn by state
--? How many cancelled last month?
