-- today: 2024-12-03
-- weight: 3
CREATE TABLE VENDORS AS SELECT 700+i AS VENDOR_ID, ['Acme Fasteners','Baxter Steel','Corvin Plastics','Dalton Packaging','Eiger Electronics','Fuji Bearings','Gorman Tools','Huron Chemicals','Ibex Metals','Jura Components','Keystone Supply','Lakeland Industrial'][i] AS VENDOR_NAME, pick(i,'c',['United States','Mexico','China','Germany']) AS COUNTRY, pick(i,'t',['Net 30','Net 60','Net 45']) AS PAYMENT_TERMS, CASE WHEN i%3=0 THEN 'N' ELSE 'Y' END AS PREFERRED_FLAG FROM range(1,13) t(i);
CREATE TABLE PO_HEADERS AS SELECT 45000+i AS PO_NUMBER, 701+floor(rnd(i,'v')**1.4*12)::INT AS VENDOR_ID, pick(i,'b',['Ruth Adler','Kyle Dunn','Mei Wong','Jorge Silva']) AS BUYER, pick(i,'p',['Toledo','Reno','Macon']) AS PLANT, DATE '2023-01-03'+(i*697//700)::INT AS ORDER_DATE, ORDER_DATE+num(i,'pd',14,30)::INT AS PROMISED_DATE, CASE WHEN i>672 OR (i>600 AND rnd(i,'s')<0.15) THEN 'OPEN' ELSE 'RECEIVED' END AS PO_STATUS, CASE WHEN PO_STATUS='RECEIVED' THEN least(PROMISED_DATE+num(i,'r',-9,4)::INT,DATE '2024-11-30') END AS RECEIPT_DATE FROM range(1,701) t(i);
CREATE TABLE PO_LINES AS SELECT PO_NUMBER, j AS LINE_NUM, ['Steel Sheet','Copper Wire','Ball Bearing','Control Board','Carton','Stretch Wrap','Drill Bit','Lubricant'][k] AS ITEM_DESC, ['Raw Materials','Components','Packaging','Maintenance'][(k+1)//2] AS CATEGORY, num(PO_NUMBER||'-'||j,'q',2,50)*10 AS QTY_ORDERED, CASE WHEN PO_STATUS='OPEN' THEN 0 ELSE QTY_ORDERED END AS QTY_RECEIVED, CASE WHEN PO_STATUS='RECEIVED' AND rnd(PO_NUMBER||'-'||j,'x')<0.2 THEN num(PO_NUMBER,'y',1,18) ELSE 0 END AS QTY_REJECTED, round([42,18,6.5,75,1.2,14,4,22][k]*(0.9+rnd(PO_NUMBER||'-'||j,'u')*0.2+0.06*(year(ORDER_DATE)-2023)),2) AS UNIT_PRICE, round(QTY_ORDERED*UNIT_PRICE,2) AS LINE_AMT FROM (SELECT *, 1+(num(PO_NUMBER,'k',0,7)+j*3)%8 AS k FROM PO_HEADERS, range(1,5) t(j) WHERE j<=num(PO_NUMBER,'n',1,4)) ORDER BY 1,2;
--? Total spend this year
SELECT sum(LINE_AMT) FROM PO_LINES JOIN PO_HEADERS USING(PO_NUMBER) WHERE year(ORDER_DATE)=2024
SELECT sum(LINE_AMT) FROM PO_LINES JOIN PO_HEADERS USING(PO_NUMBER) WHERE year(ORDER_DATE)=2024 AND PO_STATUS='RECEIVED'
--? How many open POs do we have?
SELECT count(*) FROM PO_HEADERS WHERE PO_STATUS='OPEN'
--? spend by category
SELECT sum(LINE_AMT) FROM PO_LINES GROUP BY CATEGORY
--? How many orders did Kyle place in October?
SELECT count(*) FROM PO_HEADERS WHERE BUYER='Kyle Dunn' AND strftime(ORDER_DATE,'%Y-%m')='2024-10'
--? Average price of copper wire
SELECT avg(UNIT_PRICE) FROM PO_LINES WHERE ITEM_DESC='Copper Wire'
SELECT sum(LINE_AMT)/sum(QTY_ORDERED) FROM PO_LINES WHERE ITEM_DESC='Copper Wire'
--? What are our payment terms with Baxter Steel?
SELECT PAYMENT_TERMS FROM VENDORS WHERE VENDOR_NAME='Baxter Steel'
--? average PO value
SELECT sum(LINE_AMT)/count(DISTINCT PO_NUMBER) FROM PO_LINES
--? What's the average lead time?
SELECT avg(RECEIPT_DATE-ORDER_DATE) FROM PO_HEADERS
--? Who do we buy the most from?
/*first*/ SELECT VENDOR_NAME FROM PO_LINES JOIN PO_HEADERS USING(PO_NUMBER) JOIN VENDORS USING(VENDOR_ID) GROUP BY 1 ORDER BY sum(LINE_AMT) DESC
--? What's the value of the stuff we're still waiting on?
SELECT sum(LINE_AMT) FROM PO_LINES WHERE QTY_RECEIVED=0
--? How many units failed inspection?
SELECT sum(QTY_REJECTED) FROM PO_LINES
--? how many deliveries turned up late?
SELECT count(*) FROM PO_HEADERS WHERE RECEIPT_DATE>PROMISED_DATE
--? On-time delivery rate
/*among*/ SELECT avg((RECEIPT_DATE<=PROMISED_DATE)::INT) FROM PO_HEADERS
--? What share of spend goes to preferred suppliers?
/*among*/ SELECT sum(LINE_AMT) FILTER(PREFERRED_FLAG='Y')/sum(LINE_AMT) FROM PO_LINES JOIN PO_HEADERS USING(PO_NUMBER) JOIN VENDORS USING(VENDOR_ID)
--? reject rate by category
SELECT sum(QTY_REJECTED)/sum(QTY_RECEIVED) FROM PO_LINES GROUP BY CATEGORY
--? Has steel sheet gone up in price since last year?
/*among*/ SELECT avg(UNIT_PRICE) FROM PO_LINES JOIN PO_HEADERS USING(PO_NUMBER) WHERE ITEM_DESC='Steel Sheet' GROUP BY year(ORDER_DATE)
/*among*/ SELECT sum(LINE_AMT)/sum(QTY_ORDERED) FROM PO_LINES JOIN PO_HEADERS USING(PO_NUMBER) WHERE ITEM_DESC='Steel Sheet' GROUP BY year(ORDER_DATE)
--? Quarterly spend in 2023
SELECT sum(LINE_AMT) FROM PO_LINES JOIN PO_HEADERS USING(PO_NUMBER) WHERE year(ORDER_DATE)=2023 GROUP BY quarter(ORDER_DATE)
--? Reno vs Macon spend
/*among*/ SELECT sum(LINE_AMT) FROM PO_LINES JOIN PO_HEADERS USING(PO_NUMBER) WHERE PLANT IN ('Reno','Macon') GROUP BY PLANT
--? Top 3 items by spend
SELECT ITEM_DESC FROM PO_LINES GROUP BY 1 ORDER BY sum(LINE_AMT) DESC LIMIT 3
--? Which buyer raised the fewest orders?
/*first*/ SELECT BUYER FROM PO_HEADERS GROUP BY 1 ORDER BY count(*)
--? How many open POs do we have? >> per plant
SELECT count(*) FROM PO_HEADERS WHERE PO_STATUS='OPEN' GROUP BY PLANT
--? spend by category >> only Toledo
SELECT sum(LINE_AMT) FROM PO_LINES JOIN PO_HEADERS USING(PO_NUMBER) WHERE PLANT='Toledo' GROUP BY CATEGORY
--? Total spend this year >> and last year?
SELECT sum(LINE_AMT) FROM PO_LINES JOIN PO_HEADERS USING(PO_NUMBER) WHERE year(ORDER_DATE)=2023
--? How much import duty did we pay?
--? When does the Acme contract expire?
