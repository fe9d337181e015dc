-- today: 2025-07-02
-- weight: 3
-- offers: false
CREATE TABLE staff AS FROM (VALUES (1,'Grace Obi','Nurse',21.5),(2,'Tom Lee','Carer',12.6),(3,'Mina Shah','Carer',12.9),(4,'Pat Wood','Cook',13.2),(5,'Ola Nowak','Nurse',22.0),(6,'Sue Kent','Cleaner',12.3),(7,'Raj Nair','Carer',12.7)) t(emp_id,emp_name,job_role,base_rate);
CREATE TABLE shifts AS SELECT i shift_id, DATE '2024-07-01'+(i//4)::INT shift_dt, (i%4+i//4)%7+1 emp_id, pick(i,'u',['Willow','Cedar','Maple']) unit, pick(i,'p',['Early','Late','Night']) pattern, if(pattern='Night',10,7.5) sched_hrs, if(rnd(i,'a')<.08,pick(i,'r',['Sick','No Show','Family']),NULL) absence_rsn, if(absence_rsn IS NULL,pick(i,'o',[0,0,0,1,2]),0) ot_hrs, if(absence_rsn IS NULL,sched_hrs+ot_hrs,0) actual_hrs, if(absence_rsn IS NULL AND rnd(i,'l')<.12,num(i,'m',3,35),0) late_mins, actual_hrs*[21.5,12.6,12.9,13.2,22,12.3,12.7][emp_id] gross_pay, if(absence_rsn IS NULL,0,sched_hrs*27) agency_cost FROM range(1460) t(i);
--? hours worked last month
SELECT sum(actual_hrs) FROM shifts WHERE shift_dt>='2025-06-01'
--? Overtime by person
SELECT sum(ot_hrs) FROM shifts GROUP BY emp_id
--? how many night shifts on Cedar
SELECT count(*) FROM shifts WHERE pattern='Night' AND unit='Cedar'
--? Agency spend this year
SELECT sum(agency_cost) FROM shifts WHERE year(shift_dt)=2025
--? What's Mina's hourly rate?
SELECT base_rate FROM staff WHERE emp_id=3
--? pay by role
SELECT sum(gross_pay) FROM shifts JOIN staff USING(emp_id) GROUP BY job_role
--? How many carers do we employ?
SELECT count(*) FROM staff WHERE job_role='Carer'
--? absences by reason
SELECT count(*) FROM shifts WHERE absence_rsn IS NOT NULL GROUP BY absence_rsn
--? What was the wage bill in May?
SELECT sum(gross_pay) FROM shifts WHERE month(shift_dt)=5
--? who's the worst timekeeper?
/*first*/ SELECT emp_name FROM shifts JOIN staff USING(emp_id) GROUP BY 1 ORDER BY sum(late_mins) DESC
/*first*/ SELECT emp_name FROM shifts JOIN staff USING(emp_id) GROUP BY 1 ORDER BY sum((late_mins>0)::INT) DESC
--? How many times has Tom been off ill?
SELECT count(*) FROM shifts WHERE emp_id=2 AND absence_rsn='Sick'
--? what have temps cost us
SELECT sum(agency_cost) FROM shifts
--? absence rate
/*among*/ SELECT count(absence_rsn)/count(*) FROM shifts
--? What share of hours worked is overtime?
/*among*/ SELECT sum(ot_hrs)/sum(actual_hrs) FROM shifts
--? nurses' share of total pay
/*among*/ SELECT sum(gross_pay) FILTER(emp_id IN(1,5))/sum(gross_pay) FROM shifts
--? Agency cost month by month
SELECT sum(agency_cost) FROM shifts GROUP BY month(shift_dt)
--? rostered vs actual hours in June
/*among*/ SELECT sum(sched_hrs),sum(actual_hrs) FROM shifts WHERE month(shift_dt)=6
--? Does Willow use more overtime than Maple?
/*among*/ SELECT sum(ot_hrs) FROM shifts WHERE unit<>'Cedar' GROUP BY unit
--? top 3 earners
SELECT emp_name FROM shifts JOIN staff USING(emp_id) GROUP BY 1 ORDER BY sum(gross_pay) DESC LIMIT 3
--? Which unit has most absences?
/*first*/ SELECT unit FROM shifts GROUP BY 1 ORDER BY count(absence_rsn) DESC
--? hours worked last month >> by unit
SELECT sum(actual_hrs) FROM shifts WHERE shift_dt>='2025-06-01' GROUP BY unit
--? Agency spend this year >> nights only
SELECT sum(agency_cost) FROM shifts WHERE year(shift_dt)=2025 AND pattern='Night'
--? What's Mina's hourly rate? >> and Raj's?
SELECT base_rate FROM staff WHERE emp_id=7
--? How much holiday has Sue got left?
--? how many residents on Cedar
