-- today: 2011-12-12
CREATE TABLE _p AS SELECT row_number() OVER () AS p,* FROM (VALUES ('85123A','WHITE HANGING HEART T-LIGHT HOLDER',2.95),('22423','REGENCY CAKESTAND 3 TIER',12.75),('85099B','JUMBO BAG RED RETROSPOT',2.08),('47566','PARTY BUNTING',4.95),('84879','ASSORTED COLOUR BIRD ORNAMENT',1.69),('20725','LUNCH BAG RED RETROSPOT',1.65),('22720','SET OF 3 CAKE TINS PANTRY DESIGN',4.95),('21212','PACK OF 72 RETROSPOT CAKE CASES',0.55),('23084','RABBIT NIGHT LIGHT',2.08),('22086','PAPER CHAIN KIT 50S CHRISTMAS',2.95),('22197','POPCORN HOLDER',0.85),('22386','JUMBO BAG PINK POLKADOT',2.08),('22960','JAM MAKING SET WITH JARS',4.25),('79321','CHILLI LIGHTS',5.75),('22727','ALARM CLOCK BAKELIKE RED',3.75),('48194','DOORMAT HEARTS',8.25)) t(c,d,pr);
CREATE TABLE _i AS SELECT n, rnd(n,'x')<0.08 AS cx, TIMESTAMP '2010-12-01 08:00:00'+to_days(floor((n/800)**0.85*373)::INT)+to_minutes(num(n,'t',0,600)) AS ts, CASE WHEN rnd(n,'g')>0.12 THEN 12346+13*floor(rnd(n,'c')**2*240)::INT END AS cu FROM range(1,801) t(n);
CREATE TABLE online_retail AS SELECT if(cx,'C','')||(536364+n) AS InvoiceNo, c AS StockCode, d AS Description, if(cx,-1,1)*pick(i,'q',[6,12,2,1,4,24,10,48,3,96]) AS Quantity, ts AS InvoiceDate, if(abs(Quantity)>=48,round(pr*0.85,2),pr) AS UnitPrice, cu AS CustomerID, CASE WHEN cu IS NULL OR rnd(cu,'u')<0.6 THEN 'United Kingdom' ELSE pick(cu,'k',['Germany','France','EIRE','Spain','Netherlands','Belgium','Australia']) END AS Country FROM (SELECT i,num(i,'n',1,800) AS n,1+floor(rnd(i,'p')**1.4*16) AS p FROM range(2900) t(i)) JOIN _i USING(n) JOIN _p USING(p) ORDER BY ts,n,i;
CREATE TABLE _r AS SELECT *,Quantity*UnitPrice AS v,Quantity>0 AS ok,strftime(InvoiceDate,'%Y-%m') AS m FROM online_retail;
--? total revenue
SELECT sum(v) FROM _r
SELECT sum(v) FROM _r WHERE ok
--? how many invoices
SELECT count(DISTINCT InvoiceNo) FROM _r
SELECT count(DISTINCT InvoiceNo) FROM _r WHERE ok
--? sales by country
SELECT sum(v) FROM _r GROUP BY Country
SELECT sum(v) FROM _r WHERE ok GROUP BY Country
--? top 5 products by units sold
SELECT Description,sum(Quantity) FROM _r GROUP BY 1 ORDER BY 2 DESC LIMIT 5
SELECT Description,sum(Quantity) FROM _r WHERE ok GROUP BY 1 ORDER BY 2 DESC LIMIT 5
SELECT StockCode,sum(Quantity) FROM _r GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? How many customers do we have in Germany?
SELECT count(DISTINCT CustomerID) FROM _r WHERE Country='Germany'
--? which customer spent the most
/*first*/ SELECT CustomerID FROM _r WHERE CustomerID IS NOT NULL GROUP BY 1 ORDER BY sum(v) DESC
--? what is stock code 22423
SELECT DISTINCT Description FROM _r WHERE StockCode='22423'
--? party bunting units last month
SELECT sum(Quantity) FROM _r WHERE Description='PARTY BUNTING' AND m='2011-11'
SELECT sum(Quantity) FROM _r WHERE Description='PARTY BUNTING' AND m='2011-11' AND ok
--? revenue outside the UK
SELECT sum(v) FROM _r WHERE Country<>'United Kingdom'
SELECT sum(v) FROM _r WHERE Country<>'United Kingdom' AND ok
--? most expensive item we sell
/*first*/ SELECT Description FROM _r ORDER BY UnitPrice DESC
--? how many rows have no customer id
SELECT count(*) FROM _r WHERE CustomerID IS NULL
--? how many jumbo bags have we sold
SELECT sum(Quantity) FROM _r WHERE Description LIKE 'JUMBO BAG%'
SELECT sum(Quantity) FROM _r WHERE Description LIKE 'JUMBO BAG%' AND ok
--? When did customer 12359 last order?
SELECT max(InvoiceDate) FROM _r WHERE CustomerID=12359
SELECT max(InvoiceDate) FROM _r WHERE CustomerID=12359 AND ok
--? Q2 2011 sales
SELECT sum(v) FROM _r WHERE m BETWEEN '2011-04' AND '2011-06'
SELECT sum(v) FROM _r WHERE m BETWEEN '2011-04' AND '2011-06' AND ok
--? average order value
SELECT sum(v)/count(DISTINCT InvoiceNo) FROM _r
SELECT sum(v)/count(DISTINCT InvoiceNo) FROM _r WHERE ok
--? monthly revenue trend
SELECT sum(v) FROM _r GROUP BY m
SELECT sum(v) FROM _r WHERE ok GROUP BY m
--? what share of revenue comes from the United Kingdom
/*among*/ SELECT sum(v) FILTER(Country='United Kingdom')/sum(v) FROM _r
/*among*/ SELECT sum(v) FILTER(Country='United Kingdom')/sum(v) FROM _r WHERE ok
--? france vs germany sales
/*among*/ SELECT sum(v) FROM _r WHERE Country IN ('France','Germany') GROUP BY Country
/*among*/ SELECT sum(v) FROM _r WHERE ok AND Country IN ('France','Germany') GROUP BY Country
--? How did revenue change from October to November 2011?
/*among*/ SELECT sum(v) FROM _r WHERE m IN ('2011-10','2011-11') GROUP BY m
/*among*/ SELECT sum(v) FILTER(m='2011-11')-sum(v) FILTER(m='2011-10') FROM _r
/*among*/ SELECT sum(v) FILTER(m='2011-11')/sum(v) FILTER(m='2011-10')-1 FROM _r
/*among*/ SELECT sum(v) FROM _r WHERE ok AND m IN ('2011-10','2011-11') GROUP BY m
--? avg units per invoice by country
SELECT sum(Quantity)/count(DISTINCT InvoiceNo) FROM _r GROUP BY Country
SELECT sum(Quantity)/count(DISTINCT InvoiceNo) FROM _r WHERE ok GROUP BY Country
--? how many customers ordered more than once
SELECT count(*) FROM (SELECT 1 FROM _r WHERE CustomerID IS NOT NULL GROUP BY CustomerID HAVING count(DISTINCT InvoiceNo)>1)
SELECT count(*) FROM (SELECT 1 FROM _r WHERE ok AND CustomerID IS NOT NULL GROUP BY CustomerID HAVING count(DISTINCT InvoiceNo)>1)
--? revenue by day of week
SELECT sum(v) FROM _r GROUP BY dayname(InvoiceDate)
SELECT sum(v) FROM _r WHERE ok GROUP BY dayname(InvoiceDate)
--? how many invoices were raised before noon
SELECT count(DISTINCT InvoiceNo) FROM _r WHERE hour(InvoiceDate)<12
SELECT count(DISTINCT InvoiceNo) FROM _r WHERE hour(InvoiceDate)<12 AND ok
--? number of invoices starting with C
SELECT count(DISTINCT InvoiceNo) FROM _r WHERE NOT ok
--? units sold in France >> and Spain?
SELECT sum(Quantity) FROM _r WHERE Country='Spain'
SELECT sum(Quantity) FROM _r WHERE Country='Spain' AND ok
--? revenue by product >> only the top 3
SELECT Description,sum(v) FROM _r GROUP BY 1 ORDER BY 2 DESC LIMIT 3
SELECT Description,sum(v) FROM _r WHERE ok GROUP BY 1 ORDER BY 2 DESC LIMIT 3
SELECT StockCode,sum(v) FROM _r GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? how many different customers bought in 2011 >> split by country
SELECT count(DISTINCT CustomerID) FROM _r WHERE m>='2011' GROUP BY Country
SELECT count(DISTINCT CustomerID) FROM _r WHERE m>='2011' AND ok GROUP BY Country
--? profit margin by product
--? average delivery time to France
--? sales by supplier
