-- today: 2024-03-01
CREATE TABLE telco_customers AS SELECT 'TC-'||(10000+row_number() OVER()) AS "Customer ID",CASE female WHEN 1 THEN 'Female' ELSE 'Male' END AS Gender,senior_citizen AS "Senior Citizen",['No','Yes'][partner+1] AS Partner,['No','Yes'][dependents+1] AS Dependents,tenure AS "Tenure Months",['No','Yes'][phone_service+1] AS "Phone Service",multiple_lines AS "Multiple Lines",internet_service AS "Internet Service",online_security AS "Online Security",online_backup AS "Online Backup",tech_support AS "Tech Support",streaming_tv AS "Streaming TV",streaming_movies AS "Streaming Movies",contract AS Contract,['No','Yes'][paperless_billing+1] AS "Paperless Billing",payment_method AS "Payment Method",monthly_charges AS "Monthly Charges",total_charges AS "Total Charges",churn AS Churn FROM rdataset('modeldata/wa_churn');
--? how many customers churned
SELECT count(*) FROM telco_customers WHERE Churn='Yes'
--? average monthly bill by internet service
SELECT avg("Monthly Charges") FROM telco_customers GROUP BY "Internet Service"
--? customers by contract type
SELECT count(*) FROM telco_customers GROUP BY Contract
--? most popular way to pay
/*first*/ SELECT "Payment Method" FROM telco_customers GROUP BY 1 ORDER BY count(*) DESC
--? monthly revenue lost to churn
SELECT sum("Monthly Charges") FROM telco_customers WHERE Churn='Yes'
--? how many seniors are on fibre
SELECT count(*) FROM telco_customers WHERE "Senior Citizen"=1 AND "Internet Service"='Fiber optic'
--? top 10 customers by total charges
SELECT "Customer ID","Total Charges" FROM telco_customers ORDER BY 2 DESC LIMIT 10
--? avg tenure on two year contracts
SELECT avg("Tenure Months") FROM telco_customers WHERE Contract='Two year'
--? what contract is TC-10420 on
SELECT Contract FROM telco_customers WHERE "Customer ID"='TC-10420'
--? how many pay more than $100 a month
SELECT count(*) FROM telco_customers WHERE "Monthly Charges">100
--? How many customers don't have internet?
SELECT count(*) FROM telco_customers WHERE "Internet Service"='No'
--? cheapest monthly charge for DSL
SELECT min("Monthly Charges") FROM telco_customers WHERE "Internet Service"='DSL'
--? total charges by gender
SELECT sum("Total Charges") FROM telco_customers GROUP BY Gender
--? number with both streaming tv and movies
SELECT count(*) FROM telco_customers WHERE "Streaming TV"='Yes' AND "Streaming Movies"='Yes'
--? churn rate by contract
SELECT avg((Churn='Yes')::INT) FROM telco_customers GROUP BY Contract
--? DSL vs fiber churn rate
/*among*/ SELECT avg((Churn='Yes')::INT) FROM telco_customers WHERE "Internet Service"<>'No' GROUP BY "Internet Service"
--? what % are paperless
/*among*/ SELECT avg(("Paperless Billing"='Yes')::INT) FROM telco_customers
--? share of monthly charges coming from month-to-month customers
/*among*/ SELECT sum("Monthly Charges") FILTER(Contract='Month-to-month')/sum("Monthly Charges") FROM telco_customers
--? retention rate for customers with dependents
/*among*/ SELECT avg((Churn='No')::INT) FROM telco_customers WHERE Dependents='Yes'
--? what proportion pay automatically
/*among*/ SELECT avg(("Payment Method" LIKE '%automatic%')::INT) FROM telco_customers
--? do customers with tech support churn less?
/*among*/ SELECT avg((Churn='Yes')::INT) FROM telco_customers WHERE "Tech Support" IN ('Yes','No') GROUP BY "Tech Support"
/*among*/ SELECT avg((Churn='Yes')::INT) FROM telco_customers GROUP BY "Tech Support"='Yes'
--? how many have been with us at least 5 years
SELECT count(*) FROM telco_customers WHERE "Tenure Months">=60
SELECT count(*) FROM telco_customers WHERE "Tenure Months">=60 AND Churn='No'
--? is tenure correlated with monthly charges
/*among*/ SELECT corr("Tenure Months","Monthly Charges") FROM telco_customers
--? churn rate for tenure 0-12, 13-36 and over 36 months
SELECT avg((Churn='Yes')::INT) FROM telco_customers GROUP BY ("Tenure Months">12)::INT+("Tenure Months">36)::INT
--? how many customers churned >> by payment method
SELECT count(*) FROM telco_customers WHERE Churn='Yes' GROUP BY "Payment Method"
--? avg tenure on two year contracts >> and one year
SELECT avg("Tenure Months") FROM telco_customers WHERE Contract='One year'
--? how many pay more than $100 a month >> how many of those churned
SELECT count(*) FROM telco_customers WHERE "Monthly Charges">100 AND Churn='Yes'
--? churn by state
--? average data usage in GB for fiber customers
--? how many support calls did churners make
