-- today: 2024-12-03
CREATE TABLE ED_ATTENDANCE_EXTRACT AS SELECT 'E'||(880000+i) ATTEND_ID, 'H'||num(i,'p',10000,14000) LOCAL_PT_ID, pick(i,'s',['Royal Infirmary','St Anne''s','Westgate General']) SITE_NAME, TIMESTAMP '2023-01-01'+to_minutes(floor(rnd(i,'d')**.92*1008000)::INT) ARRIVAL_DTTM, num(i,'a',0,94) AGE_AT_ARRIVAL, pick(i,'x',['F','M']) SEX, pick(i,'m',['Own transport','Ambulance','Public transport']) ARRIVAL_MODE, pick(i,'r',['Self referral','GP','NHS 111','Care home']) REFERRAL_SRC, pick(i,'t',['3 - Urgent','4 - Standard','2 - Very urgent','5 - Non-urgent','1 - Immediate']) TRIAGE_CAT, pick(i,'c',['Limb injury','Abdominal pain','Chest pain','Shortness of breath','Fall','Head injury','Fever','Mental health']) CHIEF_COMPLAINT, CASE WHEN rnd(i,'o')<.06 AND TRIAGE_CAT>'3' THEN 'Left before being seen' ELSE pick(i,'oo',['Discharged home','Discharged home','Admitted','Discharged home','Admitted','Transferred']) END DISPOSAL_DESC, CASE WHEN DISPOSAL_DESC NOT LIKE 'Left%' THEN num(i,'w',2,42)*left(TRIAGE_CAT,1)::INT END WAIT_TO_SEEN_MINS, coalesce(WAIT_TO_SEEN_MINS,60)+num(i,'l',20,190)+CASE WHEN DISPOSAL_DESC='Admitted' THEN num(i,'b',20,260) ELSE 0 END TOTAL_LOS_MINS, ARRIVAL_DTTM+to_minutes(TOTAL_LOS_MINS) DEPART_DTTM, (TOTAL_LOS_MINS>240)::INT BREACH_4HR_FLAG, CASE WHEN rnd(i,'re')<.08 THEN 'Y' ELSE 'N' END REATTEND_7D, 'VB0'||num(i,'h',1,9)||'Z' HRG_CD FROM range(2900) t(i) ORDER BY 4;
--? How many visits did we have last month?
SELECT count(*) FROM ED_ATTENDANCE_EXTRACT WHERE ARRIVAL_DTTM>='2024-11-01'
--? attendances by hospital this year
SELECT count(*) FROM ED_ATTENDANCE_EXTRACT WHERE year(ARRIVAL_DTTM)=2024 GROUP BY SITE_NAME
--? Average wait by triage category
SELECT avg(WAIT_TO_SEEN_MINS) FROM ED_ATTENDANCE_EXTRACT GROUP BY TRIAGE_CAT
--? how many came by ambulance in October
SELECT count(*) FROM ED_ATTENDANCE_EXTRACT WHERE ARRIVAL_MODE='Ambulance' AND strftime(ARRIVAL_DTTM,'%Y-%m')='2024-10'
--? chest pain cases 2023
SELECT count(*) FROM ED_ATTENDANCE_EXTRACT WHERE CHIEF_COMPLAINT='Chest pain' AND year(ARRIVAL_DTTM)=2023
--? What's the average length of stay for admitted patients?
SELECT avg(TOTAL_LOS_MINS) FROM ED_ATTENDANCE_EXTRACT WHERE DISPOSAL_DESC='Admitted'
SELECT avg(TOTAL_LOS_MINS)/60 FROM ED_ATTENDANCE_EXTRACT WHERE DISPOSAL_DESC='Admitted'
--? Number of four hour breaches at Westgate
SELECT sum(BREACH_4HR_FLAG) FROM ED_ATTENDANCE_EXTRACT WHERE SITE_NAME LIKE 'West%'
--? how many falls in over 75s
SELECT count(*) FROM ED_ATTENDANCE_EXTRACT WHERE CHIEF_COMPLAINT='Fall' AND AGE_AT_ARRIVAL>75
SELECT count(*) FROM ED_ATTENDANCE_EXTRACT WHERE CHIEF_COMPLAINT='Fall' AND AGE_AT_ARRIVAL>=75
SELECT count(DISTINCT LOCAL_PT_ID) FROM ED_ATTENDANCE_EXTRACT WHERE CHIEF_COMPLAINT='Fall' AND AGE_AT_ARRIVAL>75
--? How long does it take to get a doctor?
SELECT avg(WAIT_TO_SEEN_MINS) FROM ED_ATTENDANCE_EXTRACT
SELECT median(WAIT_TO_SEEN_MINS) FROM ED_ATTENDANCE_EXTRACT
--? how many walkouts this year
SELECT count(*) FROM ED_ATTENDANCE_EXTRACT WHERE DISPOSAL_DESC LIKE 'Left%' AND year(ARRIVAL_DTTM)=2024
--? What do people come in with most?
/*first*/ SELECT CHIEF_COMPLAINT FROM ED_ATTENDANCE_EXTRACT GROUP BY 1 ORDER BY count(*) DESC
--? How many kids did we treat in 2023?
SELECT count(*) FROM ED_ATTENDANCE_EXTRACT WHERE AGE_AT_ARRIVAL<18 AND year(ARRIVAL_DTTM)=2023
SELECT count(*) FROM ED_ATTENDANCE_EXTRACT WHERE AGE_AT_ARRIVAL<16 AND year(ARRIVAL_DTTM)=2023
SELECT count(DISTINCT LOCAL_PT_ID) FROM ED_ATTENDANCE_EXTRACT WHERE AGE_AT_ARRIVAL<18 AND year(ARRIVAL_DTTM)=2023
SELECT count(*) FROM ED_ATTENDANCE_EXTRACT WHERE AGE_AT_ARRIVAL<18 AND year(ARRIVAL_DTTM)=2023 AND DISPOSAL_DESC NOT LIKE 'Left%'
--? What's our admission rate?
/*among*/ SELECT avg((DISPOSAL_DESC='Admitted')::INT) FROM ED_ATTENDANCE_EXTRACT
--? breach rate by site
SELECT avg(BREACH_4HR_FLAG) FROM ED_ATTENDANCE_EXTRACT GROUP BY SITE_NAME
--? What percentage come back within a week?
/*among*/ SELECT avg((REATTEND_7D='Y')::INT) FROM ED_ATTENDANCE_EXTRACT
--? monthly visits in 2024
SELECT count(*) FROM ED_ATTENDANCE_EXTRACT WHERE year(ARRIVAL_DTTM)=2024 GROUP BY month(ARRIVAL_DTTM)
--? Are waits longer this year than last?
/*among*/ SELECT avg(WAIT_TO_SEEN_MINS) FROM ED_ATTENDANCE_EXTRACT GROUP BY year(ARRIVAL_DTTM)
/*among*/ SELECT avg(WAIT_TO_SEEN_MINS) FROM ED_ATTENDANCE_EXTRACT WHERE month(ARRIVAL_DTTM)<12 GROUP BY year(ARRIVAL_DTTM)
--? Royal vs St Anne's average time in department
/*among*/ SELECT avg(TOTAL_LOS_MINS) FROM ED_ATTENDANCE_EXTRACT WHERE SITE_NAME NOT LIKE 'West%' GROUP BY SITE_NAME
--? Which day of the week is busiest?
/*first*/ SELECT dayname(ARRIVAL_DTTM) FROM ED_ATTENDANCE_EXTRACT GROUP BY 1 ORDER BY count(*) DESC
--? top 3 complaints by number of admissions
SELECT CHIEF_COMPLAINT FROM ED_ATTENDANCE_EXTRACT WHERE DISPOSAL_DESC='Admitted' GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? How many visits did we have last month? >> how many of those were admitted?
SELECT count(*) FROM ED_ATTENDANCE_EXTRACT WHERE ARRIVAL_DTTM>='2024-11-01' AND DISPOSAL_DESC='Admitted'
--? chest pain cases 2023 >> what about head injuries
SELECT count(*) FROM ED_ATTENDANCE_EXTRACT WHERE CHIEF_COMPLAINT='Head injury' AND year(ARRIVAL_DTTM)=2023
--? Average wait by triage category >> only at the Royal
SELECT avg(WAIT_TO_SEEN_MINS) FROM ED_ATTENDANCE_EXTRACT WHERE SITE_NAME LIKE 'Royal%' GROUP BY TRIAGE_CAT
--? Which doctor saw the most patients?
--? average ambulance handover time
