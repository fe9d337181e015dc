-- today: 2025-09-03
-- weight: 3
CREATE TABLE sellers AS SELECT i seller_id,['Oak & Ash','Little Loom','Clay Corner','Silver Fern','Paper Moon','Wick Works','Blue Kiln','Thread Bare'][i] shop_name,['UK','Ireland','France'][1+i%3] seller_country FROM range(1,9) t(i);
CREATE TABLE buyers AS SELECT i buyer_id,'buyer'||i||'@example.com' email,pick(i,'c',['London','Leeds','Bristol','Dublin']) city,pick(i,'s',['Search','Instagram','Referral']) signup_source FROM range(1,301) t(i);
CREATE TABLE listings AS SELECT i listing_id,num(i,'s',1,8) seller_id,pick(i,'c',['Jewellery','Ceramics','Prints','Candles']) category,num(i,'p',8,90) list_price,num(i,'q',0,9) stock_qty FROM range(1,101) t(i);
CREATE TABLE orders AS SELECT i order_id,DATE '2024-01-01'+num(i,'d',0,608)::INT placed_on,num(i,'b',1,300) buyer_id,listing_id,num(i,'q',1,3) qty,qty*list_price order_total,round(order_total*.12,2) commission_amt,num(i,'f',0,6) shipping_fee,pick(i,'s',['completed','completed','completed','completed','refunded']) status,CASE WHEN rnd(i,'r')<.6 THEN num(i,'rr',2,5) END review_stars FROM range(1,1201) t(i) JOIN listings ON listing_id=num(i,'l',1,100);
CREATE VIEW _v AS FROM orders JOIN listings USING(listing_id) JOIN sellers USING(seller_id) JOIN buyers USING(buyer_id);
--? How many orders last month?
SELECT count(*) FROM _v WHERE placed_on>='2025-08-01'
--? commission by shop
SELECT sum(commission_amt) FROM _v GROUP BY shop_name
SELECT sum(commission_amt) FROM _v WHERE status='completed' GROUP BY shop_name
--? Average list price of candles
SELECT avg(list_price) FROM listings WHERE category='Candles'
--? how many buyers in Leeds
SELECT count(*) FROM buyers WHERE city='Leeds'
--? refunded orders by category
SELECT count(*) FROM _v WHERE status='refunded' GROUP BY category
--? Shipping fees on completed orders this year
SELECT sum(shipping_fee) FROM _v WHERE status='completed' AND year(placed_on)=2025
--? How many listings does Blue Kiln have?
SELECT count(*) FROM listings WHERE seller_id=7
--? What was our cut in 2024?
SELECT sum(commission_amt) FROM _v WHERE year(placed_on)=2024
SELECT sum(commission_amt) FROM _v WHERE year(placed_on)=2024 AND status='completed'
--? GMV this year
SELECT sum(order_total) FROM _v WHERE year(placed_on)=2025
SELECT sum(order_total) FROM _v WHERE year(placed_on)=2025 AND status='completed'
--? how many products are sold out?
SELECT count(*) FROM listings WHERE stock_qty=0
--? Which vendor are customers happiest with?
/*first*/ SELECT shop_name FROM _v GROUP BY 1 ORDER BY avg(review_stars) DESC
--? what's our AOV
SELECT avg(order_total) FROM _v
SELECT avg(order_total) FROM _v WHERE status='completed'
--? refund rate by seller country
SELECT avg((status='refunded')::INT) FROM _v GROUP BY seller_country
--? What share of buyers came from Instagram?
/*among*/ SELECT avg((signup_source='Instagram')::INT) FROM buyers
--? What percent of orders get a review?
/*among*/ SELECT count(review_stars)/count(*) FROM _v
--? monthly orders this year
SELECT count(*) FROM _v WHERE year(placed_on)=2025 GROUP BY month(placed_on)
--? London vs Dublin number of orders
/*among*/ SELECT count(*) FROM _v WHERE city IN('London','Dublin') GROUP BY city
--? average review stars 2024 vs 2025
/*among*/ SELECT avg(review_stars) FROM _v GROUP BY year(placed_on)
--? Which shop has the most orders?
/*first*/ SELECT shop_name FROM _v GROUP BY 1 ORDER BY count(*) DESC
--? top 3 shops by completed order value
SELECT shop_name FROM _v WHERE status='completed' GROUP BY 1 ORDER BY sum(order_total) DESC LIMIT 3
--? How many orders last month? >> just ceramics
SELECT count(*) FROM _v WHERE placed_on>='2025-08-01' AND category='Ceramics'
--? how many buyers in Leeds >> and Bristol?
SELECT count(*) FROM buyers WHERE city='Bristol'
--? Shipping fees on completed orders this year >> by city
SELECT sum(shipping_fee) FROM _v WHERE status='completed' AND year(placed_on)=2025 GROUP BY city
--? average delivery time by shop
--? Which listing got the most views?
