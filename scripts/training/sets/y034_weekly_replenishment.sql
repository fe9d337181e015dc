-- today: 2025-06-03
-- weight: 3
CREATE TABLE materials AS SELECT 70010+i MATNR, ['Wood Glue','Silicone Sealant','Tile Grout','Masking Tape','Duct Tape','White Emulsion','Metal Primer','Deck Stain','Paint Roller','Filling Knife'][i+1] MAT_DESC, ['Adhesives','Adhesives','Adhesives','Tapes','Tapes','Coatings','Coatings','Coatings','Tools','Tools'][i+1] MAT_GROUP, ['A','B','C'][1+i%3] ABC_CLASS, round(2+rnd(i,'c')*14,2) STD_COST, ['Ines Vogt','Karl Berg','Noor Haddad'][1+i//4] PLANNER FROM range(10) t(i);
CREATE TABLE dcs AS FROM (VALUES ('D1','Hamburg','North'),('D2','Munich','South'),('D3','Bremen','North')) t(DC_CODE,DC_NAME,ZONE);
CREATE TABLE weekly AS SELECT DATE '2024-01-01'+(w*7)::INT WEEK_START, MATNR, DC_CODE, round(num(MATNR||DC_CODE,'b',150,900)*(.9+rnd(k,'f')*.2))::INT FCST_QTY, round(FCST_QTY*(.7+rnd(k,'o')*.65))::INT ORDER_QTY, CASE WHEN rnd(k,'s')<CASE WHEN MATNR=70012 THEN .2 ELSE .11 END THEN round(ORDER_QTY*(.05+rnd(k,'ss')*.4))::INT ELSE 0 END SHORT_QTY, ORDER_QTY-SHORT_QTY SHIP_QTY, CASE WHEN SHORT_QTY>0 THEN 0 ELSE round(FCST_QTY*(1+rnd(k,'h')*3))::INT END CLOSING_STOCK_QTY, round(SHIP_QTY*STD_COST*1.6,2) SHIP_VALUE_EUR, round(SHORT_QTY*STD_COST*1.6,2) LOST_SALES_EUR, (SHORT_QTY>0)::INT STOCKOUT_IND, (rnd(k,'p')<.14)::INT PROMO_IND FROM (SELECT *,w||DC_CODE||MATNR k FROM range(74) t(w),materials,dcs) ORDER BY 1,2,3;
--? Units shipped last month
SELECT sum(SHIP_QTY) FROM weekly WHERE WEEK_START>='2025-05-01'
--? lost sales by DC
SELECT sum(LOST_SALES_EUR) FROM weekly GROUP BY DC_CODE
--? How many stockouts this year?
SELECT sum(STOCKOUT_IND) FROM weekly WHERE year(WEEK_START)=2025
--? What was the forecast for duct tape in April 2025?
SELECT sum(FCST_QTY) FROM weekly WHERE MATNR=70014 AND strftime(WEEK_START,'%Y%m')='202504'
--? shipped value by material group in 2024
SELECT sum(SHIP_VALUE_EUR) FROM weekly JOIN materials USING(MATNR) WHERE year(WEEK_START)=2024 GROUP BY MAT_GROUP
--? How much stock do we have right now?
SELECT sum(CLOSING_STOCK_QTY) FROM weekly WHERE WEEK_START=(SELECT max(WEEK_START) FROM weekly)
SELECT sum(CLOSING_STOCK_QTY*STD_COST) FROM weekly JOIN materials USING(MATNR) WHERE WEEK_START=(SELECT max(WEEK_START) FROM weekly)
--? Who plans Metal Primer?
SELECT PLANNER FROM materials WHERE MAT_DESC='Metal Primer'
--? units ordered at Munich this year
SELECT sum(ORDER_QTY) FROM weekly WHERE DC_CODE='D2' AND year(WEEK_START)=2025
--? How many class A materials are there?
SELECT count(*) FROM materials WHERE ABC_CLASS='A'
--? average closing stock of wood glue in Hamburg
SELECT avg(CLOSING_STOCK_QTY) FROM weekly WHERE MATNR=70010 AND DC_CODE='D1'
--? Units short by planner
SELECT sum(SHORT_QTY) FROM weekly JOIN materials USING(MATNR) GROUP BY PLANNER
--? what do we keep running out of?
/*first*/ SELECT MAT_DESC FROM weekly JOIN materials USING(MATNR) GROUP BY 1 ORDER BY sum(STOCKOUT_IND) DESC
--? How much money did empty shelves cost us in 2024?
SELECT sum(LOST_SALES_EUR) FROM weekly WHERE year(WEEK_START)=2024
--? What's our fill rate?
/*among*/ SELECT sum(SHIP_QTY)/sum(ORDER_QTY) FROM weekly
--? stockout rate by DC
SELECT avg(STOCKOUT_IND) FROM weekly GROUP BY DC_CODE
--? What share of shipped value was on promo?
/*among*/ SELECT sum(SHIP_VALUE_EUR*PROMO_IND)/sum(SHIP_VALUE_EUR) FROM weekly
--? orders as a percent of forecast for coatings
/*among*/ SELECT sum(ORDER_QTY)/sum(FCST_QTY) FROM weekly JOIN materials USING(MATNR) WHERE MAT_GROUP='Coatings'
--? Lost sales by month this year
SELECT sum(LOST_SALES_EUR) FROM weekly WHERE year(WEEK_START)=2025 GROUP BY month(WEEK_START)
--? forecast vs ordered last month
/*among*/ SELECT sum(FCST_QTY),sum(ORDER_QTY) FROM weekly WHERE WEEK_START>='2025-05-01'
--? Does Hamburg ship more units than Bremen?
/*among*/ SELECT sum(SHIP_QTY) FROM weekly WHERE DC_CODE IN ('D1','D3') GROUP BY DC_CODE
--? shipped value Q1 2025 against Q4 2024
/*among*/ SELECT sum(SHIP_VALUE_EUR) FROM weekly WHERE WEEK_START BETWEEN '2024-10-01' AND '2025-03-31' GROUP BY year(WEEK_START)
--? Top 3 products by shipped value
SELECT MAT_DESC FROM weekly JOIN materials USING(MATNR) GROUP BY 1 ORDER BY sum(SHIP_VALUE_EUR) DESC LIMIT 3
--? which week had the highest lost sales
/*first*/ SELECT WEEK_START FROM weekly GROUP BY 1 ORDER BY sum(LOST_SALES_EUR) DESC
--? Which material has the highest standard cost?
/*first*/ SELECT MAT_DESC FROM materials ORDER BY STD_COST DESC
--? least ordered product in Bremen
/*first*/ SELECT MAT_DESC FROM weekly JOIN materials USING(MATNR) WHERE DC_CODE='D3' GROUP BY 1 ORDER BY sum(ORDER_QTY)
--? Units shipped last month >> by zone
SELECT sum(SHIP_QTY) FROM weekly JOIN dcs USING(DC_CODE) WHERE WEEK_START>='2025-05-01' GROUP BY ZONE
--? How many stockouts this year? >> just tapes
SELECT sum(STOCKOUT_IND) FROM weekly JOIN materials USING(MATNR) WHERE year(WEEK_START)=2025 AND MAT_GROUP='Tapes'
--? Top 3 products by shipped value >> by units shipped instead
SELECT MAT_DESC FROM weekly JOIN materials USING(MATNR) GROUP BY 1 ORDER BY sum(SHIP_QTY) DESC LIMIT 3
--? What's the supplier lead time for deck stain?
--? lost sales by customer
