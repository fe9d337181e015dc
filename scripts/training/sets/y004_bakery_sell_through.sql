-- today: 2025-06-02
-- weight: 3
CREATE TABLE DAILY_BAKE AS SELECT DATE '2025-02-01'+d::INT TRADE_DT, 'S0'||s SHOP_NO, ['MILL LANE','STATION RD','THE GREEN'][s] SHOP_NAME, 1100+p*7 PLU, ['SOURDOUGH','BAGUETTE','CROISSANT','CINNAMON BUN','SAUSAGE ROLL','CHEESE SCONE','BROWNIE','CARROT CAKE'][p] ITEM_DESC, ['BREAD','BREAD','PASTRY','PASTRY','SAVOURY','SAVOURY','CAKE','CAKE'][p] DEPT, num(i,'b',15,30)+[30,15,55,25,40,5,12,0][p]+(3-s)*6 QTY_BAKED, floor(QTY_BAKED*least(1,.62+p*.012+rnd(i,'s')*.45))::INT QTY_SOLD, floor((QTY_BAKED-QTY_SOLD)*rnd(i,'do')*.5)::INT QTY_DONATED, QTY_BAKED-QTY_SOLD-QTY_DONATED QTY_WASTE, [4.8,2.4,2.6,3.4,3.2,2.5,3.0,3.8][p] UNIT_PRICE, [1.3,.6,.8,.95,1.15,.6,.9,1.2][p] UNIT_COST, QTY_SOLD*UNIT_PRICE SALES_VAL, QTY_WASTE*UNIT_COST WASTE_VAL, if(QTY_SOLD=QTY_BAKED,'Y','N') SOLD_OUT_FLG, pick(d,'w',['DRY','RAIN','SUNNY']) WEATHER FROM (SELECT d,s,p,d*100+s*10+p i FROM range(120) a(d),range(1,4) b(s),range(1,9) c(p));
--? What were our sales last month?
SELECT sum(SALES_VAL) FROM DAILY_BAKE WHERE month(TRADE_DT)=5
--? how many croissants did we sell in April
SELECT sum(QTY_SOLD) FROM DAILY_BAKE WHERE ITEM_DESC='CROISSANT' AND month(TRADE_DT)=4
--? Waste value by shop
SELECT sum(WASTE_VAL) FROM DAILY_BAKE GROUP BY SHOP_NAME
--? price of a sourdough
SELECT DISTINCT UNIT_PRICE FROM DAILY_BAKE WHERE ITEM_DESC='SOURDOUGH'
--? How many items have we donated?
SELECT sum(QTY_DONATED) FROM DAILY_BAKE
--? sales by department at Mill Lane
SELECT sum(SALES_VAL) FROM DAILY_BAKE WHERE SHOP_NAME='MILL LANE' GROUP BY DEPT
--? How many times did brownies sell out?
SELECT count(*) FROM DAILY_BAKE WHERE ITEM_DESC='BROWNIE' AND SOLD_OUT_FLG='Y'
SELECT count(DISTINCT TRADE_DT) FROM DAILY_BAKE WHERE ITEM_DESC='BROWNIE' AND SOLD_OUT_FLG='Y'
--? Average daily sales
SELECT sum(SALES_VAL)/count(DISTINCT TRADE_DT) FROM DAILY_BAKE
--? baguettes baked at Station Rd in March
SELECT sum(QTY_BAKED) FROM DAILY_BAKE WHERE ITEM_DESC='BAGUETTE' AND SHOP_NAME='STATION RD' AND month(TRADE_DT)=3
--? Sales on 14 February
SELECT sum(SALES_VAL) FROM DAILY_BAKE WHERE TRADE_DT='2025-02-14'
--? units sold by item last month
SELECT sum(QTY_SOLD) FROM DAILY_BAKE WHERE month(TRADE_DT)=5 GROUP BY ITEM_DESC
--? What do we throw away most of?
/*first*/ SELECT ITEM_DESC FROM DAILY_BAKE GROUP BY 1 ORDER BY sum(QTY_WASTE) DESC
--? how much went through the tills in March?
SELECT sum(SALES_VAL) FROM DAILY_BAKE WHERE month(TRADE_DT)=3
--? What percentage of what we bake gets sold?
/*among*/ SELECT sum(QTY_SOLD)/sum(QTY_BAKED) FROM DAILY_BAKE
--? waste rate by department
SELECT sum(QTY_WASTE)/sum(QTY_BAKED) FROM DAILY_BAKE GROUP BY DEPT
SELECT sum(WASTE_VAL)/sum(SALES_VAL) FROM DAILY_BAKE GROUP BY DEPT
--? Bread's share of sales
/*among*/ SELECT sum(SALES_VAL) FILTER(DEPT='BREAD')/sum(SALES_VAL) FROM DAILY_BAKE
--? sold out rate for sausage rolls
/*among*/ SELECT avg((SOLD_OUT_FLG='Y')::INT) FROM DAILY_BAKE WHERE ITEM_DESC='SAUSAGE ROLL'
--? Monthly cake sales
SELECT sum(SALES_VAL) FROM DAILY_BAKE WHERE DEPT='CAKE' GROUP BY month(TRADE_DT)
--? Did waste go down in May compared to April?
/*among*/ SELECT sum(QTY_WASTE) FROM DAILY_BAKE WHERE month(TRADE_DT)>3 GROUP BY month(TRADE_DT)
/*among*/ SELECT sum(WASTE_VAL) FROM DAILY_BAKE WHERE month(TRADE_DT)>3 GROUP BY month(TRADE_DT)
--? croissants vs cinnamon buns, units sold
/*among*/ SELECT sum(QTY_SOLD) FROM DAILY_BAKE WHERE DEPT='PASTRY' GROUP BY ITEM_DESC
--? How much did sales grow from February to March?
/*among*/ SELECT sum(SALES_VAL) FROM DAILY_BAKE WHERE month(TRADE_DT)<4 GROUP BY month(TRADE_DT)
/*among*/ SELECT sum(if(month(TRADE_DT)=3,1,-1)*SALES_VAL) FROM DAILY_BAKE WHERE month(TRADE_DT)<4
/*among*/ SELECT sum(SALES_VAL) FILTER(month(TRADE_DT)=3)/sum(SALES_VAL) FILTER(month(TRADE_DT)=2)-1 FROM DAILY_BAKE
--? Top 3 products by sales value
SELECT ITEM_DESC FROM DAILY_BAKE GROUP BY 1 ORDER BY sum(SALES_VAL) DESC LIMIT 3
--? Which shop had the lowest sales in May?
/*first*/ SELECT SHOP_NAME FROM DAILY_BAKE WHERE month(TRADE_DT)=5 GROUP BY 1 ORDER BY sum(SALES_VAL)
--? which item sells out most often
/*first*/ SELECT ITEM_DESC FROM DAILY_BAKE WHERE SOLD_OUT_FLG='Y' GROUP BY 1 ORDER BY count(*) DESC
--? Which item costs us most to make per unit?
/*first*/ SELECT ITEM_DESC FROM DAILY_BAKE ORDER BY UNIT_COST DESC
--? how many croissants did we sell in April >> by shop
SELECT sum(QTY_SOLD) FROM DAILY_BAKE WHERE ITEM_DESC='CROISSANT' AND month(TRADE_DT)=4 GROUP BY SHOP_NAME
--? What were our sales last month? >> excluding bread
SELECT sum(SALES_VAL) FROM DAILY_BAKE WHERE month(TRADE_DT)=5 AND DEPT<>'BREAD'
--? sales by department at Mill Lane >> same for The Green
SELECT sum(SALES_VAL) FROM DAILY_BAKE WHERE SHOP_NAME='THE GREEN' GROUP BY DEPT
--? How many customers did we serve in May?
--? sales by hour of day
