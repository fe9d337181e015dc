-- today: 2025-12-03
CREATE TABLE agencies AS FROM (VALUES (1,'BlueArc Staffing',32,'Preferred'),(2,'Flexforce',38,'Preferred'),(3,'Prime People',45,'Approved'),(4,'QuickHire',55,'Off-contract')) t(agency_id,agency_name,markup_pct,tier);
CREATE TABLE workers AS SELECT 'W'||(200+i) worker_id, ['Ana','Bogdan','Cara','Dele','Ewa','Faisal','Gina','Hugo','Ines','Jamal'][1+i%10]||' '||['Silva','Popa','Doyle','Ade','Nowak','Mir','Rossi','Lamb','Costa'][1+i//10] worker_name, pick(i,'a',[1,2,3,4]) agency_id, pick(i,'r',['Packer','Machine Operator','Cleaner','Forklift Driver','QA Technician']) job_role, pick(i,'s',['Corby','Wigan','Telford']) site, num(i,'p',1220,1750)/100 pay_rate, DATE '2024-09-01'+7*num(i,'d',0,58)::INT first_week, (rnd(i,'c')<0.15)::INT converted_to_perm FROM range(0,90) t(i);
CREATE TABLE timesheets AS SELECT 'TS'||(70000+row_number() OVER(ORDER BY w,worker_id)) timesheet_id, worker_id, first_week+7*w::INT week_ending, num(worker_id||w,'h',32,80)/2 basic_hrs, CASE WHEN rnd(worker_id||w,'o')<0.3 THEN num(worker_id||w,'oo',1,12) ELSE 0 END ot_hrs, basic_hrs+ot_hrs total_hrs, (rnd(worker_id||w,'n')<0.08)::INT missed_shifts, round((basic_hrs+1.5*ot_hrs)*pay_rate,2) gross_pay, round(gross_pay*markup_pct/100,2) agency_fee, round(gross_pay+agency_fee,2) total_charge, pick(worker_id||w,'rs',['Peak demand','Vacancy','Sickness cover','Holiday cover']) booking_reason, CASE WHEN week_ending>'2025-11-20' THEN 'Submitted' WHEN rnd(worker_id||w,'q')<0.04 THEN 'Disputed' ELSE 'Approved' END approval_status FROM workers JOIN agencies USING(agency_id), range(0,45) t(w) WHERE w<num(worker_id,'len',8,45) AND first_week+7*w::INT<='2025-11-30';
--? Total charge last month
SELECT sum(total_charge) FROM timesheets WHERE strftime(week_ending,'%Y-%m')='2025-11'
--? hours by site
SELECT sum(total_hrs) FROM timesheets JOIN workers USING(worker_id) GROUP BY site
--? How many timesheets are disputed?
SELECT count(*) FROM timesheets WHERE approval_status='Disputed'
--? average pay rate for packers
SELECT avg(pay_rate) FROM workers WHERE job_role='Packer'
--? What did we spend with Flexforce this year?
SELECT sum(total_charge) FROM timesheets JOIN workers USING(worker_id) WHERE agency_id=2 AND year(week_ending)=2025
--? workers per agency
SELECT count(*) FROM workers GROUP BY agency_id
--? overtime hours at Wigan in July
SELECT sum(ot_hrs) FROM timesheets JOIN workers USING(worker_id) WHERE site='Wigan' AND month(week_ending)=7
--? How much has gone to the middlemen as their cut?
SELECT sum(agency_fee) FROM timesheets
--? how many temps did we keep on for good
SELECT sum(converted_to_perm) FROM workers
--? no-shows by agency
SELECT sum(missed_shifts) FROM timesheets JOIN workers USING(worker_id) GROUP BY agency_id
--? what does it cost us to fill in for people off ill?
SELECT sum(total_charge) FROM timesheets WHERE booking_reason='Sickness cover'
--? How many are still waiting for sign-off?
SELECT count(*) FROM timesheets WHERE approval_status='Submitted'
SELECT count(*) FROM timesheets WHERE approval_status<>'Approved'
--? Overtime as a share of total hours
/*among*/ SELECT sum(ot_hrs)/sum(total_hrs) FROM timesheets
--? what percent of spend is off-contract
/*among*/ SELECT sum(total_charge) FILTER(agency_id=4)/sum(total_charge) FROM timesheets JOIN workers USING(worker_id)
--? charge per hour by role
SELECT sum(total_charge)/sum(total_hrs) FROM timesheets JOIN workers USING(worker_id) GROUP BY job_role
SELECT avg(total_charge/total_hrs) FROM timesheets JOIN workers USING(worker_id) GROUP BY job_role
--? Monthly temp spend this year
SELECT sum(total_charge) FROM timesheets WHERE year(week_ending)=2025 GROUP BY month(week_ending)
--? Corby vs Telford spend
/*among*/ SELECT sum(total_charge) FROM timesheets JOIN workers USING(worker_id) WHERE site<>'Wigan' GROUP BY site
--? Were hours higher in Q3 than Q2?
/*among*/ SELECT sum(total_hrs) FROM timesheets WHERE year(week_ending)=2025 AND quarter(week_ending) IN(2,3) GROUP BY quarter(week_ending)
--? Which agency has the highest markup?
/*first*/ SELECT agency_name FROM agencies ORDER BY markup_pct DESC
--? top 5 workers by gross pay
SELECT worker_name FROM timesheets JOIN workers USING(worker_id) GROUP BY 1 ORDER BY sum(gross_pay) DESC LIMIT 5
--? Total charge last month >> by booking reason
SELECT sum(total_charge) FROM timesheets WHERE strftime(week_ending,'%Y-%m')='2025-11' GROUP BY booking_reason
--? What did we spend with Flexforce this year? >> and BlueArc
SELECT sum(total_charge) FROM timesheets JOIN workers USING(worker_id) WHERE agency_id=1 AND year(week_ending)=2025
--? How many timesheets are disputed? >> how much are they worth?
SELECT sum(total_charge) FROM timesheets WHERE approval_status='Disputed'
--? Are we over our temp budget?
--? whose visa expires next month
