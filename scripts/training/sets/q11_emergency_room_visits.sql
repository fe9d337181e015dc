-- today: 2024-11-02
CREATE TABLE er_visits AS SELECT 'V'||(200000+i) VISIT_ID, TIMESTAMP '2023-04-01'+to_days(num(i,'d',0,579)::INT)+to_hours(pick(i,'h',[11,18,10,19,14,16,9,20,13,22,7,23,1,4]))+to_minutes(num(i,'x',0,59)) ARRIVAL_DTTM, pick(i,'g',['F','M']) SEX, num(i,'a',1,92) PATIENT_AGE, pick(i,'m',['Walk-in','Walk-in','Ambulance','Police']) ARRIVAL_MODE, pick(i,'t',[3,4,2,5,1]) TRIAGE_LEVEL, pick(i,'c',['Abdominal pain','Chest pain','Fall','Shortness of breath','Fever','Laceration','Headache']) CHIEF_COMPLAINT, TRIAGE_LEVEL*num(i,'w',1,32) WAIT_MINS, pick(i,'di',['Discharged','Discharged','Discharged','Admitted','Admitted','Transferred','Left without being seen']) DISPOSITION, WAIT_MINS+CASE WHEN DISPOSITION LIKE 'Left%' THEN 0 ELSE num(i,'l',25,330) END TOTAL_ED_MINS, CASE WHEN DISPOSITION NOT LIKE 'Left%' AND rnd(i,'r0')<0.45 THEN pick(i,'r',['General Practice','Orthopedics','Cardiology','Physiotherapy','Neurology']) END DEPT_REFERRAL, CASE WHEN DISPOSITION NOT LIKE 'Left%' AND rnd(i,'im')<0.4 THEN 'Y' ELSE 'N' END IMAGING_FLAG, CASE WHEN rnd(i,'s0')<0.35 THEN greatest(0,num(i,'s',4,10)-WAIT_MINS//40) END SATISFACTION_SCORE, pick(i,'p',['Commercial','Medicare','Medicaid','Self-pay']) PAYER, round(150+(TOTAL_ED_MINS-WAIT_MINS)*(3+rnd(i,'ch')*12),2) TOTAL_CHARGES FROM range(1,2901) t(i);
--? average wait time
SELECT avg(WAIT_MINS) FROM er_visits
--? ER visits last month
SELECT count(*) FROM er_visits WHERE ARRIVAL_DTTM>='2024-10-01'
--? top 3 complaints
SELECT CHIEF_COMPLAINT FROM er_visits GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? median wait by triage level
SELECT median(WAIT_MINS) FROM er_visits GROUP BY TRIAGE_LEVEL
--? how many came by ambulance this year
SELECT count(*) FROM er_visits WHERE ARRIVAL_MODE='Ambulance' AND year(ARRIVAL_DTTM)=2024
--? charges by payer
SELECT sum(TOTAL_CHARGES) FROM er_visits GROUP BY PAYER
--? referrals to cardiology
SELECT count(*) FROM er_visits WHERE DEPT_REFERRAL='Cardiology'
--? avg satisfaction for admitted patients
SELECT avg(SATISFACTION_SCORE) FROM er_visits WHERE DISPOSITION='Admitted'
--? how many people left without being seen
SELECT count(*) FROM er_visits WHERE DISPOSITION LIKE 'Left%'
--? how many under 18s came in with a fever
SELECT count(*) FROM er_visits WHERE PATIENT_AGE<18 AND CHIEF_COMPLAINT='Fever'
--? longest wait for chest pain
/*among*/ SELECT max(WAIT_MINS) FROM er_visits WHERE CHIEF_COMPLAINT='Chest pain'
--? charges for visit V200918
SELECT TOTAL_CHARGES FROM er_visits WHERE VISIT_ID='V200918'
--? which complaint has the highest average charge
/*first*/ SELECT CHIEF_COMPLAINT FROM er_visits GROUP BY 1 ORDER BY avg(TOTAL_CHARGES) DESC
--? visits by gender
SELECT count(*) FROM er_visits GROUP BY SEX
--? admission rate by arrival mode
SELECT avg((DISPOSITION='Admitted')::INT) FROM er_visits GROUP BY ARRIVAL_MODE
--? what percent waited 30 minutes or less
/*among*/ SELECT avg((WAIT_MINS<=30)::INT) FROM er_visits
--? average wait by month this year
SELECT avg(WAIT_MINS) FROM er_visits WHERE year(ARRIVAL_DTTM)=2024 GROUP BY month(ARRIVAL_DTTM)
--? medicare vs medicaid average charges
/*among*/ SELECT avg(TOTAL_CHARGES) FROM er_visits WHERE PAYER LIKE 'Medi%' GROUP BY PAYER
--? share of falls that got imaging
/*among*/ SELECT avg((IMAGING_FLAG='Y')::INT) FROM er_visits WHERE CHIEF_COMPLAINT='Fall'
--? visits in September 2024 vs September 2023
/*among*/ SELECT count(*) FROM er_visits WHERE month(ARRIVAL_DTTM)=9 GROUP BY year(ARRIVAL_DTTM)
--? are waits longer at weekends than on weekdays
/*among*/ SELECT avg(WAIT_MINS) FROM er_visits GROUP BY isodow(ARRIVAL_DTTM)>5
--? how many spent more than 4 hours in the ED
SELECT count(*) FROM er_visits WHERE TOTAL_ED_MINS>240
--? arrivals between midnight and 6am
SELECT count(*) FROM er_visits WHERE hour(ARRIVAL_DTTM)<6
--? does waiting time affect satisfaction
/*among*/ SELECT corr(WAIT_MINS,SATISFACTION_SCORE) FROM er_visits
--? visits by disposition >> triage level 1 only
SELECT count(*) FROM er_visits WHERE TRIAGE_LEVEL=1 GROUP BY DISPOSITION
--? average age of ambulance arrivals >> and walk-ins?
SELECT avg(PATIENT_AGE) FROM er_visits WHERE ARRIVAL_MODE='Walk-in'
--? total charges in 2024 >> by quarter
SELECT sum(TOTAL_CHARGES) FROM er_visits WHERE year(ARRIVAL_DTTM)=2024 GROUP BY quarter(ARRIVAL_DTTM)
--? which doctor saw the most patients
--? average ambulance response time
--? visits by zip code
