-- today: 2025-08-04
-- weight: 3
CREATE TABLE timecards AS SELECT DATE '2024-01-01'+(i*578//2600)::INT AS "Shift Date", num(i,'1n20_care_staff_hours',1,9) AS "Emp #", ['Amy Cho','Bill Ortiz','Cara Webb','Dev Patel','Elsa Berg','Femi Ade','Gina Russo','Hank Lyle','Iris Kemp']["Emp #"] AS "Employee Name", ['Nurse','Care Aide','Cook'][1+"Emp #"%3] AS "Job Title", pick(i,'4p20_care_staff_hours',['Memory Care', 'Assisted Living', 'Rehab']) AS "Worked Unit", pick(i,'5p20_care_staff_hours',['Day', 'Evening', 'Night']) AS "Shift Code", num(i,'6n20_care_staff_hours',6,8) AS "Reg Hrs", if(rnd(i,'7r20_care_staff_hours')<.22,num(i,'7n20_care_staff_hours',1,8)/2,0) AS "OT Hrs", "Reg Hrs"+"OT Hrs" AS "Total Hrs", [38,21,19][1+"Emp #"%3]+"Emp #"/4 AS "Base Rate", round("OT Hrs"*"Base Rate"*1.5,2) AS "OT Pay", "Reg Hrs"*"Base Rate"+"OT Pay" AS "Gross Pay", if(rnd(i,'12r20_care_staff_hours')<.12,num(i,'12n20_care_staff_hours',3,40),0) AS "Late In (min)", if(rnd(i,'13r20_care_staff_hours')<.04,'Y',NULL) AS "Missed Punch" FROM range(2600) t(i);
--? Total hours last month
SELECT sum("Total Hrs") FROM timecards WHERE date_trunc('month',"Shift Date")='2025-07-01'
--? overtime hours by unit
SELECT sum("OT Hrs") FROM timecards GROUP BY "Worked Unit"
--? gross pay this year
SELECT sum("Gross Pay") FROM timecards WHERE year("Shift Date")=2025
--? How many night shifts in 2024?
SELECT count(*) FROM timecards WHERE "Shift Code"='Night' AND year("Shift Date")=2024
--? Cara's hours last month
SELECT sum("Total Hrs") FROM timecards WHERE "Employee Name"='Cara Webb' AND date_trunc('month',"Shift Date")='2025-07-01'
--? missed punches this year
SELECT count(*) FROM timecards WHERE "Missed Punch"='Y' AND year("Shift Date")=2025
--? overtime pay by job title
SELECT sum("OT Pay") FROM timecards GROUP BY "Job Title"
--? average hours per shift
SELECT avg("Total Hrs") FROM timecards
--? What did we spend on wages last month?
SELECT sum("Gross Pay") FROM timecards WHERE date_trunc('month',"Shift Date")='2025-07-01'
--? Who's tardy most often?
/*first*/ SELECT "Employee Name" FROM timecards WHERE "Late In (min)">0 GROUP BY "Employee Name" ORDER BY count(*) DESC
--? What do nurses make an hour?
SELECT avg("Base Rate") FROM timecards WHERE "Job Title"='Nurse'
SELECT avg(DISTINCT "Base Rate") FROM timecards WHERE "Job Title"='Nurse'
--? How many people worked for us last month?
SELECT count(DISTINCT "Emp #") FROM timecards WHERE date_trunc('month',"Shift Date")='2025-07-01'
--? overtime as a percent of total hours
/*among*/ SELECT sum("OT Hrs")/sum("Total Hrs") FROM timecards
--? What share of shifts started late?
/*among*/ SELECT avg(coalesce("Late In (min)">0,false)::INT) FROM timecards
--? Rehab's share of gross pay
/*among*/ SELECT sum("Gross Pay"*("Worked Unit"='Rehab')::INT)/sum("Gross Pay") FROM timecards
--? overtime hours by month this year
SELECT sum("OT Hrs") FROM timecards WHERE year("Shift Date")=2025 GROUP BY date_trunc('month',"Shift Date")
--? day vs night total hours
/*among*/ SELECT sum("Total Hrs") FROM timecards WHERE "Shift Code"!='Evening' GROUP BY "Shift Code"
--? Was gross pay higher in July 2025 than June 2025?
/*among*/ SELECT sum("Gross Pay") FROM timecards WHERE year("Shift Date")=2025 AND month("Shift Date")=6 OR year("Shift Date")=2025 AND month("Shift Date")=7 GROUP BY date_trunc('month',"Shift Date")
--? top 3 employees by overtime pay
SELECT "Employee Name" FROM timecards GROUP BY "Employee Name" ORDER BY sum("OT Pay") DESC LIMIT 3
--? Which unit has the fewest hours?
/*first*/ SELECT "Worked Unit" FROM timecards GROUP BY "Worked Unit" ORDER BY sum("Total Hrs") ASC
--? Total hours last month >> by employee
SELECT sum("Total Hrs") FROM timecards WHERE date_trunc('month',"Shift Date")='2025-07-01' GROUP BY "Employee Name"
--? gross pay this year >> cooks only
SELECT sum("Gross Pay") FROM timecards WHERE year("Shift Date")=2025 AND "Job Title"='Cook'
--? Cara's hours last month >> and Dev?
SELECT sum("Total Hrs") FROM timecards WHERE "Employee Name"='Dev Patel' AND date_trunc('month',"Shift Date")='2025-07-01'
--? How much vacation does Amy have left?
--? What did we spend on agency staff?
