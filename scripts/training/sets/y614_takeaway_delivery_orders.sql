-- today: 2025-06-02
-- weight: 3
CREATE TABLE _b AS SELECT i, (DATE '2024-12-01'+num(i,'d',0,182)::INT)+make_time(pick(i,'h',[20,19,13,21,12,14,22,18]),num(i,'m',0,59),0) ts, CASE WHEN rnd(i,'s')<.04 THEN 'Cancelled' WHEN rnd(i,'s')<.06 THEN 'Rejected' ELSE 'Delivered' END st, st='Delivered' ok, num(i,'n',1,5) n, n*num(i,'p',140,320) b, CASE WHEN rnd(i,'pr')<.38 THEN least(120,round(b*.2)) ELSE 0 END di, round(.5+rnd(i,'k')*8,1) km FROM range(1,2701) t(i);
CREATE TABLE order_history AS SELECT 6100000+i*13 "Order ID", ts "Order Placed At", pick(i,'br',['Biryani Box','Dosa Depot','Wok Express']) "Restaurant name", pick(i,'z',['Koramangala','Indiranagar','Whitefield','HSR Layout']) "Subzone", pick(i,'pl',['Zomato','Swiggy','Own App']) "Channel", st "Order Status", km "Distance (km)", n "Items in order", b "Bill subtotal", 10*n "Packaging charges", di "Restaurant discount (Promo)", b+10*n-di "Total", CASE WHEN ok AND "Channel"<>'Own App' THEN round((b-di)*CASE "Channel" WHEN 'Zomato' THEN .24 ELSE .22 END,2) ELSE 0 END "Platform service fee", CASE WHEN ok THEN round("Total"-"Platform service fee",2) ELSE 0 END "Net receivable", pick(i,'pm',['UPI','Card','COD','Wallet']) "Payment mode", CASE WHEN ok THEN round(8+n*1.5+rnd(i,'kp')*12,1) END "Kitchen prep duration (minutes)", CASE WHEN ok THEN round(rnd(i,'rw')**2*13,1) END "Rider wait time (minutes)", round("Kitchen prep duration (minutes)"+6+km*3+rnd(i,'t')*6) "Order to door (minutes)", CASE WHEN ok AND rnd(i,'ra')<.4 THEN pick(i,'rt',[5,5,4,4,3,2,1]) END "Rating", CASE WHEN ok AND rnd(i,'c')<.07 THEN pick(i,'ct',['Item missing','Food cold','Spillage','Wrong item']) END "Customer complaint tag", CASE WHEN NOT ok THEN pick(i,'cr',['Items out of stock','No rider available','Customer changed mind','Kitchen closed']) END "Cancellation / Rejection reason", 'CU'||num(i,'cu',1000,2100) "Customer ID" FROM _b ORDER BY 2;
--? How many orders did we deliver in May?
SELECT count(*) FROM order_history WHERE "Order Status"='Delivered' AND month("Order Placed At")=5
--? Sales by restaurant
SELECT sum(Total) FROM order_history GROUP BY "Restaurant name"
SELECT sum(Total) FROM order_history WHERE "Order Status"='Delivered' GROUP BY "Restaurant name"
SELECT sum("Bill subtotal") FROM order_history GROUP BY "Restaurant name"
SELECT sum("Bill subtotal") FROM order_history WHERE "Order Status"='Delivered' GROUP BY "Restaurant name"
--? average prep time in Whitefield
SELECT avg("Kitchen prep duration (minutes)") FROM order_history WHERE Subzone='Whitefield'
--? What's Dosa Depot's average rating?
SELECT avg(Rating) FROM order_history WHERE "Restaurant name"='Dosa Depot'
--? discounts last month
SELECT sum("Restaurant discount (Promo)") FROM order_history WHERE month("Order Placed At")=5
SELECT sum("Restaurant discount (Promo)") FROM order_history WHERE month("Order Placed At")=5 AND "Order Status"='Delivered'
--? Swiggy orders in April
SELECT count(*) FROM order_history WHERE Channel='Swiggy' AND month("Order Placed At")=4
SELECT count(*) FROM order_history WHERE Channel='Swiggy' AND month("Order Placed At")=4 AND "Order Status"='Delivered'
--? complaints by type
SELECT count(*) FROM order_history WHERE "Customer complaint tag" IS NOT NULL GROUP BY "Customer complaint tag"
--? How many orders took over 45 minutes to reach the door?
SELECT count(*) FROM order_history WHERE "Order to door (minutes)">45
--? How much commission have the apps taken?
SELECT sum("Platform service fee") FROM order_history
--? how long do drivers hang around at the kitchen
SELECT avg("Rider wait time (minutes)") FROM order_history
--? What was our payout for March?
SELECT sum("Net receivable") FROM order_history WHERE month("Order Placed At")=3
--? how far away are our customers on average
SELECT avg("Distance (km)") FROM order_history
SELECT avg("Distance (km)") FROM order_history WHERE "Order Status"='Delivered'
--? cancellation rate
/*among*/ SELECT avg(("Order Status"='Cancelled')::INT) FROM order_history
/*among*/ SELECT avg((NOT "Order Status"='Delivered')::INT) FROM order_history
--? What percent of orders are cash on delivery?
/*among*/ SELECT avg(("Payment mode"='COD')::INT) FROM order_history
/*among*/ SELECT avg(("Payment mode"='COD')::INT) FROM order_history WHERE "Order Status"='Delivered'
--? complaint rate by area
SELECT count("Customer complaint tag")/count(*) FROM order_history GROUP BY Subzone
SELECT count("Customer complaint tag")/count(*) FROM order_history WHERE "Order Status"='Delivered' GROUP BY Subzone
--? Average delivery time by month
SELECT avg("Order to door (minutes)") FROM order_history GROUP BY month("Order Placed At")
--? Zomato vs Swiggy average order value
/*among*/ SELECT avg(Total) FROM order_history WHERE Channel<>'Own App' GROUP BY Channel
/*among*/ SELECT avg(Total) FROM order_history WHERE Channel<>'Own App' AND "Order Status"='Delivered' GROUP BY Channel
/*among*/ SELECT avg("Bill subtotal") FROM order_history WHERE Channel<>'Own App' GROUP BY Channel
--? Did we get more orders in May than April?
/*among*/ SELECT count(*) FROM order_history WHERE month("Order Placed At") IN (4,5) GROUP BY month("Order Placed At")
/*among*/ SELECT count(*) FROM order_history WHERE month("Order Placed At") IN (4,5) AND "Order Status"='Delivered' GROUP BY month("Order Placed At")
--? Which area has the lowest ratings?
/*first*/ SELECT Subzone FROM order_history GROUP BY 1 ORDER BY avg(Rating)
--? top 3 busiest hours
SELECT hour("Order Placed At") FROM order_history GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? How many orders did we deliver in May? >> by channel
SELECT count(*) FROM order_history WHERE "Order Status"='Delivered' AND month("Order Placed At")=5 GROUP BY Channel
--? average prep time in Whitefield >> and HSR?
SELECT avg("Kitchen prep duration (minutes)") FROM order_history WHERE Subzone='HSR Layout'
--? complaints by type >> only for Wok Express
SELECT count(*) FROM order_history WHERE "Customer complaint tag" IS NOT NULL AND "Restaurant name"='Wok Express' GROUP BY "Customer complaint tag"
--? Who is our fastest rider?
--? what did ingredients cost us last month
