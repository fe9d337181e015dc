-- today: 2025-10-03
-- weight: 3
CREATE TABLE bank_campaign AS SELECT v_A AS "age", v_J AS "job", v_M AS "marital", v_B AS "balance", v_H AS "housing", v_C AS "contact", v_D AS "last_contact_date", v_U AS "duration_sec", v_N AS "num_contacts", v_c9 AS "poutcome", v_S AS "subscribed" FROM (SELECT num(i,'18_bank_telemarketingA age',19,75) AS v_A, pick(i,'18_bank_telemarketingJ job',['admin.', 'blue-collar', 'technician', 'retired', 'student']) AS v_J, pick(i,'18_bank_telemarketingM marital',['married', 'single', 'divorced']) AS v_M, num(i,'18_bank_telemarketingB balance',0,9000)-500 AS v_B, pick(i,'18_bank_telemarketingH housing',['yes', 'no']) AS v_H, pick(i,'18_bank_telemarketingC contact',['cellular', 'telephone']) AS v_C, DATE '2024-01-01'+num(i,'18_bank_telemarketingD last_contact_date',0,638)::INT AS v_D, num(i,'18_bank_telemarketingU duration_sec',20,900) AS v_U, num(i,'18_bank_telemarketingN num_contacts',1,6) AS v_N, pick(i,'18_bank_telemarketingpoutcome',['unknown', 'failure', 'success']) AS v_c9, if(rnd(i,'18_bank_telemarketingS subscribed')<v_U/3500,'yes','no') AS v_S FROM range(1,2501) t(i));
--? how many subscribed
SELECT count(*) FROM bank_campaign WHERE "subscribed" IN ('yes')
--? clients by job
SELECT count(*) FROM bank_campaign GROUP BY "job"
--? average balance of retired clients
SELECT avg("balance") FROM bank_campaign WHERE "job" IN ('retired')
--? clients contacted last month
SELECT count(*) FROM bank_campaign WHERE year("last_contact_date")=2025 AND month("last_contact_date")=9
--? average age by marital status
SELECT avg("age") FROM bank_campaign GROUP BY "marital"
--? subscriptions this year
SELECT count(*) FROM bank_campaign WHERE "subscribed" IN ('yes') AND year("last_contact_date")=2025
--? average call duration
SELECT avg("duration_sec") FROM bank_campaign
--? students reached by cellular
SELECT count(*) FROM bank_campaign WHERE "job" IN ('student') AND "contact" IN ('cellular')
--? how many are overdrawn?
SELECT count(*) FROM bank_campaign WHERE "balance"<0
--? how many have a mortgage?
SELECT count(*) FROM bank_campaign WHERE "housing" IN ('yes')
--? how many turned us down?
SELECT count(*) FROM bank_campaign WHERE "subscribed" IN ('no')
--? how many times do we ring each person?
SELECT avg("num_contacts") FROM bank_campaign
--? conversion rate
/*among*/ SELECT avg(("subscribed" IN ('yes'))::INT) FROM bank_campaign
--? subscription rate by job
SELECT avg(("subscribed" IN ('yes'))::INT) FROM bank_campaign GROUP BY "job"
--? percent single
/*among*/ SELECT avg(("marital" IN ('single'))::INT) FROM bank_campaign
--? subscriptions by month this year
SELECT count(*) FROM bank_campaign WHERE "subscribed" IN ('yes') AND year("last_contact_date")=2025 GROUP BY date_trunc('month',"last_contact_date")
--? conversion rate cellular vs telephone
/*among*/ SELECT avg(("subscribed" IN ('yes'))::INT) FROM bank_campaign GROUP BY "contact"
--? Are calls longer on average with people who subscribe?
/*among*/ SELECT avg("duration_sec") FROM bank_campaign GROUP BY "subscribed"
--? job with highest average balance
/*first*/ SELECT "job" FROM bank_campaign GROUP BY "job" ORDER BY avg("balance") DESC
--? which marital status has the best conversion rate
/*first*/ SELECT "marital" FROM bank_campaign GROUP BY "marital" ORDER BY avg(("subscribed" IN ('yes'))::INT) DESC
--? how many subscribed >> under 30s only
SELECT count(*) FROM bank_campaign WHERE "subscribed" IN ('yes') AND "age"<30
--? average balance of retired clients >> and students
SELECT avg("balance") FROM bank_campaign WHERE "job" IN ('student')
--? average call duration >> by job
SELECT avg("duration_sec") FROM bank_campaign GROUP BY "job"
--? subscriptions by agent
--? average client salary
