-- today: 2024-10-03
-- weight: 3
-- offers: false
CREATE TABLE Products AS FROM (VALUES (1,'Trail 200','Bikes',890,560),(2,'Metro Hybrid','Bikes',640,410),(3,'Aero Helmet','Accessories',75,30),(4,'Cable Lock','Accessories',28,9),(5,'Rain Jacket','Clothing',110,52),(6,'Disc Brake Set','Components',160,98)) t(ProductKey,ProductName,Category,ListPrice,StandardCost);
CREATE TABLE Stores AS FROM (VALUES (1,'Denver','West'),(2,'Portland','West'),(3,'Boston','East'),(4,'Raleigh','East'),(5,'Austin','South')) t(StoreKey,StoreCity,Territory);
CREATE TABLE Customers AS SELECT i CustomerKey,pick(i,'g',['M','F']) Gender,pick(i,'o',['Professional','Clerical','Manual','Management']) Occupation,num(i,'y',2,14)*10000 YearlyIncome FROM range(1,401) t(i);
CREATE TABLE Sales AS SELECT 'SO'||(43000+i) SalesOrderNumber,DATE '2023-01-01'+num(i,'d',0,638)::INT OrderDate,OrderDate+num(i,'s',1,9)::INT ShipDate,ProductKey,num(i,'t',1,5) StoreKey,num(i,'c',1,400) CustomerKey,pick(i,'h',['In Store','Online']) Channel,num(i,'q',1,3) OrderQuantity,ListPrice UnitPrice,pick(i,'x',[0,0,10,20])*OrderQuantity*ListPrice/100 DiscountAmount,OrderQuantity*ListPrice-DiscountAmount SalesAmount,OrderQuantity*StandardCost TotalProductCost,round(SalesAmount*.025,2) Freight,(rnd(i,'r')<.07)::INT ReturnFlag FROM range(1,2001) t(i) JOIN Products ON ProductKey=num(i,'p',1,6);
--? Total revenue this year
SELECT sum(SalesAmount) FROM Sales WHERE year(OrderDate)=2024
SELECT sum(SalesAmount) FROM Sales WHERE year(OrderDate)=2024 AND ReturnFlag=0
--? how many orders last month
SELECT count(*) FROM Sales WHERE OrderDate>='2024-09-01'
--? Units by category
SELECT sum(OrderQuantity) FROM Sales NATURAL JOIN Products GROUP BY Category
--? How many helmets did we sell in 2023?
SELECT sum(OrderQuantity) FROM Sales WHERE ProductKey=3 AND year(OrderDate)=2023
--? average order value online
SELECT avg(SalesAmount) FROM Sales WHERE Channel='Online'
--? How many female customers do we have?
SELECT count(*) FROM Customers WHERE Gender='F'
--? orders by region
SELECT count(*) FROM Sales NATURAL JOIN Stores GROUP BY Territory
--? Discounts given in Boston
SELECT sum(DiscountAmount) FROM Sales WHERE StoreKey=3
--? What have we paid for delivery?
SELECT sum(Freight) FROM Sales
--? how many orders got sent back?
SELECT sum(ReturnFlag) FROM Sales
--? What do our shoppers earn on average?
SELECT avg(YearlyIncome) FROM Customers
--? COGS for 2023
SELECT sum(TotalProductCost) FROM Sales WHERE year(OrderDate)=2023
--? Return rate by channel
SELECT avg(ReturnFlag) FROM Sales GROUP BY Channel
--? What share of revenue is bikes?
/*among*/ SELECT sum(SalesAmount*(ProductKey<3)::INT)/sum(SalesAmount) FROM Sales
--? gross margin percent
/*among*/ SELECT 1-sum(TotalProductCost)/sum(SalesAmount) FROM Sales
--? monthly sales in 2024
SELECT sum(SalesAmount) FROM Sales WHERE year(OrderDate)=2024 GROUP BY month(OrderDate)
--? Denver vs Austin revenue
/*among*/ SELECT sum(SalesAmount) FROM Sales WHERE StoreKey IN (1,5) GROUP BY StoreKey
--? Do men place more orders than women?
/*among*/ SELECT count(*) FROM Sales NATURAL JOIN Customers GROUP BY Gender
--? Which shop brings in the most money?
/*first*/ SELECT StoreCity FROM Sales NATURAL JOIN Stores GROUP BY 1 ORDER BY sum(SalesAmount) DESC
--? top 3 products by revenue
SELECT ProductName FROM Sales NATURAL JOIN Products GROUP BY 1 ORDER BY sum(SalesAmount) DESC LIMIT 3
--? how many orders last month >> and July?
SELECT count(*) FROM Sales WHERE strftime(OrderDate,'%Y%m')='202407'
--? Units by category >> just online
SELECT sum(OrderQuantity) FROM Sales NATURAL JOIN Products WHERE Channel='Online' GROUP BY Category
--? Discounts given in Boston >> what about Portland
SELECT sum(DiscountAmount) FROM Sales WHERE StoreKey=2
--? How many jackets are in stock?
--? revenue by salesperson
