-- today: 2024-10-02
CREATE TABLE presses AS SELECT 'P'||lpad(i::VARCHAR,2,'0') PressID,pick(i,'m',['Arburg','Engel','Husky']) Make,[80,120,150,200,250,350,500,650][i] ClampTons,2008+num(i,'y',0,14) YearInstalled,CASE WHEN i<5 THEN 'Hall A' ELSE 'Hall B' END Hall FROM range(1,9) t(i);
CREATE TABLE parts AS FROM (VALUES ('K1','Bottle Cap','PP','Aquila Drinks',.04),('K2','Fuse Cover','ABS','Voltec',.31),('K3','Cable Clip','Nylon','Voltec',.09),('K4','Syringe Barrel','PP','Medline Nord',.14),('K5','Mirror Housing','ABS','Torino Auto',1.6),('K6','Lamp Lens','PC','Torino Auto',.95)) t(PartNo,PartName,Resin,Customer,StdCostEach);
CREATE TABLE runs AS SELECT 60000+i RunID,DATE '2023-10-01'+num(i,'d',0,365)::INT RunDate,pick(i,'s',['Early','Late','Night']) Shift,'P0'||num(i,'p',1,8) PressID,'K'||pick(i,'k',[1,2,3,4,5,6]) PartNo,pick(i,'o',['Marek','Julie','Anton','Fatima','Colin','Rosa']) Operator,num(i,'t',20,90)*100 TargetQty,round(TargetQty*(.82+.22*rnd(i,'g')))::INT GoodQty,round(TargetQty*rnd(i,'sc')*CASE PartNo WHEN 'K6' THEN .11 ELSE .05 END)::INT ScrapQty,round(4+rnd(i,'h')*3.5,1) RunHrs,num(i,'c',90,380)/10 AvgCycleSec,num(i,'r',40,420) ResinUsedKg FROM range(2000) t(i);
CREATE TABLE stoppages AS SELECT i+1 StopID,DATE '2023-10-01'+num(i,'sd',0,365)::INT StopDate,'P0'||pick(i,'sp',[6,2,3,8,5,1,7,4]) PressID,pick(i,'sr',['Mould Change','Breakdown','No Material','Quality Hold','No Operator']) Reason,num(i,'sm',10,240) DownMins,(Reason='Mould Change')::INT IsPlanned FROM range(620) t(i);
CREATE VIEW _r AS SELECT *,RunDate d FROM runs JOIN parts USING(PartNo) JOIN presses USING(PressID);
--? How many good parts did we make last month?
SELECT sum(GoodQty) FROM _r WHERE d>='2024-09-01'
--? scrap by shift
SELECT sum(ScrapQty) FROM _r GROUP BY Shift
--? Downtime minutes by reason
SELECT sum(DownMins) FROM stoppages GROUP BY Reason
--? average cycle time for bottle caps
SELECT avg(AvgCycleSec) FROM _r WHERE PartNo='K1'
--? ABS used this year in kg
SELECT sum(ResinUsedKg) FROM _r WHERE Resin='ABS' AND year(d)=2024
--? how many runs for Voltec in August
SELECT count(*) FROM _r WHERE Customer='Voltec' AND month(d)=8
--? Run hours by hall
SELECT sum(RunHrs) FROM _r GROUP BY Hall
--? which machine conks out most?
/*first*/ SELECT PressID FROM stoppages WHERE Reason='Breakdown' GROUP BY 1 ORDER BY count(*) DESC
--? How long does a changeover take?
SELECT avg(DownMins) FROM stoppages WHERE Reason='Mould Change'
--? what's the money value of everything we binned
SELECT sum(ScrapQty*StdCostEach) FROM _r
--? how much plastic did we get through in July?
SELECT sum(ResinUsedKg) FROM _r WHERE month(d)=7
--? what's our oldest machine
/*first*/ SELECT PressID FROM presses ORDER BY YearInstalled
--? Scrap rate by part
SELECT sum(ScrapQty)/sum(ScrapQty+GoodQty) FROM _r GROUP BY PartNo
SELECT sum(ScrapQty)/sum(GoodQty) FROM _r GROUP BY PartNo
--? What share of downtime is unplanned?
/*among*/ SELECT sum(DownMins) FILTER(IsPlanned=0)/sum(DownMins) FROM stoppages
--? what percent of runs hit target
/*among*/ SELECT avg((GoodQty>=TargetQty)::INT) FROM _r
--? downtime by month this year
SELECT sum(DownMins) FROM stoppages WHERE year(StopDate)=2024 GROUP BY month(StopDate)
--? Good output vs target in September
/*among*/ SELECT sum(GoodQty),sum(TargetQty) FROM _r WHERE month(d)=9
/*among*/ SELECT sum(GoodQty)/sum(TargetQty) FROM _r WHERE month(d)=9
--? Was scrap lower in Q3 than Q2?
/*among*/ SELECT sum(ScrapQty) FROM _r WHERE quarter(d) IN (2,3) GROUP BY quarter(d)
/*among*/ SELECT sum(ScrapQty)/sum(ScrapQty+GoodQty) FROM _r WHERE quarter(d) IN (2,3) GROUP BY quarter(d)
--? Top 3 operators by good quantity
SELECT Operator,sum(GoodQty) FROM _r GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? which press has the least downtime
/*first*/ SELECT PressID FROM stoppages GROUP BY 1 ORDER BY sum(DownMins)
--? How many good parts did we make last month? >> by customer
SELECT sum(GoodQty) FROM _r WHERE d>='2024-09-01' GROUP BY Customer
--? Downtime minutes by reason >> just P06
SELECT sum(DownMins) FROM stoppages WHERE PressID='P06' GROUP BY Reason
--? Top 3 operators by good quantity >> by scrap instead
SELECT Operator,sum(ScrapQty) FROM _r GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? electricity use per press
--? How much did repairs cost this year?
