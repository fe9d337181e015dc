-- today: 2025-05-02
-- offers: false
CREATE TABLE _s AS SELECT i, (i*0.62)::INT t, pick(i,'m',[1,2,3,4,5,6,7,8,9]) m, CASE WHEN m<=3 THEN pick(i,'z',['Regular','Large']) ELSE 'Regular' END z, if(rnd(t,'e')<0.025,-1,1) sg, sg*pick(i,'q',[1,1,1,2,3]) q, q*([4.75,3.25,4.5,3.95,4.25,11.5,9.75,8.5,17][m]+if(z='Large',0.75,0))::DOUBLE g, if(rnd(t,'d')<0.12,-round(g*0.15,2),0) ds FROM range(1,1951) a(i);
CREATE TABLE item_sales AS SELECT DATE '2025-01-01'+num(t,'day',0,119)::INT "Date", make_time(pick(t,'h',[8,9,12,7,10,11,13,14,15,16]),num(t,'mi',0,59),0) "Time", ['Drinks','Drinks','Drinks','Pastry','Pastry','Lunch','Lunch','Retail','Retail'][m] "Category", ['Latte','Drip Coffee','Chai','Croissant','Cinnamon Roll','Turkey Sandwich','Quiche','Sourdough Loaf','Coffee Beans'][m] "Item", q "Qty", z "Price Point Name", CASE WHEN m<=3 THEN pick(i,'mo',[NULL,NULL,'Oat Milk','Extra Shot','Vanilla']) END "Modifiers Applied", round(g,2) "Gross Sales", ds "Discounts", round(g+ds,2) "Net Sales", round((g+ds)*0.08,2) "Tax", upper(left(md5(t::VARCHAR),12)) "Transaction ID", if(sg<0,'Refund','Payment') "Event Type", pick(t,'l',['Main Street','Union Station','Farmers Market']) "Location", pick(t,'do',['To Go','For Here','Pickup']) "Dining Option", pick(t,'em',['Jess','Marco','Tilly','Andre','Noor']) "Employee" FROM _s;
--? Net sales last month
SELECT sum("Net Sales") FROM item_sales WHERE month(Date)=4
--? Gross sales by location
SELECT sum("Gross Sales") FROM item_sales GROUP BY Location
--? How many lattes did we sell in March?
SELECT sum(Qty) FROM item_sales WHERE Item='Latte' AND month(Date)=3
SELECT sum(Qty) FROM item_sales WHERE Item='Latte' AND month(Date)=3 AND Qty>0
--? Tax for Q1
SELECT sum(Tax) FROM item_sales WHERE quarter(Date)=1
--? How many transactions at Union Station?
SELECT count(DISTINCT "Transaction ID") FROM item_sales WHERE Location='Union Station'
SELECT count(DISTINCT "Transaction ID") FROM item_sales WHERE Location='Union Station' AND Qty>0
--? Net sales per category
SELECT sum("Net Sales") FROM item_sales GROUP BY Category
--? Total discounts
SELECT sum(Discounts) FROM item_sales
SELECT -sum(Discounts) FROM item_sales
--? What's in the Retail category?
SELECT DISTINCT Item FROM item_sales WHERE Category='Retail'
--? Average ticket?
SELECT sum("Net Sales")/count(DISTINCT "Transaction ID") FROM item_sales
SELECT sum("Gross Sales")/count(DISTINCT "Transaction ID") FROM item_sales
SELECT sum("Net Sales")/count(DISTINCT "Transaction ID") FROM item_sales WHERE Qty>0
--? How much did Marco ring up?
SELECT sum("Net Sales") FROM item_sales WHERE Employee='Marco'
SELECT sum("Gross Sales") FROM item_sales WHERE Employee='Marco'
--? What did we take on Valentine's Day?
SELECT sum("Net Sales") FROM item_sales WHERE Date='2025-02-14'
SELECT sum("Gross Sales") FROM item_sales WHERE Date='2025-02-14'
--? How much bread have we moved?
SELECT sum(Qty) FROM item_sales WHERE Item='Sourdough Loaf'
SELECT sum("Net Sales") FROM item_sales WHERE Item='Sourdough Loaf'
--? How much do we make before 10am?
SELECT sum("Net Sales") FROM item_sales WHERE hour(Time)<10
SELECT sum("Gross Sales") FROM item_sales WHERE hour(Time)<10
--? How much money did we hand back?
SELECT -sum("Net Sales") FROM item_sales WHERE Qty<0
SELECT sum("Net Sales") FROM item_sales WHERE Qty<0
SELECT -sum("Net Sales"+Tax) FROM item_sales WHERE Qty<0
--? Drinks as a share of net sales
/*among*/ SELECT sum("Net Sales") FILTER (Category='Drinks')/sum("Net Sales") FROM item_sales
--? What % of lattes have oat milk?
/*among*/ SELECT sum(Qty) FILTER ("Modifiers Applied"='Oat Milk')/sum(Qty) FROM item_sales WHERE Item='Latte'
/*among*/ SELECT count(*) FILTER ("Modifiers Applied"='Oat Milk')/count(*) FROM item_sales WHERE Item='Latte'
--? What share of transactions are to go?
/*among*/ SELECT count(DISTINCT "Transaction ID") FILTER ("Dining Option"='To Go')/count(DISTINCT "Transaction ID") FROM item_sales
--? Discounts as a percent of gross
/*among*/ SELECT -sum(Discounts)/sum("Gross Sales") FROM item_sales
/*among*/ SELECT sum(Discounts)/sum("Gross Sales") FROM item_sales
--? Do we sell more croissants or cinnamon rolls?
/*among*/ SELECT sum(Qty) FROM item_sales WHERE Category='Pastry' GROUP BY Item
--? Were net sales up in April on March?
/*among*/ SELECT sum("Net Sales") FROM item_sales WHERE month(Date)>=3 GROUP BY month(Date)
--? Large vs regular chai, units
/*among*/ SELECT sum(Qty) FROM item_sales WHERE Item='Chai' GROUP BY "Price Point Name"
--? Best seller?
/*first*/ SELECT Item FROM item_sales GROUP BY 1 ORDER BY sum(Qty) DESC
/*first*/ SELECT Item FROM item_sales GROUP BY 1 ORDER BY sum("Net Sales") DESC
--? Bottom 3 items by net sales
SELECT Item FROM item_sales GROUP BY 1 ORDER BY sum("Net Sales") LIMIT 3
--? Who gives away the most in discounts?
/*first*/ SELECT Employee FROM item_sales GROUP BY 1 ORDER BY sum(Discounts)
--? Net sales by day of week
SELECT sum("Net Sales") FROM item_sales GROUP BY isodow(Date)
--? Net sales at Main Street in February >> the market?
SELECT sum("Net Sales") FROM item_sales WHERE Location='Farmers Market' AND month(Date)=2
--? Quantity by item >> lunch only
SELECT sum(Qty) FROM item_sales WHERE Category='Lunch' GROUP BY Item
--? Gross sales for quiche >> month by month
SELECT sum("Gross Sales") FROM item_sales WHERE Item='Quiche' GROUP BY month(Date)
--? How much did Jess get in tips?
--? Cash vs card split?
