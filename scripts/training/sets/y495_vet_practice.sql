-- today: 2025-07-02
-- weight: 3
CREATE TABLE Vets AS FROM (VALUES ('HB','Helen Brady','Partner'),('OM','Omar Malik','Associate'),('JT','Jo Tanner','Associate'),('LC','Luis Costa','Locum')) t(VetInitials,VetName,Grade);
CREATE TABLE Procedures AS FROM (VALUES ('CON','Consultation','Medical',48),('VAC','Vaccination','Preventive',62),('DEN','Dental Scale','Surgical',290),('NEU','Neutering','Surgical',240),('XRY','X-Ray','Diagnostic',180),('BLD','Blood Test','Diagnostic',95),('CHP','Microchip','Preventive',25)) t(ProcCode,ProcedureName,ProcGroup,ListFee);
CREATE TABLE Patients AS SELECT 'P'||(2000+i) AS PatientRef, pick(i,'n',['Bella','Max','Luna','Milo','Poppy','Rex','Coco','Teddy','Nala','Ziggy']) AS PetName, pick(i,'s',['Dog','Dog','Cat','Cat','Rabbit']) AS Species, pick(i,'x',['F','M']) AS Sex, round(CASE Species WHEN 'Dog' THEN 6+rnd(i,'w')*30 WHEN 'Cat' THEN 3+rnd(i,'w')*3 ELSE 1+rnd(i,'w')*2 END,1) AS WeightKg, CASE WHEN rnd(i,'i')<0.42 THEN 'Yes' ELSE 'No' END AS Insured, DATE '2018-01-01'+num(i,'r',0,2100)::INT AS RegisteredOn FROM range(520) t(i);
CREATE TABLE _v AS SELECT i,pick(i,'p',['CON','VAC','BLD','XRY','DEN','CHP','NEU']) AS p, CASE WHEN rnd(i,'s')<0.06 THEN 'No Show' ELSE 'Seen' END AS s FROM range(2500) t(i);
CREATE TABLE Visits AS SELECT 70000+i AS VisitNo, DATE '2024-01-01'+num(i,'d',0,546)::INT AS VisitDate,'P'||(2000+num(i,'a',0,519)) AS PatientRef,pick(i,'v',['OM','HB','JT','LC']) AS VetInitials,p AS ProcCode,s AS Attendance,CASE WHEN s='Seen' THEN num(i,'w',0,35) END AS WaitMins,CASE WHEN s='Seen' THEN ListFee ELSE 0 END AS ProfFee,CASE WHEN s='Seen' AND rnd(i,'m')<0.55 THEN round(rnd(i,'q')*80+5,2) ELSE 0 END AS DrugCharge,ProfFee+DrugCharge AS InvoiceTotal,CASE WHEN rnd(i,'b')<0.05 THEN InvoiceTotal ELSE 0 END AS BalanceDue FROM _v JOIN Procedures ON p=ProcCode ORDER BY i;
--? Total invoiced last month
SELECT sum(InvoiceTotal) FROM Visits WHERE VisitDate>='2025-06-01'
--? How many cats do we have registered?
SELECT count(*) FROM Patients WHERE Species='Cat'
--? visits by vet this year
SELECT count(*) FROM Visits WHERE year(VisitDate)=2025 GROUP BY VetInitials
SELECT count(*) FROM Visits WHERE year(VisitDate)=2025 AND Attendance='Seen' GROUP BY VetInitials
--? How many vaccinations in 2024?
SELECT count(*) FROM Visits WHERE year(VisitDate)=2024 AND ProcCode='VAC' AND Attendance='Seen'
SELECT count(*) FROM Visits WHERE year(VisitDate)=2024 AND ProcCode='VAC'
--? revenue by species
SELECT sum(InvoiceTotal) FROM Visits JOIN Patients USING(PatientRef) GROUP BY Species
--? Average weight of our dogs
SELECT avg(WeightKg) FROM Patients WHERE Species='Dog'
--? How many no shows this year?
SELECT count(*) FROM Visits WHERE year(VisitDate)=2025 AND Attendance='No Show'
--? How much are we owed?
SELECT sum(BalanceDue) FROM Visits
--? how long do owners sit in reception?
SELECT avg(WaitMins) FROM Visits
--? What did we take on meds this year?
SELECT sum(DrugCharge) FROM Visits WHERE year(VisitDate)=2025
--? How much has Omar brought in?
SELECT sum(InvoiceTotal) FROM Visits WHERE VetInitials='OM'
--? what do we charge for a spay
SELECT ListFee FROM Procedures WHERE ProcCode='NEU'
SELECT avg(InvoiceTotal) FROM Visits WHERE ProcCode='NEU' AND Attendance='Seen'
--? No show rate by vet
SELECT avg((Attendance='No Show')::INT) FROM Visits GROUP BY VetInitials
--? What percent of our patients are insured?
/*among*/ SELECT avg((Insured='Yes')::INT) FROM Patients
--? What share of revenue is surgical?
/*among*/ SELECT sum(InvoiceTotal) FILTER(ProcGroup='Surgical')/sum(InvoiceTotal) FROM Visits JOIN Procedures USING(ProcCode)
--? revenue by month this year
SELECT sum(InvoiceTotal) FROM Visits WHERE year(VisitDate)=2025 GROUP BY month(VisitDate)
--? Average invoice, dogs vs cats
/*among*/ SELECT avg(InvoiceTotal) FROM Visits JOIN Patients USING(PatientRef) WHERE Species<>'Rabbit' GROUP BY Species
/*among*/ SELECT avg(InvoiceTotal) FROM Visits JOIN Patients USING(PatientRef) WHERE Species<>'Rabbit' AND Attendance='Seen' GROUP BY Species
--? Did we invoice more in June than May?
/*among*/ SELECT sum(InvoiceTotal) FROM Visits WHERE VisitDate>='2025-05-01' GROUP BY month(VisitDate)
--? Top 3 procedures by revenue
SELECT ProcedureName,sum(InvoiceTotal) FROM Visits JOIN Procedures USING(ProcCode) GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which vet has the longest average wait?
/*first*/ SELECT VetName FROM Visits JOIN Vets USING(VetInitials) GROUP BY 1 ORDER BY avg(WaitMins) DESC
--? Total invoiced last month >> split by vet
SELECT sum(InvoiceTotal) FROM Visits WHERE VisitDate>='2025-06-01' GROUP BY VetInitials
--? How many cats do we have registered? >> how many of those are insured?
SELECT count(*) FROM Patients WHERE Species='Cat' AND Insured='Yes'
--? revenue by species >> for 2024
SELECT sum(InvoiceTotal) FROM Visits JOIN Patients USING(PatientRef) WHERE year(VisitDate)=2024 GROUP BY Species
--? What's our most common dog breed?
--? profit on dentals
