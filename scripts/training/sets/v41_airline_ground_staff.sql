-- today: 2025-03-04
CREATE MACRO person(i) AS ['Amy','Ben','Carla','Dev','Elena','Femi','Greg','Hana','Ivan','Jill','Kofi','Lena','Marco','Nora','Omar','Priya','Quinn','Rosa','Sam','Tara','Umar','Vera','Wes','Yuki','Zoe','Alan','Beth','Colin','Dina','Eric','Faye','Glen','Holly','Isaac','Joan','Kurt','Lucy'][1+i%37]||' '||['Abbott','Barnes','Chen','Dawson','Evans','Flores','Gupta','Hughes','Ito','Jensen','Khan','Lopez','Murphy','Novak','Okafor','Patel','Reyes','Silva','Turner','Usman','Vogel','Walsh','Yang','Zimmer','Archer','Boyd','Costa','Doyle','Ellis','Foster','Grant','Hale','Irwin','Joyce','Keane','Lund','Moss','Nash','Ortiz','Pratt','Rowe'][1+(i*7)%41];
CREATE TABLE _b AS SELECT i, person(i) nm, pick(i,'d',['Ramp','Passenger Services','Cargo','Cabin Cleaning','Maintenance','Finance','IT']) dept, pick(i,'s',['Denver','Phoenix','Seattle','Austin','Tampa']) stn, pick(i,'l',['Agent','Agent','Senior Agent','Lead','Supervisor','Manager']) lvl, CASE WHEN rnd(i,'g')<.42 THEN 'F' ELSE 'M' END sex, num(i,'a',26,64) age, DATE '2025-02-27'-(rnd(i,'h')**1.6*3200)::INT hired, CASE WHEN rnd(i,'t')<.23 AND hired<'2024-10-01' THEN hired+(20+rnd(i,'x')**.6*(DATE '2025-02-27'-hired-20))::INT END term, CASE WHEN term IS NOT NULL THEN 'Terminated' ELSE 'Active' END st, CASE WHEN term IS NOT NULL THEN pick(i,'r',['Better Offer','Attendance','Relocation','Schedule','Misconduct']) END why, CASE WHEN rnd(i,'p')<.2 THEN 'PT' ELSE 'FT' END ft, round((36000+list_position(['Agent','Senior Agent','Lead','Supervisor','Manager'],lvl)**2*2300+num(i,'w',0,9000))*CASE WHEN ft='PT' THEN .6 ELSE 1 END)::INT sal, round(sal*num(i,'b',0,8)/100)::INT bonus, num(i,'o',0,240) ot, num(i,'k',0,14) sick, CASE WHEN rnd(i,'u')<.55 THEN 'Y' ELSE 'N' END un, pick(i,'f',['3 - Meets','4 - Exceeds','2 - Developing','5 - Outstanding','1 - Unsatisfactory']) perf, pick(i,'sh',['Early','Late','Night']) sh FROM range(1,941) t(i);
CREATE TABLE ground_staff AS SELECT 70000+i "Badge No", nm "Employee Name", dept "Department", stn "Station", lvl "Job Level", sex "Gender", age "Age", hired "Hire Date", term "Separation Date", st "Emp Status", why "Separation Reason", ft "FT/PT", sh "Shift", sal "Annual Base ($)", bonus "Last Bonus ($)", ot "OT Hrs (12m)", sick "Sick Days (12m)", un "Union Member", perf "Last Review" FROM _b;
CREATE VIEW _a AS FROM _b WHERE st='Active';
--? How many active employees are in Denver?
SELECT count(*) FROM _a WHERE stn='Denver'
--? average salary by department
SELECT avg(sal) FROM _b GROUP BY dept
SELECT avg(sal) FROM _a GROUP BY dept
--? How many people did we hire last year?
SELECT count(*) FROM _b WHERE year(hired)=2024
--? total bonus for cargo
SELECT sum(bonus) FROM _b WHERE dept='Cargo'
SELECT sum(bonus) FROM _a WHERE dept='Cargo'
--? part time staff by station
SELECT count(*) FROM _b WHERE ft='PT' GROUP BY stn
SELECT count(*) FROM _a WHERE ft='PT' GROUP BY stn
--? Average age of our supervisors
SELECT avg(age) FROM _b WHERE lvl='Supervisor'
SELECT avg(age) FROM _a WHERE lvl='Supervisor'
--? overtime hours on the night shift
SELECT sum(ot) FROM _b WHERE sh='Night'
SELECT sum(ot) FROM _a WHERE sh='Night'
--? What's our wage bill?
SELECT sum(sal) FROM _a
SELECT sum(sal+bonus) FROM _a
--? why do people leave us?
SELECT count(*) FROM _b WHERE why IS NOT NULL GROUP BY why
/*first*/ SELECT why FROM _b WHERE why IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? how many leavers in 2024
SELECT count(*) FROM _b WHERE year(term)=2024
--? Who has been with us longest?
/*first*/ SELECT nm FROM _a ORDER BY hired
--? how many women work for us
SELECT count(*) FROM _a WHERE sex='F'
--? What percent of staff are in the union?
/*among*/ SELECT avg((un='Y')::INT) FROM _a
/*among*/ SELECT avg((un='Y')::INT) FROM _b
--? attrition rate by station
SELECT avg((st='Terminated')::INT) FROM _b GROUP BY stn
--? Ramp's share of all overtime
/*among*/ SELECT sum(ot) FILTER(dept='Ramp')/sum(ot) FROM _b
/*among*/ SELECT sum(ot) FILTER(dept='Ramp')/sum(ot) FROM _a
--? Do men earn more than women?
/*among*/ SELECT avg(sal) FROM _b GROUP BY sex
/*among*/ SELECT avg(sal) FROM _a GROUP BY sex
--? hires per year
SELECT count(*) FROM _b GROUP BY year(hired)
--? average sick days, Seattle vs Tampa
/*among*/ SELECT avg(sick) FROM _b WHERE stn IN ('Seattle','Tampa') GROUP BY stn
/*among*/ SELECT avg(sick) FROM _a WHERE stn IN ('Seattle','Tampa') GROUP BY stn
--? Top 5 earners
SELECT nm FROM _a ORDER BY sal DESC LIMIT 5
SELECT nm FROM _b ORDER BY sal DESC LIMIT 5
SELECT nm FROM _a ORDER BY sal+bonus DESC LIMIT 5
--? Which station has the most active staff?
/*first*/ SELECT stn FROM _a GROUP BY 1 ORDER BY count(*) DESC
--? How many active employees are in Denver? >> and Phoenix?
SELECT count(*) FROM _a WHERE stn='Phoenix'
--? How many people did we hire last year? >> split by gender
SELECT count(*) FROM _b WHERE year(hired)=2024 GROUP BY sex
--? average salary by department >> full time only
SELECT avg(sal) FROM _b WHERE ft='FT' GROUP BY dept
SELECT avg(sal) FROM _a WHERE ft='FT' GROUP BY dept
--? How many people were promoted last year?
--? sick days in January
