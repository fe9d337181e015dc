-- today: 2024-11-12
-- weight: 3
-- offers: false
CREATE TABLE practices AS SELECT 'P8'||(1001+i) AS GP_CODE, ['Abbey','Beacon','Cedar','Dale','Fernhill','Greenway','Harbour','Kingsway','Larch','Meadow','Oakfield','Priory'][1+i]||' Surgery' AS GP_NAME, ['Riverside','Uplands','Central'][1+i%3]||' PCN' AS PCN_NAME, num(i,'l',4000,15000) AS LIST_SIZE FROM range(12) t(i);
CREATE TABLE appts AS SELECT (DATE '2023-01-01'+to_months(m::INT))::DATE AS APPT_MONTH, GP_CODE, (LIST_SIZE*(.4+rnd(GP_CODE||m,'a')*.12))::INT AS TOTAL_APPTS, (TOTAL_APPTS*(.03+rnd(GP_CODE,'d')*.05))::INT AS DNA, TOTAL_APPTS-DNA AS ATTENDED, (TOTAL_APPTS*(.6+rnd(GP_CODE||m,'f')*.15))::INT AS MODE_F2F, num(GP_CODE||m,'h',10,70) AS MODE_HOME_VISIT, num(GP_CODE||m,'v',20,150) AS MODE_VIDEO, TOTAL_APPTS-MODE_F2F-MODE_HOME_VISIT-MODE_VIDEO AS MODE_TELEPHONE, (TOTAL_APPTS*(.35+rnd(GP_CODE||m,'s')*.15))::INT AS SAME_DAY, num(GP_CODE||m,'o',40,300) AS OVER_28_DAYS, round(4+rnd(GP_CODE,'w')*6+rnd(m,'w'),1) AS MEAN_DAYS_BOOK_TO_APPT, round(100*DNA/TOTAL_APPTS,1) AS DNA_PCT FROM practices, range(22) t(m);
--? Total appointments last month
SELECT sum(TOTAL_APPTS) FROM appts WHERE APPT_MONTH='2024-10-01'
--? appointments by practice this year
SELECT sum(TOTAL_APPTS) FROM appts WHERE year(APPT_MONTH)=2024 GROUP BY GP_CODE
--? How many home visits in 2023?
SELECT sum(MODE_HOME_VISIT) FROM appts WHERE year(APPT_MONTH)=2023
--? phone appointments at Cedar in September 2024
SELECT MODE_TELEPHONE FROM appts JOIN practices USING(GP_CODE) WHERE GP_NAME LIKE 'Cedar%' AND APPT_MONTH='2024-09-01'
--? same day appointments by PCN
SELECT sum(SAME_DAY) FROM appts JOIN practices USING(GP_CODE) GROUP BY PCN_NAME
--? How many practices are in Uplands?
SELECT count(*) FROM practices WHERE PCN_NAME LIKE 'Up%'
--? video consultations this year
SELECT sum(MODE_VIDEO) FROM appts WHERE year(APPT_MONTH)=2024
--? Average monthly appointments at Priory
SELECT avg(TOTAL_APPTS) FROM appts WHERE GP_CODE='P81012'
--? How many no-shows did we have last month?
SELECT sum(DNA) FROM appts WHERE APPT_MONTH='2024-10-01'
--? Where do patients wait longest?
/*first*/ SELECT GP_NAME FROM appts JOIN practices USING(GP_CODE) GROUP BY 1 ORDER BY avg(MEAN_DAYS_BOOK_TO_APPT) DESC
--? How many patients are registered with us?
SELECT sum(LIST_SIZE) FROM practices
--? how many were seen in person this year
SELECT sum(MODE_F2F) FROM appts WHERE year(APPT_MONTH)=2024
--? DNA rate in 2023
/*among*/ SELECT sum(DNA)/sum(TOTAL_APPTS) FROM appts WHERE year(APPT_MONTH)=2023
/*among*/ SELECT avg(DNA_PCT) FROM appts WHERE year(APPT_MONTH)=2023
--? What share of appointments are face to face?
/*among*/ SELECT sum(MODE_F2F)/sum(TOTAL_APPTS) FROM appts
--? percent same day last month
/*among*/ SELECT sum(SAME_DAY)/sum(TOTAL_APPTS) FROM appts WHERE APPT_MONTH='2024-10-01'
--? monthly appointments trend this year
SELECT sum(TOTAL_APPTS) FROM appts WHERE year(APPT_MONTH)=2024 GROUP BY APPT_MONTH
--? Abbey vs Beacon home visits
/*among*/ SELECT sum(MODE_HOME_VISIT) FROM appts WHERE GP_CODE<'P81003' GROUP BY GP_CODE
--? Compare telephone and video appointments in 2023
/*among*/ SELECT sum(MODE_TELEPHONE),sum(MODE_VIDEO) FROM appts WHERE year(APPT_MONTH)=2023
--? 3 busiest surgeries last month
SELECT GP_NAME FROM appts JOIN practices USING(GP_CODE) WHERE APPT_MONTH='2024-10-01' ORDER BY TOTAL_APPTS DESC LIMIT 3
--? Which practice has the smallest list?
/*first*/ SELECT GP_NAME FROM practices ORDER BY LIST_SIZE
--? Total appointments last month >> by PCN
SELECT sum(TOTAL_APPTS) FROM appts JOIN practices USING(GP_CODE) WHERE APPT_MONTH='2024-10-01' GROUP BY PCN_NAME
--? How many home visits in 2023? >> this year?
SELECT sum(MODE_HOME_VISIT) FROM appts WHERE year(APPT_MONTH)=2024
--? video consultations this year >> just Abbey
SELECT sum(MODE_VIDEO) FROM appts WHERE year(APPT_MONTH)=2024 AND GP_CODE='P81001'
--? How many appointments were with a nurse?
--? patient satisfaction by practice
