-- today: 2025-11-02
-- weight: 3
CREATE TABLE payroll_journal AS SELECT (['Ana','Ben','Cara','Dev','Eli','Fay','Gus','Hana'])[(i-1)%8+1]||' '||(['Moss','Ortiz','Park','Quinn','Reed'])[(i-1)%5+1] AS "Employee", (DATE '2024-01-28'+to_months(((i-1)//40)::INT))::DATE AS "Check Date", (['Kitchen','Sales','Warehouse','Admin','Delivery'])[(i-1)%5+1] AS "Department", if(i%4=0,'Part-time','Full-time') AS "Employment Type", if(i%4=0,num(i,'07_payroll_journaln4',60,90)::INT,160) AS "Regular (Hours)", 18+(i%40)*.5 AS "Regular (Rate)", greatest(0,num(i,'07_payroll_journaln6',-12,18)::INT) AS "Overtime (Hours)", "Overtime (Hours)"*"Regular (Rate)"*1.5 AS "Overtime (Amount)", if(rnd(i,'07_payroll_journalr8')<.1,num(i,'07_payroll_journaln8',100,900)::INT,0) AS "Bonus", "Regular (Hours)"*"Regular (Rate)"+"Overtime (Amount)"+"Bonus" AS "Gross Earnings", round("Gross Earnings"*.12,2) AS "Federal Income Tax (Employee)", round("Gross Earnings"*.04,2) AS "401(k) (Employee Deduction)", round("Gross Earnings"*.0765,2) AS "Employer Taxes", "Gross Earnings"-"Federal Income Tax (Employee)"-"401(k) (Employee Deduction)"-"Employer Taxes" AS "Net Pay", "Gross Earnings"+"Employer Taxes" AS "Employer Cost" FROM range(1,881) t(i);
--? gross pay last month
SELECT sum("Gross Earnings") FROM payroll_journal WHERE (year("Check Date")=2025 AND month("Check Date")=10)
--? overtime hours this year
SELECT sum("Overtime (Hours)") FROM payroll_journal WHERE year("Check Date")=2025
--? bonuses paid in 2024
SELECT sum("Bonus") FROM payroll_journal WHERE year("Check Date")=2024
--? gross pay by department
SELECT sum("Gross Earnings") FROM payroll_journal GROUP BY "Department"
--? average hourly rate
SELECT avg("Regular (Rate)") FROM payroll_journal
SELECT avg("Regular (Rate)") FROM payroll_journal WHERE (year("Check Date")=2025 AND month("Check Date")=10)
--? federal tax withheld in September 2025
SELECT sum("Federal Income Tax (Employee)") FROM payroll_journal WHERE (year("Check Date")=2025 AND month("Check Date")=9)
--? Ana Moss net pay this year
SELECT sum("Net Pay") FROM payroll_journal WHERE year("Check Date")=2025 AND "Employee"='Ana Moss'
--? employer taxes this year
SELECT sum("Employer Taxes") FROM payroll_journal WHERE year("Check Date")=2025
--? what's our headcount
SELECT count(DISTINCT "Employee") FROM payroll_journal
--? What was total take-home last month?
SELECT sum("Net Pay") FROM payroll_journal WHERE (year("Check Date")=2025 AND month("Check Date")=10)
--? how much have staff put away for retirement
SELECT sum("401(k) (Employee Deduction)") FROM payroll_journal
--? what's the wage bill this year
SELECT sum("Gross Earnings") FROM payroll_journal WHERE year("Check Date")=2025
SELECT sum("Employer Cost") FROM payroll_journal WHERE year("Check Date")=2025
--? overtime as a share of gross pay
SELECT sum("Overtime (Amount)")/sum("Gross Earnings") FROM payroll_journal
--? what percent of staff are part-time
/*among*/ SELECT count(DISTINCT "Employee")  FILTER(WHERE "Employment Type"='Part-time')/count(DISTINCT "Employee") FROM payroll_journal
--? Kitchen share of payroll
/*among*/ SELECT sum("Gross Earnings")  FILTER(WHERE "Department"='Kitchen')/sum("Gross Earnings") FROM payroll_journal
--? overtime hours by month this year
SELECT sum("Overtime (Hours)") FROM payroll_journal WHERE year("Check Date")=2025 GROUP BY date_trunc('month',"Check Date")
--? Sales vs Admin gross pay
/*among*/ SELECT sum("Gross Earnings")  FILTER(WHERE "Department"='Sales'),sum("Gross Earnings")  FILTER(WHERE "Department"='Admin') FROM payroll_journal
/*among*/ SELECT sum("Gross Earnings")  FILTER(WHERE "Department"='Sales')-sum("Gross Earnings")  FILTER(WHERE "Department"='Admin') FROM payroll_journal
/*among*/ SELECT sum("Gross Earnings")  FILTER(WHERE "Department"='Sales')/sum("Gross Earnings")  FILTER(WHERE "Department"='Admin')-1 FROM payroll_journal
--? Was gross pay higher in October than September?
/*among*/ SELECT sum("Gross Earnings")  FILTER(WHERE (year("Check Date")=2025 AND month("Check Date")=10)),sum("Gross Earnings")  FILTER(WHERE (year("Check Date")=2025 AND month("Check Date")=9)) FROM payroll_journal
/*among*/ SELECT sum("Gross Earnings")  FILTER(WHERE (year("Check Date")=2025 AND month("Check Date")=10))-sum("Gross Earnings")  FILTER(WHERE (year("Check Date")=2025 AND month("Check Date")=9)) FROM payroll_journal
/*among*/ SELECT sum("Gross Earnings")  FILTER(WHERE (year("Check Date")=2025 AND month("Check Date")=10))/sum("Gross Earnings")  FILTER(WHERE (year("Check Date")=2025 AND month("Check Date")=9))-1 FROM payroll_journal
--? Who did the most overtime?
/*first*/ SELECT "Employee" FROM payroll_journal GROUP BY "Employee" ORDER BY sum("Overtime (Hours)") DESC
--? top 3 earners this year
SELECT "Employee" FROM payroll_journal WHERE year("Check Date")=2025 GROUP BY "Employee" ORDER BY sum("Gross Earnings") DESC LIMIT 3
--? gross pay last month >> Warehouse only
SELECT sum("Gross Earnings") FROM payroll_journal WHERE (year("Check Date")=2025 AND month("Check Date")=10) AND "Department"='Warehouse'
--? overtime hours this year >> by team
SELECT sum("Overtime (Hours)") FROM payroll_journal WHERE year("Check Date")=2025 GROUP BY "Department"
--? bonuses paid in 2024 >> and 2025?
SELECT sum("Bonus") FROM payroll_journal WHERE year("Check Date")=2025
--? sick days this year
--? pay gap between men and women
