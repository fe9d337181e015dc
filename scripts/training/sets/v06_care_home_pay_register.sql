-- today: 2025-10-06
CREATE TABLE employees AS SELECT 3000+i "Emp No",['Amy','Brian','Chloe','Dev','Elena','Femi','Grace','Harry','Isla','Jakub','Kemi'][1+i%11]||' '||['Adams','Bello','Clarke','Doyle','Evans','Farah','Gill','Hughes','Iqbal','Jones'][1+i//11] "Employee Name",pick(i,'j',['Care Assistant','Nurse','Senior Carer','Cleaner','Cook','Administrator']) "Job Title",pick(i,'h',['Rosewood','Elm Lodge','Seaview','The Grange']) "Home",pick(i,'c',['Full Time','Part Time','Zero Hours']) "Contract Type",DATE '2016-01-01'+num(i,'s',0,3400)::INT "Start Date",CASE WHEN rnd(i,'l')<.2 THEN greatest("Start Date"+90,DATE '2024-05-01'+num(i,'ld',0,500)::INT) END "Leave Date",round(CASE "Job Title" WHEN 'Nurse' THEN 20 WHEN 'Senior Carer' THEN 14 ELSE 12.21 END+rnd(i,'r')*2,2) "Hourly Rate",CASE WHEN rnd(i,'p')<.78 THEN 'Y' ELSE 'N' END "In Pension Scheme" FROM range(110) t(i);
CREATE TABLE pay_register AS SELECT "Emp No",d "Pay Date",CASE "Contract Type" WHEN 'Full Time' THEN 162 WHEN 'Part Time' THEN 90 ELSE num(k,'h',20,120) END "Basic Hrs",greatest(0,num(k,'o',-15,24)) "OT Hrs",round("Basic Hrs"*"Hourly Rate",2) "Basic Pay",round("OT Hrs"*"Hourly Rate"*1.5,2) "OT Pay",CASE WHEN rnd(k,'s')<.08 THEN num(k,'ss',1,10)*23.75 ELSE 0 END "SSP",round("Basic Pay"+"OT Pay"+"SSP",2) "Gross Pay",round(greatest(0,"Gross Pay"-1048)*.2,2) "PAYE",round(greatest(0,"Gross Pay"-1048)*.08,2) "EE NIC",round(greatest(0,"Gross Pay"-758)*.138,2) "ER NIC",round(("In Pension Scheme"='Y')::INT*"Gross Pay"*.05,2) "EE Pension",round("Gross Pay"-"PAYE"-"EE NIC"-"EE Pension",2) "Net Pay" FROM (SELECT *,(DATE '2024-01-28'+to_months(m::INT))::DATE d,"Emp No"*100+m k FROM employees,range(21) r(m)) WHERE d>="Start Date" AND d<=coalesce("Leave Date",d) ORDER BY 2,1;
CREATE VIEW _p AS SELECT *,"Pay Date" d,year("Pay Date") y,"Gross Pay" g FROM pay_register JOIN employees USING("Emp No");
--? Gross pay last month
SELECT sum(g) FROM _p WHERE d>='2025-09-01'
--? overtime hours by home this year
SELECT sum("OT Hrs") FROM _p WHERE y=2025 GROUP BY Home
--? Average hourly rate for nurses
SELECT avg("Hourly Rate") FROM employees WHERE "Job Title"='Nurse'
SELECT avg("Hourly Rate") FROM employees WHERE "Job Title"='Nurse' AND "Leave Date" IS NULL
--? how many employees are on zero hours
SELECT count(*) FROM employees WHERE "Contract Type"='Zero Hours'
SELECT count(*) FROM employees WHERE "Contract Type"='Zero Hours' AND "Leave Date" IS NULL
--? Total employer NI in 2024
SELECT sum("ER NIC") FROM _p WHERE y=2024
--? net pay at Seaview in August 2025
SELECT sum("Net Pay") FROM _p WHERE Home='Seaview' AND d='2025-08-28'
--? gross pay by job title
SELECT sum(g) FROM _p GROUP BY "Job Title"
--? How many people still work for us?
SELECT count(*) FROM employees WHERE "Leave Date" IS NULL
--? what has sickness cost us this year?
SELECT sum(SSP) FROM _p WHERE y=2025
--? how much income tax did we deduct last month
SELECT sum(PAYE) FROM _p WHERE d>='2025-09-01'
--? What did Amy Adams take home in 2025?
SELECT sum("Net Pay") FROM _p WHERE y=2025 AND "Employee Name"='Amy Adams'
--? how many staff have we lost this year
SELECT count(*) FROM employees WHERE year("Leave Date")=2025
--? overtime pay as a share of gross
/*among*/ SELECT sum("OT Pay")/sum(g) FROM _p
--? What percentage of staff are in the pension scheme?
/*among*/ SELECT avg(("In Pension Scheme"='Y')::INT) FROM employees
/*among*/ SELECT avg(("In Pension Scheme"='Y')::INT) FROM employees WHERE "Leave Date" IS NULL
--? Rosewood's share of gross pay this year
/*among*/ SELECT sum(g) FILTER(Home='Rosewood')/sum(g) FROM _p WHERE y=2025
--? monthly overtime pay in 2025
SELECT sum("OT Pay") FROM _p WHERE y=2025 GROUP BY d
--? Gross pay September 2025 against September 2024
/*among*/ SELECT sum(g) FROM _p WHERE month(d)=9 GROUP BY y
--? Do cooks get a higher rate than cleaners?
/*among*/ SELECT avg("Hourly Rate") FROM employees WHERE "Job Title" IN ('Cook','Cleaner') GROUP BY "Job Title"
/*among*/ SELECT avg("Hourly Rate") FROM employees WHERE "Job Title" IN ('Cook','Cleaner') AND "Leave Date" IS NULL GROUP BY "Job Title"
--? top 5 earners in 2024
SELECT "Employee Name",sum(g) FROM _p WHERE y=2024 GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? Who has done the most overtime hours?
/*first*/ SELECT "Employee Name" FROM _p GROUP BY 1 ORDER BY sum("OT Hrs") DESC
--? Gross pay last month >> by home
SELECT sum(g) FROM _p WHERE d>='2025-09-01' GROUP BY Home
--? Total employer NI in 2024 >> and this year?
SELECT sum("ER NIC") FROM _p WHERE y=2025
--? overtime hours by home this year >> nurses only
SELECT sum("OT Hrs") FROM _p WHERE y=2025 AND "Job Title"='Nurse' GROUP BY Home
--? What's our gender pay gap?
--? holiday days remaining by employee
