-- today: 2024-12-05
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE sales_lines AS WITH o AS (SELECT i, DATE '2023-01-02'+floor(698*(i/900)**0.88)::INT d, num(i,'c',1,140) c, rnd(i,'r')<0.1 ret FROM range(1,901) t(i)), l AS (SELECT *, i*10+j k, 1+(num(i,'p',0,11)+j*5)%12 p FROM o, range(1,6) u(j) WHERE j<=num(i,'n',1,5))
SELECT (CASE WHEN ret THEN 'CN' ELSE 'IN' END)||(40000+i) InvoiceNumber, j LineNumber, d InvoiceDate, 'H'||(200+p) ItemCode, ['Linen Napkin','Soy Candle','Glass Vase','Oak Tray','Wool Throw','Stoneware Mug','Brass Hook','Jute Rug','Tea Towel','Desk Lamp','Paper Lantern','Picture Frame'][p] ItemName, ['Textiles','Lighting','Decor','Kitchen','Textiles','Kitchen','Decor','Textiles','Kitchen','Lighting','Lighting','Decor'][p] Category, CASE WHEN ret THEN -num(k,'rq',1,14) ELSE num(k,'q',2,36) END Quantity, [3.5,7.95,14.5,19,42,6.25,4.1,58,2.95,33,5.4,9.75][p] UnitPrice, round(UnitPrice*(0.4+rnd(p,'m')*0.3),2) UnitCost, 12000+c CustomerID, pick(c,'co',['Ireland','Germany','France','Spain','Belgium']) Country, pick(i,'ch',['Website','Phone','Trade Show']) Channel FROM l ORDER BY i,j;
--? What were our sales last month?
SELECT sum(Quantity*UnitPrice) FROM sales_lines WHERE InvoiceDate>='2024-11-01'
--? How many orders did we get this year?
SELECT count(DISTINCT InvoiceNumber) FROM sales_lines WHERE year(InvoiceDate)=2024 AND Quantity>0
--? revenue by country
SELECT sum(Quantity*UnitPrice) FROM sales_lines GROUP BY Country
--? How many customers do we have in Germany?
SELECT count(DISTINCT CustomerID) FROM sales_lines WHERE Country='Germany'
--? how many candles did we sell in 2023
SELECT sum(Quantity) FROM sales_lines WHERE ItemName='Soy Candle' AND year(InvoiceDate)=2023
SELECT sum(Quantity) FROM sales_lines WHERE ItemName='Soy Candle' AND year(InvoiceDate)=2023 AND Quantity>0
--? Average order value
SELECT sum(Quantity*UnitPrice)/count(DISTINCT InvoiceNumber) FROM sales_lines WHERE Quantity>0
SELECT sum(Quantity*UnitPrice)/count(DISTINCT InvoiceNumber) FILTER(Quantity>0) FROM sales_lines
--? Units sold by category this year
SELECT sum(Quantity) FROM sales_lines WHERE year(InvoiceDate)=2024 GROUP BY Category
SELECT sum(Quantity) FROM sales_lines WHERE year(InvoiceDate)=2024 AND Quantity>0 GROUP BY Category
--? How much have we refunded this year?
SELECT -sum(Quantity*UnitPrice) FROM sales_lines WHERE Quantity<0 AND year(InvoiceDate)=2024
SELECT sum(Quantity*UnitPrice) FROM sales_lines WHERE Quantity<0 AND year(InvoiceDate)=2024
--? What gets sent back the most?
/*first*/ SELECT ItemName FROM sales_lines WHERE Quantity<0 GROUP BY 1 ORDER BY sum(Quantity)
/*first*/ SELECT ItemName FROM sales_lines WHERE Quantity<0 GROUP BY 1 ORDER BY count(*) DESC
--? how much profit did we make on rugs
SELECT sum(Quantity*(UnitPrice-UnitCost)) FROM sales_lines WHERE ItemName='Jute Rug'
--? Who's our biggest spender?
/*first*/ SELECT CustomerID FROM sales_lines GROUP BY 1 ORDER BY sum(Quantity*UnitPrice) DESC
--? COGS for 2023
SELECT sum(Quantity*UnitCost) FROM sales_lines WHERE year(InvoiceDate)=2023
--? What's our return rate?
/*among*/ SELECT -sum(Quantity) FILTER(Quantity<0)/sum(Quantity) FILTER(Quantity>0) FROM sales_lines
/*among*/ SELECT -sum(Quantity*UnitPrice) FILTER(Quantity<0)/sum(Quantity*UnitPrice) FILTER(Quantity>0) FROM sales_lines
/*among*/ SELECT count(DISTINCT InvoiceNumber) FILTER(Quantity<0)/count(DISTINCT InvoiceNumber) FROM sales_lines
/*among*/ SELECT count(DISTINCT InvoiceNumber) FILTER(Quantity<0)/count(DISTINCT InvoiceNumber) FILTER(Quantity>0) FROM sales_lines
--? What share of revenue comes from the website?
/*among*/ SELECT sum(Quantity*UnitPrice) FILTER(Channel='Website')/sum(Quantity*UnitPrice) FROM sales_lines
--? gross margin % by category
SELECT 1-sum(Quantity*UnitCost)/sum(Quantity*UnitPrice) FROM sales_lines GROUP BY Category
--? Monthly sales this year
SELECT sum(Quantity*UnitPrice) FROM sales_lines WHERE year(InvoiceDate)=2024 GROUP BY month(InvoiceDate)
--? Did we sell more in November than in October?
/*among*/ SELECT sum(Quantity*UnitPrice) FROM sales_lines WHERE InvoiceDate>='2024-10-01' GROUP BY month(InvoiceDate)
/*among*/ SELECT sum(Quantity) FROM sales_lines WHERE InvoiceDate>='2024-10-01' GROUP BY month(InvoiceDate)
/*among*/ SELECT sum(Quantity*UnitPrice) FILTER(InvoiceDate>='2024-11-01')-sum(Quantity*UnitPrice) FILTER(NOT InvoiceDate>='2024-11-01') FROM sales_lines WHERE InvoiceDate>='2024-10-01'
--? France vs Spain revenue in 2024
/*among*/ SELECT sum(Quantity*UnitPrice) FROM sales_lines WHERE year(InvoiceDate)=2024 AND Country IN ('France','Spain') GROUP BY Country
--? Top 5 products by revenue
SELECT ItemName FROM sales_lines GROUP BY 1 ORDER BY sum(Quantity*UnitPrice) DESC LIMIT 5
SELECT ItemName,sum(Quantity*UnitPrice) FROM sales_lines GROUP BY 1 ORDER BY sum(Quantity*UnitPrice) DESC LIMIT 5
--? Which country places the most orders?
/*first*/ SELECT Country FROM sales_lines WHERE Quantity>0 GROUP BY 1 ORDER BY count(DISTINCT InvoiceNumber) DESC
--? What were our sales last month? >> split by channel
SELECT sum(Quantity*UnitPrice) FROM sales_lines WHERE InvoiceDate>='2024-11-01' GROUP BY Channel
--? How many orders did we get this year? >> and last year?
SELECT count(DISTINCT InvoiceNumber) FROM sales_lines WHERE year(InvoiceDate)=2023 AND Quantity>0
--? revenue by country >> leave out the returns
SELECT sum(Quantity*UnitPrice) FROM sales_lines WHERE Quantity>0 GROUP BY Country
--? What's the most common reason for returns?
--? How many lamps do we have in stock?
