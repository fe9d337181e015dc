-- today: 2024-09-03
-- weight: 3
CREATE TABLE appointments AS SELECT 560000+i AS "ApptID", num(i,'936s0',1,600) AS "PatientID", num(i,'936s1',1,8) AS "ProviderID", (date '2023-06-01'+num(i,'936s2',0,date '2024-08-31'-date '2023-06-01')::int) AS "ApptDay", "ApptDay"-num(i,'936s3',0,40)::int AS "ScheduledDay", pick(i,'936s4',['Follow-up','New patient','Annual physical','Telehealth']) AS "VisitType", num(i,'936s5',0,1) AS "SMS_Sent", if(rnd(i,'936s6')<.2-"SMS_Sent"*.07,'No-show',if(rnd(i,'936s7')<.08,'Cancelled','Attended')) AS "Outcome", if("Outcome"='Attended',num(i,'936s8',0,55),null) AS "WaitMins", if("Outcome"='Attended',num(i,'936s9',60,320),0) AS "BilledAmt" FROM range(2600) t(i)  ORDER BY i;
CREATE TABLE patients AS SELECT i+1 AS "PatientID", pick(i,'936s10',['F','M']) AS "Sex", num(i,'936s11',18,90) AS "Age", pick(i,'936s12',['Aetna','Medicare','Cigna','Uninsured']) AS "InsurancePlan", (rnd(i,'936s13')<.14)::int AS "Diabetes", (rnd(i,'936s14')<.25)::int AS "Hypertension" FROM range(600) t(i)  ORDER BY i;
CREATE TABLE providers AS SELECT i+1 AS "ProviderID", ['Dr Adler','Dr Bose','Dr Chen','Dr Duarte','Dr Ellis','Dr Farah','Dr Gill','Dr Hughes'][i+1] AS "ProviderName", ['Family Medicine','Cardiology','Dermatology'][i%3+1] AS "Specialty", ['Central','Parkside'][i%2+1] AS "Clinic" FROM range(8) t(i)  ORDER BY i;
--? Appointments last month
SELECT count(*) FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE (year("ApptDay")=2024 and month("ApptDay")=8)
SELECT count(*) FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE (year("ApptDay")=2024 and month("ApptDay")=8) and ("Outcome"<>'Cancelled')
--? Appointments last month >> by doctor
SELECT count(*) FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE (year("ApptDay")=2024 and month("ApptDay")=8) GROUP BY "ProviderName"
SELECT count(*) FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE (year("ApptDay")=2024 and month("ApptDay")=8) and ("Outcome"<>'Cancelled') GROUP BY "ProviderName"
--? Total billed this year
SELECT sum("BilledAmt") FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE year("ApptDay")=2024
--? Total billed this year >> cardiology only
SELECT sum("BilledAmt") FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE year("ApptDay")=2024 and "Specialty"='Cardiology'
--? How many patients have diabetes?
SELECT count(*) FROM patients WHERE "Diabetes"=1
--? average wait by clinic
SELECT avg("WaitMins") FROM appointments join patients using("PatientID") join providers using("ProviderID") GROUP BY "Clinic"
--? No-shows in July
SELECT count(*) FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE ("Outcome"='No-show') and (year("ApptDay")=2024 and month("ApptDay")=7)
--? Average patient age
SELECT avg("Age") FROM patients
--? patients by insurance plan
SELECT count(*) FROM patients GROUP BY "InsurancePlan"
--? How many telehealth appointments did Dr Chen have?
SELECT count(*) FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE "ProviderName"='Dr Chen' and "VisitType"='Telehealth'
SELECT count(*) FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE "ProviderName"='Dr Chen' and "VisitType"='Telehealth' and "Outcome"='Attended'
--? Billing by visit type
SELECT sum("BilledAmt") FROM appointments join patients using("PatientID") join providers using("ProviderID") GROUP BY "VisitType"
--? cancellations at Parkside
SELECT count(*) FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE not ("Outcome"<>'Cancelled') and "Clinic"='Parkside'
--? How much did we bill Medicare?
SELECT sum("BilledAmt") FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE "InsurancePlan"='Medicare'
--? How many of our patients have high blood pressure?
SELECT count(*) FROM patients WHERE "Hypertension"=1
--? How many days does it take to get seen?
SELECT avg("ApptDay"-"ScheduledDay") FROM appointments join patients using("PatientID") join providers using("ProviderID")
SELECT avg("ApptDay"-"ScheduledDay") FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE "Outcome"='Attended'
--? No-show rate
/*among*/ SELECT (SELECT count(*) FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE (("Outcome"='No-show')))/(SELECT count(*) FROM appointments join patients using("PatientID") join providers using("ProviderID"))
/*among*/ SELECT (SELECT count(*) FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE (("Outcome"='No-show')) and (("Outcome"<>'Cancelled')))/(SELECT count(*) FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE ("Outcome"<>'Cancelled'))
--? cancellation rate by specialty
SELECT avg((not ("Outcome"<>'Cancelled'))::int) FROM appointments join patients using("PatientID") join providers using("ProviderID") GROUP BY "Specialty"
--? What percent of patients are uninsured?
/*among*/ SELECT (SELECT count(*) FROM patients WHERE ("InsurancePlan"='Uninsured'))/(SELECT count(*) FROM patients)
--? Telehealth share of billing
/*among*/ SELECT (SELECT sum("BilledAmt") FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE ("VisitType"='Telehealth'))/(SELECT sum("BilledAmt") FROM appointments join patients using("PatientID") join providers using("ProviderID"))
--? Appointments by month
SELECT count(*) FROM appointments join patients using("PatientID") join providers using("ProviderID") GROUP BY date_trunc('month',"ApptDay")
SELECT count(*) FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE ("Outcome"<>'Cancelled') GROUP BY date_trunc('month',"ApptDay")
SELECT count(*) FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE year("ApptDay")=2024 GROUP BY date_trunc('month',"ApptDay")
--? Is the no-show rate lower when we send an SMS?
/*among*/ SELECT (SELECT avg(("Outcome"='No-show')::int) FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE "SMS_Sent"=1), (SELECT avg(("Outcome"='No-show')::int) FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE "SMS_Sent"=0)
/*among*/ SELECT (SELECT avg(("Outcome"='No-show')::int) FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE "SMS_Sent"=1)-(SELECT avg(("Outcome"='No-show')::int) FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE "SMS_Sent"=0)
--? Billing August vs July
/*among*/ SELECT (SELECT sum("BilledAmt") FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE (year("ApptDay")=2024 and month("ApptDay")=8)), (SELECT sum("BilledAmt") FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE (year("ApptDay")=2024 and month("ApptDay")=7))
/*among*/ SELECT (SELECT sum("BilledAmt") FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE (year("ApptDay")=2024 and month("ApptDay")=8))-(SELECT sum("BilledAmt") FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE (year("ApptDay")=2024 and month("ApptDay")=7))
/*among*/ SELECT (SELECT sum("BilledAmt") FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE (year("ApptDay")=2024 and month("ApptDay")=8))/(SELECT sum("BilledAmt") FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE (year("ApptDay")=2024 and month("ApptDay")=7))-1
--? Central vs Parkside appointments
/*among*/ SELECT (SELECT count(*) FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE "Clinic"='Central'), (SELECT count(*) FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE "Clinic"='Parkside')
/*among*/ SELECT (SELECT count(*) FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE "Clinic"='Central')-(SELECT count(*) FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE "Clinic"='Parkside')
--? Top 3 doctors by billing
SELECT "ProviderName" FROM appointments join patients using("PatientID") join providers using("ProviderID") GROUP BY "ProviderName" ORDER BY sum("BilledAmt") DESC NULLS LAST LIMIT 3
--? Top 3 doctors by billing >> last month
SELECT "ProviderName" FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE (year("ApptDay")=2024 and month("ApptDay")=8) GROUP BY "ProviderName" ORDER BY sum("BilledAmt") DESC NULLS LAST LIMIT 3
--? Which doctor has the longest waits?
/*first*/ SELECT "ProviderName" FROM appointments join patients using("PatientID") join providers using("ProviderID") GROUP BY "ProviderName" ORDER BY avg("WaitMins") DESC NULLS LAST
--? Which visit type has the most no-shows?
/*first*/ SELECT "VisitType" FROM appointments join patients using("PatientID") join providers using("ProviderID") WHERE ("Outcome"='No-show') GROUP BY "VisitType" ORDER BY count(*) DESC NULLS LAST
--? specialty with the fewest appointments
/*first*/ SELECT "Specialty" FROM appointments join patients using("PatientID") join providers using("ProviderID") GROUP BY "Specialty" ORDER BY count(*) ASC NULLS LAST
--? Most prescribed drug
--? What are our patient ratings by doctor?
