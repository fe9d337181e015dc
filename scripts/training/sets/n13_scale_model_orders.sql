-- today: 2005-06-03
CREATE TABLE _c AS FROM (VALUES (1,'Euro Shopping Channel','Madrid','Spain','EMEA','Freyre','Diego'),(2,'Mini Gifts Distributors Ltd.','San Rafael','USA','NA','Nelson','Valarie'),(3,'Australian Collectors, Co.','Melbourne','Australia','APAC','Ferguson','Peter'),(4,'Muscle Machine Inc','NYC','USA','NA','Young','Jeff'),(5,'La Rochelle Gifts','Nantes','France','EMEA','Labrune','Janine'),(6,'Dragon Souveniers, Ltd.','Singapore','Singapore','APAC','Natividad','Eric'),(7,'Land of Toys Inc.','NYC','USA','NA','Yu','Kwai'),(8,'AV Stores, Co.','Manchester','UK','EMEA','Ashworth','Victoria'),(9,'Salzburg Collectables','Salzburg','Austria','EMEA','Pipps','Georg'),(10,'Danish Wholesale Imports','Kobenhavn','Denmark','EMEA','Petersen','Jytte'),(11,'Reims Collectables','Reims','France','EMEA','Henriot','Paul'),(12,'Tokyo Collectables, Ltd','Minato-ku','Japan','APAC','Shimamura','Akiko'),(13,'Baane Mini Imports','Stavern','Norway','EMEA','Bergulfsen','Jonas'),(14,'Gift Depot Inc.','Bridgewater','USA','NA','King','Julie'),(15,'Royal Canadian Collectables, Ltd.','Tsawassen','Canada','NA','Lincoln','Elizabeth'),(16,'Toms Spezialitten, Ltd','Koln','Germany','EMEA','Pfalzheim','Henriette')) t(c,nm,ci,co,te,ln,fn);
CREATE TABLE sales_data_sample AS SELECT 10100+o AS ORDERNUMBER,num(o*20+l,'q',15,55) AS QUANTITYORDERED,round(num(k,'m',40,210)*(0.8+0.3*rnd(o*20+l,'p')),2) AS PRICEEACH,l AS ORDERLINENUMBER,round(QUANTITYORDERED*PRICEEACH,2) AS SALES,d AS ORDERDATE,CASE WHEN o>312 THEN 'In Process' WHEN rnd(o,'s')<0.9 THEN 'Shipped' ELSE pick(o,'t',['Cancelled','On Hold','Resolved','Disputed']) END AS STATUS,quarter(d) AS QTR_ID,month(d) AS MONTH_ID,year(d) AS YEAR_ID,pick(k,'l',['Classic Cars','Vintage Cars','Motorcycles','Planes','Trucks and Buses','Ships','Trains']) AS PRODUCTLINE,num(k,'m',40,210) AS MSRP,'S'||[10,12,18,24][1+k%4]||'_'||(1100+k*57) AS PRODUCTCODE,nm AS CUSTOMERNAME,ci AS CITY,co AS COUNTRY,te AS TERRITORY,ln AS CONTACTLASTNAME,fn AS CONTACTFIRSTNAME,CASE WHEN SALES<3000 THEN 'Small' WHEN SALES<7000 THEN 'Medium' ELSE 'Large' END AS DEALSIZE FROM (SELECT o,l,(num(o,'k',0,59)+l*7)%60 k,1+floor(16*rnd(o,'c')**1.8) c,DATE '2003-01-06'+floor(877*(o/320)**0.85)::INT d FROM range(320) a(o),range(1,15) b(l) WHERE l<=num(o,'n',1,14)) JOIN _c USING(c) ORDER BY k,o;
CREATE VIEW _a AS SELECT *,YEAR_ID y FROM sales_data_sample;
CREATE VIEW _b AS FROM _a WHERE STATUS<>'Cancelled';
--? sales by product line
SELECT sum(SALES) FROM _a GROUP BY PRODUCTLINE
SELECT sum(SALES) FROM _b GROUP BY PRODUCTLINE
--? how many orders in 2004
SELECT count(DISTINCT ORDERNUMBER) FROM _a WHERE y=2004
SELECT count(DISTINCT ORDERNUMBER) FROM _b WHERE y=2004
--? Who are our top 5 customers?
SELECT CUSTOMERNAME,sum(SALES) FROM _a GROUP BY 1 ORDER BY 2 DESC LIMIT 5
SELECT CUSTOMERNAME,sum(SALES) FROM _b GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? value of orders on hold
SELECT sum(SALES) FROM _a WHERE STATUS='On Hold'
--? quantity of motorcycles ordered in France
SELECT sum(QUANTITYORDERED) FROM _a WHERE PRODUCTLINE='Motorcycles' AND COUNTRY='France'
SELECT sum(QUANTITYORDERED) FROM _b WHERE PRODUCTLINE='Motorcycles' AND COUNTRY='France'
--? status of order 10222
SELECT DISTINCT STATUS FROM _a WHERE ORDERNUMBER=10222
--? msrp for S10_1100
SELECT DISTINCT MSRP FROM _a WHERE PRODUCTCODE='S10_1100'
--? emea revenue q1 2005
SELECT sum(SALES) FROM _a WHERE TERRITORY='EMEA' AND y=2005 AND QTR_ID=1
SELECT sum(SALES) FROM _b WHERE TERRITORY='EMEA' AND y=2005 AND QTR_ID=1
--? number of customers per territory
SELECT count(DISTINCT CUSTOMERNAME) FROM _a GROUP BY TERRITORY
--? average unit price of vintage cars
SELECT avg(PRICEEACH) FROM _a WHERE PRODUCTLINE='Vintage Cars'
SELECT sum(SALES)/sum(QUANTITYORDERED) FROM _a WHERE PRODUCTLINE='Vintage Cars'
--? which US city buys the most
/*first*/ SELECT CITY FROM _a WHERE COUNTRY='USA' GROUP BY 1 ORDER BY sum(SALES) DESC
--? which customers have disputed orders
SELECT DISTINCT CUSTOMERNAME FROM _a WHERE STATUS='Disputed'
--? shipped sales by deal size
SELECT sum(SALES) FROM _a WHERE STATUS='Shipped' GROUP BY DEALSIZE
--? product code with the most units ordered
/*first*/ SELECT PRODUCTCODE FROM _a GROUP BY 1 ORDER BY sum(QUANTITYORDERED) DESC
/*first*/ SELECT PRODUCTCODE FROM _b GROUP BY 1 ORDER BY sum(QUANTITYORDERED) DESC
--? by what percent did sales grow in 2004
/*among*/ SELECT sum(SALES) FILTER(y=2004)/sum(SALES) FILTER(y=2003)-1 FROM _a
/*among*/ SELECT sum(SALES) FILTER(y=2004)/sum(SALES) FILTER(y=2003)-1 FROM _b
--? Euro Shopping Channel's share of revenue
/*among*/ SELECT sum(SALES) FILTER(CITY='Madrid')/sum(SALES) FROM _a
/*among*/ SELECT sum(SALES) FILTER(CITY='Madrid')/sum(SALES) FROM _b
--? AOV by year
SELECT sum(SALES)/count(DISTINCT ORDERNUMBER) FROM _a GROUP BY y
SELECT sum(SALES)/count(DISTINCT ORDERNUMBER) FROM _b GROUP BY y
--? planes versus ships sales in 2004
/*among*/ SELECT sum(SALES) FROM _a WHERE y=2004 AND PRODUCTLINE IN ('Planes','Ships') GROUP BY PRODUCTLINE
/*among*/ SELECT sum(SALES) FROM _b WHERE y=2004 AND PRODUCTLINE IN ('Planes','Ships') GROUP BY PRODUCTLINE
--? quarterly sales trend
SELECT sum(SALES) FROM _a GROUP BY y,QTR_ID
SELECT sum(SALES) FROM _b GROUP BY y,QTR_ID
--? what % of orders were cancelled
/*among*/ SELECT count(DISTINCT ORDERNUMBER) FILTER(STATUS='Cancelled')/count(DISTINCT ORDERNUMBER) FROM _a
--? how many lines were priced above MSRP
SELECT count(*) FROM _a WHERE PRICEEACH>MSRP
--? customers who haven't ordered since March 1st
SELECT CUSTOMERNAME FROM _a GROUP BY 1 HAVING max(ORDERDATE)<'2005-03-01'
--? how many orders have more than 10 lines
SELECT count(DISTINCT ORDERNUMBER) FROM _a WHERE ORDERLINENUMBER>10
--? best selling product line in each year
SELECT arg_max(PRODUCTLINE,x) FROM (SELECT y,PRODUCTLINE,sum(SALES) x FROM _a GROUP BY ALL) GROUP BY y
--? sales by product line >> APAC only
SELECT sum(SALES) FROM _a WHERE TERRITORY='APAC' GROUP BY PRODUCTLINE
SELECT sum(SALES) FROM _b WHERE TERRITORY='APAC' GROUP BY PRODUCTLINE
--? value of orders on hold >> and in process?
SELECT sum(SALES) FROM _a WHERE STATUS='In Process'
--? Who are our top 5 customers? >> this year
SELECT CUSTOMERNAME,sum(SALES) FROM _a WHERE y=2005 GROUP BY 1 ORDER BY 2 DESC LIMIT 5
SELECT CUSTOMERNAME,sum(SALES) FROM _b WHERE y=2005 GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? how long do orders take to ship
--? profit on classic cars
--? credit limit of Land of Toys
