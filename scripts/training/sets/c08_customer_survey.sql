-- today: 2024-11-12
-- offers: false
CREATE TABLE survey_responses AS SELECT 'R'||(3000+i) AS resp_id, DATE '2024-01-08'+num(i,'d',0,297)::INT AS submitted, pick(i,'p',['Payroll','Invoicing','Expenses','Time Tracking']) AS product, pick(i,'s',['Small Business','Mid-Market','Enterprise']) AS segment, pick(i,'r',['Admin','End User','Finance Lead','Owner']) AS job_role, pick(i,'a',['25-34','35-44','45-54','18-24','55+']) AS age_band, num(i,'t',1,84) AS tenure_months, pick(i,'n',[10,9,9,8,8,7,7,6,5,4,3,2,1,0]) AS q1_recommend_0_10, pick(i,'e',[4,5,3,2,1]) AS q2_ease_of_use, CASE WHEN rnd(i,'sk')>0.2 THEN pick(i,'su',[5,4,3,2,1]) END AS q3_support, pick(i,'v',[3,4,2,5,1]) AS q4_value_for_money, pick(i,'rn',['Yes','Yes','Not sure','No']) AS q5_will_renew, CASE WHEN rnd(i,'c')<0.4 THEN pick(i,'cm',['Too pricey for what it does','Reports are slow to load','Love the mobile app','Support was brilliant','Needs more integrations','Setup was slow and confusing']) END AS comment, (rnd(i,'ok')<0.45) AS ok_to_contact, num(i,'du',50,600) AS duration_secs FROM range(1,1241) t(i);
--? how many responses did we get
SELECT count(*) FROM survey_responses
--? average ease of use score by product
SELECT avg(q2_ease_of_use) FROM survey_responses GROUP BY product
--? responses from enterprise in october
SELECT count(*) FROM survey_responses WHERE segment='Enterprise' AND month(submitted)=10
--? breakdown of the will renew answers
SELECT count(*) FROM survey_responses GROUP BY q5_will_renew
SELECT count(*)/1240 FROM survey_responses GROUP BY q5_will_renew
--? mean recommend score for payroll
SELECT avg(q1_recommend_0_10) FROM survey_responses WHERE product='Payroll'
--? how many gave us a 10
SELECT count(*) FROM survey_responses WHERE q1_recommend_0_10=10
--? which product was R3456 about
SELECT product FROM survey_responses WHERE resp_id='R3456'
--? support rating by age group
SELECT avg(q3_support) FROM survey_responses GROUP BY age_band
--? how many detractors are we allowed to follow up with
SELECT count(*) FROM survey_responses WHERE q1_recommend_0_10<=6 AND ok_to_contact
--? how many people skipped the support question
SELECT count(*) FROM survey_responses WHERE q3_support IS NULL
--? how long does the survey take to fill in
SELECT avg(duration_secs) FROM survey_responses
SELECT median(duration_secs) FROM survey_responses
SELECT avg(duration_secs)/60 FROM survey_responses
--? how many comments mention something being slow
SELECT count(*) FROM survey_responses WHERE comment ILIKE '%slow%'
--? do owners think we're worth the money? average score
SELECT avg(q4_value_for_money) FROM survey_responses WHERE job_role='Owner'
--? how many have been with us more than 5 years
SELECT count(*) FROM survey_responses WHERE tenure_months>60
--? What's our NPS?
/*among*/ SELECT 100*avg((q1_recommend_0_10>=9)::INT-(q1_recommend_0_10<=6)::INT) FROM survey_responses
--? percent who say they'll renew, by segment
SELECT avg((q5_will_renew='Yes')::INT) FROM survey_responses GROUP BY segment
--? what share left a comment
/*among*/ SELECT count(comment)/count(*) FROM survey_responses
--? % rating ease of use 4 or 5
/*among*/ SELECT avg((q2_ease_of_use>=4)::INT) FROM survey_responses
--? do admins find it easier than end users
/*among*/ SELECT avg(q2_ease_of_use) FROM survey_responses WHERE job_role IN ('Admin','End User') GROUP BY job_role
--? did the recommend score improve from Q2 to Q3
/*among*/ SELECT avg(q1_recommend_0_10) FROM survey_responses WHERE quarter(submitted) IN (2,3) GROUP BY quarter(submitted)
--? are we rated higher on support or on value
/*among*/ SELECT avg(q3_support), avg(q4_value_for_money) FROM survey_responses
--? which product is hardest to use
/*first*/ SELECT product FROM survey_responses GROUP BY 1 ORDER BY avg(q2_ease_of_use)
--? most common comment
/*first*/ SELECT comment FROM survey_responses WHERE comment IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? which age group is most likely to recommend us
/*first*/ SELECT age_band FROM survey_responses GROUP BY 1 ORDER BY avg(q1_recommend_0_10) DESC
--? count of promoters, passives and detractors
SELECT count(*) FROM survey_responses GROUP BY q1_recommend_0_10>=9, q1_recommend_0_10<=6
--? how many said they won't renew >> by product
SELECT count(*) FROM survey_responses WHERE q5_will_renew='No' GROUP BY product
--? avg value for money score in mid-market >> what about small business
SELECT avg(q4_value_for_money) FROM survey_responses WHERE segment='Small Business'
--? responses per month >> only invoicing
SELECT count(*) FROM survey_responses WHERE product='Invoicing' GROUP BY month(submitted)
--? what was the response rate to the invitations we sent
--? do women score us higher than men
