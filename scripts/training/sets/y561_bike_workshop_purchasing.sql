-- today: 2025-08-04
-- weight: 3
CREATE TABLE Vendors AS FROM (VALUES (1,'Velo Direct','UK'),(2,'Radteile','Germany'),(3,'Spoke House','UK'),(4,'Ciclo Nord','Italy'),(5,'Chainline','UK')) t(VendorID,VendorName,Country);
CREATE TABLE Parts AS SELECT i AS PartID, ['Inner Tube','Road Tyre','Brake Pads','Disc Rotor','Chain','Cassette'][i] AS PartName, ['Wheels','Brakes','Drivetrain'][(i+1)//2] AS PartGroup, num(i,'h',3,90) AS OnHand FROM range(1,7) t(i);
CREATE TABLE PurchaseOrders AS SELECT i AS PONum, pick(i,'v',[1,2,3,4,5]) AS VendorID, DATE '2024-01-02'+(i*574//320)::INT AS OrderDate, OrderDate+10 AS PromisedDate, CASE WHEN i<312 AND rnd(i,'o')<.96 THEN OrderDate+num(i,'r',3,13)::INT END AS ReceivedDate, CASE WHEN ReceivedDate IS NULL THEN 'Open' ELSE 'Received' END AS POStatus, num(i,'f',0,28) AS FreightAmt, pick(i,'b',['Gus','Hana']) AS OrderedBy FROM range(1,321) t(i);
CREATE TABLE POLines AS SELECT i+1 AS LineID, 1+i%320 AS PONum, num(i,'p',1,6) AS PartID, num(i,'q',2,30) AS QtyOrdered, round([3,19,7,15,12,31][PartID]*(.9+rnd(i,'c')*.2),2) AS UnitCost, round(QtyOrdered*UnitCost,2) AS LineAmt FROM range(800) t(i);
CREATE VIEW _o AS SELECT *,OrderDate d,VendorName n,ReceivedDate r FROM PurchaseOrders JOIN Vendors USING(VendorID);
CREATE VIEW _v AS SELECT *,LineAmt a,QtyOrdered q FROM POLines JOIN _o USING(PONum) JOIN Parts USING(PartID);
--? What did we spend on parts this year?
SELECT sum(a) FROM _v WHERE year(d)=2025
--? how many POs are open
SELECT count(*) FROM _o WHERE r IS NULL
--? Spend by supplier
SELECT sum(a) FROM _v GROUP BY n
--? freight in 2024
SELECT sum(FreightAmt) FROM _o WHERE year(d)=2024
--? How many inner tubes did we order last month?
SELECT sum(q) FROM _v WHERE PartID=1 AND d>='2025-07-01'
--? Average unit cost of a cassette
SELECT avg(UnitCost) FROM _v WHERE PartID=6
SELECT sum(a)/sum(q) FROM _v WHERE PartID=6
--? brake pads on hand
SELECT OnHand FROM Parts WHERE PartID=3
--? How many orders did Hana place in March?
SELECT count(*) FROM _o WHERE OrderedBy='Hana' AND year(d)=2025 AND month(d)=3
--? Value of open orders
SELECT sum(a) FROM _v WHERE r IS NULL
--? spend by part group
SELECT sum(a) FROM _v GROUP BY PartGroup
--? How many UK suppliers do we have?
SELECT count(*) FROM Vendors WHERE Country='UK'
--? How long does stuff take to turn up?
SELECT avg(r-d) FROM _o
--? how much do we buy from abroad?
SELECT sum(a) FROM _v WHERE Country<>'UK'
--? What percent of orders arrive late?
/*among*/ SELECT avg((r>PromisedDate)::INT) FROM _o
/*among*/ SELECT count_if(r>PromisedDate)/count(*) FROM _o
--? Velo Direct's share of spend
/*among*/ SELECT sum(a*(VendorID=1)::INT)/sum(a) FROM _v
--? freight as a percentage of parts spend
/*among*/ SELECT sum(FreightAmt)/(SELECT sum(a) FROM _v) FROM _o
--? What share of POs does Gus raise?
/*among*/ SELECT avg((OrderedBy='Gus')::INT) FROM _o
--? monthly spend this year
SELECT sum(a) FROM _v WHERE year(d)=2025 GROUP BY month(d)
--? Germany vs Italy spend
/*among*/ SELECT sum(a) FROM _v WHERE Country<>'UK' GROUP BY Country
--? Road tyres ordered by year
SELECT sum(q) FROM _v WHERE PartID=2 GROUP BY year(d)
--? Compare freight in Q1 and Q2 2025
/*among*/ SELECT sum(FreightAmt) FROM _o WHERE year(d)=2025 AND month(d)<7 GROUP BY quarter(d)
--? Top 3 parts by spend
SELECT PartName FROM _v GROUP BY 1 ORDER BY sum(a) DESC LIMIT 3
--? Which supplier is slowest to deliver?
/*first*/ SELECT n FROM _o GROUP BY n ORDER BY avg(r-d) DESC
--? Who charged us the most freight?
/*first*/ SELECT n FROM _o GROUP BY n ORDER BY sum(FreightAmt) DESC
--? part with the lowest stock
/*first*/ SELECT PartName FROM Parts ORDER BY OnHand
--? Spend by supplier >> brakes only
SELECT sum(a) FROM _v WHERE PartGroup='Brakes' GROUP BY n
--? freight in 2024 >> and this year?
SELECT sum(FreightAmt) FROM _o WHERE year(d)=2025
--? how many POs are open >> who ordered them, count each
SELECT count(*) FROM _o WHERE r IS NULL GROUP BY OrderedBy
--? How many parts arrived damaged?
--? repair revenue last month
