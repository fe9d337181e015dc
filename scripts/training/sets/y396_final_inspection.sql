-- today: 2025-04-03
-- weight: 3
-- offers: false
CREATE TABLE part_master AS SELECT 'PN-'||(200+i) AS "Part No.", ['Brake Disc','Wheel Hub','Drive Shaft','Gear Housing','Piston','Oil Pan','Axle Bracket','Flywheel'][i] AS "Part Name", ['Chassis','Chassis','Driveline','Driveline','Engine','Engine','Chassis','Engine'][i] AS "Product Family", ['Verano Motors','Stahl Trucks','Kobe Auto'][1+i%3] AS "Customer" FROM range(1,9) t(i);
CREATE TABLE lines AS FROM (VALUES ('L1','Casting','Monterrey','Elena Rios'),('L2','Forging','Monterrey','Hugo Lara'),('L3','Milling','Saltillo','Irma Campos'),('L4','Grinding','Saltillo','Raul Mena'),('L5','Turning','Puebla','Sara Gil')) t("Line Code","Line Name","Plant","Line Manager");
CREATE TABLE lot_inspections AS SELECT 'LOT'||(90000+i) AS "Lot No.", DATE '2024-01-02'+num(i,'d',0,454)::INT AS "Inspection Date", 'PN-'||(200+pick(i,'p',[5,1,3,8,2,6,4,7])) AS "Part No.", pick(i,'l',['L3','L1','L5','L2','L4']) AS "Line Code", pick(i,'n',['Paco Vela','Nora Diaz','Ivan Solis','Tere Luna']) AS "Inspector", num(i,'z',4,30)*50 AS "Lot Size", "Lot Size"//10 AS "Qty Inspected", floor("Qty Inspected"*rnd(i,'f')**4*0.12)::INT AS "Qty Defective", CASE WHEN "Qty Defective">0 THEN pick(i,'t',['Porosity','Out of tolerance','Scratch','Crack','Burr']) END AS "Defect Type", CASE WHEN "Qty Defective"/"Qty Inspected">0.06 THEN 'Fail' ELSE 'Pass' END AS "Result", CASE WHEN "Result"='Fail' THEN num(i,'r',2,24)/2 ELSE 0 END AS "Rework Hrs", round("Qty Defective"*(14+rnd(i,'c')*30),2) AS "Scrap Cost USD", num(i,'m',10,65) AS "Inspection Mins" FROM range(2300) t(i);
--? How many lots failed last month?
SELECT count(*) FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE Result='Fail' AND year("Inspection Date")=2025 AND month("Inspection Date")=3
--? How many lots failed last month? >> and in January?
SELECT count(*) FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE Result='Fail' AND year("Inspection Date")=2025 AND month("Inspection Date")=1
--? Scrap cost this year
SELECT sum("Scrap Cost USD") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE year("Inspection Date")=2025
--? Scrap cost this year >> by plant
SELECT sum("Scrap Cost USD") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE year("Inspection Date")=2025 GROUP BY Plant
--? Defective parts by product family
SELECT sum("Qty Defective") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") GROUP BY "Product Family"
--? Rework hours in Saltillo in 2024
SELECT sum("Rework Hrs") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE year("Inspection Date")=2024 AND Plant='Saltillo'
--? How many lots did Nora inspect in February?
SELECT count(*) FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE year("Inspection Date")=2025 AND month("Inspection Date")=2 AND Inspector='Nora Diaz'
--? average inspection time by inspector
SELECT avg("Inspection Mins") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") GROUP BY Inspector
--? How many pistons were defective?
SELECT sum("Qty Defective") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE "Part Name"='Piston'
--? Average lot size for Kobe Auto
SELECT avg("Lot Size") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE Customer='Kobe Auto'
--? failed lots by line
SELECT count(*) FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE Result='Fail' GROUP BY "Line Name"
--? Who manages the Forging line?
SELECT "Line Manager" FROM lines WHERE "Line Name"='Forging'
--? Scrap cost from cracks
SELECT sum("Scrap Cost USD") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE "Defect Type"='Crack'
--? How much money did we throw away last month?
SELECT sum("Scrap Cost USD") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE year("Inspection Date")=2025 AND month("Inspection Date")=3
--? Which part gives us the most trouble?
/*first*/ SELECT "Part Name" FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") GROUP BY "Part Name" ORDER BY sum("Qty Defective") DESC NULLS LAST LIMIT 1
/*first*/ SELECT "Part Name" FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") GROUP BY "Part Name" ORDER BY sum("Qty Defective")/sum("Qty Inspected") DESC NULLS LAST LIMIT 1
/*first*/ SELECT "Part Name" FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") GROUP BY "Part Name" ORDER BY sum((Result='Fail')::INT) DESC NULLS LAST LIMIT 1
/*first*/ SELECT "Part Name" FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") GROUP BY "Part Name" ORDER BY sum("Scrap Cost USD") DESC NULLS LAST LIMIT 1
--? What's our defect rate?
/*among*/ SELECT sum("Qty Defective")/sum("Qty Inspected") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code")
--? Pass rate by plant
SELECT avg((Result='Pass')::INT) FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") GROUP BY Plant
--? What share of scrap cost is engine parts?
/*among*/ SELECT (SELECT sum("Scrap Cost USD") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE "Product Family"='Engine')/(SELECT sum("Scrap Cost USD") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code"))
--? What percent of Stahl Trucks lots failed?
/*among*/ SELECT (SELECT count(*) FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE (Customer='Stahl Trucks') AND (Result='Fail'))/(SELECT count(*) FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE Customer='Stahl Trucks')
--? Monthly scrap cost in 2024
SELECT sum("Scrap Cost USD") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE year("Inspection Date")=2024 GROUP BY date_trunc('month',"Inspection Date")
--? Defect rate, Monterrey vs Puebla
/*among*/ SELECT (SELECT sum("Qty Defective")/sum("Qty Inspected") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE Plant='Monterrey'), (SELECT sum("Qty Defective")/sum("Qty Inspected") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE Plant='Puebla')
/*among*/ SELECT (SELECT sum("Qty Defective")/sum("Qty Inspected") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE Plant='Monterrey')-(SELECT sum("Qty Defective")/sum("Qty Inspected") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE Plant='Puebla')
--? Did rework hours drop from February to March?
/*among*/ SELECT (SELECT sum("Rework Hrs") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE year("Inspection Date")=2025 AND month("Inspection Date")=3), (SELECT sum("Rework Hrs") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE year("Inspection Date")=2025 AND month("Inspection Date")=2)
/*among*/ SELECT (SELECT sum("Rework Hrs") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE year("Inspection Date")=2025 AND month("Inspection Date")=3)-(SELECT sum("Rework Hrs") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE year("Inspection Date")=2025 AND month("Inspection Date")=2)
/*among*/ SELECT (SELECT sum("Rework Hrs") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE year("Inspection Date")=2025 AND month("Inspection Date")=3)/(SELECT sum("Rework Hrs") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE year("Inspection Date")=2025 AND month("Inspection Date")=2)-1
--? Failed lots in Q1 vs Q1 last year
/*among*/ SELECT (SELECT count(*) FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE (Result='Fail') AND (year("Inspection Date")=2025 AND quarter("Inspection Date")=1)), (SELECT count(*) FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE (Result='Fail') AND (year("Inspection Date")=2024 AND quarter("Inspection Date")=1))
/*among*/ SELECT (SELECT count(*) FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE (Result='Fail') AND (year("Inspection Date")=2025 AND quarter("Inspection Date")=1))-(SELECT count(*) FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE (Result='Fail') AND (year("Inspection Date")=2024 AND quarter("Inspection Date")=1))
/*among*/ SELECT (SELECT count(*) FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE (Result='Fail') AND (year("Inspection Date")=2025 AND quarter("Inspection Date")=1))/(SELECT count(*) FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE (Result='Fail') AND (year("Inspection Date")=2024 AND quarter("Inspection Date")=1))-1
--? Top 3 parts by scrap cost
SELECT "Part Name", sum("Scrap Cost USD") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") GROUP BY "Part Name" ORDER BY sum("Scrap Cost USD") DESC NULLS LAST LIMIT 3
--? Top 3 parts by scrap cost >> this year only
SELECT "Part Name", sum("Scrap Cost USD") FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") WHERE year("Inspection Date")=2025 GROUP BY "Part Name" ORDER BY sum("Scrap Cost USD") DESC NULLS LAST LIMIT 3
--? Most common defect type
/*first*/ SELECT "Defect Type" FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") GROUP BY "Defect Type" ORDER BY count("Defect Type") DESC NULLS LAST LIMIT 1
/*first*/ SELECT "Defect Type" FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") GROUP BY "Defect Type" ORDER BY sum("Qty Defective") DESC NULLS LAST LIMIT 1
--? Which line has the highest defect rate?
/*first*/ SELECT "Line Name" FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") GROUP BY "Line Name" ORDER BY sum("Qty Defective")/sum("Qty Inspected") DESC NULLS LAST LIMIT 1
--? Which inspector checked the most lots?
/*first*/ SELECT Inspector FROM lot_inspections JOIN part_master USING("Part No.") JOIN lines USING("Line Code") GROUP BY Inspector ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? How many customer returns did we get?
--? Defect rate by shift
