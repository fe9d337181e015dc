-- today: 2024-10-03
CREATE TABLE campaign_calls AS SELECT 810000+i AS client_no, num(i,'a',21,82) AS client_age, CASE WHEN client_age>65 THEN 'retired' ELSE pick(i,'o',['clerical','manual','professional','self-employed','unemployed']) END AS occupation, pick(i,'m',['married','single','divorced']) AS marital_status, pick(i,'e',['secondary','degree','primary','unknown']) AS edu_level, num(i,'b',-600,14000) AS acct_balance_eur, CASE WHEN rnd(i,'h')<.48 THEN 'yes' ELSE 'no' END AS has_mortgage, CASE WHEN rnd(i,'l')<.17 THEN 'yes' ELSE 'no' END AS has_personal_loan, pick(i,'c',['mobile','landline']) AS line_type, pick(i,'g',['Ines','Rui','Marta','Tiago','Sofia','Nuno']) AS agent, DATE '2024-02-01'+num(i,'d',0,242)::INT AS last_call_date, num(i,'s',20,780) AS call_secs, pick(i,'n',[1,2,3,4,5,6]) AS attempts, pick(i,'p',['not contacted','not contacted','declined','accepted']) AS prev_campaign_result, CASE WHEN rnd(i,'y')<.04+call_secs/5000+.2*(prev_campaign_result='accepted')::INT THEN 'yes' ELSE 'no' END AS subscribed, CASE WHEN subscribed='yes' THEN num(i,'v',4,90)*500 END AS deposit_eur, CASE WHEN subscribed='yes' THEN pick(i,'t',[12,24,36]) END AS term_months FROM range(2800) t(i);
--? How many clients subscribed?
SELECT count(*) FROM campaign_calls WHERE subscribed='yes'
--? total deposits last month
SELECT sum(deposit_eur) FROM campaign_calls WHERE month(last_call_date)=9
--? Average balance by occupation
SELECT avg(acct_balance_eur) FROM campaign_calls GROUP BY occupation
--? how many married clients have a mortgage
SELECT count(*) FROM campaign_calls WHERE marital_status='married' AND has_mortgage='yes'
--? average age of subscribers
SELECT avg(client_age) FROM campaign_calls WHERE subscribed='yes'
--? How many clients did Marta call in June?
SELECT count(*) FROM campaign_calls WHERE agent='Marta' AND month(last_call_date)=6
--? clients over 60
SELECT count(*) FROM campaign_calls WHERE client_age>60
--? How many people are overdrawn?
SELECT count(*) FROM campaign_calls WHERE acct_balance_eur<0
--? how long do we keep people on the phone
SELECT avg(call_secs) FROM campaign_calls
SELECT avg(call_secs)/60 FROM campaign_calls
--? who's our best closer?
/*first*/ SELECT agent FROM campaign_calls GROUP BY 1 ORDER BY avg((subscribed='yes')::INT) DESC
/*first*/ SELECT agent FROM campaign_calls GROUP BY 1 ORDER BY count(deposit_eur) DESC
--? How much money did pensioners put in?
SELECT sum(deposit_eur) FROM campaign_calls WHERE occupation='retired'
--? how many tries does it take to get a yes
SELECT avg(attempts) FROM campaign_calls WHERE subscribed='yes'
--? What's our conversion rate?
/*among*/ SELECT avg((subscribed='yes')::INT) FROM campaign_calls
--? take-up rate by education
SELECT avg((subscribed='yes')::INT) FROM campaign_calls GROUP BY edu_level
--? what share of deposit money is on 36 month terms
/*among*/ SELECT sum(deposit_eur) FILTER(term_months=36)/sum(deposit_eur) FROM campaign_calls
--? subscriptions month by month
SELECT count(deposit_eur) FROM campaign_calls GROUP BY month(last_call_date)
--? Does mobile convert better than landline?
/*among*/ SELECT avg((subscribed='yes')::INT) FROM campaign_calls GROUP BY line_type
--? deposits Q2 vs Q3
/*among*/ SELECT sum(deposit_eur) FROM campaign_calls WHERE quarter(last_call_date)>1 GROUP BY quarter(last_call_date)
--? Top 3 agents by deposits
SELECT agent FROM campaign_calls GROUP BY 1 ORDER BY sum(deposit_eur) DESC LIMIT 3
--? which occupation has the lowest subscription rate
/*first*/ SELECT occupation FROM campaign_calls GROUP BY 1 ORDER BY avg((subscribed='yes')::INT)
--? How many clients subscribed? >> by marital status
SELECT count(deposit_eur) FROM campaign_calls GROUP BY marital_status
--? How many clients did Marta call in June? >> and Rui?
SELECT count(*) FROM campaign_calls WHERE agent='Rui' AND month(last_call_date)=6
--? total deposits last month >> what was the average?
SELECT avg(deposit_eur) FROM campaign_calls WHERE month(last_call_date)=9
--? What did the campaign cost us?
--? conversion rate men vs women
