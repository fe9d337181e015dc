-- today: 2025-07-02
-- weight: 3
CREATE TABLE providers AS FROM (VALUES (1,'Dr. Alice Moreno','Family Medicine','Northside'),(2,'Dr. Ben Okoye','Family Medicine','Lakeview'),(3,'Dr. Clara Voss','Dermatology','Northside'),(4,'Dr. Dev Rao','Cardiology','Midtown'),(5,'Dr. Erin Walsh','Orthopedics','Lakeview'),(6,'Dr. Frank Liu','Family Medicine','Midtown')) t(rndrng_prvdr_id,prvdr_name,specialty,svc_dept);
CREATE TABLE patients AS SELECT 30000+i AS patientid, pick(i,'s',['F','M']) AS patientsex, num(i,'a',18,88) AS patientage, pick(i,'i',['Commercial','Medicare','Medicaid','Self-Pay']) AS ins_pkg_type, '0'||num(i,'z',2110,2135) AS patientzip, DATE '2018-01-01'+num(i,'r',0,2000)::INT AS regdate FROM range(600) t(i);
CREATE TABLE appointments AS SELECT 810000+i AS apptid, 30000+num(i,'p',0,599) AS patientid, pick(i,'r',[1,2,6,3,5,4]) AS rndrng_prvdr_id, DATE '2024-07-01'+(num(i,'w',0,51)*7+num(i,'d',0,4))::INT AS "apptdate", lpad(num(i,'h',8,16)::VARCHAR,2,'0')||pick(i,'m',[':00',':30']) AS apptstarttime, num(i,'l',0,24+rndrng_prvdr_id*4) AS "sched_lag_days", "apptdate"-"sched_lag_days"::INT AS apptscheduledate, pick(i,'t',['Follow Up','Sick Visit','New Patient','Annual Physical','Telehealth']) AS "appttype", CASE WHEN "appttype" IN ('New Patient','Annual Physical') THEN 40 ELSE 20 END AS apptslotduration, (rnd(i,'x')<.65)::INT AS "sms_reminder_sent", CASE WHEN rnd(i,'s')<.17-.08*"sms_reminder_sent" THEN 'No Show' WHEN rnd(i,'s')>.88 THEN 'Cancelled' ELSE 'Checked Out' END AS "apptstatus", CASE WHEN "apptstatus"='Cancelled' THEN pick(i,'c',['Patient Rescheduled','Feeling Better','Provider Unavailable','Transportation']) END AS "apptcancelreason", CASE WHEN "apptstatus"='Checked Out' THEN num(i,'q',1,25+rndrng_prvdr_id*3) END AS "checkin_to_room_min", CASE WHEN "apptstatus"='Checked Out' THEN apptslotduration+num(i,'v',-8,12) END AS "exam_min", CASE WHEN "apptstatus"='Checked Out' THEN pick(i,'cp',[25,0,40,15]) END AS "copay_collected" FROM range(2800) t(i);
--? How many appointments did we have last month?
SELECT count(*) FROM appointments WHERE month("apptdate")=6
SELECT count(*) FROM appointments WHERE month("apptdate")=6 AND "apptstatus"='Checked Out'
SELECT count(*) FROM appointments WHERE month("apptdate")=6 AND "apptstatus"<>'Cancelled'
--? no-shows by doctor
SELECT count(*) FROM appointments WHERE "apptstatus"='No Show' GROUP BY rndrng_prvdr_id
--? Copays collected this year
SELECT sum("copay_collected") FROM appointments WHERE year("apptdate")=2025
--? average patient age
SELECT avg(patientage) FROM patients
--? How many Medicare patients do we have?
SELECT count(*) FROM patients WHERE ins_pkg_type='Medicare'
--? cancellations by reason
SELECT count(*) FROM appointments WHERE "apptstatus"='Cancelled' GROUP BY "apptcancelreason"
--? Telehealth appointments in March
SELECT count(*) FROM appointments WHERE "appttype"='Telehealth' AND month("apptdate")=3
SELECT count(*) FROM appointments WHERE "appttype"='Telehealth' AND month("apptdate")=3 AND "apptstatus"='Checked Out'
--? average exam time for Dr. Rao
SELECT avg("exam_min") FROM appointments WHERE rndrng_prvdr_id=4
--? How long do people sit in the waiting room?
SELECT avg("checkin_to_room_min") FROM appointments
--? how many people didn't turn up in May?
SELECT count(*) FROM appointments WHERE "apptstatus"='No Show' AND month("apptdate")=5
SELECT count(DISTINCT patientid) FROM appointments WHERE "apptstatus"='No Show' AND month("apptdate")=5
--? How far ahead do people book?
SELECT avg("sched_lag_days") FROM appointments
--? Who's our busiest doc?
/*first*/ SELECT prvdr_name FROM appointments JOIN providers USING(rndrng_prvdr_id) GROUP BY 1 ORDER BY count(*) DESC
--? What's our no-show rate?
/*among*/ SELECT avg(("apptstatus"='No Show')::INT) FROM appointments
/*among*/ SELECT avg(("apptstatus"='No Show')::INT) FROM appointments WHERE "apptstatus"<>'Cancelled'
--? cancellation rate by clinic
SELECT avg(("apptstatus"='Cancelled')::INT) FROM appointments JOIN providers USING(rndrng_prvdr_id) GROUP BY svc_dept
--? What share of our patients are women?
/*among*/ SELECT avg((patientsex='F')::INT) FROM patients
--? Appointments per month
SELECT count(*) FROM appointments GROUP BY month("apptdate")
--? Is the no-show rate lower when we send a text reminder?
/*among*/ SELECT avg(("apptstatus"='No Show')::INT) FROM appointments GROUP BY "sms_reminder_sent"
/*among*/ SELECT avg(("apptstatus"='No Show')::INT) FROM appointments WHERE "apptstatus"<>'Cancelled' GROUP BY "sms_reminder_sent"
--? Northside vs Lakeview appointments this year
/*among*/ SELECT count(*) FROM appointments JOIN providers USING(rndrng_prvdr_id) WHERE year("apptdate")=2025 AND svc_dept<>'Midtown' GROUP BY svc_dept
--? Which weekday has the most no-shows?
/*first*/ SELECT dayname("apptdate") FROM appointments WHERE "apptstatus"='No Show' GROUP BY 1 ORDER BY count(*) DESC
--? top 3 doctors by copays
SELECT prvdr_name FROM appointments JOIN providers USING(rndrng_prvdr_id) GROUP BY 1 ORDER BY sum("copay_collected") DESC LIMIT 3
--? no-shows by doctor >> only this year
SELECT count(*) FROM appointments WHERE "apptstatus"='No Show' AND year("apptdate")=2025 GROUP BY rndrng_prvdr_id
--? Copays collected this year >> by specialty
SELECT sum("copay_collected") FROM appointments JOIN providers USING(rndrng_prvdr_id) WHERE year("apptdate")=2025 GROUP BY specialty
--? How many Medicare patients do we have? >> and Medicaid?
SELECT count(*) FROM patients WHERE ins_pkg_type='Medicaid'
--? What's the most common diagnosis?
--? patient satisfaction by doctor
