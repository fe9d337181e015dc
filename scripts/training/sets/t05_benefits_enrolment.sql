-- today: 2025-09-03
CREATE TABLE employees AS SELECT 'E'||(2000+i) AS EmployeeID, ['Ana','Brian','Carla','Dev','Elena','Femi','Gina','Hugo','Iris','Jamal','Kara','Liam','Mona','Nate','Olga','Pablo','Quinn','Rosa','Sam','Tara'][i%20+1]||' '||['Adams','Baker','Cruz','Diaz','Evans','Fox','Gupta','Hill','Ito','Jones','Kim','Lopez','Moore','Nguyen','Owens','Patel','Reed','Shaw'][i//20+1] AS FullName, pick(i,'d',['Operations','Sales','Engineering','Support','Marketing','Finance']) AS Department, pick(i,'l',['Denver','Austin','Chicago','Remote']) AS WorkLocation, DATE '2016-01-04'+num(i,'h',0,3300)::INT AS HireDate, CASE WHEN rnd(i,'f')<0.85 THEN 'Full-time' ELSE 'Part-time' END AS EmploymentType, num(i,'s',420,1500)*100 AS AnnualSalary FROM range(360) t(i);
CREATE TABLE benefit_plans AS FROM (VALUES (1,'Gold PPO','Medical','Aetna',640),(2,'Saver HDHP','Medical','Cigna',450),(3,'Smile Plus','Dental','Delta',48),(4,'ClearSight','Vision','VSP',14),(5,'Term Protect','Life','MetLife',26)) t(PlanID,PlanName,BenefitType,Carrier,BaseRate);
CREATE TABLE _e AS SELECT EmployeeID e, HireDate h, p.PlanID p, BaseRate b, EmployeeID||p.PlanID k, pick(EmployeeID,'t',[1,2,3]) t FROM employees, benefit_plans p WHERE rnd(EmployeeID,'n')>0.08 AND CASE WHEN p.PlanID<3 THEN p.PlanID=pick(EmployeeID,'m',[1,2]) ELSE rnd(EmployeeID||p.PlanID,'x')<1.1-p.PlanID*0.12 END;
CREATE TABLE enrollments AS SELECT 9000+row_number() OVER (ORDER BY k) AS EnrollmentID, e AS EmployeeID, p AS PlanID, ['Employee Only','Employee + Spouse','Family'][t] AS CoverageTier, CASE t WHEN 1 THEN 0 WHEN 2 THEN 1 ELSE num(e,'dp',2,4) END AS Dependents, greatest(h+30,DATE '2024-01-01'+num(k,'el',0,480)::INT) AS ElectionDate, ElectionDate+num(k,'ef',5,45)::INT AS EffectiveDate, CASE WHEN rnd(k,'st')<0.12 THEN 'Cancelled' ELSE 'Active' END AS Status, CASE WHEN Status='Cancelled' THEN EffectiveDate+num(k,'en',20,75)::INT END AS EndDate, round(b*[1,1.9,2.7][t]::DOUBLE,2) AS MonthlyPremium, round(MonthlyPremium*num(k,'sh',60,85)/100,2) AS EmployerCost, round(MonthlyPremium-EmployerCost,2) AS EmployeeCost FROM _e;
--? active enrollments
SELECT count(*) FROM enrollments WHERE Status='Active'
--? employer cost by carrier
SELECT sum(EmployerCost) FROM enrollments JOIN benefit_plans USING(PlanID) GROUP BY Carrier
SELECT sum(EmployerCost) FROM enrollments JOIN benefit_plans USING(PlanID) WHERE Status='Active' GROUP BY Carrier
--? most popular plan
/*first*/ SELECT PlanName FROM enrollments JOIN benefit_plans USING(PlanID) GROUP BY 1 ORDER BY count(*) DESC
--? how many people have dental
SELECT count(*) FROM enrollments WHERE PlanID=3
SELECT count(*) FROM enrollments WHERE PlanID=3 AND Status='Active'
--? average premium for family coverage
SELECT avg(MonthlyPremium) FROM enrollments WHERE CoverageTier='Family'
SELECT avg(MonthlyPremium) FROM enrollments WHERE CoverageTier='Family' AND Status='Active'
--? headcount by location
SELECT count(*) FROM employees GROUP BY WorkLocation
--? who is the carrier for Saver HDHP
SELECT Carrier FROM benefit_plans WHERE PlanName='Saver HDHP'
--? when was Mona Patel hired
SELECT HireDate FROM employees WHERE FullName='Mona Patel'
--? cancelled enrollments by department
SELECT count(*) FROM enrollments JOIN employees USING(EmployeeID) WHERE Status='Cancelled' GROUP BY Department
--? total monthly premium on active medical plans
SELECT sum(MonthlyPremium) FROM enrollments WHERE Status='Active' AND PlanID<3
--? average salary in engineering
SELECT avg(AnnualSalary) FROM employees WHERE Department='Engineering'
--? how many elections were made in 2025
SELECT count(*) FROM enrollments WHERE year(ElectionDate)=2025
--? which department has the highest employer cost
/*first*/ SELECT Department FROM enrollments JOIN employees USING(EmployeeID) GROUP BY 1 ORDER BY sum(EmployerCost) DESC
--? number of part timers in Austin
SELECT count(*) FROM employees WHERE EmploymentType='Part-time' AND WorkLocation='Austin'
--? what share of the premium does the employer pay
/*among*/ SELECT sum(EmployerCost)/sum(MonthlyPremium) FROM enrollments
/*among*/ SELECT sum(EmployerCost)/sum(MonthlyPremium) FROM enrollments WHERE Status='Active'
--? Gold PPO vs Saver HDHP enrollments
/*among*/ SELECT count(*) FROM enrollments WHERE PlanID<3 GROUP BY PlanID
/*among*/ SELECT count(*) FROM enrollments WHERE PlanID<3 AND Status='Active' GROUP BY PlanID
--? cancellation rate by benefit type
SELECT avg((Status='Cancelled')::INT) FROM enrollments JOIN benefit_plans USING(PlanID) GROUP BY BenefitType
--? average number of plans per enrolled employee
SELECT count(*)/count(DISTINCT EmployeeID) FROM enrollments
SELECT count(*)/count(DISTINCT EmployeeID) FROM enrollments WHERE Status='Active'
--? elections month by month in 2024
SELECT count(*) FROM enrollments WHERE year(ElectionDate)=2024 GROUP BY month(ElectionDate)
--? percent of staff who are remote
/*among*/ SELECT avg((WorkLocation='Remote')::INT) FROM employees
--? how many employees never enrolled in anything
SELECT count(*) FROM employees WHERE EmployeeID NOT IN (SELECT EmployeeID FROM enrollments)
--? average days from election to effective date
SELECT avg(EffectiveDate-ElectionDate) FROM enrollments
--? how many employees have more than 3 enrollments
SELECT count(*) FROM (SELECT 1 FROM enrollments GROUP BY EmployeeID HAVING count(*)>3)
--? how many staff earn between 60k and 80k
SELECT count(*) FROM employees WHERE AnnualSalary BETWEEN 60000 AND 80000
--? active enrollments >> by tier
SELECT count(*) FROM enrollments WHERE Status='Active' GROUP BY CoverageTier
--? how many people have dental >> and vision?
SELECT count(*) FROM enrollments WHERE PlanID=4
SELECT count(*) FROM enrollments WHERE PlanID=4 AND Status='Active'
--? headcount by location >> sales only
SELECT count(*) FROM employees WHERE Department='Sales' GROUP BY WorkLocation
--? total claims paid by Aetna
--? average 401k contribution
--? what's the deductible on Gold PPO
