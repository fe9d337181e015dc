-- today: 2025-02-04
-- weight: 3
CREATE TABLE "NCR Register" AS SELECT 'NCR-'||(1000+i) AS "NCR No.", DATE '2023-01-03'+(i*760//950)::INT AS "Date Raised", pick(i,'s',['In-Process','Incoming Inspection','Final Inspection','Customer Complaint']) AS "Detection Point", pick(i,'p',['Pump Housings','Shafts','Impellers','Brackets','Seal Kits']) AS "Product Family", pick(i,'a',['Machining','Welding','Assembly','Paint','Stores']) AS "Responsible Area", CASE WHEN "Detection Point"='Incoming Inspection' THEN pick(i,'v',['Halden Castings','Mercia Steel','Polyseal','Trent Fasteners']) END AS "Supplier (if applicable)", pick(i,'d',['Dimensional','Surface Finish','Porosity','Wrong Material','Missing Part','Labelling']) AS "Defect Category", pick(i,'sv',['3 - Minor','3 - Minor','2 - Major','1 - Critical']) AS "Classification", num(i,'l',2,40)*10 AS "Qty Inspected", 1+floor("Qty Inspected"*rnd(i,'n')*.25)::INT AS "Qty NC", CASE WHEN "Detection Point"='Incoming Inspection' THEN 'Return to Vendor' ELSE pick(i,'di',['Rework','Scrap','Use As Is']) END AS "MRB Disposition", pick(i,'rc',['Operator Error','Tool Wear','Drawing Error','Material Fault','Procedure Not Followed']) AS "Root Cause", CASE WHEN "MRB Disposition"='Rework' THEN num(i,'rh',1,40)/2 ELSE 0 END AS "Rework Hrs", round("Rework Hrs"*48+CASE WHEN "MRB Disposition"='Scrap' THEN "Qty NC"*(12+rnd(i,'c')*50) ELSE 0 END+45,2) AS "COPQ (GBP)", pick(i,'o',['Helen Price','Marek Nowak','Steve Boyd','Anita Rao']) AS "Owner", CASE WHEN "Classification"='1 - Critical' OR rnd(i,'ca')<.15 THEN 'Y' ELSE 'N' END AS "CAPA Req'd", "Date Raised"+30 AS "Target Close", CASE WHEN rnd(i,'op')<.95 AND "Date Raised"+num(i,'cl',2,48)::INT<DATE '2025-02-03' THEN "Date Raised"+num(i,'cl',2,48)::INT END AS "Date Closed", CASE WHEN "Date Closed" IS NULL THEN 'Open' ELSE 'Closed' END AS "Status" FROM range(950) t(i);
--? How many NCRs are still open?
SELECT count(*) FROM "NCR Register" WHERE Status='Open'
--? NCRs raised last month
SELECT count(*) FROM "NCR Register" WHERE year("Date Raised")=2025 AND month("Date Raised")=1
--? critical issues by department in 2024
SELECT count(*) FROM "NCR Register" WHERE year("Date Raised")=2024 AND Classification='1 - Critical' GROUP BY "Responsible Area"
--? Total rework hours last year
SELECT sum("Rework Hrs") FROM "NCR Register" WHERE year("Date Raised")=2024
--? how many customer complaints about shafts
SELECT count(*) FROM "NCR Register" WHERE "Detection Point"='Customer Complaint' AND "Product Family"='Shafts'
--? breakdown by defect type
SELECT count(*) FROM "NCR Register" GROUP BY "Defect Category"
--? How many parts did we scrap in 2024?
SELECT sum("Qty NC") FROM "NCR Register" WHERE year("Date Raised")=2024 AND "MRB Disposition"='Scrap'
--? average days to close
SELECT avg("Date Closed"-"Date Raised") FROM "NCR Register"
--? What did bad quality cost us last year?
SELECT sum("COPQ (GBP)") FROM "NCR Register" WHERE year("Date Raised")=2024
--? who has the most still on their plate
/*first*/ SELECT Owner FROM "NCR Register" WHERE Status='Open' GROUP BY Owner ORDER BY count(*) DESC
--? How many are overdue?
SELECT count(*) FROM "NCR Register" WHERE Status='Open' AND "Target Close"<'2025-02-04'
--? how many times did we send goods back
SELECT count(*) FROM "NCR Register" WHERE "MRB Disposition"='Return to Vendor'
--? What percent need corrective action?
/*among*/ SELECT avg(("CAPA Req'd"='Y')::INT) FROM "NCR Register"
--? share of NCRs caused by operator error
/*among*/ SELECT avg(("Root Cause"='Operator Error')::INT) FROM "NCR Register"
--? defective parts as a percent of inspected, by product
SELECT sum("Qty NC")/sum("Qty Inspected") FROM "NCR Register" GROUP BY "Product Family"
--? Are complaints up in 2024 compared with 2023?
/*among*/ SELECT (SELECT count(*) FROM "NCR Register" WHERE "Detection Point"='Customer Complaint' AND year("Date Raised")=2024), (SELECT count(*) FROM "NCR Register" WHERE "Detection Point"='Customer Complaint' AND year("Date Raised")=2023)
/*among*/ SELECT (SELECT count(*) FROM "NCR Register" WHERE "Detection Point"='Customer Complaint' AND year("Date Raised")=2024)-(SELECT count(*) FROM "NCR Register" WHERE "Detection Point"='Customer Complaint' AND year("Date Raised")=2023)
/*among*/ SELECT (SELECT count(*) FROM "NCR Register" WHERE "Detection Point"='Customer Complaint' AND year("Date Raised")=2024)/(SELECT count(*) FROM "NCR Register" WHERE "Detection Point"='Customer Complaint' AND year("Date Raised")=2023)-1
--? NCRs per quarter in 2024
SELECT count(*) FROM "NCR Register" WHERE year("Date Raised")=2024 GROUP BY quarter("Date Raised")
--? welding vs machining rework hours
/*among*/ SELECT (SELECT sum("Rework Hrs") FROM "NCR Register" WHERE "Responsible Area"='Welding'), (SELECT sum("Rework Hrs") FROM "NCR Register" WHERE "Responsible Area"='Machining')
/*among*/ SELECT (SELECT sum("Rework Hrs") FROM "NCR Register" WHERE "Responsible Area"='Welding')-(SELECT sum("Rework Hrs") FROM "NCR Register" WHERE "Responsible Area"='Machining')
--? Which supplier gives us the most problems?
/*first*/ SELECT "Supplier (if applicable)" FROM "NCR Register" WHERE "Supplier (if applicable)" IS NOT NULL GROUP BY "Supplier (if applicable)" ORDER BY count(*) DESC
--? top 3 root causes by cost
SELECT "Root Cause" FROM "NCR Register" GROUP BY "Root Cause" ORDER BY sum("COPQ (GBP)") DESC LIMIT 3
--? How many NCRs are still open? >> by severity
SELECT count(*) FROM "NCR Register" WHERE Status='Open' GROUP BY Classification
--? Total rework hours last year >> and the year before?
SELECT sum("Rework Hrs") FROM "NCR Register" WHERE year("Date Raised")=2023
--? breakdown by defect type >> only impellers
SELECT count(*) FROM "NCR Register" WHERE "Product Family"='Impellers' GROUP BY "Defect Category"
--? Which shift has the most defects?
--? which customer complains most
