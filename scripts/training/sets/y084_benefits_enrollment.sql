-- today: 2025-02-05
-- weight: 3
CREATE TABLE Employees AS SELECT 'E'||(4000+i) AS "EE ID", ['Ava','Ben','Cora','Dan','Eli','Faye','Gabe','Hope','Ian','June','Kyle','Lena','Max','Nell','Omar','Pia','Quin','Rae','Seth','Tara'][1+i%20]||' '||['Abbott','Boyd','Cruz','Dietz','Egan','Flynn','Gomez','Hale','Irwin','Joyce','Kemp','Lutz','Mays','Nash','Ortiz','Pruitt'][1+i//20] AS "Employee Name", pick(i,'d',['Operations','Distribution','Sales','Engineering','Accounting']) AS Dept, pick(i,'s',['Ohio','Texas','Georgia']) AS "Work State", pick(i,'p',['Hourly','Salaried']) AS "Pay Type", DATE '2012-01-09'+num(i,'h',0,3600)::INT AS "Hire Date", num(i,'b',360,1250)*100 AS "Annual Base", pick(i,'k',[4,6,0,3,10]) AS "401k Deferral %" FROM range(320) t(i);
CREATE TABLE Plans AS FROM (VALUES ('MED1','Choice PPO','Medical','Aetna',1000),('MED2','Saver HDHP','Medical','Cigna',3200),('DEN1','Smile Plus','Dental','Delta',50),('VIS1','ClearView','Vision','VSP',0)) t("Plan Code","Plan Name","Benefit Type",Carrier,Deductible);
CREATE TABLE _e AS SELECT e,b,e*10+b i, pick(e,'t',[1,4,2,3]) k, rnd(i,'w')<.1+b*.05 w FROM range(320) t(e), range(1,4) u(b);
CREATE TABLE Elections AS SELECT 90000+i AS "Election ID", 'E'||(4000+e) AS "EE ID", [pick(i,'m',['MED1','MED2']),'DEN1','VIS1'][b] AS "Plan Code", CASE WHEN w THEN 'Waived' ELSE 'Enrolled' END AS "Election Status", CASE WHEN NOT w THEN ['Employee Only','Employee + Spouse','Employee + Children','Family'][k] END AS "Coverage Tier", DATE '2022-01-01'+to_months(num(i,'ef',0,36)::INT) AS _ef, CASE WHEN NOT w THEN [0,1,2,3][k] END AS Dependents, CASE WHEN NOT w THEN round([CASE WHEN "Plan Code"='MED1' THEN 145 ELSE 82 END,14,5][b]*[1,2.1,1.8,3][k],2) END AS "EE Monthly Cost", CASE WHEN NOT w THEN round([CASE WHEN "Plan Code"='MED1' THEN 560 ELSE 490 END,26,4][b]*[1,2,1.7,2.8][k],2) END AS "ER Monthly Cost", "EE Monthly Cost"+"ER Monthly Cost" AS "Total Monthly Premium" FROM _e;
ALTER TABLE Elections ALTER _ef TYPE DATE; ALTER TABLE Elections RENAME _ef TO "Effective Date";
--? How many people are enrolled in dental?
SELECT count(*) FROM Elections WHERE "Plan Code"='DEN1' AND "Election Status"='Enrolled'
--? total monthly premium by carrier
SELECT sum("Total Monthly Premium") FROM Elections JOIN Plans USING("Plan Code") GROUP BY Carrier
--? Employees by state
SELECT count(*) FROM Employees GROUP BY "Work State"
--? average 401k deferral in Engineering
SELECT avg("401k Deferral %") FROM Employees WHERE Dept='Engineering'
--? What's the deductible on the Saver HDHP?
SELECT Deductible FROM Plans WHERE "Plan Code"='MED2'
--? how many have family coverage on Choice PPO
SELECT count(*) FROM Elections WHERE "Plan Code"='MED1' AND "Coverage Tier"='Family'
--? Elections effective last month
SELECT count(*) FROM Elections WHERE "Effective Date">='2025-01-01'
SELECT count(*) FROM Elections WHERE "Effective Date">='2025-01-01' AND "Election Status"='Enrolled'
--? What does the company chip in for benefits each month?
SELECT sum("ER Monthly Cost") FROM Elections
--? how many opted out of health insurance
SELECT count(*) FROM Elections WHERE "Plan Code" LIKE 'MED%' AND "Election Status"='Waived'
--? How many staff put nothing toward retirement?
SELECT count(*) FROM Employees WHERE "401k Deferral %"=0
--? who's our insurer for eye care
SELECT Carrier FROM Plans WHERE "Benefit Type"='Vision'
--? How much comes out of Cora Boyd's pay for insurance each month?
SELECT sum("EE Monthly Cost") FROM Elections JOIN Employees USING("EE ID") WHERE "Employee Name"='Cora Boyd'
--? waiver rate by benefit type
SELECT avg(("Election Status"='Waived')::INT) FROM Elections JOIN Plans USING("Plan Code") GROUP BY "Benefit Type"
--? What share of the premium does the employer pay?
/*among*/ SELECT sum("ER Monthly Cost")/sum("Total Monthly Premium") FROM Elections
--? percent of employees who are hourly
/*among*/ SELECT avg(("Pay Type"='Hourly')::INT) FROM Employees
--? hires per year
SELECT count(*) FROM Employees GROUP BY year("Hire Date")
--? Do salaried staff defer more than hourly?
/*among*/ SELECT avg("401k Deferral %") FROM Employees GROUP BY "Pay Type"
--? average premium PPO vs HDHP
/*among*/ SELECT avg("Total Monthly Premium") FROM Elections WHERE "Plan Code" LIKE 'MED%' GROUP BY "Plan Code"
--? Which department has the highest total employer cost?
/*first*/ SELECT Dept FROM Elections JOIN Employees USING("EE ID") GROUP BY 1 ORDER BY sum("ER Monthly Cost") DESC
--? plan with the most people enrolled
/*first*/ SELECT "Plan Name" FROM Elections JOIN Plans USING("Plan Code") WHERE "Election Status"='Enrolled' GROUP BY 1 ORDER BY count(*) DESC
--? How many people are enrolled in dental? >> just in Texas
SELECT count(*) FROM Elections JOIN Employees USING("EE ID") WHERE "Plan Code"='DEN1' AND "Election Status"='Enrolled' AND "Work State"='Texas'
--? total monthly premium by carrier >> and overall?
SELECT sum("Total Monthly Premium") FROM Elections
--? average 401k deferral in Engineering >> Sales
SELECT avg("401k Deferral %") FROM Employees WHERE Dept='Sales'
--? How much was paid out in medical claims?
--? how many are enrolled in life insurance
