-- today: 2025-11-04
CREATE TABLE catalog AS SELECT 'LT-'||(100+i) sku, ['Oslo','Kyoto','Marlow','Sienna','Atlas','Fjord'][1+i%6]||' '||['Pendant','Floor Lamp','Table Lamp','Wall Light','Lantern'][1+i//6] product_name, ['Ceiling','Lamps','Lamps','Wall','Outdoor'][1+i//6] category, pick(i,'s',['Lumex BV','Brightco','Nordlys']) supplier, num(i,'p',35,240)+0.95 rrp, round(rrp*(0.35+rnd(i,'c')*0.2),2) unit_cost, CASE WHEN i%9=4 THEN 0 ELSE num(i,'q',2,140) END qty_on_hand FROM range(30) t(i);
CREATE TABLE customer AS SELECT i customer_id, ['Anna','Bram','Chloe','Dirk','Eva','Finn','Greta','Hugo','Iris','Jonas','Katja','Lars','Mila','Noah','Olga','Pim','Rosa','Sven','Tess','Udo'][1+i%20]||' '||['Visser','Meyer','Dubois','Jansen','Koch','Peeters','Smit','Weber','Martin','Claes','Bakker','Braun','Leroy','Maes','Mulder'][1+i//20] customer_name, pick(i,'g',['Retail','Retail','Trade']) customer_group, pick(i,'c',['Netherlands','Germany','Belgium','France']) country, (rnd(i,'n')<0.45)::INT is_subscribed FROM range(300) t(i);
CREATE TABLE _o AS SELECT 100000+i order_id, num(i,'c',0,299) customer_id, DATE '2024-01-01'+num(i,'d',0,669)::INT created_at, CASE WHEN rnd(i,'s')<0.06 THEN 'canceled' WHEN created_at>DATE '2025-10-22' THEN 'processing' ELSE 'complete' END status, CASE WHEN status='complete' THEN created_at+num(i,'sh',1,7)::INT END shipped_at, pick(i,'p',['ideal','creditcard','paypal','klarna']) payment_method, pick(i,'k',['PostNL','DHL','DPD']) carrier, pick(i,'cp',[NULL,NULL,NULL,'WELCOME10','GLOW15']) coupon_code, pick(i,'sa',[0,6.95,9.95]) shipping_amount FROM range(1,1201) t(i);
CREATE TABLE _l AS SELECT order_id*10+n item_id, order_id, 'LT-'||(100+floor(rnd(order_id*10+n,'k')**1.4*30)::INT) sku, status, coupon_code FROM _o, range(1,4) t(n) WHERE n=1 OR rnd(order_id*10+n,'x')<0.35;
CREATE TABLE order_item AS SELECT item_id, order_id, sku, pick(item_id,'q',[1,1,2,3]) qty_ordered, CASE WHEN status='complete' AND rnd(item_id,'r')<0.09 THEN 1 ELSE 0 END qty_returned, rrp price, round(qty_ordered*rrp*CASE coupon_code WHEN 'WELCOME10' THEN 0.1 WHEN 'GLOW15' THEN 0.15 ELSE 0 END,2) discount_amount, round(qty_ordered*rrp-discount_amount,2) row_total FROM _l JOIN catalog USING(sku) ORDER BY 1;
CREATE TABLE sales_order AS SELECT _o.*, s+shipping_amount grand_total FROM _o JOIN (SELECT order_id, sum(row_total) s FROM order_item GROUP BY 1) USING(order_id) ORDER BY 1;
--? How many orders last month?
SELECT count(*) FROM sales_order WHERE created_at>='2025-10-01'
SELECT count(*) FROM sales_order WHERE created_at>='2025-10-01' AND status<>'canceled'
--? sales by category
SELECT sum(row_total) FROM order_item JOIN catalog USING(sku) GROUP BY category
SELECT sum(row_total) FROM order_item JOIN catalog USING(sku) JOIN sales_order USING(order_id) WHERE status<>'canceled' GROUP BY category
--? Average order value in Germany
SELECT avg(grand_total) FROM sales_order JOIN customer USING(customer_id) WHERE country='Germany'
SELECT avg(grand_total) FROM sales_order JOIN customer USING(customer_id) WHERE country='Germany' AND status<>'canceled'
--? how many trade customers
SELECT count(*) FROM customer WHERE customer_group='Trade'
--? Completed orders by carrier this year
SELECT count(*) FROM sales_order WHERE status='complete' AND year(created_at)=2025 GROUP BY carrier
--? How many Oslo Pendants were returned?
SELECT sum(qty_returned) FROM order_item WHERE sku='LT-100'
--? total discount with GLOW15
SELECT sum(discount_amount) FROM order_item JOIN sales_order USING(order_id) WHERE coupon_code='GLOW15'
SELECT sum(discount_amount) FROM order_item JOIN sales_order USING(order_id) WHERE coupon_code='GLOW15' AND status<>'canceled'
--? What are we sold out of?
SELECT product_name FROM catalog WHERE qty_on_hand=0
SELECT sku FROM catalog WHERE qty_on_hand=0
--? how long does it take us to get a parcel out the door
SELECT avg(shipped_at-created_at) FROM sales_order
--? How much money is tied up in the warehouse?
SELECT sum(qty_on_hand*unit_cost) FROM catalog
--? how big is our mailing list
SELECT sum(is_subscribed) FROM customer
--? what did we charge for postage in 2024
SELECT sum(shipping_amount) FROM sales_order WHERE year(created_at)=2024
SELECT sum(shipping_amount) FROM sales_order WHERE year(created_at)=2024 AND status<>'canceled'
--? return rate by category
SELECT sum(qty_returned)/sum(qty_ordered) FROM order_item JOIN catalog USING(sku) GROUP BY category
SELECT sum(qty_returned)/sum(qty_ordered) FROM order_item JOIN catalog USING(sku) JOIN sales_order USING(order_id) WHERE status='complete' GROUP BY category
SELECT sum(qty_returned)/sum(qty_ordered) FROM order_item JOIN catalog USING(sku) JOIN sales_order USING(order_id) WHERE status<>'canceled' GROUP BY category
SELECT avg(qty_returned) FROM order_item JOIN catalog USING(sku) GROUP BY category
--? What percent of orders use a coupon?
/*among*/ SELECT count(coupon_code)/count(*) FROM sales_order
/*among*/ SELECT count(coupon_code)/count(*) FROM sales_order WHERE status<>'canceled'
--? klarna share of orders this year
/*among*/ SELECT avg((payment_method='klarna')::INT) FROM sales_order WHERE year(created_at)=2025
/*among*/ SELECT avg((payment_method='klarna')::INT) FROM sales_order WHERE year(created_at)=2025 AND status<>'canceled'
--? Orders per month this year
SELECT count(*) FROM sales_order WHERE year(created_at)=2025 GROUP BY month(created_at)
SELECT count(*) FROM sales_order WHERE year(created_at)=2025 AND status<>'canceled' GROUP BY month(created_at)
--? Do trade customers spend more per order than retail?
/*among*/ SELECT avg(grand_total) FROM sales_order JOIN customer USING(customer_id) GROUP BY customer_group
/*among*/ SELECT avg(grand_total) FROM sales_order JOIN customer USING(customer_id) WHERE status<>'canceled' GROUP BY customer_group
--? canceled orders 2024 vs 2025
/*among*/ SELECT count(*) FROM sales_order WHERE status='canceled' GROUP BY year(created_at)
--? Top 5 customers by spend
SELECT customer_name FROM sales_order JOIN customer USING(customer_id) GROUP BY 1 ORDER BY sum(grand_total) DESC LIMIT 5
SELECT customer_name FROM sales_order JOIN customer USING(customer_id) WHERE status<>'canceled' GROUP BY 1 ORDER BY sum(grand_total) DESC LIMIT 5
--? Which product sold the most units?
/*first*/ SELECT product_name FROM order_item JOIN catalog USING(sku) GROUP BY 1 ORDER BY sum(qty_ordered) DESC
--? How many orders last month? >> by country
SELECT count(*) FROM sales_order JOIN customer USING(customer_id) WHERE created_at>='2025-10-01' GROUP BY country
SELECT count(*) FROM sales_order JOIN customer USING(customer_id) WHERE created_at>='2025-10-01' AND status<>'canceled' GROUP BY country
--? how many trade customers >> in Belgium
SELECT count(*) FROM customer WHERE customer_group='Trade' AND country='Belgium'
--? Completed orders by carrier this year >> last year
SELECT count(*) FROM sales_order WHERE status='complete' AND year(created_at)=2024 GROUP BY carrier
--? What's our website conversion rate?
--? which product has the best reviews
