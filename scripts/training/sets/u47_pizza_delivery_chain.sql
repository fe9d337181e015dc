-- today: 2024-09-02
CREATE TABLE Branches AS FROM (VALUES (1,'Downtown','Rosa Marino'),(2,'Lakeview','Sam Okoro'),(3,'Northgate','Tina Wu'),(4,'Old Mill','Carl Best')) t(BranchID,BranchName,Manager);
CREATE TABLE Menu AS FROM (VALUES (1,'Pepperoni','Pizza','No',14.5,4.1),(2,'Margherita','Pizza','Yes',12.0,2.9),(3,'Garlic Bread','Side','Yes',5.5,1.1),(4,'BBQ Chicken','Pizza','No',16.0,5.0),(5,'Cola','Drink','Yes',2.5,0.7),(6,'Hawaiian','Pizza','No',14.0,4.2),(7,'Wings','Side','No',8.5,3.4),(8,'Garden Supreme','Pizza','Yes',15.0,3.8),(9,'Cookie Dough','Dessert','Yes',6.0,1.6)) t(ItemID,ItemName,ItemType,Vegetarian,MenuPrice,FoodCost);
CREATE TABLE OrderLines AS SELECT i+1 AS LineID, 1+CASE WHEN i<1400 THEN i ELSE num(i,'o',0,1399) END AS OrderID, ItemID, CASE WHEN ItemType='Pizza' THEN pick(i,'c',['Classic','Thin','Stuffed']) END AS Crust, pick(i,'q',[1,1,1,2,3]) AS Quantity, Quantity*MenuPrice AS LineAmount FROM (SELECT i,pick(i,'p',range(1,10)) ItemID FROM range(2900) t(i)) JOIN Menu USING(ItemID) ORDER BY 2;
CREATE TABLE Orders AS SELECT i AS OrderID, TIMESTAMP '2024-01-01'+to_days(((i-1)*244//1400)::INT)+to_minutes(num(i,'t',690,1370)) AS PlacedAt, pick(i,'b',[1,2,3,4]) AS BranchID, pick(i,'f',['Delivery','Delivery','Pickup']) AS Fulfilment, pick(i,'v',['App','Website','Phone']) AS OrderedVia, CASE WHEN Fulfilment='Delivery' THEN pick(i,'d',['Ali','Bree','Chad','Dina','Eli']) END AS Driver, CASE WHEN Fulfilment='Delivery' THEN num(i,'m',16,48)+BranchID END AS DeliveryMins, CASE WHEN DeliveryMins>40 THEN 'Yes' WHEN DeliveryMins<=40 THEN 'No' END AS Late, s AS OrderTotal, CASE WHEN Fulfilment='Delivery' THEN num(i,'tp',0,12)/2 END AS Tip, CASE WHEN rnd(i,'r')<.45 THEN pick(i,'rr',[5,4,3,2,1]) END AS Stars FROM (SELECT OrderID i,sum(LineAmount) s FROM OrderLines GROUP BY 1) ORDER BY 1;
CREATE VIEW _o AS FROM Orders JOIN Branches USING(BranchID);
CREATE VIEW _v AS FROM OrderLines JOIN Menu USING(ItemID) JOIN _o USING(OrderID);
--? Revenue last month
SELECT sum(OrderTotal) FROM Orders WHERE month(PlacedAt)=8
--? how many pizzas did we sell in July?
SELECT sum(Quantity) FROM _v WHERE ItemType='Pizza' AND month(PlacedAt)=7
--? orders by branch
SELECT count(*) FROM Orders GROUP BY BranchID
--? Average delivery time at Lakeview
SELECT avg(DeliveryMins) FROM Orders WHERE BranchID=2
--? how many late deliveries
SELECT count(*) FROM Orders WHERE Late='Yes'
--? tips per driver
SELECT sum(Tip) FROM Orders WHERE Driver IS NOT NULL GROUP BY Driver
SELECT avg(Tip) FROM Orders WHERE Driver IS NOT NULL GROUP BY Driver
--? What did we make from wings?
SELECT sum(LineAmount) FROM _v WHERE ItemName='Wings'
SELECT sum(LineAmount-Quantity*FoodCost) FROM _v WHERE ItemName='Wings'
--? who's slowest on the road?
/*first*/ SELECT Driver FROM Orders WHERE Driver IS NOT NULL GROUP BY 1 ORDER BY avg(DeliveryMins) DESC
--? What's our average ticket?
SELECT avg(OrderTotal) FROM Orders
--? how happy are Downtown's customers
SELECT avg(Stars) FROM Orders WHERE BranchID=1
--? How many orders were carry-out?
SELECT count(*) FROM Orders WHERE Fulfilment='Pickup'
--? what have we spent on ingredients
SELECT sum(Quantity*FoodCost) FROM _v
--? What percent of deliveries are late?
/*among*/ SELECT avg((Late='Yes')::INT) FROM Orders
--? share of revenue from sides
/*among*/ SELECT sum(LineAmount) FILTER(ItemType='Side')/sum(LineAmount) FROM _v
--? items per order
SELECT sum(Quantity)/count(DISTINCT OrderID) FROM _v
--? monthly revenue for Northgate
SELECT sum(OrderTotal) FROM Orders WHERE BranchID=3 GROUP BY month(PlacedAt)
--? Are app orders bigger than phone orders on average?
/*among*/ SELECT avg(OrderTotal) FROM Orders WHERE OrderedVia<>'Website' GROUP BY OrderedVia
--? thin vs stuffed crust, number sold
/*among*/ SELECT sum(Quantity) FROM OrderLines WHERE Crust IN('Thin','Stuffed') GROUP BY Crust
--? Which pizza sells worst?
/*first*/ SELECT ItemName FROM _v WHERE ItemType='Pizza' GROUP BY 1 ORDER BY sum(Quantity)
/*first*/ SELECT ItemName FROM _v WHERE ItemType='Pizza' GROUP BY 1 ORDER BY sum(LineAmount)
--? top 3 items by revenue
SELECT ItemName FROM _v GROUP BY 1 ORDER BY sum(LineAmount) DESC LIMIT 3
--? how many pizzas did we sell in July? >> just the vegetarian ones
SELECT sum(Quantity) FROM _v WHERE ItemType='Pizza' AND month(PlacedAt)=7 AND Vegetarian='Yes'
--? Revenue last month >> per branch
SELECT sum(OrderTotal) FROM Orders WHERE month(PlacedAt)=8 GROUP BY BranchID
--? Average delivery time at Lakeview >> Old Mill?
SELECT avg(DeliveryMins) FROM Orders WHERE BranchID=4
--? How many repeat customers do we have?
--? miles driven by each driver
