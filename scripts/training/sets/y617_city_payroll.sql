-- today: 2024-08-12
-- weight: 3
CREATE TABLE _e AS SELECT i, pick(i,'a',[1,2,3,4,5,6,7]) a, pick(i,'t',[1,2,3]) t, DATE '1998-01-05'+num(i,'h',0,9400)::INT h, CASE WHEN rnd(i,'x')<.2 THEN greatest(num(i,'y',2022,2024),year(h+184)) END lv FROM range(0,720) r(i);
CREATE TABLE _p AS SELECT *, i||'-'||y k, (a=4 AND t=3) OR (a=7 AND t=1) hr, round(([54000,73000,98000][t]+num(i,'b',0,19000)+(a<3)::INT*11000)*1.035**(y-2022)) sal, CASE WHEN hr THEN round(sal/2900,2) ELSE sal END base, round((CASE WHEN hr THEN num(k,'r',500,1300) ELSE 2080 END)*(CASE WHEN lv=y OR year(h+184)=y THEN .3+.5*rnd(k,'p') ELSE 1 END)) rh, CASE WHEN rnd(k,'o')<.25 THEN 0 ELSE round(rnd(k,'oh')**2*[.3,.42,.22,.08,.15,.03,.01][a]*rh,1) END oh, CASE WHEN hr THEN base ELSE sal/2080 END rate FROM _e, range(2022,2025) q(y) WHERE year(h+184)<=y AND (lv IS NULL OR y<=lv);
CREATE TABLE Citywide_Employee_Earnings AS SELECT y "Fiscal Year", 410000+i*7 "Employee Reference Number", ['POLICE DEPARTMENT','FIRE DEPARTMENT','DEPARTMENT OF SANITATION','DEPT OF PARKS & RECREATION','DEPARTMENT OF TRANSPORTATION','DEPT OF HEALTH/MENTAL HYGIENE','PUBLIC LIBRARY'][a] "Agency Name", ['ALVAREZ','BROOKS','CHEN','DIAZ','EVANS','FOSTER','GUPTA','HAYES','IBARRA','JONES','KIM','LOPEZ','MURPHY','NOVAK','OKAFOR','PATEL','QUINN','REYES','SILVA','TRAN','UNDERWOOD','VEGA','WALSH','YOUNG','ZIMMER','BAUER','COLE','DUNN','ELLIS','FLYNN'][i%30+1]||', '||['ANA','BRIAN','CARLA','DAVID','ELENA','FRANK','GINA','HECTOR','IRENE','JAMES','KAREN','LUIS','MARIA','NEIL','OLGA','PAUL','RITA','SEAN','TINA','VICTOR','WENDY','OMAR','JOYCE','KEITH'][i//30+1] "Employee Name", h "Agency Start Date", pick(i,'w',['CENTRAL','NORTHSIDE','HARBOR','WESTGATE']) "Work Location District", [['POLICE OFFICER','SERGEANT','LIEUTENANT'],['FIREFIGHTER','PARAMEDIC','BATTALION CHIEF'],['SANITATION WORKER','AUTO MECHANIC','GENERAL SUPERINTENDENT'],['GARDENER','PARK SUPERVISOR','LIFEGUARD'],['HIGHWAY REPAIRER','ELECTRICIAN','CIVIL ENGINEER'],['CLERICAL ASSOCIATE','PUBLIC HEALTH NURSE','EPIDEMIOLOGIST'],['LIBRARY PAGE','LIBRARIAN','BRANCH MANAGER']][a][t] "Title Description", CASE WHEN t=3 THEN 'NON-REPRESENTED' ELSE ['FOP LODGE 9','IAFF LOCAL 41','TEAMSTERS 220','AFSCME 18','TEAMSTERS 220','AFSCME 18','AFSCME 18'][a] END "Bargaining Unit", CASE WHEN lv=y THEN 'CEASED' WHEN rnd(k,'l')<.04 THEN 'ON LEAVE' ELSE 'ACTIVE' END "Leave Status as of June 30", base "Base Salary", CASE WHEN hr THEN 'per Hour' ELSE 'per Annum' END "Pay Basis", rh "Regular Hours", round(rh*rate,2) "Regular Gross Paid", oh "OT Hours", round(oh*rate*1.5,2) "Total OT Paid", round(rnd(k,'z')*rh*3,2) "Total Other Pay", round("Regular Gross Paid"+"Total OT Paid"+"Total Other Pay",2) "Total Gross Earnings", round(rh*rate*.17,2) "Employer Retirement Contribution", CASE WHEN hr THEN 0 ELSE round(rh*num(i,'m',4,9)*1.03,2) END "Employer Health/Dental Contribution" FROM _p;
--? Total overtime pay in 2024
SELECT sum("Total OT Paid") FROM Citywide_Employee_Earnings WHERE "Fiscal Year"=2024
--? how many active employees in FY2024
SELECT count(*) FROM Citywide_Employee_Earnings WHERE "Fiscal Year"=2024 AND "Leave Status as of June 30"='ACTIVE'
--? Average salary of a firefighter in 2024?
SELECT avg("Base Salary") FROM Citywide_Employee_Earnings WHERE "Fiscal Year"=2024 AND "Title Description"='FIREFIGHTER'
--? gross pay by department 2023
SELECT sum("Total Gross Earnings") FROM Citywide_Employee_Earnings WHERE "Fiscal Year"=2023 GROUP BY "Agency Name"
--? How many people made over 150k in 2024?
SELECT count(*) FROM Citywide_Employee_Earnings WHERE "Fiscal Year"=2024 AND "Total Gross Earnings">150000
--? sanitation overtime hours 2023
SELECT sum("OT Hours") FROM Citywide_Employee_Earnings WHERE "Fiscal Year"=2023 AND "Agency Name" LIKE '%SANITATION'
--? How many hourly staff did we have in 2022?
SELECT count(*) FROM Citywide_Employee_Earnings WHERE "Fiscal Year"=2022 AND "Pay Basis"='per Hour'
SELECT count(*) FROM Citywide_Employee_Earnings WHERE "Fiscal Year"=2022 AND "Pay Basis"='per Hour' AND "Leave Status as of June 30"<>'CEASED'
--? 2024 headcount by district
SELECT count(*) FROM Citywide_Employee_Earnings WHERE "Fiscal Year"=2024 GROUP BY "Work Location District"
SELECT count(*) FROM Citywide_Employee_Earnings WHERE "Fiscal Year"=2024 AND "Leave Status as of June 30"='ACTIVE' GROUP BY "Work Location District"
SELECT count(*) FROM Citywide_Employee_Earnings WHERE "Fiscal Year"=2024 AND "Leave Status as of June 30"<>'CEASED' GROUP BY "Work Location District"
--? What did pensions cost us in 2024?
SELECT sum("Employer Retirement Contribution") FROM Citywide_Employee_Earnings WHERE "Fiscal Year"=2024
--? how many people quit or left in 2023
SELECT count(*) FROM Citywide_Employee_Earnings WHERE "Fiscal Year"=2023 AND "Leave Status as of June 30"='CEASED'
--? Which union had the most members in 2024?
/*first*/ SELECT "Bargaining Unit" FROM Citywide_Employee_Earnings WHERE "Fiscal Year"=2024 AND "Bargaining Unit"<>'NON-REPRESENTED' GROUP BY 1 ORDER BY count(*) DESC
--? what was the library's wage bill in 2024
SELECT sum("Total Gross Earnings") FROM Citywide_Employee_Earnings WHERE "Fiscal Year"=2024 AND "Agency Name"='PUBLIC LIBRARY'
--? Overtime as a share of gross earnings in 2024
/*among*/ SELECT sum("Total OT Paid")/sum("Total Gross Earnings") FROM Citywide_Employee_Earnings WHERE "Fiscal Year"=2024
--? What percent of 2024 earnings went to the police department?
/*among*/ SELECT sum("Total Gross Earnings") FILTER("Agency Name" LIKE 'POLICE%')/sum("Total Gross Earnings") FROM Citywide_Employee_Earnings WHERE "Fiscal Year"=2024
--? overtime cost per overtime hour in 2023
/*among*/ SELECT sum("Total OT Paid")/sum("OT Hours") FROM Citywide_Employee_Earnings WHERE "Fiscal Year"=2023
--? fire department overtime spend by year
SELECT sum("Total OT Paid") FROM Citywide_Employee_Earnings WHERE "Agency Name" LIKE 'FIRE%' GROUP BY "Fiscal Year"
--? How much did gross earnings grow from 2022 to 2024?
/*among*/ SELECT sum("Total Gross Earnings") FILTER("Fiscal Year"=2024)-sum("Total Gross Earnings") FILTER("Fiscal Year"=2022) FROM Citywide_Employee_Earnings
/*among*/ SELECT sum("Total Gross Earnings") FILTER("Fiscal Year"=2024)/sum("Total Gross Earnings") FILTER("Fiscal Year"=2022)-1 FROM Citywide_Employee_Earnings
--? sergeants vs paramedics, average base salary 2024
/*among*/ SELECT avg("Base Salary") FROM Citywide_Employee_Earnings WHERE "Fiscal Year"=2024 AND "Title Description" IN ('SERGEANT','PARAMEDIC') GROUP BY "Title Description"
--? Top 5 earners in 2024
SELECT "Employee Name" FROM Citywide_Employee_Earnings WHERE "Fiscal Year"=2024 ORDER BY "Total Gross Earnings" DESC LIMIT 5
--? Which job logged the most overtime hours?
/*first*/ SELECT "Title Description" FROM Citywide_Employee_Earnings GROUP BY 1 ORDER BY sum("OT Hours") DESC
--? Total overtime pay in 2024 >> by department
SELECT sum("Total OT Paid") FROM Citywide_Employee_Earnings WHERE "Fiscal Year"=2024 GROUP BY "Agency Name"
--? sanitation overtime hours 2023 >> and parks?
SELECT sum("OT Hours") FROM Citywide_Employee_Earnings WHERE "Fiscal Year"=2023 AND "Agency Name" LIKE '%PARKS%'
--? How many people made over 150k in 2024? >> what about 2022
SELECT count(*) FROM Citywide_Employee_Earnings WHERE "Fiscal Year"=2022 AND "Total Gross Earnings">150000
--? average pay for women vs men
--? How many sick days did police take in 2024?
