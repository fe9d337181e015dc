-- today: 2025-07-02
CREATE TABLE kiosk_sales AS SELECT 'R'||(20000+i) AS "Receipt No", DATE '2025-01-01'+(i*181//3000)::INT AS "Date", make_time(pick(i,'h',[8,7,9,10,12,13,11,14,15,16]),num(i,'mi',0,59),0) AS "Time", pick(i,'k',['Central Station','Riverside','University','Hospital']) AS Kiosk, pick(i,'b',['Jess','Marco','Priya','Tom','Yuki']) AS Barista, ['Latte','Flat White','Americano','Cappuccino','Croissant','Iced Latte','Chai','Brownie','Earl Grey'][p] AS Item, ['Coffee','Coffee','Coffee','Coffee','Bakery','Coffee','Tea','Bakery','Tea'][p] AS "Menu Group", CASE WHEN "Menu Group"<>'Bakery' THEN pick(i,'z',['Regular','Large','Small']) END AS Size, CASE WHEN p IN(1,2,4,6,7) THEN pick(i,'m',['Whole','Oat','Skimmed','Soy']) END AS Milk, pick(i,'q',[1,1,1,2,3]) AS Qty, [3.8,3.6,3.1,3.7,2.9,4.2,3.9,3.2,2.6][p]+CASE Size WHEN 'Large' THEN .5 WHEN 'Small' THEN -.3 ELSE 0 END AS "Price Each", CASE WHEN Size IS NOT NULL AND rnd(i,'c')<.18 THEN 'Y' ELSE 'N' END AS "Own Cup", CASE WHEN "Own Cup"='Y' THEN .3*Qty ELSE 0 END AS Discount, Qty*"Price Each"-Discount AS "Net Sales", CASE WHEN rnd(i,'t')<.2 THEN num(i,'tt',2,15)/10 ELSE 0 END AS Gratuity, pick(i,'y',['Card','Card','App','Cash']) AS Tender FROM (SELECT i,pick(i,'p',range(1,10)) p FROM range(3000) t(i));
--? sales last month
SELECT sum("Net Sales") FROM kiosk_sales WHERE month(Date)=6
--? How many flat whites did we sell in May?
SELECT sum(Qty) FROM kiosk_sales WHERE Item='Flat White' AND month(Date)=5
--? Sales by kiosk
SELECT sum("Net Sales") FROM kiosk_sales GROUP BY Kiosk
--? average spend per receipt
SELECT avg("Net Sales") FROM kiosk_sales
--? cash sales at Riverside
SELECT sum("Net Sales") FROM kiosk_sales WHERE Tender='Cash' AND Kiosk='Riverside'
--? How much have we given in discounts?
SELECT sum(Discount) FROM kiosk_sales
--? number of transactions per barista
SELECT count(*) FROM kiosk_sales GROUP BY Barista
--? How much did Priya get in tips?
SELECT sum(Gratuity) FROM kiosk_sales WHERE Barista='Priya'
--? what's our busiest hour
/*first*/ SELECT hour(Time) FROM kiosk_sales GROUP BY 1 ORDER BY count(*) DESC
--? what do we take on an average day?
SELECT sum("Net Sales")/count(DISTINCT Date) FROM kiosk_sales
--? How many times did someone bring a reusable?
SELECT count(*) FROM kiosk_sales WHERE "Own Cup"='Y'
--? takings on cakes and pastries
SELECT sum("Net Sales") FROM kiosk_sales WHERE "Menu Group"='Bakery'
--? What share of sales is coffee?
/*among*/ SELECT sum("Net Sales") FILTER("Menu Group"='Coffee')/sum("Net Sales") FROM kiosk_sales
--? % of transactions paid by app
/*among*/ SELECT avg((Tender='App')::INT) FROM kiosk_sales
--? what proportion of cappuccinos are with oat milk
/*among*/ SELECT avg((Milk='Oat')::INT) FROM kiosk_sales WHERE Item='Cappuccino'
/*among*/ SELECT sum(Qty) FILTER(Milk='Oat')/sum(Qty) FROM kiosk_sales WHERE Item='Cappuccino'
--? Tea sales by month
SELECT sum("Net Sales") FROM kiosk_sales WHERE "Menu Group"='Tea' GROUP BY month(Date)
--? how much did sales change from Q1 to Q2
/*among*/ SELECT sum("Net Sales") FROM kiosk_sales GROUP BY quarter(Date)
/*among*/ SELECT sum("Net Sales"*(2*quarter(Date)-3)) FROM kiosk_sales
/*among*/ SELECT sum("Net Sales") FILTER(quarter(Date)=2)/sum("Net Sales") FILTER(quarter(Date)=1)-1 FROM kiosk_sales
--? Do we sell more croissants than brownies?
/*among*/ SELECT sum(Qty) FROM kiosk_sales WHERE "Menu Group"='Bakery' GROUP BY Item
--? top 3 items by quantity
SELECT Item FROM kiosk_sales GROUP BY 1 ORDER BY sum(Qty) DESC LIMIT 3
--? Which day of the week has the highest sales?
/*first*/ SELECT dayname(Date) FROM kiosk_sales GROUP BY 1 ORDER BY sum("Net Sales") DESC
--? Sales by kiosk >> weekends only
SELECT sum("Net Sales") FROM kiosk_sales WHERE isodow(Date)>5 GROUP BY Kiosk
--? How many flat whites did we sell in May? >> by size
SELECT sum(Qty) FROM kiosk_sales WHERE Item='Flat White' AND month(Date)=5 GROUP BY Size
--? cash sales at Riverside >> and card?
SELECT sum("Net Sales") FROM kiosk_sales WHERE Tender='Card' AND Kiosk='Riverside'
--? What's our profit on a latte?
--? how many hours did Marco work in June
