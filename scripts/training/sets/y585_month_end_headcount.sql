-- today: 2025-07-03
-- weight: 3
CREATE TABLE _b AS SELECT m,d,s,num(m*100+d*10+s,'j',0,4) AS j,num(m*100+d*10+s,'l',0,3) AS l FROM range(30) x(m),range(1,6) y(d),range(1,4) z(s);
CREATE TABLE headcount AS SELECT last_day(DATE '2023-01-01'+to_months(m::INT)) AS Snapshot,['Operations','Engineering','Sales','Support','Finance'][d] AS Department,['Leeds','Dublin','Porto'][s] AS Office,(130-d*18-s*5+sum(j-l) OVER(PARTITION BY d,s ORDER BY m))::INT AS HC,round(HC*.92,1) AS FTE,j AS Starters,l AS Leavers,num(m*100+d*10+s,'v',0,6) AS "Open Reqs",HC*num(d*10+s,'f',28,60)//100 AS "Female HC",round(FTE*num(d*10+s,'p',2800,5200)) AS "Payroll EUR",num(m*100+d*10+s,'k',0,HC//2) AS "Absence Days" FROM _b;
--? What's our headcount?
SELECT sum(HC) FROM headcount WHERE Snapshot='2025-06-30'
--? current FTE by department
SELECT sum(FTE) FROM headcount WHERE Snapshot='2025-06-30' GROUP BY Department
--? How many leavers this year?
SELECT sum(Leavers) FROM headcount WHERE year(Snapshot)=2025
--? starters by office in 2024
SELECT sum(Starters) FROM headcount WHERE year(Snapshot)=2024 GROUP BY Office
--? Payroll last month
SELECT sum("Payroll EUR") FROM headcount WHERE Snapshot='2025-06-30'
--? Dublin headcount at the end of 2024
SELECT sum(HC) FROM headcount WHERE Snapshot='2024-12-31' AND Office='Dublin'
--? absence days in Support in 2023
SELECT sum("Absence Days") FROM headcount WHERE Department='Support' AND year(Snapshot)=2023
--? How many people work in Porto?
SELECT sum(HC) FROM headcount WHERE Snapshot='2025-06-30' AND Office='Porto'
--? how many vacancies have we got right now
SELECT sum("Open Reqs") FROM headcount WHERE Snapshot='2025-06-30'
--? Wage bill for 2024
SELECT sum("Payroll EUR") FROM headcount WHERE year(Snapshot)=2024
--? which team is off sick the most
/*first*/ SELECT Department FROM headcount GROUP BY 1 ORDER BY sum("Absence Days") DESC
/*first*/ SELECT Department FROM headcount GROUP BY 1 ORDER BY sum("Absence Days")/sum(HC) DESC
--? How many did we hire last month?
SELECT sum(Starters) FROM headcount WHERE Snapshot='2025-06-30'
--? What percent of staff are women now?
/*among*/ SELECT sum("Female HC")/sum(HC) FROM headcount WHERE Snapshot='2025-06-30'
--? payroll per FTE last month
SELECT sum("Payroll EUR")/sum(FTE) FROM headcount WHERE Snapshot='2025-06-30'
--? Engineering's share of payroll in 2024
/*among*/ SELECT sum("Payroll EUR"*(Department='Engineering')::INT)/sum("Payroll EUR") FROM headcount WHERE year(Snapshot)=2024
--? headcount by month this year
SELECT sum(HC) FROM headcount WHERE year(Snapshot)=2025 GROUP BY Snapshot
--? Starters vs leavers in 2024
/*among*/ SELECT sum(Starters),sum(Leavers) FROM headcount WHERE year(Snapshot)=2024
--? headcount June 2025 compared with June 2024
/*among*/ SELECT sum(HC) FROM headcount WHERE Snapshot IN ('2025-06-30','2024-06-30') GROUP BY Snapshot
--? Which office has the highest payroll?
/*first*/ SELECT Office FROM headcount GROUP BY 1 ORDER BY sum("Payroll EUR") DESC
--? top 2 departments by current headcount
SELECT Department FROM headcount WHERE Snapshot='2025-06-30' GROUP BY 1 ORDER BY sum(HC) DESC LIMIT 2
--? What's our headcount? >> by office
SELECT sum(HC) FROM headcount WHERE Snapshot='2025-06-30' GROUP BY Office
--? How many leavers this year? >> and last year?
SELECT sum(Leavers) FROM headcount WHERE year(Snapshot)=2024
--? Payroll last month >> excluding Leeds
SELECT sum("Payroll EUR") FROM headcount WHERE Snapshot='2025-06-30' AND Office<>'Leeds'
--? leavers by reason
--? What's the average age of our staff?
