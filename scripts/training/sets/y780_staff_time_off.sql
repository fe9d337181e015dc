-- today: 2025-11-04
-- weight: 3
CREATE TABLE employees AS SELECT 100+i "Employee #", ['Aaron','Bella','Colin','Daria','Ethan','Freya','Gavin','Holly','Isaac','Julia','Kofi','Lena','Marco','Nadia','Oscar'][1+i%15]||' '||['Price','Quinn','Reyes','Stone','Tan','Usman','Vance','Webb','Xu','Young','Zane','Adler','Blake','Cole','Dunn','Egan'][1+i//15] "Full Name", if(i%15%2=1,'Female','Male') "Gender", pick(i,'d',['Operations','Customer Service','Sales','IT','Marketing','Finance']) "Department", pick(i,'l',['Toronto','Calgary','Halifax']) "Location", pick(i,'e',['Full-Time','Full-Time','Full-Time','Part-Time','Contractor']) "Employment Status", DATE '2016-01-04'+num(i,'h',0,3500)::INT "Hire Date", CASE WHEN rnd(i,'t')<.22 AND "Hire Date"<'2023-12-01' THEN DATE '2024-01-15'+num(i,'td',0,650)::INT END "Termination Date", if("Termination Date" IS NULL,'Active','Inactive') "Status", CASE WHEN "Termination Date" IS NOT NULL THEN pick(i,'tt',['Resignation (Voluntary)','Resignation (Voluntary)','Termination (Involuntary)']) END "Termination Type", num(i,'p',420,1350)*100 "Annual Pay Rate", pick(i,'pr',['3 - Meets','4 - Exceeds','2 - Needs Improvement','5 - Outstanding']) "Last Review Rating" FROM range(0,240) t(i);
CREATE TABLE time_off AS SELECT 7000+i "Request ID", e."Employee #", ty "Time Off Type", d-if(ty='Sick',0,num(i,'rq',3,40))::INT "Requested On", d "From", d+n::INT-1 "To", n "Amount (Days)", CASE WHEN rnd(i,'s')<.06 THEN 'Denied' WHEN rnd(i,'s')<.1 THEN 'Canceled' ELSE 'Approved' END "Request Status" FROM (SELECT i, 100+num(i,'e',0,239) k, DATE '2024-01-02'+num(i,'d',0,668)::INT d, pick(i,'ty',['Vacation','Vacation','Sick','Personal','Bereavement','Unpaid Leave']) ty, num(i,'n',1,if(ty='Vacation',7,3)) n FROM range(1,2401) t(i)) r JOIN employees e ON e."Employee #"=k WHERE d>"Hire Date"+45 AND d<coalesce("Termination Date",DATE '2030-01-01') ORDER BY i;
--? How many active employees do we have?
SELECT count(*) FROM employees WHERE Status='Active'
--? average salary by department
SELECT avg("Annual Pay Rate") FROM employees GROUP BY Department
SELECT avg("Annual Pay Rate") FROM employees WHERE Status='Active' GROUP BY Department
--? sick days this year
SELECT sum("Amount (Days)") FROM time_off WHERE "Time Off Type"='Sick' AND year("From")=2025
SELECT sum("Amount (Days)") FROM time_off WHERE "Time Off Type"='Sick' AND year("From")=2025 AND "Request Status"='Approved'
--? How many people did we hire in 2024?
SELECT count(*) FROM employees WHERE year("Hire Date")=2024
--? approved days off by type
SELECT sum("Amount (Days)") FROM time_off WHERE "Request Status"='Approved' GROUP BY "Time Off Type"
--? current headcount in Calgary
SELECT count(*) FROM employees WHERE Status='Active' AND Location='Calgary'
--? How many leave requests were denied?
SELECT count(*) FROM time_off WHERE "Request Status"='Denied'
--? When did Lena Stone start?
SELECT "Hire Date" FROM employees WHERE "Full Name"='Lena Stone'
--? how many people quit this year
SELECT count(*) FROM employees WHERE "Termination Type" LIKE 'Resig%' AND year("Termination Date")=2025
--? What's the yearly wage bill for current staff?
SELECT sum("Annual Pay Rate") FROM employees WHERE Status='Active'
--? Which team is off ill the most?
/*first*/ SELECT Department FROM time_off JOIN employees USING("Employee #") WHERE "Time Off Type"='Sick' AND "Request Status"='Approved' GROUP BY 1 ORDER BY sum("Amount (Days)") DESC
--? how many have we fired
SELECT count(*) FROM employees WHERE "Termination Type" LIKE 'Term%'
--? What percent of our staff are women?
/*among*/ SELECT avg((Gender='Female')::INT) FROM employees WHERE Status='Active'
/*among*/ SELECT avg((Gender='Female')::INT) FROM employees
--? approval rate for vacation requests
/*among*/ SELECT avg(("Request Status"='Approved')::INT) FROM time_off WHERE "Time Off Type"='Vacation'
/*among*/ SELECT avg(("Request Status"='Approved')::INT) FROM time_off WHERE "Time Off Type"='Vacation' AND "Request Status"<>'Canceled'
--? share of employees rated outstanding
/*among*/ SELECT avg(("Last Review Rating" LIKE '5%')::INT) FROM employees
/*among*/ SELECT avg(("Last Review Rating" LIKE '5%')::INT) FROM employees WHERE Status='Active'
--? Are men paid more than women?
/*among*/ SELECT avg("Annual Pay Rate") FROM employees GROUP BY Gender
/*among*/ SELECT avg("Annual Pay Rate") FROM employees WHERE Status='Active' GROUP BY Gender
--? new hires per year
SELECT count(*) FROM employees GROUP BY year("Hire Date")
--? leavers 2024 vs 2025
/*among*/ SELECT count(*) FROM employees WHERE Status='Inactive' GROUP BY year("Termination Date")
--? Who has taken the most vacation?
/*first*/ SELECT "Full Name" FROM time_off JOIN employees USING("Employee #") WHERE "Time Off Type"='Vacation' AND "Request Status"='Approved' GROUP BY 1 ORDER BY sum("Amount (Days)") DESC
/*first*/ SELECT "Full Name" FROM time_off JOIN employees USING("Employee #") WHERE "Time Off Type"='Vacation' GROUP BY 1 ORDER BY sum("Amount (Days)") DESC
--? 3 highest paid people
SELECT "Full Name" FROM employees ORDER BY "Annual Pay Rate" DESC LIMIT 3
SELECT "Full Name" FROM employees WHERE Status='Active' ORDER BY "Annual Pay Rate" DESC LIMIT 3
--? How many active employees do we have? >> how many are part time?
SELECT count(*) FROM employees WHERE Status='Active' AND "Employment Status"='Part-Time'
--? How many leave requests were denied? >> by office
SELECT count(*) FROM time_off JOIN employees USING("Employee #") WHERE "Request Status"='Denied' GROUP BY Location
--? current headcount in Calgary >> and Halifax
SELECT count(*) FROM employees WHERE Status='Active' AND Location='Halifax'
--? How many people got promoted last year?
--? overtime hours by department
