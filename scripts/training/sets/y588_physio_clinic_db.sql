-- today: 2025-06-02
-- weight: 3
CREATE TABLE Practitioners AS SELECT i PractitionerID,['Amy Shaw','Raj Patel','Tom Reid','Eva Novak','Li Chen','Sam Okoro'][i] PractitionerName,['Harbour','Westgate','Parkside'][1+i%3] Clinic FROM range(1,7) t(i);
CREATE TABLE Patients AS SELECT i PatientID,num(i,'a',18,85) Age,pick(i,'g',['Female','Male']) Sex,pick(i,'f',['Self-pay','Bupa','AXA']) Funder,pick(i,'c',['Back','Knee','Shoulder','Ankle']) InjuryArea FROM range(1,281) t(i);
CREATE TABLE Appointments AS SELECT i ApptID,num(i,'p',1,280) PatientID,num(i,'r',1,6) PractitionerID,DATE '2024-01-01'+num(i,'d',0,516)::INT ApptDate,num(i,'l',1,25) LeadDays,pick(i,'t',['Review','Assessment','Massage']) ApptType,num(i,'m',2,4)*15 DurationMins,CASE WHEN rnd(i,'s')<.1 THEN 'DNA' WHEN rnd(i,'s')<.18 THEN 'Cancelled' ELSE 'Attended' END Status FROM range(1,1301) t(i);
CREATE TABLE Invoices AS SELECT 9000+ApptID InvoiceNo,ApptID,DurationMins+num(ApptID,'f',15,30) Amount,CASE WHEN rnd(ApptID,'u')<.12 THEN Amount ELSE 0 END BalanceDue FROM Appointments WHERE Status='Attended';
CREATE VIEW _v AS FROM Appointments JOIN Patients USING(PatientID) JOIN Practitioners USING(PractitionerID) LEFT JOIN Invoices USING(ApptID);
--? attended appointments last month
SELECT count(*) FROM _v WHERE Status='Attended' AND ApptDate>='2025-05-01'
--? Total invoiced by clinic
SELECT sum(Amount) FROM _v GROUP BY Clinic
--? How many Bupa patients do we have?
SELECT count(*) FROM Patients WHERE Funder='Bupa'
--? average age of knee patients
SELECT avg(Age) FROM Patients WHERE InjuryArea='Knee'
--? How much did Raj invoice this year?
SELECT sum(Amount) FROM _v WHERE PractitionerID=2 AND year(ApptDate)=2025
--? appointments by type
SELECT count(*) FROM _v GROUP BY ApptType
--? Cancelled appointments at Westgate
SELECT count(*) FROM _v WHERE Status='Cancelled' AND Clinic='Westgate'
--? How much are we still owed?
SELECT sum(BalanceDue) FROM _v
--? how many no-shows this year
SELECT count(*) FROM _v WHERE Status='DNA' AND year(ApptDate)=2025
--? Who's our busiest physio?
/*first*/ SELECT PractitionerName FROM _v GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT PractitionerName FROM _v WHERE Status='Attended' GROUP BY 1 ORDER BY count(*) DESC
--? how long do people wait to be seen?
SELECT avg(LeadDays) FROM _v
SELECT avg(LeadDays) FROM _v WHERE Status='Attended'
--? takings in 2024
SELECT sum(Amount) FROM _v WHERE year(ApptDate)=2024
SELECT sum(Amount-BalanceDue) FROM _v WHERE year(ApptDate)=2024
--? DNA rate by clinic
SELECT avg((Status='DNA')::INT) FROM _v GROUP BY Clinic
--? What share of patients are over 65?
/*among*/ SELECT avg((Age>65)::INT) FROM Patients
--? AXA share of invoiced amount
/*among*/ SELECT sum(Amount) FILTER(Funder='AXA')/sum(Amount) FROM _v
--? invoiced per month this year
SELECT sum(Amount) FROM _v WHERE year(ApptDate)=2025 GROUP BY month(ApptDate)
--? Harbour vs Parkside average invoice
/*among*/ SELECT avg(Amount) FROM _v WHERE Clinic<>'Westgate' GROUP BY Clinic
--? Do women have more appointments than men?
/*among*/ SELECT count(*) FROM _v GROUP BY Sex
--? Which funder has the highest balance due?
/*first*/ SELECT Funder FROM _v GROUP BY 1 ORDER BY sum(BalanceDue) DESC
--? top 3 practitioners by amount invoiced
SELECT PractitionerName FROM _v GROUP BY 1 ORDER BY sum(Amount) DESC LIMIT 3
--? How much did Raj invoice this year? >> and Eva?
SELECT sum(Amount) FROM _v WHERE PractitionerID=4 AND year(ApptDate)=2025
--? Total invoiced by clinic >> only 2024
SELECT sum(Amount) FROM _v WHERE year(ApptDate)=2024 GROUP BY Clinic
--? How many Bupa patients do we have? >> split by injury area
SELECT count(*) FROM Patients WHERE Funder='Bupa' GROUP BY InjuryArea
--? average pain score for back patients
--? What do we pay Tom?
