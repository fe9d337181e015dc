-- today: 2014-01-08
CREATE TABLE DimSalesTerritory AS FROM (VALUES (1,'Northwest','United States','North America'),(4,'Southwest','United States','North America'),(6,'Canada','Canada','North America'),(7,'France','France','Europe'),(8,'Germany','Germany','Europe'),(9,'Australia','Australia','Pacific'),(10,'United Kingdom','United Kingdom','Europe')) t(SalesTerritoryKey,SalesTerritoryRegion,SalesTerritoryCountry,SalesTerritoryGroup);
CREATE TABLE DimProduct AS FROM (VALUES (301,'WB-H098','Water Bottle - 30 oz.','Accessories','Bottles and Cages','NA',1.87,4.99),(302,'HL-U509-R','Sport-100 Helmet, Red','Accessories','Helmets','Red',13.09,34.99),(303,'BK-M68B-42','Mountain-200 Black, 42','Bikes','Mountain Bikes','Black',1251.98,2294.99),(304,'TT-R982','Road Tire Tube','Accessories','Tires and Tubes','NA',1.49,3.99),(305,'BK-R93R-48','Road-150 Red, 48','Bikes','Road Bikes','Red',2171.29,3578.27),(306,'CA-1098','AWC Logo Cap','Clothing','Caps','Multi',6.92,8.99),(307,'HL-U509-B','Sport-100 Helmet, Blue','Accessories','Helmets','Blue',13.09,34.99),(308,'BK-R19B-52','Road-750 Black, 52','Bikes','Road Bikes','Black',343.65,539.99),(309,'LJ-0192-M','Long-Sleeve Logo Jersey, M','Clothing','Jerseys','Multi',38.49,49.99),(310,'BK-T79U-46','Touring-1000 Blue, 46','Bikes','Touring Bikes','Blue',1481.94,2384.07),(311,'TI-M823','HL Mountain Tire','Accessories','Tires and Tubes','NA',13.09,35.00),(312,'BK-M18S-40','Mountain-500 Silver, 40','Bikes','Mountain Bikes','Silver',308.22,564.99),(313,'GL-H102-L','Half-Finger Gloves, L','Clothing','Gloves','Black',9.16,24.49),(314,'RA-H123','Hitch Rack - 4-Bike','Accessories','Bike Racks','NA',44.88,120.00),(315,'TG-W091-S','Men''s Bib-Shorts, S','Clothing','Shorts','Multi',37.12,89.99),(316,'LO-C100','Cable Lock','Accessories','Locks','NA',10.31,25.00)) t(ProductKey,ProductAlternateKey,EnglishProductName,Category,Subcategory,Color,StandardCost,ListPrice);
CREATE TABLE DimCustomer AS SELECT 11000+i AS CustomerKey, ['Jon','Christy','Eugene','Janet','Ruben','Elizabeth','Julio','Shannon','Marco','Chloe','Curtis','Lauren','Ian','Sydney','Wyatt','Jill','Seth','Bethany','Todd','Denise'][1+i%20]||' '||['Yang','Huang','Torres','Zhu','Johnson','Ruiz','Alvarez','Mehta','Carlson','Suarez','Walker','Jenkins','Bennett','Young','Hill','Wang','Rai','Diaz','Ross','Stone'][1+i//20] AS FullName, DATE '1950-01-01'+num(i,'b',0,13000)::INT AS BirthDate, pick(i,'m',['M','S']) AS MaritalStatus, ['M','F'][1+i%2] AS Gender, num(i,'y',1,15)*10000 AS YearlyIncome, num(i,'k',0,4) AS TotalChildren, pick(i,'e',['Bachelors','Partial College','High School','Graduate Degree']) AS EnglishEducation, pick(i,'o',['Professional','Skilled Manual','Management','Clerical','Manual']) AS EnglishOccupation, (rnd(i,'h')<0.67)::INT AS HouseOwnerFlag FROM range(400) t(i);
CREATE TABLE FactInternetSales AS SELECT 'SO'||(43700+o) AS SalesOrderNumber, l AS SalesOrderLineNumber, ProductKey, 11000+c AS CustomerKey, pick(c,'t',[9,4,1,10,8,7,6]) AS SalesTerritoryKey, DATE '2011-01-01'+floor(1096*(o/1401)**0.7)::INT AS OrderDate, OrderDate+7 AS DueDate, OrderDate+num(o,'s',2,8)::INT AS ShipDate, CASE WHEN Category='Bikes' THEN 1 ELSE num(o*9+l,'q',1,3) END AS OrderQuantity, ListPrice AS UnitPrice, StandardCost*OrderQuantity AS TotalProductCost, ListPrice*OrderQuantity AS SalesAmount, round(SalesAmount*0.08,2) AS TaxAmt, round(SalesAmount*0.025,2) AS Freight FROM (SELECT o,l,num(o,'c',0,399) c,301+floor(14*rnd(o*9+l,'p')**1.3) pk FROM range(1,1401) a(o),range(1,4) b(l) WHERE l<=num(o,'n',1,3)) JOIN DimProduct ON pk=ProductKey ORDER BY o,l;
CREATE VIEW _s AS SELECT *,year(OrderDate) y,SalesAmount a FROM FactInternetSales JOIN DimProduct USING(ProductKey) JOIN DimCustomer USING(CustomerKey) JOIN DimSalesTerritory USING(SalesTerritoryKey);
--? total internet sales 2013
SELECT sum(a) FROM _s WHERE y=2013
--? sales by product category
SELECT sum(a) FROM _s GROUP BY Category
--? How many orders came from Germany?
SELECT count(DISTINCT SalesOrderNumber) FROM _s WHERE SalesTerritoryCountry='Germany'
--? top 5 products by revenue
SELECT EnglishProductName,sum(a) FROM _s GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? how many helmets did we sell
SELECT sum(OrderQuantity) FROM _s WHERE Subcategory='Helmets'
--? list price of the AWC logo cap
SELECT ListPrice FROM DimProduct WHERE ProductKey=306
--? average customer income by occupation
SELECT avg(YearlyIncome) FROM DimCustomer GROUP BY EnglishOccupation
--? Which country bought the most bikes?
/*first*/ SELECT SalesTerritoryCountry FROM _s WHERE Category='Bikes' GROUP BY 1 ORDER BY sum(OrderQuantity) DESC
--? freight for europe in Q3 2013
SELECT sum(Freight) FROM _s WHERE SalesTerritoryGroup='Europe' AND y=2013 AND quarter(OrderDate)=3
--? how many customers are home owners
SELECT count(*) FROM DimCustomer WHERE HouseOwnerFlag=1
--? who is our biggest customer
/*first*/ SELECT FullName FROM _s GROUP BY 1 ORDER BY sum(a) DESC
--? bike sales by colour
SELECT sum(a) FROM _s WHERE Category='Bikes' GROUP BY Color
SELECT sum(OrderQuantity) FROM _s WHERE Category='Bikes' GROUP BY Color
--? tax collected last month
SELECT sum(TaxAmt) FROM _s WHERE OrderDate>='2013-12-01'
--? revenue from married women
SELECT sum(a) FROM _s WHERE MaritalStatus='M' AND Gender='F'
--? gross profit by year
SELECT sum(a-TotalProductCost) FROM _s GROUP BY y
--? average order value
SELECT sum(a)/count(DISTINCT SalesOrderNumber) FROM _s
--? What share of revenue comes from accessories?
/*among*/ SELECT sum(a) FILTER(Category='Accessories')/sum(a) FROM _s
--? sales growth 2012 to 2013
/*among*/ SELECT sum(a) FILTER(y=2013)/sum(a) FILTER(y=2012)-1 FROM _s
/*among*/ SELECT sum(a) FILTER(y=2013)-sum(a) FILTER(y=2012) FROM _s
--? road bikes vs mountain bikes revenue
/*among*/ SELECT sum(a) FROM _s WHERE Subcategory IN ('Road Bikes','Mountain Bikes') GROUP BY Subcategory
--? margin % per category
SELECT 1-sum(TotalProductCost)/sum(a) FROM _s GROUP BY Category
--? which products have never sold
SELECT EnglishProductName FROM DimProduct ANTI JOIN FactInternetSales USING(ProductKey)
--? how many orders shipped after the due date
SELECT count(DISTINCT SalesOrderNumber) FROM _s WHERE ShipDate>DueDate
--? avg days from order to shipment
SELECT avg(ShipDate-OrderDate) FROM _s
SELECT avg(ShipDate-OrderDate) FROM _s WHERE SalesOrderLineNumber=1
--? number of customers with at least 5 orders
SELECT count(*) FROM (SELECT 1 FROM _s GROUP BY CustomerKey HAVING count(DISTINCT SalesOrderNumber)>=5)
--? total internet sales 2013 >> split by territory group
SELECT sum(a) FROM _s WHERE y=2013 GROUP BY SalesTerritoryGroup
--? How many orders came from Germany? >> and France?
SELECT count(DISTINCT SalesOrderNumber) FROM _s WHERE SalesTerritoryCountry='France'
--? sales by product category >> only australia
SELECT sum(a) FROM _s WHERE SalesTerritoryCountry='Australia' GROUP BY Category
--? return rate for bikes
--? sales by reseller
--? how many helmets are in stock
