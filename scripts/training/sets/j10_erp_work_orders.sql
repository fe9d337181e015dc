-- today: 2025-09-04
-- offers: false
CREATE TABLE items AS SELECT 'FG-'||(100+i) ItemNumber, ['Gate Valve','Ball Valve','Gear Pump','Vane Pump','Slip Flange','Blind Flange'][1+i%6]||' '||['25mm','50mm','80mm'][1+i//6] ProductName, ['Valves','Pumps','Flanges'][1+(i%6)//2] ItemGroup, round(12+rnd(i,'c')*140,2) StandardUnitCost FROM range(18) t(i);
CREATE TABLE work_centers AS SELECT 'WC'||(i*10) WorkCenterId, ['CNC Turning','CNC Milling','Welding','Assembly','Casting','Finishing'][i] WorkCenterName, ['Dayton','Toledo'][1+i%2] Site, ['Rita Gomez','Walt Fisher','Ken Adeyemi'][1+i%3] Supervisor FROM range(1,7) t(i);
CREATE TABLE _w AS SELECT i, num(i,'it',0,17) it, pick(i,'w',[4,1,2,3,5,6]) w, DATE '2024-09-01'+num(i,'d',0,360)::INT s, s+num(i,'l',5,18)::INT due, s+num(i,'f',2,16)::INT fin, CASE WHEN rnd(i,'x')<0.03 THEN 'Cancelled' WHEN fin<DATE '2025-09-01' AND rnd(i,'s')<0.93 THEN 'Ended' ELSE pick(i,'o',['Started','Released','On hold']) END st, num(i,'q',2,40)*10 q, floor(q*rnd(i,'sc')**2*0.025*w)::INT sc, round(q*(0.08+rnd(i,'h')*0.1),1) h FROM range(1,1101) t(i);
CREATE TABLE work_orders AS SELECT 'WO-'||(40000+i) WorkOrderNumber, 'FG-'||(100+it) ItemNumber, 'WC'||(w*10) WorkCenterId, st OrderStatus, pick(i,'t',['Standard','Standard','Standard','Rush','Rework']) OrderType, s ScheduledStartDate, due DueDate, CASE WHEN st='Ended' THEN fin END EndedDate, q ScheduledQty, CASE WHEN st='Ended' THEN q-sc END GoodQty, CASE WHEN st='Ended' THEN sc END ScrapQty, h EstimatedHours, CASE WHEN st='Ended' THEN round(h*(0.8+rnd(i,'a')*0.55),1) END ActualHours, round(q*round(12+rnd(it,'c')*140,2),2) EstimatedCost, CASE WHEN st='Ended' THEN round(EstimatedCost*(0.9+rnd(i,'ac')*0.27),2) END RealizedCost FROM _w;
--? Work orders by status
SELECT count(*) FROM work_orders GROUP BY OrderStatus
--? How many are on hold?
SELECT count(*) FROM work_orders WHERE OrderStatus='On hold'
--? When is WO-40777 due?
SELECT DueDate FROM work_orders WHERE WorkOrderNumber='WO-40777'
--? Scrap by work center
SELECT sum(ScrapQty) FROM work_orders GROUP BY WorkCenterId
--? Actual hours in Welding
SELECT sum(ActualHours) FROM work_orders JOIN work_centers USING (WorkCenterId) WHERE WorkCenterName='Welding'
--? Rush orders due in July
SELECT count(*) FROM work_orders WHERE OrderType='Rush' AND strftime(DueDate,'%Y-%m')='2025-07'
--? Standard cost of the 50mm gear pump
SELECT StandardUnitCost FROM items WHERE ProductName='Gear Pump 50mm'
--? Average scheduled quantity per order
SELECT avg(ScheduledQty) FROM work_orders
--? How many jobs did we finish last month?
SELECT count(*) FROM work_orders WHERE strftime(EndedDate,'%Y-%m')='2025-08'
--? How many pumps have we made this year?
SELECT sum(GoodQty) FROM work_orders JOIN items USING (ItemNumber) WHERE ItemGroup='Pumps' AND year(EndedDate)=2025
--? How many open jobs are already late?
SELECT count(*) FROM work_orders WHERE OrderStatus NOT IN ('Ended','Cancelled') AND DueDate<DATE '2025-09-04'
--? What's our scrap worth at standard cost?
SELECT sum(ScrapQty*StandardUnitCost) FROM work_orders JOIN items USING (ItemNumber)
--? How many days does a job take start to finish?
SELECT avg(EndedDate-ScheduledStartDate) FROM work_orders
--? Who runs Casting?
SELECT Supervisor FROM work_centers WHERE WorkCenterName='Casting'
--? Scrap rate overall
/*among*/ SELECT sum(ScrapQty)/sum(GoodQty+ScrapQty) FROM work_orders
--? What percent of finished orders were on time?
/*among*/ SELECT avg((EndedDate<=DueDate)::INT) FROM work_orders WHERE OrderStatus='Ended'
--? What share of orders are rework?
/*among*/ SELECT avg((OrderType='Rework')::INT) FROM work_orders
--? Good units per hour in Assembly
/*among*/ SELECT sum(GoodQty)/sum(ActualHours) FROM work_orders JOIN work_centers USING (WorkCenterId) WHERE WorkCenterName='Assembly'
--? Estimated vs actual hours on ended orders
/*among*/ SELECT sum(EstimatedHours), sum(ActualHours) FROM work_orders WHERE OrderStatus='Ended'
--? Does Dayton produce more than Toledo?
/*among*/ SELECT sum(GoodQty) FROM work_orders JOIN work_centers USING (WorkCenterId) GROUP BY Site
--? Are rush orders smaller than standard ones?
/*among*/ SELECT avg(ScheduledQty) FROM work_orders WHERE OrderType<>'Rework' GROUP BY OrderType
--? Which work center has the worst scrap rate?
/*first*/ SELECT WorkCenterName FROM work_orders JOIN work_centers USING (WorkCenterId) GROUP BY 1 ORDER BY sum(ScrapQty)/sum(GoodQty+ScrapQty) DESC
/*first*/ SELECT WorkCenterId FROM work_orders GROUP BY 1 ORDER BY sum(ScrapQty)/sum(GoodQty+ScrapQty) DESC
--? 5 orders with the biggest cost overrun
SELECT WorkOrderNumber FROM work_orders ORDER BY RealizedCost-EstimatedCost DESC LIMIT 5
--? What product do we make most of?
/*first*/ SELECT ProductName FROM work_orders JOIN items USING (ItemNumber) GROUP BY 1 ORDER BY sum(GoodQty) DESC
--? Monthly output this year
SELECT sum(GoodQty) FROM work_orders WHERE year(EndedDate)=2025 GROUP BY month(EndedDate)
--? Realized cost by item group >> Toledo only
SELECT sum(RealizedCost) FROM work_orders JOIN items USING (ItemNumber) JOIN work_centers USING (WorkCenterId) WHERE Site='Toledo' GROUP BY ItemGroup
--? How many orders were cancelled? >> list them
SELECT WorkOrderNumber FROM work_orders WHERE OrderStatus='Cancelled'
--? Scrap quantity on valves >> flanges?
SELECT sum(ScrapQty) FROM work_orders JOIN items USING (ItemNumber) WHERE ItemGroup='Flanges'
--? How much machine downtime last month?
--? Does night shift scrap more?
