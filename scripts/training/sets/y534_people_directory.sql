-- today: 2025-07-02
-- weight: 3
CREATE TABLE staff AS SELECT 100+i AS "Employee #", ['Ana','Ben','Cho','Dev','Eva','Finn','Gus','Hana','Ian','Joy','Kai','Lea','Max','Nia','Omar','Pia','Raj','Sue','Tom','Uma'][1+i%20]||' '||['Abbot','Boyd','Cruz','Diaz','Egan','Ford','Gill','Hart','Ito','Jain','Kerr','Lund','Moss','Nash','Ortiz','Park','Quinn','Roth','Shaw','Tran'][1+i//20] AS "Full Name", pick(i,'d',['Engineering','Sales','Operations','Marketing','Finance']) AS Department, pick(i,'l',['Denver','Boston','Remote','Austin']) AS Location, pick(i,'g',['Male','Female']) AS Gender, pick(i,'v',['L1','L2','L3','L4']) AS "Job Level", DATE '2019-01-01'+num(i,'h',0,2370)::INT AS "Hire Date", if(rnd(i,'t')<.25 AND "Hire Date"<'2025-01-01',"Hire Date"+num(i,'e',60,DATE '2025-06-30'-"Hire Date")::INT,NULL) AS "Termination Date", if("Termination Date" IS NULL,'Active','Terminated') AS Status, if(Status='Active',NULL,pick(i,'y',['Voluntary','Involuntary'])) AS "Termination Type", right("Job Level",1)::INT*22000+num(i,'s',30000,55000) AS "Base Salary (USD)", num(i,'b',0,12000) AS "Last Bonus (USD)", num(i,'p',0,25) AS "PTO Balance (Days)", pick(i,'r',['3 - Meets','4 - Exceeds','2 - Developing']) AS "Review Rating" FROM range(400) t(i);
--? What's our current headcount?
SELECT count(*) FROM staff WHERE Status='Active'
--? hires this year
SELECT count(*) FROM staff WHERE year("Hire Date")=2025
--? Average salary in Sales
SELECT avg("Base Salary (USD)") FROM staff WHERE Department='Sales'
SELECT avg("Base Salary (USD)") FROM staff WHERE Department='Sales' AND Status='Active'
--? active employees by location
SELECT count(*) FROM staff WHERE Status='Active' GROUP BY Location
--? How many people left in 2024?
SELECT count(*) FROM staff WHERE year("Termination Date")=2024
--? When did Raj Gill start?
SELECT "Hire Date" FROM staff WHERE "Full Name"='Raj Gill'
--? total PTO balance for active staff
SELECT sum("PTO Balance (Days)") FROM staff WHERE Status='Active'
--? How many active employees earn over 100k?
SELECT count(*) FROM staff WHERE Status='Active' AND "Base Salary (USD)">100000
--? bonuses by department
SELECT sum("Last Bonus (USD)") FROM staff GROUP BY Department
SELECT sum("Last Bonus (USD)") FROM staff WHERE Status='Active' GROUP BY Department
--? How many were rated exceeds?
SELECT count(*) FROM staff WHERE "Review Rating"^@'4'
SELECT count(*) FROM staff WHERE "Review Rating"^@'4' AND Status='Active'
--? How many did we hire last month?
SELECT count(*) FROM staff WHERE "Hire Date">='2025-06-01'
--? How many people have quit on us?
SELECT count(*) FROM staff WHERE "Termination Type"='Voluntary'
--? how many of us work from home
SELECT count(*) FROM staff WHERE Location='Remote' AND Status='Active'
SELECT count(*) FROM staff WHERE Location='Remote'
--? attrition rate by department
SELECT avg((Status<>'Active')::INT) FROM staff GROUP BY Department
--? What percent of active staff are women?
/*among*/ SELECT avg((Gender='Female')::INT) FROM staff WHERE Status='Active'
--? share of terminations that were involuntary
/*among*/ SELECT avg(("Termination Type"='Involuntary')::INT) FROM staff
--? Bonus as a percent of salary
/*among*/ SELECT sum("Last Bonus (USD)")/sum("Base Salary (USD)") FROM staff
/*among*/ SELECT sum("Last Bonus (USD)")/sum("Base Salary (USD)") FROM staff WHERE Status='Active'
/*among*/ SELECT avg("Last Bonus (USD)"/"Base Salary (USD)") FROM staff
--? hiring trend by year
SELECT count(*) FROM staff GROUP BY year("Hire Date")
--? Do men earn more than women?
/*among*/ SELECT avg("Base Salary (USD)") FROM staff GROUP BY Gender
/*among*/ SELECT avg("Base Salary (USD)") FROM staff WHERE Status='Active' GROUP BY Gender
--? leavers 2023 vs 2024
/*among*/ SELECT count(*) FROM staff WHERE year("Termination Date") IN (2023,2024) GROUP BY year("Termination Date")
--? Active headcount in Boston versus Austin
/*among*/ SELECT count(*) FROM staff WHERE Status='Active' AND Location IN ('Boston','Austin') GROUP BY Location
--? Our 5 highest paid active employees
SELECT "Full Name" FROM staff WHERE Status='Active' ORDER BY "Base Salary (USD)" DESC LIMIT 5
--? Which department is biggest?
/*first*/ SELECT Department FROM staff WHERE Status='Active' GROUP BY 1 ORDER BY count(*) DESC
--? who got the largest bonus
/*first*/ SELECT "Full Name" FROM staff ORDER BY "Last Bonus (USD)" DESC
--? Which location has the highest attrition rate?
/*first*/ SELECT Location FROM staff GROUP BY 1 ORDER BY avg((Status<>'Active')::INT) DESC
--? hires this year >> by department
SELECT count(*) FROM staff WHERE year("Hire Date")=2025 GROUP BY Department
--? How many people left in 2024? >> only voluntary
SELECT count(*) FROM staff WHERE year("Termination Date")=2024 AND "Termination Type"='Voluntary'
--? What's our current headcount? >> in Denver?
SELECT count(*) FROM staff WHERE Status='Active' AND Location='Denver'
--? sick days by department
--? How many were promoted last year?
