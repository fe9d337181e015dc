-- today: 2025-10-03
-- weight: 3
CREATE TABLE telecom_customers AS SELECT v_c0 AS "Customer ID", v_G AS "Gender", v_A AS "Age", v_Y AS "City", v_T AS "Tenure in Months", v_C AS "Contract", v_N AS "Internet Type", v_P AS "Paperless Billing", v_M AS "Monthly Charge", v_R AS "Total Revenue", v_F AS "Total Refunds", v_S AS "Customer Status", v_W AS "Churn Category" FROM (SELECT 'TC-'||(4000+i) AS v_c0, pick(i,'01_telecom_churnG Gender',['Female', 'Male']) AS v_G, num(i,'01_telecom_churnA Age',19,80) AS v_A, pick(i,'01_telecom_churnY City',['Fresno', 'San Diego', 'Oakland', 'Irvine']) AS v_Y, num(i,'01_telecom_churnT Tenure in Months',1,72) AS v_T, pick(i,'01_telecom_churnC Contract',['Month-to-Month', 'One Year', 'Two Year']) AS v_C, pick(i,'01_telecom_churnN Internet Type',['Fiber Optic', 'DSL', 'Cable']) AS v_N, if(rnd(i,'01_telecom_churnP Paperless Billing')<.6,'Yes','No') AS v_P, num(i,'01_telecom_churnM Monthly Charge',2000,11000)/100 AS v_M, round(v_M*v_T,2) AS v_R, if(rnd(i,'01_telecom_churnF Total Refunds')<.1,25,0) AS v_F, if(rnd(i,'01_telecom_churnS Customer Status')<if(v_C='Month-to-Month',.4,.1),'Churned','Stayed') AS v_S, if(v_S='Churned',pick(i,'w',['Competitor','Price','Attitude']),NULL) AS v_W FROM range(1,2001) t(i));
--? How many customers have churned?
SELECT count(*) FROM telecom_customers WHERE "Customer Status" IN ('Churned')
--? revenue by city
SELECT sum("Total Revenue") FROM telecom_customers GROUP BY "City"
--? average age of fiber customers
SELECT avg("Age") FROM telecom_customers WHERE "Internet Type" IN ('Fiber Optic')
--? customers by contract type
SELECT count(*) FROM telecom_customers GROUP BY "Contract"
SELECT count(*) FROM telecom_customers WHERE "Customer Status" IN ('Stayed') GROUP BY "Contract"
--? total refunds in Oakland
SELECT sum("Total Refunds") FROM telecom_customers WHERE "City" IN ('Oakland')
--? average tenure
SELECT avg("Tenure in Months") FROM telecom_customers
--? how many women are on DSL
SELECT count(*) FROM telecom_customers WHERE "Gender" IN ('Female') AND "Internet Type" IN ('DSL')
--? customers over 65
SELECT count(*) FROM telecom_customers WHERE "Age">65
--? why are people leaving us?
SELECT count(*) FROM telecom_customers WHERE "Customer Status" IN ('Churned') GROUP BY "Churn Category"
/*first*/ SELECT "Churn Category" FROM telecom_customers WHERE "Customer Status" IN ('Churned') GROUP BY "Churn Category" ORDER BY count(*) DESC
--? what's our ARPU?
SELECT avg("Monthly Charge") FROM telecom_customers
SELECT avg("Monthly Charge") FROM telecom_customers WHERE "Customer Status" IN ('Stayed')
--? how much MRR have we lost?
SELECT sum("Monthly Charge") FROM telecom_customers WHERE "Customer Status" IN ('Churned')
--? how long do leavers last?
SELECT avg("Tenure in Months") FROM telecom_customers WHERE "Customer Status" IN ('Churned')
--? churn rate by contract
SELECT avg(("Customer Status" IN ('Churned'))::INT) FROM telecom_customers GROUP BY "Contract"
--? what share is paperless?
/*among*/ SELECT avg(("Paperless Billing" IN ('Yes'))::INT) FROM telecom_customers
--? fiber's share of revenue
/*among*/ SELECT sum("Total Revenue") FILTER("Internet Type" IN ('Fiber Optic'))/sum("Total Revenue") FROM telecom_customers
--? churn rate men vs women
/*among*/ SELECT avg(("Customer Status" IN ('Churned'))::INT) FROM telecom_customers GROUP BY "Gender"
--? Is the average bill higher on cable than DSL?
/*among*/ SELECT avg("Monthly Charge") FROM telecom_customers WHERE "Internet Type" IN ('Cable','DSL') GROUP BY "Internet Type"
--? Fresno vs Irvine revenue
/*among*/ SELECT sum("Total Revenue") FROM telecom_customers WHERE "City" IN ('Fresno','Irvine') GROUP BY "City"
--? city with the worst churn rate
/*first*/ SELECT "City" FROM telecom_customers GROUP BY "City" ORDER BY avg(("Customer Status" IN ('Churned'))::INT) DESC
--? which internet type earns most
/*first*/ SELECT "Internet Type" FROM telecom_customers GROUP BY "Internet Type" ORDER BY sum("Total Revenue") DESC
--? How many customers have churned? >> just in Fresno
SELECT count(*) FROM telecom_customers WHERE "Customer Status" IN ('Churned') AND "City" IN ('Fresno')
--? total refunds in Oakland >> and Irvine?
SELECT sum("Total Refunds") FROM telecom_customers WHERE "City" IN ('Irvine')
--? average tenure >> by contract
SELECT avg("Tenure in Months") FROM telecom_customers GROUP BY "Contract"
--? how many churned last month?
--? average support calls per customer
