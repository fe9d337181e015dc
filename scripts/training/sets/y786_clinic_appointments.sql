-- today: 2025-11-04
-- weight: 3
CREATE TABLE providers AS FROM (VALUES (1,'Dr. Alice Romero','Family Medicine','Northside'),(2,'Dr. Ben Osei','Family Medicine','Downtown'),(3,'Dr. Carla Weiss','Cardiology','Downtown'),(4,'Dr. Dinesh Rao','Dermatology','Lakeview'),(5,'Dr. Erin Walsh','Orthopedics','Northside'),(6,'Dr. Felix Tran','Endocrinology','Lakeview'),(7,'Dr. Gail Porter','Cardiology','Northside')) t(providerId,providerName,specialty,practiceLocation);
CREATE TABLE patients AS SELECT 50000+i patientId, num(i,'a',18,89) ageYears, pick(i,'s',['female','male']) birthSex, CASE WHEN ageYears>=65 THEN 'Medicare' ELSE pick(i,'p',['Blue Cross','Aetna','Medicaid','Self-Pay']) END primaryPayer, pick(i,'l',['English','English','English','Spanish','Vietnamese']) preferredLanguage, rnd(i,'po')<.62 portalEnrolled FROM range(700) t(i);
CREATE TABLE appointments AS SELECT 800000+i apptId, 50000+num(i,'p',0,699) patientId, pick(i,'v',[1,2,3,4,5,6,7]) providerId, DATE '2024-01-01'+(num(i,'w',0,95)*7+num(i,'d',0,4))::INT serviceDate, num(i,'l',0,20)+providerId*3 leadDays, serviceDate-leadDays::INT bookedDate, pick(i,'t',['Follow-Up','New Patient','Annual Physical','Telehealth','Procedure']) visitType, rnd(i,'r')<.7 reminderSent, CASE WHEN rnd(i,'s')<(CASE WHEN reminderSent THEN .07 ELSE .16 END) THEN 'No Show' WHEN rnd(i,'c')<.11 THEN 'Cancelled' ELSE 'Completed' END apptStatus, CASE WHEN apptStatus='Cancelled' THEN pick(i,'cr',['Schedule conflict','Feeling better','Transportation','Provider unavailable']) END cancelReason, CASE WHEN apptStatus='Completed' THEN num(i,'wt',1,30)+providerId%4*3 END lobbyWaitMin, CASE WHEN visitType IN ('New Patient','Procedure') THEN 40 ELSE 20 END slotLengthMin, CASE WHEN apptStatus='Completed' THEN slotLengthMin*num(i,'b',6,12) ELSE 0 END billedAmount, round(billedAmount*(.45+rnd(i,'pa')*.35),2) paidAmount FROM range(2800) t(i) ORDER BY serviceDate;
--? How many appointments did we have last month?
SELECT count(*) FROM appointments WHERE serviceDate>='2025-10-01'
SELECT count(*) FROM appointments WHERE serviceDate>='2025-10-01' AND apptStatus='Completed'
SELECT count(*) FROM appointments WHERE serviceDate>='2025-10-01' AND apptStatus<>'Cancelled'
--? completed visits by doctor this year
SELECT count(*) FROM appointments WHERE year(serviceDate)=2025 AND apptStatus='Completed' GROUP BY providerId
--? Total billed in 2024
SELECT sum(billedAmount) FROM appointments WHERE year(serviceDate)=2024
--? patients by insurance
SELECT count(*) FROM patients GROUP BY primaryPayer
--? no shows in September
SELECT count(*) FROM appointments WHERE apptStatus='No Show' AND strftime(serviceDate,'%Y-%m')='2025-09'
--? Average waiting room time by clinic
SELECT avg(lobbyWaitMin) FROM appointments JOIN providers USING(providerId) GROUP BY practiceLocation
--? How many of our patients speak Spanish?
SELECT count(*) FROM patients WHERE preferredLanguage='Spanish'
--? payments from Medicare this year
SELECT sum(paidAmount) FROM appointments JOIN patients USING(patientId) WHERE primaryPayer='Medicare' AND year(serviceDate)=2025
--? How many days does it take to get in with a skin doctor?
SELECT avg(leadDays) FROM appointments WHERE providerId=4
SELECT avg(leadDays) FROM appointments WHERE providerId=4 AND apptStatus='Completed'
--? Who's our busiest doctor?
/*first*/ SELECT providerName FROM appointments JOIN providers USING(providerId) GROUP BY 1 ORDER BY count(*) DESC
--? how many video visits did we do in 2024
SELECT count(*) FROM appointments WHERE visitType='Telehealth' AND year(serviceDate)=2024
SELECT count(*) FROM appointments WHERE visitType='Telehealth' AND year(serviceDate)=2024 AND apptStatus='Completed'
--? How much cash did Dr. Weiss bring in?
SELECT sum(paidAmount) FROM appointments WHERE providerId=3
--? no-show rate by specialty
SELECT avg((apptStatus='No Show')::INT) FROM appointments JOIN providers USING(providerId) GROUP BY specialty
SELECT avg((apptStatus='No Show')::INT) FROM appointments JOIN providers USING(providerId) WHERE apptStatus<>'Cancelled' GROUP BY specialty
--? What percent of what we bill gets paid?
/*among*/ SELECT sum(paidAmount)/sum(billedAmount) FROM appointments
--? share of patients signed up for the portal
/*among*/ SELECT avg(portalEnrolled::INT) FROM patients
--? Cancellations per month this year
SELECT count(*) FROM appointments WHERE apptStatus='Cancelled' AND year(serviceDate)=2025 GROUP BY month(serviceDate)
--? Do reminders reduce no-shows?
/*among*/ SELECT avg((apptStatus='No Show')::INT) FROM appointments GROUP BY reminderSent
/*among*/ SELECT avg((apptStatus='No Show')::INT) FROM appointments WHERE apptStatus<>'Cancelled' GROUP BY reminderSent
--? billings Northside vs Downtown
/*among*/ SELECT sum(billedAmount) FROM appointments JOIN providers USING(providerId) WHERE practiceLocation<>'Lakeview' GROUP BY practiceLocation
--? Most common reason for cancelling
/*first*/ SELECT cancelReason FROM appointments WHERE cancelReason IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? top 3 insurers by amount paid
SELECT primaryPayer FROM appointments JOIN patients USING(patientId) GROUP BY 1 ORDER BY sum(paidAmount) DESC LIMIT 3
--? Total billed in 2024 >> by visit type
SELECT sum(billedAmount) FROM appointments WHERE year(serviceDate)=2024 GROUP BY visitType
--? no shows in September >> and October?
SELECT count(*) FROM appointments WHERE apptStatus='No Show' AND serviceDate>='2025-10-01'
--? payments from Medicare this year >> cardiology only
SELECT sum(paidAmount) FROM appointments JOIN patients USING(patientId) WHERE primaryPayer='Medicare' AND year(serviceDate)=2025 AND providerId IN (3,7)
--? What's our most common diagnosis?
--? how many claims were denied last month
