-- today: 2025-02-10
CREATE TABLE _p AS SELECT i, num(i,'j',1,10) j, DATE '1996-01-01'+num(i,'h',0,10300)::INT h, if(rnd(i,'f')<0.86,'Full-Time','Part-Time') f FROM range(400) t(i);
CREATE TABLE payroll AS SELECT y "Calendar Year", 'E'||(2000+i) "Employee ID", ['Adams','Baker','Cruz','Dunn','Ellis','Fox','Gray','Hill','Ito','James','Kerr','Lopez','Myers','Nash','Ortiz','Pope','Reed','Soto','Tran','Wolf'][i%20+1]||', '||['Amy','Bill','Cara','Drew','Erin','Fred','Gail','Hank','Ines','Jack','Kate','Luis','Mary','Neil','Opal','Pete','Rosa','Sean','Tina','Walt'][i//20+1] "Name", ['Police','Fire','Public Works','Library','Parks'][(j+1)//2] "Department", ['Patrol Officer','Sergeant','Firefighter','Fire Captain','Laborer','Civil Engineer','Library Assistant','Librarian','Groundskeeper','Recreation Manager'][j] "Job Title", h "Hire Date", f "Work Status", if(rnd(i,'u')<0.7,'Y','N') "Union Member", round([72,98,68,102,46,94,38,61,42,70][j]*1000*(0.85+rnd(i,'b')*0.3)*1.03**(y-2021)*if(f='Part-Time',0.5,1),2) "Base Pay", round("Base Pay"*rnd(i*y,'o')*[0.3,0.38,0.14,0,0.05][(j+1)//2],2) "Overtime Pay", round(rnd(i*y,'x')*4000,2) "Other Pay", round("Base Pay"+"Overtime Pay"+"Other Pay",2) "Gross Pay", round("Base Pay"*0.17,2) "Pension Contribution", if(f='Full-Time',num(i,'m',7000,16000),0) "Health Benefits" FROM _p, range(2021,2025) t(y) WHERE year(h)<=y ORDER BY y,i;
--? Total gross pay in 2024
SELECT sum("Gross Pay") FROM payroll WHERE "Calendar Year"=2024
--? overtime by department last year
SELECT sum("Overtime Pay") FROM payroll WHERE "Calendar Year"=2024 GROUP BY Department
--? How many employees did we have in 2023?
SELECT count(*) FROM payroll WHERE "Calendar Year"=2023
--? average base pay for a firefighter
SELECT avg("Base Pay") FROM payroll WHERE "Job Title"='Firefighter'
SELECT avg("Base Pay") FROM payroll WHERE "Job Title"='Firefighter' AND "Calendar Year"=2024
--? Police pension contributions 2022
SELECT sum("Pension Contribution") FROM payroll WHERE Department='Police' AND "Calendar Year"=2022
--? how many part-time staff in 2024
SELECT count(*) FROM payroll WHERE "Work Status"='Part-Time' AND "Calendar Year"=2024
--? Median gross pay last year
SELECT median("Gross Pay") FROM payroll WHERE "Calendar Year"=2024
--? How many people made six figures in 2024?
SELECT count(*) FROM payroll WHERE "Gross Pay">=100000 AND "Calendar Year"=2024
--? who's been with us longest
/*first*/ SELECT Name FROM payroll ORDER BY "Hire Date"
--? What did medical insurance cost us last year?
SELECT sum("Health Benefits") FROM payroll WHERE "Calendar Year"=2024
--? headcount by department
SELECT count(*) FROM payroll WHERE "Calendar Year"=2024 GROUP BY Department
--? What does the average cop earn?
SELECT avg("Gross Pay") FROM payroll WHERE Department='Police'
SELECT avg("Gross Pay") FROM payroll WHERE Department='Police' AND "Calendar Year"=2024
SELECT avg("Gross Pay") FROM payroll WHERE "Job Title"='Patrol Officer'
SELECT avg("Gross Pay") FROM payroll WHERE "Job Title"='Patrol Officer' AND "Calendar Year"=2024
--? Overtime as a share of gross pay in 2024
/*among*/ SELECT sum("Overtime Pay")/sum("Gross Pay") FROM payroll WHERE "Calendar Year"=2024
--? what percent of staff are in the union
/*among*/ SELECT avg(("Union Member"='Y')::INT) FROM payroll WHERE "Calendar Year"=2024
/*among*/ SELECT avg(("Union Member"='Y')::INT) FROM payroll
--? Fire's share of total overtime
/*among*/ SELECT sum("Overtime Pay") FILTER(Department='Fire')/sum("Overtime Pay") FROM payroll
/*among*/ SELECT sum("Overtime Pay") FILTER(Department='Fire')/sum("Overtime Pay") FROM payroll WHERE "Calendar Year"=2024
--? gross pay by year
SELECT sum("Gross Pay") FROM payroll GROUP BY "Calendar Year"
--? How much did overtime grow from 2021 to 2024?
/*among*/ SELECT sum("Overtime Pay") FILTER("Calendar Year"=2024)/sum("Overtime Pay") FILTER("Calendar Year"=2021)-1 FROM payroll
/*among*/ SELECT sum("Overtime Pay") FILTER("Calendar Year"=2024)-sum("Overtime Pay") FILTER("Calendar Year"=2021) FROM payroll
/*among*/ SELECT sum("Overtime Pay") FROM payroll WHERE "Calendar Year" IN (2021,2024) GROUP BY "Calendar Year"
--? Library vs Parks average base pay in 2024
/*among*/ SELECT avg("Base Pay") FROM payroll WHERE Department IN ('Library','Parks') AND "Calendar Year"=2024 GROUP BY Department
--? Top 5 earners in 2024
SELECT Name FROM payroll WHERE "Calendar Year"=2024 ORDER BY "Gross Pay" DESC LIMIT 5
--? Which job has the lowest average pay?
/*first*/ SELECT "Job Title" FROM payroll GROUP BY 1 ORDER BY avg("Gross Pay")
--? Total gross pay in 2024 >> by department
SELECT sum("Gross Pay") FROM payroll WHERE "Calendar Year"=2024 GROUP BY Department
--? Top 5 earners in 2024 >> in Public Works
SELECT Name FROM payroll WHERE "Calendar Year"=2024 AND Department='Public Works' ORDER BY "Gross Pay" DESC LIMIT 5
--? Police pension contributions 2022 >> and 2023
SELECT sum("Pension Contribution") FROM payroll WHERE Department='Police' AND "Calendar Year"=2023
--? What's our gender pay gap?
--? sick days by department
