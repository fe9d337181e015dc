-- today: 2025-01-06
-- weight: 3
CREATE TABLE DimProduct AS SELECT 300+k ProductKey, ['Ridgeback Trail 29','Ridgeback Enduro','Aero Road 105','Aero Gravel GX','Volt City','Volt Cargo','Sprout 20','Vent Helmet','U-Lock Pro','Beam Light Set','Floor Pump','Team Jersey','Rain Jacket','Gel Gloves'][k] ProductName, CASE WHEN k<8 THEN 'Bikes' WHEN k<12 THEN 'Accessories' ELSE 'Clothing' END CategoryName, ['Mountain Bikes','Mountain Bikes','Road Bikes','Road Bikes','Electric Bikes','Electric Bikes','Children Bikes','Helmets','Locks','Lights','Pumps','Jerseys','Jackets','Gloves'][k] SubcategoryName, [1199,2599,1799,1499,2299,3899,349,79,55,45,39,69,129,29][k] ListPrice, round(ListPrice*CASE WHEN k<8 THEN .58+rnd(k,'c')*.1 ELSE .4 END,2) StandardCost FROM range(1,15) t(k);
CREATE TABLE DimStore AS FROM (VALUES (1,'Denver Flagship','Colorado','Store'),(2,'Boulder','Colorado','Store'),(3,'Moab','Utah','Store'),(4,'Santa Fe','New Mexico','Store'),(5,'Web Shop',NULL,'Online')) t(StoreKey,StoreName,StateProvinceName,StoreType);
CREATE TABLE DimCustomer AS SELECT 11000+i CustomerKey, ['Ava','Blake','Cora','Dean','Elle','Finn','Gwen','Hugo','Isla','Jack','Kara','Leo','Mia','Noah','Opal','Pete','Rhea','Seth','Tina','Wade'][1+i%20]||' '||['Adams','Baker','Cruz','Doyle','Evans','Frost','Gupta','Hayes','Ito','Jones','Kerr','Lopez','Mason','Nolan','Owens','Park','Quinn','Reyes','Stone','Tran'][1+i//20] FullName, ['F','M'][1+i%2] Gender, DATE '1958-01-01'+num(i,'b',0,16000)::INT BirthDate, pick(i,'o',['Professional','Skilled Manual','Management','Clerical','Student']) Occupation, num(i,'y',2,16)*10000 YearlyIncome, (rnd(i,'m')<.3)::INT ClubMemberFlag FROM range(400) t(i);
CREATE TABLE FactSales AS SELECT 'SO'||(50000+i//2) SalesOrderNumber, 1+i%2 SalesOrderLineNumber, DATE '2022-01-03'+floor(((i//2)/1400)**.85*1094)::INT OrderDate, OrderDate+num(i//2,'s',0,4)::INT ShipDate, ProductKey, 11000+num(i//2,'c',0,399) CustomerKey, pick(i//2,'st',[1,5,2,3,4]) StoreKey, CASE WHEN ProductKey<308 THEN 1 ELSE num(i,'q',1,3) END OrderQuantity, ListPrice UnitPrice, pick(i,'d',[0,0,0,.05,.1,.2]) UnitPriceDiscountPct, round(OrderQuantity*UnitPrice*UnitPriceDiscountPct,2) DiscountAmount, OrderQuantity*UnitPrice-DiscountAmount SalesAmount, round(OrderQuantity*StandardCost,2) TotalProductCost, round(SalesAmount*.07,2) TaxAmt, CASE WHEN StoreKey=5 THEN round(5+SalesAmount*.02,2) ELSE 0 END Freight FROM range(2800) t(i) JOIN DimProduct ON ProductKey=300+num(i,'p',1,14) ORDER BY 1,2;
CREATE TABLE FactReturns AS SELECT 'RMA'||row_number() OVER (ORDER BY SalesOrderNumber,SalesOrderLineNumber) ReturnNumber, OrderDate+num(SalesOrderNumber,'r',5,25)::INT ReturnDate, ProductKey, StoreKey, OrderQuantity ReturnQuantity, SalesAmount ReturnAmount, pick(SalesOrderNumber,'w',['Wrong size','Changed mind','Defective','Damaged in transit']) ReturnReason FROM FactSales WHERE rnd(SalesOrderNumber||SalesOrderLineNumber,'x')<.07 AND OrderDate<'2024-12-06';
--? Revenue in 2024
SELECT sum(SalesAmount) FROM FactSales WHERE year(OrderDate)=2024
--? sales by store last year
SELECT sum(SalesAmount) FROM FactSales WHERE year(OrderDate)=2024 GROUP BY StoreKey
--? How many helmets have we sold?
SELECT sum(OrderQuantity) FROM FactSales JOIN DimProduct USING(ProductKey) WHERE SubcategoryName='Helmets'
--? How many orders did we take last month?
SELECT count(DISTINCT SalesOrderNumber) FROM FactSales WHERE year(OrderDate)=2024 AND month(OrderDate)=12
--? returns by reason
SELECT count(*) FROM FactReturns GROUP BY ReturnReason
SELECT sum(ReturnQuantity) FROM FactReturns GROUP BY ReturnReason
--? Clothing sales in Colorado
SELECT sum(SalesAmount) FROM FactSales JOIN DimProduct USING(ProductKey) JOIN DimStore USING(StoreKey) WHERE CategoryName='Clothing' AND StateProvinceName='Colorado'
--? how many customers are club members
SELECT sum(ClubMemberFlag) FROM DimCustomer
--? total discounts in 2023
SELECT sum(DiscountAmount) FROM FactSales WHERE year(OrderDate)=2023
--? How much profit did we make last year?
SELECT sum(SalesAmount-TotalProductCost) FROM FactSales WHERE year(OrderDate)=2024
--? how many e-bikes went out the door in 2024
SELECT sum(OrderQuantity) FROM FactSales JOIN DimProduct USING(ProductKey) WHERE SubcategoryName='Electric Bikes' AND year(OrderDate)=2024
--? How much money have we given back to customers?
SELECT sum(ReturnAmount) FROM FactReturns
--? what do our shoppers earn on average
SELECT avg(YearlyIncome) FROM DimCustomer
--? What share of revenue is online?
/*among*/ SELECT sum(SalesAmount) FILTER (StoreKey=5)/sum(SalesAmount) FROM FactSales
--? profit margin by category
SELECT sum(SalesAmount-TotalProductCost)/sum(SalesAmount) FROM FactSales JOIN DimProduct USING(ProductKey) GROUP BY CategoryName
--? What's our return rate?
/*among*/ SELECT (SELECT sum(ReturnQuantity) FROM FactReturns)/sum(OrderQuantity) FROM FactSales
/*among*/ SELECT (SELECT count(*) FROM FactReturns)/count(*) FROM FactSales
/*among*/ SELECT (SELECT sum(ReturnAmount) FROM FactReturns)/sum(SalesAmount) FROM FactSales
--? Revenue year by year
SELECT sum(SalesAmount) FROM FactSales GROUP BY year(OrderDate)
--? mountain bikes vs road bikes revenue
/*among*/ SELECT sum(SalesAmount) FROM FactSales JOIN DimProduct USING(ProductKey) WHERE SubcategoryName IN ('Mountain Bikes','Road Bikes') GROUP BY SubcategoryName
--? Did Moab's sales grow from 2023 to 2024?
/*among*/ SELECT sum(SalesAmount) FROM FactSales WHERE StoreKey=3 AND year(OrderDate)>2022 GROUP BY year(OrderDate)
/*among*/ SELECT sum(SalesAmount) FILTER (year(OrderDate)=2024)/sum(SalesAmount) FILTER (year(OrderDate)=2023)-1 FROM FactSales WHERE StoreKey=3
/*among*/ SELECT sum(SalesAmount) FILTER (year(OrderDate)=2024)-sum(SalesAmount) FILTER (year(OrderDate)=2023) FROM FactSales WHERE StoreKey=3
--? Top 5 customers by spend
SELECT FullName FROM FactSales JOIN DimCustomer USING(CustomerKey) GROUP BY 1 ORDER BY sum(SalesAmount) DESC LIMIT 5
--? Which product is returned most?
/*first*/ SELECT ProductName FROM FactReturns JOIN DimProduct USING(ProductKey) GROUP BY 1 ORDER BY sum(ReturnQuantity) DESC
/*first*/ SELECT ProductName FROM FactReturns JOIN DimProduct USING(ProductKey) GROUP BY 1 ORDER BY count(*) DESC
--? Revenue in 2024 >> by quarter
SELECT sum(SalesAmount) FROM FactSales WHERE year(OrderDate)=2024 GROUP BY quarter(OrderDate)
--? How many helmets have we sold? >> in Boulder
SELECT sum(OrderQuantity) FROM FactSales JOIN DimProduct USING(ProductKey) WHERE SubcategoryName='Helmets' AND StoreKey=2
--? sales by store last year >> accessories only
SELECT sum(SalesAmount) FROM FactSales JOIN DimProduct USING(ProductKey) WHERE year(OrderDate)=2024 AND CategoryName='Accessories' GROUP BY StoreKey
--? How much did the repair workshop bring in?
--? sales per employee
