-- today: 2024-12-06
-- offers: false
CREATE TABLE _a AS SELECT e, m, e*100+m i, last_day((DATE '2023-07-01'+INTERVAL (m) MONTH)::DATE) d, pick(e,'c',['Full-time','Full-time','Part-time','Temp']) c, round((16+rnd(e,'r')*30)*CASE WHEN m>=6 THEN 1.04 ELSE 1 END,2) r, CASE WHEN c='Full-time' THEN 160 ELSE num(e*100+m,'h',60,120) END h, CASE WHEN rnd(e*100+m,'o')<0.4 THEN num(e*100+m,'p',1,26) ELSE 0 END o, CASE WHEN rnd(e*100+m,'b')<0.1 THEN num(e*100+m,'q',2,20)*100 ELSE 0 END b, round(r*h+r*o*1.5+b,2) g, round(g*0.19,2) x, CASE WHEN rnd(e,'k')<0.7 THEN round(g*0.05,2) ELSE 0 END k FROM range(0,72) t(e), range(0,17) u(m) WHERE e<60 OR m>=e-58;
CREATE TABLE payroll_register AS SELECT 'E'||(101+e) "Emp #", ['Maria','James','Aisha','Victor','Helen','Tyrone','Sofia','Peter','Linh'][1+e%9]||' '||['Gomez','Baker','Rahman','Kowalski','Stewart','Nguyen','Fischer','Osei'][1+e//9] "Employee Name", pick(e,'d',['Production','Shipping','Maintenance','Sales','Admin']) "Dept", pick(e,'s',['Toledo','Dayton','Akron']) "Site", c "Contract", d "Pay Date", r "Rate ($/hr)", h "Reg Hrs", o "OT Hrs", round(r*h,2) "Base Pay", round(r*o*1.5,2) "OT Pay", b "Bonus", g "Gross Pay", x "Tax Withheld", k "401k", round(g-x-k,2) "Net Pay" FROM _a;
--? gross pay last month
SELECT sum("Gross Pay") FROM payroll_register WHERE "Pay Date"='2024-11-30'
--? OT hours by dept this year
SELECT sum("OT Hrs") FROM payroll_register WHERE year("Pay Date")=2024 GROUP BY Dept
--? tax withheld in Q3 2024
SELECT sum("Tax Withheld") FROM payroll_register WHERE year("Pay Date")=2024 AND quarter("Pay Date")=3
--? Helen Baker's net pay for october 2024
SELECT "Net Pay" FROM payroll_register WHERE "Employee Name"='Helen Baker' AND "Pay Date"='2024-10-31'
--? bonuses paid by site
SELECT sum(Bonus) FROM payroll_register GROUP BY Site
--? how many temps do we have
SELECT count(DISTINCT "Emp #") FROM payroll_register WHERE Contract='Temp'
--? avg hourly rate by contract type in the latest pay run
SELECT avg("Rate ($/hr)") FROM payroll_register WHERE "Pay Date"='2024-11-30' GROUP BY Contract
--? who got a bonus last month
SELECT "Employee Name" FROM payroll_register WHERE Bonus>0 AND "Pay Date"='2024-11-30'
--? how many people were on the payroll in january
SELECT count(DISTINCT "Emp #") FROM payroll_register WHERE "Pay Date"='2024-01-31'
--? what does a full timer take home in an average month
SELECT avg("Net Pay") FROM payroll_register WHERE Contract='Full-time'
--? what's overtime cost us ytd
SELECT sum("OT Pay") FROM payroll_register WHERE year("Pay Date")=2024
--? how much did staff put toward retirement in 2024
SELECT sum("401k") FROM payroll_register WHERE year("Pay Date")=2024
--? all hours worked at Dayton in november 2024, overtime included
SELECT sum("Reg Hrs"+"OT Hrs") FROM payroll_register WHERE Site='Dayton' AND "Pay Date"='2024-11-30'
--? what has victor osei made before tax this year
SELECT sum("Gross Pay") FROM payroll_register WHERE "Employee Name"='Victor Osei' AND year("Pay Date")=2024
--? overtime pay as a percent of gross, by dept
SELECT sum("OT Pay")/sum("Gross Pay") FROM payroll_register GROUP BY Dept
--? what share of employees pay into the 401k
/*among*/ SELECT count(DISTINCT "Emp #") FILTER ("401k">0)/count(DISTINCT "Emp #") FROM payroll_register
--? effective withholding rate
/*among*/ SELECT sum("Tax Withheld")/sum("Gross Pay") FROM payroll_register
--? how much of gross payroll goes to Production, as a %
/*among*/ SELECT sum("Gross Pay") FILTER (Dept='Production')/sum("Gross Pay") FROM payroll_register
--? november gross vs the same month last year
/*among*/ SELECT sum("Gross Pay") FROM payroll_register WHERE month("Pay Date")=11 GROUP BY year("Pay Date")
--? is the hourly rate better in toledo or akron
/*among*/ SELECT avg("Rate ($/hr)") FROM payroll_register WHERE Site IN ('Toledo','Akron') GROUP BY Site
/*among*/ SELECT avg("Rate ($/hr)") FROM payroll_register WHERE Site IN ('Toledo','Akron') AND "Pay Date"='2024-11-30' GROUP BY Site
--? does shipping work more overtime than maintenance
/*among*/ SELECT sum("OT Hrs") FROM payroll_register WHERE Dept IN ('Shipping','Maintenance') GROUP BY Dept
/*among*/ SELECT avg("OT Hrs") FROM payroll_register WHERE Dept IN ('Shipping','Maintenance') GROUP BY Dept
--? top 10 earners in 2024
SELECT "Employee Name" FROM payroll_register WHERE year("Pay Date")=2024 GROUP BY 1 ORDER BY sum("Gross Pay") DESC LIMIT 10
--? who racks up the most overtime
/*first*/ SELECT "Employee Name" FROM payroll_register GROUP BY 1 ORDER BY sum("OT Hrs") DESC
--? cheapest department by total gross
/*first*/ SELECT Dept FROM payroll_register GROUP BY 1 ORDER BY sum("Gross Pay")
--? headcount over time
SELECT count(DISTINCT "Emp #") FROM payroll_register GROUP BY "Pay Date"
--? gross pay by site for 2024 >> leave out the temps
SELECT sum("Gross Pay") FROM payroll_register WHERE year("Pay Date")=2024 AND Contract<>'Temp' GROUP BY Site
--? total bonus in 2024 >> how many people got one
SELECT count(DISTINCT "Emp #") FROM payroll_register WHERE year("Pay Date")=2024 AND Bonus>0
--? net pay for Admin last month >> and the month before?
SELECT sum("Net Pay") FROM payroll_register WHERE Dept='Admin' AND "Pay Date"='2024-10-31'
--? how much sick pay did we pay out this year
--? what's our gender pay gap
