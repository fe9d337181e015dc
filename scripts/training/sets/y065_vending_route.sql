-- today: 2025-07-01
-- weight: 3
CREATE TABLE Machines AS SELECT 'VM-'||(10+i) MachineID, ['General Hospital','Central Station','City College','Metro Gym','Town Hall','Bus Depot','Tech Park','Ice Rink','County Court','Eastside Clinic'][i] SiteName, ['Healthcare','Transport','Education','Leisure','Office','Transport','Office','Leisure','Office','Healthcare'][i] SiteType, ['Ray','Lucia','Ben'][i%3+1] RouteDriver, DATE '2020-01-01'+num(i,'d',0,1300)::INT InstallDate FROM range(1,11) t(i);
CREATE TABLE Products AS FROM (VALUES (1,'Cola','Drinks',2.25,.8),(2,'Spring Water','Drinks',1.75,.35),(3,'Potato Chips','Snacks',1.5,.55),(4,'Energy Drink','Drinks',3.5,1.6),(5,'Chocolate Bar','Candy',1.85,.75),(6,'Trail Mix','Snacks',2.75,1.2),(7,'Gummy Bears','Candy',2.0,.7)) t(ProductID,ProductName,Category,VendPrice,UnitCost);
CREATE TABLE Vends AS WITH a AS (SELECT i, pick(i,'p',[1,2,3,4,5,6,7]) ProductID, rnd(i,'f')<.05 f FROM range(1,3001) t(i)) SELECT 900000+i TranID, TIMESTAMP '2025-01-01'+to_days(num(i,'d',0,180)::INT)+to_minutes(num(i,'t',360,1379)) TranTime, 'VM-'||pick(i,'m',[11,12,13,14,15,16,17,18,19,20]) MachineID, ProductID, pick(i,'y',['Card','Mobile Wallet','Cash']) PayType, if(f,'Failed','Success') VendResult, if(f,0,VendPrice) AmtCollected, if(PayType='Cash' OR f,0,round(VendPrice*.06,2)) ProcessingFee, if(f,0,round(VendPrice*.1,2)) SiteCommission FROM a JOIN Products USING(ProductID);
CREATE TABLE ServiceCalls AS SELECT 300+i CallID, 'VM-'||pick(i,'sm',[16,12,19,14,15,11,17,18,13,20]) MachineID, DATE '2025-01-01'+num(i,'sd',0,180)::INT CallDate, pick(i,'sf',['Coin jam','Card reader offline','Spiral stuck','Not cooling']) Fault, num(i,'sh',1,48) DowntimeHrs, num(i,'sc',20,180) RepairCost FROM range(70) t(i);
CREATE VIEW _t AS SELECT *, month(TranTime) m, AmtCollected a, VendResult='Success' ok FROM Vends JOIN Machines USING(MachineID) JOIN Products USING(ProductID);
CREATE VIEW _s AS FROM ServiceCalls JOIN Machines USING(MachineID);
--? Sales last month
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(a) FROM _t WHERE m=6)
--? revenue by site type
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(a) FROM _t GROUP BY SiteType)
--? How many energy drinks did we sell in May?
SELECT count(*) FROM _t WHERE ok AND ProductID=4 AND m=5
--? total repair cost this year
SELECT sum(RepairCost) FROM _s
--? failed vends at Central Station
SELECT count(*) FROM _t WHERE NOT ok AND SiteName='Central Station'
--? How many machines does Lucia have?
SELECT count(*) FROM Machines WHERE RouteDriver='Lucia'
--? average downtime by fault
SELECT avg(DowntimeHrs) FROM _s GROUP BY Fault
--? which machine breaks down most?
/*first*/ SELECT MachineID FROM _s GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT SiteName FROM _s GROUP BY 1 ORDER BY count(*) DESC
--? What was the landlords' cut in April?
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(SiteCommission) FROM _t WHERE m=4)
--? how much did we take in coins and notes
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(a) FROM _t WHERE PayType='Cash')
--? What's our slowest mover?
/*first*/ SELECT ProductName FROM _t WHERE ok GROUP BY 1 ORDER BY count(*)
--? how long was the Bus Depot out of action in total
SELECT sum(DowntimeHrs) FROM _s WHERE SiteName='Bus Depot'
--? Failure rate by payment type
SELECT avg((NOT ok)::INT) FROM _t GROUP BY PayType
--? what share of revenue is drinks
/*among*/ SELECT sum(a) FILTER(Category='Drinks')/sum(a) FROM _t
--? processing fees as a percent of sales
/*among*/ SELECT sum(ProcessingFee)/sum(a) FROM _t
--? Revenue by month
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(a) FROM _t GROUP BY m)
--? do snacks bring in more than candy?
/*among*/ SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(a) FROM _t WHERE Category<>'Drinks' GROUP BY Category)
--? service calls Q2 vs Q1
/*among*/ SELECT count(*) FROM _s GROUP BY quarter(CallDate)
--? Top 3 sites by sales
SELECT SiteName FROM _t GROUP BY 1 ORDER BY sum(a) DESC LIMIT 3
--? which driver's route earns the most
/*first*/ SELECT RouteDriver FROM _t GROUP BY 1 ORDER BY sum(a) DESC
--? Sales last month >> by product
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(a) FROM _t WHERE m=6 GROUP BY ProductID)
--? total repair cost this year >> just coin jams
SELECT sum(RepairCost) FROM _s WHERE Fault='Coin jam'
--? failed vends at Central Station >> what about City College
SELECT count(*) FROM _t WHERE NOT ok AND SiteName='City College'
--? How much cola is left in the Town Hall machine?
--? sales in December 2024
