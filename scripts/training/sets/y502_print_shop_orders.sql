-- today: 2025-03-04
-- weight: 3
CREATE TABLE Clients AS SELECT 'C'||lpad((i+1)::VARCHAR,3,'0') AS ClientCode,['Apex','Bluebird','Cedar','Delta','Evergreen','Fairway','Granite'][i%7+1]||' '||['Realty','Dental','Bistro','College'][i//7+1] AS ClientName,['Real Estate','Healthcare','Hospitality','Education'][i//7+1] AS Industry,pick(i,'r',['Dana Ruiz','Kyle Moss','Tina Wong']) AS AccountRep FROM range(28) t(i);
CREATE TABLE Products AS FROM (VALUES ('BC','Business Cards','Digital',0.12,500),('FL','Flyers','Offset',0.18,1000),('BR','Brochures','Offset',0.85,250),('PS','Posters','Wide Format',9.0,10),('BN','Banners','Wide Format',65.0,1),('PC','Postcards','Digital',0.3,500)) t(ProductCode,ProductName,Press,BasePrice,MinimumRun);
CREATE TABLE Orders AS SELECT 31000+i AS OrderNo,DATE '2023-01-03'+num(i,'d',0,787)::INT AS OrderDate,'C'||lpad((1+floor(rnd(i,'c')**1.3*28)::INT)::VARCHAR,3,'0') AS ClientCode,CASE WHEN rnd(i,'r')<0.2 THEN 'Yes' ELSE 'No' END AS Rush,OrderDate+CASE WHEN Rush='Yes' THEN 3 ELSE 8 END AS PromisedDate,CASE WHEN PromisedDate<'2025-02-26' THEN PromisedDate+pick(i,'s',[-1,0,-2,0,0,1,3]) END AS ShippedDate,CASE WHEN ShippedDate IS NULL THEN 'In Production' WHEN rnd(i,'p')<CASE WHEN OrderDate>'2024-11-01' THEN 0.5 ELSE 0.02 END THEN 'Invoiced' ELSE 'Paid' END AS OrderStatus,num(i,'f',0,8)*5 AS Freight FROM range(1000) t(i);
CREATE TABLE _l AS SELECT OrderNo,n,OrderNo||'-'||n AS k,pick(k,'p',['BC','FL','BR','PC','PS','BN']) AS p FROM Orders,range(1,4) t(n) WHERE n<=num(OrderNo,'n',1,3);
CREATE TABLE OrderLines AS SELECT OrderNo,n AS LineNo,p AS ProductCode,MinimumRun*num(k,'q',1,6) AS Quantity,pick(k,'f',['Matte','Gloss','Uncoated']) AS Finish,round(Quantity*BasePrice*(0.9+rnd(k,'a')*0.2),2) AS LineAmount,round(LineAmount*(0.4+rnd(k,'c')*0.3),2) AS LineCost,CASE WHEN rnd(k,'r')<0.06 THEN 'Y' ELSE 'N' END AS Reprint FROM _l JOIN Products ON p=ProductCode ORDER BY 1,2;
--? Sales last month
SELECT sum(LineAmount) FROM OrderLines JOIN Orders USING(OrderNo) WHERE OrderDate>='2025-02-01'
--? How many rush orders in 2024?
SELECT count(*) FROM Orders WHERE Rush='Yes' AND year(OrderDate)=2024
--? sales by product
SELECT sum(LineAmount) FROM OrderLines GROUP BY ProductCode
--? Orders by account rep
SELECT count(*) FROM Orders JOIN Clients USING(ClientCode) GROUP BY AccountRep
--? How many banners did we print in 2024?
SELECT sum(Quantity) FROM OrderLines JOIN Orders USING(OrderNo) WHERE ProductCode='BN' AND year(OrderDate)=2024
--? total freight this year
SELECT sum(Freight) FROM Orders WHERE year(OrderDate)=2025
--? How much has Cedar Dental spent with us?
SELECT sum(LineAmount) FROM OrderLines JOIN Orders USING(OrderNo) JOIN Clients USING(ClientCode) WHERE ClientName='Cedar Dental'
SELECT sum(a+Freight) FROM (SELECT OrderNo,sum(LineAmount) a FROM OrderLines GROUP BY 1) JOIN Orders USING(OrderNo) JOIN Clients USING(ClientCode) WHERE ClientName='Cedar Dental'
--? What's our turnaround?
SELECT avg(ShippedDate-OrderDate) FROM Orders
--? how many jobs are still on the shop floor
SELECT count(*) FROM Orders WHERE OrderStatus='In Production'
--? How much profit do we make on flyers?
SELECT sum(LineAmount-LineCost) FROM OrderLines WHERE ProductCode='FL'
--? How many jobs went out late?
SELECT count(*) FROM Orders WHERE ShippedDate>PromisedDate
--? who's our best salesperson
/*first*/ SELECT AccountRep FROM OrderLines JOIN Orders USING(OrderNo) JOIN Clients USING(ClientCode) GROUP BY 1 ORDER BY sum(LineAmount) DESC
--? Reprint rate by press
SELECT avg((Reprint='Y')::INT) FROM OrderLines JOIN Products USING(ProductCode) GROUP BY Press
--? What percent of orders are rush?
/*among*/ SELECT avg((Rush='Yes')::INT) FROM Orders
--? What's our gross margin percent?
/*among*/ SELECT 1-sum(LineCost)/sum(LineAmount) FROM OrderLines
--? Sales by quarter in 2024
SELECT sum(LineAmount) FROM OrderLines JOIN Orders USING(OrderNo) WHERE year(OrderDate)=2024 GROUP BY quarter(OrderDate)
--? How much did sales grow from 2023 to 2024?
/*among*/ SELECT sum(LineAmount) FROM OrderLines JOIN Orders USING(OrderNo) WHERE year(OrderDate)<2025 GROUP BY year(OrderDate)
/*among*/ SELECT sum(LineAmount) FILTER(year(OrderDate)=2024)/sum(LineAmount) FILTER(year(OrderDate)=2023)-1 FROM OrderLines JOIN Orders USING(OrderNo)
/*among*/ SELECT sum(LineAmount) FILTER(year(OrderDate)=2024)-sum(LineAmount) FILTER(year(OrderDate)=2023) FROM OrderLines JOIN Orders USING(OrderNo)
--? digital vs offset sales
/*among*/ SELECT sum(LineAmount) FROM OrderLines JOIN Products USING(ProductCode) WHERE Press<>'Wide Format' GROUP BY Press
--? Top 5 clients by sales
SELECT ClientName,sum(LineAmount) FROM OrderLines JOIN Orders USING(OrderNo) JOIN Clients USING(ClientCode) GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? Which industry places the most orders?
/*first*/ SELECT Industry FROM Orders JOIN Clients USING(ClientCode) GROUP BY 1 ORDER BY count(*) DESC
--? Top 5 clients by sales >> in 2024
SELECT ClientName,sum(LineAmount) FROM OrderLines JOIN Orders USING(OrderNo) JOIN Clients USING(ClientCode) WHERE year(OrderDate)=2024 GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? Sales last month >> by rep
SELECT sum(LineAmount) FROM OrderLines JOIN Orders USING(OrderNo) JOIN Clients USING(ClientCode) WHERE OrderDate>='2025-02-01' GROUP BY AccountRep
--? How many banners did we print in 2024? >> posters?
SELECT sum(Quantity) FROM OrderLines JOIN Orders USING(OrderNo) WHERE ProductCode='PS' AND year(OrderDate)=2024
--? How much ink did we use last month?
--? What's our win rate on quotes?
