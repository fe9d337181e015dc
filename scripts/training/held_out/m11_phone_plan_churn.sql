-- today: 2024-01-15
CREATE TABLE customers AS FROM rdataset('modeldata/mlc_churn');
--? how many customers churned
SELECT count(*) FROM customers WHERE churn='yes'
--? customers per area code
SELECT count(*) FROM customers GROUP BY area_code
--? average daytime minutes
SELECT avg(total_day_minutes) FROM customers
--? Which state has the most customers?
/*first*/ SELECT state FROM customers GROUP BY 1 ORDER BY count(*) DESC
--? total international charges
SELECT sum(total_intl_charge) FROM customers
--? how many in Texas have a voicemail plan
SELECT count(*) FROM customers WHERE state='TX' AND voice_mail_plan='yes'
--? top 5 states by evening charges
SELECT state,sum(total_eve_charge) FROM customers GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? longest account length
/*among*/ SELECT max(account_length) FROM customers
--? avg service calls for churners
SELECT avg(number_customer_service_calls) FROM customers WHERE churn='yes'
--? number of night calls in NY
SELECT sum(total_night_calls) FROM customers WHERE state='NY'
--? median day charge on the international plan
SELECT median(total_day_charge) FROM customers WHERE international_plan='yes'
--? how many customers used over 300 day minutes
SELECT count(*) FROM customers WHERE total_day_minutes>300
--? how many states do we cover
SELECT count(DISTINCT state) FROM customers
--? voicemail messages total by area code
SELECT sum(number_vmail_messages) FROM customers GROUP BY area_code
--? churn rate
/*among*/ SELECT avg((churn='yes')::INT) FROM customers
--? churn rate with and without international plan
/*among*/ SELECT avg((churn='yes')::INT) FROM customers GROUP BY international_plan
--? state with the highest churn rate
/*first*/ SELECT state FROM customers GROUP BY 1 ORDER BY avg((churn='yes')::INT) DESC
--? day charge per minute
SELECT sum(total_day_charge)/sum(total_day_minutes) FROM customers
SELECT avg(total_day_charge/nullif(total_day_minutes,0)) FROM customers
--? average evening vs night minutes
/*among*/ SELECT avg(total_eve_minutes),avg(total_night_minutes) FROM customers
--? what % of churned customers had voicemail
/*among*/ SELECT avg((voice_mail_plan='yes')::INT) FROM customers WHERE churn='yes'
--? churn rate for people who called customer service at least 4 times
/*among*/ SELECT avg((churn='yes')::INT) FROM customers WHERE number_customer_service_calls>=4
--? how many customers have more night minutes than day minutes
SELECT count(*) FROM customers WHERE total_night_minutes>total_day_minutes
--? how many never called customer service
SELECT count(*) FROM customers WHERE number_customer_service_calls=0
--? Do churners use more day minutes than those who stay?
/*among*/ SELECT avg(total_day_minutes) FROM customers GROUP BY churn
--? how many customers in Ohio >> how many of them churned
SELECT count(*) FROM customers WHERE state='OH' AND churn='yes'
--? average intl minutes >> by international plan
SELECT avg(total_intl_minutes) FROM customers GROUP BY international_plan
--? total day charge by area code >> same for night
SELECT sum(total_night_charge) FROM customers GROUP BY area_code
--? churn by month
--? average data usage in GB
--? churn rate for customers over 65 years old
