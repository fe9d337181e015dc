-- today: 2025-07-08
CREATE TABLE _e AS SELECT i, ['Maria','James','Priya','Omar','Helen','Luis','Grace','Tom','Wei','Dana'][1+i%10] f, ['Alvarez','Brooks','Chen','Dunn','Eze','Foster','Gill','Hayes','Ito','Jensen','Kaur','Lowe'][1+i//10] l, pick(i,'d',['Production','Warehouse','Sales','Customer Care','Finance','Information Technology']) d, d IN ('Production','Warehouse','Customer Care') h, CASE WHEN h THEN num(i,'r',1700,3100)/100 ELSE num(i,'r',3000,6400)/100 END r, DATE '2016-01-04'+num(i,'h',0,3380)::INT hd, CASE WHEN rnd(i,'t')<.22 AND hd<'2023-12-01' THEN DATE '2024-02-01'+num(i,'td',0,505)::INT END td FROM range(120) t(i);
CREATE TABLE Worker_Census AS SELECT 'W'||(4100+i) "File Number", f||' '||l "Payroll Name", d "Home Department Description", pick(i,'l',['Dayton','Toledo','Akron']) "Work Location", CASE WHEN h THEN 'Non-Exempt' ELSE 'Exempt' END "FLSA Description", pick(i,'g',['Male','Female']) "Gender", hd "Hire Date", td "Termination Date", CASE WHEN td IS NULL THEN 'Active' ELSE 'Terminated' END "Position Status", CASE WHEN td IS NOT NULL THEN pick(i,'tr',['Resigned - Other Job','Resigned - Personal','Performance','Retirement']) END "Termination Reason", r "Regular Rate Amount", round(r*2080,2) "Annual Salary" FROM _e;
CREATE TABLE Pay_Register AS SELECT 700000+m*200+i "Check/Voucher Number", 'W'||(4100+i) "File Number", s "Period Beginning Date", last_day(s) "Pay Date", 173.33 "Regular Hours", CASE WHEN h THEN num(k,'o',0,90)/4 ELSE 0 END "Overtime Hours", round(173.33*r,2) "Regular Earnings", round("Overtime Hours"*r*1.5,2) "Overtime Earnings", CASE WHEN m%6=5 AND rnd(k,'b')<.6 THEN num(k,'ba',3,30)*100 ELSE 0 END "Bonus Earnings", round("Regular Earnings"+"Overtime Earnings"+"Bonus Earnings",2) "Gross Pay", round("Gross Pay"*(.16+r/700),2) "Taxes Withheld", round("Gross Pay"*num(i,'k',0,6)/100,2) "401K Deduction", round("Gross Pay"-"Taxes Withheld"-"401K Deduction",2) "Net Pay" FROM (SELECT *, i*100+m k, (DATE '2024-01-01'+to_months(m::INT))::DATE s FROM _e, range(18) t(m)) WHERE hd<=s AND (td IS NULL OR td>=s) ORDER BY 1;
--? How many people work for us right now?
SELECT count(*) FROM Worker_Census WHERE "Position Status"='Active'
--? total gross pay last month
SELECT sum("Gross Pay") FROM Pay_Register WHERE "Pay Date">='2025-06-01'
--? Overtime hours by department this year
SELECT sum("Overtime Hours") FROM Pay_Register JOIN Worker_Census USING("File Number") WHERE year("Pay Date")=2025 GROUP BY "Home Department Description"
--? average salary in IT
SELECT avg("Annual Salary") FROM Worker_Census WHERE "Home Department Description"='Information Technology'
SELECT avg("Annual Salary") FROM Worker_Census WHERE "Home Department Description"='Information Technology' AND "Position Status"='Active'
--? How much did we pay in bonuses in 2024?
SELECT sum("Bonus Earnings") FROM Pay_Register WHERE year("Pay Date")=2024
--? active headcount by site
SELECT count(*) FROM Worker_Census WHERE "Position Status"='Active' GROUP BY "Work Location"
--? How many people did we hire last year?
SELECT count(*) FROM Worker_Census WHERE year("Hire Date")=2024
--? tax withheld in March 2025
SELECT sum("Taxes Withheld") FROM Pay_Register WHERE "Pay Date"='2025-03-31'
--? What's our wage bill so far this year?
SELECT sum("Gross Pay") FROM Pay_Register WHERE year("Pay Date")=2025
--? What did Omar Chen take home in June 2025?
SELECT sum("Net Pay") FROM Pay_Register JOIN Worker_Census USING("File Number") WHERE "Payroll Name"='Omar Chen' AND "Pay Date"='2025-06-30'
--? why are people leaving?
SELECT count(*) FROM Worker_Census WHERE "Termination Reason" IS NOT NULL GROUP BY "Termination Reason"
/*first*/ SELECT "Termination Reason" FROM Worker_Census WHERE "Termination Reason" IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? Who's been with us longest?
/*first*/ SELECT "Payroll Name" FROM Worker_Census WHERE "Position Status"='Active' ORDER BY "Hire Date"
--? Overtime pay as a share of gross pay
/*among*/ SELECT sum("Overtime Earnings")/sum("Gross Pay") FROM Pay_Register
--? What percent of current staff are women?
/*among*/ SELECT avg((Gender='Female')::INT) FROM Worker_Census WHERE "Position Status"='Active'
--? what share of 2024 payroll went to Sales
/*among*/ SELECT sum("Gross Pay") FILTER("Home Department Description"='Sales')/sum("Gross Pay") FROM Pay_Register JOIN Worker_Census USING("File Number") WHERE year("Pay Date")=2024
--? Monthly overtime cost this year
SELECT sum("Overtime Earnings") FROM Pay_Register WHERE year("Pay Date")=2025 GROUP BY "Pay Date"
--? Do men have higher salaries than women?
/*among*/ SELECT avg("Annual Salary") FROM Worker_Census GROUP BY Gender
/*among*/ SELECT avg("Annual Salary") FROM Worker_Census WHERE "Position Status"='Active' GROUP BY Gender
--? gross pay Q1 vs Q2 2025
/*among*/ SELECT sum("Gross Pay") FROM Pay_Register WHERE year("Pay Date")=2025 GROUP BY quarter("Pay Date")
--? Top 5 employees by overtime pay
SELECT "Payroll Name" FROM Pay_Register JOIN Worker_Census USING("File Number") GROUP BY 1 ORDER BY sum("Overtime Earnings") DESC LIMIT 5
--? Which department costs us the most?
/*first*/ SELECT "Home Department Description" FROM Pay_Register JOIN Worker_Census USING("File Number") GROUP BY 1 ORDER BY sum("Gross Pay") DESC
--? total gross pay last month >> just Toledo
SELECT sum("Gross Pay") FROM Pay_Register JOIN Worker_Census USING("File Number") WHERE "Pay Date">='2025-06-01' AND "Work Location"='Toledo'
--? How much did we pay in bonuses in 2024? >> and this year?
SELECT sum("Bonus Earnings") FROM Pay_Register WHERE year("Pay Date")=2025
--? How many people work for us right now? >> split by department
SELECT count(*) FROM Worker_Census WHERE "Position Status"='Active' GROUP BY "Home Department Description"
--? How many sick days were taken this year?
--? average salary by age group
