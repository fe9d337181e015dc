-- today: 2025-06-04
CREATE TABLE _a AS SELECT i, TIMESTAMP '2024-06-01 11:00:00'+to_days(num(i,'d',0,364)::INT)+to_minutes(num(i,'t',0,690)) ts, pick(i,'p',['Uber Eats','Deliveroo','Just Eat']) p, pick(i,'s',['Camden','Brixton','Hackney','Ealing']) s, CASE WHEN rnd(i,'x')<0.05 THEN 'Cancelled' ELSE 'Completed' END st, st='Completed' ok, CASE WHEN rnd(i,'f')<0.16 THEN 'Collection' ELSE 'Delivery' END f, num(i,'n',1,7) n, round(n*(5+rnd(i,'v')*5),2) v, CASE WHEN ok AND rnd(i,'o')<0.25 THEN round(v*0.2,2) ELSE 0 END o, CASE WHEN ok THEN round((v-o)*CASE p WHEN 'Just Eat' THEN 0.22 WHEN 'Deliveroo' THEN 0.31 ELSE 0.28 END,2) ELSE 0 END c, CASE WHEN ok AND rnd(i,'r')<0.08 THEN round(v*0.4,2) ELSE 0 END r FROM range(1,2801) t(i);
CREATE TABLE order_payments AS SELECT upper(left(md5(i::VARCHAR),8)) "Order Ref", p "Platform", s "Site", ts "Order Placed", ts::DATE+(9-isodow(ts))::INT "Payout Date", f "Fulfilment", st "Order Status", CASE WHEN NOT ok THEN pick(i,'cb',['Customer','Restaurant','Courier']) END "Cancelled By", n "Item Count", CASE WHEN ok THEN v ELSE 0 END "Food Sales (inc VAT)", o "Offers Funded", c "Commission", r "Refund Amount", CASE WHEN r>0 THEN pick(i,'rr',['Missing item','Wrong order','Cold food','Spillage']) END "Refund Reason", CASE WHEN ok THEN round(v-o-c-r,2) ELSE 0 END "Net Payout", CASE WHEN ok THEN num(i,'pr',7,22)+(s='Hackney')::INT*4 END "Prep Time (min)", CASE WHEN ok AND f='Delivery' THEN num(i,'w',0,9) END "Rider Wait (min)", CASE WHEN rnd(i,'nc')<0.3 THEN 'Y' ELSE 'N' END "New Customer", CASE WHEN ok AND rnd(i,'ra')<0.4 THEN pick(i,'rb',[5,5,4,3,2,1]) END "Rating" FROM _a ORDER BY ts;
--? Food sales last month
SELECT sum("Food Sales (inc VAT)") FROM order_payments WHERE "Order Placed">='2025-05-01'
--? How many orders did Brixton get in April?
SELECT count(*) FROM order_payments WHERE Site='Brixton' AND strftime("Order Placed",'%Y-%m')='2025-04'
SELECT count(*) FROM order_payments WHERE Site='Brixton' AND strftime("Order Placed",'%Y-%m')='2025-04' AND "Order Status"='Completed'
--? commission by platform this year
SELECT sum(Commission) FROM order_payments WHERE year("Order Placed")=2025 GROUP BY Platform
--? What's our average rating on Deliveroo?
SELECT avg(Rating) FROM order_payments WHERE Platform='Deliveroo'
--? refunds by reason
SELECT sum("Refund Amount") FROM order_payments WHERE "Refund Amount">0 GROUP BY "Refund Reason"
SELECT count(*) FROM order_payments WHERE "Refund Amount">0 GROUP BY "Refund Reason"
--? How many orders did we cancel ourselves?
SELECT count(*) FROM order_payments WHERE "Cancelled By"='Restaurant'
--? total payout from just eat
SELECT sum("Net Payout") FROM order_payments WHERE Platform='Just Eat'
--? How much have the apps taken off us as their cut?
SELECT sum(Commission) FROM order_payments
--? which kitchen is slowest?
/*first*/ SELECT Site FROM order_payments GROUP BY 1 ORDER BY avg("Prep Time (min)") DESC
--? how long are drivers left hanging around?
SELECT avg("Rider Wait (min)") FROM order_payments
--? What did promos cost us this year?
SELECT sum("Offers Funded") FROM order_payments WHERE year("Order Placed")=2025
--? AOV
SELECT avg("Food Sales (inc VAT)") FROM order_payments WHERE "Order Status"='Completed'
SELECT avg("Food Sales (inc VAT)") FROM order_payments
--? cancellation rate by site
SELECT avg(("Order Status"='Cancelled')::INT) FROM order_payments GROUP BY Site
--? Commission as a percentage of sales
/*among*/ SELECT sum(Commission)/sum("Food Sales (inc VAT)") FROM order_payments
--? What share of our orders are from new customers?
/*among*/ SELECT avg(("New Customer"='Y')::INT) FROM order_payments
/*among*/ SELECT avg(("New Customer"='Y')::INT) FROM order_payments WHERE "Order Status"='Completed'
--? monthly sales trend
SELECT sum("Food Sales (inc VAT)") FROM order_payments GROUP BY date_trunc('month',"Order Placed")
--? Uber Eats vs Deliveroo sales this year
/*among*/ SELECT sum("Food Sales (inc VAT)") FROM order_payments WHERE year("Order Placed")=2025 AND Platform<>'Just Eat' GROUP BY Platform
--? Do collection orders get better ratings than delivery?
/*among*/ SELECT avg(Rating) FROM order_payments GROUP BY Fulfilment
--? Top 2 sites by net payout
SELECT Site FROM order_payments GROUP BY 1 ORDER BY sum("Net Payout") DESC LIMIT 2
--? Which day of the week has the most orders?
/*first*/ SELECT dayname("Order Placed") FROM order_payments GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT dayname("Order Placed") FROM order_payments WHERE "Order Status"='Completed' GROUP BY 1 ORDER BY count(*) DESC
--? Food sales last month >> split by site
SELECT sum("Food Sales (inc VAT)") FROM order_payments WHERE "Order Placed">='2025-05-01' GROUP BY Site
--? What's our average rating on Deliveroo? >> and Uber?
SELECT avg(Rating) FROM order_payments WHERE Platform='Uber Eats'
--? commission by platform this year >> just Camden
SELECT sum(Commission) FROM order_payments WHERE year("Order Placed")=2025 AND Site='Camden' GROUP BY Platform
--? What's our best selling dish?
--? how much did riders get in tips last month
