-- today: 2024-08-02
-- weight: 3
CREATE TABLE rx_fills AS SELECT 7000000+i "Rx #", d "Fill Dt", CASE WHEN s='Sold' THEN least(d+num(i,'pu',0,4)::INT,DATE '2024-08-01') END "Pickup Dt", pick(i,'st',['Main St','Hillcrest','Parkview']) "Store", 'P'||num(i,'pt',1000,1650) "Pt ID", ['Atorvastatin 20mg','Lisinopril 10mg','Metformin 500mg','Amoxicillin 500mg','Sertraline 50mg','Amlodipine 5mg','Azithromycin 250mg','Ventolin HFA','Eliquis 5mg','Ozempic 1mg'][k] "Drug Name", ['Statin','Antihypertensive','Antidiabetic','Antibiotic','Antidepressant','Antihypertensive','Antibiotic','Bronchodilator','Anticoagulant','Antidiabetic'][k] "Ther Class", CASE WHEN k>7 THEN 'Brand' ELSE 'Generic' END "Brand/Generic", CASE WHEN k IN(4,7) OR rnd(i,'r')<0.3 THEN 'New' ELSE 'Refill' END "Fill Type", CASE WHEN k IN(4,7) THEN 7 WHEN k>7 THEN 30 ELSE pick(i,'ds',[30,90]) END "Days Supply", CASE WHEN k IN(8,10) THEN 1 ELSE "Days Supply"*(1+(k IN(3,4,9))::INT) END "Qty Disp", pick(i,'dr',['Dr. Okafor','Dr. Lindqvist','Dr. Rao','Dr. Brennan','Dr. Cho','Dr. Weiss']) "Prescriber", y "Payer", c "Acq Cost", CASE WHEN y='Cash' THEN 0 ELSE round(t*0.85,2) END "Ins Paid", round(t-"Ins Paid",2) "Pt Copay", t "Total Price", pick(i,'ph',['A. Novak','J. Tran','M. Ellis','S. Haddad']) "RPh", num(i,'w',4,38) "Wait (min)", s "Rx Status" FROM (SELECT i, DATE '2023-08-01'+(i*366//2700)::INT d, pick(i,'k',[1,2,3,4,5,6,7,8,9,10]) k, pick(i,'y',['Medicare Part D','Blue Cross','Medicaid','Aetna','Cash']) y, round([6,4,5,7,6,4,9,48,480,850][k]*(0.9+rnd(i,'c')*0.2),2) c, round(c*1.05+4+rnd(i,'t')*12,2) t, CASE WHEN d>'2024-07-24' AND rnd(i,'s')<0.5 THEN 'Will Call' WHEN rnd(i,'s2')<0.05 THEN 'Returned to Stock' ELSE 'Sold' END s FROM range(2700) t(i));
--? How many prescriptions did we fill last month?
SELECT count(*) FROM rx_fills WHERE strftime("Fill Dt",'%Y-%m')='2024-07'
SELECT count(*) FROM rx_fills WHERE strftime("Fill Dt",'%Y-%m')='2024-07' AND "Rx Status"<>'Returned to Stock'
--? revenue by store this year
SELECT sum("Total Price") FROM rx_fills WHERE year("Fill Dt")=2024 GROUP BY Store
SELECT sum("Total Price") FROM rx_fills WHERE year("Fill Dt")=2024 AND "Rx Status"='Sold' GROUP BY Store
SELECT sum("Total Price") FROM rx_fills WHERE year("Fill Dt")=2024 AND "Rx Status"<>'Returned to Stock' GROUP BY Store
--? average copay for Medicare patients
SELECT avg("Pt Copay") FROM rx_fills WHERE Payer='Medicare Part D'
SELECT avg("Pt Copay") FROM rx_fills WHERE Payer='Medicare Part D' AND "Rx Status"='Sold'
SELECT avg("Pt Copay") FROM rx_fills WHERE Payer='Medicare Part D' AND "Rx Status"<>'Returned to Stock'
--? How many patients have we served?
SELECT count(DISTINCT "Pt ID") FROM rx_fills
SELECT count(DISTINCT "Pt ID") FROM rx_fills WHERE "Rx Status"='Sold'
SELECT count(DISTINCT "Pt ID") FROM rx_fills WHERE "Rx Status"<>'Returned to Stock'
--? antibiotic scripts in January
SELECT count(*) FROM rx_fills WHERE "Ther Class"='Antibiotic' AND strftime("Fill Dt",'%Y-%m')='2024-01'
SELECT count(*) FROM rx_fills WHERE "Ther Class"='Antibiotic' AND strftime("Fill Dt",'%Y-%m')='2024-01' AND "Rx Status"<>'Returned to Stock'
--? How much has Aetna paid us?
SELECT sum("Ins Paid") FROM rx_fills WHERE Payer='Aetna'
SELECT sum("Ins Paid") FROM rx_fills WHERE Payer='Aetna' AND "Rx Status"='Sold'
SELECT sum("Ins Paid") FROM rx_fills WHERE Payer='Aetna' AND "Rx Status"<>'Returned to Stock'
--? fills by pharmacist
SELECT count(*) FROM rx_fills GROUP BY RPh
SELECT count(*) FROM rx_fills WHERE "Rx Status"<>'Returned to Stock' GROUP BY RPh
--? What did Ozempic cost us this year?
SELECT sum("Acq Cost") FROM rx_fills WHERE "Drug Name"='Ozempic 1mg' AND year("Fill Dt")=2024
SELECT sum("Acq Cost") FROM rx_fills WHERE "Drug Name"='Ozempic 1mg' AND year("Fill Dt")=2024 AND "Rx Status"='Sold'
SELECT sum("Acq Cost") FROM rx_fills WHERE "Drug Name"='Ozempic 1mg' AND year("Fill Dt")=2024 AND "Rx Status"<>'Returned to Stock'
--? how long are people stuck in the queue?
SELECT avg("Wait (min)") FROM rx_fills
--? Which doctor sends us the most business?
/*first*/ SELECT Prescriber FROM rx_fills GROUP BY Prescriber ORDER BY count(*) DESC
/*first*/ SELECT Prescriber FROM rx_fills GROUP BY Prescriber ORDER BY sum("Total Price") DESC
--? how many scripts are waiting to be collected?
SELECT count(*) FROM rx_fills WHERE "Rx Status"='Will Call'
--? what do blood pressure meds bring in?
SELECT sum("Total Price") FROM rx_fills WHERE "Ther Class"='Antihypertensive'
SELECT sum("Total Price") FROM rx_fills WHERE "Ther Class"='Antihypertensive' AND "Rx Status"='Sold'
SELECT sum("Total Price") FROM rx_fills WHERE "Ther Class"='Antihypertensive' AND "Rx Status"<>'Returned to Stock'
--? What's our generic dispensing rate?
/*among*/ SELECT count(*) FILTER (WHERE "Brand/Generic"='Generic')/count(*) FROM rx_fills
/*among*/ SELECT count(*) FILTER (WHERE "Brand/Generic"='Generic')/count(*) FROM rx_fills WHERE "Rx Status"='Sold'
/*among*/ SELECT count(*) FILTER (WHERE "Brand/Generic"='Generic')/count(*) FROM rx_fills WHERE "Rx Status"<>'Returned to Stock'
--? share of prescriptions that are refills
/*among*/ SELECT count(*) FILTER (WHERE "Fill Type"='Refill')/count(*) FROM rx_fills
/*among*/ SELECT count(*) FILTER (WHERE "Fill Type"='Refill')/count(*) FROM rx_fills WHERE "Rx Status"<>'Returned to Stock'
--? gross margin % on brand drugs
/*among*/ SELECT 1-sum("Acq Cost")/sum("Total Price") FROM rx_fills WHERE "Brand/Generic"='Brand'
/*among*/ SELECT 1-sum("Acq Cost")/sum("Total Price") FROM rx_fills WHERE "Brand/Generic"='Brand' AND "Rx Status"='Sold'
/*among*/ SELECT 1-sum("Acq Cost")/sum("Total Price") FROM rx_fills WHERE "Brand/Generic"='Brand' AND "Rx Status"<>'Returned to Stock'
--? prescriptions per month
SELECT count(*) FROM rx_fills GROUP BY strftime("Fill Dt",'%Y-%m')
SELECT count(*) FROM rx_fills WHERE "Rx Status"<>'Returned to Stock' GROUP BY strftime("Fill Dt",'%Y-%m')
--? Is the wait longer at Hillcrest than Parkview?
/*among*/ SELECT (SELECT avg("Wait (min)") FROM rx_fills WHERE Store='Hillcrest'), (SELECT avg("Wait (min)") FROM rx_fills WHERE Store='Parkview')
/*among*/ SELECT (SELECT avg("Wait (min)") FROM rx_fills WHERE Store='Hillcrest')-(SELECT avg("Wait (min)") FROM rx_fills WHERE Store='Parkview')
--? revenue June vs July
/*among*/ SELECT (SELECT sum("Total Price") FROM rx_fills WHERE strftime("Fill Dt",'%Y-%m')='2024-07'), (SELECT sum("Total Price") FROM rx_fills WHERE strftime("Fill Dt",'%Y-%m')='2024-06')
/*among*/ SELECT (SELECT sum("Total Price") FROM rx_fills WHERE strftime("Fill Dt",'%Y-%m')='2024-07')-(SELECT sum("Total Price") FROM rx_fills WHERE strftime("Fill Dt",'%Y-%m')='2024-06')
/*among*/ SELECT (SELECT sum("Total Price") FROM rx_fills WHERE strftime("Fill Dt",'%Y-%m')='2024-07')/(SELECT sum("Total Price") FROM rx_fills WHERE strftime("Fill Dt",'%Y-%m')='2024-06')-1
/*among*/ SELECT (SELECT sum("Total Price") FROM rx_fills WHERE "Rx Status"='Sold' AND strftime("Fill Dt",'%Y-%m')='2024-07'), (SELECT sum("Total Price") FROM rx_fills WHERE "Rx Status"='Sold' AND strftime("Fill Dt",'%Y-%m')='2024-06')
/*among*/ SELECT (SELECT sum("Total Price") FROM rx_fills WHERE "Rx Status"='Sold' AND strftime("Fill Dt",'%Y-%m')='2024-07')-(SELECT sum("Total Price") FROM rx_fills WHERE "Rx Status"='Sold' AND strftime("Fill Dt",'%Y-%m')='2024-06')
/*among*/ SELECT (SELECT sum("Total Price") FROM rx_fills WHERE "Rx Status"='Sold' AND strftime("Fill Dt",'%Y-%m')='2024-07')/(SELECT sum("Total Price") FROM rx_fills WHERE "Rx Status"='Sold' AND strftime("Fill Dt",'%Y-%m')='2024-06')-1
/*among*/ SELECT (SELECT sum("Total Price") FROM rx_fills WHERE "Rx Status"<>'Returned to Stock' AND strftime("Fill Dt",'%Y-%m')='2024-07'), (SELECT sum("Total Price") FROM rx_fills WHERE "Rx Status"<>'Returned to Stock' AND strftime("Fill Dt",'%Y-%m')='2024-06')
/*among*/ SELECT (SELECT sum("Total Price") FROM rx_fills WHERE "Rx Status"<>'Returned to Stock' AND strftime("Fill Dt",'%Y-%m')='2024-07')-(SELECT sum("Total Price") FROM rx_fills WHERE "Rx Status"<>'Returned to Stock' AND strftime("Fill Dt",'%Y-%m')='2024-06')
/*among*/ SELECT (SELECT sum("Total Price") FROM rx_fills WHERE "Rx Status"<>'Returned to Stock' AND strftime("Fill Dt",'%Y-%m')='2024-07')/(SELECT sum("Total Price") FROM rx_fills WHERE "Rx Status"<>'Returned to Stock' AND strftime("Fill Dt",'%Y-%m')='2024-06')-1
--? Top 3 drugs by revenue
SELECT "Drug Name" FROM rx_fills GROUP BY "Drug Name" ORDER BY sum("Total Price") DESC LIMIT 3
SELECT "Drug Name" FROM rx_fills WHERE "Rx Status"='Sold' GROUP BY "Drug Name" ORDER BY sum("Total Price") DESC LIMIT 3
SELECT "Drug Name" FROM rx_fills WHERE "Rx Status"<>'Returned to Stock' GROUP BY "Drug Name" ORDER BY sum("Total Price") DESC LIMIT 3
--? which insurer pays us the most
/*first*/ SELECT Payer FROM rx_fills GROUP BY Payer ORDER BY sum("Ins Paid") DESC
/*first*/ SELECT Payer FROM rx_fills WHERE "Rx Status"='Sold' GROUP BY Payer ORDER BY sum("Ins Paid") DESC
/*first*/ SELECT Payer FROM rx_fills WHERE "Rx Status"<>'Returned to Stock' GROUP BY Payer ORDER BY sum("Ins Paid") DESC
--? How many prescriptions did we fill last month? >> at Main St
SELECT count(*) FROM rx_fills WHERE strftime("Fill Dt",'%Y-%m')='2024-07' AND Store='Main St'
SELECT count(*) FROM rx_fills WHERE strftime("Fill Dt",'%Y-%m')='2024-07' AND Store='Main St' AND "Rx Status"<>'Returned to Stock'
--? How much has Aetna paid us? >> and Blue Cross?
SELECT sum("Ins Paid") FROM rx_fills WHERE Payer='Blue Cross'
SELECT sum("Ins Paid") FROM rx_fills WHERE Payer='Blue Cross' AND "Rx Status"='Sold'
SELECT sum("Ins Paid") FROM rx_fills WHERE Payer='Blue Cross' AND "Rx Status"<>'Returned to Stock'
--? Top 3 drugs by revenue >> by number of fills
SELECT "Drug Name" FROM rx_fills GROUP BY "Drug Name" ORDER BY count(*) DESC LIMIT 3
SELECT "Drug Name" FROM rx_fills WHERE "Rx Status"<>'Returned to Stock' GROUP BY "Drug Name" ORDER BY count(*) DESC LIMIT 3
--? How many flu shots did we give?
--? average patient age
