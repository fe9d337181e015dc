-- today: 2024-11-05
-- weight: 3
CREATE TABLE discharges AS SELECT 50000+i AS "Case No", pick(i,'924s0',['Mercy General','St Luke','Riverside','Oak Hill','County Memorial']) AS "Facility Name", (date '2023-01-01'+num(i,'924s1',0,date '2024-10-31'-date '2023-01-01')::int) AS "Discharge Date", 1+(rnd(i,'924s2')*rnd(i,'924s3')*18)::int AS "Length of Stay", "Discharge Date"-"Length of Stay"::int AS "Admit Date", pick(i,'924s4',['70 or Older','50 to 69','30 to 49','18 to 29']) AS "Age Group", pick(i,'924s5',['F','M']) AS "Gender", pick(i,'924s6',['Emergency','Elective','Urgent']) AS "Type of Admission", pick(i,'924s7',['Sepsis','Heart failure','Pneumonia','Diabetes','Stroke','Hip fracture','Asthma']) AS "Diagnosis Description", pick(i,'924s8',['1 - Minor','2 - Moderate','3 - Major','4 - Extreme']) AS "Severity", if(rnd(i,'924s10')<.04,'Expired',pick(i,'924s9',['Home','Nursing Facility','Rehab'])) AS "Disposition", pick(i,'924s11',['Medicare','Private','Medicaid','Self-Pay']) AS "Primary Payer", if("Disposition"<>'Expired' and rnd(i,'924s12')<.14,'Y','N') AS "Readmit 30d", round("Length of Stay"*(3000+rnd(i,'924s13')*4000),2) AS "Total Charges", round("Total Charges"*(.3+rnd(i,'924s14')*.2),2) AS "Total Costs" FROM range(2000) t(i)  ORDER BY i;
--? How many discharges last month?
SELECT count(*) FROM discharges WHERE (year("Discharge Date")=2024 and month("Discharge Date")=10)
--? How many discharges last month? >> just Riverside
SELECT count(*) FROM discharges WHERE (year("Discharge Date")=2024 and month("Discharge Date")=10) and "Facility Name"='Riverside'
--? Average length of stay
SELECT avg("Length of Stay") FROM discharges
--? Average length of stay >> by diagnosis
SELECT avg("Length of Stay") FROM discharges GROUP BY "Diagnosis Description"
--? Total charges this year
SELECT sum("Total Charges") FROM discharges WHERE year("Discharge Date")=2024
SELECT sum("Total Charges") FROM discharges WHERE year("Admit Date")=2024
--? cases by payer
SELECT count(*) FROM discharges GROUP BY "Primary Payer"
--? Emergency admissions in March
SELECT count(*) FROM discharges WHERE (year("Admit Date")=2024 and month("Admit Date")=3) and "Type of Admission"='Emergency'
--? average cost of a stroke case
SELECT avg("Total Costs") FROM discharges WHERE "Diagnosis Description"='Stroke'
--? How many sepsis cases at St Luke?
SELECT count(*) FROM discharges WHERE "Diagnosis Description"='Sepsis' and "Facility Name"='St Luke'
--? Costs by hospital in 2023
SELECT sum("Total Costs") FROM discharges WHERE year("Discharge Date")=2023 GROUP BY "Facility Name"
SELECT sum("Total Costs") FROM discharges WHERE year("Admit Date")=2023 GROUP BY "Facility Name"
--? How many stays were over 10 days?
SELECT count(*) FROM discharges WHERE "Length of Stay">10
--? Medicaid charges
SELECT sum("Total Charges") FROM discharges WHERE "Primary Payer"='Medicaid'
--? How many patients went to rehab?
SELECT count(*) FROM discharges WHERE "Disposition"='Rehab'
--? How many patients died?
SELECT count(*) FROM discharges WHERE "Disposition"='Expired'
--? How many bed nights did we use this year?
SELECT sum("Length of Stay") FROM discharges WHERE year("Discharge Date")=2024
SELECT sum("Length of Stay") FROM discharges WHERE year("Admit Date")=2024
--? Readmission rate
/*among*/ SELECT (SELECT count(*) FROM discharges WHERE ("Readmit 30d"='Y'))/(SELECT count(*) FROM discharges)
/*among*/ SELECT (SELECT count(*) FROM discharges WHERE ("Readmit 30d"='Y') and ("Disposition"<>'Expired'))/(SELECT count(*) FROM discharges WHERE "Disposition"<>'Expired')
--? What share of admissions are elective?
/*among*/ SELECT (SELECT count(*) FROM discharges WHERE ("Type of Admission"='Elective'))/(SELECT count(*) FROM discharges)
--? cost to charge ratio by hospital
SELECT sum("Total Costs")/sum("Total Charges") FROM discharges GROUP BY "Facility Name"
SELECT avg("Total Costs"/"Total Charges") FROM discharges GROUP BY "Facility Name"
--? Medicare share of charges
/*among*/ SELECT (SELECT sum("Total Charges") FROM discharges WHERE ("Primary Payer"='Medicare'))/(SELECT sum("Total Charges") FROM discharges)
--? Discharges by month this year
SELECT count(*) FROM discharges WHERE year("Discharge Date")=2024 GROUP BY date_trunc('month',"Discharge Date")
--? Do men stay longer than women?
/*among*/ SELECT (SELECT avg("Length of Stay") FROM discharges WHERE "Gender"='M'), (SELECT avg("Length of Stay") FROM discharges WHERE "Gender"='F')
/*among*/ SELECT (SELECT avg("Length of Stay") FROM discharges WHERE "Gender"='M')-(SELECT avg("Length of Stay") FROM discharges WHERE "Gender"='F')
--? Charges Q3 vs Q2
/*among*/ SELECT (SELECT sum("Total Charges") FROM discharges WHERE (year("Discharge Date")=2024 and quarter("Discharge Date")=3)), (SELECT sum("Total Charges") FROM discharges WHERE (year("Discharge Date")=2024 and quarter("Discharge Date")=2))
/*among*/ SELECT (SELECT sum("Total Charges") FROM discharges WHERE (year("Discharge Date")=2024 and quarter("Discharge Date")=3))-(SELECT sum("Total Charges") FROM discharges WHERE (year("Discharge Date")=2024 and quarter("Discharge Date")=2))
/*among*/ SELECT (SELECT sum("Total Charges") FROM discharges WHERE (year("Discharge Date")=2024 and quarter("Discharge Date")=3))/(SELECT sum("Total Charges") FROM discharges WHERE (year("Discharge Date")=2024 and quarter("Discharge Date")=2))-1
/*among*/ SELECT (SELECT sum("Total Charges") FROM discharges WHERE (year("Admit Date")=2024 and quarter("Admit Date")=3)), (SELECT sum("Total Charges") FROM discharges WHERE (year("Admit Date")=2024 and quarter("Admit Date")=2))
/*among*/ SELECT (SELECT sum("Total Charges") FROM discharges WHERE (year("Admit Date")=2024 and quarter("Admit Date")=3))-(SELECT sum("Total Charges") FROM discharges WHERE (year("Admit Date")=2024 and quarter("Admit Date")=2))
/*among*/ SELECT (SELECT sum("Total Charges") FROM discharges WHERE (year("Admit Date")=2024 and quarter("Admit Date")=3))/(SELECT sum("Total Charges") FROM discharges WHERE (year("Admit Date")=2024 and quarter("Admit Date")=2))-1
--? average cost emergency vs elective
/*among*/ SELECT (SELECT avg("Total Costs") FROM discharges WHERE "Type of Admission"='Emergency'), (SELECT avg("Total Costs") FROM discharges WHERE "Type of Admission"='Elective')
/*among*/ SELECT (SELECT avg("Total Costs") FROM discharges WHERE "Type of Admission"='Emergency')-(SELECT avg("Total Costs") FROM discharges WHERE "Type of Admission"='Elective')
--? Top 3 diagnoses by total cost
SELECT "Diagnosis Description" FROM discharges GROUP BY "Diagnosis Description" ORDER BY sum("Total Costs") DESC NULLS LAST LIMIT 3
--? Top 3 diagnoses by total cost >> for Medicare only
SELECT "Diagnosis Description" FROM discharges WHERE "Primary Payer"='Medicare' GROUP BY "Diagnosis Description" ORDER BY sum("Total Costs") DESC NULLS LAST LIMIT 3
--? Which hospital has the worst readmission rate?
/*first*/ SELECT "Facility Name" FROM discharges GROUP BY "Facility Name" ORDER BY avg(("Readmit 30d"='Y')::int) DESC NULLS LAST
--? most common diagnosis
/*first*/ SELECT "Diagnosis Description" FROM discharges GROUP BY "Diagnosis Description" ORDER BY count(*) DESC NULLS LAST
--? Which age group has the shortest stays?
/*first*/ SELECT "Age Group" FROM discharges GROUP BY "Age Group" ORDER BY avg("Length of Stay") ASC NULLS LAST
--? Which doctor sees the most patients?
--? patient satisfaction by hospital
