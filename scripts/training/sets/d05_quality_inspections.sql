-- today: 2025-07-02
-- offers: false
CREATE TABLE _a AS SELECT i, pick(i,'n',[50,80,125,200]) AS n, floor(rnd(i,'df')**3*11)::INT AS df FROM range(1,1201) t(i);
CREATE TABLE incoming_inspections AS SELECT 'L'||(52000+i) AS "Lot #", DATE '2024-01-02'+num(i,'d',0,545)::INT AS "Insp. Date", pick(i,'s',['Apex Castings','Brandt Precision','Shenlong Metal','Orion Plastics','Keystone Forge','Valmet Seals']) AS "Vendor", pick(i,'p',['Bracket','Housing','Shaft','Gasket','Bearing Cap','Flange','Spacer']) AS "Part", pick(i,'in',['Maria Lopez','Ken Ito','Grace Obi','Paul Novak']) AS "Inspector", pick(i,'sh',['Day','Evening','Night']) AS "Shift", n*num(i,'l',8,30) AS "Lot Qty", n AS "Sample Qty", df AS "Defects Found", CASE WHEN df>0 THEN pick(i,'dt',['Out of tolerance','Scratch','Burr','Porosity','Rust','Wrong label']) END AS "Main Defect", CASE WHEN df>=5 THEN 'Fail' ELSE 'Pass' END AS "Result", CASE WHEN df>=5 THEN pick(i,'di',['Return to vendor','Rework','Scrap']) ELSE 'Released' END AS "Disposition", CASE WHEN df>=5 THEN round(150+rnd(i,'c')*3800,2) END AS "Nonconformance Cost ($)", num(i,'t',10,40)+n//5 AS "Insp. Time (min)", CASE WHEN rnd(i,'co')<0.88 THEN 'Y' ELSE 'N' END AS "Cert Received" FROM _a;
CREATE TABLE _t AS SELECT *, "Insp. Date" AS d, "Nonconformance Cost ($)" AS cost FROM incoming_inspections;
--? lots inspected last month
SELECT count(*) FROM _t WHERE strftime(d,'%Y-%m')='2025-06'
--? total defects by part
SELECT sum("Defects Found") FROM _t GROUP BY "Part"
--? how many lots failed in 2024
SELECT count(*) FROM _t WHERE "Result"='Fail' AND year(d)=2024
--? did L52210 pass
SELECT "Result" FROM _t WHERE "Lot #"='L52210'
--? Average inspection time for each inspector please
SELECT avg("Insp. Time (min)") FROM _t GROUP BY "Inspector"
--? nonconformance cost for Apex this year
SELECT sum(cost) FROM _t WHERE "Vendor"='Apex Castings' AND year(d)=2025
--? failed lots by disposition
SELECT count(*) FROM _t WHERE "Result"='Fail' GROUP BY "Disposition"
--? biggest lot qty we've had for gaskets
SELECT max("Lot Qty") FROM _t WHERE "Part"='Gasket'
--? how many batches did we send back
SELECT count(*) FROM _t WHERE "Disposition"='Return to vendor'
--? who's our worst supplier
/*first*/ SELECT "Vendor" FROM _t GROUP BY 1 ORDER BY avg(("Result"='Fail')::INT) DESC
/*first*/ SELECT "Vendor" FROM _t GROUP BY 1 ORDER BY sum("Defects Found")/sum("Sample Qty") DESC
/*first*/ SELECT "Vendor" FROM _t GROUP BY 1 ORDER BY count_if("Result"='Fail') DESC
--? how many lots came in without a certificate
SELECT count(*) FROM _t WHERE "Cert Received"='N'
--? what did rust cost us
SELECT sum(cost) FROM _t WHERE "Main Defect"='Rust'
--? how many pieces did Ken actually check
SELECT sum("Sample Qty") FROM _t WHERE "Inspector"='Ken Ito'
--? how many lots were totally clean, no defects at all
SELECT count(*) FROM _t WHERE "Defects Found"=0
--? overall pass rate
/*among*/ SELECT avg(("Result"='Pass')::INT) FROM _t
--? defect rate on housings
/*among*/ SELECT sum("Defects Found")/sum("Sample Qty") FROM _t WHERE "Part"='Housing'
/*among*/ SELECT avg("Defects Found"/"Sample Qty") FROM _t WHERE "Part"='Housing'
--? reject rate by shift
/*among*/ SELECT avg(("Result"='Fail')::INT) FROM _t GROUP BY "Shift"
--? what fraction of failed lots get scrapped
/*among*/ SELECT avg(("Disposition"='Scrap')::INT) FROM _t WHERE "Result"='Fail'
--? does Grace fail lots more often than Paul
/*among*/ SELECT avg(("Result"='Fail')::INT) FROM _t WHERE "Inspector" IN ('Grace Obi','Paul Novak') GROUP BY "Inspector"
/*among*/ SELECT count_if("Result"='Fail') FROM _t WHERE "Inspector" IN ('Grace Obi','Paul Novak') GROUP BY "Inspector"
--? rework vs scrap, total cost
/*among*/ SELECT sum(cost) FROM _t WHERE "Disposition" IN ('Rework','Scrap') GROUP BY "Disposition"
--? is the pass rate better this year than last
/*among*/ SELECT avg(("Result"='Pass')::INT) FROM _t GROUP BY year(d)
--? most common defect
/*first*/ SELECT "Main Defect" FROM _t WHERE "Main Defect" IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? top 3 parts by nonconformance cost
SELECT "Part" FROM _t GROUP BY 1 ORDER BY sum(cost) DESC LIMIT 3
--? quickest inspector
/*first*/ SELECT "Inspector" FROM _t GROUP BY 1 ORDER BY avg("Insp. Time (min)")
--? failed lots per quarter
SELECT count(*) FROM _t WHERE "Result"='Fail' GROUP BY year(d), quarter(d)
--? fail rate for Brandt >> and Shenlong
/*among*/ SELECT avg(("Result"='Fail')::INT) FROM _t WHERE "Vendor"='Shenlong Metal'
--? inspections by vendor >> only the night shift
SELECT count(*) FROM _t WHERE "Shift"='Night' GROUP BY "Vendor"
--? how many lots were scrapped in 2025 >> what did they cost
SELECT sum(cost) FROM _t WHERE "Disposition"='Scrap' AND year(d)=2025
--? which vendor delivers late most often
--? how many customer complaints came from released lots
