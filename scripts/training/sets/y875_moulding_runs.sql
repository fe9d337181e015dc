-- today: 2025-07-03
-- weight: 3
CREATE TABLE shift_report AS SELECT 50000+i AS "Run No", DATE '2024-01-01'+(i*547//1400)::INT AS "Prod Date", pick(i,'2p01_moulding_runs',['Press 1', 'Press 2', 'Press 3', 'Press 4', 'Press 5']) AS "Work Center", pick(i,'3p01_moulding_runs',['Day', 'Evening', 'Night']) AS "Shift", pick(i,'4p01_moulding_runs',['Lid', 'Crate', 'Bucket', 'Tray', 'Handle']) AS "Part Desc", num(i,'5n01_moulding_runs',20,40)*100 AS "Target Qty", "Target Qty"-num(i,'6n01_moulding_runs',200,700) AS "Good Qty", num(i,'7n01_moulding_runs',5,160) AS "Reject Qty", num(i,'8n01_moulding_runs',0,95) AS "Unplanned DT (min)", num(i,'9n01_moulding_runs',10,60) AS "Setup (min)", round(("Good Qty"+"Reject Qty")*.12,1) AS "Resin Used (kg)" FROM range(1400) t(i);
--? How many good parts did we make last month?
SELECT sum("Good Qty") FROM shift_report WHERE date_trunc('month',"Prod Date")='2025-06-01'
--? rejects by shift
SELECT sum("Reject Qty") FROM shift_report GROUP BY "Shift"
--? Total resin this year
SELECT sum("Resin Used (kg)") FROM shift_report WHERE year("Prod Date")=2025
--? average setup time
SELECT avg("Setup (min)") FROM shift_report
--? How many night runs in March?
SELECT count(*) FROM shift_report WHERE "Shift"='Night' AND year("Prod Date")=2025 AND month("Prod Date")=3
SELECT count(*) FROM shift_report WHERE "Shift"='Night' AND month("Prod Date")=3
--? Downtime on press 2 last year
SELECT sum("Unplanned DT (min)") FROM shift_report WHERE "Work Center"='Press 2' AND year("Prod Date")=2024
--? good buckets this year
SELECT sum("Good Qty") FROM shift_report WHERE "Part Desc"='Bucket' AND year("Prod Date")=2025
--? runs per product
SELECT count(*) FROM shift_report GROUP BY "Part Desc"
--? How much plastic did we get through last month?
SELECT sum("Resin Used (kg)") FROM shift_report WHERE date_trunc('month',"Prod Date")='2025-06-01'
--? which machine is broken down the most?
/*first*/ SELECT "Work Center" FROM shift_report GROUP BY "Work Center" ORDER BY sum("Unplanned DT (min)") DESC
--? How long do changeovers take on nights?
SELECT avg("Setup (min)") FROM shift_report WHERE "Shift"='Night'
--? How many pieces did we bin this year?
SELECT sum("Reject Qty") FROM shift_report WHERE year("Prod Date")=2025
--? What's our scrap rate?
/*among*/ SELECT sum("Reject Qty")/(sum("Good Qty")+sum("Reject Qty")) FROM shift_report
--? Good output as a percent of target
/*among*/ SELECT sum("Good Qty")/sum("Target Qty") FROM shift_report
--? What share of runs are crates?
/*among*/ SELECT avg(coalesce("Part Desc"='Crate',false)::INT) FROM shift_report
--? monthly downtime this year
SELECT sum("Unplanned DT (min)") FROM shift_report WHERE year("Prod Date")=2025 GROUP BY date_trunc('month',"Prod Date")
--? Day vs night good output
/*among*/ SELECT sum("Good Qty") FROM shift_report WHERE "Shift"!='Evening' GROUP BY "Shift"
--? Were rejects higher in June 2025 than May 2025?
/*among*/ SELECT sum("Reject Qty") FROM shift_report WHERE year("Prod Date")=2025 AND month("Prod Date")=5 OR year("Prod Date")=2025 AND month("Prod Date")=6 GROUP BY date_trunc('month',"Prod Date")
--? Top 3 products by rejects
SELECT "Part Desc" FROM shift_report GROUP BY "Part Desc" ORDER BY sum("Reject Qty") DESC LIMIT 3
--? Which shift used the least resin?
/*first*/ SELECT "Shift" FROM shift_report GROUP BY "Shift" ORDER BY sum("Resin Used (kg)") ASC
--? How many good parts did we make last month? >> and the month before?
SELECT sum("Good Qty") FROM shift_report WHERE year("Prod Date")=2025 AND month("Prod Date")=5
--? Total resin this year >> split by product
SELECT sum("Resin Used (kg)") FROM shift_report WHERE year("Prod Date")=2025 GROUP BY "Part Desc"
--? average setup time >> just press 3
SELECT avg("Setup (min)") FROM shift_report WHERE "Work Center"='Press 3'
--? Which operator has the most rejects?
--? What did resin cost us last month?
