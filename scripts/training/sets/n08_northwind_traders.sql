-- today: 1998-05-08
CREATE TABLE employees AS FROM (VALUES (1,'Nancy Davolio','Sales Representative','Seattle'),(2,'Andrew Fuller','Vice President Sales','Tacoma'),(3,'Janet Leverling','Sales Representative','Kirkland'),(4,'Margaret Peacock','Sales Representative','Redmond'),(5,'Steven Buchanan','Sales Manager','London'),(6,'Michael Suyama','Sales Representative','London'),(7,'Robert King','Sales Representative','London')) t(employeeID,employeeName,title,city);
CREATE TABLE customers AS FROM (VALUES ('SAVEA','Save-a-lot Markets','Jose Pavarotti','Boise','USA'),('ERNSH','Ernst Handel','Roland Mendel','Graz','Austria'),('QUICK','QUICK-Stop','Horst Kloss','Cunewalde','Germany'),('FOLKO','Folk och fä HB','Maria Larsson','Bräcke','Sweden'),('RATTC','Rattlesnake Canyon Grocery','Paula Wilson','Albuquerque','USA'),('BONAP','Bon app''','Laurence Lebihan','Marseille','France'),('FRANK','Frankenversand','Peter Franken','München','Germany'),('HANAR','Hanari Carnes','Mario Pontes','Rio de Janeiro','Brazil'),('AROUT','Around the Horn','Thomas Hardy','London','UK'),('QUEEN','Queen Cozinha','Lúcia Carvalho','Sao Paulo','Brazil'),('ALFKI','Alfreds Futterkiste','Maria Anders','Berlin','Germany'),('EASTC','Eastern Connection','Ann Devon','London','UK'),('PARIS','Paris spécialités','Marie Bertrand','Paris','France'),('FISSA','FISSA Fabrica','Diego Roel','Madrid','Spain')) t(customerID,companyName,contactName,city,country);
CREATE TABLE products AS SELECT *,num(productID,'s',0,90) AS unitsInStock,num(productID,'r',1,7)*5 AS reorderLevel,(productID IN (5,9,14))::INT AS discontinued FROM (VALUES (1,'Chai','Beverages',18),(2,'Chang','Beverages',19),(3,'Aniseed Syrup','Condiments',10),(4,'Vegie-spread','Condiments',43.9),(5,'Alice Mutton','Meat & Poultry',39),(6,'Ikura','Seafood',31),(7,'Queso Cabrales','Dairy Products',21),(8,'Tofu','Produce',23.25),(9,'Mishi Kobe Niku','Meat & Poultry',97),(10,'Pavlova','Confections',17.45),(11,'Carnarvon Tigers','Seafood',62.5),(12,'Côte de Blaye','Beverages',263.5),(13,'Raclette Courdavault','Dairy Products',55),(14,'Chocolade','Confections',12.75),(15,'Boston Crab Meat','Seafood',18.4),(16,'Geitost','Dairy Products',2.5)) t(productID,productName,categoryName,unitPrice);
CREATE TABLE orders AS SELECT 10248+i AS orderID,pick(i,'c',['SAVEA','ERNSH','QUICK','FOLKO','RATTC','BONAP','FRANK','HANAR','AROUT','QUEEN','ALFKI','EASTC']) AS customerID,pick(i,'e',[4,3,1,2,7,6,5]) AS employeeID,DATE '1996-07-04'+floor(672*(i/830)**0.8)::INT AS orderDate,orderDate+pick(i,'r',[28,28,14,42]) AS requiredDate,CASE WHEN orderDate+num(i,'s',1,19)::INT<=DATE '1998-05-06' THEN orderDate+num(i,'s',1,19)::INT END AS shippedDate,pick(i,'v',['United Package','Federal Shipping','Speedy Express']) AS shipVia,round(1+300*rnd(i,'f')**3,2) AS freight FROM range(830) t(i);
CREATE TABLE order_details AS SELECT orderID,productID,round(unitPrice*CASE WHEN orderDate<'1997-04-01' THEN 0.8 ELSE 1 END,2) AS unitPrice,num(orderID*9+l,'q',1,50) AS quantity,pick(orderID*9+l,'d',[0,0,0,0.05,0.1,0.15,0.2,0.25]) AS discount FROM (SELECT *,1+(num(orderID,'p',0,15)+l*5)%16 productID FROM orders,range(4) t(l) WHERE l<num(orderID,'n',1,4)) JOIN products USING(productID) ORDER BY 1,2;
CREATE VIEW _o AS SELECT *,year(orderDate) y FROM orders JOIN customers USING(customerID) JOIN (SELECT employeeID,employeeName FROM employees) USING(employeeID);
CREATE VIEW _s AS SELECT *,unitPrice*quantity g,g*(1-discount) n FROM order_details JOIN _o USING(orderID) JOIN (SELECT productID,productName,categoryName FROM products) USING(productID);
--? how many orders in 1997
SELECT count(*) FROM _o WHERE y=1997
--? sales by employee
SELECT sum(n) FROM _s GROUP BY employeeID
SELECT sum(g) FROM _s GROUP BY employeeID
--? average freight by shipper
SELECT avg(freight) FROM _o GROUP BY shipVia
--? Who is the contact at Around the Horn?
SELECT contactName FROM customers WHERE customerID='AROUT'
--? list discontinued products
SELECT productName FROM products WHERE discontinued=1
--? top 3 customers by revenue
SELECT companyName,sum(n) FROM _s GROUP BY 1 ORDER BY 2 DESC LIMIT 3
SELECT companyName,sum(g) FROM _s GROUP BY 1 ORDER BY 2 DESC LIMIT 3
SELECT customerID,sum(n) FROM _s GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? units of chai sold this year
SELECT sum(quantity) FROM _s WHERE productID=1 AND y=1998
--? How many orders haven't shipped yet?
SELECT count(*) FROM _o WHERE shippedDate IS NULL
--? stock on hand by category
SELECT sum(unitsInStock) FROM products GROUP BY categoryName
--? orders per country
SELECT count(*) FROM _o GROUP BY country
--? cheapest seafood product
/*first*/ SELECT productName FROM products WHERE categoryName='Seafood' ORDER BY unitPrice
--? who handled order 10500
SELECT employeeName FROM _o WHERE orderID=10500
--? beverage revenue in Brazil
SELECT sum(n) FROM _s WHERE categoryName='Beverages' AND country='Brazil'
SELECT sum(g) FROM _s WHERE categoryName='Beverages' AND country='Brazil'
--? average discount Janet gives
SELECT avg(discount) FROM _s WHERE employeeID=3
--? what proportion of order lines are discounted
/*among*/ SELECT avg((discount>0)::INT) FROM _s
--? value of our inventory
SELECT sum(unitPrice*unitsInStock) FROM products
--? Germany vs USA freight cost
/*among*/ SELECT sum(freight) FROM _o WHERE country IN ('Germany','USA') GROUP BY country
--? monthly order count for 1997
SELECT count(*) FROM _o WHERE y=1997 GROUP BY month(orderDate)
--? average order size in dollars by country
SELECT sum(n)/count(DISTINCT orderID) FROM _s GROUP BY country
SELECT sum(g)/count(DISTINCT orderID) FROM _s GROUP BY country
--? % change in units sold, April versus March 1998
/*among*/ SELECT sum(quantity) FILTER(month(orderDate)=4)/sum(quantity) FILTER(month(orderDate)=3)-1 FROM _s WHERE y=1998
--? customers who never placed an order
SELECT companyName FROM customers ANTI JOIN orders USING(customerID)
--? which products are below their reorder level
SELECT productName FROM products WHERE unitsInStock<reorderLevel
--? how many orders went out later than the required date
SELECT count(*) FROM _o WHERE shippedDate>requiredDate
--? average days to ship for each shipper
SELECT avg(shippedDate-orderDate) FROM _o GROUP BY shipVia
--? how many orders in 1997 >> how many of those were Margaret's
SELECT count(*) FROM _o WHERE y=1997 AND employeeID=4
--? average freight by shipper >> total instead
SELECT sum(freight) FROM _o GROUP BY shipVia
--? units of chai sold this year >> last year
SELECT sum(quantity) FROM _s WHERE productID=1 AND y=1997
--? who supplies the tofu
--? gross margin by category
--? Did Nancy hit her quota?
