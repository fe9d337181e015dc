-- today: 2024-09-03
-- weight: 3
CREATE TABLE _d AS SELECT DATE '2024-01-02'+d::INT dt,l,s,d*100+l*10+s i FROM range(242) t(d), range(1,5) u(l), range(1,3) v(s) WHERE isodow(DATE '2024-01-02'+d::INT)<6;
CREATE TABLE smt_daily AS SELECT dt AS "Prod Date", 'SMT-'||l AS Line, ['Day','Night'][s] AS Shift, [pick(i,'su',['Lina Tran','Oscar Webb']),pick(i,'su',['Raj Nair','Mia Kovac'])][s] AS Supervisor, pick(i,'p',['Motor Controller','LED Driver','Sensor Hub','Power Supply','Gateway']) AS Product, num(i,'pl',8,14)*100 AS "Plan Qty", num(i,'dt',0,50+l*15) AS "Downtime Min", num(i,'co',0,55) AS "C/O Min", 480-"Downtime Min"-"C/O Min" AS "Run Min", round("Plan Qty"*"Run Min"/430*(.92+rnd(i,'b')*.12))::INT AS "Boards Built", round("Boards Built"*rnd(i,'f')*(.04+s*.012))::INT AS "AOI Fails", "Boards Built"-"AOI Fails" AS "First Pass Qty", round("AOI Fails"*rnd(i,'sc')*.3)::INT AS "Scrap Qty", "AOI Fails"-"Scrap Qty" AS "Rework Qty", num(i,'o',3,6) AS Operators, round("Boards Built"*(1.1+rnd(i,'ps')*.4)) AS "Paste Used (g)", CASE WHEN "Downtime Min">20 THEN pick(i,'r',['Feeder jam','Material shortage','Reflow oven','Stencil clean','Nozzle fault']) END AS "Main Downtime Cause" FROM _d ORDER BY i;
--? Boards built last month
SELECT sum("Boards Built") FROM smt_daily WHERE month("Prod Date")=8
--? downtime by line
SELECT sum("Downtime Min") FROM smt_daily GROUP BY Line
--? How much scrap on night shift in July?
SELECT sum("Scrap Qty") FROM smt_daily WHERE Shift='Night' AND month("Prod Date")=7
--? rework by product this year
SELECT sum("Rework Qty") FROM smt_daily GROUP BY Product
--? Average operators per shift on SMT-2
SELECT avg(Operators) FROM smt_daily WHERE Line='SMT-2'
--? paste used in Q2
SELECT sum("Paste Used (g)") FROM smt_daily WHERE quarter("Prod Date")=2
--? How many LED drivers did we build?
SELECT sum("Boards Built") FROM smt_daily WHERE Product='LED Driver'
--? How long does switching jobs take on average?
SELECT avg("C/O Min") FROM smt_daily
SELECT avg("C/O Min") FROM smt_daily WHERE "C/O Min">0
--? what stops us most
/*first*/ SELECT "Main Downtime Cause" FROM smt_daily WHERE "Main Downtime Cause" IS NOT NULL GROUP BY 1 ORDER BY sum("Downtime Min") DESC
--? How many PCBs went in the bin in June?
SELECT sum("Scrap Qty") FROM smt_daily WHERE month("Prod Date")=6
--? how many shifts missed their target
SELECT count(*) FROM smt_daily WHERE "Boards Built"<"Plan Qty"
--? Time lost waiting for parts
SELECT sum("Downtime Min") FROM smt_daily WHERE "Main Downtime Cause"='Material shortage'
SELECT sum("Downtime Min")/60 FROM smt_daily WHERE "Main Downtime Cause"='Material shortage'
--? first pass yield by line
SELECT sum("First Pass Qty")/sum("Boards Built") FROM smt_daily GROUP BY Line
--? What's our scrap rate?
SELECT sum("Scrap Qty")/sum("Boards Built") FROM smt_daily
--? built as a percent of plan in August
/*among*/ SELECT sum("Boards Built")/sum("Plan Qty") FROM smt_daily WHERE month("Prod Date")=8
--? monthly AOI fails
SELECT sum("AOI Fails") FROM smt_daily GROUP BY month("Prod Date")
--? Do days build more boards than nights?
/*among*/ SELECT sum("Boards Built") FROM smt_daily GROUP BY Shift
/*among*/ SELECT avg("Boards Built") FROM smt_daily GROUP BY Shift
--? change in downtime from Q1 to Q2
/*among*/ SELECT sum("Downtime Min") FROM smt_daily WHERE quarter("Prod Date")<3 GROUP BY quarter("Prod Date")
/*among*/ SELECT sum("Downtime Min") FILTER(quarter("Prod Date")=2)-sum("Downtime Min") FILTER(quarter("Prod Date")=1) FROM smt_daily
/*among*/ SELECT sum("Downtime Min") FILTER(quarter("Prod Date")=2)/sum("Downtime Min") FILTER(quarter("Prod Date")=1)-1 FROM smt_daily
--? Which supervisor has the most rework?
/*first*/ SELECT Supervisor FROM smt_daily GROUP BY 1 ORDER BY sum("Rework Qty") DESC
--? top 3 dates by boards built
SELECT "Prod Date" FROM smt_daily GROUP BY 1 ORDER BY sum("Boards Built") DESC LIMIT 3
--? downtime by line >> only August
SELECT sum("Downtime Min") FROM smt_daily WHERE month("Prod Date")=8 GROUP BY Line
--? How much scrap on night shift in July? >> and rework?
SELECT sum("Rework Qty") FROM smt_daily WHERE Shift='Night' AND month("Prod Date")=7
--? Boards built last month >> by product
SELECT sum("Boards Built") FROM smt_daily WHERE month("Prod Date")=8 GROUP BY Product
--? What did the scrap cost us in dollars?
--? boards built by customer
