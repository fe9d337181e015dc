-- today: 2025-01-13
-- offers: false
CREATE TABLE _w AS SELECT i, num(i,'o',1,6) o, pick(i,'g',[2,3,1,4,5]) g, DATE '2015-01-05'+num(i,'h',0,3640)::INT h, h+num(i,'x',90,2200)::INT x, rnd(i,'t')<0.36 AND x<DATE '2025-01-01' gone FROM range(600) t(i);
CREATE TABLE worker_report AS SELECT 21000+i "Employee ID", ['Aisha','Brian','Carmen','Derek','Elena','Farid','Gwen','Hugo','Imani','Jonas','Keiko','Liam','Marta','Noel','Olga','Pavel','Quinn','Rosa','Stefan','Tara','Uma','Victor','Wendy','Xavier','Yara'][1+i%25]||' '||['Abbott','Banerjee','Costa','Dietrich','Eze','Flynn','Garza','Holm','Ito','Jansen','Kaur','Lowe','Moreau','Nguyen','Osei','Park','Quist','Rossi','Silva','Tran','Ueda','Vance','Wolfe','Young'][1+i//25] "Worker", pick(i,'et',['Regular','Regular','Regular','Regular','Fixed Term']) "Employee Type", if(rnd(i,'tt')<0.14,'Part time','Full time') "Time Type", if("Time Type"='Part time',pick(i,'f',[50,60,80]),100) "FTE %", ['Engineering','Sales','Customer Success','Finance','Marketing','Operations'][o] "Supervisory Organization", ['Helen Marsh','Greg Santos','Anita Rao','Paul Kim','Dana Fox','Chris Boyle'][o] "Manager", 'P'||g "Compensation Grade", pick(i,'l',['Chicago','Austin','Remote','Portland']) "Location", pick(i,'s',['Female','Male','Male']) "Gender", h "Hire Date", if(gone,'No','Yes') "Active Status", CASE WHEN gone THEN x END "Termination Date", CASE WHEN gone THEN pick(i,'tc',['Voluntary','Voluntary','Involuntary']) END "Termination Category", round(0.82+rnd(i,'c')*0.36,3) "Compa-Ratio", round((40000+g*22000)*"Compa-Ratio"*"FTE %"/100) "Total Base Pay Annualized - Amount", g*4 "Bonus Plan Target %", CASE WHEN h<DATE '2024-07-01' THEN pick(i,'r',['Meets Expectations','Meets Expectations','Exceeds Expectations','Needs Improvement']) END "Review Rating - Most Recent" FROM _w;
--? Current headcount?
SELECT count(*) FROM worker_report WHERE "Active Status"='Yes'
--? Active employees by location
SELECT count(*) FROM worker_report WHERE "Active Status"='Yes' GROUP BY Location
--? How many hires last year?
SELECT count(*) FROM worker_report WHERE year("Hire Date")=2024
--? Who is Carmen Flynn's manager?
SELECT Manager FROM worker_report WHERE Worker='Carmen Flynn'
--? Average base pay by grade
SELECT avg("Total Base Pay Annualized - Amount") FROM worker_report GROUP BY "Compensation Grade"
SELECT avg("Total Base Pay Annualized - Amount") FROM worker_report WHERE "Active Status"='Yes' GROUP BY "Compensation Grade"
--? How many active people have a compa ratio under 0.9?
SELECT count(*) FROM worker_report WHERE "Active Status"='Yes' AND "Compa-Ratio"<0.9
--? Terminations in 2024 by category
SELECT count(*) FROM worker_report WHERE year("Termination Date")=2024 GROUP BY "Termination Category"
--? Active FTEs in Finance
SELECT sum("FTE %")/100 FROM worker_report WHERE "Active Status"='Yes' AND "Supervisory Organization"='Finance'
--? How many people quit last year?
SELECT count(*) FROM worker_report WHERE year("Termination Date")=2024 AND "Termination Category"='Voluntary'
--? How big is Anita's team now?
SELECT count(*) FROM worker_report WHERE "Active Status"='Yes' AND Manager='Anita Rao'
--? What's the salary bill for current staff?
SELECT sum("Total Base Pay Annualized - Amount") FROM worker_report WHERE "Active Status"='Yes'
--? When did Hugo Park start?
SELECT "Hire Date" FROM worker_report WHERE Worker='Hugo Park'
--? How many top performers have we lost?
SELECT count(*) FROM worker_report WHERE "Active Status"='No' AND "Review Rating - Most Recent"='Exceeds Expectations'
--? How many current staff haven't been reviewed yet?
SELECT count(*) FROM worker_report WHERE "Active Status"='Yes' AND "Review Rating - Most Recent" IS NULL
--? What share of active staff work from home?
/*among*/ SELECT avg((Location='Remote')::INT) FROM worker_report WHERE "Active Status"='Yes'
--? % women in Engineering
/*among*/ SELECT avg((Gender='Female')::INT) FROM worker_report WHERE "Active Status"='Yes' AND "Supervisory Organization"='Engineering'
/*among*/ SELECT avg((Gender='Female')::INT) FROM worker_report WHERE "Supervisory Organization"='Engineering'
--? What percent of exits were involuntary?
/*among*/ SELECT avg(("Termination Category"='Involuntary')::INT) FROM worker_report WHERE "Active Status"='No'
--? What share of 2021 hires are still here?
/*among*/ SELECT avg(("Active Status"='Yes')::INT) FROM worker_report WHERE year("Hire Date")=2021
--? Do men earn more than women at P3?
/*among*/ SELECT avg("Total Base Pay Annualized - Amount") FROM worker_report WHERE "Compensation Grade"='P3' GROUP BY Gender
/*among*/ SELECT avg("Total Base Pay Annualized - Amount") FROM worker_report WHERE "Compensation Grade"='P3' AND "Active Status"='Yes' GROUP BY Gender
--? Joiners vs leavers in 2023
/*among*/ SELECT count(*) FILTER (year("Hire Date")=2023), count(*) FILTER (year("Termination Date")=2023) FROM worker_report
--? Compa ratio, Austin vs Chicago, active only
/*among*/ SELECT avg("Compa-Ratio") FROM worker_report WHERE "Active Status"='Yes' AND Location IN ('Austin','Chicago') GROUP BY Location
--? Which manager has lost the most people?
/*first*/ SELECT Manager FROM worker_report WHERE "Active Status"='No' GROUP BY 1 ORDER BY count(*) DESC
--? 5 best paid active employees
SELECT Worker FROM worker_report WHERE "Active Status"='Yes' ORDER BY "Total Base Pay Annualized - Amount" DESC LIMIT 5
--? Of current staff, who's been here longest?
/*first*/ SELECT Worker FROM worker_report WHERE "Active Status"='Yes' ORDER BY "Hire Date"
--? Hires per year
SELECT count(*) FROM worker_report GROUP BY year("Hire Date")
--? How many active part timers? >> by department
SELECT count(*) FROM worker_report WHERE "Active Status"='Yes' AND "Time Type"='Part time' GROUP BY "Supervisory Organization"
--? Median base pay for active people in Sales >> and Marketing
SELECT median("Total Base Pay Annualized - Amount") FROM worker_report WHERE "Active Status"='Yes' AND "Supervisory Organization"='Marketing'
--? How many left in Q4 2024? >> names please
SELECT Worker FROM worker_report WHERE "Termination Date">=DATE '2024-10-01'
--? How many promotions last year?
--? Average age of my team?
