-- today: 2025-10-03
-- weight: 3
CREATE TABLE Providers AS FROM (VALUES (1,'Dr Amara Osei','Dentist','Northgate'),(2,'Dr Liam Foley','Dentist','Northgate'),(3,'Dr Priya Shah','Dentist','Brookside'),(4,'Dr Tom Varga','Dentist','Westfield'),(5,'Hannah Reid','Hygienist','Northgate'),(6,'Carlos Mena','Hygienist','Brookside')) t(ProvNum,ProvName,Role,Clinic);
CREATE TABLE ProcedureCodes AS FROM (VALUES ('D1110','Cleaning','Preventive',110,45),('D0120','Periodic Exam','Diagnostic',65,20),('D2391','Filling','Restorative',210,40),('D0274','Bitewing X-rays','Diagnostic',80,15),('D2740','Crown','Restorative',1250,90),('D7140','Extraction','Surgery',240,40),('D3330','Root Canal','Endodontic',1100,100),('D6010','Implant','Surgery',2300,120)) t(ProcCode,Descript,Category,StandardFee,ChairMins);
CREATE TABLE Patients AS SELECT i PatNum, ['Ana','Ben','Cara','Dev','Ella','Finn','Gina','Hugo','Iris','Joel','Kate','Leo','Mona','Nate','Opal','Pete','Rosa','Seth','Tara','Wes'][1+i%20]||' '||['Abbott','Boyle','Chen','Diaz','Ellis','Frost','Gupta','Hale','Ito','Jones','Kerr','Lund','Moss','Nagy','Ortiz','Park','Quinn','Rossi','Stone','Tran','Usher'][1+i//20] PatName, pick(i,'g',['F','M']) Gender, num(i,'a',16,86) Age, pick(i,'c',['Delta Dental','Cigna','Self Pay','MetLife','Aetna']) Carrier, pick(i,'r',['Friend','Google','Insurer list','Walk-in','Mailer']) ReferralSource, CASE WHEN rnd(i,'s')<.87 THEN 'Active' ELSE 'Inactive' END PatStatus FROM range(1,401) t(i);
CREATE TABLE Procedures AS WITH a AS (SELECT i, num(i,'p',1,400) PatNum, pick(i,'c',['D1110','D1110','D0120','D0120','D2391','D2391','D0274','D2740','D7140','D3330','D6010']) ProcCode FROM range(1,2701) t(i)) SELECT 50000+i ProcNum, DATE '2024-01-02'+num(i,'d',0,637)::INT ProcDate, PatNum, CASE WHEN ProcCode='D1110' THEN pick(i,'v',[5,6]) ELSE pick(i,'v',[3,1,4,2]) END ProvNum, ProcCode, CASE WHEN ProcCode NOT IN ('D1110','D0120','D0274') THEN num(i,'t',1,32) END ToothNum, CASE WHEN rnd(i,'s')<.87 THEN 'Complete' ELSE pick(i,'s2',['No Show','Cancelled']) END ProcStatus, CASE WHEN ProcStatus='Complete' THEN round(StandardFee*(.9+rnd(i,'f')*.2)) ELSE 0 END FeeBilled, CASE WHEN Carrier='Self Pay' THEN 0 ELSE round(FeeBilled*(.4+rnd(i,'in')*.35),2) END InsPaid, CASE WHEN Carrier='Self Pay' THEN 0 ELSE round(FeeBilled*rnd(i,'w')*.15,2) END WriteOff, CASE WHEN rnd(i,'pp')<.9 THEN round(FeeBilled-InsPaid-WriteOff,2) ELSE 0 END PatPaid, abs(round(FeeBilled-InsPaid-WriteOff-PatPaid,2)) Balance, (ProcCode IN ('D7140','D3330','D2391') AND rnd(i,'e')<.25)::INT IsEmergency FROM a JOIN ProcedureCodes USING(ProcCode) JOIN Patients USING(PatNum) ORDER BY 2,1;
--? How much did we bill last month?
SELECT sum(FeeBilled) FROM Procedures WHERE ProcDate>='2025-09-01'
--? active patients
SELECT count(*) FROM Patients WHERE PatStatus='Active'
--? Fees billed by clinic this year
SELECT sum(FeeBilled) FROM Procedures JOIN Providers USING(ProvNum) WHERE year(ProcDate)=2025 GROUP BY Clinic
--? How many crowns did Dr Shah complete?
SELECT count(*) FROM Procedures WHERE ProcCode='D2740' AND ProvNum=3 AND ProcStatus='Complete'
--? no shows in August
SELECT count(*) FROM Procedures WHERE ProcStatus='No Show' AND strftime(ProcDate,'%Y-%m')='2025-08'
--? What's our standard fee for a root canal?
SELECT StandardFee FROM ProcedureCodes WHERE Descript='Root Canal'
--? patients by referral source
SELECT count(*) FROM Patients GROUP BY ReferralSource
--? How much has Cigna paid us?
SELECT sum(InsPaid) FROM Procedures JOIN Patients USING(PatNum) WHERE Carrier='Cigna'
--? write-offs in 2024
SELECT sum(WriteOff) FROM Procedures WHERE year(ProcDate)=2024
--? Average age of our self pay patients
SELECT avg(Age) FROM Patients WHERE Carrier='Self Pay'
--? how many different patients did we see this year
SELECT count(DISTINCT PatNum) FROM Procedures WHERE year(ProcDate)=2025 AND ProcStatus='Complete'
SELECT count(DISTINCT PatNum) FROM Procedures WHERE year(ProcDate)=2025
--? What are we still owed?
SELECT sum(Balance) FROM Procedures
--? how many teeth did we pull last year?
SELECT count(*) FROM Procedures WHERE ProcCode='D7140' AND year(ProcDate)=2024 AND ProcStatus='Complete'
--? No show rate by provider
SELECT avg((ProcStatus='No Show')::INT) FROM Procedures GROUP BY ProvNum
--? What share of billing comes from hygienists?
/*among*/ SELECT sum(FeeBilled) FILTER (ProvNum>4)/sum(FeeBilled) FROM Procedures
--? write-offs as a percent of fees billed
/*among*/ SELECT sum(WriteOff)/sum(FeeBilled) FROM Procedures
--? What proportion of patients are over 65?
/*among*/ SELECT avg((Age>65)::INT) FROM Patients
/*among*/ SELECT avg((Age>=65)::INT) FROM Patients
--? billing by month this year
SELECT sum(FeeBilled) FROM Procedures WHERE year(ProcDate)=2025 GROUP BY month(ProcDate)
--? Does Dr Osei bill more than Dr Foley?
/*among*/ SELECT sum(FeeBilled) FROM Procedures WHERE ProvNum<3 GROUP BY ProvNum
--? Fees billed Q3 vs Q2
/*among*/ SELECT sum(FeeBilled) FROM Procedures WHERE ProcDate>='2025-04-01' GROUP BY quarter(ProcDate)
--? emergencies per year
SELECT sum(IsEmergency) FROM Procedures GROUP BY year(ProcDate)
SELECT sum(IsEmergency) FROM Procedures WHERE ProcStatus='Complete' GROUP BY year(ProcDate)
--? Top 5 patients by outstanding balance
SELECT PatName FROM Procedures JOIN Patients USING(PatNum) GROUP BY 1 ORDER BY sum(Balance) DESC LIMIT 5
SELECT PatNum FROM Procedures GROUP BY 1 ORDER BY sum(Balance) DESC LIMIT 5
--? Which treatment brings in the most money?
/*first*/ SELECT Descript FROM Procedures JOIN ProcedureCodes USING(ProcCode) GROUP BY 1 ORDER BY sum(FeeBilled) DESC
/*first*/ SELECT ProcCode FROM Procedures GROUP BY 1 ORDER BY sum(FeeBilled) DESC
--? which clinic has the most cancellations
/*first*/ SELECT Clinic FROM Procedures JOIN Providers USING(ProvNum) WHERE ProcStatus='Cancelled' GROUP BY 1 ORDER BY count(*) DESC
--? Which dentist billed the least this year?
/*first*/ SELECT ProvName FROM Procedures JOIN Providers USING(ProvNum) WHERE Role='Dentist' AND year(ProcDate)=2025 GROUP BY 1 ORDER BY sum(FeeBilled)
--? How much did we bill last month? >> by provider
SELECT sum(FeeBilled) FROM Procedures WHERE ProcDate>='2025-09-01' GROUP BY ProvNum
--? How much has Cigna paid us? >> And Aetna?
SELECT sum(InsPaid) FROM Procedures JOIN Patients USING(PatNum) WHERE Carrier='Aetna'
--? patients by referral source >> only the active ones
SELECT count(*) FROM Patients WHERE PatStatus='Active' GROUP BY ReferralSource
--? What did we spend on lab work this year?
--? how many whitening treatments did we do
