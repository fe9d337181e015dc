-- today: 2025-06-04
-- weight: 3
CREATE TABLE staff_list AS SELECT 4000+i AS "Employee no", ['Amy','Bilal','Chloe','Dan','Eva','Farid','Gina','Hugo','Isla','Jon','Kemi','Luis','Mona','Neil','Olga','Paul','Rita','Sam','Tara','Vik'][i%20+1]||' '||['Abbott','Baines','Chen','Doyle','Evans','Frost','Gill','Hart','Iqbal','Jones','Kerr','Lowe','Mills','Nash','Owen','Patel','Quinn','Reid','Shaw','Tate','Usher','Vance','Webb','Young'][i//20+1] AS "Full name", pick(i,'g',['Female','Male','Male','Female']) AS "Gender", pick(i,'d',['Production','Logistics','Sales','Quality','IT','Finance','HR']) AS "Department", pick(i,'j',['Assistant','Specialist','Senior Specialist','Team Leader','Manager']) AS "Job level", pick(i,'l',['Dublin','Cork','Galway']) AS "Location", pick(i,'c',['Permanent','Permanent','Permanent','Fixed term','Apprentice']) AS "Contract type", pick(i,'f',[1.0,1.0,1.0,0.8,0.5]) AS "FTE", DATE '2012-01-01'+num(i,'s',0,4890)::INT AS "Start date", CASE WHEN rnd(i,'lv')<0.22 AND "Start date"<'2024-12-01' THEN DATE '2025-05-31'-floor(rnd(i,'ld')*least(880,DATE '2025-04-30'-"Start date"))::INT END AS "Leaving date", CASE WHEN "Leaving date" IS NULL THEN 'Active' ELSE 'Left' END AS "Status", CASE WHEN "Status"='Left' THEN pick(i,'r',['Resigned','Resigned','Retired','Redundancy','Dismissed']) END AS "Leaving reason", round((22000+9500*list_position(['Assistant','Specialist','Senior Specialist','Team Leader','Manager'],"Job level")+num(i,'p',0,9000))*"FTE") AS "Annual salary", CASE WHEN rnd(i,'b')<0.45 THEN round("Annual salary"*rnd(i,'bb')*0.12) ELSE 0 END AS "Bonus", floor(rnd(i,'sk')**3*25)::INT AS "Sick days", CASE WHEN "Status"='Active' THEN num(i,'al',0,24) END AS "Annual leave remaining", num(i,'pr',1,5) AS "Performance rating" FROM range(480) t(i);
--? How many active employees do we have?
SELECT count(*) FROM staff_list WHERE Status='Active'
--? average salary by department
SELECT avg("Annual salary") FROM staff_list GROUP BY Department
SELECT avg("Annual salary") FROM staff_list WHERE Status='Active' GROUP BY Department
--? How many people started in 2024?
SELECT count(*) FROM staff_list WHERE year("Start date")=2024
--? leavers this year by reason
SELECT count(*) FROM staff_list WHERE year("Leaving date")=2025 GROUP BY "Leaving reason"
--? Total FTE in Cork
SELECT sum(FTE) FROM staff_list WHERE Location='Cork' AND Status='Active'
SELECT sum(FTE) FROM staff_list WHERE Location='Cork'
--? When did Kemi Patel start?
SELECT "Start date" FROM staff_list WHERE "Full name"='Kemi Patel'
--? total bonuses in Sales
SELECT sum(Bonus) FROM staff_list WHERE Department='Sales'
SELECT sum(Bonus) FROM staff_list WHERE Department='Sales' AND Status='Active'
--? What's our current wage bill?
SELECT sum("Annual salary") FROM staff_list WHERE Status='Active'
SELECT sum("Annual salary"+Bonus) FROM staff_list WHERE Status='Active'
--? how many part-timers do we have?
SELECT count(*) FROM staff_list WHERE FTE<1 AND Status='Active'
--? Who's been with us longest?
/*first*/ SELECT "Full name" FROM staff_list WHERE Status='Active' ORDER BY "Start date"
--? how much holiday is still to be taken?
SELECT sum("Annual leave remaining") FROM staff_list
--? How many quit last year?
SELECT count(*) FROM staff_list WHERE year("Leaving date")=2024 AND "Leaving reason"='Resigned'
--? What percentage of managers are women?
/*among*/ SELECT avg((Gender='Female')::INT) FROM staff_list WHERE "Job level"='Manager'
/*among*/ SELECT avg((Gender='Female')::INT) FROM staff_list WHERE "Job level"='Manager' AND Status='Active'
--? share of active staff on fixed term contracts
/*among*/ SELECT avg(("Contract type"='Fixed term')::INT) FROM staff_list WHERE Status='Active'
--? Bonus as a percent of salary overall
/*among*/ SELECT sum(Bonus)/sum("Annual salary") FROM staff_list
/*among*/ SELECT sum(Bonus)/sum("Annual salary") FROM staff_list WHERE Status='Active'
--? Do men earn more than women here?
/*among*/ SELECT avg("Annual salary") FROM staff_list GROUP BY Gender
/*among*/ SELECT avg("Annual salary") FROM staff_list WHERE Status='Active' GROUP BY Gender
/*among*/ SELECT avg("Annual salary"/FTE) FROM staff_list WHERE Status='Active' GROUP BY Gender
--? hires per year since 2020
SELECT count(*) FROM staff_list WHERE year("Start date")>=2020 GROUP BY year("Start date")
--? leavers 2023 vs 2024
/*among*/ SELECT count(*) FROM staff_list WHERE year("Leaving date") IN (2023,2024) GROUP BY year("Leaving date")
--? Top 5 salaries among active staff
SELECT "Full name","Annual salary" FROM staff_list WHERE Status='Active' ORDER BY 2 DESC LIMIT 5
--? Which department has the highest average sick days?
/*first*/ SELECT Department FROM staff_list GROUP BY 1 ORDER BY avg("Sick days") DESC
/*first*/ SELECT Department FROM staff_list WHERE Status='Active' GROUP BY 1 ORDER BY avg("Sick days") DESC
--? How many active employees do we have? >> by location
SELECT count(*) FROM staff_list WHERE Status='Active' GROUP BY Location
--? How many people started in 2024? >> just in Production
SELECT count(*) FROM staff_list WHERE year("Start date")=2024 AND Department='Production'
--? Top 5 salaries among active staff >> what do they add up to?
SELECT sum(s) FROM (SELECT "Annual salary" s FROM staff_list WHERE Status='Active' ORDER BY 1 DESC LIMIT 5)
--? What's the average age of our staff?
--? how many were promoted last year
