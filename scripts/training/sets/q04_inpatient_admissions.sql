-- today: 2024-07-20
CREATE TABLE _a AS SELECT i, num(i,'p',1,1500) p, DATE '2022-01-01'+num(i,'d',0,911)::INT d, 1+floor(rnd(i,'l')**2*17)::INT l FROM range(1,2201) t(i);
CREATE TABLE admissions AS SELECT 'A'||(50000+i) "Admission No", 'MRN'||(10000+p) "Patient ID", num(p,'a',18,90) Age, pick(p,'g',['Female','Male']) Gender, pick(p,'b',['O+','A+','B+','O-','A-','AB+']) "Blood Type", pick(i,'c',['Diabetes','Hypertension','Asthma','Arthritis','Cancer','Obesity']) "Medical Condition", d "Date of Admission", pick(i,'dr',['Maya Patel','John Ruiz','Ellen Cho','Omar Haddad','Grace Miller','Tom Becker','Ana Silva']) Doctor, pick(i,'h',['Riverside General','St. Luke''s','Mercy Medical Center','Northgate Hospital']) Hospital, pick(p,'i',['Medicare','Aetna','Blue Cross','Cigna','UnitedHealthcare']) "Insurance Provider", round(900+l*(900+rnd(i,'m')*1900),2) "Billing Amount", round("Billing Amount"*(0.55+rnd(i,'n')*0.4),2) "Insurance Paid", num(i,'r',101,480) "Room Number", pick(i,'t',['Emergency','Elective','Urgent']) "Admission Type", d+l "Discharge Date", pick(i,'me',['Paracetamol','Ibuprofen','Aspirin','Lipitor','Penicillin']) Medication, pick(i,'te',['Normal','Abnormal','Inconclusive']) "Test Results", CASE WHEN rnd(i,'re')<0.14 THEN 'Yes' ELSE 'No' END "Readmitted 30d" FROM _a;
--? admissions by hospital
SELECT count(*) FROM admissions GROUP BY Hospital
--? total billed in 2023
SELECT sum("Billing Amount") FROM admissions WHERE year("Date of Admission")=2023
SELECT sum("Billing Amount") FROM admissions WHERE year("Discharge Date")=2023
--? most common condition
/*first*/ SELECT "Medical Condition" FROM admissions GROUP BY 1 ORDER BY count(*) DESC
--? average bill for cancer
SELECT avg("Billing Amount") FROM admissions WHERE "Medical Condition"='Cancer'
--? how many different patients have we treated
SELECT count(DISTINCT "Patient ID") FROM admissions
--? emergency admissions this year
SELECT count(*) FROM admissions WHERE "Admission Type"='Emergency' AND year("Date of Admission")=2024
--? how much has Aetna paid
SELECT sum("Insurance Paid") FROM admissions WHERE "Insurance Provider"='Aetna'
--? top 3 doctors by billing
SELECT Doctor FROM admissions GROUP BY 1 ORDER BY sum("Billing Amount") DESC LIMIT 3
--? discharges in May 2024
SELECT count(*) FROM admissions WHERE strftime("Discharge Date",'%Y%m')='202405'
--? average age by condition
SELECT avg(Age) FROM admissions GROUP BY "Medical Condition"
--? who was the doctor on A50210
SELECT Doctor FROM admissions WHERE "Admission No"='A50210'
--? How many admissions did Dr Cho have at Mercy?
SELECT count(*) FROM admissions WHERE Doctor='Ellen Cho' AND Hospital LIKE 'Mercy%'
--? number of admissions for women over 65
SELECT count(*) FROM admissions WHERE Gender='Female' AND Age>65
--? highest single bill
/*among*/ SELECT max("Billing Amount") FROM admissions
--? readmission rate by hospital
SELECT avg(("Readmitted 30d"='Yes')::INT) FROM admissions GROUP BY Hospital
--? what percent of tests came back abnormal
/*among*/ SELECT avg(("Test Results"='Abnormal')::INT) FROM admissions
--? elective vs emergency average bill
/*among*/ SELECT avg("Billing Amount") FROM admissions WHERE "Admission Type"<>'Urgent' GROUP BY "Admission Type"
--? what share of the billed amount does insurance cover
/*among*/ SELECT sum("Insurance Paid")/sum("Billing Amount") FROM admissions
--? quarterly admissions trend
SELECT count(*) FROM admissions GROUP BY date_trunc('quarter',"Date of Admission")
--? billing per patient
SELECT sum("Billing Amount")/count(DISTINCT "Patient ID") FROM admissions
--? average length of stay by admission type
SELECT avg("Discharge Date"-"Date of Admission") FROM admissions GROUP BY "Admission Type"
--? how many stays were longer than 10 days
SELECT count(*) FROM admissions WHERE "Discharge Date"-"Date of Admission">10
--? how many patients were admitted 3 or more times
SELECT count(*) FROM (SELECT 1 FROM admissions GROUP BY "Patient ID" HAVING count(*)>=3)
--? admissions by 10 year age band
SELECT count(*) FROM admissions GROUP BY Age//10
--? billing by insurer >> diabetes only
SELECT sum("Billing Amount") FROM admissions WHERE "Medical Condition"='Diabetes' GROUP BY "Insurance Provider"
--? asthma admissions in 2023 >> and the year before?
SELECT count(*) FROM admissions WHERE "Medical Condition"='Asthma' AND year("Date of Admission")=2022
--? which doctor has the most admissions >> and the fewest
/*first*/ SELECT Doctor FROM admissions GROUP BY 1 ORDER BY count(*)
--? mortality rate by hospital
--? bed occupancy last month
--? how many smokers were admitted
