-- today: 2025-06-03
CREATE TABLE _p AS FROM (VALUES (1,'Chicken Breast 5kg','Meat',32.5,26.1),(2,'Skinny Fries 10kg','Frozen',15.9,11.2),(3,'Rapeseed Oil 20L','Ambient',29.0,25.3),(4,'Mature Cheddar 5kg','Dairy',31.2,23.4),(5,'Beef Mince 5kg','Meat',38.4,31.0),(6,'Plain Flour 16kg','Ambient',13.5,9.1),(7,'Salted Butter 40x250g','Dairy',72.0,60.5),(8,'Cod Fillets 4kg','Frozen',54.0,41.0),(9,'Blue Roll 6pk','Non Food',9.8,5.2),(10,'Takeaway Boxes 250','Non Food',24.5,14.0)) t(p,n,g,pr,co);
CREATE TABLE sales_lines AS SELECT 700000+o AS ORD_NO, i%3+1 AS LINE_NO, DATE '2024-01-02'+(o*515//900)::INT AS ORD_DATE, ORD_DATE+num(o,'dl',1,3)::INT AS DELIV_DATE, 'A'||(100+c) AS ACCT_CODE, ['The Red Lion','Harbour Hotel','Oakfield School','Bella Cucina','Kings Arms','Willow Care Home','Spice Garden','Grand Pavilion','St Annes Academy','The Plough'][c] AS ACCT_NAME, ['Pub','Hotel','Education','Restaurant','Pub','Care','Restaurant','Hotel','Education','Pub'][c] AS SECTOR, ['Leeds','Hull','Sheffield'][c%3+1] AS DEPOT, ['Dawn Price','Imran Shah','Colin Webb','Tess Moran'][c%4+1] AS REP, pick(o,'ch',['TELESALES','WEB','EDI']) AS ORD_SOURCE, n AS PROD_DESC, g AS PROD_GROUP, num(i,'q',2,18) AS QTY_ORD, QTY_ORD-CASE WHEN rnd(i,'s')<.11 THEN num(i,'sq',1,2) ELSE 0 END AS QTY_DELIV, pr AS UNIT_PRICE, pick(o,'d',[0,0,5,10]) AS DISC_PCT, round(QTY_DELIV*pr*(1-DISC_PCT/100),2) AS NET_VAL, QTY_DELIV*co AS COST_VAL, round(NET_VAL*CASE WHEN g='Non Food' THEN .2 ELSE 0 END,2) AS VAT_VAL, CASE WHEN QTY_DELIV<QTY_ORD THEN pick(i,'r',['Out of stock','Damaged','Mispick']) END AS SHORT_REASON FROM (SELECT i,i//3 o,pick(i//3,'c',range(1,11)) c,pick(i,'p',range(1,11)) p FROM range(2700) t(i)) JOIN _p USING(p) ORDER BY i;
--? What were our sales last month?
SELECT sum(NET_VAL) FROM sales_lines WHERE ORD_DATE>='2025-05-01'
SELECT sum(NET_VAL) FROM sales_lines WHERE strftime(DELIV_DATE,'%Y%m')='202505'
--? how many orders did we take in March
SELECT count(DISTINCT ORD_NO) FROM sales_lines WHERE strftime(ORD_DATE,'%Y%m')='202503'
--? sales by depot
SELECT sum(NET_VAL) FROM sales_lines GROUP BY DEPOT
--? Total VAT on 2024 orders
SELECT sum(VAT_VAL) FROM sales_lines WHERE year(ORD_DATE)=2024
--? average order value for hotels
SELECT sum(NET_VAL)/count(DISTINCT ORD_NO) FROM sales_lines WHERE SECTOR='Hotel'
--? How many customers does Dawn have?
SELECT count(DISTINCT ACCT_CODE) FROM sales_lines WHERE REP='Dawn Price'
--? frozen sales to pubs
SELECT sum(NET_VAL) FROM sales_lines WHERE SECTOR='Pub' AND PROD_GROUP='Frozen'
--? who's our biggest spender?
/*first*/ SELECT ACCT_NAME FROM sales_lines GROUP BY 1 ORDER BY sum(NET_VAL) DESC
--? How much profit have we made on meat?
SELECT sum(NET_VAL-COST_VAL) FROM sales_lines WHERE PROD_GROUP='Meat'
--? how many cases of fries have we shifted
SELECT sum(QTY_DELIV) FROM sales_lines WHERE PROD_DESC LIKE '%Fries%'
SELECT sum(QTY_ORD) FROM sales_lines WHERE PROD_DESC LIKE '%Fries%'
--? How many days do customers wait for their goods?
SELECT avg(DELIV_DATE-ORD_DATE) FROM sales_lines
--? what's our turnover from online ordering
SELECT sum(NET_VAL) FROM sales_lines WHERE ORD_SOURCE='WEB'
--? gross margin % by product group
SELECT 1-sum(COST_VAL)/sum(NET_VAL) FROM sales_lines GROUP BY PROD_GROUP
--? What share of sales comes from restaurants?
/*among*/ SELECT sum(NET_VAL) FILTER(SECTOR='Restaurant')/sum(NET_VAL) FROM sales_lines
--? delivered quantity as a percentage of ordered
/*among*/ SELECT sum(QTY_DELIV)/sum(QTY_ORD) FROM sales_lines
--? monthly sales for 2024
SELECT sum(NET_VAL) FROM sales_lines WHERE year(ORD_DATE)=2024 GROUP BY month(ORD_DATE)
SELECT sum(NET_VAL) FROM sales_lines WHERE year(DELIV_DATE)=2024 GROUP BY month(DELIV_DATE)
--? Does Leeds sell more than Hull?
/*among*/ SELECT sum(NET_VAL) FROM sales_lines WHERE DEPOT IN('Leeds','Hull') GROUP BY DEPOT
--? dairy vs meat sales
/*among*/ SELECT sum(NET_VAL) FROM sales_lines WHERE PROD_GROUP IN('Dairy','Meat') GROUP BY PROD_GROUP
--? Top 3 products by revenue
SELECT PROD_DESC FROM sales_lines GROUP BY 1 ORDER BY sum(NET_VAL) DESC LIMIT 3
--? which rep has sold the least this year
/*first*/ SELECT REP FROM sales_lines WHERE year(ORD_DATE)=2025 GROUP BY 1 ORDER BY sum(NET_VAL)
--? sales by depot >> just for dairy
SELECT sum(NET_VAL) FROM sales_lines WHERE PROD_GROUP='Dairy' GROUP BY DEPOT
--? how many orders did we take in March >> and April?
SELECT count(DISTINCT ORD_NO) FROM sales_lines WHERE strftime(ORD_DATE,'%Y%m')='202504'
--? frozen sales to pubs >> what about hotels
SELECT sum(NET_VAL) FROM sales_lines WHERE SECTOR='Hotel' AND PROD_GROUP='Frozen'
--? How much does the Red Lion still owe us?
--? sales by supplier
