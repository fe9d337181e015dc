-- today: 2024-09-04
-- offers: false
CREATE TABLE _a AS SELECT i, num(i,'p',1,620) AS p, DATE '2023-09-04'+(num(i,'w',0,51)*7+num(i,'d',0,4))::INT AS d, pick(i,'ty',['Routine','Follow-up','New Patient','Blood Test','Vaccination','Urgent']) AS ty, rnd(i,'sm')<0.7 AS sms FROM range(1,1901) t(i);
CREATE TABLE _b AS SELECT *, CASE WHEN rnd(i,'o')<(CASE WHEN sms THEN 0.07 ELSE 0.16 END) THEN 'Did Not Attend' WHEN rnd(i,'o')>0.94 THEN 'Cancelled by Clinic' WHEN rnd(i,'o')>0.85 THEN 'Cancelled by Patient' ELSE 'Attended' END AS oc FROM _a;
CREATE TABLE Appointments AS SELECT 70000+i AS ApptID, 'PT' || (1000+p) AS PatientRef, num(p,'ag',1,91) AS PatientAge, pick(p,'sx',['Female','Male']) AS PatientSex, pick(i,'cl',['Dr Mehta','Dr Sullivan','Nurse Boyd','Dr Nakamura','Dr Eze','Nurse Quinn']) AS Clinician, pick(p,'su',['Riverside','Hill Street','Oakfield']) AS Surgery, ty AS ApptType, pick(i,'mo',['Face to Face','Face to Face','Telephone','Video']) AS Mode, d-(CASE WHEN ty='Urgent' THEN 0 ELSE num(i,'b',1,35) END)::INT AS BookedDate, d AS ApptDate, num(i,'h',8,17) AS StartHour, pick(i,'sl',[10,15,20,30]) AS SlotMins, CASE WHEN oc='Attended' THEN num(i,'ac',5,32) END AS ActualMins, CASE WHEN oc='Attended' THEN floor(rnd(i,'wt')**2*55)::INT END AS WaitingRoomMins, oc AS Outcome, sms::INT AS SMSReminderSent, CASE WHEN oc='Attended' THEN (rnd(i,'rf')<0.13)::INT ELSE 0 END AS ReferredOn FROM _b;
--? appointments per clinician
SELECT count(*) FROM Appointments GROUP BY Clinician
--? how many appts did we have last month
SELECT count(*) FROM Appointments WHERE ApptDate BETWEEN '2024-08-01' AND '2024-08-31'
SELECT count(*) FROM Appointments WHERE ApptDate BETWEEN '2024-08-01' AND '2024-08-31' AND Outcome='Attended'
--? Unique patients at Oakfield
SELECT count(DISTINCT PatientRef) FROM Appointments WHERE Surgery='Oakfield'
--? average waiting room time by surgery
SELECT avg(WaitingRoomMins) FROM Appointments GROUP BY Surgery
--? total cancellations
SELECT count(*) FROM Appointments WHERE Outcome LIKE 'Cancelled%'
--? what happened with appointment 70412
SELECT Outcome FROM Appointments WHERE ApptID=70412
--? vaccination appointments for under 18s
SELECT count(*) FROM Appointments WHERE ApptType='Vaccination' AND PatientAge<18
--? referrals made by Dr Eze this year
SELECT sum(ReferredOn) FROM Appointments WHERE Clinician='Dr Eze' AND year(ApptDate)=2024
--? how many didnt turn up in July
SELECT count(*) FROM Appointments WHERE Outcome='Did Not Attend' AND month(ApptDate)=7
--? how far ahead are routine appointments booked
SELECT avg(ApptDate-BookedDate) FROM Appointments WHERE ApptType='Routine'
--? how many consultations overran
SELECT count(*) FROM Appointments WHERE ActualMins>SlotMins
--? who keeps patients waiting longest
/*first*/ SELECT Clinician FROM Appointments GROUP BY 1 ORDER BY avg(WaitingRoomMins) DESC
--? minutes of clinic time wasted on no shows
SELECT sum(SlotMins) FROM Appointments WHERE Outcome='Did Not Attend'
--? how long does Dr Mehta really spend with a patient
SELECT avg(ActualMins) FROM Appointments WHERE Clinician='Dr Mehta'
--? DNA rate
/*among*/ SELECT avg((Outcome='Did Not Attend')::INT) FROM Appointments
/*among*/ SELECT avg((Outcome='Did Not Attend')::INT) FROM Appointments WHERE Outcome NOT LIKE 'Cancelled%'
--? what proportion of appointments are phone or video
/*among*/ SELECT avg((Mode<>'Face to Face')::INT) FROM Appointments
--? of those who attended, what % waited more than 20 mins
/*among*/ SELECT avg((WaitingRoomMins>20)::INT) FROM Appointments WHERE Outcome='Attended'
--? appointments per patient on average
/*among*/ SELECT count(*)/count(DISTINCT PatientRef) FROM Appointments
--? do text reminders cut no-shows?
/*among*/ SELECT avg((Outcome='Did Not Attend')::INT) FROM Appointments GROUP BY SMSReminderSent
--? who cancels more, us or the patients
/*among*/ SELECT count(*) FROM Appointments WHERE Outcome LIKE 'Cancelled%' GROUP BY Outcome
--? are video consultations shorter than in person ones
/*among*/ SELECT avg(ActualMins) FROM Appointments WHERE Mode IN ('Video','Face to Face') GROUP BY Mode
--? busiest weekday
/*first*/ SELECT dayname(ApptDate) FROM Appointments GROUP BY 1 ORDER BY count(*) DESC
--? which appointment type has the worst no show rate
/*first*/ SELECT ApptType FROM Appointments GROUP BY 1 ORDER BY avg((Outcome='Did Not Attend')::INT) DESC
--? peak hour of the day
/*first*/ SELECT StartHour FROM Appointments GROUP BY 1 ORDER BY count(*) DESC
--? appointments by age band: under 18, 18-64, 65+
SELECT count(*) FROM Appointments GROUP BY CASE WHEN PatientAge<18 THEN 1 WHEN PatientAge<65 THEN 2 ELSE 3 END
--? urgent appointments by surgery >> and blood tests
SELECT count(*) FROM Appointments WHERE ApptType='Blood Test' GROUP BY Surgery
--? how many appointments were missed >> at Hill Street?
SELECT count(*) FROM Appointments WHERE Outcome='Did Not Attend' AND Surgery='Hill Street'
--? average wait in the waiting room for Nurse Boyd >> what was the longest
SELECT max(WaitingRoomMins) FROM Appointments WHERE Clinician='Nurse Boyd'
--? most common diagnosis
--? patient satisfaction by clinician
