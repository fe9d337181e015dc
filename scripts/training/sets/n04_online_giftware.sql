-- today: 2011-12-12
CREATE TABLE _p AS FROM (VALUES (1,'85123A','WHITE HANGING HEART T-LIGHT HOLDER',2.95),(2,'22423','REGENCY CAKESTAND 3 TIER',12.75),(3,'85099B','JUMBO BAG RED RETROSPOT',2.08),(4,'47566','PARTY BUNTING',4.95),(5,'20725','LUNCH BAG RED RETROSPOT',1.65),(6,'84879','ASSORTED COLOUR BIRD ORNAMENT',1.69),(7,'22720','SET OF 3 CAKE TINS PANTRY DESIGN',4.95),(8,'21212','PACK OF 72 RETROSPOT CAKE CASES',0.55),(9,'22086','PAPER CHAIN KIT 50''S CHRISTMAS',2.95),(10,'23084','RABBIT NIGHT LIGHT',2.08),(11,'22960','JAM MAKING SET WITH JARS',4.25),(12,'22197','POPCORN HOLDER',0.85),(13,'22727','ALARM CLOCK BAKELIKE RED',3.75),(14,'48187','DOORMAT NEW ENGLAND',7.95),(15,'22910','PAPER CHAIN KIT VINTAGE CHRISTMAS',2.95),(16,'22114','HOT WATER BOTTLE TEA AND SYMPATHY',3.95)) t(k,sc,ds,p);
CREATE TABLE online_retail AS SELECT CASE WHEN x THEN 'C' ELSE '' END||(536364+o) AS InvoiceNo,sc AS StockCode,ds AS Description,pick(o*9+l,'q',[2,6,12,1,4,3,24,10,48])*CASE WHEN x THEN -1 ELSE 1 END AS Quantity,TIMESTAMP '2010-12-01 08:00:00'+to_days(floor(374*(o/801)**0.9)::INT)+to_minutes(num(o,'t',0,620)) AS InvoiceDate,p AS UnitPrice,CASE WHEN rnd(o,'g')>0.12 THEN 12346+c*31 END AS CustomerID,pick(c,'co',['United Kingdom','United Kingdom','United Kingdom','United Kingdom','Germany','France','EIRE','Netherlands','Spain','Belgium','Australia']) AS Country FROM (SELECT o,l,rnd(o,'x')<0.07 x,floor(240*rnd(o,'c')**1.5)::INT c,1+(floor(16*rnd(o,'p')**1.6)+l*3)%16 k FROM range(1,801) a(o),range(0,6) b(l) WHERE l<num(o,'n',1,6)) JOIN _p USING(k) ORDER BY o,l;
CREATE VIEW _a AS SELECT *,Quantity*UnitPrice r,strftime(InvoiceDate,'%Y-%m') m FROM online_retail;
CREATE VIEW _b AS FROM _a WHERE Quantity>0;
--? revenue by country
SELECT sum(r) FROM _a GROUP BY Country
SELECT sum(r) FROM _b GROUP BY Country
--? how many unique customers
SELECT count(DISTINCT CustomerID) FROM _a
--? top 5 products by quantity
SELECT Description,sum(Quantity) FROM _a GROUP BY 1 ORDER BY 2 DESC LIMIT 5
SELECT Description,sum(Quantity) FROM _b GROUP BY 1 ORDER BY 2 DESC LIMIT 5
SELECT StockCode,sum(Quantity) FROM _a GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? What were sales in November?
SELECT sum(r) FROM _a WHERE m='2011-11'
SELECT sum(r) FROM _b WHERE m='2011-11'
--? number of invoices for france
SELECT count(DISTINCT InvoiceNo) FROM _a WHERE Country='France'
SELECT count(DISTINCT InvoiceNo) FROM _b WHERE Country='France'
--? which customer spent the most
/*first*/ SELECT CustomerID FROM _a WHERE CustomerID IS NOT NULL GROUP BY 1 ORDER BY sum(r) DESC
--? what is stock code 22423
SELECT DISTINCT Description FROM _a WHERE StockCode='22423'
--? party bunting units sold
SELECT sum(Quantity) FROM _a WHERE StockCode='47566'
SELECT sum(Quantity) FROM _b WHERE StockCode='47566'
--? how many rows have no customer id
SELECT count(*) FROM _a WHERE CustomerID IS NULL
--? most expensive item
/*first*/ SELECT Description FROM _a ORDER BY UnitPrice DESC
--? sales outside the UK
SELECT sum(r) FROM _a WHERE Country<>'United Kingdom'
SELECT sum(r) FROM _b WHERE Country<>'United Kingdom'
--? When did customer 12346 last order?
/*among*/ SELECT max(InvoiceDate) FROM _a WHERE CustomerID=12346
/*among*/ SELECT max(InvoiceDate)::DATE FROM _b WHERE CustomerID=12346
--? revenue from products with christmas in the name
SELECT sum(r) FROM _a WHERE Description LIKE '%CHRISTMAS%'
SELECT sum(r) FROM _b WHERE Description LIKE '%CHRISTMAS%'
--? how many diffrent products did Germany buy
SELECT count(DISTINCT StockCode) FROM _a WHERE Country='Germany'
--? average invoice value
SELECT sum(r)/count(DISTINCT InvoiceNo) FROM _a
SELECT sum(r)/count(DISTINCT InvoiceNo) FROM _b
--? UK share of revenue
/*among*/ SELECT sum(r) FILTER(Country='United Kingdom')/sum(r) FROM _a
/*among*/ SELECT sum(r) FILTER(Country='United Kingdom')/sum(r) FROM _b
--? monthly active customers in 2011
SELECT count(DISTINCT CustomerID) FROM _a WHERE m>'2011' GROUP BY m
SELECT count(DISTINCT CustomerID) FROM _b WHERE m>'2011' GROUP BY m
--? germany vs france units
/*among*/ SELECT sum(Quantity) FROM _a WHERE Country IN ('Germany','France') GROUP BY Country
/*among*/ SELECT sum(Quantity) FROM _b WHERE Country IN ('Germany','France') GROUP BY Country
--? percent change in revenue from September to October
/*among*/ SELECT sum(r) FILTER(m='2011-10')/sum(r) FILTER(m='2011-09')-1 FROM _a
/*among*/ SELECT sum(r) FILTER(m='2011-10')/sum(r) FILTER(m='2011-09')-1 FROM _b
--? lines per invoice on average
SELECT count(*)/count(DISTINCT InvoiceNo) FROM _a
SELECT count(*)/count(DISTINCT InvoiceNo) FROM _b
--? How many customers ordered only once?
SELECT count(*) FROM (SELECT 1 FROM _a WHERE CustomerID IS NOT NULL GROUP BY CustomerID HAVING count(DISTINCT InvoiceNo)=1)
SELECT count(*) FROM (SELECT 1 FROM _b WHERE CustomerID IS NOT NULL GROUP BY CustomerID HAVING count(DISTINCT InvoiceNo)=1)
--? how many invoices start with C
SELECT count(DISTINCT InvoiceNo) FROM _a WHERE InvoiceNo LIKE 'C%'
--? revenue on weekends
SELECT sum(r) FROM _a WHERE isodow(InvoiceDate)>5
SELECT sum(r) FROM _b WHERE isodow(InvoiceDate)>5
--? how many invoices were worth over £300
SELECT count(*) FROM (SELECT 1 FROM _a GROUP BY InvoiceNo HAVING sum(r)>300)
--? What were sales in November? >> by country
SELECT sum(r) FROM _a WHERE m='2011-11' GROUP BY Country
SELECT sum(r) FROM _b WHERE m='2011-11' GROUP BY Country
--? how many unique customers >> in the Netherlands
SELECT count(DISTINCT CustomerID) FROM _a WHERE Country='Netherlands'
--? party bunting units sold >> same for the rabbit night light
SELECT sum(Quantity) FROM _a WHERE StockCode='23084'
SELECT sum(Quantity) FROM _b WHERE StockCode='23084'
--? profit on the regency cakestand
--? sales by city
--? average delivery time to Spain
