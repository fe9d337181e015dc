-- today: 2025-07-02
-- weight: 3
-- offers: false
CREATE TABLE _l AS SELECT i,pick(i,'p',[1,2,3,4,5,6,7,8,9,10]) p FROM range(1,2901) t(i);
CREATE TABLE coffee_sales AS SELECT 70000+i "Ticket #", DATE '2025-01-01'+floor(rnd(i,'d')**0.85*181)::INT "Sale Date", make_time(pick(i,'h',[8,9,7,10,12,13,11,14,15,16,17]),num(i,'m',0,59),0) "Sale Time", pick(i,'l',['Market Street','Harbor','University']) "Cafe", pick(i,'b',['Maya','Theo','Jess','Omar','Lily','Sam']) "Served By", ['Coffee','Coffee','Coffee','Coffee','Tea','Tea','Bakery','Bakery','Lunch','Lunch'][p] "Menu Group", ['Latte','Cappuccino','Americano','Cold Brew','Chai','Matcha','Croissant','Blueberry Muffin','Turkey Panini','Avocado Toast'][p] "Menu Item", CASE WHEN p<7 THEN pick(i,'s',['Medium','Large','Small']) END "Size", CASE WHEN p IN (1,2,5,6) THEN pick(i,'k',['Whole','Oat','Skim','Almond']) END "Milk", pick(i,'q',[1,1,1,2,2,3]) "Qty", [4.5,4.25,3.25,4.75,4,5,3.5,3.25,8.95,7.5][p]+CASE "Size" WHEN 'Large' THEN 0.75 WHEN 'Small' THEN -0.5 ELSE 0 END "Price Each", "Qty"*"Price Each" "Sales ($)", round("Sales ($)"*0.08,2) "Tax ($)", pick(i,'t',[0,0,0.5,1,2]) "Tip ($)", pick(i,'o',['To Go','Dine In','Mobile Order']) "Order Type", CASE WHEN "Order Type"='Mobile Order' THEN 'App' ELSE pick(i,'y',['Card','Card','Cash','Gift Card']) END "Paid With", CASE WHEN rnd(i,'w')<0.35 THEN 'Y' ELSE 'N' END "Rewards Member" FROM _l ORDER BY 2,3;
--? sales by cafe last month
SELECT sum("Sales ($)") FROM coffee_sales WHERE month("Sale Date")=6 GROUP BY Cafe
--? How many lattes did we sell?
SELECT sum(Qty) FROM coffee_sales WHERE "Menu Item"='Latte'
--? Total tips in May
SELECT sum("Tip ($)") FROM coffee_sales WHERE month("Sale Date")=5
--? bakery sales at Harbor
SELECT sum("Sales ($)") FROM coffee_sales WHERE "Menu Group"='Bakery' AND Cafe='Harbor'
--? number of mobile orders
SELECT count(*) FROM coffee_sales WHERE "Order Type"='Mobile Order'
--? What's the average ticket?
SELECT avg("Sales ($)") FROM coffee_sales
SELECT avg("Sales ($)"+"Tax ($)") FROM coffee_sales
--? How much tax did we collect in Q1?
SELECT sum("Tax ($)") FROM coffee_sales WHERE month("Sale Date")<4
--? What hour are we busiest?
/*first*/ SELECT hour("Sale Time") FROM coffee_sales GROUP BY 1 ORDER BY count(*) DESC
--? which barista rings up the most money
/*first*/ SELECT "Served By" FROM coffee_sales GROUP BY 1 ORDER BY sum("Sales ($)") DESC
--? How much do we take on a typical day?
SELECT sum("Sales ($)")/count(DISTINCT "Sale Date") FROM coffee_sales
SELECT median(s) FROM (SELECT sum("Sales ($)") s FROM coffee_sales GROUP BY "Sale Date")
--? weekend takings
SELECT sum("Sales ($)") FROM coffee_sales WHERE isodow("Sale Date")>5
--? What's our slowest mover?
/*first*/ SELECT "Menu Item" FROM coffee_sales GROUP BY 1 ORDER BY sum(Qty)
--? What share of tickets are paid in cash?
/*among*/ SELECT avg(("Paid With"='Cash')::INT) FROM coffee_sales
--? tips as a percent of sales
SELECT sum("Tip ($)")/sum("Sales ($)") FROM coffee_sales
--? What % of lattes are oat milk?
/*among*/ SELECT sum(Qty) FILTER(Milk='Oat')/sum(Qty) FROM coffee_sales WHERE "Menu Item"='Latte'
/*among*/ SELECT avg((Milk='Oat')::INT) FROM coffee_sales WHERE "Menu Item"='Latte'
--? cold brew sales by month
SELECT sum("Sales ($)") FROM coffee_sales WHERE "Menu Item"='Cold Brew' GROUP BY month("Sale Date")
--? Was June better than May?
/*among*/ SELECT sum("Sales ($)") FROM coffee_sales WHERE month("Sale Date")>4 GROUP BY month("Sale Date")
/*among*/ SELECT sum("Sales ($)") FILTER(month("Sale Date")=6)-sum("Sales ($)") FILTER(month("Sale Date")=5) FROM coffee_sales
--? coffee vs tea sales
/*among*/ SELECT sum("Sales ($)") FROM coffee_sales WHERE "Menu Group" IN ('Coffee','Tea') GROUP BY "Menu Group"
--? top 3 items by revenue
SELECT "Menu Item" FROM coffee_sales GROUP BY 1 ORDER BY sum("Sales ($)") DESC LIMIT 3
--? Who gets the most tips?
/*first*/ SELECT "Served By" FROM coffee_sales GROUP BY 1 ORDER BY sum("Tip ($)") DESC
--? How many lattes did we sell? >> by size
SELECT sum(Qty) FROM coffee_sales WHERE "Menu Item"='Latte' GROUP BY Size
--? Total tips in May >> and April
SELECT sum("Tip ($)") FROM coffee_sales WHERE month("Sale Date")=4
--? top 3 items by revenue >> at University only
SELECT "Menu Item" FROM coffee_sales WHERE Cafe='University' GROUP BY 1 ORDER BY sum("Sales ($)") DESC LIMIT 3
--? How many croissants did we throw away?
--? average wait for a drink
