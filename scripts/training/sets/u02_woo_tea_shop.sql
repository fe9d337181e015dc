-- today: 2025-04-03
CREATE TABLE products AS FROM (VALUES (1,'TEA-EG','Earl Grey 250g','Black Tea',9.5,3.1,140),(2,'TEA-AS','Assam Breakfast 250g','Black Tea',8.0,2.6,212),(3,'TEA-SE','Sencha 100g','Green Tea',11.0,4.4,0),(4,'TEA-MA','Ceremonial Matcha','Green Tea',26.0,12.5,34),(5,'TEA-CH','Chamomile 80g','Herbal',6.5,1.8,96),(6,'TEA-RO','Rooibos 200g','Herbal',7.0,2.2,0),(7,'WAR-PO','Cast Iron Teapot','Teaware',48.0,23.0,11),(8,'WAR-IN','Mesh Infuser','Teaware',5.0,1.1,305),(9,'GFT-SA','Sampler Box','Gifts',32.0,14.0,47),(10,'GFT-HA','Luxury Hamper','Gifts',75.0,41.0,6)) t(product_id,sku,product_name,category,regular_price,cost_of_goods,stock_quantity);
CREATE TABLE _l AS SELECT row_number() OVER (ORDER BY i,j) order_item_id, 5000+i order_id, 1+(num(i,'p',0,9)+j*3)%10 product_id, pick(i*9+j,'q',[1,1,2,3]) qty FROM range(1,1501) a(i),range(3) b(j) WHERE j=0 OR rnd(i*9+j,'x')<.4;
CREATE TABLE order_items AS SELECT _l.*, qty*regular_price line_subtotal, round(qty*regular_price*if(rnd(order_id,'c')<.22,.9,1),2) line_total FROM _l JOIN products USING(product_id);
CREATE TABLE customers AS SELECT i+1 customer_id, ['Amy','Ben','Cleo','Dev','Eva','Finn','Gita','Hugo','Iris','Jon','Kira','Luis','Mae','Noel','Orla','Piet','Rosa','Sam','Tess','Uri'][1+i%20]||' '||['Abbott','Baker','Costa','Dunn','Ellis','Frey','Gill','Hart','Ito','Joyce','Kerr','Lund','Marsh','Novak','Ortiz','Pike','Quinn','Roth','Shah','Voss'][1+i//20] display_name, pick(i,'k',['United Kingdom','United Kingdom','Ireland','Germany','France']) billing_country, DATE '2021-05-01'+num(i,'r',0,950)::INT user_registered, pick(i,'n',['yes','no']) newsletter_optin FROM range(400) t(i);
CREATE TABLE orders AS SELECT order_id, DATE '2024-01-01'+((order_id-5001)*456//1500)::INT date_created, if(order_id>6480,'wc-processing',CASE WHEN rnd(order_id,'s')<.04 THEN 'wc-refunded' WHEN rnd(order_id,'s')<.09 THEN 'wc-cancelled' ELSE 'wc-completed' END) status, if(status IN ('wc-completed','wc-refunded'),date_created+num(order_id,'z',1,5)::INT,NULL) date_completed, num(order_id,'u',1,400) customer_id, pick(order_id,'m',['Credit card','PayPal','Apple Pay','Klarna']) payment_method_title, if(rnd(order_id,'c')<.22,pick(order_id,'cc',['WELCOME10','BREW10','INSTA10']),NULL) coupon_code, round(sum(line_subtotal-line_total),2) discount_total, if(sum(line_total)>=40,0,3.95) shipping_total, round(sum(line_total)+shipping_total,2) order_total, if(rnd(order_id,'n')<.07,pick(order_id,'nn',['Leave with neighbour','Gift - no invoice please','Ring bell twice']),NULL) customer_note FROM order_items GROUP BY order_id ORDER BY 1;
CREATE VIEW _o AS SELECT *,date_created d,order_total v,strftime(d,'%Y%m')::INT m FROM orders JOIN customers USING(customer_id);
CREATE VIEW _i AS FROM order_items JOIN products USING(product_id) JOIN _o USING(order_id);
CREATE MACRO ok(s) AS s IN ('wc-completed','wc-processing');
--? Total sales last month
SELECT sum(v) FROM _o WHERE m=202503 
SELECT sum(v) FROM _o WHERE m=202503 AND ok(status)
SELECT sum(v) FROM _o WHERE m=202503 AND status<>'wc-cancelled'
SELECT sum(v) FROM _o WHERE m=202503 AND status='wc-completed'
SELECT sum(line_total) FROM _i WHERE m=202503 
SELECT sum(line_total) FROM _i WHERE m=202503 AND ok(status)
--? orders by payment method
SELECT count(*) FROM _o GROUP BY payment_method_title
--? How many customers do we have in Ireland?
SELECT count(*) FROM customers WHERE billing_country='Ireland'
--? sales by category this year
SELECT sum(line_total) FROM _i WHERE m>202500  GROUP BY category
SELECT sum(line_total) FROM _i WHERE m>202500 AND ok(status) GROUP BY category
SELECT sum(line_total) FROM _i WHERE m>202500 AND status='wc-completed' GROUP BY category
--? How many teapots did we sell in December?
SELECT sum(qty) FROM _i WHERE product_id=7 AND m=202412 
SELECT sum(qty) FROM _i WHERE product_id=7 AND m=202412 AND ok(status)
--? average order value
SELECT avg(v) FROM _o 
SELECT avg(v) FROM _o WHERE ok(status)
SELECT avg(v) FROM _o WHERE status='wc-completed'
--? cancelled orders 2024
SELECT count(*) FROM _o WHERE m<202500 AND status='wc-cancelled'
--? What have we run out of?
SELECT product_name FROM products WHERE stock_quantity=0
SELECT sku FROM products WHERE stock_quantity=0
--? how much postage did we charge last year
SELECT sum(shipping_total) FROM _o WHERE m<202500 
SELECT sum(shipping_total) FROM _o WHERE m<202500 AND ok(status)
--? how many are still waiting to go out?
SELECT count(*) FROM _o WHERE status='wc-processing'
--? Who's our biggest spender?
/*first*/ SELECT display_name FROM _o  GROUP BY 1 ORDER BY sum(v) DESC
/*first*/ SELECT display_name FROM _o WHERE ok(status) GROUP BY 1 ORDER BY sum(v) DESC
--? what have vouchers cost us
SELECT sum(discount_total) FROM _o 
SELECT sum(discount_total) FROM _o WHERE ok(status)
--? refund rate
/*among*/ SELECT avg((status='wc-refunded')::INT) FROM _o 
/*among*/ SELECT avg((status='wc-refunded')::INT) FROM _o WHERE status<>'wc-cancelled'
/*among*/ SELECT sum(v) FILTER(status='wc-refunded')/sum(v) FROM _o
--? What percent of orders use a coupon?
/*among*/ SELECT count(coupon_code)/count(*) FROM _o 
/*among*/ SELECT count(coupon_code)/count(*) FROM _o WHERE ok(status)
--? Gifts as a share of sales
/*among*/ SELECT sum(line_total) FILTER(category='Gifts')/sum(line_total) FROM _i 
/*among*/ SELECT sum(line_total) FILTER(category='Gifts')/sum(line_total) FROM _i WHERE ok(status)
--? monthly sales in 2024
SELECT sum(v) FROM _o WHERE m<202500  GROUP BY m
SELECT sum(v) FROM _o WHERE m<202500 AND ok(status) GROUP BY m
SELECT sum(line_total) FROM _i WHERE m<202500  GROUP BY m
SELECT sum(line_total) FROM _i WHERE m<202500 AND ok(status) GROUP BY m
--? Do we sell more units of green tea or herbal?
/*among*/ SELECT sum(qty) FROM _i WHERE category IN ('Green Tea','Herbal')  GROUP BY category
/*among*/ SELECT sum(qty) FROM _i WHERE category IN ('Green Tea','Herbal') AND ok(status) GROUP BY category
--? Germany vs France average order
/*among*/ SELECT avg(v) FROM _o WHERE billing_country IN ('Germany','France')  GROUP BY billing_country
/*among*/ SELECT avg(v) FROM _o WHERE billing_country IN ('Germany','France') AND ok(status) GROUP BY billing_country
--? top 3 products by revenue
SELECT product_name FROM _i  GROUP BY 1 ORDER BY sum(line_total) DESC LIMIT 3
SELECT product_name FROM _i WHERE ok(status) GROUP BY 1 ORDER BY sum(line_total) DESC LIMIT 3
--? Which coupon gets used most?
/*first*/ SELECT coupon_code FROM _o GROUP BY 1 ORDER BY count(coupon_code) DESC
--? orders by payment method >> only this year
SELECT count(*) FROM _o WHERE m>202500 GROUP BY payment_method_title
--? How many teapots did we sell in December? >> what about hampers
SELECT sum(qty) FROM _i WHERE product_id=10 AND m=202412 
SELECT sum(qty) FROM _i WHERE product_id=10 AND m=202412 AND ok(status)
--? average order value >> by country
SELECT avg(v) FROM _o  GROUP BY billing_country
SELECT avg(v) FROM _o WHERE ok(status) GROUP BY billing_country
SELECT avg(v) FROM _o WHERE status='wc-completed' GROUP BY billing_country
--? What's our site conversion rate?
--? best reviewed product
