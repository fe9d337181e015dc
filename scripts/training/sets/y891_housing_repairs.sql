-- today: 2026-02-03
-- weight: 3
CREATE TABLE blocks AS FROM (VALUES (1,'Ash House','Northfield'),(2,'Birch House','Northfield'),(3,'Canal Wharf','Docklands'),(4,'Dover Point','Docklands'),(5,'Eden Court','Old Town')) t(Block_Ref,Block_Name,Neighbourhood);
CREATE TABLE contractors AS FROM (VALUES (1,'FixRight'),(2,'Hartley'),(3,'Premier'),(4,'Oakes')) t(Contractor_Ref,Contractor_Name);
CREATE TABLE repairs AS SELECT 'J'||(20000+i) AS "Job_Ref", DATE '2025-01-01'+(i*396//1500)::INT AS "Date_Raised", num(i,'2n17_housing_repairs',1,5) AS "Block_Ref", num(i,'3n17_housing_repairs',1,4) AS "Contractor_Ref", pick(i,'4p17_housing_repairs',['Plumbing', 'Heating', 'Electrical', 'Joinery', 'Damp and Mould']) AS "SOR_Trade", pick(i,'5p17_housing_repairs',['Routine', 'Urgent', 'Emergency']) AS "Priority_Band", if(rnd(i,'6r17_housing_repairs')<.9,'Completed',pick(i,'6p17_housing_repairs',['Open', 'Cancelled'])) AS "Job_Status", if("Job_Status"='Completed',if("Priority_Band"='Routine',num(i,'7n17_housing_repairs',3,30),num(i,'7n17_housing_repairs',0,6)),NULL) AS "Days_To_Complete", num(i,'8n17_housing_repairs',60,700) AS "Order_Value", if("Job_Status"='Completed',Order_Value+num(i,'9n17_housing_repairs',0,90),NULL) AS "Invoiced_Value", if("Job_Status"='Completed',pick(i,'10p17_housing_repairs',['Y', 'Y', 'Y', 'N']),NULL) AS "First_Time_Fix" FROM range(1500) t(i);
--? Repairs raised last month
SELECT count(*) FROM repairs LEFT JOIN blocks USING(Block_Ref) LEFT JOIN contractors USING(Contractor_Ref) WHERE date_trunc('month',"Date_Raised")='2026-01-01'
SELECT count(*) FROM repairs LEFT JOIN blocks USING(Block_Ref) LEFT JOIN contractors USING(Contractor_Ref) WHERE date_trunc('month',"Date_Raised")='2026-01-01' AND "Job_Status"!='Cancelled'
--? invoiced value by contractor
SELECT sum("Invoiced_Value") FROM repairs LEFT JOIN blocks USING(Block_Ref) LEFT JOIN contractors USING(Contractor_Ref) GROUP BY Contractor_Name
--? How many jobs are open?
SELECT count(*) FROM repairs LEFT JOIN blocks USING(Block_Ref) LEFT JOIN contractors USING(Contractor_Ref) WHERE "Job_Status"='Open'
--? Average days to complete
SELECT avg("Days_To_Complete") FROM repairs LEFT JOIN blocks USING(Block_Ref) LEFT JOIN contractors USING(Contractor_Ref)
--? emergency repairs in 2025
SELECT count(*) FROM repairs LEFT JOIN blocks USING(Block_Ref) LEFT JOIN contractors USING(Contractor_Ref) WHERE "Priority_Band"='Emergency' AND year("Date_Raised")=2025
--? jobs by trade
SELECT count(*) FROM repairs LEFT JOIN blocks USING(Block_Ref) LEFT JOIN contractors USING(Contractor_Ref) GROUP BY "SOR_Trade"
--? total invoiced for Ash House
SELECT sum("Invoiced_Value") FROM repairs LEFT JOIN blocks USING(Block_Ref) LEFT JOIN contractors USING(Contractor_Ref) WHERE Block_Name='Ash House'
--? average invoice for heating jobs
SELECT avg("Invoiced_Value") FROM repairs LEFT JOIN blocks USING(Block_Ref) LEFT JOIN contractors USING(Contractor_Ref) WHERE "SOR_Trade"='Heating'
--? How long do tenants wait for a plumber?
SELECT avg("Days_To_Complete") FROM repairs LEFT JOIN blocks USING(Block_Ref) LEFT JOIN contractors USING(Contractor_Ref) WHERE "SOR_Trade"='Plumbing'
--? Which firm is slowest?
/*first*/ SELECT Contractor_Name FROM repairs LEFT JOIN blocks USING(Block_Ref) LEFT JOIN contractors USING(Contractor_Ref) GROUP BY Contractor_Name ORDER BY avg("Days_To_Complete") DESC
--? What did Hartley charge us last year?
SELECT sum("Invoiced_Value") FROM repairs LEFT JOIN blocks USING(Block_Ref) LEFT JOIN contractors USING(Contractor_Ref) WHERE Contractor_Name='Hartley' AND year("Date_Raised")=2025
--? Which building gives us the most trouble?
/*first*/ SELECT Block_Name FROM repairs LEFT JOIN blocks USING(Block_Ref) LEFT JOIN contractors USING(Contractor_Ref) GROUP BY Block_Name ORDER BY count(*) DESC
--? first time fix rate
/*among*/ SELECT avg(coalesce("First_Time_Fix"='Y',false)::INT) FROM repairs LEFT JOIN blocks USING(Block_Ref) LEFT JOIN contractors USING(Contractor_Ref) WHERE "Job_Status"='Completed'
--? What share of jobs get cancelled?
/*among*/ SELECT avg(coalesce("Job_Status"='Cancelled',false)::INT) FROM repairs LEFT JOIN blocks USING(Block_Ref) LEFT JOIN contractors USING(Contractor_Ref)
--? percent of Docklands jobs that are urgent
/*among*/ SELECT avg(coalesce("Priority_Band"='Urgent',false)::INT) FROM repairs LEFT JOIN blocks USING(Block_Ref) LEFT JOIN contractors USING(Contractor_Ref) WHERE Neighbourhood='Docklands'
--? monthly invoiced value in 2025
SELECT sum("Invoiced_Value") FROM repairs LEFT JOIN blocks USING(Block_Ref) LEFT JOIN contractors USING(Contractor_Ref) WHERE year("Date_Raised")=2025 GROUP BY date_trunc('month',"Date_Raised")
--? Northfield vs Docklands repair count
/*among*/ SELECT count(*) FROM repairs LEFT JOIN blocks USING(Block_Ref) LEFT JOIN contractors USING(Contractor_Ref) WHERE Neighbourhood!='Old Town' GROUP BY Neighbourhood
--? Is Premier quicker than Oakes?
/*among*/ SELECT avg("Days_To_Complete") FROM repairs LEFT JOIN blocks USING(Block_Ref) LEFT JOIN contractors USING(Contractor_Ref) WHERE Contractor_Name IN('Premier','Oakes') GROUP BY Contractor_Name
--? top 3 blocks by invoiced value
SELECT Block_Name FROM repairs LEFT JOIN blocks USING(Block_Ref) LEFT JOIN contractors USING(Contractor_Ref) GROUP BY Block_Name ORDER BY sum("Invoiced_Value") DESC LIMIT 3
--? Which trade has the highest average invoice?
/*first*/ SELECT "SOR_Trade" FROM repairs LEFT JOIN blocks USING(Block_Ref) LEFT JOIN contractors USING(Contractor_Ref) GROUP BY "SOR_Trade" ORDER BY avg("Invoiced_Value") DESC
--? How many jobs are open? >> by contractor
SELECT count(*) FROM repairs LEFT JOIN blocks USING(Block_Ref) LEFT JOIN contractors USING(Contractor_Ref) WHERE "Job_Status"='Open' GROUP BY Contractor_Name
--? Average days to complete >> emergencies only
SELECT avg("Days_To_Complete") FROM repairs LEFT JOIN blocks USING(Block_Ref) LEFT JOIN contractors USING(Contractor_Ref) WHERE "Priority_Band"='Emergency'
--? total invoiced for Ash House >> and Eden Court?
SELECT sum("Invoiced_Value") FROM repairs LEFT JOIN blocks USING(Block_Ref) LEFT JOIN contractors USING(Contractor_Ref) WHERE Block_Name='Eden Court'
--? How satisfied are tenants with repairs?
--? What's left in the repairs budget?
