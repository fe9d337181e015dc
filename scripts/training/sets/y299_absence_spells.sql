-- today: 2025-11-05
-- weight: 3
-- offers: false
CREATE TABLE staff AS SELECT 1000+i AS "Payroll No", ['Amy','Bob','Cara','Dan','Eve','Fred','Gill','Hugh','Isla','Jack','Kim','Leon'][1+i%12]||' '||['Archer','Birch','Croft','Dale','Eden','Finch','Grant','Hart','Innes','Joyce','Kemp','Lyle'][1+i//12] AS "Employee Name", pick(i,'t',['Refuse Collection','Highways','Street Cleaning','Parks','Workshop','Admin']) AS "Team", pick(i,'b',['North Yard','South Yard','Town Hall']) AS "Base", pick(i,'m',['Paula Stead','Martin Oakes','Yusuf Demir','Clare Rudd']) AS "Line Manager", pick(i,'h',[37,37,30,20]) AS "Contracted Hours", DATE '2010-01-04'+num(i,'s',0,4700)::INT AS "Joined", num(i,'r',98,190) AS "Day Rate" FROM range(0,144) t(i);
CREATE TABLE _a AS SELECT i, 1000+floor(rnd(i,'e')**1.3*144)::INT AS e, DATE '2023-01-03'+(i*1030//1400)::INT AS d, pick(i,'ty',['Sickness','Sickness','Sickness','Dependant Care','Compassionate','Unauthorised']) AS ty FROM range(1,1401) t(i);
CREATE TABLE absences AS SELECT 'AB'||(7000+i) AS "Absence Ref", e AS "Payroll No", ty AS "Absence Type", CASE WHEN ty='Sickness' THEN pick(i,'re',['Cold/Flu','Musculoskeletal','Gastro','Stress/Anxiety','Migraine','Surgery']) END AS "Sickness Reason", d AS "First Day", CASE WHEN i>1365 THEN num(i,'n',1,3) WHEN "Sickness Reason" IN ('Stress/Anxiety','Surgery') THEN num(i,'n',3,24) ELSE num(i,'n',1,5) END AS "Working Days", d+("Working Days"-1+("Working Days"-1)//5*2)::INT AS "Last Day", round("Working Days"*"Contracted Hours"/5,1) AS "Hours Lost", CASE WHEN ty='Unauthorised' THEN 0 ELSE "Working Days"*"Day Rate" END AS "Absence Cost", CASE WHEN ty='Sickness' AND "Working Days">5 THEN 'Yes' ELSE 'No' END AS "Fit Note", CASE WHEN rnd(i,'rt')<0.78 THEN 'Yes' ELSE 'No' END AS "RTW Interview Done" FROM _a JOIN staff ON e=staff."Payroll No" ORDER BY i;
--? How many absences last month?
SELECT count(*) FROM absences WHERE "First Day" BETWEEN '2025-10-01' AND '2025-10-31'
SELECT count(*) FROM absences WHERE "First Day"<='2025-10-31' AND "Last Day">='2025-10-01'
--? sick days by team this year
SELECT sum("Working Days") FROM absences JOIN staff USING("Payroll No") WHERE "Absence Type"='Sickness' AND year("First Day")=2025 GROUP BY Team
--? What did absence cost us in 2024?
SELECT sum("Absence Cost") FROM absences WHERE year("First Day")=2024
--? Hours lost by absence type
SELECT sum("Hours Lost") FROM absences GROUP BY "Absence Type"
--? how many staff are in Highways
SELECT count(*) FROM staff WHERE Team='Highways'
--? How many days has Cara Birch had off?
SELECT sum("Working Days") FROM absences JOIN staff USING("Payroll No") WHERE "Employee Name"='Cara Birch'
--? average length of a sickness absence
SELECT avg("Working Days") FROM absences WHERE "Absence Type"='Sickness'
SELECT avg("Last Day"-"First Day"+1) FROM absences WHERE "Absence Type"='Sickness'
--? How many days have we lost to mental health?
SELECT sum("Working Days") FROM absences WHERE "Sickness Reason"='Stress/Anxiety'
--? how many no-shows this year
SELECT count(*) FROM absences WHERE "Absence Type"='Unauthorised' AND year("First Day")=2025
--? Who's off ill the most?
/*first*/ SELECT "Employee Name" FROM absences JOIN staff USING("Payroll No") WHERE "Absence Type"='Sickness' GROUP BY 1 ORDER BY sum("Working Days") DESC
/*first*/ SELECT "Employee Name" FROM absences JOIN staff USING("Payroll No") WHERE "Absence Type"='Sickness' GROUP BY 1 ORDER BY count(*) DESC
--? How many return to work chats are outstanding?
SELECT count(*) FROM absences WHERE "RTW Interview Done"='No'
--? How many part-timers do we have?
SELECT count(*) FROM staff WHERE "Contracted Hours"<37
--? RTW completion rate by manager
SELECT avg(("RTW Interview Done"='Yes')::INT) FROM absences JOIN staff USING("Payroll No") GROUP BY "Line Manager"
--? What share of sickness absences had a fit note?
/*among*/ SELECT avg(("Fit Note"='Yes')::INT) FROM absences WHERE "Absence Type"='Sickness'
--? percent of absence cost from Parks
/*among*/ SELECT sum("Absence Cost") FILTER(Team='Parks')/sum("Absence Cost") FROM absences JOIN staff USING("Payroll No")
--? Hours lost each month this year
SELECT sum("Hours Lost") FROM absences WHERE year("First Day")=2025 GROUP BY month("First Day")
--? Did sick days go up from 2023 to 2024?
/*among*/ SELECT sum("Working Days") FROM absences WHERE "Absence Type"='Sickness' AND year("First Day")<2025 GROUP BY year("First Day")
/*among*/ SELECT sum("Working Days") FILTER(year("First Day")=2024)-sum("Working Days") FILTER(year("First Day")=2023) FROM absences WHERE "Absence Type"='Sickness'
--? absence cost North Yard vs South Yard
/*among*/ SELECT sum("Absence Cost") FROM absences JOIN staff USING("Payroll No") WHERE Base LIKE '%Yard' GROUP BY Base
--? Most common sickness reason
/*first*/ SELECT "Sickness Reason" FROM absences WHERE "Absence Type"='Sickness' GROUP BY 1 ORDER BY count(*) DESC
--? top 5 employees by absence cost
SELECT "Employee Name" FROM absences JOIN staff USING("Payroll No") GROUP BY 1 ORDER BY sum("Absence Cost") DESC LIMIT 5
--? What did absence cost us in 2024? >> by manager
SELECT sum("Absence Cost") FROM absences JOIN staff USING("Payroll No") WHERE year("First Day")=2024 GROUP BY "Line Manager"
--? sick days by team this year >> and last year
SELECT sum("Working Days") FROM absences JOIN staff USING("Payroll No") WHERE "Absence Type"='Sickness' AND year("First Day")=2024 GROUP BY Team
--? How many days has Cara Birch had off? >> what about Dan Archer?
SELECT sum("Working Days") FROM absences JOIN staff USING("Payroll No") WHERE "Employee Name"='Dan Archer'
--? How much annual leave is left in Highways?
--? sickness by age group
