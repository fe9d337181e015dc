-- today: 2025-08-05
CREATE TABLE Jobs AS SELECT 'J-'||(2401+i) AS "Job #", ['Riverside','Oakmont','Granite','Westfield','Pioneer','Bayview'][1+i%6]||' '||['Clinic','School','Apartments'][1+i//6] AS "Job Name", ['Healthcare','Education','Multifamily'][1+i//6] AS "Market Sector", pick(i,'pm',['Dana Ross','Luis Ortega','Kim Walsh','Greg Tate']) AS "PM", CASE WHEN i%3=0 AND i<15 THEN 'Warranty' ELSE 'Course of Construction' END AS "Stage", num(i,'c',2600,4800)*1000 AS "Original Contract Value", round("Original Contract Value"*.86) AS "Cost Budget", CASE WHEN "Stage"='Warranty' THEN 100 ELSE num(i,'pc',45,92) END AS "% Complete", num(i,'sf',9,24)*1000 AS "Square Feet" FROM range(18) t(i);
CREATE TABLE Subcontractor_Invoices AS SELECT 'INV-'||(5000+i) AS "Invoice #", 'J-'||num(i,'j',2401,2418) AS "Job #", pick(i,'d',['03 - Concrete','26 - Electrical','22 - Plumbing','09 - Finishes','05 - Metals','23 - HVAC','31 - Earthwork']) AS "Division", ['Baker','Titan'][num(i,'v',1,2)]||' '||substr("Division",6)||' Inc' AS "Contract Company", DATE '2024-01-08'+num(i,'dt',0,570)::INT AS "Billing Date", "Billing Date"+30 AS "Payment Due", round(3000+rnd(i,'a')**2*110000,2) AS "Gross Amount", round("Gross Amount"*.1,2) AS "Retainage Held", round("Gross Amount"-"Retainage Held",2) AS "Net Amount", CASE WHEN "Billing Date"<'2025-06-20' AND rnd(i,'s')<.96 THEN 'Paid' ELSE pick(i,'s2',['Approved','Under Review']) END AS "Status", CASE WHEN "Status"='Paid' THEN "Billing Date"+num(i,'pd',18,44)::INT END AS "Payment Date", CASE WHEN "Status"='Paid' AND rnd(i,'w')<.9 THEN 'Yes' ELSE 'No' END AS "Lien Waiver Received" FROM range(1200) t(i);
CREATE TABLE Change_Orders AS SELECT 'PCO-'||(100+i) AS "CO #", 'J-'||num(i,'cj',2401,2418) AS "Job #", DATE '2024-02-01'+num(i,'cd',0,545)::INT AS "Date Initiated", pick(i,'cr',['Client Request','Design Development','Existing Condition','Code Compliance']) AS "Change Reason", pick(i,'cs',['Approved','Approved','Pending','Rejected']) AS "CO Status", num(i,'ca',800,42000) AS "CO Amount", greatest(0,num(i,'si',-6,12)) AS "Schedule Impact (days)" FROM range(240) t(i);
--? How much did subs bill us last month?
SELECT sum("Gross Amount") FROM Subcontractor_Invoices JOIN Jobs USING("Job #") WHERE year("Billing Date")=2025 AND month("Billing Date")=7
SELECT sum("Net Amount") FROM Subcontractor_Invoices JOIN Jobs USING("Job #") WHERE year("Billing Date")=2025 AND month("Billing Date")=7
--? total contract value by sector
SELECT sum("Original Contract Value") FROM Jobs GROUP BY "Market Sector"
--? How many change orders are pending?
SELECT count(*) FROM Change_Orders JOIN Jobs USING("Job #") WHERE "CO Status"='Pending'
--? concrete costs on Riverside Clinic
SELECT sum("Gross Amount") FROM Subcontractor_Invoices JOIN Jobs USING("Job #") WHERE Division='03 - Concrete' AND "Job Name"='Riverside Clinic'
SELECT sum("Net Amount") FROM Subcontractor_Invoices JOIN Jobs USING("Job #") WHERE Division='03 - Concrete' AND "Job Name"='Riverside Clinic'
--? value of approved change orders this year
SELECT sum("CO Amount") FROM Change_Orders JOIN Jobs USING("Job #") WHERE "CO Status"='Approved' AND year("Date Initiated")=2025
--? how many projects does Dana manage
SELECT count(*) FROM Jobs WHERE PM='Dana Ross'
--? gross billed by trade
SELECT sum("Gross Amount") FROM Subcontractor_Invoices JOIN Jobs USING("Job #") GROUP BY Division
--? How many paid invoices are missing a lien waiver?
SELECT count(*) FROM Subcontractor_Invoices JOIN Jobs USING("Job #") WHERE Status='Paid' AND "Lien Waiver Received"='No'
--? What do we still owe our subs?
SELECT sum("Net Amount") FROM Subcontractor_Invoices JOIN Jobs USING("Job #") WHERE Status<>'Paid'
SELECT sum("Gross Amount") FROM Subcontractor_Invoices JOIN Jobs USING("Job #") WHERE Status<>'Paid'
SELECT sum("Net Amount") FILTER (Status<>'Paid')+sum("Retainage Held") FROM Subcontractor_Invoices JOIN Jobs USING("Job #")
--? how much holdback are we sitting on
SELECT sum("Retainage Held") FROM Subcontractor_Invoices JOIN Jobs USING("Job #")
--? How far along is Oakmont School?
SELECT "% Complete" FROM Jobs WHERE "Job Name"='Oakmont School'
--? how long do we take to settle a bill
SELECT avg("Payment Date"-"Billing Date") FROM Subcontractor_Invoices JOIN Jobs USING("Job #")
--? change order approval rate
/*among*/ SELECT avg(("CO Status"='Approved')::INT) FROM Change_Orders JOIN Jobs USING("Job #")
/*among*/ SELECT avg(("CO Status"='Approved')::INT) FROM Change_Orders JOIN Jobs USING("Job #") WHERE "CO Status"<>'Pending'
--? What share of sub billings is electrical?
/*among*/ SELECT sum("Gross Amount") FILTER (Division='26 - Electrical')/sum("Gross Amount") FROM Subcontractor_Invoices JOIN Jobs USING("Job #")
--? contract value per square foot by sector
SELECT sum("Original Contract Value")/sum("Square Feet") FROM Jobs GROUP BY "Market Sector"
SELECT avg("Original Contract Value"/"Square Feet") FROM Jobs GROUP BY "Market Sector"
--? gross billings per month this year
SELECT sum("Gross Amount") FROM Subcontractor_Invoices JOIN Jobs USING("Job #") WHERE year("Billing Date")=2025 GROUP BY month("Billing Date")
--? Do Dana's jobs get more change orders than Luis's?
/*among*/ SELECT (SELECT count(*) FROM Change_Orders JOIN Jobs USING("Job #") WHERE PM='Dana Ross'), (SELECT count(*) FROM Change_Orders JOIN Jobs USING("Job #") WHERE PM='Luis Ortega')
/*among*/ SELECT (SELECT count(*) FROM Change_Orders JOIN Jobs USING("Job #") WHERE PM='Dana Ross')-(SELECT count(*) FROM Change_Orders JOIN Jobs USING("Job #") WHERE PM='Luis Ortega')
--? plumbing billings Q2 vs Q1
/*among*/ SELECT (SELECT sum("Gross Amount") FROM Subcontractor_Invoices JOIN Jobs USING("Job #") WHERE year("Billing Date")=2025 AND quarter("Billing Date")=2 AND Division='22 - Plumbing'), (SELECT sum("Gross Amount") FROM Subcontractor_Invoices JOIN Jobs USING("Job #") WHERE year("Billing Date")=2025 AND quarter("Billing Date")=1 AND Division='22 - Plumbing')
/*among*/ SELECT (SELECT sum("Gross Amount") FROM Subcontractor_Invoices JOIN Jobs USING("Job #") WHERE year("Billing Date")=2025 AND quarter("Billing Date")=2 AND Division='22 - Plumbing')-(SELECT sum("Gross Amount") FROM Subcontractor_Invoices JOIN Jobs USING("Job #") WHERE year("Billing Date")=2025 AND quarter("Billing Date")=1 AND Division='22 - Plumbing')
/*among*/ SELECT (SELECT sum("Gross Amount") FROM Subcontractor_Invoices JOIN Jobs USING("Job #") WHERE year("Billing Date")=2025 AND quarter("Billing Date")=2 AND Division='22 - Plumbing')/(SELECT sum("Gross Amount") FROM Subcontractor_Invoices JOIN Jobs USING("Job #") WHERE year("Billing Date")=2025 AND quarter("Billing Date")=1 AND Division='22 - Plumbing')-1
/*among*/ SELECT (SELECT sum("Net Amount") FROM Subcontractor_Invoices JOIN Jobs USING("Job #") WHERE year("Billing Date")=2025 AND quarter("Billing Date")=2 AND Division='22 - Plumbing'), (SELECT sum("Net Amount") FROM Subcontractor_Invoices JOIN Jobs USING("Job #") WHERE year("Billing Date")=2025 AND quarter("Billing Date")=1 AND Division='22 - Plumbing')
/*among*/ SELECT (SELECT sum("Net Amount") FROM Subcontractor_Invoices JOIN Jobs USING("Job #") WHERE year("Billing Date")=2025 AND quarter("Billing Date")=2 AND Division='22 - Plumbing')-(SELECT sum("Net Amount") FROM Subcontractor_Invoices JOIN Jobs USING("Job #") WHERE year("Billing Date")=2025 AND quarter("Billing Date")=1 AND Division='22 - Plumbing')
/*among*/ SELECT (SELECT sum("Net Amount") FROM Subcontractor_Invoices JOIN Jobs USING("Job #") WHERE year("Billing Date")=2025 AND quarter("Billing Date")=2 AND Division='22 - Plumbing')/(SELECT sum("Net Amount") FROM Subcontractor_Invoices JOIN Jobs USING("Job #") WHERE year("Billing Date")=2025 AND quarter("Billing Date")=1 AND Division='22 - Plumbing')-1
--? Top 5 subcontractors by amount billed
SELECT "Contract Company" FROM Subcontractor_Invoices JOIN Jobs USING("Job #") GROUP BY "Contract Company" ORDER BY sum("Gross Amount") DESC LIMIT 5
--? which project has the highest approved change order value
/*first*/ SELECT "Job Name" FROM Change_Orders JOIN Jobs USING("Job #") WHERE "CO Status"='Approved' GROUP BY "Job Name" ORDER BY sum("CO Amount") DESC
--? How many change orders are pending? >> what are they worth?
SELECT sum("CO Amount") FROM Change_Orders JOIN Jobs USING("Job #") WHERE "CO Status"='Pending'
--? gross billed by trade >> just healthcare jobs
SELECT sum("Gross Amount") FROM Subcontractor_Invoices JOIN Jobs USING("Job #") WHERE "Market Sector"='Healthcare' GROUP BY Division
--? value of approved change orders this year >> by reason
SELECT sum("CO Amount") FROM Change_Orders JOIN Jobs USING("Job #") WHERE "CO Status"='Approved' AND year("Date Initiated")=2025 GROUP BY "Change Reason"
--? How many RFIs are still open?
--? man hours on Granite School
