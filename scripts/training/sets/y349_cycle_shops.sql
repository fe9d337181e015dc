-- today: 2024-01-09
-- weight: 3
-- offers: false
CREATE TABLE Shops AS FROM (VALUES (1,'Boulder','CO'),(2,'Portland','OR'),(3,'Madison','WI')) t(ShopID,ShopName,State);
CREATE TABLE Staff AS SELECT i AS StaffID,['Cody Hart','Mia Flores','Ned Olson','Rita Vance','Sean Boyd','Uma Rao'][i] AS Salesperson,i%3+1 AS ShopID FROM range(1,7) t(i);
CREATE TABLE Products AS SELECT i AS ProductID,['Aero 5','Endure 3','Sprint Pro','Ridge 29','Trail Hawk','Summit X','Volt City','Volt Cargo','Spark Fold','Urban Helmet','Steel Lock','Night Light'][i] AS ProductName,['Road Bikes','Mountain Bikes','Electric Bikes','Accessories'][(i+2)//3] AS Category,['Norland','Kestrel','Pinnacle','Arden','Kestrel'][i%5+1] AS Brand,[1499,999,2899,849,1299,2399,1899,3299,1399,69,45,29][i] AS ListPrice,round(ListPrice*(0.52+rnd(i,'c')*0.16),2) AS UnitCost FROM range(1,13) t(i);
CREATE TABLE Sales AS SELECT i AS SaleID,DATE '2022-01-01'+floor((i/1101)**0.85*730)::INT AS SaleDate,pick(i,'s',[2,4,1,6,3,5]) AS StaffID,'CU'||num(i,'c',1000,1799) AS CustomerRef,pick(i,'h',['Walk-in','Click & Collect','Phone']) AS Channel,CASE WHEN rnd(i,'f')<0.22 THEN 'Yes' ELSE 'No' END AS Financed FROM range(1,1101) t(i);
CREATE TABLE SaleLines AS SELECT i AS LineID,CASE WHEN i<=1100 THEN i ELSE num(i,'s',1,1100) END AS SaleID,ProductID,pick(i,'q',[1,1,1,1,2]) AS Quantity,round(Quantity*ListPrice*pick(i,'d',[0,0,0.05,0.1,0.2]),2) AS DiscountAmount,Quantity*ListPrice-DiscountAmount AS LineTotal FROM (SELECT i,pick(i,'p',[10,4,2,11,7,5,1,12,9,6,3,8]) ProductID FROM range(1,1901) t(i)) JOIN Products USING(ProductID) ORDER BY 1;
--? Revenue last year
SELECT sum(LineTotal) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) WHERE year(SaleDate)=2023
--? sales by shop
SELECT sum(LineTotal) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) GROUP BY ShopName
--? How many electric bikes did we sell in 2023?
SELECT sum(Quantity) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) WHERE year(SaleDate)=2023 AND Category='Electric Bikes'
--? Revenue by brand
SELECT sum(LineTotal) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) GROUP BY Brand
--? How much did we give in discounts last month?
SELECT sum(DiscountAmount) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) WHERE (year(SaleDate)=2023 AND month(SaleDate)=12)
--? What's the list price of the Trail Hawk?
SELECT ListPrice FROM Products WHERE ProductName='Trail Hawk'
--? Units sold by category
SELECT sum(Quantity) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) GROUP BY Category
--? How much did Mia sell in 2023?
SELECT sum(LineTotal) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) WHERE year(SaleDate)=2023 AND Salesperson='Mia Flores'
--? How many customers have bought from us?
SELECT count(DISTINCT CustomerRef) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID)
--? Accessories revenue in Portland
SELECT sum(LineTotal) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) WHERE ShopName='Portland' AND Category='Accessories'
--? revenue by channel in 2022
SELECT sum(LineTotal) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) WHERE year(SaleDate)=2022 GROUP BY Channel
--? What was our turnover in December?
SELECT sum(LineTotal) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) WHERE (year(SaleDate)=2023 AND month(SaleDate)=12)
--? Which make brings in the most money?
/*first*/ SELECT Brand FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) GROUP BY Brand ORDER BY sum(LineTotal) DESC NULLS LAST
--? What percent of sales were financed?
/*among*/ SELECT avg(CASE WHEN Financed='Yes' THEN 1 ELSE 0 END) FROM Sales
/*among*/ SELECT sum(LineTotal) FILTER (WHERE Financed='Yes')/sum(LineTotal) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID)
--? Share of revenue from road bikes
/*among*/ SELECT sum(LineTotal) FILTER (WHERE Category='Road Bikes')/sum(LineTotal) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID)
--? What's our gross margin?
SELECT 1-sum(Quantity*UnitCost)/sum(LineTotal) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID)
/*among*/ SELECT sum(LineTotal)-sum(Quantity*UnitCost) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID)
--? Average revenue per customer
SELECT sum(LineTotal)/count(DISTINCT CustomerRef) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID)
--? Revenue by quarter
SELECT sum(LineTotal) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) GROUP BY date_trunc('quarter',SaleDate)
--? How much did revenue grow in 2023 over 2022?
/*among*/ SELECT (SELECT sum(LineTotal) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) WHERE year(SaleDate)=2023), (SELECT sum(LineTotal) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) WHERE year(SaleDate)=2022)
/*among*/ SELECT (SELECT sum(LineTotal) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) WHERE year(SaleDate)=2023)-(SELECT sum(LineTotal) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) WHERE year(SaleDate)=2022)
/*among*/ SELECT (SELECT sum(LineTotal) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) WHERE year(SaleDate)=2023)/(SELECT sum(LineTotal) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) WHERE year(SaleDate)=2022)-1
--? Boulder vs Madison revenue
/*among*/ SELECT (SELECT sum(LineTotal) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) WHERE ShopName='Boulder'), (SELECT sum(LineTotal) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) WHERE ShopName='Madison')
--? Did we sell more mountain bikes than road bikes?
/*among*/ SELECT (SELECT sum(Quantity) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) WHERE Category='Mountain Bikes'), (SELECT sum(Quantity) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) WHERE Category='Road Bikes')
--? Top 5 products by revenue
SELECT ProductName FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) GROUP BY ProductName ORDER BY sum(LineTotal) DESC NULLS LAST LIMIT 5
--? Who was our best salesperson last year?
/*first*/ SELECT Salesperson FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) WHERE year(SaleDate)=2023 GROUP BY Salesperson ORDER BY sum(LineTotal) DESC NULLS LAST
--? Which product sold the fewest units?
/*first*/ SELECT ProductName FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) GROUP BY ProductName ORDER BY sum(Quantity) ASC NULLS LAST
--? Which shop gives the most in discounts?
/*first*/ SELECT ShopName FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) GROUP BY ShopName ORDER BY sum(DiscountAmount) DESC NULLS LAST
--? Revenue last year >> by category
SELECT sum(LineTotal) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) WHERE year(SaleDate)=2023 GROUP BY Category
--? How much did Mia sell in 2023? >> and Cody?
SELECT sum(LineTotal) FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) WHERE year(SaleDate)=2023 AND Salesperson='Cody Hart'
--? Top 5 products by revenue >> in Boulder
SELECT ProductName FROM SaleLines JOIN Sales USING(SaleID) JOIN Products USING(ProductID) JOIN Staff USING(StaffID) JOIN Shops USING(ShopID) WHERE ShopName='Boulder' GROUP BY ProductName ORDER BY sum(LineTotal) DESC NULLS LAST LIMIT 5
--? How many bikes do we have in stock?
--? What did we make on repairs?
