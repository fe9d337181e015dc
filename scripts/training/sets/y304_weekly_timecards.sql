-- today: 2025-06-11
-- weight: 3
-- offers: false
CREATE TABLE cost_centres AS FROM (VALUES ('CC110','Fabrication','Geelong','Wayne Pratt'),('CC120','Assembly','Geelong','Mei Ling Tan'),('CC130','Powder Coat','Ballarat','Craig Sutton'),('CC210','Despatch','Ballarat','Nadia Haddad'),('CC310','Maintenance','Geelong','Wayne Pratt')) t("Cost Centre","Department","Site","Approver");
CREATE TABLE employees AS SELECT 5000+i AS "Emp No", ['Jarrod','Kylie','Minh','Shane','Tahlia','Arjun','Bec','Lachlan'][1+i%8]||' '||['Doherty','Nguyen','Kostas','McLean','Singh'][1+i//8] AS "Name", pick(i,'c',['CC110','CC120','CC210','CC130','CC310']) AS "Cost Centre", CASE WHEN i%5=0 THEN 'Casual' WHEN i%13=0 THEN 'Apprentice' ELSE 'Permanent' END AS "Employment Type", round(CASE WHEN "Employment Type"='Apprentice' THEN 19 ELSE 30 END+rnd(i,'r')*14,2) AS "Base Rate" FROM range(0,40) t(i);
CREATE TABLE timecards AS SELECT 'TC'||(w*100+"Emp No"+100000) AS "Timecard ID", "Emp No", DATE '2024-01-07'+(w*7)::INT AS "Week Ending", CASE WHEN rnd("Timecard ID",'s')<0.08 THEN 7.6*num("Timecard ID",'sd',1,2) ELSE 0 END AS "Sick Hrs", CASE WHEN rnd("Timecard ID",'a')<0.11 THEN 7.6*num("Timecard ID",'ad',1,3) ELSE 0 END AS "Annual Leave Hrs", 38-"Sick Hrs"-"Annual Leave Hrs" AS "Ordinary Hrs", CASE WHEN rnd("Timecard ID",'o')<0.2+rnd("Emp No",'oo')*0.5 THEN num("Timecard ID",'oh',2,24)/2 ELSE 0 END AS "OT Hrs", round(38*"Base Rate",2) AS "Base Pay", round("OT Hrs"*"Base Rate"*1.5,2) AS "OT Pay", pick("Timecard ID",'al',[0,0,18.5,37,92.5]) AS "Allowances", round("Base Pay"+"OT Pay"+"Allowances",2) AS "Gross Pay", pick("Timecard ID",'l',[0,0,0,0,0,1,2]) AS "Late Clock-ins", CASE WHEN w>=73 AND rnd("Timecard ID",'ap')<0.3 THEN 'Submitted' ELSE 'Approved' END AS "Approval Status" FROM employees, range(0,75) t(w) ORDER BY w,"Emp No";
--? Overtime hours last month
SELECT sum("OT Hrs") FROM timecards WHERE strftime("Week Ending",'%Y-%m')='2025-05'
--? gross pay by department this year
SELECT sum("Gross Pay") FROM timecards JOIN employees USING("Emp No") WHERE year("Week Ending")=2025 GROUP BY "Cost Centre"
--? How many casuals do we have?
SELECT count(*) FROM employees WHERE "Employment Type"='Casual'
--? Sick hours at Ballarat in 2024
SELECT sum("Sick Hrs") FROM timecards JOIN employees USING("Emp No") JOIN cost_centres USING("Cost Centre") WHERE Site='Ballarat' AND year("Week Ending")=2024
--? average base rate by employment type
SELECT avg("Base Rate") FROM employees GROUP BY "Employment Type"
--? How much did we pay in allowances in March?
SELECT sum(Allowances) FROM timecards WHERE strftime("Week Ending",'%Y-%m')='2025-03'
--? Kylie Nguyen's OT hours this year
SELECT sum("OT Hrs") FROM timecards JOIN employees USING("Emp No") WHERE Name='Kylie Nguyen' AND year("Week Ending")=2025
--? What was our wages bill in April?
SELECT sum("Gross Pay") FROM timecards WHERE strftime("Week Ending",'%Y-%m')='2025-04'
--? How many timesheets still need signing off?
SELECT count(*) FROM timecards WHERE "Approval Status"='Submitted'
--? who's our worst timekeeper
/*first*/ SELECT Name FROM timecards JOIN employees USING("Emp No") GROUP BY 1 ORDER BY sum("Late Clock-ins") DESC
--? How much holiday was taken in January?
SELECT sum("Annual Leave Hrs") FROM timecards WHERE strftime("Week Ending",'%Y-%m')='2025-01'
--? What does Minh Kostas get an hour?
SELECT "Base Rate" FROM employees WHERE Name='Minh Kostas'
--? Overtime as a percent of gross pay
/*among*/ SELECT sum("OT Pay")/sum("Gross Pay") FROM timecards
--? What share of overtime hours is Fabrication?
/*among*/ SELECT sum("OT Hrs") FILTER("Cost Centre"='CC110')/sum("OT Hrs") FROM timecards JOIN employees USING("Emp No")
--? what percentage of staff are permanent
/*among*/ SELECT avg(("Employment Type"='Permanent')::INT) FROM employees
--? Overtime cost by month this year
SELECT sum("OT Pay") FROM timecards WHERE year("Week Ending")=2025 GROUP BY month("Week Ending")
--? Geelong vs Ballarat overtime hours
/*among*/ SELECT sum("OT Hrs") FROM timecards JOIN employees USING("Emp No") JOIN cost_centres USING("Cost Centre") GROUP BY Site
--? Were sick hours higher in May than in April?
/*among*/ SELECT sum("Sick Hrs") FROM timecards WHERE strftime("Week Ending",'%Y-%m') IN ('2025-04','2025-05') GROUP BY month("Week Ending")
--? Top 5 people by overtime pay
SELECT Name FROM timecards JOIN employees USING("Emp No") GROUP BY 1 ORDER BY sum("OT Pay") DESC LIMIT 5
--? Which department has the most sick hours?
/*first*/ SELECT Department FROM timecards JOIN employees USING("Emp No") JOIN cost_centres USING("Cost Centre") GROUP BY 1 ORDER BY sum("Sick Hrs") DESC
--? Overtime hours last month >> what did that cost?
SELECT sum("OT Pay") FROM timecards WHERE strftime("Week Ending",'%Y-%m')='2025-05'
--? gross pay by department this year >> without casuals
SELECT sum("Gross Pay") FROM timecards JOIN employees USING("Emp No") WHERE year("Week Ending")=2025 AND "Employment Type"<>'Casual' GROUP BY "Cost Centre"
--? Top 5 people by overtime pay >> in 2024
SELECT Name FROM timecards JOIN employees USING("Emp No") WHERE year("Week Ending")=2024 GROUP BY 1 ORDER BY sum("OT Pay") DESC LIMIT 5
--? How much tax did we withhold last month?
--? hours by customer job
