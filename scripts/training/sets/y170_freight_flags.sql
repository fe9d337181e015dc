-- today: 2024-09-04
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE carriers AS FROM (VALUES (1,'Redline Freight','Road'),(2,'Oakway Haulage','Road'),(3,'TransRail','Rail'),(4,'SkyBridge','Air'),(5,'BlueWave','Sea')) t(carrierId,carrierName,mode);
CREATE TABLE warehouses AS FROM (VALUES ('W1','Rotterdam',42000),('W2','Hamburg',30000),('W3','Lyon',18000),('W4','Milan',22000)) t(warehouseId,warehouseCity,areaSqm);
CREATE TABLE shipments AS SELECT 'S'||(80000+i) shipmentId,DATE '2023-06-01'+num(i,'d',0,457)::INT shipDate,pick(i,'w',['W1','W2','W3','W4']) warehouseId,pick(i,'c',[1,2,3,4,5]) carrierId,pick(i,'de',['Spain','Poland','Sweden','Ireland','Portugal','Greece','Unknown']) destination,num(i,'k',40,4200) weightKg,round(0.1*[4,3.5,2.5,16,1.5][carrierId]*(0.8+0.4*rnd(i,'r')),2) ratePerKg,round(weightKg*ratePerKg,2) freightCost,weightKg*num(i,'v',4,30) goodsValue,[4,5,7,2,12][carrierId] promisedDays,promisedDays+if(rnd(i,'l')<[0.12,0.27,0.18,0.06,0.33][carrierId],num(i,'x',1,5),-num(i,'y',0,1)) actualDays,(actualDays>promisedDays)::INT late,(rnd(i,'dm')<0.04)::INT damaged,(rnd(i,'e')<0.16)::INT expedited FROM range(1,2301) t(i);
DELETE FROM shipments WHERE shipDate+actualDays::INT>'2024-09-03';
--? How many shipments went out last month?
SELECT count(*) FROM shipments WHERE shipDate>='2024-08-01'
--? freight cost by carrier
SELECT sum(freightCost) FROM shipments GROUP BY carrierId
--? How many late shipments this year?
SELECT sum(late) FROM shipments WHERE year(shipDate)=2024
--? Total weight shipped from Hamburg
SELECT sum(weightKg) FROM shipments WHERE warehouseId='W2'
--? rate per kg by mode
SELECT avg(ratePerKg) FROM shipments JOIN carriers USING(carrierId) GROUP BY mode
SELECT sum(freightCost)/sum(weightKg) FROM shipments JOIN carriers USING(carrierId) GROUP BY mode
--? Value of goods sent to Poland in 2023
SELECT sum(goodsValue) FROM shipments WHERE destination='Poland' AND year(shipDate)=2023
--? How many countries do we ship to?
SELECT count(DISTINCT destination) FROM shipments WHERE destination<>'Unknown'
--? How long does it take to get stuff to Spain?
SELECT avg(actualDays) FROM shipments WHERE destination='Spain'
--? how many loads arrived broken?
SELECT sum(damaged) FROM shipments
--? What have rush jobs cost us this year?
SELECT sum(freightCost) FROM shipments WHERE expedited=1 AND year(shipDate)=2024
--? Which carrier is least reliable?
/*first*/ SELECT carrierName FROM shipments JOIN carriers USING(carrierId) GROUP BY 1 ORDER BY avg(late) DESC
--? how many tonnes did we move in July 2024?
SELECT sum(weightKg)/1000 FROM shipments WHERE strftime(shipDate,'%Y-%m')='2024-07'
--? What's our on-time rate?
/*among*/ SELECT 1-avg(late) FROM shipments
--? damage rate by warehouse
SELECT avg(damaged) FROM shipments GROUP BY warehouseId
--? Freight as a percentage of goods value
/*among*/ SELECT sum(freightCost)/sum(goodsValue) FROM shipments
--? Monthly freight spend this year
SELECT sum(freightCost) FROM shipments WHERE year(shipDate)=2024 GROUP BY month(shipDate)
--? Is Oakway late more often than Redline?
/*among*/ SELECT avg(late) FROM shipments WHERE carrierId IN (1,2) GROUP BY carrierId
--? shipments July 2024 vs July 2023
/*among*/ SELECT count(*) FROM shipments WHERE month(shipDate)=7 GROUP BY year(shipDate)
--? Top 3 destinations by freight cost
SELECT destination,sum(freightCost) s FROM shipments GROUP BY 1 ORDER BY s DESC LIMIT 3
--? Which warehouse ships the most?
/*first*/ SELECT warehouseCity FROM shipments JOIN warehouses USING(warehouseId) GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT warehouseId FROM shipments GROUP BY 1 ORDER BY count(*) DESC
--? How many shipments went out last month? >> how many were on time?
SELECT sum(1-late) FROM shipments WHERE shipDate>='2024-08-01'
--? freight cost by carrier >> only 2024
SELECT sum(freightCost) FROM shipments WHERE year(shipDate)=2024 GROUP BY carrierId
--? Total weight shipped from Hamburg >> and Lyon?
SELECT sum(weightKg) FROM shipments WHERE warehouseId='W3'
--? How much did we pay in customs duty?
--? cost per kilometre by carrier
