-- today: 2024-10-02
-- weight: 3
CREATE TABLE _b AS SELECT i, (i*0.68)::INT t, pick(i,'k',[1,2,3,4,5,6,7,8,9,10,11,12]) k, ['Latte','Americano','Cappuccino','Cold Brew','Chai Latte','Earl Grey','Butter Croissant','Blueberry Muffin','Banana Bread','Avocado Toast','Turkey Club','House Blend 12oz Bag'][k] it, ['Coffee','Coffee','Coffee','Coffee','Tea','Tea','Bakery','Bakery','Bakery','Kitchen','Kitchen','Retail'][k] cat, CASE WHEN k<7 THEN pick(i,'z',['Regular','Large','Small']) ELSE 'Regular' END sz, [5,3.75,4.75,5.25,5.5,3.5,4.25,3.95,4.5,11,12.5,18][k]+CASE sz WHEN 'Large' THEN .75 WHEN 'Small' THEN -.5 ELSE 0 END p, CASE WHEN rnd(t,'r')<.02 THEN -1 ELSE 1 END sg, sg*pick(i,'q',[1,1,1,2,2,3]) q, round(q*p,2) g, CASE WHEN rnd(t,'d')<.12 THEN round(-g*.15,2) ELSE 0 END d FROM range(1,2901) r(i);
CREATE TABLE items_detail AS SELECT DATE '2024-04-01'+num(t,'dt',0,182)::INT "Date", make_time(pick(t,'h',[8,9,7,12,10,11,13,14,15,16]),num(t,'mi',0,59),num(t,'se',0,59)) "Time", 'Pacific Time (US & Canada)' "Time Zone", cat "Category", it "Item", q "Qty", sz "Price Point Name", 'SKU'||(400+k) "SKU", CASE WHEN k IN (1,3,5) THEN pick(i,'mo',[NULL,NULL,'Oat Milk','Extra Shot','Almond Milk']) END "Modifiers Applied", g "Gross Sales", d "Discounts", round(g+d,2) "Net Sales", round((g+d)*.086,2) "Tax", 'T'||upper(left(md5(t::VARCHAR),10)) "Transaction ID", pick(t,'dv',['Front Counter','Register 2']) "Device Name", CASE WHEN sg<0 THEN 'Refund' ELSE 'Payment' END "Event Type", pick(t,'l',['Pearl District','Alberta Street','Riverside Kiosk']) "Location", pick(t,'do',['To Go','For Here','Delivery']) "Dining Option", pick(t,'e',['Maya Chen','Jonah Price','Tess Alvarez','Omar Said','Ruby Kline']) "Employee", pick(t,'cb',['Visa','MasterCard',NULL,'American Express']) "Card Brand" FROM _b ORDER BY 1,2;
--? Net sales last month
SELECT sum("Net Sales") FROM items_detail WHERE month("Date")=9
--? how many cappuccinos did we sell in August
SELECT sum(Qty) FROM items_detail WHERE Item='Cappuccino' AND month("Date")=8
SELECT sum(Qty) FROM items_detail WHERE Item='Cappuccino' AND month("Date")=8 AND "Event Type"='Payment'
--? Revenue by shop
SELECT sum("Net Sales") FROM items_detail GROUP BY Location
SELECT sum("Gross Sales") FROM items_detail GROUP BY Location
--? How many transactions did the kiosk do?
SELECT count(DISTINCT "Transaction ID") FROM items_detail WHERE Location='Riverside Kiosk'
SELECT count(DISTINCT "Transaction ID") FROM items_detail WHERE Location='Riverside Kiosk' AND "Event Type"='Payment'
--? bakery sales in July
SELECT sum("Net Sales") FROM items_detail WHERE Category='Bakery' AND month("Date")=7
SELECT sum("Gross Sales") FROM items_detail WHERE Category='Bakery' AND month("Date")=7
--? How much have we given in discounts?
SELECT sum(Discounts) FROM items_detail
SELECT -sum(Discounts) FROM items_detail
SELECT -sum(Discounts) FROM items_detail WHERE "Event Type"='Payment'
--? coffees sold by size
SELECT sum(Qty) FROM items_detail WHERE Category='Coffee' GROUP BY "Price Point Name"
SELECT sum(Qty) FROM items_detail WHERE Category='Coffee' AND "Event Type"='Payment' GROUP BY "Price Point Name"
--? Tax collected in Q3
SELECT sum(Tax) FROM items_detail WHERE month("Date")>6
--? What's the average ticket?
SELECT sum("Net Sales")/count(DISTINCT "Transaction ID") FROM items_detail
SELECT sum("Net Sales")/count(DISTINCT "Transaction ID") FROM items_detail WHERE "Event Type"='Payment'
SELECT sum("Gross Sales")/count(DISTINCT "Transaction ID") FROM items_detail
SELECT sum("Gross Sales")/count(DISTINCT "Transaction ID") FROM items_detail WHERE "Event Type"='Payment'
--? what hour are we busiest?
/*first*/ SELECT hour("Time") FROM items_detail GROUP BY 1 ORDER BY count(DISTINCT "Transaction ID") DESC
/*first*/ SELECT hour("Time") FROM items_detail GROUP BY 1 ORDER BY sum("Net Sales") DESC
--? Which barista rings up the most money?
/*first*/ SELECT Employee FROM items_detail GROUP BY 1 ORDER BY sum("Net Sales") DESC
--? how much did we take on takeaway
SELECT sum("Net Sales") FROM items_detail WHERE "Dining Option"='To Go'
SELECT sum("Gross Sales") FROM items_detail WHERE "Dining Option"='To Go'
--? What share of our sales is coffee?
/*among*/ SELECT sum("Net Sales") FILTER (Category='Coffee')/sum("Net Sales") FROM items_detail
/*among*/ SELECT sum("Gross Sales") FILTER (Category='Coffee')/sum("Gross Sales") FROM items_detail
--? percent of cappuccinos with oat milk
/*among*/ SELECT sum(Qty) FILTER ("Modifiers Applied"='Oat Milk')/sum(Qty) FROM items_detail WHERE Item='Cappuccino'
/*among*/ SELECT count(*) FILTER ("Modifiers Applied"='Oat Milk')/count(*) FROM items_detail WHERE Item='Cappuccino'
/*among*/ SELECT sum(Qty) FILTER ("Modifiers Applied"='Oat Milk')/sum(Qty) FROM items_detail WHERE Item='Cappuccino' AND "Event Type"='Payment'
--? discounts as a % of gross
/*among*/ SELECT -sum(Discounts)/sum("Gross Sales") FROM items_detail
/*among*/ SELECT sum(Discounts)/sum("Gross Sales") FROM items_detail
--? Cold brew units month by month
SELECT sum(Qty) FROM items_detail WHERE Item='Cold Brew' GROUP BY month("Date")
SELECT sum(Qty) FROM items_detail WHERE Item='Cold Brew' AND "Event Type"='Payment' GROUP BY month("Date")
--? Did we make more in September than August?
/*among*/ SELECT sum("Net Sales") FROM items_detail WHERE month("Date") IN (8,9) GROUP BY month("Date")
/*among*/ SELECT sum("Gross Sales") FROM items_detail WHERE month("Date") IN (8,9) GROUP BY month("Date")
--? Pearl vs Alberta tea sales
/*among*/ SELECT sum("Net Sales") FROM items_detail WHERE Category='Tea' AND Location<>'Riverside Kiosk' GROUP BY Location
/*among*/ SELECT sum("Gross Sales") FROM items_detail WHERE Category='Tea' AND Location<>'Riverside Kiosk' GROUP BY Location
--? top 5 menu items by revenue
SELECT Item FROM items_detail GROUP BY 1 ORDER BY sum("Net Sales") DESC LIMIT 5
SELECT Item FROM items_detail GROUP BY 1 ORDER BY sum("Gross Sales") DESC LIMIT 5
--? Which day of the week has the lowest sales?
/*first*/ SELECT dayname("Date") FROM items_detail GROUP BY 1 ORDER BY sum("Net Sales")
/*first*/ SELECT dayname("Date") FROM items_detail GROUP BY 1 ORDER BY sum("Gross Sales")
--? Net sales last month >> by category
SELECT sum("Net Sales") FROM items_detail WHERE month("Date")=9 GROUP BY Category
--? how many cappuccinos did we sell in August >> what about muffins
SELECT sum(Qty) FROM items_detail WHERE Item='Blueberry Muffin' AND month("Date")=8
SELECT sum(Qty) FROM items_detail WHERE Item='Blueberry Muffin' AND month("Date")=8 AND "Event Type"='Payment'
--? Revenue by shop >> just June
SELECT sum("Net Sales") FROM items_detail WHERE month("Date")=6 GROUP BY Location
SELECT sum("Gross Sales") FROM items_detail WHERE month("Date")=6 GROUP BY Location
--? How much did Maya get in tips?
--? how many croissants did we throw away last week
