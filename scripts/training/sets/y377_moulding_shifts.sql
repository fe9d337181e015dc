-- today: 2025-09-03
-- weight: 3
-- offers: false
CREATE TABLE shift_report AS SELECT DATE '2025-01-01'+(i//12)::INT AS "Prod Date", ['Day','Evening','Night'][1+i%3] AS "Shift", 'Press '||(1+i//3%4) AS "Machine", pick(i,'p',['Bottle Cap','Pail Lid','Crate','Hinge Cover','Funnel','Cable Clip']) AS "Product", pick(i,'r',['Polypropylene','HDPE','ABS']) AS "Resin", pick(i,'o',['Marta Silva','Dev Patel','Owen Price','Lena Koch','Sam Okafor','Ivy Chen','Raul Ortega']) AS "Operator", 480 AS "Planned Time (min)", CASE WHEN rnd(i,'d')<0.45 THEN 0 ELSE num(i,'dd',5,70+20*(i//3%4)) END AS "Downtime (min)", CASE WHEN "Downtime (min)">0 THEN pick(i,'w',['Mould change','Breakdown','No material','No operator']) END AS "Downtime Reason", 4800 AS "Target Qty", (480-"Downtime (min)")*num(i,'g',90,106)//10 AS "Good Qty", num(i,'s',10,130+30*(i%3)) AS "Scrap Qty", round(("Good Qty"+"Scrap Qty")*0.042,1) AS "Resin Used (kg)", round(5+rnd(i,'c')*2,2) AS "Cycle Time (s)" FROM range(2916) t(i);
--? How many good parts did we make last month?
SELECT sum("Good Qty") FROM shift_report WHERE year("Prod Date")=2025 AND month("Prod Date")=8
--? How many good parts did we make last month? >> and in June?
SELECT sum("Good Qty") FROM shift_report WHERE year("Prod Date")=2025 AND month("Prod Date")=6
--? Total scrap this year
SELECT sum("Scrap Qty") FROM shift_report
--? Total scrap this year >> split by shift
SELECT sum("Scrap Qty") FROM shift_report GROUP BY Shift
--? downtime by machine
SELECT sum("Downtime (min)") FROM shift_report GROUP BY Machine
SELECT sum("Downtime (min)")/60 FROM shift_report GROUP BY Machine
--? Average cycle time on Press 2
SELECT avg("Cycle Time (s)") FROM shift_report WHERE Machine='Press 2'
--? How much resin did we use in July?
SELECT sum("Resin Used (kg)") FROM shift_report WHERE year("Prod Date")=2025 AND month("Prod Date")=7
--? good parts by product
SELECT sum("Good Qty") FROM shift_report GROUP BY Product
--? How many operators do we have?
SELECT count(DISTINCT Operator) FROM shift_report
--? Night shift scrap in August
SELECT sum("Scrap Qty") FROM shift_report WHERE Shift='Night' AND year("Prod Date")=2025 AND month("Prod Date")=8
--? Downtime by reason last month
SELECT sum("Downtime (min)") FROM shift_report WHERE year("Prod Date")=2025 AND month("Prod Date")=8 AND "Downtime Reason" IS NOT NULL GROUP BY "Downtime Reason"
SELECT sum("Downtime (min)") FROM shift_report WHERE year("Prod Date")=2025 AND month("Prod Date")=8 GROUP BY "Downtime Reason"
--? How many minutes did we lose to breakdowns?
SELECT sum("Downtime (min)") FROM shift_report WHERE "Downtime Reason"='Breakdown'
--? average good parts per shift for Ivy Chen
SELECT avg("Good Qty") FROM shift_report WHERE Operator='Ivy Chen'
SELECT avg("Good Qty") FROM shift_report WHERE Operator='Ivy Chen' GROUP BY Shift
--? Which press sits idle the most?
/*first*/ SELECT Machine FROM shift_report GROUP BY Machine ORDER BY sum("Downtime (min)") DESC NULLS LAST LIMIT 1
--? How many parts went in the bin last month?
SELECT sum("Scrap Qty") FROM shift_report WHERE year("Prod Date")=2025 AND month("Prod Date")=8
--? What's our scrap rate?
/*among*/ SELECT sum("Scrap Qty")/(sum("Scrap Qty")+sum("Good Qty")) FROM shift_report
/*among*/ SELECT sum("Scrap Qty")/sum("Good Qty") FROM shift_report
--? Good output as a percent of target by machine
SELECT sum("Good Qty")/sum("Target Qty") FROM shift_report GROUP BY Machine
--? What share of downtime is mould changes?
/*among*/ SELECT (SELECT sum("Downtime (min)") FROM shift_report WHERE "Downtime Reason"='Mould change')/(SELECT sum("Downtime (min)") FROM shift_report)
--? Downtime as a share of planned time in August
/*among*/ SELECT sum("Downtime (min)")/sum("Planned Time (min)") FROM shift_report WHERE year("Prod Date")=2025 AND month("Prod Date")=8
--? Monthly scrap trend
SELECT sum("Scrap Qty") FROM shift_report GROUP BY date_trunc('month',"Prod Date")
--? Day vs night shift good output
/*among*/ SELECT (SELECT sum("Good Qty") FROM shift_report WHERE Shift='Day'), (SELECT sum("Good Qty") FROM shift_report WHERE Shift='Night')
/*among*/ SELECT (SELECT sum("Good Qty") FROM shift_report WHERE Shift='Day')-(SELECT sum("Good Qty") FROM shift_report WHERE Shift='Night')
--? Did downtime go up from July to August?
/*among*/ SELECT (SELECT sum("Downtime (min)") FROM shift_report WHERE year("Prod Date")=2025 AND month("Prod Date")=8), (SELECT sum("Downtime (min)") FROM shift_report WHERE year("Prod Date")=2025 AND month("Prod Date")=7)
/*among*/ SELECT (SELECT sum("Downtime (min)") FROM shift_report WHERE year("Prod Date")=2025 AND month("Prod Date")=8)-(SELECT sum("Downtime (min)") FROM shift_report WHERE year("Prod Date")=2025 AND month("Prod Date")=7)
/*among*/ SELECT (SELECT sum("Downtime (min)") FROM shift_report WHERE year("Prod Date")=2025 AND month("Prod Date")=8)/(SELECT sum("Downtime (min)") FROM shift_report WHERE year("Prod Date")=2025 AND month("Prod Date")=7)-1
--? Resin used Q2 vs Q1
/*among*/ SELECT (SELECT sum("Resin Used (kg)") FROM shift_report WHERE year("Prod Date")=2025 AND quarter("Prod Date")=2), (SELECT sum("Resin Used (kg)") FROM shift_report WHERE year("Prod Date")=2025 AND quarter("Prod Date")=1)
/*among*/ SELECT (SELECT sum("Resin Used (kg)") FROM shift_report WHERE year("Prod Date")=2025 AND quarter("Prod Date")=2)-(SELECT sum("Resin Used (kg)") FROM shift_report WHERE year("Prod Date")=2025 AND quarter("Prod Date")=1)
/*among*/ SELECT (SELECT sum("Resin Used (kg)") FROM shift_report WHERE year("Prod Date")=2025 AND quarter("Prod Date")=2)/(SELECT sum("Resin Used (kg)") FROM shift_report WHERE year("Prod Date")=2025 AND quarter("Prod Date")=1)-1
--? Top 3 operators by good parts
SELECT Operator, sum("Good Qty") FROM shift_report GROUP BY Operator ORDER BY sum("Good Qty") DESC NULLS LAST LIMIT 3
--? Which product has the most scrap?
/*first*/ SELECT Product FROM shift_report GROUP BY Product ORDER BY sum("Scrap Qty") DESC NULLS LAST LIMIT 1
--? Which product has the most scrap? >> just last month
/*first*/ SELECT Product FROM shift_report WHERE year("Prod Date")=2025 AND month("Prod Date")=8 GROUP BY Product ORDER BY sum("Scrap Qty") DESC NULLS LAST LIMIT 1
--? Which month had the least downtime?
/*first*/ SELECT date_trunc('month',"Prod Date") FROM shift_report GROUP BY date_trunc('month',"Prod Date") ORDER BY sum("Downtime (min)") ASC NULLS LAST LIMIT 1
/*first*/ SELECT monthname("Prod Date") FROM shift_report GROUP BY monthname("Prod Date") ORDER BY sum("Downtime (min)") ASC NULLS LAST LIMIT 1
/*first*/ SELECT month("Prod Date") FROM shift_report GROUP BY month("Prod Date") ORDER BY sum("Downtime (min)") ASC NULLS LAST LIMIT 1
/*first*/ SELECT strftime("Prod Date",'%Y-%m') FROM shift_report GROUP BY strftime("Prod Date",'%Y-%m') ORDER BY sum("Downtime (min)") ASC NULLS LAST LIMIT 1
--? Biggest cause of downtime on Press 4
/*first*/ SELECT "Downtime Reason" FROM shift_report WHERE Machine='Press 4' GROUP BY "Downtime Reason" ORDER BY sum("Downtime (min)") DESC NULLS LAST LIMIT 1
--? What did scrap cost us last month?
--? Good parts by customer
