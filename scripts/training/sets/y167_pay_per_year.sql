-- today: 2025-01-20
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE _p AS SELECT i,y,pick(i,'d',[1,2,3,4,5,6]) d,rnd(i,'pt')<0.14 pt FROM range(1,481) t(i),range(2020,2025) u(y) WHERE y>=if(rnd(i,'s')<0.35,num(i,'sy',2021,2024),2020) AND y<=if(rnd(i,'e')<0.25,num(i,'ey',2020,2023),2024);
CREATE TABLE county_salaries AS SELECT y AS year,20000+i employee_id,['Amy','Bill','Cleo','Dan','Erin','Fred','Gail','Hank','Ida','Joel','Kate','Luis','Mona','Nick','Opal','Pete','Rita','Seth','Tess','Vic'][1+i%20]||' '||['Abbott','Boyd','Chan','Dale','Egan','Frost','Gomez','Hale','Irwin','Judd','Kemp','Lowe','Marsh','Nunez','Owens','Pratt','Rios','Stone','Todd','Vance','Webb','Yates','Zane','Burke','Cobb'][1+i//20] employee_name,['Sheriff','Fire','Public Works','Health','Parks','Library'][d] department,[['Deputy','Sergeant'],['Firefighter','Captain'],['Equipment Operator','Engineer'],['Nurse','Physician'],['Groundskeeper','Ranger'],['Clerk','Librarian']][d][1+(i%4=0)::INT] job_title,if(pt,'PT','FT') status,(rnd(i,'u')<0.63)::INT union_member,round(([68000,70000,54000,76000,42000,40000][d]+num(i,'b',0,16000))*if(i%4=0,1.35,1)*if(pt,0.5,1)*1.032**(y-2020),2) base_pay,if(rnd(i*10000+y,'z')<0.3,0,round(base_pay*[0.3,0.42,0.15,0.08,0.05,0.01][d]*rnd(i*10000+y,'o'),2)) overtime_pay,num(i*10000+y,'x',0,4000) other_pay,round(base_pay+overtime_pay+other_pay,2) total_pay,round(base_pay*if(pt,0.1,0.31),2) benefits,round(total_pay+benefits,2) total_comp FROM _p ORDER BY y,i;
--? How many employees do we have?
SELECT count(*) FROM county_salaries WHERE year=2024
SELECT count(DISTINCT employee_id) FROM county_salaries
--? Total overtime in 2024
SELECT sum(overtime_pay) FROM county_salaries WHERE year=2024
--? average base pay by department last year
SELECT avg(base_pay) FROM county_salaries WHERE year=2024 GROUP BY department
--? How many nurses did we have in 2022?
SELECT count(*) FROM county_salaries WHERE year=2022 AND job_title='Nurse'
--? benefits cost 2023
SELECT sum(benefits) FROM county_salaries WHERE year=2023
--? Median total pay in 2024
SELECT median(total_pay) FROM county_salaries WHERE year=2024
--? How many different people have worked in Parks?
SELECT count(DISTINCT employee_id) FROM county_salaries WHERE department='Parks'
--? How many made six figures last year?
SELECT count(*) FROM county_salaries WHERE year=2024 AND total_pay>=100000
SELECT count(*) FROM county_salaries WHERE year=2024 AND base_pay>=100000
--? what did staff cost us all in for 2024?
SELECT sum(total_comp) FROM county_salaries WHERE year=2024
--? How many part-timers are on the payroll now?
SELECT count(*) FROM county_salaries WHERE year=2024 AND status='PT'
--? what does a firefighter make these days?
SELECT avg(total_pay) FROM county_salaries WHERE year=2024 AND job_title='Firefighter'
SELECT avg(base_pay) FROM county_salaries WHERE year=2024 AND job_title='Firefighter'
SELECT median(total_pay) FROM county_salaries WHERE year=2024 AND job_title='Firefighter'
--? Who racked up the most OT last year?
/*first*/ SELECT employee_name FROM county_salaries WHERE year=2024 ORDER BY overtime_pay DESC
--? Overtime as a share of total pay in 2024
/*among*/ SELECT sum(overtime_pay)/sum(total_pay) FROM county_salaries WHERE year=2024
--? What percent of our staff are in the union?
/*among*/ SELECT avg(union_member) FROM county_salaries WHERE year=2024
/*among*/ SELECT count(DISTINCT employee_id) FILTER(union_member=1)/count(DISTINCT employee_id) FROM county_salaries
--? what share of employees got any overtime in 2023
/*among*/ SELECT avg((overtime_pay>0)::INT) FROM county_salaries WHERE year=2023
--? Headcount over time
SELECT count(*) FROM county_salaries GROUP BY year
--? How much did average base pay rise from 2020 to 2024?
/*among*/ SELECT avg(base_pay) FROM county_salaries WHERE year IN (2020,2024) GROUP BY year
/*among*/ SELECT avg(base_pay) FILTER(year=2024)-avg(base_pay) FILTER(year=2020) FROM county_salaries
/*among*/ SELECT avg(base_pay) FILTER(year=2024)/avg(base_pay) FILTER(year=2020)-1 FROM county_salaries
--? Fire vs Sheriff overtime last year
/*among*/ SELECT sum(overtime_pay) FROM county_salaries WHERE year=2024 AND department IN ('Fire','Sheriff') GROUP BY department
--? Top 5 earners in 2024
SELECT employee_name FROM county_salaries WHERE year=2024 ORDER BY total_pay DESC LIMIT 5
SELECT employee_name FROM county_salaries WHERE year=2024 ORDER BY total_comp DESC LIMIT 5
--? Which year had the highest overtime?
/*first*/ SELECT year FROM county_salaries GROUP BY 1 ORDER BY sum(overtime_pay) DESC
--? Total overtime in 2024 >> by department
SELECT sum(overtime_pay) FROM county_salaries WHERE year=2024 GROUP BY department
--? How many nurses did we have in 2022? >> and now?
SELECT count(*) FROM county_salaries WHERE year=2024 AND job_title='Nurse'
--? average base pay by department last year >> full time only
SELECT avg(base_pay) FROM county_salaries WHERE year=2024 AND status='FT' GROUP BY department
--? How many overtime hours were worked in 2024?
--? gender pay gap
