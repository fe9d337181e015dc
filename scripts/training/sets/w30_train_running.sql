-- today: 2024-11-04
CREATE TABLE train_running AS SELECT DATE '2024-01-01'+(i*305//2800)::INT "Service Date",'2'||pick(i,'h',['A','C','K'])||num(i,'h2',10,39) Headcode,pick(i,'r',['Coast Line','Valley Line','Airport Link','Moorland Line','City Loop']) Route,IF(rnd(i,'d')<.5,'Inbound','Outbound') Direction,pick(i,'p',['Off-Peak','AM Peak','PM Peak']) "Time Band",'U'||num(i,'u',701,718) "Unit No",pick(i,'c',[4,2,6]) Carriages,Carriages*62 Seats,IF(rnd(i,'x')<.04,'Y','N') Cancelled,CASE WHEN Cancelled='N' THEN (Seats*(.15+rnd(i,'l')*IF("Time Band"='Off-Peak',.5,1.05)))::INT END "Passenger Count",CASE "Route" WHEN 'Coast Line' THEN 74 WHEN 'Valley Line' THEN 52 WHEN 'Airport Link' THEN 24 WHEN 'City Loop' THEN 31 ELSE 96 END "Sched Journey (min)",CASE WHEN Cancelled='N' THEN floor(rnd(i,'a')**6*IF(Route='Moorland Line',60,38))::INT END "Arr Delay (min)",CASE WHEN Cancelled='N' THEN ("Arr Delay (min)"*rnd(i,'dd'))::INT END "Dep Delay (min)",("Arr Delay (min)"<5)::INT "On Time",CASE WHEN Cancelled='Y' OR "On Time"=0 THEN pick(i,'w',['Signalling','Train fault','Crew shortage','Weather','Trespass']) END "Attributed Cause",IF("Arr Delay (min)">=15,round("Passenger Count"*rnd(i,'m')*2.1,2),0) "Delay Repay (£)" FROM range(2800) t(i);
--? How many trains were cancelled last month?
SELECT count(*) FROM train_running WHERE Cancelled='Y' AND month("Service Date")=10
--? passengers by route
SELECT sum("Passenger Count") FROM train_running GROUP BY Route
--? Average arrival delay on the Valley Line
SELECT avg("Arr Delay (min)") FROM train_running WHERE Route='Valley Line'
--? delay repay in September
SELECT sum("Delay Repay (£)") FROM train_running WHERE month("Service Date")=9
--? How many services arrived more than 30 minutes late?
SELECT count(*) FROM train_running WHERE "Arr Delay (min)">30
--? cancellations by cause
SELECT count(*) FROM train_running WHERE Cancelled='Y' GROUP BY "Attributed Cause"
--? average passengers on inbound AM peak trains
SELECT avg("Passenger Count") FROM train_running WHERE Direction='Inbound' AND "Time Band"='AM Peak'
--? What have we paid out in compensation?
SELECT sum("Delay Repay (£)") FROM train_running
--? how many trains had people standing
SELECT count(*) FROM train_running WHERE "Passenger Count">Seats
--? Which line is least punctual?
/*first*/ SELECT Route FROM train_running GROUP BY 1 ORDER BY avg("On Time")
/*first*/ SELECT Route FROM train_running GROUP BY 1 ORDER BY avg("Arr Delay (min)") DESC
--? ridership in August
SELECT sum("Passenger Count") FROM train_running WHERE month("Service Date")=8
--? how many did we scrap for lack of staff?
SELECT count(*) FROM train_running WHERE Cancelled='Y' AND "Attributed Cause"='Crew shortage'
--? on time % by route
SELECT avg("On Time") FROM train_running GROUP BY Route
SELECT avg(coalesce("On Time",0)) FROM train_running GROUP BY Route
--? What's our cancellation rate?
/*among*/ SELECT avg((Cancelled='Y')::INT) FROM train_running
--? passengers per seat on the Airport Link
SELECT sum("Passenger Count")/sum(Seats) FROM train_running WHERE Route='Airport Link'
SELECT sum("Passenger Count")/sum(Seats) FROM train_running WHERE Route='Airport Link' AND Cancelled='N'
SELECT avg("Passenger Count"/Seats) FROM train_running WHERE Route='Airport Link'
--? Monthly passenger numbers
SELECT sum("Passenger Count") FROM train_running GROUP BY month("Service Date")
--? Are arrival delays worse inbound or outbound?
/*among*/ SELECT avg("Arr Delay (min)") FROM train_running GROUP BY Direction
--? cancellations Q3 vs Q2
/*among*/ SELECT count(*) FROM train_running WHERE Cancelled='Y' AND quarter("Service Date") IN (2,3) GROUP BY quarter("Service Date")
--? Which cause accounts for the most delay minutes?
/*first*/ SELECT "Attributed Cause" FROM train_running WHERE "Attributed Cause" IS NOT NULL GROUP BY 1 ORDER BY sum("Arr Delay (min)") DESC
--? top 5 units by passengers carried
SELECT "Unit No" FROM train_running GROUP BY 1 ORDER BY sum("Passenger Count") DESC LIMIT 5
--? Average arrival delay on the Valley Line >> departure delay?
SELECT avg("Dep Delay (min)") FROM train_running WHERE Route='Valley Line'
--? delay repay in September >> by route
SELECT sum("Delay Repay (£)") FROM train_running WHERE month("Service Date")=9 GROUP BY Route
--? passengers by route >> just last month
SELECT sum("Passenger Count") FROM train_running WHERE month("Service Date")=10 GROUP BY Route
--? Ticket revenue on the Coast Line
--? which station has the most delays?
