-- today: 2025-02-20
-- weight: 3
CREATE TABLE practices AS SELECT 'G'||(8100+i) prac_code, ['Abbey','Beacon','Castle','Dene','Elm','Forge','Glebe','Heath','Ivy','Jubilee'][1+i%10]||[' Surgery',' Medical Centre',' Family Practice'][1+i//10] AS prac_name, pick(i,'l',['Eastmoor','Westbury','Harbourside','Uplands']) AS locality, 1+(i*7)%5 AS deprivation_quintile, num(i,'s',3500,16000) AS list_size, pick(i,'u',['Urban','Rural']) AS rurality FROM range(30) t(i);
CREATE TABLE programmes AS SELECT i prog_id, ['Bowel','Breast','Cervical','Diabetic eye'][i] AS programme, [60,70,80,75][i] AS uptake_standard_pct FROM range(1,5) t(i);
CREATE TABLE screening_returns AS SELECT prac_code, prog_id, y AS yr, 'Q'||q AS qtr, (list_size*[.03,.012,.02,.014][prog_id]*(.8+.4*rnd(j,'i')))::INT AS n_invited, (n_invited*(.5+.035*deprivation_quintile+.012*(y-2021)+.15*rnd(j,'s')))::INT AS n_screened, round(100*n_screened/n_invited,1) AS uptake_pct, ((n_invited-n_screened)*(.2+.3*rnd(j,'d')))::INT AS n_dna, (n_screened*(.02+.05*rnd(j,'a')))::INT AS n_abnormal, (n_abnormal*(.6+.4*rnd(j,'r')))::INT AS n_referred, num(j,'w',6,28) AS avg_days_to_result FROM (SELECT *,prac_code||prog_id||y||q j FROM practices,programmes,range(2021,2025) a(y),range(1,5) b(q));
--? How many people did we screen last year?
SELECT sum(n_screened) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE yr=2024
--? invitations by programme in 2024
SELECT sum(n_invited) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE yr=2024 GROUP BY programme
--? Abnormal breast results in 2023
SELECT sum(n_abnormal) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE programme='Breast' AND yr=2023
--? How many practices are rural?
SELECT count(*) FROM practices WHERE rurality='Rural'
--? referrals by locality
SELECT sum(n_referred) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) GROUP BY locality
--? How many did Abbey Surgery screen in Q4 2024?
SELECT sum(n_screened) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE prac_name='Abbey Surgery' AND yr=2024 AND qtr='Q4'
--? average days to result for cervical
SELECT avg(avg_days_to_result) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE programme='Cervical'
SELECT sum(avg_days_to_result*n_screened)/sum(n_screened) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE programme='Cervical'
--? What's the uptake standard for bowel?
SELECT uptake_standard_pct FROM programmes WHERE programme='Bowel'
--? total list size in Westbury
SELECT sum(list_size) FROM practices WHERE locality='Westbury'
--? diabetic eye invitations in Eastmoor
SELECT sum(n_invited) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE programme='Diabetic eye' AND locality='Eastmoor'
--? How many were referred in 2022?
SELECT sum(n_referred) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE yr=2022
--? How many no-shows did we have last year?
SELECT sum(n_dna) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE yr=2024
--? Which GP has the most patients on its books?
/*first*/ SELECT prac_name FROM practices ORDER BY list_size DESC LIMIT 1
--? Bowel uptake in 2024
/*among*/ SELECT sum(n_screened)/sum(n_invited) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE programme='Bowel' AND yr=2024
/*among*/ SELECT avg(uptake_pct) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE programme='Bowel' AND yr=2024
--? What percent of those screened had an abnormal result?
/*among*/ SELECT sum(n_abnormal)/sum(n_screened) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id)
--? uptake by deprivation quintile
SELECT sum(n_screened)/sum(n_invited) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) GROUP BY deprivation_quintile
SELECT avg(uptake_pct) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) GROUP BY deprivation_quintile
--? What share of referrals come from cervical screening?
/*among*/ SELECT (SELECT sum(n_referred) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE programme='Cervical')/(SELECT sum(n_referred) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id))
--? Number screened per year
SELECT sum(n_screened) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) GROUP BY yr
--? Is uptake higher in rural or urban practices?
/*among*/ SELECT (SELECT sum(n_screened)/sum(n_invited) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE rurality='Rural'), (SELECT sum(n_screened)/sum(n_invited) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE rurality='Urban')
/*among*/ SELECT (SELECT sum(n_screened)/sum(n_invited) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE rurality='Rural')-(SELECT sum(n_screened)/sum(n_invited) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE rurality='Urban')
/*among*/ SELECT (SELECT avg(uptake_pct) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE rurality='Rural'), (SELECT avg(uptake_pct) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE rurality='Urban')
/*among*/ SELECT (SELECT avg(uptake_pct) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE rurality='Rural')-(SELECT avg(uptake_pct) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE rurality='Urban')
--? growth in breast screens from 2021 to 2024
/*among*/ SELECT (SELECT sum(n_screened) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE programme='Breast' AND yr=2024), (SELECT sum(n_screened) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE programme='Breast' AND yr=2021)
/*among*/ SELECT (SELECT sum(n_screened) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE programme='Breast' AND yr=2024)-(SELECT sum(n_screened) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE programme='Breast' AND yr=2021)
/*among*/ SELECT (SELECT sum(n_screened) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE programme='Breast' AND yr=2024)/(SELECT sum(n_screened) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE programme='Breast' AND yr=2021)-1
--? Did referrals go up in 2024 on 2023?
/*among*/ SELECT (SELECT sum(n_referred) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE yr=2024), (SELECT sum(n_referred) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE yr=2023)
/*among*/ SELECT (SELECT sum(n_referred) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE yr=2024)-(SELECT sum(n_referred) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE yr=2023)
/*among*/ SELECT (SELECT sum(n_referred) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE yr=2024)/(SELECT sum(n_referred) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE yr=2023)-1
--? Which practice has the lowest uptake?
/*first*/ SELECT prac_name FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) GROUP BY prac_name ORDER BY sum(n_screened)/sum(n_invited) LIMIT 1
/*first*/ SELECT prac_name FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE yr=2024 GROUP BY prac_name ORDER BY sum(n_screened)/sum(n_invited) LIMIT 1
/*first*/ SELECT prac_name FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) GROUP BY prac_name ORDER BY avg(uptake_pct) LIMIT 1
/*first*/ SELECT prac_name FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE yr=2024 GROUP BY prac_name ORDER BY avg(uptake_pct) LIMIT 1
--? top 5 practices by number screened in 2024
SELECT prac_name FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE yr=2024 GROUP BY prac_name ORDER BY sum(n_screened) DESC LIMIT 5
--? Which programme finds the most abnormal results?
/*first*/ SELECT programme FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) GROUP BY programme ORDER BY sum(n_abnormal) DESC LIMIT 1
--? locality with the fewest invitations
/*first*/ SELECT locality FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) GROUP BY locality ORDER BY sum(n_invited) LIMIT 1
--? How many people did we screen last year? >> split by quarter
SELECT sum(n_screened) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE yr=2024 GROUP BY qtr
--? Abnormal breast results in 2023 >> and bowel?
SELECT sum(n_abnormal) FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE programme='Bowel' AND yr=2023
--? top 5 practices by number screened in 2024 >> what about 2022?
SELECT prac_name FROM screening_returns JOIN practices USING(prac_code) JOIN programmes USING(prog_id) WHERE yr=2022 GROUP BY prac_name ORDER BY sum(n_screened) DESC LIMIT 5
--? uptake by ethnicity
--? How many cancers were confirmed last year?
