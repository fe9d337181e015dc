-- today: 2025-03-04
-- weight: 3
CREATE TABLE production_log AS SELECT 'WO'||(80000+i) AS WorkOrder, DATE '2024-03-01'+(i*365//1500)::INT AS ProdDate, pick(i,'s',['Day','Evening','Night']) AS Shift, pick(i,'m',['Press 1','Press 2','Lathe 1','Lathe 2','Mill 1']) AS Machine, pick(i,'o',['Ana Costa','Bill Turner','Chen Wei','Dora Novak','Eli Stone','Fay Morgan']) AS Operator, pick(i,'p',['Bracket','Flange','Shaft','Housing','Gear']) AS Part, num(i,'q',4,20)*50 AS PlannedQty, round(PlannedQty*(0.8+0.25*rnd(i,'g')))::INT AS GoodQty, floor(PlannedQty*rnd(i,'x')*CASE Shift WHEN 'Night' THEN 0.07 ELSE 0.045 END)::INT AS ScrapQty, CASE WHEN ScrapQty>0 THEN pick(i,'sr',['Out of tolerance','Surface defect','Burr','Crack']) END AS ScrapReason, num(i,'su',10,55) AS SetupMin, num(i,'r',200,400) AS RunMin, CASE WHEN rnd(i,'d')<0.4 THEN num(i,'dm',5,110) ELSE 0 END AS DowntimeMin, CASE WHEN DowntimeMin>0 THEN pick(i,'dr',['Tool change','Breakdown','No material','No operator']) END AS DowntimeReason, round((GoodQty+ScrapQty)*(1+length(Part)*0.3),2) AS MaterialCost, round((SetupMin+RunMin+DowntimeMin)*0.55,2) AS LaborCost FROM range(1500) t(i);
--? How many good parts did we make last month?
SELECT sum(GoodQty) FROM production_log WHERE ProdDate>='2025-02-01'
--? downtime by machine
SELECT sum(DowntimeMin) FROM production_log GROUP BY Machine
SELECT sum(DowntimeMin)/60 FROM production_log GROUP BY Machine
--? Average setup time
SELECT avg(SetupMin) FROM production_log
--? Scrap on the night shift this year
SELECT sum(ScrapQty) FROM production_log WHERE Shift='Night' AND year(ProdDate)=2025
--? How many work orders did Chen run in January?
SELECT count(*) FROM production_log WHERE Operator='Chen Wei' AND month(ProdDate)=1
--? labor cost by part
SELECT sum(LaborCost) FROM production_log GROUP BY Part
--? Material cost for gears in 2024
SELECT sum(MaterialCost) FROM production_log WHERE Part='Gear' AND year(ProdDate)=2024
--? Which machine breaks down most?
/*first*/ SELECT Machine FROM production_log WHERE DowntimeReason='Breakdown' GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT Machine FROM production_log WHERE DowntimeReason='Breakdown' GROUP BY 1 ORDER BY sum(DowntimeMin) DESC
--? How many pieces went in the bin in December?
SELECT sum(ScrapQty) FROM production_log WHERE month(ProdDate)=12
--? how many jobs fell short of target?
SELECT count(*) FROM production_log WHERE GoodQty<PlannedQty
--? What's the main cause of stoppages?
/*first*/ SELECT DowntimeReason FROM production_log WHERE DowntimeMin>0 GROUP BY 1 ORDER BY sum(DowntimeMin) DESC
--? What did production cost us all in last month?
SELECT sum(MaterialCost+LaborCost) FROM production_log WHERE ProdDate>='2025-02-01'
--? What's our scrap rate?
/*among*/ SELECT sum(ScrapQty)/sum(ScrapQty+GoodQty) FROM production_log
--? output as a percent of plan
/*among*/ SELECT sum(GoodQty)/sum(PlannedQty) FROM production_log
/*among*/ SELECT sum(GoodQty+ScrapQty)/sum(PlannedQty) FROM production_log
--? What share of downtime is tool changes?
/*among*/ SELECT sum(DowntimeMin) FILTER(DowntimeReason='Tool change')/sum(DowntimeMin) FROM production_log
--? Monthly output
SELECT sum(GoodQty) FROM production_log GROUP BY month(ProdDate)
SELECT sum(GoodQty+ScrapQty) FROM production_log GROUP BY month(ProdDate)
--? Was downtime lower in February than January?
/*among*/ SELECT sum(DowntimeMin) FROM production_log WHERE year(ProdDate)=2025 GROUP BY month(ProdDate)
/*among*/ SELECT sum(CASE month(ProdDate) WHEN 2 THEN DowntimeMin WHEN 1 THEN -DowntimeMin END) FROM production_log
--? Press 1 vs Press 2 average run time
/*among*/ SELECT avg(RunMin) FROM production_log WHERE Machine LIKE 'Press%' GROUP BY Machine
--? Top 3 operators by good parts
SELECT Operator FROM production_log GROUP BY 1 ORDER BY sum(GoodQty) DESC LIMIT 3
--? Which shift has the worst scrap rate?
/*first*/ SELECT Shift FROM production_log GROUP BY 1 ORDER BY sum(ScrapQty)/sum(ScrapQty+GoodQty) DESC
--? How many good parts did we make last month? >> by shift
SELECT sum(GoodQty) FROM production_log WHERE ProdDate>='2025-02-01' GROUP BY Shift
--? downtime by machine >> this year only
SELECT sum(DowntimeMin) FROM production_log WHERE year(ProdDate)=2025 GROUP BY Machine
SELECT sum(DowntimeMin)/60 FROM production_log WHERE year(ProdDate)=2025 GROUP BY Machine
--? Average setup time >> for Mill 1
SELECT avg(SetupMin) FROM production_log WHERE Machine='Mill 1'
--? How much electricity did the presses use?
--? Which customer orders the most flanges?
