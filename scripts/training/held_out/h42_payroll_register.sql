-- today: 2024-10-03
CREATE TABLE _p AS SELECT e, p, e*100+p i, DATE '2023-10-06'+(p*14)::INT d, e%4=0 sal, round(if(sal,36,18)+rnd(e,'r')*if(sal,30,14),2) r, if(sal OR rnd(i,'o')<.55,0,num(i,'oh',1,28)/2) oh, if(sal,80,num(i,'h',64,80)) h, if(rnd(i,'b')<.05,num(i,'bb',2,15)*100,0) b, round(r*h+r*1.5*oh+b,2) g FROM range(0,64) x(e), range(0,26) y(p);
CREATE TABLE payroll_register AS SELECT 'K7Q' "Co Code", 1100+e "File #", ['Alvarez','Boone','Chen','Dawson','Ellis','Farrow','Gupta','Hines'][1+e//8]||', '||['Maria','Derek','Tina','Omar','Beth','Luis','Nora','Sam'][1+e%8] "Payroll Name", pick(e,'d',['100 - Production','200 - Warehouse','300 - Maintenance','400 - Sales','500 - Admin']) "Home Department", pick(e,'st',['OH','IN','KY']) "Worked In State", if(sal,'Salary','Hourly') "Rate Type", r "Hourly Rate", d-6 "Period End Date", d "Pay Date", h "Reg Hours", oh "O/T Hours", round(r*h,2) "Reg Earnings", round(r*1.5*oh,2) "O/T Earnings", b "Bonus Earnings", g "Gross Pay", round(g*.11,2) "Federal Tax", round(g*.035,2) "State Tax", round(g*.0765,2) "FICA", if(rnd(e,'k')<.65,round(g*.05,2),0) "401K Ded", pick(e,'m',[92,0,210]) "Medical Ded", round(g-"Federal Tax"-"State Tax"-"FICA"-"401K Ded"-"Medical Ded",2) "Net Pay", if(rnd(e,'dd')<.88,'Direct Deposit','Check') "Pay Method" FROM _p ORDER BY p,e;
--? Total gross pay last month
SELECT sum("Gross Pay") FROM payroll_register WHERE "Pay Date">='2024-09-01'
--? overtime hours by department
SELECT sum("O/T Hours") FROM payroll_register GROUP BY "Home Department"
--? How many employees do we pay?
SELECT count(DISTINCT "File #") FROM payroll_register
--? bonuses paid this year
SELECT sum("Bonus Earnings") FROM payroll_register WHERE year("Pay Date")=2024
--? average hourly rate in the warehouse
SELECT avg("Hourly Rate") FROM payroll_register WHERE "Home Department"='200 - Warehouse'
--? How much federal tax did we withhold in Q2?
SELECT sum("Federal Tax") FROM payroll_register WHERE "Pay Date" BETWEEN '2024-04-01' AND '2024-06-30'
--? What has Tina Chen earned this year?
SELECT sum("Gross Pay") FROM payroll_register WHERE "Payroll Name"='Chen, Tina' AND year("Pay Date")=2024
--? gross pay for Ohio staff
SELECT sum("Gross Pay") FROM payroll_register WHERE "Worked In State"='OH'
--? What's the average take-home?
SELECT avg("Net Pay") FROM payroll_register
--? how much have people put toward retirement this year
SELECT sum("401K Ded") FROM payroll_register WHERE year("Pay Date")=2024
--? What was the wage bill in August?
SELECT sum("Gross Pay") FROM payroll_register WHERE month("Pay Date")=8
--? how much do staff chip in for health insurance in total
SELECT sum("Medical Ded") FROM payroll_register
--? overtime pay as a percent of gross
SELECT sum("O/T Earnings")/sum("Gross Pay") FROM payroll_register
--? What share of employees are on direct deposit?
/*among*/ SELECT avg(("Pay Method"='Direct Deposit')::INT) FROM payroll_register
--? Production's share of total payroll
/*among*/ SELECT sum("Gross Pay") FILTER("Home Department"='100 - Production')/sum("Gross Pay") FROM payroll_register
--? overtime cost by month this year
SELECT sum("O/T Earnings") FROM payroll_register WHERE year("Pay Date")=2024 GROUP BY month("Pay Date")
--? average gross, salaried vs hourly
/*among*/ SELECT avg("Gross Pay") FROM payroll_register GROUP BY "Rate Type"
--? Did overtime hours go up from Q2 to Q3?
/*among*/ SELECT sum("O/T Hours") FROM payroll_register WHERE "Pay Date">='2024-04-01' GROUP BY quarter("Pay Date")
/*among*/ SELECT sum(if(quarter("Pay Date")=3,1,-1)*"O/T Hours") FROM payroll_register WHERE "Pay Date">='2024-04-01'
--? Who works the most overtime?
/*first*/ SELECT "Payroll Name" FROM payroll_register GROUP BY 1 ORDER BY sum("O/T Hours") DESC
--? top 5 earners this year
SELECT "Payroll Name" FROM payroll_register WHERE year("Pay Date")=2024 GROUP BY 1 ORDER BY sum("Gross Pay") DESC LIMIT 5
--? Total gross pay last month >> and net?
SELECT sum("Net Pay") FROM payroll_register WHERE "Pay Date">='2024-09-01'
--? bonuses paid this year >> by department
SELECT sum("Bonus Earnings") FROM payroll_register WHERE year("Pay Date")=2024 GROUP BY "Home Department"
--? gross pay for Ohio staff >> what about Kentucky
SELECT sum("Gross Pay") FROM payroll_register WHERE "Worked In State"='KY'
--? How many sick days were taken?
--? average pay by job title
