-- today: 2024-09-02
CREATE TABLE products AS FROM (VALUES ('CO-600','Cola','600 ml',60),('LE-600','Lemon lime','600 ml',60),('OR-600','Orange','600 ml',60),('CO-2L','Cola','2 L',98),('RB-600','Root Berry','600 ml',60),('OR-2L','Orange','2 L',98)) t(Product,Flavor,Size,"Min batch time");
CREATE TABLE downtime_factors AS FROM (VALUES (1,'Machine adjustment','Yes'),(2,'Machine failure','No'),(3,'Inventory shortage','No'),(4,'Batch change','Yes'),(5,'Labeling error','Yes'),(6,'Conveyor belt jam','No'),(7,'Product spill','Yes'),(8,'Emergency stop','No')) t(Factor,Description,"Operator Error");
CREATE TABLE downtime AS SELECT i "Event ID", 422000+num(i,'b',1,900) Batch, pick(i,'f',[1,2,3,4,5,6,7]) Factor, num(i,'m',3,45) "Downtime Mins" FROM range(1,1101) t(i);
CREATE TABLE batches AS SELECT 422000+i Batch, DATE '2024-01-02'+floor(i*242/900)::INT "Date", pick(i,'l',['Line 1','Line 2','Line 3']) Line, pick(i,'s',['Day','Evening','Night']) Shift, pick(i,'o',['Charlie','Dee','Mac','Dennis','Rosa']) "Operator", pick(i,'p',['CO-600','LE-600','OR-600','CO-2L','RB-600','OR-2L']) Product, num(i,'q',8,12)*500 "Planned Qty", round("Planned Qty"*(0.86+rnd(i,'a')*0.18))::INT "Produced Qty", num(i,'r',5,160) "Rejected Qty", (CASE WHEN Product LIKE '%2L' THEN 98 ELSE 60 END+coalesce(m,0))::INT "Batch Time (min)", round("Batch Time (min)"*(1.5+rnd(i,'e')),1) "Energy kWh", CASE WHEN rnd(i,'qa')<0.07 THEN 'Hold' ELSE 'Released' END "QA Status" FROM range(1,901) t(i) LEFT JOIN (SELECT Batch b,sum("Downtime Mins") m FROM downtime GROUP BY 1) ON b=422000+i ORDER BY i;
--? total bottles produced
SELECT sum("Produced Qty") FROM batches
--? downtime by cause
SELECT sum("Downtime Mins") FROM downtime GROUP BY Factor
--? which operator has the most downtime
/*first*/ SELECT "Operator" FROM batches JOIN downtime USING(Batch) GROUP BY 1 ORDER BY sum("Downtime Mins") DESC
--? how many batches in August
SELECT count(*) FROM batches WHERE month("Date")=8
--? output by flavor
SELECT sum("Produced Qty") FROM batches JOIN products USING(Product) GROUP BY Flavor
--? night shift rejects on line 2
SELECT sum("Rejected Qty") FROM batches WHERE Shift='Night' AND Line='Line 2'
--? average batch time by product
SELECT avg("Batch Time (min)") FROM batches GROUP BY Product
--? how many batches are on QA hold
SELECT count(*) FROM batches WHERE "QA Status"='Hold'
--? who ran batch 422150
SELECT "Operator" FROM batches WHERE Batch=422150
--? minutes lost to machine failure in July
SELECT sum("Downtime Mins") FROM downtime JOIN batches USING(Batch) WHERE Factor=2 AND month("Date")=7
--? energy use per line
SELECT sum("Energy kWh") FROM batches GROUP BY Line
--? how many conveyor jams have we had
SELECT count(*) FROM downtime WHERE Factor=6
--? 3 batches with the highest energy use
SELECT Batch FROM batches ORDER BY "Energy kWh" DESC LIMIT 3
--? planned quantity for Q2
SELECT sum("Planned Qty") FROM batches WHERE quarter("Date")=2
--? reject rate by shift
SELECT sum("Rejected Qty")/sum("Produced Qty") FROM batches GROUP BY Shift
--? what share of downtime is operator error
/*among*/ SELECT sum("Downtime Mins") FILTER("Operator Error"='Yes')/sum("Downtime Mins") FROM downtime JOIN downtime_factors USING(Factor)
--? planned vs produced by line
SELECT sum("Planned Qty"),sum("Produced Qty") FROM batches GROUP BY Line
--? monthly downtime trend
SELECT sum("Downtime Mins") FROM downtime JOIN batches USING(Batch) GROUP BY month("Date")
--? kWh per bottle produced
SELECT sum("Energy kWh")/sum("Produced Qty") FROM batches
--? % change in production July to August
/*among*/ SELECT sum("Produced Qty") FILTER(month("Date")=8)/sum("Produced Qty") FILTER(month("Date")=7)-1 FROM batches
--? how many batches fell short of plan
SELECT count(*) FROM batches WHERE "Produced Qty"<"Planned Qty"
--? how many batches ran with no downtime
SELECT count(*) FROM batches WHERE Batch NOT IN (SELECT Batch FROM downtime)
--? which downtime factor has never occurred
SELECT Description FROM downtime_factors WHERE Factor NOT IN (SELECT Factor FROM downtime)
--? does batch time correlate with energy use
/*among*/ SELECT corr("Batch Time (min)","Energy kWh") FROM batches
--? rejects by operator >> last month only
SELECT sum("Rejected Qty") FROM batches WHERE month("Date")=8 GROUP BY "Operator"
--? how many cola batches >> and orange?
SELECT count(*) FROM batches JOIN products USING(Product) WHERE Flavor='Orange'
--? total downtime >> by shift
SELECT sum("Downtime Mins") FROM downtime JOIN batches USING(Batch) GROUP BY Shift
--? what did downtime cost us in dollars
--? output on line 5
--? water usage per batch
