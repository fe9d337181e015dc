-- today: 2025-10-03
-- weight: 3
CREATE TABLE marketing_data AS SELECT v_I AS "ID", v_c1 AS "Year_Birth", v_E AS "Education", v_M AS "Marital_Status", v_N AS "Income", v_K AS "Kidhome", v_D AS "Dt_Customer", v_R AS "Recency", v_W AS "MntWines", v_F AS "MntFruits", v_T AS "MntMeatProducts", v_B AS "NumWebPurchases", v_S AS "NumStorePurchases", v_A AS "Response", v_C AS "Complain", v_Y AS "Country" FROM (SELECT i AS v_I, num(i,'14_customer_campaignsYear_Birth',1950,2000) AS v_c1, pick(i,'14_customer_campaignsE Education',['Graduation', 'PhD', 'Master', 'Basic']) AS v_E, pick(i,'14_customer_campaignsM Marital_Status',['Married', 'Single', 'Together', 'Divorced']) AS v_M, num(i,'14_customer_campaignsN Income',18000,110000) AS v_N, num(i,'14_customer_campaignsK Kidhome',0,2) AS v_K, DATE '2024-01-01'+num(i,'14_customer_campaignsD Dt_Customer',0,638)::INT AS v_D, least(num(i,'14_customer_campaignsR Recency',0,99),DATE '2025-09-30'-v_D) AS v_R, num(i,'14_customer_campaignsW MntWines',0,900) AS v_W, num(i,'14_customer_campaignsF MntFruits',0,120) AS v_F, num(i,'14_customer_campaignsT MntMeatProducts',0,500) AS v_T, num(i,'14_customer_campaignsB NumWebPurchases',0,12) AS v_B, num(i,'14_customer_campaignsS NumStorePurchases',0,14) AS v_S, (rnd(i,'14_customer_campaignsA Response')<.15)::INT AS v_A, (rnd(i,'14_customer_campaignsC Complain')<.03)::INT AS v_C, pick(i,'14_customer_campaignsY Country',['Spain', 'Canada', 'India', 'Germany']) AS v_Y FROM range(1,1601) t(i));
--? total wine spend
SELECT sum("MntWines") FROM marketing_data
--? customers by country
SELECT count(*) FROM marketing_data GROUP BY "Country"
--? average income by education
SELECT avg("Income") FROM marketing_data GROUP BY "Education"
--? web purchases in Spain
SELECT sum("NumWebPurchases") FROM marketing_data WHERE "Country" IN ('Spain')
--? how many complained
SELECT sum("Complain") FROM marketing_data
--? new customers last month
SELECT count(*) FROM marketing_data WHERE year("Dt_Customer")=2025 AND month("Dt_Customer")=9
--? average meat spend for singles
SELECT avg("MntMeatProducts") FROM marketing_data WHERE "Marital_Status" IN ('Single')
--? customers with kids
SELECT count(*) FROM marketing_data WHERE "Kidhome">0
--? how many took up the offer?
SELECT sum("Response") FROM marketing_data
--? how many online orders have we had?
SELECT sum("NumWebPurchases") FROM marketing_data
--? how long since people last bought, on average?
SELECT avg("Recency") FROM marketing_data
--? what do our shoppers earn?
SELECT avg("Income") FROM marketing_data
SELECT median("Income") FROM marketing_data
--? response rate by country
SELECT avg("Response") FROM marketing_data GROUP BY "Country"
--? complaint rate
/*among*/ SELECT avg("Complain") FROM marketing_data
--? share of customers who are married
/*among*/ SELECT avg(("Marital_Status" IN ('Married'))::INT) FROM marketing_data
--? web vs store purchases
/*among*/ SELECT sum("NumWebPurchases"),sum("NumStorePurchases") FROM marketing_data
--? Do people spend more on meat than fruit?
/*among*/ SELECT sum("MntMeatProducts"),sum("MntFruits") FROM marketing_data
/*among*/ SELECT avg("MntMeatProducts"),avg("MntFruits") FROM marketing_data
--? new customers by month this year
SELECT count(*) FROM marketing_data WHERE year("Dt_Customer")=2025 GROUP BY date_trunc('month',"Dt_Customer")
--? country spending most on wine
/*first*/ SELECT "Country" FROM marketing_data GROUP BY "Country" ORDER BY sum("MntWines") DESC
--? education level with best response rate
/*first*/ SELECT "Education" FROM marketing_data GROUP BY "Education" ORDER BY avg("Response") DESC
--? total wine spend >> in Canada
SELECT sum("MntWines") FROM marketing_data WHERE "Country" IN ('Canada')
--? web purchases in Spain >> and India?
SELECT sum("NumWebPurchases") FROM marketing_data WHERE "Country" IN ('India')
--? how many complained >> by country
SELECT sum("Complain") FROM marketing_data GROUP BY "Country"
--? what did the campaign cost?
--? wine spend by gender
