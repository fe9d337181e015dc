-- today: 2024-10-03
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE staff AS SELECT 'E'||(100+i) emp_no,['Alice','Bruno','Chloe','Darren','Esme','Farid','Gwen','Harry','Imani'][1+i%9]||' '||['Archer','Booth','Clarke','Dixon','Ellis','Foley'][1+i//9] emp_name,pick(i,'d',['Warehouse','Transport','Sales','Admin']) dept,pick(i,'s',['Leeds','Bristol']) site,num(i,'a',230,620)*100+i annual_salary,if(i%8=0,last_day(make_date(2024,num(i,'l',2,8),1)),NULL) leave_date FROM range(1,49) t(i);
CREATE TABLE _m AS SELECT emp_no,make_date(2024,m,25) pd,m,round(annual_salary/12,2) b,if(dept IN ('Warehouse','Transport') AND rnd(emp_no||m,'o')<0.7,num(emp_no||m,'h',2,28),0) h,round(h*annual_salary/1950*1.5,2) o,if(m%3=0 AND (dept='Sales' OR m=3),num(emp_no||m,'b',200,2200),0) bo FROM staff,range(1,10) t(m) WHERE leave_date IS NULL OR make_date(2024,m,25)<=leave_date;
CREATE TABLE payslip_lines AS SELECT 'PS'||m||substr(emp_no,2) payslip_no,pd pay_date,m AS period,emp_no,['BAS','OT','BON','TAX','NI','PEN'][n] pay_code,['Basic Pay','Overtime','Bonus','Income Tax','National Insurance','Pension'][n] pay_item,if(n<=3,'Earning','Deduction') item_type,[162.5,h,NULL,NULL,NULL,NULL][n] AS hours,round([b,o,bo,-(b+o+bo-1047)*0.2,-(b+o+bo-1047)*0.08,-b*0.05][n],2) amount FROM _m,range(1,7) t(n) WHERE amount<>0 ORDER BY m,emp_no,n;
--? Gross pay last month
SELECT sum(amount) FROM payslip_lines WHERE item_type='Earning' AND period=9
--? How much income tax have we deducted this year?
SELECT -sum(amount) FROM payslip_lines WHERE pay_code='TAX'
SELECT sum(amount) FROM payslip_lines WHERE pay_code='TAX'
--? overtime hours by department
SELECT sum(hours) FROM payslip_lines JOIN staff USING(emp_no) WHERE pay_code='OT' GROUP BY dept
--? How many people were paid in August?
SELECT count(DISTINCT emp_no) FROM payslip_lines WHERE period=8
--? Total bonuses in March
SELECT sum(amount) FROM payslip_lines WHERE pay_code='BON' AND period=3
--? net pay by site
SELECT sum(amount) FROM payslip_lines JOIN staff USING(emp_no) GROUP BY site
--? How many payslips have we issued?
SELECT count(DISTINCT payslip_no) FROM payslip_lines
--? What did Chloe Booth take home in July?
SELECT sum(amount) FROM payslip_lines JOIN staff USING(emp_no) WHERE emp_name='Chloe Booth' AND period=7
--? how many people still work here?
SELECT count(*) FROM staff WHERE leave_date IS NULL
--? How much have staff put away for retirement?
SELECT -sum(amount) FROM payslip_lines WHERE pay_code='PEN'
SELECT sum(amount) FROM payslip_lines WHERE pay_code='PEN'
--? what did we withhold from wages in June?
SELECT -sum(amount) FROM payslip_lines WHERE item_type='Deduction' AND period=6
SELECT sum(amount) FROM payslip_lines WHERE item_type='Deduction' AND period=6
--? Who has quit or left?
SELECT emp_name FROM staff WHERE leave_date IS NOT NULL
--? Overtime as a percent of gross pay
/*among*/ SELECT sum(amount) FILTER(pay_code='OT')/sum(amount) FROM payslip_lines WHERE item_type='Earning'
--? What share of gross goes in deductions?
/*among*/ SELECT -sum(amount) FILTER(amount<0)/sum(amount) FILTER(amount>0) FROM payslip_lines
--? What share of bonuses went to Sales?
/*among*/ SELECT sum(amount) FILTER(dept='Sales')/sum(amount) FROM payslip_lines JOIN staff USING(emp_no) WHERE pay_code='BON'
--? gross pay by month
SELECT sum(amount) FROM payslip_lines WHERE item_type='Earning' GROUP BY period
--? Overtime cost Leeds vs Bristol
/*among*/ SELECT sum(amount) FROM payslip_lines JOIN staff USING(emp_no) WHERE pay_code='OT' GROUP BY site
--? Was net pay higher in September than August?
/*among*/ SELECT sum(amount) FROM payslip_lines WHERE period IN (8,9) GROUP BY period
--? Top 3 people by overtime pay
SELECT emp_name,sum(amount) s FROM payslip_lines JOIN staff USING(emp_no) WHERE pay_code='OT' GROUP BY 1 ORDER BY s DESC LIMIT 3
--? Who paid the most income tax?
/*first*/ SELECT emp_name FROM payslip_lines JOIN staff USING(emp_no) WHERE pay_code='TAX' GROUP BY 1 ORDER BY sum(amount)
--? Gross pay last month >> and net?
SELECT sum(amount) FROM payslip_lines WHERE period=9
--? Total bonuses in March >> by department
SELECT sum(amount) FROM payslip_lines JOIN staff USING(emp_no) WHERE pay_code='BON' AND period=3 GROUP BY dept
--? How many people were paid in August? >> and January?
SELECT count(DISTINCT emp_no) FROM payslip_lines WHERE period=1
--? How many sick days were taken this year?
--? What was gross pay in December 2023?
