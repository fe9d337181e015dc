-- today: 2024-07-03
CREATE TABLE DimCustomer AS SELECT i+1 AS CustomerKey, ['Arc','Brightline','Current','Dynamo','Edison','Faraday','Gridline','Hertz'][i%8+1]||' '||['Contracting','Builders','Facilities','Industrial'][i//8+1] AS CustomerName, ['Electrician','Home Builder','Property Manager','Factory'][i//8+1] AS CustomerSegment, pick(i,'c',['Dallas','Houston','Austin','Tulsa']) AS City, pick(i,'t',['Net 30','Net 60','COD']) AS PaymentTerms, num(i,'l',10,150)*1000 AS CreditLimit FROM range(32) t(i);
CREATE TABLE DimProduct AS FROM (VALUES (1,'12 AWG Copper Wire','Wire & Cable','Southline',118,94),(2,'LED Panel 2x4','Lighting','Luxar',64,39),(3,'20A Breaker','Switchgear','Voltek',12,7),(4,'EMT Conduit Bundle','Conduit','Steelco',86,66),(5,'200A Load Center','Switchgear','Voltek',245,178),(6,'Cat6 Spool','Wire & Cable','Southline',149,108),(7,'High Bay Fixture','Lighting','Luxar',132,81),(8,'Junction Box','Conduit','Steelco',6,3)) t(ProductKey,ProductName,ProductCategory,Vendor,ListPrice,StandardCost);
CREATE TABLE FactSales AS SELECT 'SO'||(43000+o) AS SalesOrderNumber, i%2+1 AS LineNumber, DATE '2022-07-01'+(o*731//1300)::INT AS OrderDate, OrderDate+pick(o,'s',[0,1,2,3])::INT AS ShipDate, pick(o,'c',range(1,33)) AS CustomerKey, ProductKey, pick(o,'m',['Our Truck','Will Call','Parcel']) AS ShipMethod, num(i,'q',1,40) AS OrderQuantity, ListPrice AS UnitPrice, round(OrderQuantity*ListPrice*pick(i,'d',[0,.03,.08,.12]),2) AS DiscountAmount, OrderQuantity*ListPrice-DiscountAmount AS SalesAmount, OrderQuantity*StandardCost AS TotalCost, CASE WHEN ShipMethod='Will Call' THEN 0 ELSE round(SalesAmount*.025,2) END AS Freight, (rnd(i,'b')<.05+ProductKey*.01)::INT AS BackorderFlag FROM (SELECT i,i//2 o,pick(i,'p',range(1,9)) ProductKey FROM range(2600) t(i)) JOIN DimProduct USING(ProductKey) ORDER BY i;
CREATE VIEW _v AS FROM FactSales JOIN DimProduct USING(ProductKey) JOIN DimCustomer USING(CustomerKey);
--? Sales year to date
SELECT sum(SalesAmount) FROM FactSales WHERE year(OrderDate)=2024
--? sales by segment in 2023
SELECT sum(SalesAmount) FROM _v WHERE year(OrderDate)=2023 GROUP BY CustomerSegment
--? How many orders came in last month?
SELECT count(DISTINCT SalesOrderNumber) FROM FactSales WHERE OrderDate>='2024-06-01'
--? lighting sales in Houston
SELECT sum(SalesAmount) FROM _v WHERE ProductCategory='Lighting' AND City='Houston'
--? how many breakers have we sold
SELECT sum(OrderQuantity) FROM FactSales WHERE ProductKey=3
--? Average credit limit for net 60 customers
SELECT avg(CreditLimit) FROM DimCustomer WHERE PaymentTerms='Net 60'
--? freight by ship method
SELECT sum(Freight) FROM FactSales GROUP BY ShipMethod
--? What's our COGS this year?
SELECT sum(TotalCost) FROM FactSales WHERE year(OrderDate)=2024
--? how much did we give away in price breaks last year
SELECT sum(DiscountAmount) FROM FactSales WHERE year(OrderDate)=2023
--? Which manufacturer's gear makes us the most profit?
/*first*/ SELECT Vendor FROM _v GROUP BY 1 ORDER BY sum(SalesAmount-TotalCost) DESC
--? how fast do we get orders out the door?
SELECT avg(ShipDate-OrderDate) FROM FactSales
--? when did Arc Builders last buy from us
SELECT max(OrderDate) FROM _v WHERE CustomerName='Arc Builders'
--? Margin percent by category
SELECT 1-sum(TotalCost)/sum(SalesAmount) FROM _v GROUP BY ProductCategory
--? backorder rate
/*among*/ SELECT avg(BackorderFlag) FROM FactSales
/*among*/ SELECT count(DISTINCT SalesOrderNumber) FILTER(BackorderFlag=1)/count(DISTINCT SalesOrderNumber) FROM FactSales
--? freight as a percent of sales
/*among*/ SELECT sum(Freight)/sum(SalesAmount) FROM FactSales
--? quarterly sales trend
SELECT sum(SalesAmount) FROM FactSales GROUP BY date_trunc('quarter',OrderDate)
--? Were June sales up on June last year?
/*among*/ SELECT sum(SalesAmount) FROM FactSales WHERE month(OrderDate)=6 GROUP BY year(OrderDate)
/*among*/ SELECT sum(SalesAmount) FILTER(year(OrderDate)=2024)/sum(SalesAmount) FILTER(year(OrderDate)=2023)-1 FROM FactSales WHERE month(OrderDate)=6
--? compare Dallas and Austin sales this year
/*among*/ SELECT sum(SalesAmount) FROM _v WHERE City IN('Dallas','Austin') AND year(OrderDate)=2024 GROUP BY City
--? top 5 customers
SELECT CustomerName FROM _v GROUP BY 1 ORDER BY sum(SalesAmount) DESC LIMIT 5
--? Which product has the most backorders?
/*first*/ SELECT ProductName FROM _v GROUP BY 1 ORDER BY sum(BackorderFlag) DESC
--? top 5 customers >> for switchgear only
SELECT CustomerName FROM _v WHERE ProductCategory='Switchgear' GROUP BY 1 ORDER BY sum(SalesAmount) DESC LIMIT 5
--? Sales year to date >> break that down by vendor
SELECT sum(SalesAmount) FROM _v WHERE year(OrderDate)=2024 GROUP BY Vendor
--? lighting sales in Houston >> all cities together
SELECT sum(SalesAmount) FROM _v WHERE ProductCategory='Lighting'
--? Who is our best salesperson?
--? sales against budget this year
