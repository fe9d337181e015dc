-- today: 2025-01-20
CREATE TABLE wards AS FROM (VALUES ('W1','General Medicine','Main',42),('W2','Cardiology','Main',24),('W3','Orthopedics','East Wing',28),('W4','Oncology','East Wing',18),('W5','Neurology','Tower',16),('W6','ICU','Tower',12)) t(WARD_CD,WARD_NAME,BUILDING,BEDS);
CREATE TABLE patients AS SELECT 100000+i AS MRN, pick(i,'s',['F','M']) AS SEX, num(i,'a',18,94) AS AGE, pick(i,'b',['O+','A+','B+','O-','A-','AB+']) AS BLOOD_TYPE, CASE WHEN AGE>=65 THEN 'Medicare' ELSE pick(i,'i',['Blue Cross','Medicaid','Aetna','Self-pay']) END AS PAYER, CASE WHEN rnd(i,'sm')<0.2 THEN 'Y' ELSE 'N' END AS SMOKER, round(18+rnd(i,'bm')*20,1) AS BMI FROM range(1,1101) t(i);
CREATE TABLE admissions AS SELECT 'E'||(500000+i) AS ENCOUNTER_ID, 100000+num(i,'p',1,1100) AS MRN, pick(i,'w',['W1','W2','W3','W4','W5','W6']) AS WARD_CD, DATE '2023-01-01'+num(i,'d',0,730)::INT AS ADMIT_DT, 1+floor(rnd(i,'l')**2.5*16)::INT AS LOS_DAYS, ADMIT_DT+LOS_DAYS AS DISCHARGE_DT, pick(i,'t',['Emergency','Elective','Urgent']) AS ADMIT_TYPE, CASE WARD_CD WHEN 'W2' THEN 'Heart failure' WHEN 'W3' THEN 'Hip fracture' WHEN 'W4' THEN 'Lung cancer' WHEN 'W5' THEN 'Stroke' ELSE pick(i,'x',['Pneumonia','Sepsis','COPD','Diabetes']) END AS PRIMARY_DX, pick(i,'dr',['Dr. Patel','Dr. Kim','Dr. Novak','Dr. Adeyemi','Dr. Rossi','Dr. Walsh']) AS ATTENDING, pick(i,'di',['Home','Home','Home health','Nursing facility','Transfer']) AS DISPOSITION, round(2500+LOS_DAYS*(1500+rnd(i,'c')*2200),2) AS TOTAL_CHARGES, round(TOTAL_CHARGES*(0.35+rnd(i,'pd')*0.5),2) AS AMT_PAID, (rnd(i,'r')<0.13)::INT AS READMIT_30D FROM range(1,1901) t(i);
--? admissions in 2024
SELECT count(*) FROM admissions WHERE year(ADMIT_DT)=2024
--? average length of stay by ward
SELECT avg(LOS_DAYS) FROM admissions GROUP BY WARD_CD
--? most common diagnosis
/*first*/ SELECT PRIMARY_DX FROM admissions GROUP BY 1 ORDER BY count(*) DESC
--? total charges by payer
SELECT sum(TOTAL_CHARGES) FROM admissions JOIN patients USING(MRN) GROUP BY PAYER
--? how many beds in ICU
SELECT BEDS FROM wards WHERE WARD_CD='W6'
--? how many discharges in December 2024
SELECT count(*) FROM admissions WHERE DISCHARGE_DT BETWEEN '2024-12-01' AND '2024-12-31'
--? How many different patients has Dr. Novak treated?
SELECT count(DISTINCT MRN) FROM admissions WHERE ATTENDING='Dr. Novak'
--? average bill for sepsis
SELECT avg(TOTAL_CHARGES) FROM admissions WHERE PRIMARY_DX='Sepsis'
--? 5 most expensive encounters
SELECT ENCOUNTER_ID,TOTAL_CHARGES FROM admissions ORDER BY 2 DESC LIMIT 5
--? female smokers count
SELECT count(*) FROM patients WHERE SEX='F' AND SMOKER='Y'
--? blood type of patient 100245
SELECT BLOOD_TYPE FROM patients WHERE MRN=100245
--? emergency admissions by attending
SELECT count(*) FROM admissions WHERE ADMIT_TYPE='Emergency' GROUP BY ATTENDING
--? average age of stroke patients
SELECT avg(AGE) FROM admissions JOIN patients USING(MRN) WHERE PRIMARY_DX='Stroke'
SELECT avg(AGE) FROM patients WHERE MRN IN(SELECT MRN FROM admissions WHERE PRIMARY_DX='Stroke')
--? how many hip fractures went to a nursing facility
SELECT count(*) FROM admissions WHERE PRIMARY_DX='Hip fracture' AND DISPOSITION='Nursing facility'
--? readmission rate by diagnosis
SELECT avg(READMIT_30D) FROM admissions GROUP BY PRIMARY_DX
--? what percentage of charges got paid
/*among*/ SELECT sum(AMT_PAID)/sum(TOTAL_CHARGES) FROM admissions
--? elective vs emergency average LOS
/*among*/ SELECT avg(LOS_DAYS) FROM admissions WHERE ADMIT_TYPE<>'Urgent' GROUP BY ADMIT_TYPE
--? charges per day of stay in cardiology
SELECT sum(TOTAL_CHARGES)/sum(LOS_DAYS) FROM admissions WHERE WARD_CD='W2'
SELECT avg(TOTAL_CHARGES/LOS_DAYS) FROM admissions WHERE WARD_CD='W2'
--? pneumonia admissions by quarter
SELECT count(*) FROM admissions WHERE PRIMARY_DX='Pneumonia' GROUP BY date_trunc('quarter',ADMIT_DT)
--? oncology admissions 2024 compared with 2023
/*among*/ SELECT count(*) FROM admissions WHERE WARD_CD='W4' GROUP BY year(ADMIT_DT)
/*among*/ SELECT count(*) FILTER(year(ADMIT_DT)=2024)-count(*) FILTER(year(ADMIT_DT)=2023) FROM admissions WHERE WARD_CD='W4'
--? how many patients were admitted more than once
SELECT count(*) FROM (SELECT 1 FROM admissions GROUP BY MRN HAVING count(*)>1)
--? discharges by weekday
SELECT count(*) FROM admissions GROUP BY isodow(DISCHARGE_DT)
--? do smokers stay longer than non-smokers?
/*among*/ SELECT avg(LOS_DAYS) FROM admissions JOIN patients USING(MRN) GROUP BY SMOKER
--? number of patients in 10 year age bands
SELECT count(*) FROM patients GROUP BY AGE//10
--? number of admissions by building >> only urgent
SELECT count(*) FROM admissions JOIN wards USING(WARD_CD) WHERE ADMIT_TYPE='Urgent' GROUP BY BUILDING
--? total paid by Medicaid >> Aetna?
SELECT sum(AMT_PAID) FROM admissions JOIN patients USING(MRN) WHERE PAYER='Aetna'
--? average BMI >> for men over 60
SELECT avg(BMI) FROM patients WHERE SEX='M' AND AGE>60
--? nurses per ward
--? most prescribed medication
--? average blood pressure of heart failure patients
