-- today: 2024-01-08
-- offers: false
CREATE TABLE "Products" AS SELECT i+1 AS "ProductKey", ['Norvik','Altura','Kestrel','Lumo','Brightway'][i%5+1]||' '||['Laptop','Desktop','Smartphone','Headphones','Speaker','Television','Camcorder','Microwave'][i//5+1]||' M'||(200+i*10) AS "Product Name", ['Norvik','Altura','Kestrel','Lumo','Brightway'][i%5+1] AS "Brand", pick(i,'co',['Black','Silver','White','Blue']) AS "Color", round([900,700,450,90,140,800,520,160][i//5+1]*(0.7+rnd(i,'p')*0.6)*(0.35+rnd(i,'c')*0.25),2) AS "Unit Cost USD", round([900,700,450,90,140,800,520,160][i//5+1]*(0.7+rnd(i,'p')*0.6),2) AS "Unit Price USD", ['Computers','Computers','Cell phones','Audio','Audio','TV and Video','Cameras','Home Appliances'][i//5+1] AS "Category" FROM range(0,40) t(i);
CREATE TABLE "Stores" AS SELECT i AS "StoreKey", ['Online','United States','United States','United States','Canada','United Kingdom','Germany','Germany','Australia'][i+1] AS "Country", ['Online','Nevada','Oregon','Kansas','Ontario','Kent','Berlin','Hamburg','Victoria'][i+1] AS "State", CASE WHEN i>0 THEN num(i,'m',60,400)*5 END AS "Square Meters", DATE '2008-01-01'+num(i,'o',0,4000)::INT AS "Open Date" FROM range(0,9) t(i);
CREATE TABLE "Customers" AS SELECT i+1 AS "CustomerKey", if(i%20<10,'Female','Male') AS "Gender", ['Anna','Beth','Carla','Dina','Elke','Fiona','Grace','Hana','Iris','Julia','Karl','Liam','Marco','Neil','Omar','Paul','Ravi','Simon','Tom','Victor'][i%20+1]||' '||['Adler','Brooks','Costa','Dunn','Evans','Fischer','Gill','Hughes','Ito','Jensen','Klein','Lowe','Moreno','Nash','Olsen'][i//20+1] AS "Name", ['United States','United Kingdom','Germany','Canada','Australia'][pick(i,'c',[1,2,3,4,5])] AS "Country", ['North America','Europe','Europe','North America','Australia'][pick(i,'c',[1,2,3,4,5])] AS "Continent", DATE '1950-01-01'+num(i,'b',0,19000)::INT AS "Birthday" FROM range(0,300) t(i);
CREATE TABLE _o AS SELECT i, num(i,'o',1,950) o, DATE '2021-01-01'+floor((num(i,'o',1,950)/951)**0.85*1095)::INT d FROM range(1,1801) t(i);
CREATE TABLE "Sales" AS SELECT 366000+o AS "Order Number", row_number() OVER (PARTITION BY o ORDER BY i) AS "Line Item", d AS "Order Date", CASE WHEN pick(o,'s',[0,1,2,3,4,5,6,7,8])=0 THEN d+num(o,'dd',2,7)::INT END AS "Delivery Date", num(o,'c',1,300) AS "CustomerKey", pick(o,'s',[0,1,2,3,4,5,6,7,8]) AS "StoreKey", num(i,'p',1,40) AS "ProductKey", pick(i,'q',[1,1,2,3,4,6]) AS "Quantity" FROM _o ORDER BY 1,2;
CREATE TABLE _j AS SELECT s.*, p.* EXCLUDE(ProductKey), Quantity*"Unit Price USD" rev, Quantity*("Unit Price USD"-"Unit Cost USD") pr, t.Country sc, t.State ss, "Square Meters" sq, c.Country cc, c.Name cn, Gender, Continent, year("Order Date") y FROM Sales s JOIN Products p USING(ProductKey) JOIN Stores t USING(StoreKey) JOIN Customers c USING(CustomerKey);
--? What was our revenue in 2023?
SELECT sum(rev) FROM _j WHERE y=2023
--? How many units have we sold in each category?
SELECT sum(Quantity) FROM _j GROUP BY Category
--? How many orders were placed in November 2023?
SELECT count(DISTINCT "Order Number") FROM _j WHERE y=2023 AND month("Order Date")=11
--? How many customers do we have in each country?
SELECT count(*) FROM Customers GROUP BY Country
--? What is the revenue by brand?
SELECT sum(rev) FROM _j GROUP BY Brand
--? How many stores do we have in Germany?
SELECT count(*) FROM Stores WHERE Country='Germany'
--? What is the average list price of our audio products?
SELECT avg("Unit Price USD") FROM Products WHERE Category='Audio'
--? When did the Oregon store open?
SELECT "Open Date" FROM Stores WHERE State='Oregon'
--? How much did we make on computers after product costs?
SELECT sum(pr) FROM _j WHERE Category='Computers'
--? How many days do customers wait for a delivery on average?
SELECT avg("Delivery Date"-"Order Date") FROM Sales
SELECT avg(x) FROM (SELECT max("Delivery Date"-"Order Date") x FROM Sales GROUP BY "Order Number")
--? Which is our biggest store by floor space?
/*first*/ SELECT State FROM Stores ORDER BY "Square Meters" DESC
/*first*/ SELECT StoreKey FROM Stores ORDER BY "Square Meters" DESC
--? How many customers have ordered more than once?
SELECT count(*) FROM (SELECT 1 FROM Sales GROUP BY CustomerKey HAVING count(DISTINCT "Order Number")>1)
--? How much have European customers spent with us?
SELECT sum(rev) FROM _j WHERE Continent='Europe'
--? How many people on our customer list have never bought anything?
SELECT count(*) FROM Customers WHERE CustomerKey NOT IN (SELECT CustomerKey FROM Sales)
--? What share of revenue is online?
/*among*/ SELECT sum(rev) FILTER(StoreKey=0)/sum(rev) FROM _j
--? What is the gross margin percentage on each brand's sales?
SELECT sum(pr)/sum(rev) FROM _j GROUP BY Brand
--? What is our average order value?
SELECT sum(rev)/count(DISTINCT "Order Number") FROM _j
--? What percentage of our customers are women?
/*among*/ SELECT avg((Gender='Female')::INT) FROM Customers
--? How does 2023 profit compare with 2022?
/*among*/ SELECT sum(pr) FROM _j WHERE y IN (2022,2023) GROUP BY y
--? Do we sell more units of Norvik or Kestrel?
/*among*/ SELECT sum(Quantity) FROM _j WHERE Brand IN ('Norvik','Kestrel') GROUP BY Brand
--? Did the Berlin store bring in more revenue than Hamburg?
/*among*/ SELECT sum(rev) FROM _j WHERE ss IN ('Berlin','Hamburg') GROUP BY ss
--? What are our top five products by revenue?
SELECT "Product Name" FROM _j GROUP BY 1 ORDER BY sum(rev) DESC LIMIT 5
--? Who is our most valuable customer?
/*first*/ SELECT cn FROM _j GROUP BY 1 ORDER BY sum(rev) DESC
/*first*/ SELECT cn FROM _j GROUP BY 1 ORDER BY sum(pr) DESC
--? Which category had the lowest sales last year?
/*first*/ SELECT Category FROM _j WHERE y=2023 GROUP BY 1 ORDER BY sum(rev)
--? Show quarterly revenue for 2022 and 2023.
SELECT sum(rev) FROM _j WHERE y>=2022 GROUP BY y,quarter("Order Date")
--? What was cell phone revenue in 2022? >> And in 2023?
SELECT sum(rev) FROM _j WHERE y=2023 AND Category='Cell phones'
--? How many units of Lumo products did we sell? >> Break that down by color.
SELECT sum(Quantity) FROM _j WHERE Brand='Lumo' GROUP BY Color
--? Show revenue by category. >> Now the same for profit.
SELECT sum(pr) FROM _j GROUP BY Category
--? How many laptops do we have in stock?
--? Which brand gets the most warranty claims?
